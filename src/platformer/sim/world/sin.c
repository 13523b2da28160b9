/* A player: joining, moving, attacking, dying, and reaching checkpoints and the exit. */
#include "platformer/sim/world/play.h"

static const ch_vec2 landmark_reach = {0.9, 1.6};

static ch_pilot pilot_of(int sin, const ch_sin_input *input) {
    if (input->pilot == CH_PILOT_HUMAN || input->pilot == CH_PILOT_AUTO ||
        input->pilot == CH_PILOT_NOBODY) {
        return input->pilot;
    }
    return sin == 0 ? CH_PILOT_AUTO : CH_PILOT_NOBODY;
}

/* Beside the other Sin if he is well under way, else at the checkpoint, else at the start. */
static ch_vec2 entrance(const ch_play *play, int sin) {
    const ch_world *world = play->world;
    const ch_cast *cast = &play->level->cast;
    const ch_body *body = ch_body_of(play->level, sin);
    const ch_fighter *other = &world->sins[1 - sin].self;
    if (ch_ticks_since(play, world->round_tick) > 1 && ch_is_alive(other) &&
        other->motion.footing == CH_ON_GROUND && other->motion.lift == 0 &&
        ch_body_fits(&play->tiles, body, other->motion.feet)) {
        return other->motion.feet;
    }
    ch_motion motion;
    if (world->checkpoint != CH_NONE &&
        ch_motion_place(&play->tiles, body, cast->checkpoints[world->checkpoint].position,
                        &motion)) {
        return motion.feet;
    }
    return cast->players[sin].feet;
}

void ch_sin_start(const ch_play *play, int index, ch_vec2 feet, ch_pilot pilot) {
    play->world->sins[index] = (ch_sin){
        .self = ch_fighter_start(play, index, feet),
        .pilot = pilot,
        .born_tick = play->world->tick,
        .autopilot = {.foe = CH_NONE, .roam_tick = CH_LONG_AGO},
    };
}

/* Hellfire finds the nearest angel ahead, so that two keys are enough to fight flyers. */
static ch_vec2 aim(const ch_play *play, int sin, double range) {
    const ch_vec2 centre = ch_centre_of(play, sin);
    const int facing = play->world->sins[sin].self.facing;
    ch_vec2 best = {centre.x + facing * (range + 1), centre.y};
    double nearest = range;
    for (int index = 0; index < play->world->angel_count; index++) {
        const int actor = ch_actor_of_angel(index);
        const ch_fighter *angel = &play->world->angels[index].self;
        const double distance = ch_vec_distance(ch_feet_of(play, sin), angel->motion.feet);
        if (distance < nearest && ch_is_alive(angel) &&
            (angel->motion.feet.x - centre.x) * facing >= 0 &&
            ch_has_clear_shot(play, sin, actor)) {
            nearest = distance;
            best = ch_centre_of(play, actor);
        }
    }
    return best;
}

static void attack(const ch_play *play, int index, const ch_buttons *buttons) {
    ch_sin *sin = &play->world->sins[index];
    unsigned events = 0;
    if (sin->action.phase != CH_FREE) {
        events = ch_action_advance(&sin->action,
                                   ch_atomic_of(play->level, index, ch_sin_atomic(sin)), false);
    }
    if (sin->action.phase == CH_FREE && (buttons->close || buttons->ranged)) {
        sin->shooting = !buttons->close;
        events = ch_action_begin(&sin->action, ch_atomic_of(play->level, index, ch_sin_atomic(sin)),
                                 false);
    }
    if ((events & CH_MIND_ACTED) == 0) {
        return;
    }
    const int atomic = ch_sin_atomic(sin);
    sin->self.act_tick = play->world->tick;
    ch_record_event(play, (ch_event){CH_EVENT_ACT, index, CH_NONE, .atomic = atomic});
    if (sin->shooting) {
        sin->self.aim = aim(play, index, play->level->cast.players[index].ranged.range);
        ch_shoot(play, index, atomic);
    } else {
        ch_swing(play, index, atomic);
    }
}

bool ch_sin_touches(const ch_play *play, int sin, ch_cell position) {
    const ch_vec2 offset = ch_vec_subtract(ch_feet_of(play, sin), ch_feet_in(position));
    /* One that hangs in the air is touched with the head as well. */
    const double below = ch_body_of(play->level, sin)->tuning.height;
    return fabs(offset.x) < landmark_reach.x && offset.y > -landmark_reach.y && offset.y < below;
}

static void visit_landmarks(const ch_play *play, int sin) {
    ch_world *world = play->world;
    const ch_cast *cast = &play->level->cast;
    const bool stays = world->checkpoint != CH_NONE &&
                       ch_sin_touches(play, sin, cast->checkpoints[world->checkpoint].position);
    for (int index = 0; !stays && index < cast->checkpoint_count; index++) {
        if (ch_sin_touches(play, sin, cast->checkpoints[index].position)) {
            world->checkpoint = index;
            world->sins[sin].self.health = cast->players[sin].health;
            ch_record_plain_event(play, CH_EVENT_CHECKPOINT, sin);
            break;
        }
    }
    if (cast->exit.record != NULL && ch_ticks_to_exit(play->level, world) == 0 &&
        ch_sin_touches(play, sin, cast->exit.position)) {
        ch_end_round(play, CH_WON);
        ch_record_plain_event(play, CH_EVENT_EXIT, sin);
    }
}

static ch_buttons buttons_of(const ch_play *play, int index, const ch_sin_input *input) {
    ch_sin *sin = &play->world->sins[index];
    sin->autopilot.journey.under_way = false;
    if (!ch_is_alive(&sin->self) || play->world->outcome != CH_PLAYING) {
        return (ch_buttons){0};
    }
    if (sin->pilot == CH_PILOT_AUTO) {
        return ch_autopilot_step(play, index);
    }
    const ch_controls controls = {ch_sign(input->run), ch_sign(input->climb), .jump = input->jump};
    return (ch_buttons){controls, input->close, input->ranged};
}

void ch_sin_step(const ch_play *play, int index, const ch_sin_input *input) {
    ch_sin *sin = &play->world->sins[index];
    ch_fighter *self = &sin->self;
    sin->pilot = pilot_of(index, input);
    if (sin->pilot == CH_PILOT_NOBODY || !play->level->cast.players[index].fits) {
        self->present = false;
        return;
    }
    if (!self->present ||
        (self->health <= 0 && ch_ticks_since(play, self->death_tick) >= CH_REVIVAL_TICKS)) {
        ch_sin_start(play, index, entrance(play, index), sin->pilot);
        ch_record_plain_event(play, CH_EVENT_REVIVE, index);
    }
    const ch_buttons buttons = buttons_of(play, index, input);
    ch_face(self, self->motion.feet.x + buttons.controls.run);
    ch_move(&play->tiles, ch_body_of(play->level, index), buttons.controls, &self->motion);
    if (ch_is_alive(self) && play->world->outcome == CH_PLAYING) {
        attack(play, index, &buttons);
        visit_landmarks(play, index);
        ch_touch_switches(play, index);
        ch_suffer_spikes(play, index);
    } else {
        sin->action = (ch_action){0};
    }
}
