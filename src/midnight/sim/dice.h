/* The dice of the war. Every draw is counted, since the count is the proof that no rule was bent. */
#ifndef CHOREO_MIDNIGHT_DICE_H
#define CHOREO_MIDNIGHT_DICE_H

#include <stdint.h>

typedef struct ch_dice {
    uint32_t state; /* it starts as the seed */
    int64_t draws;
} ch_dice;

static inline uint32_t ch_dice_advance(uint32_t state) {
    return state * 214013U + 2531011U;
}

/* From 0 to 255. */
static inline int ch_dice_face(uint32_t state) {
    return (int)((state >> 16) & 255U);
}

static inline int ch_dice_draw(ch_dice *dice) {
    dice->state = ch_dice_advance(dice->state);
    dice->draws++;
    return ch_dice_face(dice->state);
}

#endif
