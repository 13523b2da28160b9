/* How a flanker gets to his place: over or under the target where the graph has a way that is not
   too long, and otherwise by jumping over his head. */
#include "platformer/sim/world/play.h"

enum {
    LONGEST_DETOUR_TICKS = 4 * CH_TICKS_PER_SECOND,
    /* One who has not got to his place and struck in this long gives it up, and fights alone. */
    OVERDUE_TICKS = 10 * CH_TICKS_PER_SECOND,
};

static const double rank_gap = 0.9;
static const double flyer_gap = 1.5;
static const double shrinking = 0.75; /* of a place in the air, until it is clear of walls */
static const double slack = 1.25;     /* how far from its place still counts as in it */
static const double landing_room = 2;
static const double vault_distance = 2.5;

static int way_of(ch_side side) {
    return side == CH_SIDE_LEFT ? -1 : 1;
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
        if (offset.y > -CH_MIN_ROOM / 2 || (ch_body_fits(&play->tiles, body, angel->member.place) &&
                                            ch_line_is_clear(&play->tiles, target, centre))) {
            break;
        }
        offset = ch_vec_scale(offset, shrinking);
    }
    angel->member.in_place =
        angel->sees &&
        ch_vec_distance(angel->self.motion.feet, angel->member.place) < slack + flyer_gap / 2;
}

static double x_beside(const ch_play *play, int index, const ch_nav *nav, ch_place target) {
    const ch_member *member = &play->world->angels[index].member;
    const double distance = spacing_of(play, index) + member->rank * rank_gap;
    return ch_ground_clamp(&nav->graph->grounds.items[target.ground],
                           target.x + way_of(member->side) * distance);
}

/* The way round aims a little past the target, so that it does not end on his toes. */
static ch_goal way_round(const ch_nav *nav, ch_place target, int way) {
    const double x =
        ch_ground_clamp(&nav->graph->grounds.items[target.ground], target.x + way * landing_room);
    return (ch_goal){ch_place_feet(nav, (ch_place){target.ground, x}), .side = way};
}

/* A lift has no sides worth taking. */
static bool can_be_flanked(const ch_nav *nav, ch_place target) {
    return target.ground != CH_NONE && nav->graph->grounds.items[target.ground].lift == 0;
}

/* False when it cannot get there. */
static bool find_place_on_foot(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    const ch_motion *motion = &angel->self.motion;
    const ch_finder *finder = ch_finder_of(play, ch_actor_of_angel(index));
    ch_nav *nav = ch_nav_of(play, ch_actor_of_angel(index));
    const ch_place target = finder->sins[angel->target];
    if (!can_be_flanked(nav, target)) {
        return false;
    }
    const ch_place here = ch_place_of(nav, motion->feet);
    if (member->side == CH_SIDE_ABOVE) {
        member->place = play->squads[ch_squad_of(play->level, index)].perch;
        member->in_place =
            ch_vec_distance(motion->feet, member->place) < slack + member->rank * rank_gap;
        return member->in_place || ch_can_reach(nav, here, member->place);
    }
    const int way = way_of(member->side);
    member->place =
        ch_place_feet(nav, (ch_place){target.ground, x_beside(play, index, nav, target)});
    const bool no_room = (member->place.x - target.x) * way <= 0;
    if (here.ground == target.ground && (no_room || (here.x - target.x) * way > 0)) {
        member->goes_round = false;
        member->in_place = no_room ? fabs(here.x - member->place.x) < slack
                                   : (here.x - member->place.x) * way < slack;
        return true;
    }
    const ch_vec2 feet = ch_place_feet(nav, target);
    const ch_course direct = ch_navigate(nav, here, (ch_goal){.feet = feet});
    const ch_course round = ch_navigate(nav, here, way_round(nav, target, way));
    member->goes_round =
        round.reaches && round.side != 0 && round.ticks < direct.ticks + LONGEST_DETOUR_TICKS;
    return direct.reaches;
}

/* Team rules make a flanker only of one who has another to strike with. */
static bool flanks_alone(const ch_play *play, int index) {
    const int combat = ch_kind_of(play->level, index)->combat;
    return combat != CH_NONE && ch_combat_may(&play->level->orders->combats[combat], CH_FLANK);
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
    if (ch_walks(play, index)) {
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
static ch_controls run_to_place(const ch_play *play, int index, const ch_nav *nav,
                                ch_place target) {
    ch_angel *angel = &play->world->angels[index];
    ch_member *member = &angel->member;
    const ch_motion *motion = &angel->self.motion;
    const int way = way_of(member->side);
    const double x = x_beside(play, index, nav, target);
    const double ahead = (target.x - motion->feet.x) * way;
    member->place = ch_place_feet(nav, (ch_place){target.ground, x});
    angel->journey.goal = (ch_goal){.feet = member->place};
    angel->journey.under_way = true;
    angel->journey.direct = true;
    angel->journey.arrived = member->in_place;
    if (motion->footing == CH_IN_AIR) {
        const ch_runner runner = ch_runner_of(nav->graph, nav->moment, motion);
        return ch_drive_by(&runner, (ch_controls){.jump = true}, x - motion->feet.x);
    }
    /* He does not back away from a target who comes at him. */
    const bool near_enough =
        ahead < -CH_MIN_ROOM && (motion->feet.x - x) * way < 0 && member->rank == 0;
    ch_controls controls = ch_run_on_ground(nav, motion, near_enough ? motion->feet.x : x, false);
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
    ch_nav *nav = ch_nav_of(play, actor);
    if (nav == NULL || member->side == CH_SIDE_ABOVE) {
        const double within = nav == NULL ? 0 : member->rank * rank_gap;
        return ch_travel(play, actor, &angel->journey, (ch_goal){member->place, .within = within});
    }
    const ch_place target = ch_finder_of(play, actor)->sins[angel->target];
    if (!can_be_flanked(nav, target)) {
        return ch_stay(play, actor, &angel->journey);
    }
    const int way = way_of(member->side);
    const bool crossed = (motion->feet.x - target.x) * way > 0;
    const bool is_beside = ch_stands_on(motion, nav, target.ground) &&
                           (crossed || !member->goes_round) &&
                           !ch_follower_busy(&angel->journey.follower, motion);
    if (is_beside ||
        (member->vaulting && motion->footing == CH_IN_AIR &&
         member->place.y == ch_place_feet(nav, (ch_place){target.ground, member->place.x}).y)) {
        return run_to_place(play, index, nav, target);
    }
    const ch_goal goal = member->goes_round
                             ? way_round(nav, target, way)
                             : (ch_goal){ch_feet_of(play, angel->target), .is_prey = true};
    return ch_travel(play, actor, &angel->journey, goal);
}
