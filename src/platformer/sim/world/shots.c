/* Arrows and hellfire. A shot flies straight and stops at the first wall or foe; an angel's passes
   through other angels, which is how archers shoot past their shields. */
#include "platformer/sim/world/play.h"

static const double reach = 1.5; /* how far a shot flies, in ranges */
static const double radius = 0.15;
static const double shield_reach = 0.5; /* a raised shield is wider than its bearer */
static const double longest_hop = 0.25; /* so that a quick shot cannot skip a thin body */
static const double near_miss = 0.4;

void ch_shoot(const ch_play *play, int owner, int atomic) {
    const ch_atomic *bow = ch_atomic_of(play->level, owner, atomic);
    const ch_fighter *shooter = ch_fighter_of(play->world, owner);
    const ch_vec2 centre = ch_centre_of(play, owner);
    ch_vec2 way = ch_vec_unit(ch_vec_subtract(shooter->aim, centre));
    if (way.x == 0 && way.y == 0) {
        way.x = shooter->facing;
    }
    ch_shot *shot = ch_new_shot(play, owner);
    if (shot != NULL) {
        *shot = (ch_shot){centre, ch_vec_scale(way, bow->speed / CH_TICKS_PER_SECOND), owner,
                          atomic, 1 + ch_seconds_to_ticks(reach * bow->range / bow->speed)};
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
        ch_vec_dot(offset, shot->velocity) / ch_vec_dot(shot->velocity, shot->velocity);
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
