/* The state of a war: its layout, its start and its hash. */
#include "midnight/sim/war.h"

#include "core/hash.h"

#include <string.h>

static void lay_out(ch_war *war, ch_layout *layout) {
    CH_LAY_OUT(layout, war->state, 1);
    CH_LAY_OUT(layout, war->regiments, war->realm->regiment_count);
    CH_LAY_OUT(layout, war->strongholds, war->realm->stronghold_count);
    CH_LAY_OUT(layout, war->lords, war->realm->lord_count);
}

size_t ch_war_state_size(const ch_realm *realm) {
    ch_layout layout = {0};
    lay_out(&(ch_war){.realm = realm}, &layout);
    return layout.size;
}

size_t ch_war_scratch_size(const ch_realm *realm) {
    ch_layout layout = {0};
    ch_grid_lay_out(realm, &layout);
    return layout.size;
}

ch_war ch_war_open(const ch_realm *realm, void *state, void *scratch) {
    ch_war war = {.realm = realm, .grid = ch_grid_lay_out(realm, &(ch_layout){.block = scratch})};
    lay_out(&war, &(ch_layout){.block = state});
    return war;
}

static void start_lord(ch_lord *lord, const ch_realm_lord *written) {
    lord->cell = written->cell;
    lord->facing = written->facing;
    memcpy(lord->companies, written->companies, sizeof lord->companies);
    lord->energy = written->energy;
    lord->time = CH_TIME_IN_A_DAY;
    lord->alive = true;
    lord->recruited = written->recruited;
    lord->hidden = written->hidden;
    lord->horse = written->horse;
}

void ch_war_start(const ch_war *war, uint32_t seed) {
    const ch_realm *realm = war->realm;
    memset(war->state, 0, ch_war_state_size(realm));
    war->state->dice = ch_dice_seeded(seed);
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_realm_regiment *written = &realm->regiments[index];
        war->regiments[index] = (ch_regiment){written->cell, written->units, written->target};
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        const ch_realm_stronghold *written = &realm->strongholds[index];
        war->strongholds[index] = (ch_stronghold){.owner = written->owner, .units = written->units};
    }
    for (int index = 0; index < realm->lord_count; index++) {
        start_lord(&war->lords[index], &realm->lords[index]);
    }
}

static void hash_lord(uint64_t *hash, const ch_lord *lord) {
    CH_HASH_INTS(hash, lord->cell.x, lord->cell.y, lord->facing, lord->energy, lord->time,
                 lord->alive, lord->recruited, lord->hidden, lord->horse, lord->travelling,
                 lord->destination.x, lord->destination.y);
    for (ch_troop troop = 0; troop < CH_TROOP_KINDS; troop++) {
        ch_hash_int(hash, lord->companies[troop].units);
        ch_hash_int(hash, lord->companies[troop].energy);
    }
}

uint64_t ch_war_hash(const ch_war *war) {
    const ch_war_state *state = war->state;
    uint64_t hash = CH_HASH_START;
    CH_HASH_INTS(&hash, state->night, state->dice.state, state->dice.draws, state->crown_taken,
                 state->ring_dropped);
    for (int index = 0; index < war->realm->regiment_count; index++) {
        const ch_regiment *regiment = &war->regiments[index];
        CH_HASH_INTS(&hash, regiment->cell.x, regiment->cell.y, regiment->units, regiment->target);
    }
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        const ch_stronghold *stronghold = &war->strongholds[index];
        CH_HASH_INTS(&hash, stronghold->owner, stronghold->units, stronghold->fell_night);
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        hash_lord(&hash, &war->lords[index]);
    }
    for (int index = 0; war->held != NULL && index < war->held->count; index++) {
        const struct ch_held_flag *flag = &war->held->items[index];
        CH_HASH_INTS(&hash, flag->cell.x, flag->cell.y, flag->raised);
    }
    return hash;
}
