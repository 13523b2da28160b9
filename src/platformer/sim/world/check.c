/* Warnings about a cast that loads but will not work. */
#include "platformer/sim/world/world.h"

#include "core/text.h"

#include "platformer/sim/nav/graph.h"
#include "platformer/sim/world/play.h"

#include <string.h>

/* One who has to get somewhere. */
struct traveller {
    ch_reader *reader;
    const ch_level *level;
    const ch_world_scratch *scratch;
    const ch_record *record;
    const char *name;
    int body;
};

static bool can_reach_with(const struct traveller *traveller, uint64_t open_doors, ch_vec2 from,
                           ch_vec2 to, ch_buffer *why) {
    const ch_finder *finder = traveller->scratch->body_finders[traveller->body];
    const ch_body *body = &traveller->level->bodies[traveller->body];
    ch_buffer_clear(why);
    if (finder->nav == NULL) {
        ch_buffer_print(why, "there is no way through the air");
        return ch_airway_exists(finder->airway, open_doors, ch_body_centre(body, from),
                                ch_body_centre(body, to));
    }
    ch_nav_set_moment(finder->nav, (ch_moment){.open_doors = open_doors});
    const ch_place start = ch_place_of(finder->nav, from);
    if (start.ground == CH_NONE) {
        ch_buffer_print(why, "there is no ground to stand on");
        return false;
    }
    if (ch_can_reach(finder->nav, start, to)) {
        return true;
    }
    ch_explain_route(finder->nav, start, ch_place_of(finder->nav, to), why);
    return false;
}

/* As the level begins, or once its switches have been worked. */
static bool can_reach(const struct traveller *traveller, ch_vec2 from, ch_vec2 to, ch_buffer *why) {
    const ch_tiles *tiles = &traveller->level->nav_map.tiles;
    const uint64_t open_doors = tiles->moment.open_doors;
    uint64_t switched = 0;
    for (int index = 0; index < tiles->device_count; index++) {
        switched |=
            tiles->devices[index].kind == CH_SWITCH ? ch_door_bit(tiles->devices[index].door) : 0;
    }
    return can_reach_with(traveller, open_doors, from, to, why) ||
           (switched != 0 && (can_reach_with(traveller, open_doors ^ switched, from, to, why) ||
                              can_reach_with(traveller, open_doors | switched, from, to, why)));
}

/* False, with a warning at `key`, when there is no way. */
static bool check_way(const struct traveller *traveller, const char *key, const char *aim,
                      ch_vec2 from, ch_vec2 to) {
    ch_buffer why = {0};
    const bool reaches = can_reach(traveller, from, to, &why);
    if (!reaches) {
        ch_warning(traveller->reader, traveller->record, ch_record_span(traveller->record, key),
                   "%s cannot reach %s: %s", traveller->name, aim, ch_buffer_text(&why));
    }
    ch_buffer_free(&why);
    return reaches;
}

static bool check_room(const struct traveller *traveller, bool fits, ch_cell position,
                       ch_vec2 feet) {
    const ch_record *record = traveller->record;
    const ch_cell found = ch_position_of(feet);
    ch_motion motion;
    if (!fits) {
        ch_warning(traveller->reader, record, ch_record_span(record, "position"),
                   "there is no room for %s near %d,%d, so it is left out", traveller->name,
                   position.x, position.y);
    } else if (!ch_motion_place(&traveller->level->nav_map.tiles,
                                &traveller->level->bodies[traveller->body], position, &motion)) {
        ch_warning(traveller->reader, record, ch_record_span(record, "position"),
                   "there is no room for %s at %d,%d, so it starts at %d,%d", traveller->name,
                   position.x, position.y, found.x, found.y);
    }
    return fits;
}

/* One that never leaves its post, such as a sniper on a tower, need not reach the player. */
static bool goes_to_target(const ch_actor_kind *kind) {
    return ch_kind_may(kind, CH_CHASE) || ch_kind_may(kind, CH_FLANK) ||
           ch_kind_does(kind, CH_DASH);
}

/* Nor need one who waits beyond a teleport, such as a boss in a sealed hall. */
static bool awaits_teleport(const struct traveller *traveller, ch_vec2 feet) {
    const ch_tiles *tiles = &traveller->level->nav_map.tiles;
    ch_buffer why = {0};
    bool awaits = false;
    for (int index = 0; index < tiles->device_count && !awaits; index++) {
        const ch_device *device = &tiles->devices[index];
        awaits = device->kind == CH_TELEPORT && !device->both &&
                 can_reach(traveller, feet, ch_feet_in(device->to), &why);
    }
    ch_buffer_free(&why);
    return awaits;
}

/* What its rules ask for that its body cannot do, and why; or NULL. */
static const char *hindrance_of(const ch_actor_kind *kind, const ch_body *body) {
    const bool jumps = ch_kind_does(kind, CH_JUMP);
    if (ch_body_is_rooted(body) &&
        (jumps || ch_kind_may(kind, CH_MARCH) || ch_kind_may(kind, CH_PACE))) {
        return "jump, march or pace, since its body has speed=0";
    }
    if (jumps && body->flies) {
        return "jump, since its body flies";
    }
    return kind->repertoire.needs_jump && body->jump == 0
               ? "jump, since its body has jump=0; give the order a height="
               : NULL;
}

/* What is wrong with a spawn wherever it stands. */
static void check_role(ch_reader *reader, const ch_level *level, const ch_spawn *spawn) {
    const ch_actor_kind *kind = &level->orders->actors[spawn->actor];
    const ch_body *body = &level->bodies[spawn->body];
    const ch_record *record = spawn->record;
    if (strcmp(spawn->id, "player") == 0 || strcmp(spawn->id, "player-2") == 0) {
        ch_warning(reader, record, ch_record_span(record, "id"),
                   "a Sin has the id \"%s\" too, so events cannot tell the two apart", spawn->id);
    }
    const bool finds_buddy = kind->buddy == CH_BUDDY_MOST_WOUNDED;
    if (ch_kind_does(kind, CH_HEAL) && spawn->buddy == CH_NONE &&
        (!finds_buddy || level->cast.spawn_count == 1)) {
        ch_warning(reader, record, record->words[0].span, "%s has nobody to heal; %s", spawn->id,
                   finds_buddy ? "it is the only spawn"
                               : "give it buddy=ID, or give its actor buddy=most_wounded");
    }
    const char *hindrance = hindrance_of(kind, body);
    if (hindrance != NULL) {
        ch_warning(reader, record, record->words[0].span, "%s cannot %s", spawn->id, hindrance);
    }
}

static void check_spawn(struct traveller traveller, const ch_spawn *spawn) {
    const ch_cast *cast = &traveller.level->cast;
    const ch_orders *orders = traveller.level->orders;
    traveller.record = spawn->record;
    traveller.name = spawn->id;
    const ch_actor_kind *kind = &orders->actors[spawn->actor];
    const bool patrols = spawn->idle == CH_PATROL || ch_kind_may(kind, CH_PATROL);
    traveller.body = spawn->body;
    check_role(traveller.reader, traveller.level, spawn);
    if (!check_room(&traveller, spawn->fits, spawn->position, spawn->feet) ||
        ch_body_is_rooted(&traveller.level->bodies[spawn->body])) {
        return;
    }
    const ch_vec2 far_end = ch_feet_in(spawn->to);
    if (patrols && check_way(&traveller, "to", "the end of its patrol", spawn->feet, far_end)) {
        check_way(&traveller, "to", "the start of its patrol again", far_end, spawn->feet);
    }
    if (!patrols && ch_record_value(spawn->record, "to") != NULL) {
        ch_warning(traveller.reader, spawn->record, ch_record_span(spawn->record, "to"),
                   "%s does not patrol, so `to` does nothing; add idle=patrol", spawn->id);
    }
    if (spawn->buddy != CH_NONE) {
        check_way(&traveller, "buddy", "its buddy", spawn->feet, cast->spawns[spawn->buddy].feet);
    }
    if (cast->players[0].record != NULL && goes_to_target(kind) &&
        !awaits_teleport(&traveller, spawn->feet)) {
        check_way(&traveller, "position", "the player", spawn->feet, cast->players[0].feet);
    }
}

static void check_player(struct traveller traveller, const ch_player *player) {
    const ch_cast *cast = &traveller.level->cast;
    traveller.record = player->record;
    traveller.name = "the player";
    traveller.body = player->body;
    if (!check_room(&traveller, player->fits, player->position, player->feet)) {
        return;
    }
    if (cast->exit.record != NULL) {
        traveller.record = cast->exit.record;
        check_way(&traveller, "position", "the exit", player->feet,
                  ch_feet_in(cast->exit.position));
    }
}

void ch_cast_check(ch_reader *reader, const ch_level *level, const ch_cancel *cancel) {
    ch_world_scratch *scratch = ch_world_scratch_create(level);
    if (scratch == NULL) {
        ch_reader_out_of_memory(reader);
        return;
    }
    const struct traveller traveller = {.reader = reader, .level = level, .scratch = scratch};
    for (int index = 0; index < CH_MOST_SINS; index++) {
        if (level->cast.players[index].record != NULL && !ch_is_cancelled(cancel)) {
            check_player(traveller, &level->cast.players[index]);
        }
    }
    for (int index = 0; index < level->cast.written_count &&
                        reader->warning_count < CH_MAX_WARNINGS && !ch_is_cancelled(cancel);
         index++) {
        check_spawn(traveller, &level->cast.spawns[index]);
    }
    ch_world_scratch_free(scratch);
}
