/* Angels on their own: idle orders, sight, timing, flying, and the article's stages. */
#include "platformer/world/scenario.h"

static const char terraces[] = "level \"Terraces\"\nmap\n"
                               "..............................\n"
                               "..............................\n"
                               "..............................\n"
                               ".................####H###.....\n"
                               ".....................H........\n"
                               ".....................H........\n"
                               "..........#..........H........\n"
                               "..........#..........H........\n"
                               "##############..##############\n"
                               "##############^^##############\n"
                               "end\n";

static const char maze[] = "level \"Maze\"\nmap\n"
                           ".....#.......#......\n"
                           ".....#.......#......\n"
                           ".....#...#...#..###.\n"
                           ".....#...#...#..#...\n"
                           ".....#...#......#...\n"
                           ".........#..##..#...\n"
                           ".....#...#..##..#...\n"
                           "####################\n"
                           "end\n";

TEST(a_patrol_crosses_grounds_and_its_follower_keeps_up) {
    struct scenario scenario =
        scenario_open(terraces, "spawn charger id=lead position=2,7 idle=patrol to=18,2\n"
                                "spawn shield id=tail position=4,7 idle=follow buddy=lead");
    scenario.input.sins[0].pilot = CH_PILOT_NOBODY;
    const ch_vec2 ends[] = {{18.5, 3}, {2.5, 8}};
    int visits = 0;
    int tail_visits = 0;
    for (int tick = 0; tick < 2400; tick++) {
        scenario_play(&scenario, 1);
        visits += ch_vec_distance(scenario_feet(&scenario, "lead"), ends[visits % 2]) < 0.01;
        tail_visits += ch_vec_distance(scenario_feet(&scenario, "tail"), ends[tail_visits % 2]) < 2;
    }
    assert_true(visits >= 4 && tail_visits >= visits - 1);
    assert_int_equal(scenario.log_count, 0);
    scenario_close(&scenario);
}

TEST(sight_ends_at_its_range_and_at_walls) {
    struct scenario scenario =
        scenario_open(terraces, "actor eye sight=5\nplayer position=8,7\n"
                                "spawn eye id=near position=3,7\nspawn eye id=far position=2,7\n"
                                "spawn eye id=walled position=12,7");
    scenario_play(&scenario, 60);
    assert_int_equal(scenario_tick_of(&scenario, "near", CH_EVENT_SPOT, 0), 1);
    assert_int_equal(scenario_count(&scenario, "far", CH_EVENT_SPOT), 0);
    assert_int_equal(scenario_count(&scenario, "walled", CH_EVENT_SPOT), 0);
    scenario_close(&scenario);
}

TEST(it_goes_to_where_it_last_saw_him_and_then_home) {
    struct scenario scenario = scenario_open(
        scenario_hall, "player position=12,8\nspawn shield id=guard position=2,8 facing=right");
    scenario_play(&scenario, 10);
    scenario_move_player(&scenario, (ch_cell){39, 8});
    scenario_play(&scenario, 200);
    assert_near(scenario_feet(&scenario, "guard").x, 12.5, 0.6);
    scenario_play(&scenario, 200);
    assert_int_equal(scenario_tick_of(&scenario, "guard", CH_EVENT_FORGET, 0), 10 + 4 * 60);
    assert_near(scenario_feet(&scenario, "guard").x, 2.5, 0);
    assert_int_equal(scenario_angel(&scenario, "guard")->self.facing, 1);
    scenario_close(&scenario);
}

TEST(an_arrow_is_loosed_on_the_tick_and_can_be_jumped) {
    for (int jumps = 0; jumps <= 1; jumps++) {
        struct scenario scenario = scenario_open(
            scenario_hall, "player position=10,8\nspawn archer id=watch position=16,8");
        scenario_play(&scenario, 130);
        scenario.input.sins[0].jump = jumps;
        scenario_play(&scenario, 60);
        assert_int_equal(scenario_tick_of(&scenario, "watch", CH_EVENT_CHARGE, 0), 1);
        assert_int_equal(scenario_tick_of(&scenario, "watch", CH_EVENT_ACT, 0), 121);
        assert_int_equal(scenario_tick_of(&scenario, "watch", CH_EVENT_RECOVERED, 0), 181);
        assert_near(scenario.world->sins[0].self.health, 9 + jumps, 0);
        scenario_close(&scenario);
    }
}

TEST(a_recovering_angel_takes_double_damage) {
    const int fire_ticks[] = {20, 120};
    for (int recovering = 0; recovering <= 1; recovering++) {
        struct scenario scenario = scenario_open(
            scenario_hall, "player position=10,8\nspawn archer id=watch position=15,8");
        scenario_play(&scenario, fire_ticks[recovering]);
        scenario.input.sins[0].ranged = true;
        scenario_play(&scenario, 1);
        scenario.input.sins[0].ranged = false;
        scenario_play(&scenario, 40);
        assert_near(scenario_angel(&scenario, "watch")->self.health, 3 - recovering, 0);
        scenario_close(&scenario);
    }
}

TEST(the_careful_angel_blocks_a_shot) {
    struct scenario scenario =
        scenario_open(scenario_hall, "player position=10,8\nspawn shield id=wall position=22,8");
    scenario.input.sins[0].ranged = true;
    scenario_play(&scenario, 100);
    assert_true(scenario_count(&scenario, "wall", CH_EVENT_BLOCK) > 0);
    assert_near(scenario_angel(&scenario, "wall")->self.health, 10, 0);
    scenario_close(&scenario);
}

TEST(a_medic_walks_to_his_buddy_and_heals_him) {
    struct scenario scenario = scenario_open(
        scenario_hall, "actor dummy health=5\nplayer position=10,8\n"
                       "spawn dummy id=hurt position=15,8\nspawn medic position=21,8 buddy=hurt");
    scenario_angel(&scenario, "hurt")->self.health = 2;
    scenario_play(&scenario, 600);
    assert_int_equal(scenario_count(&scenario, "hurt", CH_EVENT_HEAL), 2);
    assert_near(scenario_angel(&scenario, "hurt")->self.health, 5, 0);
    scenario_close(&scenario);
}

TEST(archers_on_one_spot_make_room_as_they_draw) {
    struct scenario scenario = scenario_open(
        scenario_hall, "player position=10,8\nspawn archer id=front position=15,8\nspawn "
                       "archer id=back position=15,8");
    scenario_play(&scenario, 100);
    assert_near(scenario_feet(&scenario, "front").x, 15.5, 0);
    assert_near(scenario_feet(&scenario, "back").x, 16.65, 0.1);
    scenario_close(&scenario);
}

TEST(archers_in_a_corner_do_not_share_it) {
    struct scenario scenario =
        scenario_open(scenario_hall, "player position=36,8\nspawn archer id=a position=39,8\n"
                                     "spawn archer id=b position=39,8");
    scenario_play(&scenario, 100);
    assert_near(scenario_feet(&scenario, "b").x, 39.5, 0);
    assert_near(scenario_feet(&scenario, "a").x, 38.9, 0.05);
    scenario_close(&scenario);
}

static double min_gap(const struct scenario *scenario) {
    const ch_angel *angels = scenario->world->angels;
    double min = HUGE_VAL;
    for (int first = 0; first < scenario->world->angel_count; first++) {
        for (int second = 0; second < first; second++) {
            min = ch_min_real(min, ch_vec_distance(angels[first].self.motion.feet,
                                                   angels[second].self.motion.feet));
        }
    }
    return min;
}

#define THREE_SHIELDS                                                                              \
    "spawn shield id=a position=2,8\nspawn shield position=3,8\nspawn shield position=4,8\n"

TEST(those_who_search_one_spot_spread_out) {
    struct scenario scenario = scenario_open(scenario_hall, "player position=12,8\n" THREE_SHIELDS);
    scenario_play(&scenario, 10);
    scenario_move_player(&scenario, (ch_cell){39, 8});
    scenario_play(&scenario, 220);
    assert_int_equal(scenario_angel(&scenario, "a")->mind.movement, CH_SEARCH);
    assert_near(min_gap(&scenario), 1.15, 0.1);
    scenario_close(&scenario);
}

TEST(those_who_wait_under_a_ledge_spread_out_and_come_when_he_does) {
    static const char ledge[] = "level \"Ledge\"\nmap\n"
                                "....................\n"
                                "....................\n"
                                "..........=.........\n"
                                "....................\n"
                                "....................\n"
                                "....................\n"
                                "....................\n"
                                "....................\n"
                                "....................\n"
                                "####################\n"
                                "end\n";
    struct scenario scenario = scenario_open(ledge, "player position=10,1\n" THREE_SHIELDS);
    scenario_play(&scenario, 300);
    assert_int_equal(scenario_angel(&scenario, "a")->mind.movement, CH_CHASE);
    assert_near(min_gap(&scenario), 1.15, 0.1);
    scenario_move_player(&scenario, (ch_cell){17, 8});
    scenario_play(&scenario, 150);
    assert_true(scenario_count(&scenario, "player", CH_EVENT_HIT) > 0);
    scenario_close(&scenario);
}

TEST(a_rush_stops_at_the_edge_of_a_pit) {
    struct scenario scenario =
        scenario_open(terraces, "combat ramming\notherwise do rush\nend\nactor ram combat=ramming\n"
                                "atomic rush does=dash knockback=0 damage=0\n"
                                "player position=16,7\nspawn ram id=ram position=20,7");
    for (int tick = 0; tick < 400; tick++) {
        scenario_play(&scenario, 1);
        assert_true(scenario_feet(&scenario, "ram").x >= 16 &&
                    scenario_feet(&scenario, "ram").y == 8);
    }
    assert_true(scenario_count(&scenario, "player", CH_EVENT_HIT) > 0);
    scenario_close(&scenario);
}

TEST(the_prototype_sticks_at_a_wall_that_pathfinding_crosses) {
    for (ch_stage number = CH_STAGE_PROTOTYPE; number <= CH_STAGE_PATHFINDING; number++) {
        struct scenario scenario =
            scenario_open(terraces, "atomic pot_shot does=shoot range=0\nplayer position=5,7\n"
                                    "spawn charger id=angel position=12,7");
        scenario.input.stage = number;
        scenario_play(&scenario, 1);
        scenario_angel(&scenario, "angel")->tipped_off = true;
        scenario_play(&scenario, 240);
        const bool arrived = ch_vec_distance(scenario_feet(&scenario, "angel"),
                                             scenario_feet(&scenario, "player")) < 1;
        assert_int_equal(arrived, number == CH_STAGE_PATHFINDING);
        scenario_close(&scenario);
    }
}

TEST(before_the_timing_stage_attacks_come_without_warning) {
    struct scenario scenario =
        scenario_open(scenario_hall, "player position=10,8\nspawn archer id=watch position=15,8");
    scenario.input.stage = CH_STAGE_ORDERS;
    scenario_play(&scenario, 200);
    assert_int_equal(scenario_tick_of(&scenario, "watch", CH_EVENT_ACT, 0), 1);
    assert_int_equal(scenario_tick_of(&scenario, "watch", CH_EVENT_ACT, 1), 181);
    scenario_close(&scenario);
}

TEST(a_flyer_threads_a_maze_smoothly_by_nearly_the_shortest_way) {
    struct scenario scenario =
        scenario_open(maze, "spawn flyer id=bird position=1,1 idle=patrol to=18,6");
    scenario.input.sins[0].pilot = CH_PILOT_NOBODY;
    scenario_play(&scenario, 1);
    static ch_path path;
    ch_world_path(scenario.level, scenario.world, scenario.game.scratch, CH_MOST_SINS, &path);
    double shortest = 0;
    for (int index = 1; index < path.point_count; index++) {
        shortest += ch_vec_distance(path.points[index - 1], path.points[index]);
    }
    const ch_angel *bird = scenario_angel(&scenario, "bird");
    double flown = 0;
    while (!bird->journey.arrived) {
        const ch_vec2 stick = bird->journey.stick;
        scenario_play(&scenario, 1);
        flown += ch_vec_length(bird->self.motion.velocity);
        assert_true(ch_vec_distance(stick, bird->journey.stick) < 0.33);
        assert_true(ch_body_fits(&scenario.level->nav_map.tiles,
                                 ch_body_of(scenario.level, CH_MOST_SINS), bird->self.motion.feet));
        require(scenario.world->tick < 1.25 * shortest / 5 * 60);
    }
    assert_near(ch_vec_distance(bird->self.motion.feet, ch_vec(18.5, 7)), 0, 0.2);
    assert_near(flown, shortest, 0.06 * shortest);
    scenario_close(&scenario);
}

TEST(flyers_from_one_spot_part_and_all_attack) {
    struct scenario scenario = scenario_open(
        scenario_hall,
        "player position=14,8 health=1000\n"
        "spawn flyer position=20,4\nspawn flyer position=20,4\nspawn flyer position=20,4\n"
        "spawn diver position=20,4\nspawn diver position=20,4");
    int overlaps = 0;
    scenario_play(&scenario, 60);
    for (int tick = 0; tick < 1200; tick++) {
        scenario_play(&scenario, 1);
        for (int pair = 0; pair < 25; pair++) {
            const ch_vec2 first = scenario.world->angels[pair / 5].self.motion.feet;
            const ch_vec2 second = scenario.world->angels[pair % 5].self.motion.feet;
            overlaps += pair / 5 < pair % 5 && ch_vec_distance(first, second) < 0.8;
        }
    }
    /* Only a dive, which cannot swerve, passes through another. */
    assert_between(overlaps, 0, 120);
    for (int index = 0; index < 5; index++) {
        assert_true(
            scenario_count(&scenario, scenario.level->cast.spawns[index].id, CH_EVENT_ACT) >= 2);
    }
    assert_true(scenario_count(&scenario, "player", CH_EVENT_HIT) >= 5);
    scenario_close(&scenario);
}
