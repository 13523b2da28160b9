/* choreo convert: the input's module does the work, and the output's extension says what it is. */
#include "app/commands.h"

#include "core/text.h"

enum { KIND_SIZE = 32 };

/* A conversion is written afresh, without the author's comments. So where it would replace the
   very text that it came from, that text takes its place. Returns NULL, or why it cannot. */
static const char *keep_own_text(const struct module *module, const char *from, const char *to,
                                 ch_buffer *bytes) {
    ch_buffer original = {0};
    const char *cause = disk_read(from, &original);
    const ch_file file = {from, ch_buffer_text(&original), original.size};
    char extension[KIND_SIZE] = ".";
    ch_file_kind(&file, extension + 1, sizeof extension - 1);
    if (!cause && ch_text_equal(extension, path_extension(to))) {
        ch_encoding encoding = CH_UTF8;
        ch_buffer_clear(bytes);
        cause = ch_decode(&file, bytes, &encoding);
    } else if (!cause && ch_text_index(module->tools->kinds, extension + 1) != CH_NONE) {
        cause = "it is the file being converted, whose text would be lost";
    }
    ch_buffer_free(&original);
    return cause;
}

static enum status write_result(const struct invocation *call, const struct module *module,
                                ch_buffer *bytes) {
    const char *from = call->operands[0];
    const char *to = call->operands[1];
    const char *cause = disk_is_same_file(from, to) ? keep_own_text(module, from, to, bytes) : NULL;
    if (!cause) {
        cause = bytes->failed ? CH_NO_MEMORY : disk_write(to, bytes->bytes, bytes->size);
    }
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
        status = write_result(call, module, &bytes);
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
