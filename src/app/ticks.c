/* A session's time: the fixed timestep. However long a frame takes, the simulation sees only whole
   ticks, and drawing blends the last two. */
#include "app/session.h"

#include "host/clock.h"

#include <string.h>

/* After a stall the game goes on from where it was, instead of racing to catch up. */
static const double longest_frame_seconds = 0.25;
/* A simulation too heavy for its speed slows down, and the window still answers. */
static const double max_tick_milliseconds = 25;
enum { SURE_TICKS = 2 };
static const double rewind_speed = 2;
static const double rounding_noise = 1e-9;

static void clear_input(struct session *session) {
    memset(session->context.input, 0, session->module->scene->simulation.input_size);
    memset(session->context.latched, 0, sizeof session->context.latched);
}

void session_seek(struct session *session, int64_t tick) {
    history_seek(session->history, tick);
    session->context.tick = session->history->tick;
    session->context.blend = 1;
    clear_input(session);
}

void session_restart(struct session *session, uint32_t seed) {
    session->context.seed = seed;
    session->game.saved_progress = 0;
    history_restart(session->history, seed);
    session_seek(session, 0);
}

void session_tick(struct session *session) {
    const struct scene *scene = session->module->scene;
    struct context *context = &session->context;
    if (session->data != session->prepared) {
        return;
    }
    if (scene->steer) {
        scene->steer(context);
    }
    history_step(session->history, context->input);
    clear_input(session);
    context->tick = session->history->tick;
    context->blend = 1;
    scene->observe(context);
    if (context->requests.mark != 0) {
        history_mark(session->history, context->requests.mark);
        context->requests.mark = 0;
    }
}

/* Takes the whole ticks that are due, and keeps the fraction. */
static int take_due_ticks(struct session *session, double elapsed) {
    const double seconds = ch_clamp_real(elapsed, 0, longest_frame_seconds);
    session->ticks_due += ldexp(seconds * CH_TICKS_PER_SECOND, session->speed);
    const int due = (int)(session->ticks_due + rounding_noise);
    session->ticks_due -= due;
    return due;
}

void session_advance(struct session *session, double elapsed) {
    const int due = take_due_ticks(session, elapsed);
    const double deadline = clock_milliseconds() + max_tick_milliseconds;
    for (int count = 0; count < due && !session->context.requests.pause; count++) {
        session_tick(session);
        if (count >= SURE_TICKS && clock_milliseconds() > deadline) {
            break;
        }
    }
    session->context.blend = ch_clamp_real(session->ticks_due, 0, 1);
}

void session_rewind(struct session *session, double elapsed) {
    const int due = take_due_ticks(session, elapsed * rewind_speed);
    session_seek(session, session->history->tick - due);
}

void session_step(struct session *session) {
    const struct simulation *simulation = &session->module->scene->simulation;
    const struct history *history = session->history;
    const int length =
        simulation->step_length ? simulation->step_length(session->data, history->state) : 1;
    const int64_t goal = history->tick + length;
    /* After a rewind it steps through what happened, as far as that goes. */
    if (history->tick < history->last_tick) {
        session_seek(session, goal);
    }
    for (int64_t tick = history->tick; tick < goal; tick++) {
        session_tick(session);
    }
}
