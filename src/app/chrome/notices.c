/* What is said in passing: a notice, and what lies under the pointer. */
#include "app/chrome/chrome.h"

#include <string.h>

void under_pointer_draw(const struct app *app) {
    const struct canvas *canvas = app->ui.canvas;
    const char *text = app->session->context.under_pointer;
    const struct rect view = app_view(app);
    if (!*text) {
        return;
    }
    const double width = text_width(canvas, FONT_CODE, text) + 2 * GAP;
    const struct rect tag = {view.x + view.width - width, view.y + view.height - TAG_HEIGHT, width,
                             TAG_HEIGHT};
    canvas_fill(canvas, tag, COLOUR_BAR);
    const struct text_style style = {FONT_CODE, COLOUR_SECONDARY, .alignment = ALIGN_CENTRE};
    text_draw(canvas, rect_centre(tag), style, "%s", text);
}

double notice_width(const struct app *app, double room) {
    enum { MAX_LINE_WIDTH = 340, WIDENING = 20 };
    const struct canvas *canvas = &app->canvas;
    const char *text = app->notice;
    const double widest = room - 2 * CARD_INSET;
    double width = ch_min_real(ceil(text_width(canvas, FONT_BODY, text)), MAX_LINE_WIDTH);
    while (width < widest && text_width(canvas, FONT_SMALL,
                                        text + text_fit(canvas, FONT_SMALL, text, width)) > width) {
        width += WIDENING;
    }
    return ch_min_real(width, widest) + 2 * CARD_INSET;
}

void notice_draw(const struct app *app, struct rect card) {
    enum { SMALL_LINE_HEIGHT = 12 };
    const struct canvas *canvas = &app->canvas;
    const char *text = app->notice;
    const double width = card.width - 2 * CARD_INSET;
    const bool is_short = text_width(canvas, FONT_BODY, text) <= width;
    canvas_round_rect(canvas, card, CORNER_RADIUS, COLOUR_GOLD);
    const struct text_style style = {is_short ? FONT_BODY : FONT_SMALL, COLOUR_INK,
                                     .max_width = width + GAP};
    const int first = is_short ? (int)strlen(text) : text_fit(canvas, FONT_SMALL, text, width);
    const ch_vec2 at = {card.x + CARD_INSET,
                        rect_centre(card).y - (text[first] ? SMALL_LINE_HEIGHT / 2.0 : 0)};
    text_draw(canvas, at, style, "%.*s", first, text);
    text_draw(canvas, ch_vec(at.x, at.y + SMALL_LINE_HEIGHT), style, "%s", text + first);
}
