/* Questions about a parsed document. */
#include "core/document.h"

#include "core/encoding.h"
#include "core/scanner.h"
#include "core/text.h"

#include <string.h>

enum { OPENING_SIZE = 4096 };

const ch_word *ch_record_value(const ch_record *record, const char *key) {
    for (int index = 0; index < record->option_count; index++) {
        if (ch_text_equal(record->options[index].key.text, key)) {
            return &record->options[index].value;
        }
    }
    return NULL;
}

ch_span ch_record_span(const ch_record *record, const char *key) {
    const ch_word *value = ch_record_value(record, key);
    return value ? value->span : record->keyword.span;
}

static bool is_space_or_quote(uint32_t character) {
    return ch_is_space(character) || ch_is_quote(character);
}

ch_span ch_record_item_span(const ch_record *record, const char *key, int index) {
    const char *text = record->document->text;
    const ch_span whole = ch_record_span(record, key);
    const int end = whole.start + whole.length;
    int start = whole.start;
    for (int at = start; at <= end; at++) {
        if (at == end || text[at] == ',') {
            if (index-- == 0) {
                const ch_piece item =
                    ch_trim((ch_piece){text + start, (size_t)(at - start)}, is_space_or_quote);
                return (ch_span){(int)(item.text - text), (int)item.length};
            }
            start = at + 1;
        }
    }
    return whole;
}

bool ch_record_is(const ch_record *record, const char *keyword) {
    return ch_text_equal(record->keyword.text, keyword);
}

int ch_document_count(const ch_document *document, const char *keyword) {
    int count = 0;
    for (int index = 0; index < document->record_count; index++) {
        count += ch_record_is(&document->records[index], keyword);
    }
    return count;
}

const ch_record *ch_document_find(const ch_document *document, const char *keyword) {
    for (int index = 0; index < document->record_count; index++) {
        if (ch_record_is(&document->records[index], keyword)) {
            return &document->records[index];
        }
    }
    return NULL;
}

ch_span ch_document_line_at(const ch_document *document, int offset) {
    const char *text = document->text;
    int start = offset;
    while (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r') {
        start--;
    }
    return (ch_span){start, (int)strcspn(text + start, "\r\n")};
}

/* Returns whether the keyword, and more text after it, were found. */
static bool find_kind(const ch_file *file, char *kind, size_t size) {
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    ch_reader reader = {0};
    const char *keyword = "";
    bool is_whole = false;
    if (file->size <= CH_MAX_FILE_BYTES && !ch_decode(file, &text, &encoding)) {
        const ch_document document = {.text = ch_buffer_text(&text), .size = (int)text.size};
        ch_scanner scanner = {.reader = &reader, .document = &document};
        while (!*keyword && ch_scan_next_line(&scanner)) {
            keyword = ch_scan_is_empty(&scanner) ? "" : ch_scan_keyword(&scanner).keyword.text;
        }
        is_whole = *keyword && (scanner.at < document.size || strlen(keyword) >= size);
    }
    size_t length = 0;
    for (; keyword[length] && length + 1 < size; length++) {
        kind[length] = ch_lower(keyword[length]);
    }
    kind[length] = '\0';
    ch_reader_finish(&reader);
    ch_arena_free(reader.arena);
    ch_buffer_free(&text);
    return is_whole;
}

void ch_file_kind(const ch_file *file, char *kind, size_t size) {
    /* The keyword is nearly always in the opening, and the rest can be long. */
    const ch_file opening = {file->name, file->bytes, OPENING_SIZE};
    if (file->size <= OPENING_SIZE || !find_kind(&opening, kind, size)) {
        find_kind(file, kind, size);
    }
}

bool ch_file_is_of_kind(const ch_source *source, const ch_request *request, const char *wanted,
                        const char *const *kinds) {
    ch_file file = {0};
    ch_short_text kind = {""};
    if (!source->read(source->context, request, &file)) {
        ch_file_kind(&file, kind.text, sizeof kind.text);
    }
    return ch_text_index(kinds, kind.text) != CH_NONE
               ? ch_text_equal(kind.text, wanted)
               : ch_text_ends_with(request->name, ch_short_print(".%s", wanted).text);
}
