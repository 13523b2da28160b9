/* Each frame's keys and clicks, and what is heard of each tick. */
#include "midnight/scene/view.h"

#include <stdio.h>

/* A route regiment from the dark capital shows the article's own example. */
struct thing suggest_regiment(const ch_war *war) {
    const ch_realm *realm = war->realm;
    struct thing best = {realm->regiment_count > 0 ? THING_REGIMENT : THING_NONE, 0};
    int max_merit = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_realm_regiment *regiment = &realm->regiments[index];
        const bool is_home =
            realm->story.dark_capital != CH_NONE &&
            ch_realm_stronghold_at(realm, regiment->cell) == realm->story.dark_capital;
        const int merit =
            regiment->order == CH_ORDER_ROUTE && war->regiments[index].units > 0 ? 1 + is_home : 0;
        if (merit > max_merit) {
            max_merit = merit;
            best.index = index;
        }
    }
    return best;
}

static void name_pointed_cell(const struct frame *frame) {
    const ch_realm *realm = frame->realm;
    const ch_cell cell = frame_pointed_cell(frame);
    char *text = frame->context->under_pointer;
    text[0] = '\0';
    if (frame->context->pointer.inside && ch_realm_contains(realm, cell)) {
        const int stronghold = ch_realm_stronghold_at(realm, cell);
        snprintf(text, NOTICE_SIZE, "%d,%d %s", cell.x, cell.y,
                 stronghold == CH_NONE ? ch_terrain_words[ch_realm_terrain(realm, cell)]
                                       : stronghold_short_name(realm, stronghold).text);
    }
}

static void select_by_click(const struct frame *frame) {
    struct view *view = frame->view;
    const struct thing picked = pick_thing(frame, frame->context->pointer.screen);
    if (picked.kind == THING_NONE) {
        return;
    }
    view->selected = picked;
    view->suggested.kind = THING_NONE;
    if (picked.kind == THING_LORD && (!frame->war.campaign->commanding ||
                                      ch_lord_heeds(&frame->war, picked.index) == CH_ALLOWED)) {
        view->lord = picked.index;
    }
}

void midnight_update(struct context *context) {
    const struct frame frame = midnight_frame(context);
    struct view *view = context->view;
    forecast_job_update(&view->forecast, context);
    design_update(&frame);
    name_pointed_cell(&frame);

    view->plan_alone ^= context_key(context, 'v') != NULL;
    if (context->editing) {
        realm_editor_update(&frame);
        return;
    }
    const struct key_press *next = context_key(context, 'l');
    if (next != NULL || context_key(context, KEY_PAD_EXTRA)) {
        lords_next(&frame, next != NULL && next->shift ? -1 : 1);
    }
    lords_update(&frame);
    if (context->pointer.inside && context->pointer.left.pressed) {
        select_by_click(&frame);
    }
    if (context_key(context, 't')) {
        lords_toggle_command(&frame);
    }
    panorama_update(&frame);
}

/* A war that starts again under command waits for the player on its first day. */
void midnight_steer(struct context *context) {
    const struct view *view = context->view;
    if (view->lord_controls.wanted &&
        ch_campaign_open(context->data, context->state, NULL).campaign->tick == 0) {
        *(ch_campaign_input *)context->input = (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND};
    }
}

/* Until the user has chosen something, the inspector moves on from a regiment that is destroyed. */
static void renew_suggestion(const struct frame *frame) {
    struct view *view = frame->view;
    if (view->selected.kind == THING_REGIMENT && thing_equal(view->selected, view->suggested) &&
        frame->war.journal.regiments[view->selected.index].units_at_dusk == 0) {
        view->suggested = suggest_regiment(&frame->war);
        view->selected = view->suggested;
    }
}

void midnight_observe(struct context *context) {
    const struct frame frame = midnight_frame(context);
    if (context->editing) {
        return;
    }
    chronicle_observe(&frame);
    renew_suggestion(&frame);
    lords_observe(&frame);
}

bool midnight_back(struct context *context) {
    const struct frame frame = midnight_frame(context);
    struct view *view = context->view;
    if (view->editor.grip != GRIP_NONE) {
        view->editor.grip = GRIP_NONE;
    } else if (view->plan_alone) {
        view->plan_alone = false;
    } else if (context->editing) {
        return false;
    } else if (briefing_is_due(&frame)) {
        view->lord_controls.briefs = false;
    } else if (!hud_dismiss(&frame)) {
        if (!frame.war.campaign->commanding) {
            return false;
        }
        /* Paused, so that a stray Esc does not throw a campaign away. */
        lords_toggle_command(&frame);
        context->requests.resume = false;
        context->requests.pause = true;
    }
    return true;
}
