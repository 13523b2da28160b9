/* How the tuner makes a new plan of an old one. */
#include "midnight/sim/tuner.h"

/* The chance that a mutation takes a change back; that it is made beside a goal, or to a waypoint
   that is changed already, and not wherever the traffic is; and that it moves both arrows. */
static const double undoing = 0.08;
static const double near_goal = 0.15;
static const double again = 0.15;
static const double both_ways = 0.35;

/* The chance that it only takes a waypoint's coin away, which makes a war's timing surer. */
static const double settling = 0.2;

/* Any waypoint within reach of this one, itself included. */
static int any_in_reach(const ch_tuner_brief *brief, int from, ch_random *random) {
    int chosen = from;
    int seen = 0;
    for (int to = 0; to < brief->realm->waypoint_count; to++) {
        if (ch_arrow_length(brief->realm, from, to) <= brief->reach &&
            ch_random_below(random, ++seen) == 0) {
            chosen = to;
        }
    }
    return chosen;
}

static void undo_any(ch_rewiring *rewiring, ch_random *random) {
    const int place = ch_random_below(random, rewiring->count);
    rewiring->changes[place] = rewiring->changes[--rewiring->count];
}

/* At the limit, a change of another waypoint takes the place of an old one. */
static void make_change(ch_rewiring *rewiring, const ch_tuner_brief *brief, ch_change change,
                        ch_random *random) {
    bool is_new = true;
    for (int index = 0; index < rewiring->count; index++) {
        is_new &= rewiring->changes[index].waypoint != change.waypoint;
    }
    if (is_new && rewiring->count == brief->changes) {
        undo_any(rewiring, random);
    }
    ch_rewiring_write(rewiring, brief->realm, change);
}

static int choose_waypoint(const ch_rewiring *rewiring, const ch_tuner_brief *brief, int busy,
                           ch_random *random) {
    const ch_realm *realm = brief->realm;
    if (rewiring->count > 0 && ch_random_chance(random, again)) {
        return rewiring->changes[ch_random_below(random, rewiring->count)].waypoint;
    }
    if (busy == CH_NONE || ch_random_chance(random, near_goal)) {
        const ch_realm_goal *goal = &realm->goals[ch_random_below(random, realm->goal_count)];
        return any_in_reach(brief, realm->strongholds[goal->stronghold].waypoint, random);
    }
    return busy;
}

void ch_rewiring_mutate(ch_rewiring *rewiring, const ch_tuner_brief *brief, int busy,
                        ch_random *random) {
    if (rewiring->count > 0 && ch_random_chance(random, undoing)) {
        undo_any(rewiring, random);
        return;
    }
    const int waypoint = choose_waypoint(rewiring, brief, busy, random);
    const int way = ch_random_below(random, CH_WAYS_ON);
    ch_change change = ch_rewiring_read(rewiring, brief->realm, waypoint);
    const bool settles = change.next[0] != change.next[1] && ch_random_chance(random, settling) &&
                         ch_arrow_length(brief->realm, waypoint, change.next[way]) <= brief->reach;
    if (!settles) {
        change.next[way] = any_in_reach(brief, waypoint, random);
    }
    if (settles || ch_random_chance(random, both_ways)) {
        change.next[1 - way] = change.next[way];
    }
    make_change(rewiring, brief, change, random);
}

void ch_rewiring_cross(ch_rewiring *rewiring, const ch_rewiring *other, const ch_tuner_brief *brief,
                       ch_random *random) {
    for (int index = 0; index < other->count; index++) {
        make_change(rewiring, brief, other->changes[index], random);
    }
}
