#include "platformer/sim/nav/builder.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

#define MIN_CLEARANCE 0.25 /* tiles by which a lower jump should top a ledge */

/* This bounds the memory. An ordinary body has 5 to 20 links a ground, or 40 among ladders. */
enum { LINKS_FOR_ANY_MAP = 1000000, LINKS_FOR_A_GROUND = 50 };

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

void ch_builder_start(ch_builder *builder, ch_graph *graph) {
    const int grounds = graph->grounds.count;
    *builder = (ch_builder){.graph = graph, .reach = {.graph = graph, .budget = &builder->budget}};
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

bool ch_builder_prove(ch_builder *builder, const ch_trajectory *trajectory, ch_link_kind kind,
                      int to, const ch_link_rule *rule) {
    ch_graph *graph = builder->graph;
    const ch_nav_map *nav_map = graph->nav_map;
    const ch_ground *grounds = graph->grounds.items;
    ch_link link = {
        .kind = kind,
        .from = ch_ground_at(&graph->grounds, trajectory->start),
        .to = to,
        .take_off = trajectory->start,
        .ticks = ch_trajectory_ticks(trajectory),
        .legs = trajectory->legs,
        .leg_count = trajectory->leg_count,
        .record = rule ? rule->record : NULL,
    };
    if (builder->budget.failure || trajectory->overfull || link.ticks == 0 ||
        link.from == CH_NONE || link.from == to ||
        ch_forbidding_rule(nav_map, kind, grounds[link.from].whole, grounds[to].whole)) {
        return false;
    }
    const ch_motion end = ch_link_replay(&nav_map->tiles, graph->body, &link, NULL);
    builder->budget.work += CH_MOVE_WORK * (int64_t)link.ticks;
    link.landing = end.feet;
    if (end.footing != CH_ON_GROUND || ch_ground_at(&graph->grounds, end.feet) != to) {
        return false;
    }
    if (rule) {
        graph->rules_met[rule - nav_map->rules] = true;
    }
    return add_link(builder, link);
}

bool ch_builder_flooded(const ch_builder *builder, int ground) {
    return builder->flood_marks[ground] == builder->flood;
}

void ch_builder_flood(ch_builder *builder, int from, int max_links) {
    int *queue = builder->flood_queue;
    int count = 0;
    int done = 0;
    builder->flood_marks[from] = ++builder->flood;
    queue[count++] = from;
    for (int depth = 0; depth < max_links; depth++) {
        for (const int end = count; done < end; done++) {
            for (int index = builder->latest[queue[done]]; index != CH_NONE;
                 index = builder->found[index].earlier) {
                const int to = builder->found[index].link.to;
                builder->budget.work++;
                if (!ch_builder_flooded(builder, to)) {
                    builder->flood_marks[to] = builder->flood;
                    queue[count++] = to;
                }
            }
        }
    }
}
