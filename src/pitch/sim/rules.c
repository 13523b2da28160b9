/* The defaults and ranges of a match file's numbers. */
#include "pitch/sim/rules.h"

#include <string.h>

/* A member's name cannot stand in brackets. NOLINTBEGIN(bugprone-macro-parentheses) */
#define NUMBER(group, key, usual, low, high)                                                       \
    { #key, CH_NUMBER, offsetof(ch_match_rules, group.key), #usual, .min = (low), .max = (high) }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each line is a record, a key, its default and its range. */
/* clang-format off */
static const ch_field clock_fields[] = {
    NUMBER(clock, minutes, 3, 0.1, 90),
    NUMBER(clock, added, 6, 0, 60),
    NUMBER(clock, interval, 2, 0, 60),
    {0},
};

static const ch_field ball_fields[] = {
    NUMBER(ball, friction, 130, 10, 1000),
    NUMBER(ball, drag, 30, 0, 200),
    NUMBER(ball, gravity, 260, 50, 1000),
    NUMBER(ball, bounce, 0.55, 0, 0.9),
    NUMBER(ball, post, 0.6, 0, 1),
    NUMBER(ball, dead, 25, 1, 200),
    NUMBER(ball, skid, 0.75, 0, 1),
    {0},
};

static const ch_field run_fields[] = {
    NUMBER(run, speed, 81, 20, 250),
    NUMBER(run, per_skill, 4, 0, 20),
    NUMBER(run, agility, 0.25, 0.05, 1),
    NUMBER(run, stamina, 10, 1, 1000),
    NUMBER(run, tired, 6.8, 0, 7),
    {0},
};

static const ch_field chase_fields[] = {
    NUMBER(chase, near, 24, 0, 300),
    NUMBER(chase, ahead, 0.58, 0, 2),
    NUMBER(chase, loyalty, 16, 0, 100),
    NUMBER(chase, think, 0.1, 0.02, 2),
    NUMBER(chase, reaction, 0.15, 0, 2),
    {0},
};

static const ch_field trap_fields[] = {
    NUMBER(trap, reach, 9, 3, 30),
    NUMBER(trap, height, 9, 1, 50),
    NUMBER(trap, speed, 190, 20, 1000),
    NUMBER(trap, per_skill, 8, 0, 100),
    NUMBER(trap, again, 0.25, 0.05, 2),
    NUMBER(trap, scatter, 2, 0, 5),
    NUMBER(trap, rebound, 0.5, 0, 1),
    {0},
};

static const ch_field dribble_fields[] = {
    NUMBER(dribble, pace, 0.875, 0.1, 1.5),
    NUMBER(dribble, lead, 6, 1, 15),
    NUMBER(dribble, touch, 0.3, 0.05, 2),
    NUMBER(dribble, grip, 0.35, 0.05, 1),
    NUMBER(dribble, inward, 0.3, 0, 2),
    NUMBER(dribble, avoid, 50, 1, 300),
    NUMBER(dribble, swerve, 1.3, 0, 10),
    NUMBER(dribble, daring, 0.32, 0, 1),
    {0},
};

static const ch_field pass_fields[] = {
    NUMBER(pass, cone, 0.85, 0, 1),
    NUMBER(pass, shortest, 25, 1, 200),
    NUMBER(pass, lead, 0.15, 0, 1),
    NUMBER(pass, range, 220, 30, 700),
    NUMBER(pass, arrive, 210, 20, 500),
    NUMBER(pass, spread, 0.18, 0, 1),
    NUMBER(pass, per_skill, 0.08, 0, 0.3),
    NUMBER(pass, settle, 0.35, 0, 5),
    NUMBER(pass, pressed, 30, 0, 300),
    NUMBER(pass, gain, 25, -700, 700),
    NUMBER(pass, cover, 0.2, 0, 2),
    NUMBER(pass, misjudge, 15, 0, 100),
    NUMBER(pass, central, 0.1, 0, 2),
    NUMBER(pass, space, 120, 0, 300),
    NUMBER(pass, caution, 1.3, 0, 50),
    NUMBER(pass, room, 15, 0, 300),
    NUMBER(pass, through, 100, 0, 200),
    {0},
};

static const ch_field loft_fields[] = {
    NUMBER(loft, speed, 255, 50, 500),
    NUMBER(loft, shortest, 80, 1, 400),
    NUMBER(loft, hang, 0.7, 0.2, 3),
    NUMBER(loft, range, 380, 60, 700),
    NUMBER(loft, spread, 0.13, 0, 1),
    NUMBER(loft, gain, 185, -700, 1000),
    NUMBER(loft, cross, 140, 0, 640),
    NUMBER(loft, clear, 190, 0, 640),
    {0},
};

static const ch_field shoot_fields[] = {
    NUMBER(shoot, hold, 0.15, 0.05, 1),
    NUMBER(shoot, speed, 322, 50, 500),
    NUMBER(shoot, per_skill, 8, 0, 14),
    NUMBER(shoot, lift, 102, 0, 300),
    NUMBER(shoot, spread, 0.13, 0, 1),
    NUMBER(shoot, hurried, 0.13, 0, 1),
    NUMBER(shoot, calm, 65, 1, 300),
    NUMBER(shoot, assist, 230, 0, 700),
    NUMBER(shoot, cone, 0.75, 0, 1),
    NUMBER(shoot, inside, 9, 0, 33),
    NUMBER(shoot, range, 170, 0, 700),
    NUMBER(shoot, chance, 0.2, 0, 1),
    NUMBER(shoot, close, 110, 0, 700),
    {0},
};

static const ch_field aftertouch_fields[] = {
    NUMBER(aftertouch, time, 0.3, 0, 2),
    NUMBER(aftertouch, curl, 400, 0, 1000),
    NUMBER(aftertouch, lob, 420, 0, 1000),
    {0},
};

static const ch_field head_fields[] = {
    NUMBER(head, height, 19, 0, 60),
    NUMBER(head, speed, 230, 20, 500),
    NUMBER(head, range, 85, 0, 700),
    NUMBER(head, spread, 0.38, 0, 1),
    {0},
};

static const ch_field tackle_fields[] = {
    NUMBER(tackle, reach, 8, 1, 30),
    NUMBER(tackle, chance, 0.7, 0, 1),
    NUMBER(tackle, per_skill, 0.03, 0, 0.2),
    NUMBER(tackle, loose, 0.4, 0, 1),
    NUMBER(tackle, knock, 150, 0, 500),
    NUMBER(tackle, scatter, 1, 0, 5),
    NUMBER(tackle, stumble, 0.5, 0.05, 5),
    NUMBER(tackle, foul, 0.03, 0, 1),
    {0},
};

static const ch_field slide_fields[] = {
    NUMBER(slide, range, 24, 0, 100),
    NUMBER(slide, chance, 0.15, 0, 1),
    NUMBER(slide, speed, 200, 20, 500),
    NUMBER(slide, time, 0.35, 0.05, 2),
    NUMBER(slide, reach, 11, 1, 30),
    NUMBER(slide, bonus, 0.3, 0, 1),
    NUMBER(slide, angle, 0.5, -1, 1),
    NUMBER(slide, scatter, 0.3, 0, 5),
    NUMBER(slide, down, 0.45, 0, 5),
    NUMBER(slide, foul, 0.3, 0, 1),
    {0},
};

static const ch_field keeper_fields[] = {
    NUMBER(keeper, advance, 18, 0, 80),
    NUMBER(keeper, rush, 52, 0, 200),
    NUMBER(keeper, reaction, 0.26, 0, 2),
    NUMBER(keeper, per_skill, 0.012, 0, 0.1),
    NUMBER(keeper, unsure, 0.25, 0, 2),
    NUMBER(keeper, reach, 9, 1, 40),
    NUMBER(keeper, body, 0.58, 0, 1),
    NUMBER(keeper, height, 22, 1, 60),
    NUMBER(keeper, dive, 125, 10, 500),
    NUMBER(keeper, stretch, 0.3, 0.05, 2),
    NUMBER(keeper, down, 0.6, 0, 5),
    NUMBER(keeper, catches, 0.45, 0, 1),
    NUMBER(keeper, grip, 0.0625, 0, 0.25),
    NUMBER(keeper, wide, 4, 0, 50),
    NUMBER(keeper, parry, 0.55, 0, 1),
    NUMBER(keeper, smother, 0.95, 0, 1),
    {0},
};

static const ch_field restart_fields[] = {
    NUMBER(restart, distance, 65, 0, 150),
    NUMBER(restart, fetch, 0.5, 0, 10),
    NUMBER(restart, walk, 4, 0, 30),
    NUMBER(restart, pause, 0.7, 0, 10),
    NUMBER(restart, limit, 5, 0, 60),
    NUMBER(restart, depth, 0.8, 0.1, 1),
    NUMBER(restart, throw_range, 140, 30, 700),
    {0},
};

const ch_rule_group ch_rule_groups[CH_RULE_GROUPS] = {
    {"clock", clock_fields},
    {"ball", ball_fields},
    {"run", run_fields},
    {"chase", chase_fields},
    {"trap", trap_fields},
    {"dribble", dribble_fields},
    {"pass", pass_fields},
    {"loft", loft_fields},
    {"shoot", shoot_fields},
    {"aftertouch", aftertouch_fields},
    {"head", head_fields},
    {"tackle", tackle_fields},
    {"slide", slide_fields},
    {"keeper", keeper_fields},
    {"restart", restart_fields},
};
/* clang-format on */

double ch_match_rules_number(const ch_match_rules *rules, const char *keyword, const char *key) {
    double number = 0;
    for (int index = 0; index < CH_RULE_GROUPS; index++) {
        const ch_rule_group *group = &ch_rule_groups[index];
        for (const ch_field *field = group->fields; field->key != NULL; field++) {
            if (strcmp(group->keyword, keyword) == 0 && strcmp(field->key, key) == 0) {
                memcpy(&number, (const char *)rules + field->offset, sizeof number);
            }
        }
    }
    return number;
}
