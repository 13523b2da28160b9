#include "app/picker.h"

#include "app/app.h"

#include <string.h>

void picker_close(struct picker *picker) {
    names_free(&picker->names);
    names_free(&picker->titles);
    names_free(&picker->captions);
    *picker = (struct picker){0};
}

static bool list_examples(struct picker *picker, const struct session *session) {
    picker->names = session_examples(session);
    picker->chosen = ch_max(0, names_find(&picker->names, path_name(session->path)));
    picker->reveals_chosen = true;
    bool is_whole = true;
    for (int index = 0; index < picker->names.count && is_whole; index++) {
        const struct description about = session_describe(session, picker->names.names[index]);
        is_whole =
            names_add(&picker->titles, about.title) && names_add(&picker->captions, about.caption);
    }
    return is_whole;
}

void picker_open(struct app *app, enum picker_page page) {
    struct picker *picker = &app->picker;
    picker_close(picker);
    picker->page = page;
    if (page == PICKER_EXAMPLES && !list_examples(picker, app->session)) {
        picker_close(picker);
        app_notice(app, "Cannot list the files: " CH_NO_MEMORY);
    }
}

static void open_chosen(struct app *app) {
    struct picker *picker = &app->picker;
    struct operation operation = {.kind = OPERATION_OPEN};
    const char *name = picker->names.names[picker->chosen];
    if (!files_locate(&app->session->files, name, operation.path)) {
        app_notice(app, "Cannot open %s: there is no such file", name);
        return;
    }
    picker_close(picker);
    confirm_begin(app, operation);
}

static void take_name(struct app *app) {
    struct picker *picker = &app->picker;
    struct operation operation = {.kind = OPERATION_OPEN};
    const bool is_new = picker->page == PICKER_NEW;
    picker->refusal = is_new ? session_make_file(app->session, picker->name, operation.path)
                             : session_save_as(app->session, picker->name);
    if (picker->refusal) {
        return;
    }
    picker_close(picker);
    if (is_new) {
        app_set_side(app, SIDE_TEXT);
        app->typing = true;
        confirm_begin(app, operation);
    }
}

static void read_name_key(struct app *app, struct key_press press) {
    struct picker *picker = &app->picker;
    size_t length = strlen(picker->name);
    if (press.key == KEY_ENTER && !press.repeat) {
        take_name(app);
    } else if (press.key == 'v' && app->input.pasted) {
        picker_read_text(picker, app->input.pasted);
    } else if (press.key == KEY_BACKSPACE && length > 0) {
        do {
            length--;
        } while (length > 0 && utf8_continues(picker->name[length]));
        picker->name[length] = '\0';
        picker->refusal = NULL;
    }
}

static void read_list_key(struct app *app, struct key_press press) {
    struct picker *picker = &app->picker;
    const int step = (press.key == KEY_RIGHT) - (press.key == KEY_LEFT) +
                     PICKER_COLUMNS * ((press.key == KEY_DOWN) - (press.key == KEY_UP));
    if (step != 0) {
        picker->chosen = ch_clamp(picker->chosen + step, 0, picker->names.count - 1);
        picker->reveals_chosen = true;
    } else if (press.key == KEY_ENTER && picker->names.count > 0) {
        open_chosen(app);
    }
}

void picker_read_key(struct app *app, struct key_press press) {
    if ((press.key == KEY_ESCAPE || press.key == KEY_F4) && !press.repeat) {
        picker_close(&app->picker);
    } else if (picker_asks_name(&app->picker)) {
        read_name_key(app, press);
    } else {
        read_list_key(app, press);
    }
}

void picker_read_text(struct picker *picker, const char *text) {
    size_t length = strlen(picker->name);
    while (*text) {
        uint32_t character = 0;
        const size_t size = (size_t)ch_utf8_read(text, &character);
        if (!ch_is_control(character) && character != CH_REPLACEMENT_CHARACTER &&
            length + size < sizeof picker->name) {
            memcpy(picker->name + length, text, size);
            length += size;
            picker->name[length] = '\0';
            picker->refusal = NULL;
        }
        text += size;
    }
}
