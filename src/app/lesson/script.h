/* A .lesson file, loaded. docs/lessons.md describes its records. */
#ifndef CHOREO_APP_LESSON_SCRIPT_H
#define CHOREO_APP_LESSON_SCRIPT_H

#include "app/modules.h"
#include "core/fields.h"
#include "ui/teaching.h"

enum { MAX_STEPS = 50, MAX_ASKS = 8, MAX_SETTINGS = 8, MAX_MOVES = 64, MAX_DRAG_POINTS = 16 };

/* The last three compare with the first value that the fact had. */
enum comparison { IS, IS_ABOVE, IS_BELOW, RISES, DROPS, CHANGES };

struct condition {
    const struct fact *fact; /* NULL when there is no condition */
    enum comparison comparison;
    double value;
};

struct setting {
    const struct fact *fact;
    int value;
};

/* Something for the reader to do. */
struct ask {
    const char *text;
    struct condition until;
};

/* One of the things that "show me" does. A click is a drag with one point. */
struct move {
    enum { MOVE_PRESS, MOVE_HOLD, MOVE_DRAG, MOVE_WAIT, MOVE_WRITE } kind;
    struct key_press press;
    unsigned controls;               /* a set of enum control */
    ch_vec2 points[MAX_DRAG_POINTS]; /* in the world */
    int point_count;
    double seconds;
    struct condition until;
    int line; /* of the example, before which `text` is written */
    const char *text;
};

struct step {
    const ch_record *record;
    const char *title;
    const char *example;
    const char *idea;
    const char *outcome;   /* said when all is done */
    const char *open_file; /* whose text is shown; NULL for the example's own */
    int open_line;         /* 0 when none is */
    bool chooses_overlays;
    bool overlays[MAX_OVERLAYS];
    struct setting settings[MAX_SETTINGS];
    struct ask asks[MAX_ASKS];
    struct move moves[MAX_MOVES];
    int setting_count;
    int ask_count;
    int move_count;
};

struct script {
    ch_arena arena;
    const ch_document *document;
    const struct module *module;
    struct step *steps;
    int step_count;
};

/* ---- script.c ---- */

/* NULL after an error. It reads no other file. */
struct script *script_load(const char *name, const ch_source *source);
void script_free(struct script *script);

/* The keys that "show me" can hold, in the order of the bits of enum control; NULL-ended. */
extern const char *const control_words[];

/* ---- conditions.c ---- */

/* The facts that every scene has. */
extern const struct fact common_facts[];

/* Each reads the words of `record`, which begin with a fact's name. */
void condition_read(ch_reader *reader, const ch_record *record, const struct teaching *teaching,
                    struct condition *condition);
void setting_read(ch_reader *reader, const ch_record *record, const struct teaching *teaching,
                  struct setting *setting);

/* `first` begins as FACT_UNKNOWN, and keeps the first value that the fact has. */
bool condition_holds(const struct condition *condition, const struct context *context,
                     double *first);

/* ---- script_files.c ---- */

/* By its first record, or else by its extension. */
bool script_is_file(const char *path);

/* Where a file that the lesson names is: beside it, or among the scene's data. When it is in
   neither place, this is false and the path is the one beside it. */
bool script_locate(const struct script *script, const struct files *scene_files, const char *name,
                   char path[PATH_SIZE]);

/* Loads a lesson and each of its examples, and reports to the request's source. */
bool script_check(const struct load_request *request);

#endif
