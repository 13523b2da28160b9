/* The whole of a regiment's mind. At each step it attacks a flagged cell if it sees one, and
   otherwise obeys its order. There is no path-finding and no memory: the plan is in the data. */
#include "midnight/sim/night.h"

enum { STEERING_TRIES = 8, HALF_THE_DICE = 128, ROUGH_GOING = 4 };

struct decision {
    ch_motive motive;
    ch_compass direction;
};

static struct decision halt(ch_motive motive) {
    return (struct decision){.motive = motive};
}

static ch_terrain terrain_ahead(const ch_war *war, ch_cell from, ch_compass direction) {
    return war->realm->terrain[ch_realm_square(war->realm, ch_compass_step(from, direction))];
}

static const ch_square *square_at(const ch_war *war, ch_cell cell) {
    return &war->field.squares[ch_realm_square(war->realm, cell)];
}

/* Straight on half of the time, or else a point to either side, until a try finds open ground. */
static struct decision steer(const ch_war *war, ch_cell from, ch_cell to, ch_motive motive) {
    static const int swerves[] = {0, 0, -1, 1};
    const ch_compass ideal = ch_compass_toward(from, to);
    ch_compass direction;
    ch_terrain terrain;
    int tries = 0;
    do {
        const int swerve = swerves[ch_dice_draw(&war->state->dice) % CH_COUNT(swerves)];
        direction = ch_compass_turn(ideal, swerve);
        terrain = terrain_ahead(war, from, direction);
        tries++;
    } while ((ch_terrain_is_rough(terrain) || terrain == CH_FROZEN_WASTE) &&
             tries < STEERING_TRIES);
    return (struct decision){terrain == CH_FROZEN_WASTE ? CH_HALTS_FROZEN : motive, direction};
}

ch_compass ch_war_any_direction(const ch_war *war, ch_cell from) {
    ch_compass direction;
    do {
        direction = (ch_compass)(ch_dice_draw(&war->state->dice) % CH_COMPASS_POINTS);
    } while (terrain_ahead(war, from, direction) == CH_FROZEN_WASTE);
    return direction;
}

static struct decision wander(const ch_war *war, const ch_regiment *regiment) {
    if (ch_realm_is_icebound(war->realm, regiment->cell)) {
        return halt(CH_HALTS_FROZEN);
    }
    return (struct decision){CH_MOVES_BY_ORDER, ch_war_any_direction(war, regiment->cell)};
}

static struct decision guard(const ch_war *war, const ch_regiment *regiment, ch_cell goal) {
    if (square_at(war, goal)->flag == 0) {
        return halt(CH_HALTS_UNCALLED);
    }
    return steer(war, regiment->cell, goal, CH_MOVES_BY_ORDER);
}

/* The original never noticed that it had arrived on the step that changed its target. */
static bool drifts(const ch_war *war) {
    return war->realm->rules.self_loop == CH_LOOP_DRIFTS;
}

static struct decision follow(const ch_war *war, ch_regiment *regiment) {
    const ch_story *story = &war->realm->story;
    const bool changes_lord = !war->lords[regiment->target].alive;
    if (changes_lord) {
        const int lord = ch_war_lord_lives(war, story->leader) ? story->leader : story->heir;
        if (!ch_war_lord_lives(war, lord)) {
            return halt(CH_HALTS_NO_QUARRY);
        }
        regiment->target = lord;
    }
    const ch_cell goal = war->lords[regiment->target].cell;
    if (ch_cell_equal(regiment->cell, goal) && !(changes_lord && drifts(war))) {
        return halt(CH_HALTS_ARRIVED);
    }
    return steer(war, regiment->cell, goal, CH_MOVES_BY_ORDER);
}

/* The invasion plan: on reaching a waypoint, toss a coin between its two ways on. */
static struct decision route(const ch_war *war, int index) {
    const ch_realm_waypoint *waypoints = war->realm->waypoints;
    ch_regiment *regiment = &war->regiments[index];
    if (ch_cell_equal(regiment->cell, waypoints[regiment->target].cell)) {
        const int way = ch_dice_draw(&war->state->dice) < HALF_THE_DICE ? 0 : 1;
        if (war->traffic != NULL) {
            war->traffic[regiment->target * CH_WAYS_ON + way]++;
        }
        if (war->campaign != NULL) {
            ch_journal_pick(war, index, way);
        }
        regiment->target = waypoints[regiment->target].next[way];
        if (ch_cell_equal(regiment->cell, waypoints[regiment->target].cell) && !drifts(war)) {
            return halt(CH_HALTS_PARKED);
        }
    }
    return steer(war, regiment->cell, waypoints[regiment->target].cell, CH_MOVES_BY_ORDER);
}

static struct decision decide(const ch_war *war, int index) {
    const ch_realm_regiment *written = &war->realm->regiments[index];
    ch_regiment *regiment = &war->regiments[index];
    const ch_square *square = square_at(war, regiment->cell);
    if (regiment->units == 0) {
        return halt(CH_HALTS_DESTROYED);
    }
    if (square->flag != 0) {
        return halt(CH_HALTS_TO_FIGHT);
    }
    if (square->beside != 0) {
        return (struct decision){CH_MOVES_TO_ATTACK, square->beside - 1U};
    }
    if (square->sighted != 0) {
        const ch_cell flagged = war->field.flags[square->sighted].cell;
        return steer(war, regiment->cell, flagged, CH_MOVES_TO_ATTACK);
    }
    switch (written->order) {
    case CH_FOLLOW:
        return follow(war, regiment);
    case CH_WANDER:
        return wander(war, regiment);
    case CH_GOTO:
        return guard(war, regiment, written->goal);
    default:
        return route(war, index);
    }
}

/* Returns the cost of the step, or 0 when the cell is full. */
static int enter(const ch_war *war, int index, ch_compass direction) {
    const ch_realm *realm = war->realm;
    ch_regiment *regiment = &war->regiments[index];
    const ch_cell cell = ch_compass_step(regiment->cell, direction);
    const int square = ch_realm_square(realm, cell);
    if (war->field.squares[square].dark_armies >= realm->rules.stack) {
        return 0;
    }
    war->field.squares[ch_realm_square(realm, regiment->cell)].dark_armies--;
    war->field.squares[square].dark_armies++;
    regiment->cell = cell;
    const int pace = realm->regiments[index].troop == CH_RIDERS ? 1 : 2;
    return ch_terrain_is_rough(realm->terrain[square]) ? pace * ROUGH_GOING : pace;
}

int ch_war_march(const ch_war *war, int index, int points, ch_motive *motive) {
    int spent = 0;
    int cost;
    do {
        const struct decision decision = decide(war, index);
        const bool moves = decision.motive >= CH_MOVES_TO_ATTACK;
        cost = moves ? enter(war, index, decision.direction) : 0;
        spent += cost;
        *motive = moves && cost == 0 ? CH_HALTS_CROWDED : decision.motive;
        if (war->campaign != NULL) {
            ch_journal_step(war, index, *motive, decision.direction);
        }
    } while (cost > 0 && spent < points);
    return spent;
}
