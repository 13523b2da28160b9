/* Seeded random numbers (SplitMix64). The state is a plain value, so it copies with a game
   state. */
#ifndef CHOREO_CORE_RANDOM_H
#define CHOREO_CORE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ch_random {
    uint64_t state;
} ch_random;

/* Scatters the bits of `value`: also a noise function for anything that has a position. */
static inline uint64_t ch_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static inline ch_random ch_random_seeded(uint64_t seed) {
    return (ch_random){ch_scramble(seed)};
}

static inline uint32_t ch_random_next(ch_random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return (uint32_t)(ch_scramble(random->state) >> 32);
}

/* From 0 to `limit` - 1. */
static inline int ch_random_below(ch_random *random, int limit) {
    return (int)(((uint64_t)ch_random_next(random) * (uint64_t)limit) >> 32);
}

/* From `min` up to, but never, `max`. */
static inline double ch_random_between(ch_random *random, double min, double max) {
    return min + (max - min) * (ch_random_next(random) / (UINT32_MAX + 1.0));
}

static inline bool ch_random_chance(ch_random *random, double chance) {
    return ch_random_between(random, 0, 1) < chance;
}

#endif
