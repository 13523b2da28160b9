#include "host/disk.h"

#include "core/document.h"
#include "core/hash.h"
#include "host/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { CHUNK_SIZE = 64 * 1024, MAX_LINKS = 40, MAX_TEMPORARY_NAMES = 100 };
enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, MODE_BITS = 07777, GROUP_SHIFT = 3 };

static const char *cause_of(int error) {
    switch (error) {
    case ENOENT:
        return "there is no such file or folder";
    case EISDIR:
        return "it is a folder, not a file";
    case ENOSPC:
        return "the disk is full";
    case EACCES:
    case EPERM:
        return "permission denied: it or its folder is read-only, or another user's";
    default:
        return strerror(error);
    }
}

struct disk_stamp disk_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (struct disk_stamp){0};
    }
    uint64_t fingerprint = CH_HASH_START;
    CH_HASH_INTS(&fingerprint, (int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                 status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    return (struct disk_stamp){true, fingerprint};
}

bool disk_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool disk_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode);
}

bool disk_is_same_file(const char *first, const char *second) {
    char *one = realpath(first, NULL);
    char *other = realpath(second, NULL);
    const bool same = one && other && strcmp(one, other) == 0;
    free(one);
    free(other);
    return same;
}

bool disk_absolute(const char *path, char absolute[PATH_SIZE]) {
    char working[PATH_SIZE] = "";
    return (path[0] == '/' || getcwd(working, sizeof working)) &&
           path_join(absolute, working, path);
}

static bool read_link(const char *path, char target[PATH_SIZE]) {
    const ssize_t length = readlink(path, target, PATH_SIZE - 1);
    target[length > 0 ? length : 0] = '\0';
    return length > 0;
}

const char *disk_read(const char *path, ch_buffer *bytes) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return cause_of(errno);
    }
    char chunk[CHUNK_SIZE];
    size_t total = 0;
    size_t count = 0;
    do {
        count = fread(chunk, 1, sizeof chunk, stream);
        ch_buffer_append(bytes, chunk, count);
        total += count;
    } while (count == sizeof chunk && total <= CH_MAX_FILE_BYTES);
    const char *cause = ferror(stream) ? cause_of(errno) : NULL;
    fclose(stream);
    if (total > CH_MAX_FILE_BYTES) {
        return "the file is larger than the limit of 16 MiB";
    }
    return bytes->failed ? cause_of(ENOMEM) : cause;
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

const char *disk_write(const char *path, const void *bytes, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    char target[PATH_SIZE];
    int error = follow_links(path, target);
    if (exists && !S_ISREG(old.st_mode)) {
        error = write_in_place(path, bytes, size);
    } else if (exists && access(path, W_OK) != 0) {
        error = errno;
    } else if (!error) {
        interrupt_hold(); /* or the temporary file would be left behind */
        error = replace_file(target, exists ? &old : NULL, bytes, size);
        interrupt_release();
    }
    return error ? cause_of(error) : NULL;
}

const char *disk_make_folder(const char *path) {
    char partial[PATH_SIZE];
    if (!path_join(partial, path, "")) {
        return cause_of(ENAMETOOLONG);
    }
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*partial && !disk_is_folder(partial) && mkdir(partial, NEW_FOLDER_MODE) != 0) {
            return errno == EEXIST ? "a file of that name is in the way" : cause_of(errno);
        }
        *slash = '/';
    }
    return NULL;
}

const char *disk_list(const char *folder, struct name_list *names) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return cause_of(errno);
    }
    bool fits = true;
    for (const struct dirent *entry = readdir(listing); entry && fits; entry = readdir(listing)) {
        fits = entry->d_name[0] == '.' || names_add(names, entry->d_name);
    }
    closedir(listing);
    names_sort(names);
    return fits ? NULL : cause_of(ENOMEM);
}
