/* Growing text, bytes and arrays. */
#ifndef CHOREO_CORE_BUFFER_H
#define CHOREO_CORE_BUFFER_H

#include "core/basics.h"

#include <stdarg.h>

/* Start it as {0}. When memory runs out, `failed` is set and later appends do nothing, so one
   check at the end covers them all. */
typedef struct ch_buffer {
    char *bytes; /* always followed by a NUL; NULL until the first append */
    size_t size;
    size_t capacity;
    bool failed;
} ch_buffer;

void ch_buffer_append(ch_buffer *buffer, const void *bytes, size_t size);
void ch_buffer_print(ch_buffer *buffer, const char *format, ...) CH_PRINTF(2);
void ch_buffer_print_list(ch_buffer *buffer, const char *format, va_list arguments);

/* Appends `text` in quotes, with the escapes of a data file. Control characters become spaces. */
void ch_buffer_quote(ch_buffer *buffer, const char *text);

/* Appends a name, or a list of names, as one word of a data file: in quotes unless it is plain. */
void ch_buffer_word(ch_buffer *buffer, const char *text);

/* The contents as a string; never NULL. */
const char *ch_buffer_text(const ch_buffer *buffer);

void ch_buffer_clear(ch_buffer *buffer);
void ch_buffer_free(ch_buffer *buffer);

/* Returns a malloc'd array with room for `count` + 1 items: `items` itself, or a larger one in its
   place. Returns NULL when memory runs out, and `items` then still stands. */
void *ch_array_grow(void *items, int count, int *capacity, size_t item_size);

#endif
