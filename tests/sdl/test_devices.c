/* The window, keys, gamepads and sound, through SDL's own virtual devices. */
#include "support/testing.h"

#include "app/commands.h"
#include "host/clock.h"
#include "sdl/sound.h"
#include "sdl/window.h"

#include <SDL.h>

static struct window *window;
static struct events *events;
static struct input input;

static void open_window(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = window_open(&(struct window_settings){{64, 64}, {1, 1}, .unseen = true});
    events = window ? events_open() : NULL;
    require(events);
}

static void close_window(void) {
    events_close(events);
    window_close(window);
}

static void next_frame(void) {
    events_read(events, &input, 1);
}

static void push_key(SDL_Scancode place, SDL_Keycode letter, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = place, .sym = letter}}};
    require(SDL_PushEvent(&event) == 1);
}

FIXTURE(open_window, close_window)

TEST(a_tap_within_one_frame_is_seen_and_azerty_moves_by_place) {
    push_key(SDL_SCANCODE_W, SDLK_z, true);
    push_key(SDL_SCANCODE_W, SDLK_z, false);
    push_key(SDL_SCANCODE_1, SDLK_AMPERSAND, true);
    next_frame();
    assert_int_equal(input.pressed[DEVICE_WASD], CONTROL_UP);
    assert_int_equal(input.held[DEVICE_WASD], 0);
    assert_non_null(input_pressed(&input, 'z'));
    next_frame();
    assert_non_null(input_pressed(&input, '1'));
}

TEST(a_quick_shifted_arrow_keeps_its_shift) {
    next_frame(); /* SDL ends a round of polling that was left unfinished before it begins another.
                   */
    SDL_Event event = {
        .key = {.type = SDL_KEYDOWN,
                .state = SDL_PRESSED,
                .keysym = {.scancode = SDL_SCANCODE_UP, .sym = SDLK_UP, .mod = KMOD_LSHIFT}}};
    require(SDL_PushEvent(&event) == 1);
    push_key(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, false);
    push_key(SDL_SCANCODE_UP, SDLK_UP, false);
    next_frame();
    assert_int_equal(input.pressed[DEVICE_ARROWS], CONTROL_UP);
    assert_true(input.shift_held);
    next_frame();
    assert_int_equal(input.held[DEVICE_ARROWS], 0);
    assert_false(input.shift_held);
}

TEST(a_pad_can_come_and_go_at_any_time) {
    if (SDL_NumJoysticks() > 0) {
        skip(); /* A real pad has the first place. */
    }
    for (int round = 0; round < 2; round++) {
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        require(device >= 0);
        next_frame();
        next_frame();
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        require(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        next_frame();
        assert_int_equal(input.held[DEVICE_FIRST_PAD], CONTROL_LEFT | CONTROL_ACTION);
        assert_non_null(input_pressed(&input, 'p'));
        require(SDL_JoystickDetachVirtual(device) == 0);
        next_frame();
        next_frame();
        assert_int_equal(input.held[DEVICE_FIRST_PAD], 0);
    }
}

TEST(without_a_sound_device_there_is_only_silence) {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    struct sound *sound = sound_open();
    assert_null(sound);
    sound_play(sound, CUE_GOAL);
    sound_close(sound);
}

static double loudest_sample(const char *path) {
    ch_buffer bytes = {0};
    disk_read(path, &bytes);
    double loudest = 0;
    for (size_t at = 0; at + sizeof(float) <= bytes.size; at += sizeof(float)) {
        float sample = 0;
        memcpy(&sample, bytes.bytes + at, sizeof sample);
        loudest = ch_max_real(loudest, fabsf(sample));
    }
    ch_buffer_free(&bytes);
    return loudest;
}

TEST(a_cue_reaches_the_device) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    test_folder(folder, "sdl-sound");
    require(path_join(path, folder, "samples"));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    struct sound *sound = sound_open();
    require(sound);
    sound_play(sound, CUE_KICK);
    for (int wait = 0; wait < 1000 && loudest_sample(path) < 0.1; wait++) {
        clock_sleep(10);
    }
    sound_close(sound);
    assert_near(loudest_sample(path), 0.3, 0.2);
}

TEST(a_window_that_cannot_open_says_why) {
    const int too_wide = 100000;
    close_window();
    assert_null(window_open(&(struct window_settings){{too_wide, 64}, {1, 1}, .unseen = true}));
    assert_contains(window_error(), "too large");
    open_window();
}

/* The loop's first frame is its last. */
static bool holds_off_screensaver(bool paused) {
    const struct invocation call = {.out = stdout, .err = stderr};
    struct app *app = app_create(&call, 1);
    require(app && SDL_setenv("SDL_AUDIODRIVER", "dummy", SDL_TRUE) == 0);
    app_show(app, &app->sessions[module_named("pitch") - modules]);
    app->session->context.paused = paused;
    app->finished = true;
    assert_int_equal(loop_run(app, window, &call), STATUS_OK);
    app_free(app);
    return !SDL_IsScreenSaverEnabled();
}

TEST(the_screensaver_is_held_off_only_while_time_runs) {
    assert_true(SDL_IsScreenSaverEnabled());
    assert_true(holds_off_screensaver(false));
    assert_false(holds_off_screensaver(true));
}
