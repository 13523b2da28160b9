/* Most letters are drawn one by one. In some scripts they join, change places or run from right
   to left, and so a whole word or phrase has to be drawn as one. */
#ifndef CHOREO_DRAW_SCRIPTS_H
#define CHOREO_DRAW_SCRIPTS_H

#include "core/text.h"

struct script {
    const char *tag; /* ISO 15924 */
    uint32_t first;
    uint32_t last;
    bool right_to_left;
};

enum { LONGEST_CLUSTER = 255 };

/* NULL for a character that is drawn by itself. */
const struct script *script_of(uint32_t character);

/* The start of `text` that is drawn as one: a character, or up to LONGEST_CLUSTER bytes. */
ch_piece script_cluster(const char *text);

#endif
