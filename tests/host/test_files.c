/* Finding, watching and safely writing files; and JSON. */
#include "support/testing.h"

#include "host/files.h"
#include "host/json.h"
#include "host/user_folder.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[PATH_SIZE];

static void enter_folder(void) {
    test_folder(folder, "host-files");
    require(chdir(folder) == 0);
}

static void assert_holds(const char *path, const char *text) {
    ch_buffer bytes = {0};
    assert_null(disk_read(path, &bytes));
    assert_string_equal(ch_buffer_text(&bytes), text);
    ch_buffer_free(&bytes);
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

TEST(a_save_keeps_permissions_and_links) {
    require(!disk_make_folder("real"));
    test_write("real", "a", "old");
    require(chmod("real/a", 0640) == 0 && symlink("real/a", "link") == 0);
    assert_null(disk_write("link", "new", 3));
    struct stat status;
    require(lstat("link", &status) == 0);
    assert_true(S_ISLNK(status.st_mode));
    require(stat("real/a", &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_holds("real/a", "new");
}

static void assert_only_the_old_file_is_there(void) {
    assert_holds("a", "old");
    ch_buffer listing = {0};
    test_shell(&listing, "ls -A");
    assert_string_equal(ch_buffer_text(&listing), "a\n");
    ch_buffer_free(&listing);
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file) {
    test_write("", "a", "old");
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    const char *cause = disk_write("a", "much longer", 11);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_non_null(cause);
    assert_only_the_old_file_is_there();
}

TEST(a_read_only_folder_is_reported) {
    const uid_t nobody = 65534;
    test_write("", "a", "old");
    require(chmod("a", 0666) == 0 && chmod(".", 0555) == 0);
    /* Root may write anywhere. */
    const bool is_root = geteuid() == 0;
    require(!is_root || seteuid(nobody) == 0);
    const char *cause = disk_write("a", "new", 3);
    require((!is_root || seteuid(0) == 0) && chmod(".", 0755) == 0);
    assert_contains(cause, "read-only");
    assert_only_the_old_file_is_there();
}

TEST(a_relative_data_home_is_ignored) {
    char path[PATH_SIZE];
    require(setenv("HOME", "/home/ann", 1) == 0 && setenv("XDG_DATA_HOME", "share", 1) == 0);
    assert_true(user_folder("pitch", path));
    assert_string_equal(path, "/home/ann/.local/share/choreo/pitch");
    require(setenv("XDG_DATA_HOME", "/share", 1) == 0);
    assert_true(user_folder("pitch", path));
    assert_string_equal(path, "/share/choreo/pitch");
}

TEST(json_keeps_any_name_as_text) {
    char *line = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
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
    assert_string_equal(line, "{\"name\":\"\\\"a\\\"\\\\ %s\\u0009Ж\\ufffd\","
                              "\"list\":[0.13,null,{\"on\":true}]}\n");
    free(line);
}
