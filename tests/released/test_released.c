/* What has been released keeps working. The files in format-1/ are as a user of that format saved
   them, and are never brought up to date. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FOLDER CHOREO_SOURCE_DIR "/tests/released"

static void assert_prints(const char *command, char *fields) {
    ch_buffer output = {0};
    print_message("%s\n", command);
    assert_int_equal(test_choreo(&output, "%s --json", command), 0);
    char *rest = NULL;
    for (const char *field = strtok_r(fields, " ", &rest); field;
         field = strtok_r(NULL, " ", &rest)) {
        char key[64];
        snprintf(key, sizeof key, "\"%s\":", field);
        assert_contains(ch_buffer_text(&output), key);
    }
    ch_buffer_free(&output);
}

TEST(released_commands_read_released_files_and_print_their_fields) {
    ch_buffer list = {0};
    require(!disk_read(FOLDER "/commands.txt", &list) && chdir(FOLDER "/format-1") == 0);
    char *rest = NULL;
    int count = 0;
    require(strtok_r(list.bytes, "\n", &rest)); /* its heading */
    for (const char *command = strtok_r(NULL, "\n", &rest); command;
         command = strtok_r(NULL, "\n", &rest)) {
        char *fields = strtok_r(NULL, "\n", &rest);
        require(fields);
        assert_prints(command, fields);
        count++;
    }
    assert_true(count >= 16);
    ch_buffer_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_commands_read_released_files_and_print_their_fields)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
