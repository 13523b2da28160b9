/* The habits of other games' level designers, each in a map of a few tiles. */
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"

#include <stdio.h>
#include <string.h>

#define FLOOR LAYER("Ground", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define COLLIDING_TILES                                                                            \
    "<tileset firstgid='1'><tile id='0'>" PROPERTY(                                                \
        "collides", "true") "</tile>"                                                              \
                            "<tile id='1' class='spikes'/></tileset>"
#define FOREGROUND LAYER("Foreground", 4, 3, "0,0,0,0, 1,0,2,0, 0,0,0,0")
#define PLATFORM LAYER("Platforms", 4, 3, "0,1,0,0, 0,0,0,0, 0,0,0,0")

enum { TEXT_SIZE = 1000 };

TEST(layers_have_many_names) {
    static const struct {
        const char *name;
        const char *rows;
    } cases[] = {
        {"groundlayer", "#./##/"},    {"Hitboxes", "#./##/"},       {"Plataformas", "#./##/"},
        {"BGWalls", "../##/"},        {"Enemy barriers", "../##/"}, {"Moving Spikes", "../##/"},
        {"Semi collision", "=./##/"}, {"Vines", "H./##/"},          {"Pits", "^./##/"},
        {"Fire flowers", "../##/"},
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
                     "<tileset firstgid='1'><tile id='0' class='solid'/><tile id='1'>" PROPERTY(
                         "%s", "%s") "</tile></tileset>" LAYER("x", 2, 2, "2,0,1,1")),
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

TEST(bodies_jump_high_enough_for_the_exit) {
    assert_non_null(imported("a.tmx", PIT(160), NULL));
    assert_null(strstr(imported_text(), "body"));
    assert_non_null(imported("a.tmx", PIT(150), NULL));
    assert_contains(imported_text(), "body sin width=0.75 height=1.5 speed=8 jump=4.4");
    assert_non_null(imported("a.tmx", PIT(30), NULL));
    assert_contains(imported_text(), "# no way to the exit was found");
    assert_null(strstr(imported_text(), "body"));
}

int main(void) {
#ifndef CHOREO_HAS_EXPAT
    return IMPORT_TEST_SKIPPED;
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_have_many_names),
        cmocka_unit_test(properties_say_it_in_many_ways),
        cmocka_unit_test(a_foreground_is_solid_only_when_it_is_the_ground),
        cmocka_unit_test(walls_that_fill_the_map_are_its_wallpaper),
        cmocka_unit_test(the_ground_under_named_platforms_needs_no_name),
        cmocka_unit_test(thin_platforms_beside_more_ground_are_one_way),
        cmocka_unit_test(bounds_sensors_and_stray_clicks_are_not_solid),
        cmocka_unit_test(what_spawns_an_item_is_no_enemy),
        cmocka_unit_test(the_player_does_not_start_on_the_roof),
        cmocka_unit_test(bodies_jump_high_enough_for_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, importing_clear_up);
}
