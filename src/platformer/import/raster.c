/* Shapes into cells. A cell belongs to a shape that covers its middle. */
#include "platformer/import/grid.h"

#include "core/vector.h"

#include <string.h>

/* The first cell whose middle is past `coordinate`, from 0 to `cells`. */
static int first_past(double coordinate, int cells) {
    return (int)ch_clamp_real(coordinate + 0.5, 0, cells);
}

static void set(struct grid *grid, double x, double y, unsigned bits) {
    if (x >= 0 && y >= 0 && x < grid->width && y < grid->height) {
        grid->roles[(int)y * grid->width + (int)x] |= (uint16_t)bits;
    }
}

void raster_bounds(struct grid *grid, struct bounds bounds, unsigned bits) {
    /* A narrow box keeps its middle, as a ladder must, and a low one its top, as a floor must. */
    if (bounds.max.x - bounds.min.x < 1) {
        bounds.min.x = floor((bounds.min.x + bounds.max.x) / 2);
        bounds.max.x = bounds.min.x + 1;
    }
    if (bounds.max.y - bounds.min.y < 1) {
        const bool is_lain_on = bits & ~(1U << ROLE_HAZARD_ZONE | 1U << ROLE_HAZARD | COLLIDES_BIT);
        bounds.min.y = is_lain_on ? bounds.min.y : floor((bounds.min.y + bounds.max.y) / 2);
        bounds.max.y = bounds.min.y + 1;
    }
    const int left = first_past(bounds.min.x, grid->width);
    const int right = first_past(bounds.max.x, grid->width);
    const int top = first_past(bounds.min.y, grid->height);
    const int bottom = first_past(bounds.max.y, grid->height);
    if (!importer_spend(grid->importer, (int64_t)(bottom - top) * (1 + right - left))) {
        return;
    }
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            grid->roles[y * grid->width + x] |= (uint16_t)bits;
        }
    }
}

static bool crosses(ch_vec2 from, ch_vec2 to, double y) {
    return (from.y <= y) != (to.y <= y);
}

static double x_at(ch_vec2 from, ch_vec2 to, double y) {
    return ch_mix(from.x, to.x, (y - from.y) / (to.y - from.y));
}

static double y_at(ch_vec2 from, ch_vec2 to, double x) {
    return ch_mix(from.y, to.y, (x - from.x) / (to.x - from.x));
}

bool polygon_holds(const ch_vec2 *points, int count, ch_vec2 point) {
    bool inside = false;
    ch_vec2 from = points[count - 1];
    for (int index = 0; index < count; index++) {
        const ch_vec2 to = points[index];
        inside ^= crosses(from, to, point.y) && x_at(from, to, point.y) < point.x;
        from = to;
    }
    return inside;
}

int raster_polygon(struct grid *grid, const ch_vec2 *points, int count, unsigned bits) {
    const struct bounds bounds = bounds_round(points, count);
    const int left = first_past(bounds.min.x, grid->width);
    const int right = first_past(bounds.max.x, grid->width);
    const int top = first_past(bounds.min.y, grid->height);
    const int bottom = first_past(bounds.max.y, grid->height);
    if (!importer_spend(grid->importer, (int64_t)(bottom - top) * (count + right - left))) {
        return 0;
    }
    int filled = 0;
    bool crossed[CH_MAX_MAP_SIDE + 1];
    for (int y = top; y < bottom; y++) {
        memset(&crossed[left], 0, (size_t)(right - left) + 1);
        ch_vec2 from = points[count - 1];
        for (int index = 0; index < count; index++) {
            const ch_vec2 to = points[index];
            if (crosses(from, to, y + 0.5)) {
                const int x = first_past(x_at(from, to, y + 0.5), grid->width);
                crossed[ch_clamp(x, left, right)] ^= true;
            }
            from = to;
        }
        bool inside = false;
        for (int x = left; x < right; x++) {
            inside ^= crossed[x];
            filled += inside;
            grid->roles[y * grid->width + x] |= (uint16_t)(inside ? bits : 0);
        }
    }
    return filled;
}

/* The columns of a line that is more level than upright, or else its rows. */
struct run {
    bool is_level;
    int first;
    int end;
};

static bool is_dot(ch_vec2 from, ch_vec2 to) {
    return fabs(to.x - from.x) < 1 && fabs(to.y - from.y) < 1;
}

static struct run run_of(const struct grid *grid, ch_vec2 from, ch_vec2 to, unsigned bits) {
    struct bounds bounds = {from, from};
    bounds_include(&bounds, to);
    const bool is_level = bounds.max.x - bounds.min.x >= bounds.max.y - bounds.min.y;
    /* An upright line on the map's border adds nothing, since outside is solid. */
    const bool is_border = !is_level && bounds.max.x <= 0.5 && !(bits & 1U << ROLE_LADDER);
    if (is_dot(from, to) || is_border) {
        return (struct run){0};
    }
    if (is_level) {
        return (struct run){true, first_past(bounds.min.x, grid->width),
                            first_past(bounds.max.x, grid->width)};
    }
    return (struct run){false, first_past(bounds.min.y, grid->height),
                        first_past(bounds.max.y, grid->height)};
}

/* A level line is the top of its cells. */
static void raster_line(struct grid *grid, ch_vec2 from, ch_vec2 to, unsigned bits) {
    if (is_dot(from, to)) {
        set(grid, floor((from.x + to.x) / 2), floor(ch_min_real(from.y, to.y) + 0.5), bits);
    }
    const struct run run = run_of(grid, from, to, bits);
    for (int step = run.first; step < run.end; step++) {
        if (run.is_level) {
            set(grid, step, y_at(from, to, step + 0.5) + 0.5, bits);
        } else {
            set(grid, x_at(from, to, step + 0.5), step, bits);
        }
    }
}

void raster_outline(struct grid *grid, const ch_vec2 *points, int count, enum outline outline,
                    unsigned bits) {
    const int sides = outline == OUTLINE_CLOSED ? count : count - 1;
    int64_t cells = 0;
    for (int side = 0; side < sides; side++) {
        const struct run run = run_of(grid, points[side], points[(side + 1) % count], bits);
        cells += run.end - run.first;
    }
    if (!importer_spend(grid->importer, cells)) {
        return;
    }
    for (int side = 0; side < sides; side++) {
        raster_line(grid, points[side], points[(side + 1) % count], bits);
    }
}
