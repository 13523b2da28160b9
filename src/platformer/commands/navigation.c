/* `choreo platformer graph` and `prove`, and the graph for Graphviz. */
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

enum status with_graph(struct invocation *call,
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

static const char *lift_name(const ch_graph *graph, const ch_ground *ground) {
    return graph->nav_map->labels[ground->lift - 1].id;
}

/* The first door under one key and, if there are more, all of them under another. */
static void write_doors(struct json *json, const ch_graph *graph, const char *key,
                        const char *list_key, uint64_t doors) {
    if (doors != 0) {
        json_text(json, key, ch_door_name(graph->nav_map, doors));
    }
    if ((doors & (doors - 1)) != 0) {
        json_open_list(json, list_key);
        for (; doors != 0; doors &= doors - 1) {
            json_text(json, NULL, ch_door_name(graph->nav_map, doors));
        }
        json_close(json);
    }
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
        if (grounds[index].profile) {
            json_number(&json, "left_y",
                        ch_ground_y(&graph->grounds, &grounds[index], grounds[index].left, 0),
                        DECIMALS);
            json_number(&json, "right_y",
                        ch_ground_y(&graph->grounds, &grounds[index], grounds[index].right, 0),
                        DECIMALS);
        }
        if (grounds[index].lift != 0) {
            json_text(&json, "lift", lift_name(graph, &grounds[index]));
        }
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
        if (!graph->is_exact) {
            json_number(&json, "run_up", fabs(link->run_up.end - link->run_up.start), DECIMALS);
            json_number(&json, "speed", link->speed * CH_TICKS_PER_SECOND, DECIMALS);
        }
        write_doors(&json, graph, "door", "doors", link->needs_open);
        write_doors(&json, graph, "shut_door", "shut_doors", link->needs_shut);
        json_close(&json);
    }
    json_close(&json);
    json_end(&json);
}

static void write_link_text(FILE *out, const ch_graph *graph, const ch_link *link) {
    const double run_up = fabs(link->run_up.end - link->run_up.start);
    fprintf(out, "  %-6s to %-4d x %s to %s, %d ticks", ch_link_kind_names[link->kind],
            graph->grounds.items[link->to].gid, ch_number_format(link->take_off.x, 1).text,
            ch_number_format(link->landing.x, 1).text, link->ticks);
    if (run_up > 0) {
        fprintf(out, ", after a run-up of %s", ch_number_format(run_up, 2).text);
    }
    for (uint64_t doors = link->needs_open; doors != 0; doors &= doors - 1) {
        fprintf(out, ", with %s open", ch_door_name(graph->nav_map, doors));
    }
    for (uint64_t doors = link->needs_shut; doors != 0; doors &= doors - 1) {
        fprintf(out, ", with %s shut", ch_door_name(graph->nav_map, doors));
    }
    fputc('\n', out);
}

static void write_graph_text(FILE *out, const ch_graph *graph) {
    fprintf(out, "%s: %d grounds stand for %d walkable tiles, with %d links\n", graph->body->name,
            graph->grounds.count, graph->grounds.floor_tiles, graph->link_count);
    for (int index = 0; index < graph->grounds.count; index++) {
        const ch_ground *ground = &graph->grounds.items[index];
        fprintf(out, "GID %d: y %d, x %d to %d%s%s%s\n", ground->gid, ground->y, ground->left,
                ground->right, ground->profile ? ", with slopes" : "",
                ground->lift != 0 ? ", the lift " : "",
                ground->lift != 0 ? lift_name(graph, ground) : "");
        for (int link = graph->link_starts[index]; link < graph->link_starts[index + 1]; link++) {
            write_link_text(out, graph, &graph->links[link]);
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
        [CH_LINK_SPRING] = "color=\"#B85C00\"",
        [CH_LINK_LIFT] = "color=\"#6A35B8\" style=bold",
        [CH_LINK_TELEPORT] = "color=\"#0A7A8C\" style=dashed",
        [CH_LINK_DOOR] = "color=\"#6B4A2B\"",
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

static enum status prove(struct invocation *call, const ch_graph *graph) {
    ch_proof proof;
    ch_nav *nav = ch_nav_over(graph);
    const bool is_done =
        nav && ch_nav_prove(nav, option_seed(call, USUAL_SEED), CH_MAX_TRIPS, &proof);
    ch_nav_free(nav);
    if (!is_done) {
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
