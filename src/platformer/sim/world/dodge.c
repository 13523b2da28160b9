/* How the autopilot reads a charge. He goes only by what a player is shown: the shots in the air,
   who hurts to touch, and what each angel is winding up to do. If what he means to do would get him
   hit, he tries a few steps and jumps in his head, and takes the first that would not. */
#include "platformer/sim/world/play.h"

#include <stdlib.h>

enum {
    FORESIGHT = 48,      /* ticks; a little longer than a jump */
    REACTION_TICKS = 24, /* he lets a danger come this near, and fights on meanwhile */
    MAX_SHOTS = 48,
    SAFE = FORESIGHT + 1,
};

static const double berth = 0.15; /* tiles that he likes to have to spare */
static const double shot_radius = 0.15;
static const double shot_notice = 12;

typedef struct outlook {
    const ch_play *play;
    int sin;
    const ch_body *body;
    int forward;
    ch_shot shots[MAX_SHOTS];
    int loosed[MAX_SHOTS]; /* the tick from now on which each sets out */
    int shot_count;
} outlook;

typedef struct manoeuvre {
    int way; /* 1 is toward the nearest angel */
    int run_ticks;
    int jump_ticks;
} manoeuvre;

static const manoeuvre manoeuvres[] = {
    {0, 0, 0},   {0, 0, 8},           {0, 0, FORESIGHT},  {-1, 8, 0},         {-1, 20, 0},
    {1, 20, 8},  {1, 8, 0},           {1, 20, 0},         {1, 36, FORESIGHT}, {1, 20, FORESIGHT},
    {-1, 20, 8}, {-1, 20, FORESIGHT}, {-1, FORESIGHT, 0}, {1, FORESIGHT, 0},
};

static int ticks_left(ch_action action) {
    return action.length - action.ticks;
}

static void note_shot(outlook *seen, ch_shot shot, int loosed) {
    if (seen->shot_count < MAX_SHOTS &&
        ch_vec_distance(shot.position, ch_feet_of(seen->play, seen->sin)) < shot_notice) {
        seen->loosed[seen->shot_count] = loosed;
        seen->shots[seen->shot_count++] = shot;
    }
}

/* A shot that follows him until it is loosed cannot be dodged before then. */
static void note_shots(outlook *seen, const ch_autopilot *pilot) {
    const ch_play *play = seen->play;
    for (int index = 0; index < play->world->angel_shot_count; index++) {
        note_shot(seen, ch_world_angel_shots(play->world)[index], 0);
    }
    for (int place = 0; place < pilot->near_count; place++) {
        const ch_angel *angel = &play->world->angels[pilot->near[place]];
        const ch_mind *mind = &angel->mind;
        const ch_atomic *bow =
            mind->action.phase == CH_CHARGING ? &play->level->orders->atomics[mind->atomic] : NULL;
        for (int index = 0; bow && bow->does == CH_SHOOT && (!bow->is_aimed || mind->in_routine) &&
                            index < bow->count;
             index++) {
            const int actor = ch_actor_of_angel(pilot->near[place]);
            note_shot(seen, ch_shot_of(play->level, play->world, actor, mind->atomic, index),
                      ticks_left(mind->action));
        }
    }
}

static bool is_near(const outlook *seen, ch_vec2 feet, ch_vec2 point, ch_vec2 half_size) {
    const ch_vec2 offset = ch_vec_subtract(point, ch_body_centre(seen->body, feet));
    return fabs(offset.x) < seen->body->tuning.half_width + half_size.x + berth &&
           fabs(offset.y) < seen->body->tuning.height / 2 + half_size.y + berth;
}

static bool is_shot(const outlook *seen, ch_vec2 feet, int tick) {
    for (int index = 0; index < seen->shot_count; index++) {
        const ch_shot *shot = &seen->shots[index];
        const int flown = tick - seen->loosed[index];
        const ch_vec2 place = ch_shot_after(shot, flown);
        if (flown >= 0 && flown <= shot->ticks_left &&
            is_near(seen, feet, place, ch_vec(shot_radius, shot_radius)) &&
            (shot->fall > 0 || ch_line_is_clear(&seen->play->tiles, shot->position, place))) {
            return true;
        }
    }
    return false;
}

/* Where an angel's middle will be, if it goes on as it is. `dashes` says whether it is rushing. */
static ch_vec2 centre_after(const ch_play *play, int index, int tick, bool *dashes) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_body *body = ch_body_of(play->level, ch_actor_of_angel(index));
    const ch_vec2 centre = ch_centre_of(play, ch_actor_of_angel(index));
    const ch_action action = angel->mind.action;
    const ch_atomic *order =
        action.phase == CH_FREE ? NULL : &play->level->orders->atomics[angel->mind.atomic];
    *dashes = false;
    if (order != NULL && order->does == CH_DASH && action.phase != CH_RECOVERING) {
        const bool charges = action.phase == CH_CHARGING;
        const int begins = charges ? ticks_left(action) : 0;
        const int lasts = charges ? ch_phase_ticks(order, CH_ACTING) : ticks_left(action);
        const ch_vec2 rest = ch_vec_subtract(angel->self.aim, centre);
        const ch_vec2 way = body->flies ? ch_vec_unit(rest) : ch_vec(angel->self.facing, 0);
        const double far = charges ? HUGE_VAL : fabs(ch_vec_dot(rest, way));
        *dashes = tick >= begins && tick <= begins + lasts;
        return ch_vec_ahead(
            centre, way, ch_min_real(ch_clamp(tick - begins, 0, lasts) * body->tuning.dash, far));
    }
    ch_vec2 place = ch_vec_ahead(centre, angel->self.motion.velocity, tick);
    if (!body->flies && angel->self.motion.footing == CH_IN_AIR) {
        place.y += body->tuning.gravity * tick * tick / 2;
        place.y =
            ch_min_real(place.y, ch_max_real(centre.y, angel->last_seen.y - body->height / 2));
    }
    return place;
}

static bool is_struck_by(const outlook *seen, int index, ch_vec2 feet, int tick) {
    const ch_play *play = seen->play;
    const ch_angel *angel = &play->world->angels[index];
    const ch_body_tuning *box = &ch_body_of(play->level, ch_actor_of_angel(index))->tuning;
    const ch_action action = angel->mind.action;
    const ch_atomic *order =
        action.phase == CH_FREE ? NULL : &play->level->orders->atomics[angel->mind.atomic];
    if (!ch_is_alive(&angel->self)) {
        return false;
    }
    if (ch_is_hidden(play->level, angel) &&
        tick < (action.phase == CH_ACTING ? ch_phase_ticks(order, CH_RECOVERING)
                                          : ticks_left(action))) {
        return false;
    }
    bool dashes = false;
    const ch_vec2 centre = centre_after(play, index, tick, &dashes);
    if (action.phase == CH_CHARGING && order->does == CH_MELEE &&
        abs(tick - ticks_left(action)) <= 1) {
        const ch_vec2 offset = ch_vec_subtract(feet, angel->self.motion.feet);
        const double bulk = ch_max_real(box->half_width - seen->body->tuning.half_width, 0);
        if (ch_vec_length(offset) <= order->range + bulk + berth &&
            offset.x * angel->self.facing >= -box->half_width - berth) {
            return true;
        }
    }
    return (dashes || ch_kind_of(play->level, index)->traits.touch > 0) &&
           is_near(seen, feet, centre, ch_vec(box->half_width, box->height / 2));
}

static bool is_hit(const outlook *seen, const ch_motion *motion, int tick) {
    const ch_autopilot *pilot = &seen->play->world->sins[seen->sin].autopilot;
    for (int place = 0; place < pilot->near_count; place++) {
        if (is_struck_by(seen, pilot->near[place], motion->feet, tick)) {
            return true;
        }
    }
    return motion->footing == CH_ON_SPIKES || is_shot(seen, motion->feet, tick);
}

/* The tick on which he would be hit if he went on as he means to, or SAFE. */
static int fate_of_plan(const outlook *seen, ch_controls controls) {
    const ch_sin *self = &seen->play->world->sins[seen->sin];
    const ch_journey *journey = &self->autopilot.journey;
    ch_nav *nav = ch_nav_of(seen->play, seen->sin);
    ch_tiles tiles = seen->play->tiles;
    ch_motion motion = self->self.motion;
    ch_follower follower = journey->follower;
    int tick = 1;
    for (; tick <= FORESIGHT; tick++) {
        ch_move(&tiles, seen->body, controls, &motion);
        if (is_hit(seen, &motion, tick)) {
            break;
        }
        tiles.moment.tick++;
        ch_nav_set_moment(nav, tiles.moment);
        controls = journey->under_way ? ch_nav_steer(nav, &follower, &motion, journey->goal)
                                      : ch_nav_halt(nav, &follower, &motion);
    }
    ch_nav_set_moment(nav, seen->play->tiles.moment);
    return tick;
}

static ch_controls controls_of(const outlook *seen, manoeuvre some, int tick) {
    const ch_fighter *self = &seen->play->world->sins[seen->sin].self;
    /* On the ground, a button that is still down from the last jump must first come up. */
    const bool lets_go =
        tick == 1 && self->motion.jump_held && self->motion.footing == CH_ON_GROUND;
    return (ch_controls){.run = tick <= some.run_ticks ? some.way * seen->forward : 0,
                         .jump = tick <= some.jump_ticks && !lets_go};
}

/* The same for a manoeuvre. One that would take him off his floor is worse than any blow. */
static int fate_of(const outlook *seen, manoeuvre some, double floor_y) {
    ch_tiles tiles = seen->play->tiles;
    ch_motion motion = seen->play->world->sins[seen->sin].self.motion;
    int fate = SAFE;
    for (int tick = 1; tick <= FORESIGHT || (motion.footing == CH_IN_AIR && tick <= 2 * FORESIGHT);
         tick++) {
        ch_move(&tiles, seen->body, controls_of(seen, some, tick), &motion);
        tiles.moment.tick++;
        if (motion.footing == CH_ON_SPIKES || (motion.feet.y > floor_y + 2 && motion.lift == 0)) {
            return 0;
        }
        fate = tick < fate && is_hit(seen, &motion, tick) ? tick : fate;
    }
    return fate;
}

ch_controls ch_dodge(const ch_play *play, int sin, ch_controls meant) {
    ch_autopilot *pilot = &play->world->sins[sin].autopilot;
    const ch_motion *motion = &play->world->sins[sin].self.motion;
    pilot->floor_y =
        motion->footing == CH_IN_AIR ? ch_max_real(pilot->floor_y, motion->feet.y) : motion->feet.y;
    if (ch_nav_of(play, sin) == NULL ||
        (pilot->near_count == 0 && play->world->angel_shot_count == 0)) {
        return meant;
    }
    outlook seen = {play, sin, ch_body_of(play->level, sin), .forward = 1};
    if (pilot->near_count > 0 &&
        play->world->angels[pilot->near[0]].self.motion.feet.x < motion->feet.x) {
        seen.forward = -1;
    }
    note_shots(&seen, pilot);
    int best = fate_of_plan(&seen, meant);
    /* A leap cannot be called off once it has begun. */
    if (best > (meant.jump || motion->footing == CH_IN_AIR ? FORESIGHT : REACTION_TICKS)) {
        return meant;
    }
    for (int index = 0; index < CH_COUNT(manoeuvres) && best < SAFE; index++) {
        const int fate = fate_of(&seen, manoeuvres[index], pilot->floor_y);
        if (fate > best) {
            best = fate;
            meant = controls_of(&seen, manoeuvres[index], 1);
            pilot->journey.follower = (ch_follower){0};
        }
    }
    return meant;
}
