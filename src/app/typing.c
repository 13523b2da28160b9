/* The text pane's share of the keyboard. While it has the focus, no key that types or moves the
   caret reaches the scene or the keys of the app. */
#include "app/app.h"

#include <string.h>

void app_show_text(struct app *app, const char *file, int line, int column) {
    struct session *session = app->session;
    const char *cause = pane_show(session, file, line, column);
    if (cause) {
        app_notice(app, "Cannot show %s: %s", path_name(file), cause);
        return;
    }
    app_set_side(app, SIDE_TEXT);
    app->typing = true;
}

void app_toggle_text(struct app *app) {
    const struct session *session = app->session;
    if (app->side == SIDE_TEXT) {
        app_set_side(app, SIDE_PANEL);
    } else if (session->problems.size > 0 && session->errors.count > 0) {
        app_show_finding(app, 0);
    } else {
        app_show_text(app, *session->pane.file ? session->pane.file : session->path, 0, 0);
    }
}

void app_show_finding(struct app *app, int index) {
    const struct findings *findings = session_findings(app->session);
    if (findings->count == 0) {
        app_notice(app, "No errors or warnings");
        return;
    }
    index = index < 0 ? findings->count - 1 : index % findings->count;
    const ch_diagnostic *finding = &findings->items[index];
    app->session->pane.first_finding = index;
    app->session->pane.next_finding = index + 1;
    app_show_text(app, finding->file, finding->line, finding->column);
}

static void replace(struct app *app, const ch_buffer *text, enum keystroke keystroke) {
    if (confirm_holds_back(app, (struct key_press){0})) {
        return;
    }
    const char *cause = pane_replace(app->session, text, keystroke);
    if (cause) {
        app_notice(app, "Not changed: %s", cause);
    }
}

static void insert(struct app *app, const char *text, enum keystroke keystroke) {
    ch_buffer adapted = {0};
    text_box_adapt(&app->session->pane.box, text, &adapted);
    replace(app, &adapted, keystroke);
    ch_buffer_free(&adapted);
}

static void copy(struct app *app, bool cuts) {
    const struct text_box *box = &app->session->pane.box;
    const ch_span selection = text_box_selection(box);
    if (selection.length == 0) {
        return;
    }
    ch_buffer_free(&app->copied);
    ch_buffer_append(&app->copied, box->text.bytes + selection.start, (size_t)selection.length);
    if (app->copied.failed) {
        app_notice(app, "Cannot copy: " CH_NO_MEMORY);
        return;
    }
    app->input.copied = app->copied.bytes;
    if (cuts) {
        insert(app, "", KEYSTROKE_OTHER);
    }
}

/* False for a key that the pane leaves to the app. */
static bool read_press(struct app *app, struct key_press press) {
    struct text_box *box = &app->session->pane.box;
    ch_buffer text = {0};
    bool is_taken = true;
    if (text_box_edit(box, press, &text)) {
        replace(app, &text, text.size == 0 ? KEYSTROKE_ERASING : KEYSTROKE_OTHER);
    } else if (press.control && (press.key == 'c' || press.key == 'x')) {
        copy(app, press.key == 'x');
    } else if (press.control && press.key == 'v') {
        if (app->input.pasted && *app->input.pasted) {
            insert(app, app->input.pasted, KEYSTROKE_OTHER);
        }
    } else {
        is_taken = text_box_move(box, press) || key_types(press);
    }
    ch_buffer_free(&text);
    return is_taken;
}

static bool has_keyboard(const struct app *app) {
    return app->typing && !app_is_covered(app) && app->session->pane.box.row_count > 0;
}

static void read_keyboard(struct app *app) {
    struct input *input = &app->input;
    if (*input->typed) {
        insert(app, input->typed, KEYSTROKE_TYPING);
    }
    int kept = 0;
    for (int index = 0; index < input->press_count; index++) {
        const struct key_press press = input->presses[index];
        /* A letter that has just raised a question must not answer it. */
        if (has_keyboard(app) ? !read_press(app, press) : !key_types(press)) {
            input->presses[kept++] = press;
        }
    }
    input->press_count = kept;
    input_release_keys(input);
}

void app_refresh_text(struct app *app) {
    const char *cause = app->side == SIDE_TEXT ? pane_refresh(app->session) : NULL;
    if (cause) {
        app_notice(app, "Cannot show %s: %s", path_name(app->session->pane.file), cause);
        app->session->pane.file[0] = '\0';
        app_set_side(app, SIDE_PANEL);
    }
}

bool app_read_typing(struct app *app, double elapsed) {
    const struct input *input = &app->input;
    if (input->left.pressed && !app_is_covered(app)) {
        app->typing = app->side == SIDE_TEXT && rect_contains(app_side(app), input->pointer);
    }
    app_refresh_text(app);
    if (has_keyboard(app)) {
        read_keyboard(app);
    }
    /* Whatever else is done next, it is done to the text as it now stands. */
    const bool has_ended = !app->typing || input->press_count > 0 || app->clicked_key.key != 0;
    if (has_ended) {
        app->session->pane.last_keystroke = KEYSTROKE_OTHER;
    }
    return pane_load(app->session, has_ended ? INFINITY : elapsed);
}
