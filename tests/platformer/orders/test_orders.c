/* The order system through its public header, with made-up senses and no level. */
#include "platformer/orders/minds.h"

#include <string.h>

TEST(the_charger_follows_the_articles_three_rules) {
    ch_orders *orders = orders_of("");
    assert_string_equal(
        first_choice(orders, "charger", (ch_senses){.distance = 1.5F, .clear_shot = true}),
        "sword");
    assert_string_equal(
        first_choice(orders, "charger", (ch_senses){.distance = 7, .clear_shot = true}), "bow");
    assert_string_equal(
        first_choice(orders, "charger", (ch_senses){.distance = 7, .same_ground = true}), "rush");
    assert_string_equal(
        first_choice(orders, "charger",
                     (ch_senses){.distance = 7.1F, .clear_shot = true, .same_ground = true}),
        "rush");
    assert_string_equal(first_choice(orders, "charger", (ch_senses){.distance = 9}), "chase");
    ch_orders_free(orders);
}

TEST(the_other_angels_keep_to_their_trades) {
    ch_orders *orders = orders_of("");
    assert_string_equal(
        first_choice(orders, "shield", (ch_senses){.distance = 6, .incoming = true}),
        "raise_shield");
    assert_string_equal(
        first_choice(orders, "archer", (ch_senses){.distance = 3, .clear_shot = true}), "retreat");
    assert_string_equal(
        first_choice(orders, "archer",
                     (ch_senses){.distance = 3, .clear_shot = true, .cornered = true}),
        "bow");
    assert_string_equal(
        first_choice(orders, "sniper", (ch_senses){.distance = 6, .clear_shot = true}), "longbow");
    assert_string_equal(
        first_choice(orders, "sniper", (ch_senses){.distance = 6, .clear_shot = true, .wounds = 2}),
        "retreat");
    ch_senses medic = {.distance = 8,
                       .has_buddy = true,
                       .buddy_distance = 1,
                       .buddy_health = 3,
                       .buddy_full_health = 4};
    assert_string_equal(first_choice(orders, "medic", medic), "mend");
    medic.buddy_distance = 5;
    assert_string_equal(first_choice(orders, "medic", medic), "follow");
    assert_string_equal(first_choice(orders, "medic", (ch_senses){.distance = 8}), "hold");
    ch_orders_free(orders);
}

TEST(team_rules_come_first_and_fall_through_to_its_own) {
    ch_orders *orders = orders_of("");
    ch_senses senses = {
        .distance = 4, .clear_shot = true, .same_ground = true, .standing = CH_IN_SQUAD};
    assert_string_equal(first_choice(orders, "charger", senses), "bow");
    senses.has_place = true;
    assert_string_equal(first_choice(orders, "charger", senses), "flank");
    senses.signal = true;
    assert_string_equal(first_choice(orders, "charger", senses), "rush");
    senses.no_close_turn = true;
    assert_string_equal(first_choice(orders, "charger", senses), "flank");
    senses.standing = CH_SHAKEN;
    assert_string_equal(first_choice(orders, "charger", senses), "retreat");
    ch_orders_free(orders);
}

TEST(the_archer_draws_for_120_ticks_and_recovers_for_60) {
    ch_orders *orders = orders_of("");
    ch_mind mind = mind_of(orders, "archer", 1);
    const ch_senses senses = {.sees_target = true, .distance = 6, .clear_shot = true};
    assert_int_equal(ch_mind_step(orders, &mind, &senses).events,
                     CH_MIND_SPOTTED | CH_MIND_CHARGED);
    for (int shot = 0; shot < 3; shot++) {
        assert_int_equal(ticks_until(orders, &mind, &senses, CH_MIND_ACTED), 120);
        assert_int_equal(ticks_until(orders, &mind, &senses, CH_MIND_RECOVERED), 60);
        assert_int_equal(mind.action.phase, CH_CHARGING);
    }
    ch_orders_free(orders);
}

TEST(an_order_that_takes_no_time_acts_once_a_tick) {
    ch_orders *orders = orders_of("atomic sword does=melee charge=0 recovery=0");
    ch_mind mind = mind_of(orders, "charger", 1);
    const ch_senses senses = {.sees_target = true, .distance = 1};
    for (int tick = 0; tick < 5; tick++) {
        assert_int_equal(ticks_until(orders, &mind, &senses, CH_MIND_ACTED), 1);
    }
    ch_orders_free(orders);
}

TEST(it_searches_and_then_forgets_on_the_tick) {
    ch_orders *orders = orders_of("actor scout combat=charging forget=1.5 idle=patrol");
    ch_mind mind = mind_of(orders, "scout", 1);
    const ch_senses nothing = {0};
    assert_int_equal(ch_mind_step(orders, &mind, &nothing).movement, CH_PATROL);
    ch_mind_step(orders, &mind, &(ch_senses){.sees_target = true, .distance = 10});
    assert_int_equal(ch_mind_step(orders, &mind, &nothing).movement, CH_SEARCH);
    assert_int_equal(ticks_until(orders, &mind, &nothing, CH_MIND_FORGOT), 89);
    assert_int_equal(mind.movement, CH_PATROL);
    ch_orders_free(orders);
}

TEST(a_chance_is_rolled_four_times_a_second_while_it_moves) {
    ch_orders *orders = orders_of("combat fickle\n when chance 30% do retreat\n otherwise do "
                                  "chase\nend\nactor moth combat=fickle");
    ch_mind mind = mind_of(orders, "moth", 7);
    const ch_senses senses = {.sees_target = true};
    int retreats = 0;
    for (int reading = 0; reading < 2000; reading++) {
        const ch_intent intent = ch_mind_step(orders, &mind, &senses);
        assert_string_equal(intent.file, "test.orders");
        assert_int_equal(intent.line, intent.movement == CH_RETREAT ? 4 : 5);
        retreats += intent.movement == CH_RETREAT;
        for (int tick = 1; tick < 15; tick++) {
            assert_int_equal(ch_mind_step(orders, &mind, &senses).movement, intent.movement);
        }
    }
    assert_near(retreats, 600, 70);
    ch_orders_free(orders);
}

/* A bit for each of 64 readings in which both chances held. */
static uint64_t luck_of(const char *text) {
    ch_orders *orders = orders_of(text);
    ch_mind mind = mind_of(orders, "moth", 7);
    uint64_t luck = 0;
    for (int tick = 0; tick < 64 * 15; tick++) {
        const ch_intent intent = ch_mind_step(orders, &mind, &(ch_senses){.sees_target = true});
        luck |= (uint64_t)(intent.movement == CH_RETREAT) << tick / 15;
    }
    ch_orders_free(orders);
    return luck;
}

TEST(the_dice_do_not_depend_on_comments_spacing_or_line_ends) {
    const uint64_t luck = luck_of("combat c\nwhen chance 50% and not chance 50% do retreat\n"
                                  "otherwise do chase\nend\nactor moth combat=c");
    assert_int_not_equal(luck, 0); /* as it would be if the two shared a die */
    assert_int_equal(luck_of("# A note\r\ncombat c\r\n  when chance 50 %  and not chance 50% do "
                             "retreat\r\notherwise do chase\r\nend\r\nactor moth combat=c"),
                     luck);
}

TEST(conditions_mean_what_they_say) {
    static const struct {
        const char *condition;
        bool holds;
    } cases[] = {
        {"distance < 5.5", true},
        {"distance<5", false},
        {"distance > 5", false},
        {"DISTANCE > 4,5", true},
        {"health < 5", true},
        {"health > 50%", false},
        {"health < 51 %", true},
        {"buddy_health < 26%", true},
        {"buddy_health > 1", false},
        {"buddy_distance > 2", true},
        {"in_range mend", false},
        {"in_range bow", true},
        {"not incoming", true},
        {"not not incoming", false},
        {"clear_shot and same_ground", false},
        {"chance 100%", true},
        {"chance 0%", false},
        {"clear_shot and not same_ground", true},
    };
    const ch_senses senses = {.distance = 5,
                              .wounds = 4,
                              .clear_shot = true,
                              .has_buddy = true,
                              .buddy_distance = 3,
                              .buddy_health = 1,
                              .buddy_full_health = 4};
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer text = {0};
        ch_buffer_print(
            &text, "actor probe health=8 combat=probing\ncombat probing\nwhen %s do chase\nend",
            cases[index].condition);
        ch_orders *orders = orders_of(ch_buffer_text(&text));
        if (strcmp(first_choice(orders, "probe", senses), cases[index].holds ? "chase" : "hold") !=
            0) {
            fail_msg("%s", cases[index].condition);
        }
        ch_orders_free(orders);
        ch_buffer_free(&text);
    }
}

TEST(a_later_file_replaces_a_record_for_all_who_use_it) {
    ch_orders *orders = orders_of("atomic BOW does=shoot charge=0.25 range=20");
    ch_mind mind = mind_of(orders, "archer", 1);
    const ch_senses senses = {.sees_target = true, .distance = 15, .clear_shot = true};
    assert_int_equal(ticks_until(orders, &mind, &senses, CH_MIND_ACTED), 1 + 15);
    ch_orders_free(orders);
}

TEST(hundreds_of_files_may_be_used) {
    ch_buffer text = {0};
    for (int index = 0; index < 300; index++) {
        ch_buffer_print(&text, "use \"angels.orders\"\n");
    }
    ch_buffer_print(&text, "actor archer health=9");
    ch_orders *orders = orders_of(ch_buffer_text(&text));
    assert_near(ch_orders_traits(orders, ch_orders_find_actor(orders, "archer"))->health, 9, 0);
    ch_orders_free(orders);
    ch_buffer_free(&text);
}

TEST(a_missing_file_is_the_only_error_of_those_who_need_it) {
    struct test_source holder;
    assert_null(orders_load("actor x combat=lost\nuse \"lost.orders\"", &holder));
    assert_contains(holder.memory.messages, "cannot read \"lost.orders\"");
    assert_int_equal(holder.memory.errors, 1);
}

TEST(mistakes_are_named_with_their_line) {
    static const char *const cases[][2] = {
        {"atomic x does=sing", "test.orders:3:15: error"},
        {"atomic x does=melee charge=-1", "test.orders:3:28: error"},
        {"atomic x", "does"},
        {"atomic chase does=melee", "is a movement"},
        {"atomic x does=heal\natomic X does=heal",
         "4:8: error: there is already an atomic \"X\", on line 3"},
        {"actor x combat=chargng", "did you mean \"charging\"?"},
        {"actor x squad=nobody", "there is no squad \"nobody\""},
        {"actor x idle=dance", "guard"},
        {"actor", "3:1: error"},
        {"squad x attackers=0", "3:19: error"},
        {"combat x\nwhen clear_shoot do bow\nend",
         "4:6: error: unknown condition \"clear_shoot\"; did you mean \"clear_shot\"?"},
        {"combat x\nwhen clear_shot do swrod\nend", "did you mean \"sword\"?"},
        {"combat x\nwhen clear_shot but incoming do bow\nend",
         "expected \"and\", \"or\" or \"do\", not \"but\""},
        {"combat x\nwhen distance 3 do bow\nend", "expected < or >"},
        {"combat x\nwhen distance < 30% do bow\nend", "a distance is in tiles"},
        {"combat x\nwhen chance 30 do bow\nend", "percent sign"},
        {"combat x\nwhen chance 130% do bow\nend", "4:13: error"},
        {"combat x\nwhen in_range spear do bow\nend", "there is no atomic order \"spear\""},
        {"combat x\nwhen\nend", "expected a condition"},
        {"combat x\nif incoming do bow\nend", "begins with \"when\" or \"otherwise\""},
        {"combat x\notherwise do bow twice\nend", "expected \"then\" or the end of the rule"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        assert_null(orders_load(cases[index][0], &holder));
        assert_contains(holder.memory.messages, cases[index][1]);
    }
}
