/* Makes a large realm for measuring: several copies of one, side by side. */
#include "midnight/commands/commands.h"

struct copy {
    const ch_realm *realm;
    int number;
    ch_buffer *out;
};

static int waypoint_id(const struct copy *copy, int waypoint) {
    return copy->number * copy->realm->waypoint_count + waypoint;
}

static int lord_id(const struct copy *copy, int lord) {
    return copy->number * copy->realm->lord_count + lord;
}

static void write_cell(const struct copy *copy, const char *key, ch_cell cell) {
    ch_buffer_print(copy->out, " %s=%d,%d", key, copy->number * copy->realm->width + cell.x,
                    cell.y);
}

static void write_map(const ch_realm *realm, int copies, ch_buffer *out) {
    ch_buffer_print(out, "map\n");
    for (int y = 0; y < realm->height; y++) {
        for (int number = 0; number < copies; number++) {
            ch_buffer_print(out, "%s", realm->map_record->rows[y].keyword.text);
        }
        ch_buffer_print(out, "\n");
    }
    ch_buffer_print(out, "end\n");
}

static void write_going(const ch_realm *realm, ch_buffer *out) {
    for (ch_terrain terrain = 0; terrain < CH_TERRAIN_COUNT; terrain++) {
        ch_buffer_print(out, "terrain \"%s\" cost=%d passable=%s\n", ch_terrain_words[terrain],
                        realm->going[terrain].cost, realm->going[terrain].passable ? "yes" : "no");
    }
}

static void write_waypoint(const struct copy *copy, int index) {
    const ch_realm_waypoint *waypoint = &copy->realm->waypoints[index];
    ch_buffer_print(copy->out, "waypoint %d", waypoint_id(copy, index));
    write_cell(copy, "position", waypoint->cell);
    ch_buffer_print(copy->out, " connections=%d,%d\n", waypoint_id(copy, waypoint->next[0]),
                    waypoint_id(copy, waypoint->next[1]));
}

static void write_stronghold(const struct copy *copy, const ch_realm_stronghold *stronghold) {
    ch_buffer_print(copy->out, "stronghold %d kind=%s owner=%s troop=%s men=%d\n",
                    waypoint_id(copy, stronghold->waypoint),
                    stronghold->citadel ? "citadel" : "keep", ch_banner_words[stronghold->owner],
                    ch_troop_words[stronghold->troop], stronghold->units * CH_MEN_PER_UNIT);
}

/* Only what counts while the player is idle. */
static void write_lord(const struct copy *copy, int index) {
    const ch_realm_lord *lord = &copy->realm->lords[index];
    ch_buffer_print(copy->out, "lord l%d", lord_id(copy, index));
    write_cell(copy, "position", lord->cell);
    ch_buffer_print(copy->out, " race=%s riders=%d warriors=%d life=%d energy=%d strength=%d\n",
                    lord->race, lord->companies[CH_RIDERS].units * CH_MEN_PER_UNIT,
                    lord->companies[CH_WARRIORS].units * CH_MEN_PER_UNIT, lord->life, lord->energy,
                    lord->strength);
}

static void write_regiment(const struct copy *copy, const ch_realm_regiment *regiment) {
    ch_buffer_print(copy->out, "regiment troop=%s men=%d order=%s", ch_troop_words[regiment->troop],
                    regiment->units * CH_MEN_PER_UNIT, ch_regiment_order_words[regiment->order]);
    write_cell(copy, "position", regiment->cell);
    if (regiment->order == CH_ORDER_FOLLOW) {
        ch_buffer_print(copy->out, " target=l%d", lord_id(copy, regiment->target));
    } else if (regiment->order == CH_ORDER_ROUTE) {
        ch_buffer_print(copy->out, " target=%d", waypoint_id(copy, regiment->target));
    } else if (regiment->order == CH_ORDER_GOTO) {
        write_cell(copy, "target", regiment->goal);
    }
    ch_buffer_print(copy->out, "\n");
}

void realm_write_copies(const ch_realm *realm, int copies, ch_buffer *out) {
    ch_buffer_print(out, "realm \"Copies\"\n");
    write_going(realm, out);
    write_map(realm, copies, out);
    for (struct copy copy = {realm, 0, out}; copy.number < copies; copy.number++) {
        for (int index = 0; index < realm->waypoint_count; index++) {
            write_waypoint(&copy, index);
        }
        for (int index = 0; index < realm->stronghold_count; index++) {
            write_stronghold(&copy, &realm->strongholds[index]);
        }
        for (int index = 0; index < realm->lord_count; index++) {
            write_lord(&copy, index);
        }
        for (int index = 0; index < realm->regiment_count; index++) {
            write_regiment(&copy, &realm->regiments[index]);
        }
    }
}
