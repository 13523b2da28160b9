/* Placing, moving and deleting what stands on the map, and the timing of atomic orders. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"
#include "core/vector.h"

static int count_of(const ch_level *level, enum thing_kind kind) {
    const ch_cast *cast = &level->cast;
    switch (kind) {
    case THING_PLAYER:
        return 1 + (cast->players[1].record != NULL);
    case THING_SPAWN:
    case THING_PATROL_END:
        return cast->written_count;
    case THING_CHECKPOINT:
        return cast->checkpoint_count;
    case THING_SIGN:
        return cast->sign_count;
    case THING_EXIT:
        return cast->exit.record != NULL;
    case THING_DEVICE:
    case THING_FAR_END:
        return level->nav_map.tiles.device_count;
    default:
        return 0;
    }
}

bool thing_exists(const ch_level *level, struct thing thing) {
    if (thing.index < 0 || thing.index >= count_of(level, thing.kind)) {
        return false;
    }
    if (thing.kind == THING_FAR_END) {
        return has_far_end(&level->nav_map.tiles.devices[thing.index]);
    }
    return thing.kind != THING_PATROL_END || level->cast.spawns[thing.index].idle == CH_PATROL ||
           ch_record_value(level->cast.spawns[thing.index].record, "to") != NULL;
}

struct thing thing_after(const ch_level *level, struct thing thing) {
    do {
        thing.index++;
        if (thing.index >= count_of(level, thing.kind)) {
            thing = (struct thing){thing.kind == THING_EXIT ? THING_NONE : thing.kind + 1, 0};
        }
    } while (thing.kind != THING_NONE && !thing_exists(level, thing));
    return thing;
}

ch_cell thing_position(const ch_level *level, struct thing thing) {
    const ch_cast *cast = &level->cast;
    switch (thing.kind) {
    case THING_PLAYER:
        return cast->players[thing.index].position;
    case THING_SPAWN:
        return cast->spawns[thing.index].position;
    case THING_PATROL_END:
        return cast->spawns[thing.index].to;
    case THING_CHECKPOINT:
        return cast->checkpoints[thing.index].position;
    case THING_SIGN:
        return cast->signs[thing.index].position;
    case THING_DEVICE:
        return level->nav_map.tiles.devices[thing.index].position;
    case THING_FAR_END:
        return level->nav_map.tiles.devices[thing.index].to;
    default:
        return cast->exit.position;
    }
}

const ch_record *thing_record(const ch_level *level, struct thing thing) {
    const ch_cast *cast = &level->cast;
    switch (thing.kind) {
    case THING_PLAYER:
        return cast->players[thing.index].record;
    case THING_SPAWN:
    case THING_PATROL_END:
        return cast->spawns[thing.index].record;
    case THING_CHECKPOINT:
        return cast->checkpoints[thing.index].record;
    case THING_SIGN:
        return cast->signs[thing.index].record;
    case THING_DEVICE:
    case THING_FAR_END:
        return level->nav_map.labels[thing.index].record;
    default:
        return cast->exit.record;
    }
}

static const char no_room[] = "There is no room there.";

static void add_spawn(struct edits *edits, const ch_level *level, int actor, ch_cell to) {
    ch_buffer name = {0};
    ch_buffer_word(&name, level->orders->actors[actor].traits.name);
    edit_add_record(edits, level->document, "spawn", "spawn %s position=%d,%d",
                    ch_buffer_text(&name), to.x, to.y);
    edits->failed |= name.failed;
    ch_buffer_free(&name);
}

const char *level_add_thing(struct edits *edits, const ch_level *level, struct new_thing thing,
                            ch_cell to) {
    static const char *const keywords[] = {[THING_PLAYER] = "player",
                                           [THING_SPAWN] = "spawn",
                                           [THING_CHECKPOINT] = "checkpoint",
                                           [THING_SIGN] = "sign",
                                           [THING_EXIT] = "exit"};
    if (ch_tile_blocks(&level->nav_map.tiles, to.x, to.y)) {
        return no_room;
    }
    const struct thing first = {thing.kind, 0};
    const bool is_single = thing.kind == THING_PLAYER || thing.kind == THING_EXIT;
    if (is_single && thing_record(level, first) != NULL) {
        return level_move_thing(edits, level, first, to);
    }
    const char *keyword = keywords[thing.kind];
    if (thing.kind == THING_SPAWN) {
        add_spawn(edits, level, thing.actor, to);
    } else if (thing.kind == THING_SIGN) {
        edit_add_record(edits, level->document, keyword,
                        "sign \"Write these words in the file.\" position=%d,%d", to.x, to.y);
    } else {
        edit_add_record(edits, level->document, keyword, "%s position=%d,%d", keyword, to.x, to.y);
    }
    return NULL;
}

const char *level_move_thing(struct edits *edits, const ch_level *level, struct thing thing,
                             ch_cell to) {
    const ch_record *record = thing_record(level, thing);
    if (ch_tile_blocks(&level->nav_map.tiles, to.x, to.y)) {
        return no_room;
    }
    if (thing_exists(level, thing) && ch_cell_equal(thing_position(level, thing), to)) {
        return NULL;
    }
    const ch_record *import = ch_document_find(level->document, "import");
    if (record == NULL || (thing.kind == THING_PLAYER && record->document != level->document)) {
        edit_insert_after(edits, import != NULL ? import : level->map, "player position=%d,%d",
                          to.x, to.y);
        return NULL;
    }
    if (thing.kind == THING_PATROL_END && level->cast.spawns[thing.index].idle != CH_PATROL) {
        edit_set(edits, record, "idle", "patrol");
    }
    edit_set(edits, record, thing.kind == THING_PATROL_END ? "to" : "position", "%d,%d", to.x,
             to.y);
    return NULL;
}

/* Whoever had this spawn for a buddy stands guard from now on. */
static void release_buddies(struct edits *edits, const ch_cast *cast, int buddy) {
    for (int index = 0; index < cast->written_count; index++) {
        const ch_spawn *spawn = &cast->spawns[index];
        if (spawn->buddy == buddy) {
            edit_unset(edits, spawn->record, "buddy");
            if (spawn->idle == CH_FOLLOW && ch_record_value(spawn->record, "idle") != NULL) {
                edit_set(edits, spawn->record, "idle", "guard");
            }
        }
    }
}

void level_remove_thing(struct edits *edits, const ch_level *level, struct thing thing) {
    const ch_record *record = thing_record(level, thing);
    if (thing.kind == THING_PATROL_END) {
        edit_unset(edits, record, "to");
        edit_set(edits, record, "idle", "guard");
    } else if (record != NULL) {
        edit_delete(edits, record);
    }
    if (thing.kind == THING_SPAWN) {
        release_buddies(edits, &level->cast, thing.index);
    }
}

void level_turn_spawn(struct edits *edits, const ch_level *level, int spawn) {
    const ch_spawn *turned = &level->cast.spawns[spawn];
    edit_set(edits, turned->record, "facing", "%s", turned->facing < 0 ? "right" : "left");
}

void level_set_timing(struct edits *edits, const ch_atomic *atomic, ch_phase phase,
                      double seconds) {
    const double within_range = ch_clamp_real(seconds, 0, CH_MAX_SECONDS);
    if (within_range != (phase == CH_CHARGING ? atomic->charge : atomic->recovery)) {
        edit_set(edits, atomic->record, phase == CH_CHARGING ? "charge" : "recovery", "%s",
                 ch_number_format(within_range, 2).text);
    }
}
