/* Where edits of the built-in data go when there is no data folder. */
#include "host/user_folder.h"

#include "host/files.h"
#include "host/system/system.h"

#include <string.h>

bool user_folder(const char *name, char folder[PATH_SIZE]) {
    char home[PATH_SIZE];
    char ours[PATH_SIZE];
    return system_data_home(home) && path_join(ours, home, "choreo") &&
           path_join(folder, ours, name);
}

const char *files_place_to_save(struct files *files, const char *name, char path[PATH_SIZE]) {
    path_join(path, "", name);
    if (files->is_lesson_copy) {
        return "a lesson works on a copy";
    }
    if (!is_built_in(name)) {
        return NULL;
    }
    if (!*files->folder) {
        char folder[PATH_SIZE];
        if (!user_folder(files->scene, folder)) {
            return "there is no home folder; start choreo with --data DIR";
        }
        path_join(path, folder, path_name(name));
        const char *cause = disk_make_folder(folder);
        if (cause) {
            return cause;
        }
        memcpy(files->folder, folder, PATH_SIZE);
    }
    return path_join(path, files->folder, path_name(name)) ? NULL : "the path is too long";
}

void files_use_saved(struct files *files) {
    char folder[PATH_SIZE];
    if (!*files->folder && user_folder(files->scene, folder) && disk_is_folder(folder)) {
        memcpy(files->folder, folder, PATH_SIZE);
    }
}
