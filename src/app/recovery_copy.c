#include "app/recovery_copy.h"

#include "core/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What the list of contents says of each draft. */
enum draft_field {
    DRAFT_FILE, /* in the copy */
    DRAFT_PATH,
    DRAFT_EXTENSION,
    DRAFT_ENCODING, /* a ch_encoding, or `converted` */
    DRAFT_ORIGIN,   /* the hash of the file that was edited */
    DRAFT_FIELD_COUNT,
};

static const char format[] = "choreo recovery 1";
static const char contents_name[] = "contents";
static const char converted[] = "converted";

static ch_short_text hash_of(const void *bytes, size_t size) {
    uint64_t hash = CH_HASH_START;
    ch_hash_bytes(&hash, bytes, size);
    return ch_short_print("%016" PRIx64, hash);
}

static bool same_bytes(const ch_buffer *first, const ch_buffer *second) {
    return first->size == second->size &&
           memcmp(ch_buffer_text(first), ch_buffer_text(second), first->size) == 0;
}

/* ---- The list of contents ---- */

static void add_field(struct recovery_copy *copy, const char *text) {
    ch_buffer_append(&copy->contents, text, strlen(text) + 1);
}

/* The next start may be in another working folder. */
static void make_absolute(char path[PATH_SIZE], const char *name) {
    if (!*name || is_built_in(name) || !disk_absolute(name, path)) {
        path_join(path, "", name);
    }
}

static void add_path(struct recovery_copy *copy, const char *name) {
    char path[PATH_SIZE];
    make_absolute(path, name);
    add_field(copy, path);
}

/* Past the last, every field is empty. */
static const char *field_at(const struct recovery_copy *copy, int index) {
    const char *field = ch_buffer_text(&copy->contents);
    const char *end = field + copy->contents.size;
    for (; index > 0 && field < end; index--) {
        field += strlen(field) + 1;
    }
    return field < end ? field : "";
}

const char *copy_field(const struct recovery_copy *copy, enum copy_field field) {
    return field_at(copy, (int)field);
}

static const char *draft_field(const struct recovery_copy *copy, int draft,
                               enum draft_field field) {
    return field_at(copy, COPY_FIELD_COUNT + draft * DRAFT_FIELD_COUNT + (int)field);
}

static bool has_draft(const struct recovery_copy *copy, int draft) {
    return *draft_field(copy, draft, DRAFT_FILE) != '\0';
}

/* ---- Its files ---- */

static struct kept_file *add_file(struct recovery_copy *copy, const char *name) {
    struct kept_file *file = calloc(1, sizeof *file);
    if (!file) {
        copy->contents.failed = true;
        return NULL;
    }
    path_join(file->name, "", name);
    file->next = copy->files;
    copy->files = file;
    return file;
}

static const ch_buffer *text_of(const struct recovery_copy *copy, const char *name) {
    const struct kept_file *file = copy->files;
    while (file && strcmp(file->name, name) != 0) {
        file = file->next;
    }
    return file ? &file->text : NULL;
}

void copy_free(struct recovery_copy *copy) {
    while (copy->files) {
        struct kept_file *next = copy->files->next;
        ch_buffer_free(&copy->files->text);
        free(copy->files);
        copy->files = next;
    }
    ch_buffer_free(&copy->contents);
}

bool copy_equals(const struct recovery_copy *first, const struct recovery_copy *second) {
    const struct kept_file *one = first->files;
    const struct kept_file *other = second->files;
    while (one && other && same_bytes(&one->text, &other->text)) {
        one = one->next;
        other = other->next;
    }
    return !one && !other && same_bytes(&first->contents, &second->contents);
}

/* ---- Taking one ---- */

static void take_game(struct recovery_copy *copy, const struct session *session) {
    const struct keeping *keeping = session->module->scene->keeping;
    const ch_short_text name = ch_short_print("game.%s", keeping->kind);
    char data[PATH_SIZE];
    make_absolute(data, session->loaded_path);
    struct kept_file *file = add_file(copy, name.text);
    if (file) {
        keeping->write(&session->context, is_built_in(data) ? path_name(data) : data, &file->text);
    }
    add_field(copy, name.text);
}

/* Its name in the copy follows from its path, so an older list of contents is never misled. */
static void take_draft(struct recovery_copy *copy, const struct draft *draft) {
    char path[PATH_SIZE];
    make_absolute(path, draft->name);
    const ch_short_text name =
        ch_short_print("%s%s", hash_of(path, strlen(path)).text,
                       draft->converted ? draft->extension : path_extension(path));
    struct kept_file *file = add_file(copy, name.text);
    if (file) {
        ch_buffer_append(&file->text, draft->text.bytes, draft->text.size);
    }
    add_field(copy, name.text);
    add_field(copy, path);
    add_field(copy, draft->extension);
    add_field(copy, draft->converted ? converted : ch_short_print("%d", (int)draft->encoding).text);
    add_field(copy, hash_of(draft->saved_bytes.bytes, draft->saved_bytes.size).text);
}

void copy_take(struct recovery_copy *copy, const struct session *session) {
    const bool keeps_game = session_game_is_unsaved(session);
    add_field(copy, format);
    add_field(copy, session->module->tools->name);
    add_path(copy, session->files.folder);
    add_path(copy, keeps_game ? session->loaded_path : session->path);
    if (keeps_game) {
        take_game(copy, session);
    } else {
        add_field(copy, "");
    }
    add_path(copy, session->game.path);
    add_field(copy, session->game.data_name);
    for (const struct draft *draft = session->drafts.first; draft; draft = draft->next) {
        if (!same_bytes(&draft->text, &draft->saved_text)) {
            take_draft(copy, draft);
        }
    }
}

/* ---- On disk ---- */

static const char *write_file(const char *folder, const char *name, const ch_buffer *bytes) {
    char path[PATH_SIZE];
    if (!path_join(path, folder, name)) {
        return "the path is too long";
    }
    return bytes->failed ? CH_NO_MEMORY : disk_write(path, bytes->bytes, bytes->size);
}

/* The list comes last, so whenever the program is killed, it names only files that are there. */
const char *copy_write(const struct recovery_copy *copy, const char *folder) {
    const char *cause = NULL;
    for (const struct kept_file *file = copy->files; file && !cause; file = file->next) {
        cause = write_file(folder, file->name, &file->text);
    }
    return cause ? cause : write_file(folder, contents_name, &copy->contents);
}

bool copy_is_in(const char *folder) {
    char path[PATH_SIZE];
    return path_join(path, folder, contents_name) && disk_stamp(path).exists;
}

static const char *read_file(const char *folder, const char *name, ch_buffer *bytes) {
    char path[PATH_SIZE];
    return path_join(path, folder, name) ? disk_read(path, bytes) : "the path is too long";
}

static const char *read_kept(struct recovery_copy *copy, const char *folder, const char *name) {
    struct kept_file *file = add_file(copy, name);
    return file ? read_file(folder, name, &file->text) : CH_NO_MEMORY;
}

const char *copy_read(struct recovery_copy *copy, const char *folder) {
    const char *cause = read_file(folder, contents_name, &copy->contents);
    if (cause) {
        return cause;
    }
    const struct module *module = module_named(copy_field(copy, COPY_SCENE));
    const char *game = copy_field(copy, COPY_GAME);
    if (strcmp(copy_field(copy, COPY_FORMAT), format) != 0 || !module ||
        (*game ? !module->scene->keeping : !has_draft(copy, 0))) {
        return "it is damaged, or from a later version";
    }
    cause = *game ? read_kept(copy, folder, game) : NULL;
    for (int draft = 0; has_draft(copy, draft) && !cause; draft++) {
        cause = read_kept(copy, folder, draft_field(copy, draft, DRAFT_FILE));
    }
    return cause;
}

/* ---- Bringing it back ---- */

enum fate { FILE_AS_IT_WAS, FILE_CHANGED, FILE_GONE, FILE_SAVED };

/* Fills in all of a draft but its text, from the file as it is now. */
static enum fate find_origin(const struct recovery_copy *copy, int index, struct draft *draft) {
    const char *encoding = draft_field(copy, index, DRAFT_ENCODING);
    path_join(draft->name, "", draft_field(copy, index, DRAFT_PATH));
    snprintf(draft->extension, sizeof draft->extension, "%s",
             draft_field(copy, index, DRAFT_EXTENSION));
    draft->converted = strcmp(encoding, converted) == 0;
    draft->encoding = (ch_encoding)ch_clamp((int)strtol(encoding, NULL, 10), 0, CH_WINDOWS_1252);

    struct files files = {.scene = copy_field(copy, COPY_SCENE)};
    const ch_source source = files_source(&files);
    ch_file file = {0};
    enum fate fate = FILE_GONE;
    if (!source.read(source.context, &(ch_request){.name = draft->name}, &file)) {
        const char *origin = draft_field(copy, index, DRAFT_ORIGIN);
        fate = strcmp(hash_of(file.bytes, file.size).text, origin) == 0 ? FILE_AS_IT_WAS
                                                                        : FILE_CHANGED;
    }
    ch_encoding present = CH_UTF8;
    if (fate != FILE_GONE && !draft->converted && ch_decode(&file, &draft->saved_text, &present)) {
        ch_buffer_clear(&draft->saved_text);
    }
    /* A draft that has not seen the file's bytes asks before it overwrites them. */
    if (fate == FILE_AS_IT_WAS) {
        ch_buffer_append(&draft->saved_bytes, file.bytes, file.size);
    }
    files_close(&files);
    const ch_buffer *text = text_of(copy, draft_field(copy, index, DRAFT_FILE));
    return same_bytes(text, &draft->saved_text) ? FILE_SAVED : fate;
}

static void empty_draft(struct draft *draft) {
    ch_buffer_free(&draft->saved_text);
    ch_buffer_free(&draft->saved_bytes);
}

bool copy_describe(const struct recovery_copy *copy, ch_buffer *text) {
    static const char *const remarks[] = {
        [FILE_AS_IT_WAS] = "",
        [FILE_CHANGED] = ", which has changed on disk since",
        [FILE_GONE] = ", which is no longer on disk",
    };
    if (*copy_field(copy, COPY_GAME)) {
        ch_buffer_print(text, "A %s in %.60s. ",
                        module_named(copy_field(copy, COPY_SCENE))->scene->keeping->kind,
                        path_name(copy_field(copy, COPY_OPEN_FILE)));
    }
    for (int index = 0; has_draft(copy, index); index++) {
        struct draft draft = {0};
        const enum fate fate = find_origin(copy, index, &draft);
        if (fate != FILE_SAVED) {
            ch_buffer_print(text, "Edits of %.60s%s. ", path_name(draft.name), remarks[fate]);
        }
        empty_draft(&draft);
    }
    return text->size > 0 || text->failed;
}

/* As one edit of the whole file, so that undo goes back to that. */
static bool replace_text(struct drafts *drafts, struct draft *draft, const ch_buffer *text) {
    const ch_buffer *saved = &draft->saved_text;
    ch_buffer_append(&draft->text, saved->bytes, saved->size);
    return !draft->text.failed &&
           !drafts_replace(drafts, draft, (ch_span){0, (int)saved->size}, text, drafts->done > 0);
}

static bool restore_draft(const struct recovery_copy *copy, int index, struct drafts *drafts) {
    const ch_buffer *text = text_of(copy, draft_field(copy, index, DRAFT_FILE));
    struct draft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        return false;
    }
    if (find_origin(copy, index, draft) == FILE_SAVED) {
        empty_draft(draft);
        free(draft);
        return true;
    }
    draft->next = drafts->first;
    drafts->first = draft;
    if (draft->saved_text.size > 0) {
        return replace_text(drafts, draft, text);
    }
    ch_buffer_append(&draft->text, text->bytes, text->size);
    return !draft->text.failed;
}

bool copy_restore(const struct recovery_copy *copy, const char *folder, struct session *session) {
    /* The files that it names must be found where they were. */
    path_join(session->files.folder, "", copy_field(copy, COPY_DATA_FOLDER));

    /* The file as it is on disk comes first, to run on if the edits do not load. */
    FILE *stream = session->files.stream;
    session->files.stream = NULL;
    session_open(session, copy_field(copy, COPY_OPEN_FILE));
    session_await(session, INFINITY);
    session->files.stream = stream;

    bool is_whole = true;
    for (int index = 0; has_draft(copy, index); index++) {
        is_whole &= restore_draft(copy, index, &session->drafts);
    }
    if (*copy_field(copy, COPY_GAME)) {
        path_join(session->path, folder, copy_field(copy, COPY_GAME));
    }
    session_load(session, LOAD_FILE);
    return is_whole;
}

void copy_place_game(const struct recovery_copy *copy, struct session *session) {
    session->game = (struct game_file){0};
    path_join(session->game.path, "", copy_field(copy, COPY_GAME_PATH));
    path_join(session->game.data_name, "", copy_field(copy, COPY_GAME_DATA_NAME));
}
