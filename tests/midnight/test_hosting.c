/* Another game borrows the invasion. Only the public header is used here. */
#include "support/testing.h"

#include <choreo/midnight.h>

#include <limits.h>
#include <stdio.h>

enum { POINTS = 6, GARRISON = 100, MAX_TURNS = 300, MAX_HELD = 4096 };

#define ROW "..........\n"
#define SMALL                                                                                      \
    "realm \"T\"\nmap\n" ROW ROW ROW ROW ".^*~......\nend\nterrain lake cost=3\n"                  \
    "waypoint 70 name=Ford position=3,1 connections=5,5\nwaypoint 5 position=9,1 "                 \
    "connections=70,5\n"                                                                           \
    "stronghold 5 kind=citadel\nstory capital=5\nlord a position=9,4\n"                            \
    "regiment position=2,1 order=goto target=8,1\nregiment position=8,0 order=goto target=0,0\n"

struct game {
    ch_realm *realm;
    ch_war *war;
};

/* Without a text, on invasion.realm. */
static struct game game_of(const char *text, uint32_t seed) {
    struct test_source holder;
    const char *name = text ? "t.realm" : "invasion.realm";
    ch_realm *realm =
        ch_realm_load(name, test_source(&holder, "midnight", text ? name : NULL, text));
    ch_war *war = realm ? ch_war_create(realm, seed) : NULL;
    require(war);
    return (struct game){realm, war};
}

static void game_close(struct game game) {
    ch_war_free(game.war);
    ch_realm_free(game.realm);
}

static bool same(ch_cell one, ch_cell other) {
    return one.x == other.x && one.y == other.y;
}

/* Our battle: man for man. Returns the defenders who are left. */
static int trade(int *attackers, int defenders) {
    const int fallen = *attackers < defenders ? *attackers : defenders;
    *attackers -= fallen;
    return defenders - fallen;
}

static void fight(struct game game, int regiment) {
    const ch_cell cell = ch_war_regiment(game.war, regiment).cell;
    int men = ch_war_regiment(game.war, regiment).men;
    for (int index = 0; index < ch_realm_lord_count(game.realm); index++) {
        const ch_lord_view lord = ch_war_lord(game.war, index);
        if (lord.alive && same(lord.cell, cell)) {
            const int riders = trade(&men, lord.riders);
            const int warriors = trade(&men, lord.warriors);
            assert_true(ch_war_set_lord(game.war, index, men == 0, riders, warriors));
        }
    }
    for (int index = 0; index < ch_realm_stronghold_count(game.realm); index++) {
        const ch_stronghold_view keep = ch_war_stronghold(game.war, index);
        if (keep.owner != CH_BANNER_DARK && same(keep.cell, cell)) {
            const int left = trade(&men, keep.men);
            assert_true(men > 0 ? ch_war_set_stronghold(game.war, index, CH_BANNER_DARK, GARRISON)
                                : ch_war_set_stronghold(game.war, index, keep.owner, left));
        }
    }
    assert_true(ch_war_set_regiment(game.war, regiment, men));
}

static void play_turn(struct game game) {
    for (int index = 0; index < ch_realm_regiment_count(game.realm); index++) {
        ch_regiment_step step = {.cost = 1};
        for (int spent = 0; spent < POINTS && step.cost > 0; spent += step.cost) {
            step = ch_war_next_step(game.war, index);
        }
        if (step.motive == CH_HALTS_TO_FIGHT) {
            fight(game, index);
            /* No deadlock: one side or the other is gone. */
            assert_true(ch_war_regiment(game.war, index).men == 0 ||
                        !ch_war_is_flagged(game.war, step.to));
        }
    }
}

TEST(a_game_with_its_own_turns_and_battles_takes_the_capital) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        const struct game game = game_of(NULL, seed);
        int capital = 0;
        while (!ch_war_stronghold(game.war, capital).capital) {
            require(++capital < ch_realm_stronghold_count(game.realm));
        }
        assert_string_equal(ch_war_stronghold(game.war, capital).name, "The Citadel of Xajorkith");
        for (int turn = 0; ch_war_stronghold(game.war, capital).owner != CH_BANNER_DARK; turn++) {
            require(turn < MAX_TURNS);
            play_turn(game);
        }
        assert_int_equal(ch_war_victor(game.war), CH_VICTOR_DARK);
        assert_int_equal(ch_war_night(game.war), 0);
        game_close(game);
    }
}

TEST(the_map_and_the_plan_read_as_they_were_written) {
    const struct game game = game_of(SMALL, 1);
    assert_int_equal(ch_realm_width(game.realm), 10);
    assert_int_equal(ch_realm_height(game.realm), 5);
    static const struct {
        ch_cell cell;
        ch_cell_view view;
    } cells[] = {
        {{0, 4}, {CH_PLAINS, true, 1}},        {{1, 4}, {CH_MOUNTAIN, true, 4}},
        {{2, 4}, {CH_FROZEN_WASTE, false, 1}}, {{3, 4}, {CH_LAKE, true, 3}},
        {{9, 1}, {CH_CITADEL, true, 1}},       {{INT_MIN, INT_MAX}, {CH_FROZEN_WASTE, false, 1}}};
    for (size_t index = 0; index < sizeof cells / sizeof *cells; index++) {
        const ch_cell_view view = ch_realm_view_cell(game.realm, cells[index].cell);
        assert_int_equal(view.terrain, cells[index].view.terrain);
        assert_int_equal(view.passable, cells[index].view.passable);
        assert_int_equal(view.cost, cells[index].view.cost);
    }
    assert_int_equal(ch_realm_waypoint_count(game.realm), 2);
    const ch_waypoint_view ford = ch_realm_view_waypoint(game.realm, 0);
    const ch_waypoint_view last = ch_realm_view_waypoint(game.realm, ford.next[0]);
    assert_string_equal(ford.name, "Ford");
    assert_true(ford.id == 70 && ford.stronghold == -1 && same(ford.cell, (ch_cell){3, 1}));
    assert_true(last.id == 5 && last.stronghold == 0 && last.next[0] == 0 && last.next[1] == 1);
    game_close(game);
}

TEST(a_raised_flag_draws_regiments_until_it_is_given_back) {
    const struct game game = game_of(SMALL, 1);
    const ch_cell lure = {8, 1};
    assert_int_equal(ch_war_next_step(game.war, 0).motive, CH_HALTS_UNCALLED);
    assert_true(ch_war_set_flag(game.war, lure, CH_FLAG_RAISED));
    assert_true(ch_war_is_flagged(game.war, lure));
    assert_int_equal(ch_war_next_step(game.war, 0).motive, CH_MOVES_BY_ORDER);
    ch_war_play_night(game.war);
    assert_between(ch_war_regiment(game.war, 0).cell.x, 4, 6);
    assert_true(ch_war_set_flag(game.war, lure, CH_FLAG_BY_RULES));
    assert_false(ch_war_is_flagged(game.war, lure));
    assert_int_equal(ch_war_next_step(game.war, 0).motive, CH_HALTS_UNCALLED);
    game_close(game);
}

TEST(a_lowered_flag_draws_nobody_and_has_no_battle) {
    const struct game game = game_of(SMALL, 1);
    const ch_cell citadel = {9, 1};
    assert_true(ch_war_set_flag(game.war, citadel, CH_FLAG_LOWERED));
    assert_false(ch_war_is_flagged(game.war, citadel));
    assert_int_equal(ch_war_next_step(game.war, 1).motive, CH_HALTS_UNCALLED);
    assert_true(ch_war_set_flag(game.war, citadel, CH_FLAG_BY_RULES));
    assert_true(same(ch_war_next_step(game.war, 1).to, citadel));
    assert_true(ch_war_set_flag(game.war, citadel, CH_FLAG_LOWERED));
    ch_war_play_night(game.war);
    assert_int_equal(ch_war_stronghold(game.war, 0).men, 200);
    assert_int_equal(ch_war_regiment(game.war, 1).men, 1000);
    game_close(game);
}

TEST(the_hash_knows_which_flags_are_held_and_not_in_what_order) {
    const struct game game = game_of(NULL, 1);
    ch_war *other = ch_war_copy(game.war);
    require(other);
    const uint64_t bare = ch_war_hash(other);
    const ch_cell cells[] = {{20, 40}, {10, 41}, {5, 40}};
    for (int index = 0; index < 3; index++) {
        assert_true(ch_war_set_flag(game.war, cells[index], CH_FLAG_RAISED));
        assert_true(ch_war_set_flag(other, cells[2 - index], CH_FLAG_RAISED));
    }
    assert_int_equal(ch_war_hash(game.war), ch_war_hash(other));
    assert_true(ch_war_set_flag(other, cells[0], CH_FLAG_LOWERED));
    assert_int_not_equal(ch_war_hash(game.war), ch_war_hash(other));
    for (int index = 0; index < 3; index++) {
        assert_true(ch_war_set_flag(other, cells[index], CH_FLAG_BY_RULES));
    }
    assert_int_equal(ch_war_hash(other), bare);
    ch_war_free(other);
    game_close(game);
}

TEST(only_so_many_flags_can_be_held) {
    enum { SIDE = 65 };
    char text[2 * SIDE * SIDE];
    int length = snprintf(text, sizeof text, "realm \"T\"\nlord a position=64,64\nmap\n");
    for (int y = 0; y < SIDE; y++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s\n%s",
                           ".................................................................",
                           y == SIDE - 1 ? "end" : "");
    }
    const struct game game = game_of(text, 1);
    for (int index = 0; index <= MAX_HELD; index++) {
        assert_int_equal(
            ch_war_set_flag(game.war, (ch_cell){index % SIDE, index / SIDE}, CH_FLAG_RAISED),
            index < MAX_HELD);
    }
    ch_war_play_night(game.war);
    assert_true(ch_war_set_flag(game.war, (ch_cell){0, 0}, CH_FLAG_LOWERED));
    assert_true(ch_war_set_flag(game.war, (ch_cell){0, 0}, CH_FLAG_BY_RULES));
    assert_true(ch_war_set_flag(game.war, (ch_cell){0, 64}, CH_FLAG_RAISED));
    game_close(game);
}

static uint64_t hash_after_more(struct game game) {
    for (int turn = 0; turn < 4; turn++) {
        play_turn(game);
        ch_war_play_night(game.war);
    }
    return ch_war_hash(game.war);
}

TEST(a_copy_and_a_restored_war_go_the_same_way) {
    const struct game game = game_of(NULL, 7);
    hash_after_more(game);
    const ch_cell spared = ch_war_lord(game.war, ch_realm_lord_count(game.realm) - 3).cell;
    assert_true(ch_war_set_flag(game.war, spared, CH_FLAG_LOWERED));
    const uint64_t before = ch_war_hash(game.war);
    ch_war *saved = ch_war_copy(game.war);
    require(saved);
    const uint64_t after = hash_after_more(game);
    assert_int_not_equal(after, before);
    assert_int_equal(ch_war_hash(saved), before);
    assert_true(ch_war_set_flag(game.war, spared, CH_FLAG_BY_RULES));
    assert_true(ch_war_restore(game.war, saved) && ch_war_restore(saved, saved));
    assert_int_equal(hash_after_more(game), after);
    assert_int_equal(hash_after_more((struct game){game.realm, saved}), after);
    ch_war_free(saved);
    game_close(game);
}

TEST(men_are_rounded_up_and_a_slip_changes_nothing) {
    const struct game game = game_of(SMALL, 1);
    const struct game other = game_of(SMALL, 2);
    assert_true(ch_war_set_regiment(game.war, 0, 11));
    assert_int_equal(ch_war_regiment(game.war, 0).men, 15);
    const uint64_t before = ch_war_hash(game.war);
    const int strays[] = {-1, 10001, INT_MAX, INT_MIN};
    for (size_t index = 0; index < sizeof strays / sizeof *strays; index++) {
        const int stray = strays[index];
        assert_false(ch_war_set_regiment(game.war, stray, 5));
        assert_false(ch_war_set_regiment(game.war, 0, stray));
        assert_false(ch_war_set_stronghold(game.war, stray, CH_BANNER_DARK, 5));
        assert_false(ch_war_set_stronghold(game.war, 0, (ch_banner)stray, 5));
        assert_false(ch_war_set_stronghold(game.war, 0, CH_BANNER_DARK, stray));
        assert_false(ch_war_set_lord(game.war, stray, false, 5, 5));
        assert_false(ch_war_set_lord(game.war, 0, false, stray, 5));
        assert_false(ch_war_set_lord(game.war, 0, false, 5, stray));
        assert_false(ch_war_set_flag(game.war, (ch_cell){stray, 0}, CH_FLAG_RAISED));
        assert_false(ch_war_set_flag(game.war, (ch_cell){0, 0}, (ch_flagging)stray));
        assert_false(ch_war_is_flagged(game.war, (ch_cell){0, stray}));
        assert_int_equal(ch_realm_view_waypoint(game.realm, stray).next[1], -1);
    }
    assert_false(ch_war_set_flag(game.war, (ch_cell){2, 4}, CH_FLAG_RAISED));
    assert_false(ch_war_restore(game.war, other.war));
    assert_int_equal(ch_war_hash(game.war), before);
    game_close(game);
    game_close(other);
}
