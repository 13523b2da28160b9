/* The plan, as the article draws it: a blob for each waypoint, an arrow for each way on, and a 1 or
   a 2 for the ways that loop back. An arrow is as heavy as its traffic in the forecast. */
#include "midnight/scene/view.h"

/* More line than this, in points, is a tangle that would also stall a frame. It is thinned out. */
enum { MAX_ARROW_LENGTH = 40000 };

#define COLOUR_NO_TRAFFIC RGB(0x8F7FB0)
#define COLOUR_CHANGED RGB(0x00877F)
#define COLOUR_GHOST RGB(0x687096)

#define CHANGED_WIDTH 2.4

/* Of the busiest arrow's traffic. */
#define BYWAY_SHARE 0.06
#define ROAD_SHARE 0.36

struct bow bow_between(ch_vec2 from, double from_gap, ch_vec2 to, double to_gap) {
    const double max_trimmed = 0.38;
    const ch_vec2 along = ch_vec_subtract(to, from);
    const double length = ch_max_real(ch_vec_length(along), 1);
    const ch_vec2 bend =
        ch_vec_add(ch_vec_mix(from, to, 0.5), ch_vec_scale(ch_vec(along.y, -along.x), 0.11));
    const double first = ch_min_real(from_gap / length, max_trimmed);
    const double last = 1 - ch_min_real(to_gap / length, max_trimmed);
    struct bow bow;
    for (int index = 0; index < BOW_POINTS; index++) {
        const double part = ch_mix(first, last, (double)index / (BOW_POINTS - 1));
        bow.points[index] =
            ch_vec_mix(ch_vec_mix(from, bend, part), ch_vec_mix(bend, to, part), part);
    }
    return bow;
}

struct bow bow_of_leg(const struct frame *frame, int from, int to) {
    const struct rect start = waypoint_bounds(frame, from);
    const struct rect end = waypoint_bounds(frame, to);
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

void bow_draw_ghost(const struct canvas *canvas, struct bow bow) {
    const ch_vec2 tip = bow.points[BOW_POINTS - 1];
    const double head = head_size(1.5);
    const int count = shorten(&bow, head);
    canvas_path(canvas, bow.points, count, (struct stroke){1.6, COLOUR_GHOST, 0, 4});
    canvas_arrowhead(canvas, bow.points[count - 1], tip, head, COLOUR_GHOST);
}

/* Its white edge and the dot at its tail tell it from the others without its colour. */
void bow_draw_changed(const struct canvas *canvas, struct bow bow, double width) {
    const double edge = 2;
    bow_draw(canvas, bow, width + edge, colour_fade(COLOUR_WHITE, 0.8));
    bow_draw(canvas, bow, width, COLOUR_CHANGED);
    canvas_disc(canvas, bow.points[0], (width + edge) / 2 + 0.5, COLOUR_CHANGED);
}

/* A way that leads back to its own waypoint is three quarters of a ring, at the upper right. */
static struct bow bow_of_way(const struct frame *frame, int from, int to) {
    if (to != from) {
        return bow_of_leg(frame, from, to);
    }
    const double radius = 5 + 2 * frame->pixel;
    const struct rect bounds = waypoint_bounds(frame, from);
    struct bow bow;
    for (int index = 0; index < BOW_POINTS; index++) {
        const double angle = 1.5 * CH_PI * index / (BOW_POINTS - 1);
        bow.points[index] =
            ch_vec(bounds.x + bounds.width - radius * cos(angle), bounds.y - radius * sin(angle));
    }
    return bow;
}

void changed_arrow_draw(const struct frame *frame, const struct canvas *canvas, int from,
                        int old_to, int new_to) {
    if (old_to != CH_NONE) {
        bow_draw_ghost(canvas, bow_of_way(frame, from, old_to));
    }
    if (new_to != CH_NONE) {
        bow_draw_changed(canvas, bow_of_way(frame, from, new_to), CHANGED_WIDTH);
    }
}

/* The order of the two ways means nothing, so only their counts are compared. */
bool way_is_hacked(const ch_realm_waypoint *waypoint, int way) {
    const int to = waypoint->next[way];
    return waypoint->was[way] != CH_NONE &&
           ch_ways_to(waypoint->next, to) > ch_ways_to(waypoint->was, to);
}

bool waypoint_forks(const ch_realm *realm, int waypoint) {
    return realm->waypoints[waypoint].next[0] != realm->waypoints[waypoint].next[1];
}

bool waypoint_is_blob(const struct frame *frame, int waypoint) {
    return frame->view->plan_alone || frame->realm->waypoints[waypoint].stronghold == CH_NONE;
}

struct rect waypoint_bounds(const struct frame *frame, int waypoint) {
    static const double ring_sizes[] = {
        [DETAIL_DOTS] = 4, [DETAIL_TINY] = 7, [DETAIL_FAR] = 9, [DETAIL_NEAR] = 21};
    const double plotted_size = 13;
    const ch_realm_waypoint *written = &frame->realm->waypoints[waypoint];
    if (waypoint_is_blob(frame, waypoint)) {
        const bool is_plotted = frame->view->plan_alone && frame->detail > DETAIL_DOTS;
        const double size = is_plotted ? plotted_size : ring_sizes[frame->detail];
        return rect_around(frame_cell_point(frame, written->cell), size, size);
    }
    /* The size is the same whoever holds it, so that arrows stay put when it falls. */
    return sprite_bounds(frame_walls(frame, written->stronghold, CH_BANNER_FREE),
                         frame_feet(frame, cell_as_place(written->cell)), frame->pixel);
}

int waypoint_loops(const ch_realm *realm, int waypoint) {
    return ch_ways_to(realm->waypoints[waypoint].next, waypoint);
}

static void ring_draw(const struct canvas *canvas, struct rect bounds, rgba colour) {
    canvas_ellipse(canvas, bounds, colour);
    canvas_ellipse(canvas, rect_inset(bounds, 1.5), COLOUR_WHITE);
}

void loop_draw(const struct canvas *canvas, struct rect bounds, int loops) {
    const rgba colour = COLOUR_TRAFFIC;
    const ch_vec2 centre = rect_centre(bounds);
    const double radius = bounds.width / 2 - 1;
    const enum font font = radius > 8 ? FONT_TAB : FONT_SMALL;
    ring_draw(canvas, bounds, colour);
    canvas_arrowhead(canvas, ch_vec(centre.x + radius * 0.5, centre.y + radius * 1.2),
                     ch_vec(centre.x + radius * 1.2, centre.y + radius * 0.1), radius * 0.85,
                     colour);
    text_draw(canvas, centre, (struct text_style){font, COLOUR_INK, .alignment = ALIGN_CENTRE},
              "%d", loops);
}

/* Its length, or 0 for a loop or an arrow that is out of sight. */
static double length_in_view(const struct frame *frame, int from, int to) {
    const struct rect view = frame->context->camera.view;
    const ch_realm_waypoint *waypoints = frame->realm->waypoints;
    const ch_vec2 start = frame_cell_point(frame, waypoints[from].cell);
    const ch_vec2 end = frame_cell_point(frame, waypoints[to].cell);
    const double length = ch_vec_distance(start, end);
    const struct rect box =
        rect_around(ch_vec_mix(start, end, 0.5), fabs(end.x - start.x), fabs(end.y - start.y));
    const double reach = length / 10 + FIGURE_MARGIN / 2.0; /* for the bend and the head */
    return rect_overlaps(rect_inset(box, -reach), view) ? ch_min_real(length, view.width) : 0;
}

/* Two ways that are the same share an arrow. */
static double leg_length(const struct frame *frame, int from, int way) {
    const bool is_twin = way > 0 && !waypoint_forks(frame->realm, from);
    return is_twin ? 0 : length_in_view(frame, from, frame->realm->waypoints[from].next[way]);
}

/* Where a way led before a hack, if none does now; or else CH_NONE. */
static int way_gone(const ch_realm_waypoint *waypoint, int way) {
    return ch_ways_to(waypoint->next, waypoint->was[way]) == 0 ? waypoint->was[way] : CH_NONE;
}

static double ghost_length(const struct frame *frame, int from, int way) {
    const int gone = way_gone(&frame->realm->waypoints[from], way);
    return gone == CH_NONE ? 0 : length_in_view(frame, from, gone);
}

static void draw_leg(const struct frame *frame, const struct canvas *canvas, int from, int way) {
    static const double max_widths[] = {
        [DETAIL_DOTS] = 1.5, [DETAIL_TINY] = 3, [DETAIL_FAR] = 4.5, [DETAIL_NEAR] = 5};
    const int *next = frame->realm->waypoints[from].next;
    const struct forecast_job *forecast = &frame->view->forecast;
    double share = forecast_job_traffic(forecast, from, way);
    if (next[0] == next[1]) {
        share = ch_min_real(1, share + forecast_job_traffic(forecast, from, 1));
    }
    /* Byways fade, so that the main roads stand out; but not where the plan is being studied. */
    const bool is_studied =
        frame->context->editing || frame->view->plan_alone || frame->detail == DETAIL_NEAR;
    const double weight = ch_clamp_real((share - BYWAY_SHARE) / (ROAD_SHARE - BYWAY_SHARE), 0, 1);
    const rgba colour = colour_fade(colour_mix(COLOUR_NO_TRAFFIC, COLOUR_TRAFFIC, sqrt(weight)),
                                    ch_mix(is_studied ? 0.9 : 0.3, 1, weight));
    const double width = ch_mix(1, max_widths[frame->detail], (weight + share) / 2);
    const double boldness = frame->pixel > ART_PIXEL ? 1.6 : 1;
    const struct bow bow = bow_of_leg(frame, from, next[way]);
    if (way_is_hacked(&frame->realm->waypoints[from], way)) {
        bow_draw_changed(canvas, bow, ch_max_real(width, CHANGED_WIDTH) * boldness);
    } else {
        bow_draw(canvas, bow, width * boldness, colour);
    }
}

/* What a hack leaves beside the legs: a ghost of each way that is gone, and any new loop. */
static void draw_hack(const struct frame *frame, const struct canvas *canvas, int from) {
    const ch_realm_waypoint *waypoint = &frame->realm->waypoints[from];
    for (int way = 0; way < CH_WAYS_ON; way++) {
        const int gone = way_gone(waypoint, way);
        const bool shows_ghost = gone == from || ghost_length(frame, from, way) > 0;
        const bool is_new_loop = waypoint->next[way] == from && way_is_hacked(waypoint, way);
        changed_arrow_draw(frame, canvas, from, shows_ghost ? gone : CH_NONE,
                           is_new_loop ? from : CH_NONE);
    }
}

static void draw_legs(const struct frame *frame, const struct canvas *canvas) {
    const int count = frame->realm->waypoint_count;
    double total = 0;
    for (int from = 0; from < count; from++) {
        for (int way = 0; way < CH_WAYS_ON; way++) {
            total += leg_length(frame, from, way) + ghost_length(frame, from, way);
        }
    }
    const int stride = 1 + (int)(total / MAX_ARROW_LENGTH);
    for (int from = 0; from < count; from += stride) {
        draw_hack(frame, canvas, from);
    }
    for (int from = 0; from < count; from += stride) {
        for (int way = 0; way < CH_WAYS_ON; way++) {
            if (leg_length(frame, from, way) > 0) {
                draw_leg(frame, canvas, from, way);
            }
        }
    }
}

/* In the bare plot it holds the count of its loops; otherwise, when near, its id. */
static void draw_blob(const struct frame *frame, const struct canvas *canvas, int waypoint) {
    const struct rect bounds = waypoint_bounds(frame, waypoint);
    struct text_style style = {FONT_SMALL, COLOUR_INK, ALIGN_CENTRE, .max_width = bounds.width};
    if (frame->view->plan_alone) {
        const int loops = waypoint_loops(frame->realm, waypoint);
        canvas_ellipse(canvas, bounds, COLOUR_INK);
        if (loops > 0 && frame->detail > DETAIL_DOTS) {
            style.colour = COLOUR_WHITE;
            text_draw(canvas, rect_centre(bounds), style, "%d", loops);
        }
    } else if (frame->detail == DETAIL_NEAR) {
        ring_draw(canvas, bounds, COLOUR_INK);
        text_draw(canvas, rect_centre(bounds), style, "%d", frame->realm->waypoints[waypoint].id);
    } else {
        ring_draw(canvas, bounds, COLOUR_NO_TRAFFIC);
    }
}

bool plan_is_shown(const struct frame *frame) {
    return frame->context->overlays[OVERLAY_GRAPH] || frame->view->plan_alone ||
           frame->context->editing;
}

static void draw_blobs(const struct frame *frame, const struct canvas *canvas) {
    for (int index = 0; index < frame->realm->waypoint_count; index++) {
        const ch_vec2 point = frame_cell_point(frame, frame->realm->waypoints[index].cell);
        if (waypoint_is_blob(frame, index) && frame_shows(frame, point, FIGURE_MARGIN)) {
            draw_blob(frame, canvas, index);
        }
    }
}

void plan_draw(const struct frame *frame, const struct canvas *canvas) {
    draw_legs(frame, canvas);
    draw_blobs(frame, canvas);
}

/* The arrows are in the backdrop, so the bare land is put back round each army. In the editor
   they are what is being worked on, and stay whole. */
void plan_make_way(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    if (!plan_is_shown(frame) || frame->context->editing || frame->view->plan_alone ||
        !actors_have_room(frame)) {
        return;
    }
    for (int index = 0; index < actors->count; index++) {
        if (actors->figures[index].thing.kind != THING_WAYPOINT) {
            const struct canvas clearing =
                canvas_clipped(canvas, rect_inset(actors->figures[index].bounds, -frame->pixel));
            land_draw_again(frame, &clearing);
        }
    }
    draw_blobs(frame, canvas);
}
