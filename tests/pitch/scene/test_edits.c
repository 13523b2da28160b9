/* From a changed table to the text: the file then loads as that table, and says no more than it
   must. */
#include "support/editing.h"

#include "host/drafts.h"
#include "pitch/edit/edits.h"
#include "pitch/fixtures.h"
#include "pitch/module.h"
#include "pitch/sim/match.h"

#include <string.h>

enum { RIGHT_BACK = 0, LEFT_BACK = 3, RIGHT_WING = 4 };

/* Every way for a player to come by his cells and his pair, and no final line end. */
static const char derived[] = "tactic \"Derived\" from=\"4-4-2\"\n"
                              "# His pair comes through his partner.\n"
                              "player 1\n"
                              "1,1 1,1 1,1 1,1 1,1\n"
                              "1;2;1;2;1;2;1;2;1;2\n"
                              "1 3\t1 3\t1 3\t1 3\t1 3 # pasted\n"
                              "1,4 1,4 1,4 1,4 1,4\n"
                              "1,5 1,5 1,5 1,5 1,5\n"
                              "1,6 1,6 1,6 1,6 1,6\n"
                              "1,7 1,7 1,7 1,7 1,7\n"
                              "end\n"
                              "Player #7, MIRROR = \"2\", pair=\"3\" # of one in the other file\n"
                              "player 9 pair=4 mirror=7\n"
                              "player 10 mirror=1";

struct desk {
    char path[PATH_SIZE];
    struct files files;
    struct drafts drafts;
    ch_tactic *tactic;
};

static void reload(struct desk *desk) {
    ch_tactic_free(desk->tactic);
    files_reset(&desk->files);
    const ch_source source = files_source(&desk->files);
    desk->tactic = ch_tactic_load(desk->path, &source);
    require(desk->tactic);
}

static void open_desk(struct desk *desk, const char *text) {
    char folder[PATH_SIZE];
    *desk = (struct desk){0};
    test_folder(folder, "pitch-plan-edits");
    test_write(folder, "mine.tactic", text);
    require(path_join(desk->path, folder, "mine.tactic"));
    files_open(&desk->files, "pitch", folder, NULL);
    desk->files.drafts = &desk->drafts;
    desk->files.stream = stderr;
    reload(desk);
}

static void close_desk(struct desk *desk) {
    ch_tactic_free(desk->tactic);
    drafts_free(&desk->drafts);
    files_close(&desk->files);
}

/* Returns how many changes it took. */
static int commit(struct desk *desk, const struct table *table) {
    struct edits edits = {0};
    int made = 0;
    table_to_edits(table, desk->tactic, &edits);
    assert_null(drafts_apply(&desk->drafts, &edits, false, &made));
    edits_free(&edits);
    reload(desk);
    const struct table loaded = table_of(desk->tactic);
    assert_memory_equal(&loaded, table, sizeof loaded);
    return made;
}

static const char *four_four_two(void) {
    const ch_file *file = built_in_find(built_in_data, "pitch/4-4-2.tactic");
    static char text[8192];
    require(file && file->size < sizeof text);
    memcpy(text, file->bytes, file->size);
    return text;
}

static ch_cell random_cell(ch_random *random, int columns, int rows) {
    const int x = ch_random_below(random, columns);
    return (ch_cell){x, ch_random_below(random, rows)};
}

static struct table change_at_random(const ch_tactic *tactic, ch_random *random) {
    struct table table = table_of(tactic);
    const ch_cell area = random_cell(random, CH_AREA_COLUMNS, CH_AREA_ROWS);
    const ch_cell other = random_cell(random, CH_AREA_COLUMNS, CH_AREA_ROWS);
    const ch_cell players = random_cell(random, CH_OUTFIELD_PLAYERS, CH_OUTFIELD_PLAYERS);
    const bool flip = ch_random_chance(random, 0.5);
    switch (ch_random_below(random, 6)) {
    case 0:
        table_move_team(&table, area, (ch_cell){other.x - 2, other.y - 3}, flip);
        break;
    case 1:
        table_copy_area(&table, area, other, flip);
        break;
    case 2:
    case 3:
        table_pair(&table, players.x, players.y);
        break;
    default:
        table_move_player(&table, players.x, area,
                          random_cell(random, CH_CELL_COLUMNS, CH_CELL_ROWS), flip);
    }
    return table;
}

TEST(moving_either_of_two_mirrored_players_leaves_the_other_where_he_is) {
    static const int players[] = {RIGHT_BACK, LEFT_BACK};
    for (int index = 0; index < CH_COUNT(players); index++) {
        struct desk desk;
        open_desk(&desk, four_four_two());
        struct table table = table_of(desk.tactic);
        require(table_move_player(&table, players[index], (ch_cell){0, 0}, (ch_cell){7, 0}, false));
        commit(&desk, &table);
        assert_null(ch_record_value(desk.tactic->players[LEFT_BACK].record, "mirror"));
        assert_contains(desk.tactic->document->text, "mirror=5");
        close_desk(&desk);
    }
}

TEST(a_flipped_edit_keeps_a_mirror_and_changes_one_number) {
    struct desk desk;
    open_desk(&desk, four_four_two());
    struct table table = table_of(desk.tactic);
    assert_int_equal(commit(&desk, &table), 0);
    const ch_cell cell = table.entries.cells[LEFT_BACK][0][0];
    require(table_move_player(&table, LEFT_BACK, (ch_cell){0, 0}, (ch_cell){cell.x, 0}, true));
    assert_int_equal(commit(&desk, &table), 1);
    assert_true(desk.tactic->players[LEFT_BACK].mirrored);
    close_desk(&desk);
}

TEST(a_player_from_another_file_gets_a_block_here_and_keeps_his_name) {
    struct desk desk;
    open_desk(&desk, "tactic \"Mine\" from=\"4-4-2\"\n");
    struct table table = table_of(desk.tactic);
    require(table_move_player(&table, RIGHT_WING, (ch_cell){0, 0}, (ch_cell){7, 0}, false));
    commit(&desk, &table);
    assert_int_equal(desk.tactic->document->record_count, 1);
    assert_string_equal(desk.tactic->players[RIGHT_WING].name, "Right wing");
    assert_null(desk.drafts.first->next);
    close_desk(&desk);
}

/* Short runs, since after a few edits every player has a block. */
TEST(after_any_edits_the_file_loads_as_the_plan) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        ch_random random = ch_random_seeded(seed);
        struct desk desk;
        open_desk(&desk, seed % 3 == 0 ? four_four_two() : derived);
        for (int count = 0; count < 5; count++) {
            const struct table table = change_at_random(desk.tactic, &random);
            commit(&desk, &table);
        }
        close_desk(&desk);
    }
}

static void assert_stands_alone_as(struct desk *desk, const struct table *table) {
    const ch_short_text name = ch_short_print("%s", desk->tactic->players[RIGHT_BACK].name);
    struct edits edits = {0};
    int made = 0;
    table_to_standalone_edits(table, desk->tactic, &edits);
    assert_null(drafts_apply(&desk->drafts, &edits, false, &made));
    edits_free(&edits);
    reload(desk);
    const struct table loaded = table_of(desk->tactic);
    assert_memory_equal(&loaded, table, sizeof loaded);
    assert_null(ch_record_value(&desk->tactic->document->header, "from"));
    assert_string_equal(desk->tactic->players[RIGHT_BACK].name, name.text);
}

TEST(a_file_that_is_made_to_stand_alone_loads_as_the_plan) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        ch_random random = ch_random_seeded(seed);
        struct desk desk;
        open_desk(&desk, seed % 3 == 0 ? four_four_two() : derived);
        const struct table table = change_at_random(desk.tactic, &random);
        assert_stands_alone_as(&desk, &table);
        close_desk(&desk);
    }
}

TEST(its_columns_stay_in_line) {
    struct desk desk;
    open_desk(&desk, "tactic \"T\" from=4-4-2\nplayer 1\n" PITCH_ROWS(
                         "   9,9   10,10   1,1 2,2 3,3\n") "end\n");
    struct table table = table_of(desk.tactic);
    table.entries.cells[RIGHT_BACK][0][0] = (ch_cell){10, 9};
    table.entries.cells[RIGHT_BACK][0][1] = (ch_cell){9, 9};
    assert_stands_alone_as(&desk, &table);
    assert_contains(desk.tactic->document->text,
                    "\n  10,9    9,9    1,1 2,2 3,3\n   9,9   10,10   1,1");
    close_desk(&desk);
}

static void edit_home_tactic(const void *data, ch_random *random, struct edits *edits) {
    const ch_tactic *tactic = ch_match_tactic(data, 0);
    const struct table table = change_at_random(tactic, random);
    table_to_edits(&table, tactic, edits);
}

TEST(random_edits_touch_nothing_else_and_all_undo) {
    editing_trial_run(&(struct editing_trial){&pitch_scene, "pitch", "derby.match", "4-4-2.tactic",
                                              .seed = 1, .count = 60, .edit = edit_home_tactic});
}
