/* Writes the plan for Graphviz. `neato` draws it as the map has it, and `dot` by its flow. */
#include "midnight/commands/commands.h"

#include "host/dot.h"
#include "midnight/sim/plan.h"

static void write_node(const ch_realm *realm, int index, ch_buffer *out) {
    static const char *const fills[] = {
        [CH_BANNER_DARK] = "#f7b1ba",
        [CH_BANNER_FREE] = "#b5d5ff",
        [CH_BANNER_FEY] = "#b9e3d4",
        [CH_BANNER_TARG] = "#ffe3a3",
    };
    const ch_realm_waypoint *waypoint = &realm->waypoints[index];
    ch_buffer_print(out, "    %d [label=\"%d%s", waypoint->id, waypoint->id,
                    waypoint->name[0] == '\0' ? "" : "\\n");
    dot_write_text(out, waypoint->name);
    ch_buffer_print(out, "\", pos=\"%d,%d!\"", waypoint->cell.x, -waypoint->cell.y);
    if (waypoint->stronghold != CH_NONE) {
        const ch_realm_stronghold *stronghold = &realm->strongholds[waypoint->stronghold];
        ch_buffer_print(out, ", shape=%s, style=filled, fillcolor=\"%s\"",
                        stronghold->citadel ? "house" : "box", fills[stronghold->owner]);
    }
    ch_buffer_print(out, "%s];\n", index == ch_plan_capital(realm) ? ", peripheries=2" : "");
}

void realm_write_graphviz(const ch_realm *realm, ch_buffer *out) {
    ch_buffer_print(out, "digraph plan {\n    label=\"");
    dot_write_text(out, realm->document->title);
    ch_buffer_print(out, "\";\n    labelloc=t;\n");
    for (int index = 0; index < realm->waypoint_count; index++) {
        write_node(realm, index, out);
    }
    for (int index = 0; index < realm->waypoint_count; index++) {
        const ch_realm_waypoint *waypoint = &realm->waypoints[index];
        for (int way = 0; way < CH_WAYS_ON; way++) {
            ch_buffer_print(out, "    %d -> %d;\n", waypoint->id,
                            realm->waypoints[waypoint->next[way]].id);
        }
    }
    ch_buffer_print(out, "}\n");
}
