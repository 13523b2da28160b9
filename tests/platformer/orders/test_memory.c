/* Sequences, cooldowns, `once`, `hurt` and routines, and what a host game may add. */
#include "platformer/orders/minds.h"

#include <string.h>

#define QUICK "charge=0.5 recovery=0.5\n"

static const ch_senses in_sight = {.sees_target = true, .distance = 3, .clear_shot = true};

struct fixture {
    ch_orders *orders;
    ch_mind mind;
    int tick;
};

/* The actor "probe" has these rules, and the orders a, b and c, each of which takes a second. */
static struct fixture open_probe(const char *rules, const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text,
                    "atomic a does=shoot " QUICK "atomic b does=melee " QUICK
                    "atomic c does=wait duration=0 " QUICK
                    "actor probe health=10 combat=rules\ncombat rules\n%s\nend\n%s",
                    rules, records);
    ch_orders *orders = orders_of(ch_buffer_text(&text));
    ch_buffer_free(&text);
    return (struct fixture){orders, mind_of(orders, "probe", 1), 0};
}

/* Checks the orders that are begun in so many ticks, each with its tick: "a@1 b@61". */
static void assert_begins(struct fixture *probe, ch_senses senses, int ticks,
                          const char *expected) {
    ch_buffer begun = {0};
    for (const int end = probe->tick + ticks; probe->tick < end;) {
        const ch_intent intent = ch_mind_step(probe->orders, &probe->mind, &senses);
        probe->tick++;
        if (intent.events & CH_MIND_CHARGED) {
            ch_buffer_print(&begun, "%s%s@%d", begun.size > 0 ? " " : "", intent.atomic->name,
                            probe->tick);
        }
    }
    assert_string_equal(ch_buffer_text(&begun), expected);
    ch_buffer_free(&begun);
}

static ch_senses wounded(float wounds) {
    ch_senses senses = in_sight;
    senses.wounds = wounds;
    return senses;
}

TEST(no_rule_is_read_within_a_sequence_even_if_the_target_goes) {
    struct fixture probe = open_probe("when health < 50% do c\notherwise do a then a then b", "");
    assert_begins(&probe, in_sight, 10, "a@1");
    assert_begins(&probe, wounded(9), 180, "a@61 b@121 c@181");
    assert_begins(&probe, in_sight, 60, "a@241");
    assert_begins(&probe, (ch_senses){0}, 600, "a@301 b@361");
    ch_orders_free(probe.orders);
}

TEST(a_movement_in_a_sequence_lasts_a_second_and_is_left_out_if_it_cannot_be_made) {
    struct fixture probe = open_probe("otherwise do a then retreat then b", "");
    assert_begins(&probe, in_sight, 100, "a@1");
    assert_int_equal(probe.mind.movement, CH_RETREAT);
    assert_begins(&probe, (ch_senses){.sees_target = true, .cornered = true}, 150,
                  "b@121 a@181 b@241");
    ch_orders_free(probe.orders);
}

TEST(or_binds_more_loosely_than_and) {
    struct fixture probe =
        open_probe("when incoming and signal or in_place and not in_cover do a", "");
    for (int bits = 0; bits < 16; bits++) {
        const ch_senses senses = {
            .incoming = bits & 1, .signal = bits & 2, .in_place = bits & 4, .in_cover = bits & 8};
        const bool holds =
            (senses.incoming && senses.signal) || (senses.in_place && !senses.in_cover);
        assert_string_equal(first_choice(probe.orders, "probe", senses), holds ? "a" : "hold");
    }
    ch_orders_free(probe.orders);
}

TEST(once_holds_until_its_own_rule_has_been_carried_out) {
    struct fixture probe =
        open_probe("when health < 30% and once do b\nwhen health < 60% and once do a", "");
    assert_begins(&probe, in_sight, 30, "");
    assert_begins(&probe, (ch_senses){.sees_target = true, .wounds = 5, .no_shot_turn = true}, 30,
                  "");
    assert_begins(&probe, wounded(5), 300, "a@61");
    assert_begins(&probe, (ch_senses){.wounds = 5}, 600, "");
    assert_begins(&probe, wounded(8), 300, "b@961");
    ch_orders_free(probe.orders);
}

TEST(hurt_is_remembered_through_a_sequence_and_holds_for_one_reading) {
    struct fixture probe = open_probe("when hurt do c\notherwise do a then a", "");
    assert_begins(&probe, in_sight, 10, "a@1");
    assert_begins(&probe, wounded(1), 10, "");
    assert_begins(&probe, in_sight, 200, "a@61 c@121 a@181");
    ch_orders_free(probe.orders);
}

TEST(a_cooldown_counts_from_the_act_and_passes_over_any_rule_that_needs_it) {
    const char *const slow = "atomic slow does=shoot cooldown=2.1 " QUICK;
    struct fixture probe = open_probe("otherwise do slow", slow);
    assert_begins(&probe, in_sight, 400, "slow@1 slow@157 slow@313");
    ch_orders_free(probe.orders);
    probe = open_probe("when clear_shot do a then slow\notherwise do b", slow);
    assert_begins(&probe, in_sight, 310, "a@1 slow@61 b@121 b@181 a@241 slow@301");
    ch_orders_free(probe.orders);
    probe = open_probe("when once do slow then slow then a", slow);
    assert_begins(&probe, in_sight, 400, "slow@1 slow@157 a@217");
    ch_orders_free(probe.orders);
}

TEST(a_summons_is_passed_over_at_its_limit) {
    struct fixture probe = open_probe("when clear_shot do call\notherwise do a",
                                      "atomic call does=summon actor=archer limit=2");
    const ch_actor_traits *traits = ch_orders_traits(probe.orders, probe.mind.actor);
    assert_int_equal(traits->summon_count, 1);
    assert_int_equal(traits->summons[0], ch_orders_find_actor(probe.orders, "archer"));
    assert_string_equal(
        first_choice(probe.orders, "probe", (ch_senses){.clear_shot = true, .summoned = {1}}),
        "call");
    assert_string_equal(
        first_choice(probe.orders, "probe", (ch_senses){.clear_shot = true, .summoned = {2}}), "a");
    ch_orders_free(probe.orders);
}

TEST(a_wound_breaks_off_an_interruptible_order_and_the_rest_of_its_sequence) {
    struct fixture probe = open_probe("when not hurt and once do frail then a\notherwise do b",
                                      "atomic frail does=shoot interruptible=yes " QUICK);
    assert_begins(&probe, in_sight, 10, "frail@1");
    const ch_senses struck = wounded(1);
    const ch_intent intent = ch_mind_step(probe.orders, &probe.mind, &struck);
    assert_int_equal(intent.events, CH_MIND_INTERRUPTED);
    assert_int_equal(intent.phase, CH_RECOVERING);
    assert_begins(&probe, struck, 40, "b@40");
    assert_begins(&probe, wounded(2), 60, "b@100");
    assert_begins(&probe, wounded(2), 180, "frail@160 a@220 b@280");
    ch_orders_free(probe.orders);
}

TEST(a_routine_is_read_without_a_target_and_all_the_time_by_one_with_no_combat_order) {
    struct fixture probe = open_probe(
        "otherwise do b",
        "combat habit\nwhen distance < 9 do c\nwhen chance 100% do chase\notherwise do a\nend\n"
        "actor keen from=probe routine=habit forget=1\nactor dull routine=habit");
    probe.mind = mind_of(probe.orders, "keen", 1);
    assert_begins(&probe, (ch_senses){0}, 100, "a@1 a@61");
    assert_true(probe.mind.in_routine);
    assert_begins(&probe, in_sight, 50, "b@121");
    assert_begins(&probe, (ch_senses){0}, 100, "a@210");
    probe = (struct fixture){probe.orders, mind_of(probe.orders, "dull", 1), 0};
    assert_begins(&probe, in_sight, 100, "a@1 a@61");
    ch_orders_free(probe.orders);
}

TEST(an_order_of_an_older_file_keeps_a_name_that_has_since_become_a_word_of_the_rules) {
    struct fixture probe = open_probe("when in_range or do or then then then patrol",
                                      "atomic patrol from=a\natomic or from=a\natomic then from=a");
    assert_begins(&probe, in_sight, 130, "or@1 then@61 patrol@121");
    ch_orders_free(probe.orders);
}

/* ---- For a host game ---- */

TEST(a_game_has_conditions_deeds_and_keys_of_its_own) {
    struct fixture probe =
        open_probe("when wet and not dark do vanish\notherwise do a",
                   "own conditions=wet,dark deeds=blink keys=animation,voice\n"
                   "atomic base does=blink animation=\"Puff of smoke\" range=5\natomic vanish "
                   "from=base voice=high\n"
                   "actor twin from=probe voice=low\nbody tall height=2 voice=none");
    const uint64_t wet = ch_orders_condition(probe.orders, "wet");
    const uint64_t dark = ch_orders_condition(probe.orders, "DARK");
    assert_int_equal(ch_orders_condition(probe.orders, "cold"), 0);
    assert_string_equal(
        first_choice(probe.orders, "probe", (ch_senses){.own_conditions = wet | dark}), "a");
    const ch_atomic *order =
        ch_mind_step(probe.orders, &probe.mind, &(ch_senses){.told = true, .own_conditions = wet})
            .atomic;
    require(order != NULL);
    assert_int_equal(order->does, CH_OWN_DEED);
    assert_string_equal(order->deed, "blink");
    assert_near(order->range, 5, 0);
    assert_string_equal(ch_atomic_value(order, "animation"), "Puff of smoke");
    assert_string_equal(ch_atomic_value(order, "voice"), "high");
    assert_string_equal(
        ch_actor_value(probe.orders, ch_orders_find_actor(probe.orders, "twin"), "voice"), "low");
    assert_null(ch_actor_value(probe.orders, probe.mind.actor, "voice"));
    assert_null(ch_actor_value(probe.orders, -1, "voice"));
    assert_null(ch_atomic_value(NULL, "voice"));
    ch_orders_free(probe.orders);
}

TEST(a_game_can_end_an_act_early_and_interrupt_a_mind) {
    struct fixture probe = open_probe("when once do leap then a then a\notherwise do b",
                                      "atomic leap does=jump " QUICK);
    assert_begins(&probe, in_sight, 50, "leap@1");
    ch_mind_end_act(&probe.mind);
    assert_begins(&probe, in_sight, 40, "a@81");
    ch_mind_interrupt(&probe.mind);
    assert_begins(&probe, in_sight, 70, "b@91 b@151");
    ch_orders_free(probe.orders);
}

static bool survives(const char *rules, const char *records) {
    struct fixture saved = open_probe("when distance < 5 do a then b then c\notherwise do chase",
                                      "atomic spare does=heal");
    struct fixture changed = open_probe(rules, records);
    assert_begins(&saved, in_sight, 130, "a@1 b@61 c@121");
    const bool fits = ch_mind_fits(changed.orders, &saved.mind);
    for (int tick = 0; tick < 200; tick++) {
        ch_mind_step(changed.orders, &saved.mind, &in_sight);
    }
    ch_orders_free(saved.orders);
    ch_orders_free(changed.orders);
    return fits;
}

TEST(a_saved_mind_fits_new_numbers_but_not_new_rules) {
    assert_true(
        survives("when distance < 9 and clear_shot do a then b then c # new\notherwise do chase",
                 "atomic spare does=heal amount=3"));
    assert_false(survives("when distance < 5 do a\notherwise do chase", "atomic spare does=heal"));
    assert_false(survives("otherwise do chase\nwhen distance < 5 do a then b then c",
                          "atomic spare does=heal"));
    assert_false(survives("when distance < 5 do a then b then c\notherwise do chase", ""));
}

/* ---- from= ---- */

static const ch_actor_traits *traits_of(const ch_orders *orders, const char *name) {
    return ch_orders_traits(orders, mind_of(orders, name, 1).actor);
}

TEST(a_record_starts_from_another_or_from_its_own_name_in_an_earlier_file) {
    ch_orders *orders =
        orders_of("actor elder from=veteran sight=3\nactor veteran from=archer touch=2\n"
                  "actor archer from=archer health=9\natomic bow from=bow range=20\n"
                  "actor meek from=archer combat=none");
    const ch_actor_traits *elder = traits_of(orders, "elder");
    assert_true(elder->health == 9 && elder->touch == 2 && elder->sight == 3);
    assert_string_equal(elder->sprite, "archer");
    assert_true(traits_of(orders, "archer")->sight == 12 &&
                traits_of(orders, "archer")->touch == 0);
    ch_mind mind = mind_of(orders, "elder", 1);
    const ch_senses far = {.sees_target = true, .distance = 15, .clear_shot = true};
    assert_int_equal(ticks_until(orders, &mind, &far, CH_MIND_ACTED), 1 + 2 * CH_TICKS_PER_SECOND);
    assert_string_equal(first_choice(orders, "meek", far), "hold");
    ch_orders_free(orders);
}

TEST(what_cannot_be_meant_is_one_error_with_its_line) {
    static const char *const cases[][2] = {
        {"actor x from=y\nactor y from=z\nactor z from=x",
         "3:14: error: from= goes round in a circle: x from y from z from x"},
        {"atomic x from=x", "3:15: error: \"x\" cannot start from itself"},
        {"atomic x from=boww", "there is no atomic \"boww\"; did you mean \"bow\"?"},
        {"squad x from=archer", "there is no squad \"archer\""},
        {"combat x from=careful\nend", "unknown key \"from\""},
        {"atomic bow charge=1", "atomic needs does=; to change only some keys, add from=bow"},
        {"own deeds=blink\natomic x does=blnk", "did you mean \"blink\"?"},
        {"atomic x does=summon", "3:15: error: summon whom? Add actor=NAME"},
        {"atomic x does=summon actor=archr", "did you mean \"archer\"?"},
        {"atomic x does=shoot animation=a", "unknown key \"animation\""},
        {"own conditions=soaked\ncombat x\nwhen soakd do bow\nend", "did you mean \"soaked\"?"},
        {"combat x\notherwise do bow then\nend", "expected an atomic order or a movement after"},
        {"combat x\nwhen hurt or do bow\nend", "unknown condition \"do\""},
        {"combat x\notherwise do jump\nend", "add the line: atomic jump does=jump"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        assert_null(orders_load(cases[index][0], &holder));
        assert_contains(holder.memory.messages, cases[index][1]);
        assert_null(strstr(strstr(holder.memory.messages, "error:") + 1, "error:"));
    }
}
