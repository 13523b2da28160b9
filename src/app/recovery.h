/* Keeps a copy of each scene's unsaved work, and offers the copies that ended programs have left.
   Only the window's loop starts it, so a screenshot or a benchmark neither keeps nor sees one. */
#ifndef CHOREO_APP_RECOVERY_H
#define CHOREO_APP_RECOVERY_H

#include "app/app.h"

/* Sets `app->recovery`, and asks about the first copy that it finds. False without memory. */
bool recovery_start(struct app *app);

/* Once a frame. The copies are written in the background. */
void recovery_update(struct app *app, double elapsed);

/* Brings the copies up to date, and lets go of them. What is still unsaved is offered next time. */
void recovery_stop(struct app *app);

/* What the copy that is being offered holds, in sentences. */
const char *recovery_offer(const struct app *app);

/* Takes the answer, and asks about the next copy. */
void recovery_answer(struct app *app, int key);

enum { ANSWER_RECOVER = 'r' };

#endif
