/* The libFuzzer target for a recovery copy's list of contents. What it can read, it recovers. */
#include "support/testing.h"

#include "app/app.h"
#include "app/recovery_copy.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static char folder[PATH_SIZE];
static struct invocation call;

/* A list may name these as its kept files, and as the files that were edited. */
static void fill_folder(void) {
    test_folder(folder, "fuzz-recovery");
    test_write(folder, "a.level", "level A\nmap\n....\n....\n####\nend\nplayer position=1,1\n");
    test_write(folder, "a.realm", "realm A\nmap\n....\nend\nlord ann position=0,0 recruited=yes\n");
    test_write(folder, "a.tactic", "tactic A from=4-4-2\n");
    test_write(folder, "a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n@@\n");
    test_write(folder, "empty", "");
    test_write(folder, "game.campaign",
               "campaign A realm=a.realm fingerprint=0\nwar night=3 seed=1 dice=7\n");
}

static void recover(const struct recovery_copy *copy, struct ui *ui) {
    static struct session session;
    require(session_create(&session, module_named(copy_field(copy, COPY_SCENE)), &call, ui));
    session.waits_for_loads = true;
    session.files.stream = NULL;
    require(copy_restore(copy, folder, &session));
    if (session.data && *copy_field(copy, COPY_GAME)) {
        copy_place_game(copy, &session);
    }
    struct recovery_copy next = {0};
    copy_take(&next, &session);
    copy_free(&next);
    drafts_undo(&session.drafts);
    drafts_redo(&session.drafts);
    session_free(&session);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static struct app *app;
    if (!app) {
        fill_folder();
        call = (struct invocation){.out = stdout, .err = stderr};
        app = app_create(&call, 1);
    }
    char path[PATH_SIZE];
    require(app && path_join(path, folder, "contents") && !disk_write(path, bytes, size));
    struct recovery_copy copy = {0};
    ch_buffer offer = {0};
    if (!copy_read(&copy, folder) && copy_describe(&copy, &offer)) {
        recover(&copy, &app->ui);
    }
    ch_buffer_free(&offer);
    copy_free(&copy);
    return 0;
}
