/* The 1984 tables, against what the original program did with them. */
#include "midnight/fixture.h"

#include "midnight/commands/commands.h"
#include "midnight/sim/plan.h"

#include <string.h>

enum { GOLDEN_NIGHTS = 971, WANDERER_TARGET = 6 };

static void mix(uint32_t *hash, const int *bytes, int count) {
    for (int index = 0; index < count; index++) {
        *hash = (*hash ^ (uint8_t)bytes[index]) * 16777619U;
    }
}

static uint32_t original_hash(const ch_war *war) {
    const ch_realm *realm = war->realm;
    uint32_t hash = 2166136261U;
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_regiment *regiment = &war->regiments[index];
        const int target = regiment->target == CH_NONE ? WANDERER_TARGET : regiment->target;
        mix(&hash, (int[]){regiment->cell.x, regiment->cell.y, regiment->units, target}, 4);
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        mix(&hash, (int[]){(int)war->strongholds[index].owner, war->strongholds[index].units}, 2);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        const ch_lord *lord = &war->lords[index];
        const int bytes[] = {lord->cell.x,
                             lord->cell.y,
                             lord->companies[CH_RIDERS].units,
                             lord->companies[CH_WARRIORS].units,
                             lord->alive ? realm->lords[index].life : 0,
                             lord->energy};
        mix(&hash, bytes, CH_COUNT(bytes));
    }
    return hash;
}

TEST(every_golden_night_has_the_same_draws_and_hash) {
    ch_realm *realm = realm_original();
    FILE *golden = fopen(CHOREO_REFERENCE_DIR "/midnight/golden_idle.tsv", "r");
    char line[256];
    require(golden && fgets(line, sizeof line, golden));
    ch_war *war = NULL;
    int nights = 0;
    for (; fgets(line, sizeof line, golden); nights++) {
        char *rest = line;
        const long seed = strtol(rest, &rest, 10);
        const long night = strtol(rest, &rest, 10);
        const long draws = strtol(rest, &rest, 10);
        if (night == 1) {
            assert_true(war == NULL || ch_war_victor(war) == CH_VICTOR_DARK);
            ch_war_free(war);
            war = ch_war_create(realm, (uint32_t)seed);
        }
        require(war);
        assert_int_equal(ch_war_victor(war), CH_VICTOR_NONE);
        ch_war_play_night(war);
        assert_int_equal(war->state->dice.draws, draws);
        assert_int_equal(original_hash(war), strtoul(strrchr(line, '\t'), NULL, 16));
    }
    assert_int_equal(nights, GOLDEN_NIGHTS);
    fclose(golden);
    ch_war_free(war);
    ch_realm_free(realm);
}

TEST(the_plan_has_the_published_odds) {
    static const int unused[] = {0, 2, 4, 5, 9, 11, 24, 67};
    static const struct {
        int waypoint;
        double picks;
    } expected[] = {{3, 18.90}, {6, 18.12}, {7, 18.74}, {14, 16.12}, {32, 12.87}, {44, 11.70}};
    ch_realm *realm = realm_original();
    ch_waypoint_odds *odds = ch_plan_solve(realm);
    require(odds);
    for (int index = 0; index < CH_COUNT(expected); index++) {
        assert_near(odds[expected[index].waypoint].picks, expected[index].picks, 0.005);
    }
    int used = 0;
    for (int index = 0; index < realm->waypoint_count; index++) {
        used += odds[index].used;
        assert_true(odds[index].certain || !odds[index].used);
    }
    assert_int_equal(used, 104);
    for (int index = 0; index < CH_COUNT(unused); index++) {
        assert_false(odds[unused[index]].used);
    }
    free(odds);
    ch_realm_free(realm);
}

TEST(the_capital_falls_on_night_26) {
    ch_realm *realm = realm_original();
    ch_forecast *forecast = realm_forecast(&(struct forecast_request){
        realm, 1, 1000, .length.nights = CH_FORECAST_NIGHTS, .workers = 2});
    require(forecast);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, 5), 21);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, 50), 26);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, 95), 33);
    ch_forecast_free(forecast);
    ch_realm_free(realm);
}
