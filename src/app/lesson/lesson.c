/* Opening and leaving a lesson, going from step to step, and judging what the reader has done. */
#include "app/app.h"

#include <string.h>

static const double watch_seconds = 0.2;

/* The one after the scenes' own. It has no module while there is no lesson. */
static struct session *lesson_session(struct app *app) {
    return &app->sessions[app->session_count];
}

static struct session *users_session(struct app *app, const struct module *module) {
    return &app->sessions[module - modules];
}

const struct step *lesson_step(const struct app *app) {
    const struct lesson *lesson = &app->lesson;
    return lesson->script && session_is_in_lesson(app->session)
               ? &lesson->script->steps[lesson->step]
               : NULL;
}

static void end_session(struct app *app) {
    struct session *session = lesson_session(app);
    hand_stop(&app->lesson.hand, &app->input);
    if (app->session == session) {
        app->session = users_session(app, session->module);
    }
    if (session->module) {
        session_free(session);
        *session = (struct session){0};
    }
}

void lesson_close(struct app *app) {
    end_session(app);
    script_free(app->lesson.script);
    app->lesson.script = NULL;
    files_close(&app->lesson.files);
}

/* One that has loaded waits where it is, until its key is pressed again. */
static void leave(struct app *app) {
    if (!app->lesson.script) {
        lesson_close(app);
    }
    hand_stop(&app->lesson.hand, &app->input);
    app_set_side(app, SIDE_PANEL);
    app_show(app, users_session(app, app->session->module));
}

/* ---- A step ---- */

static void show_text(struct app *app, const struct step *step) {
    struct session *session = app->session;
    const char *name = step->open_file ? step->open_file : step->example;
    char path[PATH_SIZE];
    script_locate(app->lesson.script, &session->files, name, path);
    app_show_text(app, path, step->open_line, 1);
}

static void set_up(struct app *app) {
    const struct step *step = lesson_step(app);
    struct context *context = &app->session->context;
    if (!step || !app->session->data) {
        return;
    }
    if (step->chooses_overlays) {
        memcpy(context->overlays, step->overlays, sizeof context->overlays);
    }
    for (int index = 0; index < step->setting_count; index++) {
        step->settings[index].fact->set(context, step->settings[index].value);
    }
    if (step->open_line != 0) {
        show_text(app, step);
    }
    app->lesson.stage = STEP_SETTLING;
}

/* One with the user's options and data; but a built-in lesson is written for the built-in data,
   whatever the user has made of that. False without memory. */
static bool begin_session(struct app *app, const struct module *module) {
    const struct session *users = users_session(app, module);
    struct session *session = lesson_session(app);
    end_session(app);
    if (!session_create(session, module, &users->call, &app->ui)) {
        return false;
    }
    path_join(session->files.folder, "", is_built_in(app->lesson.path) ? "" : users->files.folder);
    session->files.is_lesson_copy = true;
    session->waits_for_loads = users->waits_for_loads;
    session->context.headless = users->context.headless;
    session->context.seed = users->context.seed;
    app->session = session;
    return true;
}

/* A lesson that has never loaded shows its errors over the scene's first example. */
static void begin_step(struct app *app, int number) {
    struct lesson *lesson = &app->lesson;
    const struct script *script = lesson->script;
    if (!begin_session(app, script ? script->module : app->session->module)) {
        lesson_close(app);
        app_show(app, app->session);
        app_notice(app, "Cannot begin the lesson: " CH_NO_MEMORY);
        return;
    }
    lesson->step = script ? ch_clamp(number, 0, script->step_count - 1) : number;
    lesson->ask = 0;
    lesson->stage = STEP_LOADING;
    for (int index = 0; index < MAX_ASKS; index++) {
        lesson->first_values[index] = FACT_UNKNOWN;
    }
    app->notice_seconds = 0;
    app_set_side(app, SIDE_PANEL);
    lesson_strip_place(app);
    if (script) {
        char path[PATH_SIZE];
        script_locate(script, &app->session->files, script->steps[lesson->step].example, path);
        session_open(app->session, path);
    }
    app_show(app, app->session);
    set_up(app);
}

/* The later asks are read too, so that each knows how its fact stood at first. */
static void judge(struct app *app, const struct step *step) {
    struct lesson *lesson = &app->lesson;
    struct context *context = &app->session->context;
    const int awaited = lesson->ask;
    for (int index = awaited; index < step->ask_count; index++) {
        const bool holds =
            condition_holds(&step->asks[index].until, context, &lesson->first_values[index]);
        if (holds && index == awaited) {
            lesson->ask++;
            context_play_cue(context, CUE_CHIME);
            context->requests.redraw = true;
        }
    }
}

/* ---- The file ---- */

/* False after an error; the last good lesson then goes on. */
static bool load(struct lesson *lesson) {
    files_reset(&lesson->files);
    const ch_source source = files_source(&lesson->files);
    struct script *script = script_load(lesson->path, &source);
    if (script) {
        script_free(lesson->script);
        lesson->script = script;
    }
    return script != NULL;
}

void lesson_open(struct app *app, const char *path, int step) {
    struct lesson *lesson = &app->lesson;
    lesson_close(app);
    snprintf(lesson->path, sizeof lesson->path, "%s", path);
    command_with_files(&app->session->call, &lesson->files, app->session->module->tools->name);
    load(lesson);
    begin_step(app, step);
}

static void watch(struct app *app, double elapsed) {
    struct lesson *lesson = &app->lesson;
    lesson->since_watch += elapsed;
    if (lesson->since_watch < watch_seconds) {
        return;
    }
    lesson->since_watch = 0;
    if (!files_changed(&lesson->files)) {
        return;
    }
    if (load(lesson)) {
        begin_step(app, lesson->step);
        app_notice(app, "Reloaded %s", path_name(lesson->path));
    }
    app->session->context.requests.redraw = true;
}

void lesson_update(struct app *app, double elapsed) {
    struct lesson *lesson = &app->lesson;
    if (session_is_in_lesson(app->session)) {
        watch(app, elapsed);
    }
    lesson_strip_place(app);
    const struct step *step = lesson_step(app);
    if (!step || !app->session->data) {
        hand_stop(&lesson->hand, &app->input);
    } else if (lesson->stage == STEP_LOADING) {
        set_up(app);
    } else if (lesson->stage == STEP_SETTLING) {
        /* What was set has had a frame in which to take effect, before it is judged. */
        lesson->stage = STEP_RUNNING;
    } else {
        judge(app, step);
        hand_play(&lesson->hand, step, app->session, &app->input, elapsed);
    }
}

/* ---- The user's wishes ---- */

static void enter(struct app *app) {
    const struct module *module = app->session->module;
    const ch_short_text name = ch_short_print("%s.lesson", module->tools->name);
    char path[PATH_SIZE];
    offer_dismiss(app);
    if (lesson_session(app)->module == module) {
        app_show(app, lesson_session(app));
    } else if (files_locate(&app->session->files, name.text, path)) {
        lesson_open(app, path, 0);
    } else {
        app_notice(app, "This scene has no lesson");
    }
}

static void go_on(struct app *app) {
    const struct lesson *lesson = &app->lesson;
    if (lesson->step + 1 < lesson->script->step_count) {
        begin_step(app, lesson->step + 1);
        return;
    }
    lesson_close(app);
    app_set_side(app, SIDE_PANEL);
    app_show(app, app->session);
    app_notice(app, "That was the lesson. H lists all the keys.");
}

/* The moves are written for the step as it begins, so it begins again. */
static void show(struct app *app, const struct step *step) {
    if (step->move_count > 0) {
        begin_step(app, app->lesson.step);
        hand_start(&app->lesson.hand, &app->input);
    }
}

bool lesson_read_key(struct app *app, struct key_press press) {
    const struct step *step = lesson_step(app);
    if (press.key == LESSON_KEY && session_is_in_lesson(app->session)) {
        leave(app);
    } else if (press.key == LESSON_KEY) {
        enter(app);
    } else if (step && press.key == LESSON_KEY_BACK) {
        begin_step(app, app->lesson.step - 1);
    } else if (step && press.key == LESSON_KEY_NEXT) {
        go_on(app);
    } else if (step && press.key == LESSON_KEY_SHOW) {
        show(app, step);
    } else {
        return false;
    }
    return true;
}

bool lesson_takes_drop(struct app *app) {
    const bool is_lesson = script_is_file(app->input.dropped);
    if (is_lesson) {
        lesson_open(app, app->input.dropped, 0);
    }
    return is_lesson;
}

bool lesson_holds_back(struct app *app, const struct operation *operation) {
    if (!session_is_in_lesson(app->session)) {
        return false;
    }
    if (operation->kind == OPERATION_OPEN) {
        app_notice(app, "A lesson chooses its own examples. K leaves it.");
        return true;
    }
    if (operation->kind == OPERATION_SAVE || operation->kind == OPERATION_EXPORT) {
        app_notice(app, "Not saved: a lesson works on a copy");
        return true;
    }
    if (operation->kind == OPERATION_QUIT) {
        leave(app);
        return !app->input.closing;
    }
    return false;
}
