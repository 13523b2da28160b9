/* Most of a war's dice fall here, and no processor can guess a hit. So blows come in volleys: one
   loop without a branch sorts the hits from the misses, and another lands them. */
#include "midnight/sim/blows.h"

#include "core/basics.h"

#include <string.h>

enum { VOLLEY_BLOWS = 256, DRAWS_IN_A_HIT = 3 };

/* The dice reach only the first 256 armies, so closing the gap from the front is always cheap. */
static void remove_fighter(ch_battle_side *side, int place) {
    *side->armies[place].home = 0;
    memmove(side->armies + 1, side->armies, (size_t)place * sizeof *side->armies);
    side->armies++;
    side->count--;
}

struct volley {
    uint32_t rolls[VOLLEY_BLOWS]; /* for each hit, the dice as they fell for it */
    uint8_t blows[VOLLEY_BLOWS];  /* and which blow it was */
    int hits;
};

/* Returns the dice as they stand after the last blow. */
static uint32_t swing(struct volley *volley, uint32_t state, int blows, int score) {
    const uint64_t min_miss = (uint64_t)score << CH_FACE_SHIFT;
    const uint32_t miss_factor = ch_dice_factor(1);
    const uint32_t hit_surplus = ch_dice_factor(DRAWS_IN_A_HIT) - miss_factor;
    uint32_t centred = ch_dice_after(state, 1) + CH_DICE_CENTRE;
    uint32_t hits = 0;
    for (int blow = 0; blow < blows; blow++) {
        const uint32_t roll = centred - CH_DICE_CENTRE;
        /* All ones for a hit, by the borrow. Written with ?: this becomes a branch. */
        const uint32_t hit = (uint32_t)((roll - min_miss) >> 32);
        volley->rolls[hits] = roll;
        volley->blows[hits] = (uint8_t)blow;
        hits -= hit;
        centred = centred * miss_factor + (centred * hit_surplus & hit);
    }
    volley->hits = (int)hits;
    return ch_dice_before(centred - CH_DICE_CENTRE);
}

/* Lands hits from `first` on, until an army falls. Returns how many have landed in all. */
static int land(const struct volley *volley, int first, ch_battle_side *enemy) {
    /* With this, face * share >> 16 is face / count for any face: a division is much slower. */
    const uint32_t count = (uint32_t)enemy->count;
    const uint32_t share = (1U << 16) / count + 1;
    for (int hit = first; hit < volley->hits; hit++) {
        const uint32_t face = (uint32_t)ch_dice_face(ch_dice_after(volley->rolls[hit], 1));
        const uint32_t place = face - (face * share >> 16) * count;
        ch_army *victim = &enemy->armies[place];
        victim->units -= ch_dice_face(ch_dice_after(volley->rolls[hit], 2)) > victim->score;
        if (victim->units == 0) {
            remove_fighter(enemy, (int)place);
            return hit + 1;
        }
    }
    return volley->hits;
}

void ch_battle_strike(ch_dice *dice, int blows, int score, ch_battle_side *enemy) {
    for (; blows > 0 && enemy->count > 0; blows -= VOLLEY_BLOWS) {
        struct volley volley;
        int struck = ch_min(blows, VOLLEY_BLOWS);
        dice->state = swing(&volley, dice->state, struck, score);
        int landed = 0;
        while (landed < volley.hits && enemy->count > 0) {
            landed = land(&volley, landed, enemy);
        }
        if (enemy->count == 0) {
            /* The blows after the last enemy fell were never struck. */
            struck = volley.blows[landed - 1] + 1;
            dice->state = ch_dice_after(volley.rolls[landed - 1], DRAWS_IN_A_HIT - 1);
        }
        dice->draws += struck + (DRAWS_IN_A_HIT - 1) * landed;
    }
}
