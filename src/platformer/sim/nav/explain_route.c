/* Why a route does not exist, in words for a designer: a door, a device that is of no use to this
   body, or else the easiest crossing that is missing. */
#include "platformer/sim/nav/navigator.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdlib.h>

#define DESCENT_PART 0.25 /* what a tile of going down counts as */

enum { MAX_COMPARISONS = 20000000 };

typedef struct ground_list {
    int *items;
    bool *holds; /* for each ground */
    int count;
} ground_list;

typedef struct inquiry {
    const ch_graph *graph;
    uint64_t open_doors;
    ground_list reached; /* from the start */
    ground_list leading; /* to the goal */
    ch_buffer *why;
} inquiry;

static void name_door(const inquiry *asking, uint64_t needs_open, uint64_t needs_shut) {
    const uint64_t shut = needs_open & ~asking->open_doors;
    const uint64_t wrong = shut != 0 ? shut : needs_shut & asking->open_doors;
    ch_buffer_print(asking->why, "the door \"%s\" is %s",
                    ch_door_name(asking->graph->nav_map, wrong),
                    shut != 0 ? "shut" : "open, and the way is over it");
}

/* Whether a link that a door has closed would lead on towards the goal. */
static bool blame_door(const inquiry *asking, int goal, bool *marks, int *order) {
    const ch_graph *graph = asking->graph;
    ch_graph_flood(graph, &graph->back, NULL, goal, marks, order);
    const ch_link *best = NULL;
    for (int index = 0; index < graph->link_count; index++) {
        const ch_link *link = &graph->links[index];
        if (asking->reached.holds[link->from] && !asking->reached.holds[link->to] &&
            marks[link->to] && (!best || asking->leading.holds[link->to])) {
            best = link;
        }
    }
    if (best) {
        name_door(asking, best->needs_open, best->needs_shut);
    }
    return best != NULL;
}

static bool has(const ch_graph *graph, const ground_list *list, ch_cell position) {
    const ch_tiles *tiles = &graph->grounds.tiles;
    const int ground = ch_ground_below(&graph->grounds, tiles, ch_feet_in(position));
    const int beside = ch_ground_of_position(&graph->grounds, position);
    return (ground != CH_NONE && list->holds[ground]) || (beside != CH_NONE && list->holds[beside]);
}

static bool blame_teleport(const inquiry *asking, const ch_device *teleport) {
    const ch_graph *graph = asking->graph;
    const ch_cell from = teleport->position;
    ch_motion there;
    if (!teleport->both && has(graph, &asking->reached, teleport->to) &&
        has(graph, &asking->leading, from)) {
        ch_buffer_print(asking->why,
                        "the teleport at %d,%d leads only the other way; it has no both=yes",
                        from.x, from.y);
        return true;
    }
    if (has(graph, &asking->reached, from) &&
        !ch_motion_place(&graph->grounds.tiles, graph->body, teleport->to, &there)) {
        ch_buffer_print(asking->why, "the body has no room at %d,%d, where the teleport leads",
                        teleport->to.x, teleport->to.y);
        return true;
    }
    return false;
}

static bool blame_lift(const inquiry *asking, int index) {
    const ch_grounds *grounds = &asking->graph->grounds;
    const ch_device *lift = &grounds->tiles.devices[index];
    for (int ground = grounds->first_lift; ground < grounds->count; ground++) {
        if (grounds->items[ground].lift == index + 1) {
            return false;
        }
    }
    const ch_vec2 feet = {lift->position.x + lift->width / 2.0, lift->position.y + 1};
    const ch_vec2 way = {lift->to.x - lift->position.x, lift->to.y - lift->position.y};
    const ch_tiles shut = ch_tiles_with_doors(&grounds->tiles, 0);
    ch_cell tile = lift->position;
    ch_area_hits(&shut, ch_body_area(asking->graph->body, feet), way, &tile);
    ch_buffer_print(asking->why,
                    "the body has no room to ride the lift \"%s\", for it would hit the tile at "
                    "%d,%d; and there is ",
                    asking->graph->nav_map->labels[index].id, tile.x, tile.y);
    return true;
}

/* Where a ground comes nearest to another: for a lift, at the nearer end of its way. */
static ch_ground nearest_stop(const ch_graph *graph, ch_ground ground, const ch_ground *other) {
    if (ground.lift != 0) {
        const ch_device *lift = &graph->grounds.tiles.devices[ground.lift - 1];
        const ch_vec2 middle = {(other->left + other->right - lift->width) / 2.0, other->y - 1};
        const bool is_far_end = ch_vec_distance(ch_vec(lift->to.x, lift->to.y), middle) <
                                ch_vec_distance(ch_vec(lift->position.x, lift->position.y), middle);
        const int shift = is_far_end ? lift->to.x - lift->position.x : 0;
        ground.y = (is_far_end ? lift->to.y : lift->position.y) + 1;
        ground.left += shift;
        ground.right += shift;
        ground.min_x += shift;
        ground.max_x += shift;
    }
    if (ground.profile) {
        const double x =
            ch_clamp_real((other->left + other->right) / 2.0, ground.left, ground.right);
        ground.y = ch_tile_of(ch_ground_y(&graph->grounds, &ground, x, 0) + 0.5);
    }
    return ground;
}

/* How hard a crossing looks: going down is easy. */
static double difficulty(const ch_ground *from, const ch_ground *to) {
    const int rise = from->y - to->y;
    return ch_gap_between(from, to) + (rise > 0 ? rise : -rise * DESCENT_PART);
}

static void blame_spring(const inquiry *asking, const ch_device *spring, const ch_ground *to) {
    const ch_cell at = spring->position;
    const ch_tiles tiles = ch_tiles_with_doors(&asking->graph->grounds.tiles, asking->open_doors);
    const ch_area box = ch_body_area(asking->graph->body, ch_feet_in(at));
    ch_cell tile = at;
    ch_buffer_print(asking->why, "; the spring at %d,%d throws it ", at.x, at.y);
    if (ch_area_hits(&tiles, box, ch_vec(0, -spring->height), &tile)) {
        ch_buffer_print(asking->why, "against %s at %d,%d",
                        tile.y < 0 ? "the top of the map" : "the tile", tile.x, ch_max(tile.y, 0));
    } else {
        ch_buffer_print(asking->why, "%s up, and %s", ch_number_format(spring->height, 2).text,
                        spring->height < at.y + 1 - to->y ? "that is too low as well"
                                                          : "no flight by way of it lands");
    }
}

/* The last on the way, of those that stand on `from` or between the two grounds. */
static const ch_device *spring_between(const ch_tiles *tiles, const ch_ground *from,
                                       const ch_ground *to) {
    const ch_device *last = NULL;
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *spring = &tiles->devices[index];
        const ch_cell at = spring->position;
        const bool is_on = at.y + 1 == from->y && at.x >= from->left - 1 && at.x <= from->right;
        const bool is_between = at.x >= ch_min(from->right, to->right) &&
                                at.x < ch_max(from->left, to->left) && at.y + 1 >= from->y;
        if (spring->kind == CH_SPRING && (is_on || is_between) &&
            (!last || abs(at.x - to->left) < abs(last->position.x - to->left))) {
            last = spring;
        }
    }
    return last;
}

static void name_ground(const inquiry *asking, const ch_ground *ground) {
    ch_buffer_print(asking->why, "GID %d", ground->gid);
    if (ground->lift != 0) {
        ch_buffer_print(asking->why, " (the lift \"%s\")",
                        asking->graph->nav_map->labels[ground->lift - 1].id);
    }
}

/* Blames the easiest crossing. On a vast map it tries only the grounds that are reached first. */
static void explain_gap(const inquiry *asking) {
    const ch_graph *graph = asking->graph;
    const ch_ground *grounds = graph->grounds.items;
    const int tried = ch_min(asking->reached.count, MAX_COMPARISONS / asking->leading.count + 1);
    ch_ground from = grounds[asking->reached.items[0]];
    ch_ground to = grounds[asking->leading.items[0]];
    double min = INFINITY;
    for (int index = 0; index < tried; index++) {
        for (int other = 0; other < asking->leading.count; other++) {
            const ch_ground *target = &grounds[asking->leading.items[other]];
            const ch_ground near =
                nearest_stop(graph, grounds[asking->reached.items[index]], target);
            const ch_ground far = nearest_stop(graph, *target, &near);
            if (difficulty(&near, &far) < min) {
                from = near;
                to = far;
                min = difficulty(&near, &far);
            }
        }
    }
    const ch_link_kind kind =
        to.y > from.y && ch_gap_between(&from, &to) == 0 ? CH_LINK_FALL : CH_LINK_JUMP;
    ch_buffer_print(asking->why, "no %s from ", ch_link_kind_names[kind]);
    name_ground(asking, &from);
    ch_buffer_print(asking->why, " to ");
    name_ground(asking, &to);
    ch_buffer_print(asking->why, ": ");
    ch_explain_link(graph, asking->open_doors, kind, &from, &to, asking->why);
    const ch_device *spring = spring_between(&graph->grounds.tiles, &from, &to);
    if (spring) {
        blame_spring(asking, spring, &to);
    }
}

static void explain(const inquiry *asking) {
    const ch_tiles *tiles = &asking->graph->grounds.tiles;
    bool has_blamed_lift = false;
    for (int index = 0; index < tiles->device_count; index++) {
        if (tiles->devices[index].kind == CH_TELEPORT &&
            blame_teleport(asking, &tiles->devices[index])) {
            return;
        }
    }
    for (int index = 0; index < tiles->device_count && !has_blamed_lift; index++) {
        has_blamed_lift = tiles->devices[index].kind == CH_LIFT && blame_lift(asking, index);
    }
    explain_gap(asking);
}

static int compare_grounds(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

void ch_explain_route(ch_nav *nav, ch_place from, ch_place to, ch_buffer *why) {
    enum { LISTS = 3 };
    const ch_graph *graph = nav->graph;
    if (from.ground == CH_NONE || to.ground == CH_NONE || ch_body_is_rooted(graph->body)) {
        ch_buffer_print(why, ch_body_is_rooted(graph->body) ? "the body never moves"
                                                            : "the body has no ground to stand on");
        return;
    }
    const size_t count = (size_t)graph->grounds.count;
    bool *marks = calloc(LISTS * count, sizeof *marks);
    int *lists = calloc(LISTS * count, sizeof *lists);
    if (marks && lists) {
        const bool *closed = ch_nav_closed_links(nav);
        inquiry asking = {graph,
                          nav->moment.open_doors,
                          {lists, marks, 0},
                          {lists + count, marks + count, 0},
                          why};
        asking.reached.count =
            ch_graph_flood(graph, &graph->onward, closed, from.ground, marks, lists);
        asking.leading.count =
            ch_graph_flood(graph, &graph->back, closed, to.ground, marks + count, lists + count);
        qsort(asking.leading.items, (size_t)asking.leading.count, sizeof *lists, compare_grounds);
        if (!blame_door(&asking, to.ground, marks + 2 * count, lists + 2 * count)) {
            explain(&asking);
        }
    } else {
        why->failed = true;
    }
    free(marks);
    free(lists);
}
