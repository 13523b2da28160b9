/* The keys: those that work everywhere, which can be clicked here, and the scene's own. */
#include "app/chrome/chrome.h"

enum { SHEET_WIDTH = 880, SHEET_HEIGHT = 508, PADDING = 24, KEYS_WIDTH = 124 };

struct common_key {
    struct key_help help;
    struct key_press press;
};

static const struct common_key common_keys[] = {
    {{"1 2 3", "Switch scene; each keeps its state"}, {.key = KEY_NEXT_SCENE}},
    {{"K", "Start or leave the scene's lesson"}, {.key = LESSON_KEY}},
    {{"P", "Pause"}, {.key = 'p'}},
    {{"N", "One step"}, {.key = 'n'}},
    {{"+ -", "Speed, from ⅛ to 16 times"}, {.key = '+'}},
    {{"Backspace", "Hold to rewind, or drag the timeline"}, {0}},
    {{"R, Shift+R", "Restart; restart with a new seed"}, {.key = 'r'}},
    {{"Click", "Inspect: see why it does what it does"}, {0}},
    {{"Right drag", "Pan; the wheel zooms"}, {0}},
    {{"Home", "Put the view back"}, {.key = KEY_HOME}},
    {{"O", "Hide or show the overlays"}, {.key = 'o'}},
    {{"F9", "Hide or show the panel"}, {.key = KEY_F9}},
    {{"E", "Edit the data, by mouse"}, {.key = 'e'}},
    {{"Ctrl+S, Z, Y", "Save, undo, redo"}, {'s', .control = true}},
    {{"M", "Mute"}, {.key = 'm'}},
    {{"F11", "Full screen"}, {.key = KEY_F11}},
    {{"F12", "Screenshot"}, {.key = KEY_F12}},
    {{"Esc", "Back; at the top, quit"}, {.key = KEY_ESCAPE}},
};

static const struct common_key file_keys[] = {
    {{"F4, Tab", "List the examples; go to the next"}, {.key = KEY_F4}},
    {{"F3, F8", "The data as text; its next error or warning"}, {.key = KEY_F3}},
};

static const struct common_key new_file_key = {{"Ctrl+N", "A new file; Ctrl+Shift+S is Save as"},
                                               {'n', .control = true}};

/* A browser keeps Ctrl+N for itself. */
static const struct common_key download_key = {{"Ctrl+D, U", "Download; open. New is under F4"},
                                               {'d', .control = true}};

static struct rect draw_row(struct panel *column, const struct key_help *help) {
    const struct canvas *canvas = column->ui->canvas;
    const double indent = ch_max_real(KEYS_WIDTH, key_cap_width(canvas, help->keys) + GAP);
    ui_key_cap(canvas, ch_vec(column->x, column->y + LINE_HEIGHT / 2.0), help->keys);
    const struct rect area = {column->x + indent, column->y, column->width - indent, 0};
    const struct text_style style = {FONT_BODY, .colour = COLOUR_TEXT};
    return panel_row(column, text_paragraph(canvas, area, style, help->action) + 3 - GAP);
}

static void draw_buttons(struct app *app, struct panel *column, const struct common_key *keys,
                         int count) {
    for (int index = 0; index < count; index++) {
        const struct rect row = rect_inset(draw_row(column, &keys[index].help), -2);
        if (keys[index].press.key != 0 && chrome_key_area(app, row, keys[index].press)) {
            canvas_round_rect(&app->canvas, row, CORNER_RADIUS, colour_fade(COLOUR_TEXT, 0.08));
        }
    }
}

void help_sheet_draw(struct app *app) {
    const struct canvas *canvas = &app->canvas;
    const struct scene *scene = app->session->module->scene;
    const struct rect inside = rect_inset(chrome_sheet(app, SHEET_WIDTH, SHEET_HEIGHT), PADDING);
    struct panel page = {&app->ui, inside.x, inside.width, .y = inside.y - GAP};
    const double middle = rect_centre(panel_row(&page, ROW_HEIGHT)).y;
    text_draw(canvas, ch_vec(inside.x, middle),
              (struct text_style){FONT_TITLE, .colour = COLOUR_TEXT}, "%s", scene->heading);
    const struct text_style note = {FONT_LABEL, COLOUR_QUIET, .alignment = ALIGN_RIGHT};
    text_draw(canvas, ch_vec(inside.x + inside.width, middle), note, "H or a click closes this");
    panel_text(&page, COLOUR_SECONDARY, "%s %s, and the scene starts again on it.", scene->idea,
               app->page ? "Change its text, or drop a file here"
                         : "Save its file in any text editor");

    const double left_width = 370;
    struct panel column = {&app->ui, inside.x, left_width, .y = page.y};
    panel_section(&column, "Everywhere", NULL);
    draw_buttons(app, &column, common_keys, CH_COUNT(common_keys));
    column = (struct panel){&app->ui, inside.x + left_width + PADDING,
                            inside.width - left_width - PADDING, .y = page.y};
    panel_section(&column, scene->title, NULL);
    for (const struct key_help *help = scene->keys; help->keys; help++) {
        draw_row(&column, help);
    }
    panel_section(&column, "Files", NULL);
    draw_buttons(app, &column, file_keys, CH_COUNT(file_keys));
    draw_buttons(app, &column, app->page ? &download_key : &new_file_key, 1);
    if (app->input.left.pressed && app->clicked_key.key != KEY_ESCAPE) {
        app->helping = false;
    }
}
