/* The offer of a lesson on a first visit. An answer is remembered by an empty file, named after
   the scene, in a folder beside those in which the user's edits are saved. */
#include "app/app.h"

#include "host/user_folder.h"

static const char folder_name[] = "lessons-offered";

void offer_lessons(struct app *app) {
    char folder[PATH_SIZE];
    const bool has_home = user_folder(folder_name, folder);
    for (int index = 0; index < module_count; index++) {
        char path[PATH_SIZE];
        const bool is_answered = has_home && path_join(path, folder, modules[index].tools->name) &&
                                 disk_stamp(path).exists;
        app->lesson.is_offered[index] = !is_answered;
    }
}

bool offer_is_shown(const struct app *app) {
    return app->lesson.is_offered[app->session - app->sessions];
}

/* Returns NULL, or the cause. */
static const char *keep_answer(const struct module *module) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (!user_folder(folder_name, folder) || !path_join(path, folder, module->tools->name)) {
        return "there is no home folder";
    }
    const char *cause = disk_make_folder(folder);
    return cause ? cause : disk_write(path, "", 0);
}

void offer_dismiss(struct app *app) {
    if (!offer_is_shown(app)) {
        return;
    }
    app->lesson.is_offered[app->session - app->sessions] = false;
    const char *cause = keep_answer(app->session->module);
    if (cause) {
        app_notice(app, "The lesson will be offered again, since that cannot be saved: %s", cause);
    }
}
