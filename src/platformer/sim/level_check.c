/* Warnings about a graph that was built, but is not what its designer meant. */
#include "platformer/sim/level.h"

#include "platformer/sim/nav/graph.h"

static void warn_of_rule(ch_reader *reader, const ch_graph *graph, const ch_link_rule *rule) {
    const ch_ground *wholes = graph->nav_map->grounds.items;
    ch_buffer why = {0};
    ch_explain_rule(graph, rule, &why);
    ch_warning(reader, rule->record, rule->record->span,
               "the body \"%s\" cannot make the %s from GID %d to GID %d: %s", graph->body->name,
               ch_link_kind_names[rule->kind], wholes[rule->from.ground].gid,
               wholes[rule->to.ground].gid, ch_buffer_text(&why));
    ch_buffer_free(&why);
}

static void check_rules(ch_reader *reader, const ch_graph *graph) {
    const ch_nav_map *nav_map = graph->nav_map;
    for (int index = 0; index < nav_map->rule_count && reader->warning_count <= CH_MAX_WARNINGS;
         index++) {
        if (!nav_map->rules[index].forbids && !graph->rules_met[index]) {
            warn_of_rule(reader, graph, &nav_map->rules[index]);
        }
    }
}

/* `warned` has a flag for each of the map's grounds, so that one body speaks for all. */
static void check_ways_out(ch_reader *reader, const ch_level *level, const ch_graph *graph,
                           bool *warned) {
    const ch_landmark *exit = &level->cast.exit;
    const int goal = exit->record ? ch_ground_below(&graph->grounds, &level->nav_map.tiles,
                                                    ch_feet_in(exit->position))
                                  : CH_NONE;
    /* One that can neither jump nor climb is not meant to get back. */
    const bool should_leave =
        !ch_body_is_rooted(graph->body) && (graph->body->jump > 0 || graph->body->climbs);
    for (int index = 0; graph->grounds.count > 1 && should_leave && index < graph->grounds.count;
         index++) {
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
                   ground->gid, ground->left,
                   ground->y -
                       !ch_is_slope(ch_tile_at(&level->nav_map.tiles, ground->left, ground->y)),
                   graph->body->name);
    }
}

void ch_level_check_graphs(ch_reader *reader, const ch_level *level) {
    bool *warned = ch_reader_allocate(reader, (size_t)level->nav_map.grounds.count, sizeof(bool));
    for (int owner = 0; warned && owner < level->owner_count; owner++) {
        const ch_graph *graph = level->navs[level->owners[owner]].graph;
        if (graph) {
            check_rules(reader, graph);
            check_ways_out(reader, level, graph, warned);
        }
    }
}
