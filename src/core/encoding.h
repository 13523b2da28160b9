/* Files arrive as UTF-8, UTF-16 or Windows-1252. They are decoded once, and saved as they came. */
#ifndef CHOREO_CORE_ENCODING_H
#define CHOREO_CORE_ENCODING_H

#include "core/buffer.h"

typedef enum ch_encoding {
    CH_UTF8,
    CH_UTF8_WITH_MARK,
    CH_UTF16_LITTLE,
    CH_UTF16_BIG,
    CH_WINDOWS_1252,
} ch_encoding;

/* Appends the file to `text` as UTF-8, line ends untouched. Returns NULL, or why it is no text. */
const char *ch_decode(const ch_file *file, ch_buffer *text, ch_encoding *encoding);

/* The reverse. False when the encoding has no place for one of the characters. */
bool ch_encode(const char *text, ch_encoding encoding, ch_buffer *bytes);

#endif
