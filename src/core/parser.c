/* Turns a document's text into its records and blocks, as a grammar allows. */

#include "core/fields.h"
#include "core/scanner.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORMAT = 1,
    MAX_TYPES = 64,
    MAX_VALUES = 2000000,
    /* With this many errors it is some other kind of file, and reading on only takes time. */
    HOPELESS_ERRORS = 1000,
};

struct record_list {
    ch_record *items;
    int count;
    int capacity;
};

struct parser {
    ch_scanner scanner;
    ch_reader *reader;
    const ch_grammar *grammar;
    const ch_record_type *types[MAX_TYPES];
    int counts[MAX_TYPES];
    int type_count;
    struct record_list records;
    struct record_list rows;
    int row_total;
    int value_total;
    bool line_is_waiting; /* a block without its `end` ran into the next record */
    bool stopped;
};

static void refuse_at(struct parser *parser, int at, const char *cause) {
    ch_error(parser->reader, &parser->scanner.document->header, (ch_span){at, 1}, "%s", cause);
}

/* A comment runs to the line's end, and would swallow such a line in silence. */
static void check_rest_of_line(struct parser *parser) {
    const int line_break = ch_scan_hidden_line(&parser->scanner);
    if (line_break != CH_NONE) {
        refuse_at(parser, line_break,
                  "this is a word processor's line break; put an ordinary line end here");
        parser->stopped = true;
    }
}

static bool next_line(struct parser *parser) {
    if (parser->reader->out_of_memory || parser->reader->error_count > HOPELESS_ERRORS) {
        parser->stopped = true;
    }
    const bool was_waiting = parser->line_is_waiting;
    parser->line_is_waiting = false;
    if (parser->stopped || was_waiting) {
        return !parser->stopped;
    }
    check_rest_of_line(parser);
    parser->scanner.at = parser->scanner.line_end;
    return !parser->stopped && ch_scan_next_line(&parser->scanner);
}

/* Whether a record begins on this line. One that only seems to is reported. */
static bool holds_record(struct parser *parser) {
    const ch_scanner *scanner = &parser->scanner;
    if (ch_scan_is_empty(scanner)) {
        return false;
    }
    const char first = scanner->document->text[scanner->at];
    if (first == ';') {
        refuse_at(parser, scanner->at, "; opens a comment only in a map; here, write #");
    } else if (first == '"') {
        refuse_at(parser, scanner->at,
                  "this line begins with a quote, as a spreadsheet saves it; paste the lines into "
                  "a text editor instead");
    }
    return first != ';' && first != '"';
}

static void stop_at_limit(struct parser *parser, const ch_record *record, int max,
                          const char *things) {
    ch_error(parser->reader, record, record->span, "too many %s: the limit is %d", things, max);
    parser->stopped = true;
}

static void add_record(struct parser *parser, struct record_list *list, const ch_record *record) {
    parser->value_total += record->word_count + record->option_count;
    if (parser->value_total > MAX_VALUES) {
        stop_at_limit(parser, record, MAX_VALUES, "values in one file");
    }
    ch_record *items = ch_array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (!items) {
        ch_reader_out_of_memory(parser->reader);
        return;
    }
    list->items = items;
    items[list->count++] = *record;
}

/* Moves the list into the arena, and leaves it empty. */
static const ch_record *keep_records(struct parser *parser, struct record_list *list, int *count) {
    ch_record *kept = ch_reader_allocate(parser->reader, (size_t)list->count, sizeof *kept);
    *count = kept ? list->count : 0;
    if (kept && list->count > 0) {
        memcpy(kept, list->items, (size_t)list->count * sizeof *kept);
    }
    list->count = 0;
    return kept;
}

static int find_type(const struct parser *parser, const char *keyword) {
    for (int index = 0; keyword && index < parser->type_count; index++) {
        if (ch_text_equal(parser->types[index]->keyword, keyword)) {
            return index;
        }
    }
    return CH_NONE;
}

static bool line_opens_record(const struct parser *parser) {
    for (int index = 0; index < parser->type_count; index++) {
        if (ch_scan_opens_with(&parser->scanner, parser->types[index]->keyword)) {
            return true;
        }
    }
    return false;
}

static void parse_row(struct parser *parser, ch_block block) {
    ch_scanner *scanner = &parser->scanner;
    const bool is_ruler = scanner->document->text[scanner->at] == ';';
    if (block == CH_BLOCK_MAP ? is_ruler : ch_scan_is_empty(scanner)) {
        return;
    }
    if (block == CH_BLOCK_RECORDS && !holds_record(parser)) {
        return;
    }
    ch_record row;
    if (block == CH_BLOCK_MAP) {
        row = ch_scan_map_row(scanner);
    } else if (block == CH_BLOCK_NUMBERS) {
        row = ch_scan_number_row(scanner);
    } else {
        row = ch_scan_keyword(scanner);
        ch_scan_items(scanner, &row);
    }
    add_record(parser, &parser->rows, &row);
    if (block == CH_BLOCK_MAP && parser->rows.count > CH_MAX_MAP_SIDE) {
        stop_at_limit(parser, &row, CH_MAX_MAP_SIDE, "rows in a map");
    } else if (++parser->row_total > CH_MAX_THINGS) {
        stop_at_limit(parser, &row, CH_MAX_THINGS, "lines in blocks");
    }
}

static void parse_block(struct parser *parser, ch_record *record) {
    bool ended = false;
    while (!ended && next_line(parser)) {
        if (line_opens_record(parser)) {
            parser->line_is_waiting = true;
            break;
        }
        record->last_line = parser->scanner.line;
        ended = ch_scan_is_end(&parser->scanner);
        if (!ended) {
            parse_row(parser, record->type->block);
        }
    }
    if (!ended && !parser->stopped) {
        ch_error(parser->reader, record, record->keyword.span,
                 "this %s block is never closed; put a line \"end\" after it",
                 record->type->keyword);
    }
    record->rows = keep_records(parser, &parser->rows, &record->row_count);
}

/* Reports it, and returns the type that was most likely meant, or CH_NONE. */
static int refuse_keyword(struct parser *parser, const ch_record *record) {
    const ch_word *keyword = &record->keyword;
    if (ch_record_is(record, "end")) {
        ch_error(parser->reader, record, keyword->span, "this \"end\" closes no block");
        return CH_NONE;
    }
    if (ch_record_is(record, parser->grammar->kind)) {
        ch_error(parser->reader, record, keyword->span,
                 "a second \"%s\" record; only the first record names the file",
                 parser->grammar->kind);
        return CH_NONE;
    }
    ch_suggestion suggestion = {.word = keyword->text};
    for (int index = 0; index < parser->type_count; index++) {
        ch_suggestion_offer(&suggestion, parser->types[index]->keyword);
    }
    ch_error_suggesting(parser->reader, record, keyword->span, suggestion.best,
                        "unknown record \"%.80s\"", keyword->text);
    return find_type(parser, suggestion.best);
}

static bool is_within_limit(struct parser *parser, const ch_record *record, int type) {
    const int max = record->type->max > 0 ? record->type->max : CH_MAX_THINGS;
    if (++parser->counts[type] <= max) {
        return true;
    }
    if (max == 1) {
        ch_error(parser->reader, record, record->keyword.span,
                 "duplicate \"%s\" record; a file has only one", record->type->keyword);
    } else {
        ch_error(parser->reader, record, record->keyword.span,
                 "too many \"%s\" records: the limit is %d", record->type->keyword, max);
        parser->stopped = true;
    }
    return false;
}

static void parse_record(struct parser *parser, ch_record record) {
    int type = find_type(parser, record.keyword.text);
    const bool is_known = type != CH_NONE;
    if (!is_known) {
        /* Reading on as the likely type keeps a mistyped block to one error. */
        type = refuse_keyword(parser, &record);
    }
    if (type == CH_NONE) {
        return;
    }
    record.type = parser->types[type];
    ch_scan_items(&parser->scanner, &record);
    const char *instead = record.type->no_block_with;
    if (record.type->block != CH_BLOCK_NONE && !(instead && ch_record_value(&record, instead))) {
        parse_block(parser, &record);
    }
    if (is_known && is_within_limit(parser, &record, type)) {
        add_record(parser, &parser->records, &record);
    }
}

static void check_format(struct parser *parser, const ch_record *header) {
    static const ch_field field = {"format", CH_INT, .min = 1, .max = INT32_MAX};
    const ch_word *word = ch_record_value(header, field.key);
    int format = FORMAT;
    if (word && ch_read_value(parser->reader, header, word, &field, &format) && format > FORMAT) {
        ch_error(parser->reader, header, word->span,
                 "this file was made by a newer choreo: it is format %d, and this one reads %d",
                 format, FORMAT);
        parser->stopped = true;
    }
}

static void check_header(struct parser *parser, const ch_record *header) {
    check_format(parser, header);
    if (parser->stopped) {
        return;
    }
    if (header->word_count > 1) {
        ch_error(parser->reader, header, header->words[1].span,
                 "unexpected \"%.80s\"; put double quotes round a title that has spaces",
                 header->words[1].text);
    }
    const char *const *keys = parser->grammar->header_keys;
    for (int index = 0; index < header->option_count; index++) {
        const ch_word *key = &header->options[index].key;
        if (ch_text_equal(key->text, "format") || ch_text_index(keys, key->text) != CH_NONE) {
            continue;
        }
        ch_suggestion suggestion = {.word = key->text};
        ch_suggestion_offer(&suggestion, "format");
        for (const char *const *known = keys; known && *known; known++) {
            ch_suggestion_offer(&suggestion, *known);
        }
        ch_error_suggesting(parser->reader, header, key->span, suggestion.best,
                            "%s has no key \"%.80s\"", parser->grammar->kind, key->text);
    }
}

static void parse_header(struct parser *parser, ch_document *document) {
    const char *kind = parser->grammar->kind;
    ch_record *header = &document->header;
    bool found = false;
    while (!found && next_line(parser)) {
        found = !ch_scan_is_empty(&parser->scanner);
    }
    if (parser->stopped) {
        return;
    }
    if (!found) {
        ch_error(parser->reader, header, header->span,
                 "the file is empty; it should begin with: %s \"Title\"", kind);
        parser->stopped = true;
        return;
    }
    if (!holds_record(parser)) {
        parser->stopped = true;
        return;
    }
    *header = ch_scan_keyword(&parser->scanner);
    if (!ch_record_is(header, kind)) {
        ch_error(parser->reader, header, header->span,
                 "the first record should be %s \"Title\", not \"%.80s\"", kind,
                 header->keyword.text);
        if (find_type(parser, header->keyword.text) != CH_NONE) {
            parse_record(parser, *header);
            return;
        }
        ch_suggestion suggestion = {.word = header->keyword.text};
        ch_suggestion_offer(&suggestion, kind);
        parser->stopped = !suggestion.best;
    }
    if (!parser->stopped) {
        ch_scan_items(&parser->scanner, header);
        document->title = header->word_count > 0 ? header->words[0].text : "";
        check_header(parser, header);
    }
}

bool ch_parse_document(ch_reader *reader, ch_document *document, const ch_grammar *grammar) {
    struct parser parser = {.reader = reader, .grammar = grammar};
    parser.scanner = (ch_scanner){.reader = reader, .document = document};
    for (const ch_record_type *const *table = grammar->tables; *table; table++) {
        for (const ch_record_type *type = *table; type->keyword && parser.type_count < MAX_TYPES;
             type++) {
            parser.types[parser.type_count++] = type;
        }
    }
    document->title = "";
    document->header.document = document;
    parse_header(&parser, document);
    while (next_line(&parser)) {
        if (holds_record(&parser)) {
            parse_record(&parser, ch_scan_keyword(&parser.scanner));
        }
    }
    document->records = keep_records(&parser, &parser.records, &document->record_count);
    free(parser.records.items);
    free(parser.rows.items);
    ch_buffer_free(&parser.scanner.value);
    return !parser.stopped && !reader->out_of_memory;
}
