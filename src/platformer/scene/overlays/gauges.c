/* What is round an actor or over his head: how far he sees, his health, the clock of an atomic
   order, and his name or what he calls out. */
#include "platformer/scene/view.h"

#include <stdio.h>

#define COLOUR_PANIC RGB(0xFFB8C0)

enum { HEALTH_WIDTH = 28, HEALTH_HEIGHT = 3, HEALTH_ROOM = 7, CLOCK_SIZE = 22 };

/* How far a tag may rise to find room, in points. A melee would be hidden by all its names. */
enum { HIGH_RISE = 80, CALL_RISE = 40, NAME_RISE = 10 };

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
           (action.phase == CH_CHARGING || actor_is_open(frame->world, actor));
}

static void draw_health(const struct frame *frame, int actor) {
    const double part =
        ch_fighter_of(frame->world, actor)->health / ch_full_health(frame->level, actor);
    if (part >= 1) {
        return;
    }
    const ch_vec2 over = over_head(frame, actor);
    struct rect bar = rect_at(over.x - HEALTH_WIDTH / 2.0, over.y + 2, HEALTH_WIDTH, HEALTH_HEIGHT);
    canvas_fill(frame->canvas, rect_inset(bar, -1), COLOUR_INK);
    bar.width = ceil(bar.width * part);
    canvas_fill(frame->canvas, bar, COLOUR_HEALTH);
}

/* It fills during the charge, and drains during the recovery. */
static void draw_clock(const struct frame *frame, int actor) {
    const struct canvas *canvas = frame->canvas;
    const ch_action action = action_of(frame->world, actor);
    const double radius = CLOCK_SIZE / 2.0;
    const ch_vec2 centre = ch_vec_subtract(over_head(frame, actor), ch_vec(0, radius));
    const double part = action.ticks / (double)action.length;
    const rgba colour = action.phase == CH_CHARGING ? COLOUR_CHARGE : COLOUR_RECOVERY;
    labels_reserve(&frame->view->labels, rect_around(centre, CLOCK_SIZE, CLOCK_SIZE));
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

/* ---- Names and call-outs ---- */

static const char *player_name(const ch_world *world, int sin) {
    if (world->sins[sin].pilot != CH_PILOT_HUMAN) {
        return "Autopilot";
    }
    if (!world->sins[1].self.present) {
        return "You";
    }
    return sin == 0 ? "Player 1" : "Player 2";
}

/* Which way `place` lies from `edge`, which is as near to it as the view allows. */
static const char *pointer_toward(ch_vec2 place, ch_vec2 edge) {
    if (fabs(place.x - edge.x) > fabs(place.y - edge.y)) {
        return place.x < edge.x ? "←" : "→";
    }
    return place.y < edge.y ? "↑" : "↓";
}

/* The tag of a Sin who is out of view waits at the edge, and says where he is. */
static void add_sin(const struct frame *frame, int sin) {
    enum { CLEAR_OF_CARDS = 130 };
    const struct rect view = frame->camera->view;
    const char *name = player_name(frame->world, sin);
    const ch_vec2 over = over_head(frame, sin);
    struct tag tag = {.foot = over, .colour = sin == 0 ? RGB(0xB81F3E) : RGB(0x35791F)};
    if (rect_overlaps(view, actor_bounds(frame, sin))) {
        tag.points = true;
        snprintf(tag.text, sizeof tag.text, "%s", name);
    } else {
        tag.foot.x = ch_clamp_real(over.x, view.x, view.x + view.width - 1);
        tag.foot.y =
            ch_clamp_real(over.y, view.y + CLEAR_OF_CARDS, view.y + view.height - 2 * TAG_HEIGHT);
        tag.is_loose = true;
        snprintf(tag.text, sizeof tag.text, "%s %s", pointer_toward(over, tag.foot), name);
    }
    labels_add_tag(&frame->view->labels, frame->canvas, tag, HIGH_RISE);
}

/* False when he has nothing to say. The shaken tremble. */
static bool write_call(const struct frame *frame, int index, struct tag *tag) {
    const ch_member *member = &frame->world->angels[index].member;
    const char *call = ch_call_text(frame->level, frame->world, index);
    if (member->standing == CH_SHAKEN) {
        tag->colour = COLOUR_PANIC;
        tag->foot.x += frame->world->tick / 3 % 2 ? 1 : -1;
    } else if (call != NULL) {
        tag->colour = member->call == CH_CALL_SIGNAL ? COLOUR_CHARGE : COLOUR_WHITE;
    } else {
        return false;
    }
    tag->points = true;
    snprintf(tag->text, sizeof tag->text, "%s", call != NULL ? call : "?!");
    return true;
}

static bool leads(const struct frame *frame, int index) {
    return frame->world->angels[index].mind.mode != CH_IDLE &&
           ch_world_squads(frame->world)[ch_squad_of(frame->level, index)].leader == index;
}

/* False when his name is not shown. */
static bool write_name(const struct frame *frame, int index, struct tag *tag) {
    const int actor = ch_actor_of_angel(index);
    const bool is_selected = actor == frame->view->selection.actor;
    if (!frame->overlays[OVERLAY_NAMES] || (!is_selected && frame->tile < NEAR_TILE)) {
        return false;
    }
    const rgba colour = leads(frame, index) ? COLOUR_SQUAD : COLOUR_NAME_TAG;
    tag->colour = is_selected ? COLOUR_GOLD : colour;
    actor_name(frame->level, actor, tag->text, sizeof tag->text);
    return true;
}

static void add_angel(const struct frame *frame, int actor) {
    const int index = actor - CH_MOST_SINS;
    struct tag tag = {.foot = over_head(frame, actor)};
    if (has_clock(frame, actor)) {
        tag.foot.y -= CLOCK_SIZE + 1;
    }
    const bool is_selected = actor == frame->view->selection.actor;
    struct labels *labels = &frame->view->labels;
    if (write_call(frame, index, &tag)) {
        labels_add_tag(labels, frame->canvas, tag, is_selected ? HIGH_RISE : CALL_RISE);
    } else if (write_name(frame, index, &tag)) {
        labels_add_tag(labels, frame->canvas, tag, is_selected ? HIGH_RISE : NAME_RISE);
    }
}

void name_tags_add(const struct frame *frame) {
    const struct selection *selection = &frame->view->selection;
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        if (frame->overlays[OVERLAY_NAMES] && actor_is_alive(frame->world, sin)) {
            add_sin(frame, sin);
        }
    }
    /* Even from far away the selected angel, who comes right after the Sins, keeps his name. */
    const int count = ch_max(actors_in_detail(frame), CH_MOST_SINS + 1);
    for (int index = 0; index < ch_min(count, selection->in_view_count); index++) {
        const int actor = selection->in_view[index];
        if (!actor_is_sin(actor) && actor_is_alive(frame->world, actor)) {
            add_angel(frame, actor);
        }
    }
}
