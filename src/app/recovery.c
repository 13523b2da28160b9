#include "app/recovery.h"

#include "app/recovery_copy.h"
#include "host/held_folder.h"
#include "host/user_folder.h"

#include <stdlib.h>
#include <string.h>

static const double look_seconds = 0.5;
static const double retry_seconds = 5;

/* A copy and its place on disk. Neither changes while `job` writes the one to the other. */
struct keeper {
    struct held_folder folder;
    struct recovery_copy copy;
    struct jobs *job;
    const char *cause; /* why the copy could not be written */
    bool has_complained;
    bool awaits_game; /* it was recovered, but its game has not loaded yet */
    double seconds_to_look;
};

struct recovery {
    struct keeper keepers[MAX_MODULES];
    char parent[PATH_SIZE];
    struct name_list unseen; /* the folders that were there at the start; the newest is last */
    int unseen_count;
    struct keeper offered;
    ch_buffer description;
};

/* ---- Keeping ---- */

/* The one place that says whose unsaved work is kept. */
static bool is_worth_keeping(const struct session *session) {
    return session_has_unsaved_edits(session) || session_game_is_unsaved(session);
}

static void run_job(const void *context, const struct job *job) {
    const struct keeper *keeper = context;
    *(const char **)job->result = copy_write(&keeper->copy, keeper->folder.path);
}

static void merge_job(void *context, int index, const void *result) {
    (void)index;
    struct keeper *keeper = context;
    keeper->cause = *(const char *const *)result;
}

/* Returns NULL, or the cause. */
static const char *begin_writing(const struct recovery *recovery, struct keeper *keeper) {
    if (!*recovery->parent) {
        return "there is no home folder";
    }
    /* The user may have cleared the folder away. */
    if (!disk_is_folder(keeper->folder.path)) {
        held_folder_release(&keeper->folder);
        const char *cause = disk_make_folder(recovery->parent);
        cause = cause ? cause : held_folder_create(&keeper->folder, recovery->parent);
        if (cause) {
            return cause;
        }
    }
    keeper->job = jobs_start(&(struct job_batch){.count = 1,
                                                 .workers = 1,
                                                 .result_size = sizeof keeper->cause,
                                                 .context = keeper,
                                                 .run = run_job,
                                                 .merge = merge_job});
    return keeper->job ? NULL : CH_NO_MEMORY;
}

static void finish_writing(struct keeper *keeper) {
    if (keeper->job) {
        jobs_wait(keeper->job);
        jobs_stop(keeper->job);
        keeper->job = NULL;
    }
}

static void let_go(struct keeper *keeper) {
    held_folder_release(&keeper->folder);
    copy_free(&keeper->copy);
    *keeper = (struct keeper){0};
}

static bool is_in_copy(const struct keeper *keeper, const char *path) {
    char folder[PATH_SIZE];
    path_folder(path, folder);
    return strcmp(folder, keeper->folder.path) == 0;
}

/* A game whose data is missing or has errors is only in the copy. So that stays as it is until the
   game loads or, if the user turns to another file, until the next start. */
static void follow_game(struct keeper *keeper, struct session *session) {
    if (!keeper->awaits_game || is_in_copy(keeper, session->path)) {
        return;
    }
    if (is_in_copy(keeper, session->game.path)) {
        copy_place_game(&keeper->copy, session);
        keeper->awaits_game = false;
    } else {
        let_go(keeper);
    }
}

static void keep_up(const struct recovery *recovery, struct keeper *keeper,
                    const struct session *session) {
    if (keeper->awaits_game) {
        return;
    }
    if (!is_worth_keeping(session)) {
        held_folder_remove(&keeper->folder);
        let_go(keeper);
        return;
    }
    struct recovery_copy copy = {0};
    copy_take(&copy, session);
    const bool is_written =
        !keeper->cause && copy_equals(&copy, &keeper->copy) && copy_is_in(keeper->folder.path);
    copy_free(&keeper->copy);
    keeper->copy = copy;
    keeper->cause = is_written ? NULL : begin_writing(recovery, keeper);
    keeper->seconds_to_look = keeper->has_complained ? retry_seconds : look_seconds;
}

void recovery_update(struct app *app, double elapsed) {
    for (int index = 0; index < app->session_count; index++) {
        struct keeper *keeper = &app->recovery->keepers[index];
        follow_game(keeper, &app->sessions[index]);
        keeper->seconds_to_look -= elapsed;
        if (keeper->job && jobs_collect(keeper->job) == 0) {
            continue;
        }
        finish_writing(keeper);
        if (keeper->cause && !keeper->has_complained) {
            app_notice(app, "Cannot keep a recovery copy: %s. Save often.", keeper->cause);
            app->frames_to_draw++;
        }
        keeper->has_complained = keeper->cause != NULL;
        if (keeper->seconds_to_look <= 0) {
            keep_up(app->recovery, keeper, &app->sessions[index]);
        }
    }
}

/* ---- Offering ---- */

static int scene_of(const struct recovery_copy *copy) {
    return (int)(module_named(copy_field(copy, COPY_SCENE)) - modules);
}

/* A scene holds one file, so a second copy for it waits for another start. */
static bool can_offer(struct app *app, const char *path) {
    struct recovery *recovery = app->recovery;
    struct keeper *offered = &recovery->offered;
    if (!copy_is_in(path) || !held_folder_take(&offered->folder, path)) {
        return false;
    }
    const char *cause = copy_read(&offered->copy, path);
    if (cause) {
        command_failed(&app->session->call, "cannot read the recovery copy %s: %s", path, cause);
        return false;
    }
    ch_buffer_clear(&recovery->description);
    if (!copy_describe(&offered->copy, &recovery->description)) {
        held_folder_remove(&offered->folder);
        return false;
    }
    return !*recovery->keepers[scene_of(&offered->copy)].folder.path;
}

static void offer_next(struct app *app) {
    struct recovery *recovery = app->recovery;
    app->operation = (struct operation){0};
    let_go(&recovery->offered);
    while (recovery->unseen_count > 0) {
        char path[PATH_SIZE];
        if (path_join(path, recovery->parent, recovery->unseen.names[--recovery->unseen_count]) &&
            can_offer(app, path)) {
            app->operation.asking = ASKING_RECOVERY;
            return;
        }
        let_go(&recovery->offered);
    }
}

const char *recovery_offer(const struct app *app) {
    return ch_buffer_text(&app->recovery->description);
}

/* The scene's keeper takes the copy over, so there is no moment without one. */
static void recover(struct app *app) {
    struct keeper *offered = &app->recovery->offered;
    struct session *session = &app->sessions[scene_of(&offered->copy)];
    struct keeper *keeper = &app->recovery->keepers[scene_of(&offered->copy)];
    const bool is_whole = copy_restore(&offered->copy, offered->folder.path, session);
    app_show(app, session);
    if (!is_whole) {
        context_notice(&session->context, "Not all was recovered: " CH_NO_MEMORY);
        return;
    }
    *keeper = *offered;
    *offered = (struct keeper){0};
    keeper->awaits_game = *copy_field(&keeper->copy, COPY_GAME) != '\0';
    follow_game(keeper, session);
    context_notice(&session->context, "%s",
                   keeper->awaits_game ? "It does not load now. The recovery copy is kept."
                                       : "Recovered. Ctrl+S saves it.");
}

void recovery_answer(struct app *app, int key) {
    if (key == ANSWER_RECOVER) {
        recover(app);
    } else if (key == ANSWER_DISCARD) {
        held_folder_remove(&app->recovery->offered.folder);
    } else if (key != KEY_ESCAPE) {
        return;
    }
    offer_next(app);
}

/* ---- Starting and stopping ---- */

bool recovery_start(struct app *app) {
    struct recovery *recovery = calloc(1, sizeof *recovery);
    app->recovery = recovery;
    if (!recovery) {
        return false;
    }
    if (user_folder("recovery", recovery->parent)) {
        disk_list(recovery->parent, &recovery->unseen); /* It is made with the first copy. */
        recovery->unseen_count = recovery->unseen.count;
    }
    offer_next(app);
    return true;
}

void recovery_stop(struct app *app) {
    struct recovery *recovery = app->recovery;
    if (!recovery) {
        return;
    }
    for (int index = 0; index < app->session_count; index++) {
        struct keeper *keeper = &recovery->keepers[index];
        finish_writing(keeper);
        follow_game(keeper, &app->sessions[index]);
        keep_up(recovery, keeper, &app->sessions[index]);
        finish_writing(keeper);
        if (keeper->cause) {
            command_failed(&app->session->call, "cannot keep a recovery copy: %s", keeper->cause);
        }
        let_go(keeper);
    }
    let_go(&recovery->offered);
    names_free(&recovery->unseen);
    ch_buffer_free(&recovery->description);
    free(recovery);
    app->recovery = NULL;
}
