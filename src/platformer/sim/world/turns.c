/* Who may attack, and when. A squad has a few turns to give; an attack holds one from its charge to
   the end of its recovery, and a free one goes to whoever has waited longest. The leader's signal
   waits in the same queue, and takes one turn for each side. */
#include "platformer/sim/world/play.h"

enum {
    SIGNAL_TICKS = 2 * CH_TICKS_PER_SECOND, /* how long a member has to act on it */
    SIGNAL_GAP_TICKS = CH_TICKS_PER_SECOND,
};

static ch_turn turn_for(const ch_play *play, int atomic) {
    if (atomic == CH_NONE) {
        return CH_TURN_NONE;
    }
    const ch_deed does = play->level->orders->atomics[atomic].does;
    if (does == CH_SHOOT) {
        return CH_TURN_SHOT;
    }
    return does == CH_MELEE || does == CH_DASH ? CH_TURN_CLOSE : CH_TURN_NONE;
}

static int budget(const ch_play *play, int squad, ch_turn turn) {
    const ch_squad_kind *kind = ch_squad_kind_of(play->level, squad);
    return turn == CH_TURN_SHOT ? kind->shooters : kind->attackers;
}

static int free_turns(const ch_play *play, int squad, ch_turn turn) {
    return budget(play, squad, turn) - play->squads[squad].turns_held[turn];
}

static bool has_signal(const ch_play *play, const ch_member *member) {
    return ch_ticks_since(play, member->signal_tick) < SIGNAL_TICKS;
}

static bool is_ready(const ch_angel *angel) {
    return angel->member.side != CH_SIDE_NONE && angel->mind.movement == CH_FLANK &&
           angel->member.in_place;
}

/* One who let a signal pass goes to the back as well, or he would keep the others from theirs. */
static bool is_before(const ch_play *play, int index, int other) {
    if (other == CH_NONE) {
        return true;
    }
    const ch_member *first = &play->world->angels[index].member;
    const ch_member *second = &play->world->angels[other].member;
    return ch_max(first->struck_tick, first->signal_tick) <
           ch_max(second->struck_tick, second->signal_tick);
}

void ch_turns_count(const ch_play *play, int index) {
    ch_angel *angels = play->world->angels;
    ch_member *member = &angels[index].member;
    const ch_mind *mind = &angels[index].mind;
    const int number = ch_squad_of(play->level, index);
    ch_roll *roll = &play->scratch->rolls[number];
    if (!ch_is_alive(&angels[index].self) ||
        (mind->mode != CH_FIGHTING && mind->action.phase == CH_FREE)) {
        member->turn = CH_TURN_NONE;
        member->waiting = false;
        return;
    }
    roll->on_side[member->side] += mind->judged.has_place;
    if (member->turn != CH_TURN_NONE) {
        play->squads[number].turns_held[member->turn]++;
        return;
    }
    int *waiter = &roll->longest_waiter[turn_for(play, mind->wanted)];
    if (member->waiting && mind->action.phase == CH_FREE &&
        (*waiter == CH_NONE || member->waiting_tick < angels[*waiter].member.waiting_tick)) {
        *waiter = index;
    }
    int *striker = &roll->striker[member->side];
    if (is_ready(&angels[index]) && is_before(play, index, *striker)) {
        *striker = index;
    }
}

static void grant(const ch_play *play, int index, ch_turn turn) {
    ch_angel *angel = &play->world->angels[index];
    angel->member.turn = turn;
    angel->mind.ticks_to_reading = 0;
    play->squads[ch_squad_of(play->level, index)].turns_held[turn]++;
}

/* How many would strike now: none until left and right are ready, or the leader's patience ends. */
static int strikers_due(const ch_play *play, int number) {
    ch_squad *squad = &play->squads[number];
    const ch_roll *roll = &play->scratch->rolls[number];
    int ready = 0;
    bool awaited = false;
    for (int side = CH_SIDE_LEFT; side < CH_SIDE_COUNT; side++) {
        ready += roll->striker[side] != CH_NONE;
        awaited |=
            side != CH_SIDE_ABOVE && roll->on_side[side] > 0 && roll->striker[side] == CH_NONE;
    }
    if (ready == 0 || squad->leader == CH_NONE) {
        squad->ready_tick = CH_LONG_AGO;
        return 0;
    }
    if (squad->ready_tick == CH_LONG_AGO) {
        squad->ready_tick = play->world->tick;
    }
    const int patience = ch_seconds_to_ticks(ch_squad_kind_of(play->level, number)->patience);
    if ((awaited && ch_ticks_since(play, squad->ready_tick) < patience) ||
        ch_ticks_since(play, squad->signal_tick) < SIGNAL_GAP_TICKS) {
        return 0;
    }
    return ch_min(ready, budget(play, number, CH_TURN_CLOSE));
}

static void give_signal(const ch_play *play, int number, int count) {
    ch_squad *squad = &play->squads[number];
    ch_angel *angels = play->world->angels;
    int *strikers = play->scratch->rolls[number].striker;
    for (int given = 0; given < count; given++) {
        int *oldest = &strikers[CH_SIDE_NONE];
        for (int side = CH_SIDE_LEFT; side < CH_SIDE_COUNT; side++) {
            if (strikers[side] != CH_NONE && is_before(play, strikers[side], *oldest)) {
                oldest = &strikers[side];
            }
        }
        angels[*oldest].member.signal_tick = play->world->tick;
        grant(play, *oldest, CH_TURN_CLOSE);
        *oldest = CH_NONE;
    }
    squad->signal_tick = play->world->tick;
    squad->ready_tick = CH_LONG_AGO;
    ch_call_out(play, squad->leader, CH_CALL_SIGNAL);
}

static void serve_waiter(const ch_play *play, int number, ch_turn turn) {
    const int waiter = play->scratch->rolls[number].longest_waiter[turn];
    play->squads[number].queued[turn] = waiter != CH_NONE;
    if (waiter != CH_NONE && free_turns(play, number, turn) > 0 &&
        play->world->angels[waiter].member.turn == CH_TURN_NONE) {
        grant(play, waiter, turn);
    }
}

void ch_turns_give(const ch_play *play, int number) {
    ch_squad *squad = &play->squads[number];
    const int strikers = strikers_due(play, number);
    const int waiter = play->scratch->rolls[number].longest_waiter[CH_TURN_CLOSE];
    if (strikers > 0 && (waiter == CH_NONE ||
                         squad->ready_tick <= play->world->angels[waiter].member.waiting_tick)) {
        squad->queued[CH_TURN_CLOSE] = true;
        if (free_turns(play, number, CH_TURN_CLOSE) >= strikers) {
            give_signal(play, number, strikers);
        }
    } else {
        serve_waiter(play, number, CH_TURN_CLOSE);
    }
    serve_waiter(play, number, CH_TURN_SHOT);
}

static bool lacks_turn(const ch_play *play, int index, ch_turn turn) {
    const int squad = play->level->cast.spawns[index].squad;
    return squad != CH_NONE && play->world->angels[index].member.turn != turn &&
           (play->squads[squad].queued[turn] || free_turns(play, squad, turn) <= 0);
}

void ch_turns_sense(const ch_play *play, int index, ch_senses *senses) {
    senses->no_close_turn = lacks_turn(play, index, CH_TURN_CLOSE);
    senses->no_shot_turn = lacks_turn(play, index, CH_TURN_SHOT);
    senses->signal = has_signal(play, &play->world->angels[index].member);
}

void ch_turn_return(const ch_play *play, int index) {
    ch_member *member = &play->world->angels[index].member;
    if (member->turn != CH_TURN_NONE) {
        play->squads[ch_squad_of(play->level, index)].turns_held[member->turn]--;
        member->turn = CH_TURN_NONE;
    }
}

/* After a reading: an attack holds a turn, and one that was given and not used goes back. */
void ch_turn_take(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    if (play->world->stage != CH_STAGE_TEAMWORK) {
        return;
    }
    const bool waits = angel->mind.wanted != CH_NONE;
    if (waits && !member->waiting) {
        member->waiting_tick = play->world->tick;
    }
    member->waiting = waits;
    if (angel->mind.atomic == CH_NONE && has_signal(play, member)) {
        return;
    }
    ch_turn_return(play, index);
    member->turn = turn_for(play, angel->mind.atomic);
    if (member->turn != CH_TURN_NONE) {
        play->squads[ch_squad_of(play->level, index)].turns_held[member->turn]++;
        member->waiting = false;
        member->struck_tick = play->world->tick;
        member->signal_tick = CH_LONG_AGO;
    }
}
