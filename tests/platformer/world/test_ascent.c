/* The game's five levels can be won by reading the charges, and not without. */
#include "platformer/world/scenario.h"

enum { LEVELS = 5, SEEDS = 10, LONGEST_PLAY = 3 * 60 * CH_TICKS_PER_SECOND };

enum bot { READER, TWO_READERS, UNWARNED, RUNNER, STRIKER, MASHER };

struct result {
    int wins;
    int ticks;
    int attacks;
    int hits;
    int deaths;
};

static struct scenario open_level(int number, uint64_t seed) {
    return scenario_open_example(ch_short_print("game-%d.level", number).text, seed);
}

static ch_sin_input keys_of(enum bot bot, int tick) {
    enum { JUMP_TICKS = 25 };
    if (bot <= UNWARNED) {
        return (ch_sin_input){.pilot = CH_PILOT_AUTO};
    }
    return (ch_sin_input){CH_PILOT_HUMAN, .run = (int8_t)(bot != STRIKER),
                          .jump = bot == MASHER && tick / JUMP_TICKS % 2 == 0,
                          .close = bot != RUNNER};
}

static void play(int number, enum bot bot, uint64_t seed, struct result *result) {
    struct scenario scenario = open_level(number, seed);
    scenario.input.stage = bot == UNWARNED ? CH_STAGE_ORDERS : CH_STAGE_DEFAULT;
    while (scenario.world->outcome == CH_PLAYING && scenario.world->tick < LONGEST_PLAY) {
        scenario.input.sins[0] = keys_of(bot, scenario.world->tick);
        scenario.input.sins[1].pilot = bot == TWO_READERS ? CH_PILOT_AUTO : CH_PILOT_NOBODY;
        scenario_play(&scenario, 1);
    }
    for (int index = 0; index < scenario.log_count; index++) {
        const struct logged_event *entry = &scenario.log[index];
        result->attacks += entry->event.kind == CH_EVENT_ACT &&
                           entry->event.actor >= CH_MOST_SINS &&
                           ch_is_attack(ch_event_atomic(scenario.level, &entry->event)->does);
    }
    assert_int_equal(scenario.world->deaths,
                     scenario_count(&scenario, "player", CH_EVENT_DIE) +
                         scenario_count(&scenario, "player-2", CH_EVENT_DIE));
    result->wins += scenario.world->outcome == CH_WON;
    result->ticks += scenario.world->tick;
    result->hits += scenario_count(&scenario, "player", CH_EVENT_HIT);
    result->deaths += scenario.world->deaths;
    scenario_close(&scenario);
}

static struct result play_seeds(int number, enum bot bot, int seeds) {
    static const char *const names[] = {"reads the charges",      "two who read",
                                        "has no charges to read", "holds right",
                                        "stands and claws",       "runs, jumps and claws"};
    struct result result = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        play(number, bot, (uint64_t)seed, &result);
    }
    print_message("level %d, %s: %d of %d won in %d s each; %d attacks, %d hits, %d deaths\n",
                  number, names[bot], result.wins, seeds,
                  result.ticks / seeds / CH_TICKS_PER_SECOND, result.attacks, result.hits,
                  result.deaths);
    return result;
}

TEST(one_who_reads_the_charges_finishes_every_level_alive) {
    for (int number = 1; number <= LEVELS; number++) {
        const struct result result = play_seeds(number, READER, SEEDS);
        assert_int_equal(result.wins, SEEDS);
        assert_int_equal(result.deaths, 0);
        assert_true(result.hits * 5 <= result.attacks);
        assert_int_equal(play_seeds(number, TWO_READERS, 1).wins, 1);
    }
}

TEST(it_is_the_charges_that_keep_him_whole) {
    assert_true(play_seeds(LEVELS, UNWARNED, SEEDS).hits >
                3 * play_seeds(LEVELS, READER, SEEDS).hits);
}

TEST(those_who_do_not_read_do_not_get_past_the_second) {
    for (enum bot bot = RUNNER; bot <= MASHER; bot++) {
        play_seeds(1, bot, 1);
        assert_int_equal(play_seeds(2, bot, 1).wins, 0);
    }
}

TEST(each_level_leads_to_the_next_and_waits_there) {
    for (int number = 1; number <= LEVELS; number++) {
        struct scenario scenario = open_level(number, 1);
        const char *next = ch_world_exit(scenario.level, scenario.world).next;
        while (scenario.world->outcome == CH_PLAYING) {
            scenario_play(&scenario, 1);
        }
        scenario_play(&scenario, 2 * CH_CURTAIN_TICKS);
        assert_string_equal(next ? next : "", number < LEVELS
                                                  ? ch_short_print("game-%d.level", number + 1).text
                                                  : "");
        assert_int_equal(scenario.world->round, number < LEVELS ? 1 : 2);
        scenario_close(&scenario);
    }
}

static int hits_while_standing(int number, int checkpoint) {
    struct scenario scenario = open_level(number, 1);
    scenario.input.sins[0].pilot = CH_PILOT_HUMAN;
    if (checkpoint != CH_NONE) {
        scenario_move_player(&scenario, scenario.level->cast.checkpoints[checkpoint].position);
    }
    scenario_play(&scenario, 30 * CH_TICKS_PER_SECOND);
    const int hits = scenario_count(&scenario, "player", CH_EVENT_HIT);
    scenario_close(&scenario);
    return hits;
}

TEST(nobody_comes_for_one_who_waits_at_a_start_or_a_checkpoint) {
    for (int number = 1; number <= LEVELS; number++) {
        struct scenario scenario = open_level(number, 1);
        for (int checkpoint = CH_NONE; checkpoint < scenario.level->cast.checkpoint_count;
             checkpoint++) {
            if (hits_while_standing(number, checkpoint) > 0) {
                fail_msg("level %d, checkpoint %d", number, checkpoint);
            }
        }
        scenario_close(&scenario);
    }
}

/* In a sequence, it is the last attack that leaves the opening. */
static void assert_is_fair(const ch_orders *orders, const ch_rule *rule) {
    const double reaction = 0.6;
    double opening = HUGE_VAL;
    for (int index = 0; index < rule->step_count; index++) {
        const ch_atomic *order = rule->steps[index].atomic == CH_NONE
                                     ? NULL
                                     : &orders->atomics[rule->steps[index].atomic];
        if (order != NULL && ch_is_attack(order->does)) {
            assert_true(order->charge >= reaction && order->exposed > 1);
            opening = order->recovery;
        }
    }
    assert_true(opening >= reaction);
}

TEST(every_attack_gives_time_to_read_it_and_to_punish_it) {
    for (int number = 1; number <= LEVELS; number++) {
        struct scenario scenario = open_level(number, 1);
        const ch_orders *orders = scenario.level->orders;
        for (int angel = 0; angel < scenario.level->cast.spawn_count; angel++) {
            const ch_actor_kind *kind = ch_kind_of(scenario.level, angel);
            for (const ch_rule *rule = orders->rules; rule < orders->rules + orders->rule_count;
                 rule++) {
                if (rule->combat == kind->combat || rule->combat == kind->team ||
                    rule->combat == kind->routine) {
                    assert_is_fair(orders, rule);
                }
            }
        }
        scenario_close(&scenario);
    }
}
