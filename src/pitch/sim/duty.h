/* Why a footballer does what he does: the table, or one of the overrides. */
#ifndef CHOREO_PITCH_DUTY_H
#define CHOREO_PITCH_DUTY_H

#include "pitch/sim/match.h"

typedef enum ch_duty {
    CH_DUTY_TABLE,
    CH_DUTY_HUMAN,
    CH_DUTY_CHASE,
    CH_DUTY_CLOSE_IN,
    CH_DUTY_RECEIVE,
    CH_DUTY_SLIDE,
    CH_DUTY_DRIBBLE,
    CH_DUTY_GO_ALONE,
    CH_DUTY_PASS,
    CH_DUTY_PASS_PRESSED,
    CH_DUTY_PASS_AHEAD,
    CH_DUTY_SWITCH,
    CH_DUTY_CROSS,
    CH_DUTY_CLEAR,
    CH_DUTY_LONG_BALL,
    CH_DUTY_SHOOT,
    CH_DUTY_CURL,
    CH_DUTY_GUARD,
    CH_DUTY_NARROW,
    CH_DUTY_RUSH,
    CH_DUTY_SAVE,
    CH_DUTY_TAKE,
    CH_DUTY_STAND_OFF,
    CH_DUTY_WALL,
    CH_DUTY_LINE_UP,
    CH_DUTY_REST,
    CH_DUTIES,
} ch_duty;

typedef struct ch_duty_account {
    const char *name;     /* "Shoot" */
    const char *rule;     /* a sentence */
    const char *measured; /* what the footballer's `measure` is; NULL when it is nothing */
    const char *unit;     /* of the measure and the number: "px" or "s" */
    const char *keyword;  /* the match file's record and key behind it; NULL for none */
    const char *key;
    double number;           /* that key's value */
    const ch_record *record; /* NULL when the file leaves the record out */
} ch_duty_account;

const char *ch_duty_name(ch_duty duty);
ch_duty_account ch_duty_explain(const ch_match *match, ch_duty duty);

#endif
