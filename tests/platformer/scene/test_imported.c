/* The editor on a level that takes its map from an import record. */
#include "platformer/scene/yard.h"

#include <string.h>

SKIP_UNLESS(CHOREO_HAS_EXPAT)

static ch_vec2 place_at(double x, double y) {
    return camera_to_screen(&context()->camera, ch_vec(x, y));
}

TEST(what_is_added_goes_into_the_level_and_the_map_is_left_alone) {
    yard_open("platformer-imported",
              "level \"A\"\nimport \"" CHOREO_SOURCE_DIR
              "/tests/platformer/import/cases/flag_is_exit.tmx\"\n",
              1);
    test_player_key(&player, 'e');
    test_player_click(&player, place_at(4.5, 2.5));
    assert_int_equal(ch_tile_at(&level_of(context())->nav_map.tiles, 4, 2), CH_TILE_EMPTY);
    view()->editor.tool = TOOL_PLACE;
    test_player_click(&player, place_at(5.5, 4.3));
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_at(1.5, 4.3), place_at(3.5, 4.3));
    const char *text = level_of(context())->document->text;
    assert_contains(text, ".tmx\"\nplayer position=3,4\nspawn charger position=5,4");
    assert_null(strstr(text, "\nmap"));
    test_player_close(&player);
}
