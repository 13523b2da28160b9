/* A folder of plain files that one running program holds. However that program ends, the system
   lets go of the folder, and another program can then take it over. */
#ifndef CHOREO_HOST_HELD_FOLDER_H
#define CHOREO_HOST_HELD_FOLDER_H

#include "host/path.h"

#include <stdint.h>

/* Start it as {0}. */
struct held_folder {
    char path[PATH_SIZE]; /* empty while none is held */
    intptr_t lock;
};

/* Makes a private one in `parent`, named by the date and time. Returns NULL, or the cause. */
const char *held_folder_create(struct held_folder *folder, const char *parent);

/* False when it is another program's, or no such folder. */
bool held_folder_take(struct held_folder *folder, const char *path);

/* Both do nothing while none is held. The first leaves the files where they are. */
void held_folder_release(struct held_folder *folder);
void held_folder_remove(struct held_folder *folder);

#endif
