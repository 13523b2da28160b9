/* The keys that work in every scene. */
#include "app/app.h"

#include "core/random.h"
#include "host/system/system.h"

enum { MAX_NEW_SEED = 9999 };

static const double resting_seconds = 0.6;

static void show_next_scene(struct app *app, int step) {
    const int present = (int)(app->session->module - modules);
    app_show(app, &app->sessions[(present + step + app->session_count) % app->session_count]);
}

static void open_next_example(struct app *app, int step) {
    struct operation operation = {.kind = OPERATION_OPEN};
    if (session_next_example(app->session, step, operation.path)) {
        confirm_begin(app, operation);
    }
}

/* Short enough to read off the screen and type after --seed. */
static uint32_t another_seed(const struct session *session) {
    ch_random random =
        ch_random_seeded((uint64_t)session->context.tick << 32 | session->context.seed);
    uint32_t seed = session->context.seed;
    while (seed == session->context.seed) {
        seed = 1 + (uint32_t)ch_random_below(&random, MAX_NEW_SEED);
    }
    return seed;
}

static void go_back(struct app *app) {
    struct session *session = app->session;
    if (app->typing) {
        app_set_side(app, SIDE_PANEL);
        return;
    }
    if (session_shows_other_file(session) && !drafts_unsaved(&session->drafts)) {
        session_go_back(session);
        return;
    }
    if (session_shows_other_file(session)) {
        confirm_open(app, session->loaded_path);
        return;
    }
    if (session->data && session->module->scene->back(&session->context)) {
        return;
    }
    if (session->context.editing) {
        session_set_editing(session, false);
    } else if (app->side != SIDE_PANEL) {
        app_set_side(app, SIDE_PANEL);
    } else {
        confirm_begin(app, (struct operation){.kind = OPERATION_QUIT});
    }
}

static void undo_or_redo(struct app *app, bool redo) {
    struct session *session = app->session;
    const struct draft *changed = drafts_next_changed(&session->drafts, redo);
    if (changed && app->side == SIDE_TEXT) {
        pane_show(session, changed->name, 0, 0); /* so that it is seen to happen */
    }
    session->edit_is_open = false;
    if (redo ? drafts_redo(&session->drafts) : drafts_undo(&session->drafts)) {
        session_load(session, LOAD_EDIT);
    } else {
        app_notice(app, "Nothing to %s", redo ? "redo" : "undo");
    }
}

static void open_saved_game(struct app *app) {
    const struct keeping *keeping = app->session->module->scene->keeping;
    char path[PATH_SIZE];
    if (session_find_game(app->session, path)) {
        confirm_open(app, path);
    } else if (keeping) {
        app_notice(app, "No %s is saved beside %s. Drop one on the window to open it.",
                   keeping->kind, path_name(app->session->path));
    }
}

/* Ctrl+N and Ctrl+Shift+S. */
static bool names_file(struct key_press press) {
    return press.control && (press.key == 'n' || (press.key == 's' && press.shift));
}

/* Ctrl+U and Ctrl+D, in a browser. */
static bool moves_file(const struct app *app, struct key_press press) {
    return app->page && press.control && !press.repeat && (press.key == 'u' || press.key == 'd');
}

static void read_shortcut(struct app *app, struct key_press press) {
    const struct session *session = app->session;
    const bool saves_game = session_progress(session) != 0;
    if (names_file(press)) {
        picker_open(app, press.key == 'n' ? PICKER_NEW : PICKER_SAVE_AS);
    } else if (moves_file(app, press) && press.key == 'u') {
        app->page->ask_for_files();
    } else if (moves_file(app, press)) {
        picker_close(&app->picker);
        page_download(app);
    } else if (press.key == 'z' || press.key == 'y') {
        undo_or_redo(app, press.key == 'y' || press.shift);
    } else if (press.key == 's' && (saves_game || drafts_unsaved(&session->drafts))) {
        confirm_begin(app, (struct operation){OPERATION_SAVE, .saves_game = saves_game});
    } else if (press.key == 's' && !press.repeat &&
               (session->context.editing || app->side == SIDE_TEXT ||
                session->module->scene->keeping)) {
        app_notice(app, "Nothing to save");
    } else if (press.key == 'o' && !press.repeat) {
        open_saved_game(app);
    }
}

static void read_session_key(struct app *app, struct key_press press) {
    struct session *session = app->session;
    struct context *context = &session->context;
    switch (press.key) {
    case 'p':
        context->paused = !context->paused;
        break;
    case 'n':
        context->paused = true;
        session_step(session);
        break;
    case '+':
    case '-':
        session->speed = ch_clamp(session->speed + (press.key == '+' ? 1 : -1), SLOWEST, FASTEST);
        break;
    case 'r':
        session_restart(session, press.shift ? another_seed(session) : context->seed);
        break;
    case 'o':
        session_toggle_overlays(session);
        break;
    case 'e':
        session_set_editing(session, !context->editing);
        if (context->editing) {
            app_set_side(app, SIDE_PANEL); /* which has the tools */
        }
        break;
    case KEY_HOME:
        camera_reset(&context->camera);
        break;
    default:
        break;
    }
}

static void read_key(struct app *app, struct key_press press) {
    switch (press.key) {
    case KEY_PREVIOUS_SCENE:
    case KEY_NEXT_SCENE:
        show_next_scene(app, press.key == KEY_NEXT_SCENE ? 1 : -1);
        break;
    case KEY_TAB:
        open_next_example(app, press.shift ? -1 : 1);
        break;
    case 'h':
    case KEY_F1:
        app->helping = true;
        break;
    case 'm':
        app->muted = !app->muted;
        app_notice(app, "Sound %s", app->muted ? "off" : "on");
        break;
    case KEY_F3:
        app_toggle_text(app);
        break;
    case KEY_F4:
        picker_open(app, PICKER_EXAMPLES);
        break;
    case KEY_F8:
        app_show_finding(app, app->session->pane.next_finding - (press.shift ? 2 : 0));
        break;
    case KEY_F9:
        app_set_side(app, app->side == SIDE_NOTHING ? SIDE_PANEL : SIDE_NOTHING);
        break;
    case KEY_F11:
        app->wants_fullscreen = true;
        break;
    case KEY_ESCAPE:
        go_back(app);
        break;
    default:
        if (press.key >= '1' && press.key < '1' + app->session_count) {
            app_show(app, &app->sessions[press.key - '1']);
        } else if (!lesson_read_key(app, press) && app->session->data) {
            read_session_key(app, press);
        }
    }
}

/* Right Ctrl is the second player's button, and the first player's S or Z is then no shortcut. */
static bool is_two_players(const struct app *app) {
    const unsigned *held = app->input.held;
    return !app->session->context.editing && (held[DEVICE_ARROWS] & CONTROL_RANGED) &&
           held[DEVICE_WASD];
}

/* S and D answer a question, and they also steer and type. Someone whom a question surprises goes
   on for a moment, so they are no answer until his hands have come to rest. */
static void track_hands(struct app *app, double elapsed) {
    const struct input *input = &app->input;
    const bool is_answering = app->operation.asking != ASKING_NOTHING && app->busy_seconds <= 0;
    const bool steers = input->held[DEVICE_WASD] || input->pressed[DEVICE_WASD];
    const bool types = app->typing && input->press_count > 0 && key_types(input->presses[0]);
    const bool is_busy = (app->typing && *input->typed) || ((steers || types) && !is_answering);
    app->busy_seconds = is_busy ? resting_seconds : app->busy_seconds - elapsed;
}

static bool is_by_busy_hand(const struct app *app, struct key_press press) {
    const bool is_typed = app->typing && key_types(press);
    return app->busy_seconds > 0 && (app->input.pressed[DEVICE_WASD] || is_typed);
}

/* A restart, the editor, an undo or a redo, and Save as. */
static bool ends_game(const struct session *session, struct key_press press) {
    const struct drafts *drafts = &session->drafts;
    if (!press.control) {
        return press.key == 'r' || (press.key == 'e' && !session->context.editing);
    }
    if (press.key == 's') {
        return press.shift;
    }
    const bool redoes = press.key == 'y' || (press.key == 'z' && press.shift);
    return redoes ? drafts->done < drafts->count : press.key == 'z' && drafts->done > 0;
}

static void read_press(struct app *app, struct key_press press) {
    const bool is_picking = app->picker.page != PICKER_CLOSED;
    const bool may_repeat = press.key == 'n' || press.control || is_picking;
    if (press.repeat && !may_repeat) {
        return;
    }
    if (press.key == KEY_F12) {
        app->wants_screenshot = true;
    } else if (app->operation.asking != ASKING_NOTHING) {
        confirm_answer(app, press.repeat || is_by_busy_hand(app, press) ? 0 : press.key);
    } else if (is_picking && !names_file(press) && !moves_file(app, press)) {
        picker_read_key(app, press);
    } else if (app->helping &&
               (press.key == KEY_ESCAPE || press.key == 'h' || press.key == KEY_F1)) {
        app->helping = false;
    } else if (ends_game(app->session, press) && confirm_holds_back(app, press)) {
        return;
    } else if (press.control && !is_two_players(app)) {
        app->helping = false;
        read_shortcut(app, press);
    } else {
        app->helping = false;
        read_key(app, press);
    }
}

void app_read_keys(struct app *app, double elapsed) {
    const struct input *input = &app->input;
    track_hands(app, elapsed);
    if (picker_asks_name(&app->picker)) {
        picker_read_text(&app->picker, input->typed);
    }
    for (int index = 0; index < input->press_count; index++) {
        read_press(app, input->presses[index]);
    }
    if (*input->dropped && app->operation.asking == ASKING_NOTHING) {
        picker_close(&app->picker);
        if (!lesson_takes_drop(app)) {
            confirm_open(app, input->dropped);
        }
    }
    if (input->closing) {
        picker_close(&app->picker);
        confirm_begin(app, (struct operation){.kind = OPERATION_QUIT});
    }
}
