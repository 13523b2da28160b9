/* The public search, against Floyd and Warshall's on the same grounds and links. */
#include <choreo/routes.h>

#include "core/random.h"
#include "platformer/nav/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
    GROUNDS = 7,
    LINKS = 16,
    PLACES = 2 * LINKS + 2,
    START = 2 * LINKS,
    GOAL = START + 1,
    SPEED = 4
};

static ch_place random_place(ch_random *dice) {
    const int ground = ch_random_below(dice, GROUNDS);
    return (ch_place){ground, ch_random_below(dice, 12)};
}

static double quickest(const ch_route_link *links, ch_place from, ch_place to) {
    ch_place places[PLACES] = {[START] = from, [GOAL] = to};
    double costs[PLACES][PLACES];
    for (int link = 0; link < LINKS; link++) {
        places[link] = links[link].from;
        places[LINKS + link] = links[link].to;
    }
    for (int first = 0; first < PLACES; first++) {
        for (int second = 0; second < PLACES; second++) {
            const bool walks = places[first].ground == places[second].ground;
            costs[first][second] =
                walks ? fabs(places[first].x - places[second].x) / SPEED : INFINITY;
        }
    }
    for (int link = 0; link < LINKS; link++) {
        costs[link][LINKS + link] = ch_min_real(costs[link][LINKS + link], links[link].cost);
    }
    for (int via = 0; via < PLACES; via++) {
        for (int first = 0; first < PLACES; first++) {
            for (int second = 0; second < PLACES; second++) {
                costs[first][second] =
                    ch_min_real(costs[first][second], costs[first][via] + costs[via][second]);
            }
        }
    }
    return costs[START][GOAL];
}

static double cost_of(const ch_route_link *links, const int *taken, ch_place at, ch_place to) {
    double cost = 0;
    for (; *taken != CH_NONE; taken++) {
        assert_int_equal(links[*taken].from.ground, at.ground);
        cost += fabs(links[*taken].from.x - at.x) / SPEED + links[*taken].cost;
        at = links[*taken].to;
    }
    assert_int_equal(at.ground, to.ground);
    return cost + fabs(to.x - at.x) / SPEED;
}

TEST(both_searches_find_the_quickest_route) {
    ch_random dice = ch_random_seeded(1);
    int found = 0;
    for (int round = 0; round < 500; round++) {
        ch_route_link links[LINKS];
        for (int link = 0; link < LINKS; link++) {
            links[link].from = random_place(&dice);
            links[link].to = random_place(&dice);
            links[link].cost = ch_random_between(&dice, round % 2 ? 0.1 : 2, 4);
        }
        const ch_place from = random_place(&dice);
        const ch_place to = random_place(&dice);
        const double expected = quickest(links, from, to);
        ch_routes *routes = ch_routes_create(GROUNDS, links, LINKS, SPEED);
        require(routes);
        void *search = malloc(ch_routes_search_size(routes));
        require(search);
        int taken[LINKS + 1];
        const ch_route route = ch_routes_find(routes, search, from, to, taken, LINKS + 1);
        ch_routes_spread(routes, search, to, 0);
        const ch_route shared = ch_routes_from(routes, search, from);
        assert_int_equal(route.found, expected < INFINITY);
        assert_int_equal(shared.found, route.found);
        if (route.found) {
            assert_near(route.cost, expected, 1e-9);
            assert_near(shared.cost, expected, 1e-9);
            assert_near(cost_of(links, taken, from, to), expected, 1e-9);
            found++;
        }
        free(search);
        ch_routes_free(routes);
    }
    assert_between(found, 250, 499);
}

TEST(nonsense_is_refused) {
    assert_null(ch_routes_create(2, &(ch_route_link){{0, 0}, {2, 0}, 1}, 1, 1));
    assert_null(ch_routes_create(2, &(ch_route_link){{0, 0}, {1, 0}, 0}, 1, 1));
    assert_null(ch_routes_create(2, &(ch_route_link){{0, NAN}, {1, 0}, 1}, 1, 1));
    assert_null(ch_routes_create(2, NULL, 0, 0));
    ch_routes *routes = ch_routes_create(2, NULL, 0, 1);
    require(routes);
    void *search = malloc(ch_routes_search_size(routes));
    require(search);
    assert_false(
        ch_routes_find(routes, search, (ch_place){-1, 0}, (ch_place){0, 0}, NULL, 0).found);
    assert_false(ch_routes_find(routes, search, (ch_place){0, 0}, (ch_place){2, 0}, NULL, 0).found);
    free(search);
    ch_routes_free(routes);
}

TEST(what_a_navigator_has_kept_never_changes_an_answer) {
    struct trial trial = trial_random(3, TRIAL_WALKER);

    ch_random dice = ch_random_seeded(2);
    for (int round = 0; round < 600; round++) {
        const int ground = ch_random_below(&dice, trial.graph->grounds.count);
        const ch_place from = {ground, ch_ground_clamp(&trial.graph->grounds.items[ground], 0)};
        ch_goal goal = {.side = ch_random_below(&dice, 3) - 1};
        goal.feet.x = ch_random_between(&dice, 0, 24);
        goal.feet.y = ch_random_between(&dice, 0, 14);
        const ch_course kept = ch_navigate(trial.nav, from, goal);
        ch_nav *fresh = ch_nav_over(trial.graph);
        require(fresh);
        const ch_course anew = ch_navigate(fresh, from, goal);
        ch_nav_free(fresh);
        assert_int_equal(kept.link, anew.link);
        assert_int_equal(kept.end.ground, anew.end.ground);
        assert_near(kept.ticks, anew.ticks, 0);
    }
    trial_close(&trial);
}
