/* The main loop: read the input, make the ticks that are due, draw, and sleep until the next
   frame. */
#include "app/commands.h"

#include "app/chrome/chrome.h"
#include "app/recovery.h"
#include "draw/canvas.h"
#include "host/clock.h"
#include "host/interrupt.h"
#include "host/system/system.h"
#include "sdl/window.h"

#include <stdlib.h>

enum {
    ICON_SIZE = 64,
    MAX_SCREENSHOTS = 10000,
    HIDDEN_MILLISECONDS = 100,
    REPORT_MILLISECONDS = 50
};

struct loop {
    struct app *app;
    struct window *window;
    struct events *events;
    const struct invocation *call;
    double last_report;
};

/* Xlib calls exit when it loses the display, so the last edits are kept from there. */
static struct app *running_app;

static void stop_running(void) {
    if (running_app) {
        recovery_stop(running_app);
        running_app = NULL;
    }
}

/* From here on, an interrupt ends the loop, and the program then ends in the usual way. */
static bool start_running(struct app *app) {
    if (atexit(stop_running) != 0 || !recovery_start(app)) {
        return false;
    }
    running_app = app;
    interrupt_hold();
    return true;
}

static void set_icon(struct window *window) {
    struct image icon = {0};
    if (image_resize(&icon, ICON_SIZE, ICON_SIZE)) {
        const struct canvas canvas = canvas_over(icon, 1, NULL);
        canvas_round_rect(&canvas, canvas_area(&canvas), ICON_SIZE / 5.0, COLOUR_PANEL);
        logo_draw(&canvas, rect_centre(canvas_area(&canvas)), ICON_SIZE * 0.7);
        window_set_icon(window, &icon);
    }
    image_free(&icon);
}

static void set_title(const struct loop *loop) {
    const struct session *session = loop->app->session;
    char title[NOTICE_SIZE];
    snprintf(title, sizeof title, "choreo - %.40s - %.160s%s", session->module->scene->title,
             path_name(session->path), session_has_unsaved_edits(session) ? " (unsaved)" : "");
    window_set_title(loop->window, title);
}

/* In the working folder, under the first name that is free. */
static void take_screenshot(struct app *app) {
    char name[NOTICE_SIZE] = "";
    for (int number = 1; number < MAX_SCREENSHOTS && (!*name || disk_stamp(name).exists);
         number++) {
        snprintf(name, sizeof name, "choreo-%s-%d.png", app->session->module->tools->name, number);
    }
    const char *cause = screenshot_save(&app->picture, name);
    if (cause) {
        app_notice(app, "Cannot save %s: %s", name, cause);
    } else {
        app_notice(app, "Saved %s", name);
        page_download_file(app, name);
    }
}

/* Twenty lines a second while it runs, and one for the frame in which it comes to rest. */
static void report(struct loop *loop) {
    const double now = clock_milliseconds();
    const struct session *session = loop->app->session;
    if (!session->data && session_is_loading(session)) {
        return; /* A line has the scene's fields, or errors. */
    }
    if (loop->call->json &&
        (now - loop->last_report >= REPORT_MILLISECONDS || loop->app->frames_to_draw == 0)) {
        app_report(loop->app, loop->call->out);
        loop->last_report = now;
    }
}

/* Somebody who watches, or plays with a gamepad, touches nothing that a screensaver notices. */
static bool is_in_play(const struct app *app) {
    const struct session *session = app->session;
    return session->data && !session->context.paused && !app_is_covered(app);
}

static bool run_frame(struct loop *loop, const struct window_facts *facts, double elapsed) {
    struct app *app = loop->app;
    if (!facts->hidden && !app_resize(app, facts->pixels, facts->density)) {
        return false;
    }
    events_read(loop->events, &app->input, facts->density / app->canvas.scale);
    if (app->page) {
        page_read_input(app);
    }
    const bool is_asleep = facts->hidden && !app->input.anything;
    const bool is_stale = !is_asleep && app_update(app, facts->hidden ? 0 : elapsed);
    window_keep_awake(!facts->hidden && is_in_play(app));
    if (!is_stale) {
        return true;
    }
    app_draw(app);
    set_title(loop);
    if (app->page) {
        page_follow(app);
    }
    report(loop);
    if (app->wants_screenshot) {
        take_screenshot(app);
    }
    if (app->wants_fullscreen) {
        window_toggle_fullscreen(loop->window);
    }
    app->wants_screenshot = false;
    app->wants_fullscreen = false;
    return window_show(loop->window, &app->picture);
}

/* Vsync may be promised and absent, so the loop keeps its own pace. Returns the new `due`. */
static double wait_for_frame(double due, const struct window_facts *facts) {
    const double period = facts->hidden ? HIDDEN_MILLISECONDS : 1000 / facts->refresh_rate;
    const double now = clock_milliseconds();
    due = ch_max_real(due + period, now);
    thread_await_frame(due - now);
    return due;
}

enum status loop_run(struct app *app, struct window *window, const struct invocation *call) {
    struct loop loop = {app, window, events_open(), call, 0};
    if (!loop.events) {
        return command_failed(call, CH_NO_MEMORY);
    }
    if (!start_running(app)) {
        events_close(loop.events);
        return command_failed(call, CH_NO_MEMORY);
    }
    system_leave_console();
    set_icon(window);
    struct window_facts facts = window_facts(window);
    bool working = run_frame(&loop, &facts, 0);
    /* Sound can be slow to start, so it waits until there is something to look at. */
    app->sound = sound_open();
    double last = clock_milliseconds();
    double due = last;
    while (working && !app->finished && !interrupt_is_waiting()) {
        due = wait_for_frame(due, &facts);
        const double now = clock_milliseconds();
        facts = window_facts(window);
        working = run_frame(&loop, &facts, (now - last) / 1000);
        recovery_update(app, (now - last) / 1000);
        last = now;
    }
    stop_running();
    const enum status status =
        working ? STATUS_OK
                : command_failed(call, "the window cannot be drawn: %s", window_error());
    sound_close(app->sound);
    app->sound = NULL;
    events_close(loop.events);
    return status;
}
