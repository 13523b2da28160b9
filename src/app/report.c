/* The window's --json line: what is on screen, for scripts and tests. */
#include "app/app.h"

#include <inttypes.h>

static void report_scene(const struct session *session, struct json *json) {
    const struct stage *stage = &session->stage;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, history_hash(session->history));
    json_text(json, "hash", hash);
    const ch_vec2 origin = camera_to_screen(&stage->camera, ch_vec(0, 0));
    const ch_vec2 scale = camera_scale(&stage->camera);
    json_number(json, "origin_x", origin.x, 2);
    json_number(json, "origin_y", origin.y, 2);
    json_number(json, "unit_x", scale.x, 4);
    json_number(json, "unit_y", scale.y, 4);
    session->module->scene->report(stage, json);
}

void app_report(const struct app *app, FILE *out) {
    static const char *const questions[] = {NULL, "unsaved", "conflict"};
    const struct session *session = app->session;
    const struct stage *stage = &session->stage;
    struct json json = json_begin(out);
    json_text(&json, "scene", session->module->tools->name);
    json_text(&json, "file", session->data ? session->loaded_path : NULL);
    json_whole(&json, "loads", (int64_t)stage->load_count);
    json_whole(&json, "errors", session->problems.size > 0 ? ch_max(1, session->files.errors) : 0);
    json_whole(&json, "seed", stage->seed);
    json_whole(&json, "tick", stage->tick);
    json_number(&json, "speed", ldexp(1, session->speed), 3);
    json_flag(&json, "paused", stage->paused);
    json_flag(&json, "editing", stage->editing);
    json_flag(&json, "unsaved", drafts_unsaved(&session->drafts) != NULL);
    json_text(&json, "asking", questions[app->errand.asking]);
    json_text(&json, "notice", app->notice_seconds > 0 ? app->notice : NULL);
    if (session->data) {
        report_scene(session, &json);
    }
    json_end(&json);
    fflush(out);
}
