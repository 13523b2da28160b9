/* Squads: places, cover, the budget, shouts and leaders; and the arena's figures. */
#include "platformer/world/scenario.h"

static const char bridge[] = "level \"Bridge\"\nmap\n"
                             "..............................\n"
                             "..............................\n"
                             "..............................\n"
                             "..............................\n"
                             "..............................\n"
                             "..........==========..........\n"
                             "..............................\n"
                             "..............................\n"
                             "##############################\n"
                             "end\n";

#define HARMLESS                                                                                   \
    "atomic rush does=dash charge=0.4 recovery=0.8 damage=0 knockback=0\n"                         \
    "atomic sword does=melee damage=0 knockback=0\natomic bow does=shoot charge=2 recovery=1 "     \
    "damage=0 knockback=0\n"
#define PAIR "spawn charger id=a position=23,7\nspawn charger id=b position=24,7\n"

static int attacking(const struct scenario *scenario, ch_deed deed) {
    int count = 0;
    for (int actor = CH_MOST_SINS; actor < ch_world_actor_count(scenario->level); actor++) {
        const ch_atomic *atomic = ch_world_actor(scenario->level, scenario->world, actor).atomic;
        count += atomic != NULL && atomic->does == deed;
    }
    return count;
}

TEST(one_charger_goes_over_the_player_and_both_strike_together) {
    struct scenario scenario = scenario_open(bridge, HARMLESS "player position=15,7\n" PAIR);
    while (scenario_count(&scenario, "b", CH_EVENT_CHARGE) == 0) {
        scenario_play(&scenario, 1);
        require(scenario.world->tick < 400);
        const ch_vec2 feet = scenario_feet(&scenario, "b");
        assert_true(fabs(feet.x - 15.5) > 0.5 || feet.y <= 5);
    }
    assert_int_equal(scenario_tick_of(&scenario, "a", CH_EVENT_CHARGE, 0), scenario.world->tick);
    assert_true(scenario_feet(&scenario, "a").x > 16.5 && scenario_feet(&scenario, "b").x < 14.5);
    assert_string_equal(ch_call_text(scenario.level, scenario.world, 0), "Now!");
    scenario_close(&scenario);
}

TEST(on_a_bare_floor_he_jumps_over_the_players_head) {
    struct scenario scenario = scenario_open(scenario_hall, HARMLESS "player position=15,8\n" PAIR);
    while (scenario_feet(&scenario, "b").x > 15.5) {
        scenario_play(&scenario, 1);
        require(scenario.world->tick < 400);
    }
    assert_true(scenario_feet(&scenario, "b").y < 9 - 1.5);
    scenario_close(&scenario);
}

TEST(a_third_waits_on_the_platform_above) {
    struct scenario scenario = scenario_open(bridge, HARMLESS "player position=15,7\n" PAIR
                                                              "spawn charger id=c position=25,7");
    const ch_member *third = &scenario_angel(&scenario, "c")->member;
    while (!third->in_place) {
        scenario_play(&scenario, 1);
        require(scenario.world->tick < 400);
    }
    assert_int_equal(third->side, CH_SIDE_ABOVE);
    assert_near(scenario_feet(&scenario, "c").y, 5, 0);
    scenario_close(&scenario);
}

TEST(a_crowd_keeps_to_its_budget_and_everyone_gets_a_turn) {
    ch_buffer records = {0};
    ch_buffer_print(&records, HARMLESS "player position=20,8\n");
    static const char *const kinds[] = {"charger", "archer", "charger", "shield", "diver"};
    for (int index = 0; index < 25; index++) {
        ch_buffer_print(&records, "spawn %s position=%d,8\n", kinds[index % 5], 24 + index % 7);
    }
    struct scenario scenario = scenario_open(scenario_hall, ch_buffer_text(&records));
    scenario.world->sins[0].self.health = 1000;
    for (int tick = 0; tick < 3600; tick++) {
        scenario_play(&scenario, 1);
        assert_between(attacking(&scenario, CH_MELEE) + attacking(&scenario, CH_DASH), 0, 3);
        assert_between(attacking(&scenario, CH_SHOOT), 0, 2);
    }
    for (int index = 0; index < 25; index++) {
        const char *id = scenario.level->cast.spawns[index].id;
        if (scenario.world->angels[index].member.ward == CH_NONE &&
            scenario_tick_of(&scenario, id, CH_EVENT_ACT, 1800) == CH_NONE) {
            fail_msg("%s never attacked in the second half", id);
        }
    }
    scenario_close(&scenario);
    ch_buffer_free(&records);
}

TEST(a_shout_carries_so_far_and_only_with_teamwork) {
    for (ch_stage number = CH_STAGE_TIMING; number <= CH_STAGE_TEAMWORK; number++) {
        struct scenario scenario = scenario_open(
            scenario_hall, "player position=0,8\nspawn sniper position=13,8\n"
                           "spawn sniper id=near position=21,8\nspawn sniper id=far position=22,8");
        scenario.input.stage = number;
        scenario_play(&scenario, 30);
        assert_int_equal(scenario_count(&scenario, "near", CH_EVENT_SPOT),
                         number == CH_STAGE_TEAMWORK);
        assert_int_equal(scenario_count(&scenario, "far", CH_EVENT_SPOT), 0);
        scenario_close(&scenario);
    }
}

TEST(two_calls_on_one_tick_each_keep_their_words) {
    struct scenario scenario =
        scenario_open(scenario_hall, "player position=10,8\nspawn archer id=bow position=21,8\n"
                                     "spawn shield position=25,8\nspawn sniper position=28,8");
    scenario_play(&scenario, 2);
    ch_buffer said = {0};
    for (int index = 0; index < scenario.world->event_count; index++) {
        const ch_event *event = &ch_world_events(scenario.world)[index];
        if (event->kind == CH_EVENT_CALL && event->actor == scenario_actor(&scenario, "bow")) {
            ch_buffer_print(&said, "%s", ch_words_of(scenario.level, 0, event->call));
        }
    }
    assert_string_equal(ch_buffer_text(&said), "Cover me!There!");
    ch_buffer_free(&said);
    scenario_close(&scenario);
}

TEST(an_archer_shoots_from_behind_a_shield_and_finds_another_when_it_falls) {
    struct scenario scenario =
        scenario_open(scenario_hall, HARMLESS
                      "atomic hellfire does=shoot charge=0 damage=0 knockback=0 range=9\n"
                      "player position=10,8\nspawn archer id=bow position=16,8\n"
                      "spawn shield id=first position=18,8\nspawn shield id=second position=27,8");
    const char *const shields[] = {"first", "second"};
    for (int index = 0; index < 2; index++) {
        scenario.input.sins[0].ranged = false;
        scenario_play(&scenario, 240);
        assert_int_equal(ch_actor_of_angel(scenario_angel(&scenario, "bow")->member.cover),
                         scenario_actor(&scenario, shields[index]));
        const int start = scenario.world->tick;
        scenario.input.sins[0].ranged = true;
        scenario_play(&scenario, 400);
        assert_int_equal(scenario_count(&scenario, "bow", CH_EVENT_HIT), 0);
        assert_true(scenario_count(&scenario, shields[index], CH_EVENT_BLOCK) > 0);
        assert_true(scenario_tick_of(&scenario, "bow", CH_EVENT_ACT, start) > 0);
        scenario.input.sins[0].ranged = false;
        scenario_play(&scenario, 60);
        scenario_slay(&scenario, shields[index]);
    }
    assert_true(scenario_count(&scenario, "player", CH_EVENT_HIT) >= 4);
    scenario_close(&scenario);
}

TEST(the_leader_chooses_the_weaker_sin_over_the_nearer) {
    struct scenario scenario =
        scenario_open(scenario_hall, "player position=18,8\nplayer position=14,8 health=5\n" PAIR
                                     "spawn leader position=25,8");
    scenario.input.sins[1].pilot = CH_PILOT_HUMAN;
    scenario_play(&scenario, 30);
    assert_int_equal(scenario_angel(&scenario, "a")->target, 1);
    scenario.input.stage = CH_STAGE_TIMING;
    scenario_play(&scenario, 1);
    assert_int_equal(scenario_angel(&scenario, "a")->target, 0);
    scenario_close(&scenario);
}

TEST(a_leaders_death_shakes_the_squad_for_as_long_as_the_data_says) {
    static const char *const levels[] = {
        "squad host disarray=2 succession=no panic=scattering\n" HARMLESS
        "player position=15,8\n" PAIR "spawn leader id=chief position=22,8",
        "squad host disarray=2 succession=yes panic=scattering\n" HARMLESS
        "player position=15,8\n" PAIR "spawn leader id=chief position=22,8",
    };
    for (int succession = 0; succession <= 1; succession++) {
        struct scenario scenario = scenario_open(scenario_hall, levels[succession]);
        const ch_squad *squad = ch_world_squads(scenario.world);
        const ch_angel *charger = scenario_angel(&scenario, "a");
        scenario_play(&scenario, 60);
        assert_int_equal(squad->leader, 2);
        scenario_slay(&scenario, "chief");
        scenario_play(&scenario, 30);
        assert_int_equal(charger->mind.movement, CH_RETREAT);
        assert_string_equal(ch_call_text(scenario.level, scenario.world, 0), "He has fallen!");
        scenario_play(&scenario, 89);
        assert_int_equal(charger->member.standing, CH_SHAKEN);
        scenario_play(&scenario, 600);
        assert_int_equal(charger->member.standing, succession ? CH_IN_SQUAD : CH_ALONE);
        assert_int_equal(squad->signal_tick > 180, succession);
        scenario_close(&scenario);
    }
}

TEST(an_actor_in_no_squad_can_still_flank) {
    struct scenario scenario = scenario_open(
        bridge, "combat sneaking\notherwise do flank\nend\nactor sneak combat=sneaking\n"
                "player position=15,7\nspawn sneak id=sneak position=23,7");
    scenario_play(&scenario, 400);
    assert_true(scenario_feet(&scenario, "sneak").x < 14.5);
    scenario_close(&scenario);
}

TEST(those_who_wait_on_both_sides_are_not_counted_as_attacking) {
    struct scenario scenario =
        scenario_open(bridge, "atomic doze does=wait charge=1 duration=5\n"
                              "combat dozing\notherwise do doze\nend\n"
                              "actor sleeper combat=dozing health=1000\nplayer position=15,7\n"
                              "spawn sleeper position=8,7\nspawn sleeper position=22,7");
    const struct fight_tally tally =
        fights_play(&(struct fight_request){scenario.level, 1, 1, 1}, FIGHT_TOGETHER);
    assert_true(tally.ticks > 0);
    assert_int_equal(tally.both_sides_ticks, 0);
    scenario_close(&scenario);
}

TEST(teamwork_pays_over_a_hundred_fights_in_the_arena) {
    struct scenario scenario = scenario_open_example("arena.level", 1);
    const struct fight_request request = {scenario.level, 1, 100, 1};
    const struct fight_tally alone = fights_play(&request, FIGHT_ALONE);
    const struct fight_tally together = fights_play(&request, FIGHT_TOGETHER);
    const struct fight_tally leaderless = fights_play(&request, FIGHT_LEADERLESS);
    assert_true(together.both_sides_ticks > 0 && alone.shots_on_archers > 0);
    assert_true(together.both_sides_ticks * alone.ticks >=
                2 * alone.both_sides_ticks * together.ticks);
    assert_true(2 * together.shots_on_archers <= alone.shots_on_archers);
    assert_true(leaderless.both_sides_ticks * together.ticks <
                together.both_sides_ticks * leaderless.ticks);
    assert_between(together.longest_wait_ticks, 0, 10 * 60);
    scenario_close(&scenario);
}
