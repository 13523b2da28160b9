#include "host/command.h"

#include "core/text.h"

#include <math.h>
#include <string.h>

const char *option_text(const struct invocation *call, const char *name) {
    /* The last one wins, so that an alias or a script can be overridden. */
    for (int index = call->option_count - 1; index >= 0; index--) {
        if (strcmp(call->options[index].name, name) == 0) {
            return call->options[index].value;
        }
    }
    return NULL;
}

static void complain(const struct invocation *call, const char *format, va_list arguments) {
    fputs("choreo: ", call->err);
    vfprintf(call->err, format, arguments);
    fputc('\n', call->err);
}

enum status command_misused(struct invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(call, format, arguments);
    va_end(arguments);
    call->misused = true;
    return STATUS_USAGE;
}

enum status command_failed(const struct invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(call, format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

static double read_int(struct invocation *call, const char *name, double fallback, double min,
                       double max) {
    const char *text = option_text(call, name);
    if (!text) {
        return fallback;
    }
    double value = 0;
    const char *rest = ch_number_parse(text, &value);
    if (!rest || *rest || strchr(text, '.') || value != floor(value) || value < min ||
        value > max) {
        command_misused(call, "--%s must be a whole number from %.0f to %.0f, not \"%s\"", name,
                        min, max, text);
        return fallback;
    }
    return value;
}

int option_int(struct invocation *call, const char *name, int fallback, int min, int max) {
    return (int)read_int(call, name, fallback, min, max);
}

uint32_t option_seed(struct invocation *call, uint32_t fallback) {
    return (uint32_t)read_int(call, "seed", fallback, 0, UINT32_MAX);
}

ch_vec2 option_point(struct invocation *call, const char *name, ch_vec2 fallback) {
    const double furthest = 1e6;
    const char *text = option_text(call, name);
    if (!text) {
        return fallback;
    }
    ch_vec2 point = {0, 0};
    const char *rest = ch_number_parse(text, &point.x);
    rest =
        rest && *rest == ',' ? ch_number_parse(rest + 1 + strspn(rest + 1, " "), &point.y) : NULL;
    if (!rest || *rest || fabs(point.x) > furthest || fabs(point.y) > furthest) {
        command_misused(call, "--%s must be X,Y, each within a million of 0, not \"%s\"", name,
                        text);
        return fallback;
    }
    return point;
}

int option_choice(struct invocation *call, const char *name, int fallback,
                  const char *const *choices) {
    const char *text = option_text(call, name);
    const int index = text ? ch_text_index(choices, text) : fallback;
    if (!text || index != CH_NONE) {
        return index;
    }
    ch_buffer listed = {0};
    ch_list_choices(&listed, choices);
    command_misused(call, "--%s must be %s, not \"%s\"", name, ch_buffer_text(&listed), text);
    ch_buffer_free(&listed);
    return fallback;
}

struct invocation command_with_files(const struct invocation *call, struct files *files,
                                     const char *scene) {
    files_open(files, scene, option_text(call, "data"), call->program_folder);
    files->stream = call->err;
    struct invocation with_files = *call;
    with_files.files = files;
    return with_files;
}

const char *command_file(const struct invocation *call, const char *fallback) {
    if (call->operand_count > 0) {
        return call->operands[0];
    }
    char path[PATH_SIZE];
    const char *kept = files_locate(call->files, fallback, path)
                           ? ch_arena_copy(&call->files->arena, path, strlen(path))
                           : NULL;
    return kept ? kept : fallback;
}
