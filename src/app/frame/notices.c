/* What is said over the scene in passing: a notice, and what lies under the pointer. */
#include "app/frame/frame.h"

enum { WIDEST_NOTICE = 560 };

static void draw_under_pointer(const struct app *app) {
    const struct canvas *canvas = app->ui.canvas;
    const char *text = app->session->stage.under_pointer;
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

void notice_draw(struct app *app) {
    draw_under_pointer(app);
    if (app->notice_seconds <= 0) {
        return;
    }
    const struct canvas *canvas = app->ui.canvas;
    const struct rect view = app_view(app);
    const double above_foot = 64;
    struct text_style style = {FONT_BODY, .alignment = ALIGN_CENTRE};
    struct rect area = {
        .width = ch_min_real(text_width(canvas, FONT_BODY, app->notice) + 2, WIDEST_NOTICE)};
    area.height = text_paragraph(canvas, area, style, app->notice);
    area.x = floor(rect_centre(view).x - area.width / 2);
    area.y = view.y + view.height - above_foot - area.height;
    const struct rect card = {area.x - CARD_INSET, area.y - GAP, area.width + 2 * CARD_INSET,
                              area.height + 2 * GAP};
    canvas_round_rect(canvas, rect_inset(card, -1), CORNER_RADIUS + 1, COLOUR_GOLD);
    canvas_round_rect(canvas, card, CORNER_RADIUS, COLOUR_BAR);
    style.colour = COLOUR_TEXT;
    text_paragraph(canvas, area, style, app->notice);
}
