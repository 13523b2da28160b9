/* What needs no other library: Moving AI maps, and telling a foreign map from a level. */
#include "platformer/import/importing.h"
#include "platformer/sim/level.h"

#define HEADER "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n"

TEST(a_moving_ai_map_has_three_free_letters) {
    assert_imports("a.map", HEADER ".GS@\r\nTW.O", NULL, "...#/##.#/");
    assert_imports("a.txt", HEADER "....\n@@@@\n\n", NULL, "..../####/");
    assert_imports("a.map",
                   "\n Type octile\nHEIGHT 2\n\n\twidth\t4\nMap\r\r\n ..@. \n\n @@@.\n\x1A", NULL,
                   "..#./###./");
}

TEST(options_that_a_moving_ai_map_cannot_use_are_reported) {
    assert_imports("a.map", HEADER "..TT\n@@@@\n", &(struct import_options){.ladder = "T"},
                   "..##/####/");
    assert_contains(import_messages(), "note: the options are not used");
}

TEST(a_bad_moving_ai_map_is_refused) {
    assert_refused("a.map", HEADER "....\n", NULL, "truncated");
    assert_refused("a.map", HEADER "....\n...\n", NULL, "a.map:6:");
    assert_refused("a.map", HEADER "....\n....\n....\n", NULL, "past its height");
    assert_refused("a.map", "type octile\nheight 2\nwidth 9999\nmap\n", NULL, "from 1 to 2048");
    assert_refused("a.map", "", NULL, "begins with");
}

TEST(a_level_is_ours_whatever_its_name) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", "edited.tmx",
                                          "# <map>\nlevel \"Ours\"\nmap\n..\n##\nend\n");
    ch_level *level = import_load("edited.tmx", source, NULL);
    require(level);
    assert_null(level->converted);
    assert_string_equal(level->document->title, "Ours");
    ch_level_free(level);
}
