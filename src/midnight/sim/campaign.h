/* A war as a person watches or plays it: tick by tick, with a journal.

   Watched, one night follows another, CH_NIGHT_TICKS each. Under command it stops at dawn, takes
   the player's deeds, and plays the next night only when he ends the day.

       ch_war war = ch_campaign_open(realm, state, scratch);
       ch_campaign_start(&war, seed);
       ch_campaign_step(&war, (ch_campaign_input){0});                                          */
#ifndef CHOREO_MIDNIGHT_CAMPAIGN_H
#define CHOREO_MIDNIGHT_CAMPAIGN_H

#include "midnight/sim/day.h"

enum { CH_NIGHT_TICKS = 60 };

typedef struct ch_campaign {
    int tick;
    int night_tick; /* how much of the last night has been shown: 1 to CH_NIGHT_TICKS, its dawn */
    bool commanding;
    /* The first ending that came true, and after how many nights. Play can go on past it. */
    ch_ending ending;
    int ended_night;
    bool ended_in_command;
    /* The last deed that was asked for, and what came of it. */
    ch_campaign_input last_input;
    ch_refusal refusal;
    int input_tick;
} ch_campaign;

/* The scratch is a war's: see ch_war_scratch_size. */
size_t ch_campaign_state_size(const ch_realm *realm);

/* `scratch` may be NULL for a campaign that is only read, and only then may `state` be const. */
ch_war ch_campaign_open(const ch_realm *realm, const void *state, void *scratch);

/* It can do without scratch; the journal then has no flags until the first tick. */
void ch_campaign_start(const ch_war *war, uint32_t seed);
void ch_campaign_step(ch_war *war, ch_campaign_input input);
uint64_t ch_campaign_hash(const ch_war *war);

/* Whether it waits for the player. */
static inline bool ch_campaign_is_day(const ch_campaign *campaign) {
    return campaign->commanding && campaign->night_tick == CH_NIGHT_TICKS;
}

/* Why a step would refuse this input now; for travel, whether he could set out at all.
   It needs no scratch, so a panel can ask it of each button. */
ch_refusal ch_campaign_may(const ch_war *war, ch_campaign_input input);

#endif
