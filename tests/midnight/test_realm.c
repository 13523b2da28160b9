/* Loading a realm: defaults, errors, warnings, and the odds of its plan. */
#include "midnight/fixture.h"

#include "core/random.h"
#include "midnight/sim/plan.h"

#define LAND "realm \"T\"\nmap\n..*.\n.f*.\n^.*.\nend\n" /* six lines */
#define ONE "waypoint 1 position=0,0 connections=1,1\n"

TEST(records_have_their_defaults_and_may_come_in_any_order) {
    ch_realm *realm = realm_of("regiment at=70 order=follow target=ANN men=1001 count=2\n"
                               "story capital=70 destroyers=ann\nstronghold #70\nlord Ann at=5\n"
                               "Waypoint #70, name=\u201DThe Keep\u201D, position=\u201D1,0\u201D, "
                               "connections=\u201D70,5\u201D\n"
                               "waypoint 5 position=0,0 connections=70,70\n"
                               "label \"The Wood\" position=1,0\nmap\n.F\nend");
    assert_int_equal(realm->rules.self_loop, CH_LOOP_STAYS);
    assert_int_equal(realm->rules.stack, 31);
    assert_int_equal(realm->waypoints[0].next[1], 1);
    assert_int_equal(ch_realm_terrain(realm, (ch_cell){1, 0}), CH_KEEP);
    assert_int_equal(realm->strongholds[0].owner, CH_BANNER_FREE);
    assert_int_equal(realm->strongholds[0].units, 40);
    assert_int_equal(realm->regiment_count, 2);
    assert_int_equal(realm->regiments[1].units, 201);
    assert_int_equal(realm->regiments[1].troop, CH_WARRIORS);
    assert_cell(realm->regiments[1].cell, 1, 0);
    assert_string_equal(realm->lords[0].id, "ann");
    assert_true(realm->lords[0].horse && realm->lords[0].destroyer && !realm->lords[0].recruited);
    assert_string_equal(realm->regions[0].text, "The Wood");
    assert_string_equal(ch_realm_waypoint_name(realm, 0).text, "The Keep");
    assert_string_equal(ch_realm_waypoint_name(realm, 1).text, "waypoint 5");
    ch_realm_free(realm);
}

TEST(a_long_name_is_cut_between_characters) {
    const ch_war war =
        war_of(1, OPEN_PLAINS "waypoint 1 name=%0124d\u00E9\u00E9 position=0,0 connections=1,1", 0);
    const ch_short_text name = ch_realm_waypoint_name(war.realm, 0);
    assert_string_equal(name.text + 123, "0\u00E9");
    war_close(&war);
}

TEST(each_mistake_is_one_error_at_its_place) {
    static const char *const cases[][2] = {
        {"realm \"T\"\n" ONE "stronghold 1", "1:1: error: a realm needs a map"},
        {LAND "waypoint 14 position=0,0 connections=211,14",
         "7:38: error: waypoint 14 connects to 211, and there is no such waypoint"},
        {LAND "waypoint 1 position=0,0 connections=1", "7:37: error: "},
        {LAND "waypoint 1 position=0,0 connections=1,1,1", "7:37: error: "},
        {LAND "waypoint 1 position=4,0 connections=1,1", "7:21: error: 4,0 is outside the map"},
        {LAND "waypoint 1 position=2,0 connections=1,1\nstronghold 1", "2,0 is frozen waste"},
        {LAND "lord a position=0,2\nterrain mountain passable=no",
         "7:17: error: 0,2 is mountain, where nothing can stand: line 8 makes it impassable"},
        {LAND "terrain swamp cost=2", "7:9: error: kind must be plains, mountain, "},
        {LAND "terrain cost=2", "7:1: error: terrain needs its kind"},
        {LAND "terrain lake cost=0", "7:19: error: cost "},
        {LAND "terrain lake cost=65", "7:19: error: cost "},
        {LAND "terrain lake\nterrain Lake",
         "8:9: error: there is already a terrain lake, on line 7"},
        {LAND "terrain keep passable=no", "7:23: error: a keep cannot be impassable"},
        {LAND ONE ONE, "8:10: error: there is already a waypoint 1, on line 7"},
        {LAND "stronghold 9", "7:12: error: there is no waypoint 9"},
        {LAND ONE "stronghold 1\nstronghold 1", "already a stronghold 1, on line 8"},
        {LAND ONE "waypoint 2 position=0,0 connections=1,1\nstronghold 1\nstronghold 2",
         "10:12: error: two strongholds on one cell"},
        {LAND ONE "story capital=1", "8:15: error: a capital must be a stronghold"},
        {LAND ONE "lord aldren at=1\nstory destroyers=aldren,aldern",
         "9:25: error: there is no lord \"aldern\"; did you mean \"aldren\"?"},
        {LAND "story crown=2,2", "frozen waste"},
        {LAND ONE "lord a at=1\nlord A at=1", "already a lord \"a\", on line 8"},
        {LAND "lord a", "a lord needs position=x,y or at=WAYPOINT"},
        {LAND ONE "lord a at=1 position=0,0", "not both"},
        {LAND ONE "lord a at=1 life=0", "8:18: error: "},
        {LAND ONE "regiment at=1", "order"},
        {LAND ONE "regiment at=1 order=route", "order=route needs target=WAYPOINT"},
        {LAND ONE "regiment at=1 order=route target=0,0", "8:34: error: "},
        {LAND ONE "regiment at=1 order=goto target=9,9", "outside the map"},
        {LAND ONE "regiment at=1 order=wander target=1", "takes no target"},
        {LAND ONE "regiment at=1 order=wander men=10001", "8:32: error: "},
        {LAND ONE "regiment at=1 order=wander count=100000\nregiment at=1 order=wander\n"
                  "regiment at=1 order=wander",
         "9:1: error: too many regiments: the limit is 100,000"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        assert_null(ch_realm_load("t", test_source(&holder, "midnight", "t", cases[index][0])));
        assert_contains(holder.memory.messages, cases[index][1]);
        assert_int_equal(holder.memory.errors, 1);
    }
}

#define SOUND LAND ONE "stronghold 1\nstory capital=1\nregiment at=1 order=route target=1\n"
#define TO_TWO "regiment at=2 order=route target=2\nwaypoint 2 "

TEST(check_warns_of_what_loads_but_will_not_work) {
    static const struct {
        const char *text;
        int count;
        const char *message;
    } cases[] = {
        {SOUND, 0, ""},
        {SOUND "waypoint 2 position=1,0 connections=1,1", 1, "11:10: warning: nobody comes to"},
        {SOUND TO_TWO "position=1,0 connections=2,2", 1, "waypoint 2 is a trap"},
        {SOUND TO_TWO "position=1,0 connections=2,2 parks=yes", 0, ""},
        {SOUND TO_TWO "position=1,0 connections=3,3\nwaypoint 3 position=0,1 connections=2,3", 2,
         "the capital cannot be reached from waypoint 3"},
        {SOUND TO_TWO "position=3,0 connections=2,1", 1,
         "12:39: warning: frozen waste cuts off the leg from waypoint 2 to 1"},
        {SOUND TO_TWO "position=1,1 connections=1,1", 1, "waypoint 2 is in forest"},
        {SOUND TO_TWO "position=0,2 connections=1,1", 1, "waypoint 2 is in the mountains"},
        {SOUND TO_TWO "position=1,1 connections=1,1\nstronghold 2", 0, ""},
        {SOUND "regiment at=1 order=goto target=1,0 count=3", 1, "neither a stronghold nor a lord"},
        {SOUND "regiment at=1 order=goto target=1,0\nlord a position=1,0", 0, ""},
        {SOUND "regiment position=3,1 order=route target=1", 1, "cuts this regiment off"},
        {SOUND TO_TWO "position=3,0 connections=2,1\nterrain \"frozen waste\" passable=yes", 0, ""},
        {SOUND TO_TWO "position=1,1 connections=1,1\nterrain forest cost=1", 0, ""},
        {"realm \"T\"\nterrain lake cost=2\nmap\n.~\nend\n" ONE TO_TWO
         "position=1,0 connections=1,1",
         1, "waypoint 2 is in lake"},
        {"realm \"T\"\nterrain mountain passable=no\nmap\n.^.\nend\n" ONE TO_TWO
         "position=2,0 connections=1,1",
         1, "mountain cuts off the leg from waypoint 2 to 1"},
        /* The straight line is blocked, and a swerve gets by. */
        {"realm \"T\"\nmap\n.*.\n...\nend\n" ONE TO_TWO "position=2,0 connections=1,1", 0, ""},
        /* There is a way round, but steering never takes a step back. */
        {"realm \"T\"\nmap\n.*.\n.*.\n...\nend\n" ONE TO_TWO "position=2,0 connections=1,1", 1,
         "cuts off the leg"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        const ch_source *source = test_source(&holder, "midnight", "t", cases[index].text);
        ch_realm *realm = ch_realm_load("t", source);
        require(realm && ch_realm_check(realm, source));
        assert_contains(holder.memory.messages, cases[index].message);
        assert_int_equal(holder.memory.warnings, cases[index].count);
        ch_realm_free(realm);
    }
}

/* Waypoint 0 is the capital, and a regiment starts at the last. */
static ch_realm *plan_of(int count, const ch_cell *connections) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "map\n.\nend\nstory capital=0\nstronghold 0\n");
    ch_buffer_print(&text, "regiment at=0 order=route target=%d\n", count - 1);
    for (int id = 0; id < count; id++) {
        ch_buffer_print(&text, "waypoint %d position=0,0 connections=%d,%d\n", id,
                        connections[id].x, connections[id].y);
    }
    ch_realm *realm = realm_of(ch_buffer_text(&text));
    ch_buffer_free(&text);
    return realm;
}

static ch_waypoint_odds *odds_of(int count, const ch_cell *connections) {
    ch_realm *realm = plan_of(count, connections);
    ch_waypoint_odds *odds = ch_plan_solve(realm);
    require(odds);
    ch_realm_free(realm);
    return odds;
}

TEST(a_drunkards_walk_of_4000_waypoints_has_its_textbook_odds) {
    enum { LAST = CH_MAX_WAYPOINTS - 1 };
    static ch_cell connections[CH_MAX_WAYPOINTS];
    for (int id = 1; id < LAST; id++) {
        connections[id] = (ch_cell){id - 1, id + 1};
    }
    connections[LAST] = (ch_cell){LAST, LAST};
    ch_waypoint_odds *ruin = odds_of(CH_MAX_WAYPOINTS, connections);
    connections[LAST] = (ch_cell){LAST - 1, LAST - 1};
    ch_waypoint_odds *bounce = odds_of(CH_MAX_WAYPOINTS, connections);
    for (int id = 0; id <= LAST; id++) {
        assert_near(ruin[id].reach, 1 - (double)id / LAST, 1e-12);
        assert_int_equal(ruin[id].certain, id == 0);
        assert_int_equal(ruin[id].used, id == LAST);
        assert_near(bounce[id].picks, id * (2.0 * LAST - id), 1e-4);
        assert_true(bounce[id].used);
    }
    free(ruin);
    free(bounce);
}

TEST(fifty_heads_in_a_row_take_two_to_the_fifty_one_tosses) {
    ch_cell connections[51] = {{0}};
    for (int id = 1; id <= 50; id++) {
        connections[id] = (ch_cell){id - 1, 50};
    }
    ch_waypoint_odds *odds = odds_of(51, connections);
    assert_near(odds[50].picks / (0x1p51 - 2), 1, 1e-12);
    free(odds);
}

TEST(a_fork_after_many_heads_in_a_row_is_an_even_chance_or_else_unknown) {
    enum { CAPITAL, TRAP, FORK, FEW = 900, MANY = 1200 };
    ch_cell connections[MANY] = {[TRAP] = {TRAP, TRAP}, [FORK] = {CAPITAL, TRAP}};
    for (int count = FEW; count <= MANY; count += MANY - FEW) {
        for (int id = FORK + 1; id < count; id++) {
            connections[id] = (ch_cell){id - 1, count - 1};
        }
        ch_waypoint_odds *odds = odds_of(count, connections);
        assert_near(odds[FORK].reach, 0.5, 0);
        for (int id = FORK + 1; id < count; id++) {
            assert_true(count == FEW ? fabs(odds[id].reach - 0.5) < 1e-12 : isnan(odds[id].reach));
        }
        free(odds);
    }
}

TEST(random_plans_satisfy_their_equations) {
    for (int seed = 0; seed < 200; seed++) {
        ch_random random = ch_random_seeded((uint64_t)seed);
        const int count = 1 + seed % 50 * (1 + seed / 50);
        ch_cell connections[200];
        for (int id = 0; id < count; id++) {
            const bool trap = seed % 2 && ch_random_chance(&random, 0.05);
            connections[id].x = trap ? id : ch_random_below(&random, count);
            connections[id].y = trap ? id : ch_random_below(&random, id + 1);
        }
        ch_waypoint_odds *odds = odds_of(count, connections);
        assert_true(odds[0].certain && odds[0].picks == 0);
        for (int id = 1; id < count; id++) {
            const ch_waypoint_odds first = odds[connections[id].x];
            const ch_waypoint_odds second = odds[connections[id].y];
            assert_near(odds[id].reach, (first.reach + second.reach) / 2, 1e-12);
            assert_int_equal(odds[id].certain, first.certain && second.certain);
            if (odds[id].certain) {
                assert_near(odds[id].picks, 1 + (first.picks + second.picks) / 2, 1e-9);
            }
        }
        free(odds);
    }
}
