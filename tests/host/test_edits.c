/* An edit changes its own text and nothing else, and can always be undone. */
#include "core/sample.h"

#include "host/drafts.h"

static const char original[] = "sample \"T\" # title\r\n"
                               "Waypoint #6, position=”29,8”,  men = 5   # keep\r\n"
                               "map\r\n"
                               "  ..\r\n"
                               "end # of map\r\n"
                               "waypoint 7 position=1, 2";

struct desk {
    char path[PATH_SIZE];
    struct sample sample;
    const ch_record *records;
    struct edits edits;
    struct drafts drafts;
};

static struct desk desk;

static void open_desk(void) {
    char folder[PATH_SIZE];
    desk = (struct desk){0};
    test_folder(folder, "host-edits");
    test_write(folder, "a.sample", original);
    path_join(desk.path, folder, "a.sample");
    const ch_file file = test_file(desk.path, original);
    require(sample_load_files(&desk.sample, &file, 1));
    desk.records = desk.sample.document->records;
}

static void close_desk(void) {
    edits_free(&desk.edits);
    drafts_free(&desk.drafts);
    ch_arena_free(desk.sample.arena);
}

static const char *draft_text(void) {
    return ch_buffer_text(&desk.drafts.first->text);
}

static void assert_edits_give(const char *expected) {
    int made = 0;
    assert_null(drafts_apply(&desk.drafts, &desk.edits, false, &made));
    assert_string_equal(draft_text(), expected);
    assert_true(drafts_undo(&desk.drafts));
    assert_string_equal(draft_text(), original);
    assert_null(drafts_unsaved(&desk.drafts));
    assert_false(drafts_undo(&desk.drafts));
    assert_true(drafts_redo(&desk.drafts));
    assert_string_equal(draft_text(), expected);
}

FIXTURE(open_desk, close_desk)

TEST(values_change_in_place) {
    edit_set(&desk.edits, &desk.records[0], "position", "%d,%d", 30, 10);
    edit_unset(&desk.edits, &desk.records[0], "men");
    edit_set(&desk.edits, &desk.records[0], "hidden", "yes");
    edit_map_cell(&desk.edits, &desk.records[1], (ch_cell){1, 0}, '#');
    edit_set_item(&desk.edits, &desk.records[2], "position", 1, "44");
    assert_edits_give("sample \"T\" # title\r\n"
                      "Waypoint #6, position=”30,10” hidden=yes   # keep\r\n"
                      "map\r\n  .#\r\nend # of map\r\n"
                      "waypoint 7 position=1, 44");
}

TEST(lines_come_and_go_with_the_files_own_line_ends) {
    edit_insert_after(&desk.edits, &desk.records[0], "waypoint 1\nwaypoint 2");
    edit_delete(&desk.edits, &desk.records[1]);
    edit_add_record(&desk.edits, desk.sample.document, "waypoint", "waypoint 8");
    edit_set(&desk.edits, &desk.records[2], "men", "1");
    assert_edits_give("sample \"T\" # title\r\n"
                      "Waypoint #6, position=”29,8”,  men = 5   # keep\r\n"
                      "waypoint 1\r\nwaypoint 2\r\n"
                      "waypoint 7 position=1, 2 men=1\r\nwaypoint 8");
}

TEST(overlapping_edits_are_refused_whole) {
    edit_delete(&desk.edits, &desk.records[0]);
    edit_set(&desk.edits, &desk.records[0], "men", "1");
    int made = 0;
    assert_non_null(drafts_apply(&desk.drafts, &desk.edits, false, &made));
    assert_null(drafts_unsaved(&desk.drafts));
}

TEST(a_change_from_outside_is_noticed_and_taking_it_can_be_undone) {
    edit_delete(&desk.edits, &desk.records[2]);
    int made = 0;
    assert_null(drafts_apply(&desk.drafts, &desk.edits, false, &made));
    struct draft *draft = desk.drafts.first;
    assert_false(draft_conflicts(draft, desk.path));
    test_write("", desk.path, "sample \"Theirs\"");
    assert_true(draft_conflicts(draft, desk.path));
    drafts_take_from_disk(&desk.drafts, draft);
    assert_string_equal(draft_text(), "sample \"Theirs\"");
    assert_true(drafts_undo(&desk.drafts));
    assert_contains(draft_text(), "end # of map");
    assert_non_null(drafts_unsaved(&desk.drafts));
}
