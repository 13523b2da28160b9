/* Saving where there are links, modes and limits, and the user's folder. */
#include "support/testing.h"

#include "host/user_folder.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void enter_folder(void) {
    test_enter_folder("posix-files");
}

FIXTURE(enter_folder, NULL)

TEST(a_save_keeps_permissions_and_links) {
    require(!disk_make_folder("real"));
    test_write("real", "a", "old");
    require(chmod("real/a", 0640) == 0 && symlink("real/a", "link") == 0);
    assert_null(disk_write("link", "new", 3));
    struct stat status;
    require(lstat("link", &status) == 0);
    assert_true(S_ISLNK(status.st_mode));
    require(stat("real/a", &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(test_read("real/a"), "new");
}

static void assert_only_the_old_file_is_there(void) {
    assert_string_equal(test_read("a"), "old");
    assert_string_equal(test_list("."), "a");
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file) {
    test_write("", "a", "old");
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    const char *cause = disk_write("a", "much longer", 11);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_non_null(cause);
    assert_only_the_old_file_is_there();
}

TEST(a_read_only_folder_is_reported) {
    const uid_t nobody = 65534;
    test_write("", "a", "old");
    require(chmod("a", 0666) == 0 && chmod(".", 0555) == 0);
    /* Root may write anywhere. */
    const bool is_root = geteuid() == 0;
    require(!is_root || seteuid(nobody) == 0);
    const char *cause = disk_write("a", "new", 3);
    require((!is_root || seteuid(0) == 0) && chmod(".", 0755) == 0);
    assert_contains(cause, "read-only");
    assert_only_the_old_file_is_there();
}

TEST(a_relative_data_home_is_ignored) {
    char path[PATH_SIZE];
    require(setenv("HOME", "/home/ann", 1) == 0 && setenv("XDG_DATA_HOME", "share", 1) == 0);
    assert_true(user_folder("pitch", path));
    assert_string_equal(path, "/home/ann/.local/share/choreo/pitch");
    require(setenv("XDG_DATA_HOME", "/share", 1) == 0);
    assert_true(user_folder("pitch", path));
    assert_string_equal(path, "/share/choreo/pitch");
}
