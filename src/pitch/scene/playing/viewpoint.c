/* The camera and the overlays belong to the watcher. Someone who takes a team borrows them, for a
   close view that runs ahead of the ball, and gives them back as they were. */
#include "pitch/scene/view.h"

#include <string.h>

enum {
    ART_ROWS = 163,    /* pixels of the art that the close view is high... */
    ART_COLUMNS = 200, /* ...unless it would then be narrower than this */
    ATTACK_LEAD = 45,  /* on the pitch: how far it looks towards the goal that is attacked */
};

/* The men are drawn larger than life. Close up they need less of that, and the pitch grows more. */
static const double spread = 1.25;

static const double lead_seconds = 0.4; /* of the ball's travel */
static const double lead_rate = 2.5;    /* a second: slow, so that a dribbler's turns do not show */

/* From the middle of the view, in shares of its size. */
static const double longest_lead = 0.3;
static const double furthest_ball = 0.42;

static const double at_rest = 0.01; /* on the pitch, in a frame */

bool pitch_is_close(const struct context *context) {
    return pitch_view(context)->playing.viewpoint == VIEWPOINT_CLOSE;
}

double pitch_close_pixels(const struct context *context) {
    const struct rect view = context->camera.view;
    const double points = ch_min_real(view.height / ART_ROWS, view.width / ART_COLUMNS);
    return ch_max_real(round(points * context->ui->canvas->scale), 1);
}

void pitch_set_viewpoint(struct context *context, enum viewpoint viewpoint) {
    struct playing *playing = &pitch_view(context)->playing;
    struct camera *camera = &context->camera;
    if (viewpoint == playing->viewpoint) {
        return;
    }
    if (playing->viewpoint == VIEWPOINT_WATCHER) {
        playing->watcher_camera = *camera;
        memcpy(playing->watcher_overlays, context->overlays, sizeof context->overlays);
    }
    playing->viewpoint = viewpoint;
    memcpy(context->overlays, playing->watcher_overlays, sizeof context->overlays);
    if (viewpoint == VIEWPOINT_CLOSE) {
        context->requests.hide_overlays = true;
        playing->centre = pitch_ball_position(context);
        playing->lead = ch_vec(0, 0);
    } else if (viewpoint == VIEWPOINT_TABLES) {
        context->overlays[OVERLAY_TARGETS] = true;
        camera_reset(camera);
    } else {
        const struct rect view = camera->view; /* the window may have been resized since */
        *camera = playing->watcher_camera;
        camera_place(camera, view);
    }
}

/* The nearest point to `point` that is within a share of the view's size from `centre`. */
static ch_vec2 within_view(const struct camera *camera, ch_vec2 point, ch_vec2 centre,
                           double share) {
    const struct rect seen = camera_visible(camera);
    const ch_vec2 reach = {share * seen.width, share * seen.height};
    return ch_vec(ch_clamp_real(point.x, centre.x - reach.x, centre.x + reach.x),
                  ch_clamp_real(point.y, centre.y - reach.y, centre.y + reach.y));
}

/* Where the ball is going, and where the team that has it wants it to go. */
static ch_vec2 wanted_lead(const struct context *context) {
    const ch_match_state *state = context->state;
    if (ch_match_is_resting(state)) {
        return ch_vec(0, 0);
    }
    ch_vec2 lead = {0, ATTACK_LEAD * ch_end_forward(state->teams[state->possessor].end)};
    if (state->phase == CH_MATCH_PLAYING) {
        lead = ch_vec_ahead(lead, state->ball.velocity, lead_seconds);
    } else if (state->restart.kind == CH_RESTART_FREE_KICK) {
        lead.y *= 2; /* the taker wants to see the goal */
    }
    return within_view(&context->camera, lead, ch_vec(0, 0), longest_lead);
}

/* It moves in a pause too, since the timeline may be dragged or a step made. */
static void follow_play(struct context *context) {
    struct playing *playing = &pitch_view(context)->playing;
    struct camera *camera = &context->camera;
    const ch_vec2 ball = pitch_ball_position(context);
    camera->zoom = spread * pitch_close_pixels(context) / (ART_PIXEL * context->ui->canvas->scale);
    camera->zoomed = true;
    camera->panned = false;
    playing->lead =
        ch_vec_mix(playing->lead, wanted_lead(context), 1 - exp(-lead_rate * context->elapsed));
    /* It aims at a place that it can reach, and so slows down before the stadium's edge. */
    camera->centre = ch_vec_add(ball, playing->lead);
    camera_place(camera, camera->view);
    const ch_vec2 target = camera->centre;
    camera->centre = playing->centre;
    camera_follow(camera, target, context->elapsed);
    /* However fast time runs, a ball in play stays in sight. To a restart's spot it glides. */
    if (pitch_state(context)->phase == CH_MATCH_PLAYING) {
        camera->centre = within_view(camera, camera->centre, ball, furthest_ball);
    }
    camera_place(camera, camera->view);
    context->requests.redraw |= ch_vec_distance(camera->centre, playing->centre) > at_rest;
    playing->centre = camera->centre;
}

void pitch_update_viewpoint(struct context *context) {
    if (context->editing || pitch_human_count(context) == 0) {
        pitch_set_viewpoint(context, VIEWPOINT_WATCHER);
    } else {
        const bool wants_tables = pitch_view(context)->playing.wants_tables;
        pitch_set_viewpoint(context, wants_tables ? VIEWPOINT_TABLES : VIEWPOINT_CLOSE);
    }
    if (pitch_is_close(context)) {
        follow_play(context);
    } else if (context->camera.zoomed && !context->editing && !context->paused &&
               !pitch_match(context)->demonstration.on) {
        camera_follow(&context->camera, pitch_ball_position(context), context->elapsed);
    }
}
