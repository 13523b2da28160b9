/* The side panel: the scene's idea or the editor's buttons, the scene's own rows, the overlays. */
#include "app/chrome/chrome.h"

enum {
    HEADING_HEIGHT = 22,
    GIST_HEIGHT = 12,
    SCROLL_STEP = 48,
    SCROLL_BAR_WIDTH = 3,
    TOP_PADDING = 12
};

static void draw_editor_buttons(struct app *app, struct panel *panel) {
    static const struct {
        const char *label;
        struct key_press press;
    } buttons[] = {
        {"Save", {'s', .control = true}},
        {"Undo", {'z', .control = true}},
        {"Redo", {'y', .control = true}},
        {"Done", {.key = 'e'}},
    };
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    for (int index = 0; index < CH_COUNT(buttons); index++) {
        const bool is_due =
            buttons[index].press.key == 's' && drafts_unsaved(&app->session->drafts);
        if (ui_button(&app->ui, row_column(row, index, CH_COUNT(buttons)), buttons[index].label,
                      is_due)) {
            app->clicked_key = buttons[index].press;
        }
    }
}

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

/* At the foot of the panel, where they stay put while the rows above come and go. */
static void draw_overlays(struct session *session, struct panel *panel) {
    const struct scene *scene = session->module->scene;
    const int count = count_overlays(scene);
    panel->y = ch_max_real(panel->y, panel->bottom);
    panel_section(panel, "Overlays", "O hides all");
    const struct rect block = panel_row(panel, overlay_rows(scene) * ROW_HEIGHT);
    for (int index = 0; index < count; index++) {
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

void side_panel_draw(struct app *app) {
    struct session *session = app->session;
    const struct scene *scene = session->module->scene;
    const struct rect view = app_view(app);
    const struct rect area = {view.width, view.y, PANEL_WIDTH, view.height};
    const struct canvas canvas = canvas_clipped(&app->canvas, area);
    app->ui.canvas = &canvas;
    canvas_fill(&canvas, area, COLOUR_PANEL);
    canvas_fill(&canvas, rect_at(area.x, area.y, 1, area.height), COLOUR_RULE);
    scroll(app, area);

    const double top = area.y - session->panel_scroll;
    const double overlays_height = SECTION_ROW_HEIGHT + overlay_rows(scene) * ROW_HEIGHT + GAP;
    struct panel panel = {&app->ui, area.x + PANEL_PADDING, PANEL_WIDTH - 2 * PANEL_PADDING,
                          top + TOP_PADDING, top + area.height - overlays_height};
    const struct text_style heading = {FONT_TITLE, COLOUR_TEXT, .max_width = panel.width};
    text_draw(&canvas, ch_vec(panel.x, rect_centre(panel_row(&panel, HEADING_HEIGHT)).y), heading,
              "%s", scene->heading);
    if (session->context.editing) {
        draw_editor_buttons(app, &panel);
    } else if (context_is_low(&session->context)) {
        const struct text_style style = {FONT_LABEL, COLOUR_SECONDARY, .max_width = panel.width};
        text_draw(&canvas, ch_vec(panel.x, panel.y + 2), style, "%s", scene->gist);
        panel.y += GIST_HEIGHT;
    } else {
        panel_text(&panel, COLOUR_SECONDARY, "%s", scene->idea);
    }
    if (session->data) {
        scene->panel(&session->context, &panel);
        draw_overlays(session, &panel);
    }
    session->panel_height = panel.y - top;
    draw_scroll_bar(app, area);
    app->ui.canvas = &app->canvas;
}
