/* Why a link cannot be made, in words for a designer.

   A reason is first sought in the numbers: height, then distance. If those allow the link, the
   plainest attempt is played, to see which tile is in its way. */
#include "platformer/sim/nav/graph.h"

#include "core/text.h"
#include "core/vector.h"

#define NOTHING_LANDS "no way that was tried lands there"

enum { LONGEST_ATTEMPT = 60 * CH_TICKS_PER_SECOND }; /* a spring never lets go */

typedef struct crossing {
    const ch_graph *graph;
    const ch_tiles *tiles;
    const ch_body *body;
    const ch_ground *from;
    const ch_ground *to;
    ch_link_kind kind;
} crossing;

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

/* Whether the gap is more than it clears, taking off at `pace`; if so, appends the figures. */
static bool falls_short(const crossing *attempt, double pace, const char *cause, ch_buffer *why) {
    const ch_body_tuning *tuning = &attempt->body->tuning;
    double speed = attempt->kind == CH_LINK_JUMP ? ch_take_off_speed(attempt->body) : 0;
    double reach = 0;
    for (double y = attempt->from->y; speed <= 0 || y < attempt->to->y;) {
        speed = ch_fall_speed(attempt->body, speed, false);
        y += speed;
        pace = ch_min_real(pace + tuning->air_acceleration, tuning->run);
        reach += pace;
    }
    const int gap = ch_gap_between(attempt->from, attempt->to);
    const double needed = ch_max_real(attempt->to->min_x - attempt->from->max_x,
                                      attempt->from->min_x - attempt->to->max_x);
    if (gap == 0 || needed <= reach) {
        return false;
    }
    const double clears = reach - (needed - gap);
    ch_buffer_print(why, "%s: the gap is %d, and the body clears %s", cause, gap,
                    ch_number_format(floor(ch_max_real(clears, 0) * 10) / 10, 1).text);
    return true;
}

static bool blame_distance(const crossing *attempt, ch_buffer *why) {
    const ch_body_tuning *tuning = &attempt->body->tuning;
    const double pace =
        sqrt(2 * tuning->acceleration * (attempt->from->max_x - attempt->from->min_x));
    return falls_short(attempt, tuning->run, "too far", why) ||
           falls_short(attempt, ch_min_real(pace, tuning->run), "too short a run-up", why);
}

/* It must cross at some speed, and what it does not lose in the air it must lose on landing. */
static bool blame_braking(const crossing *attempt, ch_buffer *why) {
    const ch_body_tuning *tuning = &attempt->body->tuning;
    const double room = attempt->to->max_x - attempt->to->min_x;
    const double needed = tuning->run * tuning->run / (2 * tuning->braking);
    const bool is_to_blame = needed > room && ch_gap_between(attempt->from, attempt->to) > 0;
    if (is_to_blame) {
        ch_buffer_print(why,
                        "too little room to stop: it has %s, and from its speed the body needs %s",
                        ch_number_format(room, 1).text, ch_number_format(needed, 1).text);
    }
    return is_to_blame;
}

/* The first tile that blocks the box at `feet`. */
static bool find_overlap(const crossing *attempt, ch_vec2 feet, ch_cell *tile) {
    return ch_area_hits(attempt->tiles, ch_body_area(attempt->body, feet), ch_vec(0, 0), tile);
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
    ch_motion motion =
        ch_motion_at(attempt->tiles, attempt->body,
                     ch_vec(take_off, ch_ground_y(&attempt->graph->grounds, from, take_off,
                                                  attempt->body->tuning.half_width)));
    ch_cell culprit = {0};
    hit worst = HIT_NOTHING;
    do {
        ch_cell tile = {0};
        const hit latest = step_toward(attempt, landing, &motion, &tile);
        if (latest > worst) {
            worst = latest;
            culprit = tile;
        }
    } while (motion.footing == CH_IN_AIR && motion.age < LONGEST_ATTEMPT);
    const int landed = ch_ground_at(&attempt->graph->grounds, motion.feet);
    if (landed != CH_NONE && attempt->graph->grounds.items[landed].gid == attempt->to->gid) {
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
static bool blame_obstacle(const ch_graph *graph, uint64_t open_doors, ch_link_kind kind,
                           const ch_ground *from, const ch_ground *to, ch_buffer *why) {
    const ch_tiles tiles = ch_tiles_with_doors(&graph->grounds.tiles, open_doors);
    const crossing attempt = {graph, &tiles, graph->body, from, to, kind};
    if (blame_rule(&attempt, why)) {
        return true;
    }
    if (kind > CH_LINK_FALL) {
        return kind == CH_LINK_LADDER && blame_ladder(&attempt, why);
    }
    return blame_height(&attempt, why) || blame_distance(&attempt, why) ||
           blame_braking(&attempt, why) ||
           (from->lift == 0 && to->lift == 0 && blame_attempt(&attempt, why));
}

void ch_explain_link(const ch_graph *graph, uint64_t open_doors, ch_link_kind kind,
                     const ch_ground *from, const ch_ground *to, ch_buffer *why) {
    if (blame_obstacle(graph, open_doors, kind, from, to, why)) {
        return;
    }
    if (graph->nav_map->manual) {
        ch_buffer_print(why, "links are manual, and this one is not written");
    } else if (from->lift != 0 && to->lift != 0) {
        ch_buffer_print(why, NOTHING_LANDS ", and two lifts must come near at the same time");
    } else {
        ch_buffer_print(why, NOTHING_LANDS);
    }
}

/* The first of the graph's grounds that is part of the map's ground `whole`, or CH_NONE. */
static int first_part(const ch_graph *graph, int whole) {
    const int first = ch_first_part_from(&graph->grounds, whole);
    return first < graph->grounds.count && graph->grounds.items[first].whole == whole ? first
                                                                                      : CH_NONE;
}

void ch_explain_rule(const ch_graph *graph, const ch_link_rule *rule, ch_buffer *why) {
    const int from = first_part(graph, rule->from.ground);
    const int to = first_part(graph, rule->to.ground);
    if (from == CH_NONE || to == CH_NONE) {
        const int cramped = from == CH_NONE ? rule->from.ground : rule->to.ground;
        ch_buffer_print(why, "it has no room to stand on GID %d",
                        graph->nav_map->grounds.items[cramped].gid);
    } else if (!blame_obstacle(graph, CH_ALL_DOORS, rule->kind, &graph->grounds.items[from],
                               &graph->grounds.items[to], why)) {
        ch_buffer_print(why, NOTHING_LANDS);
    }
}
