/* Sums what observer.c saw of each match, and finds the worst area. */
#include "pitch/sim/coach/analysis.h"

static void add_counts(int64_t *sum, const int64_t *more, int count) {
    for (int index = 0; index < count; index++) {
        sum[index] += more[index];
    }
}

static void add_player(ch_player_analysis *sum, const ch_player_analysis *more) {
    add_counts(sum->counts, more->counts, CH_PLAYER_FIGURES);
    add_counts(sum->passes_to, more->passes_to, CH_TEAM_PLAYERS);
    sum->touch_places = ch_vec_add(sum->touch_places, more->touch_places);
    sum->distance += more->distance;
    sum->fatigue += more->fatigue;
}

void ch_analysis_add(ch_analysis *sum, const ch_analysis *more) {
    sum->standing.played += more->standing.played;
    sum->standing.won += more->standing.won;
    sum->standing.drawn += more->standing.drawn;
    sum->standing.lost += more->standing.lost;
    sum->standing.goals_for += more->standing.goals_for;
    sum->standing.goals_against += more->standing.goals_against;
    for (int area = 0; area < CH_AREAS; area++) {
        add_counts(sum->areas[area], more->areas[area], CH_AREA_FIGURES);
    }
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        add_player(&sum->players[number], &more->players[number]);
    }
    for (int side = 0; side < CH_TEAMS; side++) {
        for (int square = 0; square < CH_SHOT_SQUARES; square++) {
            sum->shots[side][square].shots += more->shots[side][square].shots;
            sum->shots[side][square].goals += more->shots[side][square].goals;
        }
    }
}

static bool is_worse(const int64_t *figures, const int64_t *other) {
    if (figures[CH_AREA_GOALS_AGAINST] != other[CH_AREA_GOALS_AGAINST]) {
        return figures[CH_AREA_GOALS_AGAINST] > other[CH_AREA_GOALS_AGAINST];
    }
    return figures[CH_AREA_LOST] > other[CH_AREA_LOST];
}

int ch_analysis_worst_area(const ch_analysis *analysis) {
    static const int64_t nothing[CH_AREA_FIGURES] = {0};
    int worst = CH_NONE;
    for (int area = 0; area < CH_AREAS; area++) {
        if (is_worse(analysis->areas[area], worst == CH_NONE ? nothing : analysis->areas[worst])) {
            worst = area;
        }
    }
    return worst;
}

ch_short_text ch_analysis_verdict(const ch_analysis *analysis) {
    const int worst = ch_analysis_worst_area(analysis);
    if (worst == CH_NONE) {
        return ch_short_print("There is no worst area: no ball was lost, and no goal let in.");
    }
    const ch_short_text name = ch_tactic_area_name(ch_tactic_area(worst));
    const long long goals = analysis->areas[worst][CH_AREA_GOALS_AGAINST];
    const long long lost = analysis->areas[worst][CH_AREA_LOST];
    if (goals == 0) {
        return ch_short_print("The worst area is %s: no goal was let in, but the ball was lost "
                              "there most often.",
                              name.text);
    }
    return ch_short_print("The worst area is %s: %lld of the %lld goals against began there, and "
                          "the ball was lost there %lld time%s.",
                          name.text, goals, (long long)analysis->standing.goals_against, lost,
                          lost == 1 ? "" : "s");
}
