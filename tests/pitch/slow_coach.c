/* The coach on real matches: what it claims must hold on other seeds again. */
#include "pitch/fixtures.h"

#include "pitch/edit/coach_batch.h"

enum { BUDGET = 1600, CHECKS = 200 };

TEST(a_gain_that_it_reports_holds_on_other_seeds) {
    ch_match *match = pitch_match_with("");
    ch_tactic *pupil = pitch_tactic_named("5-4-1.tactic");
    ch_tactic *opponent = pitch_tactic_named("high-press.tactic");
    const ch_tactic_table opponents = ch_tactic_cells(opponent);
    ch_coach coach;
    ch_coach_start(&coach, &(ch_coach_brief){match, pupil, &opponents, 1, BUDGET, 1});
    for (; ch_coach_batch_size(&coach) > 0; ch_coach_next_batch(&coach)) {
        const struct job_batch batch = coach_batch(&coach, jobs_core_count());
        require(jobs_run(&batch, NULL, "matches"));
    }
    assert_true(ch_coach_has_improved(&coach));

    const ch_tactic_table table = ch_coach_table(&coach);
    ch_tactic *coached = ch_tactic_build("Coached", &table);
    require(coached);
    const ch_league_standing standing = pitch_season_play(coached, opponent, CHECKS).home;
    assert_true(ch_league_standing_points(&standing).mean >
                ch_league_standing_points(&coach.before).mean);
    ch_tactic_free(coached);
    ch_tactic_free(pupil);
    ch_tactic_free(opponent);
    ch_match_free(match);
}
