/* A recovery copy: one scene's unsaved work, as a folder of plain files. See docs/recovery.md. */
#ifndef CHOREO_APP_RECOVERY_COPY_H
#define CHOREO_APP_RECOVERY_COPY_H

#include "app/session.h"

/* The fields of its list of contents. Every path among them is absolute, or built in. */
enum copy_field {
    COPY_FORMAT,
    COPY_SCENE,
    COPY_DATA_FOLDER,
    COPY_OPEN_FILE,
    COPY_GAME, /* the name of its file in the copy; empty when no game is kept */
    COPY_GAME_PATH,
    COPY_GAME_DATA_NAME,
    COPY_FIELD_COUNT,
};

struct kept_file {
    char name[PATH_SIZE]; /* in the copy's folder */
    ch_buffer text;
    struct kept_file *next;
};

/* Start it as {0}. */
struct recovery_copy {
    ch_buffer contents; /* fields that each end in a NUL: those above, and more for each draft */
    struct kept_file *files;
};

/* Takes what is unsaved now. Memory that runs out shows when the copy is written. */
void copy_take(struct recovery_copy *copy, const struct session *session);
bool copy_equals(const struct recovery_copy *first, const struct recovery_copy *second);
void copy_free(struct recovery_copy *copy);

/* Whether the folder holds a whole copy. */
bool copy_is_in(const char *folder);

/* Each returns NULL, or the cause. */
const char *copy_write(const struct recovery_copy *copy, const char *folder);
const char *copy_read(struct recovery_copy *copy, const char *folder);

const char *copy_field(const struct recovery_copy *copy, enum copy_field field);

/* Says in a few sentences what would be recovered, and what has become of its files meanwhile.
   False when all of it was saved after all. */
bool copy_describe(const struct recovery_copy *copy, ch_buffer *text);

/* Opens the copy's file with the edits unsaved, and then its game from `folder`. The game's place
   is left to copy_place_game. False when memory runs out. */
bool copy_restore(const struct recovery_copy *copy, const char *folder, struct session *session);

/* Makes a game that has been opened from a copy unsaved, and gives it back its own file. */
void copy_place_game(const struct recovery_copy *copy, struct session *session);

#endif
