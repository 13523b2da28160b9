/* The strip under the top bar: a lesson's step, its errors, or the offer of one. It takes its room
   from the scene's view, and so hides nothing. */
#include "app/chrome/chrome.h"

#include <string.h>

#define COLOUR_DONE RGB(0x6FDC8C)

enum {
    HEADING_HEIGHT = BUTTON_HEIGHT + 2 * GAP,
    MARK_WIDTH = 20,
    DOT_SPACING = 12,
    MAX_DOTS = 16,
    MAX_ERROR_LINES = 3,
    MIN_IDEA_HEIGHT = 2 * LINE_HEIGHT,
    MAX_TEXT_WIDTH = 1000, /* a longer line is hard to follow */
    BUTTON_PADDING = 10,
};

static const double middle = TOP_BAR_HEIGHT + HEADING_HEIGHT / 2.0;

/* ---- Its size ---- */

static struct rect text_area(const struct app *app, double indent, double y) {
    const double width = ch_min_real(app->size.x - 2 * PANEL_PADDING, MAX_TEXT_WIDTH);
    return rect_at(PANEL_PADDING + indent, y, width - indent, 0);
}

static double text_height(const struct app *app, double indent, const char *text) {
    const struct text_style unseen = {FONT_BODY, .colour = 0};
    return text_paragraph(&app->canvas, text_area(app, indent, 0), unseen, text);
}

static double idea_height(const struct app *app, const struct step *step) {
    return ch_max_real(MIN_IDEA_HEIGHT, text_height(app, 0, step->idea)) + GAP / 2.0;
}

static const char *outcome_of(const struct step *step) {
    return step->outcome ? step->outcome : "Done.";
}

static bool shows_errors(const struct app *app) {
    return session_is_in_lesson(app->session) && (!app->lesson.script || app->lesson.files.errors);
}

/* That of its longest ask, so that the scene keeps its size all through a step. */
static double measure(const struct app *app) {
    const struct step *step = lesson_step(app);
    if (shows_errors(app)) {
        return HEADING_HEIGHT + MAX_ERROR_LINES * LINE_HEIGHT + GAP;
    }
    if (!step) {
        return offer_is_shown(app) ? HEADING_HEIGHT : 0;
    }
    double task_height = text_height(app, MARK_WIDTH, outcome_of(step));
    for (int index = 0; index < step->ask_count; index++) {
        task_height =
            ch_max_real(task_height, text_height(app, MARK_WIDTH, step->asks[index].text));
    }
    return HEADING_HEIGHT + idea_height(app, step) + task_height + GAP;
}

void lesson_strip_place(struct app *app) {
    struct camera *camera = &app->session->context.camera;
    app->lesson.strip_height = measure(app);
    const struct rect view = app_view(app);
    if (!app->session->data) {
        camera->view = view;
    } else if (view.y != camera->view.y || view.height != camera->view.height ||
               view.width != camera->view.width) {
        camera_place(camera, view);
    }
}

/* ---- Buttons, which are laid out from the right ---- */

static bool draw_button(struct app *app, double *right, const char *label, bool is_due) {
    const double width = ceil(text_width(&app->canvas, FONT_LABEL, label)) + 2 * BUTTON_PADDING;
    const struct rect area = {*right - width, middle - BUTTON_HEIGHT / 2.0, width, BUTTON_HEIGHT};
    *right = area.x - GAP / 2.0;
    return ui_button(&app->ui, area, label, is_due);
}

static void draw_key_button(struct app *app, double *right, const char *label, int key,
                            bool is_due) {
    const char cap[] = {(char)(key == LESSON_KEY ? 'K' : key), '\0'};
    if (draw_button(app, right, label, is_due)) {
        app->clicked_key = (struct key_press){.key = key};
    }
    *right -= key_cap_width(&app->canvas, cap);
    if (!app->typing) {
        ui_key_cap(&app->canvas, ch_vec(*right, middle), cap);
    }
    *right -= 2 * GAP;
}

/* ---- A step ---- */

/* Returns where they end. */
static double draw_progress(const struct app *app) {
    const struct lesson *lesson = &app->lesson;
    const int count = lesson->script->step_count;
    const struct text_style style = {FONT_LABEL, .colour = COLOUR_SECONDARY};
    double x = PANEL_PADDING;
    for (int index = 0; index < count && count <= MAX_DOTS; index++, x += DOT_SPACING) {
        const rgba other = index < lesson->step ? COLOUR_QUIET : COLOUR_RULE;
        canvas_disc(&app->canvas, ch_vec(x + 4, middle), 4,
                    index == lesson->step ? COLOUR_GOLD : other);
    }
    return x + GAP + 2 * GAP +
           text_draw(&app->canvas, ch_vec(x + GAP, middle), style, "%d of %d", lesson->step + 1,
                     count);
}

static void draw_heading(struct app *app, const struct step *step, bool is_done) {
    const struct lesson *lesson = &app->lesson;
    const bool is_last = lesson->step + 1 == lesson->script->step_count;
    const char *onward = is_last ? "Finish" : "Next";
    double right = app->size.x - PANEL_PADDING;
    draw_key_button(app, &right, "Leave", LESSON_KEY, false);
    draw_key_button(app, &right, is_done ? onward : "Skip", LESSON_KEY_NEXT, is_done);
    if (step->move_count > 0) {
        draw_key_button(app, &right, "Show me", LESSON_KEY_SHOW, lesson->hand.is_playing);
    }
    if (lesson->step > 0) {
        draw_key_button(app, &right, "Back", LESSON_KEY_BACK, false);
    }
    const double left = draw_progress(app);
    const struct text_style style = {FONT_NAME, COLOUR_TEXT, .max_width = right - left};
    text_draw(&app->canvas, ch_vec(left, middle), style, "%s", step->title);
}

/* An arrow for what is still to do, and a tick when it is done. */
static void draw_mark(const struct canvas *canvas, ch_vec2 at, bool is_done) {
    const ch_vec2 tick[] = {{at.x, at.y}, {at.x + 4, at.y + 4}, {at.x + 11, at.y - 5}};
    const ch_vec2 arrow[] = {{at.x + 1, at.y - 5}, {at.x + 10, at.y}, {at.x + 1, at.y + 5}};
    if (is_done) {
        canvas_path(canvas, tick, CH_COUNT(tick), (struct stroke){2, .colour = COLOUR_DONE});
    } else {
        canvas_polygon(canvas, arrow, CH_COUNT(arrow), COLOUR_GOLD);
    }
}

static void draw_step(struct app *app, const struct step *step) {
    const struct canvas *canvas = &app->canvas;
    const bool is_done = app->lesson.ask == step->ask_count;
    const double top = TOP_BAR_HEIGHT + HEADING_HEIGHT;
    const double task_top = top + idea_height(app, step);
    draw_heading(app, step, is_done);
    text_paragraph(canvas, text_area(app, 0, top),
                   (struct text_style){FONT_BODY, .colour = COLOUR_TEXT}, step->idea);
    draw_mark(canvas, ch_vec(PANEL_PADDING, task_top + LINE_HEIGHT / 2.0), is_done);
    text_paragraph(canvas, text_area(app, MARK_WIDTH, task_top),
                   (struct text_style){FONT_BODY, .colour = is_done ? COLOUR_DONE : COLOUR_GOLD},
                   is_done ? outcome_of(step) : step->asks[app->lesson.ask].text);
}

/* ---- Errors, and the offer ---- */

static void draw_errors(struct app *app) {
    const struct lesson *lesson = &app->lesson;
    const int count = ch_max(1, lesson->files.errors);
    double right = app->size.x - PANEL_PADDING;
    draw_key_button(app, &right, "Leave", LESSON_KEY, false);
    const struct text_style title = {FONT_NAME, COLOUR_ERROR, .max_width = right - PANEL_PADDING};
    text_draw(&app->canvas, ch_vec(PANEL_PADDING, middle), title,
              "%s does not load: %d error%s. Mend it and save.", path_name(lesson->path), count,
              ch_plural(count));

    /* The heading has named the file, and its folder would crowd the cause out. */
    const char *text = ch_buffer_text(&lesson->files.messages);
    const size_t folder_length = (size_t)(path_name(lesson->path) - lesson->path);
    for (int line = 0; *text && line < MAX_ERROR_LINES; line++) {
        text += strncmp(text, lesson->path, folder_length) == 0 ? folder_length : 0;
        const int length = (int)strcspn(text, "\n");
        const struct text_style style = {FONT_NUMBER, *text == ' ' ? COLOUR_GOLD : COLOUR_TEXT,
                                         .max_width = app->size.x - 2 * PANEL_PADDING};
        const double y = TOP_BAR_HEIGHT + HEADING_HEIGHT + (line + 0.5) * LINE_HEIGHT;
        text_draw(&app->canvas, ch_vec(PANEL_PADDING, y), style, "%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

static void draw_offer(struct app *app) {
    const struct text_style style = {FONT_BODY, .colour = COLOUR_TEXT};
    double right = app->size.x - PANEL_PADDING;
    if (draw_button(app, &right, "No thanks", false)) {
        offer_dismiss(app);
    }
    right -= GAP;
    draw_key_button(app, &right, "Start the lesson", LESSON_KEY, true);
    text_draw(&app->canvas, ch_vec(PANEL_PADDING, middle), style,
              "New here? A lesson of five minutes builds this scene up, one idea at a time.");
}

void lesson_strip_draw(struct app *app) {
    lesson_strip_place(app);
    const struct rect strip = {0, TOP_BAR_HEIGHT, app->size.x, app->lesson.strip_height};
    const struct step *step = lesson_step(app);
    if (strip.height == 0) {
        return;
    }
    canvas_fill(&app->canvas, strip, COLOUR_PANEL);
    canvas_fill(&app->canvas, rect_at(0, strip.y + strip.height - 1, strip.width, 1), COLOUR_RULE);
    if (shows_errors(app)) {
        draw_errors(app);
    } else if (step) {
        draw_step(app, step);
    } else {
        draw_offer(app);
    }
}
