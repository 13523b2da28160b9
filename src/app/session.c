/* A session's files: opening, live reload and edits. */
#include "app/session.h"

#include <stdlib.h>
#include <string.h>

/* An editor may save in two steps, so a change must have stopped for one look; but a file that is
   written without pause is not waited for beyond half a second. */
static const double watch_seconds = 0.08;
enum { MAX_CHANGING_LOOKS = 4 };

bool session_create(struct session *session, const struct module *module,
                    const struct invocation *call, struct ui *ui) {
    const struct scene *scene = module->scene;
    *session = (struct session){.module = module, .context.ui = ui};
    session->call = command_with_files(call, &session->files, module->tools->name);
    session->files.drafts = &session->drafts;
    session->context.files = &session->files;
    for (int index = 0; index < MAX_OVERLAYS && scene->overlays[index].name; index++) {
        session->context.overlays[index] = scene->overlays[index].on;
    }
    session->context.view = calloc(1, scene->view_size);
    session->context.input = calloc(1, scene->simulation.input_size);
    return session->context.view && session->context.input;
}

void session_free(struct session *session) {
    session_stop_checking(session);
    session_unload(session);
    if (session->context.view) {
        session->module->scene->close(session->context.view);
    }
    free(session->context.view);
    free(session->context.input);
    ch_buffer_free(&session->problems);
    findings_free(&session->errors);
    findings_free(&session->warnings);
    text_box_free(&session->pane.box);
    drafts_free(&session->drafts);
    files_close(&session->files);
}

bool session_open(struct session *session, const char *path) {
    if (path) {
        snprintf(session->path, sizeof session->path, "%s", path);
    } else {
        files_locate(&session->files, session->module->scene->first_example, session->path);
    }
    drafts_free(&session->drafts);
    session->pane.file[0] = '\0';
    return session_load(session, LOAD_FILE);
}

bool session_shows_other_file(const struct session *session) {
    return session->data && strcmp(session->path, session->loaded_path) != 0;
}

void session_go_back(struct session *session) {
    memcpy(session->path, session->loaded_path, PATH_SIZE);
    session->pane.file[0] = '\0';
    session_load(session, LOAD_BACK);
}

bool session_watch(struct session *session, double elapsed) {
    session->since_watch += elapsed;
    if (session->since_watch < watch_seconds) {
        return false;
    }
    session->since_watch = 0;
    const bool changing = files_changed(&session->files);
    session->changing_looks += changing;
    const bool has_rested =
        session->changing_looks > 0 && (!changing || session->changing_looks >= MAX_CHANGING_LOOKS);
    if (has_rested) {
        session->changing_looks = 0;
        session->reload_is_due = true;
    }
    if (!session->reload_is_due) {
        return false;
    }
    if (session_progress(session) != 0 && !session->context.editing &&
        !session_shows_other_file(session)) {
        if (has_rested) {
            context_notice(&session->context, "%s has changed. Your %s goes on; R starts again.",
                           path_name(session->path), session->module->scene->keeping->kind);
        }
        return has_rested;
    }
    drafts_refresh(&session->drafts);
    session_load(session, LOAD_CHANGED_FILE);
    return true;
}

void session_set_editing(struct session *session, bool editing) {
    struct context *context = &session->context;
    if (editing == context->editing) {
        return;
    }
    if (editing) {
        session->resumes_after_editing = !context->paused;
    }
    context->paused = editing || (context->paused && !session->resumes_after_editing);
    context->editing = editing;
    session->panel_scroll = 0;
    session->module->scene->mode_changed(context);
}

bool session_shows_overlays(const struct session *session) {
    bool any = false;
    for (int index = 0; index < MAX_OVERLAYS; index++) {
        any |= session->context.overlays[index];
    }
    return any;
}

void session_toggle_overlays(struct session *session) {
    bool *overlays = session->context.overlays;
    const bool any = session_shows_overlays(session);
    for (int index = 0; index < MAX_OVERLAYS; index++) {
        const bool was_on = overlays[index];
        overlays[index] = !any && !session->stays_off[index];
        session->stays_off[index] = any && !was_on;
    }
}

static void tell_refusal(struct session *session) {
    static const char label[] = "error: ";
    const char *problems = ch_buffer_text(&session->problems);
    const char *labelled = strstr(problems, label);
    const char *cause = labelled ? labelled + strlen(label) : problems;
    context_notice(&session->context, "Not changed: %.*s", (int)strcspn(cause, "\n"), cause);
    ch_buffer_clear(&session->problems);
}

/* A load that fails may stop before it has read every file, so the old list stays watched. */
static bool load_edited(struct session *session) {
    struct files *files = &session->files;
    struct files before = *files;
    /* The notice says what is wrong with an edit; the terminal need not. */
    *files = files_alike(&before, before.drafts);
    if (session_load(session, LOAD_EDIT)) {
        files->stream = before.stream;
        files_close(&before);
        return true;
    }
    files_close(files);
    *files = before;
    return false;
}

void session_apply_edits(struct session *session) {
    struct requests *requests = &session->context.requests;
    struct edits edits = requests->edits;
    const bool joined = requests->continues_edit && session->edit_is_open;
    requests->edits = (struct edits){0};
    requests->continues_edit = false;
    if (edits.count == 0 && !edits.failed) {
        return;
    }
    int made = 0;
    const char *cause = "a file has errors; mend those first";
    if (session_is_loading(session)) {
        cause = "a file is still loading";
    } else if (session->problems.size == 0) {
        /* Undoing every edit uncovers what another program wrote meanwhile. */
        drafts_refresh(&session->drafts);
        cause = drafts_apply(&session->drafts, &edits, joined, &made);
    }
    edits_free(&edits);
    session->edit_is_open = joined;
    if (cause) {
        context_notice(&session->context, "Not changed: %s", cause);
    } else if (made > 0 && load_edited(session)) {
        drafts_keep(&session->drafts);
        session->edit_is_open = true;
    } else if (made > 0) {
        drafts_retract(&session->drafts, made);
        tell_refusal(session);
    }
}
