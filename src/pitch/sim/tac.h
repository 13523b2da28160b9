/* The original game's .TAC file: 370 bytes, with no magic number.

       0    name: up to 8 characters and a NUL
       9    ten players x 35 areas, a byte each: x in the high half, y in the low
       359  ten pair ids, 0xFF for none
       369  the preset that it was based on

   It counts areas from the team's own goal, and both areas and cells from the team's right. */
#ifndef CHOREO_PITCH_TAC_H
#define CHOREO_PITCH_TAC_H

#include "pitch/sim/tactic.h"

enum { CH_TAC_SIZE = 370 };

/* Turns a .TAC file into tactic text, so that there is one loader and one editor. */
ch_translation ch_tac_translate(ch_reader *reader, const ch_file *file, ch_buffer *text);

void ch_tac_write(const ch_tactic *tactic, uint8_t bytes[CH_TAC_SIZE]);

#endif
