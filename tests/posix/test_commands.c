/* The built binary among pipes, devices, links and signals, and without a display. */
#include "support/system/posix.h"
#include "support/testing.h"

#include "app/modules.h"
#include "host/clock.h"
#include "midnight/forks.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void enter_folder(void) {
    test_enter_folder("posix-commands");
}

FIXTURE(enter_folder, NULL)

TEST(a_pipe_is_not_read) {
    require(mkfifo("pipe", S_IRUSR | S_IWUSR) == 0);
    test_write("", "piped.orders", "orders \"Piped\"\nuse pipe\n");
    assert_answers("check piped.orders", 1, "cannot read \"pipe\": it is a pipe");
    assert_answers("check pipe", 1, "it is a pipe");
}

TEST(output_that_cannot_be_written_is_an_error) {
    if (!disk_stamp("/dev/full").exists) {
        skip();
    }
    assert_int_equal(test_await(test_start(CHOREO_BINARY, "--help", "/dev/full", "errors")), 1);
    assert_contains(test_read("errors"), "could not be written");
}

TEST(converting_a_file_onto_a_link_to_itself_keeps_its_comments) {
    test_copy(CHOREO_SOURCE_DIR "/data/pitch/4-4-2.tactic", "was");
    test_append("was", "# mine\n");
    test_copy("was", "own.tactic");
    require(symlink("own.tactic", "link.tactic") == 0 && symlink("own.tactic", "link.tac") == 0);
    assert_answers("convert ./own.tactic link.tactic --force", 0, "wrote");
    assert_answers("convert own.tactic link.tac --force", 1, "whose text would be lost");
    assert_true(test_are_same("was", "own.tactic"));
}

TEST(a_tuner_that_is_stopped_leaves_no_file) {
    enum { WORK_MILLISECONDS = 200 };
    test_write("", "forks.realm", "realm \"Forks\"\ngoal falls=3\ngoal falls=5\n" FORKS);
    const pid_t tuner = test_start(
        CHOREO_BINARY, "midnight tune forks.realm --out late.realm --runs 10000000 --reach 1",
        test_null_device, test_null_device);
    clock_sleep(WORK_MILLISECONDS);
    require(kill(tuner, SIGTERM) == 0);
    assert_int_equal(test_await(tuner), -1);
    assert_string_equal(test_list("."), "forks.realm");
}

TEST(without_a_display_it_takes_screenshots_and_opens_no_window) {
    static const char *const variables[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER",
                                            "XDG_RUNTIME_DIR"};
    for (int index = 0; index < CH_COUNT(variables); index++) {
        require(unsetenv(variables[index]) == 0);
    }
    for (int index = 0; index < module_count; index++) {
        const char *scene = modules[index].tools->name;
        assert_int_equal(test_choreo(NULL, "%s --screenshot a.png", scene), 0);
        assert_int_equal(remove("a.png"), 0);
    }
    assert_answers("", 1, "there is no display");
}
