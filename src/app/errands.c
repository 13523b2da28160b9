/* Saving, opening and quitting: each goes as far as it can without losing work, and then asks. */
#include "app/app.h"

#include "app/saving.h"

#include <string.h>

/* The session whose edits are in the errand's way, or NULL. */
static struct session *find_unsaved(struct app *app) {
    if (drafts_unsaved(&app->session->drafts)) {
        return app->session;
    }
    for (int index = 0; index < app->session_count && app->errand.kind == ERRAND_QUIT; index++) {
        if (drafts_unsaved(&app->sessions[index].drafts)) {
            return &app->sessions[index];
        }
    }
    return NULL;
}

static void leave_or_ask(struct app *app) {
    struct errand *errand = &app->errand;
    struct session *unsaved = find_unsaved(app);
    if (unsaved) {
        app_show(app, unsaved);
        errand->asking = ASKING_UNSAVED;
    } else if (errand->kind == ERRAND_QUIT) {
        app->finished = true;
    } else {
        session_open(app->session, errand->path);
    }
}

static void save_or_ask(struct app *app) {
    struct errand *errand = &app->errand;
    const enum saving result =
        errand->kind == ERRAND_EXPORT
            ? session_export(app->session, errand->path, errand->extension, errand->conflict)
            : session_save(app->session, errand->conflict);
    if (result == SAVE_CONFLICT) {
        errand->asking = ASKING_CONFLICT;
    } else if (result == SAVED && (errand->kind == ERRAND_OPEN || errand->kind == ERRAND_QUIT)) {
        leave_or_ask(app);
    }
}

void errand_begin(struct app *app, struct errand errand) {
    app->errand = errand;
    app->helping = false;
    if (errand.kind == ERRAND_SAVE || errand.kind == ERRAND_EXPORT) {
        save_or_ask(app);
    } else {
        leave_or_ask(app);
    }
}

void errand_open(struct app *app, const char *path) {
    const struct module *module = module_of_file(path);
    if (!module) {
        app_notice(app, "Cannot open %s: %s", path_name(path), module_missing_cause(path));
        return;
    }
    struct errand errand = {.kind = ERRAND_OPEN};
    snprintf(errand.path, sizeof errand.path, "%s", path);
    app_show(app, &app->sessions[module - modules]);
    errand_begin(app, errand);
}

void errand_export(struct app *app, const char *from, const char *extension) {
    struct errand errand = {ERRAND_EXPORT, .extension = extension};
    snprintf(errand.path, sizeof errand.path, "%s", from);
    errand_begin(app, errand);
}

struct draft *errand_conflicting_draft(const struct app *app) {
    struct draft *draft = drafts_unsaved(&app->session->drafts);
    const bool is_that_file = draft && strcmp(draft->name, app->errand.conflict) == 0;
    return is_that_file && app->errand.kind != ERRAND_EXPORT ? draft : NULL;
}

void errand_answer(struct app *app, int key) {
    struct errand *errand = &app->errand;
    struct session *session = app->session;
    const bool about_unsaved = errand->asking == ASKING_UNSAVED;
    struct draft *conflicting = about_unsaved ? NULL : errand_conflicting_draft(app);
    if (key == KEY_ESCAPE) {
        errand->asking = ASKING_NOTHING;
    } else if (key == (about_unsaved ? ANSWER_SAVE : ANSWER_OVERWRITE)) {
        errand->asking = ASKING_NOTHING;
        save_or_ask(app);
    } else if (key == ANSWER_DISCARD && about_unsaved) {
        errand->asking = ASKING_NOTHING;
        drafts_free(&session->drafts);
        session_reload(session);
        leave_or_ask(app);
    } else if (key == ANSWER_LOAD && conflicting) {
        errand->asking = ASKING_NOTHING;
        drafts_take_from_disk(&session->drafts, conflicting);
        session_reload(session);
    }
}
