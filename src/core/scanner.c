#include "core/scanner.h"

#include "core/text.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A, ASCII_END = 0x80 };

/* The character at `at`; 0 past the end of the line. */
static uint32_t peek(const ch_scanner *scanner, int at) {
    uint32_t character = at < scanner->line_end ? (uint8_t)scanner->document->text[at] : 0;
    if (character >= ASCII_END) {
        ch_utf8_read(scanner->document->text + at, &character);
    }
    return character;
}

static int after(const ch_scanner *scanner, int at) {
    const char *text = scanner->document->text + at;
    uint32_t character = (uint8_t)*text;
    return at + (character < ASCII_END ? 1 : ch_utf8_read(text, &character));
}

static bool is_one_of(uint32_t character, const char *letters) {
    while (*letters && (uint8_t)*letters != character) {
        letters++;
    }
    return *letters != '\0';
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

/* Past spaces, and any of `letters`. */
static int skip(const ch_scanner *scanner, int at, const char *letters) {
    while (ch_is_space(peek(scanner, at)) || is_one_of(peek(scanner, at), letters)) {
        at = after(scanner, at);
    }
    return at;
}

/* Up to a space, a quote, the line's end or any of `letters`. */
static int word_end(const ch_scanner *scanner, int at, const char *letters) {
    for (;; at = after(scanner, at)) {
        const uint32_t character = peek(scanner, at);
        if (!character || ch_is_space(character) || ch_is_quote(character) ||
            ch_is_line_break(character) || is_one_of(character, letters)) {
            return at;
        }
    }
}

static int key_end(const ch_scanner *scanner, int at) {
    return word_end(scanner, at, ",;=#<>");
}

static bool key_follows(const ch_scanner *scanner, int at) {
    const int end = key_end(scanner, at);
    return end > at && peek(scanner, skip(scanner, end, "")) == '=';
}

static bool nothing_follows(const ch_scanner *scanner, int at) {
    at = skip(scanner, at, ",;");
    return at >= scanner->line_end || peek(scanner, at) == '#' ||
           ch_is_line_break(peek(scanner, at));
}

/* After = or a list's comma, #f08a3c is a value, and "# words" is still a comment. */
static bool value_follows(const ch_scanner *scanner, int at) {
    const uint32_t character = peek(scanner, at);
    if (character == '#') {
        return word_end(scanner, at + 1, "#") > at + 1;
    }
    return character != 0 && !is_one_of(character, ",;") && !key_follows(scanner, at);
}

bool ch_scan_next_line(ch_scanner *scanner) {
    const char *text = scanner->document->text;
    while (scanner->next_line < scanner->document->size) {
        const int start = scanner->next_line;
        const int end = start + (int)strcspn(text + start, "\r\n");
        const bool is_last = end == scanner->document->size;
        scanner->line++;
        scanner->line_end = end - (is_last && text[end - 1] == DOS_END_OF_FILE);
        scanner->next_line = end + 1 + (text[end] == '\r' && text[end + 1] == '\n');
        scanner->at = skip(scanner, start, "");
        if (scanner->at < scanner->line_end) {
            return true;
        }
    }
    return false;
}

int ch_scan_hidden_line(const ch_scanner *scanner) {
    int line_break = CH_NONE;
    for (int at = scanner->at; at < scanner->line_end; at = after(scanner, at)) {
        const uint32_t character = peek(scanner, at);
        if (character == '\v' || ch_is_line_break(character)) {
            line_break = at;
        } else if (line_break != CH_NONE && !ch_is_space(character)) {
            return line_break;
        }
    }
    return CH_NONE;
}

bool ch_scan_is_empty(const ch_scanner *scanner) {
    return nothing_follows(scanner, scanner->at);
}

/* Where `word` ends, if the line opens with it; or CH_NONE. */
static int past_word(const ch_scanner *scanner, const char *word) {
    int at = scanner->at;
    for (; *word; at++, word++) {
        if (at >= scanner->line_end || ch_lower(scanner->document->text[at]) != *word) {
            return CH_NONE;
        }
    }
    return at;
}

bool ch_scan_is_end(const ch_scanner *scanner) {
    const int end = past_word(scanner, "end");
    return end != CH_NONE && nothing_follows(scanner, end);
}

bool ch_scan_opens_with(const ch_scanner *scanner, const char *word) {
    const int end = past_word(scanner, word);
    return end != CH_NONE && (end == scanner->line_end || ch_is_space(peek(scanner, end)));
}

static const char *keep(ch_scanner *scanner, const char *text, size_t length) {
    const char *copy = ch_arena_copy(&scanner->reader->arena, text, length);
    if (!copy || scanner->value.failed) {
        ch_reader_out_of_memory(scanner->reader);
        return "";
    }
    return copy;
}

static const void *keep_array(ch_scanner *scanner, const void *items, int *count, size_t size) {
    void *copy = ch_reader_allocate(scanner->reader, (size_t)*count, size);
    if (!copy) {
        *count = 0;
        return NULL;
    }
    return memcpy(copy, items, (size_t)*count * size);
}

/* Takes the text up to `end` as a word. */
static ch_word take(ch_scanner *scanner, int end) {
    const ch_span span = {scanner->at, end - scanner->at};
    scanner->at = end;
    return (ch_word){keep(scanner, scanner->document->text + span.start, (size_t)span.length),
                     span};
}

static ch_record begin_record(ch_scanner *scanner, int keyword_end) {
    ch_record record = {.document = scanner->document, .line = scanner->line};
    record.last_line = record.line;
    record.keyword = take(scanner, keyword_end);
    record.span = record.keyword.span;
    return record;
}

static void refuse(ch_scanner *scanner, ch_record *record, int at, const char *cause) {
    if (!record->malformed) {
        ch_error(scanner->reader, record, (ch_span){at, 1}, "%s", cause);
    }
    record->malformed = true;
}

/* In what was scanned since `start`. One cannot be seen, and in a report could garble a terminal.
 */
static void refuse_controls(ch_scanner *scanner, ch_record *record, int start) {
    for (int at = start; at < scanner->at; at++) {
        if (peek(scanner, at) < ' ' && !ch_is_space(peek(scanner, at))) {
            refuse(scanner, record, at, "there is a control character here; delete it");
        }
    }
}

ch_record ch_scan_keyword(ch_scanner *scanner) {
    scanner->at = skip(scanner, scanner->at, ",;");
    const int end = word_end(scanner, after(scanner, scanner->at), ",;=#");
    ch_record record = begin_record(scanner, end);
    refuse_controls(scanner, &record, record.span.start);
    return record;
}

ch_record ch_scan_map_row(ch_scanner *scanner) {
    const ch_piece line = {scanner->document->text + scanner->at,
                           (size_t)(scanner->line_end - scanner->at)};
    return begin_record(scanner, scanner->at + (int)ch_trim(line, ch_is_space).length);
}

static bool has_room(ch_scanner *scanner, ch_record *record) {
    if (record->word_count == CH_MAX_WORDS || record->option_count == CH_MAX_OPTIONS) {
        refuse(scanner, record, scanner->at, "a line holds at most 128 words and 64 options");
    }
    return !record->malformed;
}

ch_record ch_scan_number_row(ch_scanner *scanner) {
    ch_record record = begin_record(scanner, scanner->at);
    ch_word words[CH_MAX_WORDS];
    while (!nothing_follows(scanner, scanner->at) && has_room(scanner, &record)) {
        scanner->at = skip(scanner, scanner->at, ",;");
        if (ch_is_quote(peek(scanner, scanner->at))) {
            /* A spreadsheet puts quotes round a cell that holds a comma. */
            scanner->at = after(scanner, scanner->at);
        } else {
            words[record.word_count++] = take(scanner, word_end(scanner, scanner->at, ",;"));
        }
        record.span.length = scanner->at - record.span.start;
    }
    record.words = keep_array(scanner, words, &record.word_count, sizeof *words);
    return record;
}

/* Adds the text up to `end` to the value being read. */
static void gather(ch_scanner *scanner, int end) {
    ch_buffer_append(&scanner->value, scanner->document->text + scanner->at,
                     (size_t)(end - scanner->at));
    scanner->at = end;
}

static void gather_quoted(ch_scanner *scanner, ch_record *record) {
    const int opening = scanner->at;
    const bool curly = peek(scanner, opening) != '"';
    scanner->at = after(scanner, opening);
    while (scanner->at < scanner->line_end) {
        const uint32_t character = peek(scanner, scanner->at);
        if (character == '"' || (curly && ch_is_quote(character))) {
            scanner->at = after(scanner, scanner->at);
            return;
        }
        scanner->at += character == '\\' && is_one_of(peek(scanner, scanner->at + 1), "\"\\");
        gather(scanner, after(scanner, scanner->at));
    }
    refuse(scanner, record, opening, "this quote is never closed");
}

/* Where the next item of a pair or list begins, or CH_NONE. Between plain words a comma is only
   punctuation, unless it stands inside a number or a pair. */
static int next_item(const ch_scanner *scanner, bool is_option) {
    const int comma = skip(scanner, scanner->at, "");
    if (peek(scanner, comma) != ',') {
        return CH_NONE;
    }
    const int next = skip(scanner, comma + 1, "");
    const bool joins_digits =
        is_digit(peek(scanner, scanner->at - 1)) && is_digit(peek(scanner, next));
    return (is_option || joins_digits) && value_follows(scanner, next) ? next : CH_NONE;
}

static ch_word scan_value(ch_scanner *scanner, ch_record *record, bool is_option) {
    const int start = scanner->at;
    ch_buffer_clear(&scanner->value);
    for (int item = start; item != CH_NONE; item = next_item(scanner, is_option)) {
        gather(scanner, item);
        if (ch_is_quote(peek(scanner, item))) {
            gather_quoted(scanner, record);
        } else {
            gather(scanner, word_end(scanner, item, is_option ? ",;" : ",;=<>"));
        }
    }
    refuse_controls(scanner, record, start);
    const char *text = keep(scanner, ch_buffer_text(&scanner->value), scanner->value.size);
    return (ch_word){text, {start, scanner->at - start}};
}

/* A line's options so far. Each key is compared with all before it, which hashes keep cheap. */
struct options {
    ch_option items[CH_MAX_OPTIONS];
    uint64_t key_hashes[CH_MAX_OPTIONS];
};

static void scan_option(ch_scanner *scanner, ch_record *record, struct options *options) {
    ch_option option = {.key = take(scanner, key_end(scanner, scanner->at))};
    refuse_controls(scanner, record, option.key.span.start);
    const int equals = skip(scanner, scanner->at, "");
    scanner->at = skip(scanner, equals + 1, "");
    if (!value_follows(scanner, scanner->at)) {
        ch_error(scanner->reader, record, option.key.span,
                 "%s has no value after its =", option.key.text);
        record->malformed = true;
        return;
    }
    option.value = scan_value(scanner, record, true);
    const uint64_t hash = ch_text_hash(option.key.text);
    for (int index = 0; index < record->option_count; index++) {
        if (options->key_hashes[index] == hash &&
            ch_text_equal(options->items[index].key.text, option.key.text)) {
            ch_error(scanner->reader, record, option.key.span, "%s is given twice",
                     option.key.text);
            return;
        }
    }
    if (!record->malformed) {
        options->key_hashes[record->option_count] = hash;
        options->items[record->option_count++] = option;
    }
}

/* In "waypoint #6" the # opens no comment. */
static void skip_number_sign(ch_scanner *scanner, const ch_record *record) {
    const int sign = skip(scanner, scanner->at, ",;");
    if (record->type && record->type->numbered && peek(scanner, sign) == '#') {
        const int number = skip(scanner, sign + 1, "");
        scanner->at = is_digit(peek(scanner, number)) ? number : scanner->at;
    }
}

void ch_scan_items(ch_scanner *scanner, ch_record *record) {
    ch_word words[CH_MAX_WORDS];
    struct options options;
    skip_number_sign(scanner, record);
    while (!nothing_follows(scanner, scanner->at) && has_room(scanner, record)) {
        scanner->at = skip(scanner, scanner->at, ",;");
        const uint32_t character = peek(scanner, scanner->at);
        if (character == '=') {
            refuse(scanner, record, scanner->at, "this = has no key before it");
        } else if (character == '<' || character == '>') {
            const int length = 1 + (peek(scanner, scanner->at + 1) == '=');
            words[record->word_count++] = take(scanner, scanner->at + length);
        } else if (key_follows(scanner, scanner->at)) {
            scan_option(scanner, record, &options);
        } else {
            const ch_word word = scan_value(scanner, record, false);
            words[record->word_count++] = word;
        }
        record->span.length = scanner->at - record->span.start;
    }
    record->words = keep_array(scanner, words, &record->word_count, sizeof *words);
    record->options =
        keep_array(scanner, options.items, &record->option_count, sizeof *options.items);
}
