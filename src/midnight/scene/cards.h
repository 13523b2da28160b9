/* The cards over the map: the date, the chronicle, the night's report, the ending, the legend. */
#ifndef CHOREO_MIDNIGHT_SCENE_CARDS_H
#define CHOREO_MIDNIGHT_SCENE_CARDS_H

#include "midnight/scene/moment.h"

/* The cards along the top are one line high, so that they hide little of the map. */
enum { CARD_MARGIN = 4, CHIP_HEIGHT = 24, LEGEND_HEIGHT = 28 };

struct cards {
    int chronicle_page; /* from 1; 0 when it is shut */
    int report_read;    /* the night whose report has been put away */
    bool ending_read;
};

void war_cards_draw(const struct moment *moment, const struct canvas *canvas);

/* The part of the view between the cards at the top and the legend. */
struct rect war_cards_free_area(const struct moment *moment);

/* While the card of victory or defeat is up, no orders are taken. */
bool ending_is_due(const struct moment *moment);

/* Puts away the topmost card that can be. False when there is none. */
bool war_cards_dismiss(const struct moment *moment);

/* ---- In legend.c ---- */

void legend_draw(const struct moment *moment, const struct canvas *canvas);

/* ---- In chronicle.c ---- */

bool report_is_due(const struct moment *moment);

/* The night's report while it is due, and otherwise the chronicle. */
void chronicle_draw(const struct moment *moment, const struct canvas *canvas);

/* Sounds, notices and marks on the timeline, for the tick just made. */
void chronicle_observe(const struct moment *moment);

#endif
