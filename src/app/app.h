/* The whole program but the window: it takes one frame's input and time, and paints a picture. */
#ifndef CHOREO_APP_APP_H
#define CHOREO_APP_APP_H

#include "app/lesson/lesson.h"
#include "app/picker.h"
#include "app/session.h"

/* In points. */
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, MIN_WIDTH = 960, MIN_HEIGHT = 540 };

/* Something that may lose work, and so may have to wait for an answer. */
struct operation {
    enum {
        OPERATION_NONE,
        OPERATION_SAVE,
        OPERATION_EXPORT,
        OPERATION_OPEN,
        OPERATION_QUIT,
        OPERATION_PRESS, /* of a key that would start the game again */
    } kind;
    enum { ASKING_NOTHING, ASKING_UNSAVED, ASKING_CONFLICT, ASKING_GAME, ASKING_RECOVERY } asking;
    bool saves_game; /* what is being saved is the game, and not the edits */
    struct key_press press;
    char path[PATH_SIZE]; /* to open, or to export */
    const char *extension;
    char conflict[PATH_SIZE];
};

/* What stands beside the scene. */
enum side_view { SIDE_PANEL, SIDE_TEXT, SIDE_NOTHING };

struct app {
    struct session sessions[MAX_MODULES];
    int session_count;
    struct session *session; /* the one on screen */

    struct fonts *fonts;
    struct sprites *sprites;
    struct sound *sound;
    const struct page *page; /* NULL unless it runs in a browser */
    struct image picture;
    struct canvas canvas;
    double fixed_scale; /* 0 lets it follow the window's size */
    ch_vec2 size;       /* in points */

    struct input input;
    struct ui ui;
    struct key_press clicked_key; /* a button on the frame presses its key, in the next frame */
    struct {
        bool left_held;
        bool right_held;
        bool timeline_held;
        bool has_panned;
        ch_vec2 press;
        ch_vec2 last;
    } drag;

    struct lesson lesson;
    enum side_view side;
    bool typing;      /* the text pane has the keyboard */
    ch_buffer copied; /* from it, for the clipboard */

    struct picker picker;
    struct operation operation;
    struct recovery *recovery; /* NULL without a window */
    double busy_seconds;       /* above 0 while the hands are steering with WASD, or typing */
    char notice[NOTICE_SIZE];
    double notice_seconds;
    int frames_to_draw; /* when paused, nothing is drawn until something changes */
    bool helping;
    bool muted;
    bool wants_fullscreen;
    bool wants_screenshot;
    bool finished;
};

/* NULL, with the cause printed, on failure. No scene is loaded until it is shown. */
struct app *app_create(const struct invocation *call, uint32_t seed);
void app_free(struct app *app);

/* Gives the picture its size in pixels. False when memory runs out. */
bool app_resize(struct app *app, ch_cell pixels, double density);

/* Puts a scene on screen; the first time, with its first example. */
void app_show(struct app *app, struct session *session);

/* Takes `app->input` and `elapsed` seconds. Returns whether the picture is out of date. */
bool app_update(struct app *app, double elapsed);
void app_draw(struct app *app);

/* Where the scene is drawn. */
struct rect app_view(const struct app *app);

/* Where the panel or the text pane is. */
struct rect app_side(const struct app *app);
void app_set_side(struct app *app, enum side_view side);

/* Whether a sheet lies over the window, and takes the keys and the pointer. */
bool app_is_covered(const struct app *app);

void app_notice(struct app *app, const char *format, ...) CH_PRINTF(2);

/* One JSON line that says what is on screen. */
void app_report(const struct app *app, FILE *out);

/* ---- keys.c and pointer.c ---- */

void app_read_keys(struct app *app, double elapsed);
void app_read_pointer(struct app *app);

/* Ends any drag where it now is, since the scene is about to lose sight of the pointer. */
void app_end_drag(struct app *app);

/* ---- typing.c ---- */

/* Opens the text pane, with the keyboard, as pane_show does; or leaves a notice of why not. */
void app_show_text(struct app *app, const char *file, int line, int column);

/* The same at one of session_findings. Past the last comes the first. */
void app_show_finding(struct app *app, int index);
void app_toggle_text(struct app *app);

/* Takes what is the pane's out of the input. True when typed text was loaded. */
bool app_read_typing(struct app *app, double elapsed);

/* Shows what others have done to the text, and closes the pane if its file is gone. */
void app_refresh_text(struct app *app);

/* ---- page.c ---- */

/* Before and after an update: what comes from the page, and what goes to it. */
void page_read_input(struct app *app);
void page_follow(const struct app *app);

/* The open file, those of the user's own that it uses, and any game in progress. */
void page_download(struct app *app);

/* A file that has just been written for the user to take away. Without a page it does nothing. */
void page_download_file(struct app *app, const char *path);

/* ---- confirm.c ---- */

void confirm_begin(struct app *app, struct operation operation);
void confirm_open(struct app *app, const char *path);
void confirm_export(struct app *app, const char *from, const char *extension);

/* True when an unsaved game is in the way. It then asks, and afterwards makes the press again. */
bool confirm_holds_back(struct app *app, struct key_press press);

/* The keys that answer a question. */
enum { ANSWER_SAVE = 's', ANSWER_DISCARD = 'd', ANSWER_OVERWRITE = 'o', ANSWER_LOAD = 'l' };

void confirm_answer(struct app *app, int key);

/* Whether saving the game would overwrite the very file that is to be opened. */
bool confirm_reopens_game(const struct app *app);

/* Whether the conflict is over a file being edited, whose new text could be loaded instead. */
struct draft *confirm_conflicting_draft(const struct app *app);

#endif
