/* What an angel aims at while it charges, and what it does when the charge is over. */
#include "platformer/sim/world/play.h"

/* How far a dash carries on past the place where its target stood. */
static const double overshoot = 2;

static const ch_atomic *order_of(const ch_play *play, const ch_angel *angel) {
    return &play->level->orders->atomics[angel->mind.atomic];
}

/* The target's feet or, in a routine, the end of its range straight ahead. */
static ch_vec2 mark_of(const ch_play *play, const ch_angel *angel) {
    const ch_vec2 feet = angel->self.motion.feet;
    return angel->mind.in_routine
               ? ch_vec(feet.x + angel->self.facing * order_of(play, angel)->range, feet.y)
               : angel->last_seen;
}

void ch_take_aim(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int measure = angel->mind.in_routine ? ch_actor_of_angel(index) : angel->target;
    angel->self.aim = ch_body_centre(ch_body_of(play->level, measure), mark_of(play, angel));
    ch_face(&angel->self, angel->self.aim.x);
}

static void aim_dash(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_fighter *self = &angel->self;
    const int actor = ch_actor_of_angel(index);
    angel->has_struck = false;
    if (ch_body_of(play->level, actor)->flies) {
        const ch_vec2 way = ch_vec_unit(ch_vec_subtract(self->aim, ch_centre_of(play, actor)));
        self->aim = ch_vec_add(self->aim, ch_vec_scale(way, overshoot));
    } else {
        const double ahead =
            ch_max_real(0, (mark_of(play, angel).x - self->motion.feet.x) * self->facing);
        self->aim.x = self->motion.feet.x + self->facing * (ahead + overshoot);
    }
}

static void leap(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_atomic *order = order_of(play, angel);
    const double height =
        order->height > 0 ? order->height : ch_body_of(play->level, ch_actor_of_angel(index))->jump;
    const double ahead = (mark_of(play, angel).x - angel->self.motion.feet.x) * angel->self.facing;
    ch_leap_begin(play, index, height, ch_clamp_real(ahead, 0, order->range));
}

void ch_act(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    angel->self.act_tick = play->world->tick;
    switch (order_of(play, angel)->does) {
    case CH_MELEE:
        ch_swing(play, ch_actor_of_angel(index), angel->mind.atomic);
        break;
    case CH_SHOOT:
        ch_shoot(play, ch_actor_of_angel(index), angel->mind.atomic);
        break;
    case CH_DASH:
        aim_dash(play, index);
        break;
    case CH_HEAL:
        ch_heal(play, index);
        break;
    case CH_JUMP:
        leap(play, index);
        break;
    case CH_SUMMON:
        ch_summon(play, index);
        break;
    case CH_BLOCK:
    case CH_WAIT:
    case CH_HIDE:
    case CH_OWN_DEED:
        break;
    }
}
