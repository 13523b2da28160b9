/* What shows that something is about to happen, or just has: each attack's warning, blows, shots,
   checkpoints and the exit. All of it follows from ticks that the state keeps. */
#include "platformer/scene/view.h"

#include <stdio.h>

#define COLOUR_AIM RGB(0xF2502C)

enum { SLASH_TICKS = 9, SPARK_TICKS = 14, FEATHER_TICKS = 40, MOST_EFFECTS = 48, MOST_SHOTS = 512 };

static const struct image *sprite_named(const struct picture *picture, const char *name) {
    return sprite_find(picture->stage->ui->sprites, "%s", name);
}

/* From 0 to 1 over the `length` ticks since `tick`, and then more than 1. */
static double progress_since(const struct picture *picture, int tick, int length) {
    return ch_max_real(0, picture->time - tick) / length;
}

static ch_vec2 round_about(ch_vec2 centre, double radius, double turns) {
    return ch_vec(centre.x + radius * sin(2 * CH_PI * turns),
                  centre.y - radius * cos(2 * CH_PI * turns));
}

/* ---- Checkpoints and the exit ---- */

static void draw_exit(const struct picture *picture) {
    const ch_vec2 feet = on_screen(picture, ch_feet_in(picture->level->cast.exit.position));
    const int wait = ch_ticks_to_exit(picture->level, picture->world);
    sprite_draw(picture->canvas, sprite_named(picture, wait > 0 ? "exit_shut" : "exit_open"),
                ch_vec(feet.x, feet.y + picture->pixel), picture->pixel, NULL);
    char text[32] = "Exit";
    if (wait > 0) {
        snprintf(text, sizeof text, "Exit in %d", (wait - 1) / CH_TICKS_PER_SECOND + 1);
    }
    const ch_vec2 top = ch_vec(feet.x, feet.y - 44 * picture->pixel - TAG_HEIGHT / 2.0);
    tag_draw(picture->canvas, top, RGB(0xFFF3D6), text);
    labels_reserve(&picture->view->labels, tag_bounds(picture->canvas, top, text));
}

void landmarks_draw(const struct picture *picture) {
    const ch_cast *cast = &picture->level->cast;
    const struct image *brazier = sprite_named(picture, "checkpoint");
    for (int index = 0; index < cast->checkpoint_count; index++) {
        const ch_vec2 feet = on_screen(picture, ch_feet_in(cast->checkpoints[index].position));
        sprite_draw(picture->canvas, brazier, feet, picture->pixel, NULL);
        if (index == picture->world->checkpoint) {
            const struct image *flame =
                sprite_find(picture->stage->ui->sprites, "checkpoint_flame_%d",
                            1 + picture->world->tick / 8 % 2);
            sprite_draw(picture->canvas, flame, ch_vec(feet.x, feet.y - 11 * picture->pixel),
                        picture->pixel, NULL);
        }
    }
    if (cast->exit.record != NULL) {
        draw_exit(picture);
    }
}

/* ---- Warnings ---- */

static void draw_aim_line(const struct picture *picture, ch_vec2 from, ch_vec2 to, double part) {
    const ch_vec2 way = ch_vec_unit(ch_vec_subtract(to, from));
    const ch_vec2 start = ch_vec_add(from, ch_vec_scale(way, picture->tile * 0.7));
    const ch_vec2 end = ch_vec_subtract(to, ch_vec_scale(way, picture->tile * 0.5));
    const double opacity = 0.45 + 0.55 * part;
    canvas_line(picture->canvas, start, end,
                (struct stroke){.width = 3.5, .colour = colour_fade(COLOUR_WHITE, opacity * 0.8)});
    canvas_line(picture->canvas, start, end,
                (struct stroke){1.8, colour_fade(COLOUR_AIM, opacity), 9, 6});
}

/* Chevrons that light up one after the other, the way that the dash will go. */
static void draw_chevrons(const struct picture *picture, ch_vec2 from, ch_vec2 way, double part) {
    enum { CHEVRONS = 4 };
    const double size = picture->tile * 0.2;
    for (int index = 0; index < CHEVRONS; index++) {
        const ch_vec2 tip =
            ch_vec_add(from, ch_vec_scale(way, picture->tile * (1.1 + index * 0.45)));
        const ch_vec2 back = ch_vec_subtract(tip, ch_vec_scale(way, size));
        const ch_vec2 side = ch_vec(-way.y * size, way.x * size);
        const ch_vec2 points[] = {ch_vec_add(back, side), tip, ch_vec_subtract(back, side)};
        canvas_path(picture->canvas, points, 3,
                    (struct stroke){.width = 5, .colour = colour_fade(COLOUR_WHITE, 0.7)});
        if (part * CHEVRONS > index) {
            canvas_path(picture->canvas, points, 3,
                        (struct stroke){.width = 3, .colour = COLOUR_AIM});
        }
    }
}

/* The arc in front of a fighter, `spread` turns to each side of straight ahead. */
static void draw_front_arc(const struct picture *picture, int actor, double radius, double spread,
                           struct stroke stroke) {
    const double ahead = ch_fighter_of(picture->world, actor)->facing > 0 ? 0.25 : 0.75;
    canvas_arc(picture->canvas, actor_centre(picture, actor),
               ch_min_real(radius, 16) * picture->tile, ahead - spread, ahead + spread, stroke);
}

static void draw_warning(const struct picture *picture, int actor, const ch_atomic *atomic) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const ch_action action = action_of(picture->world, actor);
    const double part = action.ticks / (double)ch_max(1, action.length);
    const ch_vec2 centre = actor_centre(picture, actor);
    const ch_vec2 aim = on_screen(picture, fighter->aim);
    const int buddy = picture->level->cast.spawns[actor - CH_MOST_SINS].buddy;
    if (atomic->does == CH_SHOOT) {
        draw_aim_line(picture, centre, aim, part);
    } else if (atomic->does == CH_DASH) {
        const bool flies = ch_body_of(picture->level, actor)->flies;
        draw_chevrons(
            picture, centre,
            flies ? ch_vec_unit(ch_vec_subtract(aim, centre)) : ch_vec(fighter->facing, 0), part);
    } else if (atomic->does == CH_MELEE) {
        draw_front_arc(picture, actor, atomic->range, 0.075,
                       (struct stroke){.width = 5, .colour = colour_fade(COLOUR_WHITE, 0.6)});
        draw_front_arc(picture, actor, atomic->range, 0.075 * part,
                       (struct stroke){.width = 3, .colour = COLOUR_AIM});
    } else if (atomic->does == CH_HEAL && buddy != CH_NONE) {
        canvas_line(picture->canvas, centre, actor_centre(picture, ch_actor_of_angel(buddy)),
                    (struct stroke){2 + 3 * part, COLOUR_HEAL, 0, 8});
    }
}

/* ---- Deeds ---- */

static void draw_speed_lines(const struct picture *picture, int actor) {
    const ch_vec2 way = ch_vec_unit(ch_fighter_of(picture->world, actor)->motion.velocity);
    for (int line = -1; line <= 1; line++) {
        const ch_vec2 offset =
            ch_vec(-way.y * line * 0.35 - way.x * 0.7, way.x * line * 0.35 - way.y * 0.7);
        const ch_vec2 from =
            ch_vec_add(actor_centre(picture, actor), ch_vec_scale(offset, picture->tile));
        const double length = picture->tile * (line == 0 ? 1.4 : 0.8);
        canvas_line(picture->canvas, from, ch_vec_subtract(from, ch_vec_scale(way, length)),
                    (struct stroke){.width = picture->pixel, .colour = COLOUR_WHITE});
    }
}

/* Stars round the head: now is the time to strike. */
static void draw_daze(const struct picture *picture, int actor) {
    enum { STARS = 3 };
    const struct rect bounds = actor_bounds(picture, actor);
    for (int star = 0; star < STARS; star++) {
        const ch_vec2 place =
            round_about(ch_vec(0, 0), 1, picture->time / 50 + star / (double)STARS);
        sprite_draw(picture->canvas, sprite_named(picture, "daze"),
                    ch_vec(rect_centre(bounds).x + place.x * bounds.width * 0.35,
                           bounds.y + bounds.height * (0.32 + place.y * 0.08)),
                    picture->pixel * 0.75, NULL);
    }
}

static void draw_deed(const struct picture *picture, int actor, const ch_atomic *atomic) {
    const ch_action action = action_of(picture->world, actor);
    const double slash =
        progress_since(picture, ch_fighter_of(picture->world, actor)->act_tick, SLASH_TICKS);
    if (action.phase == CH_CHARGING) {
        if (actor >= CH_MOST_SINS && picture->stage->overlays[OVERLAY_AIM]) {
            draw_warning(picture, actor, atomic);
        }
    } else if (atomic->does == CH_MELEE && slash < 1) {
        const rgba colour = actor < CH_MOST_SINS ? RGB(0xFFB070) : COLOUR_WHITE;
        for (int layer = 1; layer <= 3; layer++) {
            draw_front_arc(picture, actor, atomic->range * (0.7 + 0.15 * slash),
                           0.15 - 0.035 * layer,
                           (struct stroke){.width = picture->pixel * 1.5 * layer,
                                           .colour = colour_fade(colour, 1 - slash)});
        }
    } else if (action.phase == CH_ACTING && atomic->does == CH_DASH) {
        draw_speed_lines(picture, actor);
    } else if (action.phase == CH_ACTING && atomic->does == CH_BLOCK) {
        draw_front_arc(picture, actor, 1, 0.13,
                       (struct stroke){.width = 3, .colour = colour_fade(COLOUR_WHITE, 0.8)});
    } else if (actor_is_open(picture->world, actor)) {
        draw_daze(picture, actor);
    }
}

/* ---- What it did ---- */

static void draw_sparks(const struct picture *picture, ch_vec2 centre, int tick, rgba colour) {
    enum { SPARKS = 7 };
    const double part = progress_since(picture, tick, SPARK_TICKS);
    for (int spark = 0; spark < SPARKS && part < 1; spark++) {
        const double turns = spark / (double)SPARKS + tick * 0.13;
        canvas_line(picture->canvas,
                    round_about(centre, picture->tile * (0.25 + 0.8 * part), turns),
                    round_about(centre, picture->tile * (0.55 + 0.55 * part), turns),
                    (struct stroke){.width = picture->pixel * 1.5, .colour = colour});
    }
}

static void draw_feathers(const struct picture *picture, ch_vec2 centre, int tick) {
    enum { FEATHERS = 6 };
    const double part = progress_since(picture, tick, FEATHER_TICKS);
    for (int feather = 0; feather < FEATHERS && part < 1; feather++) {
        ch_vec2 place = round_about(centre, picture->tile * 1.5 * sqrt(part),
                                    feather / (double)FEATHERS + 0.07);
        place.y += part * part * picture->tile;
        sprite_draw(picture->canvas, sprite_named(picture, "feather"), place, picture->pixel,
                    &(struct image_style){.flipped = feather % 2, .faded = part * part});
    }
}

static void draw_aftermath(const struct picture *picture, int actor) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const ch_vec2 centre = actor_centre(picture, actor);
    draw_sparks(picture, centre, fighter->hurt_tick,
                actor < CH_MOST_SINS ? COLOUR_HEALTH : COLOUR_GOLD);
    draw_sparks(picture, centre, fighter->healed_tick, COLOUR_HEAL);
    draw_sparks(picture, ch_vec(centre.x + fighter->facing * picture->tile / 2, centre.y),
                fighter->blocked_tick, COLOUR_WHITE);
    if (actor >= CH_MOST_SINS && !ch_is_alive(fighter)) {
        draw_feathers(picture, centre, fighter->death_tick);
    }
}

void effects_draw(const struct picture *picture) {
    const struct view *view = picture->view;
    for (int index = 0; index < ch_min(view->shown_count, MOST_EFFECTS); index++) {
        const int actor = view->shown[index];
        const ch_atomic *atomic = ch_world_actor(picture->level, picture->world, actor).atomic;
        if (atomic != NULL) {
            draw_deed(picture, actor, atomic);
        }
        draw_aftermath(picture, actor);
    }
}

/* ---- Shots ---- */

static void draw_arrow(const struct picture *picture, ch_vec2 tip, ch_vec2 way) {
    const ch_vec2 tail = ch_vec_subtract(tip, ch_vec_scale(way, picture->tile * 0.8));
    const ch_vec2 fletching = ch_vec_add(tail, ch_vec_scale(way, picture->tile * 0.15));
    const double pixel = picture->pixel;
    canvas_line(picture->canvas, tail, tip,
                (struct stroke){.width = 2 * pixel, .colour = COLOUR_INK});
    canvas_line(picture->canvas, tail, tip, (struct stroke){.width = pixel, .colour = COLOUR_GOLD});
    canvas_line(picture->canvas, tail, fletching,
                (struct stroke){.width = 2.5 * pixel, .colour = COLOUR_WHITE});
    canvas_arrowhead(picture->canvas, tail, ch_vec_add(tip, ch_vec_scale(way, 3 * pixel)),
                     5 * pixel, COLOUR_INK);
}

static void draw_shots(const struct picture *picture, const ch_shot *shots, int count) {
    const struct rect seen = rect_inset(camera_visible(picture->camera), -1);
    for (int index = 0, drawn = 0; index < count && drawn < MOST_SHOTS; index++) {
        const ch_shot *shot = &shots[index];
        if (!rect_contains(seen, shot->position)) {
            continue;
        }
        drawn++;
        const ch_vec2 place =
            on_screen(picture, ch_vec_add(shot->position,
                                          ch_vec_scale(shot->velocity, picture->stage->blend - 1)));
        const struct image *image = sprite_find(
            picture->stage->ui->sprites, "%s_shot",
            shot->owner < CH_MOST_SINS ? "sin" : costume_of(picture->level, shot->owner).sprite);
        if (image == NULL) {
            draw_arrow(picture, place, ch_vec_unit(shot->velocity));
        } else {
            sprite_draw(picture->canvas, image,
                        ch_vec(place.x, place.y + image->height * picture->pixel / 2),
                        picture->pixel, &(struct image_style){.flipped = shot->velocity.x < 0});
        }
    }
}

void shots_draw(const struct picture *picture) {
    const ch_world *world = picture->world;
    draw_shots(picture, world->sin_shots, world->sin_shot_count);
    draw_shots(picture, ch_world_angel_shots(world), world->angel_shot_count);
}
