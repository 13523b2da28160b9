/* Squads. All the angels of one `squad` record who are in the fight act together: one shouts the
   others awake, and a leader chooses their target. A squad never moves anybody. It only adds to
   what its members sense (a place, cover, a turn, the signal), and their rules do the rest. */
#include "platformer/sim/world/play.h"

enum { SHOUT_TICKS = CH_TICKS_PER_SECOND / 2, CHOICE_TICKS = CH_TICKS_PER_SECOND };

/* Angels in no squad may still flank and take cover, with no shouts, leader or budget. */
static const ch_squad_kind no_squad = {
    .spacing = 4,
    .patience = 3,
    .attackers = CH_MAX_THINGS,
    .shooters = CH_MAX_THINGS,
    .panic = CH_NONE,
};

const ch_squad_kind *ch_squad_kind_of(const ch_level *level, int squad) {
    return squad < level->orders->squad_count ? &level->orders->squads[squad] : &no_squad;
}

void ch_call_out(const ch_play *play, int index, ch_call call) {
    ch_member *member = &play->world->angels[index].member;
    const bool repeats =
        call == member->call && ch_ticks_since(play, member->call_tick) < CH_CALL_TICKS;
    if (repeats || play->level->cast.spawns[index].squad == CH_NONE) {
        return;
    }
    member->call = call;
    member->call_tick = play->world->tick;
    ch_record_event(play, (ch_event){CH_EVENT_CALL, ch_actor_of_angel(index), .other = CH_NONE,
                                     .atomic = CH_NONE, .call = call});
}

void ch_squads_start(const ch_play *play) {
    for (int squad = 0; squad < play->world->squad_count; squad++) {
        play->squads[squad] = (ch_squad){
            .leader = CH_NONE,
            .fall_tick = CH_LONG_AGO,
            .seen_tick = CH_LONG_AGO,
            .ready_tick = CH_LONG_AGO,
            .signal_tick = CH_LONG_AGO,
        };
    }
}

/* A born leader comes before a stand-in, and the one in command before his equals. */
static int claim_to_lead(const ch_play *play, const ch_squad *squad, int index) {
    return index == CH_NONE ? -1
                            : 2 * ch_kind_of(play->level, index)->leads + (index == squad->leader);
}

void ch_squads_clear(const ch_play *play) {
    play->scratch->shield_count = 0;
    for (int number = 0; number < play->world->squad_count; number++) {
        ch_squad *squad = &play->squads[number];
        squad->members = 0;
        squad->engaged = 0;
        squad->flankers = 0;
        squad->turns_held[CH_TURN_CLOSE] = 0;
        squad->turns_held[CH_TURN_SHOT] = 0;
        play->scratch->rolls[number] = (ch_roll){
            .candidate = CH_NONE,
            .shouter = CH_NONE,
            .longest_waiter = {CH_NONE, CH_NONE, CH_NONE},
            .striker = {CH_NONE, CH_NONE, CH_NONE, CH_NONE},
        };
    }
}

void ch_squads_count(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int number = ch_squad_of(play->level, index);
    ch_squad *squad = &play->squads[number];
    ch_roll *roll = &play->scratch->rolls[number];
    squad->members += ch_is_alive(&angel->self);
    if (ch_cooperates(play, angel)) {
        squad->engaged++;
        squad->flankers += ch_kind_may(ch_kind_of(play->level, index), CH_FLANK);
        if (claim_to_lead(play, squad, index) > claim_to_lead(play, squad, roll->candidate)) {
            roll->candidate = index;
        }
        if (roll->shouter == CH_NONE &&
            ch_ticks_since(play, angel->member.shout_tick) < SHOUT_TICKS) {
            roll->shouter = index;
        }
    } else {
        angel->member.side = CH_SIDE_NONE;
    }
    ch_turns_count(play, index);
    ch_cover_count(play, index);
}

/* Lower is better. */
static double rate_target(const ch_play *play, int number, int sin) {
    const int leader = play->squads[number].leader;
    const ch_fighter *fighter = &play->world->sins[sin].self;
    const double distance =
        ch_vec_distance(ch_feet_of(play, ch_actor_of_angel(leader)), fighter->motion.feet);
    if (!ch_is_alive(fighter)) {
        return HUGE_VAL;
    }
    if (distance > ch_kind_of(play->level, leader)->traits.sight) {
        return CH_MAX_HEALTH + distance;
    }
    const bool weakest = ch_squad_kind_of(play->level, number)->target == CH_TARGET_WEAKEST;
    return weakest ? fighter->health + distance * CH_GRAIN : distance;
}

static void lead(const ch_play *play, int number) {
    ch_squad *squad = &play->squads[number];
    const int candidate = play->scratch->rolls[number].candidate;
    const bool is_new = candidate != squad->leader;
    squad->leader = candidate;
    if (candidate == CH_NONE) {
        return;
    }
    if (squad->bereaved) {
        squad->bereaved = false;
        ch_call_out(play, candidate, CH_CALL_TAKE_OVER);
    }
    if (is_new || play->world->tick % CHOICE_TICKS == 0 ||
        !ch_is_alive(&play->world->sins[squad->target].self)) {
        squad->target = rate_target(play, number, 1) < rate_target(play, number, 0);
    }
}

/* One shout a tick is heard, so that a thousand who spot him at once cost no more than one. */
static void listen(const ch_play *play, int index) {
    const int number = ch_squad_of(play->level, index);
    const int shouter = play->scratch->rolls[number].shouter;
    ch_angel *angel = &play->world->angels[index];
    if (shouter == CH_NONE || angel->mind.mode != CH_IDLE || angel->tipped_off ||
        !ch_is_alive(&angel->self) || play->level->cast.spawns[index].squad == CH_NONE) {
        return;
    }
    const ch_angel *caller = &play->world->angels[shouter];
    if (ch_vec_distance(angel->self.motion.feet, caller->self.motion.feet) <=
        ch_squad_kind_of(play->level, number)->alert) {
        angel->tipped_off = true;
        angel->target = caller->target;
        ch_call_out(play, shouter, CH_CALL_SPOT);
    }
}

static ch_standing standing_of(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const int number = play->level->cast.spawns[index].squad;
    if (play->world->tick < angel->member.shaken_until) {
        return CH_SHAKEN;
    }
    const bool has_comrade = number != CH_NONE && play->squads[number].engaged > 1;
    return has_comrade && ch_cooperates(play, angel) ? CH_IN_SQUAD : CH_ALONE;
}

void ch_squad_brief(const ch_play *play, int index) {
    play->world->angels[index].member.standing = standing_of(play, index);
    listen(play, index);
}

void ch_squads_step(const ch_play *play) {

    for (int number = 0; number < play->world->squad_count; number++) {
        const int shouter = play->scratch->rolls[number].shouter;
        if (shouter != CH_NONE) {
            play->world->angels[shouter].member.shout_tick = CH_LONG_AGO;
        }
        lead(play, number);
        ch_turns_give(play, number);
    }
    ch_places_deal(play);
    ch_cover_pair(play);
}

/* A leader's death shakes those who fought beside him, or stood within earshot. */
void ch_squad_mourn(const ch_play *play, int fallen) {
    const int number = play->level->cast.spawns[fallen].squad;
    if (play->world->stage != CH_STAGE_TEAMWORK || number == CH_NONE ||
        !ch_kind_of(play->level, fallen)->leads) {
        return;
    }
    const ch_squad_kind *kind = ch_squad_kind_of(play->level, number);
    ch_squad *squad = &play->squads[number];
    if (squad->fall_tick == play->world->tick) {
        return;
    }
    squad->leader = CH_NONE;
    squad->bereaved = kind->succession;
    squad->fall_tick = play->world->tick;
    const ch_vec2 feet = play->world->angels[fallen].self.motion.feet;
    for (int index = play->scratch->first_members[number]; index != CH_NONE;
         index = play->scratch->next_members[index]) {
        ch_angel *angel = &play->world->angels[index];
        if (ch_is_alive(&angel->self) &&
            (angel->mind.mode != CH_IDLE ||
             ch_vec_distance(feet, angel->self.motion.feet) <= kind->alert)) {
            angel->member.shaken_until = play->world->tick + ch_seconds_to_ticks(kind->disarray);
            angel->member.deserted = !kind->succession;
            angel->member.signal_tick = CH_LONG_AGO;
            ch_call_out(play, index, CH_CALL_PANIC);
        }
    }
}
