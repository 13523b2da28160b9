/* Writes a session's edits. Whatever goes wrong, both the old file and the edits stay. */
#include "app/session.h"

#include <string.h>

/* A file in another format is written in it if the module can; if not, ours goes beside it. */
static const char *make_bytes(struct session *session, const struct draft *draft,
                              char path[PATH_SIZE], ch_buffer *bytes) {
    const enum conversion result =
        draft->converted ? module_convert(session->module, &session->call, draft->name, path, bytes)
                         : CONVERSION_UNKNOWN;
    if (result != CONVERSION_UNKNOWN) {
        return result == CONVERTED ? NULL : "it cannot be converted";
    }
    draft_encode(draft, bytes);
    char original[PATH_SIZE];
    memcpy(original, path, PATH_SIZE);
    const bool fits = !draft->converted || path_with_extension(path, original, draft->extension);
    return fits ? NULL : "the path is too long";
}

const char *session_file_bytes(struct session *session, const char *name, char path[PATH_SIZE],
                               ch_buffer *bytes) {
    const struct draft *draft = drafts_find(&session->drafts, name);
    path_join(path, "", name);
    if (draft && draft_is_unsaved(draft)) {
        return make_bytes(session, draft, path, bytes);
    }
    struct files files = files_alike(&session->files, NULL);
    const ch_source source = files_source(&files);
    ch_file file = {0};
    const char *cause = source.read(source.context, &(ch_request){.name = name}, &file);
    ch_buffer_append(bytes, file.bytes, file.size);
    files_close(&files);
    return cause;
}

bool session_has_unsaved_edits(const struct session *session) {
    return drafts_unsaved(&session->drafts) && !session->files.is_lesson_copy;
}

bool saving_must_ask(bool overwrites, const char *path, char conflict[PATH_SIZE]) {
    const bool agreed = strcmp(conflict, path) == 0;
    if (overwrites && !agreed) {
        memcpy(conflict, path, PATH_SIZE);
    }
    return overwrites && !agreed;
}

static enum saving report(struct session *session, const char *path, const char *cause) {
    if (cause) {
        context_notice(&session->context, "Cannot save %s: %s. Your edits are kept.", path, cause);
        return SAVE_FAILED;
    }
    context_notice(&session->context, "Saved %s%s", path,
                   session->problems.size > 0 ? ", but there are errors" : "");
    return SAVED;
}

void session_follow_move(struct session *session, const char *from, const char *to) {
    if (strcmp(session->pane.file, from) == 0) {
        memcpy(session->pane.file, to, PATH_SIZE);
    }
    if (strcmp(session->path, from) == 0) {
        memcpy(session->path, to, PATH_SIZE);
        memcpy(session->loaded_path, to, PATH_SIZE);
    }
    session_load(session, LOAD_EDIT);
}

static enum saving save_draft(struct session *session, struct draft *draft,
                              char conflict[PATH_SIZE]) {
    char name[PATH_SIZE];
    char path[PATH_SIZE];
    memcpy(name, draft->name, PATH_SIZE);
    ch_buffer bytes = {0};
    const char *cause = files_place_to_save(&session->files, name, path);
    if (!cause) {
        cause = make_bytes(session, draft, path, &bytes);
    }
    const bool asks = !cause && saving_must_ask(draft_conflicts(draft, path), path, conflict);
    if (!cause && !asks) {
        cause = draft_save(draft, path, &bytes);
    }
    ch_buffer_free(&bytes);
    if (asks) {
        return SAVE_CONFLICT;
    }
    if (!cause && strcmp(name, path) == 0) {
        files_changed(&session->files); /* Our own write is no news. */
    } else if (!cause) {
        /* The notice is never seen if the program is about to quit. */
        fprintf(session->call.err, "choreo: your edits of %s are saved in %s\n", path_name(name),
                path);
        const bool has_game = session_progress(session) != 0 && !session_game_is_unsaved(session);
        session_follow_move(session, name, path);
        if (has_game) {
            /* That load has ended it, but it was saved a moment ago, beside the moved file. */
            memcpy(session->path, session->game.path, PATH_SIZE);
            session_load(session, LOAD_FILE);
        }
    }
    const enum saving result = report(session, path, cause);
    if (!cause && draft->converted) {
        context_notice(&session->context, "Saved %s, which has no room for comments", path);
    }
    return result;
}

enum saving session_save(struct session *session, char conflict[PATH_SIZE]) {
    if (session->edit_is_refused && drafts_unsaved(&session->drafts)) {
        return report(session, path_name(session->path),
                      "it would not load; Ctrl+Z undoes an edit");
    }
    enum saving result = SAVED;
    for (struct draft *draft = drafts_unsaved(&session->drafts); draft && result == SAVED;
         draft = drafts_unsaved(&session->drafts)) {
        result = save_draft(session, draft, conflict);
    }
    return result;
}

enum saving session_export(struct session *session, char name[PATH_SIZE], const char *extension,
                           char conflict[PATH_SIZE]) {
    char beside[PATH_SIZE];
    char path[PATH_SIZE];
    const char *cause = files_place_to_save(&session->files, name, beside);
    if (cause || !path_with_extension(path, beside, extension)) {
        return report(session, beside, cause ? cause : "the path is too long");
    }
    if (saving_must_ask(disk_stamp(path).exists, path, conflict)) {
        return SAVE_CONFLICT;
    }
    ch_buffer bytes = {0};
    const bool converted =
        module_convert(session->module, &session->call, name, path, &bytes) == CONVERTED;
    cause = converted && !bytes.failed ? disk_write(path, bytes.bytes, bytes.size)
                                       : "it cannot be converted";
    ch_buffer_free(&bytes);
    /* The scene may use the new file. Left to the watch, that news would replace the notice. */
    if (files_changed(&session->files)) {
        drafts_refresh(&session->drafts);
        session_load(session, LOAD_EDIT);
    }
    memcpy(name, path, PATH_SIZE);
    return report(session, path, cause);
}
