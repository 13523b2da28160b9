/* The offer of a lesson on a first visit. An answer is remembered by an empty file, named after
   the scene, in a folder beside those in which the user's edits are saved. */
#include "app/app.h"

static const char folder_name[] = "lessons-offered";

void offer_lessons(struct app *app) {
    struct files answers = {.scene = folder_name};
    files_use_saved(&answers);
    for (int index = 0; index < module_count; index++) {
        char path[PATH_SIZE];
        app->lesson.is_offered[index] = !files_locate(&answers, modules[index].tools->name, path);
    }
}

bool offer_is_shown(const struct app *app) {
    return app->lesson.is_offered[app->session - app->sessions];
}

void offer_dismiss(struct app *app) {
    const struct module *module = app->session->module;
    if (!offer_is_shown(app)) {
        return;
    }
    app->lesson.is_offered[app->session - app->sessions] = false;
    struct files answers = {.scene = folder_name};
    const ch_short_text name = ch_short_print(BUILT_IN_PREFIX "/%s", module->tools->name);
    char path[PATH_SIZE];
    const char *cause = files_place_to_save(&answers, name.text, path);
    if (!cause) {
        cause = disk_write(path, "", 0);
    }
    if (cause) {
        app_notice(app, "The lesson will be offered again, since that cannot be saved: %s", cause);
    }
}
