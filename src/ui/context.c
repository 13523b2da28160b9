/* The questions that a scene asks of its context. */
#include "ui/scene.h"

unsigned context_controls(const struct context *context, int player, bool two_players) {
    unsigned controls = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const bool is_second = device == DEVICE_ARROWS || device == DEVICE_SECOND_PAD;
        if (player == (two_players && is_second)) {
            controls |= context->ui->input->held[device] | context->latched[device];
        }
    }
    return controls;
}

int controls_across(unsigned controls) {
    return ((controls & CONTROL_RIGHT) != 0) - ((controls & CONTROL_LEFT) != 0);
}

int controls_down(unsigned controls) {
    return ((controls & CONTROL_DOWN) != 0) - ((controls & CONTROL_UP) != 0);
}

bool context_pressed(const struct context *context, unsigned controls) {
    unsigned pressed = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        pressed |= context->ui->input->pressed[device];
    }
    return (pressed & controls) != 0;
}

const struct key_press *context_key(const struct context *context, int key) {
    return input_pressed(context->ui->input, key);
}

bool context_is_low(const struct context *context) {
    const double roomy_height = 600;
    return context->camera.view.height < roomy_height;
}

void context_play_cue(struct context *context, enum cue cue) {
    context->requests.cues |= 1U << cue;
}

void context_notice(struct context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context->requests.notice, sizeof context->requests.notice, format, arguments);
    va_end(arguments);
}
