/* Text in a Graphviz file. */
#ifndef CHOREO_HOST_DOT_H
#define CHOREO_HOST_DOT_H

#include "core/buffer.h"

/* Appends `text` so that, between quotes, it is drawn as it is. */
void dot_write_text(ch_buffer *out, const char *text);

#endif
