/* The fly command, on the built binary. */
#include "support/testing.h"

static char folder[PATH_SIZE];
static ch_buffer output;

static void set_up(void) {
    test_folder(folder, "fly");
    test_write(folder, "wall.level",
               "level \"Wall\"\nbody bird width=0.5 height=0.5 flies=yes\n"
               "map\n.=H..\n..^..\n..#..\nend\n");
}

static void clear_up(void) {
    ch_buffer_free(&output);
}

static int fly(const char *queries, const char *options) {
    test_write(folder, "queries.txt", queries);
    ch_buffer_clear(&output);
    return test_choreo(&output, "platformer fly '%s/wall.level' --queries '%s/queries.txt' %s 2>&1",
                       folder, folder, options);
}

FIXTURE(set_up, clear_up)

TEST(spikes_block_and_ladders_and_one_ways_do_not) {
    assert_int_equal(fly("0 2.5 5 2.5 further columns\n", "--json"), 0);
    assert_contains(output.bytes, "{\"length\":6,\"path\":[[0,2.5],[2,1],[3,1],[5,2.5]],\"us\":");
}

TEST(a_body_keeps_its_centre_from_the_walls) {
    assert_int_equal(fly("1.75 2.75 3.25 2.75\n0 0 1 1\n", "--body bird --json"), 0);
    assert_contains(output.bytes, "{\"length\":5.5,");
    assert_contains(output.bytes, "{\"length\":null,\"path\":[]");
    assert_int_equal(fly("0 0 1.25 0.25\n", "--body bird --snap"), 0);
    assert_string_equal(output.bytes, "1 tiles: 0.25,0.25 1.25,0.25\n");
    assert_int_equal(fly("0 0 1 1\n", "--body nobody"), 2);
}

TEST(queries_are_read_as_people_write_them) {
    assert_int_equal(
        fly("\xEF\xBB\xBF# from, to\r\n\r\n0,5\t0,5\t1,5\t0,5\r\n0.5,0.5, 1.5,0.5", ""), 0);
    assert_string_equal(output.bytes, "1 tiles: 0.5,0.5 1.5,0.5\n1 tiles: 0.5,0.5 1.5,0.5\n");
}

TEST(a_spreadsheet_may_quote_its_decimal_commas_and_leave_rows_empty) {
    assert_int_equal(fly("\"0,5\",\"0,5\",\"1,5\",\"0,5\"\n,,,\n0,\"0,5\",1,\"0,5\",note\n"
                         "\"0,1\",\"1,1\",a,pair\n",
                         ""),
                     0);
    assert_string_equal(output.bytes, "1 tiles: 0.5,0.5 1.5,0.5\n1 tiles: 0,0.5 1,0.5\n"
                                      "1 tiles: 0,1 1,1\n");
}

TEST(an_empty_cell_or_file_is_warned_of) {
    assert_int_equal(fly("0,0,1,0\n0,,1,0,1\n", ""), 0);
    assert_contains(output.bytes, "queries.txt:2:1: warning: an empty cell");
    assert_int_equal(fly("", ""), 0);
    assert_contains(output.bytes, "warning: it has no queries");
}

TEST(a_bad_query_is_named_by_its_line) {
    assert_int_equal(fly("0 0 1 1\n0 0 1\n0 0 1 1x\n#N/A 0 1 1\n", ""), 1);
    assert_contains(output.bytes, "queries.txt:2:");
    assert_contains(output.bytes, "queries.txt:3:");
    assert_contains(output.bytes, "queries.txt:4:");
}
