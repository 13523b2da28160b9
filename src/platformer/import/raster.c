/* Shapes into cells. A cell belongs to a shape that covers its middle. */
#include "platformer/import/grid.h"

#include <string.h>

/* The first cell whose middle is past `coordinate`, from 0 to `cells`. */
static int first_past(double coordinate, int cells) {
    return (int)ch_clamp_real(coordinate + 0.5, 0, cells);
}

static void add_run(struct grid *grid, struct finding *finding, struct run run) {
    struct run *last = finding->runs;
    if (last && last->y == run.y && last->right == run.left && last->slant == run.slant) {
        last->right = run.right;
    } else if (run.left < run.right) {
        run.next = last;
        finding->runs = importer_keep(grid->importer, sizeof run);
        *finding->runs = run;
    }
}

static void add_cell(struct grid *grid, struct finding *finding, double x, double y,
                     enum slant slant) {
    importer_step(grid->importer, 1);
    if (x >= 0 && y >= 0 && x < grid->tiles.width && y < grid->tiles.height) {
        add_run(grid, finding,
                (struct run){(uint16_t)y, (uint16_t)x, (uint16_t)(x + 1), .slant = (uint8_t)slant});
    }
}

void raster_bounds(struct grid *grid, struct finding *finding, struct bounds bounds,
                   enum slant slant) {
    /* A narrow box keeps its middle, as a ladder must, and a low one its top, as a floor must. */
    if (bounds_size(bounds).x < 1) {
        bounds.min.x = floor((bounds.min.x + bounds.max.x) / 2);
        bounds.max.x = bounds.min.x + 1;
    }
    if (bounds_size(bounds).y < 1) {
        const bool hurts =
            finding->verdict.role == ROLE_HAZARD_ZONE || finding->verdict.role == ROLE_HAZARD;
        bounds.min.y = hurts ? floor((bounds.min.y + bounds.max.y) / 2) : bounds.min.y;
        bounds.max.y = bounds.min.y + 1;
    }
    const uint16_t left = (uint16_t)first_past(bounds.min.x, grid->tiles.width);
    const uint16_t right = (uint16_t)first_past(bounds.max.x, grid->tiles.width);
    const int bottom = first_past(bounds.max.y, grid->tiles.height);
    for (int y = first_past(bounds.min.y, bottom); y < bottom; y++) {
        importer_step(grid->importer, 1 + right - left);
        add_run(grid, finding, (struct run){(uint16_t)y, left, right, .slant = (uint8_t)slant});
    }
}

static double x_at(ch_vec2 from, ch_vec2 to, double y) {
    return ch_mix(from.x, to.x, (y - from.y) / (to.y - from.y));
}

static double y_at(ch_vec2 from, ch_vec2 to, double x) {
    return ch_mix(from.y, to.y, (x - from.x) / (to.x - from.x));
}

int raster_polygon(struct grid *grid, const struct object *object) {
    const int count = object->point_count;
    const struct bounds bounds = object->bounds;
    const int left = first_past(bounds.min.x, grid->tiles.width);
    const int right = first_past(bounds.max.x, grid->tiles.width);
    const int bottom = first_past(bounds.max.y, grid->tiles.height);
    int filled = 0;
    bool crossed[CH_MAX_MAP_SIDE + 1];
    for (int y = first_past(bounds.min.y, bottom); y < bottom; y++) {
        importer_step(grid->importer, count);
        memset(&crossed[left], 0, (size_t)(right - left) + 1);
        for (int index = 0; index < count; index++) {
            const ch_vec2 from = object->points[index];
            const ch_vec2 to = object->points[(index + 1) % count];
            if ((from.y <= y + 0.5) != (to.y <= y + 0.5)) {
                crossed[ch_max(left, first_past(x_at(from, to, y + 0.5), right))] ^= true;
            }
        }
        bool inside = false;
        for (int x = left; x < right; x++) {
            inside ^= crossed[x];
            filled += inside;
            add_cell(grid, object->finding, inside ? x : -1, y, LEVEL);
        }
    }
    return filled;
}

/* A level line is the top of its cells. */
static void raster_line(struct grid *grid, struct finding *finding, ch_vec2 from, ch_vec2 to) {
    const struct bounds bounds = bounds_round((ch_vec2[]){from, to}, 2);
    const ch_vec2 size = bounds_size(bounds);
    if (size.x < 1 && size.y < 1) {
        add_cell(grid, finding, floor(bounds_foot(bounds).x), floor(bounds.min.y + 0.5), LEVEL);
    } else if (size.x >= size.y) {
        const int end = first_past(bounds.max.x, grid->tiles.width);
        for (int x = first_past(bounds.min.x, end); x < end; x++) {
            add_cell(grid, finding, x, y_at(from, to, x + 0.5) + 0.5, LEVEL);
        }
    } else if (bounds.max.x > 0.5 || finding->verdict.role == ROLE_LADDER) {
        /* An upright line on the map's border adds nothing, since outside is solid. */
        const int end = first_past(bounds.max.y, grid->tiles.height);
        for (int y = first_past(bounds.min.y, end); y < end; y++) {
            add_cell(grid, finding, x_at(from, to, y + 0.5), y, LEVEL);
        }
    }
}

void raster_outline(struct grid *grid, const struct object *object) {
    for (int side = 0; side < object->point_count - (object->outline == OUTLINE_OPEN); side++) {
        raster_line(grid, object->finding, object->points[side],
                    object->points[(side + 1) % object->point_count]);
    }
}

/* Each upper side runs between the corners of cells that are nearest to its ends. */
void raster_slopes(struct grid *grid, const struct object *object) {
    const int count = object->point_count;
    for (int side = 0; side < count - (object->outline == OUTLINE_OPEN); side++) {
        const ch_vec2 first = object->points[side];
        const ch_vec2 last = object->points[(side + 1) % count];
        const ch_vec2 from = {floor(first.x + 0.5), floor(first.y + 0.5)};
        const ch_vec2 to = {floor(last.x + 0.5), floor(last.y + 0.5)};
        const double across = fabs(to.x - from.x);
        const double up = fabs(to.y - from.y);
        if (!is_slanted(ch_vec_subtract(last, first))) {
            continue;
        }
        importer_step(grid->importer, count);
        const ch_vec2 normal = side_normal(object->points, count, object->outline, side);
        const bool slopes = !object->is_round && normal.y < 0 && up > 0 && across >= up;
        const int end = slopes ? first_past(ch_max_real(from.x, to.x), grid->tiles.width) : 0;
        for (int x = first_past(ch_min_real(from.x, to.x), end); x < end; x++) {
            add_cell(grid, object->finding, x, y_at(from, to, x + 0.5),
                     normal.x < 0 ? RISES : FALLS);
        }
        grid->steps += !slopes;
    }
}
