/* The plain lookup jumps whenever the ball crosses a border. The original game softens that by
   sliding the team along with the ball, and the article by blending the four nearest areas. */
#include "pitch/sim/table.h"

enum {
    AREA_WIDTH = 102,
    HALF_AREA_WIDTH = 51,
    HALF_AREA_HEIGHT = 45,
    SLIDE_DIVISOR = 3,
    SIDE_STEP = 4, /* keeps two teams with equal cells off each other's toes */
};

const char *const ch_sampling_names[] = {"stepped", "original", "bilinear", NULL};

/* Each entry sits at the centre of its area, and weighs more the nearer the ball is to that. */
static ch_lookup weigh_four_areas(ch_vec2 ball, ch_end end) {
    const double area_height = (double)CH_PITCH_LENGTH / CH_AREA_ROWS;
    const double x =
        ch_clamp_real((ball.x - CH_PITCH_LEFT) / AREA_WIDTH - 0.5, 0, CH_AREA_COLUMNS - 1);
    const double y =
        ch_clamp_real((ball.y - CH_PITCH_TOP) / area_height - 0.5, 0, CH_AREA_ROWS - 1);
    const int column = ch_min((int)x, CH_AREA_COLUMNS - 2);
    const int row = ch_min((int)y, CH_AREA_ROWS - 2);
    ch_lookup lookup = {.ball = ball, .end = end, .count = CH_MAX_LOOKUP_AREAS};
    for (int corner = 0; corner < CH_MAX_LOOKUP_AREAS; corner++) {
        const ch_cell area = {column + corner % 2, row + corner / 2};
        lookup.areas[corner] = ch_table_turn(area, end);
        lookup.weights[corner] = (1 - fabs(x - area.x)) * (1 - fabs(y - area.y));
    }
    return lookup;
}

ch_lookup ch_table_lookup(ch_vec2 ball, ch_end end, ch_sampling sampling) {
    if (sampling == CH_SAMPLING_BILINEAR) {
        return weigh_four_areas(ball, end);
    }
    const ch_cell area = ch_table_area(ball);
    ch_lookup lookup = {
        .ball = ball, .end = end, .count = 1, .areas = {ch_table_turn(area, end)}, .weights = {1}};
    if (sampling == CH_SAMPLING_ORIGINAL) {
        lookup.slide.x = trunc((ball.x - ch_area_lefts[area.x] - HALF_AREA_WIDTH) / SLIDE_DIVISOR);
        lookup.slide.y = trunc((ball.y - ch_area_tops[area.y] - HALF_AREA_HEIGHT) / SLIDE_DIVISOR);
        lookup.slide.x += end == CH_END_TOP ? -SIDE_STEP : SIDE_STEP;
    }
    return lookup;
}

ch_vec2 ch_table_blend(const ch_tactic *tactic, int player, const ch_lookup *lookup) {
    ch_vec2 sum = {0, 0};
    for (int index = 0; index < CH_MAX_LOOKUP_AREAS; index++) {
        const ch_cell cell = ch_table_cell(tactic, player, lookup->areas[index]);
        sum = ch_vec_ahead(sum, ch_vec(cell.x, cell.y), lookup->weights[index]);
    }
    return sum;
}

void ch_lookup_targets(const ch_tactic *tactic, const ch_lookup *lookup,
                       ch_vec2 targets[CH_OUTFIELD_PLAYERS]) {
    const ch_lookup entries = *lookup; /* a copy, which the compiler may keep in registers */
    if (entries.count == 1) {
        for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
            const ch_vec2 place = ch_table_target(tactic, player, entries.ball, entries.end);
            targets[player - 1] = ch_pitch_clamp(ch_vec_add(place, entries.slide), 0);
        }
        return;
    }
    for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
        const ch_vec2 blend = ch_table_blend(tactic, player, &entries);
        targets[player - 1] = ch_pitch_clamp(ch_table_position(blend, entries.end), 0);
    }
}

ch_vec2 ch_tactic_target(const ch_tactic *tactic, int player, ch_vec2 ball, ch_end end,
                         ch_sampling sampling) {
    const ch_lookup lookup = ch_table_lookup(ball, end, sampling);
    ch_vec2 targets[CH_OUTFIELD_PLAYERS];
    ch_lookup_targets(tactic, &lookup, targets);
    return targets[ch_clamp(player, 1, CH_OUTFIELD_PLAYERS) - 1];
}
