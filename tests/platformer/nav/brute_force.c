/* The yardstick for the graph: try every key on every tick, telling states apart to 1/16 tile.
   It shares only ch_move and the list of grounds with the code that finds links. */
#include "platformer/nav/trials.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_A_TILE = 16, SLOTS = 1 << 23, MAX_STATES = SLOTS / 2, MAX_GROUNDS = 128 };

struct flood {
    const struct trial *trial;
    uint64_t *seen; /* a hash set; the keys of earlier floods count as empty */
    uint64_t number;
    ch_motion *queue;
    int count;
};

enum { NUMBER_SHIFT = 44 };

static uint64_t key_of(const struct flood *flood, const ch_motion *motion) {
    const double speed = motion->velocity.y / flood->trial->body->tuning.gravity;
    uint64_t key = flood->number;
    key = key << 12 | (uint64_t)(motion->feet.x * CELLS_A_TILE);
    key = key << 12 | (uint64_t)(motion->feet.y * CELLS_A_TILE);
    key = key << 16 | (uint64_t)(speed + (1 << 15) + 0.5);
    key = key << 2 | motion->footing;
    /* On the way down the button only matters to a jump on the first tick after landing. */
    const bool held = motion->jump_held && (motion->leaping || motion->footing != CH_IN_AIR);
    return key << 2 | (uint64_t)(held * 2 + motion->leaping);
}

static void visit(struct flood *flood, const ch_motion *motion) {
    const uint64_t key = key_of(flood, motion);
    size_t slot = ch_scramble(key) % SLOTS;
    while (flood->seen[slot] >> NUMBER_SHIFT == flood->number) {
        if (flood->seen[slot] == key) {
            return;
        }
        slot = (slot + 1) % SLOTS;
    }
    require(flood->count < MAX_STATES);
    flood->seen[slot] = key;
    flood->queue[flood->count++] = *motion;
}

/* How many of the keys, in the order below, can make a difference. In the air and away from ladders
   only the button does, and only while a jump still rises. */
static int useful_keys(const ch_tiles *tiles, const ch_motion *motion, int all) {
    const ch_cell tile = ch_position_of(motion->feet);
    if (motion->footing != CH_IN_AIR || ch_tile_at(tiles, tile.x, tile.y) == CH_TILE_LADDER ||
        ch_tile_at(tiles, tile.x, tile.y + 1) == CH_TILE_LADDER) {
        return all;
    }
    return motion->leaping ? 2 : 1;
}

/* Marks the grounds that can be the next one stood on. */
static void flood_from(struct flood *flood, int source, bool *reached) {
    static const ch_controls keys[] = {
        {0}, {.jump = true}, {.climb = -1}, {.climb = 1}, {.climb = 1, .jump = true}};
    const struct trial *trial = flood->trial;
    const ch_ground *ground = &trial->graph->grounds.items[source];
    const ch_motion start =
        ch_motion_at(trial->tiles, trial->body, ch_vec(ch_ground_clamp(ground, 0), ground->y));
    flood->number++;
    flood->count = 0;
    visit(flood, &start);
    for (int done = 0; done < flood->count; done++) {
        const int choices = 3 * useful_keys(trial->tiles, &flood->queue[done], CH_COUNT(keys));
        for (int choice = 0; choice < choices; choice++) {
            ch_motion motion = flood->queue[done];
            ch_controls controls = keys[choice / 3];
            controls.run = choice % 3 - 1;
            ch_move(trial->tiles, trial->body, controls, &motion);
            const int on = motion.footing == CH_ON_GROUND
                               ? ch_ground_at(&trial->graph->grounds, motion.feet)
                               : CH_NONE;
            if (on != CH_NONE && on != source) {
                reached[on] = true;
            } else if (motion.footing != CH_ON_SPIKES) {
                visit(flood, &motion);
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
        flood_from(flood, from, joins[from]);
    }
    close_over(joins, count);
    for (int from = 0; from < count; from++) {
        bool reached[MAX_GROUNDS] = {false};
        int order[MAX_GROUNDS];
        ch_graph_flood(graph, from, reached, order);
        for (int to = 0; to < count; to++) {
            coverage->joinable += to != from && joins[from][to];
            coverage->joined += to != from && joins[from][to] && reached[to];
        }
    }
}

struct coverage trial_coverage(uint64_t first_seed, int levels, bool any_body) {
    struct coverage coverage = {0};
    struct flood flood = {.seen = calloc(SLOTS, sizeof(uint64_t)),
                          .queue = malloc(MAX_STATES * sizeof(ch_motion))};
    require(flood.seen && flood.queue);
    for (int level = 0; level < levels; level++) {
        struct trial trial = trial_random(first_seed + (uint64_t)level, any_body);
        flood.trial = &trial;
        measure(&flood, &coverage);
        trial_close(&trial);
    }
    free(flood.seen);
    free(flood.queue);
    return coverage;
}
