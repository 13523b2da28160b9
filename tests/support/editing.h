/* The property that every editor must have, tried with random edits: the file still loads, the rest
   of it is untouched, and undoing them all restores every byte. */
#ifndef CHOREO_TESTS_EDITING_H
#define CHOREO_TESTS_EDITING_H

#include "core/random.h"
#include "support/testing.h"
#include "ui/scene.h"

struct editing_trial {
    const struct scene *scene; /* its `simulation` loads the file */
    const char *folder;        /* the scene's folder in data/, which is copied for the trial */
    const char *opened;        /* the file to load */
    const char *edited;        /* the file that the edits change; NULL for the same */
    uint64_t seed;
    int count;
    /* Adds one random edit of the loaded `data` to `edits`, or none. */
    void (*edit)(const void *data, ch_random *random, struct edits *edits);
};

/* Runs it on the file as it is, and again as Windows would save it. */
void editing_trial_run(const struct editing_trial *trial);

#endif
