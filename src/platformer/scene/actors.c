/* Sins and angels: which pose the state asks for, and where it is drawn. */
#include "platformer/scene/view.h"

#include <stdio.h>

enum { ACT_POSE_TICKS = 10, FLASH_TICKS = 10, DYING_TICKS = 40, SMALLEST_FIGURE_TILE = 5 };

/* The art is made for these heights, in tiles. */
static const double walker_height = 1.5;
static const double flyer_height = 0.8;

/* A step this long is a revival or a new round, and is not drawn as a movement. */
static const double longest_step = 3;

struct costume costume_of_kind(const ch_actor_kind *kind) {
    const ch_actor_traits *traits = &kind->traits;
    return (struct costume){traits->sprite != NULL ? traits->sprite : traits->name, "angel",
                            RGB(traits->colour)};
}

struct costume costume_of(const ch_level *level, int actor) {
    static const struct costume sins[CH_MOST_SINS] = {{"sin", "sin", RGB(0xE8384A)},
                                                      {"second_sin", "sin", RGB(0x5CB838)}};
    return actor < CH_MOST_SINS ? sins[actor]
                                : costume_of_kind(ch_kind_of(level, actor - CH_MOST_SINS));
}

void actor_name(const ch_level *level, int actor, char *name, size_t size) {
    if (actor < CH_MOST_SINS) {
        snprintf(name, size, "%s", actor == 0 ? "Wrath" : "Envy");
        return;
    }
    snprintf(name, size, "%s", ch_kind_of(level, actor - CH_MOST_SINS)->traits.name);
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] = (char)(name[0] - 'a' + 'A');
    }
}

ch_action action_of(const ch_world *world, int actor) {
    return actor < CH_MOST_SINS ? world->sins[actor].action
                                : world->angels[actor - CH_MOST_SINS].mind.action;
}

bool actor_is_open(const ch_world *world, int actor) {
    return actor >= CH_MOST_SINS && action_of(world, actor).phase == CH_RECOVERING &&
           !world->angels[actor - CH_MOST_SINS].mind.untimed;
}

ch_vec2 actor_feet(const struct stage *stage, int actor) {
    const ch_vec2 now = ch_fighter_of(stage->state, actor)->motion.feet;
    const ch_vec2 before = ch_fighter_of(stage->previous, actor)->motion.feet;
    const bool leapt = fabs(now.x - before.x) + fabs(now.y - before.y) > longest_step;
    return leapt ? now : ch_vec_mix(before, now, stage->blend);
}

/* A figure grows with its body, in steps that keep the art's pixels whole at zoom 1. */
double figure_pixel(const struct picture *picture, const ch_body *body) {
    const double size = body->height / (body->flies ? flyer_height : walker_height);
    return picture->pixel * ch_clamp_real(round(size * 2) / 2, 0.5, 8);
}

/* A flyer's box is its chest, so its figure hangs lower. */
struct rect body_bounds(const struct picture *picture, const ch_body *body, ch_vec2 feet) {
    const double pixel = figure_pixel(picture, body);
    const ch_vec2 point = on_screen(picture, feet);
    const double bottom = point.y + (body->flies ? 4 * pixel : 0);
    return rect_at(point.x - 12 * pixel, bottom - 25 * pixel, 24 * pixel, 25 * pixel);
}

struct rect actor_bounds(const struct picture *picture, int actor) {
    return body_bounds(picture, ch_body_of(picture->level, actor),
                       actor_feet(picture->stage, actor));
}

ch_vec2 actor_centre(const struct picture *picture, int actor) {
    return on_screen(picture, ch_body_centre(ch_body_of(picture->level, actor),
                                             actor_feet(picture->stage, actor)));
}

static struct pose resting_pose(bool flies) {
    return (struct pose){
        .legs = flies ? "fly" : "stand", .wings = flies ? "up" : "rest", .arm = "rest"};
}

const struct puppet *puppet_at_rest(const struct picture *picture, struct costume costume,
                                    bool flies) {
    const struct pose pose = resting_pose(flies);
    return puppet_find(&picture->view->wardrobe, picture->stage->ui->sprites, &costume, &pose);
}

/* Legs keep time with the distance covered, so that feet never slide. */
static struct pose moving_pose(const ch_motion *motion, bool flies, bool is_moving, int beat) {
    static const char *const strides[] = {"walk_1", "walk_2", "walk_3", "walk_4"};
    static const char *const flaps[] = {"up", "level", "down", "level"};
    struct pose pose = resting_pose(flies);
    if (flies) {
        pose.wings = flaps[beat / 6 % 4];
        pose.lean = fabs(motion->velocity.x) > 0.03 ? 2 : 0;
    } else if (motion->footing == CH_ON_LADDER) {
        const char *rung = (int)(motion->feet.y * 2) % 2 ? "climb_1" : "climb_2";
        pose = (struct pose){.legs = rung, .wings = "back", .arm = rung, .from_behind = true};
    } else if (motion->footing == CH_IN_AIR) {
        pose.legs = motion->velocity.y < 0 ? "jump" : "fall";
        pose.wings = motion->velocity.y < 0 ? "level" : "up";
    } else if (is_moving) {
        const int stride = (int)(motion->feet.x * 1.75) & 3;
        pose.legs = strides[motion->facing > 0 ? stride : 3 - stride];
        pose.crouch = stride % 2 == 0;
        pose.lean = 1;
    } else {
        pose.crouch = beat / 40 % 2;
    }
    return pose;
}

/* The charge leans back with wings raised, the act throws itself forward, and the recovery sags. */
static void add_action(struct pose *pose, const ch_atomic *atomic, ch_action action, bool has_acted,
                       bool is_open, bool is_planted) {
    const bool is_dash = atomic->does == CH_DASH;
    pose->arm = ch_deed_names[atomic->does];
    if (action.phase == CH_CHARGING) {
        pose->phase = action.ticks * 2 > action.length ? "ready" : "charge";
        pose->wings = "up";
        pose->lean = is_dash ? 2 : -1;
        pose->legs = is_planted ? "brace" : pose->legs;
        pose->crouch = is_planted;
    } else if (action.phase == CH_ACTING || has_acted) {
        pose->phase = "act";
        pose->wings = "level";
        pose->lean = is_dash ? 4 : 2 * (atomic->does == CH_MELEE);
        pose->legs = is_planted ? "brace" : pose->legs;
        pose->crouch = is_planted;
    } else if (is_open) {
        pose->phase = "recover";
        pose->wings = "down";
        pose->lean = 2;
        pose->legs = is_planted ? "kneel" : pose->legs;
        pose->crouch = is_planted ? 2 : 0;
        pose->dazed = true;
    } else {
        pose->phase = "recover";
    }
}

static struct pose pose_of(const struct picture *picture, int actor) {
    const ch_world *world = picture->world;
    const ch_fighter *fighter = ch_fighter_of(world, actor);
    const ch_motion *motion = &fighter->motion;
    const bool flies = ch_body_of(picture->level, actor)->flies;
    if (!ch_is_alive(fighter)) {
        return (struct pose){"fall", "down", "melee", "recover", .lean = -2, .dazed = true};
    }
    const bool is_moving =
        motion->feet.x != ch_fighter_of(picture->stage->previous, actor)->motion.feet.x;
    struct pose pose = moving_pose(motion, flies, is_moving, world->tick + actor * 7);
    const ch_atomic *atomic = ch_world_actor(picture->level, world, actor).atomic;
    if (atomic != NULL) {
        const bool is_planted = !flies && !is_moving && motion->footing == CH_ON_GROUND;
        pose.from_behind = false;
        add_action(&pose, atomic, action_of(world, actor),
                   world->tick - fighter->act_tick < ACT_POSE_TICKS, actor_is_open(world, actor),
                   is_planted);
    } else if (actor >= CH_MOST_SINS && !pose.from_behind &&
               world->angels[actor - CH_MOST_SINS].member.standing == CH_SHAKEN) {
        pose.wings = world->tick / 4 % 2 ? "up" : "down";
        pose.dazed = true;
    }
    return pose;
}

static struct image_style style_of(const struct picture *picture, int actor) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const ch_action action = action_of(picture->world, actor);
    const int since_hurt = picture->world->tick - fighter->hurt_tick;
    struct image_style style = {.flipped = fighter->facing < 0};
    if (!ch_is_alive(fighter)) {
        style.tint = colour_fade(COLOUR_WHITE, 0.5);
        style.faded = (picture->world->tick - fighter->death_tick) / (double)DYING_TICKS;
    } else if (since_hurt < FLASH_TICKS) {
        style.tint = colour_fade(COLOUR_WHITE, 0.9 - 0.07 * since_hurt);
    } else if (actor < CH_MOST_SINS) {
        style.faded = since_hurt < CH_MERCY_TICKS && since_hurt / 4 % 2 ? 0.5 : 0;
    } else if (action.phase == CH_CHARGING && action.length - action.ticks < FLASH_TICKS) {
        style.tint = colour_fade(COLOUR_CHARGE, 0.45);
    } else if (actor_is_open(picture->world, actor)) {
        style.tint = colour_fade(COLOUR_RECOVERY, 0.22);
    }
    return style;
}

static void draw_actor(const struct picture *picture, int actor) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const struct costume costume = costume_of(picture->level, actor);
    const struct pose pose = pose_of(picture, actor);
    const struct image_style style = style_of(picture, actor);
    const double pixel = figure_pixel(picture, ch_body_of(picture->level, actor));
    const struct rect bounds = actor_bounds(picture, actor);
    ch_vec2 feet = ch_vec(rect_centre(bounds).x, bounds.y + bounds.height);
    if (!ch_is_alive(fighter)) {
        feet.y -= style.faded * picture->tile;
    } else if (fighter->motion.footing == CH_ON_GROUND) {
        canvas_ellipse(picture->canvas, rect_around(feet, 15 * pixel, 3 * pixel),
                       colour_fade(COLOUR_INK, 0.25));
    }
    const struct puppet *puppet =
        puppet_find(&picture->view->wardrobe, picture->stage->ui->sprites, &costume, &pose);
    puppet_draw(picture->canvas, puppet, feet, pixel, &style);
}

/* From far away, and past the first few hundred of a crowd, an actor is a dot. */
static void draw_dot(const struct picture *picture, int actor) {
    const double size = actor < CH_MOST_SINS ? 8 : 4;
    const struct rect dot = rect_around(actor_centre(picture, actor), size, size);
    canvas_fill(picture->canvas, rect_inset(dot, -1), COLOUR_INK);
    canvas_fill(picture->canvas, dot, costume_of(picture->level, actor).colour);
}

void actors_draw(const struct picture *picture) {
    enum { MOST_DOTS = 8000 };
    struct view *view = picture->view;
    const struct rect seen = rect_inset(camera_visible(picture->camera), -3);
    int dots = 0;
    view->shown_count = 0;
    for (int actor = 0; actor < ch_world_actor_count(picture->level) && dots < MOST_DOTS; actor++) {
        const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
        if (!rect_contains(seen, fighter->motion.feet) || !fighter->present ||
            (fighter->health <= 0 && picture->world->tick - fighter->death_tick >= DYING_TICKS)) {
            continue;
        }
        if (picture->tile >= SMALLEST_FIGURE_TILE && view->shown_count < MOST_SHOWN_ACTORS) {
            view->shown[view->shown_count++] = actor;
        } else {
            draw_dot(picture, actor);
            dots++;
        }
    }
    for (int index = view->shown_count - 1; index >= 0; index--) {
        draw_actor(picture, view->shown[index]);
    }
}
