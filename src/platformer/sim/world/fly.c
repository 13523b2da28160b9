/* Flying. The mesh gives the next turn of the shortest flight; the flyer eases its stick toward it
   and away from its neighbours. It moves by ch_move like everyone, so no wall can be clipped. */
#include "platformer/sim/world/play.h"

enum { SEARCH_TICKS = 12, REFUGE_STEPS = 8 };

static const double easing = 0.16; /* of the stick, each tick */
static const double braking = 9;   /* ticks of flight over which it slows to a stop */
static const double arrival_gap = 0.15;
static const double crowded_gap = 1.5; /* near enough, when others are in the way */
static const double corner_berth = 0.1;
static const double corner_probe = 0.001;
static const double turn_reach = 0.4; /* so near a turn, it searches on every tick */
static const double min_headway = 0.3;
static const double refuge_distance = 3;

static ch_controls ease(ch_journey *journey, ch_vec2 wish) {
    if (ch_vec_dot(wish, wish) > 1) {
        wish = ch_vec_unit(wish);
    }
    journey->stick = ch_vec_mix(journey->stick, wish, easing);
    if (ch_vec_dot(journey->stick, journey->stick) < CH_GRAIN) {
        journey->stick = ch_vec(0, 0);
    }
    return (ch_controls){.run = journey->stick.x, .climb = journey->stick.y};
}

ch_controls ch_fly_along(const ch_play *play, int actor, ch_journey *journey, ch_vec2 wish) {
    return ease(journey, ch_vec_add(wish, ch_push_of_flyers(play, actor, journey)));
}

/* The shortest flight brushes each corner. A flyer that is not on rails aims a little wide of
   it. */
static ch_vec2 wide_of(const ch_tiles *tiles, const ch_body *body, ch_vec2 corner) {
    const ch_vec2 feet = {corner.x, corner.y + body->tuning.height / 2};
    for (int y = -1; y <= 1; y += 2) {
        for (int x = -1; x <= 1; x += 2) {
            const ch_vec2 inward = {x * corner_probe, y * corner_probe};
            if (!ch_body_fits(tiles, body, ch_vec_add(feet, inward))) {
                return ch_vec(corner.x - x * corner_berth, corner.y - y * corner_berth);
            }
        }
    }
    return corner;
}

static void course(const ch_play *play, int actor, ch_journey *journey) {
    const ch_body *body = ch_body_of(play->level, actor);
    const ch_vec2 centre = ch_centre_of(play, actor);
    const ch_vec2 goal = ch_body_centre(body, journey->goal.feet);
    const ch_flight flight =
        ch_airway_find(ch_finder_of(play, actor)->airway, play->tiles.moment.open_doors, centre,
                       goal, CH_FLIGHT_SNAP);
    journey->ticks_to_search = SEARCH_TICKS;
    journey->open_doors = play->tiles.moment.open_doors;
    if (flight.point_count == 0) {
        /* There is no way there: it goes straight, and waits at the wall. */
        journey->waypoint = goal;
        journey->last_leg = true;
        journey->blocked = true;
        return;
    }
    journey->last_leg = flight.point_count == 2;
    journey->waypoint =
        journey->last_leg ? flight.points[1] : wide_of(&play->tiles, body, flight.points[1]);
    journey->blocked = false;
}

ch_controls ch_fly_to(const ch_play *play, int actor, ch_journey *journey) {
    const ch_body *body = ch_body_of(play->level, actor);
    const ch_vec2 centre = ch_centre_of(play, actor);
    const bool at_turn = !journey->last_leg &&
                         ch_vec_distance(centre, journey->waypoint) < turn_reach + body->tuning.run;
    if (--journey->ticks_to_search <= 0 || at_turn ||
        journey->open_doors != play->tiles.moment.open_doors) {
        course(play, actor, journey);
    }
    const ch_vec2 rest = ch_vec_subtract(journey->waypoint, centre);
    const ch_vec2 push = ch_push_of_flyers(play, actor, journey);
    const bool crowded = push.x != 0 || push.y != 0;
    const double gap = ch_vec_length(rest) - journey->goal.within;
    const ch_vec2 velocity = ch_fighter_of(play->world, actor)->motion.velocity;
    const bool at_wall =
        journey->blocked && ch_vec_length(velocity) < body->tuning.run * arrival_gap;
    journey->arrived =
        at_wall || (journey->last_leg && gap < (crowded ? crowded_gap : arrival_gap));
    /* One with momentum slows in time, for a turn as for its goal. */
    const double to_stop =
        sqrt(body->tuning.air_acceleration * ch_max_real(gap, journey->last_leg ? 0 : turn_reach));
    const double speed = ch_clamp_real(
        ch_min_real(journey->last_leg ? gap / braking : INFINITY, to_stop) / body->tuning.run, 0,
        1);
    const ch_vec2 way = ch_vec_unit(rest);
    /* Others may push it aside but not stop it, or two who meet in a tunnel would stay there. */
    const double shortfall = journey->arrived ? 0 : min_headway - speed - ch_vec_dot(push, way);
    return ease(
        journey,
        ch_vec_add(ch_vec_scale(way, speed + (crowded ? ch_max_real(0, shortfall) : 0)), push));
}

static bool has_way(const ch_tiles *tiles, const ch_body *body, ch_vec2 from, ch_vec2 to) {
    for (int step = 1; step <= REFUGE_STEPS; step++) {
        if (!ch_body_fits(tiles, body, ch_vec_mix(from, to, (double)step / REFUGE_STEPS))) {
            return false;
        }
    }
    return true;
}

/* Of eight directions, the one that gains the most distance; upward for choice. */
bool ch_find_refuge_in_air(const ch_play *play, int actor, ch_vec2 threat, ch_vec2 *refuge) {
    static const ch_vec2 ways[] = {{-1, -1}, {1, -1}, {0, -1}, {-1, 0},
                                   {1, 0},   {-1, 1}, {1, 1},  {0, 1}};
    const ch_body *body = ch_body_of(play->level, actor);
    const ch_vec2 feet = ch_feet_of(play, actor);
    const ch_vec2 away = ch_vec_subtract(feet, threat);
    double best = 0;
    for (int index = 0; index < CH_COUNT(ways); index++) {
        const ch_vec2 step = ch_vec_scale(ch_vec_unit(ways[index]), refuge_distance);
        const ch_vec2 spot = ch_vec_add(feet, step);
        const double gain =
            ch_vec_distance(spot, threat) - ch_vec_length(away) - step.y / refuge_distance;
        if (gain > best && ch_vec_dot(step, away) >= 0 && has_way(&play->tiles, body, feet, spot)) {
            best = gain;
            *refuge = spot;
        }
    }
    return best > 0;
}
