#include "core/encoding.h"

#include "core/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { FIRST_NOT_ASCII = 0x80, LAST_CONTROL = 0x9F, CHUNK_SIZE = 4096 };

/* What iconv calls each, and the byte order mark that opens it. */
static const struct {
    const char *name;
    const char *mark;
} encodings[] = {
    [CH_UTF8] = {"UTF-8", ""},
    [CH_UTF8_WITH_MARK] = {"UTF-8", "\xEF\xBB\xBF"},
    [CH_UTF16_LITTLE] = {"UTF-16LE", "\xFF\xFE"},
    [CH_UTF16_BIG] = {"UTF-16BE", "\xFE\xFF"},
    [CH_WINDOWS_1252] = {"WINDOWS-1252", ""},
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

static const char *decode_utf16(const ch_file *file, ch_encoding encoding, ch_buffer *text) {
    if (file->size % 2 != 0) {
        return "this UTF-16 text ends in the middle of a character";
    }
    iconv_t converter = iconv_open("UTF-8", encodings[encoding].name);
    if (!is_open(converter)) {
        return no_converter;
    }
    const size_t skipped = strlen(encodings[encoding].mark);
    ch_piece rest = {(const char *)file->bytes + skipped, file->size - skipped};
    const bool is_whole = convert(converter, &rest, text);
    iconv_close(converter);
    if (strlen(ch_buffer_text(text)) < text->size) {
        return "this is UTF-32, or not text; save it as UTF-8";
    }
    return is_whole ? NULL : "this UTF-16 text holds half a character";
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

/* Five bytes have no character in iconv's table. Windows reads each as the control of its number.
 */
static void append_windows(iconv_t converter, ch_piece line, ch_buffer *text) {
    while (!convert(converter, &line, text) && line.length > 0) {
        ch_utf8_append(text, (uint8_t)*line.text++);
        line.length--;
    }
}

/* Judges line by line, because files do get lines pasted in from another encoding.
   Returns whether the file as a whole is Windows-1252. */
static bool decode_lines(iconv_t windows, const char *bytes, ch_buffer *text) {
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
            append_windows(windows, (ch_piece){bytes, length}, text);
        }
        bytes += length;
    }
    return has_windows && !has_utf8;
}

static const char *decode_bytes(const ch_file *file, ch_buffer *text, ch_encoding *encoding) {
    const char *mark = encodings[CH_UTF8_WITH_MARK].mark;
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
        iconv_t windows = iconv_open("UTF-8", encodings[CH_WINDOWS_1252].name);
        if (is_open(windows)) {
            const bool is_windows = decode_lines(windows, ended.bytes + skipped, text) && !marked;
            *encoding = is_windows ? CH_WINDOWS_1252 : *encoding;
            iconv_close(windows);
        } else {
            cause = no_converter;
        }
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
    const bool is_little = opens_with(file, encodings[CH_UTF16_LITTLE].mark);
    if (is_little || opens_with(file, encodings[CH_UTF16_BIG].mark)) {
        *encoding = is_little ? CH_UTF16_LITTLE : CH_UTF16_BIG;
        cause = decode_utf16(file, *encoding, text);
    } else {
        cause = decode_bytes(file, text, encoding);
    }
    return text->failed ? CH_NO_MEMORY : cause;
}

bool ch_encode(const char *text, ch_encoding encoding, ch_buffer *bytes) {
    iconv_t converter = iconv_open(encodings[encoding].name, "UTF-8");
    if (!is_open(converter)) {
        return false;
    }
    ch_buffer_append(bytes, encodings[encoding].mark, strlen(encodings[encoding].mark));
    ch_piece rest = {text, strlen(text)};
    bool fits = true;
    while (fits && !convert(converter, &rest, bytes)) {
        /* Those five controls go back as they came. */
        uint32_t character = 0;
        const int length = ch_utf8_read(rest.text, &character);
        fits = character >= FIRST_NOT_ASCII && character <= LAST_CONTROL;
        if (fits) {
            ch_buffer_append(bytes, &(uint8_t){(uint8_t)character}, 1);
            rest = (ch_piece){rest.text + length, rest.length - (size_t)length};
        }
    }
    iconv_close(converter);
    return fits;
}
