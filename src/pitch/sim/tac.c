/* Reads and writes the original game's .TAC file: 370 bytes, with no magic number.

       0    name: up to 8 characters and a NUL
       9    ten players x 35 areas, a byte each: x in the high half, y in the low
       359  ten pair ids, 0xFF for none
       369  the preset that it was based on

   It counts areas from the team's own goal, and both areas and cells from the team's right. */
#include "pitch/sim/tactic.h"

#include "core/text.h"

#include <string.h>

enum {
    NAME_LENGTH = 8,
    CELLS_OFFSET = 9,
    PAIRS_OFFSET = 359,
    BASE_OFFSET = 369,

    NO_PAIR = 0xFF,
};

static char name_letter(uint32_t character) {
    return (char)(character >= ' ' && character <= '~' ? character : '?');
}

/* Area 0 of the file is the last entry of a block's last row. */
static ch_cell block_place(int area) {
    return ch_tactic_area(CH_AREAS - 1 - area);
}

/* A byte counts x from the team's right, in its high half. */
static ch_cell cell_of_byte(uint8_t byte) {
    return ch_tactic_mirror_cell((ch_cell){byte >> 4, byte & 0xF});
}

static uint8_t byte_of_cell(ch_cell cell) {
    return (uint8_t)(ch_tactic_mirror_cell(cell).x << 4 | cell.y);
}

static bool read_cells(ch_reader *reader, const ch_file *file, int player, ch_tactic *tactic) {
    const uint8_t *bytes = file->bytes;
    bool good = true;
    for (int area = 0; area < CH_AREAS; area++) {
        const int offset = CELLS_OFFSET + player * CH_AREAS + area;
        const ch_cell place = block_place(area);
        const ch_cell cell = cell_of_byte(bytes[offset]);
        if (cell.x < 0) {
            ch_report_file(reader, CH_ERROR, file->name, 0,
                           "player %d, area %d (row %d, entry %d) is off the pitch: byte %d is "
                           "0x%02X, and its high half may be at most 14",
                           player + 1, area, place.y + 1, place.x + 1, offset, bytes[offset]);
            good = false;
        }
        tactic->players[player].cells[place.y][place.x] = cell;
    }
    return good;
}

static int read_pair(ch_reader *reader, const ch_file *file, int player) {
    const uint8_t *pairs = (const uint8_t *)file->bytes + PAIRS_OFFSET;
    const int pair = pairs[player];
    if (pair == NO_PAIR) {
        return CH_NONE;
    }
    int holders = 0;
    for (int other = 0; other < CH_OUTFIELD_PLAYERS; other++) {
        holders += pairs[other] == pair;
    }
    if (pair > CH_MAX_PAIR || holders != 2) {
        ch_report_file(reader, CH_WARNING, file->name, 0,
                       "pair id %d of player %d is dropped: an id is 0 to 4, and held by exactly "
                       "two players",
                       pair, player + 1);
        return CH_NONE;
    }
    return pair;
}

static int read_base(ch_reader *reader, const ch_file *file) {
    const int base = ((const uint8_t *)file->bytes)[BASE_OFFSET];
    if (base > CH_MAX_TAC_BASE) {
        ch_report_file(reader, CH_WARNING, file->name, 0,
                       "byte 369 (the base tactic) is %d and is dropped: it may be at most 11",
                       base);
        return 0;
    }
    return base;
}

/* Text is text, whatever its name. Anything else is a .TAC by its name, or by its size. */
static bool is_tac(const ch_file *file) {
    char kind[16];
    ch_file_kind(file, kind, sizeof kind);
    if (strcmp(kind, "tactic") == 0) {
        return false;
    }
    return ch_text_ends_with(file->name, ".tac") || (file->size == CH_TAC_SIZE && kind[0] == '\0' &&
                                                     memchr(file->bytes, 0, CELLS_OFFSET) != NULL);
}

ch_translation ch_tac_translate(ch_reader *reader, const ch_file *file, ch_buffer *text) {
    if (!is_tac(file)) {
        return CH_IS_TEXT;
    }
    if (file->size != CH_TAC_SIZE) {
        ch_report_file(reader, CH_ERROR, file->name, 0,
                       "a .TAC file is exactly 370 bytes, and this one is %zu", file->size);
        return CH_REFUSED;
    }
    const uint8_t *bytes = file->bytes;
    char title[NAME_LENGTH + 1] = {0};
    for (int index = 0; index < NAME_LENGTH && bytes[index] != 0; index++) {
        title[index] = name_letter(bytes[index]);
    }
    ch_tactic tactic = {.title = title, .tac_base = read_base(reader, file)};
    bool good = true;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        good = read_cells(reader, file, player, &tactic) && good;
        tactic.players[player].name = "";
        tactic.players[player].pair = read_pair(reader, file, player);
    }
    if (!good) {
        return CH_REFUSED;
    }
    ch_tactic_write(&tactic, text);
    return CH_TRANSLATED;
}

void ch_tac_write(const ch_tactic *tactic, uint8_t bytes[CH_TAC_SIZE]) {
    memset(bytes, 0, CH_TAC_SIZE);
    const char *title = tactic->title;
    for (int index = 0; index < NAME_LENGTH && *title != '\0'; index++) {
        uint32_t character = 0;
        title += ch_utf8_read(title, &character);
        bytes[index] = (uint8_t)name_letter(character);
    }
    for (int index = 0; index < CH_OUTFIELD_PLAYERS; index++) {
        const ch_tactic_player *player = &tactic->players[index];
        for (int area = 0; area < CH_AREAS; area++) {
            const ch_cell place = block_place(area);
            bytes[CELLS_OFFSET + index * CH_AREAS + area] =
                byte_of_cell(player->cells[place.y][place.x]);
        }
        bytes[PAIRS_OFFSET + index] = (uint8_t)(player->pair == CH_NONE ? NO_PAIR : player->pair);
    }
    bytes[BASE_OFFSET] = (uint8_t)tactic->tac_base;
}
