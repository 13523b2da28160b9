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
    bool converted;   /* the file is in another format, and `text` is its conversion */
    bool was_changed; /* ever; until then it has only been looked at */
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

/* NULL when the file has none. */
struct draft *drafts_find(const struct drafts *drafts, const char *name);

/* Gives a draft to a file that has none, whether it loads or not. `conversion` is NULL, or our text
   for a file in another format. Returns NULL, or the cause. */
const char *drafts_open(struct drafts *drafts, const char *name, const char *conversion);

/* One change that stays, whatever the file then says. Returns NULL, or why it was not made. */
const char *drafts_replace(struct drafts *drafts, struct draft *draft, ch_span span,
                           const ch_buffer *text, bool joined);

/* Copies the texts without their changes, for another thread. False when memory runs out. */
bool drafts_copy(struct drafts *copy, const struct drafts *drafts);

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

/* The draft that an undo, or a redo, would change first. NULL when there is none. */
const struct draft *drafts_next_changed(const struct drafts *drafts, bool redo);

/* Gives the unsaved text of `path`, if it has any. */
bool drafts_read(const struct drafts *drafts, const char *path, ch_file *file);

bool draft_is_unsaved(const struct draft *draft);

/* The first draft with unsaved changes, or NULL. */
struct draft *drafts_unsaved(const struct drafts *drafts);
int drafts_unsaved_count(const struct drafts *drafts);

/* Takes in what another program wrote to the file, as a step that can be undone. */
void drafts_take_from_disk(struct drafts *drafts, struct draft *draft);

/* Does that for each draft that has no unsaved changes, and drops those that never had any. */
void drafts_refresh(struct drafts *drafts);

/* Whether writing the draft to `path` would overwrite something that it has not seen. */
bool draft_conflicts(const struct draft *draft, const char *path);

/* The draft's text as the bytes of a file, in its own encoding. */
void draft_encode(const struct draft *draft, ch_buffer *bytes);

/* Writes `bytes` to `path`, which becomes the draft's name. Returns NULL, or the cause. */
const char *draft_save(struct draft *draft, const char *path, const ch_buffer *bytes);

void drafts_free(struct drafts *drafts);

#endif
