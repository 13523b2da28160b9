#include "platformer/sim/nav/builder.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define MIN_CLEARANCE 0.25 /* tiles by which a lower jump should top a ledge */

/* This bounds the memory. An ordinary body has 5 to 20 links a ground, or 40 among ladders. */
enum { LINKS_FOR_ANY_MAP = 1000000, LINKS_FOR_A_GROUND = 50 };

enum {
    FARTHEST_LOOK = 500, /* grounds; one that lies further along the links is as good as cut off */
    ROUNDS_TRIED = 32,   /* of one lift, for a time at which another is in place too */
    BOARDING_TICKS = 10, /* after a lift has come */
};

#define LIFT_IN_PLACE 1.5 /* tiles from its stop */

/* How high the feet rise when the button is held for so many ticks. */
static double jump_height(const ch_body *body, int release) {
    double height = 0;
    double speed = -body->tuning.leap;
    for (int tick = 2; speed < 0; tick++) {
        height -= speed;
        speed = ch_fall_speed(body, speed, tick > release);
    }
    return height;
}

/* A tap, a few lower jumps, and the highest. The lower ones clear a whole number of tiles and,
   where the body's height allows, stop just short of a ceiling: a bump would end the flight
   early. */
static void choose_releases(ch_builder *builder) {
    static const int tiles[CH_MAX_JUMP_HEIGHTS - 1] = {0, 1, 2, 4, 8};
    const ch_body *body = builder->graph->body;
    const int longest = (int)(body->tuning.leap / body->tuning.gravity) + 1;
    const double headroom = ceil(body->height) - body->height;
    const double clearance = headroom < MIN_CLEARANCE ? 2 * MIN_CLEARANCE : headroom;
    int release = 1;
    for (int index = 0; body->variable_jump && index < CH_COUNT(tiles); index++) {
        while (release < longest && jump_height(body, release + 1) <= tiles[index] + clearance) {
            release++;
        }
        if (jump_height(body, release) < body->jump - MIN_CLEARANCE) {
            builder->releases[builder->release_count++] = release++;
        }
    }
    if (body->jump > 0) {
        builder->releases[builder->release_count++] = longest;
    }
}

void ch_builder_start(ch_builder *builder, ch_graph *graph, const ch_cancel *cancel) {
    const int grounds = graph->grounds.count;
    *builder = (ch_builder){
        .graph = graph,
        .reach = {graph->body, &builder->tiles, &builder->ledges, .budget = &builder->budget},
        .budget = {CH_WORK_FOR_ANY_MAP, .cancel = cancel},
    };
    if (!ch_ledges_find(&builder->ledges, graph)) {
        builder->budget.failure = CH_NO_MEMORY;
    }
    builder->flood_marks = ch_builder_allocate(builder, grounds, sizeof(int));
    builder->flood_queue = ch_builder_allocate(builder, grounds, sizeof(int));
    builder->latest = ch_builder_allocate(builder, grounds, sizeof(int));
    for (int ground = 0; builder->latest && ground < grounds; ground++) {
        builder->latest[ground] = CH_NONE;
    }
    choose_releases(builder);
}

void ch_builder_free(ch_builder *builder) {
    ch_reach_free(&builder->reach);
    ch_ledges_free(&builder->ledges);
    free(builder->misses);
    free(builder->found);
    ch_arena_free(builder->arena);
}

void *ch_builder_allocate(ch_builder *builder, int count, size_t size) {
    return ch_budget_got(&builder->budget, ch_arena_allocate(&builder->arena, (size_t)count, size));
}

bool ch_builder_has_rules(const ch_builder *builder, int ground) {
    const ch_graph *graph = builder->graph;
    const ch_rule_range rules = ch_rules_from(graph->nav_map, graph->grounds.items[ground].whole);
    return rules.first < rules.end;
}

bool ch_builder_has_ledge(const ch_builder *builder, int ledge) {
    return ch_ground_exists(&builder->ledges.items[ledge].shape, builder->tiles.moment.open_doors);
}

static bool add_link(ch_builder *builder, ch_link link) {
    ch_graph *graph = builder->graph;
    const int count = builder->found_count;
    if (count == LINKS_FOR_ANY_MAP + LINKS_FOR_A_GROUND * graph->grounds.count) {
        builder->budget.failure = "it has more than 1,000,000 links, and 50 for each ground";
        return false;
    }
    ch_found_link *found =
        ch_array_grow(builder->found, count, &builder->found_capacity, sizeof *found);
    if (!ch_budget_got(&builder->budget, found)) {
        return false;
    }
    builder->found = found;
    ch_leg *legs = ch_arena_allocate(&graph->arena, (size_t)link.leg_count, sizeof *legs);
    if (!ch_budget_got(&builder->budget, legs)) {
        return false;
    }
    link.legs = memcpy(legs, link.legs, (size_t)link.leg_count * sizeof *legs);
    found[count] = (ch_found_link){link, builder->latest[link.from]};
    builder->latest[link.from] = builder->found_count++;
    return true;
}

ch_trial ch_builder_try(ch_builder *builder, const ch_link *link, double aside,
                        bool notes_devices) {
    const ch_trial trial = ch_link_try(builder->graph, link, builder->tiles.moment.open_doors,
                                       aside, &(ch_trace){.notes_devices = notes_devices});
    builder->steps += trial.ticks + 1;
    if (trial.is_broken) {
        builder->budget.failure = CH_BROKEN_STEP;
    }
    return trial;
}

bool ch_builder_keep(ch_builder *builder, ch_link link, const ch_trial *trial) {
    const ch_ground *from = &builder->graph->grounds.items[link.from];
    const ch_ground *to = &builder->graph->grounds.items[link.to];
    const uint64_t open_doors = builder->tiles.moment.open_doors;
    link.ticks = trial->ticks;
    link.take_off = trial->take_off;
    link.speed = trial->speed;
    link.landing = trial->landing;
    link.run_up.period = trial->period;
    link.needs_open = from->needs_open | to->needs_open | (trial->doors & open_doors);
    link.needs_shut = from->needs_shut | to->needs_shut | (trial->doors & ~open_doors);
    return add_link(builder, link);
}

/* Sets the tick at which the lifts at the link's ends are at their ledges. False when there is
 * none. */
static bool choose_tick(const ch_graph *graph, ch_link *link, const ch_ledge *from,
                        const ch_ledge *to) {
    const ch_grounds *grounds = &graph->grounds;
    const int ticks = link->legs[link->leg_count - 1].until;
    link->run_up.tick = from->shape.lift != 0 ? from->tick : 0;
    if (to->shape.lift == 0) {
        return true;
    }
    if (from->shape.lift == 0) {
        const ch_timetable times = ch_lift_timetable(&grounds->tiles.devices[to->shape.lift - 1]);

        link->run_up.tick =
            to->tick - ticks + (to->is_under_way ? 0 : ch_min(times.wait / 2, BOARDING_TICKS));
        return true;
    }
    const ch_timetable times = ch_lift_timetable(&grounds->tiles.devices[from->shape.lift - 1]);
    const ch_vec2 stop = ch_ground_offset(grounds, &to->shape, to->tick);
    for (int pass = 0; pass < 2 * ROUNDS_TRIED; pass++) {
        /* It passes a stop on its way out, and again on its way back. */
        const int64_t phase = pass % 2 == 0 ? from->tick : times.period + times.wait - from->tick;
        link->run_up.tick = phase + (int64_t)times.period * (pass / 2);
        if (ch_vec_distance(stop, ch_ground_offset(grounds, &to->shape,
                                                   link->run_up.tick + ticks)) <= LIFT_IN_PLACE) {
            return true;
        }
    }
    return false;
}

/* Whether the search with the doors shut has found this very link already. */
static bool is_known(const ch_builder *builder, const ch_link *link) {
    const uint64_t open_doors = builder->tiles.moment.open_doors;
    for (int index = builder->latest[link->from]; open_doors != 0 && index != CH_NONE;
         index = builder->found[index].earlier) {
        const ch_link *known = &builder->found[index].link;
        if (known->to == link->to && known->kind == link->kind && known->record == link->record &&
            fabs(known->run_up.end - link->run_up.end) < 1 && ch_link_is_open(known, open_doors)) {
            return true;
        }
    }
    return false;
}

static bool prove_exactly(ch_builder *builder, ch_link link) {
    const ch_trial trial = ch_builder_try(builder, &link, 0, false);
    return trial.landed && ch_builder_keep(builder, link, &trial);
}

bool ch_builder_prove(ch_builder *builder, const ch_trajectory *trajectory, ch_proposal proposal) {
    ch_graph *graph = builder->graph;
    const ch_ledge *from = &builder->ledges.items[proposal.from];
    const ch_ledge *to = &builder->ledges.items[proposal.to];
    const double x =
        trajectory->start.x - ch_ground_offset(&graph->grounds, &from->shape, from->tick).x;
    ch_link link = {
        .kind = proposal.kind,
        .from = graph->is_exact ? ch_ground_at(&graph->grounds, trajectory->start) : from->ground,
        .to = to->ground,
        .run_up = {.start = x, .end = x},
        .take_off = trajectory->start,
        .landing = ch_trajectory_end(trajectory),
        .legs = trajectory->legs,
        .leg_count = trajectory->leg_count,
        .record = proposal.rule ? proposal.rule->record : NULL,
    };
    if (builder->budget.failure || trajectory->overfull || link.leg_count == 0 ||
        link.from == CH_NONE || (link.from == link.to && link.kind != CH_LINK_TELEPORT) ||
        !ch_builder_has_ledge(builder, proposal.to) ||
        ch_forbidding_rule(graph->nav_map, link.kind, graph->grounds.items[link.from].whole,
                           to->shape.whole) ||
        !choose_tick(graph, &link, from, to)) {
        return false;
    }
    const bool is_proved = graph->is_exact ? prove_exactly(builder, link)
                                           : is_known(builder, &link) || ch_fit_link(builder, link);
    if (is_proved && proposal.rule) {
        graph->rules_met[proposal.rule - graph->nav_map->rules] = true;
    }
    return is_proved;
}

bool ch_builder_flooded(const ch_builder *builder, int ground) {
    return builder->flood_marks[ground] == builder->flood;
}

/* Adds to the flood where the links of its ground number `done` lead, and returns its new size. */
static int flood_on(ch_builder *builder, int done, int count) {
    for (int index = builder->latest[builder->flood_queue[done]]; index != CH_NONE;
         index = builder->found[index].earlier) {
        const ch_link *link = &builder->found[index].link;
        builder->budget.work_left--;
        if (!ch_builder_flooded(builder, link->to) &&
            ch_link_is_open(link, builder->tiles.moment.open_doors)) {
            builder->flood_marks[link->to] = builder->flood;
            builder->flood_queue[count++] = link->to;
        }
    }
    return count;
}

void ch_builder_flood(ch_builder *builder, int from, int max_links) {
    int count = 1;
    int done = 0;
    builder->flood_marks[from] = ++builder->flood;
    builder->flood_queue[0] = from;
    for (int depth = 0; depth < max_links; depth++) {
        for (const int end = count; done < end; done++) {
            count = flood_on(builder, done, count);
        }
    }
}

bool ch_builder_leads(ch_builder *builder, int from, int to) {
    ch_builder_flood(builder, from, 0);
    for (int done = 0, count = 1;
         done < count && count < FARTHEST_LOOK && !ch_builder_flooded(builder, to); done++) {
        count = flood_on(builder, done, count);
    }
    return ch_builder_flooded(builder, to);
}
