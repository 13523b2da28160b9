/* choreo convert: the input's module does the work, and the output's extension says what it is. */
#include "app/commands.h"

static enum status write_result(const struct invocation *call, const ch_buffer *bytes) {
    const char *from = call->operands[0];
    const char *to = call->operands[1];
    const char *cause = bytes->failed ? CH_NO_MEMORY : disk_write(to, bytes->bytes, bytes->size);
    if (cause) {
        return command_failed(call, "cannot write %s: %s", to, cause);
    }
    if (call->json) {
        struct json json = json_begin(call->out);
        json_text(&json, "from", from);
        json_text(&json, "to", to);
        json_int(&json, "bytes", (int64_t)bytes->size);
        json_end(&json);
    } else {
        fprintf(call->out, "wrote %s, %zu bytes\n", to, bytes->size);
    }
    return STATUS_OK;
}

static enum status run_convert(struct invocation *call) {
    const char *from = call->operands[0];
    const char *to = call->operands[1];
    const struct module *module = module_of_file(from);
    if (!module) {
        return command_failed(call, "%s: %s", from, module_missing_cause(from));
    }
    if (disk_stamp(to).exists && !option_text(call, "force")) {
        return command_failed(call, "%s already exists; add --force to overwrite it", to);
    }
    struct files files;
    const struct invocation own = command_with_files(call, &files, module->tools->name);
    ch_buffer bytes = {0};
    const enum conversion result = module_convert(module, &own, from, to, &bytes);
    enum status status = STATUS_FAILED;
    if (result == CONVERTED) {
        status = write_result(call, &bytes);
    } else if (result == CONVERSION_UNKNOWN) {
        status = command_misused(call, "%s cannot be converted to \"%s\". %s", from,
                                 path_extension(to), convert_command.summary);
    }
    ch_buffer_free(&bytes);
    files_close(&files);
    return status;
}

static const struct command_option convert_options[] = {
    {"force", NULL, "overwrite OUT", false},
    {0},
};

const struct command convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "A tactic becomes .tac or .tactic, a map .level, and a realm or level .dot.",
    .example = "choreo convert 4-4-2.tactic MINE.TAC",
    .options = convert_options,
    .run = run_convert,
};
