/* Blows: who is hit, what a shield stops, what a recovery costs, and who dies. */
#include "platformer/sim/world/play.h"

enum { KNOCK_TICKS = 10 };

static const double spike_damage = 1;
static const double spike_bounce = 12;
static const double spike_shove = 4;
static const double touch_knockback = 7;
static const double stomp_bounce = 2.2; /* tiles */
static const double knock_lift = 0.8;   /* of the sideways speed */
static const double heal_slack = 1;     /* the buddy may have moved on a little during the charge */

const ch_atomic *ch_atomic_of(const ch_level *level, int actor, int atomic) {
    if (atomic == CH_ATOMIC_CLOSE) {
        return &level->cast.players[actor].close;
    }
    if (atomic == CH_ATOMIC_RANGED) {
        return &level->cast.players[actor].ranged;
    }
    return atomic == CH_NONE ? NULL : &level->orders->atomics[atomic];
}

static double exposure(const ch_play *play, int actor) {
    if (actor < CH_MOST_SINS) {
        const ch_sin *sin = &play->world->sins[actor];
        return sin->action.phase == CH_RECOVERING
                   ? ch_atomic_of(play->level, actor, ch_sin_atomic(sin))->exposed
                   : 1;
    }
    const ch_mind *mind = &play->world->angels[actor - CH_MOST_SINS].mind;
    const bool open = mind->action.phase == CH_RECOVERING && !mind->untimed;
    return open ? play->level->orders->atomics[mind->atomic].exposed : 1;
}

static bool is_spared(const ch_play *play, int actor) {
    return ch_ticks_since(play, ch_fighter_of(play->world, actor)->hurt_tick) < CH_MERCY_TICKS;
}

static void wound(const ch_play *play, ch_event event, double damage) {
    ch_fighter *victim = ch_fighter_in(play, event.actor);
    victim->health -= damage;
    victim->hurt_tick = play->world->tick;
    event.amount = (float)damage;
    ch_record_event(play, event);
    /* Ten blows of 0.1 must take 1 health, though their sum is a hair short of it. */
    if (victim->health > CH_GRAIN) {
        return;
    }
    victim->health = 0;
    victim->death_tick = play->world->tick;
    event.kind = CH_EVENT_DIE;
    ch_record_event(play, event);
    play->world->deaths += event.actor < CH_MOST_SINS;
    if (event.actor >= CH_MOST_SINS) {
        play->world->angels_alive--;
        ch_squad_mourn(play, event.actor - CH_MOST_SINS);
    }
}

void ch_world_slay(const ch_level *level, ch_world *world, ch_world_scratch *scratch, int actor) {
    const ch_play play = ch_play_of(level, world, scratch);
    const ch_event event = {CH_EVENT_HIT, actor, CH_NONE, .atomic = CH_NONE};
    wound(&play, event, ch_fighter_of(world, actor)->health);
}

static void provoke(ch_angel *angel, int attacker) {
    if (!angel->sees) {
        angel->tipped_off = true;
        angel->target = attacker;
    }
}

/* `event` is the hit that it would be. */
static void deal_blow(const ch_play *play, ch_event event, const ch_atomic *blow, ch_vec2 from) {
    const int victim = event.actor;
    ch_fighter *fighter = ch_fighter_in(play, victim);
    if (victim < CH_MOST_SINS && (is_spared(play, victim) || play->world->outcome != CH_PLAYING)) {
        return;
    }
    if (victim >= CH_MOST_SINS) {
        provoke(&play->world->angels[victim - CH_MOST_SINS], event.other);
    }
    const int away = from.x == fighter->motion.feet.x ? -fighter->facing
                                                      : ch_sign(fighter->motion.feet.x - from.x);
    const bool is_hidden = victim >= CH_MOST_SINS &&
                           ch_is_hidden(play->level, &play->world->angels[victim - CH_MOST_SINS]);
    if (is_hidden || (ch_is_doing(play, victim, CH_BLOCK) && away != fighter->facing)) {
        fighter->blocked_tick = play->world->tick;
        event.kind = CH_EVENT_BLOCK;
        ch_record_event(play, event);
        return;
    }
    if (blow->knockback > 0 && !ch_body_is_rooted(ch_body_of(play->level, victim)) &&
        !ch_is_doing(play, victim, CH_DASH) && !ch_is_doing(play, victim, CH_JUMP)) {
        ch_knock(&fighter->motion, ch_vec(away * blow->knockback, -knock_lift * blow->knockback),
                 KNOCK_TICKS);
    }
    wound(play, event, blow->damage * exposure(play, victim));
}

void ch_strike(const ch_play *play, int victim, int attacker, int atomic, ch_vec2 from) {
    deal_blow(play, (ch_event){CH_EVENT_HIT, victim, attacker, .atomic = atomic},
              ch_atomic_of(play->level, attacker, atomic), from);
}

/* From feet to feet. But one who is wider than his victim could never come up to him in a corner,
   and so reaches from as much further out. */
double ch_striking_distance(const ch_play *play, int attacker, int victim) {
    const double bulk = ch_body_of(play->level, attacker)->tuning.half_width -
                        ch_body_of(play->level, victim)->tuning.half_width;
    const ch_vec2 offset = ch_vec_subtract(ch_feet_of(play, victim), ch_feet_of(play, attacker));
    return ch_vec_length(ch_vec(ch_max_real(fabs(offset.x) - ch_max_real(bulk, 0), 0), offset.y));
}

/* A swing reaches whoever is within its range, not behind the attacker, and not behind a wall. */
void ch_swing(const ch_play *play, int attacker, int atomic) {
    const ch_fighter *self = ch_fighter_of(play->world, attacker);
    const double range = ch_atomic_of(play->level, attacker, atomic)->range;
    const double half_width = ch_body_of(play->level, attacker)->tuning.half_width;
    const ch_foes foes = ch_foes_of(play, attacker);
    for (int victim = foes.first; victim < foes.end; victim++) {
        const ch_vec2 offset = ch_vec_subtract(ch_feet_of(play, victim), self->motion.feet);
        if (ch_is_alive(ch_fighter_of(play->world, victim)) &&
            (float)ch_striking_distance(play, attacker, victim) <= (float)range &&
            offset.x * self->facing >= -half_width && ch_has_clear_shot(play, attacker, victim)) {
            ch_strike(play, victim, attacker, atomic, self->motion.feet);
        }
    }
}

static bool bodies_touch(const ch_play *play, int actor, int other) {
    const ch_body_tuning *first = &ch_body_of(play->level, actor)->tuning;
    const ch_body_tuning *second = &ch_body_of(play->level, other)->tuning;
    const ch_vec2 offset = ch_vec_subtract(ch_centre_of(play, actor), ch_centre_of(play, other));
    return fabs(offset.x) < first->half_width + second->half_width &&
           fabs(offset.y) < (first->height + second->height) / 2;
}

/* A dash hurts the first Sin that it touches, and goes no further. */
static void ram(const ch_play *play, int index, int sin) {
    ch_angel *angel = &play->world->angels[index];
    const ch_vec2 feet = ch_feet_of(play, sin);
    angel->has_struck = true;
    angel->self.aim = ch_centre_of(play, ch_actor_of_angel(index));
    ch_strike(play, sin, ch_actor_of_angel(index), angel->mind.atomic,
              ch_vec(feet.x - angel->self.facing, feet.y));
}

/* No shield is in the way of it. */
static void stomp(const ch_play *play, int index, int sin) {
    const int actor = ch_actor_of_angel(index);
    ch_throw_up(ch_body_of(play->level, sin), stomp_bounce, &play->world->sins[sin].self.motion);
    provoke(&play->world->angels[index], sin);
    wound(play, (ch_event){CH_EVENT_HIT, actor, sin, .atomic = CH_NONE},
          ch_kind_of(play->level, index)->traits.stomp * exposure(play, actor));
}

void ch_collide(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_actor_traits *traits = &ch_kind_of(play->level, index)->traits;
    const int actor = ch_actor_of_angel(index);
    const bool dashes = ch_is_doing(play, actor, CH_DASH);
    if ((!dashes && traits->touch == 0 && traits->stomp == 0) || ch_is_hidden(play->level, angel)) {
        return;
    }
    for (int sin = 0; sin < CH_MOST_SINS && ch_is_alive(&angel->self); sin++) {
        const ch_fighter *other = &play->world->sins[sin].self;
        if (!ch_is_alive(other) || !bodies_touch(play, actor, sin)) {
            continue;
        }
        const double falling = other->motion.velocity.y;
        const bool is_on_top =
            other->motion.footing == CH_IN_AIR &&
            other->motion.feet.y - ch_max_real(falling, 0) <= ch_centre_of(play, actor).y;
        if (traits->stomp > 0 && is_on_top) {
            if (falling > 0) {
                stomp(play, index, sin);
            }
        } else if (dashes && !angel->has_struck) {
            ram(play, index, sin);
        } else if (traits->touch > 0) {
            const ch_atomic touch = {.damage = traits->touch, .knockback = touch_knockback};
            deal_blow(play, (ch_event){CH_EVENT_HIT, sin, actor, .atomic = CH_NONE}, &touch,
                      angel->self.motion.feet);
        }
    }
}

void ch_heal(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_atomic *atomic = &play->level->orders->atomics[angel->mind.atomic];
    const int patient = ch_actor_of_angel(angel->buddy);
    ch_fighter *buddy = ch_fighter_in(play, patient);
    if (angel->buddy == CH_NONE || !ch_is_alive(buddy) ||
        ch_vec_distance(angel->self.motion.feet, buddy->motion.feet) > atomic->range + heal_slack) {
        return;
    }
    const double amount =
        ch_min_real(atomic->amount, ch_full_health(play->level, patient) - buddy->health);
    buddy->health += amount;
    buddy->healed_tick = play->world->tick;
    ch_record_event(play, (ch_event){CH_EVENT_HEAL, patient, ch_actor_of_angel(index),
                                     angel->mind.atomic, .amount = (float)amount});
}

void ch_suffer_spikes(const ch_play *play, int actor) {
    ch_fighter *fighter = ch_fighter_in(play, actor);
    if (fighter->motion.footing != CH_ON_SPIKES || is_spared(play, actor)) {
        return;
    }
    /* One who has only caught their edge is thrown clear, or he would come down on it again. */
    const ch_vec2 feet = fighter->motion.feet;
    const int x = ch_tile_of(feet.x);
    const bool on_edge = ch_tile_at(&play->tiles, x, ch_tile_of(feet.y)) != CH_TILE_SPIKES;
    const double aside = on_edge ? ch_sign(x + 0.5 - feet.x) * spike_shove : 0;
    ch_knock(&fighter->motion, ch_vec(aside, -spike_bounce), on_edge ? KNOCK_TICKS : 0);
    wound(play, (ch_event){CH_EVENT_HIT, actor, CH_NONE, .atomic = CH_NONE}, spike_damage);
}
