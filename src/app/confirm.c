/* Saving, opening and quitting: each goes as far as it can without losing work, and then asks. */
#include "app/app.h"

#include "app/session.h"

#include <string.h>

/* The session whose edits are in the operation's way, or NULL. */
static struct session *find_unsaved(struct app *app) {
    if (drafts_unsaved(&app->session->drafts)) {
        return app->session;
    }
    for (int index = 0; index < app->session_count && app->operation.kind == OPERATION_QUIT;
         index++) {
        if (drafts_unsaved(&app->sessions[index].drafts)) {
            return &app->sessions[index];
        }
    }
    return NULL;
}

static void leave_or_ask(struct app *app) {
    struct operation *operation = &app->operation;
    struct session *unsaved = find_unsaved(app);
    if (unsaved) {
        app_show(app, unsaved);
        operation->asking = ASKING_UNSAVED;
    } else if (operation->kind == OPERATION_QUIT) {
        app->finished = true;
    } else {
        session_open(app->session, operation->path);
    }
}

static void save_or_ask(struct app *app) {
    struct operation *operation = &app->operation;
    const enum saving result = operation->kind == OPERATION_EXPORT
                                   ? session_export(app->session, operation->path,
                                                    operation->extension, operation->conflict)
                                   : session_save(app->session, operation->conflict);
    if (result == SAVE_CONFLICT) {
        operation->asking = ASKING_CONFLICT;
    } else if (result == SAVED &&
               (operation->kind == OPERATION_OPEN || operation->kind == OPERATION_QUIT)) {
        leave_or_ask(app);
    }
}

void confirm_begin(struct app *app, struct operation operation) {
    app->operation = operation;
    app->helping = false;
    if (operation.kind == OPERATION_SAVE || operation.kind == OPERATION_EXPORT) {
        save_or_ask(app);
    } else {
        leave_or_ask(app);
    }
}

void confirm_open(struct app *app, const char *path) {
    const struct module *module = module_of_file(path);
    if (!module) {
        app_notice(app, "Cannot open %s: %s", path_name(path), module_missing_cause(path));
        return;
    }
    struct operation operation = {.kind = OPERATION_OPEN};
    snprintf(operation.path, sizeof operation.path, "%s", path);
    app_show(app, &app->sessions[module - modules]);
    confirm_begin(app, operation);
}

void confirm_export(struct app *app, const char *from, const char *extension) {
    struct operation operation = {OPERATION_EXPORT, .extension = extension};
    snprintf(operation.path, sizeof operation.path, "%s", from);
    confirm_begin(app, operation);
}

struct draft *confirm_conflicting_draft(const struct app *app) {
    struct draft *draft = drafts_unsaved(&app->session->drafts);
    const bool is_that_file = draft && strcmp(draft->name, app->operation.conflict) == 0;
    return is_that_file && app->operation.kind != OPERATION_EXPORT ? draft : NULL;
}

void confirm_answer(struct app *app, int key) {
    struct operation *operation = &app->operation;
    struct session *session = app->session;
    const bool about_unsaved = operation->asking == ASKING_UNSAVED;
    struct draft *conflicting = about_unsaved ? NULL : confirm_conflicting_draft(app);
    if (key == KEY_ESCAPE) {
        operation->asking = ASKING_NOTHING;
    } else if (key == (about_unsaved ? ANSWER_SAVE : ANSWER_OVERWRITE)) {
        operation->asking = ASKING_NOTHING;
        save_or_ask(app);
    } else if (key == ANSWER_DISCARD && about_unsaved) {
        operation->asking = ASKING_NOTHING;
        drafts_free(&session->drafts);
        session_load(session, LOAD_FILE);
        leave_or_ask(app);
    } else if (key == ANSWER_LOAD && conflicting) {
        operation->asking = ASKING_NOTHING;
        drafts_take_from_disk(&session->drafts, conflicting);
        session_load(session, LOAD_FILE);
    }
}
