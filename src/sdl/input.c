#include "sdl/input.h"

#include <string.h>

void input_next_frame(struct input *input) {
    input->press_count = 0;
    memset(input->pressed, 0, sizeof input->pressed);
    input->left = (struct button){.held = input->left.held};
    input->right = (struct button){.held = input->right.held};
    input->wheel = 0;
    input->dropped[0] = '\0';
    input->closing = false;
    input->anything = false;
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
