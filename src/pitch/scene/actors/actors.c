/* Picks each footballer's pose from the state alone, so that rewinding shows the same picture. */
#include "pitch/scene/view.h"

enum {
    WALKING_SPEED = 18,
    KICK_TICKS = 10,
    HEADER_TICKS = 14,
    JUMP_TICKS = 24,
    JUMP_HEIGHT = 4, /* in pixels of the art */
    HANDS_HEIGHT = 5,
    THROW_HEIGHT = 19,
    DRAWN_BALL_RADIUS = 9, /* on the pitch */
};

static bool did_lately(const ch_match_state *state, ch_match_event_kind kind, int index,
                       int ticks) {
    return state->events[kind].footballer == index && ch_match_noted_within(state, kind, ticks);
}

/* Up and down again as `part` goes from 0 to 1. */
static double hop(double part) {
    return round(4 * part * (1 - part) * JUMP_HEIGHT);
}

static void raise_arms(struct figure *figure, ch_vec2 facing) {
    figure->side = facing.y < -0.5 ? "back" : "front";
    figure->pose = "arms_up";
}

static void pose_upright(const ch_match_state *state, struct figure *figure, bool running) {
    const int index = figure->index;
    const ch_vec2 facing = state->footballers[index].facing;
    const bool takes = state->restart.taker == index;
    if (state->phase == CH_MATCH_GOAL && !running &&
        ch_footballer_team(index) == pitch_scoring_team(state)) {
        raise_arms(figure, ch_vec(0, 1));
        figure->lift = hop((double)((state->tick + 5 * index) % JUMP_TICKS) / JUMP_TICKS);
    } else if (takes && ch_match_is_ready_for(state, CH_RESTART_THROW_IN)) {
        raise_arms(figure, facing);
    } else if (takes && ch_match_is_ready_for(state, CH_RESTART_KEEPER)) {
        figure->side = "front";
        figure->pose = "hold";
    } else if (did_lately(state, CH_MATCH_EVENT_HEADER, index, HEADER_TICKS)) {
        const int since = state->tick - state->events[CH_MATCH_EVENT_HEADER].tick;
        figure->lift = hop(0.3 + 0.7 * since / HEADER_TICKS);
    } else if (did_lately(state, CH_MATCH_EVENT_KICK, index, KICK_TICKS)) {
        figure->pose = "kick";
    }
}

static struct figure pose(const struct context *context, int index) {
    static const char *const poses[] = {[CH_STANCE_SLIDING] = "slide",
                                        [CH_STANCE_DIVING] = "dive",
                                        [CH_STANCE_DOWN] = "down",
                                        [CH_STANCE_STUMBLING] = "stumble"};
    const ch_match_state *state = context->state;
    const ch_footballer *footballer = &state->footballers[index];
    const ch_vec2 facing = footballer->facing;
    const bool running = ch_vec_length(footballer->velocity) > WALKING_SPEED;
    struct figure figure = figure_upright(index, pitch_footballer_position(context, index), facing,
                                          running ? state->tick : 0);
    if (footballer->stance == CH_STANCE_UPRIGHT) {
        pose_upright(state, &figure, running);
        return figure;
    }
    /* A keeper lands head first; anyone else lies as he slid. */
    const bool has_slid =
        footballer->stance == CH_STANCE_DOWN && ch_footballer_number(index) != CH_KEEPER;
    const ch_stance stance = has_slid ? CH_STANCE_SLIDING : footballer->stance;
    if (stance != CH_STANCE_SLIDING || fabs(facing.x) > fabs(facing.y) / 2) {
        figure.side = "side";
    } else {
        figure.side = facing.y < 0 ? "back" : "front";
    }
    figure.pose = poses[stance];
    figure.flipped = facing.x < 0;
    figure.lift = footballer->stance == CH_STANCE_DIVING ? JUMP_HEIGHT - 1 : 0;
    return figure;
}

int pitch_pose_footballers(const struct context *context, struct figure figures[CH_FOOTBALLERS]) {
    const ch_match_state *state = context->state;
    int count = 0;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (state->footballers[index].present) {
            figures[count++] = pose(context, index);
        }
    }
    return count;
}

struct ball_figure pitch_pose_ball(const struct context *context) {
    const ch_match_state *state = context->state;
    const ch_match_state *before = context->previous;
    const bool thrown = ch_match_is_ready_for(state, CH_RESTART_THROW_IN);
    if (thrown || ch_match_is_ready_for(state, CH_RESTART_KEEPER)) {
        return (struct ball_figure){pitch_footballer_position(context, state->restart.taker),
                                    thrown ? THROW_HEIGHT : HANDS_HEIGHT, .held = true};
    }
    ch_vec2 position = pitch_ball_position(context);
    if (state->phase == CH_MATCH_GOAL) {
        /* It is drawn larger than life, and must still look well inside the net. */
        const double room = CH_GOAL_HALF_WIDTH - DRAWN_BALL_RADIUS;
        position.x = ch_clamp_real(position.x, CH_PITCH_CENTRE_X - room, CH_PITCH_CENTRE_X + room);
    }
    return (struct ball_figure){
        position, .height = ch_mix(before->ball.height, state->ball.height, context->blend),
        .velocity = state->ball.velocity};
}

/* Turf thrown up behind a slide. */
static void draw_divots(const struct context *context, const struct canvas *canvas, int index) {
    const ch_match_state *state = context->state;
    const double pixel = pitch_actor_pixel(context);
    const ch_vec2 position = pitch_footballer_position(context, index);
    ch_random random = ch_random_seeded((uint64_t)(state->tick / 3));
    for (int divot = 0; divot < 6; divot++) {
        const ch_vec2 behind =
            ch_vec_ahead(position, state->footballers[index].facing, -12 - 3 * divot);
        ch_vec2 at = camera_to_screen(&context->camera, behind);
        at.y -= ch_random_between(&random, -1, 4) * pixel;
        canvas_fill(canvas, rect_around(at, pixel, pixel),
                    divot % 2 ? RGB(0xB5D98A) : RGB(0x2F7A3C));
    }
}

void pitch_draw_underfoot(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (state->footballers[index].stance == CH_STANCE_SLIDING) {
            draw_divots(context, canvas, index);
        }
    }
    pitch_draw_rings(context, canvas);
}

void pitch_draw_actors(const struct context *context, const struct canvas *canvas) {
    struct figure figures[CH_FOOTBALLERS];
    const int count = pitch_pose_footballers(context, figures);
    figures_draw(context, canvas, figures, count, pitch_pose_ball(context));
    pitch_draw_arrows(context, canvas);
    if (!pitch_is_being_played(context)) {
        const ch_vec2 selected = pitch_footballer_position(context, pitch_view(context)->selected);
        selection_brackets(canvas, figure_brackets(context, selected));
    }
}
