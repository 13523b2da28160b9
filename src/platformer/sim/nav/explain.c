/* Why a link cannot be made, or a route does not exist, in words for a designer.

   A reason is first sought in the numbers: height, then distance. If those allow the link, the
   plainest attempt is played, to see which tile is in its way. */
#include "platformer/sim/nav/graph.h"

#include "core/text.h"
#include "core/vector.h"

#include <stdlib.h>

#define DESCENT_PART 0.25 /* what a tile of going down counts as */
#define NOTHING_LANDS "no way that was tried lands there"

enum { MAX_COMPARISONS = 20000000 };

typedef struct crossing {
    const ch_graph *graph;
    const ch_tiles *tiles;
    const ch_body *body;
    const ch_ground *from;
    const ch_ground *to;
    ch_link_kind kind;
} crossing;

static int gap_between(const ch_ground *first, const ch_ground *second) {
    return ch_max(0, ch_max(second->left - first->right, first->left - second->right));
}

static bool blame_rule(const crossing *attempt, ch_buffer *why) {
    const ch_link_rule *rule = ch_forbidding_rule(attempt->graph->nav_map, attempt->kind,
                                                  attempt->from->whole, attempt->to->whole);
    if (rule) {
        ch_buffer_print(why, "line %d forbids it", rule->record->line);
    }
    return rule != NULL;
}

static bool blame_height(const crossing *attempt, ch_buffer *why) {
    const int rise = attempt->from->y - attempt->to->y;
    if (attempt->kind == CH_LINK_FALL && rise >= 0) {
        ch_buffer_print(why, "too high: a fall must go down");
        return true;
    }
    if (attempt->kind == CH_LINK_JUMP && (rise > attempt->body->jump || attempt->body->jump == 0)) {
        ch_buffer_print(why, "too high: it is %d up, and the body jumps %s", rise,
                        ch_number_format(attempt->body->jump, 2).text);
        return true;
    }
    return false;
}

static bool blame_distance(const crossing *attempt, ch_buffer *why) {
    const ch_body_tuning *tuning = &attempt->body->tuning;
    double speed = attempt->kind == CH_LINK_JUMP ? ch_take_off_speed(attempt->body) : 0;
    double reach = 0;
    for (double y = attempt->from->y; speed <= 0 || y < attempt->to->y;) {
        speed = ch_fall_speed(attempt->body, speed, false);
        y += speed;
        reach += tuning->run;
    }
    const int gap = gap_between(attempt->from, attempt->to);
    const double needed = ch_max_real(attempt->to->min_x - attempt->from->max_x,
                                      attempt->from->min_x - attempt->to->max_x);
    if (gap == 0 || needed <= reach) {
        return false;
    }
    const double clears = reach - (needed - gap);
    ch_buffer_print(why, "too far: the gap is %d, and the body clears %s", gap,
                    ch_number_format(floor(ch_max_real(clears, 0) * 10) / 10, 1).text);
    return true;
}

/* The first tile that blocks the box at `feet`. */
static bool find_overlap(const crossing *attempt, ch_vec2 feet, ch_cell *tile) {
    const ch_body_tuning *tuning = &attempt->body->tuning;
    for (int y = ch_tile_before(feet.y); y >= ch_tile_of(feet.y - tuning->height); y--) {
        for (int x = ch_tile_of(feet.x - tuning->half_width);
             x <= ch_tile_before(feet.x + tuning->half_width); x++) {
            if (ch_tile_blocks(attempt->tiles, x, y)) {
                *tile = (ch_cell){x, y};
                return true;
            }
        }
    }
    return false;
}

static bool blame_tile(ch_cell tile, ch_buffer *why) {
    ch_buffer_print(why, "it hits the tile at %d,%d%s", tile.x, tile.y,
                    tile.y < 0 ? ", above the map, where all is solid" : "");
    return true;
}

static ch_cell tile_under(const crossing *attempt, ch_vec2 feet) {
    const double reach = attempt->body->tuning.half_width;
    ch_cell tile = {ch_tile_of(feet.x), ch_tile_of(feet.y)};
    for (int x = ch_tile_of(feet.x - reach);
         !ch_tile_supports(attempt->tiles, tile.x, tile.y) && x < feet.x + reach; x++) {
        tile.x = x;
    }
    return tile;
}

/* Of what an attempt hits, a wall that stands over the target is most to blame, and then a ceiling.
   The side of the target's own ledge comes last. */
typedef enum hit { HIT_NOTHING, HIT_LEDGE, HIT_CEILING, HIT_WALL } hit;

/* One tick toward `landing`, with the highest jump or a drop. */
static hit step_toward(const crossing *attempt, double landing, ch_motion *motion, ch_cell *tile) {
    const double step = attempt->body->tuning.run;
    const ch_motion before = *motion;
    const ch_controls controls = {
        .run = ch_clamp_real((landing - before.feet.x) / step, -1, 1),
        .climb = attempt->kind == CH_LINK_FALL,
        .jump = true,
    };
    ch_move(attempt->tiles, attempt->body, controls, motion);
    const ch_vec2 beside = {motion->feet.x + ch_sign(controls.run) * CH_GRAIN, before.feet.y};
    const ch_vec2 above = {motion->feet.x, motion->feet.y - CH_GRAIN};
    const bool walled = find_overlap(attempt, beside, tile);
    if (walled && tile->y < attempt->to->y) {
        return HIT_WALL;
    }
    if (attempt->kind == CH_LINK_JUMP && find_overlap(attempt, above, tile)) {
        return HIT_CEILING;
    }
    return walled ? HIT_LEDGE : HIT_NOTHING;
}

/* Goes straight for the nearest spot. */
static bool blame_attempt(const crossing *attempt, ch_buffer *why) {
    const ch_ground *from = attempt->from;
    const double landing = ch_ground_clamp(attempt->to, (from->left + from->right) / 2.0);
    const double take_off = ch_clamp_real(landing, from->min_x, from->max_x);
    ch_motion motion = ch_motion_at(attempt->tiles, attempt->body, ch_vec(take_off, from->y));
    ch_cell culprit = {0};
    hit worst = HIT_NOTHING;
    do {
        ch_cell tile = {0};
        const hit latest = step_toward(attempt, landing, &motion, &tile);
        if (latest > worst) {
            worst = latest;
            culprit = tile;
        }
    } while (motion.footing == CH_IN_AIR);
    const int landed = ch_ground_at(&attempt->graph->grounds, motion.feet);
    if (landed != CH_NONE && &attempt->graph->grounds.items[landed] == attempt->to) {
        return false;
    }
    return blame_tile(worst == HIT_NOTHING ? tile_under(attempt, motion.feet) : culprit, why);
}

static bool blame_ladder(const crossing *attempt, ch_buffer *why) {
    const int top = ch_min(attempt->from->y, attempt->to->y);
    const int bottom = ch_max(attempt->from->y, attempt->to->y);
    if (!attempt->body->climbs) {
        ch_buffer_print(why, "the body does not climb");
        return true;
    }
    const int last = ch_tile_of(ch_min_real(attempt->from->max_x, attempt->to->max_x));
    for (int x = ch_tile_of(ch_max_real(attempt->from->min_x, attempt->to->min_x)); x <= last;
         x++) {
        int y = top;
        while (y < bottom && ch_tile_at(attempt->tiles, x, y) == CH_TILE_LADDER) {
            y++;
        }
        if (y == bottom && top < bottom) {
            ch_cell tile = {0};
            while (y >= top && !find_overlap(attempt, ch_vec(x + 0.5, y), &tile)) {
                y--;
            }
            return y >= top && blame_tile(tile, why);
        }
    }
    ch_buffer_print(why, "no ladder joins them");
    return true;
}

/* False when it finds nothing in the way. */
static bool blame_obstacle(const ch_graph *graph, ch_link_kind kind, int from, int to,
                           ch_buffer *why) {
    const crossing attempt = {graph,
                              &graph->nav_map->tiles,
                              graph->body,
                              &graph->grounds.items[from],
                              &graph->grounds.items[to],
                              kind};
    if (blame_rule(&attempt, why)) {
        return true;
    }
    if (kind == CH_LINK_LADDER) {
        return blame_ladder(&attempt, why);
    }
    return blame_height(&attempt, why) || blame_distance(&attempt, why) ||
           blame_attempt(&attempt, why);
}

/* Appends what keeps a link of this kind from being made between two grounds of the graph:
   "too far: ...", "too high: ...", "it hits the tile at 4,7", and so on. */
static void explain_link(const ch_graph *graph, ch_link_kind kind, int from, int to,
                         ch_buffer *why) {
    if (!blame_obstacle(graph, kind, from, to, why)) {
        ch_buffer_print(why, "%s",
                        graph->nav_map->manual ? "links are manual, and this one is not written"
                                               : NOTHING_LANDS);
    }
}

/* The first of the graph's grounds that is part of the map's ground `whole`, or CH_NONE. */
static int first_part(const ch_graph *graph, int whole) {
    const ch_ground *ground = &graph->nav_map->grounds.items[whole];
    for (int index = ch_grounds_from(&graph->grounds, ground->left - graph->body->width, ground->y);
         index < graph->grounds.count && graph->grounds.items[index].whole <= whole; index++) {
        if (graph->grounds.items[index].whole == whole) {
            return index;
        }
    }
    return CH_NONE;
}

void ch_explain_rule(const ch_graph *graph, const ch_link_rule *rule, ch_buffer *why) {
    const int from = first_part(graph, rule->from.ground);
    const int to = first_part(graph, rule->to.ground);
    if (from == CH_NONE || to == CH_NONE) {
        const int cramped = from == CH_NONE ? rule->from.ground : rule->to.ground;
        ch_buffer_print(why, "it has no room to stand on GID %d",
                        graph->nav_map->grounds.items[cramped].gid);
    } else if (!blame_obstacle(graph, rule->kind, from, to, why)) {
        ch_buffer_print(why, NOTHING_LANDS);
    }
}

/* How hard a crossing looks: going down is easy. */
static double difficulty(const ch_ground *from, const ch_ground *to) {
    const int rise = from->y - to->y;
    return gap_between(from, to) + (rise > 0 ? rise : -rise * DESCENT_PART);
}

typedef struct ground_list {
    int *items;
    int count;
} ground_list;

/* Blames the easiest crossing. On a vast map it tries only the grounds that are reached first. */
static void explain_gap(const ch_graph *graph, ground_list reached, ground_list leading,
                        ch_buffer *why) {
    const ch_ground *grounds = graph->grounds.items;
    const int tried = ch_min(reached.count, MAX_COMPARISONS / leading.count + 1);
    int from = reached.items[0];
    int to = leading.items[0];
    double min = INFINITY;
    for (int index = 0; index < tried; index++) {
        for (int other = 0; other < leading.count; other++) {
            const double effort =
                difficulty(&grounds[reached.items[index]], &grounds[leading.items[other]]);
            if (effort < min) {
                from = reached.items[index];
                to = leading.items[other];
                min = effort;
            }
        }
    }
    const bool below =
        grounds[to].y > grounds[from].y && gap_between(&grounds[from], &grounds[to]) == 0;
    const ch_link_kind kind = below ? CH_LINK_FALL : CH_LINK_JUMP;
    ch_buffer_print(why, "no %s from GID %d to GID %d: ", ch_link_kind_names[kind],
                    grounds[from].gid, grounds[to].gid);
    explain_link(graph, kind, from, to, why);
}

static int compare_grounds(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

void ch_explain_route(const ch_graph *graph, ch_place from, ch_place to, ch_buffer *why) {
    if (from.ground == CH_NONE || to.ground == CH_NONE) {
        ch_buffer_print(why, "the body has no ground to stand on");
        return;
    }
    const size_t count = (size_t)graph->grounds.count;
    bool *marks = calloc(2 * count, sizeof *marks);
    int *lists = calloc(2 * count, sizeof *lists);
    if (marks && lists) {
        ground_list reached = {.items = lists};
        ground_list leading = {.items = lists + count};
        reached.count = ch_graph_flood(graph, from.ground, marks, reached.items);
        leading.count = ch_graph_flood_back(graph, to.ground, marks + count, leading.items);
        qsort(leading.items, (size_t)leading.count, sizeof *lists, compare_grounds);
        explain_gap(graph, reached, leading, why);
    } else {
        why->failed = true;
    }
    free(marks);
    free(lists);
}
