/* The warning of who can reach a lord tonight, against the nights that are then played. */
#include "midnight/fixture.h"

#include "core/random.h"
#include "midnight/sim/danger.h"

#include <string.h>

enum { SEEDS = 4, NIGHTS = 25 };

static bool names(const ch_danger *danger, int regiment) {
    for (int index = 0; index < ch_min(danger->regiment_count, CH_FOES_KEPT); index++) {
        if (danger->regiments[index] == regiment) {
            return true;
        }
    }
    return false;
}

struct tally {
    int warned;
    int arrived;
};

static void compare(const ch_war *war, const ch_danger *danger, struct tally *tally) {
    tally->warned += danger->regiment_count;
    for (int index = 0; index < war->realm->regiment_count; index++) {
        if (war->journal.regiments[index].units_at_dusk > 0 &&
            ch_cell_equal(war->regiments[index].cell, danger->cell)) {
            assert_true(names(danger, index));
            tally->arrived++;
        }
    }
}

/* Sends some lords off, and leaves others to go on with their journeys. */
static void give_orders(ch_war *war, ch_random *random, ch_danger *dangers) {
    const ch_realm *realm = war->realm;
    for (int lord = 0; lord < realm->lord_count; lord++) {
        const int x = ch_random_below(random, realm->width);
        const ch_cell goal = {x, ch_random_below(random, realm->height)};
        const bool sets_out = ch_random_below(random, 4) == 0;
        const ch_campaign_input order = {CH_DO_TRAVEL, lord, .cell = goal};
        war->lords[lord].recruited = true;
        if (sets_out) {
            require(ch_lord_danger(war, lord, &goal, &dangers[lord]));
        }
        if (!sets_out || war_do(war, order) != CH_ALLOWED) {
            require(ch_lord_danger(war, lord, NULL, &dangers[lord]));
        }
    }
}

static void play_night(ch_war *war, ch_random *random, struct tally *tally) {
    static ch_danger dangers[32];
    const int night = war->state->night;
    require(war->realm->lord_count <= CH_COUNT(dangers));
    give_orders(war, random, dangers);
    war_end_day(war);
    for (int lord = 0; lord < war->realm->lord_count && war->state->night > night; lord++) {
        const ch_lord_note *note = &war->journal.lords[lord];
        if (note->alive_at_dusk && !war->lords[lord].hidden) {
            assert_true(ch_cell_equal(note->dusk_cell, dangers[lord].cell));
            compare(war, &dangers[lord], tally);
        }
    }
}

TEST(no_regiment_that_came_to_a_lord_was_left_out_of_his_warning) {
    static const char *const realms[] = {"invasion.realm", "pincer.realm", "four-orders.realm"};
    struct tally tally = {0};
    for (int run = 0; run < SEEDS * CH_COUNT(realms); run++) {
        ch_realm *realm = realm_shipped(realms[run % CH_COUNT(realms)]);
        ch_war war = war_on(realm, (uint32_t)run);
        ch_random random = ch_random_seeded((uint64_t)run);
        war_do(&war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND});
        for (int night = 0; night < NIGHTS; night++) {
            play_night(&war, &random, &tally);
        }
        war_close(&war);
    }
    print_message("%d warned of, %d arrived\n", tally.warned, tally.arrived);
    assert_true(tally.arrived > 500);
}

TEST(under_other_rules_each_regiment_ends_the_night_within_its_reach) {
    static const char *const rules[] = {
        "points=1", "points=7 sight=4", "points=13 self_loop=drift",
        "points=5\nterrain forest cost=1\nterrain mountain passable=no\nterrain downs cost=3"};
    for (int run = 0; run < CH_COUNT(rules); run++) {
        ch_war war = war_of(1,
                            "rules %s\nmap\n..^^..ff....\n.*.^..f..n..\n.*....^^^...\n"
                            "..ff..*.....\n......*..^..\nend\nlord ann position=11,4 life=255\n"
                            "regiment position=0,0 order=wander count=9 troop=riders\n"
                            "regiment position=4,0 order=wander count=9\n"
                            "regiment position=0,4 order=follow target=ann troop=riders\n",
                            rules[run]);
        void *dusk = malloc(ch_war_state_size(war.realm));
        require(dusk != NULL);
        ch_war before = ch_war_open(war.realm, dusk, NULL);
        before.grid = war.grid;
        war_do(&war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND});
        for (int night = 0; night < NIGHTS; night++) {
            memcpy(dusk, war.state, ch_war_state_size(war.realm));
            war_end_day(&war);
            for (int index = 0; index < war.realm->regiment_count; index++) {
                const ch_danger danger = ch_war_danger(&before, war.regiments[index].cell);
                assert_true(names(&danger, index) || before.regiments[index].units == 0);
            }
        }
        free(dusk);
        war_close(&war);
    }
}

static int men_in_reach(const char *row, const char *records) {
    const ch_war war = war_of(1, "map\n%s\nend\nlord ann position=0,0\n%s\n", row, records);
    ch_danger danger;
    require(ch_lord_danger(&war, 0, NULL, &danger));
    war_close(&war);
    return danger.men;
}

TEST(distance_ground_and_walls_rule_regiments_out) {
    const char *riders = "regiment position=6,0 order=wander troop=riders men=500";
    assert_int_equal(men_in_reach("^.......", riders), 500);
    assert_int_equal(men_in_reach("...f....", riders), 0);
    assert_int_equal(men_in_reach("...*....", riders), 0);
    assert_int_equal(men_in_reach("........", "regiment position=7,0 order=wander troop=riders"),
                     0);
    assert_int_equal(men_in_reach("........", "regiment position=3,0 order=wander"), 1000);
    assert_int_equal(men_in_reach("........", "regiment position=4,0 order=wander"), 0);
    assert_int_equal(men_in_reach("........", "regiment position=2,0 order=wander\nstronghold 1\n"
                                              "waypoint 1 position=1,0 connections=1,1"),
                     0);
}

TEST(a_garrison_is_a_danger_but_not_to_one_who_hides) {
    const ch_war war = war_of(1, OPEN_PLAINS "waypoint 1 position=1,0 connections=1,1\n"
                                             "stronghold 1 owner=dark men=300\nlord ann at=1\n"
                                             "lord bea at=1 hidden=yes\n");
    ch_danger danger;
    require(ch_lord_danger(&war, 0, NULL, &danger));
    assert_int_equal(danger.men, 300);
    require(ch_lord_danger(&war, 1, NULL, &danger));
    assert_int_equal(danger.men, 0);
    war_close(&war);
}
