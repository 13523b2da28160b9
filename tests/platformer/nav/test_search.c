/* The search that stops at its answer, against the whole one. */
#include "platformer/sim/nav/navigator.h"

#include "core/random.h"
#include "platformer/nav/trials.h"

#include <stdlib.h>

enum { CHAIN = 1000, MAX_GROUNDS = 256 };

TEST(a_near_goal_costs_only_its_neighbourhood) {
    static ch_route_link links[CHAIN];
    for (int index = 0; index < CHAIN; index++) {
        links[index] = (ch_route_link){{index, 0}, {index + 1, 0}, 1};
    }
    ch_routes *routes = ch_routes_create(CHAIN + 1, links, CHAIN, 1);
    require(routes != NULL);
    void *search = calloc(1, ch_routes_search_size(routes));
    require(search != NULL);
    for (int goal = CHAIN; goal > CHAIN - 2; goal--) {
        ch_search_begin(routes, search, (ch_place){goal, 0}, 0, NULL);
        assert_near(ch_search_reach(routes, search, (ch_place){goal - 3, 0}).cost, 3, 0);
        assert_between(ch_search_extent(search), 6, 12);
        assert_near(ch_search_reach(routes, search, (ch_place){0, 0}).cost, goal, 0);
    }
    free(search);
    ch_routes_free(routes);
}

static ch_place random_place(const ch_graph *graph, ch_random *dice) {
    const int index = ch_random_below(dice, graph->grounds.count);
    const ch_ground *ground = &graph->grounds.items[index];
    const int x = ground->left + ch_random_below(dice, ground->right - ground->left);
    return (ch_place){index, ch_ground_clamp(ground, x + 0.5)};
}

/* To the nearest place that can be reached, and come back from. */
static double min_distance(const ch_graph *graph, int from, ch_vec2 point) {
    bool reached[MAX_GROUNDS] = {false};
    int order[MAX_GROUNDS];
    require(graph->grounds.count <= MAX_GROUNDS);
    bool leads_back[MAX_GROUNDS] = {false};
    ch_graph_flood(graph, &graph->back, NULL, from, leads_back, order);
    const int count = ch_graph_flood(graph, &graph->onward, NULL, from, reached, order);
    double min = HUGE_VAL;
    for (int index = 0; index < count; index++) {
        const ch_ground *ground = &graph->grounds.items[order[index]];
        const ch_vec2 feet = {ch_ground_clamp(ground, point.x), ground->y};
        min = leads_back[order[index]] ? ch_min_real(min, ch_vec_distance(feet, point)) : min;
    }
    return min;
}

TEST(a_navigator_gives_the_whole_searchs_route_or_the_nearest_place) {
    ch_random dice = ch_random_seeded(1);
    int stranded = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct trial trial = trial_random(seed, TRIAL_WALKER);
        const ch_graph *graph = trial.graph;
        void *search = malloc(ch_routes_search_size(graph->routes));
        require(search != NULL);
        for (int round = 0; round < 300; round++) {
            const ch_place from = random_place(graph, &dice);
            const ch_vec2 feet = ch_place_feet(trial.nav, random_place(graph, &dice));
            const ch_goal goal = {feet, .side = ch_random_below(&dice, 3) - 1};
            const ch_course course = ch_navigate(trial.nav, from, goal);
            ch_routes_spread(graph->routes, search, course.end, course.side);
            const ch_route whole = ch_routes_from(graph->routes, search, from);
            assert_near(course.ticks, whole.cost, 1e-9);
            if (from.ground != course.end.ground) {
                assert_int_equal(course.link, whole.first_link);
            }
            assert_near(ch_vec_distance(ch_place_feet(trial.nav, course.end), feet),
                        course.reaches ? 0 : min_distance(graph, from.ground, feet), 1e-9);
            assert_int_equal(ch_can_reach(trial.nav, from, feet), course.reaches);
            stranded += !course.reaches;
        }
        free(search);
        trial_close(&trial);
    }
    assert_between(stranded, 100, 2900);
}
