/* The memory, messages and limits that all parts of a conversion share. */
#include "core/encoding.h"
#include "platformer/import/tree.h"

#include <stdio.h>
#include <string.h>

/* Enough for seven layers of the largest map, each stored and painted. */
#define MAX_WORK (INT64_C(44) * CH_MAX_MAP_SIDE * CH_MAX_MAP_SIDE)

void importer_start(struct importer *importer, const struct import_options *options) {
    importer->reader.first_name = importer->file;
    importer->level = options->level;
    options_read(importer, options);
    vocabulary_read(&importer->glossary.vocabulary, &importer->reader, importer->file);
}

bool importer_fail(struct importer *importer, const struct node *at, const char *format, ...) {
    char message[CH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!importer_failed(importer)) {
        ch_report_file(&importer->reader, CH_ERROR, at ? at->file : importer->file,
                       at ? at->line : 0, "%s", message);
    }
    return false;
}

void importer_say(struct importer *importer, ch_severity severity, const char *format, ...) {
    ch_buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(&message, format, arguments);
    va_end(arguments);
    ch_report_file(&importer->reader, severity, importer->file, 0, "%s", ch_buffer_text(&message));
    ch_buffer_print(&importer->notes, "# %s\n", ch_buffer_text(&message));
    importer->notes.failed |= message.failed;
    ch_buffer_free(&message);
}

void listing_add(struct listing *listing, const char *item) {
    enum { LINE = 70, MAX_LINES = 6 };
    if (listing->line.size > LINE) {
        ch_buffer_print(&listing->line, "%s", ++listing->lines == MAX_LINES ? ", and more" : "");
        listing_end(listing);
    }
    if (listing->lines < MAX_LINES) {
        ch_buffer_print(&listing->line, "%s%s", listing->line.size > 0 ? ", " : "", item);
    }
}

void listing_end(struct listing *listing) {
    if (listing->line.size > 0) {
        importer_say(listing->importer, listing->severity, "%s: %s", listing->heading,
                     listing->line.bytes);
    }
    listing->importer->notes.failed |= listing->line.failed;
    ch_buffer_free(&listing->line);
}

bool importer_spend(struct importer *importer, int64_t work) {
    importer->work += work;
    if (importer->work > MAX_WORK) {
        importer_fail(importer, NULL,
                      "the map holds too much: its tiles, shapes, names and tilesets may together "
                      "be as much as 7 layers of %d x %d tiles",
                      CH_MAX_MAP_SIDE, CH_MAX_MAP_SIDE);
    }
    return !importer_failed(importer);
}

void *importer_allocate(struct importer *importer, size_t count, size_t size) {
    return ch_reader_allocate(&importer->reader, count, size);
}

const char *importer_print(struct importer *importer, const char *format, ...) {
    char text[CH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *copy = ch_arena_copy(&importer->reader.arena, text, strlen(text));
    if (!copy) {
        ch_reader_out_of_memory(&importer->reader);
    }
    return copy ? copy : "";
}

bool importer_decode(struct importer *importer, const ch_file *file, ch_buffer *text) {
    ch_encoding encoding = CH_UTF8;
    const char *why = ch_decode(file, text, &encoding);
    return !why || importer_fail(importer, &(struct node){.file = file->name}, "%s", why);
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
