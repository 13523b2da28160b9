/* Which of a thing's names counts, the vocabulary, and the warnings when that is in doubt. */
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"

#include <stdio.h>
#include <string.h>

#define FLOOR LAYER("Ground", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define SHELF(name) LAYER(name, 4, 3, "0,2,2,0, 0,0,0,0, 0,0,0,0")
#define SOLID_TILES TILESET(TILE(0, "solid", "") TILE(1, "solid", ""))

enum { TEXT_SIZE = 1000 };

SKIP_UNLESS(CHOREO_HAS_EXPAT)

TEST(an_objects_evidence_is_ranked) {
    static const struct {
        const char *layer;
        const char *names;
        const char *properties;
        const char *rows;
    } cases[] = {
        {"Hazards", "class='ladder'", "", "H./##/"},
        {"Background", "class='solid'", "", "#./##/"},
        {"Ladders", "", PROPERTY("collides", "true"), "H./##/"},
        {"Collision", "", PROPERTY("collides", "false"), "../##/"},
        {"Collision", "name='ladder 2'", "", "H./##/"},
        {"Collision", "name='by the old ladder'", "", "#./##/"},
        {"x", "name='by the old ladder'", "", "H./##/"},
        {"x", "name='by the old ladder' class='Cutscene'", "", "../##/"},
        {"x", "name='ladder' class='wall'", "", "#./##/"},
        {"x", "class='chest'", PROPERTY("solid", "true"), "#./##/"},
        {"x", "class='trigger' name='death'", "", "^./##/"},
        {"x", "class='text' name='die'", "", "../##/"},
        {"x", "class='FireStarter'", "", "../##/"},
        {"x", "class='Wallet'", "", "../##/"},
        {"x", "class='onewayplatforms'", "", "=./##/"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 MAP(2, 2,
                     LAYER("Solid", 2, 2, "0,0,1,1")
                         OBJECTS("%s", "<object %s width='10' height='10'>%s</object>")),
                 cases[index].layer, cases[index].names, cases[index].properties);
        assert_imports("a.tmx", text, NULL, cases[index].rows);
        assert_null(strstr(imported_text(), "\nspawn"));
    }
}

TEST(a_list_that_begins_with_a_plus_adds_to_the_guess) {
    static const char map[] = MAP(4, 3, FLOOR SHELF("Shelf"));
    assert_imports("a.tmx", map, NULL, "..../..../####/");
    assert_contains(import_messages(),
                    "warning: layer \"Shelf\" is left out, as its name says nothing; settle it "
                    "with --solid \"+Shelf\" or --ignore \"Shelf\"");
    assert_imports("a.tmx", map, &(struct import_options){.solid = "+Shelf"}, ".##./..../####/");
    assert_imports("a.tmx", map, &(struct import_options){.solid = "Shelf"}, ".##./..../..../");
    assert_imports("a.tmx", map, &(struct import_options){.ignore = "Shelf"}, "..../..../####/");
    assert_null(strstr(import_messages(), "warning"));
}

TEST(to_ignore_a_layer_outranks_what_its_tiles_say) {
    assert_imports("a.tmx", MAP(4, 3, SOLID_TILES FLOOR SHELF("More")),
                   (&(struct import_options){.solid = "solid", .ignore = "More"}),
                   "..../..../####/");
}

TEST(solid_tiles_that_are_left_out_as_wallpaper_are_reported) {
    assert_imports("a.tmx", MAP(4, 3, SOLID_TILES FLOOR SHELF("Background")), NULL,
                   "..../..../####/");
    assert_contains(import_messages(),
                    "warning: class \"solid\" on layer \"Background\" claims to collide");
    assert_imports("a.tmx", MAP(4, 3, SOLID_TILES FLOOR SHELF("Background")),
                   &(struct import_options){.solid = "+solid"}, ".##./..../####/");
}

TEST(a_door_that_collides_and_is_left_out_is_reported) {
    static const char map[] =
        MAP(4, 3,
            FLOOR OBJECTS("x", "<object class='door' x='20' width='10' height='20'>" PROPERTY(
                                   "solid", "true") "</object>"));
    assert_imports("a.tmx", map, NULL, "..../..../####/");
    assert_contains(import_messages(),
                    "claims to collide, and is left out; settle it with --solid \"+door\"");
    assert_imports("a.tmx", map, &(struct import_options){.solid = "+door"}, "..#./..#./####/");
}

TEST(one_solid_class_does_not_vouch_for_the_other_layers) {
    assert_non_null(imported("a.tmx",
                             MAP(4, 3,
                                 TILESET(TILE(2, "slope", "")) LAYER(
                                     "Ground", 4, 3, "0,0,0,0, 0,0,0,3, 1,1,1,1") SHELF("Shelf")),
                             NULL));
    assert_contains(import_messages(), "warning: layer \"Shelf\" is left out");
}

TEST(a_door_that_is_named_the_exit_is_the_exit) {
    assert_non_null(imported(
        "a.tmx",
        MAP(4, 3, FLOOR OBJECTS("x", "<object class='gate' name='next level' x='35' y='20'/>")),
        NULL));
    assert_contains(imported_text(), "exit position=3,1\n");
}

TEST(a_thick_layer_that_is_named_one_way_is_doubted) {
    assert_non_null(imported(
        "a.tmx", MAP(4, 3, FLOOR LAYER("Passthrough", 4, 3, "0,1,1,0, 0,1,1,0, 0,0,0,0")), NULL));
    assert_contains(import_messages(), "too thick for platforms");
}

TEST(a_player_with_nothing_under_him_is_reported) {
    assert_non_null(imported(
        "a.tmx", MAP(4, 3, SHELF("Walls") OBJECTS("x", "<object name='player' x='5' y='20'/>")),
        NULL));
    assert_contains(import_messages(), "would stand on nothing; say what is solid with --solid");
    assert_non_null(imported(
        "a.tmx",
        MAP(4, 3, FLOOR SHELF("Clouds") OBJECTS("x", "<object name='player' x='15' y='0'/>")),
        NULL));
    assert_contains(import_messages(),
                    "layer \"Clouds\" is left out, though the player stands on it");
}

TEST(plain_boxes_that_trace_the_tiles_are_their_collisions) {
    assert_imports("a.tmx",
                   MAP(4, 3,
                       LAYER("Art", 4, 3, "0,0,0,0, 0,1,0,0, 1,1,1,1")
                           OBJECTS("Object Layer 1", "<object y='20' width='40' height='10'/>")),
                   NULL, "..../..../####/");
    assert_contains(import_messages(), "that is a guess");
}

TEST(a_user_adds_words_to_the_vocabulary) {
    static const char map[] =
        MAP(4, 3, LAYER("Maa", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1") SHELF("Ohuet_Hyllyt"));
    given_file("import.vocabulary",
               "vocabulary 'Mine'\nrole ground 'maa'\nrole one_way 'ohuet hyllyt'\n");
    assert_imports("a.tmx", map, NULL, ".==./..../####/");
    given_file("import.vocabulary", "vocabulary 'Mine'\nrole grund 'maa'\n");
    assert_refused("a.tmx", map, NULL, "import.vocabulary:2:6: error:");
}

#define ON_A_FLOOR(layer, objects) MAP(4, 3, FLOOR OBJECTS(layer, objects))

TEST(an_unknown_thing_that_could_be_stood_on_is_doubted) {
    assert_imports("a.tmx", ON_A_FLOOR("x", "<object class='Stand' width='20' height='10'/>"), NULL,
                   "..../..../####/");
    assert_contains(import_messages(), "warning: class \"Stand\" on layer \"x\" is left out");
    assert_imports("a.tmx", ON_A_FLOOR("x", "<object class='Stand' width='10' height='10'/>"), NULL,
                   "..../..../####/");
    assert_null(strstr(import_messages(), "warning"));
}

TEST(a_start_at_the_spawn_of_something_unknown_is_doubted) {
    assert_imports("a.tmx", ON_A_FLOOR("meteor spawns", "<object x='5' y='5'/>"), NULL,
                   "..../..../####/");
    assert_contains(import_messages(), "warning: the player starts at layer \"meteor spawns\"");
    assert_imports("a.tmx", ON_A_FLOOR("spawn points", "<object x='5' y='5'/>"), NULL,
                   "..../..../####/");
    assert_null(strstr(import_messages(), "warning"));
}

#define SPEEDS "<properties>" SETTING("xVelocity", "1") SETTING("yVelocity", "0") "</properties>"

TEST(any_one_speed_makes_a_hazard_an_enemy) {
    assert_imports("a.tmx",
                   ON_A_FLOOR("x", "<object class='Spikeball' x='25' y='5'>" SPEEDS "</object>"),
                   NULL, "..../..../####/");
    assert_contains(imported_text(), "spawn charger position=2,1");
}
