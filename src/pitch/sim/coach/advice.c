#include "pitch/sim/coach/advice.h"

#include "core/vector.h"

static const double limits[CH_ADVICE_TOPICS] = {[CH_ADVICE_HIGHER_DEFENDING] = CH_ADVICE_REACH,
                                                [CH_ADVICE_HIGHER_ATTACKING] = CH_ADVICE_REACH,
                                                [CH_ADVICE_WIDER] = 2,
                                                [CH_ADVICE_TO_BALL] = 2};

/* How much of an area's row is their half. It glides, so that no run between areas gets long. */
static const double attacking_shares[CH_AREA_ROWS] = {1, 1, 0.8, 0.5, 0.2, 0, 0};

/* Advice that brings two lines too near shrinks by this, again and again. */
static const double toning_down = 0.9;
enum { MAX_TONINGS = 40 };

/* In cells. The search wanders about this far in what makes no difference. */
static const double least_that_matters = 0.8;

static ch_vec2 shift_of(const double *amounts, const ch_tactic_table *table, int player, int area) {
    const double higher =
        ch_mix(amounts[CH_ADVICE_HIGHER_DEFENDING], amounts[CH_ADVICE_HIGHER_ATTACKING],
               attacking_shares[ch_tactic_area(area).y]);
    ch_vec2 shift = ch_vec_scale(ch_brush_shift(table, CH_BRUSH_HIGHER, player, area), higher);
    shift = ch_vec_ahead(shift, ch_brush_shift(table, CH_BRUSH_WIDER, player, area),
                         amounts[CH_ADVICE_WIDER]);
    shift = ch_vec_ahead(shift, ch_brush_shift(table, CH_BRUSH_TO_BALL, player, area),
                         amounts[CH_ADVICE_TO_BALL]);
    const double length = ch_vec_length(shift);
    return length > CH_ADVICE_REACH ? ch_vec_scale(shift, CH_ADVICE_REACH / length) : shift;
}

static bool is_mirror_image(const ch_formation *formation, int player, int area) {
    const ch_cell twin =
        ch_tactic_entry(&formation->table, formation->twins[player], ch_tactic_other_wing(area));
    return ch_cell_equal(ch_tactic_entry(&formation->table, player, area),
                         ch_tactic_mirror_cell(twin));
}

/* Lopsided team-mates pull the middle of the team aside, and would part two twins. So entries that
   are mirror images meet half-way. */
static void match_twins(ch_stroke *stroke, const ch_formation *formation) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        for (int area = 0; area < CH_AREAS; area++) {
            ch_vec2 *own = &stroke->shifts[player][area];
            ch_vec2 *twin = &stroke->shifts[formation->twins[player]][ch_tactic_other_wing(area)];
            if (is_mirror_image(formation, player, area)) {
                const ch_vec2 mean = {(own->x - twin->x) / 2, (own->y + twin->y) / 2};
                *own = mean;
                *twin = ch_vec(-mean.x, mean.y);
            }
        }
    }
}

ch_tactic_table ch_advice_table(const ch_advice *advice, const ch_formation *formation) {
    ch_tactic_table table = formation->table;
    ch_stroke stroke;
    for (int area = 0; area < CH_AREAS; area++) {
        stroke.areas[area] = true;
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            stroke.shifts[player][area] =
                shift_of(advice->amounts[formation->lines[player]], &table, player, area);
        }
    }
    match_twins(&stroke, formation);
    ch_stroke_apply(&stroke, formation->twins, &table);
    return table;
}

/* The first line that has come too near the one behind it, or CH_NONE. */
static int crowded_line(const ch_advice *advice, const ch_formation *formation) {
    const ch_tactic_table table = ch_advice_table(advice, formation);
    for (int line = CH_LINE_MIDFIELD; line < CH_LINES; line++) {
        if (!ch_formation_keeps_apart(formation, &table, (ch_formation_line)line)) {
            return line;
        }
    }
    return CH_NONE;
}

/* Only what brings the two together: the one's dropping, the other's rising, and the ball. */
static void ease_apart(double *behind, double *ahead) {
    for (int topic = CH_ADVICE_HIGHER_DEFENDING; topic <= CH_ADVICE_HIGHER_ATTACKING; topic++) {
        behind[topic] *= behind[topic] > 0 ? toning_down : 1;
        ahead[topic] *= ahead[topic] < 0 ? toning_down : 1;
    }
    behind[CH_ADVICE_TO_BALL] *= toning_down;
    ahead[CH_ADVICE_TO_BALL] *= toning_down;
}

void ch_advice_restrain(ch_advice *advice, const ch_formation *formation) {
    for (int line = 0; line < CH_LINES; line++) {
        for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
            double *amount = &advice->amounts[line][topic];
            *amount = ch_clamp_real(*amount, -limits[topic], limits[topic]);
        }
    }
    for (int toning = 0; toning < MAX_TONINGS; toning++) {
        const int line = crowded_line(advice, formation);
        if (line == CH_NONE) {
            return;
        }
        ease_apart(advice->amounts[line - 1], advice->amounts[line]);
    }
}

void ch_advice_simplify(ch_advice *advice, const ch_formation *formation) {
    for (int line = 0; line < CH_LINES; line++) {
        for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
            double *amount = &advice->amounts[line][topic];
            *amount = fabs(*amount) < least_that_matters ? 0 : round(*amount);
        }
    }
    ch_advice_restrain(advice, formation);
}
