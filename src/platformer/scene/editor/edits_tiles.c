/* Painting. */
#include "platformer/scene/editor/edits.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

static bool is_occupied(const ch_level *level, ch_cell cell) {
    for (struct thing thing = thing_after(level, (struct thing){0}); thing.kind != THING_NONE;
         thing = thing_after(level, thing)) {
        if (thing_record(level, thing) != NULL &&
            ch_cell_equal(thing_position(level, thing), cell)) {
            return true;
        }
    }
    return false;
}

/* Returns whether any of the cells changed. */
static bool paint_line(const ch_level *level, uint8_t *cells, ch_cell from, ch_cell to,
                       ch_tile tile) {
    const ch_tiles *tiles = &level->nav_map.grounds.tiles;
    const int steps = ch_max(1, ch_max(abs(to.x - from.x), abs(to.y - from.y)));
    bool has_painted = false;
    for (int step = 0; step <= steps; step++) {
        const double part = step / (double)steps;
        const ch_cell cell = {ch_tile_of(ch_mix(from.x, to.x, part) + 0.5),
                              ch_tile_of(ch_mix(from.y, to.y, part) + 0.5)};
        if (ch_tiles_contain(tiles, cell.x, cell.y) && ch_tile_at(tiles, cell.x, cell.y) != tile &&
            (!ch_is_block(tile) || !is_occupied(level, cell))) {
            cells[cell.y * tiles->width + cell.x] = (uint8_t)tile;
            has_painted = true;
        }
    }
    return has_painted;
}

static void write_changes(struct edits *edits, const ch_level *level, const uint8_t *cells) {
    const ch_tiles *before = &level->nav_map.tiles;
    for (int index = 0; index < before->width * before->height; index++) {
        if (cells[index] != before->cells[index]) {
            const ch_cell cell = {index % before->width, index / before->width};
            edit_map_cell(edits, level->map, cell, ch_tile_letter(cells[index]));
        }
    }
}

struct edit_result level_paint(struct edits *edits, const ch_level *level, ch_cell from, ch_cell to,
                               ch_tile tile) {
    struct edit_result result = {0};
    ch_tiles tiles = level->nav_map.tiles;
    const size_t size = (size_t)tiles.width * (size_t)tiles.height;
    uint8_t *cells = malloc(size);
    if (cells == NULL) {
        edits->failed = true;
        return result;
    }
    tiles.cells = memcpy(cells, tiles.cells, size);
    if (paint_line(level, cells, from, to, tile)) {
        result = level_try(edits, level, tiles);
        if (was_made(&result)) {
            write_changes(edits, level, cells);
        }
    }
    free(cells);
    return result;
}
