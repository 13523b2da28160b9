/* A change to the tiles or the devices is first tried on a copy, to see whether the level would
   load. */
#include "platformer/scene/editor/edits.h"

#include <stdio.h>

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
    ch_arena arena = {0};
    struct edit_result result = {0};
    ch_buffer why = {0};
    if (!ch_tiles_install(&tiles, &arena, tiles.devices, tiles.device_count)) {
        edits->failed = true;
    } else if (would_load(level, &tiles, &why)) {
        level_mend(edits, level, &tiles, &result);
    }
    edits->failed |= why.failed;
    snprintf(result.why_not, sizeof result.why_not, "%s", ch_buffer_text(&why));
    ch_buffer_free(&why);
    ch_arena_free(arena);
    return result;
}
