/* What "show me" is doing: its pointer, and the keys that it presses. */
#include "app/chrome/chrome.h"

#include <ctype.h>

static void draw_pointer(const struct canvas *canvas, ch_vec2 tip, bool is_pressed) {
    static const ch_vec2 shape[] = {{0, 0},   {0, 20}, {5, 16},  {9, 24},
                                    {13, 22}, {9, 14}, {15, 14}, {0, 0}};
    enum { RING_RADIUS = 11 };
    ch_vec2 points[CH_COUNT(shape)];
    for (int index = 0; index < CH_COUNT(shape); index++) {
        points[index] = ch_vec_add(tip, shape[index]);
    }
    if (is_pressed) {
        canvas_disc(canvas, tip, RING_RADIUS, colour_fade(COLOUR_GOLD, 0.5));
    }
    canvas_polygon(canvas, points, CH_COUNT(points) - 1, COLOUR_GOLD);
    canvas_path(canvas, points, CH_COUNT(points), (struct stroke){1.5, .colour = COLOUR_INK});
}

/* Empty for a move that can be seen without words. */
static ch_short_text caption_of(const struct move *move) {
    if (move->kind == MOVE_PRESS) {
        return ch_short_print("Press %s%c", move->press.shift ? "Shift+" : "",
                              toupper(move->press.key));
    }
    if (move->kind == MOVE_WRITE) {
        return ch_short_print("Write: %s", move->text);
    }
    ch_short_text keys = {""};
    for (int bit = 0; control_words[bit]; bit++) {
        if (move->controls & 1U << bit) {
            keys = ch_short_print("%s %s", *keys.text ? keys.text : "Hold", control_words[bit]);
        }
    }
    return keys;
}

void lesson_hand_draw(const struct app *app) {
    const struct hand *hand = &app->lesson.hand;
    const struct step *step = lesson_step(app);
    if (!step || !hand->is_playing || hand->move == step->move_count) {
        return;
    }
    const struct move *move = &step->moves[hand->move];
    const ch_short_text caption = caption_of(move);
    const struct rect view = app_view(app);
    if (move->kind == MOVE_DRAG) {
        draw_pointer(&app->canvas, hand->pointer, hand->leg > 0);
    } else if (*caption.text) {
        tag_draw(&app->canvas, ch_vec(rect_centre(view).x, view.y + TAG_HEIGHT), COLOUR_GOLD,
                 caption.text);
    }
}
