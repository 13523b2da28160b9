/* Reads a map block: one character a cell. */
#include "core/fields.h"

#include "core/text.h"

#include <string.h>

enum { ELLIPSIS = 0x2026 };

static int row_width(const ch_record *row) {
    return ch_utf8_count(row->keyword.text, (size_t)row->keyword.span.length);
}

/* The width that most rows have, so that the odd row gets the error, even when it is the first. */
static int usual_width(const ch_record *record) {
    int votes[CH_MAX_MAP_SIDE + 1] = {0};
    int usual = row_width(&record->rows[0]);
    for (int y = 0; y < record->row_count; y++) {
        const int width = row_width(&record->rows[y]);
        if (++votes[width] > votes[usual]) {
            usual = width;
        }
    }
    return usual;
}

static void refuse_letter(ch_reader *reader, const ch_record *row, ch_span span,
                          const char *letters) {
    const char *text = row->document->text + span.start;
    uint32_t character = 0;
    ch_utf8_read(text, &character);
    if (character == ELLIPSIS) {
        ch_error(reader, row, span, "a word processor has turned three dots into one \"%.*s\"",
                 span.length, text);
    } else if (ch_is_space(character)) {
        ch_error(reader, row, span,
                 "a map row holds no spaces or comments; a line of its own may begin with ;");
    } else {
        ch_error(reader, row, span, "unknown map letter \"%.*s\"; the letters are %s", span.length,
                 text, letters);
    }
}

/* At most one error a row: its first unknown letter, or else its length. */
static void read_row(ch_reader *reader, const ch_record *row, const char *letters, int width,
                     uint8_t *cells) {
    const ch_word *word = &row->keyword;
    int x = 0;
    int surplus_at = word->span.length;
    for (int at = 0; at < word->span.length; x++) {
        uint32_t character = 0;
        const int length = ch_utf8_read(word->text + at, &character);
        const char *letter = length == 1 ? strchr(letters, ch_lower(word->text[at])) : NULL;
        if (!letter) {
            refuse_letter(reader, row, (ch_span){word->span.start + at, length}, letters);
            return;
        }
        if (x < width) {
            cells[x] = (uint8_t)(letter - letters);
        } else if (x == width) {
            surplus_at = at;
        }
        at += length;
    }
    if (x != width) {
        ch_error(reader, row, (ch_span){word->span.start + surplus_at, 0},
                 "ragged map row: it has %d cells, and the others have %d", x, width);
    }
}

bool ch_read_map(ch_reader *reader, const ch_record *record, const char *letters, ch_map *map) {
    static const ch_field no_fields[] = {{0}};
    ch_read_fields(reader, record, no_fields, map);
    if (record->row_count == 0) {
        ch_error(reader, record, record->keyword.span, "the map has no rows");
        return false;
    }
    for (int y = 0; y < record->row_count; y++) {
        const ch_record *row = &record->rows[y];
        if (row_width(row) > CH_MAX_MAP_SIDE) {
            ch_error(reader, row, row->span, "this map row has %d cells: the limit is %d",
                     row_width(row), CH_MAX_MAP_SIDE);
            return false;
        }
    }
    const int width = usual_width(record);
    uint8_t *cells = ch_reader_allocate(reader, (size_t)record->row_count, (size_t)width);
    if (!cells) {
        return false;
    }
    *map = (ch_map){width, record->row_count, cells};
    for (int y = 0; y < record->row_count; y++) {
        read_row(reader, &record->rows[y], letters, width, cells + (size_t)y * (size_t)width);
    }
    return true;
}
