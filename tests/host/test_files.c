/* Finding and watching files; and JSON. */
#include "support/testing.h"

#include "host/files.h"
#include "host/json.h"

#include <math.h>

static void enter_folder(void) {
    test_enter_folder("host-files");
}

static const char *found_name(struct files *files, const char *name, const char *named_by) {
    static const char *const extensions[] = {".tactic", NULL};
    const ch_source source = files_source(files);
    ch_file file = {0};
    const char *cause =
        source.read(source.context, &(ch_request){name, named_by, extensions}, &file);
    return cause ? cause : file.name;
}

FIXTURE(enter_folder, NULL)

TEST(a_named_file_is_sought_beside_then_in_the_data_then_built_in) {
    require(!disk_make_folder("mine/pitch") && !disk_make_folder("club/sub"));
    struct files files;
    files_open(&files, "pitch", "mine", NULL);
    assert_string_equal(found_name(&files, "4-4-2", "club/a.match"), "built-in:pitch/4-4-2.tactic");
    assert_false(files_changed(&files));
    test_write("mine/pitch", "4-4-2.tactic", "");
    assert_true(files_changed(&files));
    assert_string_equal(found_name(&files, "4-4-2", "club/a.match"), "mine/pitch/4-4-2.tactic");
    assert_string_equal(found_name(&files, "4-4-2", "built-in:pitch/derby.match"),
                        "mine/pitch/4-4-2.tactic");
    test_write("club", "4-4-2.tactic", "");
    test_write("club/sub", "x.tactic", "");
    assert_string_equal(found_name(&files, "4-4-2", "club/a.match"), "club/4-4-2.tactic");
    assert_string_equal(found_name(&files, ".\\sub\\x", "club/a.match"), "club/sub/x.tactic");
    assert_string_equal(found_name(&files, "club/derby.match", NULL), "there is no such file");
    files_close(&files);
}

TEST(json_keeps_any_name_as_text) {
    FILE *stream = fopen("line", "wb");
    require(stream);
    struct json json = json_begin(stream);
    json_text(&json, "name", "\"a\"\\ %s\tЖ\xFF");
    json_open_list(&json, "list");
    json_number(&json, NULL, 0.126, 2);
    json_number(&json, NULL, NAN, 2);
    json_open_object(&json, NULL);
    json_flag(&json, "on", true);
    json_end(&json);
    require(fclose(stream) == 0);
    assert_string_equal(test_read("line"), "{\"name\":\"\\\"a\\\"\\\\ %s\\u0009Ж\\ufffd\","
                                           "\"list\":[0.13,null,{\"on\":true}]}\n");
}
