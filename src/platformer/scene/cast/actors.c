#include "platformer/scene/cast/actors.h"

#include <stdio.h>
#include <string.h>

enum { MAX_IN_DETAIL = 48, SIN_DOT = 8, ANGEL_DOT = 4 };

/* A step this long is a revival or a new round, and is not drawn as a movement. */
static const double longest_step = 3;

bool actor_is_alive(const ch_world *world, int actor) {
    return actor != CH_NONE && ch_is_alive(ch_fighter_of(world, actor));
}

bool actor_is_open(const ch_world *world, int actor) {
    const ch_angel *angel = angel_of(world, actor);
    return angel != NULL && angel->mind.action.phase == CH_RECOVERING && !angel->mind.untimed;
}

ch_action action_of(const ch_world *world, int actor) {
    return actor_is_sin(actor) ? world->sins[actor].action : angel_of(world, actor)->mind.action;
}

void actor_name(const ch_level *level, int actor, char *name, size_t size) {
    if (actor_is_sin(actor)) {
        snprintf(name, size, "%s", actor == 0 ? "Wrath" : "Envy");
        return;
    }
    snprintf(name, size, "%s", ch_kind_of(level, actor - CH_MOST_SINS)->traits.name);
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] = (char)(name[0] - 'a' + 'A');
    }
    for (char *joint = strchr(name, '_'); joint != NULL; joint = strchr(joint, '_')) {
        *joint = ' ';
    }
}

int actor_ground(const ch_nav_map *nav_map, const struct picture *picture, int actor) {
    if (ch_body_of(picture->level, actor)->flies) {
        return CH_NONE;
    }
    return ch_ground_below(&nav_map->grounds, &nav_map->tiles,
                           ch_fighter_of(picture->world, actor)->motion.feet);
}

ch_vec2 actor_feet(const struct context *context, int actor) {
    const ch_vec2 now = ch_fighter_of(context->state, actor)->motion.feet;
    const ch_vec2 before = ch_fighter_of(context->previous, actor)->motion.feet;
    const bool leapt = fabs(now.x - before.x) + fabs(now.y - before.y) > longest_step;
    return leapt ? now : ch_vec_mix(before, now, context->blend);
}

struct character actor_character(const struct picture *picture, int actor) {
    return (struct character){costume_of(picture->level, actor), ch_body_of(picture->level, actor),
                              actor_feet(picture->context, actor)};
}

ch_vec2 actor_centre(const struct picture *picture, int actor) {
    const struct character character = actor_character(picture, actor);
    return on_screen(picture, ch_body_centre(character.body, character.feet));
}

struct rect actor_bounds(const struct picture *picture, int actor) {
    const struct character character = actor_character(picture, actor);
    return character_bounds(picture, &character);
}

int actors_in_detail(const struct picture *picture) {
    return ch_min(drawn_in_full(picture, picture->view->selection.in_view_count), MAX_IN_DETAIL);
}

/* The fallen rise as they fade. */
static void draw_actor(const struct picture *picture, int actor) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const struct image_style style = actor_style(picture, actor);
    struct character character = actor_character(picture, actor);
    if (!ch_is_alive(fighter)) {
        character.feet.y -= style.faded;
    } else if (fighter->motion.footing == CH_ON_GROUND) {
        character_draw_shadow(picture, &character);
    }
    character_draw(picture, &character, actor_pose(picture, actor), style);
}

/* Backwards, so that those who matter most are in front. */
void actors_draw(const struct picture *picture) {
    const struct selection *selection = &picture->view->selection;
    const int in_full = drawn_in_full(picture, selection->in_view_count);
    for (int index = selection->in_view_count - 1; index >= in_full; index--) {
        const int actor = selection->in_view[index];
        const struct character character = actor_character(picture, actor);
        character_draw_dot(picture, &character, actor_is_sin(actor) ? SIN_DOT : ANGEL_DOT);
    }
    for (int index = in_full - 1; index >= 0; index--) {
        draw_actor(picture, selection->in_view[index]);
    }
    if (actor_is_alive(picture->world, selection->actor)) {
        selection_brackets(picture->canvas,
                           rect_inset(actor_bounds(picture, selection->actor), -3));
    }
}
