/* The text pane: the files in use, the text of one, and what is wrong with them. */
#include "app/chrome/chrome.h"

#include <string.h>

enum { HEAD_HEIGHT = 36, STATUS_HEIGHT = 34, FINDINGS_HEIGHT = 96, PADDING = 10, TAB_PADDING = 20 };

static ch_short_text tab_label(const struct session *session, const char *name) {
    const struct draft *draft = drafts_find(&session->drafts, name);
    return ch_short_print("%.100s%s", path_name(name),
                          draft && draft_is_unsaved(draft) ? " •" : "");
}

/* As far back as leaves room for the file on show, and for the one after it. */
static int first_tab(const struct app *app, double room) {
    const struct session *session = app->session;
    const struct name_list *names = &session->files.read;
    const int shown = names_find(names, session->pane.file);
    for (int index = ch_min(shown + 1, names->count - 1); index >= 0; index--) {
        const ch_short_text label = tab_label(session, names->names[index]);
        room -= text_width(&app->canvas, FONT_LABEL, label.text) + TAB_PADDING;
        if (room < 0) {
            return ch_clamp(index + 1, 0, ch_max(0, shown - 1));
        }
    }
    return 0;
}

static void draw_tabs(struct app *app, struct rect row) {
    const struct session *session = app->session;
    const struct name_list *names = &session->files.read;
    const struct canvas canvas = canvas_clipped(&app->canvas, row);
    struct panel panel = {&app->ui, row.x + 2, INFINITY, .y = row.y};
    struct line line = panel_line(&panel, row.height);
    app->ui.canvas = &canvas;
    if (names_find(names, session->pane.file) == CH_NONE) {
        line_button(&line, tab_label(session, session->pane.file).text, true);
    }
    for (int index = first_tab(app, row.width);
         index < names->count && line.rest.x < row.x + row.width; index++) {
        const char *name = names->names[index];
        if (line_button(&line, tab_label(session, name).text,
                        strcmp(name, session->pane.file) == 0)) {
            app->ui.clicked_place = (struct text_place){name, 0};
        }
    }
    app->ui.canvas = &app->canvas;
}

static void draw_head(struct app *app, struct rect head) {
    const double close_width = 52;
    const struct rect close = {head.x + head.width - PADDING - close_width, head.y + GAP,
                               close_width, BUTTON_HEIGHT};
    draw_tabs(app,
              rect_at(head.x + PADDING, close.y, close.x - head.x - 2 * PADDING, close.height));
    if (ui_button(&app->ui, close, "Close", false)) {
        app->clicked_key = (struct key_press){.key = KEY_F3};
    }
}

static void draw_status(struct app *app, struct rect row) {
    const double buttons_width = 156;
    const struct session *session = app->session;
    const struct rect buttons = {row.x + row.width - buttons_width, row.y, buttons_width,
                                 row.height};
    chrome_edit_buttons(app, buttons, false);
    struct panel panel = {&app->ui, row.x, row.width - buttons_width - GAP, .y = row.y};
    struct line line = panel_line(&panel, row.height);
    rgba colour = COLOUR_QUIET;
    const ch_short_text count = findings_summary(session, &colour);
    if (*count.text) {
        line_text(&line, FONT_LABEL, colour, "%s", count.text);
    }
    const char *note = *count.text ? "F8 goes to the next" : "The scene follows as you type";
    if (session->problems.size > 0 && session->data) {
        note = "The last text that loaded runs";
    }
    line_text(&line, FONT_LABEL, COLOUR_QUIET, "%s", app->typing ? note : "Click the text to type");
}

static void draw_findings(struct app *app, struct rect area) {
    struct pane *pane = &app->session->pane;
    const struct findings *findings = session_findings(app->session);
    if (ui_hovered(&app->ui, area)) {
        pane->first_finding -= app->input.wheel;
    }
    pane->first_finding = ch_clamp_real(pane->first_finding, 0, findings->count - 1);
    const struct canvas canvas = canvas_clipped(&app->canvas, area);
    struct panel panel = {&app->ui, area.x + PADDING, area.width - 2 * PADDING, .y = area.y + GAP};
    app->ui.canvas = &canvas;
    for (int index = (int)pane->first_finding;
         index < findings->count && panel.y < area.y + area.height; index++) {
        finding_row(app, &panel, index);
    }
    app->ui.canvas = &app->canvas;
}

void text_pane_draw(struct app *app) {
    struct session *session = app->session;
    const struct findings *findings = session_findings(session);
    const struct rect whole = app_side(app);
    const double findings_height = findings->count > 0 ? FINDINGS_HEIGHT : 0;
    const double status_top = whole.y + whole.height - STATUS_HEIGHT;
    const struct rect text = {whole.x + 1, whole.y + HEAD_HEIGHT, whole.width - 1,
                              whole.height - HEAD_HEIGHT - STATUS_HEIGHT - findings_height};
    canvas_fill(&app->canvas, whole, COLOUR_PANEL);
    canvas_fill(&app->canvas, rect_at(whole.x, whole.y, 1, whole.height),
                app->typing ? COLOUR_GOLD : COLOUR_RULE);
    draw_head(app, rect_at(whole.x, whole.y, whole.width, HEAD_HEIGHT));
    if (session->pane.box.row_count > 0) {
        text_box_draw(&app->ui, &session->pane.box,
                      &(struct text_box_look){text, app->typing, findings, session->pane.file});
    }
    draw_findings(app, rect_at(whole.x, text.y + text.height, whole.width, findings_height));
    draw_status(app, rect_at(whole.x + PADDING, status_top + (STATUS_HEIGHT - BUTTON_HEIGHT) / 2.0,
                             whole.width - 2 * PADDING, BUTTON_HEIGHT));
}
