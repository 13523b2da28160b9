/* A reader's diagnostics. They are found in any order, since records refer forward, so the
   earliest are kept, sorted, and handed over when the load ends. */
#include "core/reader.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HELD = CH_MAX_ERRORS + CH_MAX_WARNINGS, FILE_NAME_SIZE = 1024 };

struct ch_held_diagnostic {
    ch_severity severity;
    const ch_document *document; /* NULL for a file that is not in our syntax */
    int place;                   /* a byte of the document, or a line of that other file */
    char file[FILE_NAME_SIZE];
    char message[CH_MESSAGE_SIZE];
};

void ch_reader_out_of_memory(ch_reader *reader) {
    reader->error_count += !reader->out_of_memory;
    reader->out_of_memory = true;
}

void *ch_reader_allocate(ch_reader *reader, size_t count, size_t size) {
    void *memory = ch_arena_allocate(&reader->arena, count, size);
    if (!memory) {
        ch_reader_out_of_memory(reader);
    }
    return memory;
}

static bool comes_after(const struct ch_held_diagnostic *held, const ch_document *document,
                        int place) {
    if (!held->document || !document) {
        return false;
    }
    if (held->document != document) {
        return held->document->order > document->order;
    }
    return held->place > place;
}

/* Errors have their own share of the table, so that warnings never crowd them out. When the share
   is full, the last in it gives way to an earlier one. */
static bool make_room(ch_reader *reader, bool is_error, const ch_document *document, int place) {
    int count = 0;
    int last = 0;
    for (int index = 0; index < reader->held_count; index++) {
        if ((reader->held[index].severity == CH_ERROR) == is_error) {
            count++;
            last = index;
        }
    }
    if (count < (is_error ? CH_MAX_ERRORS : CH_MAX_WARNINGS)) {
        return true;
    }
    if (!comes_after(&reader->held[last], document, place)) {
        return false;
    }
    reader->held_count--;
    memmove(&reader->held[last], &reader->held[last + 1],
            (size_t)(reader->held_count - last) * sizeof *reader->held);
    return true;
}

/* NULL when the diagnostic is only counted. */
static struct ch_held_diagnostic *add(ch_reader *reader, ch_severity severity,
                                      const ch_document *document, int place, const char *format,
                                      va_list arguments) {
    reader->error_count += severity == CH_ERROR;
    reader->warning_count += severity == CH_WARNING;
    if (!reader->held) {
        reader->held = malloc(MAX_HELD * sizeof *reader->held);
        reader->held_count = 0;
    }
    if (!reader->held) {
        ch_reader_out_of_memory(reader);
        return NULL;
    }
    if (!make_room(reader, severity == CH_ERROR, document, place)) {
        return NULL;
    }
    struct ch_held_diagnostic *held = &reader->held[reader->held_count++];
    for (; held > reader->held && comes_after(held - 1, document, place); held--) {
        held[0] = held[-1];
    }
    *held = (struct ch_held_diagnostic){.severity = severity, .document = document, .place = place};
    vsnprintf(held->message, sizeof held->message, format, arguments);
    return held;
}

void ch_error(ch_reader *reader, const ch_record *record, ch_span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(reader, CH_ERROR, record->document, span.start, format, arguments);
    va_end(arguments);
}

void ch_warning(ch_reader *reader, const ch_record *record, ch_span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(reader, CH_WARNING, record->document, span.start, format, arguments);
    va_end(arguments);
}

void ch_error_suggesting(ch_reader *reader, const ch_record *record, ch_span span,
                         const char *suggestion, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct ch_held_diagnostic *held =
        add(reader, CH_ERROR, record->document, span.start, format, arguments);
    va_end(arguments);
    if (held && suggestion) {
        const size_t used = strlen(held->message);
        snprintf(held->message + used, sizeof held->message - used, "; did you mean \"%s\"?",
                 suggestion);
    }
}

void ch_report_file(ch_reader *reader, ch_severity severity, const char *file, int line,
                    const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct ch_held_diagnostic *held = add(reader, severity, NULL, line, format, arguments);
    va_end(arguments);
    if (held) {
        snprintf(held->file, sizeof held->file, "%s", file);
    }
}

/* Counts lines onward from the diagnostic before, so all of them together read the text once. */
struct line_counter {
    const ch_document *document;
    int place;
    int line;
};

static int count_lines(struct line_counter *counter, const ch_document *document, int place) {
    if (counter->document != document || counter->place > place) {
        *counter = (struct line_counter){document, 0, 1};
    }
    for (; counter->place < place; counter->place++) {
        const char *letter = document->text + counter->place;
        counter->line += *letter == '\n' || (*letter == '\r' && letter[1] != '\n');
    }
    return counter->line;
}

static void hand_over(const ch_source *source, const struct ch_held_diagnostic *held,
                      struct line_counter *counter) {
    ch_diagnostic diagnostic = {held->severity, held->file, held->place, 1, held->message, ""};
    ch_buffer line_text = {0};
    const ch_document *document = held->document;
    if (document) {
        const ch_span line = ch_document_line_at(document, held->place);
        const char *start = document->text + line.start;
        ch_buffer_append(&line_text, start, (size_t)line.length);
        diagnostic.file = document->name;
        diagnostic.line = count_lines(counter, document, held->place);
        diagnostic.column = 1 + ch_utf8_count(start, (size_t)(held->place - line.start));
        diagnostic.line_text = ch_buffer_text(&line_text);
    }
    source->report(source->context, &diagnostic);
    ch_buffer_free(&line_text);
}

static void report_whole_load(const ch_reader *reader, ch_severity severity, const char *message) {
    const char *file = reader->first_name ? reader->first_name : "choreo";
    const ch_diagnostic diagnostic = {severity, file, 0, 0, message, ""};
    reader->source->report(reader->source->context, &diagnostic);
}

bool ch_reader_finish(ch_reader *reader) {
    if (reader->source && reader->source->report) {
        struct line_counter counter = {0};
        for (int index = 0; index < reader->held_count; index++) {
            hand_over(reader->source, &reader->held[index], &counter);
        }
        if (reader->out_of_memory) {
            report_whole_load(reader, CH_ERROR, CH_NO_MEMORY);
        }
        if (reader->error_count > CH_MAX_ERRORS || reader->warning_count > CH_MAX_WARNINGS) {
            report_whole_load(reader, CH_NOTE, "there are more; only the first are shown");
        }
    }
    free(reader->held);
    reader->held = NULL;
    reader->held_count = 0;
    if (reader->error_count > 0) {
        ch_arena_free(reader->arena);
        reader->arena = (ch_arena){0};
    }
    return reader->error_count == 0;
}
