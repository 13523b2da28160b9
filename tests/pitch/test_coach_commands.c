/* `pitch analyse`, `pitch coach` and the league's grid, through the built binary. */
#include "pitch/fixtures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ch_buffer output;

static void begin(void) {
    test_enter_folder("pitch-coach");
    test_write("", "short.match",
               "match \"S\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\nclock minutes=0.1\n");
}

/* Runs in the folder, with matches of a few seconds. */
static int run(const char *arguments) {
    ch_buffer_free(&output);
    return test_choreo(&output, "pitch %s --rules short.match 2>&1", arguments);
}

static void convert(const char *from, const char *to) {
    assert_int_equal(test_choreo(NULL, "convert %s %s", from, to), 0);
}

static int count_of(const char *part) {
    int count = 0;
    for (const char *at = strstr(ch_buffer_text(&output), part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

/* Of the number after the first `key`, and after every `step`th from there. */
static long sum_of(const char *key, int step) {
    long sum = 0;
    int count = 0;
    for (const char *at = strstr(ch_buffer_text(&output), key); at; at = strstr(at + 1, key)) {
        sum += count++ % step == 0 ? strtol(at + strlen(key), NULL, 10) : 0;
    }
    return sum;
}

TEST(a_league_says_what_each_takes_from_each_other) {
    begin();
    assert_int_equal(run("league 4-4-2 4-3-3 5-4-1 --matches 2 --json"), 0);
    assert_int_equal(count_of("\"against\":[{"), 3);
    assert_int_equal(count_of("{\"tactic\":\"4-3-3\",\"played\":2,\"points_per_match\":"), 2);
    assert_int_equal(run("league 4-4-2 4-3-3 --matches 1"), 0);
    assert_contains(ch_buffer_text(&output), "\n       1     2\n 1     -  ");
}

TEST(analyse_has_a_line_an_area_and_a_player_for_the_matches_that_match_plays) {
    begin();
    assert_int_equal(run("match 4-4-2 5-4-1 --seed 4 --matches 5 --json"), 0);
    const long passes = sum_of("\"passes\":", 2); /* the home team's */
    assert_true(passes > 0);
    assert_int_equal(run("analyse 4-4-2 5-4-1 --seed 4 --matches 5 --json"), 0);
    assert_int_equal(sum_of("\"passes\":", 1), passes);
    assert_int_equal(count_of("{\"area\":\""), CH_AREAS);
    assert_int_equal(count_of("{\"player\":"), CH_TEAM_PLAYERS);
    assert_int_equal(run("analyse 4-4-2 5-4-1 --matches 10"), 0);
    assert_contains(ch_buffer_text(&output), "\nThe worst area is ");
}

TEST(the_coach_gives_the_same_whatever_the_jobs) {
    begin();
    assert_int_equal(run("coach 5-4-1 --out one.tactic --matches 64 --json --jobs 1"), 0);
    const ch_short_text figures = ch_short_print("%s", strstr(output.bytes, "\"matches\""));
    assert_int_equal(run("coach 5-4-1 --out three.tactic --matches 64 --json --jobs 3"), 0);
    assert_contains(ch_buffer_text(&output), figures.text);
    assert_true(test_are_same("one.tactic", "three.tactic"));
}

TEST(without_a_gain_it_says_so_and_writes_the_same_bytes) {
    begin();
    convert("5-4-1.tactic", "in.TAC");
    convert("in.TAC", "in.tactic");
    test_replace("in.tactic", "\n", " # a note\r\n");
    assert_int_equal(run("coach in.tactic --out out.tactic --matches 1"), 0);
    assert_contains(ch_buffer_text(&output), "found no gain");
    assert_int_equal(run("coach in.TAC --out out.TAC --matches 1"), 0);
    assert_int_equal(run("coach in.TAC --out text.tactic --matches 1"), 0);
    assert_true(test_are_same("in.tactic", "out.tactic"));
    assert_true(test_are_same("in.TAC", "out.TAC"));
    convert("text.tactic", "back.TAC");
    assert_true(test_are_same("in.TAC", "back.TAC"));
}

TEST(a_tactic_with_from_means_the_same_in_another_folder) {
    begin();
    require(!disk_make_folder("away"));
    convert("3-5-2.tactic", "base.tactic");
    test_write("", "mine.tactic",
               "tactic \"Mine\" from=base\n# Waits by the flag.\nplayer 9\n" PITCH_BLOCK("0,15"));
    assert_int_equal(run("coach mine.tactic --out away/base.tactic --matches 1"), 0);
    convert("mine.tactic", "was.tactic");
    require(remove("base.tactic") == 0);
    convert("away/base.tactic", "now.tactic");
    assert_true(test_are_same("was.tactic", "now.tactic"));
    assert_contains(test_read("away/base.tactic"), "# Waits by the flag");
}

TEST(men_who_shared_a_cell_are_parted_and_mirrors_are_kept) {
    begin();
    test_write("", "mine.tactic",
               "tactic \"Mine\" from=4-4-2\nplayer 9\n" PITCH_BLOCK("7,15") "player 10 mirror=9\n");
    assert_int_equal(test_choreo(NULL, "check --strict mine.tactic 2>&1"), 1);
    assert_int_equal(run("coach mine.tactic --out out.tactic --matches 1"), 0);
    assert_contains(ch_buffer_text(&output), "parted men who shared a cell");
    assert_int_equal(test_choreo(NULL, "check --strict out.tactic"), 0);
    assert_contains(test_read("out.tactic"), "mirror=9");
    assert_contains(test_read("out.tactic"), "mirror=1\n");
}

/* Were any of these found only after training, this test would run for hours. */
TEST(what_is_wrong_is_told_before_any_training) {
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"4-4-2 --out taken.tactic", 1, "add --force"},
        {"4-4-2 --out nowhere/new.tactic", 1, "cannot write nowhere/new.tactic"},
        {"4-4-2 --out new.txt", 2, ".tactic or .TAC"},
        {"4-4-2", 2, "--out"},
        {"4-4-9 --out new.tactic", 1, "4-4-9"},
        {"4-4-2 --out new.tactic --against 4-3-3,4-4-9", 1, "4-4-9"},
        {"4-4-2 --out new.tactic --against 4-3-3,", 2, "--against"},
    };
    begin();
    test_write("", "taken.tactic", "precious");
    for (int index = 0; index < CH_COUNT(cases); index++) {
        const ch_short_text line =
            ch_short_print("coach %s --matches 1000000", cases[index].arguments);
        assert_int_equal(run(line.text), cases[index].status);
        assert_contains(ch_buffer_text(&output), cases[index].message);
    }
    assert_string_equal(test_read("taken.tactic"), "precious");
    assert_false(disk_stamp("new.tactic").exists);
    assert_int_equal(run("coach 4-4-2 --out taken.tactic --matches 1 --force"), 0);
    assert_int_equal(test_choreo(NULL, "check --strict taken.tactic"), 0);
}
