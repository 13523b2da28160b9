/* What a match file holds: two teams, the tactics that they can switch between, and the rules. */
#ifndef CHOREO_PITCH_MATCH_H
#define CHOREO_PITCH_MATCH_H

#include "pitch/sim/rules.h"
#include "pitch/sim/tactic.h"

enum { CH_KEEPER = 0, CH_USUAL_SKILL = 4, CH_MOST_SKILL = 7, CH_MOST_TACTICS = 256 };

/* Each is 0 to 7. */
typedef struct ch_skills {
    int speed;
    int control;
    int passing;
    int shooting;
    int tackling;
    int keeping;
} ch_skills;

typedef struct ch_squad_member {
    const char *name; /* may be empty */
    ch_skills skills;
    const ch_record *record; /* NULL when he has only his team's skills */
} ch_squad_member;

typedef enum ch_kit_pattern { CH_KIT_PLAIN, CH_KIT_HOOPS, CH_KIT_STRIPES } ch_kit_pattern;

typedef struct ch_team {
    const char *name;
    uint32_t shirt;
    uint32_t trim;
    uint32_t shorts;
    uint32_t keeper_shirt;
    ch_kit_pattern pattern;
    int tactic; /* the one that it starts with */
    ch_squad_member members[CH_TEAM_PLAYERS];
    const ch_record *record; /* may be NULL */
} ch_team;

/* The article's video: no match, only the table and a ball that the viewer moves. */
typedef struct ch_demonstration {
    bool on;
    int teams;         /* 1 or 2 */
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
    ch_arena arena;
};

/* Whether this is a match file and not a tactic: by its first keyword, or else by its name. */
bool ch_match_is_file(const char *name, const ch_source *source);

/* The default teams and numbers, with no tactics: only for ch_match_play, which brings its own. */
ch_match *ch_match_of_defaults(const ch_source *source);

/* A match of two tactic files, with the default teams and numbers. NULL after an error. */
ch_match *ch_match_of_tactics(const char *home, const char *away, bool demonstration,
                              const ch_source *source);

/* Adds a tactic to switch to, unless the match has that file already. Call it before the match
   starts. One that does not load is left out, with a warning. */
void ch_match_offer_tactic(ch_match *match, const char *name, const ch_source *source);

/* Warns of what loads but will not play well. */
void ch_match_check(const ch_match *match, ch_reader *reader);

#endif
