/* `choreo platformer graph`, `walk` and `prove`, and the graph for Graphviz. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "core/vector.h"
#include "host/dot.h"
#include "host/json.h"
#include "platformer/sim/nav/graph.h"
#include "platformer/sim/nav/proof.h"

#include <stdlib.h>

enum { DECIMALS = 4, USUAL_SEED = 1 };

const struct command_option graph_options[] = {
    {"body", "NAME", "whose graph (default: walker)", false},
    {0},
};

const struct command_option walk_options[] = {
    {"body", "NAME", "who walks (default: walker)", false},
    {"from", "X,Y", "the tile that the feet start in", true},
    {"to", "X,Y", "the tile that they should end in", true},
    {0},
};

const struct command_option prove_options[] = {
    {"body", "NAME", "only this body (default: all that walk)", false},
    {"seed", "N", "picks the spots, and the sample on a large level (default: 1)", false},
    {0},
};

/* The body that --body names, which must walk; or CH_NONE, with the cause printed. */
static int chosen_body(struct invocation *call, const ch_level *level) {
    const char *name = option_text(call, "body");
    const int body = platformer_find_body(call, level, name ? name : "walker");
    if (body != CH_NONE && level->bodies[body].flies) {
        command_misused(call,
                        "the body \"%s\" flies, and needs no graph; try choreo platformer fly",
                        level->bodies[body].name);
        return CH_NONE;
    }
    return body;
}

static ch_graph *build_graph(const struct invocation *call, const ch_level *level, int body) {
    const char *why = NULL;
    ch_graph *graph = ch_graph_build(&level->nav_map, &level->bodies[body], NULL, &why);
    if (!graph) {
        command_failed(call, "%s: no graph for the body \"%s\": %s", level->document->name,
                       level->bodies[body].name, why);
    }
    return graph;
}

/* Loads the level and hands the chosen body's graph to `use`. */
static enum status with_graph(struct invocation *call,
                              enum status (*use)(struct invocation *, const ch_graph *)) {
    ch_level *level = platformer_load(call);
    if (!level) {
        return STATUS_FAILED;
    }
    const int body = chosen_body(call, level);
    ch_graph *graph = body == CH_NONE ? NULL : build_graph(call, level, body);
    enum status status = body == CH_NONE ? STATUS_USAGE : STATUS_FAILED;
    if (graph) {
        status = use(call, graph);
    }
    ch_graph_free(graph);
    ch_level_free(level);
    return status;
}

static void write_graph_json(FILE *out, const ch_graph *graph) {
    const ch_ground *grounds = graph->grounds.items;
    struct json json = json_begin(out);
    json_open_list(&json, "grounds");
    for (int index = 0; index < graph->grounds.count; index++) {
        json_open_object(&json, NULL);
        json_int(&json, "gid", grounds[index].gid);
        json_int(&json, "y", grounds[index].y);
        json_int(&json, "left", grounds[index].left);
        json_int(&json, "right", grounds[index].right);
        json_close(&json);
    }
    json_close(&json);
    json_open_list(&json, "links");
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        json_open_object(&json, NULL);
        json_text(&json, "kind", ch_link_kind_names[link->kind]);
        json_int(&json, "from", grounds[link->from].gid);
        json_int(&json, "to", grounds[link->to].gid);
        json_number(&json, "take_off", link->take_off.x, DECIMALS);
        json_number(&json, "landing", link->landing.x, DECIMALS);
        json_int(&json, "ticks", link->ticks);
        json_close(&json);
    }
    json_close(&json);
    json_end(&json);
}

static void write_graph_text(FILE *out, const ch_graph *graph) {
    const ch_ground *grounds = graph->grounds.items;
    fprintf(out, "%s: %d grounds stand for %d walkable tiles, with %d links\n", graph->body->name,
            graph->grounds.count, graph->grounds.floor_tiles, graph->link_count);
    for (int ground = 0; ground < graph->grounds.count; ground++) {
        fprintf(out, "GID %d: y %d, x %d to %d\n", grounds[ground].gid, grounds[ground].y,
                grounds[ground].left, grounds[ground].right);
        for (int index = graph->link_starts[ground]; index < graph->link_starts[ground + 1];
             index++) {
            const ch_link *link = &graph->links[index];
            fprintf(out, "  %-6s to %-4d x %s to %s, %d ticks\n", ch_link_kind_names[link->kind],
                    grounds[link->to].gid, ch_number_format(link->take_off.x, 1).text,
                    ch_number_format(link->landing.x, 1).text, link->ticks);
        }
    }
}

static enum status show_graph(struct invocation *call, const ch_graph *graph) {
    if (call->json) {
        write_graph_json(call->out, graph);
    } else {
        write_graph_text(call->out, graph);
    }
    return STATUS_OK;
}

enum status graph_run(struct invocation *call) {
    return with_graph(call, show_graph);
}

void graph_write_dot(const ch_graph *graph, const char *title, ch_buffer *out) {
    static const char *const looks[] = {
        [CH_LINK_JUMP] = "color=\"#1B4FB8\"",
        [CH_LINK_FALL] = "color=\"#B3264F\" style=dotted",
        [CH_LINK_LADDER] = "color=\"#075A48\" style=bold",
    };
    const ch_ground *grounds = graph->grounds.items;
    ch_buffer_print(out, "digraph level {\n  label=\"");
    dot_write_text(out, title);
    ch_buffer_print(out, "\";\n  node [shape=box];\n");
    for (int index = 0; index < graph->grounds.count; index++) {
        const ch_ground *ground = &grounds[index];
        ch_buffer_print(out, "  %d [label=\"G%d\\nx %d to %d, y %d\"];\n", ground->gid, ground->gid,
                        ground->left, ground->right, ground->y);
    }
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        ch_buffer_print(out, "  %d -> %d [label=\"%s\" %s];\n", grounds[link->from].gid,
                        grounds[link->to].gid, ch_link_kind_names[link->kind], looks[link->kind]);
    }
    ch_buffer_print(out, "}\n");
}

static void write_step(const struct invocation *call, const ch_graph *graph, const ch_trip *trip,
                       int *last_ground) {
    const ch_vec2 feet = trip->motion.feet;
    const int ground =
        trip->motion.footing == CH_ON_GROUND ? ch_ground_at(&graph->grounds, feet) : CH_NONE;
    if (call->json) {
        struct json json = json_begin(call->out);
        json_int(&json, "tick", trip->ticks);
        json_number(&json, "x", feet.x, DECIMALS);
        json_number(&json, "y", feet.y, DECIMALS);
        if (ground == CH_NONE) {
            json_null_value(&json, "gid");
        } else {
            json_int(&json, "gid", graph->grounds.items[ground].gid);
        }
        json_end(&json);
    } else if (ground != CH_NONE && ground != *last_ground) {
        fprintf(call->out, "tick %lld: on GID %d at x %s\n", (long long)trip->ticks,
                graph->grounds.items[ground].gid, ch_number_format(feet.x, 2).text);
        *last_ground = ground;
    }
}

static enum status write_arrival(const struct invocation *call, const ch_trip *trip) {
    if (call->json) {
        struct json json = json_begin(call->out);
        json_flag(&json, "arrived", trip->arrived);
        json_int(&json, "ticks", trip->ticks);
        json_end(&json);
    } else {
        fprintf(call->out, "%s after %lld ticks\n", trip->arrived ? "arrived" : "not arrived",
                (long long)trip->ticks);
    }
    return trip->arrived ? STATUS_OK : STATUS_FAILED;
}

/* Puts the body in the tile that an option names, or says why it cannot be there. */
static bool place(struct invocation *call, const ch_graph *graph, const char *option,
                  ch_motion *motion) {
    const ch_tiles *tiles = &graph->nav_map->tiles;
    const ch_vec2 point = option_point(call, option, ch_vec(0, 0));
    const char *given = option_text(call, option);
    if (point.x < 0 || point.y < 0 || point.x >= tiles->width || point.y >= tiles->height) {
        command_failed(call, "--%s %s is off the map, which runs from 0,0 to %d,%d", option, given,
                       tiles->width - 1, tiles->height - 1);
    } else if (!ch_motion_place(tiles, graph->body, (ch_cell){(int)point.x, (int)point.y},
                                motion)) {
        command_failed(
            call, "--%s %s has no room for the body \"%s\"; name the tile that the feet stand in",
            option, given, graph->body->name);
    } else if (ch_ground_below(&graph->grounds, tiles, motion->feet) == CH_NONE) {
        command_failed(call, "--%s %s has no ground under it", option, given);
    } else {
        return true;
    }
    return false;
}

static enum status walk(struct invocation *call, const ch_graph *graph) {
    ch_motion start;
    ch_motion end;
    ch_trip trip = {0};
    if (!place(call, graph, "from", &start) || !place(call, graph, "to", &end)) {
        return write_arrival(call, &trip);
    }
    void *memory = calloc(1, ch_navigator_size(graph));
    if (!memory) {
        return command_failed(call, CH_NO_MEMORY);
    }
    if (ch_trip_begin(&trip, ch_navigator_in(memory, graph), start, end.feet)) {
        int last_ground = CH_NONE;
        while (ch_trip_step(&trip)) {
            write_step(call, graph, &trip, &last_ground);
        }
    } else {
        ch_buffer why = {0};
        ch_explain_route(graph, trip.start, ch_place_of(graph, end.feet), &why);
        command_failed(call, "there is no route; %s", ch_buffer_text(&why));
        ch_buffer_free(&why);
    }
    free(memory);
    return write_arrival(call, &trip);
}

enum status walk_run(struct invocation *call) {
    /* A usage error comes before any loading. */
    option_point(call, "from", ch_vec(0, 0));
    option_point(call, "to", ch_vec(0, 0));
    return call->misused ? STATUS_USAGE : with_graph(call, walk);
}

static enum status prove(struct invocation *call, const ch_graph *graph) {
    ch_proof proof;
    if (!ch_prove(graph, option_seed(call, USUAL_SEED), CH_MAX_TRIPS, &proof)) {
        return command_failed(call, CH_NO_MEMORY);
    }
    if (call->json) {
        struct json json = json_begin(call->out);
        json_text(&json, "body", graph->body->name);
        json_int(&json, "grounds", graph->grounds.count);
        json_int(&json, "links", graph->link_count);
        json_int(&json, "links_failed", proof.links_failed);
        json_int(&json, "trips", proof.trips);
        json_int(&json, "trips_failed", proof.trips_failed);
        json_end(&json);
    } else {
        fprintf(call->out, "%s: %d grounds; %d links, %d failed; %d trips, %d failed\n",
                graph->body->name, graph->grounds.count, graph->link_count, proof.links_failed,
                proof.trips, proof.trips_failed);
    }
    return proof.links_failed + proof.trips_failed == 0 ? STATUS_OK : STATUS_FAILED;
}

enum status prove_run(struct invocation *call) {
    option_seed(call, USUAL_SEED);
    if (call->misused) {
        return STATUS_USAGE;
    }
    if (option_text(call, "body")) {
        return with_graph(call, prove);
    }
    ch_level *level = platformer_load(call);
    enum status status = level ? STATUS_OK : STATUS_FAILED;
    for (int body = 0; level && body < level->body_count; body++) {
        if (!level->bodies[body].flies) {
            ch_graph *graph = build_graph(call, level, body);
            if (!graph || prove(call, graph) != STATUS_OK) {
                status = STATUS_FAILED;
            }
            ch_graph_free(graph);
        }
    }
    ch_level_free(level);
    return status;
}
