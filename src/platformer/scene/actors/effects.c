/* What shows that an attack is made, and what it did. Lengths are in tiles, so
   that they grow with the zoom; angles are in turns. */

#include "platformer/scene/view.h"

#define COLOUR_CLAW RGB(0xFFB070)

enum {
    SLASH_TICKS = 9,
    SPARK_TICKS = 14,
    FEATHER_TICKS = 40,
    ORBIT_TICKS = 50,
    ARRIVAL_TICKS = 30,
    WIDEST_ARC = 16
};

/* Clockwise from the top. */
static ch_vec2 heading(double turns) {
    return ch_vec(sin(2 * CH_PI * turns), -cos(2 * CH_PI * turns));
}

void front_arc_draw(const struct frame *frame, int actor, double radius, double spread,
                    struct stroke stroke) {
    const double ahead = ch_fighter_of(frame->world, actor)->facing > 0 ? 0.25 : 0.75;
    canvas_arc(frame->canvas, actor_centre(frame, actor),
               ch_min_real(radius, WIDEST_ARC) * frame->tile, ahead - spread, ahead + spread,
               stroke);
}

/* ---- Deeds ---- */

/* Three arcs, the shortest the thickest, make a crescent. */
static void draw_slash(const struct frame *frame, int actor, double range, double part) {
    const rgba colour = colour_fade(actor_is_sin(actor) ? COLOUR_CLAW : COLOUR_WHITE, 1 - part);
    for (int layer = 1; layer <= 3; layer++) {
        front_arc_draw(frame, actor, range * ch_mix(0.7, 0.85, part), 0.15 - 0.035 * layer,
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
    const double down = actor_is_small(frame->level, actor) ? 0 : 0.32;
    for (int star = 0; star < STARS; star++) {
        const ch_vec2 way = heading(frame->time / ORBIT_TICKS + star / (double)STARS);
        const ch_vec2 place = ch_vec(bounds.x + bounds.width * (0.5 + 0.35 * way.x),
                                     bounds.y + bounds.height * (down + 0.08 * way.y));
        sprite_draw(frame->canvas, sprite_find(frame->sprites, "daze"), place, frame->pixel * 0.75,
                    NULL);
    }
}

static void draw_deed(const struct frame *frame, int actor, const ch_atomic *atomic) {
    const ch_phase phase = action_of(frame->world, actor).phase;
    const double slash =
        progress_since(frame, ch_fighter_of(frame->world, actor)->act_tick, SLASH_TICKS);
    if (phase == CH_CHARGING || (phase == CH_ACTING && atomic->does == CH_JUMP)) {
        /* To one who plays they are part of the game, and no overlay. */
        if (!actor_is_sin(actor) &&
            (frame->overlays[OVERLAY_AIM] || frame->view->controls.humans > 0)) {
            warning_draw(frame, actor, atomic);
        }
    } else if (atomic->does == CH_MELEE && slash < 1) {
        draw_slash(frame, actor, atomic->range, slash);
    } else if (phase == CH_ACTING && atomic->does == CH_DASH) {
        draw_speed_lines(frame, actor);
    } else if (phase == CH_ACTING && atomic->does == CH_BLOCK) {
        const double radius = ch_max_real(1, ch_body_of(frame->level, actor)->height * 0.6);
        front_arc_draw(frame, actor, radius, 0.13, solid(3, colour_fade(COLOUR_WHITE, 0.8)));
    } else if (atomic->does == CH_OWN_DEED && slash < 1) {
        canvas_arc(frame->canvas, actor_centre(frame, actor), (1 + slash) * frame->tile, 0, 1,
                   solid(3, colour_fade(COLOUR_WHITE, 1 - slash)));
    } else if (actor_is_open(frame, actor)) {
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

/* A shaft of light that narrows, and a ring that spreads. */
static void draw_arrival(const struct frame *frame, int actor, int tick) {
    const double part = progress_since(frame, tick, ARRIVAL_TICKS);
    if (part >= 1) {
        return;
    }
    const ch_vec2 centre = actor_centre(frame, actor);
    const double size = ch_max_real(frame->tile, actor_bounds(frame, actor).height);
    canvas_ellipse(frame->canvas, rect_around(centre, size * (1 - part), size * (2 + 2 * part)),
                   colour_fade(COLOUR_WHITE, 0.8 * (1 - part)));
    canvas_arc(frame->canvas, centre, size * ch_mix(0.4, 1.3, sqrt(part)), 0, 1,
               solid(2 * frame->pixel, colour_fade(COLOUR_GOLD, 1 - part)));
}

static void draw_aftermath(const struct frame *frame, int actor) {
    const ch_fighter *fighter = ch_fighter_of(frame->world, actor);
    const ch_vec2 centre = actor_centre(frame, actor);
    const ch_vec2 shield = ch_vec(centre.x + fighter->facing * frame->tile / 2, centre.y);
    draw_sparks(frame, centre, fighter->hurt_tick,
                actor_is_sin(actor) ? COLOUR_HEALTH : COLOUR_GOLD);
    /* One who is summoned counts as healed at his birth. */
    if (actor_is_summoned(frame->level, actor) && fighter->hurt_tick == CH_LONG_AGO) {
        draw_arrival(frame, actor, fighter->healed_tick);
    } else {
        draw_sparks(frame, centre, fighter->healed_tick, COLOUR_HEAL);
    }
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
    incidents_draw(frame);
}
