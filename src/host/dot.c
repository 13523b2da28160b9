#include "host/dot.h"

/* Beside quotes and backslashes, Graphviz reads entities such as &amp; in a label. */
void dot_write_text(ch_buffer *out, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\') {
            ch_buffer_print(out, "\\%c", *text);
        } else if (*text == '&') {
            ch_buffer_print(out, "&amp;");
        } else {
            ch_buffer_append(out, (unsigned char)*text < ' ' ? " " : text, 1);
        }
    }
}
