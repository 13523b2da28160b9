/* A campaign's file: written, read, and played on. */
#include "midnight/fixture.h"

#include "core/random.h"
#include "midnight/sim/saved.h"
#include "support/any_file.h"

#include <stdio.h>
#include <string.h>

#define LAND "map\n....\n..*.\nend\n"
#define CAST                                                                                       \
    "story leader=ann\nwaypoint 7 position=3,0 connections=7,7\nstronghold 7\n"                    \
    "lord ann position=0,0 recruited=yes\nregiment position=0,1 order=route target=7\n"

static const char small_realm[] = "realm \"Small\"\n" LAND CAST;

/* As the first release with campaigns wrote it. It must load, unchanged, in every later one. */
static const char small_campaign[] =
    "campaign \"Day 4\" format=1 realm=\"small.realm\" fingerprint=679a86abb3bdb0a5\n"
    "news fell 7 night=2\n"
    "lord ann position=1,0 facing=E half_hours=9 energy=70 riders=100 riders_energy=80 warriors=0 "
    "warriors_energy=90 horse=yes recruited=yes destination=3,1\n"
    "stronghold 7 owner=dark men=250 fell_night=2\n"
    "regiment 1 position=3,0 order=route target=7 men=905\n"
    "war night=3 seed=4000000000 dice=1234567\n";

static struct test_source holder;

static ch_game *load(const char *campaign, const char *realm) {
    const ch_source *source = test_source(&holder, "midnight", "saved.campaign", campaign);
    holder.files[holder.memory.file_count++] = test_file("small.realm", realm);
    return ch_game_load("saved.campaign", source);
}

static const char *replaced(const char *text, const char *old, const char *new) {
    static char result[1024];
    const char *found = strstr(text, old);
    require(found != NULL);
    snprintf(result, sizeof result, "%.*s%s%s", (int)(found - text), text, new,
             found + strlen(old));
    return result;
}

TEST(a_file_of_the_first_format_loads_and_is_written_the_same) {
    ch_game *game = load(small_campaign, small_realm);
    assert_string_equal(holder.memory.messages, "");
    require(game != NULL);
    const ch_war war = ch_campaign_open(&game->realm, game->state, NULL);
    assert_true(ch_campaign_is_day(war.campaign));
    assert_cell(war.lords[0].cell, 1, 0);
    assert_int_equal(war.regiments[0].units * CH_MEN_PER_UNIT, 905);
    ch_buffer text = {0};
    ch_campaign_write(&war, game->realm_name, game->seed, &text);
    assert_string_equal(ch_buffer_text(&text), small_campaign);
    ch_buffer_free(&text);
    ch_realm_free(&game->realm);
}

static void give_orders(ch_war *war, ch_random *random) {
    for (int count = 0; count < 12; count++) {
        ch_campaign_input input = {.deed =
                                       (ch_player_deed)(CH_DO_TURN + ch_random_below(random, 7))};
        input.lord = ch_random_below(random, war->realm->lord_count);
        input.direction = (ch_compass)ch_random_below(random, CH_COMPASS_POINTS);
        input.cell = war->lords[ch_random_below(random, war->realm->lord_count)].cell;
        war_do(war, input);
    }
}

static void play(ch_war *war, uint64_t seed, int days) {
    ch_random random = ch_random_seeded(seed);
    for (int day = 0; day < days; day++) {
        war_end_day(war);
        give_orders(war, &random);
    }
}

/* Without the two things that a war keeps and never reads. */
static uint64_t hash_of(const ch_war *war) {
    war->state->dice.draws = 0;
    for (int index = 0; index < war->realm->lord_count; index++) {
        if (!war->lords[index].travelling) {
            war->lords[index].destination = (ch_cell){0};
        }
    }
    return ch_war_hash(war);
}

TEST(a_loaded_campaign_goes_on_exactly_as_the_unsaved_one) {
    for (uint32_t seed = 1; seed <= 16; seed++) {
        const char *name = seed % 4 == 0 ? "four-orders.realm" : "invasion.realm";
        ch_war war = war_on(realm_shipped(name), seed);
        war_do(&war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND});
        play(&war, seed, 2 * (int)seed);
        ch_buffer text = {0};
        ch_campaign_write(&war, name, seed, &text);
        ch_game *game = load(ch_buffer_text(&text), small_realm);
        assert_string_equal(holder.memory.messages, "");
        require(game != NULL);
        ch_war loaded = war_on(&game->realm, 0);
        memcpy(loaded.state, game->state, ch_campaign_state_size(loaded.realm));
        for (uint64_t day = 0; day < 20; day++) {
            assert_int_equal(hash_of(&loaded), hash_of(&war));
            assert_int_equal(loaded.campaign->ending, war.campaign->ending);
            assert_int_equal(loaded.campaign->ended_night, war.campaign->ended_night);
            assert_int_equal(ch_chronicle_count(&loaded), ch_chronicle_count(&war));
            play(&war, day, 1);
            play(&loaded, day, 1);
        }
        ch_buffer_free(&text);
        war_close(&war);
        war_close(&loaded);
    }
}

static bool counts_as_changed(const char *old, const char *new) {
    ch_game *game = load(small_campaign, replaced(small_realm, old, new));
    require(game != NULL);
    const bool has_changed = game->realm_has_changed;
    assert_int_equal(strstr(holder.memory.messages, "small.realm has changed") != NULL,
                     has_changed);
    ch_realm_free(&game->realm);
    return has_changed;
}

TEST(only_what_bears_on_the_war_is_a_change_to_the_realm) {
    assert_false(counts_as_changed("\"Small\"\n", "\"Other\" # a comment\r\n\n"));
    assert_false(counts_as_changed("map\n", "label \"Fells\" position=1,1\nmap\n;0123\n"));
    assert_false(counts_as_changed("stronghold 7\n", "stronghold 7\ngoal stands=7\n"));
    assert_false(counts_as_changed("position=3,0 connections=7,7",
                                   "Connections = 7, 7 name=\"Keep\" position=3,0 was=7,7"));
    assert_true(counts_as_changed("..*.", ".f*."));
    assert_true(counts_as_changed("stronghold 7", "stronghold 7 kind=citadel"));
    assert_true(counts_as_changed("map\n", "rules sight=3\nmap\n"));
}

TEST(what_no_longer_fits_a_changed_realm_is_left_out_with_a_warning) {
    ch_game *game = load(small_campaign, "realm \"Small\"\n" LAND "lord bea position=1,1\n"
                                         "regiment position=0,1 order=follow target=bea\n");
    require(game != NULL);
    assert_contains(holder.memory.messages, "saved.campaign:3:6: warning: the realm has no lord");
    assert_contains(holder.memory.messages, "the order follow, so this line is left out");
    const ch_war war = ch_campaign_open(&game->realm, game->state, NULL);
    assert_int_equal(war.state->night, 3);
    assert_cell(war.regiments[0].cell, 0, 1);
    ch_realm_free(&game->realm);
}

static bool keeps_crown(const char *story) {
    char campaign[sizeof small_campaign + sizeof " crown_taken=yes"];
    snprintf(campaign, sizeof campaign, "%s",
             replaced(small_campaign, "war night=3", "war night=3 crown_taken=yes"));
    ch_game *game = load(campaign, replaced(small_realm, "leader=ann", story));
    require(game != NULL);
    const bool is_taken = ch_campaign_open(&game->realm, game->state, NULL).state->crown_taken;
    ch_realm_free(&game->realm);
    return is_taken;
}

TEST(the_crown_is_carried_only_in_a_realm_with_a_crown_and_an_heir) {
    assert_true(keeps_crown("heir=ann crown=0,0"));
    assert_false(keeps_crown("leader=ann crown=0,0"));
    assert_false(keeps_crown("heir=ann"));
}

TEST(errors_give_the_file_the_line_and_the_cause) {
    static const char *const cases[][3] = {
        {"format=1", "format=2", ":1:25: error: this file was made by a newer choreo"},
        {"small.realm", "gone.realm", ":1:33: error: cannot read \"gone.realm\""},
        {"small.realm", "saved.campaign", "the first record should be realm"},
        {"fell 7", "fell 8", ":2:11: error: the realm has no stronghold \"8\""},
        {"position=1,0", "position=2,1", ":3:19: error: 2,1 is impassable"},
        {"position=3,0", "position=9,0", ":5:21: error: 9,0 is impassable, or outside"},
        {"men=905", "men=10005", ":5:50: error: men"},
        {" target=7", "", ":5:1: error: a route or follow regiment needs target="},
        {"war night", "stronghold 7 owner=free men=5\nwar night", ":6:12: error: duplicate"},
        {"regiment 1", "# regiment 1", "there is no line for the realm's regiment \"1\""},
        {"war night", "# war night", "the file may be cut short"},
        {"4000000000", "0.5", "seed must be a whole number"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        assert_null(load(replaced(small_campaign, cases[index][0], cases[index][1]), small_realm));
        assert_contains(holder.memory.messages, cases[index][2]);
    }
}

TEST(a_damaged_file_is_refused_with_an_error_or_runs) {
    const ch_war war = war_on(realm_shipped("four-orders.realm"), 1);
    ch_buffer text = {0};
    ch_campaign_write(&war, "four-orders.realm", 1, &text);
    require(!text.failed);
    int loaded = 0;
    for (size_t place = 0; place < text.size; place++) {
        const char sound = text.bytes[place];
        text.bytes[place] = "9 \n0#"[place % 5];
        loaded += try_any_file(&(ch_file){"fuzzed.campaign", text.bytes, text.size});
        text.bytes[place] = sound;
    }
    assert_between(loaded, 1, text.size - 1);
    ch_buffer_free(&text);
    war_close(&war);
}
