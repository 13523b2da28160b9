/* The blows of a battle. For each one the dice are drawn up to three times:

       it misses, unless    draw < the striker's score
       its victim is army   draw % the number of the enemy's armies
       he loses a unit, if  draw > his own score

   An army with no units left leaves its side at once, and the blows stop with the last. */
#ifndef CHOREO_MIDNIGHT_BLOWS_H
#define CHOREO_MIDNIGHT_BLOWS_H

#include "midnight/sim/dice.h"

/* One army in a battle. */
typedef struct ch_army {
    int units;
    int score;
    int *home; /* where the state keeps its units */
} ch_army;

/* The armies of one side that still stand. */
typedef struct ch_battle_side {
    ch_army *armies;
    int count;
} ch_battle_side;

/* `score` is from 0 to 255. Only an army that falls is written to its `home`. */
void ch_battle_strike(ch_dice *dice, int blows, int score, ch_battle_side *enemy);

#endif
