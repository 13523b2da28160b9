/* The editor's tools, against what the original game's editor does. */
#include "support/testing.h"

#include "pitch/edit/edits.h"
#include "pitch/scene/editor/evaluation.h"

enum { RIGHT_BACK = 0, RIGHT_CENTRE_BACK = 1, LEFT_CENTRE_BACK = 2, LEFT_BACK = 3 };

static const ch_cell left = {0, 3};
static const ch_cell centre = {2, 3};
static const ch_cell right = {4, 3};

/* Player p stands on p + 2, row + column: no two alike, and nothing symmetrical. */
static struct table diagonal_plan(void) {
    struct table table;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        table.pairs[player] = player == RIGHT_BACK || player == LEFT_BACK ? 0 : CH_NONE;
        for (int index = 0; index < CH_AREAS; index++) {
            const ch_cell area = ch_tactic_area(index);
            table.entries.cells[player][area.y][area.x] = (ch_cell){player + 2, area.x + area.y};
        }
    }
    return table;
}

#define assert_cell(table, player, area, across, up)                                               \
    do {                                                                                           \
        assert_int_equal((table).entries.cells[player][(area).y][(area).x].x, across);             \
        assert_int_equal((table).entries.cells[player][(area).y][(area).x].y, up);                 \
    } while (0)

static int count_changed_areas(const struct table *table) {
    const struct table before = diagonal_plan();
    int count = 0;
    for (int index = 0; index < CH_AREAS; index++) {
        bool changed = false;
        for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
            const ch_cell area = ch_tactic_area(index);
            changed |= !ch_cell_equal(table->entries.cells[player][area.y][area.x],
                                      before.entries.cells[player][area.y][area.x]);
        }
        count += changed;
    }
    return count;
}

TEST(a_taken_cell_and_one_off_the_grid_are_refused) {
    struct table table = diagonal_plan();
    assert_false(table_move_player(&table, RIGHT_BACK, left, (ch_cell){3, 3}, true));
    assert_false(table_move_player(&table, RIGHT_BACK, left, (ch_cell){15, 3}, true));
    assert_false(table_move_player(&table, RIGHT_BACK, left, (ch_cell){3, -1}, true));
    assert_int_equal(count_changed_areas(&table), 0);
    assert_true(table_move_player(&table, RIGHT_BACK, left, (ch_cell){3, 4}, false));
    assert_cell(table, RIGHT_BACK, left, 3, 4);
    assert_int_equal(count_changed_areas(&table), 1);
}

TEST(a_flipped_edit_swaps_pairs_and_mirrors_the_rest_onto_themselves) {
    struct table table = diagonal_plan();
    assert_true(table_move_player(&table, RIGHT_BACK, left, (ch_cell){1, 9}, true));
    assert_cell(table, LEFT_BACK, right, 13, 9);
    assert_cell(table, RIGHT_BACK, right, 9, 3);
    assert_cell(table, RIGHT_CENTRE_BACK, right, 11, 3);
    assert_int_equal(count_changed_areas(&table), 2);
}

TEST(the_centre_column_is_never_mirrored) {
    struct table table = diagonal_plan();
    assert_true(table_move_player(&table, RIGHT_BACK, centre, (ch_cell){1, 9}, true));
    assert_cell(table, LEFT_BACK, centre, 5, 5);
    assert_int_equal(count_changed_areas(&table), 1);
}

TEST(a_copy_is_mirrored_only_across_the_pitch_and_with_flip_on) {
    const ch_cell far_left = {0, 0};
    const ch_cell far_right = {4, 0};
    struct table table = diagonal_plan();
    table_copy_area(&table, left, far_right, false);
    assert_cell(table, RIGHT_BACK, far_right, 2, 3);
    assert_int_equal(count_changed_areas(&table), 1);

    table = diagonal_plan();
    table_copy_area(&table, left, far_right, true);
    assert_cell(table, LEFT_BACK, far_right, 12, 3);
    assert_cell(table, RIGHT_BACK, far_left, 2, 3);
    assert_int_equal(count_changed_areas(&table), 2);

    table = diagonal_plan();
    table_copy_area(&table, centre, far_right, true);
    assert_cell(table, RIGHT_BACK, far_right, 2, 5);
    assert_int_equal(count_changed_areas(&table), 1);
}

TEST(a_team_closes_up_against_a_line_without_sharing_a_cell) {
    struct table table = diagonal_plan();
    table_move_team(&table, centre, (ch_cell){9, 2}, false);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        assert_cell(table, player, centre, player + 5, 7);
    }
    assert_int_equal(count_changed_areas(&table), 1);
}

TEST(pairing_frees_old_partners_and_a_second_time_parts_the_two) {
    struct table table = diagonal_plan();
    table_pair(&table, RIGHT_BACK, LEFT_CENTRE_BACK);
    assert_int_equal(table_partner(&table, RIGHT_BACK), LEFT_CENTRE_BACK);
    assert_int_equal(table.pairs[LEFT_BACK], CH_NONE);
    table_pair(&table, LEFT_CENTRE_BACK, RIGHT_BACK);
    assert_int_equal(table.pairs[RIGHT_BACK], CH_NONE);
    assert_int_equal(table.pairs[LEFT_CENTRE_BACK], CH_NONE);
}

TEST(the_verdict_needs_more_than_chance) {
    struct evaluation evaluation = {
        .before = {600, .won = 225, .drawn = 150, .lost = 225},
        .analysis.standing = {600, .won = 235, .drawn = 150, .lost = 215}};
    assert_int_equal(evaluation_verdict(&evaluation), VERDICT_UNSURE);
    evaluation.analysis.standing = (ch_league_standing){600, .won = 300, .drawn = 150, .lost = 150};
    assert_int_equal(evaluation_verdict(&evaluation), VERDICT_BETTER);
    evaluation.analysis.standing = (ch_league_standing){600, .won = 150, .drawn = 150, .lost = 300};
    assert_int_equal(evaluation_verdict(&evaluation), VERDICT_WORSE);
    evaluation.before = (ch_league_standing){0};
    assert_int_equal(evaluation_verdict(&evaluation), VERDICT_NONE);
}
