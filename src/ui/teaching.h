/* What a scene offers to a lesson: named facts, which a step can wait on, or set as it begins. */
#ifndef CHOREO_UI_TEACHING_H
#define CHOREO_UI_TEACHING_H

#include "ui/scene.h"

#include <math.h>

/* The value of a fact that has none just now. No test of it holds. */
#define FACT_UNKNOWN ((double)NAN)

/* A table of them ends with {0}. */
struct fact {
    const char *name;
    double (*read)(const struct context *context);
    const char *const *words; /* its values by name, NULL-ended; NULL for a number */
    /* May be NULL. It ignores a number that names nothing in the example. */
    void (*set)(struct context *context, int value);
};

struct teaching {
    const struct fact *facts;
    /* The text of the example's own file, or NULL when it has none. */
    const ch_document *(*document)(const void *data);
};

#define FACT_NO_OR_YES ((const char *const[]){"no", "yes", NULL})

#endif
