#include "core/encoding.h"

#include "core/text.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 0x3FF,
    FIRST_PAIRED = 0x10000,
    FIRST_WINDOWS_BYTE = 0x80,
};

/* Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own character. */
static const uint16_t windows_characters[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
};

/* What other programs save when they are not asked for plain text. */
static const struct {
    const char *opening;
    const char *cause;
} disguises[] = {
    {"{\\rtf", "this is rich text (RTF); save it as plain text"},
    {"PK\x03\x04", "this is a zip archive, such as .docx, .odt or .xlsx; save it as plain text"},
    {"\xD0\xCF\x11\xE0", "this is a Word or Excel document; save it as plain text"},
    {"%PDF-", "this is a PDF; save it as plain text"},
    {"\x1F\x8B", "this is compressed with gzip; unpack it first"},
};

static bool opens_with(const ch_file *file, const char *opening) {
    const size_t length = strlen(opening);
    return file->size >= length && memcmp(file->bytes, opening, length) == 0;
}

static uint32_t read_unit(const uint8_t *bytes, ch_encoding encoding) {
    const bool big = encoding == CH_UTF16_BIG;
    return (uint32_t)bytes[big ? 0 : 1] << 8 | bytes[big ? 1 : 0];
}

static bool is_surrogate(uint32_t unit, uint32_t kind) {
    return (unit & ~(uint32_t)SURROGATE_BITS) == kind;
}

static const char *decode_utf16(const ch_file *file, ch_encoding encoding, ch_buffer *text) {
    const uint8_t *bytes = file->bytes;
    if (file->size % 2 != 0) {
        return "this UTF-16 text ends in the middle of a character";
    }
    for (size_t at = 2; at < file->size; at += 2) {
        uint32_t character = read_unit(bytes + at, encoding);
        const uint32_t next = at + 2 < file->size ? read_unit(bytes + at + 2, encoding) : 0;
        if (is_surrogate(character, HIGH_SURROGATE) && is_surrogate(next, LOW_SURROGATE)) {
            character =
                FIRST_PAIRED + ((character & SURROGATE_BITS) << 10) + (next & SURROGATE_BITS);
            at += 2;
        } else if (is_surrogate(character, HIGH_SURROGATE) ||
                   is_surrogate(character, LOW_SURROGATE)) {
            return "this UTF-16 text holds half a character";
        } else if (character == 0) {
            return "this is UTF-32, or not text; save it as UTF-8";
        }
        ch_utf8_append(text, character);
    }
    return NULL;
}

static bool is_utf8(const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        uint32_t character = (uint8_t)text[at];
        const int length = character < FIRST_WINDOWS_BYTE ? 1 : ch_utf8_read(text + at, &character);
        if (length == 1 && character == CH_REPLACEMENT_CHARACTER) {
            return false;
        }
        at += (size_t)length;
    }
    return true;
}

static void append_windows(ch_buffer *text, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        const int place = (uint8_t)bytes[at] - FIRST_WINDOWS_BYTE;
        const bool is_special = place >= 0 && place < CH_COUNT(windows_characters);
        ch_utf8_append(text, is_special ? windows_characters[place] : (uint8_t)bytes[at]);
    }
}

/* Judges line by line, because files do get lines pasted in from another encoding.
   Returns whether the file as a whole is Windows-1252. */
static bool decode_lines(const char *bytes, ch_buffer *text) {
    bool has_utf8 = false;
    bool has_windows = false;
    while (*bytes) {
        size_t length = strcspn(bytes, "\r\n");
        length += strspn(bytes + length, "\r\n");
        if (is_utf8(bytes, length)) {
            has_utf8 |= (size_t)ch_utf8_count(bytes, length) < length;
            ch_buffer_append(text, bytes, length);
        } else {
            has_windows = true;
            append_windows(text, bytes, length);
        }
        bytes += length;
    }
    return has_windows && !has_utf8;
}

static const char *decode_bytes(const ch_file *file, ch_buffer *text, ch_encoding *encoding) {
    static const char mark[] = "\xEF\xBB\xBF";
    if (file->size > 0 && memchr(file->bytes, 0, file->size)) {
        return "this is not text, or it is UTF-16 without a byte order mark; save it as UTF-8";
    }
    const bool marked = opens_with(file, mark);
    ch_buffer ended = {0};
    ch_buffer_append(&ended, file->bytes, file->size);
    *encoding = marked ? CH_UTF8_WITH_MARK : CH_UTF8;
    const size_t skipped = marked ? strlen(mark) : 0;
    if (ended.failed) {
        text->failed = true;
    } else if (is_utf8(ended.bytes, ended.size)) {
        ch_buffer_append(text, ended.bytes + skipped, ended.size - skipped);
    } else if (decode_lines(ended.bytes + skipped, text) && !marked) {
        *encoding = CH_WINDOWS_1252;
    }
    ch_buffer_free(&ended);
    return NULL;
}

const char *ch_decode(const ch_file *file, ch_buffer *text, ch_encoding *encoding) {
    *encoding = CH_UTF8;
    for (int index = 0; index < CH_COUNT(disguises); index++) {
        if (opens_with(file, disguises[index].opening)) {
            return disguises[index].cause;
        }
    }
    const char *cause = NULL;
    if (opens_with(file, "\xFF\xFE") || opens_with(file, "\xFE\xFF")) {
        *encoding = opens_with(file, "\xFF") ? CH_UTF16_LITTLE : CH_UTF16_BIG;
        cause = decode_utf16(file, *encoding, text);
    } else {
        cause = decode_bytes(file, text, encoding);
    }
    return text->failed ? CH_NO_MEMORY : cause;
}

static void append_unit(ch_buffer *bytes, uint32_t unit, ch_encoding encoding) {
    const bool big = encoding == CH_UTF16_BIG;
    const uint8_t pair[] = {(uint8_t)(big ? unit >> 8 : unit), (uint8_t)(big ? unit : unit >> 8)};
    ch_buffer_append(bytes, pair, sizeof pair);
}

static bool encode_windows(uint32_t character, ch_buffer *bytes) {
    for (int place = 0; place < CH_COUNT(windows_characters); place++) {
        if (windows_characters[place] == character) {
            character = (uint32_t)(FIRST_WINDOWS_BYTE + place);
            break;
        }
    }
    const uint8_t byte = (uint8_t)character;
    ch_buffer_append(bytes, &byte, 1);
    return character <= UINT8_MAX;
}

static bool encode_character(uint32_t character, ch_encoding encoding, ch_buffer *bytes) {
    if (encoding == CH_WINDOWS_1252) {
        return encode_windows(character, bytes);
    }
    if (encoding == CH_UTF8 || encoding == CH_UTF8_WITH_MARK) {
        ch_utf8_append(bytes, character);
    } else if (character >= FIRST_PAIRED) {
        append_unit(bytes, HIGH_SURROGATE + ((character - FIRST_PAIRED) >> 10), encoding);
        append_unit(bytes, LOW_SURROGATE + (character & SURROGATE_BITS), encoding);
    } else {
        append_unit(bytes, character, encoding);
    }
    return true;
}

bool ch_encode(const char *text, ch_encoding encoding, ch_buffer *bytes) {
    bool fits = true;
    if (encoding != CH_UTF8 && encoding != CH_WINDOWS_1252) {
        fits = encode_character(BYTE_ORDER_MARK, encoding, bytes);
    }
    while (*text && fits) {
        uint32_t character = 0;
        text += ch_utf8_read(text, &character);
        fits = encode_character(character, encoding, bytes);
    }
    return fits;
}
