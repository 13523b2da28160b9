/* Where the player starts on a map that does not say. The longest floor of all may be the roof, so
   it is the longest in the open space that has the most floor. */
#include "platformer/import/grid.h"

struct space {
    int floor_tiles;
    int longest;
    ch_cell start; /* the left end of its longest floor */
};

static bool is_roomy_floor(const ch_tiles *tiles, int x, int y) {
    return y + 1 < tiles->height && ch_tile_is_floor(tiles, x, y + 1) &&
           !ch_tile_blocks(tiles, x, y) && !ch_tile_blocks(tiles, x, y - 1);
}

/* The open space round the first cell of `queue`, which has room for all of them. */
static struct space explore(const ch_tiles *tiles, bool *seen, ch_cell *queue) {
    static const ch_cell ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    struct space space = {0};
    for (int index = 0, count = 1; index < count; index++) {
        const ch_cell at = queue[index];
        int run = 0;
        while (!is_roomy_floor(tiles, at.x - 1, at.y) && is_roomy_floor(tiles, at.x + run, at.y)) {
            run++;
        }
        space.floor_tiles += run;
        space = run > space.longest ? (struct space){space.floor_tiles, run, at} : space;
        for (int way = 0; way < CH_COUNT(ways); way++) {
            const ch_cell next = {at.x + ways[way].x, at.y + ways[way].y};
            if (!ch_tile_blocks(tiles, next.x, next.y) && !seen[next.y * tiles->width + next.x]) {
                seen[next.y * tiles->width + next.x] = true;
                queue[count++] = next;
            }
        }
    }
    return space;
}

bool grid_find_start(const struct grid *grid, ch_cell *start) {
    const int cells = grid->tiles.width * grid->tiles.height;
    bool *seen = importer_allocate(grid->importer, (size_t)cells, sizeof *seen);
    ch_cell *queue = importer_allocate(grid->importer, (size_t)cells, sizeof *queue);
    struct space best = {0};
    for (int cell = 0; cell < cells; cell++) {
        queue[0] = (ch_cell){cell % grid->tiles.width, cell / grid->tiles.width};
        if (!seen[cell] && !ch_tile_blocks(&grid->tiles, queue[0].x, queue[0].y)) {
            seen[cell] = true;
            const struct space space = explore(&grid->tiles, seen, queue);
            best = space.floor_tiles > best.floor_tiles ? space : best;
        }
    }
    *start = best.start;
    return best.longest > 0;
}
