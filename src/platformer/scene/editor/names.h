/* The names in another editor's map: a list in the panel, whose roles a click changes. */
#ifndef CHOREO_PLATFORMER_SCENE_EDITOR_NAMES_H
#define CHOREO_PLATFORMER_SCENE_EDITOR_NAMES_H

#include "host/path.h"
#include "platformer/import/import.h"
#include "platformer/scene/frame.h"

/* A name, as it is remembered from one load to the next. All zero for none. */
struct picked_name {
    int label;
    ch_short_text text;
    char path[PATH_SIZE]; /* of the level that was made for a choice, until the app opens it */
};

/* Whether the level has an import record, so that its tiles are not its own. */
static inline bool level_is_live(const ch_level *level) {
    return level->converted != NULL && level->converted != level->document;
}

/* Each does nothing for a level that was not imported. */
void names_panel(const struct frame *frame, struct panel *panel, struct picked_name *picked);
void names_draw(const struct frame *frame, const struct picked_name *picked);

/* Appends the import record for the map `file` in which `name` is under this key, and the other
   choices stand. With the key "", it is left to the guess. */
void names_write_record(ch_buffer *record, const char *file, const struct import_options *options,
                        const char *name, const char *key);

/* Takes back this frame's edits if any is to what an import record brings, and says why. */
void names_guard_edits(struct context *context, const ch_level *level);

#endif
