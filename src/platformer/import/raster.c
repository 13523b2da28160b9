/* Shapes into cells. A cell belongs to a shape that covers its middle. */
#include "platformer/import/canvas.h"

#include "core/vector.h"

#include <string.h>

/* The first cell whose middle is past `coordinate`, from 0 to `cells`. */
static int first_past(double coordinate, int cells) {
    return (int)ch_clamp_real(coordinate + 0.5, 0, cells);
}

static void set(struct canvas *canvas, double x, double y, unsigned bits) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height) {
        canvas->roles[(int)y * canvas->width + (int)x] |= (uint16_t)bits;
    }
}

void raster_box(struct canvas *canvas, struct box box, unsigned bits) {
    /* A narrow box keeps its middle, as a ladder must, and a low one its top, as a floor must. */
    if (box.most.x - box.least.x < 1) {
        box.least.x = floor((box.least.x + box.most.x) / 2);
        box.most.x = box.least.x + 1;
    }
    if (box.most.y - box.least.y < 1) {
        const bool is_lain_on = bits & ~(1U << ROLE_HAZARD_ZONE | 1U << ROLE_HAZARD | COLLIDES_BIT);
        box.least.y = is_lain_on ? box.least.y : floor((box.least.y + box.most.y) / 2);
        box.most.y = box.least.y + 1;
    }
    const int left = first_past(box.least.x, canvas->width);
    const int right = first_past(box.most.x, canvas->width);
    const int top = first_past(box.least.y, canvas->height);
    const int bottom = first_past(box.most.y, canvas->height);
    if (!importer_spend(canvas->importer, (int64_t)(bottom - top) * (1 + right - left))) {
        return;
    }
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            canvas->roles[y * canvas->width + x] |= (uint16_t)bits;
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

int raster_polygon(struct canvas *canvas, const ch_vec2 *points, int count, unsigned bits) {
    const struct box box = box_round(points, count);
    const int left = first_past(box.least.x, canvas->width);
    const int right = first_past(box.most.x, canvas->width);
    const int top = first_past(box.least.y, canvas->height);
    const int bottom = first_past(box.most.y, canvas->height);
    if (!importer_spend(canvas->importer, (int64_t)(bottom - top) * (count + right - left))) {
        return 0;
    }
    int filled = 0;
    bool crossed[CH_MOST_MAP_SIDE + 1];
    for (int y = top; y < bottom; y++) {
        memset(&crossed[left], 0, (size_t)(right - left) + 1);
        ch_vec2 from = points[count - 1];
        for (int index = 0; index < count; index++) {
            const ch_vec2 to = points[index];
            if (crosses(from, to, y + 0.5)) {
                const int x = first_past(x_at(from, to, y + 0.5), canvas->width);
                crossed[ch_clamp(x, left, right)] ^= true;
            }
            from = to;
        }
        bool inside = false;
        for (int x = left; x < right; x++) {
            inside ^= crossed[x];
            filled += inside;
            canvas->roles[y * canvas->width + x] |= (uint16_t)(inside ? bits : 0);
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

static struct run run_of(const struct canvas *canvas, ch_vec2 from, ch_vec2 to, unsigned bits) {
    struct box box = {from, from};
    box_include(&box, to);
    const bool is_level = box.most.x - box.least.x >= box.most.y - box.least.y;
    /* An upright line on the map's border adds nothing, since outside is solid. */
    const bool is_border = !is_level && box.most.x <= 0.5 && !(bits & 1U << ROLE_LADDER);
    if (is_dot(from, to) || is_border) {
        return (struct run){0};
    }
    if (is_level) {
        return (struct run){true, first_past(box.least.x, canvas->width),
                            first_past(box.most.x, canvas->width)};
    }
    return (struct run){false, first_past(box.least.y, canvas->height),
                        first_past(box.most.y, canvas->height)};
}

/* A level line is the top of its cells. */
static void raster_line(struct canvas *canvas, ch_vec2 from, ch_vec2 to, unsigned bits) {
    if (is_dot(from, to)) {
        set(canvas, floor((from.x + to.x) / 2), floor(ch_min_real(from.y, to.y) + 0.5), bits);
    }
    const struct run run = run_of(canvas, from, to, bits);
    for (int step = run.first; step < run.end; step++) {
        if (run.is_level) {
            set(canvas, step, y_at(from, to, step + 0.5) + 0.5, bits);
        } else {
            set(canvas, x_at(from, to, step + 0.5), step, bits);
        }
    }
}

void raster_outline(struct canvas *canvas, const ch_vec2 *points, int count, enum outline outline,
                    unsigned bits) {
    const int sides = outline == OUTLINE_CLOSED ? count : count - 1;
    int64_t cells = 0;
    for (int side = 0; side < sides; side++) {
        const struct run run = run_of(canvas, points[side], points[(side + 1) % count], bits);
        cells += run.end - run.first;
    }
    if (!importer_spend(canvas->importer, cells)) {
        return;
    }
    for (int side = 0; side < sides; side++) {
        raster_line(canvas, points[side], points[(side + 1) % count], bits);
    }
}
