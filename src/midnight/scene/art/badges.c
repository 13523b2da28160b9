/* The numbers on the map. */
#include "midnight/scene/view.h"

enum { BADGE_PADDING = 3, MOON_ROOM = 8 };

#define COLOUR_NIGHT_SKY RGB(0x2F3585)
#define COLOUR_MOONLIGHT RGB(0xFFF3D6)

static ch_short_text count_text(int count) {
    return ch_short_print("×%d", count);
}

double count_width(const struct canvas *canvas, int count) {
    return text_width(canvas, FONT_SMALL, count_text(count).text) + BADGE_PADDING;
}

void count_draw(const struct canvas *canvas, struct rect bounds, rgba colour, int count) {
    const struct text_style style = {FONT_SMALL, COLOUR_WHITE, .alignment = ALIGN_CENTRE};
    canvas_round_rect(canvas, bounds, COUNT_HEIGHT / 2.0, colour);
    text_draw(canvas, rect_centre(bounds), style, "%s", count_text(count).text);
}

double night_width(const struct canvas *canvas, int night) {
    return ceil(text_width(canvas, FONT_SMALL, ch_number_format(night, 0).text)) + MOON_ROOM +
           2 * BADGE_PADDING;
}

void night_draw(const struct frame *frame, const struct canvas *canvas, struct rect bounds,
                int night) {
    const struct image *moon = frame->view->art.near[SPRITE_MOON];
    const struct text_style style = {FONT_SMALL, COLOUR_MOONLIGHT, .alignment = ALIGN_RIGHT};
    const double y = rect_centre(bounds).y;
    canvas_round_rect(canvas, bounds, CORNER_RADIUS, COLOUR_NIGHT_SKY);
    sprite_draw(canvas, moon,
                ch_vec(bounds.x + BADGE_PADDING + moon->width / 2.0, y + moon->height / 2.0), 1,
                NULL);
    text_draw(canvas, ch_vec(bounds.x + bounds.width - BADGE_PADDING, y), style, "%d", night);
}
