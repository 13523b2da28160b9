/* What `choreo check` would say of the text that runs. It is worked out in the background, on a
   copy of the drafts, once the edits have come to rest. */
#include "app/session.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

static const double resting_seconds = 0.25;

struct checking {
    const struct module *module;
    char path[PATH_SIZE];
    struct drafts drafts;
    struct files files;
    struct invocation call;
    struct jobs *job;
};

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
    checking->files = files_alike(&session->files, &checking->drafts);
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

/* A check cannot be cut short, so one that is out of date runs to its end and is dropped. */
static bool collect(struct session *session, bool waits) {
    if (session->checking && waits) {
        jobs_wait(session->checking->job);
    }
    if (!session->checking || jobs_collect(session->checking->job) == 0) {
        return false;
    }
    const bool is_current = session->checked_count == session->context.load_count;
    if (is_current) {
        findings_move(&session->warnings, &session->checking->files.findings);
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
