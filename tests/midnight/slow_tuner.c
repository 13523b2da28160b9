/* The tuner on a whole invasion, checked by a forecast of what it wrote. */
#include "support/testing.h"

TEST(the_three_goals_of_the_manual_are_met_in_most_wars) {
    char folder[PATH_SIZE];
    ch_buffer output = {0};
    test_folder(folder, "midnight-tuner");
    test_write(folder, "goals",
               "goal falls=111 earliest=35 latest=45\ngoal falls=41 before=98\ngoal stands=95\n");
    assert_int_equal(test_shell(NULL,
                                "cd '%s' && cat '%s/data/midnight/invasion.realm' goals >in.realm",
                                folder, CHOREO_SOURCE_DIR),
                     0);
    assert_int_equal(
        test_choreo(NULL, "midnight tune '%s/in.realm' --out '%s/out.realm'", folder, folder), 0);
    assert_int_equal(test_choreo(&output, "midnight forecast '%s/out.realm' --json", folder), 0);
    assert_true(test_json_number(output.bytes, "all_met") >= 650);
    ch_buffer_free(&output);
}
