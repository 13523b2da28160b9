/* The window's --json line: what is on screen, for scripts and tests. */
#include "app/app.h"

#include <inttypes.h>

static void report_scene(const struct session *session, struct json *json) {
    const struct context *context = &session->context;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, history_hash(session->history));
    json_text(json, "hash", hash);
    const ch_vec2 origin = camera_to_screen(&context->camera, ch_vec(0, 0));
    const ch_vec2 scale = camera_scale(&context->camera);
    json_number(json, "origin_x", origin.x, 2);
    json_number(json, "origin_y", origin.y, 2);
    json_number(json, "unit_x", scale.x, 4);
    json_number(json, "unit_y", scale.y, 4);
    session->module->scene->report(context, json);
}

static int count_errors(const struct app *app) {
    const struct session *session = app->session;
    const int in_lesson = session_is_in_lesson(session) ? app->lesson.files.errors : 0;
    return in_lesson + (session->problems.size > 0 ? session->problem_count : 0);
}

void app_report(const struct app *app, FILE *out) {
    static const char *const questions[] = {NULL, "unsaved", "conflict", "game", "recovery"};
    const struct session *session = app->session;
    const struct context *context = &session->context;
    struct json json = json_begin(out);
    json_text(&json, "scene", session->module->tools->name);
    json_text(&json, "file", session->data ? session->loaded_path : NULL);
    json_int(&json, "loads", (int64_t)context->load_count);
    json_int(&json, "errors", count_errors(app));
    json_int(&json, "seed", context->seed);
    json_int(&json, "tick", context->tick);
    json_number(&json, "speed", ldexp(1, session->speed), 3);
    json_flag(&json, "paused", context->paused);
    json_flag(&json, "editing", context->editing);
    json_flag(&json, "unsaved", session_has_unsaved_edits(session));
    json_text(&json, "asking", questions[app->operation.asking]);
    json_text(&json, "notice", app->notice_seconds > 0 ? app->notice : NULL);
    const struct step *step = lesson_step(app);
    if (step) {
        json_int(&json, "lesson_step", app->lesson.step + 1);
        json_flag(&json, "lesson_step_done", app->lesson.ask == step->ask_count);
    }
    json_int(&json, "warnings", findings_count(session_findings(session), CH_WARNING));
    if (session->data) {
        report_scene(session, &json);
    }
    json_end(&json);
}
