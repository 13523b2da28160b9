/* Reads one value as its field's type. Nothing ambiguous is guessed. */
#include "core/fields.h"

#include "core/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NUMBER_SIZE = 64, SHOWN_DECIMALS = 6, THOUSANDS_DIGITS = 3 };
enum { EN_DASH = 0x2013, MINUS_SIGN = 0x2212 };

struct reading {
    ch_reader *reader;
    const ch_record *record; /* NULL for a field's own default */
    const ch_word *word;
    const ch_field *field;
};

static bool refuse(const struct reading *reading, const char *format, ...) CH_PRINTF(2);

static bool refuse(const struct reading *reading, const char *format, ...) {
    char cause[CH_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (reading->record) {
        ch_error(reading->reader, reading->record, reading->word->span, "%s %s",
                 reading->field->key, cause);
    } else {
        ch_report_file(reading->reader, CH_ERROR, "default", 0, "%s %s", reading->field->key,
                       cause);
    }
    return false;
}

static ch_piece whole_word(const struct reading *reading) {
    return ch_trim((ch_piece){reading->word->text, strlen(reading->word->text)}, ch_is_space);
}

/* Takes the item up to the next comma, and moves `rest` past it. */
static ch_piece take_item(const char **rest) {
    const size_t length = strcspn(*rest, ",");
    const ch_piece item = ch_trim((ch_piece){*rest, length}, ch_is_space);
    *rest += length + ((*rest)[length] == ',');
    return item;
}

static int count_items(const char *text) {
    int count = 1;
    for (; *text; text++) {
        count += *text == ',';
    }
    return count;
}

/* Copies a number, with a word processor's minus made plain and an id's # dropped. */
static void copy_number(ch_piece piece, char digits[NUMBER_SIZE]) {
    uint32_t first = 0;
    const size_t first_length = piece.length > 0 ? (size_t)ch_utf8_read(piece.text, &first) : 0;
    const bool is_minus = first == EN_DASH || first == MINUS_SIGN;
    const size_t skipped = is_minus || first == '#' ? first_length : 0;
    const int length = piece.length < NUMBER_SIZE - 1 ? (int)(piece.length - skipped) : 0;
    snprintf(digits, NUMBER_SIZE, "%s%.*s", is_minus ? "-" : "", length, piece.text + skipped);
}

/* 1,200 is twelve hundred in one country and 1.2 in the next. */
static bool refuse_ambiguous(const struct reading *reading, const char *digits, const char *mark) {
    const int before = (int)(mark - digits);
    if (reading->field->type == CH_NUMBER && strspn(digits, "-+0") == (size_t)before) {
        int decimals = THOUSANDS_DIGITS;
        while (decimals > 1 && mark[decimals] == '0') {
            decimals--;
        }
        return refuse(reading, "has a comma in \"%s\"; write it with a point, as %.*s.%.*s", digits,
                      before, digits, decimals, mark + 1);
    }
    if (reading->field->type != CH_NUMBER) {
        return refuse(reading, "is ambiguous as \"%s\"; write a whole number plainly, as %.*s%s",
                      digits, before, digits, mark + 1);
    }
    return refuse(reading, "is ambiguous as \"%s\"; write %.*s.%s or %.*s%s", digits, before,
                  digits, mark + 1, before, digits, mark + 1);
}

static bool read_number(const struct reading *reading, ch_piece piece, bool whole, double *number) {
    char digits[NUMBER_SIZE];
    copy_number(piece, digits);
    char *mark = strpbrk(digits, whole ? ",." : ",");
    if (mark && mark > digits && ch_is_digit(mark[-1]) &&
        strspn(mark + 1, "0123456789") == THOUSANDS_DIGITS && !mark[1 + THOUSANDS_DIGITS]) {
        return refuse_ambiguous(reading, digits, mark);
    }
    if (mark && !whole && ch_is_digit(mark[1])) {
        *mark = '.';
    }
    const char *rest = ch_number_parse(digits, number);
    const int shown = (int)(piece.length < NUMBER_SIZE ? piece.length : NUMBER_SIZE);
    if (!rest || *rest || (whole && *number != floor(*number))) {
        return refuse(reading, "must be a %snumber, not \"%.*s\"", whole ? "whole " : "", shown,
                      piece.text);
    }
    const ch_field *field = reading->field;
    if (*number < field->min || *number > field->max) {
        return refuse(reading, "is out of range: it must be from %s to %s, not %.*s",
                      ch_number_format(field->min, SHOWN_DECIMALS).text,
                      ch_number_format(field->max, SHOWN_DECIMALS).text, shown, piece.text);
    }
    return true;
}

static bool read_single(const struct reading *reading, void *value) {
    const bool whole = reading->field->type == CH_INT;
    double number = 0;
    if (!read_number(reading, whole_word(reading), whole, &number)) {
        return false;
    }
    if (whole) {
        *(int *)value = (int)number;
    } else {
        *(double *)value = number;
    }
    return true;
}

static bool read_pair(const struct reading *reading, void *value) {
    const bool whole = reading->field->type == CH_PAIR;
    const char *rest = reading->word->text;
    if (count_items(rest) != 2) {
        return refuse(reading,
                      "must be two numbers with a comma between, such as 3,4, not \"%.80s\"", rest);
    }
    ch_vec2 pair = {0, 0};
    if (!read_number(reading, take_item(&rest), whole, &pair.x) ||
        !read_number(reading, take_item(&rest), whole, &pair.y)) {
        return false;
    }
    if (whole) {
        *(ch_cell *)value = (ch_cell){(int)pair.x, (int)pair.y};
    } else {
        *(ch_vec2 *)value = pair;
    }
    return true;
}

static bool read_choice(const struct reading *reading, const char *const *choices, int *value) {
    char word[NUMBER_SIZE];
    const ch_piece piece = whole_word(reading);
    snprintf(word, sizeof word, "%.*s", (int)piece.length, piece.text);
    const int index = ch_text_index(choices, word);
    if (index != CH_NONE) {
        *value = index;
        return true;
    }
    ch_buffer listed = {0};
    ch_list_choices(&listed, choices);
    refuse(reading, "must be %s, not \"%s\"", ch_buffer_text(&listed), word);
    ch_buffer_free(&listed);
    return false;
}

static bool read_flag(const struct reading *reading, bool *value) {
    static const char *const answers[] = {"yes", "no", "true", "false", "on", "off", NULL};
    int index = 0;
    if (!read_choice(reading, answers, &index)) {
        return false;
    }
    *value = index % 2 == 0;
    return true;
}

/* "free fey" in a list is two items that have lost their comma. */
static bool is_one_item(const struct reading *reading, ch_piece piece) {
    for (size_t at = 0; at < piece.length;) {
        uint32_t character = 0;
        at += (size_t)ch_utf8_read(piece.text + at, &character);
        const bool parts_items = ch_is_space(character) || character == ';';
        if (character == ',' || (parts_items && reading->field->type == CH_LIST)) {
            return false;
        }
    }
    return piece.length > 0;
}

static bool read_id(const struct reading *reading, ch_piece piece, const char **value) {
    if (!is_one_item(reading, piece)) {
        return refuse(reading, "must be %s, not \"%.80s\"",
                      reading->field->type == CH_LIST ? "words with commas between" : "one word",
                      reading->word->text);
    }
    char *id = ch_arena_copy(&reading->reader->arena, piece.text, piece.length);
    if (!id) {
        ch_reader_out_of_memory(reading->reader);
        return false;
    }
    ch_text_lower(id);
    *value = id;
    return true;
}

static bool read_list(const struct reading *reading, ch_list *value) {
    const char *rest = reading->word->text;
    const int count = whole_word(reading).length > 0 ? count_items(rest) : 0;
    if (count > CH_MAX_THINGS) {
        return refuse(reading, "has too many items: the limit is %d", CH_MAX_THINGS);
    }
    const char **items = ch_reader_allocate(reading->reader, (size_t)count, sizeof *items);
    if (!items) {
        return false;
    }
    for (int index = 0; index < count; index++) {
        if (!read_id(reading, take_item(&rest), &items[index])) {
            return false;
        }
    }
    *value = (ch_list){items, count};
    return true;
}

static bool read_colour(const struct reading *reading, uint32_t *value) {
    static const char hexadecimal[] = "0123456789abcdef";
    const char *digits = reading->word->text + (reading->word->text[0] == '#');
    const size_t length = strlen(digits);
    const bool is_short = length == 3;
    if ((!is_short && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        return refuse(reading, "must be a colour such as #f08a3c, not \"%.80s\"",
                      reading->word->text);
    }
    *value = 0;
    for (; *digits; digits++) {
        const uint32_t digit = (uint32_t)(strchr(hexadecimal, ch_lower(*digits)) - hexadecimal);
        *value = is_short ? *value << 8 | digit << 4 | digit : *value << 4 | digit;
    }
    return true;
}

bool ch_read_value(ch_reader *reader, const ch_record *record, const ch_word *word,
                   const ch_field *field, void *value) {
    const struct reading reading = {reader, record, word, field};
    switch (field->type) {
    case CH_INT:
    case CH_NUMBER:
        return read_single(&reading, value);
    case CH_PAIR:
    case CH_POINT:
        return read_pair(&reading, value);
    case CH_FLAG:
        return read_flag(&reading, value);
    case CH_CHOICE:
        return read_choice(&reading, field->choices, value);
    case CH_ID:
        return read_id(&reading, whole_word(&reading), value);
    case CH_LIST:
        return read_list(&reading, value);
    case CH_COLOUR:
        return read_colour(&reading, value);
    case CH_TEXT:
        *(const char **)value = word->text;
        return true;
    case CH_CUSTOM:
        *(const ch_word **)value = word;
        return true;
    }
    return false;
}
