/* A squad at work: the places round its target, who covers whom, and the leader's signal. */
#include "platformer/scene/view.h"

#define COLOUR_COVER RGB(0x1B4FB8)

static void draw_place(const struct frame *frame, int actor, const ch_member *member) {
    const ch_vec2 place = on_screen(frame, member->place);
    const double size = frame->tile * 0.22;
    const ch_vec2 diamond[] = {{place.x - size * 2, place.y},
                               {place.x, place.y - size},
                               {place.x + size * 2, place.y},
                               {place.x, place.y + size},
                               {place.x - size * 2, place.y}};
    const rgba fill =
        member->in_place ? costume_of(frame->level, actor).colour : colour_fade(COLOUR_WHITE, 0.7);
    canvas_polygon(frame->canvas, diamond, CH_COUNT(diamond) - 1, fill);
    canvas_path(frame->canvas, diamond, CH_COUNT(diamond), solid(2, COLOUR_SQUAD));
    if (!member->in_place) {
        canvas_line(frame->canvas, actor_centre(frame, actor), place,
                    (struct stroke){1.5, colour_fade(COLOUR_SQUAD, 0.6), .dash = 4, .gap = 5});
    }
}

/* A brace under the feet, from one who takes cover to his shield. */
static void draw_cover(const struct frame *frame, int actor, int shield) {
    enum { DEPTH = 7 };
    const ch_vec2 from = on_screen(frame, actor_feet(frame->context, actor));
    const ch_vec2 to = on_screen(frame, actor_feet(frame->context, shield));
    const ch_vec2 brace[] = {from, {from.x, from.y + DEPTH}, {to.x, to.y + DEPTH}, to};
    if (fabs(from.y - to.y) < frame->tile / 2) {
        canvas_path(frame->canvas, brace, CH_COUNT(brace), solid(2.5, COLOUR_COVER));
    }
}

/* The leader's signal spreads from him as a ring, and so does his fall. */
static void draw_ripple(const struct frame *frame, int actor, int tick, rgba colour) {
    enum { RIPPLE_TICKS = 30, RIPPLE_TILES = 6 };
    const double part = (frame->time - tick) / RIPPLE_TICKS;
    if (part > 0 && part < 1) {
        canvas_arc(frame->canvas, actor_centre(frame, actor), part * RIPPLE_TILES * frame->tile, 0,
                   1, solid(4, colour_fade(colour, 1 - part)));
    }
}

static void draw_member(const struct frame *frame, int index) {
    const int actor = ch_actor_of_angel(index);
    const ch_angel *angel = &frame->world->angels[index];
    const ch_member *member = &angel->member;
    const ch_squad *squad = &ch_world_squads(frame->world)[ch_squad_of(frame->level, index)];
    if (squad->leader == index) {
        draw_ripple(frame, actor, squad->signal_tick, COLOUR_GOLD);
    } else if (angel->self.death_tick == squad->fall_tick) {
        draw_ripple(frame, actor, squad->fall_tick, COLOUR_HEALTH);
    }
    if (!ch_is_alive(&angel->self) || angel->mind.mode == CH_IDLE) {
        return;
    }
    if (member->side != CH_SIDE_NONE && angel->mind.movement == CH_FLANK) {
        draw_place(frame, actor, member);
    }
    if (member->cover != CH_NONE && angel->mind.judged.in_cover) {
        draw_cover(frame, actor, ch_actor_of_angel(member->cover));
    }
}

void squads_draw(const struct frame *frame) {
    for (int index = 0; index < actors_in_detail(frame); index++) {
        const int actor = frame->view->selection.in_view[index];
        if (!actor_is_sin(actor)) {
            draw_member(frame, actor - CH_MOST_SINS);
        }
    }
}
