#include "platformer/import/stand_in.h"

#include "core/reader.h"

#include <stdio.h>
#include <string.h>

static const char *read_file(void *context, const ch_request *request, ch_file *file) {
    const struct stand_in *stand_in = context;
    if (!request->named_by) {
        *file = stand_in->file;
        return NULL;
    }
    return stand_in->source->read(stand_in->source->context, request, file);
}

static void report(void *context, const ch_diagnostic *diagnostic) {
    static const char key[] = "position=";
    const struct stand_in *stand_in = context;
    ch_diagnostic told = *diagnostic;
    char message[2 * CH_MESSAGE_SIZE];
    if (diagnostic->line > 0 && strcmp(diagnostic->file, stand_in->file.name) == 0) {
        told = (ch_diagnostic){told.severity, told.file, .message = told.message, .line_text = ""};
        const char *position = strstr(diagnostic->line_text, key);
        if (position) {
            position += strlen(key);
            snprintf(message, sizeof message, "at tile %.*s: %s", (int)strcspn(position, " "),
                     position, diagnostic->message);
            told.message = message;
        }
    }
    if (stand_in->source->report) {
        stand_in->source->report(stand_in->source->context, &told);
    }
}

ch_source stand_in_source(struct stand_in *stand_in) {
    return (ch_source){read_file, report, stand_in};
}
