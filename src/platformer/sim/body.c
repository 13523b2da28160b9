/* One tick is: read the keys, move sideways, then move up or down. */
#include "platformer/sim/body.h"

#include "core/hash.h"
#include "core/vector.h"

#define FASTEST_FALL (5.0 / 8) /* tiles a tick */
#define HOP_PART 0.4           /* of the take-off speed */
#define KNOCK_DRAG 0.92        /* what a tick leaves of a knock's speed */
#define DOWN_PRESSED 0.5

/* Rounds down, so that nobody is ever faster than the file says. */
static double per_tick(double per_second) {
    return floor(per_second / CH_TICKS_PER_SECOND / CH_GRAIN) * CH_GRAIN;
}

/* The take-off speed at which whole ticks add up to exactly `height`. */
static double leap_speed(double height, double gravity) {
    int ticks = 1;
    while (gravity * ticks * (ticks + 1) / 2 < height) {
        ticks++;
    }
    const double speed = height / ticks + gravity * (ticks - 1) / 2;
    return ceil(speed / CH_GRAIN) * CH_GRAIN;
}

void ch_body_prepare(ch_body *body, double gravity) {
    ch_body_tuning *tuning = &body->tuning;
    tuning->half_width = ch_on_grain(body->width / 2);
    tuning->height = ch_on_grain(body->height);
    tuning->run = per_tick(body->speed);
    tuning->dash = per_tick(body->dash);
    tuning->climb = per_tick(body->climb_speed);
    tuning->gravity = per_tick(gravity / CH_TICKS_PER_SECOND);
    tuning->leap = leap_speed(body->jump, tuning->gravity);
    tuning->hop = body->variable_jump ? ch_on_grain(tuning->leap * HOP_PART) : tuning->leap;
    tuning->nudge = ch_on_grain(body->nudge);
    tuning->coyote = (int)(body->coyote * CH_TICKS_PER_SECOND + 0.5);
    tuning->buffer = (int)(body->buffer * CH_TICKS_PER_SECOND + 0.5);
}

bool ch_bodies_move_alike(const ch_body *first, const ch_body *second) {
    const bool same_box = first->width == second->width && first->height == second->height;
    if (first->flies || second->flies) {
        return same_box && first->flies == second->flies;
    }
    return same_box && first->speed == second->speed && first->dash == second->dash &&
           first->climb_speed == second->climb_speed && first->jump == second->jump &&
           first->climbs == second->climbs && first->variable_jump == second->variable_jump &&
           first->coyote == second->coyote && first->buffer == second->buffer &&
           first->nudge == second->nudge;
}

static bool column_blocks(const ch_tiles *tiles, const ch_body *body, int x, double feet_y) {
    for (int y = ch_tile_of(feet_y - body->tuning.height); y <= ch_tile_before(feet_y); y++) {
        if (ch_tile_blocks(tiles, x, y)) {
            return true;
        }
    }
    return false;
}

/* Whether a tile of row `y` within `reach` of `middle` blocks or, with `platforms`, supports. */
static bool row_stops(const ch_tiles *tiles, double middle, double reach, int y, bool platforms) {
    for (int x = ch_tile_of(middle - reach); x <= ch_tile_before(middle + reach); x++) {
        if (platforms ? ch_tile_supports(tiles, x, y) : ch_tile_blocks(tiles, x, y)) {
            return true;
        }
    }
    return false;
}

bool ch_body_fits(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    const double reach = body->tuning.half_width;
    for (int x = ch_tile_of(feet.x - reach); x <= ch_tile_before(feet.x + reach); x++) {
        if (column_blocks(tiles, body, x, feet.y)) {
            return false;
        }
    }
    return true;
}

double ch_slide(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet, double distance) {
    const double reach = body->tuning.half_width;
    const double goal = feet.x + distance;
    if (distance > 0) {
        for (int x = ch_tile_before(feet.x + reach) + 1; x < goal + reach; x++) {
            if (column_blocks(tiles, body, x, feet.y)) {
                return x - reach;
            }
        }
    } else {
        for (int x = ch_tile_of(feet.x - reach); x > goal - reach; x--) {
            if (column_blocks(tiles, body, x - 1, feet.y)) {
                return x + reach;
            }
        }
    }
    return goal;
}

/* Moves the feet up or down; true when something stopped them. */
static bool lift(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet, double distance,
                 bool platforms) {
    const ch_body_tuning *tuning = &body->tuning;
    const double goal = feet->y + distance;
    if (distance >= 0) {
        for (int y = ch_tile_before(feet->y) + 1; y <= goal; y++) {
            if (row_stops(tiles, feet->x, tuning->half_width, y, platforms)) {
                feet->y = y;
                return true;
            }
        }
    } else {
        for (int y = ch_tile_of(feet->y - tuning->height); y > goal - tuning->height; y--) {
            if (row_stops(tiles, feet->x, tuning->half_width, y - 1, false)) {
                feet->y = y + tuning->height;
                return true;
            }
        }
    }
    feet->y = goal;
    return false;
}

int ch_body_floor(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    lift(tiles, body, &feet, tiles->height + 1, true);
    return ch_tile_of(feet.y);
}

static ch_footing footing_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    const int y = ch_tile_of(feet.y);
    const double reach = body->tuning.half_width;
    if (y != feet.y || body->flies) {
        return CH_IN_AIR;
    }
    bool safe = false;
    bool spiked = false;
    for (int x = ch_tile_of(feet.x - reach); x <= ch_tile_before(feet.x + reach); x++) {
        if (ch_tile_at(tiles, x, y) != CH_TILE_SPIKES) {
            safe = safe || ch_tile_supports(tiles, x, y);
        } else if (fabs(feet.x - (x + 0.5)) < 0.5 + CH_SPIKE_REACH) {
            return CH_ON_SPIKES;
        } else {
            spiked = true;
        }
    }
    if (safe) {
        return CH_ON_GROUND;
    }
    return spiked ? CH_ON_SPIKES : CH_IN_AIR;
}

ch_motion ch_motion_at(const ch_tiles *tiles, const ch_body *body, ch_vec2 feet) {
    feet = ch_vec(ch_on_grain(feet.x), ch_on_grain(feet.y));
    return (ch_motion){.feet = feet, .footing = footing_at(tiles, body, feet), .facing = 1};
}

bool ch_motion_place(const ch_tiles *tiles, const ch_body *body, ch_cell position,
                     ch_motion *motion) {
    const ch_vec2 middle = ch_feet_in(position);
    const double reach = body->tuning.half_width;
    /* The step that puts a side of the box on the edge of a tile. */
    const double aside = ceil(reach - 0.5) + 0.5 - reach;
    const double shifts[] = {0, aside, -aside, aside - 1, 1 - aside};
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        const ch_vec2 feet = ch_vec(middle.x + shifts[index], middle.y);
        if (fabs(shifts[index]) <= 0.5 && ch_body_fits(tiles, body, feet)) {
            *motion = ch_motion_at(tiles, body, feet);
            return true;
        }
    }
    *motion = ch_motion_at(tiles, body, middle);
    return false;
}

double ch_fall_speed(const ch_body *body, double speed, bool cut) {
    if (cut) {
        speed = ch_max_real(speed, -body->tuning.hop);
    }
    return ch_min_real(speed + body->tuning.gravity, FASTEST_FALL);
}

static bool ladder_at(const ch_tiles *tiles, double x, int y) {
    return ch_tile_at(tiles, ch_tile_of(x), y) == CH_TILE_LADDER;
}

/* Whether a ladder goes on from the feet, up (a negative direction) or down. */
static bool ladder_leads(const ch_tiles *tiles, ch_vec2 feet, double direction) {
    return ladder_at(tiles, feet.x, direction < 0 ? ch_tile_before(feet.y) : ch_tile_of(feet.y));
}

/* Returns whether the body is dropping through the platform under it. */
static bool read_jump(const ch_body *body, ch_controls controls, ch_motion *motion) {
    const bool pressed = controls.jump && !motion->jump_held;
    const bool wanted = pressed || motion->buffer > 0;
    const bool able = motion->footing != CH_IN_AIR || motion->coyote > 0;
    const bool standing = motion->footing == CH_ON_GROUND;
    motion->jump_held = controls.jump;
    motion->buffer = pressed ? body->tuning.buffer : ch_max(motion->buffer - 1, 0);
    motion->coyote = standing ? body->tuning.coyote : ch_max(motion->coyote - 1, 0);
    if (!wanted || !able) {
        return false;
    }
    motion->buffer = 0;
    motion->coyote = 0;
    motion->footing = CH_IN_AIR;
    if (controls.climb > DOWN_PRESSED) {
        return standing;
    }
    motion->velocity.y = ch_take_off_speed(body);
    motion->leaping = true;
    return false;
}

static void take_ladder(const ch_tiles *tiles, ch_controls controls, ch_motion *motion) {
    const bool leaving = controls.jump && (motion->leaping || controls.climb > 0);
    if (controls.climb != 0 && !leaving && ladder_leads(tiles, motion->feet, controls.climb)) {
        motion->footing = CH_ON_LADDER;
        motion->leaping = false;
        motion->velocity.y = 0;
    }
}

/* A shoulder has caught the side of the shaft. */
static void sidle_to_middle(const ch_tiles *tiles, const ch_body *body, ch_vec2 *feet) {
    const double off = ch_tile_of(feet->x) + 0.5 - feet->x;
    feet->x = ch_slide(tiles, body, *feet, ch_clamp_real(off, -body->tuning.run, body->tuning.run));
}

static void climb(const ch_tiles *tiles, const ch_body *body, double stick, ch_motion *motion) {
    ch_vec2 *feet = &motion->feet;
    double distance = ch_on_grain(stick * body->tuning.climb);
    if (distance == 0) {
        return;
    }
    const int edge = distance < 0 ? ch_tile_before(feet->y) : ch_tile_of(feet->y) + 1;
    bool ladder_ends = !ladder_leads(tiles, *feet, distance);
    if (ladder_ends) {
        distance = 0;
    } else if (fabs(distance) >= fabs(edge - feet->y) &&
               !ladder_leads(tiles, ch_vec(feet->x, edge), distance)) {
        ladder_ends = true;
        distance = edge - feet->y;
    }
    const bool stopped = lift(tiles, body, feet, distance, false);
    if (stopped && !ladder_ends) {
        sidle_to_middle(tiles, body, feet);
    }
    /* It lets go at a floor and at either end, but not under a ceiling. */
    if (stopped ? stick > 0 : ladder_ends) {
        motion->footing = footing_at(tiles, body, *feet);
    }
}

/* Moves a rising head past the corner that it would clip, unless the stick says otherwise. */
static void nudge(const ch_tiles *tiles, const ch_body *body, double stick, ch_motion *motion) {
    const ch_body_tuning *tuning = &body->tuning;
    const ch_vec2 feet = motion->feet;
    ch_vec2 trial = feet;
    if (!lift(tiles, body, &trial, motion->velocity.y, false)) {
        return;
    }
    const double shifts[] = {
        ch_tile_of(feet.x - tuning->half_width) + 1 + tuning->half_width - feet.x,
        ch_tile_before(feet.x + tuning->half_width) - tuning->half_width - feet.x,
    };
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        if (fabs(shifts[index]) <= tuning->nudge && shifts[index] * stick >= 0) {
            trial = ch_vec(ch_slide(tiles, body, feet, shifts[index]), feet.y);
            if (!lift(tiles, body, &trial, motion->velocity.y, false)) {
                motion->feet.x = trial.x;
                return;
            }
        }
    }
}

static void fall(const ch_tiles *tiles, const ch_body *body, ch_controls controls, bool dropping,
                 ch_motion *motion) {
    const double speed = ch_fall_speed(body, motion->velocity.y, motion->leaping && !controls.jump);
    motion->velocity.y = speed;
    if (speed < 0 && body->tuning.nudge > 0) {
        nudge(tiles, body, controls.run, motion);
    }
    const bool stopped = lift(tiles, body, &motion->feet, speed, !dropping);
    motion->velocity.y = stopped ? 0 : speed;
    motion->leaping = motion->leaping && motion->velocity.y < 0;
    motion->footing = stopped && speed >= 0 ? footing_at(tiles, body, motion->feet) : CH_IN_AIR;
}

static void run(const ch_tiles *tiles, const ch_body *body, double distance, ch_motion *motion) {
    const double x = ch_slide(tiles, body, motion->feet, ch_on_grain(distance));
    motion->velocity.x = x - motion->feet.x;
    motion->feet.x = x;
}

static void walk(const ch_tiles *tiles, const ch_body *body, ch_controls controls, double distance,
                 ch_motion *motion) {
    const bool dropping = read_jump(body, controls, motion);
    if (body->climbs) {
        take_ladder(tiles, controls, motion);
    }
    run(tiles, body, distance, motion);
    const ch_vec2 feet = motion->feet;
    if (motion->footing == CH_ON_LADDER &&
        (ladder_leads(tiles, feet, -1) || ladder_leads(tiles, feet, 1))) {
        climb(tiles, body, controls.climb, motion);
        motion->velocity.y = 0;
    } else {
        fall(tiles, body, controls, dropping, motion);
    }
}

static void fly(const ch_tiles *tiles, const ch_body *body, ch_vec2 way, ch_motion *motion) {
    const double y = motion->feet.y;
    run(tiles, body, way.x, motion);
    lift(tiles, body, &motion->feet, ch_on_grain(way.y), false);
    motion->velocity.y = motion->feet.y - y;
}

void ch_move(const ch_tiles *tiles, const ch_body *body, ch_controls controls, ch_motion *motion) {
    ch_vec2 stick = {ch_clamp_real(controls.run, -1, 1), ch_clamp_real(controls.climb, -1, 1)};
    if (body->flies && ch_vec_dot(stick, stick) > 1) {
        stick = ch_vec_unit(stick);
    }
    ch_vec2 way = ch_vec_scale(stick, controls.dash ? body->tuning.dash : body->tuning.run);
    controls.climb = stick.y;
    motion->age++;
    if (motion->stunned > 0) {
        motion->stunned--;
        controls = (ch_controls){0};
        way = ch_vec_scale(motion->velocity, KNOCK_DRAG);
    } else if (stick.x != 0) {
        motion->facing = ch_sign(stick.x);
    }
    if (body->flies) {
        fly(tiles, body, way, motion);
    } else {
        walk(tiles, body, controls, way.x, motion);
    }
}

void ch_knock(ch_motion *motion, ch_vec2 velocity, int ticks) {
    motion->velocity.x = ch_on_grain(velocity.x / CH_TICKS_PER_SECOND);
    motion->velocity.y = ch_on_grain(velocity.y / CH_TICKS_PER_SECOND);
    motion->stunned = ch_max(ticks, 1);
    motion->footing = CH_IN_AIR;
    motion->leaping = false;
    motion->coyote = 0;
    motion->buffer = 0;
}

void ch_motion_hash(uint64_t *hash, const ch_motion *motion) {
    ch_hash_vec(hash, motion->feet);
    ch_hash_vec(hash, motion->velocity);
    CH_HASH_INTS(hash, motion->footing, motion->facing, motion->stunned, motion->coyote,
                 motion->buffer, motion->age, motion->jump_held, motion->leaping);
}
