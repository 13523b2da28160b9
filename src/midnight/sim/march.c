/* The whole of a regiment's mind. At each step it attacks a flagged cell if it sees one, and
   otherwise obeys its order. There is no path-finding and no memory: the plan is in the data. */
#include "midnight/sim/night.h"

enum { STEERING_TRIES = 8 };

/* One regiment on the march. It is a copy, which the compiler can keep in registers. */
struct marcher {
    const ch_war *war;
    int index;
    ch_cell cell;
    int square;
    int target;
    ch_dice dice;
};

struct decision {
    ch_motive motive;
    ch_compass direction;
    bool steers; /* the direction is only the ideal one */
};

static struct decision halt(ch_motive motive) {
    return (struct decision){.motive = motive};
}

static struct decision make_for(const struct marcher *marcher, ch_cell goal, ch_motive motive) {
    return (struct decision){motive, ch_compass_toward(marcher->cell, goal), true};
}

/* By squares: one test is easier for the processor to guess than one of x and one of y. */
static bool is_at(const struct marcher *marcher, ch_cell cell) {
    return marcher->square == ch_realm_square(marcher->war->realm, cell);
}

/* The original never noticed that it had arrived on the step that changed its target. */
static bool drifts(const struct marcher *marcher) {
    return marcher->war->realm->rules.self_loop == CH_LOOP_DRIFTS;
}

static struct decision route(struct marcher *marcher) {
    const ch_realm_waypoint *waypoints = marcher->war->realm->waypoints;
    if (is_at(marcher, waypoints[marcher->target].cell)) {
        const int draw = ch_dice_draw(&marcher->dice);
        const ch_toss toss = ch_waypoint_toss(marcher->war, marcher->index, marcher->target, draw);
        marcher->target = toss.next;
        if (toss.stays && !drifts(marcher)) {
            return halt(CH_HALTS_PARKED);
        }
    }
    return make_for(marcher, waypoints[marcher->target].cell, CH_MOVES_BY_ORDER);
}

static struct decision follow(struct marcher *marcher) {
    const ch_war *war = marcher->war;
    const ch_story *story = &war->realm->story;
    const bool changes_lord = !war->lords[marcher->target].alive;
    if (changes_lord) {
        const int lord = ch_war_lord_lives(war, story->leader) ? story->leader : story->heir;
        if (!ch_war_lord_lives(war, lord)) {
            return halt(CH_HALTS_NO_QUARRY);
        }
        marcher->target = lord;
    }
    const ch_cell goal = war->lords[marcher->target].cell;
    if (is_at(marcher, goal) && !(changes_lord && drifts(marcher))) {
        return halt(CH_HALTS_ARRIVED);
    }
    return make_for(marcher, goal, CH_MOVES_BY_ORDER);
}

static struct decision go_to(const struct marcher *marcher, ch_cell goal) {
    if (ch_war_square(marcher->war, goal)->flag == 0) {
        return halt(CH_HALTS_UNCALLED);
    }
    return make_for(marcher, goal, CH_MOVES_BY_ORDER);
}

static struct decision wander(struct marcher *marcher) {
    const ch_realm *realm = marcher->war->realm;
    if (ch_realm_is_icebound(realm, marcher->cell)) {
        return halt(CH_HALTS_FROZEN);
    }
    return (struct decision){.motive = CH_MOVES_BY_ORDER,
                             .direction = ch_war_any_way(realm, marcher->square, &marcher->dice)};
}

static ch_compass first_direction(unsigned directions) {
    ch_compass direction = CH_NORTH;
    while ((directions >> direction) % 2 == 0) {
        direction++;
    }
    return direction;
}

static struct decision decide(struct marcher *marcher) {
    const ch_war *war = marcher->war;
    const ch_realm_regiment *written = &war->realm->regiments[marcher->index];
    const ch_square *square = &war->grid.squares[marcher->square];
    if (war->regiments[marcher->index].units == 0) {
        return halt(CH_HALTS_DESTROYED);
    }
    if (square->flag != 0) {
        return halt(CH_HALTS_TO_FIGHT);
    }
    if (square->beside != 0) {
        return (struct decision){CH_MOVES_TO_ATTACK, first_direction(square->beside), false};
    }
    if (square->sighted != 0) {
        return make_for(marcher, war->grid.flags[square->sighted].cell, CH_MOVES_TO_ATTACK);
    }
    switch (written->order) {
    case CH_ORDER_FOLLOW:
        return follow(marcher);
    case CH_ORDER_WANDER:
        return wander(marcher);
    case CH_ORDER_GOTO:
        return go_to(marcher, written->goal);
    default:
        return route(marcher);
    }
}

/* Straight on half of the time, or else a point to either side, until a try finds open ground. */
static ch_compass steer(struct marcher *marcher, ch_compass ideal) {
    static const int swerves[] = {0, 0, -1, 1};
    const ch_realm *realm = marcher->war->realm;
    for (int tries = 1;; tries++) {
        const int swerve = swerves[ch_dice_draw(&marcher->dice) % CH_COUNT(swerves)];
        const ch_compass direction = ch_compass_turn(ideal, swerve);
        if (!ch_realm_is_shunned(realm, marcher->square + realm->strides[direction]) ||
            tries == STEERING_TRIES) {
            return direction;
        }
    }
}

/* Returns the cost of the step, or 0 when the decision turns out to be a halt. */
static int carry_out(struct marcher *marcher, struct decision *decision) {
    const ch_realm *realm = marcher->war->realm;
    ch_square *squares = marcher->war->grid.squares;
    if (!ch_motive_moves(decision->motive)) {
        return 0;
    }
    if (decision->steers) {
        decision->direction = steer(marcher, decision->direction);
    }
    const int next = marcher->square + realm->strides[decision->direction];
    const bool is_barred = realm->costs[next] == CH_IMPASSABLE;
    if (is_barred || squares[next].dark_armies >= realm->rules.stack) {
        decision->motive = is_barred ? CH_HALTS_FROZEN : CH_HALTS_CROWDED;
        return 0;
    }
    squares[marcher->square].dark_armies--;
    squares[next].dark_armies++;
    marcher->square = next;
    marcher->cell = ch_compass_step(marcher->cell, decision->direction);
    return ch_realm_step_cost(realm, realm->regiments[marcher->index].troop, next);
}

int ch_war_march(const ch_war *war, int index, int points, ch_motive *motive) {
    ch_regiment *regiment = &war->regiments[index];
    struct marcher marcher = {.war = war,
                              .index = index,
                              .cell = regiment->cell,
                              .square = ch_realm_square(war->realm, regiment->cell),
                              .target = regiment->target,
                              .dice = war->state->dice};
    struct decision decision;
    int spent = 0;
    int cost;
    do {
        decision = decide(&marcher);
        cost = carry_out(&marcher, &decision);
        spent += cost;
        if (war->campaign != NULL) {
            ch_journal_step(war, index, decision.motive, decision.direction);
        }
    } while (cost > 0 && spent < points);
    regiment->cell = marcher.cell;
    regiment->target = marcher.target;
    war->state->dice = marcher.dice;
    *motive = decision.motive;
    return spent;
}
