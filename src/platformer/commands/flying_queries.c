/* Reads a file of flights to find, typed by hand or saved from a spreadsheet in any country. */
#include "platformer/commands/commands.h"

#include "core/encoding.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t;"
#define SEPARATORS BLANKS ",\""

enum { QUERY_NUMBERS = 4 };

struct query_reader {
    ch_reader reader;
    const char *path;
    int line;
    struct flight_queries *queries;
};

static bool has_four_columns_between_blanks(const char *line) {
    int columns = 0;
    for (const char *rest = line + strspn(line, BLANKS); *rest; rest += strspn(rest, BLANKS)) {
        rest += strcspn(rest, BLANKS);
        columns++;
    }
    return columns >= QUERY_NUMBERS;
}

static bool has_four_cells_of_numbers(const char *line) {
    const size_t length = strspn(line, "0123456789+-eE., \"");
    bool quoted = false;
    int cells = 0;
    for (size_t index = 0; index < length; index++) {
        quoted = quoted != (line[index] == '"');
        cells += !quoted && line[index] == ',';
    }
    return cells + (line[length] == '\0') >= QUERY_NUMBERS;
}

/* A comma between digits is a decimal comma where the line has four columns without it. */
static void mend_commas(char *line) {
    const bool everywhere = has_four_columns_between_blanks(line);
    const bool in_quotes = has_four_cells_of_numbers(line);
    bool quoted = false;
    for (char *letter = line; *letter; letter++) {
        quoted = quoted != (*letter == '"');
        if (ch_is_digit(letter[0]) && letter[1] == ',' && ch_is_digit(letter[2]) &&
            (everywhere || (in_quotes && quoted))) {
            letter[1] = '.';
        }
    }
}

/* Whether the separators with which `text` begins stand round an empty cell. */
static bool has_empty_cell(const char *text, bool starts_line) {
    int marks = starts_line;
    int tabs = 0;
    for (; *text && strchr(SEPARATORS, *text); text++) {
        marks += *text == ',' || *text == ';';
        tabs += *text == '\t';
    }
    return marks > 1 || (tabs > 1 && !starts_line);
}

static void parse_query(struct query_reader *reading, char *line, struct flight_query *query) {
    double *const numbers[] = {&query->from.x, &query->from.y, &query->to.x, &query->to.y};
    mend_commas(line);
    bool skipped = false;
    const char *rest = line;
    for (int index = 0; index < QUERY_NUMBERS; index++) {
        skipped = skipped || has_empty_cell(rest, index == 0);
        rest = ch_number_parse(rest + strspn(rest, SEPARATORS), numbers[index]);
        if (!rest || !strchr(SEPARATORS, *rest) || !isfinite(*numbers[index])) {
            ch_report_file(&reading->reader, CH_ERROR, reading->path, reading->line,
                           "a query begins with four numbers: x y x y; number %d is missing or is "
                           "no number",
                           index + 1);
            return;
        }
    }
    if (skipped) {
        ch_report_file(&reading->reader, CH_WARNING, reading->path, reading->line,
                       "an empty cell is skipped, and the next number is read in its place");
    }
}

static bool holds_query(const char *line) {
    line += strspn(line, " \t");
    /* A spreadsheet's #N/A is no comment. */
    const bool is_comment = line[0] == '#' && strchr(" \t#", line[1]);
    return !is_comment && line[strspn(line, SEPARATORS)] != '\0';
}

static void add_query(struct query_reader *reading, char *line) {
    struct flight_queries *queries = reading->queries;
    struct flight_query *items =
        ch_array_grow(queries->items, queries->count, &queries->capacity, sizeof *items);
    if (!items) {
        ch_reader_out_of_memory(&reading->reader);
        return;
    }
    queries->items = items;
    parse_query(reading, line, &items[queries->count++]);
}

static void read_lines(struct query_reader *reading, char *rest) {
    while (rest && *rest && reading->reader.error_count < CH_MAX_ERRORS) {
        char *line = rest;
        char *end = line + strcspn(line, "\r\n");
        rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        reading->line++;
        if (holds_query(line)) {
            add_query(reading, line);
        }
    }
    if (reading->queries->count == 0) {
        ch_report_file(&reading->reader, CH_WARNING, reading->path, 0, "it has no queries");
    }
}

bool flight_queries_read(struct invocation *call, struct flight_queries *queries) {
    const char *path = option_text(call, "queries");
    const ch_source source = files_source(call->files);
    struct query_reader reading = {
        .reader = {.source = &source, .first_name = path}, .path = path, .queries = queries};
    ch_buffer bytes = {0};
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    const char *why = disk_read(path, &bytes);
    if (!why) {
        why = ch_decode(&(ch_file){path, ch_buffer_text(&bytes), bytes.size}, &text, &encoding);
    }
    if (why) {
        ch_report_file(&reading.reader, CH_ERROR, path, 0, "%s", why);
    } else {
        read_lines(&reading, text.bytes);
    }
    ch_buffer_free(&bytes);
    ch_buffer_free(&text);
    const bool read = ch_reader_finish(&reading.reader);
    ch_arena_free(reading.reader.arena);
    return read;
}
