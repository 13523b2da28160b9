/* What `choreo check` would say of the text that runs. It is worked out in the background, on a
   copy of the drafts, once the edits have come to rest. */
#include "app/session.h"

#include "core/text.h"
#include "host/system/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const double resting_seconds = 0.25;

struct checking {
    const struct module *module;
    char path[PATH_SIZE];
    char game_path[PATH_SIZE]; /* empty unless a saved game is being played */
    struct drafts drafts;
    struct files files;
    struct invocation call;
    struct jobs *job;
    atomic_bool is_unwanted;
    ch_cancel cancel;
};

static bool is_unwanted(const void *checking) {
    thread_offer_turn();
    return ((const struct checking *)checking)->is_unwanted;
}

static void check_file(const struct checking *checking, const char *path) {
    const ch_source source = files_source(checking->call.files);
    checking->module->tools->check(&(struct load_request){path, &source, &checking->call});
}

/* The check of a match says nothing of its tactics. So any file in hand that could be opened by
   itself is checked by itself. */
static void run_job(const void *context, const struct job *job) {
    (void)job;
    const struct checking *checking = context;
    const char *const *extensions = checking->module->scene->example_extensions;
    check_file(checking, checking->path);
    if (*checking->game_path) {
        check_file(checking, checking->game_path);
    }
    for (const struct draft *draft = checking->drafts.first; draft; draft = draft->next) {
        if (strcmp(draft->name, checking->path) != 0 &&
            ch_text_index(extensions, draft->extension) != CH_NONE) {
            check_file(checking, draft->name);
        }
    }
}

/* The findings are in the job's own files. */
static void merge_job(void *context, int index, const void *result) {
    (void)context;
    (void)index;
    (void)result;
}

void session_stop_checking(struct session *session) {
    struct checking *checking = session->checking;
    if (checking) {
        checking->is_unwanted = true;
        jobs_stop(checking->job);
        files_close(&checking->files);
        drafts_free(&checking->drafts);
        free(checking);
    }
    session->checking = NULL;
}

static void begin_checking(struct session *session) {
    session->checked_count = session->context.load_count;
    /* A pipe cannot be read again. */
    struct checking *checking = disk_is_stream(session->path) ? NULL : calloc(1, sizeof *checking);
    if (!checking) {
        return;
    }
    session->checking = checking;
    checking->module = session->module;
    memcpy(checking->path, session->path, PATH_SIZE);
    path_join(checking->game_path, "", session->game.saved_progress != 0 ? session->game.path : "");
    checking->files = files_alike(&session->files, &checking->drafts);
    checking->cancel = (ch_cancel){is_unwanted, checking};
    checking->files.cancel = &checking->cancel;
    checking->call = session->call;
    checking->call.files = &checking->files;
    if (drafts_copy(&checking->drafts, &session->drafts)) {
        checking->job = jobs_start(&(struct job_batch){
            .count = 1, .workers = 1, .context = checking, .run = run_job, .merge = merge_job});
    }
    if (!checking->job) {
        session_stop_checking(session);
    }
}

static bool check_is_due(const struct session *session) {
    return session->data && session->checked_count != session->context.load_count &&
           !session->preparation.data && session->problems.size == 0 && !session->pane.load_is_due;
}

/* A check that is out of date is told to stop, but no frame waits for it to. */
static bool collect(struct session *session, bool waits) {
    struct checking *checking = session->checking;
    if (!checking) {
        return false;
    }
    const bool is_current = session->checked_count == session->context.load_count;
    checking->is_unwanted = !is_current;
    if (waits) {
        jobs_wait(checking->job);
    }
    if (jobs_collect(checking->job) == 0) {
        return false;
    }
    if (is_current) {
        findings_move(&session->warnings, &checking->files.findings);
    }
    session_stop_checking(session);
    return is_current;
}

bool session_check(struct session *session, double elapsed, bool waits) {
    const bool has_news = collect(session, waits);
    session->since_load += elapsed;
    if (!session->checking && check_is_due(session) &&
        (waits || session->since_load >= resting_seconds)) {
        begin_checking(session);
    }
    return collect(session, waits) || has_news;
}

const struct findings *session_findings(const struct session *session) {
    return session->problems.size > 0 ? &session->errors : &session->warnings;
}
