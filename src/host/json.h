/* Writes one JSON object a line. In an array the key is NULL.

       struct json json = json_begin(stdout);
       json_int(&json, "night", 1);
       json_end(&json);

   Write errors stay on the stream, which is checked once when a command ends. */
#ifndef CHOREO_HOST_JSON_H
#define CHOREO_HOST_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { JSON_MAX_DEPTH = 8 };

struct json {
    FILE *stream;
    bool needs_comma;
    int depth;
    char closers[JSON_MAX_DEPTH];
};

struct json json_begin(FILE *stream);
void json_end(struct json *json);

void json_open_object(struct json *json, const char *key);
void json_open_list(struct json *json, const char *key);
void json_close(struct json *json);

void json_int(struct json *json, const char *key, int64_t value);
void json_flag(struct json *json, const char *key, bool value);
void json_null_value(struct json *json, const char *key); /* json_null is jansson's */

/* Rounded to `decimals` places; null when it is not finite. */
void json_number(struct json *json, const char *key, double value, int decimals);

/* Null when `text` is NULL. */
void json_text(struct json *json, const char *key, const char *text);

#endif
