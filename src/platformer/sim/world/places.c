/* Gives out places round the target: left, right and above. Each side has a quota. A flanker keeps
   the side that he is on while it has room, and the rest are sent to the others. */
#include "platformer/sim/world/play.h"

enum {
    DEAL_TICKS = CH_TICKS_PER_SECOND / 2,
    WALKERS_FOR_A_PERCH = 4,
    LOWEST_PERCH = 2,
    HIGHEST_PERCH = 5,
    RANKS = 6, /* past so many, places are shared, so that nobody waits off the screen */
};

static bool flanks(const ch_play *play, int index) {
    return ch_kind_may(ch_kind_of(play->level, index), CH_FLANK) &&
           ch_cooperates(play, &play->world->angels[index]);
}

/* A platform over the floor under these feet, from which one can drop on them. */
static bool find_perch(const ch_tiles *tiles, ch_vec2 feet, ch_vec2 *perch) {
    const ch_cell position = ch_position_of(feet);
    for (int height = 0;
         height < HIGHEST_PERCH && !ch_tile_blocks(tiles, position.x, position.y - height);
         height++) {
        if (height + 1 >= LOWEST_PERCH &&
            ch_tile_is_floor(tiles, position.x, position.y - height)) {
            *perch = ch_vec(position.x + 0.5, position.y - height);
            return true;
        }
    }
    return false;
}

static void set_quotas(const ch_play *play, int number) {
    ch_squad *squad = &play->squads[number];
    ch_roll *roll = &play->scratch->rolls[number];
    const ch_grounds *grounds = &play->level->nav_map.grounds;
    const ch_vec2 feet = ch_feet_of(play, squad->target);
    const int ground = ch_ground_below(grounds, &play->tiles, feet);
    bool left = true;
    bool right = true;
    bool has_perch = false;
    if (ground != CH_NONE) {
        const ch_ground *floor = &grounds->items[ground];
        left = feet.x - floor->left > CH_MIN_ROOM;
        right = floor->right - feet.x > CH_MIN_ROOM;
        has_perch = find_perch(
            &play->tiles, ch_vec(feet.x, ch_ground_row(floor, ch_tile_of(feet.x))), &squad->perch);
    }
    const int above = has_perch ? (roll->walkers + 1) / WALKERS_FOR_A_PERCH : 0;
    const int beside = roll->walkers - above;
    roll->quota[CH_SIDE_ABOVE] = above;
    roll->quota[CH_SIDE_LEFT] = left == right ? (beside + 1) / 2 : left * beside;
    roll->quota[CH_SIDE_RIGHT] = left == right ? (beside + 1) / 2 : right * beside;
}

static void give_place(const ch_play *play, int index, ch_side side, int rank) {
    static const ch_call calls[] = {CH_CALL_NONE, CH_CALL_LEFT, CH_CALL_RIGHT, CH_CALL_ABOVE};
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    if (side != member->side) {
        member->in_place = false;
        angel->mind.ticks_to_reading = 0;
        const bool moves = side != ch_side_taken(angel->self.motion.feet, angel->last_seen);
        if (moves && rank < RANKS / 2 && angel->mind.action.phase == CH_FREE &&
            play->squads[ch_squad_of(play->level, index)].flankers > 1) {
            ch_call_out(play, index, calls[side]);
        }
    }
    member->side = side;
    member->rank = rank % RANKS;
    member->dealt_tick = play->world->tick;
}

/* One who is attacking, or is on his way up, is not asked to change. One who is alone has nobody to
   leave this side to, and goes for the other. */
static ch_side favourite_side(const ch_play *play, int index, const ch_squad *squad) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_side side = angel->member.side;
    const ch_side here = angel->self.motion.feet.x < ch_feet_of(play, squad->target).x
                             ? CH_SIDE_LEFT
                             : CH_SIDE_RIGHT;
    if (side == CH_SIDE_NONE) {
        return squad->flankers > 1 ? here : CH_SIDE_LEFT + CH_SIDE_RIGHT - here;
    }
    const bool attacking = angel->mind.action.phase != CH_FREE;
    if (side == CH_SIDE_ABOVE) {
        return attacking ? here : side;
    }
    return attacking || squad->flankers == 1 ? side : here;
}

static ch_side emptiest_side(const ch_roll *roll) {
    ch_side best = CH_SIDE_NONE;
    for (ch_side side = CH_SIDE_LEFT; side < CH_SIDE_COUNT; side++) {
        if (roll->on_side[side] < roll->quota[side] &&
            (best == CH_SIDE_NONE || roll->on_side[side] < roll->on_side[best])) {
            best = side;
        }
    }
    return best;
}

static void count_walkers(const ch_play *play) {
    for (int index = 0; index < play->world->angel_count; index++) {
        play->scratch->rolls[ch_squad_of(play->level, index)].walkers +=
            flanks(play, index) && ch_walks(play, index);
    }
    for (int number = 0; number < play->world->squad_count; number++) {
        ch_roll *roll = &play->scratch->rolls[number];
        for (int side = 0; side < CH_SIDE_COUNT; side++) {
            roll->on_side[side] = 0;
        }
        if (roll->walkers > 0) {
            set_quotas(play, number);
        }
    }
}

/* Twice a second, and whenever a flanker joins or leaves. */
static bool is_time_to_deal(const ch_play *play) {
    bool due = play->world->tick % DEAL_TICKS == 0;
    for (int number = 0; number < play->world->squad_count; number++) {
        ch_squad *squad = &play->squads[number];
        due |= squad->flankers != squad->flankers_dealt;
        squad->flankers_dealt = squad->flankers;
    }
    return due;
}

static void give_favourite_places(const ch_play *play) {
    for (int index = 0; index < play->world->angel_count; index++) {
        if (!flanks(play, index)) {
            continue;
        }
        const int number = ch_squad_of(play->level, index);
        ch_roll *roll = &play->scratch->rolls[number];
        const ch_side side = favourite_side(play, index, &play->squads[number]);
        if (!ch_walks(play, index)) {
            give_place(play, index, CH_SIDE_ABOVE, roll->flyers++);
        } else if (roll->on_side[side] < roll->quota[side]) {
            give_place(play, index, side, roll->on_side[side]++);
        }
    }
}

static void give_other_places(const ch_play *play) {
    for (int index = 0; index < play->world->angel_count; index++) {
        ch_roll *roll = &play->scratch->rolls[ch_squad_of(play->level, index)];
        if (flanks(play, index) &&
            play->world->angels[index].member.dealt_tick != play->world->tick) {
            const ch_side side = emptiest_side(roll);
            give_place(play, index, side, roll->on_side[side]++);
        }
    }
}

void ch_places_deal(const ch_play *play) {
    if (!is_time_to_deal(play)) {
        return;
    }
    count_walkers(play);
    give_favourite_places(play);
    give_other_places(play);
}
