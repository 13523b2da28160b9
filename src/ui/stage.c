/* The questions that a scene asks of its stage. */
#include "ui/scene.h"

unsigned stage_controls(const struct stage *stage, int player, bool two_players) {
    unsigned controls = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        const bool is_second = device == DEVICE_ARROWS || device == DEVICE_SECOND_PAD;
        if (player == (two_players && is_second)) {
            controls |= stage->ui->input->held[device] | stage->latched[device];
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

bool stage_pressed(const struct stage *stage, unsigned controls) {
    unsigned pressed = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        pressed |= stage->ui->input->pressed[device];
    }
    return (pressed & controls) != 0;
}

const struct key_press *stage_key(const struct stage *stage, int key) {
    return input_pressed(stage->ui->input, key);
}

bool stage_is_low(const struct stage *stage) {
    const double roomy_height = 600;
    return stage->camera.view.height < roomy_height;
}

void stage_play(struct stage *stage, enum cue cue) {
    stage->requests.cues |= 1U << cue;
}

void stage_notice(struct stage *stage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stage->requests.notice, sizeof stage->requests.notice, format, arguments);
    va_end(arguments);
}
