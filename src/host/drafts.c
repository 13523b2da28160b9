#include "host/drafts.h"

#include "core/text.h"
#include "host/built_in.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Making a change swaps `other` with the text at `span`, which turns it into its own reverse. */
struct change {
    struct draft *draft;
    ch_span span;
    ch_buffer other;
    bool joined; /* part of the same step as the change before */
};

static bool same_bytes(const ch_buffer *first, const ch_buffer *second) {
    return first->size == second->size &&
           memcmp(ch_buffer_text(first), ch_buffer_text(second), first->size) == 0;
}

static void copy_bytes(ch_buffer *to, const ch_buffer *from) {
    ch_buffer_clear(to);
    ch_buffer_append(to, from->bytes, from->size);
}

bool draft_is_unsaved(const struct draft *draft) {
    return !same_bytes(&draft->text, &draft->saved_text);
}

static bool swap(struct change *change) {
    const char *old = ch_buffer_text(&change->draft->text);
    const ch_span span = change->span;
    ch_buffer text = {0};
    ch_buffer taken = {0};
    ch_buffer_append(&taken, old + span.start, (size_t)span.length);
    ch_buffer_append(&text, old, (size_t)span.start);
    ch_buffer_print(&text, "%s%s", ch_buffer_text(&change->other), old + span.start + span.length);
    if (text.failed || taken.failed) {
        ch_buffer_free(&text);
        ch_buffer_free(&taken);
        return false;
    }
    change->span.length = (int)change->other.size;
    ch_buffer_free(&change->draft->text);
    ch_buffer_free(&change->other);
    change->draft->text = text;
    change->draft->was_changed = true;
    change->other = taken;
    return true;
}

void drafts_keep(struct drafts *drafts) {
    while (drafts->count > drafts->done) {
        ch_buffer_free(&drafts->changes[--drafts->count].other);
    }
}

/* It goes in ahead of the undone changes, which are good again if it is retracted. */
static bool make_change(struct drafts *drafts, struct change change, const ch_buffer *text) {
    struct change *changes =
        ch_array_grow(drafts->changes, drafts->count, &drafts->capacity, sizeof *changes);
    if (!changes) {
        return false;
    }
    drafts->changes = changes;
    copy_bytes(&change.other, text);
    if (change.other.failed || !swap(&change)) {
        ch_buffer_free(&change.other);
        return false;
    }
    struct change *place = &changes[drafts->done];
    memmove(place + 1, place, (size_t)(drafts->count - drafts->done) * sizeof *place);
    *place = change;
    drafts->count++;
    drafts->done++;
    return true;
}

struct draft *drafts_find(const struct drafts *drafts, const char *name) {
    struct draft *draft = drafts->first;
    while (draft && strcmp(draft->name, name) != 0) {
        draft = draft->next;
    }
    return draft;
}

static const char *read_bytes(const char *name, ch_buffer *bytes) {
    if (!is_built_in(name)) {
        return disk_read(name, bytes);
    }
    const ch_file *file = built_in_find(built_in_data, name + strlen(BUILT_IN_PREFIX));
    if (!file) {
        return "there is no such file";
    }
    ch_buffer_append(bytes, file->bytes, file->size);
    return bytes->failed ? CH_NO_MEMORY : NULL;
}

static ch_file as_file(const char *name, const ch_buffer *bytes) {
    return (ch_file){name, ch_buffer_text(bytes), bytes->size};
}

/* Whether the file is in some format other than the draft's own. */
static bool is_foreign(const struct draft *draft) {
    const ch_file file = as_file(draft->name, &draft->saved_bytes);
    char kind[sizeof draft->extension];
    ch_file_kind(&file, kind, sizeof kind);
    return !ch_text_equal(kind, draft->extension + 1);
}

static void free_draft(struct draft *draft) {
    ch_buffer_free(&draft->text);
    ch_buffer_free(&draft->saved_text);
    ch_buffer_free(&draft->saved_bytes);
    free(draft);
}

/* The kind is that of the text's first record, or else what the name says. */
static void name_extension(struct draft *draft) {
    const ch_file file = as_file(draft->name, &draft->text);
    ch_file_kind(&file, draft->extension + 1, sizeof draft->extension - 1);
    draft->extension[0] = '.';
    if (!draft->extension[1]) {
        snprintf(draft->extension, sizeof draft->extension, "%s", path_extension(draft->name));
    }
}

/* `loaded` is the text that a loader made of the file, or NULL. It is used if the file is foreign.
 */
static const char *fill_draft(struct draft *draft, const char *name, const char *loaded) {
    snprintf(draft->name, sizeof draft->name, "%s", name);
    const char *cause = read_bytes(draft->name, &draft->saved_bytes);
    if (cause) {
        return cause;
    }
    if (loaded) {
        ch_buffer_print(&draft->text, "%s", loaded);
        name_extension(draft);
        draft->converted = is_foreign(draft);
    }
    if (!draft->converted) {
        const ch_file file = as_file(draft->name, &draft->saved_bytes);
        ch_buffer_clear(&draft->text);
        cause = ch_decode(&file, &draft->text, &draft->encoding);
        name_extension(draft);
    }
    copy_bytes(&draft->saved_text, &draft->text);
    return draft->text.failed || draft->saved_text.failed ? CH_NO_MEMORY : cause;
}

const char *drafts_open(struct drafts *drafts, const char *name, const char *conversion) {
    struct draft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        return CH_NO_MEMORY;
    }
    const char *cause = fill_draft(draft, name, conversion);
    if (cause) {
        free_draft(draft);
        return cause;
    }
    draft->next = drafts->first;
    drafts->first = draft;
    return NULL;
}

const char *drafts_replace(struct drafts *drafts, struct draft *draft, ch_span span,
                           const ch_buffer *text, bool joined) {
    if (draft->text.size - (size_t)span.length + text->size > CH_MAX_FILE_BYTES) {
        return "the file would be larger than the limit of 16 MiB";
    }
    if (text->failed ||
        !make_change(drafts, (struct change){draft, span, .joined = joined}, text)) {
        return CH_NO_MEMORY;
    }
    drafts_keep(drafts);
    return NULL;
}

bool drafts_copy(struct drafts *copy, const struct drafts *drafts) {
    for (const struct draft *draft = drafts->first; draft; draft = draft->next) {
        struct draft *twin = calloc(1, sizeof *twin);
        if (!twin) {
            return false;
        }
        twin->next = copy->first;
        copy->first = twin;
        memcpy(twin->name, draft->name, sizeof twin->name);
        memcpy(twin->extension, draft->extension, sizeof twin->extension);
        twin->converted = draft->converted;
        twin->was_changed = draft->was_changed;
        copy_bytes(&twin->text, &draft->text);
        copy_bytes(&twin->saved_text, &draft->saved_text);
        copy_bytes(&twin->saved_bytes, &draft->saved_bytes);
        if (twin->text.failed || twin->saved_text.failed || twin->saved_bytes.failed) {
            return false;
        }
    }
    return true;
}

/* Makes sure that the document has a draft, and that the draft is what was loaded. */
static const char *prepare_draft(struct drafts *drafts, const ch_document *document) {
    const char *cause = drafts_find(drafts, document->name)
                            ? NULL
                            : drafts_open(drafts, document->name, document->text);
    const struct draft *draft = drafts_find(drafts, document->name);
    if (!draft) {
        return cause;
    }
    const bool is_current = strcmp(ch_buffer_text(&draft->text), document->text) == 0;
    return is_current ? NULL : "the file has just changed on disk";
}

/* The last first, so that each change leaves the spans of the others where they are. */
static int compare_edits(const void *first_item, const void *second_item) {
    const struct edit *first = first_item;
    const struct edit *second = second_item;
    if (first->document != second->document) {
        return first->document->order - second->document->order;
    }
    if (first->span.start != second->span.start) {
        return second->span.start - first->span.start;
    }
    const int by_length = second->span.length - first->span.length;
    return by_length != 0 ? by_length : second->order - first->order;
}

static const char *prepare_batch(struct drafts *drafts, struct edits *edits) {
    if (edits->failed) {
        return CH_NO_MEMORY;
    }
    if (edits->count > 0) {
        qsort(edits->items, (size_t)edits->count, sizeof *edits->items, compare_edits);
    }
    const char *cause = NULL;
    for (int index = 0; index < edits->count && !cause; index++) {
        const struct edit *edit = &edits->items[index];
        if (index == 0 || edit[-1].document != edit->document) {
            cause = prepare_draft(drafts, edit->document);
        } else if (edit->span.start + edit->span.length > edit[-1].span.start) {
            cause = "two of the changes are to the same text";
        }
    }
    return cause;
}

static bool changes_nothing(const struct edit *edit) {
    return edit->text.size == (size_t)edit->span.length &&
           memcmp(ch_buffer_text(&edit->text), edit->document->text + edit->span.start,
                  edit->text.size) == 0;
}

const char *drafts_apply(struct drafts *drafts, struct edits *edits, bool joined, int *made) {
    *made = 0;
    const char *cause = prepare_batch(drafts, edits);
    for (int index = 0; index < edits->count && !cause; index++) {
        const struct edit *edit = &edits->items[index];
        if (changes_nothing(edit)) {
            continue;
        }
        const struct change change = {drafts_find(drafts, edit->document->name), edit->span,
                                      .joined = joined || *made > 0};
        if (change.draft && make_change(drafts, change, &edit->text)) {
            ++*made;
        } else {
            drafts_retract(drafts, *made);
            *made = 0;
            cause = CH_NO_MEMORY;
        }
    }
    return cause;
}

void drafts_retract(struct drafts *drafts, int made) {
    for (; made > 0 && swap(&drafts->changes[drafts->done - 1]); made--) {
        struct change *place = &drafts->changes[--drafts->done];
        ch_buffer_free(&place->other);
        drafts->count--;
        memmove(place, place + 1, (size_t)(drafts->count - drafts->done) * sizeof *place);
    }
}

bool drafts_undo(struct drafts *drafts) {
    const int before = drafts->done;
    while (drafts->done > 0 && swap(&drafts->changes[drafts->done - 1])) {
        if (!drafts->changes[--drafts->done].joined) {
            break;
        }
    }
    return drafts->done != before;
}

bool drafts_redo(struct drafts *drafts) {
    const int before = drafts->done;
    while (drafts->done < drafts->count &&
           (drafts->done == before || drafts->changes[drafts->done].joined) &&
           swap(&drafts->changes[drafts->done])) {
        drafts->done++;
    }
    return drafts->done != before;
}

const struct draft *drafts_next_changed(const struct drafts *drafts, bool redo) {
    const int index = redo ? drafts->done : drafts->done - 1;
    return ch_is_index(index, drafts->count) ? drafts->changes[index].draft : NULL;
}

bool drafts_read(const struct drafts *drafts, const char *path, ch_file *file) {
    const struct draft *draft = drafts_find(drafts, path);
    /* Converting a saved file again would lay its text out anew, under the changes' feet. */
    if (!draft || !(draft_is_unsaved(draft) ||
                    (draft->converted && draft->was_changed && !draft_conflicts(draft, path)))) {
        return false;
    }
    *file = as_file(draft->name, &draft->text);
    return true;
}

struct draft *drafts_unsaved(const struct drafts *drafts) {
    struct draft *draft = drafts->first;
    while (draft && !draft_is_unsaved(draft)) {
        draft = draft->next;
    }
    return draft;
}

int drafts_unsaved_count(const struct drafts *drafts) {
    int count = 0;
    for (const struct draft *draft = drafts->first; draft; draft = draft->next) {
        count += draft_is_unsaved(draft);
    }
    return count;
}

/* For a file that cannot be followed as text: the next edit starts from it afresh. */
static void forget_draft(struct drafts *drafts, struct draft *draft) {
    int kept = 0;
    const int done = drafts->done;
    for (int index = 0; index < drafts->count; index++) {
        if (drafts->changes[index].draft == draft) {
            ch_buffer_free(&drafts->changes[index].other);
            drafts->done -= index < done;
        } else {
            drafts->changes[kept++] = drafts->changes[index];
        }
    }
    drafts->count = kept;
    struct draft **link = &drafts->first;
    while (*link && *link != draft) {
        link = &(*link)->next;
    }
    *link = draft->next;
    free_draft(draft);
}

void drafts_take_from_disk(struct drafts *drafts, struct draft *draft) {
    ch_buffer_clear(&draft->saved_bytes);
    ch_buffer_clear(&draft->saved_text);
    bool followed = !draft->converted && !read_bytes(draft->name, &draft->saved_bytes);
    const ch_file file = as_file(draft->name, &draft->saved_bytes);
    followed = followed && !ch_decode(&file, &draft->saved_text, &draft->encoding);
    const struct change whole = {draft, {0, (int)draft->text.size}, .joined = false};
    if (followed && make_change(drafts, whole, &draft->saved_text)) {
        drafts_keep(drafts);
    } else {
        forget_draft(drafts, draft);
    }
}

void drafts_refresh(struct drafts *drafts) {
    for (struct draft *next = drafts->first; next;) {
        struct draft *draft = next;
        next = draft->next;
        if (draft_is_unsaved(draft)) {
            continue;
        }
        if (!draft->was_changed) {
            forget_draft(drafts, draft);
        } else if (draft_conflicts(draft, draft->name)) {
            drafts_take_from_disk(drafts, draft);
        }
    }
}

bool draft_conflicts(const struct draft *draft, const char *path) {
    if (is_built_in(path) || !disk_stamp(path).exists) {
        return false;
    }
    ch_buffer bytes = {0};
    const bool differs = disk_read(path, &bytes) || !same_bytes(&bytes, &draft->saved_bytes);
    ch_buffer_free(&bytes);
    return differs;
}

void draft_encode(const struct draft *draft, ch_buffer *bytes) {
    if (!ch_encode(ch_buffer_text(&draft->text), draft->encoding, bytes)) {
        /* Better another encoding than a lost character. */
        copy_bytes(bytes, &draft->text);
    }
}

const char *draft_save(struct draft *draft, const char *path, const ch_buffer *bytes) {
    const char *cause = bytes->failed ? CH_NO_MEMORY : disk_write(path, bytes->bytes, bytes->size);
    if (cause) {
        return cause;
    }
    snprintf(draft->name, sizeof draft->name, "%s", path);
    copy_bytes(&draft->saved_bytes, bytes);
    copy_bytes(&draft->saved_text, &draft->text);
    draft->converted = draft->converted && is_foreign(draft);
    return draft->saved_bytes.failed || draft->saved_text.failed ? CH_NO_MEMORY : NULL;
}

void drafts_free(struct drafts *drafts) {
    drafts->done = 0;
    drafts_keep(drafts);
    free(drafts->changes);
    while (drafts->first) {
        struct draft *next = drafts->first->next;
        free_draft(drafts->first);
        drafts->first = next;
    }
    *drafts = (struct drafts){0};
}
