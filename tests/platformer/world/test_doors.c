/* The game among devices: switches, doors that shut on somebody, and chasers who keep their heads.
 */
#include "platformer/world/scenario.h"

static const char corridor[] = "level \"Corridor\"\nmap\n"
                               "####################\n"
                               "....................\n"
                               "....................\n"
                               "####################\n"
                               "end\n";

static void run_for(struct scenario *scenario, int way, int ticks) {
    scenario->input.sins[0].run = (int8_t)way;
    scenario_play(scenario, ticks);
    scenario->input.sins[0].run = 0;
}

TEST(each_touch_of_a_switch_turns_its_door_once) {
    struct scenario scenario = scenario_open(
        corridor, "player position=3,2\ndoor gate position=9,2\nswitch position=0,2 door=gate");
    run_for(&scenario, 1, 120);
    assert_near(scenario_feet(&scenario, "player").x, 9 - 0.375, 0);
    run_for(&scenario, -1, 200);
    assert_int_equal(ch_world_moment(scenario.world).open_doors, 1);
    run_for(&scenario, 1, 120);
    assert_true(scenario_feet(&scenario, "player").x > 12);
    run_for(&scenario, -1, 200);
    assert_int_equal(ch_world_moment(scenario.world).open_doors, 0);
    assert_int_equal(scenario_count(&scenario, "player", CH_EVENT_SWITCH), 2);
    scenario_close(&scenario);
}

TEST(walkers_and_flyers_set_out_on_the_tick_after_a_door_opens) {
    struct scenario scenario =
        scenario_open(corridor, "player position=19,2 health=1000\ndoor gate position=9,2\n"
                                "spawn charger id=walker position=1,2 idle=patrol to=12,2\nspawn "
                                "flyer id=flyer position=2,2 idle=patrol to=12,2");
    scenario.input.sins[0].pilot = CH_PILOT_NOBODY;
    for (int tick = 0; tick < 400 && !scenario_angel(&scenario, "walker")->journey.arrived;
         tick++) {
        scenario_play(&scenario, 1);
    }
    assert_int_equal(scenario_angel(&scenario, "walker")->journey.follower.progress, CH_STRANDED);
    assert_true(scenario_angel(&scenario, "flyer")->journey.blocked);
    scenario.world->doors_wanted = 1;
    scenario_play(&scenario, 2);
    assert_int_equal(scenario_angel(&scenario, "walker")->journey.follower.progress, CH_UNDER_WAY);
    assert_false(scenario_angel(&scenario, "flyer")->journey.blocked);
    scenario_play(&scenario, 60);
    assert_true(scenario_feet(&scenario, "walker").x > 11 &&
                scenario_feet(&scenario, "flyer").x > 10);
    scenario_close(&scenario);
}

TEST(a_flyer_goes_round_a_shut_door) {
    const char *const loop = "level \"Loop\"\nmap\n"
                             "....................\n"
                             "..################..\n"
                             "....................\n"
                             "....................\n"
                             "####################\n"
                             "end\n";
    struct scenario scenario = scenario_open(
        loop, "door gate position=9,3\nspawn flyer id=flyer position=6,3 idle=patrol to=12,3");
    scenario.input.sins[0].pilot = CH_PILOT_NOBODY;
    int ticks = 0;
    for (; ticks < 900 && ch_vec_distance(scenario_feet(&scenario, "flyer"), ch_vec(12.5, 4)) > 0.3;
         ticks++) {
        scenario_play(&scenario, 1);
    }
    /* The way round is about 31 tiles, at 5 a second. */
    assert_between(ticks, 360, 480);
    scenario_close(&scenario);
}

TEST(nobody_is_left_inside_a_door) {
    struct scenario scenario = scenario_open(
        corridor,
        "player position=9,2\ndoor gate position=9,2 open=yes\n"
        "body turret speed=0\nactor turret body=turret\ndoor jammed position=15,2 open=yes\n"
        "spawn shield position=9,2\nspawn flyer position=9,1\nspawn turret id=turret "
        "position=15,2");
    scenario.world->doors_wanted = 0;
    scenario_play(&scenario, 1);
    assert_int_equal(ch_world_moment(scenario.world).open_doors, 2);
    for (int tick = 0; tick < 300; tick++) {
        const ch_tiles tiles = ch_world_tiles(scenario.level, scenario.world);
        for (int actor = 0; actor < ch_world_actor_count(scenario.level); actor++) {
            const ch_actor_view view = ch_world_actor(scenario.level, scenario.world, actor);
            assert_true(!view.alive ||
                        ch_body_fits(&tiles, ch_body_of(scenario.level, actor), view.feet));
        }
        scenario_play(&scenario, 1);
    }
    scenario_slay(&scenario, "turret");
    scenario_play(&scenario, 1);
    assert_int_equal(ch_world_moment(scenario.world).open_doors, 0);
    scenario_close(&scenario);
}

TEST(a_body_without_speed_stays_where_it_is_put) {
    struct scenario scenario = scenario_open(
        scenario_hall, "player position=4,8\nbody turret speed=0\n"
                       "actor turret body=turret health=100 combat=keeping_distance\nspawn turret "
                       "id=turret position=8,7");
    scenario.input.sins[0].ranged = true;
    scenario_play(&scenario, 400);
    assert_true(scenario_count(&scenario, "turret", CH_EVENT_HIT) > 0 &&
                scenario_count(&scenario, "turret", CH_EVENT_ACT) > 0);
    assert_near(ch_vec_distance(scenario_feet(&scenario, "turret"), ch_vec(8.5, 8)), 0, 0);
    scenario_close(&scenario);
}

TEST(the_autopilot_works_the_switch_and_finishes_the_works) {
    struct scenario scenario = scenario_open_example("works.level", 1);
    scenario_play(&scenario, 120 * CH_TICKS_PER_SECOND);
    assert_true(scenario_count(&scenario, "player", CH_EVENT_SWITCH) > 0);
    assert_true(scenario_count(&scenario, "player", CH_EVENT_EXIT) > 0);
    scenario_close(&scenario);
}

TEST(a_chaser_does_not_drop_where_he_cannot_get_back_from) {
    const char *const pit = "level \"Pit\"\nmap\n"
                            "....................\n"
                            "....................\n"
                            "....................\n"
                            "#######.......######\n"
                            "#######.......######\n"
                            "#######.......######\n"
                            "#######.......######\n"
                            "#######.......######\n"
                            "####################\n"
                            "end\n";
    struct scenario scenario = scenario_open(
        pit, "player position=15,2 health=1000\nspawn charger id=chaser position=5,2");
    scenario_play(&scenario, 600);
    assert_near(ch_vec_distance(scenario_feet(&scenario, "chaser"), ch_vec(6.5, 3)), 0, 0);
    for (int tick = 0; tick < 120; tick++) {
        scenario_move_player(&scenario, (ch_cell){13, 1});
        scenario_play(&scenario, 1);
    }
    assert_near(scenario_feet(&scenario, "chaser").y, 3, 0);
    scenario_move_player(&scenario, (ch_cell){13, 7});
    scenario_play(&scenario, 600);
    assert_near(scenario_feet(&scenario, "chaser").y, 8, 0);
    scenario_close(&scenario);
}

TEST(a_chaser_comes_near_enough_for_his_weapon_whatever_his_size) {
    static const char *const fighters[] = {"body big width=3 height=3",
                                           "body big width=8 height=6",
                                           "body big width=2 acceleration=8",
                                           "body big\natomic sword does=melee range=0.4",
                                           "body big width=0.2\natomic sword does=melee range=0.1",
                                           "body big width=4 height=4 flies=yes"};
    for (int index = 0; index < CH_COUNT(fighters); index++) {
        ch_buffer records = {0};
        ch_buffer_print(&records,
                        "player position=0,8 health=1000\n%s\nactor big body=big "
                        "combat=careful\nspawn big id=big position=10,8",
                        fighters[index]);
        struct scenario scenario = scenario_open(scenario_hall, records.bytes);
        run_for(&scenario, -1, 1200);
        assert_int_not_equal(scenario_tick_of(&scenario, "player", CH_EVENT_HIT, 1000), CH_NONE);
        ch_buffer_free(&records);
        scenario_close(&scenario);
    }
}

TEST(the_public_header_shows_what_is_needed_to_draw_a_world) {
    struct scenario scenario =
        scenario_open(corridor, "player position=3,2\nexit position=18,2\ndoor gate "
                                "position=9,2\nswitch position=5,2 door=gate");
    const ch_tile_map map = ch_level_tile_map(scenario.level);
    assert_true(map.width == 20 && map.cells[3 * 20 + 7] == CH_TILE_SOLID &&
                map.devices[0].kind == CH_DOOR);
    const ch_exit_view exit = ch_world_exit(scenario.level, scenario.world);
    assert_true(exit.exists && exit.is_open && exit.feet.x == 18.5 && exit.feet.y == 3);
    scenario.input.sins[0] = (ch_sin_input){CH_PILOT_HUMAN, .run = 1, .ranged = true};
    while (ch_world_event(scenario.level, scenario.world, 0).kind != CH_EVENT_SWITCH &&
           scenario.world->tick < 60) {
        scenario_play(&scenario, 1);
    }
    assert_string_equal(ch_world_event(scenario.level, scenario.world, 0).text, "gate");
    assert_int_equal(
        ch_world_event(scenario.level, scenario.world, ch_world_event_count(scenario.world)).actor,
        -1);
    assert_int_equal(ch_world_shot_count(scenario.world), 1);
    const ch_shot_view shot = ch_world_shot(scenario.level, scenario.world, 0);
    assert_true(shot.owner == 0 && shot.velocity.x > 0 && shot.position.x > 4);
    assert_string_equal(shot.atomic->name, "hellfire");
    scenario_close(&scenario);
}
