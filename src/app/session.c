/* A session's files: loading, live reload and edits. */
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

static void unload(struct session *session) {
    const struct scene *scene = session->module->scene;
    if (!session->data) {
        return;
    }
    if (scene->unloading) {
        scene->unloading(&session->context);
    }
    /* Edits that are still waiting point into this data. */
    edits_free(&session->context.requests.edits);
    history_free(session->history);
    scene->simulation.unload(session->data);
}

void session_free(struct session *session) {
    unload(session);
    if (session->context.view) {
        session->module->scene->close(session->context.view);
    }
    free(session->context.view);
    free(session->context.input);
    ch_buffer_free(&session->problems);
    drafts_free(&session->drafts);
    files_close(&session->files);
}

static void show_data(struct session *session, void *data, struct history *history) {
    const struct scene *scene = session->module->scene;
    struct context *context = &session->context;
    const bool same_file = session->data && strcmp(session->path, session->loaded_path) == 0;
    unload(session);
    memcpy(session->loaded_path, session->path, PATH_SIZE);
    session->data = data;
    session->history = history;
    context->data = data;
    context->state = history->state;
    context->previous = history->previous;
    context->load_count++;
    session_seek(session, 0);
    context->camera.framing = scene->framing(data);
    if (same_file) {
        camera_place(&context->camera, context->camera.view);
    } else {
        camera_reset(&context->camera);
        session->panel_scroll = 0;
    }
    scene->loaded(context, same_file);
}

bool session_reload(struct session *session) {
    const struct simulation *simulation = &session->module->scene->simulation;
    files_reset(&session->files);
    const ch_source source = files_source(&session->files);
    void *data = simulation->load(&(struct load_request){session->path, &source, &session->call});
    struct history *history = data ? history_create(simulation, data, session->context.seed) : NULL;
    ch_buffer_clear(&session->problems);
    if (history) {
        show_data(session, data, history);
        return true;
    }
    if (data) {
        simulation->unload(data);
    }
    if (session->files.errors > 0) {
        ch_buffer_print(&session->problems, "%s", ch_buffer_text(&session->files.messages));
    } else {
        ch_buffer_print(&session->problems, "%s: error: " CH_NO_MEMORY "\n", session->path);
    }
    return false;
}

bool session_open(struct session *session, const char *path) {
    if (path) {
        snprintf(session->path, sizeof session->path, "%s", path);
    } else {
        files_locate(&session->files, session->module->scene->first_example, session->path);
    }
    drafts_free(&session->drafts);
    return session_reload(session);
}

bool session_failed_to_open(const struct session *session) {
    return session->data && strcmp(session->path, session->loaded_path) != 0;
}

bool session_watch(struct session *session, double elapsed) {
    session->since_watch += elapsed;
    if (session->since_watch < watch_seconds) {
        return false;
    }
    session->since_watch = 0;
    const bool changing = files_changed(&session->files);
    session->changing_looks += changing;
    if (session->changing_looks == 0 ||
        (changing && session->changing_looks < MAX_CHANGING_LOOKS)) {
        return false;
    }
    session->changing_looks = 0;
    drafts_refresh(&session->drafts);
    if (!session_reload(session)) {
        return true;
    }
    const char *name = path_name(session->path);
    if (drafts_unsaved(&session->drafts)) {
        context_notice(&session->context, "A file changed on disk. Your unsaved edits are kept.");
    } else {
        context_notice(&session->context, "Reloaded %s", name);
    }
    return true;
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
    files->arena = (ch_arena){0};
    files->messages = (ch_buffer){0};
    files->stream = NULL; /* The notice says what is wrong with an edit; the terminal need not. */
    if (session_reload(session)) {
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
    if (session->problems.size == 0) {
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
