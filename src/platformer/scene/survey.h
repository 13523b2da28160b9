/* A loaded level, whose graphs and meshes are built apart from the loading.

   The editor loads at every stroke, and a frame has no time to build them. So they are built in the
   background, and the overlays show the latest that are done. Only a tick has to wait for them. */
#ifndef CHOREO_PLATFORMER_SCENE_SURVEY_H
#define CHOREO_PLATFORMER_SCENE_SURVEY_H

#include "host/command.h"
#include "platformer/sim/level.h"

struct survey {
    ch_level *level; /* its `ways` may be read only once `is_done` */
    bool is_done;
    const char *failure; /* why the level cannot be played, or NULL */
    struct jobs *job;
    int holders;
};

/* NULL after errors. */
struct survey *survey_load(const struct load_request *request);
void survey_release(struct survey *survey);

/* Builds what is missing, or waits for it. False when that failed. */
bool survey_finish(struct survey *survey);

/* Builds one survey at a time, and holds on to the last one that is done. Start it as {0}. */
struct surveyor {
    struct survey *working;
    struct survey *latest;
    uint64_t count; /* changes whenever `latest` does: the key of what is worked out from it */
};

/* Never waits. Call it each frame, with the level that is loaded now. */
void surveyor_update(struct surveyor *surveyor, struct survey *loaded);
void surveyor_clear(struct surveyor *surveyor);

#endif
