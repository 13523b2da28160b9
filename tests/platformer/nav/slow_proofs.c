/* The graph is neither reckless nor timid, over many random levels; and its limits hold. */
#include "platformer/nav/trials.h"

#include <string.h>

TEST(no_link_or_trip_fails_on_random_levels_with_random_bodies) {
    trial_prove_random(1, 2000, TRIAL_ANY_BODY);
}

static void assert_covers(struct coverage coverage) {
    print_message("the graph joins %d of %d pairs\n", coverage.joined, coverage.joinable);
    assert_true(coverage.joinable > 1000);
    assert_true(coverage.joined * 100 >= coverage.joinable * 99);
}

TEST(the_graph_joins_what_any_keys_can_for_the_walker) {
    assert_covers(trial_coverage(1, 50, TRIAL_WALKER));
}

TEST(the_graph_joins_what_any_keys_can_for_random_bodies) {
    assert_covers(trial_coverage(101, 50, TRIAL_ANY_BODY));
}

/* A square map of one pattern, whose rows follow each other in `pattern`. */
static ch_level *load_tiled(const char *pattern, int width, int side, const char *rest) {
    const int height = (int)strlen(pattern) / width;
    ch_buffer text = {0};
    ch_buffer_print(&text, "level \"Vast\"\nmap\n");
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            ch_buffer_append(&text, &pattern[y % height * width + x % width], 1);
        }
        ch_buffer_print(&text, "\n");
    }
    ch_buffer_print(&text, "end\n%s\n", rest);
    struct test_source holder;
    ch_level *level = ch_level_load(
        "vast.level", test_source(&holder, "platformer", "vast.level", ch_buffer_text(&text)));
    ch_buffer_free(&text);
    require(level);
    return level;
}

static void assert_links_past(ch_level *level, int min) {
    const int walker = ch_names_find(&level->body_names, "walker");
    require(!ch_level_prepare(level, walker, NULL));
    assert_true(level->navs[walker].graph->link_count > min);
    ch_level_free(level);
}

static void assert_no_graph(ch_level *level, const char *cause) {
    const char *why = ch_level_prepare(level, ch_names_find(&level->body_names, "walker"), NULL);
    require(why);
    assert_contains(why, cause);
    ch_level_free(level);
}

TEST(an_ordinary_body_gets_through_vast_maps_of_platforms_and_of_ladders) {
    const char *const shafts = "....H..."
                               "....H..."
                               "....H..."
                               "....H..."
                               "....H..."
                               "####H###";
    assert_links_past(load_tiled("=........", 3, 660, ""), 1000000);
    assert_links_past(load_tiled(shafts, 8, 660, ""), 300000);
}

TEST(a_graph_past_a_limit_is_refused_with_the_cause) {
    assert_no_graph(load_tiled("...#", 2, 660, ""), "more than 100,000 grounds");
    assert_no_graph(load_tiled("=........", 3, 660, "body walker speed=50 jump=32"),
                    "reach too much of the map");
}
