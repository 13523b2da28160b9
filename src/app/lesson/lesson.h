/* A lesson as it runs.

   Each step opens its example afresh, in a session of its own from which nothing can be saved. The
   user's sessions stay as they were, with their unsaved edits. */
#ifndef CHOREO_APP_LESSON_LESSON_H
#define CHOREO_APP_LESSON_LESSON_H

#include "app/lesson/script.h"
#include "app/session.h"

struct app;
struct operation;

enum lesson_key {
    LESSON_KEY = 'k', /* into the lesson, and out of it */
    LESSON_KEY_BACK = ',',
    LESSON_KEY_NEXT = '.', /* skips a step that is not done */
    LESSON_KEY_SHOW = '/',
};

/* "Show me": a hand that works the window's own input. */
struct hand {
    bool is_playing;
    bool has_pointed;
    int move;
    int leg;        /* of a drag: the point that it is making for */
    double seconds; /* in this move, or this leg */
    double since_press;
    double first_value; /* see condition_holds */
    unsigned controls;  /* that it holds down */
    ch_vec2 from;       /* on screen, where this leg began */
    ch_vec2 pointer;
};

struct lesson {
    char path[PATH_SIZE];
    struct files files;    /* its own, with its errors */
    struct script *script; /* the last that loaded, or NULL */
    double since_watch;

    int step;
    int ask; /* the step's ask_count, once all are done */
    enum { STEP_LOADING, STEP_SETTLING, STEP_RUNNING } stage;
    double first_values[MAX_ASKS];
    struct hand hand;

    bool is_offered[MAX_MODULES]; /* by session */
    double strip_height;          /* which the scene's view gives up */
};

/* ---- lesson.c ---- */

/* Whether its edits are only a lesson's, and so are not to be kept. */
static inline bool session_is_in_lesson(const struct session *session) {
    return session->files.is_lesson_copy;
}

/* Puts a lesson on screen, at a step counted from 0, or at its last. One with errors shows them. */
void lesson_open(struct app *app, const char *path, int step);
void lesson_close(struct app *app);

/* NULL unless a lesson that has loaded is on screen. */
const struct step *lesson_step(const struct app *app);

/* "Show me" adds to the input, so this comes after the text pane has had its keys, and before
   anything else reads them. */
void lesson_update(struct app *app, double elapsed);

/* False for a key that is not the lesson's. */
bool lesson_read_key(struct app *app, struct key_press press);

/* Opens the file that was dropped on the window, if that is a lesson. */
bool lesson_takes_drop(struct app *app);

/* True when an operation is not to go ahead: in a lesson, Esc only leaves it and no file opens. */
bool lesson_holds_back(struct app *app, const struct operation *operation);

/* ---- hand.c ---- */

void hand_start(struct hand *hand, const struct input *input);
void hand_stop(struct hand *hand, struct input *input);

/* Adds this frame's part of the step's moves to `input`. The user's own key or click stops it. */
void hand_play(struct hand *hand, const struct step *step, struct session *session,
               struct input *input, double elapsed);

/* ---- offer.c ---- */

/* Offers each scene's lesson, unless that offer has ever been answered. */
void offer_lessons(struct app *app);

/* Takes the offer of the scene on screen away, for good. */
void offer_dismiss(struct app *app);
bool offer_is_shown(const struct app *app);

/* ---- chrome/lesson_strip.c ---- */

/* Measures the strip, and fits the scene's camera to what is left. */
void lesson_strip_place(struct app *app);
void lesson_strip_draw(struct app *app);
void lesson_hand_draw(const struct app *app);

#endif
