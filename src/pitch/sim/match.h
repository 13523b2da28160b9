/* What a match file holds: two teams, the tactics that they can switch between, and the rules. */
#ifndef CHOREO_PITCH_MATCH_H
#define CHOREO_PITCH_MATCH_H

#include "pitch/sim/rules.h"
#include "pitch/sim/tactic.h"
#include "pitch/sim/team.h"

enum { CH_MAX_TACTICS = 256 };

/* The article's video: no match, only the table and a ball that the viewer moves. */
typedef struct ch_demonstration {
    bool on;
    int teams;         /* 1 or 2; always 2 in a match */
    int player;        /* the only one shown, or 0 for all */
    double speed;      /* of the ball when it is pushed */
    double tour_speed; /* and until then */
    const char *caption;
} ch_demonstration;

struct ch_match {
    const ch_document *document; /* NULL for a match made of tactics alone */
    const char *title;
    ch_team teams[CH_TEAMS];
    ch_sampling sampling; /* at the start */
    ch_demonstration demonstration;
    ch_match_rules rules;
    const ch_tactic **tactics;
    int tactic_count;
    bool borrows_tactics; /* they are its maker's to free */
    ch_arena arena;
};

/* Whether this is a match file and not a tactic: by its first keyword, or else by its name. */
bool ch_match_is_file(const char *name, const ch_source *source);

/* The default teams and numbers, with no tactics: only for ch_match_play, which brings its own. */
ch_match *ch_match_of_defaults(const ch_source *source);

/* `model` with these two tactics in place of its own, and never a demonstration. It holds no
   memory, and points to all three. */
ch_match ch_match_fixture(const ch_match *model, const ch_tactic *tactics[CH_TEAMS]);

/* A match of two tactic files, with the default teams and numbers. NULL after an error. */
ch_match *ch_match_of_tactics(const char *home, const char *away, const ch_source *source);

/* Adds a tactic to switch to, unless the match has that file already. Call it before the match
   starts. One that does not load is left out, with a warning. */
void ch_match_offer_tactic(ch_match *match, const char *name, const ch_source *source);

/* The file's record with this keyword; NULL when it has none, or there is no file. */
const ch_record *ch_match_record(const ch_match *match, const char *keyword);

/* Warns of what loads but will not play well. */
void ch_match_check(const ch_match *match, ch_reader *reader);

#endif
