/* `forecast` with goals, `sensitivity` and `tune`, through the built binary. */
#include "midnight/forks.h"

#include <string.h>

#define GOALS "goal falls=3\ngoal falls=5\n"

static ch_buffer output;

static void begin(void) {
    test_enter_folder("midnight-goals");
    test_write("", "forks.realm", "realm \"Forks\"\n" GOALS FORKS);
}

static void end(void) {
    ch_buffer_free(&output);
}

FIXTURE(begin, end)

static int run(const char *arguments) {
    ch_buffer_free(&output);
    return test_choreo(&output, "midnight %s 2>&1", arguments);
}

TEST(a_stronghold_beyond_the_capital_falls_only_when_the_run_plays_on) {
    assert_int_equal(run("forecast forks.realm --runs 10 --json"), 0);
    assert_contains(output.bytes,
                    "\"goals\":[{\"line\":2,\"met\":0},{\"line\":3,\"met\":0}],\"all_met\":0}");
    assert_int_equal(run("forecast forks.realm --runs 10 --play-on --nights 30 --json"), 0);
    assert_contains(output.bytes, "{\"line\":3,\"met\":10}");
    assert_int_equal(test_json_number(output.bytes, "nights"), 300);
}

TEST(each_run_has_its_line_in_order_of_seed) {
    assert_int_equal(run("forecast forks.realm --runs 2 --seed 7 --each --json"), 0);
    const char *second = strchr(output.bytes, '\n') + 1;
    assert_int_equal(test_json_number(output.bytes, "seed"), 7);
    assert_int_equal(test_json_number(second, "seed"), 8);
    assert_string_equal(strchr(second, '\n'), "\n");
    assert_contains(second, "{\"waypoint\":3,\"night\":null}");
    const char *capital = strstr(second, "{\"waypoint\":4,");
    require(capital != NULL);
    assert_int_equal(test_json_number(capital, "night"), test_json_number(second, "nights"));
}

static void drop_connections(const char *path) {
    static const char key[] = "connections=";
    const char *text = test_read(path);
    ch_buffer rest = {0};
    for (const char *found = strstr(text, key); found; found = strstr(text, key)) {
        ch_buffer_append(&rest, text, (size_t)(found - text));
        text = found + strlen(key);
        text += strspn(text, "0123456789,");
    }
    ch_buffer_print(&rest, "%s", text);
    test_write("", path, ch_buffer_text(&rest));
    ch_buffer_free(&rest);
}

TEST(a_tuned_realm_differs_only_in_connections_and_has_the_odds_that_were_reported) {
    assert_int_equal(
        run("tune forks.realm --out tuned.realm --runs 6000 --play-on --nights 30 --json"), 0);
    const double seed = test_json_number(output.bytes, "seed");
    const double runs = test_json_number(output.bytes, "runs");
    const double all_met = test_json_number(output.bytes, "all_met");
    assert_true(all_met > 0.95 * runs);
    assert_int_equal(
        run(ch_short_print(
                "forecast tuned.realm --play-on --nights 30 --seed %.0f --runs %.0f --json", seed,
                runs)
                .text),
        0);
    assert_int_equal(test_json_number(output.bytes, "all_met"), all_met);
    drop_connections("forks.realm");
    drop_connections("tuned.realm");
    assert_true(test_are_same("forks.realm", "tuned.realm"));
}

TEST(tune_overwrites_only_with_force_and_needs_a_goal) {
    assert_int_equal(run("tune forks.realm --out forks.realm --runs 100"), 1);
    assert_contains(output.bytes, "add --force");
    assert_int_equal(run("tune forks.realm --out forks.realm --runs 100 --force"), 0);
    assert_contains(output.bytes, "Out of reach");
    assert_int_equal(run("tune four-orders.realm --out other.realm"), 1);
    assert_contains(output.bytes, "has no goal");
}

TEST(sensitivity_gives_the_same_lines_on_any_number_of_cores) {
    assert_int_equal(run("sensitivity forks.realm --runs 20 --json --jobs 1"), 0);
    assert_contains(output.bytes, "\"measure\":\"goals\"");
    assert_contains(output.bytes, "{\"waypoint\":3,\"measure\":\"goals\",\"to\":null,");
    ch_buffer first = output;
    output = (ch_buffer){0};
    assert_int_equal(run("sensitivity forks.realm --runs 20 --json --jobs 3"), 0);
    assert_string_equal(output.bytes, first.bytes);
    ch_buffer_free(&first);
}
