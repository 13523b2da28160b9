/* Painting. A stroke can split a ground, join two, or take one away, and the file may name any of
   them. So it is first tried on a copy of the tiles, to see which pins and links still stand. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

/* The map as it will be. */
struct trial {
    struct edits *edits;
    const ch_level *level;
    ch_arena arena;
    ch_tiles tiles;
    ch_grounds grounds;
    int *pinned; /* for each GID up to `max_gid`, its ground + 1 */
    int max_gid;
    int deleted;
};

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

static bool paint_line(struct trial *trial, uint8_t *cells, ch_cell from, ch_cell to,
                       ch_tile tile) {
    const int steps = ch_max(1, ch_max(abs(to.x - from.x), abs(to.y - from.y)));
    bool has_painted = false;
    for (int step = 0; step <= steps; step++) {
        const double part = step / (double)steps;
        const ch_cell cell = {ch_tile_of(ch_mix(from.x, to.x, part) + 0.5),
                              ch_tile_of(ch_mix(from.y, to.y, part) + 0.5)};
        if (ch_tiles_contain(&trial->tiles, cell.x, cell.y) &&
            ch_tile_at(&trial->tiles, cell.x, cell.y) != tile &&
            (tile < CH_TILE_SOLID || !is_occupied(trial->level, cell))) {
            cells[cell.y * trial->tiles.width + cell.x] = (uint8_t)tile;
            edit_map_cell(trial->edits, trial->level->map, cell, CH_TILE_LETTERS[tile]);
            has_painted = true;
        }
    }
    return has_painted;
}

/* False when the GID is another ground's by now, or this ground has another. */
static bool claim(struct trial *trial, int ground, int gid) {
    if (ground == CH_NONE) {
        return false;
    }
    if (trial->pinned[gid] == 0 && trial->grounds.items[ground].pin == NULL) {
        trial->pinned[gid] = ground + 1;
        trial->grounds.items[ground].pin = trial->level->map;
    }
    return trial->pinned[gid] == ground + 1;
}

static void mend_digits(struct trial *trial) {
    const ch_record *map = trial->level->map;
    for (int index = 0; index < trial->grounds.count; index++) {
        const ch_ground *ground = &trial->grounds.items[index];
        for (int x = ground->left; ground->y < map->row_count && x < ground->right; x++) {
            const char letter = map->rows[ground->y].keyword.text[x];
            if (ch_is_digit(letter) && ch_tile_at(&trial->tiles, x, ground->y) == CH_TILE_SOLID &&
                !claim(trial, index, letter - '0')) {
                edit_map_cell(trial->edits, map, (ch_cell){x, ground->y}, '#');
            }
        }
    }
}

/* The whole number that a span of a record holds, past any quote or #. The record has loaded. */
static int number_in(const ch_record *record, ch_span span) {
    const char *text = record->document->text + span.start;
    double number = 0;
    ch_number_parse(text + strcspn(text, "0123456789"), &number);
    return (int)number;
}

static void delete_line(struct trial *trial, const ch_record *record) {
    edit_delete(trial->edits, record);
    trial->deleted++;
}

static void mend_pins(struct trial *trial) {
    const ch_document *document = trial->level->document;
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "ground")) {
            const ch_cell position = {
                number_in(record, ch_record_item_span(record, "position", 0)),
                number_in(record, ch_record_item_span(record, "position", 1))};
            const int gid = number_in(record, record->words[0].span);
            if (gid > trial->max_gid ||
                !claim(trial, ch_ground_at(&trial->grounds, ch_feet_in(position)), gid)) {
                delete_line(trial, record);
            }
        }
    }
}

static int ground_of_end(const struct trial *trial, ch_link_end end) {
    return end.has_position
               ? ch_ground_at(&trial->grounds, ch_feet_in(end.position))
               : trial->pinned[trial->level->nav_map.grounds.items[end.ground].gid] - 1;
}

static void mend_links(struct trial *trial) {
    const ch_document *document = trial->level->document;
    const ch_nav_map *nav_map = &trial->level->nav_map;
    bool *is_deleted =
        ch_arena_allocate(&trial->arena, (size_t)document->record_count, sizeof(bool));
    trial->edits->failed |= is_deleted == NULL;
    for (int index = 0; is_deleted != NULL && index < nav_map->rule_count; index++) {
        const ch_link_rule *rule = &nav_map->rules[index];
        const int from = ground_of_end(trial, rule->from);
        const int to = ground_of_end(trial, rule->to);
        if ((from == CH_NONE || to == CH_NONE || from == to) &&
            !is_deleted[rule->record - document->records]) {
            is_deleted[rule->record - document->records] = true;
            delete_line(trial, rule->record);
        }
    }
}

static void mend(struct trial *trial) {
    const ch_grounds *before = &trial->level->nav_map.grounds;
    trial->max_gid = MAX_DIGIT_GID;
    for (int index = 0; index < before->count; index++) {
        trial->max_gid = ch_max(trial->max_gid, before->items[index].gid);
    }
    trial->pinned = ch_arena_allocate(&trial->arena, (size_t)trial->max_gid + 1, sizeof(int));
    if (trial->pinned == NULL || !ch_grounds_find(&trial->grounds, &trial->arena, &trial->tiles)) {
        trial->edits->failed = true;
        return;
    }
    mend_digits(trial);
    mend_pins(trial);
    mend_links(trial);
}

int level_paint(struct edits *edits, const ch_level *level, ch_cell from, ch_cell to,
                ch_tile tile) {
    struct trial trial = {.edits = edits, .level = level, .tiles = level->nav_map.tiles};
    const size_t size = (size_t)trial.tiles.width * (size_t)trial.tiles.height;
    uint8_t *cells = ch_arena_allocate(&trial.arena, size, 1);
    if (cells == NULL) {
        edits->failed = true;
        return 0;
    }
    trial.tiles.cells = memcpy(cells, trial.tiles.cells, size);
    if (paint_line(&trial, cells, from, to, tile)) {
        mend(&trial);
    }
    ch_arena_free(trial.arena);
    return trial.deleted;
}
