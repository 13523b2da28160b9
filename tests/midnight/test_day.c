/* The player's day, and the clock of a campaign. */
#include "midnight/fixture.h"

#include "core/random.h"

#include <string.h>

#define HERO "lord hero recruited=yes energy=127 position=5,5 "

static ch_war commanded(ch_war war) {
    war_do(&war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND});
    return war;
}

static ch_refusal order(ch_war *war, ch_player_deed deed, int lord) {
    return war_do(war, (ch_campaign_input){.deed = deed, .lord = lord});
}

static ch_refusal step(ch_war *war, int lord, ch_compass direction) {
    return war_do(war, (ch_campaign_input){CH_DO_STEP, lord, .direction = direction});
}

static ch_refusal travel(ch_war *war, int x, int y) {
    return war_do(war, (ch_campaign_input){CH_DO_TRAVEL, .cell = {x, y}});
}

TEST(a_watched_night_takes_sixty_ticks_and_command_stops_at_dawn) {
    ch_war war = war_of(1, OPEN_PLAINS HERO);
    for (int tick = 1; tick <= 150; tick++) {
        ch_campaign_step(&war, (ch_campaign_input){0});
        assert_int_equal(war.state->night, (tick + 59) / 60);
    }
    assert_int_equal(step(&war, 0, CH_EAST), CH_REFUSED_NOT_IN_COMMAND);
    order(&war, CH_DO_TAKE_COMMAND, 0);
    assert_int_equal(step(&war, 0, CH_EAST), CH_REFUSED_NIGHT);
    for (int tick = 0; tick < 200; tick++) {
        ch_campaign_step(&war, (ch_campaign_input){0});
    }
    assert_int_equal(war.state->night, 3);
    assert_int_equal(step(&war, 0, CH_EAST), CH_ALLOWED);
    assert_cell(war.journal.flags[0], 6, 5);
    war_end_day(&war);
    assert_int_equal(war.state->night, 4);
    order(&war, CH_DO_HAND_BACK, 0);
    assert_int_equal(war.state->night, 5);
    war_close(&war);
}

TEST(a_step_costs_time_and_energy_by_its_direction_mount_and_ground) {
    static const struct {
        char terrain;
        const char *lord;
        ch_compass direction;
        int time;
    } cases[] = {
        {'.', "", CH_EAST, 2},         {'.', "", CH_SOUTH_EAST, 3},
        {'.', "horse=no", CH_EAST, 4}, {'n', "horse=no", CH_SOUTH_EAST, 7},
        {'^', "race=fey", CH_EAST, 6}, {'f', "", CH_EAST, 5},
        {'f', "race=Fey", CH_EAST, 2}, {'^', "flies=yes horse=no", CH_SOUTH_EAST, 1},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_war war = commanded(
            war_of(1, "map\n.%c\n.%c\nend\nlord a position=0,0 recruited=yes warriors_energy=1 %s",
                   cases[index].terrain, cases[index].terrain, cases[index].lord));
        assert_int_equal(step(&war, 0, cases[index].direction), CH_ALLOWED);
        assert_int_equal(war.lords[0].facing, cases[index].direction);
        assert_int_equal(war.lords[0].time, 16 - cases[index].time);
        assert_int_equal(war.lords[0].energy, 64 - cases[index].time);
        assert_int_equal(war.lords[0].companies[CH_RIDERS].energy, 88 - cases[index].time);
        assert_int_equal(war.lords[0].companies[CH_WARRIORS].energy, 0);
        war_close(&war);
    }
}

TEST(a_step_needs_some_time_some_energy_and_ground) {
    ch_war war = commanded(war_of(1, OPEN_PLAINS HERO "\nlord b position=0,0 recruited=yes "
                                                      "energy=1\nlord c position=1,1"));
    for (int count = 0; count < 6; count++) {
        assert_int_equal(step(&war, 0, count % 2 ? CH_NORTH_EAST : CH_SOUTH_EAST), CH_ALLOWED);
    }
    assert_int_equal(step(&war, 0, CH_EAST), CH_REFUSED_NO_TIME);
    assert_int_equal(step(&war, 1, CH_WEST), CH_REFUSED_FROZEN);
    assert_int_equal(step(&war, 1, CH_EAST), CH_ALLOWED);
    assert_int_equal(step(&war, 1, CH_EAST), CH_REFUSED_NO_ENERGY);
    assert_int_equal(step(&war, 2, CH_EAST), CH_REFUSED_NOT_RECRUITED);
    assert_int_equal(step(&war, 3, CH_EAST), CH_REFUSED_NO_SUCH_LORD);
    war_close(&war);
}

TEST(a_cell_holds_29_armies_of_the_free) {
    ch_buffer crowd = {0};
    for (int id = 0; id < 14; id++) {
        ch_buffer_print(&crowd, "lord l%d at=1 riders=5 warriors=5\n", id);
    }
    for (int men = 0; men <= 5; men += 5) {
        ch_war war = commanded(war_of(1,
                                      OPEN_PLAINS HERO "\nwaypoint 1 position=6,5 connections=1,1\n"
                                                       "stronghold 1 men=%d\n%s",
                                      men, ch_buffer_text(&crowd)));
        assert_int_equal(step(&war, 0, CH_EAST), men ? CH_REFUSED_CROWDED : CH_ALLOWED);
        assert_int_equal(travel(&war, 6, 5), men ? CH_REFUSED_CROWDED : CH_ALLOWED);
        war_close(&war);
    }
    ch_buffer_free(&crowd);
}

TEST(an_attack_needs_courage_and_is_left_only_at_dawn) {
    /* The fear is 302, which takes 43 from boldness. */
    ch_war war =
        commanded(war_of(1, "rules rounds=0 sight=0\n" OPEN_PLAINS HERO "boldness=51 riders=100\n"
                            "lord b position=5,5 recruited=yes boldness=50\n"
                            "lord c position=0,0 boldness=255\n"
                            "regiment position=6,5 order=goto target=9,9\n"
                            "regiment position=7,5 order=goto target=9,9"));
    assert_int_equal(ch_lord_courage(&war, 0), 1);
    assert_int_equal(ch_lord_courage(&war, 2), 7);
    assert_int_equal(step(&war, 1, CH_EAST), CH_REFUSED_AFRAID);
    assert_int_equal(step(&war, 0, CH_EAST), CH_ALLOWED);
    assert_int_equal(step(&war, 0, CH_WEST), CH_REFUSED_IN_BATTLE);
    war_end_day(&war);
    assert_int_equal(war.journal.battles[0].first_lord, 0);
    assert_int_equal(step(&war, 0, CH_EAST), CH_REFUSED_ENGAGED);
    assert_int_equal(step(&war, 0, CH_WEST), CH_ALLOWED);
    war_close(&war);
}

TEST(a_lord_recruits_those_in_his_cell_who_answer_to_him) {
    ch_war war = commanded(war_of(1, OPEN_PLAINS HERO "recruits=free,fey\n"
                                                      "lord b position=6,5 answers_to=wise\n"
                                                      "lord c position=6,5 answers_to=old,FEY"));
    assert_int_equal(order(&war, CH_DO_RECRUIT, 0), CH_REFUSED_NOBODY_HERE);
    step(&war, 0, CH_EAST);
    assert_int_equal(order(&war, CH_DO_RECRUIT, 0), CH_ALLOWED);
    assert_int_equal(order(&war, CH_DO_RECRUIT, 0), CH_REFUSED_NOT_HEEDED);
    assert_false(war.lords[1].recruited);
    assert_int_equal(step(&war, 2, CH_EAST), CH_ALLOWED);
    war_close(&war);
}

TEST(two_long_lists_may_share_only_their_last_word) {
    ch_buffer words[2] = {{0}};
    for (int word = 0; word < 20000; word++) {
        ch_buffer_print(&words[0], "a%d,", word);
        ch_buffer_print(&words[1], "b%d,", word);
    }
    const ch_war war = war_of(1,
                              OPEN_PLAINS HERO "recruits=%skin\n"
                                               "lord b position=0,0 answers_to=%skin\n"
                                               "lord c position=0,0 answers_to=kith",
                              ch_buffer_text(&words[0]), ch_buffer_text(&words[1]));
    assert_true(ch_lord_sways(war.realm, 0, 1));
    assert_false(ch_lord_sways(war.realm, 0, 2));
    assert_false(ch_lord_sways(war.realm, 2, 1));
    war_close(&war);
    ch_buffer_free(&words[0]);
    ch_buffer_free(&words[1]);
}

TEST(men_are_taken_and_left_by_the_hundred_at_a_stronghold_of_his_race) {
    ch_war war = commanded(war_of(1, OPEN_PLAINS HERO "riders=1075\nlord b at=1 recruited=yes\n"
                                                      "lord c at=1 recruited=yes race=fey\n"
                                                      "waypoint 1 position=5,5 connections=1,1\n"
                                                      "stronghold 1 troop=riders men=225"));
    assert_int_equal(order(&war, CH_DO_TAKE_MEN, 2), CH_REFUSED_NOT_HIS_STRONGHOLD);
    assert_int_equal(order(&war, CH_DO_LEAVE_MEN, 1), CH_REFUSED_COMPANY_TOO_SMALL);
    assert_int_equal(order(&war, CH_DO_TAKE_MEN, 0), CH_ALLOWED);
    assert_int_equal(order(&war, CH_DO_TAKE_MEN, 0), CH_REFUSED_COMPANY_FULL);
    assert_int_equal(order(&war, CH_DO_TAKE_MEN, 1), CH_ALLOWED);
    assert_int_equal(order(&war, CH_DO_TAKE_MEN, 1), CH_REFUSED_GARRISON_TOO_SMALL);
    assert_int_equal(order(&war, CH_DO_LEAVE_MEN, 0), CH_ALLOWED);
    assert_int_equal(ch_war_lord(&war, 0).riders, 1075);
    assert_int_equal(ch_war_lord(&war, 1).riders, 100);
    assert_int_equal(ch_war_stronghold(&war, 0).men, 125);
    war_close(&war);
}

TEST(only_a_lord_without_troops_hides_and_never_the_heir) {
    ch_war war =
        commanded(war_of(1, OPEN_PLAINS HERO "\nstory heir=b\n"
                                             "lord b position=1,1 recruited=yes\n"
                                             "lord c position=1,1 recruited=yes riders=5"));
    assert_int_equal(order(&war, CH_DO_HIDE, 1), CH_REFUSED_HEIR);
    assert_int_equal(order(&war, CH_DO_HIDE, 2), CH_REFUSED_HAS_TROOPS);
    assert_int_equal(order(&war, CH_DO_HIDE, 0), CH_ALLOWED);
    assert_int_equal(step(&war, 0, CH_EAST), CH_REFUSED_HIDDEN);
    assert_int_equal(order(&war, CH_DO_HIDE, 0), CH_ALLOWED);
    assert_int_equal(step(&war, 0, CH_EAST), CH_ALLOWED);
    war_close(&war);
}

TEST(when_the_leader_dies_only_the_heir_obeys_until_he_has_the_ring) {
    ch_war war = commanded(war_of(1, OPEN_PLAINS HERO
                                  "\nstory leader=b heir=hero\nlord b position=8,5 life=1\n"
                                  "lord c position=0,0 recruited=yes\n"
                                  "regiment position=8,5 order=goto target=9,9"));
    war_end_day(&war);
    assert_int_equal(step(&war, 1, CH_EAST), CH_REFUSED_DEAD);
    assert_int_equal(step(&war, 2, CH_EAST), CH_REFUSED_NO_RING);
    assert_int_equal(travel(&war, 8, 5), CH_ALLOWED);
    assert_int_equal(step(&war, 2, CH_EAST), CH_ALLOWED);
    assert_int_equal(ch_chronicle_entry_at(&war, 1)->news, CH_NEWS_RING);
    war_close(&war);
}

TEST(the_crown_wins_when_the_day_is_ended_and_no_night_follows) {
    ch_war war = commanded(war_of(1, OPEN_PLAINS HERO "\nstory heir=hero crown=6,5 lake=8,5"));
    assert_int_equal(travel(&war, 8, 5), CH_ALLOWED);
    assert_true(war.state->crown_taken);
    assert_int_equal(war.campaign->ending, CH_NOT_ENDED);
    war_end_day(&war);
    assert_int_equal(war.campaign->ending, CH_ENDED_CROWN_DESTROYED);
    assert_int_equal(war.state->night, 0);
    war_close(&war);
}

TEST(a_journey_goes_round_the_enemy_and_on_the_next_day) {
    ch_war war = commanded(war_of(1, "rules sight=0\n" OPEN_PLAINS HERO
                                     "\nregiment position=7,5 order=goto target=0,0"));
    ch_lord_route journey;
    assert_int_equal(ch_lord_find_way(&war, 0, (ch_cell){7, 5}, &journey), CH_ALLOWED);
    assert_true(journey.attack);
    assert_int_equal(ch_lord_find_way(&war, 0, (ch_cell){17, 5}, &journey), CH_ALLOWED);
    assert_int_equal(journey.time, 10 * 2 + 2 * 3);
    assert_int_equal(journey.nights, 1);
    assert_int_equal(travel(&war, 17, 5), CH_ALLOWED);
    const ch_cell camp = journey.cells[journey.steps_today - 1];
    assert_cell(war.lords[0].cell, camp.x, camp.y);
    assert_near(ch_journal_lord_glide(&war, 0, 0).x, 5, 0);
    assert_near(ch_journal_lord_glide(&war, 0, 1).x, camp.x, 0);
    war_end_day(&war);
    assert_cell(war.lords[0].cell, camp.x, camp.y);
    war_end_day(&war);
    assert_cell(war.lords[0].cell, 17, 5);
    assert_false(war.lords[0].travelling);
    war_close(&war);
}

enum { SIDE = 12, UNREACHED = 10000 };

/* Bellman and Ford's way: relax every step until nothing changes. */
static void relax_all(const ch_war *war, int times[SIDE][SIDE]) {
    for (int turn = 0; turn < SIDE * SIDE * SIDE * SIDE; turn++) {
        const ch_cell from = {turn % SIDE, turn / SIDE % SIDE};
        for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
            const ch_cell to = ch_compass_step(from, direction);
            const ch_terrain terrain = ch_realm_terrain(war->realm, to);
            if (terrain != CH_FROZEN_WASTE) {
                const int time = ch_lord_step_time(war, 0, direction, terrain);
                times[to.y][to.x] = ch_min(times[to.y][to.x], times[from.y][from.x] + time);
            }
        }
    }
}

TEST(the_way_found_is_the_quickest) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        ch_random random = ch_random_seeded(seed);
        char map[SIDE * (SIDE + 1) + 1] = ".";
        int times[SIDE][SIDE] = {{0}};
        for (int place = 1; place < SIDE * (SIDE + 1); place++) {
            map[place] =
                "\n..n^f***"[place % (SIDE + 1) == SIDE ? 0 : 1 + ch_random_below(&random, 8)];
        }
        for (int place = 1; place < SIDE * SIDE; place++) {
            times[place / SIDE][place % SIDE] = UNREACHED;
        }
        const ch_war war = war_of(1, "map\n%send\nlord a position=0,0 recruited=yes", map);
        relax_all(&war, times);
        for (int place = 0; place < SIDE * SIDE; place++) {
            const ch_cell to = {place % SIDE, place / SIDE};
            ch_lord_route journey;
            const bool found = ch_lord_find_way(&war, 0, to, &journey) == CH_ALLOWED;
            assert_int_equal(found ? journey.time : UNREACHED, times[to.y][to.x]);
        }
        war_close(&war);
    }
}

TEST(a_search_on_a_great_map_is_bounded) {
    enum { GREAT = 600 };
    char row[GREAT + 1] = {0};
    memset(row, '.', GREAT);
    ch_buffer map = {0};
    for (int y = 0; y < GREAT; y++) {
        ch_buffer_print(&map, "%s\n", row);
    }
    ch_war war = commanded(war_of(1, HERO "\nmap\n%send", ch_buffer_text(&map)));
    assert_int_equal(travel(&war, GREAT - 1, GREAT - 1), CH_REFUSED_TOO_FAR);
    assert_int_equal(travel(&war, 100, 100), CH_ALLOWED);
    war_close(&war);
    ch_buffer_free(&map);
}

TEST(the_chronicle_keeps_its_latest_entries) {
    const ch_war war = war_of(1, OPEN_PLAINS HERO);
    for (int count = 0; count < 600; count++) {
        ch_chronicle_add(&war, CH_NEWS_DIED, count);
    }
    assert_int_equal(ch_chronicle_count(&war), CH_CHRONICLE_LENGTH);
    assert_int_equal(ch_chronicle_entry_at(&war, 0)->subject, 600 - CH_CHRONICLE_LENGTH);
    assert_int_equal(ch_chronicle_entry_at(&war, CH_CHRONICLE_LENGTH - 1)->subject, 599);
    war_close(&war);
}
