/* Slopes, springs, teleports, lifts and doors: how they move a body, and the routes that they give.
 */
#include "platformer/nav/trials.h"

#define AIR "....................\n"
#define FLOOR "####################\n"
#define LEVEL(map, rest) "level \"Trial\"\nmap\n" map "end\n" rest "\n"

static const char *const bodies[] = {"", "acceleration=20", "width=1.5 acceleration=9 friction=0"};

static const char hills[] = AIR AIR AIR "........./##\\.......\n"
                                        "..../////####\\\\.....\n" FLOOR;

TEST(floors_joined_by_slopes_are_one_ground_and_the_feet_never_leave_it) {
    for (int body = 0; body < CH_COUNT(bodies); body++) {
        struct trial trial = trial_open(hills, bodies[body], "");
        assert_int_equal(trial.graph->grounds.count, 1);
        ch_motion motion = trial_stand(&trial, 1, 4);
        double highest = motion.feet.y;
        for (int tick = 0; tick < 600; tick++) {
            ch_move(trial.tiles, trial.body, (ch_controls){.run = tick < 300 ? 1 : -1}, &motion);
            assert_int_equal(ch_ground_at(&trial.graph->grounds, motion.feet), 0);
            assert_int_equal(motion.footing, CH_ON_GROUND);
            highest = ch_min_real(highest, motion.feet.y);
        }
        assert_near(highest, 3, 0);
        assert_int_not_equal(trial_walk(&trial, AT(18, 4), AT(6, 4)), CH_NONE);
        trial_close(&trial);
    }
}

TEST(a_run_of_slopes_climbs_one_tile_and_a_box_rests_on_its_corner) {
    struct trial trial = trial_open(hills, "width=1", "");
    for (int step = 0; step < 5; step++) {
        assert_near(trial_stand(&trial, 4 + step, 4).feet.y, 5 - (step + 1) / 5.0, CH_GRAIN);
    }
    trial_close(&trial);
}

static const char cliff[] = AIR AIR AIR "............########\n"
                                        "............########\n"
                                        "............########\n"
                                        "............########\n"
                                        "............########\n"
                                        "............########\n" FLOOR;

TEST(a_spring_throws_the_feet_up_by_its_height) {
    struct trial trial = trial_open(cliff, "", "spring position=5,8 height=6.5");
    ch_motion motion = trial_stand(&trial, 5, 8);
    double highest = motion.feet.y;
    for (int tick = 0; tick < 50; tick++) {
        ch_move(trial.tiles, trial.body, (ch_controls){0}, &motion);
        highest = ch_min_real(highest, motion.feet.y);
    }
    assert_near(9 - highest, 6.5, 0.001);
    trial_close(&trial);
}

static void assert_is_way_up(const char *device, ch_link_kind kind) {
    for (int body = 0; body < CH_COUNT(bodies); body++) {
        struct trial trial = trial_open(cliff, bodies[body], device);
        const int top = trial_ground(&trial, 16, 2);
        int arrivals = 0;
        for (int index = 0; index < trial.graph->link_count; index++) {
            const ch_link *link = &trial.graph->links[index];
            assert_true(link->to != top || link->kind == kind);
            arrivals += link->to == top;
        }
        assert_true(arrivals > 0);
        assert_int_not_equal(trial_walk(&trial, AT(1, 8), AT(16, 2)), CH_NONE);
        assert_int_not_equal(trial_walk(&trial, AT(16, 2), AT(1, 8)), CH_NONE);
        trial_close(&trial);
    }
}

TEST(a_spring_a_teleport_or_a_lift_is_the_way_up_a_cliff) {
    assert_is_way_up("spring position=9,8 height=7", CH_LINK_SPRING);
    assert_is_way_up("teleport from=4,8 to=18,2", CH_LINK_TELEPORT);
    assert_is_way_up("lift up position=9,8 to=9,2", CH_LINK_LIFT);
}

static void assert_gets_there(const char *map, const char *devices, ch_cell from, ch_cell to) {
    for (int body = 0; body < CH_COUNT(bodies); body++) {
        struct trial trial = trial_open(map, bodies[body], devices);
        assert_int_not_equal(trial_walk(&trial, from, to), CH_NONE);
        trial_close(&trial);
    }
}

static const char posts[] = AIR AIR AIR AIR AIR AIR "####...#....#....###\n"
                                                    "####^^^#^^^^#^^^^###\n";

TEST(one_bounces_from_spring_to_spring_and_along_a_low_passage) {
    assert_gets_there(posts, "spring position=7,5 height=4\nspring position=12,5 height=4",
                      AT(1, 5), AT(18, 5));
    assert_gets_there(FLOOR AIR AIR FLOOR, "spring position=6,2 height=5", AT(1, 2), AT(18, 2));
}

TEST(a_ladder_that_stands_on_a_teleport_is_taken_with_a_jump) {
    assert_gets_there(AIR AIR "===H==..............\n"
                              "...H................\n"
                              "...H................\n"
                              "...H................\n"
                              "...H................\n" FLOOR,
                      "teleport from=3,6 to=17,6", AT(8, 6), AT(1, 1));
}

TEST(a_teleport_along_one_ground_is_taken_when_it_is_quicker) {
    struct trial trial = trial_open(AIR AIR FLOOR, "", "teleport from=2,1 to=17,1");
    assert_between(trial_walk(&trial, AT(1, 1), AT(18, 1)), 20, 25);
    assert_int_equal(trial_walk(&trial, AT(18, 1), AT(1, 1)), 171);
    trial_close(&trial);
}

TEST(a_lift_waits_goes_at_its_speed_and_comes_back) {
    const ch_device lift = {CH_LIFT, {2, 9}, {2, 3}, .width = 3, .speed = 3, .wait = 1};
    static const double seconds_and_y[][2] = {{0, 10}, {1, 10}, {2, 7},  {3, 4},
                                              {4, 4},  {5, 7},  {6, 10}, {8, 7}};
    for (int index = 0; index < CH_COUNT(seconds_and_y); index++) {
        const int tick = (int)seconds_and_y[index][0] * CH_TICKS_PER_SECOND;
        assert_near(ch_lift_corner(&lift, tick).y, seconds_and_y[index][1], 0);
    }
}

TEST(one_waits_for_a_ferry_and_may_change_to_another) {
    const char *const chasm = AIR AIR AIR "##................##\n"
                                          "^^^^^^^^^^^^^^^^^^^^\n";
    const char *const ferries =
        "lift first position=7,2 to=2,2 width=2\nlift second position=10,2 to=16,2 width=2 speed=4";
    struct trial trial = trial_open(chasm, "jump=0.5 acceleration=30", ferries);
    assert_int_equal(trial.graph->grounds.count, 4);
    /* The first ferry takes 2.7 s to come, and as long to go back. */
    assert_true(trial_walk(&trial, AT(0, 2), AT(19, 2)) > 5 * CH_TICKS_PER_SECOND);
    trial_close(&trial);
}

TEST(a_lift_that_leaves_a_floor_takes_nobody_who_is_only_passing) {
    struct trial trial =
        trial_open(cliff, "speed=1", "lift up position=3,8 to=3,2 width=4 wait=0.2 speed=9");
    assert_between(trial_walk(&trial, AT(1, 8), AT(9, 8)), 480, 481);
    trial_close(&trial);
}

static const char corridor[] = FLOOR AIR AIR FLOOR;

TEST(a_door_cuts_a_ground_and_its_links_follow_it) {
    struct trial trial = trial_open(corridor, "acceleration=20", "door gate position=9,2");
    assert_int_equal(trial.graph->grounds.count, 3);
    for (int turn = 0; turn < 4; turn++) {
        ch_nav_set_moment(trial.nav, (ch_moment){.open_doors = (uint64_t)turn % 2});
        assert_int_equal(trial_walk(&trial, AT(1, 2), AT(18, 2)) != CH_NONE, turn % 2);
    }
    /* An open door costs next to nothing: 17 tiles at 6 a second, and 0.3 s to start and stop. */
    assert_between(trial_walk(&trial, AT(1, 2), AT(18, 2)), 187, 195);
    trial_close(&trial);
}

TEST(a_shut_door_can_be_jumped_or_walked_over) {
    struct trial trial = trial_open(AIR AIR AIR AIR AIR FLOOR, "", "door gate position=9,4");
    assert_int_not_equal(trial_walk(&trial, AT(1, 4), AT(18, 4)), CH_NONE);
    trial_close(&trial);
    trial = trial_open(AIR AIR "#########..#########\n"
                               "^^^^^^^^^^^^^^^^^^^^\n",
                       "jump=0 speed=2",
                       "door near position=9,2 height=1\ndoor far position=10,2 height=1");
    assert_int_not_equal(trial_walk(&trial, AT(1, 1), AT(18, 1)), CH_NONE);
    ch_nav_set_moment(trial.nav, (ch_moment){.open_doors = CH_ALL_DOORS});
    assert_int_equal(trial_walk(&trial, AT(1, 1), AT(18, 1)), CH_NONE);
    trial_close(&trial);
}

TEST(written_links_name_the_new_kinds) {
    struct trial trial =
        trial_open(cliff, "", "spring position=9,8 height=7\nforbid spring from=1,8 to=16,2");
    assert_int_equal(trial_walk(&trial, AT(1, 8), AT(16, 2)), CH_NONE);
    trial_close(&trial);
    trial = trial_open(cliff, "",
                       "spring position=9,8 height=7\nlinks manual\nlink spring from=1,8 to=16,2");
    assert_int_not_equal(trial_walk(&trial, AT(1, 8), AT(16, 2)), CH_NONE);
    assert_int_equal(trial_walk(&trial, AT(16, 2), AT(1, 8)), CH_NONE);
    trial_close(&trial);
}

static void assert_explains(const char *map, const char *records, ch_vec2 from, ch_vec2 to,
                            const char *cause) {
    struct trial trial = trial_open(map, "", records);
    ch_buffer why = {0};
    ch_explain_route(trial.nav, ch_place_of(trial.nav, from), ch_place_of(trial.nav, to), &why);
    assert_contains(ch_buffer_text(&why), cause);
    ch_buffer_free(&why);
    trial_close(&trial);
}

TEST(why_there_is_no_route_names_the_device) {
    const ch_vec2 foot = {1.5, 9};
    const ch_vec2 top = {16.5, 3};
    assert_explains(corridor, "door gate position=9,2", ch_vec(1, 3), ch_vec(18, 3),
                    "the door \"gate\" is shut");
    assert_explains(cliff, "spring position=9,8 height=4", foot, top,
                    "the spring at 9,8 throws it 4 up, and that is too low");
    assert_explains(AIR AIR AIR "###...#...........##\n^^^^^^^^^^^^^^^^^^^^\n",
                    "spring position=6,2 height=5", ch_vec(1, 3), ch_vec(19, 3),
                    "the spring at 6,2 throws it against the top of the map");
    assert_explains(AIR AIR AIR "##................##\n^^^^^^^^^^^^^^^^^^^^\n",
                    "lift a position=2,2 to=2,1 width=1", ch_vec(1, 3), ch_vec(19, 3),
                    "(the lift \"a\")");
    assert_explains(cliff, "teleport from=18,2 to=4,8", foot, top,
                    "the teleport at 18,2 leads only the other way");
    assert_explains(cliff, "teleport from=4,8 to=18,0", foot, top,
                    "no room at 18,0, where the teleport leads");
    assert_explains(cliff, "lift up position=9,8 to=9,0", foot, top,
                    "no room to ride the lift \"up\"");
}

static void assert_refused(const char *text, const char *message) {
    struct test_source holder;
    assert_null(ch_level_load("a.level", test_source(&holder, "platformer", "a.level", text)));
    assert_contains(holder.memory.messages, message);
}

TEST(a_device_without_room_is_an_error_with_its_line_and_cause) {
#define WALLED(rest)                                                                               \
    LEVEL(AIR ".........#..........\n"                                                             \
              ".........#..........\n" FLOOR,                                                      \
          rest)
    assert_refused(WALLED("lift a position=1,2 to=15,2"),
                   "a.level:8:24: error: the lift runs through a wall at 9,2");
    assert_refused(WALLED("lift a position=7,2 to=2,2"), "the lift starts in a wall at 9,2");
    assert_refused(WALLED("lift a position=12,2 to=18,2"), "runs through the edge of the map");
    assert_refused(WALLED("door d position=4,2\nlift a position=0,2 to=5,2"),
                   "runs through a door at 4,2");
    assert_refused(WALLED("door d position=9,2"),
                   "the door has no room: it reaches 2 tiles up, and 9,2 is solid");
    assert_refused(WALLED("door d position=4,2 height=4"), "4,-1 is above the map");
    assert_refused(WALLED("door d position=4,2\ndoor e position=4,1"), "4,1 is another door's");
    assert_refused(WALLED("door d position=4,2\ndoor d position=5,2"),
                   "already a door \"d\", on line 8");
    assert_refused(WALLED("teleport from=1,2 to=9,2"), "far end is in rock: 9,2 is a solid tile");
    assert_refused(WALLED("teleport from=1,1 to=4,2"), "the teleport needs a level floor");
    assert_refused(WALLED("spring position=1,0 height=4"), "the spring needs a level floor");
    assert_refused(WALLED("door gate position=4,2\nswitch position=1,2 door=gaet"), "gate");
    assert_refused(WALLED("body slow speed=0.05"), "or 0 for a body that never moves");
    assert_refused(LEVEL(AIR "../////////.........\n" FLOOR, ""),
                   "a.level:4:3: error: the slope that begins at 2,1 is too long");
}

TEST(the_commands_show_doors_and_wait_for_lifts) {
    char folder[PATH_SIZE];
    test_folder(folder, "devices");
    test_write(folder, "a.level", LEVEL(FLOOR AIR AIR FLOOR, "door gate position=9,2"));
    test_write(folder, "b.level",
               LEVEL(AIR AIR AIR "##................##\n"
                                 "^^^^^^^^^^^^^^^^^^^^\n",
                     "lift ferry position=15,2 to=2,2"));
    ch_buffer out = {0};
    assert_int_equal(test_choreo(&out, "platformer graph '%s/a.level' --json", folder), 0);
    assert_contains(out.bytes, "\"door\":\"gate\"");
    assert_int_equal(
        test_choreo(&out, "platformer walk '%s/a.level' --from 1,2 --to 18,2 2>&1", folder), 1);
    assert_contains(out.bytes, "the door \"gate\" is shut");
    assert_int_equal(
        test_choreo(&out, "platformer walk '%s/a.level' --from 1,2 --to 18,2 --open gate", folder),
        0);
    assert_int_equal(test_choreo(&out,
                                 "platformer walk '%s/a.level' --from 1,2 --to 18,2 --open x 2>&1",
                                 folder),
                     2);
    assert_contains(out.bytes, "there is no door \"x\"; the level has gate");
    ch_buffer_clear(&out);
    assert_int_equal(
        test_choreo(&out, "platformer walk '%s/b.level' --from 0,2 --to 19,2 --json", folder), 0);
    int lines = 0;
    for (size_t index = 0; index < out.size; index++) {
        lines += out.bytes[index] == '\n';
    }
    assert_near(test_json_number(out.bytes, "ticks"), lines - 1, 0);
    assert_true(lines > 9 * CH_TICKS_PER_SECOND);
    ch_buffer_free(&out);
}
