/* Writes a session's edits. Whatever goes wrong, both the old file and the edits stay. */
#ifndef CHOREO_APP_SAVING_H
#define CHOREO_APP_SAVING_H

#include "app/session.h"

enum saving { SAVED, SAVE_FAILED, SAVE_CONFLICT };

/* Saves each edited file, and leaves a notice of what happened. It stops at a file that holds
   something it has not seen, and names it in `conflict`; if that is named there already, the user
   has agreed, and it is overwritten. */
enum saving session_save(struct session *session, char conflict[PATH_SIZE]);

/* The same for the conversion of the file `from` to another extension, written beside it. */
enum saving session_export(struct session *session, const char *from, const char *extension,
                           char conflict[PATH_SIZE]);

#endif
