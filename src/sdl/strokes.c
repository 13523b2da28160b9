/* Lines with smooth edges: each pixel near a segment is covered by how near it is. */
#include "sdl/pixels.h"

enum { MOST_ARC_POINTS = 128 };

/* One straight piece of a path, in pixels. */
struct segment {
    ch_vec2 from;
    ch_vec2 direction;
    double length;
    double travelled; /* along the path to `from`, which keeps dashes in step */
    /* A joint's pixels go to one segment or the other, or a translucent line would have beads.
       These are normal to the border between them; zero where the segment ends in a round cap. */
    ch_vec2 start_border;
    ch_vec2 end_border;
};

struct pen {
    uint32_t pixel;
    double radius;
    double dash;
    double period; /* 0 for a solid line */
};

static struct pen make_pen(struct stroke stroke, double scale) {
    /* A line thinner than a pixel is one pixel wide, and paler. */
    const double width = stroke.width * scale;
    struct pen pen = {.pixel = pixel_from_colour(colour_fade(stroke.colour, width)),
                      .radius = ch_max_real(width, 1) / 2,
                      .dash = stroke.dash * scale};
    pen.period = stroke.gap > 0 ? pen.dash + stroke.gap * scale : 0;
    return pen;
}

static double dashed_coverage(const struct pen *pen, double travelled, double away) {
    const double turns = (travelled - pen->dash / 2) / pen->period;
    const double from_middle = fabs(turns - floor(turns + 0.5)) * pen->period;
    if (pen->dash <= 0) {
        return pen->radius + 0.5 - ch_vec_length(ch_vec(from_middle, away));
    }
    return ch_clamp_real(pen->radius + 0.5 - away, 0, 1) *
           ch_clamp_real(pen->dash / 2 + 0.5 - from_middle, 0, 1);
}

static double coverage_at(const struct segment *segment, const struct pen *pen, ch_vec2 point) {
    const ch_vec2 offset = ch_vec_subtract(point, segment->from);
    double away = fabs(ch_vec_cross(segment->direction, offset));
    if (away >= pen->radius + 0.5) {
        return 0;
    }
    const ch_vec2 past_end =
        ch_vec_subtract(offset, ch_vec_scale(segment->direction, segment->length));
    if (ch_vec_dot(offset, segment->start_border) < 0 ||
        ch_vec_dot(past_end, segment->end_border) > 0) {
        return 0;
    }
    const double along = ch_vec_dot(offset, segment->direction);
    const double on_segment = ch_clamp_real(along, 0, segment->length);
    if (along != on_segment) {
        away = ch_vec_length(ch_vec(away, along - on_segment));
    }
    if (pen->period > 0) {
        return dashed_coverage(pen, segment->travelled + on_segment, away);
    }
    return pen->radius + 0.5 - away;
}

static void draw_segment(const struct canvas *canvas, const struct segment *segment,
                         const struct pen *pen) {
    const ch_vec2 from = segment->from;
    const ch_vec2 to = ch_vec_add(from, ch_vec_scale(segment->direction, segment->length));
    const double reach = pen->radius + 0.5;
    const struct box around = {pixel_floor(ch_min_real(from.x, to.x) - reach),
                               pixel_floor(ch_min_real(from.y, to.y) - reach),
                               pixel_floor(ch_max_real(from.x, to.x) + reach) + 1,
                               pixel_floor(ch_max_real(from.y, to.y) + reach) + 1};
    const struct box box = box_clip(around, canvas->clip);
    /* In each row, only a band round the line can be covered. */
    const double rise = segment->direction.y;
    const bool is_level = fabs(rise) < 1e-6;
    const double band = is_level ? WIDEST_IMAGE + fabs(from.x) : reach / fabs(rise);
    const double slope = is_level ? 0 : segment->direction.x / rise;
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        uint32_t *row = image_row(&canvas->image, y);
        const double middle = from.x + (y + 0.5 - from.y) * slope;
        const int right = ch_min(box.right, pixel_round(middle + band));
        for (int x = ch_max(box.left, pixel_round(middle - band)); x < right; x++) {
            pixel_cover(&row[x], pen->pixel, coverage_at(segment, pen, ch_vec(x + 0.5, y + 0.5)));
        }
    }
}

/* At a sharp corner both segments keep their caps. */
static ch_vec2 border_between(ch_vec2 before, ch_vec2 after) {
    const double gentle = 0.5;
    return ch_vec_dot(before, after) > gentle ? ch_vec_add(before, after) : ch_vec(0, 0);
}

static ch_vec2 direction_from(const ch_vec2 *points, int count, int index) {
    return index + 1 < count ? ch_vec_unit(ch_vec_subtract(points[index + 1], points[index]))
                             : ch_vec(0, 0);
}

void canvas_path(const struct canvas *canvas, const ch_vec2 *points, int count,
                 struct stroke stroke) {
    const struct pen pen = make_pen(stroke, canvas->scale);
    struct segment segment = {0};
    ch_vec2 next_direction = direction_from(points, count, 0);
    for (int index = 0; index + 1 < count; index++) {
        segment.travelled += segment.length;
        segment.from = canvas_to_pixels(canvas, points[index]);
        segment.length = ch_vec_distance(points[index], points[index + 1]) * canvas->scale;
        segment.direction = next_direction;
        next_direction = direction_from(points, count, index + 1);
        segment.start_border = segment.end_border;
        segment.end_border = border_between(segment.direction, next_direction);
        if (segment.length > 0) {
            draw_segment(canvas, &segment, &pen);
        }
    }
}

void canvas_line(const struct canvas *canvas, ch_vec2 from, ch_vec2 to, struct stroke stroke) {
    const ch_vec2 points[] = {from, to};
    canvas_path(canvas, points, CH_COUNT(points), stroke);
}

void canvas_arc(const struct canvas *canvas, ch_vec2 centre, double radius, double from, double to,
                struct stroke stroke) {
    /* Enough pieces that none strays a tenth of a pixel from the circle. */
    const double pieces_a_turn = 8 * sqrt(fabs(radius) * canvas->scale);
    const int pieces =
        ch_clamp(pixel_floor(fabs(to - from) * pieces_a_turn) + 1, 1, MOST_ARC_POINTS - 1);
    ch_vec2 points[MOST_ARC_POINTS];
    for (int index = 0; index <= pieces; index++) {
        const double angle = 2 * CH_PI * ch_mix(from, to, (double)index / pieces);
        points[index] = ch_vec(centre.x + radius * sin(angle), centre.y - radius * cos(angle));
    }
    canvas_path(canvas, points, pieces + 1, stroke);
}
