#include "app/monkey.h"

#include "core/random.h"
#include "support/player.h"

enum { SPELL_LENGTH = 100, MAX_LESSON_STEPS = 8 };

struct monkey {
    struct test_player player;
    ch_random random;
    bool has_edited[MAX_MODULES];
};

static int below(struct monkey *monkey, int limit) {
    return ch_random_below(&monkey->random, limit);
}

static ch_vec2 any_place(struct monkey *monkey) {
    const ch_vec2 size = monkey->player.app->size;
    const double x = ch_random_between(&monkey->random, -10, size.x + 10);
    return ch_vec(x, ch_random_between(&monkey->random, -10, size.y + 10));
}

static void press_any_key(struct monkey *monkey, struct input *input) {
    static const char characters[] = "abcdfghijklmnopqrstuvwxyz0456789+- [],./";
    const int last_named = KEY_NUMBER_PAD + 9;
    struct key_press press = {.key = characters[below(monkey, sizeof characters - 1)]};
    if (below(monkey, 4) == 0) {
        press.key = KEY_ESCAPE + below(monkey, last_named + 1 - KEY_ESCAPE);
    }
    press.shift = below(monkey, 4) == 0;
    if (below(monkey, 8) == 0) {
        press = (struct key_press){"szzy"[below(monkey, 4)], .control = true};
    }
    /* Typing is taken back after its frame, so a clicked Save must not share that frame. */
    if (input->wants_text && monkey->player.app->clicked_key.key != 0) {
        return;
    }
    if (input->wants_text && key_types(press) && press.key < KEY_ESCAPE) {
        snprintf(input->typed, sizeof input->typed, "%c", press.key);
    }
    input->presses[input->press_count++] = press;
}

static void work_button(struct button *button) {
    *button = (struct button){!button->held, .pressed = !button->held, .released = button->held};
}

static void resize(struct monkey *monkey) {
    const int width = MIN_WIDTH / 2 + below(monkey, USUAL_WIDTH);
    const int height = MIN_HEIGHT / 2 + below(monkey, USUAL_HEIGHT);
    require(app_resize(monkey->player.app, (ch_cell){width, height}, 1 + below(monkey, 3) / 2.0));
}

static void act(struct monkey *monkey) {
    struct input *input = &monkey->player.app->input;
    const int roll = below(monkey, 100);
    if (roll < 25) {
        press_any_key(monkey, input);
    } else if (roll < 35) {
        const int device = below(monkey, DEVICE_COUNT);
        input->held[device] = (unsigned)below(monkey, 2 * CONTROL_RANGED);
        input->pressed[device] = input->held[device];
        input->backspace_held = below(monkey, 10) == 0;
        input->shift_held = below(monkey, 5) == 0;
    } else if (roll < 80) {
        input->pointer = any_place(monkey);
        work_button(&input->left);
    } else if (roll < 86) {
        work_button(&input->right);
    } else if (roll < 91) {
        input->wheel = below(monkey, 9) - 4;
    } else if (roll < 99) {
        input->pointer = any_place(monkey);
    } else {
        resize(monkey);
    }
}

/* Left to itself it would sit in one dialogue, so each spell begins in a known place. */
static void begin_spell(struct monkey *monkey, int spell) {
    struct app *app = monkey->player.app;
    app->operation.asking = ASKING_NOTHING;
    picker_close(&app->picker);
    app_set_side(app, SIDE_PANEL);
    app_show(app, &app->sessions[spell % app->session_count]);
    session_set_editing(app->session, spell % 2 == 0);
    app->session->speed = ch_min(app->session->speed, 1);
}

/* Typing may break a file, or another that uses it, and undo must always mend that. What was typed
   is then forgotten, or a redo would bring it back. */
static void take_back_typing(struct monkey *monkey) {
    struct session *session = monkey->player.app->session;
    if (pane_load(session, INFINITY)) {
        test_player_press(&monkey->player, (struct key_press){'z', .control = true});
        drafts_keep(&session->drafts);
    }
}

void monkey_run(const char *name, uint64_t seed, int actions) {
    struct monkey monkey = {.random = ch_random_seeded(seed)};
    test_player_open(&monkey.player, name, modules[0].tools->name, NULL);
    struct app *app = monkey.player.app;
    for (int action = 0; action < actions; action++) {
        if (action % SPELL_LENGTH == 0) {
            begin_spell(&monkey, action / SPELL_LENGTH);
        }
        act(&monkey);
        test_player_run(&monkey.player, 1);
        take_back_typing(&monkey);
        const struct session *session = app->session;
        monkey.has_edited[session - app->sessions] |= session->drafts.count > 0;
        assert_string_equal(ch_buffer_text(&session->problems), "");
    }
    for (int module = 0; module < module_count; module++) {
        assert_true(monkey.has_edited[module]);
    }
    assert_int_equal(test_choreo(NULL, "check '%s' 2>&1", monkey.player.folder), 0);
    test_player_close(&monkey.player);
}

/* At any step of any scene's lesson, and in every other spell with the keyboard in the text. */
static void enter_lesson(struct monkey *monkey, int spell) {
    struct app *app = monkey->player.app;
    struct session *users = &app->sessions[spell % app->session_count];
    const ch_short_text name = ch_short_print("%s.lesson", users->module->tools->name);
    char path[PATH_SIZE];
    require(files_locate(&users->files, name.text, path));
    app->operation.asking = ASKING_NOTHING;
    app->clicked_key.key = 0;
    app->helping = false;
    picker_close(&app->picker);
    lesson_open(app, path, below(monkey, MAX_LESSON_STEPS));
    if (spell % 2 == 0) {
        app_show_text(app, app->session->path, 1 + below(monkey, SPELL_LENGTH), 1);
    }
}

void monkey_run_lessons(const char *name, uint64_t seed, int actions) {
    struct monkey monkey = {.random = ch_random_seeded(seed)};
    test_player_open(&monkey.player, name, modules[0].tools->name, NULL);
    struct app *app = monkey.player.app;
    int broken_frames = 0;
    int shown_frames = 0;
    for (int action = 0; action < actions; action++) {
        if (action % SPELL_LENGTH == 0 || !session_is_in_lesson(app->session)) {
            enter_lesson(&monkey, action / SPELL_LENGTH);
        }
        act(&monkey);
        test_player_run(&monkey.player, 1);
        broken_frames += app->session->problems.size > 0;
        shown_frames += app->lesson.hand.is_playing;
        for (int index = 0; index < app->session_count; index++) {
            assert_false(session_has_unsaved_edits(&app->sessions[index]));
        }
    }
    assert_true(broken_frames > 0 && shown_frames > 0);
    assert_true(test_are_same(monkey.player.folder, CHOREO_SOURCE_DIR "/data"));
    test_player_close(&monkey.player);
}
