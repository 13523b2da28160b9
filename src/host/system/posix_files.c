/* Files on a POSIX system, and in a browser, which is given the same calls. */
#include "host/system/system.h"

#include "core/hash.h"
#include "host/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MAX_LINKS = 40, MAX_TEMPORARY_NAMES = 100 };
enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, MODE_BITS = 07777, GROUP_SHIFT = 3 };

struct file_facts system_file_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (struct file_facts){FILE_MISSING, 0};
    }
    struct file_facts facts = {S_ISREG(status.st_mode) ? FILE_PLAIN : FILE_STREAM, CH_HASH_START};
    if (S_ISDIR(status.st_mode)) {
        facts.kind = FILE_FOLDER;
    }
    CH_HASH_INTS(&facts.fingerprint, (int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                 status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    return facts;
}

FILE *system_open(const char *path) {
    return fopen(path, "rb");
}

bool system_real_path(const char *path, char real[PATH_SIZE]) {
    char *found = realpath(path, NULL);
    const bool fits = found && path_join(real, "", found);
    free(found);
    return fits;
}

bool system_absolute(const char *path, char absolute[PATH_SIZE]) {
    char working[PATH_SIZE] = "";
    return (path[0] == '/' || getcwd(working, sizeof working)) &&
           path_join(absolute, working, path);
}

int system_make_folder(const char *path, bool is_private) {
    return mkdir(path, is_private ? S_IRWXU : NEW_FOLDER_MODE) == 0 ? 0 : errno;
}

/* A backslash is a letter like any other here. */
void system_adopt_path(char *path) { /* NOLINT(readability-non-const-parameter) */
    (void)path;
}

/* ---- Writing ---- */

static bool read_link(const char *path, char target[PATH_SIZE]) {
    const ssize_t length = readlink(path, target, PATH_SIZE - 1);
    target[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* Where a chain of symbolic links leads, whether or not anything is there yet. */
static int follow_links(const char *path, char target[PATH_SIZE]) {
    if (!path_join(target, "", path)) {
        return ENAMETOOLONG;
    }
    char link[PATH_SIZE];
    for (int depth = 0; read_link(target, link); depth++) {
        char folder[PATH_SIZE];
        path_folder(target, folder);
        if (depth == MAX_LINKS || !path_join(target, link[0] == '/' ? "" : folder, link)) {
            return ELOOP;
        }
    }
    return 0;
}

static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return 0;
}

/* Beside the target, because a rename cannot cross from one disk to another. */
static int open_temporary(const char *target, mode_t mode, char temporary[PATH_SIZE]) {
    char folder[PATH_SIZE];
    path_folder(target, folder);
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; file < 0 && errno == EEXIST && attempt < MAX_TEMPORARY_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".choreo-%ld-%d.tmp", (long)getpid(), attempt);
        errno = ENAMETOOLONG;
        if (path_join(temporary, folder, name)) {
            file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
        }
    }
    return file;
}

/* Only root may give a file away, but anyone may give it to a group of theirs; and some disks know
   neither owners nor permissions. None of that is worth losing a save for. */
static void keep_attributes(int file, const struct stat *old) {
    const bool keeps_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    /* Another group gets no more than everybody had. */
    const mode_t lost = keeps_group ? 0 : S_IRWXG & ~(old->st_mode << GROUP_SHIFT);
    fchmod(file, old->st_mode & MODE_BITS & ~lost);
}

static int fill_temporary(int file, const struct stat *old, const void *bytes, size_t size) {
    if (old) {
        keep_attributes(file, old);
    }
    const int error = write_all(file, bytes, size);
    if (error) {
        return error;
    }
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

static int replace_file(const char *target, const struct stat *old, const void *bytes,
                        size_t size) {
    char temporary[PATH_SIZE];
    const int file =
        open_temporary(target, old ? old->st_mode & NEW_FILE_MODE : NEW_FILE_MODE, temporary);
    if (file < 0) {
        return errno;
    }
    int error = fill_temporary(file, old, bytes, size);
    if (close(file) != 0 && !error) {
        error = errno;
    }
    if (!error && rename(temporary, target) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    }
    return error;
}

/* A rename would put a plain file in the place of a device or a pipe. */
static int write_in_place(const char *path, const void *bytes, size_t size) {
    const int file = open(path, O_WRONLY);
    if (file < 0) {
        return errno;
    }
    const int error = write_all(file, bytes, size);
    return close(file) != 0 && !error ? errno : error;
}

int system_write(const char *path, const void *bytes, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, size);
    }
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    char target[PATH_SIZE];
    int error = follow_links(path, target);
    if (!error) {
        interrupt_hold(); /* or the temporary file would be left behind */
        error = replace_file(target, exists ? &old : NULL, bytes, size);
        interrupt_release();
    }
    return error;
}
