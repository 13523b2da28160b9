/* The side panel: the scene's idea or the editor's buttons, the scene's own rows, the overlays. */
#include "app/chrome/chrome.h"

enum {
    HEADING_HEIGHT = 22,
    GIST_HEIGHT = 12,
    SCROLL_STEP = 48,
    SCROLL_BAR_WIDTH = 3,
    TOP_PADDING = 12
};

static int count_overlays(const struct scene *scene) {
    int count = 0;
    while (count < MAX_OVERLAYS && scene->overlays[count].name) {
        count++;
    }
    return count;
}

static int overlay_rows(const struct scene *scene) {
    return (count_overlays(scene) + 1) / 2;
}

static void draw_overlays(struct session *session, struct panel *panel) {
    const struct scene *scene = session->module->scene;
    panel_section(panel, "Overlays", "O hides all");
    const struct rect block = panel_row(panel, overlay_rows(scene) * ROW_HEIGHT);
    for (int index = 0; index < count_overlays(scene); index++) {
        const int row = index / 2;
        const struct rect area = {block.x + (index % 2) * (block.width / 2 + 4),
                                  block.y + row * ROW_HEIGHT - 2, block.width / 2, ROW_HEIGHT};
        bool *on = &session->context.overlays[index];
        *on ^= ui_switch(panel->ui, area, scene->overlays[index].name, *on);
    }
}

static void scroll(struct app *app, struct rect area) {
    struct session *session = app->session;
    if (ui_hovered(&app->ui, area)) {
        session->panel_scroll -= app->input.wheel * SCROLL_STEP;
    }
    const double hidden = ch_max_real(0, session->panel_height - area.height);
    session->panel_scroll = floor(ch_clamp_real(session->panel_scroll, 0, hidden));
}

static void draw_scroll_bar(const struct app *app, struct rect area) {
    const struct session *session = app->session;
    const double shown = area.height / session->panel_height;
    if (shown < 1) {
        const struct rect thumb = {area.x + area.width - 2 * SCROLL_BAR_WIDTH,
                                   area.y + session->panel_scroll * shown + 2, SCROLL_BAR_WIDTH,
                                   area.height * shown - 4};
        canvas_round_rect(&app->canvas, thumb, 1, COLOUR_QUIET);
    }
}

static void draw_heading(struct app *app, struct panel *panel) {
    const struct session *session = app->session;
    const struct scene *scene = session->module->scene;
    struct line heading = panel_line(panel, HEADING_HEIGHT);
    line_text(&heading, FONT_TITLE, COLOUR_TEXT, "%s", scene->heading);
    if (session->context.editing) {
        chrome_edit_buttons(app, panel_row(panel, BUTTON_HEIGHT), true);
    } else if (context_is_low(&session->context)) {
        struct line gist = panel_line(panel, GIST_HEIGHT - GAP);
        line_text(&gist, FONT_LABEL, COLOUR_SECONDARY, "%s", scene->gist);
    } else {
        panel_text(panel, COLOUR_SECONDARY, "%s", scene->idea);
    }
}

/* The overlays stay at the foot while the rows above them scroll. A low window cannot spare them
   that room, so there they scroll too. */
void side_panel_draw(struct app *app) {
    struct session *session = app->session;
    const struct scene *scene = session->module->scene;
    const struct rect whole = app_side(app);
    const double overlays_height = SECTION_ROW_HEIGHT + overlay_rows(scene) * ROW_HEIGHT + GAP;
    const bool is_low = context_is_low(&session->context);
    struct rect scrolled = whole;
    scrolled.height -= is_low ? 0 : overlays_height;
    canvas_fill(&app->canvas, whole, COLOUR_PANEL);
    canvas_fill(&app->canvas, rect_at(whole.x, whole.y, 1, whole.height), COLOUR_RULE);
    scroll(app, scrolled);

    const double top = whole.y - session->panel_scroll;
    struct panel panel = {.ui = &app->ui,
                          .x = whole.x + PANEL_PADDING,
                          .width = PANEL_WIDTH - 2 * PANEL_PADDING,
                          .y = top + TOP_PADDING,
                          .bottom = top + whole.height - overlays_height};
    struct canvas canvas = canvas_clipped(&app->canvas, scrolled);
    app->ui.canvas = &canvas;
    draw_heading(app, &panel);
    if (session->data) {
        scene->panel(&session->context, &panel);
    }
    session->panel_height =
        ch_max_real(panel.y, panel.bottom) - top + (is_low ? overlays_height : 0);
    panel.y = is_low ? ch_max_real(panel.y, panel.bottom) : scrolled.y + scrolled.height;
    canvas = canvas_clipped(&app->canvas, whole);
    if (session->data) {
        draw_overlays(session, &panel);
    }
    draw_scroll_bar(app, scrolled);
    app->ui.canvas = &app->canvas;
}
