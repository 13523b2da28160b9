#include "host/rewrite.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static enum status check_out(const struct invocation *call) {
    const char *out = option_text(call, "out");
    char folder[PATH_SIZE];
    if (disk_is_folder(out)) {
        return command_failed(call, "cannot write %s: it is a folder", out);
    }
    if (disk_stamp(out).exists && !option_text(call, "force")) {
        return command_failed(call, "%s already exists; add --force to overwrite it", out);
    }
    path_folder(out, folder);
    if (access(*folder ? folder : ".", W_OK) != 0) {
        return command_failed(call, "cannot write %s: %s", out, strerror(errno));
    }
    return STATUS_OK;
}

/* NULL, or the cause. */
static const char *apply(struct rewrite *rewrite, struct edits *edits) {
    int made = 0;
    const char *cause = drafts_apply(&rewrite->drafts, edits, false, &made);
    edits_free(edits);
    return cause;
}

enum status rewrite_begin(struct rewrite *rewrite, const struct invocation *call,
                          const ch_document *document) {
    if (check_out(call) != STATUS_OK) {
        return STATUS_FAILED;
    }
    /* An edit that changes nothing takes the draft now, whatever becomes of the file meanwhile. */
    struct edits edits = {0};
    edit_replace(&edits, document, (ch_span){0}, "%s", "");
    const char *cause = apply(rewrite, &edits);
    return cause ? command_failed(call, "cannot read %s: %s", document->name, cause) : STATUS_OK;
}

enum status rewrite_finish(struct rewrite *rewrite, const struct invocation *call,
                           struct edits *edits) {
    const char *cause = apply(rewrite, edits);
    if (cause) {
        return command_failed(call, "cannot write %s: %s", option_text(call, "out"), cause);
    }
    ch_buffer bytes = {0};
    draft_encode(rewrite->drafts.first, &bytes);
    const enum status status = rewrite_finish_with(call, &bytes);
    ch_buffer_free(&bytes);
    return status;
}

enum status rewrite_finish_with(const struct invocation *call, const ch_buffer *bytes) {
    const char *out = option_text(call, "out");
    /* Again, since a file of that name may have been made meanwhile. */
    if (check_out(call) != STATUS_OK) {
        return STATUS_FAILED;
    }
    const char *cause = bytes->failed ? CH_NO_MEMORY : disk_write(out, bytes->bytes, bytes->size);
    return cause ? command_failed(call, "cannot write %s: %s", out, cause) : STATUS_OK;
}

void rewrite_free(struct rewrite *rewrite) {
    drafts_free(&rewrite->drafts);
}
