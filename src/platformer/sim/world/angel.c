/* One angel's tick: look, tell the order system what it senses, and do what that says. */
#include "platformer/sim/world/play.h"

enum { MUSTER_TICKS = 3 }; /* for a shout to be heard, and places to be given out */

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
    angel->mind.wounds = ch_wounds_of(play, index);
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
    *angel = (ch_angel){.self = ch_fighter_start(play, ch_actor_of_angel(index), spawn->feet),
                        .buddy = spawn->buddy};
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
    const ch_angel *angel = &play->world->angels[index];
    const bool has_target = !angel->mind.in_routine || atomic == CH_NONE;
    ch_record_event(play, (ch_event){kind, ch_actor_of_angel(index),
                                     has_target ? angel->target : CH_NONE, .atomic = atomic});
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
        ch_take_aim(play, index);
        tell(play, index, CH_EVENT_CHARGE, angel->mind.atomic);
    }
    if (events & CH_MIND_ACTED) {
        tell(play, index, CH_EVENT_ACT, angel->mind.atomic);
        ch_act(play, index);
    }
    if (events & CH_MIND_INTERRUPTED) {
        tell(play, index, CH_EVENT_INTERRUPTED, atomic);
    }
}

/* Most senses are costly, and matter only when it decides what to do next. */
static bool will_decide(const ch_play *play, int index, bool knows_target) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_mind *mind = &angel->mind;
    if (!ch_mind_is_due(mind) || mind->in_sequence) {
        return ch_mind_is_due(mind);
    }
    const bool has_rules =
        knows_target ||
        (mind->mode == CH_IDLE && play->level->orders->actors[mind->actor].routine != CH_NONE);
    return has_rules && play->world->tick >= angel->member.muster_tick &&
           !is_committed(play, index);
}

static void think(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    ch_mind *mind = &angel->mind;
    const bool knows = ch_angel_look(play, index);
    if (tracks_target(play, index)) {
        ch_take_aim(play, index);
    }
    /* These two change what it is about to sense. */
    if (knows && mind->mode == CH_IDLE) {
        join_fight(play, index);
    }
    if (ch_action_is_ending(&mind->action)) {
        ch_turn_return(play, index);
    }
    const bool decides = will_decide(play, index, knows);
    const ch_senses senses =
        decides
            ? ch_angel_sense(play, index, knows)
            : (ch_senses){.told = knows, .committed = true, .wounds = ch_wounds_of(play, index)};
    const ch_movement movement = mind->movement;
    const int atomic = mind->atomic;
    const ch_intent intent = ch_mind_step(play->level->orders, mind, &senses);
    if (decides && !mind->in_routine) {
        ch_angel_count_wavers(play, index, movement);
        ch_turn_take(play, index);
    }
    carry_out(play, index, intent.events, atomic);
}

static void land(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    angel->leap.is_under_way = false;
    if (ch_is_doing(play, ch_actor_of_angel(index), CH_JUMP)) {
        ch_mind_end_act(&angel->mind);
    }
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
    if (angel->leap.is_under_way && self->motion.footing != CH_IN_AIR) {
        land(play, index);
    }
    ch_collide(play, index);
    ch_suffer_spikes(play, actor);
}
