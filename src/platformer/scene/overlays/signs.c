/* What is round an actor or over his head: how far he sees, his health, the clock of an atomic
   order, and his name or what he calls out. */
#include "platformer/scene/cast/actors.h"
#include "platformer/scene/overlays/overlays.h"

#include <stdio.h>

#define COLOUR_PANIC RGB(0xFFB8C0)

enum { HEALTH_WIDTH = 28, HEALTH_HEIGHT = 3, HEALTH_ROOM = 7, CLOCK_SIZE = 22 };

/* How far a tag may rise to find room, in points. A melee would be hidden by all its names. */
enum { HIGH_RISE = 80, CALL_RISE = 40, NAME_RISE = 10 };

/* Of the selected angel, and of the first few that are still on the lookout. */
void sight_ranges_draw(const struct picture *picture) {
    enum { MAX_RANGES = 5, LARGEST_RANGE = 100 };
    const struct selection *selection = &picture->view->selection;
    int drawn = 0;
    for (int index = 0; index < actors_in_detail(picture) && drawn < MAX_RANGES; index++) {
        const int actor = selection->in_view[index];
        const ch_angel *angel = angel_of(picture->world, actor);
        if (angel == NULL || (actor != selection->actor && angel->mind.mode != CH_IDLE)) {
            continue;
        }
        const double sight = ch_kind_of(picture->level, actor - CH_MOST_SINS)->traits.sight;
        const rgba colour =
            actor == selection->actor ? COLOUR_GOLD : colour_fade(COLOUR_WHITE, 0.6);
        canvas_arc(picture->canvas, actor_centre(picture, actor),
                   ch_min_real(sight, LARGEST_RANGE) * picture->tile, 0, 1, solid(1.5, colour));
        drawn++;
    }
}

/* ---- Gauges ---- */

static ch_vec2 over_head(const struct picture *picture, int actor) {
    const struct rect bounds = actor_bounds(picture, actor);
    return ch_vec(rect_centre(bounds).x, bounds.y - HEALTH_ROOM);
}

static bool has_gauges(const struct picture *picture, int actor) {
    return !actor_is_sin(actor) && actor_is_alive(picture->world, actor) &&
           picture->tile >= NEAR_TILE;
}

static bool has_clock(const struct picture *picture, int actor) {
    const ch_action action = action_of(picture->world, actor);
    return has_gauges(picture, actor) && picture->overlays[OVERLAY_AIM] && action.length > 1 &&
           (action.phase == CH_CHARGING || actor_is_open(picture->world, actor));
}

static void draw_health(const struct picture *picture, int actor) {
    const double part =
        ch_fighter_of(picture->world, actor)->health / ch_full_health(picture->level, actor);
    if (part >= 1) {
        return;
    }
    const ch_vec2 over = over_head(picture, actor);
    struct rect bar = rect_at(over.x - HEALTH_WIDTH / 2.0, over.y + 2, HEALTH_WIDTH, HEALTH_HEIGHT);
    canvas_fill(picture->canvas, rect_inset(bar, -1), COLOUR_INK);
    bar.width = ceil(bar.width * part);
    canvas_fill(picture->canvas, bar, COLOUR_HEALTH);
}

/* It fills during the charge, and drains during the recovery. */
static void draw_clock(const struct picture *picture, int actor) {
    const struct canvas *canvas = picture->canvas;
    const ch_action action = action_of(picture->world, actor);
    const double radius = CLOCK_SIZE / 2.0;
    const ch_vec2 centre = ch_vec_subtract(over_head(picture, actor), ch_vec(0, radius));
    const double part = action.ticks / (double)action.length;
    const rgba colour = action.phase == CH_CHARGING ? COLOUR_CHARGE : COLOUR_RECOVERY;
    labels_reserve(&picture->view->labels, rect_around(centre, CLOCK_SIZE, CLOCK_SIZE));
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

void gauges_draw(const struct picture *picture) {
    for (int index = actors_in_detail(picture) - 1; index >= 0; index--) {
        const int actor = picture->view->selection.in_view[index];
        if (has_gauges(picture, actor)) {
            draw_health(picture, actor);
        }
        if (has_clock(picture, actor)) {
            draw_clock(picture, actor);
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
static void add_sin(const struct picture *picture, int sin) {
    enum { CLEAR_OF_CARDS = 130 };
    const struct rect view = picture->camera->view;
    const char *name = player_name(picture->world, sin);
    const ch_vec2 over = over_head(picture, sin);
    struct tag tag = {.foot = over, .colour = sin == 0 ? RGB(0xB81F3E) : RGB(0x35791F)};
    if (rect_overlaps(view, actor_bounds(picture, sin))) {
        tag.points = true;
        snprintf(tag.text, sizeof tag.text, "%s", name);
    } else {
        tag.foot.x = ch_clamp_real(over.x, view.x, view.x + view.width - 1);
        tag.foot.y =
            ch_clamp_real(over.y, view.y + CLEAR_OF_CARDS, view.y + view.height - 2 * TAG_HEIGHT);
        tag.is_loose = true;
        snprintf(tag.text, sizeof tag.text, "%s %s", pointer_toward(over, tag.foot), name);
    }
    labels_add_tag(&picture->view->labels, picture->canvas, tag, HIGH_RISE);
}

/* False when he has nothing to say. The shaken tremble. */
static bool write_call(const struct picture *picture, int index, struct tag *tag) {
    const ch_member *member = &picture->world->angels[index].member;
    const char *call = ch_call_text(picture->level, picture->world, index);
    if (member->standing == CH_SHAKEN) {
        tag->colour = COLOUR_PANIC;
        tag->foot.x += picture->world->tick / 3 % 2 ? 1 : -1;
    } else if (call != NULL) {
        tag->colour = member->call == CH_CALL_SIGNAL ? COLOUR_CHARGE : COLOUR_WHITE;
    } else {
        return false;
    }
    tag->points = true;
    snprintf(tag->text, sizeof tag->text, "%s", call != NULL ? call : "?!");
    return true;
}

static bool leads(const struct picture *picture, int index) {
    return picture->world->angels[index].mind.mode != CH_IDLE &&
           ch_world_squads(picture->world)[ch_squad_of(picture->level, index)].leader == index;
}

/* False when his name is not shown. */
static bool write_name(const struct picture *picture, int index, struct tag *tag) {
    const int actor = ch_actor_of_angel(index);
    const bool is_selected = actor == picture->view->selection.actor;
    if (!picture->overlays[OVERLAY_NAMES] || (!is_selected && picture->tile < NEAR_TILE)) {
        return false;
    }
    const rgba colour = leads(picture, index) ? COLOUR_SQUAD : COLOUR_NAME_TAG;
    tag->colour = is_selected ? COLOUR_GOLD : colour;
    actor_name(picture->level, actor, tag->text, sizeof tag->text);
    return true;
}

static void add_angel(const struct picture *picture, int actor) {
    const int index = actor - CH_MOST_SINS;
    struct tag tag = {.foot = over_head(picture, actor)};
    if (has_clock(picture, actor)) {
        tag.foot.y -= CLOCK_SIZE + 1;
    }
    const bool is_selected = actor == picture->view->selection.actor;
    struct labels *labels = &picture->view->labels;
    if (write_call(picture, index, &tag)) {
        labels_add_tag(labels, picture->canvas, tag, is_selected ? HIGH_RISE : CALL_RISE);
    } else if (write_name(picture, index, &tag)) {
        labels_add_tag(labels, picture->canvas, tag, is_selected ? HIGH_RISE : NAME_RISE);
    }
}

void name_tags_add(const struct picture *picture) {
    const struct selection *selection = &picture->view->selection;
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        if (picture->overlays[OVERLAY_NAMES] && actor_is_alive(picture->world, sin)) {
            add_sin(picture, sin);
        }
    }
    /* Even from far away the selected angel, who comes right after the Sins, keeps his name. */
    const int count = ch_max(actors_in_detail(picture), CH_MOST_SINS + 1);
    for (int index = 0; index < ch_min(count, selection->in_view_count); index++) {
        const int actor = selection->in_view[index];
        if (!actor_is_sin(actor) && actor_is_alive(picture->world, actor)) {
            add_angel(picture, actor);
        }
    }
}
