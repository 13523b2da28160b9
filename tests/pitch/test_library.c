/* What a game programmer gets from pitch.h: a tactic's cells, and the view of a match. */
#include "pitch/fixtures.h"

TEST(a_tactic_built_from_cells_sends_players_where_its_model_does) {
    ch_tactic *model = pitch_tactic_named("4-4-2");
    ch_tactic_table table = ch_tactic_cells(model);
    /* The first entry of the file's first block. */
    assert_int_equal(table.cells[0][0][0].x, 10);
    assert_int_equal(table.cells[0][0][0].y, 8);

    const char *title = "A \"built\" #one";
    ch_tactic *built = ch_tactic_build(title, &table);
    require(built != NULL);
    assert_string_equal(ch_tactic_title(built), title);
    for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
        const ch_vec2 ball = {60 * player, 80 * player};
        const ch_vec2 was = ch_tactic_target(model, player, ball, CH_END_TOP, CH_SAMPLING_BILINEAR);
        const ch_vec2 now = ch_tactic_target(built, player, ball, CH_END_TOP, CH_SAMPLING_BILINEAR);
        assert_near(ch_vec_distance(was, now), 0, 0);
    }
    table.cells[9][6][4].x = CH_CELL_COLUMNS;
    assert_null(ch_tactic_build(title, &table));
    ch_tactic_free(built);
    ch_tactic_free(model);
}

static void assert_view_is_whole(const ch_match_view *view) {
    assert_int_equal(view->ends[CH_HOME], view->half == 0 ? CH_END_BOTTOM : CH_END_TOP);
    assert_near(ch_vec_length(view->facing[CH_AWAY][view->clock % CH_TEAM_PLAYERS]), 1, 1e-9);
    if (view->carrier != CH_NONE) {
        assert_true(ch_vec_distance(view->players[view->possessor][view->carrier], view->ball) <
                    30);
    }
}

TEST(the_events_of_the_view_add_up_to_the_match) {
    ch_tactic *home = pitch_tactic_named("high-press");
    ch_tactic *away = pitch_tactic_named("3-5-2");
    ch_match *match = ch_match_create(home, away, NULL);
    require(match != NULL);
    int counts[CH_MATCH_EVENT_KINDS] = {0};
    ch_match_state state;
    ch_match_start(match, &state, 3);
    ch_match_view view = ch_match_look(&state);
    while (!view.finished) {
        ch_match_step(match, &state, &(ch_match_input){0});
        view = ch_match_look(&state);
        assert_view_is_whole(&view);
        for (int index = 0; index < view.event_count; index++) {
            counts[view.events[index].kind]++;
        }
    }
    const ch_match_result result = ch_match_play(match, home, away, 3);
    const ch_team_stats *teams = result.teams;
    assert_int_equal(view.clock, ch_match_length(match));
    assert_int_equal(view.possession[CH_AWAY], teams[CH_AWAY].possession);
    assert_int_equal(counts[CH_MATCH_EVENT_GOAL], teams[CH_HOME].goals + teams[CH_AWAY].goals);
    assert_int_equal(counts[CH_MATCH_EVENT_FOUL], teams[CH_HOME].fouls + teams[CH_AWAY].fouls);
    assert_int_equal(counts[CH_MATCH_EVENT_TACKLE],
                     teams[CH_HOME].tackles + teams[CH_AWAY].tackles);
    ch_match_free(match);
    ch_tactic_free(home);
    ch_tactic_free(away);
}
