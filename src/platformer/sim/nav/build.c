/* The order in which a graph is built, in pieces small enough to spread over frames: fit the
   grounds to the body; find the leaps from each ledge, and the climbs on each ladder; mend the
   misses that matter. A level with doors is searched twice, with all of them shut and with all
   open. */
#include "platformer/sim/nav/ladders.h"

#include <stdlib.h>

enum { MAX_GROUNDS = 100000 };

typedef enum stage {
    FITTING,
    LEAPS,
    LEAPS_FROM_STEPS,
    LEAPS_UNDER_WAY,
    CLIMBS,
    CLIMBS_BY_AIR,
    MENDING,
    OVER
} stage;

/* Each round of mending gives more tries to fewer of the misses between two grounds. */
static const struct round {
    int tries;
    int misses;
    double distance; /* a miss by more is given up */
} rounds[] = {{8, 8, 40}, {30, 5, 12}, {100, 3, 6}, {300, 2, 2.5}};

struct ch_build {
    ch_graph *graph;
    const ch_cancel *cancel;
    ch_builder builder;
    ch_ladders ladders;
    stage stage;
    int done; /* pieces of the stage */
    int round;
    int rank; /* of the miss in hand, among those between its two grounds */
};

ch_build *ch_build_begin(const ch_nav_map *nav_map, const ch_body *body, const ch_mover *mover,
                         const ch_cancel *cancel) {
    ch_arena arena = {0};
    ch_build *build = calloc(1, sizeof *build);
    ch_graph *graph = ch_arena_allocate(&arena, 1, sizeof *graph);
    if (!build || !graph) {
        free(build);
        ch_arena_free(arena);
        return NULL;
    }
    const ch_tiles *tiles = &nav_map->tiles;
    *graph = (ch_graph){.arena = arena, .nav_map = nav_map, .body = body, .mover = mover};
    graph->is_exact =
        !mover && !ch_body_has_momentum(body) && !tiles->has_slopes && tiles->device_count == 0;
    *build = (ch_build){.graph = graph, .cancel = cancel};
    return build;
}

static const char *fit_grounds(ch_graph *graph) {
    const ch_nav_map *nav_map = graph->nav_map;
    if (nav_map->grounds.count > MAX_GROUNDS) {
        return "the map has more than 100,000 grounds";
    }
    graph->rules_met = ch_arena_allocate(&graph->arena, (size_t)nav_map->rule_count, sizeof(bool));
    ch_body *measured = ch_arena_allocate(&graph->arena, 1, sizeof *measured);
    if (!graph->rules_met || !measured ||
        !ch_grounds_fit(&graph->grounds, &graph->arena, &nav_map->grounds, graph->body)) {
        return CH_NO_MEMORY;
    }
    if (!graph->mover) {
        return NULL;
    }
    *measured = *graph->body;
    graph->body = measured;
    return ch_survey(graph, measured);
}

static void begin_search(ch_build *build, uint64_t open_doors) {
    build->builder.tiles = ch_tiles_with_doors(&build->graph->nav_map->tiles, open_doors);
    build->builder.miss_count = 0;
    build->round = 0;
    ch_ladders_find(&build->ladders, &build->builder);
    build->stage = ch_body_is_rooted(build->graph->body) ? OVER : LEAPS;
}

/* The plainest links come first, since each makes others near it needless. */
static stage stage_of(const ch_ledge *ledge) {
    if (ledge->is_under_way) {
        return LEAPS_UNDER_WAY;
    }
    return ledge->is_loose ? LEAPS_FROM_STEPS : LEAPS;
}

static void find_leaps(ch_build *build, int ledge) {
    ch_builder *builder = &build->builder;
    const int ground = builder->ledges.items[ledge].ground;
    const bool may_have_links = !build->graph->nav_map->manual || !build->graph->is_exact;
    if (stage_of(&builder->ledges.items[ledge]) == build->stage && ground != CH_NONE &&
        ch_builder_has_ledge(builder, ledge) &&
        (may_have_links || ch_builder_has_rules(builder, ground))) {
        builder->budget.work_left += CH_WORK_FOR_A_LEDGE;
        ch_link_jumps(builder, ledge);
        ch_ladders_catch(&build->ladders, ledge);
        ch_link_carriers(builder, ledge);
    }
}

static int compare_misses(const void *first_item, const void *second_item) {
    const ch_miss *first = first_item;
    const ch_miss *second = second_item;
    if (first->link.from != second->link.from) {
        return first->link.from - second->link.from;
    }
    if (first->link.to != second->link.to) {
        return first->link.to - second->link.to;
    }
    return first->distance != second->distance ? ch_sign(first->distance - second->distance)
                                               : first->order - second->order;
}

/* A miss matters while no other links lead where it would. */
static void mend(ch_build *build, int index) {
    ch_builder *builder = &build->builder;
    const struct round *round = &rounds[build->round];
    if (index == 0) {
        qsort(builder->misses, (size_t)builder->miss_count, sizeof(ch_miss), compare_misses);
    }
    ch_miss *miss = &builder->misses[index];
    const bool is_first =
        index == 0 || miss[-1].link.from != miss->link.from || miss[-1].link.to != miss->link.to;
    build->rank = is_first ? 0 : build->rank + 1;
    if (build->rank < round->misses && miss->distance <= round->distance &&
        (ch_builder_leads(builder, miss->link.from, miss->link.to) ||
         ch_mend_miss(builder, miss, round->tries))) {
        build->rank = round->misses;
    }
}

static int pieces_of_stage(const ch_build *build) {
    if (build->stage < CLIMBS) {
        return build->builder.ledges.count;
    }
    return build->stage == MENDING ? build->builder.miss_count : build->ladders.count;
}

static void next_stage(ch_build *build) {
    const ch_tiles *tiles = &build->builder.tiles;
    build->done = 0;
    if (build->stage < MENDING) {
        build->stage++;
    } else if (build->round + 1 < CH_COUNT(rounds)) {
        build->round++;
    } else if (tiles->doors && tiles->moment.open_doors == 0) {
        begin_search(build, CH_ALL_DOORS);
    } else {
        build->stage = OVER;
    }
}

static void do_piece(ch_build *build) {
    ch_builder *builder = &build->builder;
    if (build->stage == FITTING) {
        builder->budget.failure = fit_grounds(build->graph);
        if (!builder->budget.failure) {
            ch_builder_start(builder, build->graph, build->cancel);
            begin_search(build, 0);
        }
    } else if (build->done == pieces_of_stage(build)) {
        next_stage(build);
    } else if (build->stage < CLIMBS) {
        /* From the bottom up, so that a deep fall can be weighed against two short ones. */
        find_leaps(build, builder->ledges.count - ++build->done);
    } else if (build->stage == MENDING) {
        mend(build, build->done++);
    } else {
        ch_link_climbs(&build->ladders, build->done++, build->stage == CLIMBS_BY_AIR);
    }
}

bool ch_build_advance(ch_build *build, int64_t steps) {
    ch_builder *builder = &build->builder;
    const int64_t began = builder->steps;
    do {
        do_piece(build);
    } while (build->stage != OVER && !builder->budget.failure && builder->steps - began < steps);
    return build->stage == OVER || builder->budget.failure;
}

/* Puts the links in order of their grounds, and those of one ground as they were found. */
static bool keep_links(ch_graph *graph, const ch_builder *builder) {
    int end = builder->found_count;
    int *starts = ch_arena_allocate(&graph->arena, (size_t)graph->grounds.count + 1, sizeof(int));
    graph->links = calloc((size_t)end + 1, sizeof(ch_link));
    if (!starts || !graph->links) {
        return false;
    }
    graph->link_starts = starts;
    graph->link_count = end;
    graph->link_capacity = end + 1;
    for (int ground = graph->grounds.count - 1; ground >= 0; ground--) {
        starts[ground + 1] = end;
        for (int index = builder->latest[ground]; index != CH_NONE;
             index = builder->found[index].earlier) {
            graph->links[--end] = builder->found[index].link;
        }
    }
    return true;
}

ch_graph *ch_build_end(ch_build *build, const char **why) {
    if (!build) {
        *why = CH_NO_MEMORY;
        return NULL;
    }
    ch_graph *graph = build->graph;
    *why = build->builder.budget.failure;
    if (!*why && (build->stage != OVER || !keep_links(graph, &build->builder))) {
        *why = build->stage == OVER ? CH_NO_MEMORY : "it was given up";
    }
    ch_builder_free(&build->builder);
    if (!*why && ch_is_cancelled(build->cancel)) {
        *why = CH_CANCELLED;
    }
    free(build);
    if (!*why && !ch_graph_index(graph)) {
        *why = CH_NO_MEMORY;
    }
    if (*why) {
        ch_graph_free(graph);
        return NULL;
    }
    return graph;
}

ch_graph *ch_graph_build(const ch_nav_map *nav_map, const ch_body *body, const ch_cancel *cancel,
                         const char **why) {
    ch_build *build = ch_build_begin(nav_map, body, NULL, cancel);
    if (build) {
        ch_build_advance(build, INT64_MAX);
    }
    return ch_build_end(build, why);
}
