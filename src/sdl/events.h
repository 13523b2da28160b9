/* Turns SDL's events into a frame's input. */
#ifndef CHOREO_SDL_EVENTS_H
#define CHOREO_SDL_EVENTS_H

#include "sdl/input.h"

/* Starts listening for gamepads, which may come and go at any time. NULL when memory runs out. */
struct events *events_open(void);
void events_close(struct events *events);

/* Begins a new frame of `input`. `points` is how many make one unit of the window's size. */
void events_read(struct events *events, struct input *input, double points);

#endif
