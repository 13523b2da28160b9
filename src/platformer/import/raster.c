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

/* A level line is the top of its cells. An upright one on the map's border adds nothing, since
   outside is solid. */
static void raster_line(struct canvas *canvas, ch_vec2 from, ch_vec2 to, unsigned bits) {
    const struct box box = box_round((ch_vec2[]){from, to}, 2);
    const ch_vec2 size = ch_vec_subtract(box.most, box.least);
    if (size.x < 1 && size.y < 1) {
        set(canvas, floor((from.x + to.x) / 2), floor(box.least.y + 0.5), bits);
    } else if (size.x >= size.y) {
        const int left = first_past(box.least.x, canvas->width);
        const int right = first_past(box.most.x, canvas->width);
        importer_spend(canvas->importer, right - left);
        for (int x = left; x < right; x++) {
            set(canvas, x, ch_mix(from.y, to.y, (x + 0.5 - from.x) / (to.x - from.x)) + 0.5, bits);
        }
    } else if (box.most.x > 0.5 || bits & 1U << ROLE_LADDER) {
        const int top = first_past(box.least.y, canvas->height);
        const int bottom = first_past(box.most.y, canvas->height);
        importer_spend(canvas->importer, bottom - top);
        for (int y = top; y < bottom; y++) {
            set(canvas, x_at(from, to, y + 0.5), y, bits);
        }
    }
}

void raster_outline(struct canvas *canvas, const ch_vec2 *points, int count, enum outline outline,
                    unsigned bits) {
    for (int index = 1; index < count && !importer_failed(canvas->importer); index++) {
        raster_line(canvas, points[index - 1], points[index], bits);
    }
    if (outline == OUTLINE_CLOSED) {
        raster_line(canvas, points[count - 1], points[0], bits);
    }
}
