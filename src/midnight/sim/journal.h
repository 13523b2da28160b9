/* What happened and why, kept in a campaign's state for the screen. The rules never read it.

   A night is worked out whole on its first tick and then shown. So beside each result the journal
   keeps how things stood at dusk, and a scene can hold the news back until the armies arrive. */
#ifndef CHOREO_MIDNIGHT_JOURNAL_H
#define CHOREO_MIDNIGHT_JOURNAL_H

#include "midnight/sim/chronicle.h"
#include "midnight/sim/layout.h"
#include "midnight/sim/realm.h"

enum { CH_PICKS_KEPT = 3, CH_MAX_LORD_STEPS = 16 };

/* At `waypoint` a regiment drew its connection number `way`. */
typedef struct ch_pick {
    int night;
    int waypoint;
    int way;
    int step; /* how many it had taken that night */
} ch_pick;

/* A regiment's last night. */
typedef struct ch_regiment_note {
    ch_cell from; /* where it stood at dusk */
    int units_at_dusk;
    int step_count;
    ch_motive moved;  /* the motive of its last step, if it took any */
    ch_motive halted; /* why it went no further */
    int pick_count;
    ch_pick picks[CH_PICKS_KEPT]; /* the latest first, whatever their night */
} ch_regiment_note;

typedef struct ch_lord_note {
    /* His last walk, which began on the campaign's tick `walk_tick`. */
    ch_cell walk_from;
    int walk_tick;
    int step_count;
    uint8_t steps[CH_MAX_LORD_STEPS];
    /* His last night. He fled if he is no longer at `dusk_cell`. */
    ch_cell dusk_cell;
    bool alive_at_dusk;
} ch_lord_note;

typedef struct ch_battle_report {
    ch_cell cell;
    int stronghold; /* or CH_NONE */
    int first_lord; /* likewise */
    int lord_count;
    int64_t dark_men; /* as it began */
    int64_t free_men;
    int64_t dark_lost;
    int64_t free_lost;
    ch_victor victor; /* none, when it is undecided */
    bool captured;    /* the stronghold changed hands */
} ch_battle_report;

/* The assaults that the capital has withstood. */
typedef struct ch_siege {
    int assaults;
    int quiet_nights; /* since the last */
} ch_siege;

typedef struct ch_journal_counts {
    int flags;
    int battles;
    int entries; /* ever written; the chronicle keeps the last CH_CHRONICLE_LENGTH */
} ch_journal_counts;

typedef struct ch_journal {
    ch_journal_counts *counts;
    ch_regiment_note *regiments;
    uint8_t *steps; /* read them with ch_journal_regiment_glide */
    ch_lord_note *lords;
    ch_siege *siege_at_dusk;
    ch_banner *owners_at_dusk; /* by stronghold */
    ch_cell *flags;            /* tonight's; in a day under command, those that tonight will have */
    ch_battle_report *battles; /* last night's, in the order fought */
    ch_chronicle_entry *chronicle; /* read it with ch_chronicle_entry_at */
} ch_journal;

/* Where a regiment is, in cells, when `part` (0 to 1) of last night's march is done. */
ch_vec2 ch_journal_regiment_glide(const ch_war *war, int regiment, double part);

/* The same along a lord's last walk. */
ch_vec2 ch_journal_lord_glide(const ch_war *war, int lord, double part);

/* With last night's battles too. */
ch_siege ch_journal_siege(const ch_war *war);

/* Completes "The regiment ...": "waits, since its target is not flagged". */
const char *ch_motive_text(ch_motive motive);

/* For the simulation, which writes it. */
ch_journal ch_journal_lay_out(const ch_realm *realm, ch_layout *layout);
void ch_journal_flags(const ch_war *war);
void ch_journal_dusk(const ch_war *war);
void ch_journal_step(const ch_war *war, int regiment, ch_motive motive, ch_compass direction);
void ch_journal_pick(const ch_war *war, int regiment, int waypoint, int way);
void ch_journal_lord_step(const ch_war *war, int lord, ch_compass direction);
void ch_journal_battle(const ch_war *war, ch_battle_report report, const int *lords);

#endif
