/* A name stays text in all that the commands write. */
#include "support/testing.h"

#define WRITTEN "\"a \\\"b\\\" \\\\N %s &lt; Ж\""

static void assert_drawn_as_written(const char *name, const char *text) {
    test_enter_folder("names");
    test_write("", name, text);
    assert_int_equal(test_choreo(NULL, "convert %s a.dot", name), 0);
    assert_contains(test_read("a.dot"), "label=\"a \\\"b\\\" \\\\N %s &amp;lt; Ж\";");
}

TEST(a_title_stays_text_in_graphviz) {
    assert_drawn_as_written("a.realm", "realm " WRITTEN "\nmap\n.\nend\n");
    assert_drawn_as_written("a.level", "level " WRITTEN "\nmap\n.\n.\n#\nend\n");
}

TEST(an_id_stays_text_in_json) {
    char folder[PATH_SIZE];
    test_folder(folder, "names");
    test_write(folder, "a.realm", "realm\nmap\n.\nend\nlord " WRITTEN " position=0,0\n");
    ch_buffer json = {0};
    assert_int_equal(test_choreo(&json, "midnight run '%s/a.realm' --nights 1 --json", folder), 0);
    assert_contains(ch_buffer_text(&json), "\"id\":\"a \\\"b\\\" \\\\n %s &lt; Ж\"");
    ch_buffer_free(&json);
}
