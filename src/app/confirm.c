/* Saving, opening and quitting: each goes as far as it can without losing work, and then asks. */
#include "app/app.h"

#include "app/recovery.h"
#include "app/session.h"

#include <string.h>

/* Shows the session whose work is in the operation's way. False when there is none. */
static bool show_unsaved(struct app *app, bool (*is_unsaved)(const struct session *session)) {
    struct session *found = is_unsaved(app->session) ? app->session : NULL;
    for (int index = 0; index < app->session_count && app->operation.kind == OPERATION_QUIT;
         index++) {
        found = !found && is_unsaved(&app->sessions[index]) ? &app->sessions[index] : found;
    }
    if (found) {
        app_show(app, found);
    }
    return found != NULL;
}

/* The game comes first, since saving or discarding edits may start it again. */
static void leave_or_ask(struct app *app) {
    struct operation *operation = &app->operation;
    operation->saves_game = show_unsaved(app, session_game_is_unsaved);
    if (operation->saves_game) {
        operation->asking = ASKING_GAME;
    } else if (operation->kind == OPERATION_PRESS) {
        app->clicked_key = operation->press;
    } else if (show_unsaved(app, session_has_unsaved_edits)) {
        operation->asking = ASKING_UNSAVED;
    } else if (operation->kind == OPERATION_QUIT) {
        app->finished = true;
    } else {
        session_open(app->session, operation->path);
    }
}

static enum saving save(struct session *session, struct operation *operation) {
    if (operation->kind == OPERATION_EXPORT) {
        return session_export(session, operation->path, operation->extension, operation->conflict);
    }
    if (operation->saves_game) {
        const enum saving result = session_save_game(session, operation->conflict);
        if (result != SAVED || operation->kind != OPERATION_SAVE) {
            return result;
        }
        operation->saves_game = false;
    }
    return session_save(session, operation->conflict);
}

static void save_or_ask(struct app *app) {
    struct operation *operation = &app->operation;
    const enum saving result = save(app->session, operation);
    if (result == SAVED && operation->kind == OPERATION_EXPORT) {
        page_download_file(app, operation->path);
    } else if (result == SAVE_CONFLICT) {
        operation->asking = ASKING_CONFLICT;
    } else if (result == SAVED && operation->kind != OPERATION_SAVE) {
        leave_or_ask(app);
    }
}

void confirm_begin(struct app *app, struct operation operation) {
    if (lesson_holds_back(app, &operation)) {
        return;
    }
    if (app->page && operation.kind == OPERATION_QUIT) {
        app_notice(app, "To quit, close the tab");
        return;
    }
    app->operation = operation;
    app->helping = false;
    if (operation.kind == OPERATION_SAVE || operation.kind == OPERATION_EXPORT) {
        save_or_ask(app);
    } else {
        leave_or_ask(app);
    }
}

void confirm_open(struct app *app, const char *path) {
    if (lesson_holds_back(app, &(struct operation){.kind = OPERATION_OPEN})) {
        return;
    }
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

bool confirm_holds_back(struct app *app, struct key_press press) {
    const bool is_in_the_way = session_game_is_unsaved(app->session);
    if (is_in_the_way) {
        confirm_begin(app, (struct operation){OPERATION_PRESS, .press = press});
    }
    return is_in_the_way;
}

bool confirm_reopens_game(const struct app *app) {
    char path[PATH_SIZE];
    return app->operation.kind == OPERATION_OPEN && app->operation.saves_game &&
           session_find_game(app->session, path) && disk_is_same_file(path, app->operation.path);
}

struct draft *confirm_conflicting_draft(const struct app *app) {
    struct draft *draft = drafts_unsaved(&app->session->drafts);
    const bool is_that_file = draft && strcmp(draft->name, app->operation.conflict) == 0;
    return is_that_file && app->operation.kind != OPERATION_EXPORT ? draft : NULL;
}

void confirm_answer(struct app *app, int key) {
    struct operation *operation = &app->operation;
    struct session *session = app->session;
    const bool about_unsaved = operation->asking != ASKING_CONFLICT;
    struct draft *conflicting = about_unsaved ? NULL : confirm_conflicting_draft(app);
    if (operation->asking == ASKING_RECOVERY) {
        recovery_answer(app, key);
    } else if (key == KEY_ESCAPE) {
        operation->asking = ASKING_NOTHING;
    } else if (key == (about_unsaved ? ANSWER_SAVE : ANSWER_OVERWRITE) &&
               !confirm_reopens_game(app)) {
        operation->asking = ASKING_NOTHING;
        save_or_ask(app);
    } else if (key == ANSWER_DISCARD && about_unsaved) {
        operation->asking = ASKING_NOTHING;
        if (operation->saves_game) {
            session_restart(session, session->context.seed);
        } else {
            drafts_free(&session->drafts);
            session_load(session, LOAD_FILE);
        }
        leave_or_ask(app);
    } else if (key == ANSWER_LOAD && conflicting) {
        operation->asking = ASKING_NOTHING;
        drafts_take_from_disk(&session->drafts, conflicting);
        session_load(session, LOAD_FILE);
    }
}
