/* Filled shapes with smooth edges. */
#include "draw/quads.h"

enum { SAMPLE_ROWS = 4, MAX_CROSSINGS = 64 };

static void cover_if_inside(const struct box *clip, uint32_t *row, int x, uint32_t pixel,
                            double coverage) {
    if (x >= clip->left && x < clip->right) {
        pixel_cover(&row[x], pixel, coverage);
    }
}

void canvas_round_rect(const struct canvas *canvas, struct rect rect, double radius, rgba colour) {
    const struct box whole = canvas_snap(canvas, rect);
    const struct box box = box_clip(whole, canvas->clip);
    const uint32_t pixel = pixel_from_colour(colour);
    const int shorter = ch_min(whole.right - whole.left, whole.bottom - whole.top);
    const int corner = ch_clamp(pixel_round(radius * canvas->scale), 0, shorter / 2);
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        uint32_t *row = image_row(&canvas->image, y);
        const int from_edge = ch_min(y - whole.top, whole.bottom - 1 - y);
        const int curved = from_edge < corner ? corner : 0;
        for (int x = 0; x < curved; x++) {
            const ch_vec2 from_centre = {corner - x - 0.5, corner - from_edge - 0.5};
            const double coverage = corner + 0.5 - ch_vec_length(from_centre);
            cover_if_inside(&box, row, whole.left + x, pixel, coverage);
            cover_if_inside(&box, row, whole.right - 1 - x, pixel, coverage);
        }
        row_fill(row, ch_max(box.left, whole.left + curved),
                 ch_min(box.right, whole.right - curved), pixel);
    }
}

/* Half the width of an ellipse, `rise` above or below its centre. */
static double half_width(ch_vec2 radius, double rise) {
    if (radius.x <= 0 || fabs(rise) >= radius.y) {
        return 0;
    }
    return radius.x * sqrt(1 - rise * rise / (radius.y * radius.y));
}

/* Of a pixel and the three to its right, from their distance to the edge: exact for a circle, and
   near enough for the rest. */
static quad_real ellipse_coverage(ch_vec2 radius, ch_vec2 offset) {
    const float never_zero = 1e-30F;
    const float across = (float)(1 / radius.x);
    const float down = (float)(1 / radius.y);
    const quad_real x = ((float)offset.x + quad_steps) * across;
    const float y = (float)offset.y * down;
    const quad_real reach = quad_root(x * x + y * y + never_zero);
    const quad_real slope = quad_root(x * x * (across * across) + y * y * down * down + never_zero);
    return quad_clamp(0.5F - (reach - 1) * reach / slope, 1);
}

void canvas_ellipse(const struct canvas *canvas, struct rect bounds, rgba colour) {
    if (!(bounds.width > 0 && bounds.height > 0)) {
        return;
    }
    const ch_vec2 centre = canvas_to_pixels(canvas, rect_centre(bounds));
    const ch_vec2 radius = ch_vec_scale(ch_vec(bounds.width, bounds.height), canvas->scale / 2);
    const struct box clip = canvas->clip;
    const uint32_t pixel = pixel_from_colour(colour);
    const int bottom = ch_min(clip.bottom, pixel_floor(centre.y + radius.y) + 2);
    for (int y = ch_max(clip.top, pixel_floor(centre.y - radius.y) - 1); y < bottom; y++) {
        uint32_t *row = image_row(&canvas->image, y);
        const double rise = y + 0.5 - centre.y;
        const double outer = half_width(ch_vec(radius.x + 1, radius.y + 1), rise);
        const double inner = half_width(ch_vec(radius.x - 1, radius.y - 1), rise);
        const int right = ch_min(clip.right, pixel_floor(centre.x + outer) + 1);
        const int solid_right = ch_min(right, pixel_floor(centre.x + inner));
        for (int x = ch_max(clip.left, pixel_floor(centre.x - outer)); x < right;) {
            if (x >= centre.x - inner && x < solid_right) {
                row_fill(row, x, solid_right, pixel);
                x = solid_right;
            } else {
                quad_cover(&row[x], clip.right - x, pixel,
                           ellipse_coverage(radius, ch_vec(x + 0.5 - centre.x, rise)));
                x += PIXELS_AT_ONCE;
            }
        }
    }
}

void canvas_disc(const struct canvas *canvas, ch_vec2 centre, double radius, rgba colour) {
    canvas_ellipse(canvas, rect_around(centre, 2 * radius, 2 * radius), colour);
}

/* Where the polygon's edges cross the line at `y`, from left to right. */
static int find_crossings(const struct canvas *canvas, const ch_vec2 *points, int count, double y,
                          double crossings[MAX_CROSSINGS]) {
    int found = 0;
    ch_vec2 from = canvas_to_pixels(canvas, points[count - 1]);
    for (int index = 0; index < count && found < MAX_CROSSINGS; index++) {
        const ch_vec2 to = canvas_to_pixels(canvas, points[index]);
        if ((from.y <= y) != (to.y <= y)) {
            const double x = ch_mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            int place = found++;
            for (; place > 0 && crossings[place - 1] > x; place--) {
                crossings[place] = crossings[place - 1];
            }
            crossings[place] = x;
        }
        from = to;
    }
    return found;
}

static struct box polygon_box(const struct canvas *canvas, const ch_vec2 *points, int count) {
    struct box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int index = 0; index < count; index++) {
        const ch_vec2 point = canvas_to_pixels(canvas, points[index]);
        box.left = ch_min(box.left, pixel_floor(point.x));
        box.top = ch_min(box.top, pixel_floor(point.y));
        box.right = ch_max(box.right, pixel_floor(point.x) + 1);
        box.bottom = ch_max(box.bottom, pixel_floor(point.y) + 1);
    }
    return box_clip(box, canvas->clip);
}

/* `rises[x]` is how much the coverage grows from the pixel before to pixel x. */
static void add_crossing(int *rises, int width, double x, int sign) {
    const int share = WHOLE_PIXEL / SAMPLE_ROWS;
    x = ch_clamp_real(x, 0, width);
    const int past = (int)((x - (int)x) * share);
    rises[(int)x] += sign * (share - past);
    rises[(int)x + 1] += sign * past;
}

static void fill_by_rises(uint32_t *row, const int *rises, int width, uint32_t pixel) {
    int coverage = 0;
    for (int x = 0; x < width;) {
        coverage += rises[x];
        const int left = x++;
        while (x < width && rises[x] == 0) {
            x++;
        }
        row_fill(row, left, x, pixel_scale(pixel, (uint32_t)ch_clamp(coverage, 0, WHOLE_PIXEL)));
    }
}

void canvas_polygon(const struct canvas *canvas, const ch_vec2 *points, int count, rgba colour) {
    const struct box box = polygon_box(canvas, points, count);
    if (count < 3 || box.left >= box.right) {
        return;
    }
    const int width = box.right - box.left;
    int rises[WIDEST_IMAGE + 2];
    for (int y = box.top; y < box.bottom; y++) {
        memset(rises, 0, (size_t)(width + 2) * sizeof *rises);
        for (int sample = 0; sample < SAMPLE_ROWS; sample++) {
            double crossings[MAX_CROSSINGS];
            const double level = y + (sample + 0.5) / SAMPLE_ROWS;
            const int found = find_crossings(canvas, points, count, level, crossings);
            for (int index = 0; index < found; index++) {
                add_crossing(rises, width, crossings[index] - box.left, index % 2 == 0 ? 1 : -1);
            }
        }
        fill_by_rises(image_row(&canvas->image, y) + box.left, rises, width,
                      pixel_from_colour(colour));
    }
}

void canvas_diamond(const struct canvas *canvas, ch_vec2 centre, double reach, rgba colour) {
    const ch_vec2 points[] = {{centre.x - reach, centre.y},
                              {centre.x, centre.y - reach},
                              {centre.x + reach, centre.y},
                              {centre.x, centre.y + reach}};
    canvas_polygon(canvas, points, CH_COUNT(points), colour);
}

void canvas_arrowhead(const struct canvas *canvas, ch_vec2 from, ch_vec2 tip, double size,
                      rgba colour) {
    const double spread = 0.45;
    const double notch = 0.78;
    const ch_vec2 back = ch_vec_scale(ch_vec_unit(ch_vec_subtract(from, tip)), size);
    const ch_vec2 side = ch_vec(-back.y * spread, back.x * spread);
    const ch_vec2 base = ch_vec_add(tip, back);
    const ch_vec2 points[] = {tip, ch_vec_add(base, side), ch_vec_mix(tip, base, notch),
                              ch_vec_subtract(base, side)};
    canvas_polygon(canvas, points, CH_COUNT(points), colour);
}
