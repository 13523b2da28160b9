/* Switches, and the doors that they work. A door that shuts pushes aside whoever is in it. If
   somebody has nowhere to go, it stays open until he has. */
#include "platformer/sim/world/play.h"

enum { STEPS_A_TILE = 8, FURTHEST_PUSH = 2 }; /* tiles, beside the body's own size */

void ch_touch_switches(const ch_play *play, int index) {
    ch_sin *sin = &play->world->sins[index];
    const int before = sin->at_switch;
    sin->at_switch = 0;
    for (int device = 0; device < play->tiles.device_count; device++) {
        const ch_device *lever = &play->tiles.devices[device];
        const bool is_new = sin->at_switch == 0 || device + 1 == before;
        if (lever->kind == CH_SWITCH && is_new && ch_sin_touches(play, index, lever->position)) {
            sin->at_switch = device + 1;
        }
    }
    /* One who comes to life on a switch has not touched it. */
    if (sin->at_switch != 0 && sin->at_switch != before &&
        ch_ticks_since(play, sin->born_tick) > 1) {
        const int door = play->tiles.devices[sin->at_switch - 1].door;
        play->world->doors_wanted ^= ch_door_bit(door);
        sin->switches_touched++;
        ch_record_event(play, (ch_event){CH_EVENT_SWITCH, index, CH_NONE, CH_NONE, .door = door});
    }
}

/* The nearest spot to which the body can be pushed in a line, and be clear of the `shut` tiles. */
static bool find_way_out(const ch_tiles *shut, const ch_body *body, uint64_t doors, ch_vec2 *feet) {
    static const ch_vec2 ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const ch_tiles ajar = ch_tiles_with_doors(shut, shut->moment.open_doors | doors);
    const double furthest = ch_max_real(body->width, body->height) + FURTHEST_PUSH;
    for (int step = 1; step <= furthest * STEPS_A_TILE; step++) {
        for (int way = 0; way < CH_COUNT(ways); way++) {
            const ch_vec2 push = ch_vec_scale(ways[way], (double)step / STEPS_A_TILE);
            ch_cell tile;
            if (ch_body_fits(shut, body, ch_vec_add(*feet, push)) &&
                !ch_area_hits(&ajar, ch_body_area(body, *feet), push, &tile)) {
                *feet = ch_vec_add(*feet, push);
                return true;
            }
        }
    }
    return false;
}

/* Returns the doors that cannot shut on this actor. */
static uint64_t clear_doorway(const ch_play *play, const ch_tiles *shut, int actor) {
    ch_fighter *fighter = ch_fighter_in(play, actor);
    const ch_body *body = ch_body_of(play->level, actor);
    ch_vec2 feet = fighter->motion.feet;
    const uint64_t doors =
        ch_doors_within(shut, ch_body_area(body, feet)) & ~shut->moment.open_doors;
    if (doors == 0 || !fighter->present) {
        return 0;
    }
    if (ch_body_is_rooted(body) || !find_way_out(shut, body, doors, &feet)) {
        return ch_is_alive(fighter) ? doors : 0;
    }
    fighter->motion = ch_motion_at(shut, body, feet);
    return 0;
}

void ch_doors_step(const ch_play *play) {
    ch_world *world = play->world;
    if (!play->tiles.doors) {
        return;
    }
    /* A Sin may also come back to life in a doorway. */
    const bool is_shutting = (world->moment.open_doors & ~world->doors_wanted) != 0;
    const int actors = is_shutting ? ch_actor_of_angel(world->angel_count) : CH_MOST_SINS;
    const ch_tiles now = ch_world_tiles(play->level, world);
    const ch_tiles wanted = ch_tiles_with_doors(&now, world->doors_wanted);
    world->moment.open_doors = world->doors_wanted;
    for (int actor = 0; actor < actors; actor++) {
        world->moment.open_doors |= clear_doorway(play, &wanted, actor);
    }
}
