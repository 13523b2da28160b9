/* UTF-8 text and numbers, whatever the locale. */
#ifndef CHOREO_CORE_TEXT_H
#define CHOREO_CORE_TEXT_H

#include "core/buffer.h"

enum { CH_REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads one character of a NUL-ended text and returns its length in bytes. A byte that is not
   UTF-8 has length 1 and reads as the replacement character. */
int ch_utf8_read(const char *text, uint32_t *character);
void ch_utf8_append(ch_buffer *buffer, uint32_t character);

/* How many characters the first `size` bytes hold. */
int ch_utf8_count(const char *text, size_t size);

/* Space, tab, and the no-break, thin and invisible spaces that word processors put in. */
bool ch_is_space(uint32_t character);

/* One that a terminal would obey instead of showing. */
bool ch_is_control(uint32_t character);

/* A word processor or a web page shows these as the end of a line, and a text editor does not. */
static inline bool ch_is_line_break(uint32_t character) {
    enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return character == NEXT_LINE || character == LINE_SEPARATOR ||
           character == PARAGRAPH_SEPARATOR;
}

/* A straight or a curly double quote. */
static inline bool ch_is_quote(uint32_t character) {
    return character == '"' || (character >= 0x201C && character <= 0x201E);
}

char ch_lower(char letter);
void ch_text_lower(char *text);
bool ch_is_digit(char letter);

/* A part of a longer text. */
typedef struct ch_piece {
    const char *text;
    size_t length;
} ch_piece;

/* Without those characters at its ends of which `is_dropped` holds. */
ch_piece ch_trim(ch_piece piece, bool (*is_dropped)(uint32_t character));

/* These ignore ASCII letter case. */
uint64_t ch_text_hash(const char *text);
bool ch_text_equal(const char *first, const char *second);
bool ch_text_ends_with(const char *text, const char *ending);

/* Where `word` is in a NULL-ended list, or CH_NONE. */
int ch_text_index(const char *const *words, const char *word);

/* The "s" of a plural, or nothing for one. */
const char *ch_plural(int count);

/* Appends "one, two or three". */
void ch_list_choices(ch_buffer *buffer, const char *const *choices);

/* Finds the candidate that a mistyped word most likely meant. Set `word`, offer each candidate,
   then read `best`, which stays NULL when none is close. */
typedef struct ch_suggestion {
    const char *word;
    const char *best;
    int distance;
} ch_suggestion;

void ch_suggestion_offer(ch_suggestion *suggestion, const char *candidate);

/* Reads a number such as -12.5, .5 or 1e-3 and returns what follows it, or NULL for no number. */
const char *ch_number_parse(const char *text, double *number);

/* Text by value, so that it can be used in place: printf("%s", ...().text). */
typedef struct ch_short_text {
    char text[128];
} ch_short_text;

/* What does not fit is cut off. */
ch_short_text ch_short_print(const char *format, ...) CH_PRINTF(1);

/* Rounds to `decimals` places (at most 9) and drops trailing zeros: 0.5, 2, 18.12. */
ch_short_text ch_number_format(double number, int decimals);

#endif
