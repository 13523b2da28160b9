/* Reads a tactic file: blocks of cells, then the mirrors of them, on top of what `from` gives. */
#include "pitch/sim/tactic.h"

#include "core/fields.h"
#include "core/text.h"

static const ch_record_type record_types[] = {
    {.keyword = "player", .block = CH_BLOCK_NUMBERS, .no_block_with = "mirror", .numbered = true},
    {0},
};

const ch_grammar ch_tactic_grammar = {
    .kind = "tactic",
    .tables = (const ch_record_type *const[]){record_types, NULL},
    .header_keys = (const char *const[]){"from", "tac_base", NULL},
    .extensions = (const char *const[]){".tactic", ".tac", ".TAC", NULL},
    .translate = ch_tac_translate,
};

bool ch_tactic_is_file_name(const char *name) {
    return ch_text_ends_with(name, ".tactic") || ch_text_ends_with(name, ".tac");
}

typedef struct player_line {
    int number;
    const char *name;
    int pair;
    int mirror; /* a player's number, or 0 */
} player_line;

static const ch_field player_fields[] = {
    {"number", CH_INT, offsetof(player_line, number), .min = 1, .max = CH_OUTFIELD_PLAYERS,
     .word = 1, .required = true},
    {"name", CH_TEXT, offsetof(player_line, name), .fallback = NULL},
    {"pair", CH_INT, offsetof(player_line, pair), .max = CH_MAX_PAIR},
    {"mirror", CH_INT, offsetof(player_line, mirror), .min = 1, .max = CH_OUTFIELD_PLAYERS},
    {0},
};

static void read_row(ch_reader *reader, const ch_record *row, ch_cell cells[CH_AREA_COLUMNS]) {
    static const ch_field x_field = {"x", CH_INT, .max = CH_CELL_COLUMNS - 1};
    static const ch_field y_field = {"y", CH_INT, .max = CH_CELL_ROWS - 1};
    if (row->word_count != 2 * CH_AREA_COLUMNS) {
        ch_error(reader, row, row->span, "a row has 10 numbers (5 entries of x,y), and this has %d",
                 row->word_count);
        return;
    }
    const ch_word *word = row->words;
    for (int column = 0; column < CH_AREA_COLUMNS; column++) {
        ch_read_value(reader, row, word++, &x_field, &cells[column].x);
        ch_read_value(reader, row, word++, &y_field, &cells[column].y);
    }
}

static void read_block(ch_reader *reader, int number, ch_tactic_player *player) {
    const ch_record *record = player->record;
    if (record->row_count != CH_AREA_ROWS) {
        ch_error(reader, record, record->span, "a player has 7 rows, and player %d has %d", number,
                 record->row_count);
    }
    for (int row = 0; row < ch_min(record->row_count, CH_AREA_ROWS); row++) {
        read_row(reader, &record->rows[row], player->cells[row]);
    }
    player->block = record;
}

static bool is_given_here(const ch_tactic *tactic, const ch_tactic_player *player) {
    return player->record != NULL && player->record->document == tactic->document;
}

static void read_player(ch_reader *reader, const ch_record *record, ch_tactic *tactic,
                        int mirrors[CH_OUTFIELD_PLAYERS]) {
    player_line line = {.pair = CH_NONE};
    ch_read_fields(reader, record, player_fields, &line);
    if (line.number == 0) {
        return;
    }
    ch_tactic_player *player = &tactic->players[line.number - 1];
    if (is_given_here(tactic, player)) {
        ch_error(reader, record, record->words[0].span, "player %d is already given on line %d",
                 line.number, player->record->line);
        return;
    }
    const char *name = line.name != NULL ? line.name : player->name;
    *player = (ch_tactic_player){.name = name, .pair = line.pair, .record = record};
    mirrors[line.number - 1] = line.mirror;
    if (ch_record_value(record, "mirror") == NULL) {
        read_block(reader, line.number, player);
    }
}

/* Follows `mirror` from player to player until one has cells of his own. */
static void resolve_mirror(ch_reader *reader, ch_tactic *tactic, int index,
                           const int mirrors[CH_OUTFIELD_PLAYERS]) {
    ch_tactic_player *player = &tactic->players[index];
    int source = index;
    bool flipped = false;
    for (int steps = 0; mirrors[source] != 0; steps++) {
        if (steps == CH_OUTFIELD_PLAYERS) {
            ch_error(reader, player->record, ch_record_span(player->record, "mirror"),
                     "the mirrors of player %d go round in a circle; one of them needs a block",
                     index + 1);
            return;
        }
        source = mirrors[source] - 1;
        flipped = !flipped;
    }
    const ch_tactic_player *model = &tactic->players[source];
    for (int entry = 0; entry < CH_AREAS; entry++) {
        const ch_cell area = ch_tactic_area(entry);
        const ch_cell twin = ch_tactic_mirror_area(area);
        player->cells[area.y][area.x] = flipped
                                            ? ch_tactic_mirror_cell(model->cells[twin.y][twin.x])
                                            : model->cells[area.y][area.x];
    }
    player->block = model->block;
    player->mirrored = model->mirrored != flipped;
}

static int count_holders(const ch_tactic *tactic, int pair) {
    int count = 0;
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        count += tactic->players[index].pair == pair;
    }
    return count;
}

/* Giving one player new cells need not break the pair that he had in the `from` tactic. */
static void inherit_pairs(ch_tactic *tactic, const ch_tactic *base) {
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        const int pair = base->players[index].pair;
        if (tactic->players[index].pair == CH_NONE && count_holders(tactic, pair) == 1) {
            tactic->players[index].pair = pair;
        }
    }
}

static void check_pairs(ch_reader *reader, const ch_tactic *tactic) {
    for (int pair = 0; pair <= CH_MAX_PAIR; pair++) {
        const int count = count_holders(tactic, pair);
        if (count == 0 || count == 2) {
            continue;
        }
        const ch_record *record = &tactic->document->header;
        for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
            const ch_tactic_player *player = &tactic->players[index];
            if (player->pair == pair && is_given_here(tactic, player)) {
                record = player->record;
            }
        }
        ch_error(reader, record, ch_record_span(record, "pair"),
                 "a pair is held by exactly two players, and pair %d is held by %d", pair, count);
    }
}

static void check_complete(ch_reader *reader, const ch_tactic *tactic) {
    const ch_record *header = &tactic->document->header;
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        if (tactic->players[index].record == NULL) {
            ch_error(reader, header, header->keyword.span,
                     "player %d is missing; give all ten, or take the rest with from=\"4-4-2\"",
                     index + 1);
        }
    }
}

/* Returns the tactic that `from` names, if it does and that one loads. */
static const ch_tactic *read_header(ch_reader *reader, ch_tactic *tactic) {
    static const ch_field base_field = {"tac_base", CH_INT, .max = CH_MAX_TAC_BASE};
    const ch_record *header = &tactic->document->header;
    const ch_word *tac_base = ch_record_value(header, "tac_base");
    if (tac_base != NULL) {
        ch_read_value(reader, header, tac_base, &base_field, &tactic->tac_base);
    }
    const ch_word *from = ch_record_value(header, "from");
    if (from == NULL) {
        return NULL;
    }
    return ch_tactic_read(
        reader, ch_read_named_document(reader, header, from->span, from->text, &ch_tactic_grammar));
}

ch_tactic *ch_tactic_read(ch_reader *reader, const ch_document *document) {
    ch_tactic *tactic = document != NULL ? ch_reader_allocate(reader, 1, sizeof *tactic) : NULL;
    if (tactic == NULL) {
        return NULL;
    }
    const int errors_before = reader->error_count;
    tactic->document = document;
    tactic->title = document->title;
    const ch_tactic *base = read_header(reader, tactic);
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        const ch_tactic_player nobody = {.name = "", .pair = CH_NONE};
        tactic->players[index] = base != NULL ? base->players[index] : nobody;
    }
    int mirrors[CH_OUTFIELD_PLAYERS] = {0};
    for (int index = 0; index < document->record_count; index++) {
        read_player(reader, &document->records[index], tactic, mirrors);
    }
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        if (mirrors[index] != 0) {
            resolve_mirror(reader, tactic, index, mirrors);
        }
    }
    if (base != NULL) {
        inherit_pairs(tactic, base);
    }
    /* Without the tactic that `from` names, nobody knows who is missing. */
    if (base != NULL || ch_record_value(&document->header, "from") == NULL) {
        check_complete(reader, tactic);
        check_pairs(reader, tactic);
    }
    return reader->error_count == errors_before ? tactic : NULL;
}

ch_tactic *ch_tactic_load(const char *name, const ch_source *source) {
    ch_reader reader = {.source = source};
    ch_tactic *tactic =
        ch_tactic_read(&reader, ch_read_document(&reader, name, &ch_tactic_grammar));
    if (!ch_reader_finish(&reader) || tactic == NULL) {
        return NULL;
    }
    tactic->arena = reader.arena;
    return tactic;
}

void ch_tactic_free(ch_tactic *tactic) {
    if (tactic != NULL) {
        ch_arena_free(tactic->arena);
    }
}

const char *ch_tactic_title(const ch_tactic *tactic) {
    return tactic->title;
}

ch_entry_place ch_tactic_entry_place(const ch_tactic *tactic, int player, ch_cell area) {
    const ch_tactic_player *own = &tactic->players[player - 1];
    const ch_record *row = &own->block->rows[area.y];
    const int x_word = 2 * (own->mirrored ? ch_tactic_mirror_area(area).x : area.x);
    const ch_span x = row->words[x_word].span;
    const ch_span y = row->words[x_word + 1].span;
    return (ch_entry_place){row, {x.start, y.start + y.length - x.start}};
}
