/* Draws the waypoint graph, with the forecast's traffic as the weight of each arrow. */
#include "midnight/scene/arrows.h"

#include "midnight/scene/view.h"

/* More line than this, in points, is a tangle that would also stall a frame. It is thinned out. */
enum { MOST_ARROW_LENGTH = 40000 };

#define COLOUR_NO_TRAFFIC RGB(0x8F7FB0)

/* Of the busiest arrow's traffic. */
#define BYWAY_SHARE 0.06
#define ROAD_SHARE 0.36

struct bow bow_between(ch_vec2 from, double from_gap, ch_vec2 to, double to_gap) {
    const double most_trimmed = 0.38;
    const ch_vec2 along = ch_vec_subtract(to, from);
    const double length = ch_max_real(ch_vec_length(along), 1);
    const ch_vec2 bend =
        ch_vec_add(ch_vec_mix(from, to, 0.5), ch_vec_scale(ch_vec(along.y, -along.x), 0.11));
    const double first = ch_min_real(from_gap / length, most_trimmed);
    const double last = 1 - ch_min_real(to_gap / length, most_trimmed);
    struct bow bow;
    for (int index = 0; index < BOW_POINTS; index++) {
        const double part = ch_mix(first, last, (double)index / (BOW_POINTS - 1));
        bow.points[index] =
            ch_vec_mix(ch_vec_mix(from, bend, part), ch_vec_mix(bend, to, part), part);
    }
    return bow;
}

struct bow bow_of_leg(const struct moment *moment, int from, int to) {
    const struct rect start = waypoint_bounds(moment, from);
    const struct rect end = waypoint_bounds(moment, to);
    return bow_between(rect_centre(start), start.width / 2, rect_centre(end), end.width / 2 + 3);
}

static double head_size(double width) {
    return 3.5 + 2.4 * width;
}

/* Ends the line inside the head, so that it does not blunt the point. Returns its point count. */
static int shorten(struct bow *bow, double length) {
    const ch_vec2 tip = bow->points[BOW_POINTS - 1];
    int last = BOW_POINTS - 1;
    while (last > 1 && ch_vec_distance(bow->points[last - 1], tip) < length) {
        last--;
    }
    const ch_vec2 back = ch_vec_unit(ch_vec_subtract(bow->points[last - 1], tip));
    bow->points[last] = ch_vec_add(tip, ch_vec_scale(back, length));
    return last + 1;
}

void bow_draw(const struct canvas *canvas, struct bow bow, double width, rgba colour) {
    const ch_vec2 tip = bow.points[BOW_POINTS - 1];
    const double head = head_size(width);
    const int count = shorten(&bow, head / 2);
    canvas_path(canvas, bow.points, count, (struct stroke){.width = width, .colour = colour});
    canvas_arrowhead(canvas, bow.points[count - 1], tip, head, colour);
}

void bow_draw_chosen(const struct canvas *canvas, struct bow bow) {
    const double head = head_size(3);
    const ch_vec2 tip = bow.points[BOW_POINTS - 1];
    const int count = shorten(&bow, head / 2);
    const ch_vec2 neck = bow.points[count - 1];
    const ch_vec2 ahead = ch_vec_scale(ch_vec_unit(ch_vec_subtract(tip, neck)), 3);
    canvas_arrowhead(canvas, neck, ch_vec_add(tip, ahead), head + 5, COLOUR_INK);
    selection_path(canvas, bow.points, count);
    canvas_arrowhead(canvas, neck, tip, head, COLOUR_GOLD);
}

struct rect waypoint_bounds(const struct moment *moment, int waypoint) {
    static const double blob_sizes[] = {
        [DETAIL_DOTS] = 4, [DETAIL_TINY] = 7, [DETAIL_FAR] = 9, [DETAIL_NEAR] = 21};
    const ch_realm_waypoint *written = &moment->realm->waypoints[waypoint];
    const ch_vec2 centre = moment_cell_point(moment, written->cell);
    if (moment->view->plan_alone) {
        const double size = moment->detail == DETAIL_DOTS ? 4 : 13;
        return rect_around(centre, size, size);
    }
    if (written->stronghold == CH_NONE) {
        return rect_around(centre, blob_sizes[moment->detail], blob_sizes[moment->detail]);
    }
    /* The size is the same whoever holds it, so that arrows stay put when it falls. */
    const struct image *sprite = moment_sprite(
        moment, picture_of_stronghold(moment->realm, written->stronghold, CH_BANNER_FREE));
    return sprite_bounds(sprite, ch_vec(centre.x, centre.y + FOOT_DROP * moment->pixel),
                         moment->pixel);
}

int waypoint_loops(const ch_realm *realm, int waypoint) {
    const int *next = realm->waypoints[waypoint].next;
    return (next[0] == waypoint) + (next[1] == waypoint);
}

/* Up and to the left, since regiments stand to the right and lords below. */
struct rect waypoint_loop_bounds(const struct moment *moment, int waypoint) {
    const bool is_at_edge = moment->realm->waypoints[waypoint].cell.x < 2;
    const struct rect bounds = waypoint_bounds(moment, waypoint);
    const double size = moment->detail == DETAIL_NEAR ? 22 : 15;
    const double away = (bounds.width + size) / 2;
    return rect_around(
        ch_vec_add(rect_centre(bounds), ch_vec(is_at_edge ? away : -away, -size * 0.45)), size,
        size);
}

static void ring_draw(const struct canvas *canvas, struct rect bounds, rgba colour) {
    canvas_ellipse(canvas, bounds, colour);
    canvas_ellipse(canvas, rect_inset(bounds, 1.5), COLOUR_WHITE);
}

void loop_draw(const struct canvas *canvas, struct rect bounds, int loops) {
    const rgba colour = RGB(0xB3264F);
    const ch_vec2 centre = rect_centre(bounds);
    const double radius = bounds.width / 2 - 1;
    const enum font font = radius > 8 ? FONT_TAB : FONT_SMALL;
    ring_draw(canvas, bounds, colour);
    canvas_arrowhead(canvas, ch_vec(centre.x + radius * 0.5, centre.y + radius * 1.2),
                     ch_vec(centre.x + radius * 1.2, centre.y + radius * 0.1), radius * 0.85,
                     colour);
    text_draw(canvas, centre, (struct text_style){font, colour, .alignment = ALIGN_CENTRE}, "%d",
              loops);
}

/* Its length, or 0 when there is nothing to draw: a loop, a twin, or an arrow out of sight. */
static double length_in_view(const struct moment *moment, struct rect view, int from, int way) {
    const ch_realm_waypoint *waypoints = moment->realm->waypoints;
    const int to = waypoints[from].next[way];
    if (to == from || (way > 0 && to == waypoints[from].next[0])) {
        return 0;
    }
    const ch_vec2 start = moment_cell_point(moment, waypoints[from].cell);
    const ch_vec2 end = moment_cell_point(moment, waypoints[to].cell);
    const double length = ch_vec_distance(start, end);
    const struct rect box =
        rect_around(ch_vec_mix(start, end, 0.5), fabs(end.x - start.x), fabs(end.y - start.y));
    const double reach = length / 10 + FIGURE_MARGIN / 2.0; /* for the bend and the head */
    return rect_overlaps(rect_inset(box, -reach), view) ? ch_min_real(length, view.width) : 0;
}

static void draw_leg(const struct moment *moment, const struct canvas *canvas, int from, int way) {
    static const double most_widths[] = {
        [DETAIL_DOTS] = 1.5, [DETAIL_TINY] = 3, [DETAIL_FAR] = 4.5, [DETAIL_NEAR] = 5};
    const int *next = moment->realm->waypoints[from].next;
    const struct outlook *outlook = &moment->view->outlook;
    double share = outlook_traffic(outlook, from, way);
    if (next[0] == next[1]) {
        share = ch_min_real(1, share + outlook_traffic(outlook, from, 1));
    }
    /* Byways fade, so that the main roads stand out; but not where the plan is being studied. */
    const bool is_studied =
        moment->stage->editing || moment->view->plan_alone || moment->detail == DETAIL_NEAR;
    const double weight = ch_clamp_real((share - BYWAY_SHARE) / (ROAD_SHARE - BYWAY_SHARE), 0, 1);
    const rgba colour = colour_fade(colour_mix(COLOUR_NO_TRAFFIC, COLOUR_TRAFFIC, sqrt(weight)),
                                    ch_mix(is_studied ? 0.9 : 0.5, 1, weight));
    const double width = ch_mix(1, most_widths[moment->detail], (weight + share) / 2);
    const double boldness = moment->pixel > ART_PIXEL ? 1.6 : 1;
    bow_draw(canvas, bow_of_leg(moment, from, next[way]), width * boldness, colour);
}

static void draw_legs(const struct moment *moment, const struct canvas *canvas) {
    const int count = moment->realm->waypoint_count * CH_WAYS_ON;
    double total = 0;
    for (int arrow = 0; arrow < count; arrow++) {
        total += length_in_view(moment, moment->stage->camera.view, arrow / CH_WAYS_ON,
                                arrow % CH_WAYS_ON);
    }
    const int stride = 1 + (int)(total / MOST_ARROW_LENGTH);
    for (int arrow = 0; arrow < count; arrow += stride) {
        if (length_in_view(moment, canvas_area(canvas), arrow / CH_WAYS_ON, arrow % CH_WAYS_ON) >
            0) {
            draw_leg(moment, canvas, arrow / CH_WAYS_ON, arrow % CH_WAYS_ON);
        }
    }
}

static void draw_blob(const struct moment *moment, const struct canvas *canvas, int waypoint) {
    const ch_realm_waypoint *written = &moment->realm->waypoints[waypoint];
    const struct rect bounds = waypoint_bounds(moment, waypoint);
    const int loops = moment->detail > DETAIL_DOTS ? waypoint_loops(moment->realm, waypoint) : 0;
    struct text_style style = {FONT_SMALL, COLOUR_WHITE, .alignment = ALIGN_CENTRE};
    if (moment->view->plan_alone) {
        canvas_ellipse(canvas, bounds, COLOUR_INK);
        if (loops > 0) {
            text_draw(canvas, rect_centre(bounds), style, "%d", loops);
        }
        return;
    }
    if (written->stronghold == CH_NONE && moment->detail == DETAIL_NEAR) {
        style.colour = COLOUR_INK;
        style.most_width = bounds.width;
        ring_draw(canvas, bounds, COLOUR_INK);
        text_draw(canvas, rect_centre(bounds), style, "%d", written->id);
    } else if (written->stronghold == CH_NONE) {
        ring_draw(canvas, bounds, RGB(0x574880));
    }
    if (loops > 0) {
        loop_draw(canvas, waypoint_loop_bounds(moment, waypoint), loops);
    }
}

void arrows_draw(const struct moment *moment, const struct canvas *canvas) {
    draw_legs(moment, canvas);
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        const ch_vec2 point = moment_cell_point(moment, moment->realm->waypoints[index].cell);
        if (moment_shows(moment, point, FIGURE_MARGIN)) {
            draw_blob(moment, canvas, index);
        }
    }
}
