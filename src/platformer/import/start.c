/* Where the player starts on a map that does not say. The longest floor of all may be the roof, so
   it is the longest in the open space that has the most floor. */
#include "platformer/import/grid.h"

struct search {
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

static void visit(struct search *search, int x, int y) {
    const int cell = y * search->tiles.width + x;
    if (!ch_tile_blocks(&search->tiles, x, y) && !search->seen[cell]) {
        search->seen[cell] = true;
        search->queue[search->count++] = cell;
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
static struct space explore(struct search *search, int first) {
    const int width = search->tiles.width;
    struct space space = {0};
    search->count = 0;
    visit(search, first % width, first / width);
    for (int index = 0; index < search->count; index++) {
        const int x = search->queue[index] % width;
        const int y = search->queue[index] / width;
        if (!is_roomy_floor(&search->tiles, x - 1, y)) {
            measure_floor(&search->tiles, x, y, &space);
        }
        visit(search, x - 1, y);
        visit(search, x + 1, y);
        visit(search, x, y - 1);
        visit(search, x, y + 1);
    }
    return space;
}

bool grid_find_start(const struct grid *grid, ch_cell *start) {
    const int cells = grid->tiles.width * grid->tiles.height;
    struct search search = {.tiles = grid->tiles};
    search.seen = importer_allocate(grid->importer, (size_t)cells, sizeof *search.seen);
    search.queue = importer_allocate(grid->importer, (size_t)cells, sizeof *search.queue);
    struct space best = {0};
    for (int cell = 0; cell < cells; cell++) {
        const struct space space = explore(&search, cell);
        best = space.floor_tiles > best.floor_tiles ? space : best;
    }
    *start = best.start;
    return best.longest > 0;
}
