/* The tuner on a whole invasion, checked by a forecast of what it wrote. */
#include "support/testing.h"

TEST(the_three_goals_of_the_manual_are_met_in_most_wars) {
    ch_buffer output = {0};
    test_enter_folder("midnight-tuner");
    test_copy(CHOREO_SOURCE_DIR "/data/midnight/invasion.realm", "in.realm");
    test_append("in.realm",
                "goal falls=111 earliest=35 latest=45\ngoal falls=41 before=98\ngoal stands=95\n");
    assert_int_equal(test_choreo(NULL, "midnight tune in.realm --out out.realm"), 0);
    assert_int_equal(test_choreo(&output, "midnight forecast out.realm --json"), 0);
    assert_true(test_json_number(output.bytes, "all_met") >= 650);
    ch_buffer_free(&output);
}
