/* The two halves of a night. Both need the grid to be filled. */
#ifndef CHOREO_MIDNIGHT_NIGHT_H
#define CHOREO_MIDNIGHT_NIGHT_H

#include "midnight/sim/war.h"

typedef struct ch_toss {
    int next;   /* the waypoint to march for */
    bool stays; /* that is where the regiment stands */
} ch_toss;

/* For a regiment that has come to `waypoint`. `draw` is from the dice, 0 to 255. */
ch_toss ch_waypoint_toss(const ch_war *war, int regiment, int waypoint, int draw);

/* Marches one regiment until it halts or has spent `points`. Returns the points that it spent,
   and sets `motive` to that of its last decision. */
int ch_war_march(const ch_war *war, int index, int points, ch_motive *motive);

/* Any direction that is passable, by the dice. The square must not be icebound. */
static inline ch_compass ch_war_any_way(const ch_realm *realm, int square, ch_dice *dice) {
    ch_compass direction;
    do {
        direction = (ch_compass)(ch_dice_draw(dice) % CH_COMPASS_POINTS);
    } while (realm->costs[square + realm->strides[direction]] == CH_IMPASSABLE);
    return direction;
}

/* Fights the battle under a flag. Doomdark must have an army there. */
void ch_war_fight(const ch_war *war, const ch_flag *flag, int hold);

#endif
