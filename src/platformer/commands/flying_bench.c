/* How long meshes take to build and to search: the temple's, and a large cave's. */
#include "platformer/commands/commands.h"

#include "core/random.h"
#include "core/vector.h"

#include <stdlib.h>

enum { CAVE_SIDE = 768, CAVE_GRAIN = 12, QUERIES = 200, REPEATS = 7 };

struct work {
    const ch_tiles *tiles;
    ch_vec2 size;
    ch_flight_scratch *scratch;
    int polygons;
};

static double noise_at(int x, int y) {
    ch_random dice = ch_random_seeded((uint64_t)y * CAVE_SIDE + (uint64_t)x);
    return ch_random_between(&dice, 0, 1);
}

/* Smooth noise, cut off at a height: winding passages and islands, as in a strategy game. */
static bool is_rock(int x, int y) {
    const double rock_from = 0.62;
    const int column = x / CAVE_GRAIN;
    const int row = y / CAVE_GRAIN;
    const double across = (double)(x % CAVE_GRAIN) / CAVE_GRAIN;
    return ch_mix(ch_mix(noise_at(column, row), noise_at(column + 1, row), across),
                  ch_mix(noise_at(column, row + 1), noise_at(column + 1, row + 1), across),
                  (double)(y % CAVE_GRAIN) / CAVE_GRAIN) > rock_from;
}

static void build_once(void *context) {
    struct work *work = context;
    ch_flight_mesh *mesh = ch_tiles_mesh(work->tiles, work->size, NULL);
    work->polygons = mesh ? ch_flight_polygon_count(mesh) : CH_NONE;
    ch_flight_mesh_free(mesh);
}

static bool time_building(const struct bench *bench, const char *name, struct work *work) {
    const double milliseconds = bench_median(build_once, work, REPEATS);
    bench_report(bench, name, milliseconds,
                 (struct bench_metric[]){{"polygons", work->polygons}, {0}});
    return work->polygons != CH_NONE;
}

static ch_vec2 random_point(const ch_tiles *tiles, ch_random *dice) {
    const double x = ch_random_between(dice, 0, tiles->width);
    return ch_vec(x, ch_random_between(dice, 0, tiles->height));
}

static void search_many(void *context) {
    const struct work *work = context;
    ch_random dice = ch_random_seeded(1);
    for (int query = 0; query < QUERIES; query++) {
        const ch_vec2 from = random_point(work->tiles, &dice);
        ch_flight_find(work->scratch, from, random_point(work->tiles, &dice), CH_FLIGHT_SNAP);
    }
}

static bool time_searching(const struct bench *bench, const char *name, struct work *work) {
    ch_flight_mesh *mesh = ch_tiles_mesh(work->tiles, work->size, NULL);
    work->scratch = mesh ? ch_flight_scratch_create(mesh) : NULL;
    const bool ready = work->scratch != NULL;
    if (ready) {
        const double milliseconds = bench_median(search_many, work, REPEATS) / QUERIES;
        bench_report(bench, name, milliseconds,
                     (struct bench_metric[]){{"us", milliseconds * 1000}, {0}});
    }
    ch_flight_scratch_free(work->scratch);
    ch_flight_mesh_free(mesh);
    return ready;
}

static bool time_both_maps(const struct bench *bench, const char *temple_name,
                           const char *cave_name,
                           bool (*measure)(const struct bench *, const char *, struct work *)) {
    const ch_vec2 flyer = {0.8, 0.8};
    ch_level *temple = platformer_load_temple(bench);
    uint8_t *cells = malloc((size_t)CAVE_SIDE * CAVE_SIDE);
    for (int cell = 0; cells && cell < CAVE_SIDE * CAVE_SIDE; cell++) {
        cells[cell] = is_rock(cell % CAVE_SIDE, cell / CAVE_SIDE) ? CH_TILE_SOLID : CH_TILE_EMPTY;
    }
    const ch_tiles cave = {CAVE_SIDE, CAVE_SIDE, .cells = cells};
    const bool done = temple && cells &&
                      measure(bench, temple_name,
                              &(struct work){.tiles = &temple->nav_map.tiles, .size = flyer}) &&
                      measure(bench, cave_name, &(struct work){.tiles = &cave});
    free(cells);
    ch_level_free(temple);
    return done;
}

bool mesh_benchmark(const struct bench *bench) {
    return time_both_maps(bench, "platformer.mesh", "platformer.mesh.cave", time_building);
}

bool flight_benchmark(const struct bench *bench) {
    return time_both_maps(bench, "platformer.flight", "platformer.flight.cave", time_searching);
}
