/* Turns SDL's events into a frame's input. */
#include "sdl/window.h"

#include "host/system/system.h"

#include <SDL.h>

enum { MAX_PADS = 2, STICK_THRESHOLD = 14000 };

struct events {
    SDL_GameController *pads[MAX_PADS];
    unsigned pad_buttons[MAX_PADS];
    unsigned pad_stick[MAX_PADS];
    char *pasted;
};

static const struct {
    SDL_Scancode place;
    enum device device;
    enum control control;
} control_keys[] = {
    {SDL_SCANCODE_A, DEVICE_WASD, CONTROL_LEFT},
    {SDL_SCANCODE_D, DEVICE_WASD, CONTROL_RIGHT},
    {SDL_SCANCODE_W, DEVICE_WASD, CONTROL_UP},
    {SDL_SCANCODE_S, DEVICE_WASD, CONTROL_DOWN},
    {SDL_SCANCODE_SPACE, DEVICE_WASD, CONTROL_ACTION},
    {SDL_SCANCODE_X, DEVICE_WASD, CONTROL_CLOSE},
    {SDL_SCANCODE_C, DEVICE_WASD, CONTROL_RANGED},
    {SDL_SCANCODE_LEFT, DEVICE_ARROWS, CONTROL_LEFT},
    {SDL_SCANCODE_RIGHT, DEVICE_ARROWS, CONTROL_RIGHT},
    {SDL_SCANCODE_UP, DEVICE_ARROWS, CONTROL_UP},
    {SDL_SCANCODE_DOWN, DEVICE_ARROWS, CONTROL_DOWN},
    {SDL_SCANCODE_RETURN, DEVICE_ARROWS, CONTROL_ACTION},
    {SDL_SCANCODE_RSHIFT, DEVICE_ARROWS, CONTROL_CLOSE},
    {SDL_SCANCODE_RCTRL, DEVICE_ARROWS, CONTROL_RANGED},
};

static const struct {
    SDL_Keycode code;
    int key;
} named_keys[] = {
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_F1, KEY_F1},
    {SDLK_F3, KEY_F3},
    {SDLK_F4, KEY_F4},
    {SDLK_F8, KEY_F8},
    {SDLK_F9, KEY_F9},
    {SDLK_F11, KEY_F11},
    {SDLK_F12, KEY_F12},
    {SDLK_EQUALS, '+'},
    {SDLK_PLUS, '+'},
    {SDLK_KP_PLUS, '+'},
    {SDLK_MINUS, '-'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_KP_0, KEY_NUMBER_PAD},
};

/* A button is a control or a key. */
static const struct {
    unsigned control;
    int key;
} pad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.control = CONTROL_LEFT},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.control = CONTROL_RIGHT},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.control = CONTROL_UP},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.control = CONTROL_DOWN},
    [SDL_CONTROLLER_BUTTON_A] = {.control = CONTROL_ACTION},
    [SDL_CONTROLLER_BUTTON_X] = {.control = CONTROL_CLOSE},
    [SDL_CONTROLLER_BUTTON_B] = {.control = CONTROL_RANGED},
    [SDL_CONTROLLER_BUTTON_Y] = {.key = KEY_PAD_EXTRA},
    [SDL_CONTROLLER_BUTTON_START] = {.key = 'p'},
    [SDL_CONTROLLER_BUTTON_BACK] = {.key = 't'},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {.key = KEY_PREVIOUS_SCENE},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {.key = KEY_NEXT_SCENE},
};

struct events *events_open(void) {
    struct events *events = calloc(1, sizeof *events);
    if (events) {
        /* If this fails there are no pads, and the keyboard still works. */
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    return events;
}

void events_close(struct events *events) {
    for (int pad = 0; events && pad < MAX_PADS; pad++) {
        if (events->pads[pad]) {
            SDL_GameControllerClose(events->pads[pad]);
        }
    }
    if (events) {
        SDL_free(events->pasted);
    }
    free(events);
}

static void add_press(struct input *input, struct key_press press) {
    if (press.key != 0 && input->press_count < MAX_KEY_PRESSES) {
        input->presses[input->press_count++] = press;
    }
}

static void hold(struct input *input, int device, unsigned controls) {
    input->pressed[device] |= controls & ~input->held[device];
    input->held[device] = controls;
}

static int key_of(SDL_Keysym key) {
    for (int index = 0; index < CH_COUNT(named_keys); index++) {
        if (named_keys[index].code == key.sym) {
            return named_keys[index].key;
        }
    }
    const int place = (int)key.scancode;
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
        return KEY_NUMBER_PAD + 1 + place - SDL_SCANCODE_KP_1;
    }
    /* AZERTY types its digits with Shift, and a Cyrillic keyboard has no P at all. */
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return '1' + place - SDL_SCANCODE_1;
    }
    if (key.sym >= ' ' && key.sym <= '~') {
        return key.sym;
    }
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z ? 'a' + place - SDL_SCANCODE_A : 0;
}

/* Returns whether the frame's input should end here. */
static bool read_key(struct input *input, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    const bool down = event->state == SDL_PRESSED;
    const bool is_new = down && !event->repeat;
    input->shift_held = (key.mod & KMOD_SHIFT) != 0;
    if (key.sym == SDLK_BACKSPACE) {
        input->backspace_held = down;
    }
    if (down) {
        add_press(input, (struct key_press){key_of(key), input->shift_held,
                                            (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, !is_new});
    }
    /* Ctrl+S is no step down; but right Ctrl is the second player's button. */
    const bool is_shortcut = (key.mod & (KMOD_LCTRL | KMOD_GUI)) != 0;
    for (int index = 0; index < CH_COUNT(control_keys); index++) {
        if (control_keys[index].place == key.scancode && !(down && is_shortcut)) {
            const int device = (int)control_keys[index].device;
            const unsigned control = control_keys[index].control;
            hold(input, device,
                 down ? input->held[device] | control : input->held[device] & ~control);
            /* A press is seen with the Shift that it came with, and a tap apart from the next. */
            return down ? is_new && input->shift_held : (input->pressed[device] & control) != 0;
        }
    }
    return is_new;
}

/* Letters gather, so that typing is never held to one a frame. Any other key ends the frame, and so
   comes after them. */
static bool read_text_key(struct events *events, struct input *input,
                          const SDL_KeyboardEvent *event) {
    const int count = input->press_count;
    read_key(input, event);
    if (input->press_count == count) {
        return false;
    }
    const struct key_press press = input->presses[count];
    if (press.control && press.key == 'v') {
        SDL_free(events->pasted);
        events->pasted = SDL_GetClipboardText();
        input->pasted = events->pasted;
    }
    input->press_count -= key_types(press);
    return !key_types(press);
}

static bool read_text(struct input *input, const SDL_TextInputEvent *event) {
    const size_t length = SDL_strlcat(input->typed, event->text, sizeof input->typed);
    return length + sizeof event->text > sizeof input->typed;
}

static void read_mouse_button(struct input *input, const SDL_MouseButtonEvent *event) {
    if (event->button != SDL_BUTTON_LEFT && event->button != SDL_BUTTON_RIGHT) {
        return;
    }
    struct button *button = event->button == SDL_BUTTON_LEFT ? &input->left : &input->right;
    button->held = event->state == SDL_PRESSED;
    button->pressed |= button->held;
    button->released |= !button->held;
    input->double_clicked = input->left.pressed && event->clicks == 2;
}

/* CH_NONE for a pad that is not in use. */
static int find_pad(const struct events *events, const SDL_GameController *controller) {
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (events->pads[pad] == controller) {
            return pad;
        }
    }
    return CH_NONE;
}

static void plug_in(struct events *events, int device) {
    const SDL_GameController *known =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    const int pad = find_pad(events, NULL);
    if (pad != CH_NONE && !known) {
        events->pads[pad] = SDL_GameControllerOpen(device);
    }
}

static unsigned move_stick(unsigned controls, const SDL_ControllerAxisEvent *event) {
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return controls;
    }
    const bool across = event->axis == SDL_CONTROLLER_AXIS_LEFTX;
    const unsigned less = across ? CONTROL_LEFT : CONTROL_UP;
    const unsigned more = across ? CONTROL_RIGHT : CONTROL_DOWN;
    controls &= ~(less | more);
    controls |= event->value < -STICK_THRESHOLD ? less : 0;
    return controls | (event->value > STICK_THRESHOLD ? more : 0);
}

static void read_pad(struct events *events, struct input *input, const SDL_Event *event) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(event->cdevice.which);
    const int pad = controller ? find_pad(events, controller) : CH_NONE;
    if (pad == CH_NONE) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(controller);
        events->pads[pad] = NULL;
        events->pad_buttons[pad] = 0;
        events->pad_stick[pad] = 0;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        events->pad_stick[pad] = move_stick(events->pad_stick[pad], &event->caxis);
    } else if (event->cbutton.button < CH_COUNT(pad_buttons)) {
        const unsigned control = pad_buttons[event->cbutton.button].control;
        events->pad_buttons[pad] &= ~control;
        if (event->type == SDL_CONTROLLERBUTTONDOWN) {
            events->pad_buttons[pad] |= control;
            /* The second pad's Back is Shift+T: it joins as the second player. */
            add_press(input, (struct key_press){.key = pad_buttons[event->cbutton.button].key,
                                                .shift = pad > 0});
        }
    }
    hold(input, DEVICE_FIRST_PAD + pad, events->pad_buttons[pad] | events->pad_stick[pad]);
}

/* Returns whether the frame's input should end here. It does after a click or a command key, so
   that each is seen by itself, in order, and where the pointer was at the time. */
static bool read_event(struct events *events, struct input *input, const SDL_Event *event,
                       double points) {
    switch (event->type) {
    case SDL_QUIT:
        input->closing = true;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return input->wants_text ? read_text_key(events, input, &event->key)
                                 : read_key(input, &event->key);
    case SDL_TEXTINPUT:
        return read_text(input, &event->text);
    case SDL_MOUSEMOTION:
        input->pointer = ch_vec(event->motion.x * points, event->motion.y * points);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->pointer = ch_vec(event->button.x * points, event->button.y * points);
        read_mouse_button(input, &event->button);
        return true;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        /* In a browser, SDL gives this one in pixels. */
        input->wheel_across += ch_clamp_real(event->wheel.preciseX, -1, 1);
        return false;
    case SDL_DROPFILE:
        SDL_strlcpy(input->dropped, event->drop.file, sizeof input->dropped);
        SDL_free(event->drop.file);
        system_adopt_path(input->dropped);
        return true;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(events, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        read_pad(events, input, event);
        return false;
    default:
        return false;
    }
}

/* Text input is off in play, where an input method would swallow the keys. */
static void grant_wishes(struct input *input) {
    if (input->wants_text && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!input->wants_text && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    if (input->copied) {
        SDL_SetClipboardText(input->copied);
        input->copied = NULL;
    }
}

void events_read(struct events *events, struct input *input, double points) {
    grant_wishes(input);
    input_next_frame(input);
    SDL_Event event;
    bool ends_frame = false;
    while (!ends_frame && SDL_PollEvent(&event)) {
        input->anything = true;
        ends_frame = read_event(events, input, &event, points);
    }
}
