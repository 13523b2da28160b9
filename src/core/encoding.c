#include "core/encoding.h"

#include "core/charset.h"

#include <string.h>

enum { FIRST_NOT_ASCII = 0x80 };

/* The byte order mark that opens each. */
static const char *const marks[] = {
    [CH_UTF8] = "",
    [CH_UTF8_WITH_MARK] = "\xEF\xBB\xBF",
    [CH_UTF16_LITTLE] = "\xFF\xFE",
    [CH_UTF16_BIG] = "\xFE\xFF",
    [CH_WINDOWS_1252] = "",
};

static const char no_converter[] = "this system cannot convert its encoding; save it as UTF-8";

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

static const char *decode_utf16(const ch_file *file, ch_encoding encoding, ch_buffer *text) {
    if (file->size % 2 != 0) {
        return "this UTF-16 text ends in the middle of a character";
    }
    const size_t skipped = strlen(marks[encoding]);
    const ch_piece rest = {(const char *)file->bytes + skipped, file->size - skipped};
    const ch_conversion result = ch_charset_decode(encoding, rest, text);
    if (result == CH_NO_CONVERTER) {
        return no_converter;
    }
    if (strlen(ch_buffer_text(text)) < text->size) {
        return "this is UTF-32, or not text; save it as UTF-8";
    }
    return result == CH_CONVERTED ? NULL : "this UTF-16 text holds half a character";
}

static bool is_utf8(const char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        uint32_t character = (uint8_t)text[at];
        const int length = character < FIRST_NOT_ASCII ? 1 : ch_utf8_read(text + at, &character);
        if (length == 1 && character == CH_REPLACEMENT_CHARACTER) {
            return false;
        }
        at += (size_t)length;
    }
    return true;
}

/* Judges line by line, because files do get lines pasted in from another encoding. Only a file
   with no line of UTF-8 counts as Windows-1252. */
static const char *decode_lines(const char *bytes, ch_buffer *text, ch_encoding *encoding) {
    bool has_utf8 = *encoding == CH_UTF8_WITH_MARK;
    while (*bytes) {
        size_t length = strcspn(bytes, "\r\n");
        length += strspn(bytes + length, "\r\n");
        if (is_utf8(bytes, length)) {
            has_utf8 |= (size_t)ch_utf8_count(bytes, length) < length;
            ch_buffer_append(text, bytes, length);
        } else if (ch_charset_decode(CH_WINDOWS_1252, (ch_piece){bytes, length}, text) !=
                   CH_CONVERTED) {
            return no_converter;
        }
        bytes += length;
    }
    *encoding = has_utf8 ? *encoding : CH_WINDOWS_1252;
    return NULL;
}

static const char *decode_bytes(const ch_file *file, ch_buffer *text, ch_encoding *encoding) {
    const char *mark = marks[CH_UTF8_WITH_MARK];
    const char *cause = NULL;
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
    } else {
        cause = decode_lines(ended.bytes + skipped, text, encoding);
    }
    ch_buffer_free(&ended);
    return cause;
}

const char *ch_decode(const ch_file *file, ch_buffer *text, ch_encoding *encoding) {
    *encoding = CH_UTF8;
    for (int index = 0; index < CH_COUNT(disguises); index++) {
        if (opens_with(file, disguises[index].opening)) {
            return disguises[index].cause;
        }
    }
    const char *cause = NULL;
    const bool is_little = opens_with(file, marks[CH_UTF16_LITTLE]);
    if (is_little || opens_with(file, marks[CH_UTF16_BIG])) {
        *encoding = is_little ? CH_UTF16_LITTLE : CH_UTF16_BIG;
        cause = decode_utf16(file, *encoding, text);
    } else {
        cause = decode_bytes(file, text, encoding);
    }
    return text->failed ? CH_NO_MEMORY : cause;
}

bool ch_encode(const char *text, ch_encoding encoding, ch_buffer *bytes) {
    const ch_piece whole = {text, strlen(text)};
    ch_buffer_append(bytes, marks[encoding], strlen(marks[encoding]));
    if (encoding == CH_UTF8 || encoding == CH_UTF8_WITH_MARK) {
        ch_buffer_append(bytes, whole.text, whole.length);
        return true;
    }
    return ch_charset_encode(encoding, whole, bytes) == CH_CONVERTED;
}
