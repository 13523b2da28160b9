/* What is round an actor or over his head: how far he sees, his health, and the clock of an atomic
   order. */
#include "platformer/scene/view.h"

enum {
    HEALTH_WIDTH = 28,
    HEALTH_HEIGHT = 3,
    HEALTH_ROOM = 7,
    CLOCK_SIZE = 22,
    SMALL_CLOCK_SIZE = 16
};

/* Of the selected angel, and of the first few that are still on the lookout. */
void sight_ranges_draw(const struct frame *frame) {
    enum { MAX_RANGES = 5, LARGEST_RANGE = 100 };
    const struct selection *selection = &frame->view->selection;
    int drawn = 0;
    for (int index = 0; index < actors_in_detail(frame) && drawn < MAX_RANGES; index++) {
        const int actor = selection->in_view[index];
        const ch_angel *angel = angel_of(frame->world, actor);
        if (angel == NULL || (actor != selection->actor && angel->mind.mode != CH_IDLE)) {
            continue;
        }
        const double sight = ch_kind_of(frame->level, actor - CH_MOST_SINS)->traits.sight;
        const rgba colour =
            actor == selection->actor ? COLOUR_GOLD : colour_fade(COLOUR_WHITE, 0.6);
        canvas_arc(frame->canvas, actor_centre(frame, actor),
                   ch_min_real(sight, LARGEST_RANGE) * frame->tile, 0, 1, solid(1.5, colour));
        drawn++;
    }
}

/* ---- Gauges ---- */

static ch_vec2 over_head(const struct frame *frame, int actor) {
    const struct rect bounds = actor_bounds(frame, actor);
    return ch_vec(rect_centre(bounds).x, bounds.y - HEALTH_ROOM);
}

static bool has_gauges(const struct frame *frame, int actor) {
    return !actor_is_sin(actor) && actor_is_alive(frame->world, actor) && frame->tile >= NEAR_TILE;
}

static bool has_clock(const struct frame *frame, int actor) {
    const ch_action action = action_of(frame->world, actor);
    return has_gauges(frame, actor) && frame->overlays[OVERLAY_AIM] && action.length > 1 &&
           (action.phase == CH_CHARGING || actor_is_open(frame, actor));
}

static double clock_size(const struct frame *frame, int actor) {
    return actor_is_small(frame->level, actor) ? SMALL_CLOCK_SIZE : CLOCK_SIZE;
}

ch_vec2 over_gauges(const struct frame *frame, int actor) {
    const double clock = has_clock(frame, actor) ? clock_size(frame, actor) + 1 : 0;
    return ch_vec_subtract(over_head(frame, actor), ch_vec(0, clock));
}

static void draw_health(const struct frame *frame, int actor) {
    const double part =
        ch_fighter_of(frame->world, actor)->health / ch_full_health(frame->level, actor);
    if (part >= 1 || actor_is_boss(frame, actor)) {
        return;
    }
    const ch_vec2 over = over_head(frame, actor);
    const double width = actor_is_small(frame->level, actor) ? SMALL_CLOCK_SIZE : HEALTH_WIDTH;
    struct rect bar = rect_at(over.x - width / 2, over.y + 2, width, HEALTH_HEIGHT);
    canvas_fill(frame->canvas, rect_inset(bar, -1), COLOUR_INK);
    bar.width = ceil(bar.width * part);
    canvas_fill(frame->canvas, bar, COLOUR_HEALTH);
}

/* It fills during the charge, and drains during the recovery. */
static void draw_clock(const struct frame *frame, int actor) {
    const struct canvas *canvas = frame->canvas;
    const ch_action action = action_of(frame->world, actor);
    const double radius = clock_size(frame, actor) / 2;
    const ch_vec2 centre = ch_vec_subtract(over_head(frame, actor), ch_vec(0, radius));
    const double part = action.ticks / (double)action.length;
    const rgba colour = action.phase == CH_CHARGING ? COLOUR_CHARGE : COLOUR_RECOVERY;
    labels_avoid(frame->labels, rect_around(centre, 2 * radius, 2 * radius));
    canvas_disc(canvas, centre, radius, colour_mix(COLOUR_INK, colour, 0.4));
    canvas_disc(canvas, centre, radius - 5, COLOUR_INK);
    if (action.phase == CH_CHARGING) {
        const struct text_style style = {FONT_SMALL, COLOUR_WHITE, .alignment = ALIGN_CENTRE};
        canvas_arc(canvas, centre, radius - 3.5, 0, part, solid(3, colour));
        text_draw(canvas, centre, style, "!");
    } else {
        canvas_arc(canvas, centre, radius - 3.5, part, 1, solid(3, colour));
    }
}

void gauges_draw(const struct frame *frame) {
    for (int index = actors_in_detail(frame) - 1; index >= 0; index--) {
        const int actor = frame->view->selection.in_view[index];
        if (has_gauges(frame, actor)) {
            draw_health(frame, actor);
        }
        if (has_clock(frame, actor)) {
            draw_clock(frame, actor);
        }
    }
}
