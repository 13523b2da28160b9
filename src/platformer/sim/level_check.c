/* Warnings about a graph that was built, but is not what its designer meant. */
#include "platformer/sim/level.h"

#include "platformer/sim/nav/explain.h"

/* The first of the graph's grounds that is part of the map's ground `whole`, or CH_NONE. */
static int first_part(const ch_graph *graph, int whole) {
    const ch_ground *ground = &graph->terrain->grounds.items[whole];
    for (int index = ch_grounds_from(&graph->grounds, ground->left - graph->body->width, ground->y);
         index < graph->grounds.count && graph->grounds.items[index].whole <= whole; index++) {
        if (graph->grounds.items[index].whole == whole) {
            return index;
        }
    }
    return CH_NONE;
}

static bool is_made(const ch_graph *graph, const ch_link_rule *rule, int from) {
    for (int index = graph->link_starts[from]; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        if (graph->grounds.items[link->from].whole != rule->from.ground) {
            break;
        }
        if (link->record == rule->record) {
            return true;
        }
    }
    return false;
}

static void check_rule(ch_reader *reader, const ch_graph *graph, const ch_link_rule *rule) {
    const ch_ground *wholes = graph->terrain->grounds.items;
    const int from = first_part(graph, rule->from.ground);
    const int to = first_part(graph, rule->to.ground);
    if (rule->forbids || (from != CH_NONE && is_made(graph, rule, from))) {
        return;
    }
    ch_buffer why = {0};
    if (from == CH_NONE || to == CH_NONE) {
        ch_buffer_print(&why, "it has no room to stand on GID %d",
                        wholes[from == CH_NONE ? rule->from.ground : rule->to.ground].gid);
    } else if (!ch_explain_obstacle(graph, rule->kind, from, to, &why)) {
        ch_buffer_print(&why, "no way that was tried lands there");
    }
    ch_warning(reader, rule->record, rule->record->span,
               "the body \"%s\" cannot make the %s from GID %d to GID %d: %s", graph->body->name,
               ch_link_kind_names[rule->kind], wholes[rule->from.ground].gid,
               wholes[rule->to.ground].gid, ch_buffer_text(&why));
    ch_buffer_free(&why);
}

/* `warned` has a flag for each of the map's grounds, so that one body speaks for all. */
static void check_ways_out(ch_reader *reader, const ch_level *level, const ch_graph *graph,
                           bool *warned) {
    const ch_landmark *exit = &level->cast.exit;
    const int goal = exit->record ? ch_ground_below(&graph->grounds, &level->terrain.tiles,
                                                    ch_feet_in(exit->position))
                                  : CH_NONE;
    for (int index = 0; graph->grounds.count > 1 && index < graph->grounds.count; index++) {
        const ch_ground *ground = &graph->grounds.items[index];
        if (graph->link_starts[index] < graph->link_starts[index + 1] || warned[ground->whole] ||
            index == goal) {
            continue;
        }
        warned[ground->whole] = true;
        const ch_record *row = &level->map->rows[ch_min(ground->y, level->map->row_count - 1)];
        ch_warning(reader, row,
                   (ch_span){row->keyword.span.start + ground->left, ground->right - ground->left},
                   "the ground with GID %d, at %d,%d, has no way out for the body \"%s\"",
                   ground->gid, ground->left, ground->y - 1, graph->body->name);
    }
}

void ch_level_check_graphs(ch_reader *reader, const ch_level *level) {
    bool *warned = ch_reader_allocate(reader, (size_t)level->terrain.grounds.count, sizeof(bool));
    for (int owner = 0; warned && owner < level->owner_count; owner++) {
        const ch_graph *graph = level->ways[level->owners[owner]].graph;
        if (!graph) {
            continue;
        }
        for (int index = 0;
             index < level->terrain.rule_count && reader->warning_count <= CH_MOST_WARNINGS;
             index++) {
            check_rule(reader, graph, &level->terrain.rules[index]);
        }
        check_ways_out(reader, level, graph, warned);
    }
}
