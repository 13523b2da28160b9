/* choreo [SCENE] [FILE]: the window, or with --screenshot one frame of it. */
#include "app/commands.h"

#include "core/text.h"
#include "draw/canvas.h"

#include <string.h>

enum { MAX_TICKS = 100000000, LARGEST_SIDE = 8192, MAX_SCALE = 4 };

struct settings {
    const struct module *module;
    const char *file;
    const char *screenshot;
    int ticks;
    int step; /* of a lesson, from 1 */
    uint32_t seed;
    double scale; /* 0 when it is not given */
    ch_cell size;
};

static double read_scale(struct invocation *call) {
    const char *text = option_text(call, "scale");
    double scale = 0;
    const char *rest = text ? ch_number_parse(text, &scale) : "";
    if (text && (!rest || *rest || scale < 1 || scale > MAX_SCALE)) {
        command_misused(call, "--scale must be from 1 to %d, not \"%s\"", MAX_SCALE, text);
        return 0;
    }
    return scale;
}

static ch_cell read_size(struct invocation *call, double scale) {
    const char *text = option_text(call, "size");
    ch_vec2 size = {USUAL_WIDTH * scale, USUAL_HEIGHT * scale};
    const char *rest = text ? ch_number_parse(text, &size.x) : NULL;
    rest = rest && *rest == 'x' ? ch_number_parse(rest + 1, &size.y) : NULL;
    const ch_cell min = {(int)(MIN_WIDTH * scale), (int)(MIN_HEIGHT * scale)};
    if (text && (!rest || *rest || size.x < min.x || size.y < min.y ||
                 ch_max_real(size.x, size.y) > LARGEST_SIDE)) {
        command_misused(call, "--size must be from %dx%d to %dx%d, not \"%s\"", min.x, min.y,
                        LARGEST_SIDE, LARGEST_SIDE, text);
        return min;
    }
    return (ch_cell){(int)size.x, (int)size.y};
}

static struct settings read_settings(struct invocation *call) {
    struct settings settings = {
        .module = call->files ? module_named(call->files->scene) : NULL,
        .file = call->operand_count > 0 ? call->operands[0] : NULL,
        .screenshot = option_text(call, "screenshot"),
    };
    settings.ticks = option_int(call, "ticks", 0, 0, MAX_TICKS);
    settings.step = option_int(call, "step", 1, 1, MAX_STEPS);
    settings.seed = option_seed(call, 1);
    settings.scale = read_scale(call);
    settings.size = read_size(call, ch_max_real(settings.scale, 1));
    if (settings.file && option_text(call, "example")) {
        command_misused(call, "give a FILE or --example, not both");
    }
    if (option_text(call, "step") && !(settings.file && script_is_file(settings.file))) {
        command_misused(call, "--step needs a lesson as its FILE");
    }
    /* Whoever forgets the picture's name must not lose the file that he meant to open. */
    const char *picture = settings.screenshot;
    if (picture && *path_extension(picture) && !ch_text_ends_with(picture, ".png") &&
        (module_of_file(picture) || script_is_file(picture))) {
        command_misused(call, "--screenshot needs a name for the picture; %s is a data file",
                        picture);
    }
    return settings;
}

/* With or without its extension. */
static bool find_example(const struct session *session, const char *name, char path[PATH_SIZE],
                         ch_buffer *known) {
    struct name_list examples = session_examples(session);
    bool found = false;
    for (int index = 0; index < examples.count && !found; index++) {
        char stem[PATH_SIZE];
        path_with_extension(stem, examples.names[index], "");
        ch_buffer_print(known, " %s", stem);
        found = (ch_text_equal(name, stem) || ch_text_equal(name, examples.names[index])) &&
                files_locate(&session->files, examples.names[index], path);
    }
    names_free(&examples);
    return found;
}

static enum status open_example(struct app *app, struct invocation *call,
                                const struct module *module) {
    const char *name = option_text(call, "example");
    char path[PATH_SIZE];
    ch_buffer known = {0};
    bool found = false;
    for (int index = 0; index < app->session_count && !found; index++) {
        app->session = &app->sessions[index];
        found = (!module || module == app->session->module) &&
                find_example(app->session, name, path, &known);
    }
    if (found) {
        session_open(app->session, path);
    } else {
        command_misused(call, "there is no example \"%s\"; there are:%s", name,
                        ch_buffer_text(&known));
    }
    ch_buffer_free(&known);
    return found ? STATUS_OK : STATUS_USAGE;
}

/* A bare name may be that of any scene's lesson. */
static enum status open_lesson(struct app *app, struct invocation *call,
                               const struct settings *settings) {
    const char *file = settings->file;
    char path[PATH_SIZE];
    bool is_found = disk_stamp(file).exists && path_join(path, "", file);
    for (int index = 0; index < app->session_count && !is_found && !strchr(file, '/'); index++) {
        is_found = files_locate(&app->sessions[index].files, file, path);
    }
    if (!is_found) {
        return command_failed(call, "%s: there is no such file", file);
    }
    app->session = &app->sessions[settings->module ? settings->module - modules : 0];
    lesson_open(app, path, settings->step - 1);
    const struct script *script = app->lesson.script;
    if (script && settings->step > script->step_count) {
        return command_misused(call, "--step must be from 1 to %d in this lesson",
                               script->step_count);
    }
    return script || !settings->screenshot ? STATUS_OK : STATUS_FAILED;
}

/* A file with errors still opens, to be mended while one watches; a missing one does not. */
static enum status open_first(struct app *app, struct invocation *call,
                              const struct settings *settings) {
    const struct module *module = settings->module;
    if (option_text(call, "example")) {
        return open_example(app, call, module);
    }
    if (settings->file && script_is_file(settings->file)) {
        return open_lesson(app, call, settings);
    }
    if (!module) {
        module = settings->file ? module_of_file(settings->file) : &modules[0];
    }
    if (!module) {
        return command_failed(call, "%s: %s", settings->file, module_missing_cause(settings->file));
    }
    app->session = &app->sessions[module - modules];
    char path[PATH_SIZE];
    const char *file = settings->file;
    if (file && !disk_stamp(file).exists) {
        if (strchr(file, '/') || !files_locate(&app->session->files, file, path)) {
            return command_failed(call, "%s: there is no such file", file);
        }
        file = path;
    }
    session_open(app->session, file);
    return STATUS_OK;
}

/* As if each tick had a frame of its own, so that the camera is where it would be. */
static void run_ticks(struct app *app, int ticks) {
    struct session *session = app->session;
    const bool was_paused = session->context.paused;
    for (int tick = 0; tick < ticks && session->data; tick++) {
        session->context.paused = true;
        app_update(app, 1.0 / CH_TICKS_PER_SECOND);
        if (session->context.tick == tick) {
            session_tick(session);
        }
    }
    session->context.paused = was_paused;
}

static enum status run_unseen(struct app *app, const struct invocation *call, const char *path) {
    if (!app->session->data) {
        return STATUS_FAILED;
    }
    app_update(app, 0);
    app->session->context.blend = 1;
    app_draw(app);
    app_draw(app); /* with the labels clear of the cards */
    const char *cause = screenshot_save(&app->picture, path);
    if (cause) {
        return command_failed(call, "cannot write %s: %s", path, cause);
    }
    if (call->json) {
        app_report(app, call->out);
    } else {
        fprintf(call->out, "wrote %s\n", path);
    }
    return STATUS_OK;
}

static enum status run_seen(struct app *app, const struct invocation *call,
                            const struct settings *settings) {
    const double scale = ch_max_real(settings->scale, 1);
    const struct window_settings window_settings = {
        .size = settings->size,
        .min_size = {(int)(MIN_WIDTH * scale), (int)(MIN_HEIGHT * scale)},
        .fullscreen = option_text(call, "fullscreen") != NULL};
    struct window *window = window_open(&window_settings);
    if (!window) {
        return command_failed(call, "cannot open a window: %s. --screenshot F.png needs no display",
                              window_error());
    }
    const enum status status = loop_run(app, window, call);
    window_close(window);
    return status;
}

static enum status run_app(struct app *app, struct invocation *call,
                           const struct settings *settings) {
    app->fixed_scale = settings->scale;
    if (!app_resize(app, settings->size, 1)) {
        return command_failed(call, CH_NO_MEMORY);
    }
    for (int index = 0; index < app->session_count; index++) {
        app->sessions[index].context.headless = settings->screenshot != NULL;
        if (!settings->screenshot) {
            files_use_saved(&app->sessions[index].files);
        }
    }
    /* Whoever names a file is past his first visit, unless a link has named it for him. */
    if (app->page || (!settings->screenshot && !settings->file && !option_text(call, "example"))) {
        offer_lessons(app);
    }
    const enum status status = open_first(app, call, settings);
    if (status != STATUS_OK) {
        return status;
    }
    session_await(app->session, settings->ticks > 0 ? INFINITY : 0);
    run_ticks(app, settings->ticks);
    for (int index = 0; index < app->session_count; index++) {
        app->sessions[index].context.paused = option_text(call, "paused") != NULL;
    }
    app->session->context.paused |= option_text(call, "paused") != NULL;
    return settings->screenshot ? run_unseen(app, call, settings->screenshot)
                                : run_seen(app, call, settings);
}

static enum status run_window(struct invocation *call) {
    const struct settings settings = read_settings(call);
    if (call->misused) {
        return STATUS_USAGE;
    }
    struct app *app = app_create(call, settings.seed);
    if (!app) {
        return STATUS_FAILED;
    }
    const enum status status = run_app(app, call, &settings);
    app_free(app);
    return status;
}

static const struct command_option window_options[] = {
    {"example", "NAME", "open one of the scene's examples", false},
    {"seed", "N", "the seed of the dice (default: 1)", false},
    {"paused", NULL, "start paused", false},
    {"ticks", "N", "start N ticks in; 60 are a second", false},
    {"step", "N", "start a lesson at this step", false},
    {"screenshot", "F.png", "save one frame and exit; needs no display", false},
    {"size", "WxH", "the window's size (default: 1280x720)", false},
    {"scale", "N", "draw everything N times as large, 1 to 4", false},
    {"fullscreen", NULL, "fill the screen", false},
    {0},
};

const struct command window_command = {
    .name = "",
    .operands = "[SCENE] [FILE]",
    .max_operands = 1,
    .summary = "Opens the window; a file alone picks its scene.",
    .example = "choreo pitch --seed 7",
    .options = window_options,
    .run = run_window,
};
