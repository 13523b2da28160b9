/* Warnings about a realm that loads, but whose plan will not do what it seems to say. */
#include "midnight/sim/plan.h"

#include <stdio.h>

/* One search for a way round impassable ground can cover the map. So once all of them together have
   tried this many cells, under a second's work, no more are begun, and a note says so. */
enum { MAX_CELLS_TRIED = 40000000 };

struct analysis {
    const ch_realm *realm;
    ch_reader reader;
    bool visited[CH_MAX_WAYPOINTS];
    bool leads_on[CH_MAX_WAYPOINTS]; /* to the capital, or to where regiments are meant to park */
    bool *lord_starts;               /* by square */
    int *tried_by;                   /* by square: the number of the last leg to come here */
    ch_cell *waiting;
    int leg;
    int cells_tried;
    int legs_skipped;
};

/* The name of the first impassable terrain on the straight way, or NULL. */
static const char *barrier_straight_on(const ch_realm *realm, ch_cell from, ch_cell to) {
    while (!ch_cell_equal(from, to)) {
        from = ch_compass_step(from, ch_compass_toward(from, to));
        const int square = ch_realm_square(realm, from);
        if (realm->costs[square] == CH_IMPASSABLE) {
            return ch_terrain_words[realm->terrain[square]];
        }
    }
    return NULL;
}

/* Whether some run of the dice lets steering get there. It only ever goes toward its target or a
   point to either side, so a way round that needs a step back is no way. */
static bool can_steer_round(struct analysis *analysis, ch_cell from, ch_cell to) {
    static const int swerves[] = {-1, 1, 0}; /* the last is tried first */
    const ch_realm *realm = analysis->realm;
    int count = 0;
    analysis->leg++;
    analysis->waiting[count++] = from;
    while (count > 0) {
        const ch_cell cell = analysis->waiting[--count];
        if (ch_cell_equal(cell, to)) {
            return true;
        }
        analysis->cells_tried++;
        const ch_compass ideal = ch_compass_toward(cell, to);
        for (int index = 0; index < CH_COUNT(swerves); index++) {
            const ch_cell next = ch_compass_step(cell, ch_compass_turn(ideal, swerves[index]));
            const int square = ch_realm_square(realm, next);
            if (realm->costs[square] != CH_IMPASSABLE &&
                analysis->tried_by[square] != analysis->leg) {
                analysis->tried_by[square] = analysis->leg;
                analysis->waiting[count++] = next;
            }
        }
    }
    return false;
}

/* The name of the terrain that cuts one cell off from the other, or NULL. */
static const char *cut_off_by(struct analysis *analysis, ch_cell from, ch_cell to) {
    const char *barrier = barrier_straight_on(analysis->realm, from, to);
    if (barrier == NULL) {
        return NULL;
    }
    if (analysis->cells_tried >= MAX_CELLS_TRIED) {
        analysis->legs_skipped++;
        return NULL;
    }
    return can_steer_round(analysis, from, to) ? NULL : barrier;
}

static void check_legs(struct analysis *analysis, const ch_realm_waypoint *waypoint) {
    const int ways = waypoint->next[0] == waypoint->next[1] ? 1 : CH_WAYS_ON;
    for (int way = 0; way < ways; way++) {
        const ch_realm_waypoint *next = &analysis->realm->waypoints[waypoint->next[way]];
        const char *barrier = cut_off_by(analysis, waypoint->cell, next->cell);
        if (barrier != NULL) {
            ch_warning(&analysis->reader, waypoint->record,
                       ch_record_item_span(waypoint->record, "connections", way),
                       "%s cuts off the leg from waypoint %d to %d: regiments steer "
                       "straight, and find no way round",
                       barrier, waypoint->id, next->id);
        }
    }
}

static void check_way_on(struct analysis *analysis, int index) {
    const ch_realm_waypoint *waypoint = &analysis->realm->waypoints[index];
    const ch_span span = ch_record_span(waypoint->record, "connections");
    if (ch_plan_capital(analysis->realm) == CH_NONE || analysis->leads_on[index]) {
        return;
    }
    if (waypoint->next[0] == index && waypoint->next[1] == index) {
        ch_warning(&analysis->reader, waypoint->record, span,
                   "waypoint %d is a trap: the capital cannot be reached from it; "
                   "write parks=yes if that is meant",
                   waypoint->id);
    } else {
        ch_warning(&analysis->reader, waypoint->record, span,
                   "the capital cannot be reached from waypoint %d: "
                   "every way on ends in a trap or a circle",
                   waypoint->id);
    }
}

static void check_waypoint(struct analysis *analysis, int index) {
    const ch_realm_waypoint *waypoint = &analysis->realm->waypoints[index];
    const ch_record *record = waypoint->record;
    const ch_terrain terrain = ch_realm_terrain(analysis->realm, waypoint->cell);
    if (!analysis->visited[index]) {
        ch_warning(&analysis->reader, record, record->words[0].span,
                   "nobody comes to waypoint %d: no regiment's route leads to it", waypoint->id);
    }
    if (ch_realm_is_shunned(analysis->realm, ch_realm_square(analysis->realm, waypoint->cell))) {
        ch_warning(&analysis->reader, record, ch_record_span(record, "position"),
                   "waypoint %d is in %s, which steering shuns: regiments will mill round it",
                   waypoint->id,
                   terrain == CH_MOUNTAIN ? "the mountains" : ch_terrain_words[terrain]);
    }
    check_way_on(analysis, index);
    check_legs(analysis, waypoint);
}

static void check_regiment(struct analysis *analysis, const ch_realm_regiment *regiment) {
    const ch_realm *realm = analysis->realm;
    const ch_span span = ch_record_span(regiment->record, "target");
    const ch_cell goal = regiment->goal;
    if (regiment->order == CH_ORDER_GOTO && ch_realm_stronghold_at(realm, goal) == CH_NONE &&
        !analysis->lord_starts[ch_realm_square(realm, goal)]) {
        ch_warning(&analysis->reader, regiment->record, span,
                   "the goto target at %d,%d is neither a stronghold nor a lord's cell, so it is "
                   "not flagged, and the regiment will wait",
                   goal.x, goal.y);
    } else if (regiment->order == CH_ORDER_GOTO || regiment->order == CH_ORDER_ROUTE) {
        const char *barrier = cut_off_by(analysis, regiment->cell, goal);
        if (barrier != NULL) {
            ch_warning(&analysis->reader, regiment->record, span,
                       "%s cuts this regiment off from its target at %d,%d", barrier, goal.x,
                       goal.y);
        }
    }
}

static void mark_what_is_reached(struct analysis *analysis) {
    const ch_realm *realm = analysis->realm;
    ch_plan_mark_used(realm, analysis->visited);
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_realm_regiment *regiment = &realm->regiments[index];
        if (regiment->order == CH_ORDER_GOTO && regiment->target != CH_NONE) {
            analysis->visited[regiment->target] = true;
        }
    }
    for (int index = 0; index < realm->waypoint_count; index++) {
        analysis->leads_on[index] =
            realm->waypoints[index].parks || index == ch_plan_capital(realm);
    }
    ch_plan_mark_leading_to(realm, analysis->leads_on);
    for (int index = 0; index < realm->lord_count; index++) {
        analysis->lord_starts[ch_realm_square(realm, realm->lords[index].cell)] = true;
    }
}

/* Not through the reader, which would drop it after a hundred warnings. */
static void note_skipped_legs(const struct analysis *analysis, const ch_source *source) {
    char message[CH_MESSAGE_SIZE];
    snprintf(
        message, sizeof message,
        "the search for ways round impassable ground stopped at its limit of 40 million cells; "
        "legs left unchecked: %d",
        analysis->legs_skipped);
    const ch_diagnostic note = {.severity = CH_NOTE,
                                .file = analysis->realm->document->name,
                                .message = message,
                                .line_text = ""};
    source->report(source->context, &note);
}

bool ch_realm_check(const ch_realm *realm, const ch_source *source) {
    const size_t squares = ch_realm_square_count(realm);
    struct analysis analysis = {.realm = realm, .reader = {.source = source}};
    analysis.lord_starts =
        ch_reader_allocate(&analysis.reader, squares, sizeof *analysis.lord_starts);
    analysis.tried_by = ch_reader_allocate(&analysis.reader, squares, sizeof *analysis.tried_by);
    analysis.waiting = ch_reader_allocate(&analysis.reader, squares, sizeof *analysis.waiting);
    if (analysis.lord_starts != NULL && analysis.tried_by != NULL && analysis.waiting != NULL) {
        mark_what_is_reached(&analysis);
        for (int index = 0; index < realm->waypoint_count; index++) {
            check_waypoint(&analysis, index);
        }
        for (int index = 0; index < realm->regiment_count; index++) {
            const ch_realm_regiment *regiment = &realm->regiments[index];
            /* Once for each line, whatever its `count`. */
            if (index == 0 || regiment->record != regiment[-1].record) {
                check_regiment(&analysis, regiment);
            }
        }
    }
    if (!ch_reader_finish(&analysis.reader)) {
        return false;
    }
    if (analysis.legs_skipped > 0 && source != NULL && source->report != NULL) {
        note_skipped_legs(&analysis, source);
    }
    ch_arena_free(analysis.reader.arena);
    return true;
}
