/* All that a graph is made from, beside the body: the map, and what its designer wrote. */
#ifndef CHOREO_PLATFORMER_SIM_NAV_NAV_MAP_H
#define CHOREO_PLATFORMER_SIM_NAV_NAV_MAP_H

#include "platformer/sim/nav/grounds.h"

/* The name of each ch_link_kind, and those of them that a level can write. NULL-ended. */
extern const char *const ch_link_kind_names[];
extern const char *const ch_written_link_kinds[];

/* What a level knows of a device. */
typedef struct ch_device_label {
    const ch_record *record;
    const char *id; /* of a lift or a door */
    bool is_whole;  /* its record was read without an error */
} ch_device_label;

/* One end of a written link. */
typedef struct ch_link_end {
    int ground; /* among the map's grounds */
    bool has_position;
    ch_cell position;
} ch_link_end;

/* A `link` or `forbid` record; `both=yes` makes two. */
typedef struct ch_link_rule {
    const ch_record *record;
    ch_link_kind kind;
    bool forbids;
    ch_link_end from;
    ch_link_end to;
} ch_link_rule;

typedef struct ch_nav_map {
    ch_tiles tiles;                /* with the doors as they begin */
    const ch_device_label *labels; /* one for each device; NULL without a level */
    ch_grounds grounds;
    const ch_link_rule *rules; /* as ch_link_rules_sort leaves them */
    int rule_count;
    bool manual; /* only the written links */
} ch_nav_map;

/* The id of the first of these doors, or NULL. */
const char *ch_door_name(const ch_nav_map *nav_map, uint64_t doors);

/* A terrain's rules from index `first` up to `end`. */
typedef struct ch_rule_range {
    int first;
    int end;
} ch_rule_range;

/* Sorts by the grounds at the two ends. Rules that say the same are then side by side. */
void ch_link_rules_sort(ch_link_rule *rules, int count);
bool ch_link_rules_agree(const ch_link_rule *first, const ch_link_rule *second);

/* The rules that start on one of the map's grounds, and those of them that end on another. */
ch_rule_range ch_rules_from(const ch_nav_map *nav_map, int from);
ch_rule_range ch_rules_between(const ch_nav_map *nav_map, int from, int to);

/* The rule that forbids such a link between two of the map's grounds, or NULL. */
const ch_link_rule *ch_forbidding_rule(const ch_nav_map *nav_map, ch_link_kind kind, int from,
                                       int to);

#endif
