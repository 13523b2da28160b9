/* Real .TAC files, against the cells and targets that were worked out for them elsewhere. */
#include "pitch/fixtures.h"

#include "pitch/sim/tactic.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER CHOREO_REFERENCE_DIR "/pitch"

static const char *const names[] = {"433",  "442",  "T343", "T352",    "T424",
                                    "T433", "T442", "T541", "TDEFEND", "TLIBERO"};

static ch_buffer read_int(const char *folder, const char *name, const char *extension) {
    char path[PATH_SIZE];
    ch_buffer bytes = {0};
    snprintf(path, sizeof path, FOLDER "/%s/%s%s", folder, name, extension);
    require(disk_read(path, &bytes) == NULL);
    return bytes;
}

static ch_tactic *load(const char *name) {
    ch_buffer bytes = read_int("tac", name, ".TAC");
    const ch_file file = {"real.TAC", bytes.bytes, bytes.size};
    ch_memory memory = {.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    ch_tactic *tactic = ch_tactic_load(file.name, &source);
    assert_string_equal(memory.messages, "");
    require(tactic != NULL);
    ch_buffer_free(&bytes);
    return tactic;
}

static void read_numbers(char **cursor, int *numbers, int count) {
    for (int index = 0; index < count; index++) {
        const char *start = *cursor;
        numbers[index] = (int)strtol(start, cursor, 10);
        require(*cursor != start);
    }
}

TEST(every_file_gives_the_expected_cells) {
    enum { PLAYER, COLUMN, ROW, GRID_X, GRID_Y, FIELDS };
    for (int index = 0; index < CH_COUNT(names); index++) {
        ch_tactic *tactic = load(names[index]);
        ch_buffer table = read_int("expected", names[index], ".tsv");
        char *cursor = strchr(table.bytes, '\n');
        for (int line = 0; line < 350; line++) {
            int row[FIELDS];
            read_numbers(&cursor, row, FIELDS);
            const ch_cell cell =
                ch_table_cell(tactic, row[PLAYER] + 1, (ch_cell){4 - row[COLUMN], 6 - row[ROW]});
            assert_int_equal(14 - cell.x, row[GRID_X]);
            assert_int_equal(cell.y, row[GRID_Y]);
        }
        ch_buffer_free(&table);
        ch_tactic_free(tactic);
    }
}

TEST(they_come_back_through_text_with_only_the_junk_dropped) {
    for (int index = 0; index < CH_COUNT(names); index++) {
        ch_buffer original = read_int("tac", names[index], ".TAC");
        ch_tactic *tactic = load(names[index]);
        ch_buffer text = {0};
        ch_tactic_write(tactic, &text);
        ch_tactic *reread = pitch_tactic_of(ch_buffer_text(&text));
        uint8_t bytes[CH_TAC_SIZE];
        ch_tac_write(reread, bytes);
        if (names[index][0] != 'T') {
            memset(original.bytes + 3, 0, 6);
        }
        assert_memory_equal(bytes, original.bytes, CH_TAC_SIZE);
        ch_buffer_free(&original);
        ch_buffer_free(&text);
        ch_tactic_free(tactic);
        ch_tactic_free(reread);
    }
}

TEST(original_sampling_gives_all_260_targets) {
    enum { BALL_X, BALL_Y, PLAYER, TARGET_X, TARGET_Y, FIELDS };
    ch_tactic *tactic = load("T442");
    ch_buffer table = read_int("expected", "targets_T442", ".tsv");
    char *cursor = table.bytes;
    for (int line = 0; line < 260; line++) {
        cursor = strchr(cursor, '\n');
        require(cursor != NULL);
        const ch_end end = cursor[1] == 't' ? CH_END_TOP : CH_END_BOTTOM;
        cursor = strchr(cursor, '\t');
        int row[FIELDS];
        read_numbers(&cursor, row, FIELDS);
        const ch_vec2 target = ch_tactic_target(
            tactic, row[PLAYER] + 1, ch_vec(row[BALL_X], row[BALL_Y]), end, CH_SAMPLING_ORIGINAL);
        assert_near(target.x, row[TARGET_X], 0);
        assert_near(target.y, row[TARGET_Y], 0);
    }
    ch_buffer_free(&table);
    ch_tactic_free(tactic);
}

TEST(the_presets_play_sensible_matches) {
    enum { MATCHES = 16 };
    for (int index = 0; index < CH_COUNT(names); index++) {
        ch_tactic *tactic = load(names[index]);
        const struct pitch_season season = pitch_season_play(tactic, tactic, MATCHES);
        assert_between(season.goals / MATCHES, 1.5, 5);
        assert_true(season.longest_stall < 10 * CH_TICKS_PER_SECOND);
        ch_tactic_free(tactic);
    }
}
