/* Arrows and hellfire. A shot flies straight, or is lobbed, and stops at the first wall or foe; an
   angel's passes through other angels, which is how archers shoot past their shields. */
#include "platformer/sim/world/play.h"

enum { HALF_TURN = 180, QUICKEST_LOB = 40 /* ticks */ };

static const double reach = 1.5; /* how far a shot flies, in ranges */
static const double radius = 0.15;
static const double shield_reach = 0.5; /* a raised shield is wider than its bearer */
static const double longest_hop = 0.25; /* so that a quick shot cannot skip a thin body */
static const double near_miss = 0.4;

/* Upward for one who faces this way. On the grain, so that every maths library agrees. */
static ch_vec2 turned(ch_vec2 way, int facing, double degrees) {
    const double cosine = ch_on_grain(cos(degrees * CH_PI / HALF_TURN));
    const double sine = -facing * ch_on_grain(sin(degrees * CH_PI / HALF_TURN));
    return ch_vec(way.x * cosine - way.y * sine, way.x * sine + way.y * cosine);
}

/* It rises `arc` above the higher of its ends, and comes down on the mark. */
static void lob(ch_shot *shot, const ch_atomic *bow, ch_vec2 to_mark) {
    const double across = ch_clamp_real(to_mark.x, -reach * bow->range, reach * bow->range);
    const double ticks = ch_max_real(fabs(across) / bow->speed * CH_TICKS_PER_SECOND, QUICKEST_LOB);
    const double rise = sqrt(2 * (bow->arc + ch_max_real(-to_mark.y, 0)));
    const double drop = sqrt(2 * (bow->arc + ch_max_real(to_mark.y, 0)));
    const double root = (rise + drop) / ticks;
    shot->fall = root * root;
    shot->velocity = ch_vec(across / ticks, shot->fall / 2 - rise * root);
    shot->ticks_left = (int)(2 * ticks);
}

ch_shot ch_shot_of(const ch_level *level, const ch_world *world, int owner, int atomic, int index) {
    const ch_atomic *bow = ch_atomic_of(level, owner, atomic);
    const ch_fighter *shooter = ch_fighter_of(world, owner);
    const ch_vec2 centre = ch_body_centre(ch_body_of(level, owner), shooter->motion.feet);
    const ch_vec2 to_mark = ch_vec_subtract(shooter->aim, centre);
    const bool has_mark = bow->is_aimed && (to_mark.x != 0 || to_mark.y != 0);
    const ch_vec2 way = has_mark ? ch_vec_unit(to_mark)
                                 : turned(ch_vec(shooter->facing, 0), shooter->facing, bow->angle);
    ch_shot shot = {centre, ch_vec_scale(way, bow->speed / CH_TICKS_PER_SECOND), .owner = owner,
                    .atomic = atomic,
                    .ticks_left = 1 + ch_seconds_to_ticks(reach * bow->range / bow->speed)};
    if (bow->arc > 0) {
        lob(&shot, bow, to_mark);
    }
    if (bow->count > 1) {
        /* In a whole ring the last shot would lie on the first. */
        const double between =
            bow->spread / (bow->spread == 2 * HALF_TURN ? bow->count : bow->count - 1);
        const double middle = bow->spread == 2 * HALF_TURN ? 0 : (bow->count - 1) / 2.0;
        shot.velocity = turned(shot.velocity, shooter->facing, (index - middle) * between);
    }
    return shot;
}

void ch_shoot(const ch_play *play, int owner, int atomic) {
    for (int index = 0; index < ch_atomic_of(play->level, owner, atomic)->count; index++) {
        ch_shot *shot = ch_new_shot(play, owner);
        if (shot != NULL) {
            *shot = ch_shot_of(play->level, play->world, owner, atomic, index);
        }
    }
}

static bool is_within(const ch_play *play, int actor, ch_vec2 point, double margin) {
    const ch_body_tuning *tuning = &ch_body_of(play->level, actor)->tuning;
    const ch_vec2 offset = ch_vec_subtract(point, ch_centre_of(play, actor));
    return fabs(offset.x) < tuning->half_width + margin &&
           fabs(offset.y) < tuning->height / 2 + margin;
}

bool ch_shot_threatens(const ch_play *play, const ch_shot *shot, int actor, int within_ticks) {
    const ch_vec2 offset = ch_vec_subtract(ch_centre_of(play, actor), shot->position);
    const double ticks =
        ch_vec_dot(offset, shot->velocity) /
        ch_max_real(ch_vec_dot(shot->velocity, shot->velocity), CH_GRAIN * CH_GRAIN);
    if (ticks < 0 || ticks > ch_min(within_ticks, shot->ticks_left)) {
        return false;
    }
    const ch_vec2 nearest = ch_vec_add(shot->position, ch_vec_scale(shot->velocity, ticks));
    return is_within(play, actor, nearest, near_miss) &&
           ch_line_is_clear(&play->tiles, shot->position, nearest);
}

/* A raised shield catches it before anyone who stands in the same spot. */
static int victim_at(const ch_play *play, const ch_shot *shot) {
    const ch_foes foes = ch_foes_of(play, shot->owner);
    int victim = CH_NONE;
    for (int actor = foes.first; actor < foes.end; actor++) {
        if (!ch_is_alive(ch_fighter_of(play->world, actor)) ||
            !is_within(play, actor, shot->position, shield_reach)) {
            continue;
        }
        if (ch_is_doing(play, actor, CH_BLOCK)) {
            return actor;
        }
        if (victim == CH_NONE && is_within(play, actor, shot->position, radius)) {
            victim = actor;
        }
    }
    return victim;
}

/* False when the shot is spent. */
static bool fly(const ch_play *play, ch_shot *shot) {
    const int hops = 1 + (int)(ch_vec_length(shot->velocity) / longest_hop);
    for (int hop = 0; hop < hops; hop++) {
        const ch_vec2 before = shot->position;
        shot->position = ch_vec_add(before, ch_vec_scale(shot->velocity, 1.0 / hops));
        if (!ch_line_is_clear(&play->tiles, before, shot->position)) {
            return false;
        }
        const int victim = victim_at(play, shot);
        if (victim != CH_NONE) {
            ch_strike(play, victim, shot->owner, shot->atomic,
                      ch_vec_subtract(ch_feet_of(play, victim), shot->velocity));
            return false;
        }
    }
    shot->velocity.y += shot->fall;
    return --shot->ticks_left > 0;
}

static int fly_all(const ch_play *play, ch_shot *shots, int count) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
        if (fly(play, &shots[index])) {
            shots[kept++] = shots[index];
        }
    }
    return kept;
}

void ch_move_shots(const ch_play *play) {
    ch_world *world = play->world;
    world->sin_shot_count = fly_all(play, world->sin_shots, world->sin_shot_count);
    world->angel_shot_count =
        fly_all(play, (ch_shot *)ch_world_angel_shots(world), world->angel_shot_count);
}
