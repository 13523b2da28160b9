/* Games differ in how tall a hero is and how high he jumps, counted in tiles. This tries a few
   builds of the usual bodies, those of angels.orders, on the real graph, and keeps the one nearest
   to them that gets about the level. */
#include "platformer/import/grid.h"

#include <string.h>

/* Larger levels take too long to try at each load. */
enum { MAX_CELLS = 40000 };

enum { DECIMALS = 2 };

/* A build will do when it reaches this part of the floor that the best one does. */
#define GOOD_ENOUGH 0.75

/* It fits a passage of one tile. */
#define SHORT_HEIGHT 0.95

/* How a body differs from the usual one. */
struct build {
    bool is_short;
    double extra_jump;
};

static const struct build builds[] = {
    {false, 0}, {true, 0}, {false, 1}, {true, 1}, {false, 3}, {true, 3}, {false, 5},
};

struct trial {
    struct importer *importer;
    const ch_level *level;
    const ch_body *walker;
    const ch_body *sin;
    ch_cell start;
    const ch_cell *exit; /* may be NULL */
};

struct reach {
    int tiles; /* of floor, the bottom of pits aside */
    bool exit;
};

static ch_body built(const ch_body *usual, struct build build) {
    ch_body body = *usual;
    body.height = build.is_short ? ch_min_real(usual->height, SHORT_HEIGHT) : usual->height;
    body.jump = ch_min_real(usual->jump + build.extra_jump, CH_MAX_JUMP);
    return body;
}

static struct reach measure_reach(const struct trial *trial, const ch_graph *graph) {
    const ch_grounds *grounds = &graph->grounds;
    const int from = ch_ground_at(grounds, ch_feet_in(trial->start));
    const int exit = trial->exit ? ch_ground_at(grounds, ch_feet_in(*trial->exit)) : CH_NONE;
    /* These do not jump away when memory runs out, since the graph must be freed. */
    ch_reader *reader = &trial->importer->reader;
    bool *reached = ch_reader_allocate(reader, (size_t)grounds->count, sizeof *reached);
    int *order = ch_reader_allocate(reader, (size_t)grounds->count, sizeof *order);
    const int count = reached && order && from != CH_NONE
                          ? ch_graph_flood(graph, &graph->onward, NULL, from, reached, order)
                          : 0;
    struct reach reach = {0};
    for (int index = 0; index < count; index++) {
        const ch_ground *ground = &grounds->items[order[index]];
        const bool is_pit = ground->y >= trial->level->nav_map.tiles.height;
        reach.tiles += is_pit ? 0 : ground->right - ground->left;
        reach.exit |= order[index] == exit;
    }
    return reach;
}

static struct reach try_build(const struct trial *trial, const ch_body *usual, struct build build) {
    ch_body body = built(usual, build);
    /* Plain running and jumping must do, so that there is something to spare. */
    body.dash = body.speed;
    body.coyote = 0;
    body.buffer = 0;
    body.nudge = 0;
    ch_body_prepare(&body, trial->level->gravity);
    const char *why = NULL;
    ch_graph *graph =
        ch_graph_build(&trial->level->nav_map, &body, trial->importer->options.cancel, &why);
    const struct reach reach = graph ? measure_reach(trial, graph) : (struct reach){0};
    ch_graph_free(graph);
    return reach;
}

static int build_for_the_floor(const struct trial *trial) {
    const int floor_tiles = trial->level->nav_map.grounds.floor_tiles;
    int reached[CH_COUNT(builds)] = {0};
    int best = 0;
    for (int index = 0; index < CH_COUNT(builds) && best < GOOD_ENOUGH * floor_tiles; index++) {
        reached[index] = try_build(trial, trial->walker, builds[index]).tiles;
        best = ch_max(best, reached[index]);
    }
    int chosen = 0;
    while (chosen + 1 < CH_COUNT(builds) && reached[chosen] < GOOD_ENOUGH * best) {
        chosen++;
    }
    return chosen;
}

/* The first that is at least as able as `min` and takes the player out, or else `min`. */
static int build_for_the_exit(const struct trial *trial, int min) {
    for (int index = min; index < CH_COUNT(builds); index++) {
        const bool is_taller = builds[min].is_short && !builds[index].is_short;
        if (!is_taller && try_build(trial, trial->sin, builds[index]).exit) {
            return index;
        }
    }
    importer_say(trial->importer, CH_NOTE,
                 "no way to the exit was found: it may need something that was left out");
    return min;
}

static void write_body(ch_body body, ch_buffer *records) {
    ch_buffer_print(records, "body %s from=%s height=%s jump=%s\n", body.name, body.name,
                    ch_number_format(body.height, DECIMALS).text,
                    ch_number_format(body.jump, DECIMALS).text);
}

static void write_bodies(const struct trial *trial) {
    const int for_floor = build_for_the_floor(trial);
    const int chosen = trial->exit ? build_for_the_exit(trial, for_floor) : for_floor;
    if (chosen == 0) {
        return;
    }
    const ch_body walker = built(trial->walker, builds[chosen]);
    importer_say(trial->importer, CH_NOTE,
                 "to get about this level, bodies are %s tiles high and jump %s",
                 ch_number_format(walker.height, DECIMALS).text,
                 ch_number_format(walker.jump, DECIMALS).text);
    write_body(walker, &trial->importer->records);
    write_body(built(trial->sin, builds[chosen]), &trial->importer->records);
}

/* The map alone, as a level. Its errors are not reported, since the whole level's load meets them
   again. */
static ch_level *load_map(struct importer *importer) {
    const char *text =
        importer_print(importer, "level \"Trial\"\n%s", ch_buffer_text(&importer->records));
    ch_source quiet = *importer->reader.source;
    quiet.report = NULL;
    struct converted_map converted = {&quiet, {importer->file.name, text, strlen(text)}};
    const ch_source source = converted_source(&converted);
    return ch_level_load(importer->file.name, &source);
}

static const ch_body *find_walking_body(const ch_level *level, const char *name) {
    const int index = level ? ch_names_find(&level->body_names, name) : CH_NONE;
    return index != CH_NONE && !level->bodies[index].flies ? &level->bodies[index] : NULL;
}

void grid_write_bodies(const struct grid *grid, ch_cell start, const ch_cell *exit) {
    if (grid->tiles.width * grid->tiles.height > MAX_CELLS) {
        return;
    }
    ch_level *level = load_map(grid->importer);
    const struct trial trial = {.importer = grid->importer,
                                .level = level,
                                .walker = find_walking_body(level, "walker"),
                                .sin = find_walking_body(level, "sin"),
                                .start = start,
                                .exit = exit};
    if (trial.walker && trial.sin) {
        write_bodies(&trial);
    }
    ch_level_free(level);
}
