#include "midnight/sim/goals.h"

/* What a goal is worth that is missed by a night, and the further nights that halve that. */
static const double near_miss = 0.42;
static const double halving_nights = 3;

/* And one that is met with no night to spare, or one, or two. Such a plan often misses, and to know
   that from every war saves the search from playing many more. */
static const double close_calls[] = {0.62, 0.8, 0.93};

/* A fall that should not happen, or that does not, is taken for a miss of so many nights. */
enum { WRONG_FATE = 6 };

/* In nights; 0 when the goal is met. */
static int miss_of(const ch_realm *realm, const ch_realm_goal *goal,
                   const ch_war_outcome *outcome) {
    const int night = ch_outcome_night(realm, outcome, goal->stronghold);
    if (goal->stands) {
        return night == 0 ? 0 : WRONG_FATE;
    }
    if (night == 0) {
        return WRONG_FATE + (goal->latest > 0 ? ch_max(outcome->nights - goal->latest, 0) : 0) +
               ch_max(goal->earliest - outcome->nights, 0);
    }
    const int other = goal->before != CH_NONE ? ch_outcome_night(realm, outcome, goal->before) : 0;
    const int early = ch_max(goal->earliest - night, 0);
    const int late = goal->latest > 0 ? ch_max(night - goal->latest, 0) : 0;
    return early + late + (other > 0 ? ch_max(night + 1 - other, 0) : 0);
}

bool ch_goal_is_met(const ch_realm *realm, int goal, const ch_war_outcome *outcome) {
    return miss_of(realm, &realm->goals[goal], outcome) == 0;
}

int ch_goals_met(const ch_realm *realm, const ch_war_outcome *outcome) {
    int met = 0;
    for (int goal = 0; goal < realm->goal_count; goal++) {
        met += ch_goal_is_met(realm, goal, outcome);
    }
    return met;
}

static double nearness_of(const ch_realm *realm, const ch_realm_goal *goal,
                          const ch_war_outcome *outcome) {
    const int miss = miss_of(realm, goal, outcome);
    if (miss > 0) {
        return near_miss / (1 + (miss - 1) / halving_nights);
    }
    const int night = ch_outcome_night(realm, outcome, goal->stronghold);
    int spare = CH_COUNT(close_calls);
    spare = goal->earliest > 1 ? ch_min(spare, night - goal->earliest) : spare;
    spare = goal->latest > 0 ? ch_min(spare, goal->latest - night) : spare;
    return spare < CH_COUNT(close_calls) ? close_calls[spare] : 1;
}

double ch_goals_nearness(const ch_realm *realm, const ch_war_outcome *outcome) {
    double nearness = 1;
    for (int goal = 0; goal < realm->goal_count; goal++) {
        nearness *= nearness_of(realm, &realm->goals[goal], outcome);
    }
    return nearness;
}

static ch_short_text nights_of(const ch_realm_goal *goal) {
    if (goal->earliest > 0 && goal->latest > 0) {
        return ch_short_print(" in nights %d to %d", goal->earliest, goal->latest);
    }
    if (goal->earliest > 0) {
        return ch_short_print(" on night %d or later", goal->earliest);
    }
    return goal->latest > 0 ? ch_short_print(" by night %d", goal->latest) : (ch_short_text){0};
}

ch_short_text ch_goal_wish(const ch_realm *realm, int goal,
                           ch_short_text (*name_of)(const ch_realm *realm, int stronghold)) {
    const ch_realm_goal *wish = &realm->goals[goal];
    if (wish->before == CH_NONE) {
        return ch_short_print("%s%s", wish->stands ? "stands" : "falls", nights_of(wish).text);
    }
    return ch_short_print("falls%s before %s", nights_of(wish).text,
                          name_of(realm, wish->before).text);
}
