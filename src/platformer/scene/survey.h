/* A loaded level, whose graphs and meshes are built apart from the loading.

   The editor loads at every stroke, and a frame has no time to build them all. So they are built in
   the background, and only a tick has to wait for them. The two that the overlays show are built at
   once if that was quick the last time; if not, the overlays show those of an earlier load. */
#ifndef CHOREO_PLATFORMER_SCENE_SURVEY_H
#define CHOREO_PLATFORMER_SCENE_SURVEY_H

#include "host/command.h"
#include "platformer/sim/level.h"

/* The longest that one of each took to build, in milliseconds. */
struct effort {
    double graph;
    double mesh;
};

struct survey {
    ch_level *level;
    uint64_t version;    /* the stage's count of loads */
    bool is_done;        /* until then, the level's `ways` are the job's */
    const char *failure; /* why the level cannot be played, or NULL */
    bool has_early_ways; /* those that are shown for `early_body` came before the job */
    int early_body;
    struct effort effort;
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
    bool is_quick;
};

/* What the overlays show. Either may be NULL. */
struct ways {
    const ch_graph *graph;
    const ch_flight_mesh *mesh;
    const char *walker; /* the name of the graph's body */
    uint64_t version;   /* of the load that they come from */
};

/* Call it each frame, with the level that is loaded now. It never waits for the background. */
void surveyor_update(struct surveyor *surveyor, struct survey *loaded, int body);

/* Those of `body`, which may be CH_NONE, and otherwise of the first walker and the first flyer. */
struct ways surveyor_ways(const struct surveyor *surveyor, const struct survey *loaded, int body);

void surveyor_clear(struct surveyor *surveyor);

#endif
