/* How long the temple takes to load, to link and to search. */
#include "platformer/commands/commands.h"

#include "core/random.h"

#include <stdlib.h>

enum { REPEATS = 21, COPIES_ACROSS = 5, COPIES_DOWN = 2, SEARCHES = 100, ACCELERATION = 20 };

struct load_work {
    const struct bench *bench;
    bool failed;
};

struct graph_work {
    const ch_nav_map *nav_map;
    const ch_body *body;
    const ch_mover *mover;
    int grounds;
    int links;
    bool failed;
};

struct route_work {
    const ch_graph *graph;
    void *search;
    bool for_all;
};

static int walker_of(const ch_level *level) {
    return ch_max(0, ch_names_find(&level->body_names, "walker"));
}

/* All that an editor does at each stroke. */
static void load_and_prepare(void *context) {
    struct load_work *work = context;
    const ch_source source = files_source(work->bench->call->files);
    ch_level *level = platformer_load_temple(work->bench);
    work->failed = work->failed || !level || !ch_level_prepare_cast(level, &source);
    ch_level_free(level);
}

bool load_benchmark(const struct bench *bench) {
    struct load_work work = {bench, false};
    bench_report(bench, "platformer.load", bench_median(load_and_prepare, &work, REPEATS), NULL);
    return !work.failed;
}

static void build_once(void *context) {
    struct graph_work *work = context;
    const char *why = NULL;
    ch_build *build = ch_build_begin(work->nav_map, work->body, work->mover, NULL);
    if (build) {
        ch_build_advance(build, INT64_MAX);
    }
    ch_graph *graph = ch_build_end(build, &why);
    work->failed = work->failed || !graph;
    work->grounds = graph ? graph->grounds.count : 0;
    work->links = graph ? graph->link_count : 0;
    ch_graph_free(graph);
}

/* Our own step, as a caller's: the builder is told nothing of it. */
static void place_blindly(void *context, void *state, ch_vec2 feet) {
    const struct graph_work *work = context;
    *(ch_motion *)state = ch_motion_at(&work->nav_map->tiles, work->body, feet);
}

static void step_blindly(void *context, void *state, ch_controls controls, ch_moment moment) {
    const struct graph_work *work = context;
    (void)moment;
    ch_move(&work->nav_map->tiles, work->body, controls, state);
}

static ch_motion look_blindly(void *context, const void *state) {
    (void)context;
    return *(const ch_motion *)state;
}

/* Reports how long a build takes and, if there is a `baseline`, how many times that. */
static double report_build(const struct bench *bench, const char *name, struct graph_work *work,
                           double baseline) {
    const double time = bench_median(build_once, work, baseline > 0 ? REPEATS / 3 : REPEATS);
    bench_report(
        bench, name, time,
        (struct bench_metric[]){{"grounds", work->grounds},
                                {"links", work->links},
                                {baseline > 0 ? "ratio" : NULL, baseline > 0 ? time / baseline : 0},
                                {0}});
    return time;
}

/* Ten copies of the map, side by side and one above the other. */
static bool tile_tenfold(ch_nav_map *large, ch_arena *arena, const ch_tiles *tiles) {
    const int width = tiles->width * COPIES_ACROSS;
    const int height = tiles->height * COPIES_DOWN;
    uint8_t *cells = ch_arena_allocate(arena, (size_t)width, (size_t)height);
    for (int y = 0; cells && y < height; y++) {
        for (int x = 0; x < width; x++) {
            cells[y * width + x] = (uint8_t)ch_tile_at(tiles, x % tiles->width, y % tiles->height);
        }
    }
    *large = (ch_nav_map){.tiles = {width, height, .cells = cells}};
    return cells && ch_grounds_find(&large->grounds, arena, &large->tiles) &&
           ch_grounds_number(&large->grounds);
}

bool graph_benchmark(const struct bench *bench) {
    ch_level *level = platformer_load_temple(bench);
    ch_nav_map large;
    if (!level || !tile_tenfold(&large, &level->arena, &level->nav_map.tiles)) {
        ch_level_free(level);
        return false;
    }
    struct graph_work work = {.nav_map = &level->nav_map, .body = &level->bodies[walker_of(level)]};
    const double temple = report_build(bench, "platformer.graph", &work, 0);
    work.nav_map = &large;
    report_build(bench, "platformer.graph.10x", &work, temple);

    ch_body heavy = *work.body;
    heavy.acceleration = ACCELERATION;
    ch_body_prepare(&heavy, level->gravity);
    work.nav_map = &level->nav_map;
    work.body = &heavy;
    report_build(bench, "platformer.graph.momentum", &work, temple);
    work.mover = &(ch_mover){heavy.width,   heavy.height, sizeof(ch_motion), &work,
                             place_blindly, step_blindly, look_blindly};
    report_build(bench, "platformer.graph.step", &work, temple);
    ch_level_free(level);
    return !work.failed;
}

static ch_place random_place(const ch_graph *graph, ch_random *dice) {
    const int ground = ch_random_below(dice, graph->grounds.count);
    return (ch_place){ground, graph->grounds.items[ground].left + 0.5};
}

static void search_many(void *context) {
    const struct route_work *work = context;
    ch_random dice = ch_random_seeded(1);
    for (int index = 0; index < SEARCHES; index++) {
        const ch_place from = random_place(work->graph, &dice);
        const ch_place to = random_place(work->graph, &dice);
        if (work->for_all) {
            ch_routes_spread(work->graph->routes, work->search, to, 0);
        } else {
            ch_routes_find(work->graph->routes, work->search, from, to, NULL, 0);
        }
    }
}

bool route_benchmark(const struct bench *bench) {
    ch_level *level = platformer_load_temple(bench);
    struct route_work work = {0};
    if (level && !ch_level_prepare(level, walker_of(level), NULL)) {
        work.graph = level->navs[walker_of(level)].graph;
    }
    if (work.graph && work.graph->grounds.count > 0) {
        work.search = malloc(ch_routes_search_size(work.graph->routes));
    }
    const bool ready = work.search != NULL;
    if (ready) {
        bench_report(bench, "platformer.route",
                     bench_median(search_many, &work, REPEATS) / SEARCHES, NULL);
        work.for_all = true;
        bench_report(bench, "platformer.route.shared",
                     bench_median(search_many, &work, REPEATS) / SEARCHES, NULL);
    }
    free(work.search);
    ch_level_free(level);
    return ready;
}
