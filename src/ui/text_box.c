/* A text box's rows, and places in them. */
#include "ui/text_box.h"

#include <stdlib.h>
#include <string.h>

/* A # begins a colour, an id or a row of a map too, but those have no space after it. */
static int find_comment(const char *text, int start, int end) {
    bool is_quoted = false;
    for (int at = start; at < end; at++) {
        is_quoted ^= text[at] == '"';
        if (text[at] == '#' && !is_quoted && (at == start || text[at - 1] == ' ') &&
            (text[at + 1] == ' ' || end == start + 1)) {
            return at;
        }
    }
    return end;
}

/* Rows wrap only at a space between words. So a map stays whole, and so does its ruler. */
static int find_row_end(const struct text_box *box, int start, int line_end) {
    const char *text = ch_buffer_text(&box->text);
    if (box->columns == 0 || line_end - start <= box->columns || text[start] == ';') {
        return line_end;
    }
    const int first_word = start + (int)strspn(text + start, " \t");
    const int limit = text_box_advance(box, start, box->columns);
    for (int at = limit; at > first_word && limit < line_end; at--) {
        if (text[at] == ' ') {
            return at;
        }
    }
    return line_end;
}

static bool add_line(struct text_box *box, int line, int start, int end) {
    const int comment = find_comment(ch_buffer_text(&box->text), start, end);
    while (start <= end) {
        struct text_row *rows =
            ch_array_grow(box->rows, box->row_count, &box->row_capacity, sizeof *rows);
        if (!rows) {
            return false;
        }
        box->rows = rows;
        const struct text_row row = {start, find_row_end(box, start, end), line, comment};
        rows[box->row_count++] = row;
        start = row.end + 1;
    }
    return true;
}

static bool lay_out(struct text_box *box) {
    const char *text = ch_buffer_text(&box->text);
    box->row_count = 0;
    for (int line = 1, start = 0; start <= (int)box->text.size; line++) {
        const int end = start + (int)strcspn(text + start, "\r\n");
        if (!add_line(box, line, start, end)) {
            return false;
        }
        start = end + 1 + (text[end] == '\r' && text[end + 1] == '\n');
    }
    return true;
}

static int end_of_change(const ch_buffer *old, const ch_buffer *new) {
    size_t same_start = 0;
    while (same_start < old->size && same_start < new->size &&
           old->bytes[same_start] == new->bytes[same_start]) {
        same_start++;
    }
    size_t old_end = old->size;
    size_t new_end = new->size;
    while (old_end > same_start && new_end > same_start &&
           old->bytes[old_end - 1] == new->bytes[new_end - 1]) {
        old_end--;
        new_end--;
    }
    return (int)new_end;
}

bool text_box_set(struct text_box *box, const ch_buffer *text) {
    const bool is_first = box->row_count == 0;
    if (!is_first && text->size == box->text.size &&
        memcmp(ch_buffer_text(text), ch_buffer_text(&box->text), text->size) == 0) {
        return true;
    }
    const int caret = is_first ? 0 : end_of_change(&box->text, text);
    ch_buffer_clear(&box->text);
    ch_buffer_append(&box->text, ch_buffer_text(text), text->size);
    if (box->text.failed || !lay_out(box)) {
        text_box_free(box);
        return false;
    }
    text_box_put_caret(box, caret, false);
    return true;
}

bool text_box_wrap(struct text_box *box, int columns) {
    const bool is_new = columns != box->columns;
    box->columns = columns;
    return !is_new || lay_out(box);
}

void text_box_free(struct text_box *box) {
    ch_buffer_free(&box->text);
    free(box->rows);
    *box = (struct text_box){0};
}

int text_box_row_at(const struct text_box *box, int place) {
    int first = 0;
    int last = box->row_count - 1;
    while (first < last) {
        const int middle = (first + last + 1) / 2;
        if (box->rows[middle].start <= place) {
            first = middle;
        } else {
            last = middle - 1;
        }
    }
    return first;
}

ch_span text_box_selection(const struct text_box *box) {
    return (ch_span){ch_min(box->caret, box->anchor), abs(box->caret - box->anchor)};
}

int text_box_advance(const struct text_box *box, int place, int characters) {
    const char *text = ch_buffer_text(&box->text);
    for (; characters > 0 && !strchr("\r\n", text[place]); characters--) {
        uint32_t character = 0;
        place += ch_utf8_read(text + place, &character);
    }
    return place;
}

int text_box_place(const struct text_box *box, int line, int column) {
    for (int row = ch_max(0, line - 1); row < box->row_count; row++) {
        if (box->rows[row].line >= line) {
            return text_box_advance(box, box->rows[row].start, column - 1);
        }
    }
    return (int)box->text.size;
}
