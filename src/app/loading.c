/* A load has two parts: reading the files, which is quick, and preparing what was read, which can
   take seconds and can fail. That part runs in the background, and the next load cancels it.

   The last good data runs until the new is prepared. Only an edit is shown before that, with time
   stopped, since the next stroke of the brush has to be made on its text. */
#include "app/session.h"

#include "host/clock.h"
#include "host/system/system.h"

#include <string.h>

/* How long a frame waits, so that most loads seem to come at once. */
static const double file_wait_milliseconds = 100;
static const double page_wait_milliseconds = 5; /* where the work is done in that very time */
static const double edit_wait_milliseconds = 3;

static const struct simulation *simulation_of(const struct session *session) {
    return &session->module->scene->simulation;
}

/* One data may be on screen, the last good one, and in preparation, in any mix. */
static void release(struct session *session, void *data) {
    if (data && data != session->data && data != session->prepared &&
        data != session->preparation.data) {
        simulation_of(session)->unload(data);
    }
}

/* ---- What is on screen ---- */

static void take_off_screen(struct session *session) {
    const struct scene *scene = session->module->scene;
    void *data = session->data;
    if (data && scene->unloading) {
        scene->unloading(&session->context);
    }
    /* Edits that are still waiting point into this data. */
    edits_free(&session->context.requests.edits);
    history_free(session->history);
    session->history = NULL;
    session->data = NULL;
    release(session, data);
}

static void put_on_screen(struct session *session, void *data, struct history *history,
                          bool same_file) {
    const struct scene *scene = session->module->scene;
    struct context *context = &session->context;
    take_off_screen(session);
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
        findings_free(&session->warnings);
        session->panel_scroll = 0;
    }
    scene->loaded(context, same_file);
    session_take_up_game(session, same_file);
}

/* Puts prepared data on screen, unless it is there, and lets it run. False without memory. */
static bool run_data(struct session *session, void *data, bool same_file) {
    const bool is_shown = data == session->data;
    struct history *history =
        is_shown ? session->history
                 : history_create(simulation_of(session), data, session->context.seed);
    if (!history || !history_make_scratch(history)) {
        history_free(is_shown ? NULL : history);
        return false;
    }
    if (!is_shown) {
        put_on_screen(session, data, history, same_file);
    }
    void *earlier = session->prepared;
    session->prepared = data;
    session->context.prepared = data;
    session->context.prepared_count = session->context.load_count;
    release(session, earlier);
    return true;
}

static void note_problems(struct session *session, struct files *files) {
    findings_move(&session->errors, &files->findings);
    session->pane.first_finding = 0;
    ch_buffer_clear(&session->problems);
    session->problem_count = ch_max(1, files->errors);
    if (files->errors > 0) {
        ch_buffer_print(&session->problems, "%s", ch_buffer_text(&files->messages));
    } else {
        ch_buffer_print(&session->problems, "%s: error: " CH_NO_MEMORY "\n", session->path);
        findings_add(&session->errors,
                     &(ch_diagnostic){CH_ERROR, session->path, .message = CH_NO_MEMORY});
    }
}

/* ---- The preparation ---- */

struct outcome {
    bool succeeded;
    double milliseconds;
};

static void run_job(const void *context, const struct job *job) {
    const struct preparation *preparation = context;

    const double began = clock_milliseconds();
    struct outcome *outcome = job->result;
    outcome->succeeded = preparation->prepare(preparation->data, &preparation->source, job->cancel);
    outcome->milliseconds = clock_milliseconds() - began;
}

static void merge_job(void *context, int index, const void *result) {
    (void)index;
    struct preparation *preparation = context;
    const struct outcome *outcome = result;
    preparation->succeeded = outcome->succeeded;
    preparation->was_quick = outcome->milliseconds < edit_wait_milliseconds;
}

static void begin_preparation(struct session *session, void *data, enum load_cause cause) {
    struct preparation *preparation = &session->preparation;
    preparation->data = data;
    preparation->cause = cause;
    preparation->contents = session->files.contents;
    preparation->prepare = simulation_of(session)->prepare;
    preparation->reports = (struct files){.stream = session->files.stream};
    preparation->source = files_source(&preparation->reports);
    preparation->succeeded = !preparation->prepare;
    if (preparation->prepare) {
        preparation->job = jobs_start(&(struct job_batch){.count = 1,
                                                          .workers = 1,
                                                          .result_size = sizeof(struct outcome),
                                                          .context = preparation,
                                                          .run = run_job,
                                                          .merge = merge_job});
    }
}

static void end_preparation(struct session *session) {
    struct preparation *preparation = &session->preparation;
    void *data = preparation->data;
    jobs_stop(preparation->job);
    files_close(&preparation->reports);
    *preparation = (struct preparation){.was_quick = preparation->was_quick};
    release(session, data);
}

/* An edit that is on screen and will never be prepared gives way to the last good data. */
static void give_up(struct session *session) {
    end_preparation(session);
    if (session->data != session->prepared) {
        run_data(session, session->prepared, true);
    }
}

static void announce_reload(struct session *session) {
    if (drafts_unsaved(&session->drafts)) {
        context_notice(&session->context, "A file changed on disk. Your unsaved edits are kept.");
    } else {
        context_notice(&session->context, "Reloaded %s", path_name(session->path));
    }
}

static void conclude(struct session *session) {
    struct preparation *preparation = &session->preparation;
    const bool was_shown = preparation->data == session->data;
    const bool same_file = session->data && !session_shows_other_file(session);
    if (!preparation->succeeded || !run_data(session, preparation->data, same_file)) {
        note_problems(session, &preparation->reports);
        session->edit_is_refused = was_shown;
        give_up(session);
        return;
    }
    session->prepared_contents = preparation->contents;
    if (!was_shown) {
        memcpy(session->loaded_path, session->path, PATH_SIZE);
    }
    if (preparation->cause == LOAD_CHANGED_FILE) {
        announce_reload(session);
    }
    end_preparation(session);
}

bool session_await(struct session *session, double milliseconds) {
    struct preparation *preparation = &session->preparation;
    const double deadline = clock_milliseconds() + milliseconds;
    if (!preparation->data) {
        return false;
    }
    while (preparation->job && jobs_collect(preparation->job) == 0) {
        if (clock_milliseconds() >= deadline) {
            return false;
        }
        clock_sleep(0.5);
    }
    conclude(session);
    return true;
}

/* ---- A whole load ---- */

static double time_to_wait(const struct session *session, bool is_shown) {
    if (session->context.headless || session->waits_for_loads) {
        return INFINITY;
    }
    if (!is_shown) {
        const double wait = system_page ? page_wait_milliseconds : file_wait_milliseconds;
        return session->preparation.cause == LOAD_TYPED ? 0 : wait;
    }
    return session->preparation.was_quick ? edit_wait_milliseconds : 0;
}

bool session_load(struct session *session, enum load_cause cause) {
    const struct simulation *simulation = simulation_of(session);
    session->edit_is_refused = false;
    session->reload_is_due = false;
    session->pane.load_is_due = false;
    session->since_load = 0;
    files_reset(&session->files);
    const ch_source source = files_source(&session->files);
    void *data = simulation->load(&(struct load_request){session->path, &source, &session->call});
    if (!data) {
        note_problems(session, &session->files);
        /* What was typed before this may be the last text that loads. */
        if (session->preparation.data != session->data && cause != LOAD_TYPED) {
            give_up(session);
        }
        return false;
    }
    ch_buffer_clear(&session->problems);
    if (cause == LOAD_BACK && session->files.contents == session->prepared_contents) {
        simulation->unload(data);
        give_up(session);
        return true;
    }
    end_preparation(session);
    begin_preparation(session, data, cause);
    const bool is_edit = cause == LOAD_EDIT && session->data && !session_shows_other_file(session);
    struct history *history =
        is_edit ? history_create(simulation, data, session->context.seed) : NULL;
    if (history) {
        put_on_screen(session, data, history, true);
    }
    session_await(session, time_to_wait(session, history != NULL));
    return is_edit || session->problems.size == 0;
}

void session_unload(struct session *session) {
    void *prepared = session->prepared;
    end_preparation(session);
    take_off_screen(session);
    session->prepared = NULL;
    release(session, prepared);
}
