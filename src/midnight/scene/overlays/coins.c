/* The toss, as it is seen: a coin spins up from a waypoint as a regiment comes to it, and lands
   pointing the way that it drew. */
#include "midnight/scene/view.h"

enum { HALF_TURNS = 3, REST_TICKS = 16, MAX_COINS = 100 };

#define COLOUR_COIN_RIM RGB(0xC98A1B)
#define COLOUR_COIN_TAG RGB(0xFFE9B0)

struct toss {
    ch_pick pick;
    double age; /* in ticks */
};

static void draw_blank(const struct canvas *canvas, struct rect bounds) {
    canvas_ellipse(canvas, rect_inset(bounds, -1), COLOUR_INK);
    canvas_ellipse(canvas, bounds, COLOUR_COIN_RIM);
    canvas_ellipse(canvas, rect_at(bounds.x, bounds.y, bounds.width * 0.92, bounds.height * 0.88),
                   COLOUR_GOLD);
}

void coin_draw(const struct canvas *canvas, struct rect bounds, ch_vec2 along) {
    const ch_vec2 centre = rect_centre(bounds);
    const double reach = 0.36 * bounds.width;
    const struct stroke stroke = {.width = reach / 3, .colour = COLOUR_INK};
    draw_blank(canvas, bounds);
    if (ch_vec_length(along) == 0) {
        canvas_arc(canvas, centre, 0.6 * reach, 0, 1, stroke);
        return;
    }
    const ch_vec2 ahead = ch_vec_scale(ch_vec_unit(along), reach);
    canvas_line(canvas, ch_vec_subtract(centre, ch_vec_scale(ahead, 0.8)), centre, stroke);
    canvas_arrowhead(canvas, centre, ch_vec_add(centre, ahead), 1.2 * reach, COLOUR_INK);
}

/* Returns the room that it takes, from where it lands to the top of its flight. */
static struct rect draw_toss(const struct frame *frame, const struct canvas *canvas,
                             struct toss toss, double size) {
    const ch_realm_waypoint *waypoints = frame->realm->waypoints;
    const ch_realm_waypoint *waypoint = &waypoints[toss.pick.waypoint];
    const struct rect walls = waypoint_bounds(frame, toss.pick.waypoint);
    const ch_vec2 rest = {rect_centre(walls).x, walls.y - size / 4};
    const double part = toss.age / TOSS_TICKS;
    if (part < 1) {
        const double height = 4 * part * (1 - part) * size;
        const double face = ch_max_real(fabs(cos(HALF_TURNS * CH_PI * part)), 0.15);
        draw_blank(canvas, rect_around(ch_vec(rest.x, rest.y - height), size, face * size));
    } else {
        const ch_vec2 to = frame_cell_point(frame, waypoints[waypoint->next[toss.pick.way]].cell);
        coin_draw(canvas, rect_around(rest, size, size),
                  ch_vec_subtract(to, frame_cell_point(frame, waypoint->cell)));
    }
    return rect_at(rest.x - size / 2, rest.y - 1.5 * size, size, 2 * size);
}

static ch_short_text way_name(const ch_realm *realm, int from, int way) {
    const int to = realm->waypoints[from].next[way];
    return to == from ? ch_short_print("Stay") : waypoint_short_name(realm, to);
}

/* "Harrow or Winterbourne?", and then "Harrow!". */
static void tag_toss(const struct frame *frame, struct rect room, struct toss toss) {
    const ch_realm *realm = frame->realm;
    ch_buffer text = {0};
    if (toss.age >= TOSS_TICKS) {
        ch_buffer_print(&text, "%s!", way_name(realm, toss.pick.waypoint, toss.pick.way).text);
    } else {
        ch_buffer_print(&text, "%s or %s?", way_name(realm, toss.pick.waypoint, 0).text,
                        way_name(realm, toss.pick.waypoint, 1).text);
    }
    labels_avoid(frame->labels, room);
    enum side *side = &frame->view->label_sides.coin_side;
    *side = map_labels_draw_tag(frame, room, *side, COLOUR_COIN_TAG, ch_buffer_text(&text));
    ch_buffer_free(&text);
}

static bool coins_are_shown(const struct frame *frame) {
    return plan_is_shown(frame) && !frame->view->plan_alone && frame->detail > DETAIL_DOTS;
}

static double coin_size(const struct frame *frame) {
    return 6 + 2.5 * frame->pixel;
}

/* False when the regiment has no coin to show. The selected one's lies through the next night. */
static bool find_toss(const struct frame *frame, int regiment, struct toss *toss) {
    const int latest = frame_latest_pick(frame, regiment);
    if (latest == CH_NONE) {
        return false;
    }
    toss->pick = frame->war.journal.regiments[regiment].picks[latest];
    toss->age = frame_pick_age(frame, regiment, latest);
    const bool is_fresh =
        thing_equal(frame->view->selected, (struct thing){THING_REGIMENT, regiment})
            ? toss->pick.night + 1 >= frame->war.state->night
            : toss->age < TOSS_TICKS + REST_TICKS && frame->night_time < CH_NIGHT_TICKS;
    const ch_cell cell = frame->realm->waypoints[toss->pick.waypoint].cell;
    return is_fresh && waypoint_forks(frame->realm, toss->pick.waypoint) &&
           frame_shows(frame, frame_cell_point(frame, cell), 0);
}

static bool find_selected_toss(const struct frame *frame, struct toss *toss) {
    const struct thing selected = frame->view->selected;
    return selected.kind == THING_REGIMENT && find_toss(frame, selected.index, toss);
}

void coins_draw_selected(const struct frame *frame, const struct canvas *canvas) {
    const double enlargement = 1.7;
    struct toss toss;
    if (coins_are_shown(frame) && find_selected_toss(frame, &toss)) {
        tag_toss(frame, draw_toss(frame, canvas, toss, enlargement * coin_size(frame)), toss);
    }
}

void coins_draw_others(const struct frame *frame, const struct canvas *canvas) {
    if (!coins_are_shown(frame)) {
        return;
    }
    bool has_coin[CH_MAX_WAYPOINTS] = {false};
    struct toss toss;
    if (find_selected_toss(frame, &toss)) {
        has_coin[toss.pick.waypoint] = true;
    }
    int drawn = 0;
    for (int index = 0; index < frame->realm->regiment_count && drawn < MAX_COINS; index++) {
        if (find_toss(frame, index, &toss) && !has_coin[toss.pick.waypoint]) {
            has_coin[toss.pick.waypoint] = true;
            draw_toss(frame, canvas, toss, coin_size(frame));
            drawn++;
        }
    }
}
