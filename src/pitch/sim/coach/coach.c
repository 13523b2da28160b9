#include "pitch/sim/coach/coach.h"

#include <string.h>

enum {
    MAX_GENERATIONS = 10,
    MIN_PAIRS = 8,       /* a generation with fewer is not worth a step */
    MATCHES_A_ROUND = 8, /* of the budget, for each round of the trial: so it takes a quarter */
};

/* In cells: each nudge; how far luck alone carries an amount over the whole search; and the longest
   step of the first generation and of the last. */
static const double nudge_size = 0.8;
static const double wander = 0.65;
static const double first_stride = 1;
static const double last_stride = 0.4;

void ch_coach_start(ch_coach *coach, const ch_coach_brief *brief) {
    const int trial_rounds = brief->matches / MATCHES_A_ROUND;
    const int pairs = brief->matches / 2 - trial_rounds;
    const int generations = ch_min(pairs / MIN_PAIRS, MAX_GENERATIONS);
    *coach = (ch_coach){.match = ch_match_fixture(brief->match, NULL),
                        .formation = ch_formation_of(brief->tactic),
                        .opponents = brief->opponents,
                        .opponent_count = brief->opponent_count,
                        .first_seed = (uint32_t)ch_scramble(brief->seed + 1ULL),
                        .generations = generations,
                        .pairs = generations > 0 ? pairs / generations : 0,
                        .trial_rounds = trial_rounds};
    /* Play needs only the numbers and the skills, so the file may be loaded again meanwhile. */
    coach->match.document = NULL;
}

int ch_coach_length(const ch_coach *coach) {
    return 2 * (coach->generations * coach->pairs + coach->trial_rounds);
}

static bool is_training(const ch_coach *coach) {
    return coach->batch < coach->generations;
}

int ch_coach_batch_size(const ch_coach *coach) {
    if (is_training(coach)) {
        return 2 * coach->pairs;
    }
    return coach->batch == coach->generations ? 2 * coach->trial_rounds : 0;
}

/* Two partners share a round, and so a seed, an opponent and an end. Rounds count on through the
   batches, so the trial's seeds are new. */
static int round_of(const ch_coach *coach, int index) {
    return coach->batch * coach->pairs + index / 2;
}

/* Adds `size` to each amount or takes it away, by the dice of this match's round. */
static void nudge(ch_advice *advice, const ch_coach *coach, int index, double size) {
    ch_random random =
        ch_random_seeded((uint64_t)coach->first_seed << 32 | (uint32_t)round_of(coach, index));
    for (int line = 0; line < CH_LINES; line++) {
        for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
            advice->amounts[line][topic] += ch_random_chance(&random, 0.5) ? size : -size;
        }
    }
}

ch_tactic_table ch_coach_table_for(const ch_coach *coach, int index) {
    const bool is_first = index % 2 == 0;
    ch_advice advice = coach->advice;
    if (is_training(coach)) {
        nudge(&advice, coach, index, is_first ? nudge_size : -nudge_size);
    } else if (is_first) {
        return coach->formation.table;
    }
    return ch_advice_table(&advice, &coach->formation);
}

ch_coach_score ch_coach_play(const ch_coach *coach, int index, const ch_cancel *cancel) {
    const int round = round_of(coach, index);
    const ch_tactic_table table = ch_coach_table_for(coach, index);
    ch_tactic ours = {0};
    ch_tactic theirs = {0};
    ch_tactic_set_cells(&ours, &table);
    /* Each opponent is met at home and then away. */
    ch_tactic_set_cells(&theirs, &coach->opponents[round / CH_TEAMS % coach->opponent_count]);
    const ch_series series = {&coach->match, &ours, &theirs, coach->first_seed};
    const ch_match_result result = ch_series_play(&series, round, cancel);
    return (ch_coach_score){result.teams[0].goals, result.teams[1].goals};
}

void ch_coach_merge(ch_coach *coach, int index, ch_coach_score score) {
    const bool is_first = index % 2 == 0;
    const int difference = score.goals_for - score.goals_against;
    coach->played++;
    if (!is_training(coach)) {
        ch_league_standing_add(is_first ? &coach->before : &coach->after, score.goals_for,
                               score.goals_against);
    } else if (is_first) {
        coach->first_of_pair = difference;
    } else {
        const double edge = coach->first_of_pair - difference;
        nudge(&coach->leaning, coach, index, edge);
        coach->squares += edge * edge;
    }
}

/* A leaning is measured against what luck alone would give, so that neither the budget nor the
   length of a match changes how far the advice strays. */
static void take_step(ch_coach *coach) {
    const double luck = sqrt(ch_max_real(coach->squares, 1) * coach->generations);
    const double stride =
        ch_mix(first_stride, last_stride, (double)coach->batch / coach->generations);
    for (int line = 0; line < CH_LINES; line++) {
        for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
            const double step = wander * coach->leaning.amounts[line][topic] / luck;
            coach->advice.amounts[line][topic] += ch_clamp_real(step, -stride, stride);
        }
    }
    ch_advice_restrain(&coach->advice, &coach->formation);
    coach->leaning = (ch_advice){0};
    coach->squares = 0;
}

void ch_coach_next_batch(ch_coach *coach) {
    if (is_training(coach)) {
        take_step(coach);
    }
    coach->batch++;
    if (coach->batch == coach->generations) {
        ch_advice_simplify(&coach->advice, &coach->formation);
    }
}

bool ch_coach_has_improved(const ch_coach *coach) {
    return ch_league_standing_gain(&coach->before, &coach->after).low > 0;
}

ch_tactic_table ch_coach_table(const ch_coach *coach) {
    const ch_advice none = {0};
    return ch_advice_table(ch_coach_has_improved(coach) ? &coach->advice : &none,
                           &coach->formation);
}

void ch_coach_describe_change(const ch_coach *coach, ch_buffer *text) {
    const ch_tactic_table table = ch_coach_table(coach);
    if (ch_coach_has_improved(coach)) {
        ch_advice_describe(&coach->advice, &coach->formation, text);
    } else if (memcmp(&table, &coach->formation.table, sizeof table) != 0) {
        ch_buffer_print(text, "The coach found no gain, and only parted men who shared a cell.");
    } else {
        ch_buffer_print(text, "The coach found no gain, so the tactic is unchanged.");
    }
}

void ch_coach_describe_gain(const ch_coach *coach, ch_buffer *text) {
    const ch_points gain = ch_league_standing_gain(&coach->before, &coach->after);
    if (coach->generations == 0) {
        ch_buffer_print(text, "It had too few matches to learn from.");
        return;
    }
    ch_buffer_print(text,
                    "%s from %.2f to %.2f points a match on %d new seeds: %+.2f (95%%: %+.2f to "
                    "%+.2f).",
                    ch_coach_has_improved(coach) ? "It goes" : "Its best try went",
                    ch_league_standing_points(&coach->before).mean,
                    ch_league_standing_points(&coach->after).mean, coach->trial_rounds, gain.mean,
                    gain.low, gain.high);
}
