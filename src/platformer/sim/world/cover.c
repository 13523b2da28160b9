/* Cover. One who can `take_cover` is paired with the nearest shield bearer. The shield comes to
   stand before the first of his wards, and any others line up behind. */
#include "platformer/sim/world/play.h"

enum {
    MAX_WARDS = 3,
    SEEKERS_A_TICK = 16, /* each looks at every shield, so in a crowd they take turns */
};

static const double seeking_range = 12;
static const double parting_range = 16;
static const double sharing_cost = 3; /* a free shield is worth a walk of so many tiles */
static const double shield_gap = 1.2;
static const double ward_gap = 0.8;
static const double min_lead = 0.4;
static const double slack = 0.2;

static bool can_shelter(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_actor_kind *kind = ch_kind_of(play->level, index);
    return (ch_kind_does(kind, CH_BLOCK) || ch_kind_may(kind, CH_PROTECT)) &&
           ch_is_steady(play, angel);
}

static double distance_between(const ch_play *play, int index, int other) {
    return ch_vec_distance(play->world->angels[index].self.motion.feet,
                           play->world->angels[other].self.motion.feet);
}

static void join(const ch_play *play, int index, int shield) {
    ch_angel *angels = play->world->angels;
    ch_member *member = &angels[index].member;
    ch_member *bearer = &angels[shield].member;
    member->cover = shield;
    member->cover_rank = bearer->ward_count++;
    if (member->cover_rank == 0) {
        bearer->ward = index;
    }
    /* A shield who cannot see the target yet is brought up by his ward. */
    if (angels[index].sees && !angels[shield].sees &&
        ch_kind_may(ch_kind_of(play->level, shield), CH_PROTECT)) {
        angels[shield].tipped_off = true;
        angels[shield].target = angels[index].target;
    }
}

static void seek_cover(const ch_play *play, int index) {
    int best = CH_NONE;
    double min_cost = HUGE_VAL;
    for (int place = 0; place < play->scratch->shield_count; place++) {
        const int other = play->scratch->shields[place];
        const ch_member *bearer = &play->world->angels[other].member;
        if (other == index || bearer->ward_count == MAX_WARDS || bearer->cover != CH_NONE) {
            continue;
        }
        const double distance = distance_between(play, index, other);
        const double cost = distance + sharing_cost * bearer->ward_count;
        if (distance <= seeking_range && cost < min_cost) {
            min_cost = cost;
            best = other;
        }
    }
    if (best != CH_NONE) {
        join(play, index, best);
        ch_call_out(play, index, CH_CALL_COVER);
        ch_call_out(play, best, CH_CALL_PROTECT);
    }
}

void ch_cover_count(const ch_play *play, int index) {
    ch_member *member = &play->world->angels[index].member;
    member->ward = CH_NONE;
    member->ward_count = 0;
    if (can_shelter(play, index)) {
        play->scratch->shields[play->scratch->shield_count++] = index;
    }
}

void ch_cover_pair(const ch_play *play) {
    ch_world *world = play->world;
    for (int index = 0; index < world->angel_count; index++) {
        if (!ch_kind_may(ch_kind_of(play->level, index), CH_TAKE_COVER)) {
            continue;
        }
        ch_angel *angel = &world->angels[index];
        const int shield = angel->member.cover;
        angel->member.cover = CH_NONE;
        if (shield != CH_NONE && ch_cooperates(play, angel) && can_shelter(play, shield) &&
            distance_between(play, index, shield) <= parting_range) {
            join(play, index, shield);
        }
    }
    const int period = 1 + world->angel_count / SEEKERS_A_TICK;
    for (int index = world->tick % period; index < world->angel_count; index += period) {
        const ch_angel *angel = &world->angels[index];
        if (angel->member.cover == CH_NONE && angel->member.ward_count == 0 &&
            ch_cooperates(play, angel) &&
            ch_kind_may(ch_kind_of(play->level, index), CH_TAKE_COVER)) {
            seek_cover(play, index);
        }
    }
}

static int way_to_target(const ch_angel *angel, ch_vec2 from) {
    return angel->last_seen.x < from.x ? -1 : 1;
}

static bool is_covered(const ch_angel *ward, const ch_angel *shield, ch_vec2 threat) {
    const ch_vec2 feet = ward->self.motion.feet;
    const ch_vec2 offset = ch_vec_subtract(shield->self.motion.feet, feet);
    const double lead = threat.x < feet.x ? -offset.x : offset.x;
    return fabs(offset.y) < 1 && lead > min_lead && lead < fabs(threat.x - feet.x) &&
           lead < shield_gap + (ward->member.cover_rank + 2) * ward_gap;
}

void ch_cover_sense(const ch_play *play, int index, ch_senses *senses) {
    const ch_angel *angels = play->world->angels;
    const ch_angel *angel = &angels[index];
    const ch_member *member = &angel->member;
    if (member->cover != CH_NONE) {
        const ch_angel *shield = &angels[member->cover];
        /* If each went to the other's ground they would only swap, so the first ward waits. */
        const bool is_coming = member->cover_rank == 0 && shield->mind.movement == CH_PROTECT &&
                               fabs(shield->self.motion.feet.y - angel->self.motion.feet.y) >= 1;
        const bool has_room = fabs(angel->last_seen.x - angel->self.motion.feet.x) > 2 * shield_gap;
        const bool settled = angel->mind.movement == CH_TAKE_COVER && angel->journey.arrived;
        senses->has_cover = has_room && !is_coming;
        senses->in_cover =
            senses->has_cover && (settled || is_covered(angel, shield, angel->last_seen));
    }
    if (member->ward != CH_NONE) {
        senses->has_ward = true;
        senses->in_place |= is_covered(&angels[member->ward], angel, angel->last_seen);
    }
}

/* So many tiles to the side of an angel, but not off its ground. */
static ch_goal beside(const ch_play *play, int index, int other, double offset) {
    const ch_nav *nav = ch_nav_of(play, ch_actor_of_angel(index));
    const ch_motion *motion = &play->world->angels[other].self.motion;
    const ch_vec2 feet = motion->feet;
    const int ground = nav == NULL || motion->lift != 0 ? CH_NONE : ch_nav_ground_below(nav, feet);
    if (ground == CH_NONE) {
        return (ch_goal){ch_vec(feet.x + offset, feet.y), .within = slack};
    }
    const double x = ch_ground_clamp(&nav->graph->grounds.items[ground], feet.x + offset);
    return (ch_goal){ch_place_feet(nav, (ch_place){ground, x}), .within = slack};
}

ch_goal ch_cover_goal(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const int shield = angel->member.cover;
    const int way = way_to_target(angel, play->world->angels[shield].self.motion.feet);
    return beside(play, index, shield, -way * (shield_gap + angel->member.cover_rank * ward_gap));
}

ch_goal ch_protect_goal(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const int ward = angel->member.ward;
    const int way = way_to_target(angel, play->world->angels[ward].self.motion.feet);
    return beside(play, index, ward, way * shield_gap);
}
