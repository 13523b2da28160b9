/* What keys do in a text box. */
#include "ui/text_box.h"

#include "host/edit.h"

#include <string.h>

static const char indent[] = "  ";

/* Whether the place is inside a character, or between a CR and its LF. */
static bool is_inside(const char *text, int place) {
    return place > 0 &&
           (utf8_continues(text[place]) || (text[place - 1] == '\r' && text[place] == '\n'));
}

static bool is_in_word(char letter) {
    const char lower = ch_lower(letter);
    return (lower >= 'a' && lower <= 'z') || ch_is_digit(letter) || letter == '_' ||
           (unsigned char)letter > INT8_MAX;
}

static int step_character(const struct text_box *box, int place, int direction) {
    do {
        place = ch_clamp(place + direction, 0, (int)box->text.size);
    } while (is_inside(ch_buffer_text(&box->text), place));
    return place;
}

/* Goes on for as long as what it passes is, or is not, part of a word. */
static int skip(const struct text_box *box, int place, int direction, bool in_word) {
    const int end = direction < 0 ? 0 : (int)box->text.size;
    while (place != end && is_in_word(box->text.bytes[place - (direction < 0)]) == in_word) {
        place += direction;
    }
    return place;
}

static int step(const struct text_box *box, int direction, bool by_word) {
    return by_word ? skip(box, skip(box, box->caret, direction, false), direction, true)
                   : step_character(box, box->caret, direction);
}

void text_box_put_caret(struct text_box *box, int place, bool selects) {
    box->caret = ch_clamp(place, 0, (int)box->text.size);
    while (is_inside(ch_buffer_text(&box->text), box->caret)) {
        box->caret++;
    }
    box->anchor = selects ? box->anchor : box->caret;
    box->wanted_column = 0;
    box->reveal = REVEAL_CARET;
}

void text_box_select_word(struct text_box *box) {
    text_box_put_caret(box, skip(box, box->caret, -1, true), false);
    text_box_put_caret(box, skip(box, box->caret, 1, true), true);
}

static void move_across(struct text_box *box, int direction, struct key_press press) {
    const ch_span selection = text_box_selection(box);
    if (selection.length > 0 && !press.shift) {
        text_box_put_caret(box, selection.start + (direction > 0 ? selection.length : 0), false);
    } else {
        text_box_put_caret(box, step(box, direction, press.control), press.shift);
    }
}

static void move_down(struct text_box *box, int rows, bool selects) {
    const int from = text_box_row_at(box, box->caret);
    const int start = box->rows[from].start;
    const int column = box->wanted_column > 0 ? box->wanted_column
                                              : ch_utf8_count(ch_buffer_text(&box->text) + start,
                                                              (size_t)(box->caret - start));
    const struct text_row *to = &box->rows[ch_clamp(from + rows, 0, box->row_count - 1)];
    text_box_put_caret(box, ch_min(text_box_advance(box, to->start, column), to->end), selects);
    box->wanted_column = column;
}

bool text_box_move(struct text_box *box, struct key_press press) {
    const struct text_row *row = &box->rows[text_box_row_at(box, box->caret)];
    const int page = ch_max(1, box->shown_rows - 1) * (press.key == KEY_PAGE_UP ? -1 : 1);
    if (press.key == KEY_LEFT || press.key == KEY_RIGHT) {
        move_across(box, press.key == KEY_LEFT ? -1 : 1, press);
    } else if (press.key == KEY_UP || press.key == KEY_DOWN) {
        move_down(box, press.key == KEY_UP ? -1 : 1, press.shift);
    } else if (press.key == KEY_PAGE_UP || press.key == KEY_PAGE_DOWN) {
        box->top += page;
        move_down(box, page, press.shift);
    } else if (press.key == KEY_HOME) {
        text_box_put_caret(box, press.control ? 0 : row->start, press.shift);
    } else if (press.key == KEY_END) {
        text_box_put_caret(box, press.control ? (int)box->text.size : row->end, press.shift);
    } else if (press.key == 'a' && press.control) {
        box->anchor = 0;
        box->caret = (int)box->text.size;
    } else {
        return false;
    }
    return true;
}

/* A new line begins as far in as the one before. */
static void append_indentation(const struct text_box *box, ch_buffer *replacement) {
    const int place = text_box_selection(box).start;
    const int start = text_box_place(box, box->rows[text_box_row_at(box, place)].line, 1);
    const char *line = ch_buffer_text(&box->text) + start;
    ch_buffer_append(replacement, line, (size_t)ch_min((int)strspn(line, " \t"), place - start));
}

bool text_box_edit(struct text_box *box, struct key_press press, ch_buffer *replacement) {
    if (press.key == KEY_ENTER) {
        text_box_adapt(box, "\n", replacement);
        append_indentation(box, replacement);
    } else if (press.key == KEY_TAB) {
        text_box_adapt(box, indent, replacement);
    } else if (press.key != KEY_BACKSPACE && press.key != KEY_DELETE) {
        return false;
    } else if (box->caret == box->anchor) {
        box->anchor = step(box, press.key == KEY_BACKSPACE ? -1 : 1, press.control);
    }
    return true;
}

void text_box_adapt(const struct text_box *box, const char *text, ch_buffer *replacement) {
    const char *line_end = edit_line_ending(ch_buffer_text(&box->text));
    while (*text) {
        uint32_t character = 0;
        text += ch_utf8_read(text, &character);
        if (character == '\r' || character == '\n' || ch_is_line_break(character)) {
            ch_buffer_print(replacement, "%s", line_end);
            text += character == '\r' && *text == '\n';
        } else if (character == '\t' || !ch_is_control(character)) {
            ch_utf8_append(replacement, character);
        }
    }
}
