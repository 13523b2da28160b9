/* A small set scene, with only the men who matter on their feet. Home attacks upward. */
#ifndef CHOREO_TESTS_PITCH_DRILL_H
#define CHOREO_TESTS_PITCH_DRILL_H

#include "pitch/fixtures.h"

#include "pitch/sim/play.h"

enum { WINGER = 5, STRIKER = 9, PARTNER = 10, AWAY_KEEPER = 11, MARKER = 13 };

struct drill {
    ch_match *match;
    ch_match_state state;
};

static const ch_stick still = {0, 0, false};
static const ch_stick up = {0, -1, false};
static const ch_stick up_pressed = {0, -1, true};

/* Open play with everyone lying out of the way. The caller frees the match. */
void drill_open(struct drill *drill, const char *records, uint32_t seed);

void drill_bring_on(struct drill *drill, int index, double x, double y);
void drill_give_ball(struct drill *drill, int index, double x, double y);

/* The home team's. */
void drill_hold_stick(struct drill *drill, ch_stick stick, int ticks);
void drill_leave_to_computer(struct drill *drill, int ticks);

const ch_team_stats *drill_stats(const struct drill *drill, int team);

#endif
