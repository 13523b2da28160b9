#include "host/files.h"

#include "core/hash.h"
#include "host/built_in.h"
#include "host/drafts.h"
#include "host/system/system.h"

#include <string.h>

enum { FORMATTED_SIZE = PATH_SIZE + 2048 };

static const char no_such_file[] = "there is no such file";

static bool try_data_folder(struct files *files, const char *parent, const char *data) {
    char folder[PATH_SIZE];
    if (path_join(folder, parent, data) && path_join(files->folder, folder, files->scene) &&
        disk_is_folder(files->folder)) {
        return true;
    }
    files->folder[0] = '\0';
    return false;
}

void files_open(struct files *files, const char *scene, const char *data_option,
                const char *program_folder) {
    *files = (struct files){.scene = scene};
    if ((data_option && try_data_folder(files, "", data_option)) ||
        try_data_folder(files, "", "data")) {
        return;
    }
    char above[PATH_SIZE];
    if (program_folder && !try_data_folder(files, program_folder, "data")) {
        path_folder(program_folder, above);
        try_data_folder(files, above, "data");
    }
}

struct files files_alike(const struct files *files, const struct drafts *drafts) {
    struct files alike = {
        .scene = files->scene, .drafts = drafts, .is_lesson_copy = files->is_lesson_copy};
    memcpy(alike.folder, files->folder, PATH_SIZE);
    return alike;
}

void files_reset(struct files *files) {
    findings_free(&files->findings);
    names_free(&files->read);
    ch_arena_free(files->arena);
    files->arena = (ch_arena){0};
    files->watched = NULL;
    files->is_watched_name = NULL;
    files->errors = 0;
    files->warnings = 0;
    files->contents = CH_HASH_START;
    ch_buffer_clear(&files->messages);
}

void files_close(struct files *files) {
    files_reset(files);
    ch_buffer_free(&files->messages);
}

static const char *keep(struct files *files, const char *text) {
    return ch_arena_copy(&files->arena, text, strlen(text));
}

/* The stamp is taken before the file is read, so a write in between shows as a change. */
static const struct watched_file *watch(struct files *files, const char *path) {
    struct watched_file *watched = ch_arena_allocate(&files->arena, 1, sizeof *watched);
    const char *kept = keep(files, path);
    if (!watched || !kept) {
        return NULL;
    }
    *watched = (struct watched_file){kept, disk_stamp(path), files->watched};
    files->watched = watched;
    return watched;
}

/* A file that is reached by two paths goes by the first, so it is loaded and edited as one. */
static const char *first_name_of(const struct watched_file *file) {
    const char *name = file->path;
    for (const struct watched_file *earlier = file->next; earlier && file->stamp.exists;
         earlier = earlier->next) {
        if (earlier->stamp.fingerprint == file->stamp.fingerprint &&
            (strcmp(earlier->path, name) == 0 || disk_is_same_file(earlier->path, name))) {
            name = earlier->path;
        }
    }
    return name;
}

static const char *read_from_disk(struct files *files, const char *path, ch_file *file) {
    const struct watched_file *watched = watch(files, path);
    if (!watched) {
        return CH_NO_MEMORY;
    }
    const char *name = first_name_of(watched);
    if (files->drafts && drafts_read(files->drafts, name, file)) {
        return NULL;
    }
    if (!watched->stamp.exists) {
        return no_such_file;
    }
    ch_buffer bytes = {0};
    const char *cause = disk_read(path, &bytes);
    if (!cause) {
        *file = (ch_file){name, ch_arena_copy(&files->arena, bytes.bytes, bytes.size), bytes.size};
        cause = file->bytes ? NULL : CH_NO_MEMORY;
    }
    ch_buffer_free(&bytes);
    return cause;
}

static const char *read_path(struct files *files, const char *path, ch_file *file) {
    if (!is_built_in(path)) {
        return read_from_disk(files, path, file);
    }
    if (files->drafts && drafts_read(files->drafts, path, file)) {
        return NULL;
    }
    const ch_file *found = built_in_find(built_in_data, path + strlen(BUILT_IN_PREFIX));
    if (!found) {
        return no_such_file;
    }
    *file = (ch_file){keep(files, path), found->bytes, found->size};
    return file->name ? NULL : CH_NO_MEMORY;
}

/* Tries the name in one folder: bare, then with each ending. */
static const char *read_in(struct files *files, const char *folder, const ch_request *request,
                           ch_file *file) {
    char bare[PATH_SIZE];
    if (!path_join(bare, folder, request->name)) {
        return "the path is too long";
    }
    if (request->named_by && disk_is_stream(bare)) {
        return "it is a pipe or a device, not a file";
    }
    const bool is_only_a_stem = request->extensions && disk_is_folder(bare);
    const char *cause = is_only_a_stem ? no_such_file : read_path(files, bare, file);
    for (const char *const *ending = request->extensions;
         cause == no_such_file && ending && *ending; ending++) {
        char path[PATH_SIZE];
        if (snprintf(path, sizeof path, "%s%s", bare, *ending) < PATH_SIZE) {
            cause = read_path(files, path, file);
        }
    }
    return cause;
}

static void built_in_folder(const struct files *files, char folder[PATH_SIZE]) {
    snprintf(folder, PATH_SIZE, BUILT_IN_PREFIX "%s", files->scene);
}

static const char *read_among_data(struct files *files, const ch_request *request, ch_file *file) {
    const char *cause =
        *files->folder ? read_in(files, files->folder, request, file) : no_such_file;
    char folder[PATH_SIZE];
    built_in_folder(files, folder);
    return cause == no_such_file ? read_in(files, folder, request, file) : cause;
}

static const char *read_named(struct files *files, ch_request request, ch_file *file) {
    char name[PATH_SIZE];
    if (!path_join(name, "", request.name)) {
        return "the path is too long";
    }
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    request.name = name;
    while (strncmp(request.name, "./", 2) == 0) {
        request.name += 2;
    }
    if (path_is_absolute(request.name)) {
        return read_in(files, "", &request, file);
    }
    char beside[PATH_SIZE];
    path_folder(request.named_by, beside);
    /* Beside a built-in file is the built-in copy, and that comes last. */
    const char *cause = is_built_in(beside) ? no_such_file : read_in(files, beside, &request, file);
    /* Files that are dropped on a page together come without their folders. */
    request.name = system_page ? path_name(request.name) : request.name;
    return cause == no_such_file ? read_among_data(files, &request, file) : cause;
}

static const char *read_first(struct files *files, const ch_request *request, ch_file *file) {
    const char *cause = read_in(files, "", request, file);
    const bool is_bare = !strchr(request->name, '/');
    return cause == no_such_file && is_bare ? read_among_data(files, request, file) : cause;
}

static const char *read_file(void *context, const ch_request *request, ch_file *file) {
    struct files *files = context;
    const char *cause =
        request->named_by ? read_named(files, *request, file) : read_first(files, request, file);
    if (cause) {
        return cause;
    }
    ch_hash_bytes(&files->contents, file->bytes, file->size);
    const bool is_listed =
        names_find(&files->read, file->name) != CH_NONE || names_add(&files->read, file->name);
    return is_listed ? NULL : CH_NO_MEMORY;
}

static void report(void *context, const ch_diagnostic *diagnostic) {
    struct files *files = context;
    char text[FORMATTED_SIZE];
    ch_diagnostic_format(diagnostic, text, sizeof text);
    files->errors += diagnostic->severity == CH_ERROR;
    files->warnings += diagnostic->severity == CH_WARNING;
    if (diagnostic->severity != CH_NOTE) {
        ch_buffer_print(&files->messages, "%s", text);
        files->messages.failed |= !findings_add(&files->findings, diagnostic);
    }
    if (files->stream) {
        fputs(text, files->stream);
    }
}

ch_source files_source(struct files *files) {
    return (ch_source){read_file, report, files};
}

bool files_locate(const struct files *files, const char *name, char path[PATH_SIZE]) {
    if (*files->folder && path_join(path, files->folder, name) && disk_stamp(path).exists) {
        return true;
    }
    char folder[PATH_SIZE];
    built_in_folder(files, folder);
    return path_join(path, folder, name) &&
           built_in_find(built_in_data, path + strlen(BUILT_IN_PREFIX));
}

bool files_list(const struct files *files, struct name_list *names) {
    bool whole = !*files->folder || !disk_list(files->folder, names);
    for (const ch_file *file = built_in_data; file->name; file++) {
        char folder[PATH_SIZE];
        path_folder(file->name, folder);
        if (strcmp(folder, files->scene) == 0) {
            whole &= names_add(names, path_name(file->name));
        }
    }
    names_sort(names);
    return whole;
}

static bool names_changed(struct files *files) {
    uint64_t fingerprint = CH_HASH_START;
    struct name_list names = {0};
    files_list(files, &names); /* A folder that can no longer be listed has changed too. */
    for (int index = 0; index < names.count; index++) {
        if (files->is_watched_name(names.names[index])) {
            ch_hash_text(&fingerprint, names.names[index]);
        }
    }
    names_free(&names);
    const bool changed = fingerprint != files->names_fingerprint;
    files->names_fingerprint = fingerprint;
    return changed;
}

void files_watch_names(struct files *files, bool (*is_wanted)(const char *name)) {
    files->is_watched_name = is_wanted;
    names_changed(files);
}

bool files_changed(struct files *files) {
    bool changed = files->is_watched_name && names_changed(files);
    for (struct watched_file *watched = files->watched; watched; watched = watched->next) {
        const struct disk_stamp stamp = disk_stamp(watched->path);
        changed |= stamp.fingerprint != watched->stamp.fingerprint;
        watched->stamp = stamp;
    }
    return changed;
}
