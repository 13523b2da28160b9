/* Pause, step and speed; the clock and the timeline; and the keys to know first. */
#include "app/chrome/chrome.h"

enum {
    MARGIN = 12,
    TRANSPORT_WIDTH = 28,
    TRANSPORT_HEIGHT = 21,
    SPEED_WIDTH = 31,
    CLOCK_WIDTH = 68,
    HINT_GAP = 12,
    MIN_TIMELINE_WIDTH = 200,
    SQUEEZED_TIMELINE_WIDTH = 40, /* beside a notice */
    NOTICE_MARGIN = 3,
};

/* From the right; the last give way in a narrow window, or to a long notice. */
static const struct {
    const char *cap;
    const char *action;
    int key;
} hints[] = {
    {"H", "help", 'h'},       {"K", "lesson", LESSON_KEY}, {"E", "edit", 'e'},
    {"Tab", "next", KEY_TAB}, {"R", "restart", 'r'},       {"N", "step", 'n'},
    {"P", "pause", 'p'},
};

static void draw_triangle(const struct canvas *canvas, ch_vec2 centre) {
    const ch_vec2 points[] = {
        {centre.x - 4, centre.y - 6}, {centre.x + 6, centre.y}, {centre.x - 4, centre.y + 6}};
    canvas_polygon(canvas, points, CH_COUNT(points), COLOUR_TEXT);
}

static ch_vec2 draw_key_button(struct app *app, double x, double middle, int key) {
    const struct rect area = {x, middle - TRANSPORT_HEIGHT / 2.0, TRANSPORT_WIDTH,
                              TRANSPORT_HEIGHT};
    const bool hovered = chrome_key_area(app, area, (struct key_press){.key = key});
    canvas_round_rect(&app->canvas, area, CORNER_RADIUS, hovered ? COLOUR_HOVER : COLOUR_CARD);
    return rect_centre(area);
}

static double draw_transport(struct app *app, double x, double middle) {
    const struct canvas *canvas = &app->canvas;
    const ch_vec2 pause = draw_key_button(app, x, middle, 'p');
    if (app->session->context.paused) {
        draw_triangle(canvas, pause);
    } else {
        canvas_fill(canvas, rect_at(pause.x - 5, middle - 5.5, 4, 11), COLOUR_TEXT);
        canvas_fill(canvas, rect_at(pause.x + 1, middle - 5.5, 4, 11), COLOUR_TEXT);
    }
    x += TRANSPORT_WIDTH + 4;
    const ch_vec2 step = draw_key_button(app, x, middle, 'n');
    draw_triangle(canvas, ch_vec(step.x - 2, middle));
    canvas_fill(canvas, rect_at(step.x + 4, middle - 5.5, 2, 11), COLOUR_TEXT);
    return x + TRANSPORT_WIDTH;
}

/* Four buttons stand for eight speeds: the nearest shows the one in use. */
static double draw_speeds(struct app *app, double x, double middle) {
    static const char *const names[] = {"⅛×", "¼×", "½×", "1×", "2×", "4×", "8×", "16×"};
    static const struct {
        int min;
        int usual;
        int max;
    } buttons[] = {{SLOWEST, -1, -1}, {0, 0, 0}, {1, 2, 3}, {FASTEST, FASTEST, FASTEST}};
    const struct canvas *canvas = &app->canvas;
    const int speed = app->session->speed;
    struct rect area = {x, middle - TRANSPORT_HEIGHT / 2.0, CH_COUNT(buttons) * SPEED_WIDTH,
                        TRANSPORT_HEIGHT};
    canvas_round_rect(canvas, area, CORNER_RADIUS, COLOUR_CARD);
    area.width = SPEED_WIDTH;
    for (int index = 0; index < CH_COUNT(buttons); index++, area.x += SPEED_WIDTH) {
        const bool in_use = speed >= buttons[index].min && speed <= buttons[index].max;
        if (in_use) {
            canvas_round_rect(canvas, rect_inset(area, 1), CORNER_RADIUS, RGB(0x414B66));
        }
        const bool is_lit = in_use || ui_hovered(&app->ui, area);
        const struct text_style style = {FONT_LABEL, is_lit ? COLOUR_TEXT : COLOUR_QUIET,
                                         .alignment = ALIGN_CENTRE};
        text_draw(canvas, rect_centre(area), style, "%s",
                  names[(in_use ? speed : buttons[index].usual) - SLOWEST]);
        if (ui_clicked(&app->ui, area)) {
            app->session->speed = buttons[index].usual;
        }
    }
    return area.x;
}

static double draw_hints(struct app *app, double left, double middle) {
    const struct canvas *canvas = &app->canvas;
    double right = app->size.x - PANEL_PADDING;
    for (int index = 0; index < CH_COUNT(hints); index++) {
        const double cap_width = key_cap_width(canvas, hints[index].cap) + GAP - 1;
        const double width = cap_width + text_width(canvas, FONT_LABEL, hints[index].action);
        const struct rect area =
            rect_around(ch_vec(right - width / 2, middle), width, BUTTON_HEIGHT);
        if (area.x < left) {
            break;
        }
        right = area.x - HINT_GAP;

        const bool hovered =
            chrome_key_area(app, area, (struct key_press){.key = hints[index].key});
        const struct text_style style = {FONT_LABEL,
                                         .colour = hovered ? COLOUR_TEXT : COLOUR_SECONDARY};
        ui_key_cap(canvas, ch_vec(area.x, middle), hints[index].cap);
        text_draw(canvas, ch_vec(area.x + cap_width, middle), style, "%s", hints[index].action);
    }
    return right;
}

void bottom_bar_draw(struct app *app) {
    const struct canvas *canvas = &app->canvas;
    const struct session *session = app->session;
    const struct rect bar = {0, app->size.y - BOTTOM_BAR_HEIGHT, app->size.x, BOTTOM_BAR_HEIGHT};
    const double middle = rect_centre(bar).y + 0.5;
    canvas_fill(canvas, bar, COLOUR_BAR);
    canvas_fill(canvas, rect_at(0, bar.y, bar.width, 1), COLOUR_RULE);
    const double clock_left =
        draw_speeds(app, draw_transport(app, MARGIN, middle) + 10, middle) + 16;
    const double left = clock_left + CLOCK_WIDTH + MARGIN;
    const double start = left + SQUEEZED_TIMELINE_WIDTH + MARGIN;
    const double notice =
        app->notice_seconds > 0 ? notice_width(app, bar.width - PANEL_PADDING - start) : 0;
    double right =
        draw_hints(app, ch_max_real(left + MIN_TIMELINE_WIDTH, start + notice + HINT_GAP), middle);
    if (notice > 0) {
        right -= notice;
        notice_draw(app,
                    rect_at(right, bar.y + NOTICE_MARGIN, notice, bar.height - 2 * NOTICE_MARGIN));
    }
    right -= MARGIN;
    if (!session->data) {
        return;
    }
    if (right > left) {
        timeline_draw(app, rect_at(left, middle - 2, right - left, 4));
    }
    const ch_short_text clock = session->module->scene->clock(&session->context);
    const struct text_style style = {FONT_NUMBER, COLOUR_TEXT, .max_width = CLOCK_WIDTH + GAP};
    text_draw(canvas, ch_vec(clock_left, middle), style, "%s", clock.text);
}
