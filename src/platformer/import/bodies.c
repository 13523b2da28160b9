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

enum { ANGELS_SPEED = 6, PLAYERS_SPEED = 8 };

struct trial {
    ch_terrain terrain;
    ch_cell start;
    const ch_cell *exit; /* may be NULL */
};

struct reach {
    int tiles; /* of floor, the bottom of pits aside */
    bool exit;
};

static struct reach measure_reach(const struct trial *trial, const ch_graph *graph) {
    const ch_grounds *grounds = &graph->grounds;
    const int from = ch_ground_at(grounds, ch_feet_in(trial->start));
    const int exit = trial->exit ? ch_ground_at(grounds, ch_feet_in(*trial->exit)) : CH_NONE;
    bool *reached = calloc((size_t)grounds->count + 1, sizeof *reached);
    int *order = calloc((size_t)grounds->count + 1, sizeof *order);
    const int count =
        reached && order && from != CH_NONE ? ch_graph_flood(graph, from, reached, order) : 0;
    struct reach reach = {0};
    for (int index = 0; index < count; index++) {
        const ch_ground *ground = &grounds->items[order[index]];
        reach.tiles += ground->y < trial->terrain.tiles.height ? ground->right - ground->left : 0;
        reach.exit |= order[index] == exit;
    }
    free(reached);
    free(order);
    return reach;
}

static struct reach try_build(const struct trial *trial, struct build build, bool as_player) {
    const double speed = as_player ? PLAYERS_SPEED : ANGELS_SPEED;
    ch_body body = {.width = 0.75,
                    .height = build.height,
                    .speed = speed,
                    .dash = speed,
                    .climb_speed = 4,
                    .jump = build.jump + (as_player ? PLAYERS_EXTRA_JUMP : 0),
                    .climbs = true,
                    .variable_jump = true};
    ch_body_prepare(&body, USUAL_GRAVITY);
    const char *why = NULL;
    ch_graph *graph = ch_graph_build(&trial->terrain, &body, &why);
    const struct reach reach = graph ? measure_reach(trial, graph) : (struct reach){0};
    ch_graph_free(graph);
    return reach;
}

static int build_for_the_floor(const struct trial *trial) {
    int reached[CH_COUNT(builds)] = {0};
    int best = 0;
    for (int index = 0;
         index < CH_COUNT(builds) && best < GOOD_ENOUGH * trial->terrain.grounds.floor_tiles;
         index++) {
        reached[index] = try_build(trial, builds[index], false).tiles;
        best = ch_max(best, reached[index]);
    }
    int chosen = 0;
    while (chosen + 1 < CH_COUNT(builds) && reached[chosen] < GOOD_ENOUGH * best) {
        chosen++;
    }
    return chosen;
}

/* The first that is at least as able as `least` and takes the player out, or CH_NONE. */
static int build_for_the_exit(const struct trial *trial, int least) {
    for (int index = least; index < CH_COUNT(builds); index++) {
        if (builds[index].height <= builds[least].height &&
            try_build(trial, builds[index], true).exit) {
            return index;
        }
    }
    return CH_NONE;
}

static int choose_build(const struct canvas *canvas, ch_cell start, const ch_cell *exit) {
    struct trial trial = {{.tiles = canvas_tiles(canvas)}, start, exit};
    ch_terrain *terrain = &trial.terrain;
    if (canvas->width * canvas->height > MOST_CELLS ||
        !ch_grounds_find(&terrain->grounds, &canvas->importer->reader.arena, &terrain->tiles) ||
        !ch_grounds_number(&terrain->grounds)) {
        return 0;
    }
    const int for_floor = build_for_the_floor(&trial);
    const int for_exit = exit ? build_for_the_exit(&trial, for_floor) : for_floor;
    if (for_exit == CH_NONE) {
        importer_say(canvas->importer, CH_NOTE,
                     "no way to the exit was found: it may need something that was left out");
        return for_floor;
    }
    return for_exit;
}

void canvas_write_bodies(const struct canvas *canvas, ch_cell start, const ch_cell *exit,
                         ch_buffer *records) {
    const int chosen = choose_build(canvas, start, exit);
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
