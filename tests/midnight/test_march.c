/* How a regiment moves, one rule at a time. */
#include "midnight/fixture.h"

enum { SEEDS = 40 };

/* One cell high, so that only a step straight on succeeds, bar 8 failed tries in 256 steps. */
#define CORRIDOR "map\n" PLAINS_ROW "end\n"
#define FAR_END "waypoint 1 position=19,0 connections=1,1\n"

static ch_cell after_a_night(ch_war war) {
    ch_war_play_night(&war);
    const ch_cell cell = war.regiments[0].cell;
    war_close(&war);
    return cell;
}

static ch_regiment_step first_step(ch_war war) {
    const ch_regiment_step step = ch_war_next_step(&war, 0);
    war_close(&war);
    return step;
}

TEST(a_night_is_three_cells_on_foot_and_six_on_horse) {
    const char *march = CORRIDOR FAR_END "regiment position=0,0 order=route target=1";
    assert_int_equal(after_a_night(war_of(1, "%s", march)).x, 3);
    assert_int_equal(after_a_night(war_of(1, "%s troop=riders", march)).x, 6);
    assert_int_equal(after_a_night(war_of(1, "%s\nrules points=9", march)).x, 5);
}

TEST(rough_ground_is_the_last_resort_and_costs_four_times_as_much) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        ch_war war = war_of(seed, "map\n.f..\n.^..\n.f..\nend\n"
                                  "waypoint 1 position=3,1 connections=1,1\n"
                                  "regiment position=0,1 order=route target=1");
        const int rows[] = {1, 1, 0, 2};
        const ch_regiment_step step = ch_war_next_step(&war, 0);
        assert_int_equal(war.state->dice.draws, 8);
        assert_cell(step.to, 1, rows[dice_draw_of(seed, 8) & 3]);
        assert_int_equal(step.cost, 8);
        war_close(&war);
    }
}

TEST(steering_goes_straight_on_or_a_point_to_either_side) {
    const int columns[] = {5, 5, 4, 6};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const ch_regiment_step step =
            first_step(war_of(seed, OPEN_PLAINS "waypoint 1 position=5,0 connections=1,1\n"
                                                "regiment position=5,5 order=route target=1"));
        assert_cell(step.to, columns[dice_draw_of(seed, 1) & 3], 4);
    }
}

TEST(frozen_waste_stops_a_regiment) {
    ch_war war = war_of(1, "map\n.*.\nend\nwaypoint 1 position=2,0 connections=1,1\n"
                           "regiment position=0,0 order=route target=1\n"
                           "regiment position=2,0 order=wander");
    ch_war_play_night(&war);
    assert_int_equal(war.journal.regiments[0].halted, CH_HALTS_FROZEN);
    assert_int_equal(war.journal.regiments[1].halted, CH_HALTS_FROZEN);
    assert_int_equal(war.state->dice.draws, 8); /* the icebound wanderer draws none */
    war_close(&war);
}

TEST(a_wanderer_goes_where_the_dice_say) {
    const ch_cell cells[] = {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const ch_cell expected = cells[dice_draw_of(seed, 1) & 7];
        const ch_regiment_step step =
            first_step(war_of(seed, "map\n^f^\nf.f\n^f^\nend\nregiment position=1,1 order=wander"));
        assert_cell(step.to, expected.x, expected.y);
    }
}

TEST(a_route_tosses_a_coin_at_its_waypoint_and_moves_in_the_same_step) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        ch_war war = war_of(seed, OPEN_PLAINS "waypoint 1 position=9,5 connections=2,3\n"
                                              "waypoint 2 position=0,5 connections=2,2\n"
                                              "waypoint 3 position=19,5 connections=3,3\n"
                                              "regiment at=1 order=route target=1");
        const int way = dice_draw_of(seed, 1) < 128 ? 0 : 1;
        assert_int_equal(ch_war_next_step(&war, 0).to.x, way == 0 ? 8 : 10);
        assert_int_equal(war.regiments[0].target, 1 + way);
        assert_int_equal(war.journal.regiments[0].picks[0].waypoint, 0);
        assert_int_equal(war.journal.regiments[0].picks[0].way, way);
        war_close(&war);
    }
}

TEST(a_self_loop_stays_or_drifts_north_west) {
    const char *parked = OPEN_PLAINS "waypoint 1 position=5,5 connections=1,1\n"
                                     "regiment at=1 order=route target=1";
    const ch_cell drifts[] = {{4, 4}, {4, 4}, {4, 5}, {5, 4}};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        ch_war war = war_of(seed, "%s", parked);
        ch_war_play_night(&war);
        assert_cell(war.regiments[0].cell, 5, 5);
        assert_int_equal(war.state->dice.draws, 1);
        assert_int_equal(war.journal.regiments[0].halted, CH_HALTS_PARKED);
        war_close(&war);
        const ch_cell expected = drifts[dice_draw_of(seed, 2) & 3];
        const ch_regiment_step step = first_step(war_of(seed, "%s\nrules self_loop=drift", parked));
        assert_cell(step.to, expected.x, expected.y);
    }
}

TEST(a_goto_halts_and_resumes_with_its_flag) {
    ch_war war = war_of(1, CORRIDOR "lord bait position=19,0\n"
                                    "regiment position=0,0 order=goto target=19,0");
    const int columns[] = {3, 3, 6};
    for (int night = 0; night < CH_COUNT(columns); night++) {
        war.lords[0].hidden = night == 1;
        ch_war_play_night(&war);
        assert_int_equal(war.regiments[0].cell.x, columns[night]);
        assert_int_equal(war.journal.counts->flags, night != 1);
        assert_int_equal(war.journal.regiments[0].halted,
                         night == 1 ? CH_HALTS_UNCALLED : CH_HALTS_RESTED);
    }
    war_close(&war);
}

TEST(a_follower_finds_a_hidden_lord_and_then_turns_on_the_leader_and_the_heir) {
    ch_war war = war_of(1, CORRIDOR "story leader=b heir=c\nlord a position=2,0 hidden=yes\n"
                                    "lord b position=19,0\nlord c position=18,0\n"
                                    "regiment position=0,0 order=follow target=a");
    ch_war_play_night(&war);
    assert_int_equal(war.regiments[0].cell.x, 2);
    assert_int_equal(war.journal.regiments[0].halted, CH_HALTS_ARRIVED);
    for (int dead = 0; dead < 3; dead++) {
        war.lords[dead].alive = false;
        ch_war_play_night(&war);
        assert_int_equal(war.regiments[0].target, ch_min(dead + 1, 2));
    }
    assert_int_equal(war.journal.regiments[0].halted, CH_HALTS_NO_QUARRY);
    war_close(&war);
}

/* It has no call to move, so any step is a reaction. */
#define IDLER OPEN_PLAINS "regiment position=9,5 order=goto target=0,0\n"

TEST(the_first_flag_clockwise_from_north_draws_it_without_dice) {
    ch_war war = war_of(1, IDLER "lord a position=8,4\nlord b position=10,6\nlord c position=9,6");
    const ch_regiment_step step = ch_war_next_step(&war, 0);
    assert_cell(step.to, 10, 6);
    assert_int_equal(step.motive, CH_MOVES_TO_ATTACK);
    assert_int_equal(ch_war_next_step(&war, 0).motive, CH_HALTS_TO_FIGHT);
    assert_int_equal(war.state->dice.draws, 0);
    war_close(&war);
}

TEST(sight_is_how_far_off_a_flag_is_noticed) {
    for (int sight = 0; sight < 6; sight++) {
        for (int distance = 1; distance < 8; distance++) {
            const ch_regiment_step step = first_step(
                war_of(1, IDLER "rules sight=%d\nlord a position=%d,6", sight, 9 + distance));
            assert_int_equal(step.motive,
                             distance <= sight ? CH_MOVES_TO_ATTACK : CH_HALTS_UNCALLED);
        }
    }
}

TEST(of_flags_in_sight_it_takes_the_nearest_then_the_least_y_then_x) {
    const char *two = IDLER "rules sight=9\nlord a position=";
    assert_int_equal(first_step(war_of(1, "%s5,5\nlord b position=12,5", two)).to.x, 10);
    assert_int_equal(first_step(war_of(1, "%s9,8\nlord b position=9,2", two)).to.y, 4);
    assert_int_equal(first_step(war_of(1, "%s12,5\nlord b position=6,5", two)).to.x, 8);
}

TEST(a_full_cell_cannot_be_entered_and_a_garrison_counts) {
    const char *queue = CORRIDOR FAR_END "stronghold 1 owner=dark men=";
    const char *regiments = "regiment position=18,0 order=route target=1\n"
                            "regiment at=1 order=route target=1 count=30";
    assert_int_equal(first_step(war_of(1, "%s5\n%s", queue, regiments)).motive, CH_HALTS_CROWDED);
    assert_int_equal(first_step(war_of(1, "%s0\n%s", queue, regiments)).to.x, 19);
}
