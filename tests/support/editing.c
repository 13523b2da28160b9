#include "support/editing.h"

#include "host/drafts.h"

#include <string.h>

struct desk {
    const struct editing_trial *trial;
    struct files files;
    struct drafts drafts;
    char opened[PATH_SIZE];
    char edited[PATH_SIZE];
};

static void *load(struct desk *desk) {
    files_reset(&desk->files);
    const ch_source source = files_source(&desk->files);
    const struct invocation call = {.files = &desk->files};
    void *data =
        desk->trial->scene->simulation.load(&(struct load_request){desk->opened, &source, &call});
    if (!data) {
        print_error("%s", ch_buffer_text(&desk->files.messages));
    }
    require(data);
    return data;
}

static void save_as_windows(const char *path) {
    ch_buffer wide = {0};
    test_replace(path, "\n", "\r\n");
    require(ch_encode(test_read(path), CH_UTF16_LITTLE, &wide));
    require(!disk_write(path, wide.bytes, wide.size));
    ch_buffer_free(&wide);
}

/* What lies between the edited spans must all still be there, in order. */
static void check_rest_is_untouched(const struct edits *edits, const char *after) {
    const char *before = edits->items[0].document->text;
    ch_buffer expected = {0};
    int done = 0;
    /* Applying them has sorted them, the last first. */
    for (int index = edits->count - 1; index >= 0; index--) {
        const struct edit *edit = &edits->items[index];
        ch_buffer_print(&expected, "%.*s%s", edit->span.start - done, before + done,
                        ch_buffer_text(&edit->text));
        done = edit->span.start + edit->span.length;
    }
    ch_buffer_print(&expected, "%s", before + done);
    assert_string_equal(after, ch_buffer_text(&expected));
    ch_buffer_free(&expected);
}

static void check_comments_stay(const char *original, const char *now) {
    for (const char *comment = strstr(original, "\n# "); comment;
         comment = strstr(comment + 1, "\n# ")) {
        ch_buffer line = {0};
        ch_buffer_append(&line, comment, 1 + strcspn(comment + 1, "\r\n"));
        assert_contains(now, ch_buffer_text(&line));
        ch_buffer_free(&line);
    }
}

static bool edit_once(struct desk *desk, ch_random *random) {
    void *data = load(desk);
    struct edits edits = {0};
    desk->trial->edit(data, random, &edits);
    int made = 0;
    assert_null(drafts_apply(&desk->drafts, &edits, false, &made));
    if (made > 0) {
        const struct draft *draft = desk->drafts.first;
        assert_string_equal(draft->name, desk->edited);
        check_rest_is_untouched(&edits, ch_buffer_text(&draft->text));
    }
    edits_free(&edits);
    desk->trial->scene->simulation.unload(data);
    return made > 0;
}

static void save(struct draft *draft) {
    ch_buffer bytes = {0};
    char path[PATH_SIZE];
    memcpy(path, draft->name, PATH_SIZE);
    draft_encode(draft, &bytes);
    require(!draft_save(draft, path, &bytes));
    ch_buffer_free(&bytes);
}

static void edit_and_undo(struct desk *desk, uint64_t seed) {
    char before[PATH_SIZE];
    require(path_with_extension(before, desk->edited, ".before"));
    test_copy(desk->edited, before);
    ch_random random = ch_random_seeded(seed);
    int steps = 0;
    for (int count = 0; count < desk->trial->count; count++) {
        steps += edit_once(desk, &random);
    }
    require(steps > desk->trial->count / 4);
    struct draft *draft = desk->drafts.first;
    check_comments_stay(ch_buffer_text(&draft->saved_text), ch_buffer_text(&draft->text));
    save(draft);
    desk->trial->scene->simulation.unload(load(desk));
    while (drafts_undo(&desk->drafts)) {
        steps--;
    }
    assert_int_equal(steps, 0);
    save(draft);
    assert_true(test_are_same(desk->edited, before));
    drafts_free(&desk->drafts);
}

void editing_trial_run(const struct editing_trial *trial) {
    char name[PATH_SIZE];
    char root[PATH_SIZE];
    snprintf(name, sizeof name, "editing-%s-%s", trial->folder, trial->opened);
    test_folder(root, name);
    require(test_choreo(NULL, "init '%s'", root) == 0);
    struct desk desk = {.trial = trial};
    files_open(&desk.files, trial->folder, root, NULL);
    desk.files.drafts = &desk.drafts;
    require(files_locate(&desk.files, trial->opened, desk.opened));
    require(files_locate(&desk.files, trial->edited ? trial->edited : trial->opened, desk.edited));
    edit_and_undo(&desk, trial->seed);
    save_as_windows(desk.edited);
    edit_and_undo(&desk, trial->seed + 1);
    files_close(&desk.files);
}
