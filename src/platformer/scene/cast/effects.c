/* What shows that an attack is coming, that it is made, and what it did. Lengths are in tiles, so
   that they grow with the zoom; angles are in turns. */
#include "platformer/scene/cast/effects.h"

#include "platformer/scene/cast/actors.h"

#define COLOUR_AIM RGB(0xF2502C)
#define COLOUR_CLAW RGB(0xFFB070)

enum { SLASH_TICKS = 9, SPARK_TICKS = 14, FEATHER_TICKS = 40, ORBIT_TICKS = 50, WIDEST_ARC = 16 };

/* From 0 to 1 over the `length` ticks since `tick`, and then more than 1. */
static double progress_since(const struct picture *picture, int tick, int length) {
    return ch_max_real(0, picture->time - tick) / length;
}

/* Clockwise from the top. */
static ch_vec2 heading(double turns) {
    return ch_vec(sin(2 * CH_PI * turns), -cos(2 * CH_PI * turns));
}

/* The arc in front of a fighter, `spread` to each side of straight ahead. */
static void draw_front_arc(const struct picture *picture, int actor, double radius, double spread,
                           struct stroke stroke) {
    const double ahead = ch_fighter_of(picture->world, actor)->facing > 0 ? 0.25 : 0.75;
    canvas_arc(picture->canvas, actor_centre(picture, actor),
               ch_min_real(radius, WIDEST_ARC) * picture->tile, ahead - spread, ahead + spread,
               stroke);
}

/* ---- Warnings. `part` is how far the charge has got ---- */

static void draw_aim_line(const struct picture *picture, ch_vec2 from, ch_vec2 to, double part) {
    const ch_vec2 way = direction(from, to);
    const ch_vec2 start = ch_vec_ahead(from, way, 0.7 * picture->tile);
    const ch_vec2 end = ch_vec_ahead(to, way, -0.5 * picture->tile);
    const double opacity = ch_mix(0.45, 1, part);
    canvas_line(picture->canvas, start, end, solid(3.5, colour_fade(COLOUR_WHITE, opacity * 0.8)));
    canvas_line(picture->canvas, start, end,
                (struct stroke){1.8, colour_fade(COLOUR_AIM, opacity), .dash = 9, .gap = 6});
}

/* Chevrons that light up one after the other, the way that the dash will go. */
static void draw_chevrons(const struct picture *picture, ch_vec2 from, ch_vec2 way, double part) {
    enum { CHEVRONS = 4 };
    const double size = 0.2 * picture->tile;
    const ch_vec2 side = ch_vec_across(way);
    for (int index = 0; index < CHEVRONS; index++) {
        const ch_vec2 tip = ch_vec_ahead(from, way, (1.1 + index * 0.45) * picture->tile);
        const ch_vec2 back = ch_vec_ahead(tip, way, -size);
        const ch_vec2 points[] = {ch_vec_ahead(back, side, size), tip,
                                  ch_vec_ahead(back, side, -size)};
        canvas_path(picture->canvas, points, CH_COUNT(points),
                    solid(5, colour_fade(COLOUR_WHITE, 0.7)));
        if (part * CHEVRONS > index) {
            canvas_path(picture->canvas, points, CH_COUNT(points), solid(3, COLOUR_AIM));
        }
    }
}

static void draw_warning(const struct picture *picture, int actor, const ch_atomic *atomic) {
    const double spread = 0.075;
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
        const ch_vec2 way = flies ? direction(centre, aim) : ch_vec(fighter->facing, 0);
        draw_chevrons(picture, centre, way, part);
    } else if (atomic->does == CH_MELEE) {
        draw_front_arc(picture, actor, atomic->range, spread,
                       solid(5, colour_fade(COLOUR_WHITE, 0.6)));
        draw_front_arc(picture, actor, atomic->range, spread * part, solid(3, COLOUR_AIM));
    } else if (atomic->does == CH_HEAL && buddy != CH_NONE) {
        canvas_line(picture->canvas, centre, actor_centre(picture, ch_actor_of_angel(buddy)),
                    (struct stroke){ch_mix(2, 5, part), COLOUR_HEAL, .gap = 8});
    }
}

/* ---- Deeds ---- */

/* Three arcs, the shortest the thickest, make a crescent. */
static void draw_slash(const struct picture *picture, int actor, double range, double part) {
    const rgba colour = colour_fade(actor_is_sin(actor) ? COLOUR_CLAW : COLOUR_WHITE, 1 - part);
    for (int layer = 1; layer <= 3; layer++) {
        draw_front_arc(picture, actor, range * ch_mix(0.7, 0.85, part), 0.15 - 0.035 * layer,
                       solid(1.5 * layer * picture->pixel, colour));
    }
}

static void draw_speed_lines(const struct picture *picture, int actor) {
    const ch_vec2 way = ch_vec_unit(ch_fighter_of(picture->world, actor)->motion.velocity);
    const ch_vec2 behind = ch_vec_ahead(actor_centre(picture, actor), way, -0.7 * picture->tile);
    for (int line = -1; line <= 1; line++) {
        const ch_vec2 from = ch_vec_ahead(behind, ch_vec_across(way), line * 0.35 * picture->tile);
        const double length = (line == 0 ? 1.4 : 0.8) * picture->tile;
        canvas_line(picture->canvas, from, ch_vec_ahead(from, way, -length),
                    solid(picture->pixel, COLOUR_WHITE));
    }
}

/* Stars round the head: now is the time to strike. */
static void draw_daze(const struct picture *picture, int actor) {
    enum { STARS = 3 };
    const struct rect bounds = actor_bounds(picture, actor);
    for (int star = 0; star < STARS; star++) {
        const ch_vec2 way = heading(picture->time / ORBIT_TICKS + star / (double)STARS);
        const ch_vec2 place = ch_vec(bounds.x + bounds.width * (0.5 + 0.35 * way.x),
                                     bounds.y + bounds.height * (0.32 + 0.08 * way.y));
        sprite_draw(picture->canvas, sprite_find(picture->sprites, "daze"), place,
                    picture->pixel * 0.75, NULL);
    }
}

static void draw_deed(const struct picture *picture, int actor, const ch_atomic *atomic) {
    const ch_phase phase = action_of(picture->world, actor).phase;
    const double slash =
        progress_since(picture, ch_fighter_of(picture->world, actor)->act_tick, SLASH_TICKS);
    if (phase == CH_CHARGING) {
        if (!actor_is_sin(actor) && picture->overlays[OVERLAY_AIM]) {
            draw_warning(picture, actor, atomic);
        }
    } else if (atomic->does == CH_MELEE && slash < 1) {
        draw_slash(picture, actor, atomic->range, slash);
    } else if (phase == CH_ACTING && atomic->does == CH_DASH) {
        draw_speed_lines(picture, actor);
    } else if (phase == CH_ACTING && atomic->does == CH_BLOCK) {
        draw_front_arc(picture, actor, 1, 0.13, solid(3, colour_fade(COLOUR_WHITE, 0.8)));
    } else if (actor_is_open(picture->world, actor)) {
        draw_daze(picture, actor);
    }
}

/* ---- What it did ---- */

static void draw_sparks(const struct picture *picture, ch_vec2 centre, int tick, rgba colour) {
    enum { SPARKS = 7 };
    const double part = progress_since(picture, tick, SPARK_TICKS);
    for (int spark = 0; spark < SPARKS && part < 1; spark++) {
        const ch_vec2 way = heading(spark / (double)SPARKS + tick * 0.13);
        canvas_line(picture->canvas,
                    ch_vec_ahead(centre, way, ch_mix(0.25, 1.05, part) * picture->tile),
                    ch_vec_ahead(centre, way, ch_mix(0.55, 1.1, part) * picture->tile),
                    solid(1.5 * picture->pixel, colour));
    }
}

static void draw_feathers(const struct picture *picture, ch_vec2 centre, int tick) {
    enum { FEATHERS = 6 };
    const double part = progress_since(picture, tick, FEATHER_TICKS);
    for (int feather = 0; feather < FEATHERS && part < 1; feather++) {
        const ch_vec2 way = heading(feather / (double)FEATHERS + 0.07);
        ch_vec2 place = ch_vec_ahead(centre, way, 1.5 * sqrt(part) * picture->tile);
        place.y += part * part * picture->tile;
        sprite_draw(picture->canvas, sprite_find(picture->sprites, "feather"), place,
                    picture->pixel,
                    &(struct image_style){.flipped = feather % 2, .faded = part * part});
    }
}

static void draw_aftermath(const struct picture *picture, int actor) {
    const ch_fighter *fighter = ch_fighter_of(picture->world, actor);
    const ch_vec2 centre = actor_centre(picture, actor);
    const ch_vec2 shield = ch_vec(centre.x + fighter->facing * picture->tile / 2, centre.y);
    draw_sparks(picture, centre, fighter->hurt_tick,
                actor_is_sin(actor) ? COLOUR_HEALTH : COLOUR_GOLD);
    draw_sparks(picture, centre, fighter->healed_tick, COLOUR_HEAL);
    draw_sparks(picture, shield, fighter->blocked_tick, COLOUR_WHITE);
    if (!actor_is_sin(actor) && !ch_is_alive(fighter)) {
        draw_feathers(picture, centre, fighter->death_tick);
    }
}

void effects_draw(const struct picture *picture) {
    for (int index = 0; index < actors_in_detail(picture); index++) {
        const int actor = picture->view->selection.in_view[index];
        const ch_atomic *atomic = ch_world_actor(picture->level, picture->world, actor).atomic;
        if (atomic != NULL) {
            draw_deed(picture, actor, atomic);
        }
        draw_aftermath(picture, actor);
    }
}
