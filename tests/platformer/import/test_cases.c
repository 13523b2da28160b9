/* Small maps as the editors save them, each with a habit or a part of the format that is easily
   misread. */
#include "core/text.h"
#include "platformer/import/importing.h"

#include <string.h>

#define CASES CHOREO_SOURCE_DIR "/tests/platformer/import/cases"

SKIP_UNLESS(CHOREO_HAS_EXPAT &&CHOREO_HAS_JANSSON)

static const struct map_case {
    const char *file;
    int solid;
    int one_way;
    int ladder;
    const char *solid_at; /* cells that must be solid, or NULL */
    const char *says;     /* in the level's text, or NULL */
    bool warns;
} cases[] = {
    {"solid_class_only_on_background.tmx", .solid = 12},
    {"solid_class_on_background.tmx", .solid = 12},
    {"solid_class_split_layers.tmx", 12, .solid_at = "6,3 7,3", .warns = true},
    {"one_way_on_background.tmx", 10, 5, .says = "\n.....===..\n", .warns = true},
    {"catch_box_hides_foreground.tmx", 13 + 10, .says = "player position=1,4", .warns = true},
    {"static_prop_on_decor_layer.tmx", .solid = 10},
    {"label_beats_class.tmx", 10, .says = "no far end on this map: class \"Warp\" (3)"},
    {"starter_is_enemy.tmx", 10, .says = "end\nplayer position=1,4\n$"},
    {"walker_on_damage_layer.tmx", 10, .says = "spawn charger position=6,4"},
    {"spring_on_platform_layer.tmx", 10, .says = "spring position=5,4"},
    {"flag_is_exit.tmx", 10, .says = "exit position=8,4"},
    {"tile_flag_hides_boxes.tmx", 13, .says = "\"Ground\" is left out, and disagrees",
     .warns = true},
    {"shapeless_tile_in_terrain.tmx", 10, .warns = true},
    {"geom_boxes.tmx", 12, .solid_at = "3,3 4,3"},
    {"only_layer_is_background.tmx", 13, .says = "that is a guess", .warns = true},
    {"tile_object_offset.tmx", 12, .solid_at = "4,2 5,2"},
    {"empty_first_level.ldtk", 10, .says = "level \"Cave\""},
    {"thin_platforms_beside_walls.ldtk", 28, 3, .says = "\n#...===..#\n"},
    {"unknown_value_dropped.ldtk", 10, 2, .says = "left out: value \"Shelf\" (2)", .warns = true},
    {"stacked.ldtk", 10, .ladder = 2},
    {"override.tmx", 12 + 4, .solid_at = "4,4 5,4 8,4 9,4"},
    {"override-detached.tmx", 12 + 4, .solid_at = "4,4 5,4 8,4 9,4"},
    {"rendersize.tmx", .solid = 12 + 1},
    {"collection.tmx", 12 + 4, .says = "\n....####....\n"},
    {"diag.tmx", 12 + 4, .says = "\n....#.......\n....#.......\n....#.......\n....#.......\n"},
    {"inf-offset.tmx", 16, .says = "its 0,1 is 0,0 here"},
    {"inf-objects.tmx", 32, .says = "exit position=30,14"},
};

/* Converts a case with the built binary. The text ends in $. */
static void convert(const char *file, const char *options, ch_buffer *text, ch_buffer *messages) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    test_folder(folder, "import-cases");
    require(path_join(path, folder, "out.level"));
    assert_int_equal(
        test_choreo(messages, "convert '%s/%s' '%s' %s 2>&1", CASES, file, path, options), 0);
    require(!disk_read(path, text));
    ch_buffer_print(text, "$");
}

static int count_tiles(const char *rows, char letter) {
    int count = 0;
    for (; *rows != 'e'; rows++) {
        count += *rows == letter;
    }
    return count;
}

static void check_case(const struct map_case *expected, const char *text, const char *messages) {
    const char *rows = strstr(text, "\nmap\n");
    require(rows);
    rows += strlen("\nmap\n");
    if (count_tiles(rows, '#') != expected->solid || count_tiles(rows, '=') != expected->one_way ||
        count_tiles(rows, 'H') != expected->ladder || count_tiles(rows, '^') != 0 ||
        (strstr(messages, "warning:") != NULL) != expected->warns) {
        fail_msg("%s\n%s", expected->file, text);
    }
    for (const char *at = expected->solid_at; at && *at; at += strspn(at, " ")) {
        ch_vec2 cell = {0};
        at = ch_number_parse(ch_number_parse(at, &cell.x) + 1, &cell.y);
        assert_int_equal(rows[(size_t)cell.y * (strcspn(rows, "\n") + 1) + (size_t)cell.x], '#');
    }
    assert_contains(text, expected->says ? expected->says : "");
}

TEST(each_case_gives_its_right_result) {
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer text = {0};
        ch_buffer messages = {0};
        convert(cases[index].file, "", &text, &messages);
        check_case(&cases[index], text.bytes, ch_buffer_text(&messages));
        ch_buffer_free(&text);
        ch_buffer_free(&messages);
    }
}

TEST(the_option_that_a_warning_names_settles_it) {
    static const char lead[] = "settle it with ";
    int tried = 0;
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer text = {0};
        ch_buffer messages = {0};
        convert(cases[index].file, "", &text, &messages);
        const char *advice = strstr(ch_buffer_text(&messages), lead);
        if (advice) {
            advice += strlen(lead);
            const ch_short_text option =
                ch_short_print("%.*s", (int)(strstr(advice, " or --") - advice), advice);
            ch_buffer_clear(&messages);
            convert(cases[index].file, option.text, &text, &messages);
            assert_null(strstr(ch_buffer_text(&messages), "warning:"));
            tried++;
        }
        ch_buffer_free(&text);
        ch_buffer_free(&messages);
    }
    assert_int_equal(tried, 5);
}
