/* One angel's tick: look, tell the order system what it senses, and do what that says. */
#include "platformer/sim/world/play.h"

enum { MUSTER_TICKS = 3 }; /* for a shout to be heard, and places to be given out */

/* How far a dash carries on past the place where its target stood. */
static const double overshoot = 2;

void ch_angel_clear_mind(const ch_play *play, int index) {
    const ch_orders *orders = play->level->orders;
    const ch_spawn *spawn = &play->level->cast.spawns[index];
    ch_world *world = play->world;
    ch_angel *angel = &world->angels[index];
    const bool has_orders = world->stage >= CH_STAGE_ORDERS;
    const int prototype = has_orders ? CH_NONE : ch_orders_find_actor(orders, "prototype");
    angel->mind = ch_mind_start(orders, prototype == CH_NONE ? spawn->actor : prototype,
                                ch_random_next(&world->random));
    angel->mind.idle = has_orders ? spawn->idle : CH_HOLD;
    angel->mind.movement = angel->mind.idle;
    angel->mind.own_squad = spawn->squad + 1;
    angel->mind.untimed = world->stage < CH_STAGE_TIMING;
    angel->member = (ch_member){
        .cover = CH_NONE,
        .ward = CH_NONE,
        .signal_tick = CH_LONG_AGO,
        .shout_tick = CH_LONG_AGO,
        .call_tick = CH_LONG_AGO,
    };
}

void ch_angel_start(const ch_play *play, int index) {
    const ch_spawn *spawn = &play->level->cast.spawns[index];
    ch_angel *angel = &play->world->angels[index];
    *angel = (ch_angel){.self = ch_fighter_start(play, ch_actor_of_angel(index), spawn->feet)};
    angel->self.present = spawn->fits;
    angel->self.facing = spawn->facing;
    ch_angel_clear_mind(play, index);
}

/* In mid-air or on a ladder it finishes what it is doing before it thinks again. */
static bool is_committed(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    return ch_walks(play, index) &&
           (angel->self.motion.footing == CH_IN_AIR || angel->self.motion.footing == CH_ON_LADDER ||
            ch_follower_busy(&angel->journey.follower, &angel->self.motion));
}

static void tell(const ch_play *play, int index, ch_event_kind kind, int atomic) {
    ch_record_event(play, (ch_event){kind, ch_actor_of_angel(index),
                                     play->world->angels[index].target, .atomic = atomic});
}

/* A shot follows its target until it is loosed. */
static void take_aim(const ch_play *play, ch_angel *angel) {
    angel->self.aim = ch_body_centre(ch_body_of(play->level, angel->target), angel->last_seen);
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
            ch_max_real(0, (angel->last_seen.x - self->motion.feet.x) * self->facing);
        self->aim.x = self->motion.feet.x + self->facing * (ahead + overshoot);
    }
}

static void act(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int atomic = angel->mind.atomic;
    tell(play, index, CH_EVENT_ACT, atomic);
    angel->self.act_tick = play->world->tick;
    switch (play->level->orders->atomics[atomic].does) {
    case CH_MELEE:
        ch_swing(play, ch_actor_of_angel(index), atomic);
        break;
    case CH_SHOOT:
        ch_shoot(play, ch_actor_of_angel(index), atomic);
        break;
    case CH_DASH:
        aim_dash(play, index);
        break;
    case CH_HEAL:
        ch_heal(play, index);
        break;
    case CH_BLOCK:
        break;
    }
}

/* A sword or a rush keeps the way it faced when its charge began, so it can be jumped. */
static bool tracks_target(const ch_play *play, int index) {
    const ch_mind *mind = &play->world->angels[index].mind;
    if (mind->action.phase != CH_CHARGING) {
        return false;
    }
    const ch_deed does = play->level->orders->atomics[mind->atomic].does;
    return does == CH_SHOOT || does == CH_BLOCK;
}

/* One who has team rules gives his squad time to form, or he would always strike first alone. */
static void join_fight(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int squad = play->level->cast.spawns[index].squad;
    angel->wavers = 0;
    angel->member.struck_tick = play->world->tick;
    angel->member.shout_tick = angel->sees ? play->world->tick : CH_LONG_AGO;
    if (squad != CH_NONE && play->squads[squad].members > 1 &&
        ch_kind_of(play->level, index)->team != CH_NONE) {
        angel->member.muster_tick = play->world->tick + MUSTER_TICKS;
    }
}

/* `atomic` is the order that was under way before the step. */
static void carry_out(const ch_play *play, int index, unsigned events, int atomic) {
    ch_angel *angel = &play->world->angels[index];
    if (events & CH_MIND_SPOTTED) {
        tell(play, index, CH_EVENT_SPOT, CH_NONE);
    }
    if (events & CH_MIND_FORGOT) {
        tell(play, index, CH_EVENT_FORGET, CH_NONE);
    }
    if (events & CH_MIND_RECOVERED) {
        tell(play, index, CH_EVENT_RECOVERED, atomic);
    }
    if (events & CH_MIND_CHARGED) {
        take_aim(play, angel);
        tell(play, index, CH_EVENT_CHARGE, angel->mind.atomic);
    }
    if (events & CH_MIND_ACTED) {
        act(play, index);
    }
}

static void think(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_mind *mind = &angel->mind;
    const bool knows = ch_angel_look(play, index);
    if (tracks_target(play, index)) {
        take_aim(play, angel);
    }
    /* These two change what it is about to sense. */
    if (knows && mind->mode == CH_IDLE) {
        join_fight(play, index);
    }
    if (ch_action_is_ending(&mind->action)) {
        ch_turn_return(play, index);
    }
    /* Most senses are costly, and matter only to the rules. */
    const bool reads = knows && ch_mind_is_due(mind) &&
                       play->world->tick >= angel->member.muster_tick && !is_committed(play, index);
    const ch_senses senses =
        reads ? ch_angel_sense(play, index) : (ch_senses){.told = knows, .committed = true};
    const ch_movement movement = mind->movement;
    const int atomic = mind->atomic;
    const ch_intent intent = ch_mind_step(play->level->orders, mind, &senses);
    if (reads) {
        ch_angel_count_wavers(play, index, movement);
        ch_turn_take(play, index);
    }
    carry_out(play, index, intent.events, atomic);
}

void ch_angel_step(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_fighter *self = &angel->self;
    const int actor = ch_actor_of_angel(index);
    const ch_body *body = ch_body_of(play->level, actor);
    angel->journey.under_way = false;
    if (!ch_is_alive(self)) {
        if (ch_ticks_since(play, self->death_tick) < CH_REVIVAL_TICKS) {
            ch_move(&play->tiles, body, (ch_controls){0}, &self->motion);
        }
        return;
    }
    if (play->world->stage == CH_STAGE_TEAMWORK) {
        ch_squad_brief(play, index);
    }
    think(play, index);
    ch_move(&play->tiles, body, ch_angel_steer(play, index), &self->motion);
    ch_ram(play, index);
    ch_suffer_spikes(play, actor);
}
