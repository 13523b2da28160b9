#include "platformer/scene/view.h"

#include <string.h>

enum { MAX_IN_DETAIL = 48, SIN_DOT = 8, ANGEL_DOT = 4, BOSS_HEALTH = 30, RATTLE_TICKS = 3 };

/* A step this long is a revival, a teleport or a new round, and is not drawn as a movement. */
static const double longest_step = 3;

bool actor_is_alive(const ch_world *world, int actor) {
    return actor != CH_NONE && ch_is_alive(ch_fighter_of(world, actor));
}

bool actor_is_hidden(const struct frame *frame, int actor) {
    const ch_angel *angel = angel_of(frame->world, actor);
    return angel != NULL && ch_is_hidden(frame->level, angel);
}

bool actor_is_open(const struct frame *frame, int actor) {
    const ch_angel *angel = angel_of(frame->world, actor);
    if (angel == NULL || angel->mind.action.phase != CH_RECOVERING || angel->mind.untimed) {
        return false;
    }
    return angel->mind.action.length >= SHORTEST_OPENING && !actor_is_hidden(frame, actor) &&
           frame->level->orders->atomics[angel->mind.atomic].exposed > 1;
}

bool actor_is_small(const ch_level *level, int actor) {
    const ch_body *body = ch_body_of(level, actor);
    return !body->flies && body->height <= 1;
}

bool actor_is_boss(const struct frame *frame, int actor) {
    const ch_angel *angel = angel_of(frame->world, actor);
    return angel != NULL && ch_full_health(frame->level, actor) >= BOSS_HEALTH &&
           ch_is_alive(&angel->self) && angel->mind.mode != CH_IDLE;
}

ch_action action_of(const ch_world *world, int actor) {
    return actor_is_sin(actor) ? world->sins[actor].action : angel_of(world, actor)->mind.action;
}

ch_short_text actor_name(const ch_level *level, int actor) {
    if (actor_is_sin(actor)) {
        return ch_short_print("%s", actor == 0 ? "Wrath" : "Envy");
    }
    ch_short_text name = ch_short_print("%s", ch_kind_of(level, actor - CH_MOST_SINS)->traits.name);
    if (name.text[0] >= 'a' && name.text[0] <= 'z') {
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    }
    for (char *joint = strchr(name.text, '_'); joint != NULL; joint = strchr(joint, '_')) {
        *joint = ' ';
    }
    return name;
}

int actor_ground(const ch_grounds *grounds, const struct frame *frame, int actor) {
    const ch_motion *motion = &ch_fighter_of(frame->world, actor)->motion;
    ch_tiles tiles = grounds->tiles;
    tiles.moment = frame->world->moment;
    if (motion->lift != 0) {
        return ch_ground_of_lift(grounds, motion->lift, motion->feet.x, tiles.moment.tick);
    }
    return ch_body_of(frame->level, actor)->flies ? CH_NONE
                                                  : ch_ground_below(grounds, &tiles, motion->feet);
}

/* A box rests on a slope by its corner, but a figure stands on what is under its middle. In the
   air the difference fades over one tile, so that nothing pops at a take-off or a landing. */
static ch_vec2 sunk_feet(const ch_grounds *grounds, const ch_body *body, const ch_motion *motion) {
    const ch_vec2 feet = motion->feet;
    const double reach = body->tuning.half_width;
    if (!grounds->tiles.has_slopes || body->flies) {
        return feet;
    }
    double depth = 0;
    for (int y = ch_tile_before(feet.y); y <= ch_tile_of(feet.y + 1); y++) {
        for (int x = ch_tile_of(feet.x - reach); x <= ch_tile_before(feet.x + reach); x++) {
            const int index = ch_ground_of_tile(grounds, x, y);
            if (index == CH_NONE) {
                continue;
            }
            const ch_ground *ground = &grounds->items[index];
            const double rest = ch_ground_y(grounds, ground, feet.x, reach);
            const double gap = fabs(rest - feet.y);
            if (gap <= CH_GRAIN || motion->footing == CH_IN_AIR) {
                const double full = ch_ground_y(grounds, ground, feet.x, 0) - rest;
                depth = ch_max_real(depth, full * (1 - gap));
            }
        }
    }
    return ch_vec(feet.x, feet.y + depth);
}

ch_vec2 actor_feet(const struct context *context, int actor) {
    const ch_grounds *grounds = &level_of(context)->nav_map.grounds;
    const ch_body *body = ch_body_of(level_of(context), actor);
    const ch_vec2 now = sunk_feet(grounds, body, &ch_fighter_of(context->state, actor)->motion);
    const ch_vec2 before =
        sunk_feet(grounds, body, &ch_fighter_of(context->previous, actor)->motion);
    const bool leapt = fabs(now.x - before.x) + fabs(now.y - before.y) > longest_step;
    return leapt ? now : ch_vec_mix(before, now, context->blend);
}

struct character actor_character(const struct frame *frame, int actor) {
    return (struct character){costume_of(frame->level, actor), ch_body_of(frame->level, actor),
                              actor_feet(frame->context, actor)};
}

ch_vec2 actor_centre(const struct frame *frame, int actor) {
    const struct character character = actor_character(frame, actor);
    return on_screen(frame, ch_body_centre(character.body, character.feet));
}

struct rect actor_bounds(const struct frame *frame, int actor) {
    const struct character character = actor_character(frame, actor);
    return character_bounds(frame, &character);
}

int actors_in_detail(const struct frame *frame) {
    return ch_min(drawn_in_full(frame, frame->view->selection.in_view_count), MAX_IN_DETAIL);
}

/* The fallen rise as they fade, and one who is about to come out of hiding rattles. */
static void draw_actor(const struct frame *frame, int actor) {
    const ch_fighter *fighter = ch_fighter_of(frame->world, actor);
    const struct image_style style = actor_style(frame, actor);
    struct character character = actor_character(frame, actor);
    if (!ch_is_alive(fighter)) {
        character.feet.y -= style.faded;
    } else if (fighter->motion.footing == CH_ON_GROUND) {
        character_draw_shadow(frame, &character);
    }
    const ch_action action = action_of(frame->world, actor);
    if (actor_is_hidden(frame, actor) && action.phase == CH_RECOVERING &&
        action.length >= SHORTEST_OPENING) {
        character.feet.x += (action.ticks / RATTLE_TICKS % 2 ? 1.0 : -1.0) / TILE_ART;
    }
    character_draw(frame, &character, actor_pose(frame, actor), style);
}

/* Backwards, so that those who matter most are in front. */
void platformer_draw_actors(const struct frame *frame) {
    const struct selection *selection = &frame->view->selection;
    const int in_full = drawn_in_full(frame, selection->in_view_count);
    for (int index = selection->in_view_count - 1; index >= in_full; index--) {
        const int actor = selection->in_view[index];
        const struct character character = actor_character(frame, actor);
        character_draw_dot(frame, &character, actor_is_sin(actor) ? SIN_DOT : ANGEL_DOT);
    }
    for (int index = in_full - 1; index >= 0; index--) {
        draw_actor(frame, selection->in_view[index]);
    }
    /* One who plays with the names off wants no marks but those that he asks for. */
    const bool is_marked = selection->is_users_choice || frame->view->controls.humans == 0 ||
                           frame->overlays[OVERLAY_NAMES];
    if (is_marked && actor_is_alive(frame->world, selection->actor)) {
        selection_brackets(frame->canvas, rect_inset(actor_bounds(frame, selection->actor), -3));
    }
}
