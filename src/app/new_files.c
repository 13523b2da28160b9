/* Files under a name that the user gives. Neither way ever writes over a file. */
#include "app/session.h"

#include "core/text.h"

#include <string.h>

/* Where a file of that name goes: beside `neighbour`, so that it finds the same files. */
static const char *place_file(struct session *session, const char *neighbour, const char *typed,
                              const char *extension, char path[PATH_SIZE]) {
    const ch_piece name = ch_trim((ch_piece){typed, strlen(typed)}, ch_is_space);
    if (name.length == 0) {
        return "it needs a name";
    }
    if (name.text[0] == '.' || strpbrk(name.text, "/\\:*?\"<>|")) {
        return "a name cannot begin with a dot, or hold / \\ : * ? \" < > |";
    }
    char beside[PATH_SIZE];
    const char *cause = files_place_to_save(&session->files, neighbour, beside);
    if (cause) {
        return cause;
    }
    char folder[PATH_SIZE];
    path_folder(beside, folder);
    const ch_short_text stem = ch_short_print("%.*s", (int)name.length, name.text);
    const ch_short_text whole =
        ch_short_print("%s%s", stem.text, ch_text_ends_with(stem.text, extension) ? "" : extension);
    if (!path_join(path, folder, whole.text)) {
        return "the path is too long";
    }
    /* In the data folder, it would also hide a built-in file of its name. */
    char hidden[PATH_SIZE];
    const bool hides = strcmp(folder, session->files.folder) == 0 &&
                       files_locate(&session->files, whole.text, hidden);
    return hides || disk_stamp(path).exists ? "a file of that name is there already" : NULL;
}

/* A template lacks the first record, which takes its title from the file's name. */
const char *session_make_file(struct session *session, const char *name, char path[PATH_SIZE]) {
    const char *scene = session->module->tools->name;
    const char *first = session->module->scene->first_example;
    const char *extension = path_extension(first);
    const ch_file *template =
        built_in_find(built_in_assets, ch_short_print("templates/%s%s", scene, extension).text);
    if (!template) {
        return "this scene has no template";
    }
    const ch_short_text neighbour = ch_short_print(BUILT_IN_PREFIX "%s/%s", scene, first);
    const char *cause = place_file(session, neighbour.text, name, extension, path);
    if (cause) {
        return cause;
    }
    char title[PATH_SIZE];
    path_with_extension(title, path_name(path), "");
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s ", extension + 1);
    ch_buffer_quote(&text, title);
    ch_buffer_print(&text, "\n%s", (const char *)template->bytes);
    cause = text.failed ? CH_NO_MEMORY : disk_write(path, text.bytes, text.size);
    ch_buffer_free(&text);
    if (!cause) {
        context_notice(&session->context, "Made %s", path);
    }
    return cause;
}

const char *session_save_as(struct session *session, const char *name) {
    struct draft *draft = NULL;
    const char *cause = session_draft(session, session->path, &draft);
    if (!draft) {
        return cause;
    }
    char from[PATH_SIZE];
    char path[PATH_SIZE];
    memcpy(from, draft->name, PATH_SIZE);
    cause = place_file(session, from, name, draft->extension, path);
    if (cause) {
        return cause;
    }
    ch_buffer bytes = {0};
    draft_encode(draft, &bytes);
    cause = draft_save(draft, path, &bytes);
    ch_buffer_free(&bytes);
    if (!cause) {
        session_follow_move(session, from, path);
        context_notice(&session->context, "Saved %s", path);
    }
    return cause;
}
