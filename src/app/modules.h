/* The table of modules. A fourth scene is one new folder and one row here. */
#ifndef CHOREO_APP_MODULES_H
#define CHOREO_APP_MODULES_H

#include "ui/teaching.h"

struct module {
    const struct toolset *tools;
    const struct scene *scene;
    const struct teaching *teaching;
};

enum { MAX_MODULES = 9 };

extern const struct module modules[];
extern const int module_count;

/* NULL when there is none. */
const struct module *module_named(const char *name);

/* The keyword of a file's first record; empty when it cannot be told. */
ch_short_text kind_of_file(const char *path);

/* The module that reads this file: by its first record, or else by its extension. */
const struct module *module_of_file(const char *path);

/* Why module_of_file found none. */
const char *module_missing_cause(const char *path);

/* Appends the file `from`, read through `call->files`, in the format of `to`'s extension. */
enum conversion module_convert(const struct module *module, const struct invocation *call,
                               const char *from, const char *to, ch_buffer *bytes);

#endif
