#include "platformer/scene/play.h"

#include "platformer/scene/view.h"

enum {
    ANY_CONTROL = CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN | CONTROL_ACTION |
                  CONTROL_CLOSE | CONTROL_RANGED,
};

void play_set_humans(struct context *context, int humans) {
    view_of(context)->play.humans = humans;
    context->camera.panned = false;
    context->requests.tick = context->paused;
}

void play_set_stage(struct context *context, ch_stage next) {
    view_of(context)->play.stage = next;
    context->requests.tick = context->paused;
}

static ch_stage stage_after(ch_stage now) {
    return now == CH_STAGE_TEAMWORK ? CH_STAGE_PROTOTYPE : now + 1;
}

static ch_stage stage_before(ch_stage now) {
    return now == CH_STAGE_PROTOTYPE ? CH_STAGE_TEAMWORK : now - 1;
}

void play_update(struct context *context) {
    struct play *play = &view_of(context)->play;
    const struct key_press *take = context_key(context, 't');
    if (take != NULL && take->shift) {
        play_set_humans(context, play->humans == 2 ? 1 : 2);
    } else if (take != NULL) {
        play_set_humans(context, play->humans > 0 ? 0 : 1);
    } else if (context_pressed(context, ANY_CONTROL)) {
        const bool second_pad_joins = context->ui->input->pressed[DEVICE_SECOND_PAD] != 0;
        play->humans = ch_max(play->humans, second_pad_joins ? 2 : 1);
        context->camera.panned = false;
    }
    const struct key_press *retell = context_key(context, 'v');
    if (retell != NULL || context_key(context, KEY_PAD_EXTRA) != NULL) {
        const ch_stage now = play->stage == CH_STAGE_DEFAULT ? CH_STAGE_TEAMWORK : play->stage;
        const bool goes_back = retell != NULL && retell->shift;
        play_set_stage(context, goes_back ? stage_before(now) : stage_after(now));
    }
}

void play_steer(struct context *context) {
    const struct play *play = &view_of(context)->play;
    ch_world_input *input = context->input;
    input->stage = play->stage;
    for (int sin = 0; sin < play->humans; sin++) {
        const unsigned controls = context_controls(context, sin, play->humans == 2);
        input->sins[sin] = (ch_sin_input){
            .pilot = CH_PILOT_HUMAN,
            .run = (int8_t)controls_across(controls),
            .climb = (int8_t)controls_down(controls),
            .jump = (controls & CONTROL_ACTION) != 0,
            .close = (controls & CONTROL_CLOSE) != 0,
            .ranged = (controls & CONTROL_RANGED) != 0,
        };
    }
}

/* CUE_COUNT for an event that makes no sound. */
static enum cue cue_of(const ch_level *level, const ch_event *event) {
    static const enum cue charges[] = {[CH_MELEE] = CUE_CHARGE,
                                       [CH_SHOOT] = CUE_DRAW_BOW,
                                       [CH_DASH] = CUE_CHARGE,
                                       [CH_BLOCK] = CUE_COUNT,
                                       [CH_HEAL] = CUE_COUNT};
    static const enum cue acts[] = {[CH_MELEE] = CUE_SWING,
                                    [CH_SHOOT] = CUE_SHOOT,
                                    [CH_DASH] = CUE_RUSH,
                                    [CH_BLOCK] = CUE_COUNT,
                                    [CH_HEAL] = CUE_CHIME};
    switch (event->kind) {
    case CH_EVENT_CHARGE:
        return event->actor < CH_MOST_SINS ? CUE_COUNT
                                           : charges[level->orders->atomics[event->atomic].does];
    case CH_EVENT_ACT:
        return acts[ch_event_atomic(level, event)->does];
    case CH_EVENT_HIT:
        return CUE_HIT;
    case CH_EVENT_BLOCK:
        return CUE_BLOCK;
    case CH_EVENT_CHECKPOINT:
        return CUE_CHIME;
    case CH_EVENT_EXIT:
        return CUE_GOAL;
    default:
        return CUE_COUNT;
    }
}

static rgba mark_of(const ch_event *event) {
    if (event->kind == CH_EVENT_DIE) {
        return event->actor < CH_MOST_SINS ? COLOUR_ERROR : COLOUR_FILE;
    }
    return event->kind == CH_EVENT_EXIT ? COLOUR_GOLD : 0;
}

void play_observe(struct context *context) {
    const ch_world *world = context->state;
    const ch_world *before = context->previous;
    const struct rect earshot = rect_inset(camera_visible(&context->camera), -2);
    for (int index = 0; index < world->event_count; index++) {
        const ch_event *event = &ch_world_events(world)[index];
        const enum cue cue = cue_of(level_of(context), event);
        if (cue != CUE_COUNT &&
            rect_contains(earshot, ch_fighter_of(world, event->actor)->motion.feet)) {
            context_play_cue(context, cue);
        }
        if (mark_of(event) != 0) {
            context->requests.mark = mark_of(event);
        }
    }
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        if (world->sins[sin].pilot == CH_PILOT_HUMAN && world->sins[sin].self.motion.leaping &&
            !before->sins[sin].self.motion.leaping) {
            context_play_cue(context, CUE_JUMP);
        }
    }
}
