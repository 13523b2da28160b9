/* What is drawn round the actors to explain them. */
#ifndef CHOREO_MIDNIGHT_SCENE_MARKS_H
#define CHOREO_MIDNIGHT_SCENE_MARKS_H

#include "midnight/scene/moment.h"

/* On the ground: flagged cells, target lines, a lord's field of view, the selection's lines. */
void marks_draw_under(const struct moment *moment, const struct canvas *canvas);

/* In the air: battles, the crown and the ring, the selection's brackets and name. */
void marks_draw_over(const struct moment *moment, const struct canvas *canvas);

#endif
