/* The level format, its errors and warnings, and the commands on it. */
#include "platformer/nav/trials.h"

#include <string.h>

#define GATES                                                                                      \
    "################\n#..............#\n#..............#\n#.....====H333.#\n"                     \
    "#.........H....#\n#.........H....#\n#111111^^222222#\n"
#define LEVEL(map, rest) "level \"Trial\"\nmap\n" map "end\n" rest "\n"

static void assert_refused(const char *text, const char *message) {
    struct test_source holder;
    assert_null(ch_level_load("a.level", test_source(&holder, "platformer", "a.level", text)));
    assert_contains(holder.memory.messages, message);
}

static void assert_warned(const char *text, const char *message) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", "a.level", text);
    ch_level *level = ch_level_load("a.level", source);
    require(level && !ch_level_prepare(level, ch_names_find(&level->body_names, "walker"), NULL));
    ch_reader reader = {.source = source};
    ch_level_check_graphs(&reader, level);
    require(ch_reader_finish(&reader));
    assert_contains(holder.memory.messages, message);
    ch_arena_free(reader.arena);
    ch_level_free(level);
}

TEST(platforms_joined_by_walking_share_a_gid) {
    struct trial trial = trial_open(GATES, "", "");
    const int expected[][4] = {{3, 3, 6, 14}, {1, 6, 1, 7}, {2, 6, 9, 15}};
    assert_int_equal(trial.graph->grounds.count, 3);
    for (int index = 0; index < 3; index++) {
        const ch_ground *ground = &trial.graph->grounds.items[index];
        const int found[] = {ground->gid, ground->y, ground->left, ground->right};
        assert_memory_equal(found, expected[index], sizeof found);
    }
    assert_int_equal(trial.graph->grounds.floor_tiles, 20);
    trial_close(&trial);
}

TEST(free_gids_keep_clear_of_pinned_ones) {
    struct trial trial = trial_open(".......\n.......\n#^1^#^#\n", "", "ground #700 position=4,1");
    const int expected[] = {2, 1, 700, 3};
    for (int index = 0; index < CH_COUNT(expected); index++) {
        assert_int_equal(trial.graph->grounds.items[index].gid, expected[index]);
    }
    trial_close(&trial);
}

TEST(manual_links_are_only_those_written) {
    struct trial trial = trial_open(
        GATES, "", "links manual\nlink jump from=1 to=2 both=yes\nlink fall from=6,2 to=4,5");
    assert_int_equal(trial.graph->link_count, 3);
    assert_non_null(trial_link(&trial, CH_LINK_JUMP, AT(2, 5), AT(13, 5)));
    assert_non_null(trial_link(&trial, CH_LINK_JUMP, AT(13, 5), AT(2, 5)));
    const ch_link *fall = trial_link(&trial, CH_LINK_FALL, AT(7, 2), AT(2, 5));
    require(fall);
    assert_near(fall->take_off.x, 6.5, 0);
    assert_near(fall->landing.x, 4.5, 0);
    assert_int_equal(trial_walk(&trial, AT(2, 5), AT(7, 2)), CH_NONE);
    trial_close(&trial);
}

TEST(a_forbidden_link_is_gone_and_the_way_round_is_taken) {
    struct trial open = trial_open(GATES, "", "");
    struct trial barred = trial_open(GATES, "", "forbid jump from=1 to=3");
    assert_non_null(trial_link(&open, CH_LINK_JUMP, AT(2, 5), AT(7, 2)));
    assert_null(trial_link(&barred, CH_LINK_JUMP, AT(2, 5), AT(7, 2)));
    assert_true(trial_walk(&barred, AT(2, 5), AT(7, 2)) > trial_walk(&open, AT(2, 5), AT(7, 2)));
    trial_close(&open);
    trial_close(&barred);
}

TEST(bad_levels_are_refused_with_the_place_and_the_cause) {
    assert_refused("level \"Empty\"\n", "a.level:1:1: error: the level has no map");
    assert_refused(LEVEL("...\n1^1\n", ""),
                   "a.level:4:3: error: GID 1 is already the ground at 0,0");
    assert_refused(LEVEL("...\n1#2\n", ""),
                   "a.level:4:3: error: GID 2 is on a ground that is already GID 1");
    assert_refused(LEVEL(GATES, "ground 9 position=2,2"), "no ground to stand on at 2,2");
    assert_refused(LEVEL(GATES, "ground 9 position=16,2"), "16,2 is off the map");
    assert_refused(LEVEL(GATES, "link jump from=1 to=7"),
                   "a.level:11:21: error: no ground is pinned to GID 7");
    assert_refused(LEVEL(GATES, "link jump from=1 to=2,5"), "walking needs no link");
    assert_refused(LEVEL(GATES, "link walk from=1 to=2"), "a.level:11:6: error:");
    assert_refused(LEVEL(GATES, "link jump from=1 to=2 both=yes\nlink jump from=2 to=1"),
                   "a.level:12:1: error: duplicate");
    assert_refused(LEVEL("...\n...\n###\n", "ground 7 position=1,1\nground 7 position=1,1"),
                   "duplicate");
    assert_refused(LEVEL(GATES, "body a\nbody A"), "there is already a body \"A\", on line 11");
    assert_refused(LEVEL(GATES, "body a speed=51"), "a.level:11:14: error:");
    assert_refused(LEVEL(GATES, "physics gravity=0"), "a.level:11:17: error:");
    assert_refused(LEVEL(GATES, "use \"lost.orders\""), "cannot read \"lost.orders\"");
}

TEST(check_says_why_a_link_cannot_be_made) {
#define SKY "............\n............\n............\n............\n............\n"
    assert_warned(LEVEL(SKY "11^^^^^^^^22\n", "link jump from=1 to=2"),
                  "too far: the gap is 8, and the body clears 4.2");
    assert_warned(LEVEL(SKY "..........22\n" SKY "111111111111\n", "link jump from=1 to=2"),
                  "too high: it is 6 up, and the body jumps 3.2");
    assert_warned(LEVEL("..#..\n..#..\n..#..\n11#22\n", "link jump from=1 to=2"),
                  "it hits the tile at 2,");
    assert_warned(LEVEL("...\n...\n111\n...\n...\n222\n", "link fall from=1 to=2"),
                  "it hits the tile at 1,2");
    assert_warned(LEVEL("...\n...\n111\n...\n...\n222\n", "link jump from=2 to=1"),
                  "it hits the tile at 1,2");
    assert_warned(LEVEL(GATES, "link fall from=1 to=3"), "a fall must go down");
    assert_warned(LEVEL(GATES, "body walker jump=0\nlink ladder from=1 to=3"),
                  "no ladder joins them");
    assert_warned(LEVEL(GATES, "body walker climbs=no\nlink ladder from=2 to=3"), "does not climb");
    assert_warned(LEVEL(GATES, "link jump from=1 to=2\nforbid jump from=1 to=2"),
                  "line 12 forbids it");
    assert_warned(LEVEL(GATES, "body walker height=2.5\nlink jump from=1 to=3"),
                  "no room to stand on GID 3");
}

TEST(check_warns_of_a_ground_with_no_way_out) {
    assert_warned(LEVEL("....\n....\n#..#\n#..#\n#..#\n#..#\n#55#\n", ""),
                  "a.level:9:2: warning: the ground with GID 5, at 1,5, has no way out");
}

TEST(later_files_replace_bodies_and_equal_bodies_share_a_graph) {
    const ch_file files[] = {
        test_file("angels.orders",
                  "orders \"A\"\nbody walker speed=1\nbody other speed=1\nbody third speed=9"),
        test_file("more.orders", "orders \"B\"\nbody walker speed=2\nbody other speed=3"),
        test_file("a.level", LEVEL(GATES, "body walker speed=3\nuse \"more.orders\"")),
    };
    ch_memory memory = {.files = files, .file_count = CH_COUNT(files)};
    const ch_source source = ch_memory_source(&memory);
    ch_level *level = ch_level_load("a.level", &source);
    require(level && level->body_count == 3);
    assert_near(level->bodies[0].speed, 3, 0);
    assert_null(level->navs[0].graph);
    require(!ch_level_prepare(level, 0, NULL) && !ch_level_prepare(level, 1, NULL) &&
            !ch_level_prepare(level, 2, NULL));
    assert_ptr_equal(level->navs[0].graph, level->navs[1].graph);
    assert_ptr_not_equal(level->navs[0].graph, level->navs[2].graph);
    ch_level_free(level);
}

static void assert_prints(const char *folder, const char *command, const char *options, int status,
                          const char *part) {
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "%s '%s/a.level' %s 2>&1", command, folder, options),
                     status);
    assert_contains(ch_buffer_text(&output), part);
    ch_buffer_free(&output);
}

TEST(the_commands_print_what_is_promised) {
    char folder[PATH_SIZE];
    test_folder(folder, "navigation");
    test_write(folder, "a.level", LEVEL(GATES, "body lame jump=0"));
    assert_prints(folder, "platformer graph", "--json", 0,
                  "{\"gid\":1,\"y\":6,\"left\":1,\"right\":7}");
    assert_prints(folder, "platformer graph", "--json", 0,
                  "{\"kind\":\"ladder\",\"from\":2,\"to\":3,");
    assert_prints(folder, "platformer graph", "--body nobody", 2, "there is no body \"nobody\"");
    assert_prints(folder, "platformer graph", "--body flyer", 2, "flies");
    assert_prints(folder, "platformer walk", "--from 2,5 --to 13,2 --json", 0,
                  "{\"tick\":1,\"x\":2.6,\"y\":6");
    assert_prints(folder, "platformer walk", "--from 2,5 --to 13,2 --json", 0,
                  "{\"arrived\":true,");
    assert_prints(folder, "platformer walk", "--body lame --from 2,5 --to 13,2 --json", 1,
                  "{\"arrived\":false,");
    assert_prints(folder, "platformer walk", "--from 0,0 --to 13,2", 1, "has no room");
    assert_prints(folder, "platformer walk", "--body lame --from 2,5 --to 13,2", 1,
                  "no jump from GID 1 to GID 2: too high");
    assert_prints(folder, "platformer prove", "--json", 0,
                  "\"links_failed\":0,\"trips\":6,\"trips_failed\":0}");
    assert_prints(folder, "check", "--strict", 1, "no way out for the body \"lame\"");
    char dot[PATH_SIZE];
    require(path_join(dot, folder, "a.dot"));
    assert_int_equal(test_choreo(NULL, "convert '%s/a.level' '%s'", folder, dot), 0);
    assert_contains(test_read(dot), "2 -> 3 [label=\"ladder\"");
}

TEST(a_walk_with_no_route_is_explained_from_where_the_body_lands) {
    char folder[PATH_SIZE];
    test_folder(folder, "landing");
    test_write(folder, "a.level",
               LEVEL("......\n......\n1.....\n#.....\n#22222\n",
                     "body walker width=1.5 height=1 jump=0\nforbid fall from=1 to=2"));
    assert_prints(folder, "platformer walk", "--from 1,0 --to 4,3", 1, "from GID 1 to GID 2");
}
