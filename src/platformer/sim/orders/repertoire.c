/* An actor has no role but what its rules say: whoever can `flank` is given a place, whoever can
   summon is given room for those that it brings, and so on. This sums the rules up. */
#include "platformer/sim/orders/orders.h"

#include "core/hash.h"

static void add_cooled(ch_repertoire *all, int atomic) {
    for (int index = 0; index < all->cooled_count; index++) {
        if (all->cooled[index] == atomic) {
            return;
        }
    }
    if (all->cooled_count == CH_MAX_COOLDOWNS) {
        all->overflows = true;
    } else {
        all->cooled[all->cooled_count++] = atomic;
    }
}

static void add_summons(ch_repertoire *all, const ch_atomic *atomics, int atomic) {
    for (int index = 0; index < all->summon_count; index++) {
        const ch_atomic *known = &atomics[all->summons[index]];
        if (known->actor == atomics[atomic].actor) {
            all->summons[index] =
                known->limit < atomics[atomic].limit ? atomic : all->summons[index];
            return;
        }
    }
    if (all->summon_count == CH_MAX_SUMMONED_KINDS) {
        all->overflows = true;
    } else {
        all->summons[all->summon_count++] = atomic;
    }
}

static void add_step(ch_repertoire *all, const ch_orders *orders, ch_step step) {
    all->movements |= 1U << step.movement;
    if (step.atomic == CH_NONE) {
        return;
    }
    const ch_atomic *atomic = &orders->atomics[step.atomic];
    all->deeds |= 1U << atomic->does;
    if (atomic->does == CH_MELEE || atomic->does == CH_SHOOT) {
        all->shortest_range = ch_min_real(all->shortest_range, atomic->range);
    }
    all->widest_fan = ch_max(all->widest_fan, atomic->count);
    all->needs_jump |= atomic->does == CH_JUMP && atomic->height == 0;
    if (atomic->cooldown > 0) {
        add_cooled(all, step.atomic);
    }
    if (atomic->does == CH_SUMMON && atomic->actor != CH_NONE) {
        add_summons(all, orders->atomics, step.atomic);
    }
}

/* What a mind or a game must keep count of. */
static void add_counted(ch_repertoire *all, const ch_orders *orders, const ch_repertoire *more) {
    all->overflows |= more->overflows;
    for (int index = 0; index < more->cooled_count; index++) {
        add_cooled(all, more->cooled[index]);
    }
    for (int index = 0; index < more->summon_count; index++) {
        add_summons(all, orders->atomics, more->summons[index]);
    }
}

static void add_combat(ch_repertoire *all, const ch_orders *orders, int combat) {
    if (combat != CH_NONE) {
        const ch_repertoire *more = &orders->combats[combat].repertoire;
        all->movements |= more->movements;
        all->deeds |= more->deeds;
        all->needs_jump |= more->needs_jump;
        all->shortest_range = ch_min_real(all->shortest_range, more->shortest_range);
        all->widest_fan = ch_max(all->widest_fan, more->widest_fan);
        add_counted(all, orders, more);
    }
}

static const ch_repertoire *panic_of(const ch_orders *orders, int squad) {
    static const ch_repertoire nothing = {0};
    const int panic = squad == CH_NONE ? CH_NONE : orders->squads[squad].panic;
    return panic == CH_NONE ? &nothing : &orders->combats[panic].repertoire;
}

static void sum_up_combat(ch_orders *orders, ch_combat *combat) {
    combat->repertoire.shortest_range = CH_MAX_MAP_SIDE;
    for (int place = 0; place < combat->rule_count; place++) {
        const ch_rule *rule = &orders->rules[combat->first_rule + place];
        CH_HASH_INTS(&orders->fingerprint, combat->first_rule, rule->step_count, rule->once);
        for (int step = 0; step < rule->step_count; step++) {
            add_step(&combat->repertoire, orders, rule->steps[step]);
            CH_HASH_INTS(&orders->fingerprint, rule->steps[step].atomic,
                         rule->steps[step].movement);
        }
    }
}

/* `all` begins with the cooldowns of every squad's panic, since a spawn may join any squad. */
static void sum_up_actor(ch_reader *reader, ch_orders *orders, ch_actor_kind *kind,
                         ch_repertoire all) {
    add_combat(&all, orders, kind->combat);
    add_combat(&all, orders, kind->team);
    add_combat(&all, orders, kind->routine);
    add_counted(&all, orders, panic_of(orders, kind->squad));
    if (all.overflows) {
        ch_error(reader, kind->record, kind->record->words[0].span,
                 "an actor's rules may use at most %d atomic orders that have a cooldown, and "
                 "summon at most %d kinds of actor",
                 CH_MAX_COOLDOWNS, CH_MAX_SUMMONED_KINDS);
    }
    kind->repertoire = all;
    kind->traits.summon_count = all.summon_count;
    for (int index = 0; index < all.summon_count; index++) {
        kind->traits.summons[index] = orders->atomics[all.summons[index]].actor;
    }
    ch_hash_text(&orders->fingerprint, kind->traits.name);
    CH_HASH_INTS(&orders->fingerprint, kind->combat, kind->team, kind->routine, all.cooled_count);
    for (int index = 0; index < all.cooled_count; index++) {
        ch_hash_int(&orders->fingerprint, all.cooled[index]);
    }
}

void ch_sum_up_rules(ch_reader *reader, ch_orders *orders) {
    orders->fingerprint = CH_HASH_START;
    for (int index = 0; index < orders->atomic_count; index++) {
        ch_hash_text(&orders->fingerprint, orders->atomics[index].name);
    }
    for (int index = 0; index < orders->combat_count; index++) {
        sum_up_combat(orders, &orders->combats[index]);
    }
    ch_repertoire panics = {.shortest_range = CH_MAX_MAP_SIDE};
    for (int index = 0; index < orders->squad_count; index++) {
        add_counted(&panics, orders, panic_of(orders, index));
    }
    panics.summon_count = 0;
    for (int index = 0; index < orders->actor_count; index++) {
        sum_up_actor(reader, orders, &orders->actors[index], panics);
    }
}
