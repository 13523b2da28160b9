/* What is drawn round the actors to explain them. */
#ifndef CHOREO_MIDNIGHT_SCENE_MARKS_H
#define CHOREO_MIDNIGHT_SCENE_MARKS_H

#include "midnight/scene/moment.h"

/* Between the selected thing and its brackets, in points. */
enum { BRACKET_GAP = 4 };

/* On the ground: flagged cells, target lines, a lord's field of view, the selection's lines. */
void marks_draw_under(const struct moment *moment, const struct canvas *canvas);

/* In the air: the crown, the ring and the selection's brackets. They take their room. */
void marks_draw_over(const struct moment *moment, const struct canvas *canvas);

void marks_draw_battles(const struct moment *moment, const struct canvas *canvas);

/* The selection's name, and where the crown is to go. */
void marks_draw_tags(const struct moment *moment, const struct canvas *canvas);

#endif
