/* Recovery's folder, between two programs. The second is this one again. */
#include "support/testing.h"

#include "host/held_folder.h"

#include <windows.h>

enum { TAKEN = 10, REFUSED = 11 };

static const char second_variable[] = "CHOREO_TEST_IS_SECOND";
static const char parent[] = "Аня";

/* The second program tries for the folder, and dies without letting go. */
AT_START(be_the_second_program) {
    if (GetEnvironmentVariableA(second_variable, NULL, 0) > 0) {
        char path[PATH_SIZE];
        require(path_join(path, parent, test_list(parent)));
        struct held_folder folder = {0};
        TerminateProcess(GetCurrentProcess(), held_folder_take(&folder, path) ? TAKEN : REFUSED);
    }
}

static int run_second_program(void) {
    char program[PATH_SIZE];
    require(GetModuleFileNameA(NULL, program, sizeof program) > 0);
    require(SetEnvironmentVariableA(second_variable, "yes"));
    return test_run(NULL, program, "");
}

TEST(a_held_folder_is_refused_and_that_of_a_dead_program_is_taken_over) {
    test_enter_folder("windows-held");
    require(!disk_make_folder(parent));
    struct held_folder folder = {0};
    assert_null(held_folder_create(&folder, parent));
    char path[PATH_SIZE];
    require(path_join(path, "", folder.path));
    test_write(path, "copy", "mine");
    assert_int_equal(run_second_program(), REFUSED);

    held_folder_release(&folder);
    assert_int_equal(run_second_program(), TAKEN);
    assert_true(held_folder_take(&folder, path));
    assert_true(test_folder_has_text(path, "mine"));
    held_folder_remove(&folder);
    assert_string_equal(test_list(parent), "");
}
