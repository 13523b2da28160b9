/* The picker's two sheets: the examples, and the question of a name. */
#include "app/chrome/chrome.h"

enum {
    LIST_WIDTH = 900,
    NAME_WIDTH = 480,
    NAME_HEIGHT = 196,
    PADDING = 20,
    HEAD_HEIGHT = 40,
    EXAMPLE_HEIGHT = 70,
    FIELD_HEIGHT = 28,
    HEAD_BUTTON_WIDTH = 90,
    PAGE_BUTTONS = 2, /* the first ones, which only a browser needs */
};

static void draw_example(struct app *app, struct rect area, int index) {
    struct picker *picker = &app->picker;
    const struct canvas *canvas = &app->canvas;
    if (ui_clicked(&app->ui, area)) {
        picker->chosen = index;
    }
    const bool hovered = chrome_key_area(app, area, (struct key_press){.key = KEY_ENTER});
    canvas_round_rect(canvas, area, CORNER_RADIUS,
                      index == picker->chosen ? COLOUR_GOLD : COLOUR_CARD);
    canvas_round_rect(canvas, rect_inset(area, 1), CORNER_RADIUS - 1,
                      hovered ? COLOUR_HOVER : COLOUR_CARD);
    struct panel panel = {&app->ui, area.x + CARD_INSET, area.width - 2 * CARD_INSET,
                          .y = area.y + GAP};
    struct line heading = panel_line(&panel, LINE_HEIGHT);
    line_note(&heading, FONT_CODE, COLOUR_FILE,
              ch_short_print("%.40s", picker->names.names[index]).text);
    line_text(&heading, FONT_TAB, COLOUR_TEXT, "%s", picker->titles.names[index]);
    const char *caption = picker->captions.names[index];
    const int first = text_fit(canvas, FONT_LABEL, caption, panel.width);
    const struct text_style style = {FONT_LABEL, COLOUR_SECONDARY, .max_width = panel.width + GAP};
    const double leading = LINE_HEIGHT - 2;
    text_draw(canvas, ch_vec(panel.x, panel.y + 4), style, "%.*s", first, caption);
    text_draw(canvas, ch_vec(panel.x, panel.y + 4 + leading), style, "%s", caption + first);
}

static void draw_head(struct app *app, struct rect row, int hidden_below) {
    static const struct {
        const char *label;
        struct key_press press;
    } buttons[] = {
        {"Open…", {'u', .control = true}}, {"Download", {'d', .control = true}},
        {"New…", {'n', .control = true}},  {"Save as…", {'s', .shift = true, .control = true}},
        {"Close", {.key = KEY_ESCAPE}},
    };
    const int first = app->page ? 0 : PAGE_BUTTONS;
    const int count = CH_COUNT(buttons) - first;
    const double buttons_width = count * HEAD_BUTTON_WIDTH;
    const struct rect right = {row.x + row.width - buttons_width, row.y, buttons_width, row.height};
    struct panel panel = {&app->ui, row.x, row.width - buttons_width, .y = row.y};
    struct line line = panel_line(&panel, row.height);
    line_text(&line, FONT_TITLE, COLOUR_TEXT, "%s", app->session->module->scene->title);
    if (hidden_below > 0) {
        line_text(&line, FONT_LABEL, COLOUR_QUIET, " Scroll for %d more", hidden_below);
    }
    for (int index = first; index < CH_COUNT(buttons); index++) {
        if (ui_button(&app->ui, row_column(right, index - first, count), buttons[index].label,
                      false)) {
            app->clicked_key = buttons[index].press;
        }
    }
}

static void draw_examples(struct app *app) {
    struct picker *picker = &app->picker;
    const int frame_height = HEAD_HEIGHT + 2 * PADDING - GAP;
    const int rows = (picker->names.count + PICKER_COLUMNS - 1) / PICKER_COLUMNS;
    const int fitting = (int)(app->size.y - frame_height - PADDING) / EXAMPLE_HEIGHT;
    const int shown = ch_min(rows, ch_max(1, fitting));
    const struct rect sheet = chrome_sheet(app, LIST_WIDTH, frame_height + shown * EXAMPLE_HEIGHT);
    const struct rect inside = rect_inset(sheet, PADDING);
    const int chosen_row = picker->chosen / PICKER_COLUMNS;
    if (picker->reveals_chosen) {
        picker->top = ch_clamp_real(picker->top, chosen_row - shown + 1, chosen_row);
    }
    picker->reveals_chosen = false;
    picker->top = ch_clamp_real(picker->top - app->input.wheel, 0, rows - shown);
    const int first = (int)picker->top * PICKER_COLUMNS;
    const int end = ch_min(picker->names.count, first + shown * PICKER_COLUMNS);
    draw_head(app, rect_at(inside.x, inside.y, inside.width, BUTTON_HEIGHT),
              picker->names.count - end);
    for (int index = first; index < end; index++) {
        const int place = (index - first) / PICKER_COLUMNS;
        const struct rect row = {inside.x, inside.y + HEAD_HEIGHT + place * EXAMPLE_HEIGHT,
                                 inside.width, EXAMPLE_HEIGHT - 4};
        draw_example(app, row_column(row, index % PICKER_COLUMNS, PICKER_COLUMNS), index);
    }
    if (app->input.left.pressed && !rect_contains(sheet, app->input.pointer)) {
        app->clicked_key = (struct key_press){.key = KEY_ESCAPE};
    }
}

/* A long name loses its front, since the typing is at the end. */
static void draw_field(const struct app *app, struct rect field) {
    const struct canvas canvas = canvas_clipped(&app->canvas, field);
    const char *name = app->picker.name;
    const double width = text_width(&canvas, FONT_NUMBER, name);
    const double end = field.x + ch_min_real(GAP + width, field.width - GAP);
    const double middle = rect_centre(field).y;
    canvas_round_rect(&canvas, field, CORNER_RADIUS, COLOUR_CODE);
    text_draw(&canvas, ch_vec(end - width, middle),
              (struct text_style){FONT_NUMBER, .colour = COLOUR_TEXT}, "%s", name);
    canvas_fill(&canvas, rect_at(end, middle - LINE_HEIGHT / 2.0, 2, LINE_HEIGHT), COLOUR_GOLD);
}

static void draw_naming(struct app *app) {
    const struct picker *picker = &app->picker;
    const bool is_new = picker->page == PICKER_NEW;
    const struct rect inside = rect_inset(chrome_sheet(app, NAME_WIDTH, NAME_HEIGHT), PADDING);
    struct panel page = {&app->ui, inside.x, inside.width, .y = inside.y};
    struct line title = panel_line(&page, BUTTON_HEIGHT + GAP);
    if (is_new) {
        line_text(&title, FONT_TITLE, COLOUR_TEXT, "Name the new %s",
                  path_extension(app->session->module->scene->first_example) + 1);
    } else {
        line_text(&title, FONT_TITLE, COLOUR_TEXT, "Save %s as", path_name(app->session->path));
    }
    draw_field(app, panel_row(&page, FIELD_HEIGHT));
    if (picker->refusal) {
        panel_text(&page, COLOUR_ERROR, "Not saved: %s", picker->refusal);
    } else {
        panel_text(&page, COLOUR_SECONDARY,
                   is_new ? "It goes among the examples."
                          : "It goes beside that file, which stays as it was last saved.");
    }
    const double height = BUTTON_HEIGHT + GAP;
    const struct rect row = {inside.x, inside.y + inside.height - height, inside.width, height};
    if (ui_button(&app->ui, row_column(row, 1, 3), is_new ? "Make it (Enter)" : "Save (Enter)",
                  false)) {
        app->clicked_key = (struct key_press){.key = KEY_ENTER};
    }
    if (ui_button(&app->ui, row_column(row, 2, 3), "Cancel (Esc)", false)) {
        app->clicked_key = (struct key_press){.key = KEY_ESCAPE};
    }
}

void picker_sheet_draw(struct app *app) {
    if (picker_asks_name(&app->picker)) {
        draw_naming(app);
    } else {
        draw_examples(app);
    }
}
