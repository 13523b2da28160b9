/* Recovery's folder, between two programs. The second is this one again. */
#include "support/testing.h"

#include "host/held_folder.h"

#include <windows.h>

enum { TAKEN = 10, REFUSED = 11 };

static const char wanted_variable[] = "CHOREO_TEST_WANTED_FOLDER";

/* The second program tries for the folder, and dies without letting go. */
AT_START(be_the_second_program) {
    char path[PATH_SIZE];
    if (GetEnvironmentVariableA(wanted_variable, path, sizeof path) > 0) {
        struct held_folder folder = {0};
        TerminateProcess(GetCurrentProcess(), held_folder_take(&folder, path) ? TAKEN : REFUSED);
    }
}

static int run_second_program(const char *path) {
    char program[PATH_SIZE];
    require(GetModuleFileNameA(NULL, program, sizeof program) > 0);
    require(SetEnvironmentVariableA(wanted_variable, path));
    return test_run(NULL, program, "");
}

TEST(a_held_folder_is_refused_and_that_of_a_dead_program_is_taken_over) {
    test_enter_folder("windows-held");
    require(!disk_make_folder("Аня"));
    struct held_folder folder = {0};
    assert_null(held_folder_create(&folder, "Аня"));
    char path[PATH_SIZE];
    require(path_join(path, "", folder.path));
    test_write(path, "copy", "mine");
    assert_int_equal(run_second_program(path), REFUSED);

    held_folder_release(&folder);
    assert_int_equal(run_second_program(path), TAKEN);
    assert_true(held_folder_take(&folder, path));
    assert_true(test_folder_has_text(path, "mine"));
    held_folder_remove(&folder);
    assert_string_equal(test_list("Аня"), "");
}
