/* Turns a changed table into edits of the tactic's text, so that a diff shows only the change. */
#include "pitch/edit/edits.h"

#include "core/text.h"
#include "core/vector.h"

#include <string.h>

/* The value of `key` in a record that has loaded, or CH_NONE. */
static int written_number(const ch_record *record, const char *key) {
    const ch_word *value = ch_record_value(record, key);
    double number = CH_NONE;
    if (value) {
        ch_number_parse(value->text, &number);
    }
    return (int)number;
}

static bool is_mirror_of(const struct table *table, int player, int model) {
    for (int index = 0; index < CH_AREAS; index++) {
        const ch_cell area = ch_tactic_area(index);
        const ch_cell twin = ch_tactic_mirror_area(area);
        if (!ch_cell_equal(table->entries.cells[player][area.y][area.x],
                           ch_tactic_mirror_cell(table->entries.cells[model][twin.y][twin.x]))) {
            return false;
        }
    }
    return true;
}

/* His seven rows and `end`, without the last line end, which the edit adds. */
static void print_block(const struct table *table, int player, ch_buffer *text) {
    ch_tactic_write_block(table->entries.cells[player], text);
    if (!text->failed) {
        text->bytes[--text->size] = '\0';
    }
}

static void change_number(struct edits *edits, const ch_record *row, int word, int was, int now) {
    if (was != now) {
        edit_replace(edits, row->document, row->words[word].span, "%d", now);
    }
}

static void change_block(const struct table *table, int player, const ch_tactic_player *loaded,
                         struct edits *edits) {
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        for (int column = 0; column < CH_AREA_COLUMNS; column++) {
            const ch_cell was = loaded->cells[row][column];
            const ch_cell now = table->entries.cells[player][row][column];
            change_number(edits, &loaded->record->rows[row], 2 * column, was.x, now.x);
            change_number(edits, &loaded->record->rows[row], 2 * column + 1, was.y, now.y);
        }
    }
}

static void change_pair(const ch_record *record, int pair, struct edits *edits) {
    if (pair == CH_NONE) {
        edit_unset(edits, record, "pair");
    } else if (pair != written_number(record, "pair")) {
        edit_set(edits, record, "pair", "%d", pair);
    }
}

static void change_cells(const struct table *table, int player, const ch_tactic_player *loaded,
                         struct edits *edits) {
    const int model = written_number(loaded->record, "mirror");
    if (model == CH_NONE) {
        change_block(table, player, loaded, edits);
    } else if (!is_mirror_of(table, player, model - 1)) {
        ch_buffer text = {0};
        print_block(table, player, &text);
        edit_unset(edits, loaded->record, "mirror");
        edit_insert_after(edits, loaded->record, "%s", ch_buffer_text(&text));
        edits->failed |= text.failed;
        ch_buffer_free(&text);
    }
}

/* For a player whom `from` gave. While `from` stays, he keeps his name without saying so. Once it
   goes, his `mirror` line is kept if it is still true, and its model has a block. */
static void add_player(const struct table *table, int player, const ch_tactic *tactic,
                       bool stands_alone, struct edits *edits) {
    const ch_tactic_player *loaded = &tactic->players[player];
    const int model = written_number(loaded->record, "mirror");
    ch_buffer text = {0};
    ch_buffer_print(&text, "\nplayer %d", player + 1);
    if (stands_alone && *loaded->name) {
        ch_buffer_print(&text, " name=");
        ch_buffer_quote(&text, loaded->name);
    }
    if (table->pairs[player] != CH_NONE) {
        ch_buffer_print(&text, " pair=%d", table->pairs[player]);
    }
    if (stands_alone && model != CH_NONE && is_mirror_of(table, player, model - 1) &&
        !ch_record_value(tactic->players[model - 1].record, "mirror")) {
        ch_buffer_print(&text, " mirror=%d", model);
    } else {
        ch_buffer_print(&text, "\n");
        print_block(table, player, &text);
    }
    edit_append(edits, tactic->document, "%s", ch_buffer_text(&text));
    edits->failed |= text.failed;
    ch_buffer_free(&text);
}

void table_to_edits(const struct table *table, const ch_tactic *tactic, struct edits *edits) {
    const struct table before = table_of(tactic);
    /* A pair can be inherited through one's partner. Once any changes, each is written out. */
    const bool pairs_changed = memcmp(before.pairs, table->pairs, sizeof before.pairs) != 0;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_tactic_player *loaded = &tactic->players[player];
        if (loaded->record->document != tactic->document) {
            continue;
        }
        if (pairs_changed) {
            change_pair(loaded->record, table->pairs[player], edits);
        }
        change_cells(table, player, loaded, edits);
    }
    /* New records come second, so that they follow any block added to the file's last line. */
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const bool changed = before.pairs[player] != table->pairs[player] ||
                             memcmp(before.entries.cells[player], table->entries.cells[player],
                                    sizeof before.entries.cells[player]) != 0;
        if (changed && tactic->players[player].record->document != tactic->document) {
            add_player(table, player, tactic, false, edits);
        }
    }
}

static void write_out_name(const ch_tactic_player *loaded, struct edits *edits) {
    if (*loaded->name && !ch_record_value(loaded->record, "name")) {
        ch_buffer name = {0};
        ch_buffer_quote(&name, loaded->name);
        edit_set(edits, loaded->record, "name", "%s", ch_buffer_text(&name));
        edits->failed |= name.failed;
        ch_buffer_free(&name);
    }
}

static int digits_gained(int was, int now) {
    enum { TWO_DIGITS = 10 };
    return (now >= TWO_DIGITS) - (was >= TWO_DIGITS);
}

/* Where entries are set in columns, the spaces before each make up for the digits that changed. */
static void realign_block(const struct table *table, int player, const ch_tactic_player *loaded,
                          struct edits *edits) {
    enum { LEAST_PADDING = 2 };
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        const ch_record *record = &loaded->record->rows[row];
        const ch_word *word = record->words;
        int gained = 0;
        for (int column = 0; column < CH_AREA_COLUMNS; column++, word += 2) {
            const ch_cell was = loaded->cells[row][column];
            const ch_cell now = table->entries.cells[player][row][column];
            ch_span spaces = {word->span.start, 0};
            while (record->document->text[spaces.start - 1] == ' ') {
                spaces = (ch_span){spaces.start - 1, spaces.length + 1};
            }
            gained += digits_gained(was.x, now.x);
            if (gained != 0 && spaces.length >= LEAST_PADDING) {
                edit_replace(edits, record->document, spaces, "%*s",
                             ch_max(spaces.length - gained, 1), "");
            }
            gained = digits_gained(was.y, now.y);
        }
    }
}

void table_to_standalone_edits(const struct table *table, const ch_tactic *tactic,
                               struct edits *edits) {
    edit_unset(edits, &tactic->document->header, "from");
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_tactic_player *loaded = &tactic->players[player];
        if (loaded->record->document == tactic->document) {
            write_out_name(loaded, edits);
            change_pair(loaded->record, table->pairs[player], edits);
            change_cells(table, player, loaded, edits);
            if (loaded->block == loaded->record) {
                realign_block(table, player, loaded, edits);
            }
        }
    }
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (tactic->players[player].record->document != tactic->document) {
            add_player(table, player, tactic, true, edits);
        }
    }
}
