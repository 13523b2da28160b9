/* The name, the tabs, and the file and seed in use. */
#include "app/chrome/chrome.h"

#include "core/text.h"

#include <inttypes.h>
#include <string.h>

enum { TABS_LEFT = 128, TAB_PADDING = 16, ARROW_WIDTH = 18, DIVIDER_MARGIN = 13 };

static const double middle = TOP_BAR_HEIGHT / 2.0;

void logo_draw(const struct canvas *canvas, ch_vec2 centre, double size) {
    const ch_vec2 start = {centre.x - size * 0.36, centre.y + size * 0.28};
    const ch_vec2 end = {centre.x + size * 0.32, centre.y - size * 0.24};
    const ch_vec2 pivot = {centre.x + size * 0.22, centre.y + size * 0.34};
    const struct stroke leap = {.width = size / 14, .colour = COLOUR_SECONDARY};
    canvas_arc(canvas, pivot, size * 0.58, 0.76, 1.02, leap);
    canvas_disc(canvas, start, size * 0.14, COLOUR_FILE);
    canvas_diamond(canvas, end, size * 0.2, COLOUR_GOLD);
}

/* Returns where they end. */
static double draw_tabs(struct app *app) {
    const struct canvas *canvas = &app->canvas;
    double x = TABS_LEFT;
    for (int index = 0; index < app->session_count; index++) {
        const struct session *session = &app->sessions[index];
        const char *title = session->module->scene->title;
        const double width = text_width(canvas, FONT_TAB, title) + 3 * TAB_PADDING;
        const struct rect tab = {x, 0, width, TOP_BAR_HEIGHT};
        const bool is_shown = session->module == app->session->module;
        const bool hovered = chrome_key_area(app, tab, (struct key_press){.key = '1' + index});
        if (is_shown) {
            canvas_fill(canvas, tab, COLOUR_CARD);
            canvas_fill(canvas, rect_at(x, TOP_BAR_HEIGHT - 2, width, 2), COLOUR_GOLD);
        }
        const struct text_style digit = {FONT_TAB, .colour = is_shown ? COLOUR_GOLD : COLOUR_QUIET};
        const struct text_style name = {FONT_TAB, .colour = is_shown || hovered ? COLOUR_TEXT
                                                                                : COLOUR_SECONDARY};
        text_draw(canvas, ch_vec(x + TAB_PADDING, middle), digit, "%d", index + 1);
        text_draw(canvas, ch_vec(x + 2 * TAB_PADDING, middle), name, "%s", title);
        x += width;
    }
    return x;
}

/* These lay out from the right, and return where they begin. */
static double draw_text(const struct app *app, double right, enum font font, rgba colour,
                        const char *text) {
    const struct text_style style = {font, colour, .alignment = ALIGN_RIGHT};
    return right - text_draw(&app->canvas, ch_vec(right, middle), style, "%s", text) - GAP;
}

static double draw_divider(const struct app *app, double right) {
    const double x = right + GAP - DIVIDER_MARGIN;
    canvas_fill(&app->canvas, rect_at(x, middle - 8, 1, 16), COLOUR_RULE);
    return x - DIVIDER_MARGIN;
}

static double draw_seed(struct app *app, double right) {
    char seed[sizeof "4294967295"];
    snprintf(seed, sizeof seed, "%" PRIu32, app->session->context.seed);
    const double value_left = draw_text(app, right, FONT_NUMBER, COLOUR_TEXT, seed);
    const double left = draw_text(app, value_left, FONT_LABEL, COLOUR_QUIET, "seed");
    chrome_key_area(app, rect_at(left, 0, right - left, TOP_BAR_HEIGHT),
                    (struct key_press){'r', .shift = true});
    return left;
}

static double draw_arrow(struct app *app, double right, bool backward) {
    const struct rect area = {right - ARROW_WIDTH, 0, ARROW_WIDTH, TOP_BAR_HEIGHT};
    const bool hovered = chrome_key_area(app, area, (struct key_press){KEY_TAB, .shift = backward});
    const ch_vec2 centre = rect_centre(area);
    const double reach = backward ? -2 : 2;
    const ch_vec2 points[] = {{centre.x - reach, centre.y - 4},
                              {centre.x + reach, centre.y},
                              {centre.x - reach, centre.y + 4}};
    canvas_path(&app->canvas, points, CH_COUNT(points),
                (struct stroke){.width = 1.5, .colour = hovered ? COLOUR_TEXT : COLOUR_QUIET});
    return area.x;
}

/* A long path loses its front, since the name is at the end. */
static double draw_path(struct app *app, double right, double room) {
    const struct session *session = app->session;
    const char *path = session->data ? session->loaded_path : session->path;
    const int fitting = ch_max(1, (int)(room / text_width(&app->canvas, FONT_NUMBER, "m")));
    const int surplus = ch_utf8_count(path, strlen(path)) - fitting;
    for (int count = 0; surplus > 0 && count <= surplus && *path; count++) {
        uint32_t character = 0;
        path += ch_utf8_read(path, &character);
    }
    const struct text_style style = {FONT_NUMBER,
                                     session->problems.size > 0 ? COLOUR_ERROR : COLOUR_TEXT,
                                     .alignment = ALIGN_RIGHT};
    const double width =
        text_draw(&app->canvas, ch_vec(right, middle), style, "%s%s", surplus > 0 ? "…" : "", path);
    chrome_key_area(app, rect_at(right - width, 0, width, TOP_BAR_HEIGHT),
                    (struct key_press){.key = KEY_F4});
    return right - width - GAP;
}

/* This one lays out from the left, and returns where it ends. */
static double draw_button(struct app *app, double left, const char *label, rgba colour, int key) {
    const double width = ceil(text_width(&app->canvas, FONT_LABEL, label)) + 3 * GAP;
    const struct rect area = {left, middle - BUTTON_HEIGHT / 2.0, width, BUTTON_HEIGHT};
    const bool hovered = chrome_key_area(app, area, (struct key_press){.key = key});
    canvas_round_rect(&app->canvas, area, CORNER_RADIUS, hovered ? COLOUR_HOVER : COLOUR_CARD);
    const struct text_style style = {FONT_LABEL, colour, .alignment = ALIGN_CENTRE};
    text_draw(&app->canvas, rect_centre(area), style, "%s", label);
    return left + width + GAP;
}

static double draw_buttons(struct app *app, double left) {
    left = draw_button(app, left, "Files", COLOUR_SECONDARY, KEY_F4);
    left = draw_button(app, left, "Text", app->side == SIDE_TEXT ? COLOUR_GOLD : COLOUR_SECONDARY,
                       KEY_F3);
    rgba colour = 0;
    const ch_short_text summary = findings_summary(app->session, &colour);
    return *summary.text ? draw_button(app, left, summary.text, colour, KEY_F8) : left;
}

void top_bar_draw(struct app *app) {
    const struct canvas *canvas = &app->canvas;
    const double longest_path = 320;
    canvas_fill(canvas, rect_at(0, 0, app->size.x, TOP_BAR_HEIGHT), COLOUR_BAR);
    canvas_fill(canvas, rect_at(0, TOP_BAR_HEIGHT - 1, app->size.x, 1), COLOUR_RULE);
    logo_draw(canvas, ch_vec(24, middle), 24);
    text_draw(canvas, ch_vec(42, middle - 1),
              (struct text_style){FONT_TITLE, .colour = COLOUR_TEXT}, "choreo");
    const double left = draw_buttons(app, draw_tabs(app) + 2 * GAP);

    double right = draw_divider(app, draw_seed(app, app->size.x - PANEL_PADDING)) + GAP;
    right = draw_arrow(app, draw_arrow(app, right, false), true) - 2;
    if (session_has_unsaved_edits(app->session)) {
        right = draw_text(app, right, FONT_LABEL, COLOUR_GOLD, "unsaved");
    }
    draw_path(app, right, ch_min_real(right - left, longest_path));
}
