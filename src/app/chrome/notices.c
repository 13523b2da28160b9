/* What is said in passing: a notice, and what lies under the pointer. */
#include "app/chrome/chrome.h"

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

/* In the place of the key hints, and growing up over the panel: it never hides the scene. */
void notice_draw(const struct app *app) {
    if (app->notice_seconds <= 0) {
        return;
    }
    const struct canvas *canvas = &app->canvas;
    const double margin = 3;
    const double padding = (BOTTOM_BAR_HEIGHT - LINE_HEIGHT) / 2.0 - margin;
    struct text_style style = {FONT_BODY, .colour = 0};
    struct rect text = {.x = app->size.x - PANEL_WIDTH + PANEL_PADDING,
                        .width = PANEL_WIDTH - 2 * PANEL_PADDING};
    text.height = text_paragraph(canvas, text, style, app->notice);
    text.y = app->size.y - margin - padding - text.height;
    const struct rect card = {text.x - CARD_INSET, text.y - padding, text.width + 2 * CARD_INSET,
                              text.height + 2 * padding};
    canvas_round_rect(canvas, card, CORNER_RADIUS, COLOUR_GOLD);
    style.colour = COLOUR_INK;
    text_paragraph(canvas, text, style, app->notice);
}
