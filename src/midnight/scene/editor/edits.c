/* Turns "move this waypoint" into changes of text, and mends whatever referred to a thing that is
   taken away. */
#include "midnight/scene/editor/edits.h"

#include <stdio.h>
#include <string.h>

static int64_t distance_squared(ch_cell from, ch_cell to) {
    const int64_t across = to.x - from.x;
    const int64_t down = to.y - from.y;
    return across * across + down * down;
}

int nearest_waypoint(const ch_realm *realm, ch_cell cell) {
    int nearest = CH_NONE;
    for (int index = 0; index < realm->waypoint_count; index++) {
        if (nearest == CH_NONE || distance_squared(realm->waypoints[index].cell, cell) <
                                      distance_squared(realm->waypoints[nearest].cell, cell)) {
            nearest = index;
        }
    }
    return nearest;
}

static int nearest_lord(const ch_realm *realm, ch_cell cell) {
    int nearest = CH_NONE;
    for (int index = 0; index < realm->lord_count; index++) {
        if (nearest == CH_NONE || distance_squared(realm->lords[index].cell, cell) <
                                      distance_squared(realm->lords[nearest].cell, cell)) {
            nearest = index;
        }
    }
    return nearest;
}

static int waypoint_at(const ch_realm *realm, ch_cell cell) {
    const int nearest = nearest_waypoint(realm, cell);
    return nearest != CH_NONE && ch_cell_equal(realm->waypoints[nearest].cell, cell) ? nearest
                                                                                     : CH_NONE;
}

static const char *judge_footing(const ch_realm *realm, ch_cell cell) {
    if (!ch_realm_contains(realm, cell)) {
        return "That is outside the map";
    }
    if (ch_realm_is_passable(realm, cell)) {
        return NULL;
    }
    return ch_realm_terrain(realm, cell) == CH_FROZEN_WASTE
               ? "Nothing can stand on frozen waste"
               : "Nothing can stand on impassable ground";
}

static const char *judge_waypoint_cell(const ch_realm *realm, ch_cell cell) {
    return waypoint_at(realm, cell) != CH_NONE ? "There is a waypoint there already"
                                               : judge_footing(realm, cell);
}

/* One more than the highest or, when that is too high, the lowest that is free. */
static int unused_id(const ch_realm *realm) {
    bool is_taken[CH_MAX_WAYPOINTS + 1] = {false};
    int id = 1;
    for (int index = 0; index < realm->waypoint_count; index++) {
        id = ch_max(id, realm->waypoints[index].id + 1);
        is_taken[ch_min(realm->waypoints[index].id, CH_MAX_WAYPOINTS)] = true;
    }
    if (id > CH_MAX_WAYPOINT_ID) {
        id = 0;
        while (is_taken[id]) {
            id++;
        }
    }
    return id;
}

const char *realm_add_waypoint(struct edits *edits, const ch_realm *realm, ch_cell cell) {
    const char *refusal = realm->waypoint_count == CH_MAX_WAYPOINTS
                              ? "A realm can have no more waypoints"
                              : judge_waypoint_cell(realm, cell);
    if (refusal == NULL) {
        const int id = unused_id(realm);
        const int nearest = nearest_waypoint(realm, cell);
        const int next = nearest == CH_NONE ? id : realm->waypoints[nearest].id;
        edit_add_record(edits, realm->document, "waypoint",
                        "waypoint %d position=%d,%d connections=%d,%d", id, cell.x, cell.y, next,
                        next);
    }
    return refusal;
}

const char *realm_move_waypoint(struct edits *edits, const ch_realm *realm, int waypoint,
                                ch_cell cell) {
    if (ch_cell_equal(realm->waypoints[waypoint].cell, cell)) {
        return NULL;
    }
    const char *refusal = judge_waypoint_cell(realm, cell);
    if (refusal == NULL) {
        edit_set(edits, realm->waypoints[waypoint].record, "position", "%d,%d", cell.x, cell.y);
    }
    return refusal;
}

void realm_connect(struct edits *edits, const ch_realm *realm, int waypoint, int way, int to) {
    if (realm->waypoints[waypoint].next[way] != to) {
        edit_set_item(edits, realm->waypoints[waypoint].record, "connections", way, "%d",
                      realm->waypoints[to].id);
    }
}

/* Writes position=x,y, in the place of at=WAYPOINT if the line has that. */
static void set_start(struct edits *edits, const ch_record *record, ch_cell cell) {
    const ch_word *at = ch_record_value(record, "at");
    for (int index = 0; index < record->option_count; index++) {
        if (&record->options[index].value == at) {
            edit_replace(edits, record->document, record->options[index].key.span, "position");
        }
    }
    edit_set(edits, record, at != NULL ? "at" : "position", "%d,%d", cell.x, cell.y);
}

/* What starts at a waypoint that is about to go stays on its cell. */
static void keep_start(struct edits *edits, const ch_record *record, ch_cell start, ch_cell gone) {
    if (ch_record_value(record, "at") != NULL && ch_cell_equal(start, gone)) {
        set_start(edits, record, start);
    }
}

/* A line that has a `count` must be edited only once. */
static bool begins_line(const ch_realm *realm, int regiment) {
    return regiment == 0 ||
           realm->regiments[regiment].record != realm->regiments[regiment - 1].record;
}

static void make_wanderer(struct edits *edits, const ch_record *record) {
    edit_set(edits, record, "order", "wander");
    edit_unset(edits, record, "target");
}

static void release_regiment(struct edits *edits, const ch_realm *realm,
                             const ch_realm_regiment *regiment, int gone, int heir) {
    const ch_cell cell = realm->waypoints[gone].cell;
    keep_start(edits, regiment->record, regiment->cell, cell);
    if (regiment->target != gone || regiment->order == CH_ORDER_FOLLOW) {
        return;
    }
    if (regiment->order == CH_ORDER_GOTO) {
        edit_set(edits, regiment->record, "target", "%d,%d", cell.x, cell.y);
    } else if (heir != gone) {
        edit_set(edits, regiment->record, "target", "%d", realm->waypoints[heir].id);
    } else {
        make_wanderer(edits, regiment->record);
    }
}

void realm_delete_waypoint(struct edits *edits, const ch_realm *realm, int waypoint) {
    const ch_realm_waypoint *gone = &realm->waypoints[waypoint];
    const int heir = gone->next[gone->next[0] == waypoint]; /* itself, if it leads nowhere */
    edit_delete(edits, gone->record);
    if (gone->stronghold != CH_NONE) {
        realm_delete_stronghold(edits, realm, gone->stronghold);
    }
    for (int index = 0; index < realm->waypoint_count; index++) {
        const int *was = realm->waypoints[index].was;
        if (index != waypoint && (was[0] == waypoint || was[1] == waypoint)) {
            edit_unset(edits, realm->waypoints[index].record, "was");
        }
        for (int way = 0; way < CH_WAYS_ON; way++) {
            if (index != waypoint && realm->waypoints[index].next[way] == waypoint) {
                realm_connect(edits, realm, index, way, heir == waypoint ? index : heir);
            }
        }
    }
    for (int index = 0; index < realm->lord_count; index++) {
        keep_start(edits, realm->lords[index].record, realm->lords[index].cell, gone->cell);
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        if (begins_line(realm, index)) {
            release_regiment(edits, realm, &realm->regiments[index], waypoint, heir);
        }
    }
}

const char *realm_add_stronghold(struct edits *edits, const ch_realm *realm, ch_cell cell) {
    if (ch_realm_stronghold_at(realm, cell) != CH_NONE) {
        return "There is a stronghold there already";
    }
    const int waypoint = waypoint_at(realm, cell);
    const char *refusal = waypoint == CH_NONE ? realm_add_waypoint(edits, realm, cell) : NULL;
    if (refusal == NULL) {
        edit_add_record(edits, realm->document, "stronghold",
                        "stronghold %d kind=keep owner=free troop=warriors men=200",
                        waypoint == CH_NONE ? unused_id(realm) : realm->waypoints[waypoint].id);
    }
    return refusal;
}

void realm_delete_stronghold(struct edits *edits, const ch_realm *realm, int stronghold) {
    edit_delete(edits, realm->strongholds[stronghold].record);
    for (int index = 0; index < realm->goal_count; index++) {
        const ch_realm_goal *goal = &realm->goals[index];
        if (goal->stronghold == stronghold) {
            edit_delete(edits, goal->record);
        } else if (goal->before == stronghold) {
            edit_unset(edits, goal->record, "before");
        }
    }
    if (realm->story.capital == stronghold) {
        edit_unset(edits, realm->story.record, "capital");
    }
    if (realm->story.dark_capital == stronghold) {
        edit_unset(edits, realm->story.record, "dark_capital");
    }
}

const char *realm_add_regiment(struct edits *edits, const ch_realm *realm, ch_cell cell) {
    const char *refusal = realm->regiment_count == CH_MAX_THINGS
                              ? "A realm can have no more regiments"
                              : judge_footing(realm, cell);
    const int nearest = nearest_waypoint(realm, cell);
    if (refusal == NULL && nearest == CH_NONE) {
        edit_add_record(edits, realm->document, "regiment",
                        "regiment position=%d,%d troop=warriors men=1000 order=wander", cell.x,
                        cell.y);
    } else if (refusal == NULL) {
        edit_add_record(edits, realm->document, "regiment",
                        "regiment position=%d,%d troop=warriors men=1000 order=route target=%d",
                        cell.x, cell.y, realm->waypoints[nearest].id);
    }
    return refusal;
}

static bool has_lord(const ch_realm *realm, const char *id) {
    for (int index = 0; index < realm->lord_count; index++) {
        if (strcmp(realm->lords[index].id, id) == 0) {
            return true;
        }
    }
    return false;
}

const char *realm_add_lord(struct edits *edits, const ch_realm *realm, ch_cell cell) {
    const char *refusal = realm->lord_count == CH_MAX_THINGS ? "A realm can have no more lords"
                                                             : judge_footing(realm, cell);
    if (refusal != NULL) {
        return refusal;
    }
    char id[32];
    int number = realm->lord_count;
    do {
        number++;
        snprintf(id, sizeof id, "lord%d", number);
    } while (has_lord(realm, id));
    edit_add_record(edits, realm->document, "lord",
                    "lord %s name=\"Lord %d\" position=%d,%d recruited=yes riders=500", id, number,
                    cell.x, cell.y);
    return NULL;
}

static void set_names(struct edits *edits, const ch_record *record, const char *key,
                      const char *names) {
    ch_buffer word = {0};
    ch_buffer_word(&word, names);
    edit_set(edits, record, key, "%s", ch_buffer_text(&word));
    edits->failed |= word.failed;
    ch_buffer_free(&word);
}

static void drop_destroyer(struct edits *edits, const ch_realm *realm, int gone) {
    ch_buffer others = {0};
    for (int index = 0; index < realm->lord_count; index++) {
        if (realm->lords[index].destroyer && index != gone) {
            ch_buffer_print(&others, "%s%s", others.size > 0 ? "," : "", realm->lords[index].id);
        }
    }
    if (others.size > 0) {
        set_names(edits, realm->story.record, "destroyers", ch_buffer_text(&others));
    } else {
        edit_unset(edits, realm->story.record, "destroyers");
    }
    edits->failed |= others.failed;
    ch_buffer_free(&others);
}

void realm_delete_lord(struct edits *edits, const ch_realm *realm, int lord) {
    edit_delete(edits, realm->lords[lord].record);
    if (realm->story.leader == lord) {
        edit_unset(edits, realm->story.record, "leader");
    }
    if (realm->story.heir == lord) {
        edit_unset(edits, realm->story.record, "heir");
    }
    if (realm->lords[lord].destroyer) {
        drop_destroyer(edits, realm, lord);
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_realm_regiment *regiment = &realm->regiments[index];
        if (regiment->order == CH_ORDER_FOLLOW && regiment->target == lord &&
            begins_line(realm, index)) {
            make_wanderer(edits, regiment->record);
        }
    }
}

const char *realm_move_army(struct edits *edits, const ch_realm *realm, const ch_record *record,
                            ch_cell cell) {
    const char *refusal = judge_footing(realm, cell);
    if (refusal == NULL) {
        set_start(edits, record, cell);
    }
    return refusal;
}

const char *realm_order(struct edits *edits, const ch_realm *realm, int regiment,
                        ch_regiment_order order, ch_cell toward) {
    const ch_realm_regiment *written = &realm->regiments[regiment];
    const int lord = nearest_lord(realm, toward);
    const int waypoint =
        order == CH_ORDER_GOTO ? waypoint_at(realm, toward) : nearest_waypoint(realm, toward);
    if (order == CH_ORDER_WANDER) {
        make_wanderer(edits, written->record);
        return NULL;
    }
    if (order == CH_ORDER_FOLLOW && lord == CH_NONE) {
        return "There is no lord to follow";
    }
    if (order == CH_ORDER_ROUTE && waypoint == CH_NONE) {
        return "There is no waypoint to march to";
    }
    if (!ch_realm_contains(realm, toward)) {
        return judge_footing(realm, toward);
    }
    if (order != written->order) {
        edit_set(edits, written->record, "order", "%s", ch_regiment_order_words[order]);
    }
    if (order == CH_ORDER_FOLLOW) {
        set_names(edits, written->record, "target", realm->lords[lord].id);
    } else if (waypoint != CH_NONE) {
        edit_set(edits, written->record, "target", "%d", realm->waypoints[waypoint].id);
    } else {
        edit_set(edits, written->record, "target", "%d,%d", toward.x, toward.y);
    }
    return NULL;
}

static bool is_stood_on(const ch_realm *realm, ch_cell cell) {
    const ch_story *story = &realm->story;
    bool found = (story->has_crown && ch_cell_equal(story->crown, cell)) ||
                 (story->has_lake && ch_cell_equal(story->lake, cell)) ||
                 waypoint_at(realm, cell) != CH_NONE;
    for (int index = 0; index < realm->lord_count && !found; index++) {
        found = ch_cell_equal(realm->lords[index].cell, cell);
    }
    for (int index = 0; index < realm->regiment_count && !found; index++) {
        found = ch_cell_equal(realm->regiments[index].cell, cell);
    }
    return found;
}

double distance_from_segment(ch_vec2 point, ch_vec2 from, ch_vec2 to) {
    const ch_vec2 along = ch_vec_subtract(to, from);
    const ch_vec2 away = ch_vec_subtract(point, from);
    const double part = ch_vec_dot(away, along) / ch_max_real(1, ch_vec_dot(along, along));
    return ch_vec_distance(away, ch_vec_scale(along, ch_clamp_real(part, 0, 1)));
}

void realm_paint(struct edits *edits, const ch_realm *realm, struct brush brush, ch_cell from,
                 ch_cell to) {
    const int left = ch_max(0, ch_min(from.x, to.x) - brush.radius);
    const int right = ch_min(realm->width - 1, ch_max(from.x, to.x) + brush.radius);
    const int bottom = ch_min(realm->height - 1, ch_max(from.y, to.y) + brush.radius);
    for (int y = ch_max(0, ch_min(from.y, to.y) - brush.radius); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const ch_cell cell = {x, y};
            const double distance =
                distance_from_segment(ch_vec(x, y), ch_vec(from.x, from.y), ch_vec(to.x, to.y));
            if (distance <= brush.radius + 0.5 &&
                (realm->going[brush.terrain].passable || !is_stood_on(realm, cell))) {
                edit_map_cell(edits, realm->map_record, cell, CH_TERRAIN_LETTERS[brush.terrain]);
            }
        }
    }
}
