/* The main loop: read the input, make the ticks that are due, draw, and sleep until the next
   frame. */
#ifndef CHOREO_APP_LOOP_H
#define CHOREO_APP_LOOP_H

#include "app/app.h"
#include "sdl/window.h"

/* Runs until the user quits. */
enum status loop_run(struct app *app, struct window *window, const struct invocation *call);

#endif
