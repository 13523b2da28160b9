#include "core/text.h"

#include "core/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SUGGESTED = 40 };

int ch_utf8_read(const char *text, uint32_t *character) {
    static const uint32_t min_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    *character = CH_REPLACEMENT_CHARACTER;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return 1;
    }
    const int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (int index = 1; index < length; index++) {
        if ((bytes[index] & 0xC0) != 0x80) {
            return 1;
        }
        value = value << 6 | (bytes[index] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < min_for_length[length] || value > 0x10FFFF || is_surrogate) {
        return 1;
    }
    *character = value;
    return length;
}

void ch_utf8_append(ch_buffer *buffer, uint32_t character) {
    static const uint8_t lead_for_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const int length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    uint8_t bytes[4];
    for (int index = length - 1; index > 0; index--) {
        bytes[index] = (uint8_t)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (uint8_t)(lead_for_length[length] | character);
    ch_buffer_append(buffer, bytes, (size_t)length);
}

int ch_utf8_count(const char *text, size_t size) {
    int count = 0;
    for (size_t index = 0; index < size; index++) {
        count += ((uint8_t)text[index] & 0xC0) != 0x80;
    }
    return count;
}

bool ch_is_space(uint32_t character) {
    if (character < 0x80) {
        return character == ' ' || character == '\t' || character == '\f' || character == '\v';
    }
    /* The marks of writing direction cannot be seen, and come along with pasted text. */
    const bool is_mark =
        character == 0x200E || character == 0x200F || (character >= 0x202A && character <= 0x202E);
    return is_mark || character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == 0xFEFF;
}

bool ch_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

char ch_lower(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return letter;
}

void ch_text_lower(char *text) {
    for (; *text; text++) {
        *text = ch_lower(*text);
    }
}

bool ch_is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

ch_piece ch_trim(ch_piece piece, bool (*is_dropped)(uint32_t character)) {
    ch_piece kept = {piece.text, 0};
    for (const char *at = piece.text; at < piece.text + piece.length;) {
        uint32_t character = 0;
        const char *next = at + ch_utf8_read(at, &character);
        if (!is_dropped(character)) {
            kept.text = kept.length > 0 ? kept.text : at;
            kept.length = (size_t)(next - kept.text);
        }
        at = next;
    }
    return kept;
}

uint64_t ch_text_hash(const char *text) {
    uint64_t hash = CH_HASH_START;
    for (; *text; text++) {
        ch_hash_byte(&hash, (uint8_t)ch_lower(*text));
    }
    return hash;
}

bool ch_text_equal(const char *first, const char *second) {
    while (*first && ch_lower(*first) == ch_lower(*second)) {
        first++;
        second++;
    }
    return *first == *second;
}

bool ch_text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    const size_t ending_length = strlen(ending);
    return length >= ending_length && ch_text_equal(text + length - ending_length, ending);
}

int ch_text_index(const char *const *words, const char *word) {
    for (int index = 0; words && words[index]; index++) {
        if (ch_text_equal(words[index], word)) {
            return index;
        }
    }
    return CH_NONE;
}

const char *ch_plural(int count) {
    return count == 1 ? "" : "s";
}

void ch_list_choices(ch_buffer *buffer, const char *const *choices) {
    for (const char *const *choice = choices; *choice; choice++) {
        const char *before = choice[1] ? ", " : " or ";
        ch_buffer_print(buffer, "%s%s", choice == choices ? "" : before, *choice);
    }
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int typing_distance(const char *first, int rows, const char *second, int columns) {
    int table[LONGEST_SUGGESTED + 1][LONGEST_SUGGESTED + 1] = {{0}};
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            if (row == 0 || column == 0) {
                table[row][column] = row + column;
                continue;
            }
            const char left = ch_lower(first[row - 1]);
            const char right = ch_lower(second[column - 1]);
            int best = table[row - 1][column - 1] + (left != right);
            best = ch_min(best, ch_min(table[row - 1][column], table[row][column - 1]) + 1);
            if (row > 1 && column > 1 && left == ch_lower(second[column - 2]) &&
                right == ch_lower(first[row - 2])) {
                best = ch_min(best, table[row - 2][column - 2] + 1);
            }
            table[row][column] = best;
        }
    }
    return table[rows][columns];
}

/* Counts no further than one past the longest. */
static int short_length(const char *word) {
    int length = 0;
    while (length <= LONGEST_SUGGESTED && word[length]) {
        length++;
    }
    return length;
}

void ch_suggestion_offer(ch_suggestion *suggestion, const char *candidate) {
    const int length = short_length(suggestion->word);
    const int candidate_length = short_length(candidate);
    const int allowed = ch_min(3, (length + 1) / 3);
    if (ch_max(length, candidate_length) > LONGEST_SUGGESTED ||
        abs(length - candidate_length) > allowed) {
        return;
    }
    const int distance = typing_distance(suggestion->word, length, candidate, candidate_length);
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

ch_short_text ch_short_print(const char *format, ...) {
    ch_short_text printed;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(printed.text, sizeof printed.text, format, arguments);
    va_end(arguments);
    return printed;
}
