/* A session's side of the text pane: the draft that it shows, and the changes typed into it.

   Unlike an editor's edit, typed text is kept when it does not load. The scene then runs on with
   the last that did. */
#include "app/session.h"

#include "core/text.h"

#include <string.h>

/* Each load starts the scene again, so it waits for a gap in the typing. */
static const double resting_seconds = 0.3;

/* Another program's file is edited as the text that it converts to. Through `import`, a level reads
   such a file only as it is, so that one cannot be edited. */
static bool convert(struct session *session, const char *name, ch_buffer *text) {
    struct files files = files_alike(&session->files, NULL);
    struct invocation call = session->call;
    call.files = &files;
    ch_buffer unwanted = {0};
    const bool is_editable =
        strcmp(name, session->path) == 0 ||
        module_convert(session->module, &call, name, name, &unwanted) == CONVERTED;
    enum conversion result = CONVERSION_UNKNOWN;
    for (const char *const *kind = session->module->tools->kinds;
         *kind && is_editable && result == CONVERSION_UNKNOWN; kind++) {
        result =
            module_convert(session->module, &call, name, ch_short_print(".%s", *kind).text, text);
    }
    ch_buffer_free(&unwanted);
    files_close(&files);
    return result == CONVERTED && !text->failed;
}

const char *session_draft(struct session *session, const char *name, struct draft **draft) {
    *draft = drafts_find(&session->drafts, name);
    if (*draft) {
        return NULL;
    }
    if (disk_is_stream(name)) {
        return "it is a pipe or a device, not a file";
    }
    const struct toolset *tools = session->module->tools;
    const char *extension = path_extension(name);
    const bool is_ours = *extension && ch_text_index(tools->kinds, extension + 1) != CH_NONE;
    ch_buffer converted = {0};
    const bool converts = !is_ours && convert(session, name, &converted);
    const char *cause = "it is another program's file, to be changed there";
    if (converts || ch_text_index(tools->extensions, extension) == CH_NONE) {
        cause = drafts_open(&session->drafts, name, converts ? ch_buffer_text(&converted) : NULL);
    }
    ch_buffer_free(&converted);
    *draft = drafts_find(&session->drafts, name);
    return cause;
}

const char *pane_refresh(struct session *session) {
    struct pane *pane = &session->pane;
    if (!*pane->file) {
        text_box_free(&pane->box);
        memcpy(pane->file, session->path, PATH_SIZE);
    }
    struct draft *draft = NULL;
    const char *cause = session_draft(session, pane->file, &draft);
    if (!draft) {
        return cause;
    }
    return text_box_set(&pane->box, &draft->text) ? NULL : CH_NO_MEMORY;
}

/* A name without its folder will do for one of the files in use. */
static const char *full_name(const struct session *session, const char *file) {
    const struct name_list *read = &session->files.read;
    for (int index = 0; index < read->count; index++) {
        if (strcmp(path_name(read->names[index]), file) == 0 && names_find(read, file) == CH_NONE) {
            return read->names[index];
        }
    }
    return file;
}

const char *pane_show(struct session *session, const char *file, int line, int column) {
    struct pane *pane = &session->pane;
    struct draft *draft = NULL;
    const char *cause = session_draft(session, full_name(session, file), &draft);
    if (!draft) {
        return cause;
    }
    if (strcmp(pane->file, draft->name) != 0) {
        text_box_free(&pane->box);
        memcpy(pane->file, draft->name, PATH_SIZE);
    }
    cause = pane_refresh(session);
    if (!cause && line > 0) {
        text_box_put_caret(&pane->box, text_box_place(&pane->box, line, column), false);
        pane->box.reveal = REVEAL_IN_MIDDLE;
    }
    return cause;
}

const char *pane_replace(struct session *session, const ch_buffer *text, enum keystroke keystroke) {
    struct pane *pane = &session->pane;
    const ch_span span = text_box_selection(&pane->box);
    if (span.length == 0 && text->size == 0) {
        return NULL;
    }
    const bool joined = keystroke != KEYSTROKE_OTHER && keystroke == pane->last_keystroke &&
                        pane->box.caret == pane->last_caret &&
                        session->drafts.done == pane->last_change;
    struct draft *draft = drafts_find(&session->drafts, pane->file);
    const char *cause = drafts_replace(&session->drafts, draft, span, text, joined);
    if (!cause) {
        cause = pane_refresh(session);
    }
    if (cause) {
        return cause;
    }
    text_box_put_caret(&pane->box, span.start + (int)text->size, false);
    pane->last_keystroke = keystroke;
    pane->last_caret = pane->box.caret;
    pane->last_change = session->drafts.done;
    pane->load_is_due = true;
    pane->since_keystroke = 0;
    session->edit_is_open = false;
    return NULL;
}

bool pane_load(struct session *session, double elapsed) {
    struct pane *pane = &session->pane;
    pane->since_keystroke += elapsed;
    if (!pane->load_is_due || pane->since_keystroke < resting_seconds) {
        return false;
    }
    /* Half-typed lines are no news for the terminal. */
    FILE *stream = session->files.stream;
    session->files.stream = NULL;
    drafts_refresh(&session->drafts);
    session_load(session, LOAD_TYPED);
    session->files.stream = stream;
    return true;
}
