/* Places round the target: left, right and above. Each side has a quota. A flanker keeps the side
   that he is on while it has room, and the rest are sent to the others: over or under the target
   where the graph has a way, and otherwise over his head. */
#include "platformer/sim/world/play.h"

enum {
    DEAL_TICKS = CH_TICKS_PER_SECOND / 2,
    LONGEST_DETOUR_TICKS = 4 * CH_TICKS_PER_SECOND,
    /* One who has not got to his place and struck in this long gives it up, and fights alone. */
    OVERDUE_TICKS = 10 * CH_TICKS_PER_SECOND,
    WALKERS_FOR_A_PERCH = 4,
    LOWEST_PERCH = 2,
    HIGHEST_PERCH = 5,
    RANKS = 6, /* past so many, places are shared, so that nobody waits off the screen */
};

static const double rank_gap = 0.9;
static const double flyer_gap = 1.5;
static const double shrinking = 0.75; /* of a place in the air, until it is clear of walls */
static const double slack = 1.25;     /* how far from its place still counts as in it */
static const double least_room = 1;   /* beside the target, for a side to be worth taking */
static const double landing_room = 2;
static const double vault_distance = 2.5;

static int way_of(ch_side side) {
    return side == CH_SIDE_LEFT ? -1 : 1;
}

static bool flanks(const ch_play *play, int index) {
    return ch_kind_may(ch_kind_of(play->level, index), CH_FLANK) &&
           ch_cooperates(play, &play->world->angels[index]);
}

static bool walks(const ch_play *play, int index) {
    return !ch_body_of(play->level, ch_actor_of_angel(index))->flies;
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
    const ch_grounds *grounds = &play->level->terrain.grounds;
    const ch_vec2 feet = ch_feet_of(play, squad->target);
    const int ground = ch_ground_below(grounds, play->tiles, feet);
    bool left = true;
    bool right = true;
    squad->has_perch = false;
    if (ground != CH_NONE) {
        const ch_ground *floor = &grounds->items[ground];
        left = feet.x - floor->left > least_room;
        right = floor->right - feet.x > least_room;
        squad->has_perch = find_perch(play->tiles, ch_vec(feet.x, floor->y), &squad->perch);
    }
    const int above = squad->has_perch ? (roll->walkers + 1) / WALKERS_FOR_A_PERCH : 0;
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
        const bool moves = side != ch_side_of(angel->self.motion.feet, angel->last_seen);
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
            flanks(play, index) && walks(play, index);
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

void ch_places_deal(const ch_play *play) {
    if (!is_time_to_deal(play)) {
        return;
    }
    count_walkers(play);
    for (int index = 0; index < play->world->angel_count; index++) {
        const int number = ch_squad_of(play->level, index);
        ch_roll *roll = &play->scratch->rolls[number];
        if (!flanks(play, index)) {
            continue;
        }
        const ch_side side = favourite_side(play, index, &play->squads[number]);
        if (!walks(play, index)) {
            give_place(play, index, CH_SIDE_ABOVE, roll->flyers++);
        } else if (roll->on_side[side] < roll->quota[side]) {
            give_place(play, index, side, roll->on_side[side]++);
        }
    }
    for (int index = 0; index < play->world->angel_count; index++) {
        ch_roll *roll = &play->scratch->rolls[ch_squad_of(play->level, index)];
        if (flanks(play, index) &&
            play->world->angels[index].member.dealt_tick != play->world->tick) {
            const ch_side side = emptiest_side(roll);
            give_place(play, index, side, roll->on_side[side]++);
        }
    }
}

/* 0, -1, 1, -2, 2 and so on. */
static int fan_out(int rank) {
    return rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2;
}

static double spacing_of(const ch_play *play, int index) {
    return ch_squad_kind_of(play->level, ch_squad_of(play->level, index))->spacing;
}

static void find_place_in_air(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const ch_vec2 target = ch_centre_of(play, angel->target);
    ch_vec2 offset = {fan_out(angel->member.rank) * flyer_gap, -spacing_of(play, index)};
    const ch_body *body = ch_body_of(play->level, ch_actor_of_angel(index));
    for (;;) {
        const ch_vec2 centre = ch_vec_add(target, offset);
        angel->member.place = ch_vec(centre.x, centre.y + body->height / 2);
        if (offset.y > -least_room / 2 || (ch_body_fits(play->tiles, body, angel->member.place) &&
                                           ch_line_is_clear(play->tiles, target, centre))) {
            break;
        }
        offset = ch_vec_scale(offset, shrinking);
    }
    angel->member.in_place =
        angel->sees &&
        ch_vec_distance(angel->self.motion.feet, angel->member.place) < slack + flyer_gap / 2;
}

static double x_beside(const ch_play *play, int index, const ch_graph *graph, ch_place target) {
    const ch_member *member = &play->world->angels[index].member;
    const double distance = spacing_of(play, index) + member->rank * rank_gap;
    return ch_ground_clamp(&graph->grounds.items[target.ground],
                           target.x + way_of(member->side) * distance);
}

/* The way round aims a little past the target, so that it does not end on his toes. */
static ch_goal way_round(const ch_graph *graph, ch_place target, int way) {
    const double x =
        ch_ground_clamp(&graph->grounds.items[target.ground], target.x + way * landing_room);
    return (ch_goal){ch_place_feet(graph, (ch_place){target.ground, x}), .side = way};
}

/* False when it cannot get there. */
static bool find_place_on_foot(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    const ch_motion *motion = &angel->self.motion;
    const ch_finder *finder = ch_finder_of(play, ch_actor_of_angel(index));
    const ch_graph *graph = ch_graph_of(play->level, ch_actor_of_angel(index));
    const ch_place target = finder->sins[angel->target];
    if (target.ground == CH_NONE) {
        return false;
    }
    const ch_place here = ch_place_of(graph, motion->feet);
    if (member->side == CH_SIDE_ABOVE) {
        member->place = play->squads[ch_squad_of(play->level, index)].perch;
        member->in_place =
            ch_vec_distance(motion->feet, member->place) < slack + member->rank * rank_gap;
        return member->in_place ||
               ch_navigate(finder->navigator, here, (ch_goal){.feet = member->place}).reaches;
    }
    const int way = way_of(member->side);
    member->place =
        ch_place_feet(graph, (ch_place){target.ground, x_beside(play, index, graph, target)});
    const bool no_room = (member->place.x - target.x) * way <= 0;
    if (here.ground == target.ground && (no_room || (here.x - target.x) * way > 0)) {
        member->goes_round = false;
        member->in_place = no_room ? fabs(here.x - member->place.x) < slack
                                   : (here.x - member->place.x) * way < slack;
        return true;
    }
    const ch_vec2 feet = ch_place_feet(graph, target);
    const ch_plan direct = ch_navigate(finder->navigator, here, (ch_goal){.feet = feet});
    const ch_plan round = ch_navigate(finder->navigator, here, way_round(graph, target, way));
    member->goes_round =
        round.reaches && round.side != 0 && round.ticks < direct.ticks + LONGEST_DETOUR_TICKS;
    return direct.reaches;
}

/* Team rules make a flanker only of one who has another to strike with. */
static bool flanks_alone(const ch_play *play, int index) {
    const int combat = ch_kind_of(play->level, index)->combat;
    return combat != CH_NONE &&
           (play->level->orders->combats[combat].movements >> CH_FLANK & 1U) != 0;
}

void ch_place_sense(const ch_play *play, int index, ch_senses *senses) {
    ch_member *member = &play->world->angels[index].member;
    member->in_place = false;
    member->vaulting = false;
    if (member->side == CH_SIDE_NONE ||
        (play->squads[ch_squad_of(play->level, index)].flankers < 2 &&
         !flanks_alone(play, index))) {
        return;
    }
    if (walks(play, index)) {
        senses->has_place = find_place_on_foot(play, index);
    } else {
        find_place_in_air(play, index);
        senses->has_place = true;
    }
    senses->in_place = member->in_place;
    if (!member->in_place && !flanks_alone(play, index) &&
        ch_ticks_since(play, member->struck_tick) > OVERDUE_TICKS) {
        senses->has_place = false;
    }
}

/* On the target's own ground there is nothing to search for. */
static ch_controls run_to_place(const ch_play *play, int index, const ch_graph *graph,
                                ch_place target) {
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    const ch_motion *motion = &angel->self.motion;
    const int way = way_of(member->side);
    const double x = x_beside(play, index, graph, target);
    const double ahead = (target.x - motion->feet.x) * way;
    member->place = ch_place_feet(graph, (ch_place){target.ground, x});
    angel->journey.goal = (ch_goal){.feet = member->place};
    angel->journey.under_way = true;
    angel->journey.direct = true;
    angel->journey.arrived = member->in_place;
    if (motion->footing == CH_IN_AIR) {
        const double stride = graph->body->stride.run;
        return (ch_controls){.run = ch_clamp_real((x - motion->feet.x) / stride, -1, 1),
                             .jump = true};
    }
    /* He does not back away from a target who comes at him. */
    const bool near_enough =
        ahead < -least_room && (motion->feet.x - x) * way < 0 && member->rank == 0;
    ch_controls controls = ch_run_on_ground(graph, motion, near_enough ? motion->feet.x : x, false);
    member->vaulting = ahead > 0 && ahead < vault_distance &&
                       (x - target.x) * way > vault_distance && !motion->jump_held;
    controls.jump = member->vaulting;
    return controls;
}

ch_controls ch_place_steer(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const ch_member *member = &angel->member;
    const ch_motion *motion = &angel->self.motion;
    const int actor = ch_actor_of_angel(index);
    const ch_graph *graph = ch_graph_of(play->level, actor);
    if (graph == NULL || member->side == CH_SIDE_ABOVE) {
        const double within = graph == NULL ? 0 : member->rank * rank_gap;
        return ch_travel(play, actor, &angel->journey, (ch_goal){member->place, .within = within});
    }
    const ch_place target = ch_finder_of(play, actor)->sins[angel->target];
    if (target.ground == CH_NONE) {
        return ch_stay(play, actor, &angel->journey);
    }
    const int way = way_of(member->side);
    const bool crossed = (motion->feet.x - target.x) * way > 0;
    const bool is_beside = ch_stands_on(motion, graph, target.ground) &&
                           (crossed || !member->goes_round) &&
                           !ch_follower_busy(&angel->journey.follower, motion);
    if (is_beside || (member->vaulting && motion->footing == CH_IN_AIR &&
                      member->place.y == graph->grounds.items[target.ground].y)) {
        return run_to_place(play, index, graph, target);
    }
    const ch_goal goal = member->goes_round ? way_round(graph, target, way)
                                            : (ch_goal){.feet = ch_place_feet(graph, target)};
    return ch_travel(play, actor, &angel->journey, goal);
}
