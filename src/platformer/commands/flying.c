/* `choreo platformer fly`: the shortest flight for each line of a file. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "host/json.h"

#include <math.h>
#include <stdlib.h>

enum { DECIMALS = 9, USUAL_REPEATS = 3, MAX_REPEATS = 1000 };

const struct command_option fly_options[] = {
    {"queries", "FILE", "a line for each flight: from x, y and to x, y", true},
    {"body", "NAME", "fly this body's centre, and not a point", false},
    {"snap", NULL, "move an end that is in a wall to the nearest free point", false},
    {"repeats", "N", "time each flight by the best of N tries (default 3)", false},
    {0},
};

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

static void answer(const struct invocation *call, ch_flight_scratch *scratch,
                   struct flight_query query, int repeats) {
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

static enum status answer_all(const struct invocation *call, const ch_tiles *tiles, ch_vec2 size,
                              const struct flight_queries *queries, int repeats) {
    ch_flight_mesh *mesh = ch_tiles_mesh(tiles, size, NULL);
    ch_flight_scratch *scratch = mesh ? ch_flight_scratch_create(mesh) : NULL;
    const enum status status = scratch ? STATUS_OK : command_failed(call, CH_NO_MEMORY);
    for (int index = 0; scratch && index < queries->count; index++) {
        answer(call, scratch, queries->items[index], repeats);
    }
    ch_flight_scratch_free(scratch);
    ch_flight_mesh_free(mesh);
    return status;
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
    struct flight_queries queries = {0};
    const enum status status =
        flight_queries_read(call, &queries)
            ? answer_all(call, &level->nav_map.tiles, size, &queries, repeats)
            : STATUS_FAILED;
    free(queries.items);
    return status;
}

enum status fly_run(struct invocation *call) {
    const int repeats = option_int(call, "repeats", USUAL_REPEATS, 1, MAX_REPEATS);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_level *level = platformer_load(call);
    const enum status status = level ? fly_level(call, level, repeats) : STATUS_FAILED;
    ch_level_free(level);
    return status;
}
