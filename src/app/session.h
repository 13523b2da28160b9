/* One scene as it runs: its file, what was loaded from it, its history and its unsaved edits. */
#ifndef CHOREO_APP_SESSION_H
#define CHOREO_APP_SESSION_H

#include "app/history.h"
#include "app/modules.h"
#include "host/drafts.h"
#include "host/jobs.h"
#include "ui/text_box.h"

/* Speed is a power of two. */
enum { SLOWEST = -3, FASTEST = 4 };

enum load_cause { LOAD_FILE, LOAD_CHANGED_FILE, LOAD_EDIT, LOAD_TYPED, LOAD_BACK };

/* Data that has been read, and is being prepared in the background. See loading.c. */
struct preparation {
    void *data; /* NULL when there is none */
    enum load_cause cause;
    uint64_t contents; /* of the files that it was read from */
    bool (*prepare)(void *data, const ch_source *source, const ch_cancel *cancel);
    struct jobs *job;
    struct files reports; /* where the job's errors gather */
    ch_source source;
    bool succeeded;
    bool was_quick; /* the last one, so an edit may wait for the next */
};

/* The file that a game was last saved to, or opened from. See saved_game.c. */
struct game_file {
    char path[PATH_SIZE]; /* empty when there is none */
    char data_name[PATH_SIZE];
    struct disk_stamp stamp;
    uint64_t saved_progress; /* 0 when the game on screen is another one */
};

/* A run of typing, or of erasing, is one step of undo. */
enum keystroke { KEYSTROKE_OTHER, KEYSTROKE_TYPING, KEYSTROKE_ERASING };

/* What the text pane shows of a session. See pane.c. */
struct pane {
    char file[PATH_SIZE]; /* empty for the one that was opened */
    struct text_box box;
    enum keystroke last_keystroke;
    int last_caret;  /* where that left the caret... */
    int last_change; /* ...and the drafts' `done` */
    bool load_is_due;
    double since_keystroke; /* in seconds */
    double first_finding;   /* at the top of their list */
    int next_finding;       /* for F8 */
};

struct session {
    const struct module *module;
    struct invocation call; /* the window's options, with this scene's files */
    struct files files;
    struct drafts drafts;
    char path[PATH_SIZE];        /* the file that is wanted */
    char loaded_path[PATH_SIZE]; /* the file that runs, which differs while that one is bad */
    ch_buffer problems;          /* why it does not load */
    int problem_count;
    struct findings errors;    /* the problems, with their places */
    struct findings warnings;  /* of the last text that was checked */
    struct checking *checking; /* NULL unless a check is under way */
    uint64_t checked_count;    /* the load_count at which the last one began */
    double since_load;         /* in seconds */
    bool edit_is_refused;      /* the problems are those of an edit that could not be prepared */
    void *data;                /* on screen; NULL until something has loaded */
    void *prepared;            /* the last good data: the same, but for a moment after an edit */
    uint64_t prepared_contents;
    struct preparation preparation;
    bool waits_for_loads; /* however long they take */
    struct history *history;
    struct context context;
    struct game_file game;
    struct pane pane;

    int speed;
    double ticks_due;
    double since_watch; /* seconds since the files were looked at */
    int changing_looks; /* how many looks in a row have found them changing */
    bool reload_is_due; /* they have changed, and a game in progress holds it up */
    bool edit_is_open;  /* the last edits made a step of undo, which a drag may go on with */
    bool stays_off[MAX_OVERLAYS]; /* when O brings the overlays back */
    bool resumes_after_editing;
    double panel_scroll;
    double panel_height;
};

/* False when memory runs out. It loads nothing yet. */
bool session_create(struct session *session, const struct module *module,
                    const struct invocation *call, struct ui *ui);
void session_free(struct session *session);

/* ---- Files. A bad one leaves the last good data running, and its errors in `problems`. ---- */

/* Opens another file, and drops the unsaved edits. NULL means the scene's first example. */
bool session_open(struct session *session, const char *path);

/* Whether the file that was opened last has not loaded, and so an earlier one still runs. */
bool session_shows_other_file(const struct session *session);

/* Returns to that earlier one. If its files are as they were, it runs on undisturbed. */
void session_go_back(struct session *session);

/* Loads the same file again, with its unsaved edits; the seed and the camera stay. False when it
   is known at once not to load. */
bool session_load(struct session *session, enum load_cause cause);

/* Waits at most so long for the data that is being prepared. True when that came to an end. */
bool session_await(struct session *session, double milliseconds);
void session_unload(struct session *session);

/* Whether a file is being prepared while another, or none, is on screen. */
static inline bool session_is_loading(const struct session *session) {
    return session->preparation.data && session->preparation.data != session->data;
}

/* Reloads once the files have changed and come to rest, but never under a game in progress.
   True when there is something new to draw. */
bool session_watch(struct session *session, double elapsed);

/* Time stops for the editor, and goes on after it if it was running. */
void session_set_editing(struct session *session, bool editing);

/* Hides them all, and brings the same ones back. */
void session_toggle_overlays(struct session *session);
bool session_shows_overlays(const struct session *session);

/* Makes the edits that the scene has asked for, unless they give a file that does not load. */
void session_apply_edits(struct session *session);

/* The scene's examples, in Tab's order. Free them with names_free. */
struct name_list session_examples(const struct session *session);

struct description {
    char title[NOTICE_SIZE];
    char caption[2 * NOTICE_SIZE];
};

/* What an example says of itself: its title, and the first paragraph of its opening comment. */
struct description session_describe(const struct session *session, const char *name);

/* The example `step` places from the present one. False when there is none. */
bool session_next_example(const struct session *session, int step, char path[PATH_SIZE]);

/* ---- warnings.c ---- */

/* Starts a check when one is due, and takes in what it finds. True when there is news. */
bool session_check(struct session *session, double elapsed, bool waits);
void session_stop_checking(struct session *session);

/* Why the file does not load or, if it does, its warnings. */
const struct findings *session_findings(const struct session *session);

/* ---- pane.c. A function that can fail returns NULL, or the cause. ---- */

/* The file's draft, which is made if need be. It is NULL after a failure. */
const char *session_draft(struct session *session, const char *name, struct draft **draft);

/* Turns to a file and, unless `line` is 0, to a place in it. */
const char *pane_show(struct session *session, const char *file, int line, int column);

/* Brings the box up to date with its draft, which others change too. */
const char *pane_refresh(struct session *session);

/* Puts `text` in the place of the selection. The box must be up to date. */
const char *pane_replace(struct session *session, const ch_buffer *text, enum keystroke keystroke);

/* Loads what was typed, once the typing has rested. True when it did. */
bool pane_load(struct session *session, double elapsed);

/* ---- Time. These need data, and time stands still until that is prepared. ---- */

void session_restart(struct session *session, uint32_t seed);
void session_tick(struct session *session);

/* Makes the ticks that `elapsed` seconds are worth, at the present speed. */
void session_advance(struct session *session, double elapsed);
void session_rewind(struct session *session, double elapsed);
void session_seek(struct session *session, int64_t tick);

/* What the N key does. */
void session_step(struct session *session);

/* ---- saving.c ---- */

/* Appends a file as it would be saved now, and gives the name that it would have. Returns NULL, or
   the cause. */
const char *session_file_bytes(struct session *session, const char *name, char path[PATH_SIZE],
                               ch_buffer *bytes);

/* Edits that the user would miss, which a lesson's are not. */
bool session_has_unsaved_edits(const struct session *session);

enum saving { SAVED, SAVE_FAILED, SAVE_CONFLICT };

/* Saves each edited file, and leaves a notice of what happened. It stops at a file that holds
   something it has not seen, and names it in `conflict`; if that is named there already, the user
   has agreed, and it is overwritten. */
enum saving session_save(struct session *session, char conflict[PATH_SIZE]);

/* The same for the conversion of a file to another extension, which is written beside it. `name`
   then becomes the new file's. */
enum saving session_export(struct session *session, char name[PATH_SIZE], const char *extension,
                           char conflict[PATH_SIZE]);

/* Whether to stop and ask before writing `path`, which it then names in `conflict`. */
bool saving_must_ask(bool overwrites, const char *path, char conflict[PATH_SIZE]);

/* What is loaded knows its files by name, so a file that has moved is loaded from its new place. */
void session_follow_move(struct session *session, const char *from, const char *to);

/* ---- new_files.c. Each returns NULL, or why not. The extension is added to `name`. ---- */

/* Writes a small file to start from among the scene's examples, and gives its path. */
const char *session_make_file(struct session *session, const char *name, char path[PATH_SIZE]);

/* Saves the open file under another name, and goes on with that one. */
const char *session_save_as(struct session *session, const char *name);

/* ---- saved_game.c ---- */

/* 0 unless a game is in progress. See struct keeping. */
uint64_t session_progress(const struct session *session);
bool session_game_is_unsaved(const struct session *session);

/* Saves a game in progress to its own file, or else beside its data and under that name. */
enum saving session_save_game(struct session *session, char conflict[PATH_SIZE]);

/* The file that it would be saved to. False when there is none to open. */
bool session_find_game(const struct session *session, char path[PATH_SIZE]);

/* For data that has just come on screen: if it came from a saved game, that goes on. */
void session_take_up_game(struct session *session, bool same_file);

#endif
