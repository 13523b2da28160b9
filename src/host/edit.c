#include "host/edit.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

const char *edit_line_ending(const char *text) {
    const char *first = strpbrk(text, "\r\n");
    if (!first || *first == '\n') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

static void add(struct edits *edits, const ch_document *document, ch_span span, const char *text) {
    struct edit *items = ch_array_grow(edits->items, edits->count, &edits->capacity, sizeof *items);
    if (!items) {
        edits->failed = true;
        return;
    }
    edits->items = items;
    struct edit edit = {document, span, .order = edits->count};
    for (; *text; text++) {
        if (*text == '\n') {
            ch_buffer_print(&edit.text, "%s", edit_line_ending(document->text));
        } else {
            ch_buffer_append(&edit.text, text, 1);
        }
    }
    edits->failed |= edit.text.failed;
    items[edits->count++] = edit;
}

/* Replaces `span` with `before` and then the formatted text. */
static void add_formatted(struct edits *edits, const ch_document *document, ch_span span,
                          const char *before, const char *format, va_list arguments) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s", before);
    ch_buffer_print_list(&text, format, arguments);
    edits->failed |= text.failed;
    add(edits, document, span, ch_buffer_text(&text));
    ch_buffer_free(&text);
}

static int span_end(ch_span span) {
    return span.start + span.length;
}

static int next_line_start(const ch_document *document, int line_end) {
    const char *text = document->text + line_end;
    return line_end + (*text != '\0') + (text[0] == '\r' && text[1] == '\n');
}

/* From the start of the record's line to the end of its last, without the line end. */
static ch_span whole_lines(const ch_record *record) {
    const ch_span first = ch_document_line_at(record->document, record->span.start);
    int end = span_end(first);
    for (int line = record->line; line < record->last_line; line++) {
        end =
            span_end(ch_document_line_at(record->document, next_line_start(record->document, end)));
    }
    return (ch_span){first.start, end - first.start};
}

void edit_replace(struct edits *edits, const ch_document *document, ch_span span,
                  const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(edits, document, span, "", format, arguments);
    va_end(arguments);
}

/* What lies between the quotes when one pair of them is round the whole value. */
static ch_span inside_quotes(const ch_document *document, const ch_word *value) {
    const char *text = document->text + value->span.start;
    uint32_t first = 0;
    const int opening = ch_utf8_read(text, &first);
    const size_t length = strlen(value->text);
    const bool is_plain = ch_is_quote(first) && strncmp(text + opening, value->text, length) == 0;
    return is_plain ? (ch_span){value->span.start + opening, (int)length} : value->span;
}

void edit_set(struct edits *edits, const ch_record *record, const char *key, const char *format,
              ...) {
    ch_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(&text, format, arguments);
    va_end(arguments);
    edits->failed |= text.failed;
    const char *written = ch_buffer_text(&text);
    const ch_word *value = ch_record_value(record, key);
    if (!value) {
        const ch_span end = {span_end(record->span), 0};
        edit_replace(edits, record->document, end, " %s=%s", key, written);
    } else {
        const ch_span span = *written == '"' ? value->span : inside_quotes(record->document, value);
        add(edits, record->document, span, written);
    }
    ch_buffer_free(&text);
}

void edit_set_item(struct edits *edits, const ch_record *record, const char *key, int item,
                   const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(edits, record->document, ch_record_item_span(record, key, item), "", format,
                  arguments);
    va_end(arguments);
}

void edit_unset(struct edits *edits, const ch_record *record, const char *key) {
    for (int index = 0; index < record->option_count; index++) {
        const ch_option *option = &record->options[index];
        if (ch_text_equal(option->key.text, key)) {
            int start = option->key.span.start;
            while (strchr(" \t,;", record->document->text[start - 1])) {
                start--;
            }
            add(edits, record->document, (ch_span){start, span_end(option->value.span) - start},
                "");
        }
    }
}

/* At the start of the next line, so that it cannot collide with a change to this one. */
static void add_line(struct edits *edits, const ch_document *document, int line_end,
                     const char *format, va_list arguments) {
    const ch_span place = {next_line_start(document, line_end), 0};
    const bool lacks_line_end = place.start == line_end;
    add_formatted(edits, document, place, lacks_line_end ? "\n" : "", format, arguments);
    if (!lacks_line_end) {
        add(edits, document, place, "\n");
    } else if (!edits->failed) {
        /* There is no next line, so it must come after whatever else is added to this one. */
        edits->items[edits->count - 1].order += INT32_MAX / 2;
    }
}

static int last_line_end(const ch_document *document) {
    int end = document->size;
    end -= end > 0 && document->text[end - 1] == '\n';
    end -= end > 0 && document->text[end - 1] == '\r';
    return end;
}

void edit_insert_after(struct edits *edits, const ch_record *record, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(edits, record->document, span_end(whole_lines(record)), format, arguments);
    va_end(arguments);
}

void edit_append(struct edits *edits, const ch_document *document, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(edits, document, last_line_end(document), format, arguments);
    va_end(arguments);
}

void edit_add_record(struct edits *edits, const ch_document *document, const char *keyword,
                     const char *format, ...) {
    int index = document->record_count - 1;
    while (index >= 0 && !ch_record_is(&document->records[index], keyword)) {
        index--;
    }
    const int line_end =
        index >= 0 ? span_end(whole_lines(&document->records[index])) : last_line_end(document);
    va_list arguments;
    va_start(arguments, format);
    add_line(edits, document, line_end, format, arguments);
    va_end(arguments);
}

void edit_delete(struct edits *edits, const ch_record *record) {
    const ch_span lines = whole_lines(record);
    const int end = next_line_start(record->document, span_end(lines));
    add(edits, record->document, (ch_span){lines.start, end - lines.start}, "");
}

void edit_map_cell(struct edits *edits, const ch_record *map, ch_cell cell, char letter) {
    if (cell.y < 0 || cell.y >= map->row_count || cell.x < 0) {
        return;
    }
    /* A map that loaded has only ASCII letters, so a cell is a byte. */
    const ch_word *row = &map->rows[cell.y].keyword;
    if (cell.x < row->span.length && ch_lower(row->text[cell.x]) != ch_lower(letter)) {
        edit_replace(edits, map->document, (ch_span){row->span.start + cell.x, 1}, "%c", letter);
    }
}

void edits_free(struct edits *edits) {
    for (int index = 0; index < edits->count; index++) {
        ch_buffer_free(&edits->items[index].text);
    }
    free(edits->items);
    *edits = (struct edits){0};
}
