#include "app/chrome/chrome.h"

bool chrome_key_area(struct app *app, struct rect area, struct key_press press) {
    if (ui_clicked(&app->ui, area)) {
        app->clicked_key = press;
    }
    return ui_hovered(&app->ui, area);
}

void chrome_edit_buttons(struct app *app, struct rect row, bool with_done) {
    static const struct {
        const char *label;
        struct key_press press;
    } buttons[] = {
        {"Save", {'s', .control = true}},
        {"Undo", {'z', .control = true}},
        {"Redo", {'y', .control = true}},
        {"Done", {.key = 'e'}},
    };
    const int count = CH_COUNT(buttons) - !with_done;
    for (int index = 0; index < count; index++) {
        const bool is_due =
            buttons[index].press.key == 's' && drafts_unsaved(&app->session->drafts);
        if (ui_button(&app->ui, row_column(row, index, count), buttons[index].label, is_due)) {
            app->clicked_key = buttons[index].press;
        }
    }
}

struct rect chrome_sheet(const struct app *app, double width, double height) {
    const struct rect sheet = {floor((app->size.x - width) / 2), floor((app->size.y - height) / 2),
                               width, height};
    canvas_fill(&app->canvas, canvas_area(&app->canvas), colour_fade(COLOUR_CODE, 0.7));
    canvas_round_rect(&app->canvas, rect_inset(sheet, -1), 2 * CORNER_RADIUS, COLOUR_RULE);
    canvas_round_rect(&app->canvas, sheet, 2 * CORNER_RADIUS, COLOUR_PANEL);
    return sheet;
}

static void draw_scene(struct app *app) {
    struct session *session = app->session;
    const struct canvas view = canvas_clipped(&app->canvas, app_view(app));
    app->ui.canvas = &view;
    /* Cards are drawn last, so labels go by where they were in the frame before. */
    labels_begin(&app->ui.labels, app_view(app));
    for (int index = 0; index < app->ui.card_count; index++) {
        labels_avoid(&app->ui.labels, app->ui.cards[index]);
    }
    app->ui.card_count = 0;
    if (session->data) {
        session->module->scene->draw(&session->context, &view);
    } else {
        canvas_fill(&view, app_view(app), COLOUR_CODE);
    }
    problems_draw(app);
    loading_draw(app);
    under_pointer_draw(app);
    if (session->context.editing) {
        canvas_frame(&view, app_view(app), 2, COLOUR_GOLD);
    }
    app->ui.canvas = &app->canvas;
}

void app_draw(struct app *app) {
    const bool is_asking = app->operation.asking != ASKING_NOTHING;
    const bool is_helping = app->helping;
    app->ui.blocked = app_is_covered(app);
    lesson_strip_draw(app);
    draw_scene(app);
    if (app->side == SIDE_PANEL) {
        side_panel_draw(app);
    } else if (app->side == SIDE_TEXT) {
        text_pane_draw(app);
    }
    top_bar_draw(app);
    bottom_bar_draw(app);
    lesson_hand_draw(app);
    if (app->ui.clicked_place.file) {
        app->session->context.requests.show_text = app->ui.clicked_place;
        app->ui.clicked_place.file = NULL;
    }
    app->ui.blocked = false;
    if (is_asking) {
        question_draw(app);
    } else if (app->picker.page != PICKER_CLOSED) {
        picker_sheet_draw(app);
    } else if (is_helping) {
        help_sheet_draw(app);
    }
}
