/* The coach's promises. Its search is tried on made-up scores, whose best answer is known. */
#include "pitch/fixtures.h"

#include "pitch/sim/coach/coach.h"

#include <stdlib.h>

static const char *const presets[] = {"3-5-2.tactic", "4-3-3.tactic",      "4-4-2.tactic",
                                      "5-4-1.tactic", "deep-block.tactic", "high-press.tactic"};

static ch_formation formation_of(ch_tactic *tactic) {
    const ch_formation formation = ch_formation_of(tactic);
    ch_tactic_free(tactic);
    return formation;
}

static void assert_nobody_shares(const ch_tactic_table *table) {
    for (int area = 0; area < CH_AREAS; area++) {
        bool taken[CH_CELL_ROWS][CH_CELL_COLUMNS] = {{false}};
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            const ch_cell cell = ch_tactic_entry(table, player, area);
            require(ch_is_index(cell.x, CH_CELL_COLUMNS) && ch_is_index(cell.y, CH_CELL_ROWS));
            assert_false(taken[cell.y][cell.x]);
            taken[cell.y][cell.x] = true;
        }
    }
}

static bool mirrors(const ch_tactic_table *table, int player, int other) {
    bool all = true;
    for (int area = 0; area < CH_AREAS; area++) {
        const ch_cell image = ch_tactic_entry(table, other, ch_tactic_other_wing(area));
        all &= ch_cell_equal(ch_tactic_entry(table, player, area), ch_tactic_mirror_cell(image));
    }
    return all;
}

static int total_depth(const ch_tactic_table *table, int player) {
    int sum = 0;
    for (int area = 0; area < CH_AREAS; area++) {
        sum += ch_tactic_entry(table, player, area).y;
    }
    return sum;
}

static void assert_character_kept(const ch_formation *formation, const ch_tactic_table *table) {
    const ch_tactic_table *was = &formation->table;
    assert_nobody_shares(table);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
            assert_true(mirrors(table, player, other) || !mirrors(was, player, other));
            if (formation->lines[player] < formation->lines[other] &&
                total_depth(was, player) < total_depth(was, other)) {
                assert_true(total_depth(table, player) < total_depth(table, other));
            }
        }
        for (int area = 0; area < CH_AREAS; area++) {
            const ch_cell from = ch_tactic_entry(was, player, area);
            const ch_cell to = ch_tactic_entry(table, player, area);
            assert_true(ch_max(abs(to.x - from.x), abs(to.y - from.y)) <= CH_ADVICE_REACH + 1);
        }
    }
}

static void try_random_advice(const ch_formation *formation, ch_random *random) {
    enum { TRIES = 6, WILDEST = 5 };
    for (int tried = 0; tried < TRIES; tried++) {
        ch_advice advice;
        for (int index = 0; index < CH_LINES * CH_ADVICE_TOPICS; index++) {
            advice.amounts[index % CH_LINES][index / CH_LINES] =
                ch_random_between(random, -WILDEST, WILDEST);
        }
        ch_advice_simplify(&advice, formation);
        const ch_tactic_table table = ch_advice_table(&advice, formation);
        assert_character_kept(formation, &table);
    }
}

TEST(the_lines_of_a_preset_are_those_of_its_name) {
    for (int index = 0; ch_is_digit(*presets[index]); index++) {
        const ch_formation formation = formation_of(pitch_tactic_named(presets[index]));
        int sizes[CH_LINES] = {0};
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            sizes[formation.lines[player]]++;
        }
        assert_string_equal(ch_short_print("%d-%d-%d.tactic", sizes[0], sizes[1], sizes[2]).text,
                            presets[index]);
    }
}

TEST(any_advice_keeps_the_lines_the_symmetry_and_a_cell_for_each) {
    ch_random random = ch_random_seeded(3);
    for (int index = 0; index < CH_COUNT(presets); index++) {
        const ch_formation formation = formation_of(pitch_tactic_named(presets[index]));
        try_random_advice(&formation, &random);
    }
    const ch_formation lopsided =
        formation_of(pitch_tactic_of("tactic \"L\" from=4-4-2\nplayer 9\n" PITCH_BLOCK("14,15")));
    try_random_advice(&lopsided, &random);
}

TEST(ten_men_on_one_cell_are_parted) {
    const ch_cell cells[] = {{7, 7}, {0, 0}};
    for (int index = 0; index < CH_COUNT(cells); index++) {
        const ch_formation formation = formation_of(pitch_tactic_parked(cells[index]));
        const ch_tactic_table table = ch_advice_table(&(ch_advice){0}, &formation);
        assert_nobody_shares(&table);
    }
}

static void assert_says(const ch_formation *formation, ch_advice advice, const char *expected) {
    ch_buffer text = {0};
    ch_advice_describe(&advice, formation, &text);
    assert_string_equal(ch_buffer_text(&text), expected);
    ch_buffer_free(&text);
}

TEST(the_sentence_says_what_the_table_shows) {
    const ch_formation formation = formation_of(pitch_tactic_named("4-4-2.tactic"));
    assert_says(&formation, (ch_advice){{[CH_LINE_MIDFIELD] = {-1, -1}}},
                "The middle four stand one cell deeper.");
    assert_says(&formation, (ch_advice){{[CH_LINE_DEFENCE] = {0, -2}, [CH_LINE_ATTACK] = {1}}},
                "The back four stand two cells deeper with the ball in their half; the front two "
                "stand one cell higher with the ball in our half.");

    /* Men on their own goal line can go no deeper, whatever they are told. */
    ch_formation flat = formation;
    for (int index = 0; index < CH_AREAS * CH_OUTFIELD_PLAYERS; index++) {
        const ch_cell area = ch_tactic_area(index % CH_AREAS);
        flat.table.cells[index / CH_AREAS][area.y][area.x] = (ch_cell){index / CH_AREAS, 0};
    }
    assert_says(&flat, (ch_advice){{{-2, -2}}}, "Some players move, but no line by a whole cell.");
}

static void start(ch_coach *coach, int matches) {
    static ch_tactic_table opponent;
    ch_match *match = pitch_match_with("clock minutes=0.1\n");
    const ch_tactic *tactic = ch_match_tactic(match, 0);
    opponent = ch_tactic_cells(tactic);
    ch_coach_start(coach, &(ch_coach_brief){match, tactic, &opponent, 1, matches, 5});
    ch_match_free(match);
}

/* Noise, and `worth` goals for each cell by which the forwards stand higher. */
static void run_on_made_up_scores(ch_coach *coach, double worth) {
    enum { FORWARD = 9 };
    ch_random random = ch_random_seeded(1);
    for (; ch_coach_batch_size(coach) > 0; ch_coach_next_batch(coach)) {
        for (int index = 0; index < ch_coach_batch_size(coach); index++) {
            const ch_tactic_table table = ch_coach_table_for(coach, index);
            const double higher =
                total_depth(&table, FORWARD) - total_depth(&coach->formation.table, FORWARD);
            const double goals = 4 + worth * higher / CH_AREAS + ch_random_between(&random, 0, 3);
            ch_coach_merge(coach, index,
                           (ch_coach_score){(int)goals, 4 + ch_random_below(&random, 3)});
        }
    }
}

TEST(it_finds_what_scores_and_proves_it) {
    ch_coach coach;
    start(&coach, 800);
    run_on_made_up_scores(&coach, 1);
    assert_true(ch_coach_has_improved(&coach));
    ch_buffer text = {0};
    ch_coach_describe_change(&coach, &text);
    assert_contains(ch_buffer_text(&text), "front two stand");
    ch_buffer_free(&text);
    assert_true(coach.advice.amounts[CH_LINE_ATTACK][CH_ADVICE_HIGHER_DEFENDING] >= 2);
}

TEST(where_nothing_helps_it_changes_nothing) {
    ch_coach coach;
    start(&coach, 400);
    run_on_made_up_scores(&coach, 0);
    const ch_tactic_table table = ch_coach_table(&coach);
    assert_false(ch_coach_has_improved(&coach));
    assert_memory_equal(&table, &coach.formation.table, sizeof table);
}

TEST(it_keeps_to_any_budget_and_outlives_the_match_that_it_was_given) {
    const int budgets[] = {1, 2, 9, 23, 40};
    ch_coach coach;
    for (int budget = 0; budget < CH_COUNT(budgets); budget++) {
        start(&coach, budgets[budget]);
        for (; ch_coach_batch_size(&coach) > 0; ch_coach_next_batch(&coach)) {
            for (int index = 0; index < ch_coach_batch_size(&coach); index++) {
                ch_coach_merge(&coach, index, ch_coach_play(&coach, index, NULL));
            }
        }
        assert_int_equal(coach.played, ch_coach_length(&coach));
        assert_true(coach.played <= budgets[budget]);
    }
    start(&coach, 1000000);
    assert_in_range(ch_coach_length(&coach), 999000, 1000000);
}
