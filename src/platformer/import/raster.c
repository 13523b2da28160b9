/* Shapes into cells. A cell belongs to a shape that covers its middle. */
#include "platformer/import/canvas.h"

#include "core/vector.h"

#include <string.h>

struct box box_round(const ch_vec2 *points, int count) {
    struct box box = {points[0], points[0]};
    for (int index = 1; index < count; index++) {
        const ch_vec2 point = points[index];
        box.least = ch_vec(ch_min_real(box.least.x, point.x), ch_min_real(box.least.y, point.y));
        box.most = ch_vec(ch_max_real(box.most.x, point.x), ch_max_real(box.most.y, point.y));
    }
    return box;
}

/* The first cell whose middle is past `coordinate`, from 0 to `cells`. */
static int first_past(double coordinate, int cells) {
    return (int)ch_clamp_real(floor(coordinate + 0.5), 0, cells);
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
    const int bottom = first_past(box.most.y, canvas->height);
    for (int y = first_past(box.least.y, canvas->height);
         y < bottom && importer_spend(canvas->importer, 1 + right - left); y++) {
        for (int x = left; x < right; x++) {
            canvas->roles[y * canvas->width + x] |= (uint16_t)bits;
        }
    }
}

void raster_polygon(struct canvas *canvas, const ch_vec2 *points, int count, unsigned bits) {
    const struct box box = box_round(points, count);
    const int left = first_past(box.least.x, canvas->width);
    const int right = first_past(box.most.x, canvas->width);
    const int bottom = first_past(box.most.y, canvas->height);
    bool crossed[CH_MOST_MAP_SIDE + 1];
    for (int y = first_past(box.least.y, canvas->height);
         y < bottom && importer_spend(canvas->importer, count + right - left); y++) {
        memset(&crossed[left], 0, (size_t)(right - left) + 1);
        for (int index = 0; index < count; index++) {
            const ch_vec2 from = points[index];
            const ch_vec2 to = points[(index + 1) % count];
            if ((from.y <= y + 0.5) != (to.y <= y + 0.5)) {
                const double x = ch_mix(from.x, to.x, (y + 0.5 - from.y) / (to.y - from.y));
                crossed[ch_clamp(first_past(x, canvas->width), left, right)] ^= true;
            }
        }
        bool inside = false;
        for (int x = left; x < right; x++) {
            inside ^= crossed[x];
            set(canvas, x, y, inside ? bits : 0);
        }
    }
}

/* A level line is the top of its cells. An upright one on the map's border adds nothing, since
   outside is solid. */
void raster_line(struct canvas *canvas, ch_vec2 from, ch_vec2 to, unsigned bits) {
    const struct box box = box_round((ch_vec2[]){from, to}, 2);
    const ch_vec2 size = ch_vec_subtract(box.most, box.least);
    if (size.x < 1 && size.y < 1) {
        set(canvas, floor((from.x + to.x) / 2), floor(box.least.y + 0.5), bits);
    } else if (size.x >= size.y) {
        const int first = first_past(box.least.x, canvas->width);
        const int right = first_past(box.most.x, canvas->width);
        for (int x = first; x < right && importer_spend(canvas->importer, 1); x++) {
            set(canvas, x, ch_mix(from.y, to.y, (x + 0.5 - from.x) / (to.x - from.x)) + 0.5, bits);
        }
    } else if (box.most.x > 0.5 || bits & 1U << ROLE_LADDER) {
        const int first = first_past(box.least.y, canvas->height);
        const int bottom = first_past(box.most.y, canvas->height);
        for (int y = first; y < bottom && importer_spend(canvas->importer, 1); y++) {
            set(canvas, ch_mix(from.x, to.x, (y + 0.5 - from.y) / (to.y - from.y)), y, bits);
        }
    }
}
