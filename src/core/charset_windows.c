/* Windows has no iconv. It converts to and from UTF-16, with the low byte first. */
#include "core/charset.h"

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { WESTERN_CODE_PAGE = 1252, MAX_BYTES_A_UNIT = 3 };

static void swap_bytes(wchar_t *units, size_t count) {
    for (size_t index = 0; index < count; index++) {
        units[index] = (wchar_t)(units[index] << 8 | units[index] >> 8);
    }
}

/* Returns how many units it made, which is 0 for a bad character. */
static int widen(ch_encoding encoding, ch_piece from, wchar_t *units) {
    const int length = (int)from.length;
    if (encoding == CH_UTF8) {
        return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, from.text, length, units, length);
    }
    if (encoding == CH_WINDOWS_1252) {
        return MultiByteToWideChar(WESTERN_CODE_PAGE, 0, from.text, length, units, length);
    }
    memcpy(units, from.text, from.length);
    swap_bytes(units, encoding == CH_UTF16_BIG ? from.length / sizeof *units : 0);
    return (int)(from.length / sizeof *units);
}

/* The same, in bytes. */
static int narrow(ch_encoding encoding, wchar_t *units, int count, char *bytes) {
    const int room = count * MAX_BYTES_A_UNIT;
    if (encoding == CH_UTF8) {
        return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, bytes, room, NULL,
                                   NULL);
    }
    if (encoding == CH_WINDOWS_1252) {
        BOOL has_lost = FALSE;
        const int size = WideCharToMultiByte(WESTERN_CODE_PAGE, WC_NO_BEST_FIT_CHARS, units, count,
                                             bytes, room, NULL, &has_lost);
        return has_lost ? 0 : size;
    }
    swap_bytes(units, encoding == CH_UTF16_BIG ? (size_t)count : 0);
    memcpy(bytes, units, (size_t)count * sizeof *units);
    return count * (int)sizeof *units;
}

static ch_conversion convert(ch_encoding from, ch_encoding to, ch_piece piece, ch_buffer *out) {
    if (piece.length == 0) {
        return CH_CONVERTED;
    }
    wchar_t *units = calloc(piece.length, sizeof *units);
    char *bytes = calloc(piece.length, MAX_BYTES_A_UNIT);
    int size = 0;
    if (units && bytes) {
        size = narrow(to, units, widen(from, piece, units), bytes);
        ch_buffer_append(out, bytes, (size_t)size);
    } else {
        out->failed = true;
    }
    free(units);
    free(bytes);
    return size > 0 ? CH_CONVERTED : CH_BAD_CHARACTER;
}

ch_conversion ch_charset_decode(ch_encoding encoding, ch_piece bytes, ch_buffer *text) {
    return convert(encoding, CH_UTF8, bytes, text);
}

ch_conversion ch_charset_encode(ch_encoding encoding, ch_piece text, ch_buffer *bytes) {
    return convert(CH_UTF8, encoding, text, bytes);
}

#endif
