/* Shots in flight: the owner's sprite for them if the sheet has one, or else an arrow. */
#include "platformer/scene/cast/actors.h"
#include "platformer/scene/cast/effects.h"

enum { MAX_SHOTS = 512 };

static void draw_arrow(const struct picture *picture, ch_vec2 tip, ch_vec2 way) {
    const struct canvas *canvas = picture->canvas;
    const double pixel = picture->pixel;
    const ch_vec2 tail = ch_vec_ahead(tip, way, -0.8 * picture->tile);
    const ch_vec2 fletching = ch_vec_ahead(tail, way, 0.15 * picture->tile);
    canvas_line(canvas, tail, tip, solid(2 * pixel, COLOUR_INK));
    canvas_line(canvas, tail, tip, solid(pixel, COLOUR_GOLD));
    canvas_line(canvas, tail, fletching, solid(2.5 * pixel, COLOUR_WHITE));
    canvas_arrowhead(canvas, tail, ch_vec_ahead(tip, way, 3 * pixel), 5 * pixel, COLOUR_INK);
}

static void draw_shot(const struct picture *picture, const ch_shot *shot) {
    const ch_vec2 place = on_screen(
        picture, ch_vec_ahead(shot->position, shot->velocity, picture->context->blend - 1));
    const struct costume costume = costume_of(picture->level, shot->owner);
    const struct image *image = sprite_find(
        picture->sprites, "%s_shot", actor_is_sin(shot->owner) ? costume.family : costume.sprite);
    if (image == NULL) {
        draw_arrow(picture, place, ch_vec_unit(shot->velocity));
        return;
    }
    const ch_vec2 underside = ch_vec(place.x, place.y + image->height * picture->pixel / 2);
    sprite_draw(picture->canvas, image, underside, picture->pixel,
                &(struct image_style){.flipped = shot->velocity.x < 0});
}

static void draw_shots(const struct picture *picture, const ch_shot *shots, int count) {
    const struct rect seen = rect_inset(camera_visible(picture->camera), -1);
    int drawn = 0;
    for (int index = 0; index < count && drawn < MAX_SHOTS; index++) {
        if (rect_contains(seen, shots[index].position)) {
            draw_shot(picture, &shots[index]);
            drawn++;
        }
    }
}

void shots_draw(const struct picture *picture) {
    const ch_world *world = picture->world;
    draw_shots(picture, world->sin_shots, world->sin_shot_count);
    draw_shots(picture, ch_world_angel_shots(world), world->angel_shot_count);
}
