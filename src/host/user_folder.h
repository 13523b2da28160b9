/* The program's own place in the user's home. */
#ifndef CHOREO_HOST_USER_FOLDER_H
#define CHOREO_HOST_USER_FOLDER_H

#include "host/path.h"

/* The path of the folder `name` there, which may not exist yet. False when there is no home. */
bool user_folder(const char *name, char folder[PATH_SIZE]);

#endif
