/* A world's hash: field by field, so that padding never counts. */
#include "core/hash.h"
#include "platformer/sim/world/world.h"

static void hash_fighter(uint64_t *hash, const ch_fighter *fighter) {
    ch_motion_hash(hash, &fighter->motion);
    ch_hash_vec(hash, fighter->aim);
    ch_hash_real(hash, fighter->health);
    CH_HASH_INTS(hash, fighter->present, fighter->facing, fighter->hurt_tick, fighter->death_tick);
}

static void hash_journey(uint64_t *hash, const ch_journey *journey) {
    ch_follower_hash(hash, &journey->follower);
    ch_hash_vec(hash, journey->goal.feet);
    ch_hash_vec(hash, journey->waypoint);
    ch_hash_vec(hash, journey->stick);
    ch_hash_vec(hash, journey->push);
    CH_HASH_INTS(hash, journey->arrived, journey->last_leg, journey->blocked,
                 journey->ticks_to_search, (int64_t)journey->open_doors);
}

static void hash_sin(uint64_t *hash, const ch_sin *sin) {
    const ch_autopilot *pilot = &sin->autopilot;
    hash_fighter(hash, &sin->self);
    hash_journey(hash, &pilot->journey);
    ch_hash_vec(hash, pilot->roam);
    ch_hash_real(hash, pilot->floor_y);
    ch_hash_vec(hash, pilot->progress);
    ch_hash_int(hash, pilot->progress_tick);
    for (int index = 0; index < pilot->near_count; index++) {
        ch_hash_int(hash, pilot->near[index]);
    }
    CH_HASH_INTS(hash, sin->pilot, sin->action.phase, sin->action.ticks, sin->shooting,
                 pilot->roam_tick, pilot->checkpoint, pilot->foe, pilot->fight_ticks,
                 pilot->stranded_ticks, pilot->near_count, pilot->sidestep, pilot->lever,
                 sin->at_switch, sin->switches_touched);
}

static void hash_angel(uint64_t *hash, const ch_angel *angel) {
    const ch_mind *mind = &angel->mind;
    const ch_member *member = &angel->member;
    hash_fighter(hash, &angel->self);
    hash_journey(hash, &angel->journey);
    ch_hash_vec(hash, angel->last_seen);
    ch_hash_vec(hash, angel->refuge);
    ch_hash_vec(hash, member->place);
    CH_HASH_INTS(hash, angel->target, angel->sees, angel->tipped_off, angel->has_struck,
                 angel->homeward, angel->wavers, angel->rest_ticks, angel->buddy,
                 angel->leap.is_under_way);
    ch_hash_real(hash, angel->leap.speed);
    CH_HASH_INTS(hash, mind->actor, mind->mode, mind->movement, mind->rule, mind->atomic,
                 mind->action.phase, mind->action.ticks, mind->unseen_ticks, mind->ticks_to_reading,
                 mind->wanted, (int64_t)mind->dice, mind->in_routine, mind->is_hurt,
                 mind->in_sequence, mind->step, mind->age);
    for (int index = 0; index < CH_COUNT(mind->spent); index++) {
        ch_hash_int(hash, mind->spent[index]);
    }
    for (int index = 0; index < CH_COUNT(mind->ready); index++) {
        ch_hash_int(hash, mind->ready[index]);
    }
    CH_HASH_INTS(hash, member->muster_tick, member->shaken_until, member->deserted, member->side,
                 member->rank, member->in_place, member->goes_round, member->vaulting,
                 member->cover, member->turn, member->waiting, member->waiting_tick,
                 member->struck_tick, member->signal_tick, member->shout_tick, member->call,
                 member->call_tick);
}

static void hash_shots(uint64_t *hash, const ch_shot *shots, int count) {
    ch_hash_int(hash, count);
    for (int index = 0; index < count; index++) {
        ch_hash_vec(hash, shots[index].position);
        ch_hash_vec(hash, shots[index].velocity);
        CH_HASH_INTS(hash, shots[index].owner, shots[index].atomic, shots[index].ticks_left);
    }
}

uint64_t ch_world_hash(const ch_level *level, const ch_world *world) {
    uint64_t hash = CH_HASH_START;
    CH_HASH_INTS(&hash, world->tick, (int64_t)world->random.state, world->stage, world->round,
                 world->round_tick, world->outcome, world->outcome_tick, world->checkpoint,
                 world->moment.tick, (int64_t)world->moment.open_doors,
                 (int64_t)world->doors_wanted, world->deaths, world->summoned_count);
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        hash_sin(&hash, &world->sins[sin]);
    }
    for (int index = 0; index < level->cast.spawn_count; index++) {
        hash_angel(&hash, &world->angels[index]);
    }
    for (int index = 0; index < world->squad_count; index++) {
        const ch_squad *squad = &ch_world_squads(world)[index];
        ch_hash_vec(&hash, squad->perch);
        CH_HASH_INTS(&hash, squad->leader, squad->target, squad->bereaved, squad->flankers_dealt,
                     squad->seen_tick, squad->ready_tick, squad->signal_tick);
    }
    hash_shots(&hash, world->sin_shots, world->sin_shot_count);
    hash_shots(&hash, ch_world_angel_shots(world), world->angel_shot_count);
    return hash;
}
