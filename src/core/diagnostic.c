/* A diagnostic as text. */
#include "core/text.h"

#include <stdio.h>
#include <string.h>

/* A long line is shown only round the caret. */
enum { SHOWN_BEFORE = 100, SHOWN_AFTER = 60 };

/* Copies up to `max` characters. A control character could garble a terminal, and a tab would
   move the caret, so each becomes a space. Returns the rest. */
static const char *append_printable(ch_buffer *out, const char *text, int max) {
    for (int count = 0; *text && count < max; count++) {
        uint32_t character = 0;
        text += ch_utf8_read(text, &character);
        ch_utf8_append(out, ch_is_control(character) ? ' ' : character);
    }
    return text;
}

static void append_excerpt(ch_buffer *out, const char *line, int column) {
    const int skipped = ch_max(0, column - 1 - SHOWN_BEFORE);
    for (int count = 0; *line && count < skipped; count++) {
        uint32_t character = 0;
        line += ch_utf8_read(line, &character);
    }
    const char *opening = skipped > 0 ? "  ..." : "  ";
    ch_buffer_print(out, "%s", opening);
    const char *rest = append_printable(out, line, SHOWN_BEFORE + SHOWN_AFTER);
    ch_buffer_print(out, "%s\n%*s^\n", *rest ? "..." : "",
                    column - 1 - skipped + (int)strlen(opening), "");
}

void ch_diagnostic_format(const ch_diagnostic *diagnostic, char *text, size_t size) {
    static const char *const severities[] = {"note", "warning", "error"};
    ch_buffer out = {0};
    append_printable(&out, diagnostic->file, INT32_MAX);
    if (diagnostic->line > 0) {
        ch_buffer_print(&out, ":%d:%d", diagnostic->line, ch_max(1, diagnostic->column));
    }
    ch_buffer_print(&out,
                    ": %s: ", severities[ch_clamp((int)diagnostic->severity, CH_NOTE, CH_ERROR)]);
    append_printable(&out, diagnostic->message, INT32_MAX);
    ch_buffer_print(&out, "\n");
    if (diagnostic->line_text && *diagnostic->line_text) {
        append_excerpt(&out, diagnostic->line_text, ch_max(1, diagnostic->column));
    }
    snprintf(text, size, "%s", out.failed ? diagnostic->message : ch_buffer_text(&out));
    ch_buffer_free(&out);
}
