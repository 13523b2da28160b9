/* The window: it shows a finished image, and says how large the next should be. */
#ifndef CHOREO_SDL_WINDOW_H
#define CHOREO_SDL_WINDOW_H

#include "draw/canvas.h"
#include "host/path.h"
#include "sdl/input.h"

struct window_settings {
    ch_cell size;
    ch_cell min_size;
    bool fullscreen;
    bool unseen; /* needs no display: for timing frames */
};

struct window_facts {
    ch_cell pixels;
    double density; /* pixels to a unit of the window's size: 2 on a Retina display */
    double refresh_rate;
    bool hidden;
};

/* NULL, with the cause in window_error, when there is no display. */
struct window *window_open(const struct window_settings *settings);
void window_close(struct window *window);
const char *window_error(void);

struct window_facts window_facts(const struct window *window);

/* False when the image cannot be shown. */
bool window_show(struct window *window, const struct image *image);

/* Copies the last image to the screen's buffer once more: the unit that frames are timed in. */
void window_copy_again(struct window *window);

void window_set_title(struct window *window, const char *title);
void window_set_icon(struct window *window, const struct image *icon);
void window_toggle_fullscreen(struct window *window);

/* Whether the screensaver is held off. At first it is not. */
void window_keep_awake(bool awake);

/* Fills and returns `folder`, or returns NULL where the system does not tell. Needs no window. */
const char *find_program_folder(char folder[PATH_SIZE]);

/* ---- events.c ---- */

/* Starts listening for gamepads, which may come and go at any time. NULL when memory runs out. */
struct events *events_open(void);
void events_close(struct events *events);

/* Begins a new frame of `input`. `points` is how many make one unit of the window's size. */
void events_read(struct events *events, struct input *input, double points);

#endif
