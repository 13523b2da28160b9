/* The platformer, as the app's table of modules sees it. */
#ifndef CHOREO_PLATFORMER_MODULE_H
#define CHOREO_PLATFORMER_MODULE_H

#include "host/command.h"
#include "platformer/import/import.h"

extern const struct toolset platformer_toolset;
extern const struct scene platformer_scene;
extern const struct teaching platformer_teaching;

/* Loads a level or imports a map, for the scene and the commands alike. NULL after errors, which
   are reported. */
static inline struct ch_level *platformer_read(const struct load_request *request,
                                               const ch_cancel *cancel) {
    const struct import_options options = {
        .level = option_text(request->call, "level"),
        .solid = option_text(request->call, "solid"),
        .one_way = option_text(request->call, "one-way"),
        .ladder = option_text(request->call, "ladder"),
        .hazard = option_text(request->call, "hazard"),
        .ignore = option_text(request->call, "ignore"),
        .cancel = cancel,
    };
    return import_load(request->name, request->source, &options);
}

#endif
