/* Where the player starts on a map that does not say. The longest floor of all may be the roof, so
   it is the longest in the open space that has the most floor. */
#include "platformer/import/grid.h"

#include <stdlib.h>

struct survey {
    ch_tiles tiles;
    bool *seen;
    int *queue; /* of cells */
    int count;
};

struct space {
    int floor_tiles;
    int longest;
    ch_cell start; /* the left end of its longest floor */
};

static bool is_roomy_floor(const ch_tiles *tiles, int x, int y) {
    return y + 1 < tiles->height && ch_tile_is_floor(tiles, x, y + 1) &&
           !ch_tile_blocks(tiles, x, y) && !ch_tile_blocks(tiles, x, y - 1);
}

static void visit(struct survey *survey, int x, int y) {
    const int cell = y * survey->tiles.width + x;
    if (!ch_tile_blocks(&survey->tiles, x, y) && !survey->seen[cell]) {
        survey->seen[cell] = true;
        survey->queue[survey->count++] = cell;
    }
}

static void measure_floor(const ch_tiles *tiles, int x, int y, struct space *space) {
    int run = 0;
    while (is_roomy_floor(tiles, x + run, y)) {
        run++;
    }
    space->floor_tiles += run;
    if (run > space->longest) {
        space->longest = run;
        space->start = (ch_cell){x, y};
    }
}

/* The open space round a cell, which is empty if it was seen before. */
static struct space explore(struct survey *survey, int first) {
    const int width = survey->tiles.width;
    struct space space = {0};
    survey->count = 0;
    visit(survey, first % width, first / width);
    for (int index = 0; index < survey->count; index++) {
        const int x = survey->queue[index] % width;
        const int y = survey->queue[index] / width;
        if (!is_roomy_floor(&survey->tiles, x - 1, y)) {
            measure_floor(&survey->tiles, x, y, &space);
        }
        visit(survey, x - 1, y);
        visit(survey, x + 1, y);
        visit(survey, x, y - 1);
        visit(survey, x, y + 1);
    }
    return space;
}

bool grid_find_start(const struct grid *grid, ch_cell *start) {
    const int cells = grid->width * grid->height;
    struct survey survey = {.tiles = grid_tiles(grid),
                            .seen = calloc((size_t)cells, sizeof *survey.seen),
                            .queue = calloc((size_t)cells, sizeof *survey.queue)};
    struct space best = {0};
    for (int cell = 0; survey.seen && survey.queue && cell < cells; cell++) {
        const struct space space = explore(&survey, cell);
        best = space.floor_tiles > best.floor_tiles ? space : best;
    }
    if (!survey.seen || !survey.queue) {
        ch_reader_out_of_memory(&grid->importer->reader);
    }
    free(survey.seen);
    free(survey.queue);
    *start = best.start;
    return best.longest > 0;
}
