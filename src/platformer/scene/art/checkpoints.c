/* Checkpoints and the exit. */
#include "platformer/scene/view.h"

#define COLOUR_EXIT_TAG RGB(0xFFF3D6)

/* In art pixels. */
enum { BRAZIER_HEIGHT = 11, GATE_HEIGHT = 44 };

enum { FLICKER_TICKS = 8 };

static void draw_checkpoints(const struct frame *frame) {
    const ch_cast *cast = &frame->level->cast;
    const struct image *brazier = sprite_find(frame->sprites, "checkpoint");
    const struct image *flame = sprite_find(frame->sprites, "checkpoint_flame_%d",
                                            1 + frame->world->tick / FLICKER_TICKS % 2);
    for (int index = 0; index < cast->checkpoint_count; index++) {
        const ch_vec2 feet =
            on_screen(frame, position_feet(frame->level, cast->checkpoints[index].position));
        sprite_draw(frame->canvas, brazier, feet, frame->pixel, NULL);
        if (index == frame->world->checkpoint) {
            const ch_vec2 rim = ch_vec(feet.x, feet.y - BRAZIER_HEIGHT * frame->pixel);
            sprite_draw(frame->canvas, flame, rim, frame->pixel, NULL);
        }
    }
}

/* Its tag stays put, and actors pass in front of it. */
static void draw_exit(const struct frame *frame) {
    const ch_vec2 feet =
        on_screen(frame, position_feet(frame->level, frame->level->cast.exit.position));
    const int wait = ch_ticks_to_exit(frame->level, frame->world);
    const struct image *gate = sprite_find(frame->sprites, "exit_%s", wait > 0 ? "shut" : "open");
    sprite_draw(frame->canvas, gate, ch_vec(feet.x, feet.y + frame->pixel), frame->pixel, NULL);
    const ch_short_text words = ch_exit_needs_victory(frame->level)
                                    ? ch_short_print("Exit: shut")
                                    : ch_short_print("Exit opens in %d s", whole_seconds(wait));
    struct label label = label_over(ch_vec(feet.x, feet.y - GATE_HEIGHT * frame->pixel), 0);
    tag_place(frame->context->ui, &label, COLOUR_EXIT_TAG, wait > 0 ? words.text : "Exit");
}

void checkpoints_draw(const struct frame *frame) {
    draw_checkpoints(frame);
    if (frame->level->cast.exit.record != NULL) {
        draw_exit(frame);
    }
}
