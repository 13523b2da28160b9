/* Brushes, on a team that stands in a plain shape whatever the ball does. */
#include "support/testing.h"

#include "core/vector.h"
#include "pitch/edit/edits.h"

enum { RIGHT_BACK = 0, RIGHT_CENTRE_BACK = 1, LEFT_BACK = 3, HOLDER = 8, FORWARD = 9 };

static const ch_cell left = {0, 3};
static const ch_cell centre = {2, 3};
static const ch_cell right = {4, 3};

static const ch_cell places[CH_OUTFIELD_PLAYERS] = {{12, 2}, {8, 2}, {6, 2}, {2, 2}, {14, 8},
                                                    {9, 8},  {5, 8}, {0, 8}, {7, 0}, {7, 1}};

static struct table plain_table(void) {
    struct table table = {.pairs = {0, 1, 1, 0, 2, 3, 3, 2, CH_NONE, CH_NONE}};
    for (int index = 0; index < CH_AREAS * CH_OUTFIELD_PLAYERS; index++) {
        const ch_cell area = ch_tactic_area(index % CH_AREAS);
        table.entries.cells[index / CH_AREAS][area.y][area.x] = places[index / CH_AREAS];
    }
    return table;
}

/* Of one player or, with CH_NONE, of all. */
static struct table painted(ch_brush brush, int player, ch_cell area, bool flip) {
    struct table table = plain_table();
    struct brushwork work = {.brush = brush};
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        work.players[index] = player == CH_NONE || index == player;
    }
    work.areas[ch_tactic_area_index(area)] = true;
    table_brush(&table, &work, flip);
    return table;
}

static void assert_stands(struct table table, int player, ch_cell area, ch_cell cell) {
    assert_int_equal(table.entries.cells[player][area.y][area.x].x, cell.x);
    assert_int_equal(table.entries.cells[player][area.y][area.x].y, cell.y);
}

static int count_moved(struct table table) {
    int count = 0;
    for (int index = 0; index < CH_AREAS * CH_OUTFIELD_PLAYERS; index++) {
        const ch_cell cell = ch_tactic_entry(&table.entries, index / CH_AREAS, index % CH_AREAS);
        count += !ch_cell_equal(cell, places[index / CH_AREAS]);
    }
    return count;
}

TEST(each_brush_moves_the_chosen_man_a_cell_in_the_painted_area_alone) {
    static const ch_cell expected[CH_BRUSHES] = {[CH_BRUSH_DEEPER] = {12, 1},
                                                 [CH_BRUSH_HIGHER] = {12, 3},
                                                 [CH_BRUSH_WIDER] = {13, 2},
                                                 [CH_BRUSH_NARROWER] = {11, 2},
                                                 [CH_BRUSH_TO_BALL] = {11, 3}};
    for (int brush = 0; brush < CH_BRUSHES; brush++) {
        const struct table table = painted((ch_brush)brush, RIGHT_BACK, centre, false);
        assert_stands(table, RIGHT_BACK, centre, expected[brush]);
        assert_int_equal(count_moved(table), 1);
    }
}

TEST(a_line_or_a_team_mate_stops_a_man_but_not_one_who_moves_too) {
    assert_int_equal(count_moved(painted(CH_BRUSH_DEEPER, HOLDER, left, false)), 0);
    assert_int_equal(count_moved(painted(CH_BRUSH_HIGHER, HOLDER, left, false)), 0);
    assert_int_equal(count_moved(painted(CH_BRUSH_DEEPER, CH_NONE, left, false)), 8);
    const struct table table = painted(CH_BRUSH_HIGHER, CH_NONE, left, false);
    assert_stands(table, HOLDER, left, (ch_cell){7, 1});
    assert_stands(table, FORWARD, left, (ch_cell){7, 2});
}

TEST(of_two_partners_neither_takes_the_one_cell_between_them) {
    const struct table table = painted(CH_BRUSH_NARROWER, CH_NONE, centre, false);
    assert_stands(table, RIGHT_CENTRE_BACK, centre, places[RIGHT_CENTRE_BACK]);
    assert_stands(table, RIGHT_CENTRE_BACK + 1, centre, places[RIGHT_CENTRE_BACK + 1]);
    assert_stands(table, LEFT_BACK, centre, (ch_cell){3, 2});
}

TEST(flip_paints_his_partner_on_the_other_wing) {
    struct table table = painted(CH_BRUSH_HIGHER, RIGHT_BACK, left, true);
    assert_stands(table, RIGHT_BACK, left, (ch_cell){12, 3});
    assert_stands(table, LEFT_BACK, right, (ch_cell){2, 3});
    assert_int_equal(count_moved(table), 2);

    struct brushwork both_wings = {CH_BRUSH_HIGHER, .players[RIGHT_BACK] = true};
    both_wings.areas[ch_tactic_area_index(left)] = true;
    both_wings.areas[ch_tactic_area_index(right)] = true;
    table = plain_table();
    table_brush(&table, &both_wings, true);
    assert_stands(table, RIGHT_BACK, left, (ch_cell){12, 3});
    assert_stands(table, RIGHT_BACK, right, (ch_cell){12, 3});
    assert_int_equal(count_moved(table), 4);
}
