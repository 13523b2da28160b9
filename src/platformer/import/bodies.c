/* Games differ in how tall a hero is and how high he jumps, counted in tiles. This tries a few
   builds on the real graph, and keeps the one nearest to the usual that gets about the level. */
#include "platformer/import/canvas.h"

#include "core/text.h"
#include "platformer/sim/nav/graph.h"

#include <stdlib.h>

/* Larger levels take too long to try at each load. */
enum { MOST_CELLS = 40000 };

/* A build will do when it reaches this part of the floor that the best one does. */
#define GOOD_ENOUGH 0.75

#define USUAL_GRAVITY 50

/* The player jumps a little higher than the angels. */
#define PLAYERS_EXTRA_JUMP 0.2

struct build {
    double height;
    double jump;
};

/* The first is the walker of angels.orders. */
static const struct build builds[] = {
    {1.5, 3.2}, {0.95, 3.2}, {1.5, 4.2}, {0.95, 4.2}, {1.5, 6.2}, {0.95, 6.2}, {1.5, 8.2},
};

/* How many floor tiles can be reached from `start`, the bottom of pits aside. */
static int count_reached(const ch_graph *graph, ch_cell start) {
    const ch_grounds *grounds = &graph->grounds;
    const int from = ch_ground_at(grounds, ch_feet_in(start));
    bool *reached = calloc((size_t)grounds->count + 1, sizeof *reached);
    int *order = calloc((size_t)grounds->count + 1, sizeof *order);
    const int count =
        reached && order && from != CH_NONE ? ch_graph_flood(graph, from, reached, order) : 0;
    int tiles = 0;
    for (int index = 0; index < count; index++) {
        const ch_ground *ground = &grounds->items[order[index]];
        tiles += ground->y < graph->terrain->tiles.height ? ground->right - ground->left : 0;
    }
    free(reached);
    free(order);
    return tiles;
}

static int try_build(const ch_terrain *terrain, struct build build, ch_cell start) {
    ch_body body = {.width = 0.75,
                    .height = build.height,
                    .speed = 6,
                    .dash = 6,
                    .climb_speed = 4,
                    .jump = build.jump,
                    .climbs = true,
                    .variable_jump = true};
    ch_body_prepare(&body, USUAL_GRAVITY);
    const char *why = NULL;
    ch_graph *graph = ch_graph_build(terrain, &body, &why);
    const int tiles = graph ? count_reached(graph, start) : 0;
    ch_graph_free(graph);
    return tiles;
}

static int choose_build(const struct canvas *canvas, ch_cell start) {
    ch_terrain terrain = {.tiles = canvas_tiles(canvas)};
    if (canvas->width * canvas->height > MOST_CELLS ||
        !ch_grounds_find(&terrain.grounds, &canvas->importer->reader.arena, &terrain.tiles) ||
        !ch_grounds_number(&terrain.grounds)) {
        return 0;
    }
    int reached[CH_COUNT(builds)] = {0};
    int best = 0;
    for (int index = 0;
         index < CH_COUNT(builds) && best < GOOD_ENOUGH * terrain.grounds.floor_tiles; index++) {
        reached[index] = try_build(&terrain, builds[index], start);
        best = ch_max(best, reached[index]);
    }
    int chosen = 0;
    while (chosen + 1 < CH_COUNT(builds) && reached[chosen] < GOOD_ENOUGH * best) {
        chosen++;
    }
    return chosen;
}

void canvas_write_bodies(const struct canvas *canvas, ch_cell start, ch_buffer *records) {
    const int chosen = choose_build(canvas, start);
    if (chosen == 0) {
        return;
    }
    const ch_number_text height = ch_number_format(builds[chosen].height, 2);
    const ch_number_text jump = ch_number_format(builds[chosen].jump, 2);
    importer_say(canvas->importer, CH_NOTE,
                 "to get about this level, bodies are %s tiles high and jump %s", height.text,
                 jump.text);
    ch_buffer_print(records,
                    "body walker width=0.75 height=%s speed=6 dash=13 jump=%s climbs=yes\n",
                    height.text, jump.text);
    ch_buffer_print(records,
                    "body sin width=0.75 height=%s speed=8 jump=%s climbs=yes coyote=0.1 "
                    "buffer=0.08 nudge=0.3\n",
                    height.text,
                    ch_number_format(builds[chosen].jump + PLAYERS_EXTRA_JUMP, 2).text);
}
