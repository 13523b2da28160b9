/* The words of a realm file, and small questions about a loaded one. */
#include "midnight/sim/realm.h"

#include "core/text.h"

#include <string.h>

const char *const ch_terrain_words[] = {
    "plains", "mountain", "forest", "downs", "frozen waste", "lake", "village", "tower",
    "henge",  "snowhall", "ruin",   "lith",  "cavern",       "keep", "citadel", NULL};
const char *const ch_compass_words[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW", NULL};
const char *const ch_troop_words[] = {"riders", "warriors", NULL};
const char *const ch_regiment_order_words[] = {"follow", "wander", "goto", "route", NULL};
const char *const ch_banner_words[] = {"dark", "free", "fey", "targ", NULL};

void ch_realm_free(ch_realm *realm) {
    if (realm != NULL) {
        ch_arena_free(realm->arena);
    }
}

int ch_realm_regiment_count(const ch_realm *realm) {
    return realm->regiment_count;
}

int ch_realm_stronghold_count(const ch_realm *realm) {
    return realm->stronghold_count;
}

int ch_realm_lord_count(const ch_realm *realm) {
    return realm->lord_count;
}

int ch_realm_waypoint_count(const ch_realm *realm) {
    return realm->waypoint_count;
}

int ch_realm_width(const ch_realm *realm) {
    return realm->width;
}

int ch_realm_height(const ch_realm *realm) {
    return realm->height;
}

ch_cell_view ch_realm_view_cell(const ch_realm *realm, ch_cell cell) {
    const ch_terrain terrain = ch_realm_terrain(realm, cell);
    return (ch_cell_view){.terrain = terrain,
                          .passable = ch_realm_is_passable(realm, cell),
                          .cost = realm->going[terrain].cost};
}

ch_waypoint_view ch_realm_view_waypoint(const ch_realm *realm, int index) {
    if (!ch_is_index(index, realm->waypoint_count)) {
        return (ch_waypoint_view){
            .name = "", .id = CH_NONE, .next = {CH_NONE, CH_NONE}, .stronghold = CH_NONE};
    }
    const ch_realm_waypoint *waypoint = &realm->waypoints[index];
    return (ch_waypoint_view){.name = waypoint->name,
                              .id = waypoint->id,
                              .cell = waypoint->cell,
                              .next = {waypoint->next[0], waypoint->next[1]},
                              .stronghold = waypoint->stronghold};
}

bool ch_realm_is_icebound(const ch_realm *realm, ch_cell cell) {
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        if (ch_realm_is_passable(realm, ch_compass_step(cell, direction))) {
            return false;
        }
    }
    return true;
}

ch_short_text ch_realm_waypoint_name(const ch_realm *realm, int waypoint) {
    const char *name = realm->waypoints[waypoint].name;
    ch_short_text result = {{0}};
    if (name[0] == '\0') {
        result = ch_short_print("waypoint %d", realm->waypoints[waypoint].id);
        return result;
    }
    /* As many whole characters as fit. */
    size_t length = 0;
    while (name[length] != '\0') {
        uint32_t character = 0;
        const size_t longer = length + (size_t)ch_utf8_read(name + length, &character);
        if (longer >= sizeof result.text) {
            break;
        }
        length = longer;
    }
    memcpy(result.text, name, length);
    return result;
}
