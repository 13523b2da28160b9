/* The player in command: keys, clicks and buttons become the deeds of sim/day.h. */
#ifndef CHOREO_MIDNIGHT_SCENE_REIGN_H
#define CHOREO_MIDNIGHT_SCENE_REIGN_H

#include "midnight/scene/moment.h"

struct reign {
    bool wanted;     /* the player has asked for command, so a war that starts again is his too */
    bool seeks_lord; /* the camera is to bring him into view */
};

/* Takes command, or hands it back. A war that is already lost starts again. */
void reign_toggle(const struct moment *moment);
void reign_start_afresh(const struct moment *moment);
void reign_end_day(const struct moment *moment);

/* Asks a deed of `view->lord`. */
void reign_order(const struct moment *moment, ch_player_deed deed);
void reign_turn(const struct moment *moment, int eighths);
void reign_choose_lord(const struct moment *moment, int lord);

/* To the next who can be commanded, or with -1 to the one before. */
void reign_next_lord(const struct moment *moment, int direction);

void reign_update(const struct moment *moment);

/* Answers the deed of the tick just made, if it had one. */
void reign_observe(const struct moment *moment);

/* The route and its cost, and who can be recruited. */
void reign_draw(const struct moment *moment, const struct canvas *canvas);

/* In council.c: the panel under command. */
void reign_panel(const struct moment *moment, struct panel *panel);

#endif
