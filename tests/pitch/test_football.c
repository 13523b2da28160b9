/* A quick sample of whole matches; slow_football.c has the full count. */
#include "pitch/fixtures.h"

#include "pitch/sim/play.h"

#include <string.h>

TEST(a_sample_has_the_figures_of_football) {
    enum { MATCHES = 30 };
    ch_tactic *tactic = pitch_tactic_named("4-4-2");
    const struct pitch_season season = pitch_season_play(tactic, tactic, MATCHES);
    pitch_season_assert_football(&season);
    /* 2.2 to 3.4, and a standard error of 0.3 either side for so few matches. */
    assert_between(season.goals / MATCHES, 1.9, 3.7);
    ch_tactic_free(tactic);
}

TEST(a_parked_team_loses) {
    ch_tactic *usual = pitch_tactic_named("4-4-2");
    ch_tactic *parked = pitch_tactic_parked((ch_cell){0, 0});
    assert_true(pitch_season_play(parked, usual, 5).home.lost >= 4);
    ch_tactic_free(usual);
    ch_tactic_free(parked);
}

TEST(the_press_wins_the_ball_higher_than_the_block) {
    ch_tactic *press = pitch_tactic_named("high-press");
    ch_tactic *block = pitch_tactic_named("deep-block");
    const struct pitch_season season = pitch_season_play(press, block, 40);
    assert_true(season.won_at[CH_HOME] > season.won_at[CH_AWAY] + 0.1);
    ch_tactic_free(press);
    ch_tactic_free(block);
}

TEST(skill_tells) {
    ch_match *match = pitch_match_with("");
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        match->teams[CH_HOME].members[number].skills = (ch_skills){1, 1, 1, 1, 1, 1};
        match->teams[CH_AWAY].members[number].skills = (ch_skills){7, 7, 7, 7, 7, 7};
    }
    int lead = 0;
    for (uint32_t seed = 1; seed <= 5; seed++) {
        const ch_match_result result =
            ch_match_play(match, match->tactics[0], match->tactics[0], seed);
        lead += result.teams[CH_AWAY].goals - result.teams[CH_HOME].goals;
    }
    assert_true(lead >= 5);
    ch_match_free(match);
}

/* Nobody comes for a shot that has rolled to a stop, unless the team that struck it does. */
TEST(play_goes_on_against_a_human_who_does_nothing) {
    ch_match *match = pitch_match_with("");
    const ch_match_input idle = {.teams = {{.human = true}}};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        ch_match_state state;
        ch_match_start(match, &state, seed);
        while (!ch_match_look(&state).finished) {
            ch_match_step(match, &state, &idle);
        }
        assert_true(state.longest_stall < 10 * CH_TICKS_PER_SECOND);
    }
    ch_match_free(match);
}

TEST(a_chaser_who_seldom_thinks_still_reaches_the_ball) {
    ch_match *match = pitch_match_with("spare tactic=4-3-3\nchase think=1\n");
    for (uint32_t seed = 1; seed <= 5; seed++) {
        assert_true(ch_match_play(match, match->tactics[0], match->tactics[1], seed).longest_stall <
                    10 * CH_TICKS_PER_SECOND);
    }
    ch_match_free(match);
}

/* It goes for the ball, runs at the goal, and never presses the button. */
static ch_stick walking_stick(const ch_match_view *view) {
    const int controlled = view->controlled[CH_HOME];
    const bool has_ball = view->possessor == CH_HOME && view->carrier != CH_NONE;
    const ch_vec2 target = has_ball ? ch_end_goal(view->ends[CH_AWAY]) : view->ball;
    return ch_stick_toward(ch_vec_subtract(target, view->players[CH_HOME][ch_max(controlled, 0)]));
}

TEST(walking_the_ball_in_loses) {
    ch_match *match = pitch_match_with("");
    ch_league_standing standing = {0};
    for (uint32_t seed = 1; seed <= 10; seed++) {
        ch_match_state state;
        ch_match_start(match, &state, seed);
        ch_match_view view = ch_match_look(&state);
        while (!view.finished) {
            const ch_match_input input = {
                .teams = {{.human = true, .stick = walking_stick(&view)}}};
            ch_match_step(match, &state, &input);
            view = ch_match_look(&state);
        }
        ch_league_standing_add(&standing, view.goals[CH_HOME], view.goals[CH_AWAY]);
    }
    assert_true(standing.lost > standing.won);
    ch_match_free(match);
}

/* Unless the ball goes to another, or he falls. */
TEST(the_stick_stays_with_a_man_for_a_quarter_of_a_second) {
    ch_match *match = pitch_match_with("");
    ch_match_state state;
    ch_match_start(match, &state, 1);
    int handovers = 0;
    while (state.phase != CH_MATCH_FULL_TIME) {
        const ch_match_state was = state;
        const ch_team_state *home = &was.teams[CH_HOME];
        ch_match_step(match, &state, &(ch_match_input){0});
        const int now = state.teams[CH_HOME].controlled;
        if (now != home->controlled && now != CH_NONE && home->controlled > CH_KEEPER &&
            now != was.owner && now != was.kick.receiver &&
            was.footballers[home->controlled].stance == CH_STANCE_UPRIGHT) {
            assert_true(state.tick - home->controlled_tick >= CH_TICKS_PER_SECOND / 4);
            handovers++;
        }
    }
    assert_true(handovers > 20);
    ch_match_free(match);
}

static void shake(ch_random *random, ch_match_input *input) {
    ch_team_input *team = &input->teams[ch_random_below(random, CH_TEAMS)];
    team->human = ch_random_chance(random, 0.5);
    team->stick.x = (int8_t)(ch_random_below(random, 3) - 1);
    team->stick.y = (int8_t)(ch_random_below(random, 3) - 1);
    team->stick.button = ch_random_chance(random, 0.4);
    team->change_tactic = ch_random_chance(random, 0.1);
    team->tactic = ch_random_below(random, 4) - 1;
    input->change_sampling = ch_random_chance(random, 0.1);
    input->sampling = (ch_sampling)ch_random_below(random, 4);
}

TEST(a_copied_state_fed_the_same_inputs_has_the_same_hash) {
    ch_match *match = pitch_match_with("spare tactic=3-5-2\n");
    ch_match_state state;
    ch_match_state copy;
    ch_match_start(match, &state, 7);
    ch_match_start(match, &copy, 8);
    assert_true(ch_match_hash(&state) != ch_match_hash(&copy));
    ch_random random = ch_random_seeded(1);
    ch_match_input input = {0};
    for (int tick = 0; tick < 4000; tick++) {
        if (tick % 1000 == 0) {
            memcpy(&copy, &state, ch_match_state_size(match));
        }
        if (tick % 10 == 0) {
            shake(&random, &input);
        }
        ch_match_step(match, &state, &input);
        ch_match_step(match, &copy, &input);
        assert_true(ch_match_hash(&state) == ch_match_hash(&copy));
    }
    ch_match_free(match);
}

/* Every number at one end of its range, the other end, or its default; and a short match. */
static ch_match *extreme_match(ch_random *random) {
    ch_match *match = pitch_match_with("spare tactic=high-press\n");
    for (int group = 0; group < CH_RULE_GROUPS; group++) {
        for (const ch_field *field = ch_rule_groups[group].fields; field->key != NULL; field++) {
            const int choice = ch_random_below(random, 3);
            if (choice < 2) {
                memcpy((char *)&match->rules + field->offset,
                       choice == 0 ? &field->min : &field->max, sizeof(double));
            }
        }
    }
    match->rules.clock.minutes = 0.4;
    match->rules.clock.interval = ch_min_real(match->rules.clock.interval, 2);
    return match;
}

static void assert_near_pitch(ch_vec2 point) {
    enum { ROOM = 100 };
    assert_between(point.x, CH_PITCH_LEFT - ROOM, CH_PITCH_RIGHT + ROOM);
    assert_between(point.y, CH_PITCH_TOP - ROOM, CH_PITCH_BOTTOM + ROOM);
}

TEST(any_numbers_in_range_and_any_sticks_give_a_match_that_ends) {
    ch_random random = ch_random_seeded(2);
    for (uint32_t seed = 0; seed < 40; seed++) {
        ch_match *match = extreme_match(&random);
        ch_match_state state;
        ch_match_input input = {0};
        ch_match_start(match, &state, seed);
        while (state.phase != CH_MATCH_FULL_TIME) {
            if (state.tick % 10 == 0) {
                shake(&random, &input);
            }
            ch_match_step(match, &state, &input);
            require(state.tick < 60000 && state.ball.height >= 0);
            assert_near_pitch(state.ball.position);
            assert_near_pitch(state.footballers[state.tick % CH_FOOTBALLERS].position);
        }
        ch_match_free(match);
    }
}

TEST(the_interval_narrows_with_matches_and_is_never_a_point) {
    ch_league_standing standing = {0};
    for (int round = 0; round < 5; round++) {
        ch_league_standing_add(&standing, 1, 0);
    }
    assert_near(ch_league_standing_points(&standing).mean, 3, 0);
    assert_true(ch_league_standing_points(&standing).low < 2);

    /* A third each of wins, draws and losses: mean 4/3, variance 14/9. */
    standing = (ch_league_standing){.played = 9000, .won = 3000, .drawn = 3000, .lost = 3000};
    const ch_points points = ch_league_standing_points(&standing);
    assert_near(points.mean, 4.0 / 3, 1e-12);
    assert_near(points.high - points.low, 2 * 1.96 * sqrt(14.0 / 9 / 9000), 1e-4);
}

TEST(in_a_series_the_teams_take_turns_at_each_end) {
    ch_match *match = pitch_match_with("spare tactic=deep-block\nclock minutes=1\n");
    const ch_tactic *first = match->tactics[0];
    const ch_tactic *second = match->tactics[1];
    const ch_series series = {match, first, second, .first_seed = 10};
    assert_int_equal(ch_series_play(&series, 0, NULL).teams[0].possession,
                     ch_match_play(match, first, second, 10).teams[CH_HOME].possession);
    assert_int_equal(ch_series_play(&series, 1, NULL).teams[0].possession,
                     ch_match_play(match, second, first, 11).teams[CH_AWAY].possession);
    ch_match_free(match);
}

static bool is_always_asked(const void *context) {
    (void)context;
    return true;
}

TEST(a_cancelled_match_is_not_played_out) {
    ch_match *match = pitch_match_with("clock minutes=90\n");
    const ch_series series = {match, match->tactics[0], match->tactics[0], .first_seed = 1};
    assert_int_equal(ch_series_play(&series, 0, &(ch_cancel){.is_asked = is_always_asked}).ticks,
                     0);
    ch_match_free(match);
}
