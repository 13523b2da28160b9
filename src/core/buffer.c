#include "core/buffer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BYTES = 64, FIRST_ITEMS = 16 };

/* Makes room for `extra` bytes and the NUL. */
static bool reserve(ch_buffer *buffer, size_t extra) {
    if (buffer->failed || extra > SIZE_MAX / 4 - buffer->size) {
        buffer->failed = true;
        return false;
    }
    const size_t needed = buffer->size + extra + 1;
    if (buffer->bytes && needed <= buffer->capacity) {
        return true;
    }
    const size_t doubled = buffer->capacity * 2 + FIRST_BYTES;
    const size_t capacity = needed > doubled ? needed : doubled;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void ch_buffer_append(ch_buffer *buffer, const void *bytes, size_t size) {
    if (!reserve(buffer, size)) {
        return;
    }
    if (size > 0) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void ch_buffer_print_list(ch_buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0) {
        buffer->failed = true;
    } else if (reserve(buffer, (size_t)length)) {
        vsnprintf(buffer->bytes + buffer->size, (size_t)length + 1, format, arguments);
        buffer->size += (size_t)length;
    }
}

void ch_buffer_print(ch_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(buffer, format, arguments);
    va_end(arguments);
}

void ch_buffer_quote(ch_buffer *buffer, const char *text) {
    ch_buffer_append(buffer, "\"", 1);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            ch_buffer_append(buffer, "\\", 1);
        }
        ch_buffer_append(buffer, (unsigned char)*text < ' ' ? " " : text, 1);
    }
    ch_buffer_append(buffer, "\"", 1);
}

void ch_buffer_word(ch_buffer *buffer, const char *text) {
    const size_t plain = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-,");
    if (plain > 0 && text[plain] == '\0') {
        ch_buffer_append(buffer, text, plain);
    } else {
        ch_buffer_quote(buffer, text);
    }
}

const char *ch_buffer_text(const ch_buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void ch_buffer_clear(ch_buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->bytes) {
        buffer->bytes[0] = '\0';
    }
}

void ch_buffer_free(ch_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (ch_buffer){0};
}

void *ch_array_grow(void *items, int count, int *capacity, size_t item_size) {
    if (items && count < *capacity) {
        return items;
    }
    if (count > INT_MAX / 2 || (size_t)count > SIZE_MAX / 4 / item_size) {
        return NULL;
    }
    const int larger = ch_max(FIRST_ITEMS, count * 2);
    void *grown = realloc(items, (size_t)larger * item_size);
    if (grown) {
        *capacity = larger;
    }
    return grown;
}
