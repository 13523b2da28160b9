/* The yardstick for the graph: try every key at every turn, telling states apart to 1/16 tile, or
   with momentum, slopes or devices to 1/4 tile and a quarter of its speed. A ground counts once the
   body can stop on it. This shares only ch_move and the list of grounds with the code that finds
   links. */
#include "platformer/nav/trials.h"

#include "core/random.h"

#include <stdlib.h>

enum { SLOTS = 1 << 23, MAX_STATES = SLOTS / 2, MAX_GROUNDS = 128, LONGEST_PRESS = 30 };
enum {
    FINE_CELLS = 16,
    COARSE_CELLS = 4,
    SPEEDS = 4,
    PHASES = 8,
    NUMBER_SHIFT = 48,
    MIXER = 1000003
};

struct state {
    ch_motion motion;
    int tick;
};

struct flood {
    const struct trial *trial;
    ch_tiles tiles;
    uint64_t *seen; /* a hash set; the keys of earlier floods count as empty */
    uint64_t number;
    struct state *queue;
    int count;
};

/* Where the nearest lift is in its round, if that could matter. */
static int phase_of(const struct flood *flood, const struct state *state) {
    const ch_vec2 feet = state->motion.feet;
    const ch_area near = {feet.x - 2, feet.y - 1, feet.x + 2, feet.y + 2};
    for (int index = 0; index < flood->tiles.device_count; index++) {
        const ch_device *lift = &flood->tiles.devices[index];
        const bool is_near =
            state->motion.lift != 0 ? state->motion.lift == index + 1 : ch_lift_passes(lift, near);
        if (lift->kind == CH_LIFT && is_near) {
            const int period = ch_lift_timetable(lift).period;
            return state->tick % period * PHASES / period;
        }
    }
    return 0;
}

static uint64_t key_of(const struct flood *flood, const struct state *state) {
    const ch_motion *motion = &state->motion;
    const ch_body *body = flood->trial->body;
    const bool is_exact = flood->trial->graph->is_exact;
    const int cells = is_exact ? FINE_CELLS : COARSE_CELLS;
    const double pace = ch_body_has_momentum(body) ? motion->velocity.x / body->tuning.run : 0;
    /* On the way down the button only matters to a jump on the first tick after landing. */
    const bool held = motion->jump_held && (motion->leaping || motion->footing != CH_IN_AIR);
    const int parts[] = {
        (int)(motion->feet.x * cells),
        (int)(motion->feet.y * cells),
        ch_tile_of(motion->velocity.y / body->tuning.gravity / (is_exact ? 1 : 2) + 0.5),
        ch_tile_of(pace * SPEEDS + 0.5),
        (int)motion->footing,
        held,
        motion->leaping,
        motion->lift,
        motion->up_held && motion->footing == CH_ON_GROUND,
        motion->coyote > 0 && motion->footing == CH_IN_AIR,
        phase_of(flood, state)};
    uint64_t key = 0;
    for (int index = 0; index < CH_COUNT(parts); index++) {
        key = key * MIXER + (uint64_t)parts[index];
    }
    return flood->number << NUMBER_SHIFT | ch_scramble(key) >> (64 - NUMBER_SHIFT);
}

static void visit(struct flood *flood, const struct state *state, uint64_t key) {
    size_t slot = key % SLOTS;
    while (flood->seen[slot] >> NUMBER_SHIFT == flood->number) {
        if (flood->seen[slot] == key) {
            return;
        }
        slot = (slot + 1) % SLOTS;
    }
    require(flood->count < MAX_STATES);
    flood->seen[slot] = key;
    flood->queue[flood->count++] = *state;
}

/* How many of the keys, in the order below, can make a difference. In the air and away from ladders
   only the button does, and only while a jump still rises or may yet begin. */
static int useful_keys(const ch_tiles *tiles, const ch_motion *motion, int all) {
    const ch_cell tile = ch_position_of(motion->feet);
    if (motion->footing != CH_IN_AIR || ch_tile_at(tiles, tile.x, tile.y) == CH_TILE_LADDER ||
        ch_tile_at(tiles, tile.x, tile.y + 1) == CH_TILE_LADDER) {
        return all;
    }
    return motion->leaping || motion->coyote > 0 ? 2 : 1;
}

/* Takes one step, and returns the ground that it then stands on. */
static int step(struct flood *flood, struct state *state, ch_controls controls) {
    flood->tiles.moment.tick = state->tick++;
    ch_move(&flood->tiles, flood->trial->body, controls, &state->motion);
    const ch_moment moment = {state->tick, flood->tiles.moment.open_doors};
    const ch_runner runner = ch_runner_of(flood->trial->graph, moment, &state->motion);
    return ch_runner_ground(&runner);
}

static bool can_stop_on(struct flood *flood, struct state state, int ground) {
    const int way = ch_body_has_momentum(flood->trial->body) ? ch_sign(state.motion.velocity.x) : 0;
    while (state.motion.velocity.x * way > 0) {
        if (step(flood, &state, (ch_controls){.run = -way}) != ground) {
            return false;
        }
    }
    return true;
}

/* Holds the keys until something has come of it. */
static void press(struct flood *flood, struct state state, uint64_t before, ch_controls controls,
                  int source, bool *reached) {
    uint64_t key = before;
    for (int tick = 0; tick < LONGEST_PRESS && key == before; tick++) {
        const int on = step(flood, &state, controls);
        if (state.motion.footing == CH_ON_SPIKES) {
            return;
        }
        if (on != CH_NONE && on != source && can_stop_on(flood, state, on)) {
            reached[on] = true;
            return;
        }
        key = key_of(flood, &state);
    }
    visit(flood, &state, key);
}

/* Marks the grounds that can be the next one stopped on. With lifts it sets out at several times.
 */
static void flood_from(struct flood *flood, int source, bool *reached) {
    enum { STARTS = 2, TICKS_BETWEEN_STARTS = 97 };
    static const ch_controls keys[] = {
        {0}, {.jump = true}, {.climb = -1}, {.climb = 1}, {.climb = 1, .jump = true}};
    const ch_graph *graph = flood->trial->graph;
    const ch_place place = {source, ch_ground_clamp(&graph->grounds.items[source], 0)};
    const int starts = graph->grounds.first_lift < graph->grounds.count ? STARTS : 1;
    for (int start = 0; start < starts; start++) {
        const ch_moment moment = {(int64_t)start * TICKS_BETWEEN_STARTS,
                                  flood->tiles.moment.open_doors};
        flood->number++;
        flood->count = 0;
        const struct state first = {ch_runner_on(graph, moment, place, NULL).motion,
                                    (int)moment.tick};
        visit(flood, &first, key_of(flood, &first));
        for (int done = 0; done < flood->count; done++) {
            const int choices =
                3 * useful_keys(&flood->tiles, &flood->queue[done].motion, CH_COUNT(keys));
            const uint64_t key = key_of(flood, &flood->queue[done]);
            for (int choice = 0; choice < choices; choice++) {
                ch_controls controls = keys[choice / 3];
                controls.run = choice % 3 - 1;
                press(flood, flood->queue[done], key, controls, source, reached);
            }
        }
    }
}

static void close_over(bool joins[MAX_GROUNDS][MAX_GROUNDS], int count) {
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                joins[from][to] = joins[from][to] || (joins[from][via] && joins[via][to]);
            }
        }
    }
}

static void measure(struct flood *flood, struct coverage *coverage) {
    const ch_graph *graph = flood->trial->graph;
    const int count = graph->grounds.count;
    bool joins[MAX_GROUNDS][MAX_GROUNDS] = {{false}};
    require(count <= MAX_GROUNDS);
    for (int from = 0; from < count; from++) {
        if (ch_ground_exists(&graph->grounds.items[from], flood->tiles.moment.open_doors)) {
            flood_from(flood, from, joins[from]);
        }
    }
    close_over(joins, count);
    for (int from = 0; from < count; from++) {
        bool reached[MAX_GROUNDS] = {false};
        int order[MAX_GROUNDS];
        ch_graph_flood(graph, &graph->onward, ch_nav_closed_links(flood->trial->nav), from, reached,
                       order);
        for (int to = 0; to < count; to++) {
            coverage->joinable += to != from && joins[from][to];
            coverage->joined += to != from && joins[from][to] && reached[to];
        }
    }
}

struct coverage trial_coverage(uint64_t first_seed, int levels, enum trial_kind kind) {
    struct coverage coverage = {0};
    struct flood flood = {.seen = calloc(SLOTS, sizeof(uint64_t)),
                          .queue = malloc(MAX_STATES * sizeof(struct state))};
    require(flood.seen && flood.queue);
    for (int level = 0; level < levels; level++) {
        struct trial trial = trial_random(first_seed + (uint64_t)level, kind);
        flood.trial = &trial;
        /* The doors are shut on every other level. */
        const ch_moment moment = {.open_doors =
                                      (first_seed + (uint64_t)level) % 2 ? CH_ALL_DOORS : 0};
        flood.tiles = ch_tiles_with_doors(trial.tiles, moment.open_doors);
        ch_nav_set_moment(trial.nav, moment);
        measure(&flood, &coverage);
        trial_close(&trial);
    }
    free(flood.seen);
    free(flood.queue);
    return coverage;
}
