/* Angels on their own: idle orders, sight, timing, flying, and the article's stages. */
#include "platformer/world/stage.h"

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
    struct stage stage =
        stage_open(terraces, "spawn charger id=lead position=2,7 idle=patrol to=18,2\n"
                             "spawn shield id=tail position=4,7 idle=follow buddy=lead");
    stage.input.sins[0].pilot = CH_PILOT_NOBODY;
    const ch_vec2 ends[] = {{18.5, 3}, {2.5, 8}};
    int visits = 0;
    int tail_visits = 0;
    for (int tick = 0; tick < 2400; tick++) {
        stage_play(&stage, 1);
        visits += ch_vec_distance(stage_feet(&stage, "lead"), ends[visits % 2]) < 0.01;
        tail_visits += ch_vec_distance(stage_feet(&stage, "tail"), ends[tail_visits % 2]) < 2;
    }
    assert_true(visits >= 4 && tail_visits >= visits - 1);
    assert_int_equal(stage.log_count, 0);
    stage_close(&stage);
}

TEST(sight_ends_at_its_range_and_at_walls) {
    struct stage stage =
        stage_open(terraces, "actor eye sight=5\nplayer position=8,7\n"
                             "spawn eye id=near position=3,7\nspawn eye id=far position=2,7\n"
                             "spawn eye id=walled position=12,7");
    stage_play(&stage, 60);
    assert_int_equal(stage_tick_of(&stage, "near", CH_EVENT_SPOT, 0), 1);
    assert_int_equal(stage_count(&stage, "far", CH_EVENT_SPOT), 0);
    assert_int_equal(stage_count(&stage, "walled", CH_EVENT_SPOT), 0);
    stage_close(&stage);
}

TEST(it_goes_to_where_it_last_saw_him_and_then_home) {
    struct stage stage = stage_open(
        stage_hall, "player position=12,8\nspawn shield id=guard position=2,8 facing=right");
    stage_play(&stage, 10);
    stage_move_player(&stage, (ch_cell){39, 8});
    stage_play(&stage, 200);
    assert_near(stage_feet(&stage, "guard").x, 12.5, 0.6);
    stage_play(&stage, 200);
    assert_int_equal(stage_tick_of(&stage, "guard", CH_EVENT_FORGET, 0), 10 + 4 * 60);
    assert_near(stage_feet(&stage, "guard").x, 2.5, 0);
    assert_int_equal(stage_angel(&stage, "guard")->self.facing, 1);
    stage_close(&stage);
}

TEST(an_arrow_is_loosed_on_the_tick_and_can_be_jumped) {
    for (int jumps = 0; jumps <= 1; jumps++) {
        struct stage stage =
            stage_open(stage_hall, "player position=10,8\nspawn archer id=watch position=16,8");
        stage_play(&stage, 130);
        stage.input.sins[0].jump = jumps;
        stage_play(&stage, 60);
        assert_int_equal(stage_tick_of(&stage, "watch", CH_EVENT_CHARGE, 0), 1);
        assert_int_equal(stage_tick_of(&stage, "watch", CH_EVENT_ACT, 0), 121);
        assert_int_equal(stage_tick_of(&stage, "watch", CH_EVENT_RECOVERED, 0), 181);
        assert_near(stage.world->sins[0].self.health, 9 + jumps, 0);
        stage_close(&stage);
    }
}

TEST(a_recovering_angel_takes_double_damage) {
    const int fire_ticks[] = {20, 120};
    for (int recovering = 0; recovering <= 1; recovering++) {
        struct stage stage =
            stage_open(stage_hall, "player position=10,8\nspawn archer id=watch position=15,8");
        stage_play(&stage, fire_ticks[recovering]);
        stage.input.sins[0].ranged = true;
        stage_play(&stage, 1);
        stage.input.sins[0].ranged = false;
        stage_play(&stage, 40);
        assert_near(stage_angel(&stage, "watch")->self.health, 3 - recovering, 0);
        stage_close(&stage);
    }
}

TEST(the_careful_angel_blocks_a_shot) {
    struct stage stage =
        stage_open(stage_hall, "player position=10,8\nspawn shield id=wall position=22,8");
    stage.input.sins[0].ranged = true;
    stage_play(&stage, 100);
    assert_true(stage_count(&stage, "wall", CH_EVENT_BLOCK) > 0);
    assert_near(stage_angel(&stage, "wall")->self.health, 10, 0);
    stage_close(&stage);
}

TEST(a_medic_walks_to_his_buddy_and_heals_him) {
    struct stage stage = stage_open(
        stage_hall, "actor dummy health=5\nplayer position=10,8\n"
                    "spawn dummy id=hurt position=15,8\nspawn medic position=21,8 buddy=hurt");
    stage_angel(&stage, "hurt")->self.health = 2;
    stage_play(&stage, 600);
    assert_int_equal(stage_count(&stage, "hurt", CH_EVENT_HEAL), 2);
    assert_near(stage_angel(&stage, "hurt")->self.health, 5, 0);
    stage_close(&stage);
}

TEST(archers_on_one_spot_make_room_as_they_draw) {
    struct stage stage =
        stage_open(stage_hall, "player position=10,8\nspawn archer id=front position=15,8\nspawn "
                               "archer id=back position=15,8");
    stage_play(&stage, 100);
    assert_near(stage_feet(&stage, "front").x, 15.5, 0);
    assert_near(stage_feet(&stage, "back").x, 16.65, 0.1);
    stage_close(&stage);
}

TEST(archers_in_a_corner_do_not_share_it) {
    struct stage stage =
        stage_open(stage_hall, "player position=36,8\nspawn archer id=a position=39,8\n"
                               "spawn archer id=b position=39,8");
    stage_play(&stage, 100);
    assert_near(stage_feet(&stage, "b").x, 39.5, 0);
    assert_near(stage_feet(&stage, "a").x, 38.9, 0.05);
    stage_close(&stage);
}

static double least_gap(const struct stage *stage) {
    const ch_angel *angels = stage->world->angels;
    double least = HUGE_VAL;
    for (int first = 0; first < stage->world->angel_count; first++) {
        for (int second = 0; second < first; second++) {
            least = ch_min_real(least, ch_vec_distance(angels[first].self.motion.feet,
                                                       angels[second].self.motion.feet));
        }
    }
    return least;
}

#define THREE_SHIELDS                                                                              \
    "spawn shield id=a position=2,8\nspawn shield position=3,8\nspawn shield position=4,8\n"

TEST(those_who_search_one_spot_spread_out) {
    struct stage stage = stage_open(stage_hall, "player position=12,8\n" THREE_SHIELDS);
    stage_play(&stage, 10);
    stage_move_player(&stage, (ch_cell){39, 8});
    stage_play(&stage, 220);
    assert_int_equal(stage_angel(&stage, "a")->mind.movement, CH_SEARCH);
    assert_near(least_gap(&stage), 1.15, 0.1);
    stage_close(&stage);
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
    struct stage stage = stage_open(ledge, "player position=10,1\n" THREE_SHIELDS);
    stage_play(&stage, 300);
    assert_int_equal(stage_angel(&stage, "a")->mind.movement, CH_CHASE);
    assert_near(least_gap(&stage), 1.15, 0.1);
    stage_move_player(&stage, (ch_cell){17, 8});
    stage_play(&stage, 150);
    assert_true(stage_count(&stage, "player", CH_EVENT_HIT) > 0);
    stage_close(&stage);
}

TEST(a_rush_stops_at_the_edge_of_a_pit) {
    struct stage stage =
        stage_open(terraces, "combat ramming\notherwise do rush\nend\nactor ram combat=ramming\n"
                             "atomic rush does=dash knockback=0 damage=0\n"
                             "player position=16,7\nspawn ram id=ram position=20,7");
    for (int tick = 0; tick < 400; tick++) {
        stage_play(&stage, 1);
        assert_true(stage_feet(&stage, "ram").x >= 16 && stage_feet(&stage, "ram").y == 8);
    }
    assert_true(stage_count(&stage, "player", CH_EVENT_HIT) > 0);
    stage_close(&stage);
}

TEST(the_prototype_sticks_at_a_wall_that_pathfinding_crosses) {
    for (ch_stage number = CH_STAGE_PROTOTYPE; number <= CH_STAGE_PATHFINDING; number++) {
        struct stage stage =
            stage_open(terraces, "atomic pot_shot does=shoot range=0\nplayer position=5,7\n"
                                 "spawn charger id=angel position=12,7");
        stage.input.stage = number;
        stage_play(&stage, 1);
        stage_angel(&stage, "angel")->tipped_off = true;
        stage_play(&stage, 240);
        const bool arrived =
            ch_vec_distance(stage_feet(&stage, "angel"), stage_feet(&stage, "player")) < 1;
        assert_int_equal(arrived, number == CH_STAGE_PATHFINDING);
        stage_close(&stage);
    }
}

TEST(before_the_timing_stage_attacks_come_without_warning) {
    struct stage stage =
        stage_open(stage_hall, "player position=10,8\nspawn archer id=watch position=15,8");
    stage.input.stage = CH_STAGE_ORDERS;
    stage_play(&stage, 200);
    assert_int_equal(stage_tick_of(&stage, "watch", CH_EVENT_ACT, 0), 1);
    assert_int_equal(stage_tick_of(&stage, "watch", CH_EVENT_ACT, 1), 181);
    stage_close(&stage);
}

TEST(a_flyer_threads_a_maze_smoothly_by_nearly_the_shortest_way) {
    struct stage stage = stage_open(maze, "spawn flyer id=bird position=1,1 idle=patrol to=18,6");
    stage.input.sins[0].pilot = CH_PILOT_NOBODY;
    stage_play(&stage, 1);
    static ch_path path;
    ch_world_path(stage.level, stage.world, stage.game.scratch, CH_MOST_SINS, &path);
    double shortest = 0;
    for (int index = 1; index < path.point_count; index++) {
        shortest += ch_vec_distance(path.points[index - 1], path.points[index]);
    }
    const ch_angel *bird = stage_angel(&stage, "bird");
    double flown = 0;
    while (!bird->journey.arrived) {
        const ch_vec2 stick = bird->journey.stick;
        stage_play(&stage, 1);
        flown += ch_vec_length(bird->self.motion.velocity);
        assert_true(ch_vec_distance(stick, bird->journey.stick) < 0.33);
        assert_true(ch_body_fits(&stage.level->terrain.tiles, ch_body_of(stage.level, CH_MOST_SINS),
                                 bird->self.motion.feet));
        require(stage.world->tick < 1.25 * shortest / 5 * 60);
    }
    assert_near(ch_vec_distance(bird->self.motion.feet, ch_vec(18.5, 7)), 0, 0.2);
    assert_near(flown, shortest, 0.06 * shortest);
    stage_close(&stage);
}

TEST(flyers_from_one_spot_part_and_all_attack) {
    struct stage stage = stage_open(
        stage_hall,
        "player position=14,8 health=1000\n"
        "spawn flyer position=20,4\nspawn flyer position=20,4\nspawn flyer position=20,4\n"
        "spawn diver position=20,4\nspawn diver position=20,4");
    int overlaps = 0;
    stage_play(&stage, 60);
    for (int tick = 0; tick < 1200; tick++) {
        stage_play(&stage, 1);
        for (int pair = 0; pair < 25; pair++) {
            const ch_vec2 first = stage.world->angels[pair / 5].self.motion.feet;
            const ch_vec2 second = stage.world->angels[pair % 5].self.motion.feet;
            overlaps += pair / 5 < pair % 5 && ch_vec_distance(first, second) < 0.8;
        }
    }
    /* Only a dive, which cannot swerve, passes through another. */
    assert_between(overlaps, 0, 120);
    for (int index = 0; index < 5; index++) {
        assert_true(stage_count(&stage, stage.level->cast.spawns[index].id, CH_EVENT_ACT) >= 2);
    }
    assert_true(stage_count(&stage, "player", CH_EVENT_HIT) >= 5);
    stage_close(&stage);
}
