/* choreo init: writes the built-in data out for editing. */
#include "app/commands.h"

static const char *write_new(const char *path, const ch_file *file) {
    char folder[PATH_SIZE];
    path_folder(path, folder);
    const char *cause = disk_make_folder(folder);
    return cause ? cause : disk_write(path, file->bytes, file->size);
}

static void report_file(const struct invocation *call, const char *path, bool written) {
    if (call->json) {
        struct json json = json_begin(call->out);
        json_text(&json, "file", path);
        json_flag(&json, "written", written);
        json_end(&json);
    } else {
        fprintf(call->out, written ? "wrote %s\n" : "kept  %s, which is already there\n", path);
    }
}

static enum status run_init(struct invocation *call) {
    const char *folder = call->operands[0];
    for (const ch_file *file = built_in_data; file->name; file++) {
        char path[PATH_SIZE];
        if (!path_join(path, folder, file->name)) {
            return command_failed(call, "the path is too long");
        }
        const bool is_new = !disk_stamp(path).exists;
        const char *cause = is_new ? write_new(path, file) : NULL;
        if (cause) {
            return command_failed(call, "cannot write %s: %s", path, cause);
        }
        report_file(call, path, is_new);
    }
    if (!call->json) {
        fprintf(call->out, "Edit these, and watch with: choreo --data %s\n", folder);
    }
    return STATUS_OK;
}

const struct command init_command = {
    .name = "init",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Writes the built-in data out for editing; never overwrites.",
    .example = "choreo init my-data",
    .run = run_init,
};
