/* Writes a tactic as text, laid out for a reader. One that is built from cells is written and read
   back, so that there is one loader. */
#include "pitch/sim/tactic.h"

#include <string.h>

void ch_tactic_write_block(const ch_cell cells[CH_AREA_ROWS][CH_AREA_COLUMNS], ch_buffer *text) {
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        int padding = 0;
        for (int column = 0; column < CH_AREA_COLUMNS; column++) {
            const ch_cell cell = cells[row][column];
            ch_buffer_print(text, "%*d,%d", 4 + padding, cell.x, cell.y);
            padding = cell.y < 10 ? 1 : 0; /* keeps the commas in line */
        }
        ch_buffer_print(text, "\n");
    }
    ch_buffer_print(text, "end\n");
}

static void write_player(const ch_tactic_player *player, int number, ch_buffer *text) {
    ch_buffer_print(text, "\nplayer %d", number);
    if (player->name[0] != '\0') {
        ch_buffer_print(text, " name=");
        ch_buffer_quote(text, player->name);
    }
    if (player->pair != CH_NONE) {
        ch_buffer_print(text, " pair=%d", player->pair);
    }
    ch_buffer_print(text, "\n");
    ch_tactic_write_block(player->cells, text);
}

void ch_tactic_write(const ch_tactic *tactic, ch_buffer *text) {
    ch_buffer_print(text, "tactic ");
    ch_buffer_quote(text, tactic->title);
    if (tactic->tac_base != 0) {
        ch_buffer_print(text, " tac_base=%d", tactic->tac_base);
    }
    ch_buffer_print(text, "\n# A block is the pitch with the team attacking up the page, an entry "
                          "for each ball area.\n# An entry is where he stands: x 0 (left) to 14, "
                          "y 0 (own goal) to 15.\n");
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        write_player(&tactic->players[index], index + 1, text);
    }
}

ch_tactic_table ch_tactic_cells(const ch_tactic *tactic) {
    ch_tactic_table table;
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        memcpy(table.cells[index], tactic->players[index].cells, sizeof table.cells[index]);
    }
    return table;
}

void ch_tactic_set_cells(ch_tactic *tactic, const ch_tactic_table *table) {
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        memcpy(tactic->players[index].cells, table->cells[index], sizeof table->cells[index]);
    }
}

ch_tactic *ch_tactic_build(const char *title, const ch_tactic_table *table) {
    ch_tactic draft = {.title = title};
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        draft.players[index] = (ch_tactic_player){.name = "", .pair = CH_NONE};
    }
    ch_tactic_set_cells(&draft, table);
    ch_buffer text = {0};
    ch_tactic_write(&draft, &text);
    const ch_file file = {"built.tactic", text.bytes, text.size};
    ch_memory memory = {.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    ch_tactic *tactic = text.failed ? NULL : ch_tactic_load(file.name, &source);
    ch_buffer_free(&text);
    return tactic;
}
