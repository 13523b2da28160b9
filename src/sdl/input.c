#include "sdl/input.h"

#include <string.h>

void input_next_frame(struct input *input) {
    input->press_count = 0;
    memset(input->pressed, 0, sizeof input->pressed);
    input->left = (struct button){.held = input->left.held};
    input->right = (struct button){.held = input->right.held};
    input->double_clicked = false;
    input->wheel = 0;
    input->wheel_across = 0;
    input->typed[0] = '\0';
    input->pasted = NULL;
    input->dropped[0] = '\0';
    input->closing = false;
    input->anything = false;
}

void input_release_keys(struct input *input) {
    for (int device = DEVICE_WASD; device <= DEVICE_ARROWS; device++) {
        input->held[device] = 0;
        input->pressed[device] = 0;
    }
    input->backspace_held = false;
}

bool key_types(struct key_press press) {
    return !press.control && (press.key < KEY_ESCAPE || press.key >= KEY_NUMBER_PAD);
}

const struct key_press *input_pressed(const struct input *input, int key) {
    for (int index = 0; index < input->press_count; index++) {
        const struct key_press *press = &input->presses[index];
        if (press->key == key && !press->control && !press->repeat) {
            return press;
        }
    }
    return NULL;
}
