/* A change to the tiles or the devices can split a ground, join two, or take one away, and the file
   may name any of them. So it is first tried on a copy, to see whether the level would load, and
   which pins and links still stand. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdio.h>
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
        for (int x = ground->left; ground->lift == 0 && x < ground->right; x++) {
            const int y = ch_ground_row(ground, x);
            if (y == map->row_count || ch_tile_at(&trial->grounds.tiles, x, y) != CH_TILE_SOLID) {
                continue;
            }
            const char letter = map->rows[y].keyword.text[x];
            if (ch_is_digit(letter) && !claim(trial, index, letter - '0')) {
                edit_map_cell(trial->edits, map, (ch_cell){x, y}, '#');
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
                !claim(trial, ch_ground_of_position(&trial->grounds, position), gid)) {
                delete_line(trial, record);
            }
        }
    }
}

static int ground_of_end(const struct trial *trial, ch_link_end end) {
    return end.has_position
               ? ch_ground_of_position(&trial->grounds, end.position)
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
        const bool is_walk = from == to && rule->kind != CH_LINK_TELEPORT;
        if ((from == CH_NONE || to == CH_NONE || is_walk) &&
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

static bool would_load(const ch_level *level, ch_tiles *tiles, ch_buffer *why) {
    ch_cell cell;
    if (!ch_tiles_check(tiles, &cell, why)) {
        return false;
    }
    for (int index = 0; index < tiles->device_count; index++) {
        if (ch_device_check(tiles, index, why) != NULL) {
            return false;
        }
    }
    for (struct thing thing = thing_after(level, (struct thing){0}); thing.kind != THING_NONE;
         thing = thing_after(level, thing)) {
        const ch_record *record = thing_record(level, thing);
        cell = thing_position(level, thing);
        if (record != NULL && (ch_door_at(tiles, cell.x, cell.y) & ~tiles->moment.open_doors)) {
            ch_buffer_print(why, "the door would shut on %d,%d, which line %d needs free", cell.x,
                            cell.y, record->line);
            return false;
        }
    }
    return true;
}

struct edit_result level_try(struct edits *edits, const ch_level *level, ch_tiles tiles) {
    struct trial trial = {.edits = edits, .level = level, .tiles = tiles};
    struct edit_result result = {0};
    ch_buffer why = {0};
    if (!ch_tiles_install(&trial.tiles, &trial.arena, tiles.devices, tiles.device_count)) {
        edits->failed = true;
    } else if (would_load(level, &trial.tiles, &why)) {
        mend(&trial);
    }
    edits->failed |= why.failed;
    result.deleted = trial.deleted;
    snprintf(result.why_not, sizeof result.why_not, "%s", ch_buffer_text(&why));
    ch_buffer_free(&why);
    ch_arena_free(trial.arena);
    return result;
}
