/* `choreo platformer fly`: the shortest flight for each line of a file. */
#include "platformer/commands/flying.h"

#include "core/encoding.h"
#include "core/text.h"
#include "host/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { QUERY_NUMBERS = 4, DECIMALS = 9, USUAL_REPEATS = 3, MOST_REPEATS = 1000 };

const struct command_option fly_options[] = {
    {"queries", "FILE", "a line for each flight: from x, y and to x, y", true},
    {"body", "NAME", "fly this body's centre, and not a point", false},
    {"snap", NULL, "move an end that is in a wall to the nearest free point", false},
    {"repeats", "N", "time each flight by the best of N tries (default 3)", false},
    {0},
};

struct query {
    ch_vec2 from;
    ch_vec2 to;
};

struct queries {
    struct query *items;
    int count;
    int capacity;
};

/* Where blanks alone part four columns, a comma within one is a decimal comma. */
static void mend_commas(char *line) {
    static const char blanks[] = " \t;";
    int columns = 0;
    for (const char *rest = line + strspn(line, blanks); *rest; rest += strspn(rest, blanks)) {
        rest += strcspn(rest, blanks);
        columns++;
    }
    for (char *letter = line; *letter && columns >= QUERY_NUMBERS; letter++) {
        if (ch_is_digit(letter[0]) && letter[1] == ',' && ch_is_digit(letter[2])) {
            letter[1] = '.';
        }
    }
}

static bool parse_query(char *line, struct query *query) {
    static const char separators[] = " \t;,\"";
    double *const numbers[] = {&query->from.x, &query->from.y, &query->to.x, &query->to.y};
    mend_commas(line);
    const char *rest = line;
    for (int index = 0; index < QUERY_NUMBERS; index++) {
        rest = ch_number_parse(rest + strspn(rest, separators), numbers[index]);
        if (!rest || !strchr(separators, *rest) || !isfinite(*numbers[index])) {
            return false;
        }
    }
    return true;
}

static void add_query(ch_reader *reader, const char *path, int number, char *line,
                      struct queries *queries) {
    struct query *items =
        ch_array_grow(queries->items, queries->count, &queries->capacity, sizeof *items);
    if (!items) {
        ch_reader_out_of_memory(reader);
        return;
    }
    queries->items = items;
    if (!parse_query(line, &items[queries->count++])) {
        ch_report_file(reader, CH_ERROR, path, number, "a query begins with four numbers: x y x y");
    }
}

static bool read_queries(struct invocation *call, struct queries *queries) {
    const char *path = option_text(call, "queries");
    const ch_source source = files_source(call->files);
    ch_reader reader = {.source = &source, .first_name = path};
    ch_buffer bytes = {0};
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    const char *why = disk_read(path, &bytes);
    why = why ? why
              : ch_decode(&(ch_file){path, ch_buffer_text(&bytes), bytes.size}, &text, &encoding);
    if (why) {
        ch_report_file(&reader, CH_ERROR, path, 0, "%s", why);
    }
    char *rest = why ? NULL : text.bytes;
    for (int number = 1; rest && *rest && reader.error_count < CH_MOST_ERRORS; number++) {
        char *line = rest + strspn(rest, " \t");
        char *end = line + strcspn(line, "\r\n");
        rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        /* A spreadsheet's #N/A is no comment. */
        if (*line && !(line[0] == '#' && strchr(" \t#", line[1]))) {
            add_query(&reader, path, number, line, queries);
        }
    }
    ch_buffer_free(&bytes);
    ch_buffer_free(&text);
    const bool read = ch_reader_finish(&reader);
    if (read) {
        ch_arena_free(reader.arena);
    }
    return read;
}

static void write_json(FILE *out, ch_flight flight, double microseconds) {
    struct json json = json_begin(out);
    json_number(&json, "length", flight.point_count > 0 ? flight.length : NAN, DECIMALS);
    json_open_list(&json, "path");
    for (int index = 0; index < flight.point_count; index++) {
        json_open_list(&json, NULL);
        json_number(&json, NULL, flight.points[index].x, DECIMALS);
        json_number(&json, NULL, flight.points[index].y, DECIMALS);
        json_close(&json);
    }
    json_close(&json);
    json_number(&json, "us", microseconds, 3);
    json_end(&json);
}

static void write_text(FILE *out, ch_flight flight) {
    if (flight.point_count == 0) {
        fputs("no way\n", out);
        return;
    }
    fprintf(out, "%s tiles:", ch_number_format(flight.length, 6).text);
    for (int index = 0; index < flight.point_count; index++) {
        fprintf(out, " %s,%s", ch_number_format(flight.points[index].x, 4).text,
                ch_number_format(flight.points[index].y, 4).text);
    }
    fputc('\n', out);
}

static void answer(const struct invocation *call, ch_flight_scratch *scratch, struct query query,
                   int repeats) {
    const ch_flight_ends ends = option_text(call, "snap") ? CH_FLIGHT_SNAP : CH_FLIGHT_EXACT;
    ch_flight flight = {0};
    double best = INFINITY;
    for (int repeat = 0; repeat < (call->json ? repeats : 1); repeat++) {
        const double began = clock_milliseconds();
        flight = ch_flight_find(scratch, query.from, query.to, ends);
        best = ch_min_real(best, clock_milliseconds() - began);
    }
    if (call->json) {
        write_json(call->out, flight, best * 1000);
    } else {
        write_text(call->out, flight);
    }
}

static enum status fly_level(struct invocation *call, const ch_level *level, int repeats) {
    ch_vec2 size = {0, 0};
    if (option_text(call, "body")) {
        const int body = platformer_find_body(call, level, option_text(call, "body"));
        if (body == CH_NONE) {
            return STATUS_USAGE;
        }
        size = (ch_vec2){level->bodies[body].width, level->bodies[body].height};
    }
    struct queries queries = {0};
    enum status status = read_queries(call, &queries) ? STATUS_OK : STATUS_FAILED;
    ch_flight_mesh *mesh = status == STATUS_OK ? ch_tiles_mesh(&level->terrain.tiles, size) : NULL;
    ch_flight_scratch *scratch = mesh ? ch_flight_scratch_create(mesh) : NULL;
    if (status == STATUS_OK && !scratch) {
        status = command_failed(call, "out of memory");
    }
    for (int index = 0; scratch && index < queries.count; index++) {
        answer(call, scratch, queries.items[index], repeats);
    }
    ch_flight_scratch_free(scratch);
    ch_flight_mesh_free(mesh);
    free(queries.items);
    return status;
}

enum status fly_run(struct invocation *call) {
    const int repeats = option_whole(call, "repeats", USUAL_REPEATS, 1, MOST_REPEATS);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_level *level = platformer_load(call);
    const enum status status = level ? fly_level(call, level, repeats) : STATUS_FAILED;
    ch_level_free(level);
    return status;
}
