/* That a scene's cards are in nobody's way, at each of the usual sizes of window. */
#ifndef CHOREO_TESTS_CARDS_H
#define CHOREO_TESTS_CARDS_H

#include "support/player.h"

/* At each size it draws, asserts that every card is in view and lies on no other, and calls
   `check`. Returns the sum of what that returns. */
int test_cards_at_each_size(struct test_player *player, int (*check)(struct app *app));

/* Asserts that no card's own colour is left within `actor`. Returns whether a card lies there. */
bool test_shows_through(const struct app *app, struct rect actor);

#endif
