/* Signposts, and the words of the one that is being read. */
#include "platformer/scene/view.h"

#define COLOUR_BOARD RGB(0xFFF3D6)
#define COLOUR_BOARD_EDGE RGB(0xB9852F)

enum { WIDEST_TEXT = 220, PADDING = 8, POINT_SIZE = 6 };

/* In tiles. The words stand high enough to leave a fight under them in view. */
static const double reading_distance = 2.5;
static const double text_height = 3.6;

static ch_vec2 foot_of(const struct frame *frame, int sign) {
    return position_feet(frame->level, frame->level->cast.signs[sign].position);
}

void signposts_draw(const struct frame *frame) {
    const struct image *post = sprite_find(frame->sprites, "sign");
    for (int sign = 0; sign < frame->level->cast.sign_count; sign++) {
        sprite_draw(frame->canvas, post, on_screen(frame, foot_of(frame, sign)), frame->pixel,
                    NULL);
    }
}

int sign_being_read(const struct frame *frame) {
    const struct pointer *pointer = &frame->context->pointer;
    const struct image *post = sprite_find(frame->sprites, "sign");
    int nearest = CH_NONE;
    double min = reading_distance;
    for (int sign = 0; sign < frame->level->cast.sign_count; sign++) {
        const ch_vec2 foot = foot_of(frame, sign);
        const struct rect bounds = sprite_bounds(post, on_screen(frame, foot), frame->pixel);
        if (pointer->inside && rect_contains(bounds, pointer->screen)) {
            return sign;
        }
        for (int sin = 0; sin < CH_MOST_SINS && shows_game(frame->context); sin++) {
            const ch_fighter *reader = &frame->world->sins[sin].self;
            const double distance = ch_vec_distance(foot, reader->motion.feet);
            if (ch_is_alive(reader) && distance < min) {
                min = distance;
                nearest = sign;
            }
        }
    }
    return nearest;
}

/* It sinks below the cards in its way, as far as the foot of its post. */
static struct rect clear_of_cards(const struct frame *frame, struct rect board, ch_vec2 foot) {
    struct rect lower = board;
    while (!labels_is_free(frame->labels, lower) && lower.y < foot.y) {
        lower.y += POINT_SIZE;
    }
    return lower.y < foot.y ? lower : board;
}

void sign_text_draw(const struct frame *frame) {
    const struct canvas *canvas = frame->canvas;
    const int sign = sign_being_read(frame);
    if (sign == CH_NONE) {
        return;
    }
    const ch_vec2 foot = on_screen(frame, foot_of(frame, sign));
    if (!rect_contains(frame->camera->view, foot)) {
        return;
    }
    const char *text = frame->level->cast.signs[sign].text;
    const double width = ch_min_real(ceil(text_width(canvas, FONT_BODY, text)) + 1, WIDEST_TEXT);
    const double height = text_paragraph(canvas, rect_at(0, 0, width, 0),
                                         (struct text_style){.font = FONT_BODY}, text);
    const struct rect wanted =
        rect_at(round(foot.x - width / 2), round(foot.y - text_height * frame->tile - height),
                width, height);
    const struct rect room = rect_inset(frame->camera->view, CARD_INSET);
    const struct rect board =
        clear_of_cards(frame, rect_moved_inside(rect_inset(wanted, -PADDING), room), foot);
    const double bottom = board.y + board.height - 1;
    const double x = ch_clamp_real(foot.x, board.x + PADDING, board.x + board.width - PADDING);
    const ch_vec2 point[] = {
        {x - POINT_SIZE, bottom}, {x + POINT_SIZE, bottom}, {x, bottom + POINT_SIZE + 2}};
    canvas_polygon(canvas, point, CH_COUNT(point), COLOUR_BOARD_EDGE);
    canvas_round_rect(canvas, board, CORNER_RADIUS + 2, COLOUR_BOARD_EDGE);
    canvas_round_rect(canvas, rect_inset(board, 2), CORNER_RADIUS, COLOUR_BOARD);
    text_paragraph(canvas, rect_inset(board, PADDING),
                   (struct text_style){FONT_BODY, .colour = COLOUR_INK}, text);
    labels_avoid(frame->labels, board);
}
