/* Seeded random realms, small and crowded, so that the rare rules meet each other. */
#include "midnight/fixture.h"

#include "core/random.h"
#include "midnight/plain_rules.h"

#include <string.h>

enum { REALMS = 400, NIGHTS = 12, WAYPOINTS = 6, LORDS = 7 };

struct maker {
    ch_random random;
    ch_buffer text;
    int side;
    struct plain_land land;
    char cells[PLAIN_MAX_SIDE][PLAIN_MAX_SIDE + 1];
};

static int below(struct maker *maker, int limit) {
    return ch_random_below(&maker->random, limit);
}

static void add_whole(struct maker *maker, const char *key, int min, int max) {
    ch_buffer_print(&maker->text, " %s=%d", key, min + below(maker, max - min + 1));
}

static void add_choice(struct maker *maker, const char *key, const char *one, const char *other) {
    ch_buffer_print(&maker->text, " %s=%s", key, below(maker, 2) ? one : other);
}

/* In `row`, or in any for CH_NONE. It makes the cell passable. */
static void add_cell(struct maker *maker, const char *key, int row) {
    const int x = below(maker, maker->side);
    const int y = row == CH_NONE ? below(maker, maker->side) : row;
    if (maker->land.barred[strcspn(CH_TERRAIN_LETTERS, (char[]){maker->cells[y][x], '\0'})]) {
        maker->cells[y][x] = '.';
    }
    ch_buffer_print(&maker->text, " %s=%d,%d", key, x, y);
}

static void add_waypoint(struct maker *maker, int id) {
    ch_buffer_print(&maker->text, "\nwaypoint %d", id);
    add_cell(maker, "position", id);
    add_whole(maker, "connections", 0, WAYPOINTS - 1);
    ch_buffer_print(&maker->text, ",%d", below(maker, WAYPOINTS));
    if (below(maker, 3) > 0) {
        ch_buffer_print(&maker->text, "\nstronghold %d men=%d", id, below(maker, 4) * 130);
        add_choice(maker, "kind", "keep", "citadel");
        add_choice(maker, "owner", "dark", id % 2 ? "fey" : "free");
        add_choice(maker, "troop", "riders", "warriors");
    }
}

static void add_lord(struct maker *maker, int id) {
    ch_buffer_print(&maker->text, "\nlord l%d hidden=%s recruits=all answers_to=all", id,
                    below(maker, 6) ? "no" : "yes");
    add_cell(maker, "position", CH_NONE);
    add_choice(maker, "race", "free", "fey");
    add_choice(maker, "recruited", "yes", "no");
    add_choice(maker, "horse", "yes", "no");
    add_choice(maker, "riders", "0", "300");
    add_choice(maker, "warriors", "0", "1500");
    add_whole(maker, "life", 1, 255);
    add_whole(maker, "energy", 0, 127);
    add_whole(maker, "riders_energy", 0, 127);
    add_whole(maker, "strength", 0, 40);
}

static void add_regiment(struct maker *maker) {
    static const char *const orders[] = {"wander", "follow target=l",
                                         "goto target=", "route target="};
    const int order = below(maker, CH_COUNT(orders));
    ch_buffer_print(&maker->text, "\nregiment order=%s", orders[order]);
    if (order > 0) {
        ch_buffer_print(&maker->text, "%d", below(maker, WAYPOINTS));
    }
    add_cell(maker, "position", CH_NONE);
    add_choice(maker, "troop", "riders", "warriors");
    add_whole(maker, "men", 0, 1500);
    add_whole(maker, "count", 1, 3);
}

/* The terrains of 1984, or for a seed past REALMS, any. The plains are never barred. */
static struct plain_land land_of(int seed) {
    ch_random random = ch_random_seeded((uint64_t)seed);
    struct plain_land land = {.barred[CH_FROZEN_WASTE] = true};
    for (ch_terrain terrain = 0; terrain < CH_TERRAIN_COUNT; terrain++) {
        land.costs[terrain] = terrain == CH_MOUNTAIN || terrain == CH_FOREST ? 4 : 1;
        if (seed >= REALMS) {
            land.costs[terrain] = 1 + ch_random_below(&random, 4);
            land.barred[terrain] =
                terrain != CH_PLAINS && terrain < CH_KEEP && ch_random_chance(&random, 0.5);
        }
    }
    return land;
}

static ch_realm *random_realm(int seed) {
    static const char *const stories[] = {"leader=l0 heir=l1", "leader=l2", "heir=l3", ""};
    struct maker maker = {.random = ch_random_seeded((uint64_t)seed), .land = land_of(seed)};
    const char *letters = seed % 5 == 0 ? "******.f" : "....n^f*";
    maker.side = WAYPOINTS + below(&maker, PLAIN_MAX_SIDE - WAYPOINTS + 1);
    for (int index = 0; index < maker.side * maker.side; index++) {
        maker.cells[index / maker.side][index % maker.side] = letters[below(&maker, 8)];
    }
    ch_buffer_print(&maker.text, "story %s", stories[seed % CH_COUNT(stories)]);
    if (seed % 3 > 0) {
        add_cell(&maker, "crown", CH_NONE);
    }
    ch_buffer_print(&maker.text, "\nrules");
    add_choice(&maker, "self_loop", "stay", "drift");
    add_whole(&maker, "sight", 0, 5);
    add_whole(&maker, "points", 1, 12);
    add_whole(&maker, "stack", 1, 8);
    add_whole(&maker, "rounds", 0, 3);
    for (int id = 0; id < WAYPOINTS; id++) {
        add_waypoint(&maker, id);
    }
    for (int id = 0; id < LORDS; id++) {
        add_lord(&maker, id);
    }
    for (int count = 0; count < 10; count++) {
        add_regiment(&maker);
    }
    if (seed % 50 == 1) {
        /* More armies in one battle than the dice have faces. */
        ch_buffer_print(&maker.text, "\nregiment at=0 order=wander men=10 count=300"
                                     "\nlord host at=0 riders=10000");
    }
    for (ch_terrain terrain = 0; seed >= REALMS && terrain < CH_TERRAIN_COUNT; terrain++) {
        ch_buffer_print(&maker.text, "\nterrain \"%s\" cost=%d passable=%s",
                        ch_terrain_words[terrain], maker.land.costs[terrain],
                        maker.land.barred[terrain] ? "no" : "yes");
    }
    ch_buffer_print(&maker.text, "\nmap\n");
    for (int y = 0; y < maker.side; y++) {
        ch_buffer_print(&maker.text, "%s\n", maker.cells[y]);
    }
    ch_buffer_print(&maker.text, "end\n");
    ch_realm *realm = realm_of(ch_buffer_text(&maker.text));
    ch_buffer_free(&maker.text);
    return realm;
}

static void assert_same(const ch_war *war, const struct plain_war *plain) {
    const ch_realm *realm = war->realm;
    assert_int_equal(war->state->dice.draws, plain->draws);
    assert_memory_equal(war->regiments, plain->war.regiments,
                        (size_t)realm->regiment_count * sizeof *war->regiments);
    for (int index = 0; index < realm->stronghold_count; index++) {
        assert_int_equal(war->strongholds[index].owner, plain->war.strongholds[index].owner);
        assert_int_equal(war->strongholds[index].units, plain->war.strongholds[index].units);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        const ch_lord *lord = &war->lords[index];
        const ch_lord *expected = &plain->war.lords[index];
        assert_cell(lord->cell, expected->cell.x, expected->cell.y);
        assert_memory_equal(lord->companies, expected->companies, sizeof lord->companies);
        assert_int_equal(lord->energy, expected->energy);
        assert_int_equal(lord->alive, expected->alive);
        assert_int_equal(lord->horse, expected->horse);
    }
}

TEST(every_night_agrees_with_the_plain_rules) {
    for (int seed = 0; seed < REALMS + REALMS / 2; seed++) {
        const uint32_t dice = (uint32_t)ch_scramble((uint64_t)seed);
        ch_war war = war_on(random_realm(seed), dice);
        struct plain_war plain = {
            .land = land_of(seed), .war = war_on(random_realm(seed), dice), .dice = dice};
        for (int night = 0; night < NIGHTS; night++) {
            ch_war_play_night(&war);
            plain_night(&plain);
            assert_same(&war, &plain);
        }
        war_close(&war);
        war_close(&plain.war);
    }
}

static ch_campaign_input random_input(ch_random *random) {
    ch_campaign_input input = {0};
    input.deed = (ch_player_deed)ch_random_below(random, CH_DO_HIDE + 1);
    input.lord = ch_random_below(random, LORDS + 3) - 1;
    input.direction = (ch_compass)ch_random_below(random, CH_COMPASS_POINTS + 2);
    input.cell.x = ch_random_below(random, PLAIN_MAX_SIDE + 4) - 2;
    input.cell.y = ch_random_below(random, PLAIN_MAX_SIDE + 4) - 2;
    /* Or most of the ticks would be night. */
    const bool brings_night = input.deed == CH_DO_HAND_BACK || input.deed == CH_DO_END_DAY;
    if (brings_night && ch_random_chance(random, 0.9)) {
        input.deed = CH_DO_TRAVEL;
    }
    return input;
}

static void assert_journal_leads_to_the_state(const ch_war *war) {
    for (int index = 0; index < war->realm->regiment_count; index++) {
        const ch_cell cell = war->regiments[index].cell;
        assert_near(ch_journal_regiment_glide(war, index, 1).x, cell.x, 0);
        assert_near(ch_journal_regiment_glide(war, index, 1).y, cell.y, 0);
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        assert_true(ch_realm_is_passable(war->realm, war->lords[index].cell));
    }
}

TEST(a_copied_state_with_other_scratch_plays_the_same_under_any_input) {
    for (int seed = REALMS - REALMS / 8; seed < REALMS + REALMS / 16; seed++) {
        ch_random random = ch_random_seeded((uint64_t)seed);
        ch_war war = war_on(random_realm(seed), 1);
        ch_war copy = war_on(random_realm(seed), 2);
        const size_t size = ch_campaign_state_size(war.realm);
        for (int tick = 0; tick < 400; tick++) {
            ch_campaign_step(&war, random_input(&random));
        }
        memcpy(copy.state, war.state, size);
        for (int tick = 0; tick < 400; tick++) {
            const ch_campaign_input input = random_input(&random);
            ch_campaign_step(&war, input);
            ch_campaign_step(&copy, input);
        }
        assert_int_equal(ch_campaign_hash(&war), ch_campaign_hash(&copy));
        assert_journal_leads_to_the_state(&war);
        war_close(&war);
        war_close(&copy);
    }
}
