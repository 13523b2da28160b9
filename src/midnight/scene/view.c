/* The life of the view, and each frame's keys and clicks. */
#include "midnight/scene/view.h"
#include "midnight/scene/pick.h"

#include <stdio.h>

ch_war war_view_shown(const struct context *context) {
    const struct view *view = context->view;
    const void *state = context->editing && view->eve != NULL ? view->eve : context->state;
    return ch_campaign_open(context->data, state, NULL);
}

/* A route regiment from the dark capital shows the article's own example. */
static struct thing suggest(const ch_war *war) {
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

static void keep_selection(struct view *view, const ch_war *war, bool same_file) {
    const ch_realm *realm = war->realm;
    if (view->editor.added.kind != THING_NONE) {
        view->selected = view->editor.added;
    }
    if (!same_file || !thing_exists(realm, view->selected)) {
        view->selected = same_file ? (struct thing){0} : suggest(war);
        view->suggested = view->selected;
    }
    if (!same_file || !thing_exists(realm, (struct thing){THING_LORD, view->lord})) {
        view->lord = realm->lord_count > 0 ? ch_max(realm->story.leader, 0) : CH_NONE;
        view->panorama.bearing = view->lord == CH_NONE ? 0 : realm->lords[view->lord].facing;
    }
}

void war_view_loaded(struct context *context, bool same_file) {
    struct view *view = context->view;
    const ch_realm *realm = context->data;
    free(view->eve);
    free(view->scratch);
    view->eve = calloc(1, ch_campaign_state_size(realm));
    view->scratch = calloc(1, ch_war_scratch_size(realm));
    if (view->eve != NULL) {
        const ch_war war = ch_campaign_open(realm, view->eve, view->scratch);
        ch_campaign_start(&war, context->seed);
    }
    const ch_war started = ch_campaign_open(realm, context->state, NULL);
    keep_selection(view, &started, same_file);
    view->muster.count = 0;
    view->journey.key = 0;
    view->reign = (struct reign){.wanted = same_file && view->reign.wanted};
    view->cards = (struct cards){0};
    if (!same_file) {

        view->outlook.finished = (struct fate){0};
        view->editor.brush.terrain = CH_MOUNTAIN;
    }
    outlook_start(&view->outlook, realm, !same_file || !view->editor.is_mid_stroke);
    view->editor.grip = same_file && view->editor.grip == GRIP_BRUSH ? GRIP_BRUSH : GRIP_NONE;
    view->editor.added.kind = THING_NONE;
    view->editor.is_mid_stroke = false;
}

void war_view_unloading(struct context *context) {
    struct view *view = context->view;
    outlook_stop(&view->outlook);
}

void war_view_close(void *memory) {
    struct view *view = memory;
    outlook_stop(&view->outlook);
    free(view->eve);
    free(view->scratch);
    image_free(&view->land);
    layer_free(&view->backdrop);
    layer_free(&view->panorama.sky);
}

static void name_pointed_cell(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    const ch_cell cell = moment_pointed_cell(moment);
    char *text = moment->context->under_pointer;
    text[0] = '\0';
    if (moment->context->pointer.inside && ch_realm_contains(realm, cell)) {
        const int stronghold = ch_realm_stronghold_at(realm, cell);
        snprintf(text, NOTICE_SIZE, "%d,%d %s", cell.x, cell.y,
                 stronghold == CH_NONE ? ch_terrain_words[ch_realm_terrain(realm, cell)]
                                       : stronghold_short_name(realm, stronghold).text);
    }
}

static void select_by_click(const struct moment *moment) {
    struct view *view = moment->view;
    const struct thing picked = pick_thing(moment, moment->context->pointer.screen);
    if (picked.kind == THING_NONE) {
        return;
    }
    view->selected = picked;
    view->suggested.kind = THING_NONE;
    if (picked.kind == THING_LORD && (!moment->war.campaign->commanding ||
                                      ch_lord_heeds(&moment->war, picked.index) == CH_ALLOWED)) {
        view->lord = picked.index;
    }
}

void war_view_update(struct context *context) {
    const struct moment moment = moment_of(context);
    struct view *view = context->view;
    outlook_update(&view->outlook, context);
    name_pointed_cell(&moment);
    realm_editor_watch(&moment);
    view->plan_alone ^= context_key(context, 'v') != NULL;
    if (context->editing) {
        realm_editor_update(&moment);
        return;
    }
    const struct key_press *next = context_key(context, 'l');
    if (next != NULL || context_key(context, KEY_PAD_EXTRA)) {
        reign_next_lord(&moment, next != NULL && next->shift ? -1 : 1);
    }
    reign_update(&moment);
    if (context->pointer.inside && context->pointer.left.pressed) {
        select_by_click(&moment);
    }
    if (context_key(context, 't')) {
        reign_toggle(&moment);
    }
    panorama_update(&moment);
}

/* A war that starts again under command waits for the player on its first day. */
void war_view_steer(struct context *context) {
    const struct view *view = context->view;
    if (view->reign.wanted &&
        ch_campaign_open(context->data, context->state, NULL).campaign->tick == 0) {
        *(ch_campaign_input *)context->input = (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND};
    }
}

/* Until the user has chosen something, the inspector moves on from a regiment that is destroyed. */
static void renew_suggestion(const struct moment *moment) {
    struct view *view = moment->view;
    if (view->selected.kind == THING_REGIMENT && thing_equal(view->selected, view->suggested) &&
        moment->war.journal.regiments[view->selected.index].units_at_dusk == 0) {
        view->suggested = suggest(&moment->war);
        view->selected = view->suggested;
    }
}

void war_view_observe(struct context *context) {
    const struct moment moment = moment_of(context);
    if (context->editing) {
        return;
    }
    chronicle_observe(&moment);
    renew_suggestion(&moment);
    reign_observe(&moment);
}

bool war_view_back(struct context *context) {
    const struct moment moment = moment_of(context);
    struct view *view = context->view;
    if (view->editor.grip != GRIP_NONE) {
        view->editor.grip = GRIP_NONE;
    } else if (view->plan_alone) {
        view->plan_alone = false;
    } else if (context->editing) {
        return false;
    } else if (!war_cards_dismiss(&moment)) {
        if (!moment.war.campaign->commanding) {
            return false;
        }
        /* Paused, so that a stray Esc does not throw a campaign away. */
        reign_toggle(&moment);
        context->requests.resume = false;
        context->requests.pause = true;
    }
    return true;
}
