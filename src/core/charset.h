/* The system's own conversion between UTF-8 and the other encodings. No byte order mark is read or
   written. Both append what they make. */
#ifndef CHOREO_CORE_CHARSET_H
#define CHOREO_CORE_CHARSET_H

#include "core/encoding.h"
#include "core/text.h"

typedef enum ch_conversion { CH_CONVERTED, CH_BAD_CHARACTER, CH_NO_CONVERTER } ch_conversion;

/* `encoding` is one of UTF-16, or Windows-1252, in which every byte is a character. */
ch_conversion ch_charset_decode(ch_encoding encoding, ch_piece bytes, ch_buffer *text);
ch_conversion ch_charset_encode(ch_encoding encoding, ch_piece text, ch_buffer *bytes);

#endif
