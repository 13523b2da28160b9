/* What the user did during one frame. Plain data, so that a test can make it up. */
#ifndef CHOREO_SDL_INPUT_H
#define CHOREO_SDL_INPUT_H

#include "core/vector.h"

/* A key that types something is its character, in lower case: 'v', '+', ' '. These are the rest. */
enum key {
    KEY_ESCAPE = 256,
    KEY_TAB,
    KEY_ENTER,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_F1,
    KEY_F3,
    KEY_F4,
    KEY_F8,
    KEY_F9,
    KEY_F11,
    KEY_F12,
    KEY_PREVIOUS_SCENE, /* a gamepad's shoulders; its Start is 'p' and its Back is 't' */
    KEY_NEXT_SCENE,
    KEY_PAD_EXTRA,  /* a gamepad's top button */
    KEY_NUMBER_PAD, /* plus 0 to 9 */
};

struct key_press {
    int key;
    bool shift;
    bool control;
    bool repeat;
};

/* Movement goes by where a key lies, not by its letter, so it is the same on every layout. */
enum control {
    CONTROL_LEFT = 1 << 0,
    CONTROL_RIGHT = 1 << 1,
    CONTROL_UP = 1 << 2,
    CONTROL_DOWN = 1 << 3,
    CONTROL_ACTION = 1 << 4, /* Space, Enter, or a gamepad's bottom button */
    CONTROL_CLOSE = 1 << 5,  /* X, right Shift, or its left button */
    CONTROL_RANGED = 1 << 6, /* C, right Ctrl, or its right button */
};

enum device { DEVICE_WASD, DEVICE_ARROWS, DEVICE_FIRST_PAD, DEVICE_SECOND_PAD, DEVICE_COUNT };

struct button {
    bool held;
    bool pressed; /* a quick click sets both of these, and not `held` */
    bool released;
};

enum { MAX_KEY_PRESSES = 32, TYPED_SIZE = 256, DROPPED_PATH_SIZE = 4096 };

struct input {
    struct key_press presses[MAX_KEY_PRESSES];
    int press_count;
    bool shift_held;
    bool backspace_held;
    unsigned held[DEVICE_COUNT]; /* sets of enum control */
    unsigned pressed[DEVICE_COUNT];
    ch_vec2 pointer; /* in points */
    struct button left;
    struct button right;
    bool double_clicked; /* the left button's press is the second of two */
    double wheel;
    double wheel_across;
    char dropped[DROPPED_PATH_SIZE]; /* a file dropped on the window */
    bool closing;
    bool anything; /* some event came, so the picture may need to change */

    /* The app sets these two, for the next frame. */
    bool wants_text;
    const char *copied; /* for the clipboard, or NULL */
    /* These come only while it wants text. */
    char typed[TYPED_SIZE]; /* UTF-8; it came before any press that does not type */
    const char *pasted;     /* the clipboard, in a frame with Ctrl+V; otherwise NULL */
};

/* Forgets what happened, and keeps what is held. */
void input_next_frame(struct input *input);

/* The keyboard is in use for text, so none of its keys steers or rewinds. */
void input_release_keys(struct input *input);

/* Whether it is the press of a key that gives a character. */
bool key_types(struct key_press press);

/* The first new press of this key without Ctrl, or NULL. */
const struct key_press *input_pressed(const struct input *input, int key);

#endif
