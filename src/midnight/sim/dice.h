/* The dice of the war: s = s * 214013 + 2531011, showing bits 16 to 23 of s. Higher bits never
   come to matter, so the state is kept as s << 8, which makes the face its top byte.
   Every draw is counted, since the count is the proof that no rule was bent. */
#ifndef CHOREO_MIDNIGHT_DICE_H
#define CHOREO_MIDNIGHT_DICE_H

#include <stdint.h>

enum { CH_DICE_SHIFT = 8, CH_FACE_SHIFT = 24 };

typedef struct ch_dice {
    uint32_t state;
    int64_t draws;
} ch_dice;

static inline ch_dice ch_dice_seeded(uint32_t seed) {
    return (ch_dice){.state = seed << CH_DICE_SHIFT};
}

/* The state `draws` later. For a constant, the compiler makes this one multiply and one add. */
static inline uint32_t ch_dice_after(uint32_t state, int draws) {
    uint32_t factor = 1;
    uint32_t addend = 0;
    for (int draw = 0; draw < draws; draw++) {
        factor *= 214013U;
        addend = addend * 214013U + (2531011U << CH_DICE_SHIFT);
    }
    return state * factor + addend;
}

/* A state plus this is "centred": draws then only multiply it, by ch_dice_factor, and add nothing.
   It solves centre * (214013 - 1) = 2531011 << 8, in 32 bits. */
enum { CH_DICE_CENTRE = 642486080 };

static inline uint32_t ch_dice_factor(int draws) {
    return ch_dice_after(1, draws) - ch_dice_after(0, draws);
}

/* Takes one draw back. */
static inline uint32_t ch_dice_before(uint32_t state) {
    const uint32_t inverse_of_factor = 3115528533U;
    return (state - ch_dice_after(0, 1)) * inverse_of_factor;
}

/* From 0 to 255. */
static inline int ch_dice_face(uint32_t state) {
    return (int)(state >> CH_FACE_SHIFT);
}

static inline int ch_dice_draw(ch_dice *dice) {
    dice->state = ch_dice_after(dice->state, 1);
    dice->draws++;
    return ch_dice_face(dice->state);
}

#endif
