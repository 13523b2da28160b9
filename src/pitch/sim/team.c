/* Reads the teams of a match file. */
#include "pitch/sim/team.h"

#include "core/fields.h"
#include "core/text.h"

/* The values of a `team` or `player` record. */
typedef struct team_line {
    int side;
    int number;
    const ch_word *tactic;
    ch_team team;
    ch_squad_member member;
} team_line;

const char *const ch_team_side_names[] = {"home", "away", NULL};
static const char *const pattern_names[] = {"plain", "hoops", "stripes", NULL};

#define AT(member) offsetof(team_line, member)
#define SKILL(key)                                                                                 \
    { #key, CH_INT, AT(member.skills.key), .max = CH_MAX_SKILL }

static const ch_field team_fields[] = {
    {"side", CH_CHOICE, AT(side), .choices = ch_team_side_names, .word = 1, .required = true},
    {"tactic", CH_CUSTOM, AT(tactic), .required = true},
    {"name", CH_TEXT, AT(team.name), .fallback = NULL},
    {"shirt", CH_COLOUR, AT(team.shirt), .fallback = NULL},
    {"trim", CH_COLOUR, AT(team.trim), .fallback = NULL},
    {"shorts", CH_COLOUR, AT(team.shorts), .fallback = NULL},
    {"keeper_shirt", CH_COLOUR, AT(team.keeper_shirt), .fallback = NULL},
    {"pattern", CH_CHOICE, AT(team.pattern), .choices = pattern_names},
    SKILL(speed),
    SKILL(control),
    SKILL(passing),
    SKILL(shooting),
    SKILL(tackling),
    SKILL(keeping),
    {0},
};

static const ch_field player_fields[] = {
    {"number", CH_INT, AT(number), .max = CH_OUTFIELD_PLAYERS, .word = 1, .required = true},
    {"team", CH_CHOICE, AT(side), .choices = ch_team_side_names, .required = true},
    {"name", CH_TEXT, AT(member.name), .fallback = ""},
    SKILL(speed),
    SKILL(control),
    SKILL(passing),
    SKILL(shooting),
    SKILL(tackling),
    SKILL(keeping),
    {0},
};

static const ch_team usual_teams[CH_TEAMS] = {
    {"Red", 0xEE3F48, 0xFFFFFF, 0xFFFFFF, 0xFFD23F, .pattern = CH_KIT_HOOPS},
    {"Black", 0x1C1F2B, 0xD5DAE6, 0x1C1F2B, 0x5CC8F5, .pattern = CH_KIT_STRIPES},
};

static const ch_squad_member usual_member = {
    .name = "",
    .skills = {CH_USUAL_SKILL, CH_USUAL_SKILL, CH_USUAL_SKILL, CH_USUAL_SKILL, CH_USUAL_SKILL,
               CH_USUAL_SKILL},
};

static void fill_squad(ch_team *team, ch_squad_member member) {
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        team->members[number] = member;
    }
}

ch_team ch_team_usual(int side) {
    ch_team team = usual_teams[side];
    fill_squad(&team, usual_member);
    return team;
}

static void read_team(ch_reader *reader, const ch_record *record, ch_team teams[CH_TEAMS]) {
    const bool away = record->word_count > 0 && ch_text_equal(record->words[0].text, "away");
    team_line line = {.side = CH_NONE, .team = usual_teams[away], .member = usual_member};
    ch_read_fields(reader, record, team_fields, &line);
    if (line.side == CH_NONE) {
        return;
    }
    ch_team *team = &teams[line.side];
    if (team->record != NULL) {
        ch_error(reader, record, record->words[0].span, "the %s team is already given on line %d",
                 ch_team_side_names[line.side], team->record->line);
        return;
    }
    *team = line.team;
    team->record = record;
    fill_squad(team, line.member);
}

/* A skill that he does not give is his team's. */
static void inherit_skills(ch_skills *own, const ch_skills *team) {
    own->speed = own->speed == CH_NONE ? team->speed : own->speed;
    own->control = own->control == CH_NONE ? team->control : own->control;
    own->passing = own->passing == CH_NONE ? team->passing : own->passing;
    own->shooting = own->shooting == CH_NONE ? team->shooting : own->shooting;
    own->tackling = own->tackling == CH_NONE ? team->tackling : own->tackling;
    own->keeping = own->keeping == CH_NONE ? team->keeping : own->keeping;
}

static void read_player(ch_reader *reader, const ch_record *record, ch_team teams[CH_TEAMS]) {
    team_line line = {.member.skills = {CH_NONE, CH_NONE, CH_NONE, CH_NONE, CH_NONE, CH_NONE}};
    if (!ch_read_fields(reader, record, player_fields, &line)) {
        return;
    }
    ch_squad_member *member = &teams[line.side].members[line.number];
    if (member->record != NULL) {
        ch_error(reader, record, record->words[0].span, "%s player %d is already given on line %d",
                 ch_team_side_names[line.side], line.number, member->record->line);
        return;
    }
    inherit_skills(&line.member.skills, &member->skills);
    *member = line.member;
    member->record = record;
}

/* The teams come first, wherever they are written, since their players inherit from them. */
void ch_teams_read(ch_reader *reader, const ch_document *document, ch_team teams[CH_TEAMS]) {
    for (int index = 0; index < document->record_count; index++) {
        if (ch_record_is(&document->records[index], "team")) {
            read_team(reader, &document->records[index], teams);
        }
    }
    for (int index = 0; index < document->record_count; index++) {
        if (ch_record_is(&document->records[index], "player")) {
            read_player(reader, &document->records[index], teams);
        }
    }
}
