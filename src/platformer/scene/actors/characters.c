/* Somebody on screen, in the game or in the editor: how large he is, and what he wears. */
#include "platformer/scene/view.h"

/* In art pixels. A flyer's box is its chest, so its figure hangs lower. */
enum {
    FIGURE_WIDTH = 24,
    FIGURE_HEIGHT = 25,
    FLYER_LEGS = 4,
    SHADOW_WIDTH = 15,
    SHADOW_HEIGHT = 3
};

/* The art is made for these heights, in tiles. */
static const double walker_height = 1.5;
static const double flyer_height = 0.8;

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

struct pose resting_pose(const ch_body *body) {
    return body->flies ? (struct pose){.legs = "fly", .wings = "up", .arm = "rest"}
                       : (struct pose){.legs = "stand", .wings = "rest", .arm = "rest"};
}

/* A figure grows with its body, in steps that keep the art's pixels whole at zoom 1. It stops
   shrinking before the map does, since under one point a pixel nobody could tell who it is. */
static double character_pixel(const struct frame *frame, const ch_body *body) {
    const double size = body->height / (body->flies ? flyer_height : walker_height);
    return ch_max_real(1, frame->pixel) * ch_clamp_real(round(size * 2) / 2, 0.5, 8);
}

/* On screen. */
static ch_vec2 soles_of(const struct frame *frame, const struct character *character) {
    const double hang =
        character->body->flies ? FLYER_LEGS * character_pixel(frame, character->body) : 0;
    return ch_vec_add(on_screen(frame, character->feet), ch_vec(0, hang));
}

struct rect character_bounds(const struct frame *frame, const struct character *character) {
    const double pixel = character_pixel(frame, character->body);
    const ch_vec2 soles = soles_of(frame, character);
    return rect_at(soles.x - FIGURE_WIDTH * pixel / 2, soles.y - FIGURE_HEIGHT * pixel,
                   FIGURE_WIDTH * pixel, FIGURE_HEIGHT * pixel);
}

const struct puppet *character_puppet(const struct frame *frame, const struct character *character,
                                      struct pose pose) {
    return puppet_find(&frame->view->wardrobe, frame->sprites, &character->costume, &pose);
}

void character_draw(const struct frame *frame, const struct character *character, struct pose pose,
                    struct image_style style) {
    puppet_draw(frame->canvas, character_puppet(frame, character, pose), soles_of(frame, character),
                character_pixel(frame, character->body), &style);
    labels_avoid(frame->labels, character_bounds(frame, character));
}

void character_draw_dot(const struct frame *frame, const struct character *character, double size) {
    const ch_vec2 centre = on_screen(frame, ch_body_centre(character->body, character->feet));
    const struct rect dot = rect_around(centre, size, size);
    canvas_fill(frame->canvas, rect_inset(dot, -1), COLOUR_INK);
    canvas_fill(frame->canvas, dot, character->costume.colour);
    labels_avoid(frame->labels, dot);
}

void character_draw_shadow(const struct frame *frame, const struct character *character) {
    const double pixel = character_pixel(frame, character->body);
    canvas_ellipse(
        frame->canvas,
        rect_around(soles_of(frame, character), SHADOW_WIDTH * pixel, SHADOW_HEIGHT * pixel),
        colour_fade(COLOUR_INK, 0.25));
}
