#include "host/held_folder.h"

#include "host/system/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_IN_A_SECOND = 100 };

/* A lock on the folder itself would not work over NFS. */
static const char lock_name[] = ".lock";

/* Returns 0, or an errno. */
static int lock_folder(struct held_folder *folder, const char *path) {
    char lock_path[PATH_SIZE];
    const int error = path_join(lock_path, path, lock_name) ? system_lock(lock_path, &folder->lock)
                                                            : ENAMETOOLONG;
    if (!error) {
        path_join(folder->path, "", path);
    }
    return error;
}

bool held_folder_take(struct held_folder *folder, const char *path) {
    return lock_folder(folder, path) == 0;
}

static int make_folder(const char *parent, char path[PATH_SIZE]) {
    const time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    char name[sizeof "2000-01-01-120000"];
    if (!date || strftime(name, sizeof name, "%Y-%m-%d-%H%M%S", date) == 0) {
        return EOVERFLOW;
    }
    int error = EEXIST;
    for (int number = 0; error == EEXIST && number < MAX_IN_A_SECOND; number++) {
        const bool fits = snprintf(path, PATH_SIZE, "%s/%s-%02d", parent, name, number) < PATH_SIZE;
        error = fits ? system_make_folder(path, true) : ENAMETOOLONG;
    }
    return error;
}

const char *held_folder_create(struct held_folder *folder, const char *parent) {
    char path[PATH_SIZE];
    int error = make_folder(parent, path);
    if (!error) {
        error = lock_folder(folder, path);
        if (error) {
            rmdir(path);
        }
    }
    return error ? strerror(error) : NULL;
}

void held_folder_release(struct held_folder *folder) {
    if (*folder->path) {
        system_unlock(folder->lock);
    }
    folder->path[0] = '\0';
}

static void remove_files(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_SIZE];
        if (path_join(path, folder, entry->d_name)) {
            unlink(path);
        }
    }
    closedir(listing);
}

/* Windows keeps the lock's file until it is let go, so the folder is removed after that. */
void held_folder_remove(struct held_folder *folder) {
    if (*folder->path) {
        remove_files(folder->path);
        system_unlock(folder->lock);
        rmdir(folder->path);
    }
    folder->path[0] = '\0';
}
