/* The lookup, against figures worked out from the pitch's geometry. */
#include "pitch/fixtures.h"

/* Player 1's x is 3 x his entry's column, and his y is 2 x its row from the bottom. */
static const char ramp[] = "tactic \"Ramp\" from=4-4-2\nplayer 1\n"
                           "0,12 3,12 6,12 9,12 12,12\n"
                           "0,10 3,10 6,10 9,10 12,10\n"
                           "0,8 3,8 6,8 9,8 12,8\n"
                           "0,6 3,6 6,6 9,6 12,6\n"
                           "0,4 3,4 6,4 9,4 12,4\n"
                           "0,2 3,2 6,2 9,2 12,2\n"
                           "0,0 3,0 6,0 9,0 12,0\nend\n";

static void assert_target(ch_vec2 ball, ch_end end, ch_sampling sampling, ch_vec2 expected) {
    ch_tactic *tactic = pitch_tactic_of(ramp);
    const ch_vec2 target = ch_tactic_target(tactic, 1, ball, end, sampling);
    assert_near(target.x, expected.x, 1e-9);
    assert_near(target.y, expected.y, 1e-9);
    ch_tactic_free(tactic);
}

TEST(a_limit_belongs_to_the_higher_area_and_the_outer_areas_go_on) {
    assert_target(ch_vec(182.9, 219.9), CH_END_BOTTOM, CH_SAMPLING_STEPPED, ch_vec(98, 269));
    assert_target(ch_vec(183, 220), CH_END_BOTTOM, CH_SAMPLING_STEPPED, ch_vec(200, 349));
    assert_target(ch_vec(9999, 9999), CH_END_BOTTOM, CH_SAMPLING_STEPPED, ch_vec(506, 749));
    assert_target(ch_vec(-9999, -9999), CH_END_BOTTOM, CH_SAMPLING_BILINEAR, ch_vec(98, 269));
}

TEST(the_top_team_is_turned_half_round) {
    assert_target(ch_vec(100, 140), CH_END_TOP, CH_SAMPLING_STEPPED, ch_vec(166, 149));
}

TEST(original_slides_by_a_third_towards_zero_and_stays_on_the_pitch) {
    /* The centre area's entry is 6,6, at 302,509; the ball is -20,+8 from the area's middle. */
    assert_target(ch_vec(316, 456), CH_END_BOTTOM, CH_SAMPLING_ORIGINAL, ch_vec(300, 511));
    assert_target(ch_vec(316, 456), CH_END_TOP, CH_SAMPLING_ORIGINAL, ch_vec(360, 391));
    assert_target(ch_vec(0, 900), CH_END_BOTTOM, CH_SAMPLING_ORIGINAL, ch_vec(81, 769));
}

TEST(bilinear_reproduces_a_ramp) {
    ch_random random = ch_random_seeded(1);
    for (int round = 0; round < 20; round++) {
        const double column = ch_random_between(&random, 0, 4);
        const double row = ch_random_between(&random, 0, 6);
        const ch_vec2 ball = {81 + 102 * (column + 0.5), 129 + 640.0 / 7 * (row + 0.5)};
        assert_target(ball, CH_END_BOTTOM, CH_SAMPLING_BILINEAR,
                      ch_vec(98 + 102 * column, 269 + 80 * row));
    }
}

TEST(a_lookup_shows_its_entries_weights_and_text) {
    ch_tactic *tactic = pitch_tactic_of(ramp);
    const ch_lookup lookup = ch_table_lookup(ch_vec(336 + 102 * 0.25, 449 + 640.0 / 7 * 0.5),
                                             CH_END_TOP, CH_SAMPLING_BILINEAR);
    const double weights[] = {0.375, 0.125, 0.375, 0.125};
    const char *const entries[] = {"6,6", "3,6", "6,8", "3,8"};
    assert_int_equal(lookup.count, 4);
    for (int index = 0; index < 4; index++) {
        const ch_entry_place place = ch_tactic_entry_place(tactic, 1, lookup.areas[index]);
        assert_near(lookup.weights[index], weights[index], 1e-9);
        assert_int_equal(place.span.length, 3);
        assert_memory_equal(place.row->document->text + place.span.start, entries[index], 3);
    }
    ch_tactic_free(tactic);
}
