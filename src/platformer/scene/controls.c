/* From the keys to the next tick's input, and from that tick's events to sounds and marks. */

#include "platformer/scene/view.h"

enum {
    ANY_CONTROL = CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN | CONTROL_ACTION |
                  CONTROL_CLOSE | CONTROL_RANGED,
};

void controls_set_humans(struct context *context, int humans) {
    view_of(context)->controls.humans = humans;
    context->camera.panned = false;
    context->requests.tick = context->paused;
}

void controls_set_stage(struct context *context, ch_stage next) {
    view_of(context)->controls.stage = next;
    view_of(context)->game.keeps_win = false;
    context->requests.restart = true;
    context->requests.tick = true;
}

static ch_stage stage_after(ch_stage now) {
    return now == CH_STAGE_TEAMWORK ? CH_STAGE_PROTOTYPE : now + 1;
}

static ch_stage stage_before(ch_stage now) {
    return now == CH_STAGE_PROTOTYPE ? CH_STAGE_TEAMWORK : now - 1;
}

static void read_keys(struct context *context) {
    struct controls *controls = &view_of(context)->controls;
    const unsigned answers_card = game_shows_end(context) ? CONTROL_ACTION : 0;
    const struct key_press *take = context_key(context, 't');
    if (take != NULL && take->shift) {
        controls_set_humans(context, controls->humans == 2 ? 1 : 2);
    } else if (take != NULL) {
        controls_set_humans(context, controls->humans > 0 ? 0 : 1);
    } else if (context_pressed(context, ANY_CONTROL & ~answers_card)) {
        const bool second_pad_joins = context->ui->input->pressed[DEVICE_SECOND_PAD] != 0;
        controls->humans = ch_max(controls->humans, second_pad_joins ? 2 : 1);
        context->camera.panned = false;
    }
    const struct key_press *retell = context_key(context, 'v');
    if (retell != NULL || context_key(context, KEY_PAD_EXTRA) != NULL) {
        const ch_stage now =
            controls->stage == CH_STAGE_DEFAULT ? CH_STAGE_TEAMWORK : controls->stage;
        const bool goes_back = retell != NULL && retell->shift;
        controls_set_stage(context, goes_back ? stage_before(now) : stage_after(now));
    }
}

static void name_pointed_tile(struct context *context) {
    static const char *const names[] = {
        [CH_TILE_EMPTY] = "air",     [CH_TILE_ONE_WAY] = "one-way platform",
        [CH_TILE_LADDER] = "ladder", [CH_TILE_SOLID] = "solid",
        [CH_TILE_SPIKES] = "spikes", [CH_TILE_RISE] = "slope",
        [CH_TILE_FALL] = "slope"};
    const ch_level *level = level_of(context);
    const ch_cell cell = cell_at(context->pointer.world);
    if (!context->pointer.inside || !ch_tiles_contain(&level->nav_map.tiles, cell.x, cell.y)) {
        return;
    }
    const ch_tiles *tiles = &level->nav_map.grounds.tiles;
    const struct frame frame = platformer_frame(context, NULL);
    const int device = device_at(&frame, context->pointer.world);
    const int length = snprintf(context->under_pointer, NOTICE_SIZE, "%d,%d  %s", cell.x, cell.y,
                                device != CH_NONE ? ch_device_names[tiles->devices[device].kind]
                                                  : names[ch_tile_at(tiles, cell.x, cell.y)]);
    const ch_grounds *grounds = shown_grounds(&frame);
    const int ground = ground_near(grounds, context->pointer.world);
    if (ground != CH_NONE && device == CH_NONE) {
        snprintf(context->under_pointer + length, (size_t)(NOTICE_SIZE - length), ", G%d",
                 grounds->items[ground].gid);
    }
}

/* While a lesson shows a picture, the clicks are the picture's. */
static void read_pointer(struct context *context) {
    const struct frame frame = platformer_frame(context, NULL);
    if (pictured_graph(&frame) == NULL) {
        selection_update(context);
    } else if (frame.view->teaching.picture == PICTURE_SEARCH) {
        search_update(&frame);
    } else {
        walk_nodes_update(&frame);
    }
}

void platformer_update(struct context *context) {
    name_pointed_tile(context);
    if (context->editing) {
        editor_update(context);
    } else {
        read_keys(context);
        game_update(context);
        read_pointer(context);
    }
}

bool platformer_back(struct context *context) {
    struct view *view = view_of(context);
    if (context->editing) {
        return editor_back(&view->editor);
    }
    if (view->game.keeps_win) {
        view->game.keeps_win = false;
        return true;
    }
    if (view->selection.is_users_choice) {
        selection_let_go(&view->selection);
        return true;
    }
    if (view->controls.humans > 0) {
        controls_set_humans(context, 0);
        return true;
    }
    return false;
}

void platformer_steer(struct context *context) {
    const struct controls *controls = &view_of(context)->controls;
    ch_world_input *input = context->input;
    input->stage = controls->stage;
    for (int sin = 0; sin < controls->humans; sin++) {
        const unsigned held = context_controls(context, sin, controls->humans == 2);
        input->sins[sin] = (ch_sin_input){
            .pilot = CH_PILOT_HUMAN,
            .run = (int8_t)controls_across(held),
            .climb = (int8_t)controls_down(held),
            .jump = (held & CONTROL_ACTION) != 0,
            .close = (held & CONTROL_CLOSE) != 0,
            .ranged = (held & CONTROL_RANGED) != 0,
        };
    }
}

/* CUE_COUNT for an event that makes no sound. */
static enum cue cue_of(const ch_level *level, const ch_event *event) {
    static const enum cue charges[] = {
        [CH_MELEE] = CUE_CHARGE,   [CH_SHOOT] = CUE_DRAW_BOW, [CH_DASH] = CUE_CHARGE,
        [CH_BLOCK] = CUE_COUNT,    [CH_HEAL] = CUE_COUNT,     [CH_WAIT] = CUE_COUNT,
        [CH_JUMP] = CUE_COUNT,     [CH_SUMMON] = CUE_CHARGE,  [CH_HIDE] = CUE_COUNT,
        [CH_OWN_DEED] = CUE_CHARGE};
    static const enum cue acts[] = {
        [CH_MELEE] = CUE_SWING,   [CH_SHOOT] = CUE_SHOOT,  [CH_DASH] = CUE_RUSH,
        [CH_BLOCK] = CUE_COUNT,   [CH_HEAL] = CUE_CHIME,   [CH_WAIT] = CUE_COUNT,
        [CH_JUMP] = CUE_JUMP,     [CH_SUMMON] = CUE_COUNT, [CH_HIDE] = CUE_COUNT,
        [CH_OWN_DEED] = CUE_SWING};
    switch (event->kind) {
    case CH_EVENT_CHARGE:
        return event->actor < CH_MOST_SINS ? CUE_COUNT
                                           : charges[level->orders->atomics[event->atomic].does];
    case CH_EVENT_ACT:
        return acts[ch_event_atomic(level, event)->does];
    case CH_EVENT_HIT:
        return incident_of(event) == INCIDENT_STOMP ? CUE_KICK : CUE_HIT;
    case CH_EVENT_INTERRUPTED:
        return CUE_BATTLE;
    case CH_EVENT_SUMMON:
        return CUE_CHIME;
    case CH_EVENT_BLOCK:
    case CH_EVENT_SWITCH:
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
    if (event->kind == CH_EVENT_SWITCH) {
        return COLOUR_HEAL;
    }
    return event->kind == CH_EVENT_EXIT ? COLOUR_GOLD : 0;
}

void platformer_observe(struct context *context) {
    const ch_world *world = context->state;
    const ch_world *before = context->previous;
    const struct rect earshot = rect_inset(camera_visible(&context->camera), -2);
    game_observe(context);
    incidents_observe(context);
    teaching_observe(context);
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
