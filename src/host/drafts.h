/* The text of the files being edited, and every change to it, for undo and redo. */
#ifndef CHOREO_HOST_DRAFTS_H
#define CHOREO_HOST_DRAFTS_H

#include "core/encoding.h"
#include "host/disk.h"
#include "host/edit.h"

struct draft {
    char name[PATH_SIZE];
    char extension[32]; /* of our own format for it: ".level" */
    ch_buffer text;
    ch_buffer saved_text;  /* while `text` equals this, there is nothing to save */
    ch_buffer saved_bytes; /* the file as it was last read or written */
    ch_encoding encoding;
    bool converted; /* the file is in another format, and `text` is its conversion */
    struct draft *next;
};

/* Start it as {0}. */
struct drafts {
    struct draft *first;
    struct change *changes;
    int count; /* those past `done` have been undone */
    int done;
    int capacity;
};

/* Makes the changes, as one step of undo or, when `joined`, as more of the step before.
   Returns NULL, or why nothing was changed. `made` is how many changes it took; may be 0.
   If there were any, and something had been undone, one of the next two must follow. */
const char *drafts_apply(struct drafts *drafts, struct edits *edits, bool joined, int *made);

/* The changes stay, so what was undone before them can no longer be redone. */
void drafts_keep(struct drafts *drafts);

/* Takes back the last `made` changes without a trace: they gave a file that does not load. */
void drafts_retract(struct drafts *drafts, int made);

/* False when there is nothing to undo or redo. */
bool drafts_undo(struct drafts *drafts);
bool drafts_redo(struct drafts *drafts);

/* Gives the unsaved text of `path`, if it has any. */
bool drafts_read(const struct drafts *drafts, const char *path, ch_file *file);

/* The first draft with unsaved changes, or NULL. */
struct draft *drafts_unsaved(const struct drafts *drafts);
int drafts_unsaved_count(const struct drafts *drafts);

/* Takes in what another program wrote to the file, as a step that can be undone. */
void drafts_take_from_disk(struct drafts *drafts, struct draft *draft);

/* Does that for each draft that has no unsaved changes. */
void drafts_refresh(struct drafts *drafts);

/* Whether writing the draft to `path` would overwrite something that it has not seen. */
bool draft_conflicts(const struct draft *draft, const char *path);

/* The draft's text as the bytes of a file, in its own encoding. */
void draft_encode(const struct draft *draft, ch_buffer *bytes);

/* Writes `bytes` to `path`, which becomes the draft's name. Returns NULL, or the cause. */
const char *draft_save(struct draft *draft, const char *path, const ch_buffer *bytes);

void drafts_free(struct drafts *drafts);

#endif
