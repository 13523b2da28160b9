/* A squad at work: the places round its target, who covers whom, and the leader's signal. */
#include "platformer/scene/view.h"

#define COLOUR_COVER RGB(0x1B4FB8)

enum { MOST_MARKS = 24 };

static void draw_place(const struct picture *picture, int index) {
    const ch_member *member = &picture->world->angels[index].member;
    const int actor = ch_actor_of_angel(index);
    const ch_vec2 place = on_screen(picture, member->place);
    const double size = picture->tile * 0.22;
    const ch_vec2 diamond[] = {{place.x - size * 2, place.y},
                               {place.x, place.y - size},
                               {place.x + size * 2, place.y},
                               {place.x, place.y + size},
                               {place.x - size * 2, place.y}};
    canvas_polygon(picture->canvas, diamond, 4,
                   member->in_place ? costume_of(picture->level, actor).colour
                                    : colour_fade(COLOUR_WHITE, 0.7));
    canvas_path(picture->canvas, diamond, 5, (struct stroke){.width = 2, .colour = COLOUR_SQUAD});
    if (!member->in_place) {
        canvas_line(picture->canvas, actor_centre(picture, actor), place,
                    (struct stroke){1.5, colour_fade(COLOUR_SQUAD, 0.6), 4, 5});
    }
}

/* A brace under the feet, from one who takes cover to his shield. */
static void draw_cover(const struct picture *picture, int index, int shield) {
    const ch_vec2 from = on_screen(picture, actor_feet(picture->stage, ch_actor_of_angel(index)));
    const ch_vec2 to = on_screen(picture, actor_feet(picture->stage, ch_actor_of_angel(shield)));
    const ch_vec2 brace[] = {from, {from.x, from.y + 7}, {to.x, to.y + 7}, to};
    if (fabs(from.y - to.y) < picture->tile / 2) {
        canvas_path(picture->canvas, brace, 4,
                    (struct stroke){.width = 2.5, .colour = COLOUR_COVER});
    }
}

/* The leader's signal spreads from him as a ring, and so does his fall. */
static void draw_ripple(const struct picture *picture, ch_vec2 centre, int tick, rgba colour) {
    enum { RIPPLE_TICKS = 30, RIPPLE_TILES = 6 };
    const double part = (picture->time - tick) / RIPPLE_TICKS;
    if (part > 0 && part < 1) {
        canvas_arc(picture->canvas, centre, part * RIPPLE_TILES * picture->tile, 0, 1,
                   (struct stroke){.width = 4, .colour = colour_fade(colour, 1 - part)});
    }
}

static void draw_ripples(const struct picture *picture, int index) {
    const ch_squad *squad = &ch_world_squads(picture->world)[ch_squad_of(picture->level, index)];
    const ch_vec2 centre = actor_centre(picture, ch_actor_of_angel(index));
    if (squad->leader == index) {
        draw_ripple(picture, centre, squad->signal_tick, COLOUR_GOLD);
    } else if (picture->world->angels[index].self.death_tick == squad->fall_tick) {
        draw_ripple(picture, centre, squad->fall_tick, COLOUR_HEALTH);
    }
}

void squads_draw(const struct picture *picture) {
    const struct rect seen = camera_visible(picture->camera);
    const ch_world *world = picture->world;
    int marks = 0;
    for (int index = 0; index < world->angel_count && marks < MOST_MARKS; index++) {
        const ch_angel *angel = &world->angels[index];
        if (!rect_contains(seen, angel->self.motion.feet)) {
            continue;
        }
        draw_ripples(picture, index);
        if (!ch_is_alive(&angel->self) || angel->mind.mode == CH_IDLE) {
            continue;
        }
        if (angel->member.side != CH_SIDE_NONE && angel->mind.movement == CH_FLANK) {
            draw_place(picture, index);
            marks++;
        }
        if (angel->member.cover != CH_NONE && angel->mind.judged.in_cover) {
            draw_cover(picture, index, angel->member.cover);
            marks++;
        }
    }
}
