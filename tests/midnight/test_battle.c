/* Rest, fear, blows, their results and the end of the game, one rule at a time. */
#include "midnight/fixture.h"

enum { SEEDS = 40 };

#define KEEP OPEN_PLAINS "waypoint 1 position=5,5 connections=1,1\n"
#define BESIEGER "regiment at=1 order=route target=1"

static ch_war fought(ch_war war) {
    ch_war_play_night(&war);
    return war;
}

TEST(lords_and_their_men_rest_by_the_time_they_left_unspent) {
    ch_war war = war_of(1, KEEP "lord a at=1 energy=10 riders_energy=20 warriors_energy=120");
    ch_war_play_night(&war);
    assert_int_equal(war.lords[0].energy, 27);
    assert_int_equal(war.lords[0].companies[CH_RIDERS].energy, 34);
    assert_int_equal(war.lords[0].companies[CH_WARRIORS].energy, 127);
    war.lords[0].time = 5;
    ch_war_play_night(&war);
    assert_int_equal(war.lords[0].energy, 38);
    assert_int_equal(war.lords[0].time, 16);
    war_close(&war);
}

TEST(the_ice_fear_follows_the_heir_the_leader_and_the_hold) {
    const ch_war war = war_of(1, KEEP "stronghold 1 kind=citadel owner=dark\n"
                                      "waypoint 2 position=6,6 connections=1,1\n"
                                      "stronghold 2 owner=dark\nstory leader=a heir=b crown=0,0\n"
                                      "lord a position=10,0\nlord b position=3,4");
    assert_int_equal(ch_war_hold(&war), 7);
    assert_int_equal(ch_war_fear(&war, (ch_cell){12, 3}, 7), 7 + 5 + 48 + 7);
    assert_int_equal(ch_war_fear(&war, (ch_cell){3, 4}, 7), 511 - 4 * 7);
    assert_int_equal(ch_war_fear(&war, (ch_cell){500, 3}, 7), 7 + 127 + 48 + 7);
    war.lords[0].alive = false;
    war.lords[1].alive = false;
    assert_int_equal(ch_war_fear(&war, (ch_cell){3, 4}, 7), 127 + 127 + 48 + 7);
    war_close(&war);
}

TEST(the_hold_goes_no_higher_than_255) {
    ch_buffer citadels = {0};
    for (int id = 0; id < 60; id++) {
        ch_buffer_print(&citadels, "waypoint %d position=%d,%d connections=0,0\n", id, id % 20,
                        id / 20);
        ch_buffer_print(&citadels, "stronghold %d kind=citadel owner=dark\n", id);
    }
    const ch_war war = war_of(1, OPEN_PLAINS "%s", ch_buffer_text(&citadels));
    assert_int_equal(ch_war_hold(&war), 255);
    war_close(&war);
    ch_buffer_free(&citadels);
}

/* The units that one army takes from another that is too large to fall. */
static int wounds(uint32_t seed, int *draws, int blows, int score, int victim_score) {
    int count = 0;
    for (int blow = 0; blow < blows; blow++) {
        if (dice_draw_of(seed, ++*draws) < score) {
            *draws += 2;
            count += dice_draw_of(seed, *draws) > victim_score;
        }
    }
    return count;
}

TEST(each_army_strikes_with_its_score) {
    /* With no story the fear is 127 + 127 + 48 + hold, and a rested company has 102 or 100. */
    static const struct {
        char terrain;
        const char *records;
        const char *troop;
        int free_score;
        int dark_score;
    } cases[] = {
        {'.', "stronghold 1 men=500", "warriors", 64, 302 / 5},
        {'.', "stronghold 1 men=500 troop=riders kind=citadel", "riders", 96, 302 / 4},
        {'.', "lord a at=1 strength=0 riders=500", "riders", (102 + 64) / 2 + 24, 302 / 4},
        {'^', "lord a at=1 strength=0 riders=500", "riders", (102 + 32) / 2 + 24, 302 / 4},
        {'f', "lord a at=1 strength=0 warriors=500", "riders", 100 / 2 + 24, 302 / 4},
        {'f', "lord a at=1 strength=0 warriors=500 race=fey", "riders", 164 / 2 + 24, 302 / 4},
        {'.', "lord a at=1 strength=0 warriors=500\nstronghold 1 men=0", "riders", 116 / 2 + 24,
         302 / 4},
        {'.', "lord a at=1 strength=0 warriors=500\nstronghold 1 men=0 owner=dark kind=citadel",
         "warriors", 100 / 2 + 24, 307 / 5 + 32},
    };
    for (uint32_t index = 0; index < CH_COUNT(cases) * 4; index++) {
        const int row = (int)index / 4;
        const ch_war war =
            fought(war_of(index,
                          "rules rounds=1\nmap\n%c\nend\n%s\n"
                          "waypoint 1 position=0,0 connections=1,1\n" BESIEGER " men=600 troop=%s",
                          cases[row].terrain, cases[row].records, cases[row].troop));
        int draws = 0;
        const int dark = wounds(index, &draws, 100, cases[row].free_score, cases[row].dark_score);
        const int lost =
            wounds(index, &draws, 120 - dark, cases[row].dark_score, cases[row].free_score);
        assert_int_equal(war.journal.battles[0].dark_lost, 5 * dark);
        assert_int_equal(war.journal.battles[0].free_lost, 5 * lost);
        assert_int_equal(war.journal.battles[0].victor, CH_VICTOR_NONE);
        assert_int_equal(war.state->dice.draws, draws);
        war_close(&war);
    }
}

TEST(a_lord_strikes_first_and_he_and_his_men_tire) {
    const ch_war war = fought(
        war_of(5, KEEP "rules rounds=0\nlord a at=1 strength=30 energy=23 riders=5\n" BESIEGER));
    int draws = 0;
    assert_int_equal(war.regiments[0].units, 200 - wounds(5, &draws, 30, 40 + 128, 302 / 5));
    assert_int_equal(war.lords[0].energy, 40 - 20);
    assert_int_equal(war.lords[0].companies[CH_RIDERS].energy, 102 - 24);
    assert_int_equal(war.lords[0].companies[CH_WARRIORS].energy, 100);
    war_close(&war);
}

TEST(a_stronghold_changes_hands_or_keeps_its_last_defenders) {
    static const struct {
        const char *records;
        ch_banner owner;
        int men;
    } cases[] = {
        {"owner=fey men=50\n" BESIEGER " men=5000", CH_BANNER_DARK, 250},
        {"owner=targ men=0\n" BESIEGER " men=5", CH_BANNER_DARK, 250},
        {"owner=dark men=50\nlord a at=1 race=fey riders=5000", CH_BANNER_FREE, 200},
        {"owner=fey men=5\nlord a at=1 riders=9000\n" BESIEGER " men=9000", CH_BANNER_FEY, 20},
        {"owner=dark men=0\nlord a at=1 riders=5000", CH_BANNER_DARK, 0},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        const ch_war war = fought(war_of(1, KEEP "stronghold 1 %s", cases[index].records));
        assert_int_equal(ch_war_stronghold(&war, 0).owner, cases[index].owner);
        assert_int_equal(ch_war_stronghold(&war, 0).men, cases[index].men);
        assert_int_equal(war.strongholds[0].fell_night, index < 2);
        war_close(&war);
    }
}

TEST(a_beaten_lord_may_lose_his_horse_and_dies_or_flees) {
    int deaths = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const ch_war war =
            fought(war_of(seed, KEEP "story leader=a\nlord a at=1 strength=0\n" BESIEGER));
        const bool dies = dice_draw_of(seed, 2) > 150 + (64 + 17 - 20) / 2 - 64;
        const ch_cell fled = ch_compass_step((ch_cell){5, 5}, dice_draw_of(seed, 3) & 7);
        assert_int_equal(war.lords[0].horse, dice_draw_of(seed, 1) & 1);
        assert_int_equal(war.lords[0].alive, !dies);
        assert_int_equal(war.state->ring_dropped, dies);
        assert_int_equal(ch_chronicle_count(&war), dies);
        assert_cell(war.lords[0].cell, dies ? 5 : fled.x, dies ? 5 : fled.y);
        deaths += dies;
        war_close(&war);
    }
    assert_between(deaths, 1, SEEDS - 1);
}

TEST(a_lord_who_flees_under_a_raised_flag_fights_again) {
    const ch_war war = fought(war_of(1, "map\n..\nend\nlord a position=0,0 life=255 energy=127\n"
                                        "lord b position=1,0\n"
                                        "regiment position=0,0 order=wander\n"
                                        "regiment position=1,0 order=wander"));
    assert_int_equal(war.journal.counts->battles, 2);
    assert_int_equal(war.journal.battles[1].lord_count, 2);
    assert_int_equal(war.journal.battles[1].first_lord, 0);
    war_close(&war);
}

TEST(a_hidden_lord_is_neither_seen_nor_fought) {
    const ch_war war = fought(war_of(1, KEEP "lord a at=1 hidden=yes\n" BESIEGER));
    assert_int_equal(war.journal.counts->flags, 0);
    assert_int_equal(war.journal.counts->battles, 0);
    war_close(&war);
}

TEST(the_game_ends_by_the_story) {
    enum { LEADER = 1, HEIR = 2, CAPITAL = 4, DARK_CAPITAL = 8, CROWN = 16, SAGE = 32 };
    const char *whole = "leader=a heir=b capital=1 dark_capital=2 crown=0,0";
    const struct {
        const char *story;
        const char *more;
        int events;
        ch_ending ending;
    } cases[] = {
        {whole, "", LEADER | CAPITAL, CH_NOT_ENDED},
        {whole, "", HEIR, CH_NOT_ENDED},
        {whole, "", HEIR | LEADER | DARK_CAPITAL, CH_ENDED_LORDS_DEAD},
        {whole, "", HEIR | CAPITAL, CH_ENDED_CAPITAL_TAKEN},
        {whole, "", DARK_CAPITAL, CH_ENDED_DARK_CAPITAL_TAKEN},
        {whole, "lake=3,3", 0, CH_NOT_ENDED},
        {whole, "lake=3,3", CROWN, CH_ENDED_CROWN_DESTROYED},
        {whole, "lake=4,3 destroyers=a", CROWN, CH_NOT_ENDED},
        {whole, "destroyers=c", CROWN, CH_ENDED_CROWN_DESTROYED},
        {whole, "destroyers=c", CROWN | SAGE, CH_NOT_ENDED},
        {"leader=a", "", LEADER, CH_ENDED_LORDS_DEAD},
        {"heir=b", "", HEIR, CH_ENDED_LORDS_DEAD},
        {"capital=1", "", LEADER | HEIR | DARK_CAPITAL, CH_NOT_ENDED},
        {"capital=1", "", CAPITAL, CH_ENDED_CAPITAL_TAKEN},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        const int events = cases[index].events;
        const ch_war war =
            war_of(1,
                   KEEP "waypoint 2 position=9,9 connections=1,1\nstory %s %s\n"
                        "stronghold 1 owner=%s\nstronghold 2 owner=%s\n"
                        "lord a at=1\nlord b position=3,3\nlord c position=3,3",
                   cases[index].story, cases[index].more, events & CAPITAL ? "dark" : "free",
                   events & DARK_CAPITAL ? "free" : "dark");
        war.lords[0].alive = !(events & LEADER);
        war.lords[1].alive = !(events & HEIR);
        war.lords[2].alive = !(events & SAGE);
        war.state->crown_taken = events & CROWN;
        assert_int_equal(ch_war_ending(&war), cases[index].ending);
        war_close(&war);
    }
}
