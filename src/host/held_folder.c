#include "host/held_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A lock on the folder itself would not work over NFS. */
static const char lock_name[] = ".lock";

bool held_folder_take(struct held_folder *folder, const char *path) {
    char lock_path[PATH_SIZE];
    const int lock = path_join(lock_path, path, lock_name)
                         ? open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)
                         : -1;
    if (lock < 0) {
        return false;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return false;
    }
    folder->lock = lock;
    return path_join(folder->path, "", path);
}

const char *held_folder_create(struct held_folder *folder, const char *parent) {
    const time_t now = time(NULL);
    struct tm date = {0};
    char name[sizeof "2000-01-01-120000-XXXXXX"];
    char path[PATH_SIZE];
    gmtime_r(&now, &date);
    if (strftime(name, sizeof name, "%Y-%m-%d-%H%M%S-XXXXXX", &date) == 0 ||
        !path_join(path, parent, name)) {
        return "the path is too long";
    }
    if (!mkdtemp(path)) {
        return strerror(errno);
    }
    if (held_folder_take(folder, path)) {
        return NULL;
    }
    const char *cause = strerror(errno);
    *folder = (struct held_folder){.lock = -1};
    memcpy(folder->path, path, PATH_SIZE);
    held_folder_remove(folder);
    return cause;
}

void held_folder_release(struct held_folder *folder) {
    if (*folder->path) {
        close(folder->lock);
    }
    folder->path[0] = '\0';
}

void held_folder_remove(struct held_folder *folder) {
    DIR *listing = *folder->path ? opendir(folder->path) : NULL;
    if (listing) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
        closedir(listing);
        rmdir(folder->path);
    }
    held_folder_release(folder);
}
