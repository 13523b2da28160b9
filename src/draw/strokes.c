/* Lines with smooth edges: each pixel near a segment is covered by how near it is. */
#include "draw/quads.h"

enum { MAX_ARC_POINTS = 128 };

/* One straight piece of a path, in pixels. */
struct segment {
    ch_vec2 from;
    ch_vec2 to;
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
    float reach; /* from the middle of the line to where it covers nothing */
    float dash;
    float period; /* 0 for a solid line */
};

static struct pen make_pen(struct stroke stroke, double scale) {
    /* A line thinner than a pixel is one pixel wide, and paler. */
    const double width = stroke.width * scale;
    return (struct pen){
        .pixel = pixel_from_colour(colour_fade(stroke.colour, width)),
        .reach = (float)(ch_max_real(width, 1) / 2 + 0.5),
        .dash = (float)(stroke.dash * scale),
        .period = (float)(stroke.gap > 0 ? (stroke.dash + stroke.gap) * scale : 0),
    };
}

/* How far an offset, and the three pixels to its right, reach in a direction. */
static quad_real project(ch_vec2 offset, ch_vec2 direction) {
    return (float)ch_vec_dot(offset, direction) + quad_steps * (float)direction.x;
}

static quad_real dashed_coverage(const struct pen *pen, quad_real travelled,
                                 quad_real away_squared) {
    /* A float this large has no fraction, so adding it rounds. */
    const float rounding = 0x1.8p23F;
    const quad_real turns = (travelled - pen->dash / 2) / pen->period;
    const quad_real from_middle = (turns - (turns + rounding - rounding)) * pen->period;
    const quad_real along_squared = from_middle * from_middle;
    if (pen->dash <= 0) {
        return quad_clamp(pen->reach - quad_root(away_squared + along_squared), 1);
    }
    return quad_clamp(pen->reach - quad_root(away_squared), 1) *
           quad_clamp(pen->dash / 2 + 0.5F - quad_root(along_squared), 1);
}

/* Of the pixel at `point`, and the three to its right. */
static quad_real coverage_at(const struct segment *segment, const struct pen *pen, ch_vec2 point) {
    const ch_vec2 offset = ch_vec_subtract(point, segment->from);
    const quad_real along = project(offset, segment->direction);
    const quad_real across = project(offset, ch_vec(segment->direction.y, -segment->direction.x));
    const quad_real on_segment = quad_clamp(along, (float)segment->length);
    const quad_real away_squared = across * across + (along - on_segment) * (along - on_segment);
    const quad_real coverage =
        pen->period > 0 ? dashed_coverage(pen, (float)segment->travelled + on_segment, away_squared)
                        : quad_clamp(pen->reach - quad_root(away_squared), 1);
    const quad_flags is_ours =
        (project(offset, segment->start_border) >= 0) &
        (project(ch_vec_subtract(point, segment->to), segment->end_border) <= 0);
    return (quad_real)(is_ours & (quad_flags)coverage);
}

static void draw_segment(const struct canvas *canvas, const struct segment *segment,
                         const struct pen *pen) {
    const ch_vec2 from = segment->from;
    const ch_vec2 to = segment->to;
    const double reach = pen->reach;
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
        for (int x = ch_max(box.left, pixel_round(middle - band)); x < right; x += PIXELS_AT_ONCE) {
            quad_cover(row + x, canvas->clip.right - x, pen->pixel,
                       coverage_at(segment, pen, ch_vec(x + 0.5, y + 0.5)));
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
        segment.to = canvas_to_pixels(canvas, points[index + 1]);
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
        ch_clamp(pixel_floor(fabs(to - from) * pieces_a_turn) + 1, 1, MAX_ARC_POINTS - 1);
    ch_vec2 points[MAX_ARC_POINTS];
    for (int index = 0; index <= pieces; index++) {
        const double angle = 2 * CH_PI * ch_mix(from, to, (double)index / pieces);
        points[index] = ch_vec(centre.x + radius * sin(angle), centre.y - radius * cos(angle));
    }
    canvas_path(canvas, points, pieces + 1, stroke);
}
