#include "host/json.h"

#include "core/text.h"
#include "host/interrupt.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>

static void write_string(FILE *stream, const char *text) {
    fputc('"', stream);
    while (*text) {
        uint32_t character = 0;
        const int length = ch_utf8_read(text, &character);
        if (character == '"' || character == '\\') {
            fprintf(stream, "\\%c", (char)character);
        } else if (ch_is_control(character) || ch_is_line_break(character) ||
                   character == CH_REPLACEMENT_CHARACTER) {
            /* Some readers would take these for the end of the line. */
            fprintf(stream, "\\u%04x", (unsigned)character);
        } else {
            fwrite(text, 1, (size_t)length, stream);
        }
        text += length;
    }
    fputc('"', stream);
}

static void begin_value(struct json *json, const char *key) {
    if (json->needs_comma) {
        fputc(',', json->stream);
    }
    if (key) {
        write_string(json->stream, key);
        fputc(':', json->stream);
    }
    json->needs_comma = true;
}

static void open_nested(struct json *json, const char *key, const char brackets[2]) {
    assert(json->depth < JSON_MAX_DEPTH);
    begin_value(json, key);
    fputc(brackets[0], json->stream);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_open_object(struct json *json, const char *key) {
    open_nested(json, key, "{}");
}

void json_open_list(struct json *json, const char *key) {
    open_nested(json, key, "[]");
}

void json_close(struct json *json) {
    assert(json->depth > 0);
    fputc(json->closers[--json->depth], json->stream);
    json->needs_comma = true;
}

struct json json_begin(FILE *stream) {
    struct json json = {.stream = stream};
    interrupt_hold(); /* A long line leaves the stream's buffer in pieces. */
    json_open_object(&json, NULL);
    return json;
}

void json_end(struct json *json) {
    while (json->depth > 0) {
        json_close(json);
    }
    fputc('\n', json->stream);
    fflush(json->stream); /* Windows has no buffering by lines. */
    interrupt_release();
}

void json_int(struct json *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->stream, "%" PRId64, value);
}

void json_flag(struct json *json, const char *key, bool value) {
    begin_value(json, key);
    fputs(value ? "true" : "false", json->stream);
}

void json_null_value(struct json *json, const char *key) {
    begin_value(json, key);
    fputs("null", json->stream);
}

void json_number(struct json *json, const char *key, double value, int decimals) {
    begin_value(json, key);
    fputs(isfinite(value) ? ch_number_format(value, decimals).text : "null", json->stream);
}

void json_text(struct json *json, const char *key, const char *text) {
    if (!text) {
        json_null_value(json, key);
        return;
    }
    begin_value(json, key);
    write_string(json->stream, text);
}
