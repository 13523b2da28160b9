/* A realm's own costs and barriers. test_random_realms.c tries them on whole nights. */
#include "midnight/fixture.h"

#define EASTWARD                                                                                   \
    "waypoint 1 position=2,0 connections=1,1\nregiment position=0,0 order=route target=1\n"
#define RIDER "lord a position=0,0 recruited=yes energy=127\n"

static ch_refusal command(ch_war *war, ch_campaign_input input) {
    assert_int_equal(war_do(war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND}), CH_ALLOWED);
    return war_do(war, input);
}

TEST(a_cost_holds_for_regiments_and_lords) {
    static const struct {
        const char *text;
        int points; /* of warriors */
        int time;   /* of a lord on horseback */
    } cases[] = {
        {"map\n.~.\nend", 2, 2},
        {"map\n.~.\nend\nterrain lake cost=5", 10, 6},
        {"map\n.^.\nend\nterrain mountain cost=4", 8, 6},
        {"map\n.^.\nend\nterrain mountain passable=yes", 8, 6},
        {"map\n.^.\nend\nterrain mountain cost=1", 2, 3},
        {"map\n.f.\nend\nterrain forest cost=1", 2, 2},
        {"map\n.*.\nend\nterrain \"frozen waste\" passable=yes cost=3", 6, 4},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_war war = war_of(1, EASTWARD "%s", cases[index].text);
        ch_regiment_step step = {0};
        /* A last try that swerves off the map is a halt. */
        for (int tries = 0; tries < 20 && step.cost == 0; tries++) {
            step = ch_war_next_step(&war, 0);
        }
        assert_int_equal(step.cost, cases[index].points);
        war_close(&war);

        war = war_of(1, RIDER "%s", cases[index].text);
        assert_int_equal(
            command(&war, (ch_campaign_input){.deed = CH_DO_STEP, .direction = CH_EAST}),
            CH_ALLOWED);
        assert_int_equal(war.lords[0].time, CH_TIME_IN_A_DAY - cases[index].time);
        war_close(&war);
    }
}

TEST(impassable_ground_stops_everyone) {
    static const char *const lands[] = {"map\n.^.\nend\nterrain mountain passable=no",
                                        "map\n.*.\nend\nterrain \"frozen waste\" cost=2"};
    const ch_cell barrier = {1, 0};
    for (int index = 0; index < CH_COUNT(lands); index++) {
        ch_war war =
            war_of(1, EASTWARD "lord a position=2,0 recruited=yes flies=yes\n%s", lands[index]);
        assert_int_equal(ch_war_next_step(&war, 0).motive, CH_HALTS_FROZEN);
        assert_int_equal(
            command(&war, (ch_campaign_input){.deed = CH_DO_STEP, .direction = CH_WEST}),
            CH_REFUSED_FROZEN);
        assert_int_equal(war_do(&war, (ch_campaign_input){.deed = CH_DO_TRAVEL, .cell = barrier}),
                         CH_REFUSED_FROZEN);
        assert_int_equal(war_do(&war, (ch_campaign_input){.deed = CH_DO_TRAVEL, .cell = {0, 0}}),
                         CH_REFUSED_NO_WAY);
        assert_false(ch_war_place_lord(&war, 0, barrier));
        war_close(&war);
    }
}

TEST(a_lord_goes_round_what_is_impassable_or_dear) {
    static const struct {
        const char *record;
        int time;
    } cases[] = {{"", 2 + 2},
                 {"terrain lake cost=4", 2 + 3 + 2},
                 {"terrain lake cost=9", 2 + 3 + 3 + 2},
                 {"terrain lake passable=no", 2 + 3 + 3 + 2}};
    for (int index = 0; index < CH_COUNT(cases); index++) {
        const ch_war war = war_of(1, RIDER "map\n.~.\n.~.\n...\nend\n%s", cases[index].record);
        ch_lord_route route;
        assert_int_equal(ch_lord_find_way(&war, 0, (ch_cell){2, 0}, &route), CH_ALLOWED);
        assert_int_equal(route.time, cases[index].time);
        war_close(&war);
    }
}

TEST(a_beaten_lord_flees_by_the_only_pass) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        ch_war war = war_of(seed, "terrain mountain passable=no\nmap\n^^^\n^..\n^^^\nend\n"
                                  "lord a position=1,1 life=255 energy=127\n"
                                  "regiment position=1,1 order=wander");
        ch_war_play_night(&war);
        assert_cell(war.lords[0].cell, war.lords[0].alive ? 2 : 1, 1);
        war_close(&war);
    }
}
