/* A team as a match file gives it: a kit, and eleven men with their skills. */
#ifndef CHOREO_PITCH_TEAM_H
#define CHOREO_PITCH_TEAM_H

#include "core/reader.h"

#include <choreo/pitch.h>

enum { CH_KEEPER = 0, CH_USUAL_SKILL = 4, CH_MAX_SKILL = 7 };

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

/* "home" and "away"; NULL-ended. */
extern const char *const ch_team_side_names[];

/* The team that plays on this side when a file says no more. */
ch_team ch_team_usual(int side);

/* Reads the `team` and `player` records, but leaves loading the tactics to the caller. */
void ch_teams_read(ch_reader *reader, const ch_document *document, ch_team teams[CH_TEAMS]);

#endif
