/* For a command that works for a while, and then writes a changed copy of its input to --out.
   The file is written once, whole, so a command that is stopped leaves nothing behind. */
#ifndef CHOREO_HOST_REWRITE_H
#define CHOREO_HOST_REWRITE_H

#include "host/command.h"
#include "host/drafts.h"

/* Start it as {0}. */
struct rewrite {
    struct drafts drafts;
};

/* Checks all that can be known of --out before the work, and takes the input's text as it is now.
   Each of these prints why it has failed. */
enum status rewrite_begin(struct rewrite *rewrite, const struct invocation *call,
                          const ch_document *document);

/* Writes the input with these edits, which it frees. Its comments and its encoding stay. */
enum status rewrite_finish(struct rewrite *rewrite, const struct invocation *call,
                           struct edits *edits);

/* Or writes these bytes, for another format. */
enum status rewrite_finish_with(const struct invocation *call, const ch_buffer *bytes);

void rewrite_free(struct rewrite *rewrite);

#endif
