/* The memory, messages and limits that all parts of a conversion share. */
#include "core/encoding.h"
#include "platformer/import/tree.h"

#include <stdio.h>
#include <string.h>

/* Each is well above what seven layers of the largest map need. */
enum { MAX_PARSED_MIB = 48, MAX_MEMORY_MIB = 1024, MAX_STEPS = 200000000, MIB = 1024 * 1024 };

bool importer_run(struct importer *importer, void (*work)(struct importer *)) {
    importer->reader.first_name = importer->file.name;
    if (setjmp(importer->stop) == 0) {
        importer->glossary.by_hash = importer_allocate(importer, NAME_HASHES, sizeof(void *));
        options_read(importer);
        /* The one beside the map, or else the one among the data. */
        const struct node naming = {.text = "import.vocabulary", .file = importer->file.name};
        vocabulary_read(&importer->glossary.vocabulary, &importer->reader,
                        importer_read(importer, &naming, "vocabulary").name);
        importer_check(importer);
        work(importer);
    }
    ch_arena_free(importer->scratch);
    ch_buffer_free(&importer->decoded);
    ch_buffer_free(&importer->notes);
    ch_buffer_free(&importer->records);
    return ch_reader_finish(&importer->reader);
}

void importer_fail(struct importer *importer, const struct node *at, const char *format, ...) {
    char message[CH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ch_report_file(&importer->reader, CH_ERROR, at ? at->file : importer->file.name,
                   at ? at->line : 0, "%s", message);
    longjmp(importer->stop, 1);
}

void importer_check(struct importer *importer) {
    if (importer->reader.error_count > 0) {
        longjmp(importer->stop, 1);
    }
}

void importer_say(struct importer *importer, ch_severity severity, const char *format, ...) {
    char message[2 * CH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ch_report_file(&importer->reader, severity, importer->file.name, 0, "%s", message);
    ch_buffer_print(&importer->notes, "# %s\n", message);
}

void listing_add(struct listing *listing, const char *item) {
    enum { LINE = 70, MAX_LINES = 6 };
    if (listing->line && strlen(listing->line) > LINE) {
        importer_say(listing->importer, listing->severity, "%s: %s%s", listing->heading,
                     listing->line, ++listing->lines == MAX_LINES ? ", and more" : "");
        listing->line = NULL;
    }
    if (listing->lines < MAX_LINES) {
        listing->line = listing->line
                            ? importer_print(listing->importer, "%s, %s", listing->line, item)
                            : importer_print(listing->importer, "%s", item);
    }
}

void listing_end(struct listing *listing) {
    if (listing->line) {
        importer_say(listing->importer, listing->severity, "%s: %s", listing->heading,
                     listing->line);
    }
}

void importer_step(struct importer *importer, int steps) {
    importer->steps += steps;
    if (importer->steps > MAX_STEPS) {
        importer_fail(importer, NULL, "the map holds too many tiles, shapes and names to work out");
    }
}

static void *allocate(struct importer *importer, ch_arena *arena, size_t size) {
    importer->bytes_allocated += size;
    if (importer->bytes_allocated > (size_t)MAX_MEMORY_MIB * MIB) {
        importer_fail(importer, NULL, "the map needs more than %d MiB of memory", MAX_MEMORY_MIB);
    }
    void *memory = ch_arena_allocate(arena, 1, size);
    if (!memory) {
        importer_fail(importer, NULL, CH_NO_MEMORY);
    }
    return memory;
}

void *importer_allocate(struct importer *importer, size_t count, size_t size) {
    return allocate(importer, &importer->scratch, count * size);
}

void *importer_keep(struct importer *importer, size_t size) {
    return allocate(importer, &importer->reader.arena, size);
}

const char *importer_print(struct importer *importer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = importer_keep(importer, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

ch_file importer_read(struct importer *importer, const struct node *naming, const char *what) {
    const ch_source *source = importer->reader.source;
    const ch_request request = {.name = naming->text, .named_by = naming->file};
    ch_file file = {0};
    const char *why = source->read(source->context, &request, &file);
    if (why) {
        importer_fail(importer, naming, "cannot read the %s %s: %s", what,
                      quoted(naming->text).text, why);
    }
    return file;
}

char *importer_decode(struct importer *importer, const ch_file *file) {
    ch_buffer_clear(&importer->decoded);
    const char *why = ch_decode(file, &importer->decoded, &(ch_encoding){CH_UTF8});
    ch_buffer_append(&importer->decoded, "", 0);
    if (why || importer->decoded.failed) {
        importer_fail(importer, &(struct node){.file = file->name}, "%s", why ? why : CH_NO_MEMORY);
    }
    importer->bytes_parsed += importer->decoded.size;
    if (importer->bytes_parsed > (size_t)MAX_PARSED_MIB * MIB) {
        importer_fail(importer, NULL, "a map's files may together have %d MiB", MAX_PARSED_MIB);
    }
    return importer->decoded.bytes;
}

const char *file_stem(struct importer *importer, const char *path, const char *separators) {
    const char *name = path;
    for (const char *letter = path; *letter; letter++) {
        name = strchr(separators, *letter) ? letter + 1 : name;
    }
    const char *dot = strrchr(name, '.');
    return importer_print(importer, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

ch_short_text quoted(const char *name) {
    enum { MAX_QUOTED_BYTES = 63 };
    ch_short_text result = {"\""};
    size_t size = 1;
    while (*name && size < MAX_QUOTED_BYTES) {
        uint32_t character = 0;
        const size_t length = (size_t)ch_utf8_read(name, &character);
        if (ch_is_control(character) || ch_is_line_break(character) ||
            character == CH_REPLACEMENT_CHARACTER) {
            result.text[size++] = '?';
        } else {
            memcpy(&result.text[size], name, length);
            size += length;
        }
        name += length;
    }
    snprintf(&result.text[size], sizeof result.text - size, "%s\"", *name ? "..." : "");
    return result;
}
