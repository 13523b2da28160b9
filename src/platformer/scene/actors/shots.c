/* Shots in flight: the owner's sprite for them if the sheet has one, or else an arrow. */
#include "platformer/scene/view.h"

enum { MAX_SHOTS = 512 };

static void draw_arrow(const struct frame *frame, ch_vec2 tip, ch_vec2 way) {
    const struct canvas *canvas = frame->canvas;
    const double pixel = frame->pixel;
    const ch_vec2 tail = ch_vec_ahead(tip, way, -0.8 * frame->tile);
    const ch_vec2 fletching = ch_vec_ahead(tail, way, 0.15 * frame->tile);
    canvas_line(canvas, tail, tip, solid(2 * pixel, COLOUR_INK));
    canvas_line(canvas, tail, tip, solid(pixel, COLOUR_GOLD));
    canvas_line(canvas, tail, fletching, solid(2.5 * pixel, COLOUR_WHITE));
    canvas_arrowhead(canvas, tail, ch_vec_ahead(tip, way, 3 * pixel), 5 * pixel, COLOUR_INK);
}

static void draw_shot(const struct frame *frame, const ch_shot *shot) {
    const ch_vec2 place =
        on_screen(frame, ch_vec_ahead(shot->position, shot->velocity, frame->context->blend - 1));
    const struct costume costume = costume_of(frame->level, shot->owner);
    const struct image *image = sprite_find(
        frame->sprites, "%s_shot", actor_is_sin(shot->owner) ? costume.family : costume.sprite);
    if (image == NULL) {
        draw_arrow(frame, place, ch_vec_unit(shot->velocity));
        return;
    }
    const ch_vec2 underside = ch_vec(place.x, place.y + image->height * frame->pixel / 2);
    sprite_draw(frame->canvas, image, underside, frame->pixel,
                &(struct image_style){.flipped = shot->velocity.x < 0});
}

static void draw_shots(const struct frame *frame, const ch_shot *shots, int count) {
    const struct rect seen = rect_inset(camera_visible(frame->camera), -1);
    int drawn = 0;
    for (int index = 0; index < count && drawn < MAX_SHOTS; index++) {
        if (rect_contains(seen, shots[index].position)) {
            draw_shot(frame, &shots[index]);
            drawn++;
        }
    }
}

void shots_draw(const struct frame *frame) {
    const ch_world *world = frame->world;
    draw_shots(frame, world->sin_shots, world->sin_shot_count);
    draw_shots(frame, ch_world_angel_shots(world), world->angel_shot_count);
}
