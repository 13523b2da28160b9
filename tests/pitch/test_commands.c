/* The Pitch commands, through the built binary. */
#include "pitch/fixtures.h"

#include <string.h>

#define SHORT_MATCH "match \"S\"\nteam home tactic=mine\nteam away tactic=mine\nclock minutes=0.1\n"

static void assert_output(const char *arguments, int status, const char *part) {
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "%s 2>&1", arguments), status);
    assert_contains(ch_buffer_text(&output), part);
    ch_buffer_free(&output);
}

TEST(targets_prints_a_line_a_player) {
    char folder[PATH_SIZE];
    test_folder(folder, "pitch-targets");
    test_write(folder, "t.tactic",
               "tactic \"T\" from=4-4-2\nplayer 1\n" PITCH_ROWS("0,0 1,0 2,0 3,0 4,0\n") "end\n");
    ch_buffer output = {0};
    assert_int_equal(
        test_choreo(&output, "pitch targets '%s/t.tactic' --ball 337,449 --json", folder), 0);
    assert_int_equal(
        test_choreo(
            &output,
            "pitch targets '%s/t.tactic' --ball 100,700 --side top --sampling stepped --json",
            folder),
        0);
    assert_contains(ch_buffer_text(&output), "{\"player\":1,\"x\":166.33,\"y\":749}\n");
    assert_contains(ch_buffer_text(&output), "{\"player\":1,\"x\":438,\"y\":149}\n");
    assert_contains(ch_buffer_text(&output), "{\"player\":10,");
    ch_buffer_free(&output);
}

TEST(the_output_does_not_depend_on_the_jobs) {
    const char *const commands[] = {"match 4-4-2 high-press --seed 5 --matches 3",
                                    "league 4-4-2 4-3-3 5-4-1 --matches 2"};
    const char *const parts[] = {"{\"seed\":7,\"ticks\":", "\"played\":4,"};
    for (int index = 0; index < CH_COUNT(commands); index++) {
        ch_buffer one = {0};
        ch_buffer three = {0};
        assert_int_equal(test_choreo(&one, "pitch %s --json --jobs 1", commands[index]), 0);
        assert_int_equal(test_choreo(&three, "pitch %s --json --jobs 3", commands[index]), 0);
        assert_contains(ch_buffer_text(&one), parts[index]);
        assert_string_equal(ch_buffer_text(&one), ch_buffer_text(&three));
        ch_buffer_free(&one);
        ch_buffer_free(&three);
    }
}

TEST(a_converted_tac_joins_the_presets_in_a_league) {
    char folder[PATH_SIZE];
    test_folder(folder, "pitch-league");
    test_write(folder, "mine.tactic", "tactic \"My own tactic\" from=3-5-2\n");
    test_write(folder, "short.match", SHORT_MATCH);
    ch_buffer output = {0};
    assert_int_equal(test_choreo(NULL, "convert '%s/mine.tactic' '%s/MINE.TAC'", folder, folder),
                     0);
    assert_int_equal(test_choreo(NULL, "convert '%s/MINE.TAC' '%s/back.tactic'", folder, folder),
                     0);
    assert_int_equal(test_choreo(NULL, "check --strict '%s'", folder), 0);
    assert_int_equal(test_choreo(&output,
                                 "pitch league '%s/MINE.TAC' --matches 2 --rules '%s/short.match'",
                                 folder, folder),
                     0);
    assert_contains(ch_buffer_text(&output), "My own t (MINE.TAC)");
    assert_contains(ch_buffer_text(&output), "High press");
    assert_contains(ch_buffer_text(&output), "95% interval");
    ch_buffer_free(&output);
}

TEST(a_preset_that_is_named_by_another_path_plays_in_a_league_only_once) {
    char folder[PATH_SIZE];
    test_folder(folder, "pitch-league-once");
    char inner[PATH_SIZE];
    require(path_join(inner, folder, "pitch") && !disk_make_folder(inner));
    test_write(folder, "pitch/mine.tactic", "tactic \"Mine\" from=3-5-2\n");
    test_write(folder, "short.match", SHORT_MATCH);
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output,
                                 "pitch league '%s/pitch/../pitch/mine.tactic' --matches 1 --data "
                                 "'%s' --rules '%s/short.match'",
                                 folder, folder, folder),
                     0);
    const char *first = strstr(ch_buffer_text(&output), "(mine.tactic)");
    require(first != NULL);
    assert_null(strstr(first + 1, "(mine.tactic)"));
    ch_buffer_free(&output);
}

TEST(check_warns_of_numbers_that_disagree) {
    char folder[PATH_SIZE];
    test_folder(folder, "pitch-check");
    test_write(folder, "odd.match",
               "match \"O\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\nshoot close=200\n");
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "check '%s/odd.match' 2>&1", folder), 0);
    assert_contains(ch_buffer_text(&output), "odd.match:4:13: warning: close is beyond range");
    ch_buffer_free(&output);
}

TEST(wrong_usage_is_2_and_bad_data_is_1) {
    assert_output("pitch targets 4-4-2", 2, "--ball");
    assert_output("pitch targets 4-4-2 --ball 1,1 --side left", 2, "top");
    assert_output("pitch match 4-4-2 4-4-2 --matches 0", 2, "--matches");
    assert_output("pitch match 4-4-2 4-4-9", 1, "4-4-9");
    assert_output("pitch league 4-4-2 4-4-9", 1, "4-4-9");
}
