/* Finds the rules that can never be followed.

   A rule is some alternatives joined by `or`, and each is some conditions on a few quantities: the
   distance, the health, whether the shot is clear. Conditions change only at the numbers that are
   written, so trying each of those, and a hair to either side, tries all there is to try. */
#include "platformer/sim/orders/mind.h"

enum { MAX_ALTERNATIVES = CH_MAX_RULES * CH_MAX_CONDITIONS, PERCENT = 100, TRIES_A_NUMBER = 3 };

static const double hair = 0.001;

typedef struct alternative {
    const ch_rule *rule;
    const ch_condition *conditions;
    int count;
} alternative;

/* What is known of all who read one combat order. */
typedef struct readers {
    bool in_a_fight;
    bool as_a_routine;
    bool in_a_squad;
    double least_health; /* when it is full; 0 when nobody reads it */
    double most_health;
} readers;

typedef struct inquiry {
    const ch_orders *orders;
    bool is_routine;   /* and nothing else, for every actor that reads it */
    bool waits_turns;  /* somebody reads it in a squad */
    double health;     /* the full health of all who read it, or 0 if they differ */
    alternative *sure; /* of the rules so far, those that are carried out whenever they hold */
    int sure_count;
} inquiry;

/* ---- Quantities. Each is named by any one condition on it ---- */

static ch_test test_of(const inquiry *asking, const ch_condition *condition) {
    if (condition->test != CH_TEST_IN_RANGE) {
        return condition->test;
    }
    return ch_is_about_target(asking->orders, condition) ? CH_TEST_DISTANCE
                                                         : CH_TEST_BUDDY_DISTANCE;
}

/* Where the full health is known, health is one quantity, in points. This is its unit otherwise. */
static double unit_of(const inquiry *asking, const ch_condition *condition) {
    const bool converts =
        condition->test == CH_TEST_HEALTH && condition->percent && asking->health > 0;
    return converts ? asking->health / PERCENT : 1;
}

static bool is_same_quantity(const inquiry *asking, const ch_condition *first,
                             const ch_condition *second) {
    const ch_test test = test_of(asking, first);
    if (test != test_of(asking, second) ||
        (first->percent != second->percent && (test != CH_TEST_HEALTH || asking->health == 0))) {
        return false;
    }
    if (test == CH_TEST_CHANCE) {
        return first->die == second->die;
    }
    return (test != CH_TEST_ONCE && test != CH_TEST_OWN) || first->bit == second->bit;
}

static bool can_be(const inquiry *asking, const ch_condition *quantity, double value) {
    const ch_test test = test_of(asking, quantity);
    if (asking->is_routine && ch_is_about_target(asking->orders, quantity)) {
        return value == CH_NOBODY;
    }
    if (value < 0) {
        return value == CH_NOBODY &&
               (test == CH_TEST_BUDDY_DISTANCE || test == CH_TEST_BUDDY_HEALTH);
    }
    if (test == CH_TEST_HEALTH && asking->health > 0) {
        return value <= asking->health;
    }
    if (test == CH_TEST_CHANCE) {
        return value < PERCENT;
    }
    return test <= CH_TEST_BUDDY_HEALTH ? !quantity->percent || value <= PERCENT : value <= 1;
}

static bool allows(const inquiry *asking, alternative some, const ch_condition *quantity,
                   double value) {
    for (int index = 0; index < some.count; index++) {
        const ch_condition *condition = &some.conditions[index];
        if (is_same_quantity(asking, condition, quantity) &&
            !ch_condition_passes(asking->orders, condition, value / unit_of(asking, condition))) {
            return false;
        }
    }
    return true;
}

/* Whether `later` allows this value, and none of the `earlier` do. */
static bool gets_past(const inquiry *asking, alternative later, const alternative *earlier,
                      int count, const ch_condition *quantity, double value) {
    bool is_allowed = can_be(asking, quantity, value) && allows(asking, later, quantity, value);
    for (int index = 0; is_allowed && index < count; index++) {
        is_allowed = !allows(asking, earlier[index], quantity, value);
    }
    return is_allowed;
}

static bool has_gap(const inquiry *asking, alternative later, const alternative *earlier, int count,
                    const ch_condition *quantity) {
    static const double plain[] = {CH_NOBODY, 0, 1};
    for (int index = 0; index < CH_COUNT(plain); index++) {
        if (gets_past(asking, later, earlier, count, quantity, plain[index])) {
            return true;
        }
    }
    for (int index = 0; index <= count; index++) {
        const alternative some = index < count ? earlier[index] : later;
        for (int attempt = 0; attempt < some.count * TRIES_A_NUMBER; attempt++) {
            const ch_condition *condition = &some.conditions[attempt / TRIES_A_NUMBER];
            const double number = condition->test == CH_TEST_IN_RANGE
                                      ? asking->orders->atomics[condition->atomic].range
                                      : condition->number * unit_of(asking, condition);
            const double value =
                number + (attempt % TRIES_A_NUMBER - 1) * hair * ch_max_real(1, number / PERCENT);
            if (is_same_quantity(asking, condition, quantity) &&
                gets_past(asking, later, earlier, count, quantity, value)) {
                return true;
            }
        }
    }
    return false;
}

/* ---- Alternatives ---- */

static bool can_hold(const inquiry *asking, alternative some) {
    for (int index = 0; index < some.count; index++) {
        if (!has_gap(asking, some, NULL, 0, &some.conditions[index])) {
            return false;
        }
    }
    return true;
}

/* On how many quantities `later` can hold while `earlier` does not, up to two; and the first. */
static int count_gaps(const inquiry *asking, alternative later, alternative earlier,
                      const ch_condition **first) {
    *first = NULL;
    for (int index = 0; index < earlier.count; index++) {
        const ch_condition *quantity = &earlier.conditions[index];
        if ((*first == NULL || !is_same_quantity(asking, *first, quantity)) &&
            has_gap(asking, later, &earlier, 1, quantity)) {
            if (*first != NULL) {
                return 2;
            }
            *first = quantity;
        }
    }
    return *first != NULL;
}

static bool is_attack(const ch_orders *orders, const ch_rule *rule) {
    return rule->steps[0].atomic != CH_NONE &&
           ch_is_attack(orders->atomics[rule->steps[0].atomic].does);
}

/* The earlier rule that takes all its cases, alone or by closing the last gap that others left on
   one quantity; or NULL. In a squad, what follows an attack may be for the wait for a turn. */
static const ch_rule *hidden_by(const inquiry *asking, alternative later) {
    alternative partial[CH_MAX_CONDITIONS];
    const ch_condition *quantities[CH_MAX_CONDITIONS];
    int partial_count = 0;
    for (const alternative *earlier = asking->sure; earlier < asking->sure + asking->sure_count;
         earlier++) {
        const ch_condition *quantity = NULL;
        if (asking->waits_turns && is_attack(asking->orders, earlier->rule) &&
            !is_attack(asking->orders, later.rule)) {
            continue;
        }
        const int gaps = count_gaps(asking, later, *earlier, &quantity);
        if (gaps == 0) {
            return earlier->rule;
        }
        if (gaps > 1 || partial_count == CH_MAX_CONDITIONS) {
            continue;
        }
        partial[partial_count] = *earlier;
        quantities[partial_count++] = quantity;
        alternative together[CH_MAX_CONDITIONS];
        int count = 0;
        for (int index = 0; index < partial_count; index++) {
            together[count] = partial[index];
            count += is_same_quantity(asking, quantities[index], quantity);
        }
        if (!has_gap(asking, later, together, count, quantity)) {
            return earlier->rule;
        }
    }
    return NULL;
}

/* ---- Rules ---- */

static int split(const ch_rule *rule, alternative *alternatives) {
    int count = 1;
    alternatives[0] = (alternative){rule, rule->conditions, 0};
    for (int index = 0; index < rule->condition_count; index++) {
        if (rule->conditions[index].follows_or) {
            alternatives[count++] = (alternative){rule, &rule->conditions[index], 0};
        }
        alternatives[count - 1].count++;
    }
    return count;
}

static bool is_sure(const inquiry *asking, const ch_rule *rule) {
    for (int index = 0; index < rule->step_count; index++) {
        const int atomic = rule->steps[index].atomic;
        const ch_atomic *order = atomic == CH_NONE ? NULL : &asking->orders->atomics[atomic];
        if (order && (order->cooldown > 0 || order->does == CH_HEAL || order->does == CH_SUMMON)) {
            return false;
        }
    }
    const ch_movement movement = rule->steps[0].movement;
    return movement == CH_HOLD || movement >= CH_GUARD ||
           (movement == CH_CHASE && !asking->is_routine);
}

static void check_rule(ch_reader *reader, inquiry *asking, const ch_rule *rule) {
    alternative alternatives[CH_MAX_CONDITIONS];
    const int count = split(rule, alternatives);
    const ch_record *record = rule->record;
    const ch_rule *hider = NULL;
    bool is_reached = false;
    for (int index = 0; index < count && !is_reached; index++) {
        if (can_hold(asking, alternatives[index])) {
            hider = hidden_by(asking, alternatives[index]);
            is_reached = hider == NULL;
        }
    }
    if (!is_reached && hider != NULL) {
        const bool waits = asking->waits_turns && is_attack(asking->orders, hider);
        ch_warning(reader, record, record->span,
                   "this rule can never be reached%s: whenever it holds, the rule on line %d or "
                   "one before it is followed; move it up",
                   waits ? " while the squad has a turn free" : "", hider->record->line);
    } else if (!is_reached) {
        ch_warning(reader, record, record->span,
                   "this rule can never be reached: its conditions cannot all hold%s",
                   asking->is_routine ? " in a routine, which has no target" : "");
    } else if (asking->is_routine && ch_needs_target(rule->steps[0].movement)) {
        ch_warning(reader, record, rule->steps[0].span,
                   "this rule can never be carried out, since a routine has no target");
    }
    for (int index = 0; index < count && is_sure(asking, rule); index++) {
        asking->sure[asking->sure_count++] = alternatives[index];
    }
}

static void add_reader(readers *all, int combat, readers one) {
    if (combat == CH_NONE) {
        return;
    }
    readers *known = &all[combat];
    known->least_health = known->most_health == 0
                              ? one.least_health
                              : ch_min_real(known->least_health, one.least_health);
    known->most_health = ch_max_real(known->most_health, one.most_health);
    known->in_a_fight |= one.in_a_fight;
    known->as_a_routine |= one.as_a_routine;
    known->in_a_squad |= one.in_a_squad;
}

void ch_check_rules(ch_reader *reader, const ch_orders *orders, const bool *is_enlisted) {
    readers *all = ch_reader_allocate(reader, (size_t)orders->combat_count, sizeof *all);
    alternative *sure = ch_reader_allocate(reader, MAX_ALTERNATIVES, sizeof *sure);
    if (all == NULL || sure == NULL) {
        return;
    }
    for (int index = 0; index < orders->actor_count; index++) {
        const ch_actor_kind *kind = &orders->actors[index];
        const double health = kind->traits.health;
        const bool in_a_squad = kind->squad != CH_NONE || is_enlisted[index];
        add_reader(all, kind->combat, (readers){true, false, in_a_squad, health, health});
        add_reader(all, kind->team, (readers){true, false, true, health, health});
        add_reader(all, kind->routine, (readers){false, true, false, health, health});
    }
    for (int index = 0; index < orders->squad_count; index++) {
        add_reader(all, orders->squads[index].panic,
                   (readers){true, false, true, 0, CH_MAX_HEALTH});
    }
    for (int index = 0; index < orders->combat_count; index++) {
        const ch_combat *combat = &orders->combats[index];
        const readers who = all[index];
        inquiry asking = {orders,         who.as_a_routine && !who.in_a_fight,
                          who.in_a_squad, who.least_health == who.most_health ? who.most_health : 0,
                          sure,           0};
        for (int place = 0; place < combat->rule_count && reader->warning_count <= CH_MAX_WARNINGS;
             place++) {
            check_rule(reader, &asking, &orders->rules[combat->first_rule + place]);
        }
    }
}
