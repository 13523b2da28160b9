/* Gives the lords their orders. */
#include "midnight/scene/pick.h"
#include "midnight/scene/view.h"

static void send(const struct moment *moment, ch_campaign_input input) {
    *(ch_campaign_input *)moment->context->input = input;
    moment->context->requests.tick = true;
    moment->view->reign.seeks_lord = input.deed == CH_DO_STEP;
    /* A lord who sets out takes the selection back, so that the only gold line is his route. */
    if ((input.deed == CH_DO_STEP || input.deed == CH_DO_TRAVEL) && input.lord != CH_NONE) {
        moment->view->selected = (struct thing){THING_LORD, input.lord};
    }
}

static ch_campaign_input deed_for_lord(const struct moment *moment, ch_player_deed deed) {
    const int lord = moment->view->lord;
    return (ch_campaign_input){
        deed, lord, .direction = lord == CH_NONE ? CH_NORTH : moment->war.lords[lord].facing};
}

void reign_order(const struct moment *moment, ch_player_deed deed) {
    send(moment, deed_for_lord(moment, deed));
}

void reign_turn(const struct moment *moment, int eighths) {
    ch_campaign_input input = deed_for_lord(moment, CH_DO_TURN);
    input.direction = ch_compass_turn(input.direction, eighths);
    send(moment, input);
}

void reign_end_day(const struct moment *moment) {
    reign_order(moment, CH_DO_END_DAY);
    moment->context->requests.resume = true;
}

void reign_choose_lord(const struct moment *moment, int lord) {
    moment->view->lord = lord;
    moment->view->selected = (struct thing){THING_LORD, lord};
    moment->view->reign.seeks_lord = true;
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

void reign_next_lord(const struct moment *moment, int direction) {
    const int lord = next_who_heeds(&moment->war, moment->view->lord, direction);
    if (lord != CH_NONE) {
        reign_choose_lord(moment, lord);
    }
}

void reign_start_afresh(const struct moment *moment) {
    moment->view->reign.wanted = true;
    moment->context->requests.restart = true;
    moment->context->requests.resume = true;
}

void reign_toggle(const struct moment *moment) {
    const ch_war *war = &moment->war;
    const bool has_lords = next_who_heeds(war, CH_NONE, 1) != CH_NONE;
    moment->context->requests.resume = true;
    if (war->campaign->commanding) {
        moment->view->reign.wanted = false;
        reign_order(moment, CH_DO_HAND_BACK);
    } else if (war->state->night > 0 && (war->campaign->ending != CH_NOT_ENDED || !has_lords)) {
        context_notice(moment->context, "That war was over, so it begins again");
        reign_start_afresh(moment);
    } else {
        moment->view->reign.wanted = true;
        reign_order(moment, CH_DO_TAKE_COMMAND);
    }
}

static void step_by_number_pad(const struct moment *moment) {
    static const int digits[CH_COMPASS_POINTS] = {8, 9, 6, 3, 2, 1, 4, 7};
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        if (context_key(moment->context, KEY_NUMBER_PAD + digits[direction])) {
            send(moment,
                 (ch_campaign_input){CH_DO_STEP, moment->view->lord, .direction = direction});
        }
    }
}

/* One button recruits whoever is at hand: a lord before men. */
static ch_player_deed recruiting_deed(const struct moment *moment) {
    const ch_war *war = &moment->war;
    const bool has_no_lord =
        ch_campaign_may(war, deed_for_lord(moment, CH_DO_RECRUIT)) == CH_REFUSED_NOBODY_HERE;
    const bool has_walls =
        has_no_lord &&
        ch_realm_stronghold_at(war->realm, war->lords[moment->view->lord].cell) != CH_NONE;
    return has_walls ? CH_DO_TAKE_MEN : CH_DO_RECRUIT;
}

static void read_keys(const struct moment *moment) {
    const struct context *context = moment->context;
    if (context_pressed(context, CONTROL_LEFT | CONTROL_RIGHT)) {
        reign_turn(moment, context_pressed(context, CONTROL_LEFT) ? -1 : 1);
    } else if (context_pressed(context, CONTROL_DOWN)) {
        reign_turn(moment, CH_COMPASS_POINTS / 2);
    } else if (context_pressed(context, CONTROL_UP)) {
        reign_order(moment, CH_DO_STEP);
    } else if (context_pressed(context, CONTROL_CLOSE)) {
        reign_order(moment, recruiting_deed(moment));
    } else if (context_pressed(context, CONTROL_RANGED)) {
        reign_order(moment, CH_DO_HIDE);
    } else if (context_pressed(context, CONTROL_ACTION) || context_key(context, 'n')) {
        reign_end_day(moment);
    }
    step_by_number_pad(moment);
}

/* Until he is well inside the view, or the map's edge stops the camera. */
static void seek_lord(const struct moment *moment) {
    struct camera *camera = &moment->context->camera;
    struct reign *reign = &moment->view->reign;
    const ch_vec2 place = cell_as_place(moment->war.lords[moment->view->lord].cell);
    reign->seeks_lord &= !moment_shows(moment, moment_point(moment, place), -FIGURE_MARGIN);
    if (reign->seeks_lord) {
        const ch_vec2 before = camera->centre;
        camera->panned = false;
        camera_follow(camera, place, moment->context->elapsed);
        reign->seeks_lord = ch_vec_distance(before, camera->centre) > 0.01;
        moment->context->requests.redraw = true;
    }
}

void reign_update(const struct moment *moment) {
    const struct pointer *pointer = &moment->context->pointer;
    struct view *view = moment->view;
    if (ending_is_due(moment) && context_pressed(moment->context, CONTROL_CLOSE)) {
        reign_start_afresh(moment);
    }
    if (!ch_campaign_is_day(moment->war.campaign) || ending_is_due(moment)) {
        view->journey.key = 0;
        return;
    }
    if (ch_lord_heeds(&moment->war, view->lord) != CH_ALLOWED) {
        reign_next_lord(moment, 1);
    }
    read_keys(moment);
    if (view->lord == CH_NONE) {
        return;
    }
    journey_plan(moment);
    const bool clicks_ground = pointer->inside && pointer->left.pressed &&
                               pick_thing(moment, pointer->screen).kind == THING_NONE;
    if (view->journey.key != 0 && (pointer->right_clicked || clicks_ground)) {
        send(moment, (ch_campaign_input){CH_DO_TRAVEL, view->lord, .cell = view->journey.goal});
    }
    seek_lord(moment);
}

void reign_observe(const struct moment *moment) {
    const ch_campaign *campaign = moment->war.campaign;
    struct view *view = moment->view;
    if (campaign->input_tick != campaign->tick) {
        return;
    }
    if (campaign->refusal != CH_ALLOWED) {
        context_notice(moment->context, "%s", ch_refusal_text(campaign->refusal));
        context_play_cue(moment->context, CUE_BLOCK);
    }
    if (campaign->last_input.deed == CH_DO_TAKE_COMMAND && view->lord != CH_NONE) {
        view->plan_alone = false;
        view->cards = (struct cards){0};
        reign_choose_lord(moment, view->lord);
    }
}

static void draw_cross(const struct moment *moment, const struct canvas *canvas, struct rect lord) {
    const double arm = 4 + 2 * moment->pixel;
    const double size = arm + 5;
    struct rect spot;
    if (signs_claim_badge(moment, lord, size, &spot)) {
        const ch_vec2 centre = {round(rect_centre(spot).x), round(rect_centre(spot).y)};
        canvas_disc(canvas, centre, size / 2, COLOUR_INK);
        canvas_fill(canvas, rect_around(centre, arm, 2), COLOUR_GOLD);
        canvas_fill(canvas, rect_around(centre, 2, arm), COLOUR_GOLD);
    }
}

/* A gold cross by each lord who would join him. */
static void draw_recruits(const struct moment *moment, const struct canvas *canvas) {
    const struct muster *muster = &moment->view->muster;
    for (int index = 0; index < muster->count; index++) {
        const struct figure *figure = &muster->figures[index];
        if (figure->thing.kind == THING_LORD && !moment->war.lords[figure->thing.index].recruited &&
            ch_lord_sways(moment->realm, moment->view->lord, figure->thing.index)) {
            draw_cross(moment, canvas, figure->bounds);
        }
    }
}

void reign_draw(const struct moment *moment, const struct canvas *canvas) {
    if (moment->view->lord == CH_NONE || !ch_campaign_is_day(moment->war.campaign)) {
        return;
    }
    draw_recruits(moment, canvas);
    journey_draw(moment, canvas);
}
