/* Folders, and reading and safely writing whole files.
   A function that can fail returns NULL, or the cause in words. */
#ifndef CHOREO_HOST_DISK_H
#define CHOREO_HOST_DISK_H

#include "core/buffer.h"
#include "host/name_list.h"
#include "host/path.h"

/* Enough to tell that a file was written, replaced, made or removed. */
struct disk_stamp {
    bool exists;
    uint64_t fingerprint;
};

struct disk_stamp disk_stamp(const char *path);
bool disk_is_folder(const char *path);

/* A pipe or a device: it can be read only once, and may never answer. */
bool disk_is_stream(const char *path);

/* Whether two paths lead to one file that exists. */
bool disk_is_same_file(const char *first, const char *second);

/* The same path from the root, with its links as they are. False when it cannot be told. */
bool disk_absolute(const char *path, char absolute[PATH_SIZE]);

/* Appends the file to `bytes`. Refuses one past the 16 MiB limit. */
const char *disk_read(const char *path, ch_buffer *bytes);

/* Writes a temporary file and renames it, so a failure leaves the old file whole.
   Keeps the owner, the group and the permissions where it may, and writes through a symbolic link.
 */
const char *disk_write(const char *path, const void *bytes, size_t size);

/* Makes the folder and any above it. */
const char *disk_make_folder(const char *path);

/* Adds the names in a folder, hidden ones aside, and sorts the list. */
const char *disk_list(const char *folder, struct name_list *names);

#endif
