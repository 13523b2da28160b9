/* Real levels from Tiled and LDtk: each layer holds the tiles that EXPECTED.tsv lists, and each
   level opens with no option and is proved. */
#include "core/text.h"
#include "host/files.h"
#include "platformer/import/drawing.h"
#include "platformer/import/importing.h"
#include "platformer/sim/level.h"

#include <stdlib.h>
#include <string.h>

#define LEVELS CHOREO_REFERENCE_DIR "/platformer/levels"

enum column {
    FILE_NAME,
    LEVEL_NAME,
    LAYER,
    KIND,
    ENCODING,
    WIDTH,
    HEIGHT,
    TILE_SIZE,
    FILLED,
    FLIPPED,
    LEFT,
    TOP,
    RIGHT,
    BOTTOM,
    DETAIL,
    COLUMNS
};

/* Cuts the next line of the table into its columns. */
static char *split_row(char *row, const char *columns[COLUMNS]) {
    for (int column = 0; column < COLUMNS; column++) {
        columns[column] = row;
        row += strcspn(row, "\t\n");
        require(*row);
        *row++ = '\0';
    }
    return row;
}

static void compare_layer(const struct map_layer *layer, const char *const *columns) {
    long found[COLUMNS] = {
        [LEFT] = INT32_MAX, [TOP] = INT32_MAX, [RIGHT] = INT32_MIN, [BOTTOM] = INT32_MIN};
    for (const struct object *object = layer->objects; object; object = object->next) {
        found[FILLED]++;
    }
    for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        for (int cell = 0; cell < chunk->width * chunk->height; cell++) {
            const ch_cell at = {chunk->origin.x + cell % chunk->width,
                                chunk->origin.y + cell / chunk->width};
            if (chunk->ids[cell] != 0) {
                found[FILLED]++;
                found[DETAIL] += chunk->ids[cell] & LARGEST_TILE_ID;
                found[LEFT] = ch_min((int)found[LEFT], at.x);
                found[TOP] = ch_min((int)found[TOP], at.y);
                found[RIGHT] = ch_max((int)found[RIGHT], at.x);
                found[BOTTOM] = ch_max((int)found[BOTTOM], at.y);
            }
        }
    }
    assert_int_equal(found[FILLED], strtol(columns[FILLED], NULL, 10));
    for (int column = LEFT; layer->chunks && column <= BOTTOM; column++) {
        assert_int_equal(found[column], strtol(columns[column], NULL, 10));
    }
    if (strcmp(columns[KIND], "tiles") == 0) {
        assert_int_equal(found[DETAIL], strtol(columns[DETAIL] + strlen("gid_sum="), NULL, 10));
    }
}

static void read_drawing(struct importer *importer) {
    (importer->options.level ? ldtk_read : tiled_read)(importer,
                                                       tree_parse(importer, importer->file));
}

static void compare_row(const ch_source *source, const char *const *columns) {
    char path[PATH_SIZE];
    ch_file file = {0};
    require(path_join(path, LEVELS, columns[FILE_NAME]));
    require(!source->read(source->context, &(ch_request){.name = path}, &file));
    const struct import_options options = {
        .level = columns[LEVEL_NAME][0] ? columns[LEVEL_NAME] : NULL, .solid = columns[LAYER]};
    struct drawing drawing = {0};
    struct importer importer = {
        .reader.source = source, .file = file, .options = options, .drawing = &drawing};
    require(importer_run(&importer, read_drawing));
    const struct map_layer *layer = drawing.layers;
    while (layer && layer->name->given != ROLE_SOLID) {
        layer = layer->next;
    }
    require(layer);
    compare_layer(layer, columns);
    ch_arena_free(importer.reader.arena);
}

SKIP_UNLESS(CHOREO_HAS_EXPAT &&CHOREO_HAS_JANSSON &&CHOREO_HAS_ZLIB)

TEST(every_layer_holds_what_is_expected) {
    ch_buffer table = {0};
    struct files files;
    const char *columns[COLUMNS];
    require(!disk_read(LEVELS "/EXPECTED.tsv", &table));
    files_open(&files, "platformer", NULL, NULL);
    const ch_source source = files_source(&files);
    int rows = 0;
    for (char *row = split_row(table.bytes, columns); *row; rows++) {
        row = split_row(row, columns);
        if (!strstr(columns[FILE_NAME], "zstandard")) {
            compare_row(&source, columns);
        }
        files_reset(&files);
    }
    assert_true(rows > 60);
    files_close(&files);
    ch_buffer_free(&table);
}

/* The counts are EXPECTED.tsv's, with slopes as solid, and -1 where the terrain is drawn as
 * objects. */
static const struct real_level {
    const char *file;
    const char *level;
    int solid;
    int ladder;
    int enemies;
} real_levels[] = {
    {"arcade/tiled_maps/map_with_ladders.json", NULL, 50, 6, 3},
    {"arcade/tiled_maps/map2_level_1.json", NULL, 127, 0, 0},
    {"melonjs/map1.tmx", NULL, -1, 0, 3},
    {"love-platformer/blue-1.tmx", NULL, 8, 38, 15},
    {"love-platformer/green-1.tmx", NULL, 59, 73, 11},
    {"sticker-knight/sandbox.tmx", NULL, -1, 0, 0},
    {"ldtk/Typical_2D_platformer_example.ldtk", NULL, 636, 21, 3},
    {"ldtk/Typical_2D_platformer_example.ldtk", "Top", 712, 7, 3},
    {"ldtk/Typical_2D_platformer_example.ldtk", "Bottom", 389, 11, 1},
    {"ldtk/Typical_2D_platformer_example.ldtk", "World_Level_3", 319, 3, 0},
};

static void try_level(const ch_source *source, const struct real_level *expected) {
    char path[PATH_SIZE];
    require(path_join(path, LEVELS, expected->file));
    ch_level *level = import_load(path, source, &(struct import_options){.level = expected->level});
    require(level);
    const ch_tiles *tiles = &level->nav_map.tiles;
    int counts[CH_TILE_FALL + 1] = {0};
    for (int cell = 0; cell < tiles->width * tiles->height; cell++) {
        counts[ch_is_slope(tiles->cells[cell]) ? CH_TILE_SOLID : tiles->cells[cell]]++;
    }
    assert_true(expected->solid < 0 ? counts[CH_TILE_SOLID] > 100
                                    : counts[CH_TILE_SOLID] == expected->solid);
    assert_int_equal(counts[CH_TILE_LADDER], expected->ladder);
    assert_int_equal(level->cast.spawn_count, expected->enemies);
    ch_level_free(level);
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "platformer prove '%s' %s%s 2>&1", path,
                                 expected->level ? "--level " : "",
                                 expected->level ? expected->level : ""),
                     0);
    ch_buffer_free(&output);
}

TEST(every_level_opens_with_no_option_and_is_proved) {
    struct files files;
    files_open(&files, "platformer", NULL, NULL);
    const ch_source source = files_source(&files);
    for (int index = 0; index < CH_COUNT(real_levels); index++) {
        try_level(&source, &real_levels[index]);
    }
    files_close(&files);
}
