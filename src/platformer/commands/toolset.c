/* The platformer's commands and benchmarks, and how its files are checked and converted. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "platformer/module.h"
#include "platformer/sim/world/world.h"

#include <string.h>

enum { MAX_BODIES_NAMED = 12 };

static const struct command_option load_options[] = {
    {"level", "NAME", "which of an LDtk project's levels", false},
    {"solid", "NAMES", "what is solid in a Tiled or LDtk map, in place of the guess", false},
    {"one-way", "NAMES", "the same for one-way platforms", false},
    {"ladder", "NAMES", "the same for ladders", false},
    {"hazard", "NAMES", "the same for spikes", false},
    {"ignore", "NAMES", "what to leave out of it", false},
    {0},
};

static const struct command commands[] = {
    {"graph", "[LEVEL]", 0, 1, "Lists a body's grounds and the links between them",
     "choreo platformer graph tour.level", graph_options, graph_run},
    {"walk", "[LEVEL]", 0, 1, "Drives one body from one position to another",
     "choreo platformer walk tour.level --body walker --from 2,16 --to 24,6", walk_options,
     walk_run},
    {"prove", "[LEVEL]", 0, 1, "Replays every link, and drives a body between every two grounds",
     "choreo platformer prove temple.level", prove_options, prove_run},
    {"fly", "[LEVEL]", 0, 1, "Finds the shortest flight between each pair of points in a file",
     "choreo platformer fly temple.level --queries flights.txt --body flyer", fly_options, fly_run},
    {"run", "[LEVEL]", 0, 1, "Plays a level without a window, and prints its events",
     "choreo platformer run arena.level --ticks 600 --player auto", run_options, game_run},
    {"fights", "[LEVEL]", 0, 1, "Measures what teamwork and a leader change, over many fights",
     "choreo platformer fights arena.level", fights_options, fights_run},
    {0},
};

static const struct benchmark benchmarks[] = {
    {"platformer.load", load_benchmark},         {"platformer.graph", graph_benchmark},
    {"platformer.route", route_benchmark},       {"platformer.mesh", mesh_benchmark},
    {"platformer.flight", flight_benchmark},     {"platformer.crowd", crowd_benchmark},
    {"platformer.teamwork", teamwork_benchmark}, {0},
};

ch_level *platformer_load(struct invocation *call) {
    const ch_source source = files_source(call->files);
    return platformer_read(
        &(struct load_request){command_file(call, "temple.level"), &source, call}, NULL);
}

ch_level *platformer_load_temple(const struct bench *bench) {
    return game_load_example(bench, "temple.level");
}

int platformer_find_body(struct invocation *call, const ch_level *level, const char *name) {
    const int body = ch_names_find(&level->body_names, name);
    if (body == CH_NONE) {
        ch_buffer names = {0};
        for (int index = 0; index < ch_min(level->body_count, MAX_BODIES_NAMED); index++) {
            ch_buffer_print(&names, "%s%s", index > 0 ? ", " : "", level->bodies[index].name);
        }
        command_misused(call, "there is no body \"%s\"; the level has %s%s", name,
                        ch_buffer_text(&names),
                        level->body_count > MAX_BODIES_NAMED ? " and more" : "");
        ch_buffer_free(&names);
    }
    return body;
}

static enum conversion convert_to_dot(const struct load_request *request, ch_buffer *out) {
    ch_level *level = platformer_read(request, NULL);
    if (!level) {
        return CONVERSION_FAILED;
    }
    int body = ch_names_find(&level->body_names, "walker");
    body = body == CH_NONE ? level->cast.players[0].body : body;
    const char *why = level->bodies[body].flies ? "it flies" : ch_level_prepare(level, body, NULL);
    if (why) {
        command_failed(request->call, "no graph for the body \"%s\": %s", level->bodies[body].name,
                       why);
    } else {
        graph_write_dot(level->navs[body].graph, level->document->title, out);
    }
    ch_level_free(level);
    return why ? CONVERSION_FAILED : CONVERTED;
}

/* A foreign map becomes level text; a level of ours is checked and comes out as UTF-8. */
static enum conversion convert_to_level(const struct load_request *request, ch_buffer *out) {
    ch_level *level = platformer_read(request, NULL);
    const bool fine = level && (level->converted == level->document ||
                                ch_level_prepare_cast(level, request->source));
    if (fine) {
        ch_buffer_append(out, level->document->text, (size_t)level->document->size);
    }
    ch_level_free(level);
    return fine ? CONVERTED : CONVERSION_FAILED;
}

static enum conversion convert(const struct load_request *request, const char *extension,
                               ch_buffer *out) {
    if (strcmp(extension, ".dot") == 0) {
        return convert_to_dot(request, out);
    }
    return strcmp(extension, ".level") == 0 ? convert_to_level(request, out) : CONVERSION_UNKNOWN;
}

const struct toolset platformer_toolset = {
    .name = "platformer",
    .kinds = (const char *const[]){"level", "orders", "vocabulary", NULL},
    .extensions = ch_foreign_extensions,
    .load_options = load_options,
    .commands = commands,
    .benchmarks = benchmarks,
    .check = platformer_check,
    .convert = convert,
};
