#include "host/disk.h"

#include "core/document.h"
#include "host/system/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { CHUNK_SIZE = 64 * 1024 };

static const char *cause_of(int error) {
    switch (error) {
    case ENOENT:
        return "there is no such file or folder";
    case EISDIR:
        return "it is a folder, not a file";
    case ENOSPC:
        return "the disk is full";
    case EBUSY:
        return "another program has it open";
    case EILSEQ:
        return "the name has a character that this system forbids";
    case EACCES:
    case EPERM:
        return "permission denied: it or its folder is read-only, or another user's";
    default:
        return strerror(error);
    }
}

struct disk_stamp disk_stamp(const char *path) {
    const struct file_facts facts = system_file_facts(path);
    return (struct disk_stamp){facts.kind != FILE_MISSING, facts.fingerprint};
}

bool disk_is_folder(const char *path) {
    return system_file_facts(path).kind == FILE_FOLDER;
}

bool disk_is_stream(const char *path) {
    return system_file_facts(path).kind == FILE_STREAM;
}

bool disk_is_same_file(const char *first, const char *second) {
    char one[PATH_SIZE];
    char other[PATH_SIZE];
    return system_real_path(first, one) && system_real_path(second, other) &&
           strcmp(one, other) == 0;
}

bool disk_absolute(const char *path, char absolute[PATH_SIZE]) {
    return system_absolute(path, absolute);
}

const char *disk_read(const char *path, ch_buffer *bytes) {
    FILE *stream = system_open(path);
    if (!stream) {
        const int error = errno;
        return cause_of(disk_is_folder(path) ? EISDIR : error);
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

const char *disk_write(const char *path, const void *bytes, size_t size) {
    const int error = system_write(path, bytes, size);
    return error ? cause_of(error) : NULL;
}

/* Only the first failure below the last folder that is there counts, since the start of a path,
   such as //server, need not be a folder. */
const char *disk_make_folder(const char *path) {
    char partial[PATH_SIZE];
    if (!path_join(partial, path, "")) {
        return cause_of(ENAMETOOLONG);
    }
    int error = 0;
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!*partial || disk_is_folder(partial)) {
            error = 0;
        } else if (!error) {
            error = system_make_folder(partial, false);
        }
        *slash = '/';
    }
    if (error == EEXIST) {
        return "a file of that name is in the way";
    }
    return error ? cause_of(error) : NULL;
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
