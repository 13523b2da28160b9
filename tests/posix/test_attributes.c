/* Saving as somebody who may not give files away, and on a disk that knows no permissions. In this
   program, the three calls below take the place of the system's. */
#include "support/testing.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static struct mock {
    bool refuses_group;
    int mode_error;
    int sync_error;
    gid_t given_group;
    mode_t given_mode;
} mock;

static int answer(int error) {
    errno = error;
    return error ? -1 : 0;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
int fchown(int file, uid_t owner, gid_t group) {
    (void)file;
    if (owner != (uid_t)-1 || mock.refuses_group) {
        return answer(EPERM);
    }
    mock.given_group = group;
    return 0;
}

int fchmod(int file, mode_t mode) {
    (void)file;
    mock.given_mode = mode;
    return answer(mock.mode_error);
}

int fsync(int file) {
    (void)file;
    return answer(mock.sync_error);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static struct stat status_of_file(void) {
    struct stat status;
    require(stat("a", &status) == 0);
    return status;
}

static void make_file(void) {
    mock = (struct mock){.given_group = (gid_t)-1};
    test_enter_folder("posix-attributes");
    test_write("", "a", "old");
}

FIXTURE(make_file, NULL)

TEST(the_group_stays_where_the_owner_cannot) {
    const gid_t group = status_of_file().st_gid;
    require(chmod("a", 0664) == 0);
    assert_null(disk_write("a", "newer", 5));
    assert_int_equal(mock.given_group, group);
    assert_int_equal(mock.given_mode, 0664);
}

TEST(another_group_gets_no_more_than_everybody_had) {
    require(chmod("a", 0674) == 0);
    mock.refuses_group = true;
    assert_null(disk_write("a", "newer", 5));
    assert_int_equal(mock.given_mode, 0644);
}

TEST(a_disk_without_permissions_takes_the_save_and_a_private_file_stays_so) {
    static const int errors[] = {ENOTSUP, ENOSYS, EINVAL, EPERM};
    require(chmod("a", 0600) == 0);
    mock.sync_error = EINVAL;
    for (int index = 0; index < CH_COUNT(errors); index++) {
        mock.mode_error = errors[index];
        assert_null(disk_write("a", "newer", (size_t)index));
        assert_int_equal(status_of_file().st_size, index);
        assert_int_equal(status_of_file().st_mode & 0777, 0600);
    }
}

TEST(a_disk_that_fails_keeps_the_old_file) {
    mock.sync_error = EIO;
    assert_non_null(disk_write("a", "newer", 5));
    assert_int_equal(status_of_file().st_size, 3);
}
