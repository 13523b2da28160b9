/* Somebody on screen, in the game or in the editor: how large he is, and what he wears. */
#include "platformer/scene/view.h"

/* In art pixels. A flyer's box is its chest, so its figure hangs lower. */
enum {
    FIGURE_WIDTH = 24,
    FIGURE_HEIGHT = 25,
    FLYER_LEGS = 4,
    OUTLINES = 2,
    SHADOW_WIDTH = 15,
    SHADOW_HEIGHT = 3
};

/* The art is made for these heights, in tiles. */
static const double walker_height = 1.5;
static const double flyer_height = 0.8;

struct costume costume_of_kind(const ch_actor_kind *kind) {
    return (struct costume){kind->traits.sprite, "angel", RGB(kind->traits.colour)};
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

/* How somebody is fitted to his body. All are in points. */
struct fit {
    double pixel;
    ch_vec2 soles;
    ch_vec2 size;
};

/* A figure grows with its body, in steps that keep the art's pixels whole at zoom 1. It stops
   shrinking before the map does, since under one point a pixel nobody could tell who it is. */
static struct fit fit_of(const struct frame *frame, const struct character *character) {
    const ch_body *body = character->body;
    const struct image *whole = figure_find(frame->sprites, &character->costume, "rest");
    ch_vec2 art = {FIGURE_WIDTH, FIGURE_HEIGHT};
    double made_for = body->flies ? flyer_height : walker_height;
    double hang = body->flies ? FLYER_LEGS : 0;
    if (whole != NULL) {
        art = ch_vec(whole->width + OUTLINES, whole->height + OUTLINES);
        made_for = art.y / TILE_ART;
        hang = 0;
    }
    const double steps = ch_clamp_real(round(body->height / made_for * 2) / 2, 0.5, 8);
    const double pixel = ch_max_real(1, frame->pixel) * steps;
    const ch_vec2 soles = ch_vec_add(on_screen(frame, character->feet), ch_vec(0, hang * pixel));
    return (struct fit){pixel, soles, ch_vec_scale(art, pixel)};
}

static struct rect bounds_of(struct fit fit) {
    return rect_at(fit.soles.x - fit.size.x / 2, fit.soles.y - fit.size.y, fit.size.x, fit.size.y);
}

struct rect character_bounds(const struct frame *frame, const struct character *character) {
    return bounds_of(fit_of(frame, character));
}

const struct puppet *character_puppet(const struct frame *frame, const struct character *character,
                                      struct pose pose) {
    return puppet_find(&frame->view->wardrobe, frame->sprites, &character->costume, &pose);
}

void character_draw(const struct frame *frame, const struct character *character, struct pose pose,
                    struct image_style style) {
    const struct fit fit = fit_of(frame, character);
    puppet_draw(frame->canvas, character_puppet(frame, character, pose), fit.soles, fit.pixel,
                &style);
    labels_avoid(frame->labels, bounds_of(fit));
}

void character_draw_dot(const struct frame *frame, const struct character *character, double size) {
    const ch_vec2 centre = on_screen(frame, ch_body_centre(character->body, character->feet));
    const struct rect dot = rect_around(centre, size, size);
    canvas_fill(frame->canvas, rect_inset(dot, -1), COLOUR_INK);
    canvas_fill(frame->canvas, dot, character->costume.colour);
    labels_avoid(frame->labels, dot);
}

void character_draw_shadow(const struct frame *frame, const struct character *character) {
    const struct fit fit = fit_of(frame, character);
    const double width = fit.size.x * SHADOW_WIDTH / FIGURE_WIDTH;
    canvas_ellipse(frame->canvas, rect_around(fit.soles, width, SHADOW_HEIGHT * fit.pixel),
                   colour_fade(COLOUR_INK, 0.25));
}
