/* Where data comes from: unsaved text, then the disk, then the copy built into the binary.
   It remembers every path it tried, and that list is what live reload watches. */
#ifndef CHOREO_HOST_FILES_H
#define CHOREO_HOST_FILES_H

#include "core/arena.h"
#include "core/buffer.h"
#include "host/built_in.h"
#include "host/disk.h"
#include "host/findings.h"

#include <stdio.h>

struct watched_file {
    const char *path;
    struct disk_stamp stamp;
    struct watched_file *next;
};

struct files {
    const char *scene;           /* "midnight": its folder in the data */
    char folder[PATH_SIZE];      /* that folder on disk, or empty when there is none */
    const struct drafts *drafts; /* unsaved text; may be NULL */
    bool is_lesson_copy;         /* nothing may be saved */
    FILE *stream;                /* where diagnostics are printed; may be NULL */
    const ch_cancel *cancel;     /* stops a long check; may be NULL */
    ch_buffer messages;          /* the errors and warnings so far, formatted */
    struct findings findings;    /* the same, with their places */
    int errors;
    int warnings;
    uint64_t contents;     /* a hash of all that has been read */
    struct name_list read; /* the files that it came from */
    struct watched_file *watched;
    bool (*is_watched_name)(const char *name); /* may be NULL; see files_watch_names */
    uint64_t names_fingerprint;
    ch_arena arena;
};

/* Finds the scene's folder: under `data_option`, ./data, or data in or above `program_folder`.
   Both may be NULL. Without a folder, only the built-in copy is left. */
void files_open(struct files *files, const char *scene, const char *data_option,
                const char *program_folder);
void files_close(struct files *files);

/* Files that are found in the same places, with nothing read and nothing printed. Close them. */
struct files files_alike(const struct files *files, const struct drafts *drafts);

/* Forgets what was read and reported, ready for another load. */
void files_reset(struct files *files);

/* A first file is looked for at its path and then, if it is a bare name, among the scene's data.
   A file that another names is looked for beside that one, and then among the scene's data. */
ch_source files_source(struct files *files);

/* The full name of one of the scene's own files, on disk or built in. False when there is none. */
bool files_locate(const struct files *files, const char *name, char path[PATH_SIZE]);

/* The names of the scene's files, sorted. Free them with names_free. */
bool files_list(const struct files *files, struct name_list *names);

/* Until the next reset, it is also a change when such a name joins that list or leaves it. */
void files_watch_names(struct files *files, bool (*is_wanted)(const char *name));

/* Where a file is saved: where it is or, for a built-in one, in the scene's folder. If there is
   none, one is made in the user's home. Returns NULL, or why there is no such place. */
const char *files_place_to_save(struct files *files, const char *name, char path[PATH_SIZE]);

/* Takes that folder into use, if it has been made and no other was found. */
void files_use_saved(struct files *files);

/* Looks at every path that was tried. True when one differs from the last look. */
bool files_changed(struct files *files);

#endif
