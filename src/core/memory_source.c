/* The source that reads files held in memory. */
#include "core/text.h"

#include <string.h>

static const ch_file *find_in_memory(const ch_memory *memory, const char *name,
                                     const char *ending) {
    const size_t length = strlen(name);
    for (int index = 0; index < memory->file_count; index++) {
        const ch_file *file = &memory->files[index];
        if (strncmp(file->name, name, length) == 0 && ch_text_equal(file->name + length, ending)) {
            return file;
        }
    }
    return NULL;
}

static const char *read_memory(void *context, const ch_request *request, ch_file *file) {
    const ch_file *found = find_in_memory(context, request->name, "");
    for (const char *const *ending = request->extensions; !found && ending && *ending; ending++) {
        found = find_in_memory(context, request->name, *ending);
    }
    if (!found) {
        return "there is no such file";
    }
    *file = *found;
    return NULL;
}

static void report_to_memory(void *context, const ch_diagnostic *diagnostic) {
    ch_memory *memory = context;
    const size_t used = strlen(memory->messages);
    ch_diagnostic_format(diagnostic, memory->messages + used, sizeof memory->messages - used);
    memory->errors += diagnostic->severity == CH_ERROR;
    memory->warnings += diagnostic->severity == CH_WARNING;
}

ch_source ch_memory_source(ch_memory *memory) {
    return (ch_source){read_memory, report_to_memory, memory};
}
