#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#include <string.h>

enum { SETTLING_TICKS = 3, CATCHING_UP_TICKS = 20 };

static const double longest_skip = 0.75; /* tiles over a slope */

/* When controls come late, the next few ticks are settled already. To steer the body that they
   will leave is to steer one without any lag. */
static ch_motion look_ahead(ch_runner *runner) {
    const ch_mover *mover = runner->graph->mover;
    const ch_motion now = mover->look(mover->context, runner->state);
    if (runner->graph->lag == 0) {
        return now;
    }
    ch_state_room room;
    memcpy(&room, runner->state, mover->state_size);
    ch_moment moment = runner->moment;
    for (; moment.tick < runner->moment.tick + runner->graph->lag; moment.tick++) {
        mover->step(mover->context, &room, (ch_controls){0}, moment);
    }
    const ch_motion later = mover->look(mover->context, &room);
    runner->is_on_its_way = fabs(now.velocity.x) > CH_CRAWL || now.footing != later.footing;
    return later;
}

/* What a caller's step says is made safe to use. A body that is lost counts as on spikes. */
static void look(ch_runner *runner) {
    const ch_graph *graph = runner->graph;
    const ch_motion seen = look_ahead(runner);
    const bool is_lift = ch_is_index(seen.lift - 1, graph->grounds.tiles.device_count);
    runner->is_broken |= !isfinite(seen.feet.x + seen.feet.y + seen.velocity.x + seen.velocity.y);
    if (runner->is_broken || !ch_is_near_the_map(seen.feet)) {
        runner->motion = (ch_motion){.footing = CH_ON_SPIKES};
        return;
    }
    runner->motion = (ch_motion){seen.feet,
                                 seen.velocity,
                                 seen.footing,
                                 is_lift ? seen.lift : 0,
                                 .stunned = seen.stunned,
                                 .leaping = seen.velocity.y < 0};
}

ch_runner ch_runner_of(const ch_graph *graph, ch_moment moment, const void *state) {
    if (!graph->mover) {
        return (ch_runner){graph, moment, *(const ch_motion *)state, NULL, NULL, false, false};
    }
    ch_runner runner = {graph, moment, .state = state};
    look(&runner);
    return runner;
}

ch_runner ch_runner_at(const ch_graph *graph, ch_moment moment, ch_vec2 feet, ch_state_room *room) {
    ch_runner runner = {graph, moment, .state = room, .room = room};
    if (graph->mover) {
        memset(room, 0, graph->mover->state_size);
        graph->mover->place(graph->mover->context, room, feet);
        look(&runner);
    } else {
        const ch_tiles tiles = ch_runner_tiles(&runner);
        runner.motion = ch_motion_at(&tiles, graph->body, feet);
    }
    return runner;
}

/* A caller's body may need a few steps to find the floor under it. On a lift it is given time to
   catch up with one that sinks, while no floor is level with that, and rides from there. */
static int ticks_to_settle(const ch_graph *graph, ch_place place, int64_t tick) {
    const ch_grounds *grounds = &graph->grounds;
    const int lift = grounds->items[place.ground].lift;
    const int period = lift == 0 ? 0 : ch_lift_timetable(&grounds->tiles.devices[lift - 1]).period;
    for (int ticks = 1, aloft = 0; ticks < period; ticks++) {
        const ch_vec2 feet = ch_ground_feet(grounds, place.ground, place.x, tick - ticks);
        aloft = ch_footing_at(&grounds->tiles, graph->body, feet) == CH_IN_AIR ? aloft + 1 : 0;
        if (aloft == CATCHING_UP_TICKS) {
            return ticks;
        }
    }
    return SETTLING_TICKS;
}

ch_runner ch_runner_on(const ch_graph *graph, ch_moment moment, ch_place place,
                       ch_state_room *room) {
    const int settling = graph->mover ? ticks_to_settle(graph, place, moment.tick) : 0;
    const int lift = graph->grounds.items[place.ground].lift;
    moment.tick -= settling;
    ch_runner runner = ch_runner_at(
        graph, moment, ch_ground_feet(&graph->grounds, place.ground, place.x, moment.tick), room);
    for (int tick = 0; tick < settling; tick++) {
        ch_runner_step(&runner, (ch_controls){0});
    }
    if (!graph->mover && lift != 0) {
        runner.motion.lift = lift;
        runner.motion.footing = CH_ON_GROUND;
    }
    return runner;
}

ch_runner ch_runner_copy(const ch_runner *runner, ch_state_room *room) {
    ch_runner copy = *runner;
    if (runner->graph->mover) {
        copy.state = memcpy(room, runner->state, runner->graph->mover->state_size);
        copy.room = room;
    }
    return copy;
}

static int64_t tick_of_motion(const ch_runner *runner) {
    return runner->moment.tick + runner->graph->lag;
}

ch_tiles ch_runner_tiles(const ch_runner *runner) {
    ch_tiles tiles = runner->graph->grounds.tiles;
    tiles.moment = runner->moment;
    tiles.moment.tick = tick_of_motion(runner);
    return tiles;
}

void ch_runner_step(ch_runner *runner, ch_controls controls) {
    const ch_mover *mover = runner->graph->mover;
    if (mover) {
        mover->step(mover->context, runner->room, controls, runner->moment);
        runner->moment.tick++;
        look(runner);
    } else {
        const ch_tiles tiles = ch_runner_tiles(runner);
        ch_move(&tiles, runner->graph->body, controls, &runner->motion);
        runner->moment.tick++;
    }
}

int ch_runner_ground(const ch_runner *runner) {
    const ch_grounds *grounds = &runner->graph->grounds;
    const ch_motion *motion = &runner->motion;
    if (motion->footing != CH_ON_GROUND) {
        return CH_NONE;
    }
    if (motion->lift != 0) {
        return ch_ground_of_lift(grounds, motion->lift, motion->feet.x, tick_of_motion(runner));
    }
    const int ground = runner->graph->mover ? ch_ground_near(grounds, motion->feet, CH_FOOT_SLACK)
                                            : ch_ground_at(grounds, motion->feet);
    const bool exists =
        ground != CH_NONE && ch_ground_exists(&grounds->items[ground], runner->moment.open_doors);
    return exists ? ground : CH_NONE;
}

bool ch_runner_keeps_to(const ch_runner *runner, int ground) {
    const ch_grounds *grounds = &runner->graph->grounds;
    if (runner->graph->mover && runner->motion.footing == CH_IN_AIR &&
        grounds->items[ground].profile) {
        return ch_ground_near(grounds, runner->motion.feet, longest_skip) == ground;
    }
    return ch_runner_ground(runner) == ground;
}

double ch_runner_x(const ch_runner *runner, int ground) {
    const ch_grounds *grounds = &runner->graph->grounds;
    return runner->motion.feet.x -
           ch_ground_offset(grounds, &grounds->items[ground], tick_of_motion(runner)).x;
}
