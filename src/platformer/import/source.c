/* A source in which converted text stands in for a foreign map. The user never sees that text, so
   what is reported about one of its lines names the tile instead. */
#include "platformer/import/importer.h"

#include <stdio.h>
#include <string.h>

static const char *read_file(void *context, const ch_request *request, ch_file *file) {
    const struct converted_map *converted = context;
    if (!request->named_by && converted->file.bytes) {
        *file = converted->file;
        return NULL;
    }
    return converted->source->read(converted->source->context, request, file);
}

static void report(void *context, const ch_diagnostic *diagnostic) {
    static const char key[] = "position=";
    const struct converted_map *converted = context;
    ch_diagnostic told = *diagnostic;
    char message[2 * CH_MESSAGE_SIZE];
    if (diagnostic->line > 0 && strcmp(diagnostic->file, converted->file.name) == 0) {
        told = (ch_diagnostic){told.severity, told.file, .message = told.message, .line_text = ""};
        const char *position = strstr(diagnostic->line_text, key);
        if (position) {
            position += strlen(key);
            snprintf(message, sizeof message, "at tile %.*s: %s", (int)strcspn(position, " "),
                     position, diagnostic->message);
            told.message = message;
        }
    }
    if (converted->source->report) {
        converted->source->report(converted->source->context, &told);
    }
}

ch_source converted_source(struct converted_map *converted) {
    return (ch_source){read_file, report, converted};
}
