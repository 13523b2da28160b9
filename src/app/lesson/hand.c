/* "Show me": plays a step's moves as keys, clicks and drags, slowly enough to be followed. */
#include "app/lesson/lesson.h"

#include <string.h>

static const double press_seconds = 0.6; /* for which a key is shown before it goes down */
static const double reach_seconds = 0.7; /* to the first point of a drag */
static const double drag_speed = 600;    /* points a second from there on */
static const double min_leg_seconds = 0.15;
static const double write_seconds = 1.5;
static const double patience_seconds = 60; /* with a condition that does not come to hold */

static void hold(struct hand *hand, struct input *input, unsigned controls) {
    input->pressed[DEVICE_ARROWS] |= controls & ~hand->controls;
    input->held[DEVICE_ARROWS] = (input->held[DEVICE_ARROWS] & ~hand->controls) | controls;
    hand->controls = controls;
}

static void begin_move(struct hand *hand, int move) {
    hand->move = move;
    hand->leg = 0;
    hand->seconds = 0;
    hand->since_press = 0;
    hand->first_value = FACT_UNKNOWN;
    hand->from = hand->pointer;
}

void hand_start(struct hand *hand, const struct input *input) {
    *hand = (struct hand){.is_playing = true, .pointer = input->pointer};
    begin_move(hand, 0);
}

void hand_stop(struct hand *hand, struct input *input) {
    if (hand->is_playing && hand->leg > 0 && !input->left.pressed) {
        input->left = (struct button){.released = true};
    }
    hand->controls &= ~input->pressed[DEVICE_ARROWS];
    hold(hand, input, 0);
    *hand = (struct hand){0};
}

/* ---- Each of these returns whether its move is over ---- */

static bool has_lasted(struct hand *hand, const struct move *move, const struct context *context) {
    if (!move->until.fact) {
        return hand->seconds >= move->seconds;
    }
    const double max_seconds = move->seconds > 0 ? move->seconds : patience_seconds;
    return condition_holds(&move->until, context, &hand->first_value) ||
           hand->seconds >= max_seconds;
}

static bool play_press(struct hand *hand, const struct move *move, const struct context *context,
                       struct input *input) {
    if (move->until.fact && has_lasted(hand, move, context)) {
        return true;
    }
    if (hand->since_press < press_seconds) {
        return false;
    }
    input->presses[input->press_count++] = move->press;
    hand->since_press = 0;
    return !move->until.fact;
}

static bool play_drag(struct hand *hand, const struct move *move, const struct camera *camera,
                      struct input *input) {
    hand->has_pointed = true;
    if (hand->leg == move->point_count) {
        input->left = (struct button){.released = true};
        return true;
    }
    const ch_vec2 to = camera_to_screen(camera, move->points[hand->leg]);
    const double seconds = hand->leg == 0
                               ? reach_seconds
                               : min_leg_seconds + ch_vec_distance(hand->from, to) / drag_speed;
    hand->pointer = ch_vec_mix(hand->from, to, ch_min_real(hand->seconds / seconds, 1));
    if (hand->seconds >= seconds) {
        input->left = (struct button){.held = true, .pressed = hand->leg == 0};
        hand->leg++;
        hand->seconds = 0;
        hand->from = to;
    }
    return false;
}

static bool play_write(const struct hand *hand, const struct move *move, struct session *session) {
    const ch_document *document = session->module->teaching->document(session->data);
    struct edits *edits = &session->context.requests.edits;
    if (!document || hand->seconds < write_seconds) {
        return !document;
    }
    for (int start = 0, line = 1; start < document->size; line++) {
        if (line == move->line) {
            edit_replace(edits, document, (ch_span){start, 0}, "%s\n", move->text);
            return true;
        }
        const ch_span whole = ch_document_line_at(document, start);
        const int end = whole.start + whole.length;
        start = end + 1 + (strncmp(document->text + end, "\r\n", 2) == 0);
    }
    edit_append(edits, document, "%s", move->text);
    return true;
}

static bool play_move(struct hand *hand, const struct move *move, struct session *session,
                      struct input *input) {
    switch (move->kind) {
    case MOVE_PRESS:
        return play_press(hand, move, &session->context, input);
    case MOVE_DRAG:
        return play_drag(hand, move, &session->context.camera, input);
    case MOVE_WRITE:
        return play_write(hand, move, session);
    default:
        return has_lasted(hand, move, &session->context);
    }
}

static bool user_acts(const struct input *input) {
    unsigned pressed = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        pressed |= input->pressed[device];
    }
    return pressed != 0 || input->press_count > 0 || input->left.pressed || input->right.pressed;
}

void hand_play(struct hand *hand, const struct step *step, struct session *session,
               struct input *input, double elapsed) {
    if (!hand->is_playing) {
        return;
    }
    input->anything = true;
    if (hand->move == step->move_count || user_acts(input)) {
        hand_stop(hand, input);
        return;
    }
    const struct move *move = &step->moves[hand->move];
    hand->seconds += elapsed;
    hand->since_press += elapsed;
    hold(hand, input, move->controls);
    if (play_move(hand, move, session, input)) {
        begin_move(hand, hand->move + 1);
    }
    if (hand->has_pointed) {
        input->pointer = hand->pointer;
    }
}
