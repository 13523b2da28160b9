/* Gives the lords their orders. */
#include "midnight/scene/view.h"

static void send(const struct frame *frame, ch_campaign_input input) {
    *(ch_campaign_input *)frame->context->input = input;
    frame->context->requests.tick = true;
    frame->view->lord_controls.seeks_lord = input.deed == CH_DO_STEP;
    /* A lord who sets out takes the selection back, so that the only gold line is his route. */
    if ((input.deed == CH_DO_STEP || input.deed == CH_DO_TRAVEL) && input.lord != CH_NONE) {
        frame->view->selected = (struct thing){THING_LORD, input.lord};
    }
}

static ch_campaign_input deed_for_lord(const struct frame *frame, ch_player_deed deed) {
    const int lord = frame->view->lord;
    return (ch_campaign_input){
        deed, lord, .direction = lord == CH_NONE ? CH_NORTH : frame->war.lords[lord].facing};
}

void lords_order(const struct frame *frame, ch_player_deed deed) {
    send(frame, deed_for_lord(frame, deed));
}

void lords_turn(const struct frame *frame, int eighths) {
    ch_campaign_input input = deed_for_lord(frame, CH_DO_TURN);
    input.direction = ch_compass_turn(input.direction, eighths);
    send(frame, input);
}

void lords_end_day(const struct frame *frame) {
    lords_order(frame, CH_DO_END_DAY);
    frame->context->requests.resume = true;
}

void lords_choose(const struct frame *frame, int lord) {
    frame->view->lord = lord;
    frame->view->selected = (struct thing){THING_LORD, lord};
    frame->view->lord_controls.seeks_lord = true;
}

static int next_who_heeds(const ch_war *war, int from, int direction) {
    const int count = war->realm->lord_count;
    for (int step = 1; step <= count; step++) {
        const int lord = (from + count + direction * step) % count;
        if (ch_lord_heeds(war, lord) == CH_ALLOWED) {
            return lord;
        }
    }
    return CH_NONE;
}

void lords_next(const struct frame *frame, int direction) {
    const int lord = next_who_heeds(&frame->war, frame->view->lord, direction);
    if (lord != CH_NONE) {
        lords_choose(frame, lord);
    }
}

void lords_start_afresh(const struct frame *frame) {
    frame->view->lord_controls.wanted = true;
    frame->context->requests.restart = true;
    frame->context->requests.resume = true;
}

void lords_toggle_command(const struct frame *frame) {
    const ch_war *war = &frame->war;
    const bool has_lords = next_who_heeds(war, CH_NONE, 1) != CH_NONE;
    frame->context->requests.resume = true;
    if (war->campaign->commanding) {
        frame->view->lord_controls.wanted = false;
        lords_order(frame, CH_DO_HAND_BACK);
    } else if (war->state->night > 0 && (war->campaign->ending != CH_NOT_ENDED || !has_lords)) {
        context_notice(frame->context, "%s, so it begins again",
                       ending_is_only_news(frame) ? "This war has no leader or heir left"
                                                  : "That war was over");
        /* By its key, which asks first about a campaign that was handed back. */
        frame->view->lord_controls.wanted = true;
        frame->context->requests.press.key = 'r';
    } else {
        frame->view->lord_controls.wanted = true;
        lords_order(frame, CH_DO_TAKE_COMMAND);
    }
}

static void step_by_number_pad(const struct frame *frame) {
    static const int digits[CH_COMPASS_POINTS] = {8, 9, 6, 3, 2, 1, 4, 7};
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        if (context_key(frame->context, KEY_NUMBER_PAD + digits[direction])) {
            send(frame, (ch_campaign_input){CH_DO_STEP, frame->view->lord, .direction = direction});
        }
    }
}

/* One button recruits whoever is at hand: a lord before men. */
static ch_player_deed recruiting_deed(const struct frame *frame) {
    const ch_war *war = &frame->war;
    const bool has_no_lord =
        ch_campaign_may(war, deed_for_lord(frame, CH_DO_RECRUIT)) == CH_REFUSED_NOBODY_HERE;
    const bool has_walls =
        has_no_lord &&
        ch_realm_stronghold_at(war->realm, war->lords[frame->view->lord].cell) != CH_NONE;
    return has_walls ? CH_DO_TAKE_MEN : CH_DO_RECRUIT;
}

static void read_keys(const struct frame *frame) {
    const struct context *context = frame->context;
    if (context_pressed(context, CONTROL_LEFT | CONTROL_RIGHT)) {
        lords_turn(frame, context_pressed(context, CONTROL_LEFT) ? -1 : 1);
    } else if (context_pressed(context, CONTROL_DOWN)) {
        lords_turn(frame, CH_COMPASS_POINTS / 2);
    } else if (context_pressed(context, CONTROL_UP)) {
        lords_order(frame, CH_DO_STEP);
    } else if (context_pressed(context, CONTROL_CLOSE)) {
        lords_order(frame, recruiting_deed(frame));
    } else if (context_pressed(context, CONTROL_RANGED)) {
        lords_order(frame, CH_DO_HIDE);
    } else if (context_pressed(context, CONTROL_ACTION) || context_key(context, 'n')) {
        lords_end_day(frame);
    }
    step_by_number_pad(frame);
}

/* Until he is well inside the view, or the map's edge stops the camera. */
static void seek_lord(const struct frame *frame) {
    struct camera *camera = &frame->context->camera;
    struct lord_controls *lord_controls = &frame->view->lord_controls;
    const ch_vec2 place = cell_as_place(frame->war.lords[frame->view->lord].cell);
    lord_controls->seeks_lord &= !frame_shows(frame, frame_point(frame, place), -FIGURE_MARGIN);
    if (lord_controls->seeks_lord) {
        const ch_vec2 before = camera->centre;
        camera->panned = false;
        camera_follow(camera, place, frame->context->elapsed);
        lord_controls->seeks_lord = ch_vec_distance(before, camera->centre) > 0.01;
        frame->context->requests.redraw = true;
    }
}

void lords_update(const struct frame *frame) {
    const struct pointer *pointer = &frame->context->pointer;
    struct view *view = frame->view;
    if (ending_is_due(frame) && context_pressed(frame->context, CONTROL_CLOSE)) {
        lords_start_afresh(frame);
    }
    if (!ch_campaign_is_day(frame->war.campaign) || ending_is_due(frame)) {
        view->preview.key = 0;
        return;
    }
    if (ch_lord_heeds(&frame->war, view->lord) != CH_ALLOWED) {
        lords_next(frame, 1);
    }
    read_keys(frame);
    if (view->lord == CH_NONE) {
        return;
    }
    route_preview_update(frame);
    const bool clicks_ground = pointer->inside && pointer->left.pressed &&
                               pick_thing(frame, pointer->screen).kind == THING_NONE;
    if (view->preview.key != 0 && (pointer->right_clicked || clicks_ground)) {
        send(frame, (ch_campaign_input){CH_DO_TRAVEL, view->lord, .cell = view->preview.goal});
    }
    seek_lord(frame);
}

void lords_observe(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    struct view *view = frame->view;
    struct lord_controls *lord_controls = &view->lord_controls;
    if (campaign->tick <= lord_controls->first_tick) {
        lord_controls->first_tick = 0;
        lord_controls->realm_has_changed = false;
    }
    if (campaign->input_tick != campaign->tick) {
        return;
    }
    const ch_player_deed deed = campaign->last_input.deed;
    if (deed == CH_DO_TAKE_COMMAND) {
        lord_controls->briefs = lord_controls->first_tick == 0;
    } else if (deed != CH_DO_HAND_BACK && deed != CH_DO_TURN && campaign->refusal == CH_ALLOWED) {
        lord_controls->briefs = false;
        if (lord_controls->first_tick == 0) {
            lord_controls->first_tick = campaign->tick;
        }
    }
    if (campaign->refusal != CH_ALLOWED) {
        context_notice(frame->context, "%s", ch_refusal_text(campaign->refusal));
        context_play_cue(frame->context, CUE_BLOCK);
    }
    if (deed == CH_DO_TAKE_COMMAND && view->lord != CH_NONE) {
        view->plan_alone = false;
        view->hud = (struct hud){0};
        lords_choose(frame, view->lord);
    }
}

static void draw_cross(const struct frame *frame, const struct canvas *canvas, struct rect lord) {
    const double arm = 4 + 2 * frame->pixel;
    const double size = arm + 5;
    struct rect spot;
    if (map_labels_claim_badge(frame, lord, size, &spot)) {
        const ch_vec2 centre = {round(rect_centre(spot).x), round(rect_centre(spot).y)};
        canvas_disc(canvas, centre, size / 2, COLOUR_INK);
        canvas_fill(canvas, rect_around(centre, arm, 2), COLOUR_GOLD);
        canvas_fill(canvas, rect_around(centre, 2, arm), COLOUR_GOLD);
    }
}

/* A gold cross by each lord who would join him. */
static void draw_recruits(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        if (figure->thing.kind == THING_LORD && !frame->war.lords[figure->thing.index].recruited &&
            ch_lord_sways(frame->realm, frame->view->lord, figure->thing.index)) {
            draw_cross(frame, canvas, figure->bounds);
        }
    }
}

void lord_marks_draw(const struct frame *frame, const struct canvas *canvas) {
    if (frame->view->lord != CH_NONE && ch_campaign_is_day(frame->war.campaign)) {
        draw_recruits(frame, canvas);
        route_preview_draw(frame, canvas);
    }
}
