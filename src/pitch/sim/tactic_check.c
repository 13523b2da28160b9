/* Finds what a tactic may say but should not: two men on a cell, and runs that nobody can make. */
#include "pitch/sim/table.h"

#include <stdlib.h>

/* In cells: over half the pitch. The original's presets stay within it. */
enum { LONGEST_JUMP = 8 };

/* Points at the entry when this file holds it, and otherwise at the `from` that brings it in. */
static ch_entry_place place_here(const ch_tactic *tactic, int player, ch_cell area) {
    const ch_entry_place place = ch_tactic_entry_place(tactic, player, area);
    const ch_record *header = &tactic->document->header;
    if (place.row->document == tactic->document) {
        return place;
    }
    return (ch_entry_place){header, ch_record_span(header, "from")};
}

/* One warning for two players, however often they meet. */
static void check_sharing(const ch_tactic *tactic, int first, int second, ch_reader *reader) {
    int count = 0;
    ch_cell area = {0};
    for (int index = CH_AREAS - 1; index >= 0; index--) {
        const ch_cell here = ch_tactic_area(index);
        if (ch_cell_equal(ch_table_cell(tactic, first, here),
                          ch_table_cell(tactic, second, here))) {
            area = here;
            count++;
        }
    }
    if (count == 0) {
        return;
    }
    ch_entry_place place = place_here(tactic, second, area);
    if (place.row == &tactic->document->header) {
        place = place_here(tactic, first, area);
    }
    const ch_cell cell = ch_table_cell(tactic, first, area);
    ch_warning(reader, place.row, place.span,
               "players %d and %d share cell %d,%d when the ball is in row %d, entry %d (they "
               "share a cell in %d of the 35 areas)",
               first, second, cell.x, cell.y, area.y + 1, area.x + 1, count);
}

static int cells_apart(ch_cell first, ch_cell second) {
    return ch_max(abs(first.x - second.x), abs(first.y - second.y));
}

/* Such a jump is nearly always a slip of the finger. One warning a player. */
static void check_jumps(const ch_tactic *tactic, int player, ch_reader *reader) {
    for (int index = 0; index < CH_AREAS; index++) {
        const ch_cell area = ch_tactic_area(index);
        const ch_cell cell = ch_table_cell(tactic, player, area);
        const ch_cell left =
            ch_table_cell(tactic, player, (ch_cell){ch_max(area.x - 1, 0), area.y});
        const ch_cell up = ch_table_cell(tactic, player, (ch_cell){area.x, ch_max(area.y - 1, 0)});
        const int jump = ch_max(cells_apart(cell, left), cells_apart(cell, up));
        if (jump > LONGEST_JUMP) {
            const ch_entry_place place = place_here(tactic, player, area);
            ch_warning(reader, place.row, place.span,
                       "player %d must run %d cells when the ball crosses into row %d, entry %d",
                       player, jump, area.y + 1, area.x + 1);
            return;
        }
    }
}

static void check_direction(const ch_tactic *tactic, ch_reader *reader) {
    int advance = 0;
    for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
        for (int column = 0; column < CH_AREA_COLUMNS; column++) {
            advance += ch_table_cell(tactic, player, (ch_cell){column, 0}).y -
                       ch_table_cell(tactic, player, (ch_cell){column, CH_AREA_ROWS - 1}).y;
        }
    }
    if (advance < 0) {
        const ch_record *header = &tactic->document->header;
        ch_warning(reader, header, header->keyword.span,
                   "the team falls back as the ball goes forward; a block's first row is at the "
                   "opponents' goal, and y 0 is the team's own");
    }
}

void ch_tactic_check(const ch_tactic *tactic, ch_reader *reader) {
    check_direction(tactic, reader);
    for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
        check_jumps(tactic, player, reader);
        for (int other = player + 1; other <= CH_OUTFIELD_PLAYERS; other++) {
            check_sharing(tactic, player, other, reader);
        }
    }
}
