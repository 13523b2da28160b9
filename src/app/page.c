/* In a browser the user cannot reach the program's files, and has a link to where he is instead. */
#include "app/app.h"

#include "host/system/system.h"

#include <string.h>

void page_read_input(struct app *app) {
    struct input *input = &app->input;
    const char *dropped = app->operation.asking == ASKING_NOTHING ? app->page->take_drop() : NULL;
    if (dropped) {
        snprintf(input->dropped, sizeof input->dropped, "%s", dropped);
        input->anything = true;
    }
    if (input->pasted) {
        const char *pasted = app->page->paste();
        input->pasted = pasted ? pasted : "";
    }
}

void page_follow(const struct app *app) {
    const struct session *session = app->session;
    const bool is_lesson = session_is_in_lesson(session);
    const char *name = path_name(is_lesson ? app->lesson.path : session->path);
    char path[PATH_SIZE];
    const bool can_be_linked = is_lesson || files_locate(&session->files, name, path);
    app->page->set_address(session->module->tools->name, can_be_linked ? name : "",
                           is_lesson ? app->lesson.step + 1 : 0, session->context.seed);
    if (app->input.copied) {
        app->page->copy(app->input.copied);
    }
}

/* Returns NULL, or the cause. */
static const char *hand_over(const struct app *app, const char *path, const ch_buffer *bytes) {
    if (bytes->failed) {
        return CH_NO_MEMORY;
    }
    app->page->download(path_name(path), bytes->bytes, bytes->size);
    return NULL;
}

void page_download_file(struct app *app, const char *path) {
    if (!app->page) {
        return;
    }
    ch_buffer bytes = {0};
    const char *cause = disk_read(path, &bytes);
    cause = cause ? cause : hand_over(app, path, &bytes);
    ch_buffer_free(&bytes);
    if (cause) {
        app_notice(app, "Cannot download %s: %s", path_name(path), cause);
    }
}

static const char *download_data(struct app *app, const char *name) {
    char path[PATH_SIZE];
    ch_buffer bytes = {0};
    const char *cause = session_file_bytes(app->session, name, path, &bytes);
    cause = cause ? cause : hand_over(app, path, &bytes);
    ch_buffer_free(&bytes);
    return cause;
}

static const char *download_game(struct app *app) {
    const struct session *session = app->session;
    const struct keeping *keeping = session->module->scene->keeping;
    const char *data_name = path_name(session->loaded_path);
    char path[PATH_SIZE];
    ch_buffer text = {0};
    path_with_extension(path, data_name, ch_short_print(".%s", keeping->kind).text);
    keeping->write(&session->context, data_name, &text);
    const char *cause = hand_over(app, path, &text);
    ch_buffer_free(&text);
    return cause;
}

static bool is_users_own(const struct session *session, const char *name) {
    const struct draft *draft = drafts_find(&session->drafts, name);
    return !is_built_in(name) || (draft && draft_is_unsaved(draft));
}

void page_download(struct app *app) {
    const struct session *session = app->session;
    /* Converting a file reads it again, which may move the names. */
    struct name_list names = {0};
    const char *cause = names_add(&names, session->path) ? NULL : CH_NO_MEMORY;
    for (int index = 0; index < session->files.read.count; index++) {
        const char *name = session->files.read.names[index];
        if (strcmp(name, session->path) != 0 && is_users_own(session, name) &&
            !names_add(&names, name)) {
            cause = CH_NO_MEMORY;
        }
    }
    for (int index = 0; index < names.count && !cause; index++) {
        cause = download_data(app, names.names[index]);
    }
    const bool has_game = session_progress(session) != 0;
    if (!cause && has_game) {
        cause = download_game(app);
    }
    if (cause) {
        app_notice(app, "Cannot download: %s", cause);
    } else if (names.count + has_game > 1) {
        app_notice(app, "Downloading %d files; the browser may ask first", names.count + has_game);
    } else {
        app_notice(app, "Downloading %s", path_name(session->path));
    }
    names_free(&names);
}
