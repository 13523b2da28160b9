/* Solves the plan. Each waypoint has one equation: its odds are the mean of those of its two ways
   on. Waypoints are taken out one by one, the least tangled first, by writing their equation into
   those that mention them. Nothing is ever subtracted, so even a tiny chance keeps its digits.

   A plan like a road map is solved in about linear time. One whose arrows all point at random has
   a core in which each waypoint comes to mention every other, and that takes cubic time. */
#include "midnight/sim/plan.h"

#include <float.h>

struct term {
    int waypoint;
    double chance;
};

struct terms {
    struct term *items;
    int count;
    int capacity;
};

/* Where a regiment goes next, of the waypoints that are left. Coming back here is no term: the
   other chances then add up to less than 1, and are scaled up when the waypoint is taken out. */
struct equation {
    struct terms terms;
    double arrives;        /* straight at the capital */
    double strays;         /* or where it never can */
    double picks;          /* that it makes meanwhile */
    bool open;             /* still to be taken out */
    struct terms mentions; /* the equations that have had a term for this one */
    int open_mentions;
};

struct solver {
    struct equation equations[CH_MAX_WAYPOINTS];
    int place_of[CH_MAX_WAYPOINTS]; /* in the terms being rewritten, if it is among them */
    int taken_out[CH_MAX_WAYPOINTS];
    int taken_count;
    bool reaches[CH_MAX_WAYPOINTS];
    bool may_stray[CH_MAX_WAYPOINTS];
    bool used[CH_MAX_WAYPOINTS];
    bool out_of_memory;
};

static bool append(struct solver *solver, struct terms *terms, struct term term) {
    struct term *items = ch_array_grow(terms->items, terms->count, &terms->capacity, sizeof term);
    if (items == NULL) {
        solver->out_of_memory = true;
        return false;
    }
    terms->items = items;
    terms->items[terms->count++] = term;
    return true;
}

static void add_term(struct solver *solver, int owner, int waypoint, double chance) {
    struct terms *terms = &solver->equations[owner].terms;
    struct equation *mentioned = &solver->equations[waypoint];
    const int place = solver->place_of[waypoint];
    if (place < terms->count && terms->items[place].waypoint == waypoint) {
        terms->items[place].chance += chance;
    } else if (waypoint != owner && append(solver, terms, (struct term){waypoint, chance})) {
        solver->place_of[waypoint] = terms->count - 1;
        append(solver, &mentioned->mentions, (struct term){.waypoint = owner});
        mentioned->open_mentions++;
    }
}

static void write_equation(struct solver *solver, const ch_realm *realm, int waypoint) {
    const double chance = 1.0 / CH_WAYS_ON;
    struct equation *equation = &solver->equations[waypoint];
    equation->open = true;
    equation->picks = 1;
    for (int way = 0; way < CH_WAYS_ON; way++) {
        const int next = realm->waypoints[waypoint].next[way];
        if (next == ch_plan_capital(realm)) {
            equation->arrives += chance;
        } else if (!solver->reaches[next]) {
            equation->strays += chance;
        } else {
            add_term(solver, waypoint, next, chance);
        }
    }
}

/* Replaces the term for `waypoint` in the equation of `owner` with that waypoint's equation. */
static void substitute(struct solver *solver, int owner, int waypoint) {
    const struct equation *source = &solver->equations[waypoint];
    struct equation *target = &solver->equations[owner];
    struct term *terms = target->terms.items;
    for (int place = 0; place < target->terms.count; place++) {
        solver->place_of[terms[place].waypoint] = place;
    }
    /* The last term fills the gap. */
    const int gap = solver->place_of[waypoint];
    const double chance = terms[gap].chance;
    terms[gap] = terms[--target->terms.count];
    solver->place_of[terms[gap].waypoint] = gap;
    for (int place = 0; place < source->terms.count; place++) {
        const struct term term = source->terms.items[place];
        add_term(solver, owner, term.waypoint, chance * term.chance);
    }
    target->arrives += chance * source->arrives;
    target->strays += chance * source->strays;
    target->picks += chance * source->picks;
}

static void take_out(struct solver *solver, int waypoint) {
    struct equation *equation = &solver->equations[waypoint];
    double leaves = equation->arrives + equation->strays;
    for (int place = 0; place < equation->terms.count; place++) {
        leaves += equation->terms.items[place].chance;
    }
    if (leaves < DBL_MIN) {
        leaves = NAN; /* its digits are lost, and so are those of all that depend on it */
    }
    equation->arrives /= leaves;
    equation->strays /= leaves;
    equation->picks /= leaves;
    equation->open = false;
    for (int place = 0; place < equation->terms.count; place++) {
        equation->terms.items[place].chance /= leaves;
        solver->equations[equation->terms.items[place].waypoint].open_mentions--;
    }
    for (int place = 0; place < equation->mentions.count; place++) {
        const int owner = equation->mentions.items[place].waypoint;
        if (solver->equations[owner].open) {
            substitute(solver, owner, waypoint);
        }
    }
    solver->taken_out[solver->taken_count++] = waypoint;
}

/* The open waypoint whose going adds the fewest terms, or CH_NONE. */
static int least_tangled(const struct solver *solver, int count) {
    int best = CH_NONE;
    int min = CH_MAX_WAYPOINTS * CH_MAX_WAYPOINTS;
    for (int index = 0; index < count && min > 0; index++) {
        const struct equation *equation = &solver->equations[index];
        if (equation->open && equation->open_mentions * equation->terms.count < min) {
            min = equation->open_mentions * equation->terms.count;
            best = index;
        }
    }
    return best;
}

/* The last one out mentions nobody, and each before it only those that came after. */
static void read_back(const struct solver *solver, ch_waypoint_odds *odds) {
    for (int turn = solver->taken_count - 1; turn >= 0; turn--) {
        const int waypoint = solver->taken_out[turn];
        const struct equation *equation = &solver->equations[waypoint];
        double reach = equation->arrives;
        double picks = equation->picks;
        for (int place = 0; place < equation->terms.count; place++) {
            const struct term term = equation->terms.items[place];
            reach += term.chance * odds[term.waypoint].reach;
            picks += term.chance * odds[term.waypoint].picks;
        }
        odds[waypoint].certain = !solver->may_stray[waypoint];
        odds[waypoint].reach = odds[waypoint].certain || reach > 1 ? 1 : reach;
        odds[waypoint].picks = odds[waypoint].certain ? picks : 0;
    }
}

static void solve(struct solver *solver, const ch_realm *realm, ch_waypoint_odds *odds) {
    const int capital = ch_plan_capital(realm);
    solver->reaches[capital] = true;
    ch_plan_mark_leading_to(realm, solver->reaches);
    for (int index = 0; index < realm->waypoint_count; index++) {
        solver->may_stray[index] = !solver->reaches[index];
        if (solver->reaches[index] && index != capital) {
            write_equation(solver, realm, index);
        }
    }
    ch_plan_mark_leading_to(realm, solver->may_stray);
    int next = least_tangled(solver, realm->waypoint_count);
    while (next != CH_NONE && !solver->out_of_memory) {
        take_out(solver, next);
        next = least_tangled(solver, realm->waypoint_count);
    }
    odds[capital] = (ch_waypoint_odds){.reach = 1, .certain = true};
    read_back(solver, odds);
}

ch_waypoint_odds *ch_plan_solve(const ch_realm *realm) {
    ch_waypoint_odds *odds = calloc((size_t)realm->waypoint_count + 1, sizeof *odds);
    struct solver *solver = calloc(1, sizeof *solver);
    bool solved = odds != NULL && solver != NULL;
    if (solved) {
        if (ch_plan_capital(realm) != CH_NONE) {
            solve(solver, realm, odds);
        }
        ch_plan_mark_used(realm, solver->used);
        for (int index = 0; index < realm->waypoint_count; index++) {
            odds[index].used = solver->used[index];
            free(solver->equations[index].terms.items);
            free(solver->equations[index].mentions.items);
        }
        solved = !solver->out_of_memory;
    }
    free(solver);
    if (!solved) {
        free(odds);
        return NULL;
    }
    return odds;
}
