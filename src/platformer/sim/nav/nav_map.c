/* The written rules are kept in order, so those about one link are found by bisection. */
#include "platformer/sim/nav/nav_map.h"

#include <stdlib.h>

#define WRITTEN_KINDS "jump", "fall", "ladder", "spring", "lift", "teleport"
const char *const ch_link_kind_names[] = {WRITTEN_KINDS, "door", "own", NULL};
const char *const ch_written_link_kinds[] = {WRITTEN_KINDS, NULL};

const char *ch_door_name(const ch_nav_map *nav_map, uint64_t doors) {
    for (int index = 0; index < nav_map->tiles.device_count; index++) {
        const ch_device *device = &nav_map->tiles.devices[index];
        if (device->kind == CH_DOOR && (doors & ch_door_bit(device->door))) {
            return nav_map->labels[index].id;
        }
    }
    return NULL;
}

static int compare_meanings(const ch_link_rule *first, const ch_link_rule *second) {
    const int differences[] = {
        first->from.ground - second->from.ground,
        first->to.ground - second->to.ground,
        (int)first->kind - (int)second->kind,
        first->forbids - second->forbids,
        first->from.has_position - second->from.has_position,
        first->from.position.x - second->from.position.x,
        first->to.has_position - second->to.has_position,
        first->to.position.x - second->to.position.x,
    };
    for (int index = 0; index < CH_COUNT(differences); index++) {
        if (differences[index] != 0) {
            return differences[index];
        }
    }
    return 0;
}

static int compare_rules(const void *first_item, const void *second_item) {
    const ch_link_rule *first = first_item;
    const ch_link_rule *second = second_item;
    const int difference = compare_meanings(first, second);
    return difference != 0 ? difference : first->record->line - second->record->line;
}

void ch_link_rules_sort(ch_link_rule *rules, int count) {
    qsort(rules, (size_t)count, sizeof *rules, compare_rules);
}

bool ch_link_rules_agree(const ch_link_rule *first, const ch_link_rule *second) {
    return compare_meanings(first, second) == 0;
}

/* The index of the first rule that does not come before `wanted`. */
static int place_of(const ch_nav_map *nav_map, ch_link_rule wanted) {
    int first = 0;
    int end = nav_map->rule_count;
    while (first < end) {
        const int middle = (first + end) / 2;
        if (compare_meanings(&nav_map->rules[middle], &wanted) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

ch_rule_range ch_rules_from(const ch_nav_map *nav_map, int from) {
    return (ch_rule_range){place_of(nav_map, (ch_link_rule){.from.ground = from}),
                           place_of(nav_map, (ch_link_rule){.from.ground = from + 1})};
}

ch_rule_range ch_rules_between(const ch_nav_map *nav_map, int from, int to) {
    return (ch_rule_range){
        place_of(nav_map, (ch_link_rule){.from.ground = from, .to.ground = to}),
        place_of(nav_map, (ch_link_rule){.from.ground = from, .to.ground = to + 1})};
}

const ch_link_rule *ch_forbidding_rule(const ch_nav_map *nav_map, ch_link_kind kind, int from,
                                       int to) {
    const ch_link_rule wanted = {
        .kind = kind, .forbids = true, .from.ground = from, .to.ground = to};
    const int index = place_of(nav_map, wanted);
    if (index == nav_map->rule_count) {
        return NULL;
    }
    /* Of one kind, those that forbid come last. */
    const ch_link_rule *rule = &nav_map->rules[index];
    return rule->from.ground == from && rule->to.ground == to && rule->kind == kind ? rule : NULL;
}
