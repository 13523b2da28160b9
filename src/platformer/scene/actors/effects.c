/* What shows that an attack is coming, that it is made, and what it did. Lengths are in tiles, so
   that they grow with the zoom; angles are in turns. */

#include "platformer/scene/view.h"

#define COLOUR_AIM RGB(0xF2502C)
#define COLOUR_CLAW RGB(0xFFB070)

enum { SLASH_TICKS = 9, SPARK_TICKS = 14, FEATHER_TICKS = 40, ORBIT_TICKS = 50, WIDEST_ARC = 16 };

/* From 0 to 1 over the `length` ticks since `tick`, and then more than 1. */
static double progress_since(const struct frame *frame, int tick, int length) {
    return ch_max_real(0, frame->time - tick) / length;
}

/* Clockwise from the top. */
static ch_vec2 heading(double turns) {
    return ch_vec(sin(2 * CH_PI * turns), -cos(2 * CH_PI * turns));
}

/* The arc in front of a fighter, `spread` to each side of straight ahead. */
static void draw_front_arc(const struct frame *frame, int actor, double radius, double spread,
                           struct stroke stroke) {
    const double ahead = ch_fighter_of(frame->world, actor)->facing > 0 ? 0.25 : 0.75;
    canvas_arc(frame->canvas, actor_centre(frame, actor),
               ch_min_real(radius, WIDEST_ARC) * frame->tile, ahead - spread, ahead + spread,
               stroke);
}

/* ---- Warnings. `part` is how far the charge has got ---- */

static void draw_aim_line(const struct frame *frame, ch_vec2 from, ch_vec2 to, double part) {
    const ch_vec2 way = direction(from, to);
    const ch_vec2 start = ch_vec_ahead(from, way, 0.7 * frame->tile);
    const ch_vec2 end = ch_vec_ahead(to, way, -0.5 * frame->tile);
    const double opacity = ch_mix(0.45, 1, part);
    canvas_line(frame->canvas, start, end, solid(3.5, colour_fade(COLOUR_WHITE, opacity * 0.8)));
    canvas_line(frame->canvas, start, end,
                (struct stroke){1.8, colour_fade(COLOUR_AIM, opacity), .dash = 9, .gap = 6});
}

/* Chevrons that light up one after the other, the way that the dash will go. */
static void draw_chevrons(const struct frame *frame, ch_vec2 from, ch_vec2 way, double part) {
    enum { CHEVRONS = 4 };
    const double size = 0.2 * frame->tile;
    const ch_vec2 side = ch_vec_across(way);
    for (int index = 0; index < CHEVRONS; index++) {
        const ch_vec2 tip = ch_vec_ahead(from, way, (1.1 + index * 0.45) * frame->tile);
        const ch_vec2 back = ch_vec_ahead(tip, way, -size);
        const ch_vec2 points[] = {ch_vec_ahead(back, side, size), tip,
                                  ch_vec_ahead(back, side, -size)};
        canvas_path(frame->canvas, points, CH_COUNT(points),
                    solid(5, colour_fade(COLOUR_WHITE, 0.7)));
        if (part * CHEVRONS > index) {
            canvas_path(frame->canvas, points, CH_COUNT(points), solid(3, COLOUR_AIM));
        }
    }
}

static void draw_warning(const struct frame *frame, int actor, const ch_atomic *atomic) {
    const double spread = 0.075;
    const ch_fighter *fighter = ch_fighter_of(frame->world, actor);
    const ch_action action = action_of(frame->world, actor);
    const double part = action.ticks / (double)ch_max(1, action.length);
    const ch_vec2 centre = actor_centre(frame, actor);
    const ch_vec2 aim = on_screen(frame, fighter->aim);
    const int buddy = frame->level->cast.spawns[actor - CH_MOST_SINS].buddy;
    if (atomic->does == CH_SHOOT) {
        draw_aim_line(frame, centre, aim, part);
    } else if (atomic->does == CH_DASH) {
        const bool flies = ch_body_of(frame->level, actor)->flies;
        const ch_vec2 way = flies ? direction(centre, aim) : ch_vec(fighter->facing, 0);
        draw_chevrons(frame, centre, way, part);
    } else if (atomic->does == CH_MELEE) {
        draw_front_arc(frame, actor, atomic->range, spread,
                       solid(5, colour_fade(COLOUR_WHITE, 0.6)));
        draw_front_arc(frame, actor, atomic->range, spread * part, solid(3, COLOUR_AIM));
    } else if (atomic->does == CH_HEAL && buddy != CH_NONE) {
        canvas_line(frame->canvas, centre, actor_centre(frame, ch_actor_of_angel(buddy)),
                    (struct stroke){ch_mix(2, 5, part), COLOUR_HEAL, .gap = 8});
    }
}

/* ---- Deeds ---- */

/* Three arcs, the shortest the thickest, make a crescent. */
static void draw_slash(const struct frame *frame, int actor, double range, double part) {
    const rgba colour = colour_fade(actor_is_sin(actor) ? COLOUR_CLAW : COLOUR_WHITE, 1 - part);
    for (int layer = 1; layer <= 3; layer++) {
        draw_front_arc(frame, actor, range * ch_mix(0.7, 0.85, part), 0.15 - 0.035 * layer,
                       solid(1.5 * layer * frame->pixel, colour));
    }
}

static void draw_speed_lines(const struct frame *frame, int actor) {
    const ch_vec2 way = ch_vec_unit(ch_fighter_of(frame->world, actor)->motion.velocity);
    const ch_vec2 behind = ch_vec_ahead(actor_centre(frame, actor), way, -0.7 * frame->tile);
    for (int line = -1; line <= 1; line++) {
        const ch_vec2 from = ch_vec_ahead(behind, ch_vec_across(way), line * 0.35 * frame->tile);
        const double length = (line == 0 ? 1.4 : 0.8) * frame->tile;
        canvas_line(frame->canvas, from, ch_vec_ahead(from, way, -length),
                    solid(frame->pixel, COLOUR_WHITE));
    }
}

/* Stars round the head: now is the time to strike. */
static void draw_daze(const struct frame *frame, int actor) {
    enum { STARS = 3 };
    const struct rect bounds = actor_bounds(frame, actor);
    for (int star = 0; star < STARS; star++) {
        const ch_vec2 way = heading(frame->time / ORBIT_TICKS + star / (double)STARS);
        const ch_vec2 place = ch_vec(bounds.x + bounds.width * (0.5 + 0.35 * way.x),
                                     bounds.y + bounds.height * (0.32 + 0.08 * way.y));
        sprite_draw(frame->canvas, sprite_find(frame->sprites, "daze"), place, frame->pixel * 0.75,
                    NULL);
    }
}

static void draw_deed(const struct frame *frame, int actor, const ch_atomic *atomic) {
    const ch_phase phase = action_of(frame->world, actor).phase;
    const double slash =
        progress_since(frame, ch_fighter_of(frame->world, actor)->act_tick, SLASH_TICKS);
    if (phase == CH_CHARGING) {
        if (!actor_is_sin(actor) && frame->overlays[OVERLAY_AIM]) {
            draw_warning(frame, actor, atomic);
        }
    } else if (atomic->does == CH_MELEE && slash < 1) {
        draw_slash(frame, actor, atomic->range, slash);
    } else if (phase == CH_ACTING && atomic->does == CH_DASH) {
        draw_speed_lines(frame, actor);
    } else if (phase == CH_ACTING && atomic->does == CH_BLOCK) {
        draw_front_arc(frame, actor, 1, 0.13, solid(3, colour_fade(COLOUR_WHITE, 0.8)));
    } else if (actor_is_open(frame->world, actor)) {
        draw_daze(frame, actor);
    }
}

/* ---- What it did ---- */

static void draw_sparks(const struct frame *frame, ch_vec2 centre, int tick, rgba colour) {
    enum { SPARKS = 7 };
    const double part = progress_since(frame, tick, SPARK_TICKS);
    for (int spark = 0; spark < SPARKS && part < 1; spark++) {
        const ch_vec2 way = heading(spark / (double)SPARKS + tick * 0.13);
        canvas_line(frame->canvas,
                    ch_vec_ahead(centre, way, ch_mix(0.25, 1.05, part) * frame->tile),
                    ch_vec_ahead(centre, way, ch_mix(0.55, 1.1, part) * frame->tile),
                    solid(1.5 * frame->pixel, colour));
    }
}

static void draw_feathers(const struct frame *frame, ch_vec2 centre, int tick) {
    enum { FEATHERS = 6 };
    const double part = progress_since(frame, tick, FEATHER_TICKS);
    for (int feather = 0; feather < FEATHERS && part < 1; feather++) {
        const ch_vec2 way = heading(feather / (double)FEATHERS + 0.07);
        ch_vec2 place = ch_vec_ahead(centre, way, 1.5 * sqrt(part) * frame->tile);
        place.y += part * part * frame->tile;
        sprite_draw(frame->canvas, sprite_find(frame->sprites, "feather"), place, frame->pixel,
                    &(struct image_style){.flipped = feather % 2, .faded = part * part});
    }
}

static void draw_aftermath(const struct frame *frame, int actor) {
    const ch_fighter *fighter = ch_fighter_of(frame->world, actor);
    const ch_vec2 centre = actor_centre(frame, actor);
    const ch_vec2 shield = ch_vec(centre.x + fighter->facing * frame->tile / 2, centre.y);
    draw_sparks(frame, centre, fighter->hurt_tick,
                actor_is_sin(actor) ? COLOUR_HEALTH : COLOUR_GOLD);
    draw_sparks(frame, centre, fighter->healed_tick, COLOUR_HEAL);
    draw_sparks(frame, shield, fighter->blocked_tick, COLOUR_WHITE);
    if (!actor_is_sin(actor) && !ch_is_alive(fighter)) {
        draw_feathers(frame, centre, fighter->death_tick);
    }
}

void effects_draw(const struct frame *frame) {
    for (int index = 0; index < actors_in_detail(frame); index++) {
        const int actor = frame->view->selection.in_view[index];
        const ch_atomic *atomic = ch_world_actor(frame->level, frame->world, actor).atomic;
        if (atomic != NULL) {
            draw_deed(frame, actor, atomic);
        }
        draw_aftermath(frame, actor);
    }
}
