/* Checkpoints and the exit. */
#include "platformer/scene/cast/effects.h"

#include <stdio.h>

#define COLOUR_EXIT_TAG RGB(0xFFF3D6)

/* In art pixels. */
enum { BRAZIER_HEIGHT = 11, GATE_HEIGHT = 44 };

enum { FLICKER_TICKS = 8 };

static void draw_checkpoints(const struct picture *picture) {
    const ch_cast *cast = &picture->level->cast;
    const struct image *brazier = sprite_find(picture->sprites, "checkpoint");
    const struct image *flame = sprite_find(picture->sprites, "checkpoint_flame_%d",
                                            1 + picture->world->tick / FLICKER_TICKS % 2);
    for (int index = 0; index < cast->checkpoint_count; index++) {
        const ch_vec2 feet = on_screen(picture, ch_feet_in(cast->checkpoints[index].position));
        sprite_draw(picture->canvas, brazier, feet, picture->pixel, NULL);
        if (index == picture->world->checkpoint) {
            const ch_vec2 rim = ch_vec(feet.x, feet.y - BRAZIER_HEIGHT * picture->pixel);
            sprite_draw(picture->canvas, flame, rim, picture->pixel, NULL);
        }
    }
}

/* Its tag stays put, and actors pass in front of it. */
static void draw_exit(const struct picture *picture) {
    const ch_vec2 feet = on_screen(picture, ch_feet_in(picture->level->cast.exit.position));
    const int wait = ch_ticks_to_exit(picture->level, picture->world);
    const struct image *gate = sprite_find(picture->sprites, "exit_%s", wait > 0 ? "shut" : "open");
    sprite_draw(picture->canvas, gate, ch_vec(feet.x, feet.y + picture->pixel), picture->pixel,
                NULL);
    char text[TAG_TEXT_SIZE] = "Exit";
    if (wait > 0) {
        snprintf(text, sizeof text, "Exit opens in %d s", (wait - 1) / CH_TICKS_PER_SECOND + 1);
    }
    const ch_vec2 top = ch_vec(feet.x, feet.y - GATE_HEIGHT * picture->pixel - TAG_HEIGHT / 2.0);
    if (labels_claim(&picture->view->labels, tag_bounds(picture->canvas, top, text))) {
        tag_draw(picture->canvas, top, COLOUR_EXIT_TAG, text);
    }
}

void landmarks_draw(const struct picture *picture) {
    draw_checkpoints(picture);
    if (picture->level->cast.exit.record != NULL) {
        draw_exit(picture);
    }
}
