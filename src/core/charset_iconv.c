/* Everywhere but on Windows. */
#include "core/charset.h"

#ifndef _WIN32

#include <errno.h>
#include <iconv.h>

enum { FIRST_CONTROL = 0x80, LAST_CONTROL = 0x9F, CHUNK_SIZE = 4096 };

static const char *const names[] = {
    [CH_UTF16_LITTLE] = "UTF-16LE",
    [CH_UTF16_BIG] = "UTF-16BE",
    [CH_WINDOWS_1252] = "WINDOWS-1252",
};

static bool is_open(iconv_t converter) {
    return (intptr_t)converter != -1;
}

/* Converts up to the first character that it cannot, and leaves `rest` there. False if there is
   one; some systems tell so only after they have put another in its place. */
static bool convert(iconv_t converter, ch_piece *rest, ch_buffer *out) {
    for (;;) {
        char chunk[CHUNK_SIZE];
        char *from = (char *)rest->text;
        char *to = chunk;
        size_t room = sizeof chunk;
        const size_t result = iconv(converter, &from, &rest->length, &to, &room);
        const bool is_full = result == (size_t)-1 && errno == E2BIG;
        rest->text = from;
        ch_buffer_append(out, chunk, sizeof chunk - room);
        if (!is_full) {
            return result == 0;
        }
    }
}

ch_conversion ch_charset_decode(ch_encoding encoding, ch_piece bytes, ch_buffer *text) {
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if (!is_open(converter)) {
        return CH_NO_CONVERTER;
    }
    bool is_whole = true;
    while (is_whole && !convert(converter, &bytes, text)) {
        /* Five bytes are not in iconv's table. Windows reads each as the control of its number. */
        is_whole = encoding == CH_WINDOWS_1252 && bytes.length > 0;
        if (is_whole) {
            ch_utf8_append(text, (uint8_t)*bytes.text++);
            bytes.length--;
        }
    }
    iconv_close(converter);
    return is_whole ? CH_CONVERTED : CH_BAD_CHARACTER;
}

ch_conversion ch_charset_encode(ch_encoding encoding, ch_piece text, ch_buffer *bytes) {
    iconv_t converter = iconv_open(names[encoding], "UTF-8");
    if (!is_open(converter)) {
        return CH_NO_CONVERTER;
    }
    bool fits = true;
    while (fits && !convert(converter, &text, bytes)) {
        /* Those five controls go back as they came. */
        uint32_t character = 0;
        const int length = ch_utf8_read(text.text, &character);
        fits = character >= FIRST_CONTROL && character <= LAST_CONTROL;
        if (fits) {
            ch_buffer_append(bytes, &(uint8_t){(uint8_t)character}, 1);
            text = (ch_piece){text.text + length, text.length - (size_t)length};
        }
    }
    iconv_close(converter);
    return fits ? CH_CONVERTED : CH_BAD_CHARACTER;
}

#endif
