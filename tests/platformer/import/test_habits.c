/* The habits of other games' level designers, each in a map of a few tiles. */
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"

#include <stdio.h>
#include <string.h>

#define FLOOR LAYER("Ground", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define COLLIDING_TILES TILESET(TILE(0, "", PROPERTY("collides", "true")) TILE(1, "spikes", ""))
#define FOREGROUND LAYER("Foreground", 4, 3, "0,0,0,0, 1,0,2,0, 0,0,0,0")
#define PLATFORM LAYER("Platforms", 4, 3, "0,1,0,0, 0,0,0,0, 0,0,0,0")

enum { TEXT_SIZE = 1000 };

SKIP_UNLESS(CHOREO_HAS_EXPAT)

TEST(layers_have_many_names) {
    static const struct {
        const char *name;
        const char *rows;
    } cases[] = {
        {"groundlayer", "#./##/"},    {"Hitboxes", "#./##/"},       {"Plataformas", "#./##/"},
        {"BGWalls", "../##/"},        {"Enemy barriers", "../##/"}, {"Moving Spikes", "../##/"},
        {"Semi collision", "=./##/"}, {"Vines", "H./##/"},          {"Pits", "^./##/"},
        {"Fire flowers", "../##/"},   {"Vines 2", "H./##/"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 MAP(2, 2, LAYER("Ground", 2, 2, "0,0,1,1") LAYER("%s", 2, 2, "1,0,0,0")),
                 cases[index].name);
        assert_imports("a.tmx", text, NULL, cases[index].rows);
    }
    assert_imports("a.tmx", MAP(2, 2, LAYER("\xE5\x9C\xB0\xE9\x9D\xA2 1", 2, 2, "0,0,1,1")), NULL,
                   "../##/");
    assert_contains(import_messages(), "that is a guess");
}

TEST(properties_say_it_in_many_ways) {
    static const struct {
        const char *key;
        const char *value;
        const char *rows;
    } cases[] = {
        {"blocked", "", "#./##/"},
        {"jumpthru", "", "=./##/"},
        {"passable", "false", "#./##/"},
        {"collision", "top", "=./##/"},
        {"isLethal", "true", "^./##/"},
        {"enemy", "", "../##/"},
        {"collidesWith", "player", "../##/"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 MAP(2, 2,
                     TILESET(TILE(0, "solid", "") TILE(1, "", PROPERTY("%s", "%s")))
                         LAYER("x", 2, 2, "2,0,1,1")),
                 cases[index].key, cases[index].value);
        assert_imports("a.tmx", text, NULL, cases[index].rows);
        assert_null(strstr(imported_text(), "# player:"));
        assert_null(strstr(imported_text(), "spawn"));
    }
}

TEST(a_foreground_is_solid_only_when_it_is_the_ground) {
    assert_imports("a.tmx", MAP(4, 3, COLLIDING_TILES FLOOR FOREGROUND), NULL, "..../..^./####/");
    assert_imports("a.tmx", MAP(4, 3, COLLIDING_TILES FOREGROUND), NULL, "..../#.^./..../");
}

TEST(walls_that_fill_the_map_are_its_wallpaper) {
    assert_imports("a.tmx", MAP(4, 3, LAYER("Walls", 4, 3, "1,1,1,1, 1,1,1,1, 1,1,1,1") FLOOR),
                   NULL, "..../..../####/");
    assert_imports("a.tmx", MAP(2, 1, LAYER("Walls", 2, 1, "1,1")), NULL, "##/");
    assert_contains(import_messages(), "warning: there is no floor to stand on");
}

TEST(the_ground_under_named_platforms_needs_no_name) {
    assert_imports("a.tmx", MAP(4, 3, PLATFORM LAYER("Level", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1")),
                   NULL, ".#../..../####/");
    assert_imports("a.tmx", MAP(4, 3, FLOOR LAYER("Level", 4, 3, "1,1,1,0, 1,1,0,0, 0,0,0,0")),
                   NULL, "..../..../####/");
}

TEST(thin_platforms_beside_more_ground_are_one_way) {
    assert_imports("a.tmx", MAP(4, 3, FLOOR PLATFORM), NULL, ".=../..../####/");
    assert_imports("a.tmx", MAP(4, 3, FLOOR PLATFORM), &(struct import_options){.one_way = "none"},
                   ".#../..../####/");
    assert_imports("a.tmx",
                   MAP(5, 3,
                       LAYER("Ground", 5, 3, "0,0,0,0,0, 0,0,0,0,0, 1,1,1,1,1")
                           LAYER("Platforms", 5, 3, "0,1,0,0,0, 0,1,0,0,0, 0,0,0,0,0")),
                   NULL, ".#.../.#.../#####/");
}

TEST(bounds_sensors_and_stray_clicks_are_not_solid) {
    assert_imports("a.tmx",
                   MAP(4, 3,
                       OBJECTS("Collision", "<object x='0' y='20' width='40' height='10'/>"
                                            "<object name='bounds' width='40' height='30'/>"
                                            "<object x='15' y='5'/>"
                                            "<object x='30' width='10' height='10'>" PROPERTY(
                                                "isSensor", "true") "</object>")),
                   NULL, "..../..../####/");
}

TEST(what_spawns_an_item_is_no_enemy) {
    assert_non_null(
        imported("a.tmx",
                 MAP(4, 3,
                     FLOOR OBJECTS("Spawnpoints", "<object name='Apple' class='Fruit' x='5'/>"
                                                  "<object name='coin' class='spawn' x='15'/>"
                                                  "<object x='25'/><object name='End' x='35'/>")),
                 NULL));
    assert_contains(imported_text(), "player position=2,1\nexit position=3,1\n");
    assert_null(strstr(imported_text(), "\nspawn"));
}

TEST(the_player_does_not_start_on_the_roof) {
    assert_non_null(imported("a.tmx",
                             MAP(6, 8,
                                 LAYER("Walls", 6, 8,
                                       "0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1, 1,0,0,0,0,0,"
                                       "1,0,0,0,0,0, 1,1,1,0,0,0, 1,0,0,0,0,0, 1,1,1,1,1,1")
                                     LAYER("One way", 6, 8,
                                           "0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0,"
                                           "0,0,0,0,0,0, 0,0,0,0,1,1, 0,0,0,0,0,0, 0,0,0,0,0,0")),
                             NULL));
    assert_contains(imported_text(), "player position=3,6\n");
}

#define PIT(depth)                                                                                 \
    MAP(20, 20,                                                                                    \
        OBJECTS("Walls", "<object y='190' width='200' height='10'/>"                               \
                         "<object x='190' y='" #depth "' width='10' height='200'/>")               \
            OBJECTS("x", "<object name='player' x='5' y='190'/><object name='exit' x='195'/>"))

TEST(bodies_are_made_from_the_usual_ones) {
    given_file("angels.orders", "orders 'Mine'\nbody walker speed=5\nbody sin jump=2.5 width=0.5\n"
                                "atomic claw does=melee\natomic hellfire does=shoot\n");
    assert_non_null(imported("a.tmx", PIT(160), NULL));
    assert_contains(imported_text(), "body walker from=walker height=1.5 jump=4.2\n"
                                     "body sin from=sin height=1.5 jump=3.5\n");
}

TEST(bodies_jump_high_enough_for_the_exit) {
    assert_non_null(imported("a.tmx", PIT(160), NULL));
    assert_null(strstr(imported_text(), "body"));
    assert_non_null(imported("a.tmx", PIT(150), NULL));
    assert_contains(imported_text(), "body sin from=sin height=1.5 jump=4.4");
    assert_non_null(imported("a.tmx", PIT(30), NULL));
    assert_contains(imported_text(), "# no way to the exit was found");
    assert_null(strstr(imported_text(), "body"));
}

#define ON(key) SETTING(key, "true")
#define OFF(key) SETTING(key, "false")

TEST(a_tile_that_collides_on_top_and_not_below_is_one_way) {
    static const struct {
        const char *settings;
        const char *rows;
    } cases[] = {
        {OFF("collideDown") OFF("collideLeft") OFF("collideRight") ON("collideUp"), "=./##/"},
        {ON("collideUp") OFF("collideDown"), "=./##/"},
        {ON("collides") OFF("collide_down"), "=./##/"},
        {ON("solid top"), "=./##/"},
        {ON("solid top") ON("solid bottom"), "#./##/"},
        {ON("collideLeft") OFF("collideUp"), "#./##/"},
        {ON("collides") OFF("collideLeft"), "#./##/"},
        {OFF("collideDown") OFF("collideLeft") OFF("collideRight") OFF("collideUp"), "../##/"},
        {ON("deadly") ON("collideUp"), "^./##/"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 MAP(2, 2,
                     TILESET(TILE(0, "solid", "") TILE(1, "", "<properties>%s</properties>"))
                         LAYER("x", 2, 2, "2,0,1,1")),
                 cases[index].settings);
        assert_imports("a.tmx", text, NULL, cases[index].rows);
    }
}

#define CAVE                                                                                       \
    OBJECTS("Collision", "<object><polygon points='0,0 60,0 60,40 30,40 30,60 0,60'/></object>")

TEST(a_polygon_round_the_player_is_a_room) {
    assert_imports("a.tmx", MAP(6, 6, CAVE OBJECTS("x", "<object name='player' x='15' y='50'/>")),
                   NULL, "######/....../....../....../...###/###.../");
    assert_contains(imported_text(), "player position=1,4\n");
    assert_imports("a.tmx", MAP(6, 6, CAVE), NULL, "######/######/######/######/###.../###.../");
    assert_contains(import_messages(), "warning: a polygon fills most of the map");
}

TEST(a_player_who_is_sunk_into_a_hill_stands_on_it) {
    assert_imports(
        "a.tmx",
        MAP(3, 4,
            OBJECTS("Collision", "<object><polygon points='0,20 15,19 30,20 30,40 0,40'/></object>"
                                 "<object name='player' x='15' y='38'/>")),
        NULL, ".../.../###/###/");
    assert_contains(imported_text(), "player position=1,1\n");
}

TEST(a_player_who_is_off_the_map_is_reported) {
    assert_non_null(imported(
        "a.tmx", MAP(4, 3, FLOOR OBJECTS("x", "<object name='hero' x='905' y='20'/>")), NULL));
    assert_contains(import_messages(),
                    "warning: the player, at tile 90,1, is deep in a wall or off");
}

TEST(a_one_way_polygon_has_all_its_sides) {
    assert_imports(
        "a.tmx",
        MAP(4, 3, OBJECTS("One way", "<object><polygon points='40,0 40,30 0,30'/></object>")), NULL,
        "...=/..=./.=../");
}
