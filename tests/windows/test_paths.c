/* Paths as they are written on Windows, wherever the program takes one. */
#include "support/testing.h"

#include "host/user_folder.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

#define SCRATCH "windows-paths"
#define FOLDER "Мои 地图 é"

enum { DRIVE_RELATIVE = 5, FORM_COUNT, DRIVE_LENGTH = 2 };

/* Each names FOLDER, which is in the working folder. */
static char forms[FORM_COUNT][PATH_SIZE];

static void set_up(void) {
    test_enter_folder(SCRATCH);
    /* By the wide call, so that the name is right whatever the program's code page. */
    require(CreateDirectoryW(L"" FOLDER, NULL));
    test_write(FOLDER, "守備.tactic", "tactic \"Wall\" from=5-4-1\n");
    char full[PATH_SIZE];
    require(GetFullPathNameA(FOLDER, sizeof full, full, NULL) > 0 && full[1] == ':');
    require(path_join(forms[0], "", full));
    require(disk_absolute(FOLDER, forms[1]) && !strchr(forms[1], '\\'));
    require(path_join(forms[2], "", full + DRIVE_LENGTH));
    require(path_join(forms[3], "", ".\\" FOLDER));
    require(path_join(forms[4], "", "..\\WINDOWS-PATHS/" FOLDER));
    snprintf(forms[DRIVE_RELATIVE], PATH_SIZE, "%c:" FOLDER, full[0]);
}

FIXTURE(set_up, NULL)

/* `format` has one %s, for the folder. */
static void assert_answers_in(const char *folder, const char *format, const char *part) {
    char arguments[PATH_SIZE];
    require(snprintf(arguments, sizeof arguments, format, folder) < PATH_SIZE);
    print_message("%s\n", arguments);
    assert_answers(arguments, 0, part);
}

TEST(an_operand_is_read_and_finds_the_files_beside_it) {
    test_write(FOLDER, "матч.match",
               "match \"M\"\nteam home tactic=守備\nteam away tactic=4-4-2\n");
    for (int form = 0; form < FORM_COUNT; form++) {
        assert_answers_in(forms[form], "check '%s\\матч.match' --json",
                          FOLDER "/матч.match\",\"ok\":true");
    }
}

TEST(a_data_folder_is_written_and_used) {
    assert_answers_in(forms[0], "init '%s\\'", FOLDER "/pitch/derby.match");
    for (int form = 0; form < FORM_COUNT; form++) {
        assert_answers_in(forms[form], "pitch --data '%s\\' --screenshot NUL --json",
                          FOLDER "/pitch/derby.match\"");
    }
}

TEST(output_goes_where_it_is_sent) {
    test_write("", "short.match",
               "match \"S\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\nclock minutes=0.1\n");
    for (int form = 0; form < FORM_COUNT; form++) {
        assert_answers_in(forms[form],
                          "pitch coach 4-4-2 --matches 1 --rules short.match --out '%s\\新.tactic'",
                          "新.tactic");
        assert_true(DeleteFileW(L"" FOLDER "\\新.tactic"));
    }
    assert_answers_in(forms[0], "pitch --screenshot '%s\\снимок.png' --json", "\"tick\":");
    assert_true(DeleteFileW(L"" FOLDER "\\снимок.png"));
    assert_string_equal(test_list(FOLDER), "守備.tactic");
}

/* The last form, C:name, starts from the working folder, and a name in a file never does. */
TEST(a_data_file_names_another) {
    for (int form = 0; form < DRIVE_RELATIVE; form++) {
        char path[PATH_SIZE];
        require(snprintf(path, sizeof path, "%s\\守備.tactic", forms[form]) < PATH_SIZE);
        ch_buffer text = {0};
        ch_buffer_print(&text, "tactic \"Mine\" from=");
        ch_buffer_quote(&text, path);
        test_write("", "mine.tactic", ch_buffer_text(&text));
        ch_buffer_free(&text);
        assert_answers("check .\\mine.tactic", 0, "mine.tactic: ok");
    }
}

TEST(one_file_is_known_by_all_its_names) {
    for (int form = 0; form < FORM_COUNT; form++) {
        char path[PATH_SIZE];
        require(path_join(path, forms[form], "守備.TACTIC"));
        assert_true(disk_is_same_file(path, FOLDER "/守備.tactic"));
        assert_false(disk_is_same_file(path, FOLDER));
    }
}

TEST(the_program_expands_wildcards_itself) {
    test_write("", "один.tactic", "tactic \"One\" from=4-4-2\n");
    test_write("", "two words.tactic", "tactic \"Two\" from=4-4-2\n");
    test_write("", "bad.match", "not a match");
    assert_answers("check *.tactic --json", 0, "\"file\":\"один.tactic\"");
    assert_answers("check .\\t?o*.tactic --json", 0, "two words.tactic\",\"ok\":true");
    assert_answers("check *.realm", 1, "*.realm");
}

TEST(lines_end_as_they_do_elsewhere) {
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "midnight run --nights 2 --json"), 0);
    assert_contains(ch_buffer_text(&output), "}\n{");
    assert_null(strchr(ch_buffer_text(&output), '\r'));
    ch_buffer_free(&output);
}

TEST(the_users_folder_is_under_appdata) {
    char folder[PATH_SIZE];
    require(SetEnvironmentVariableW(L"APPDATA", L"C:\\Users\\Аня Ли\\AppData\\Roaming"));
    assert_true(user_folder("pitch", folder));
    assert_string_equal(folder, "C:/Users/Аня Ли/AppData/Roaming/choreo/pitch");
    require(SetEnvironmentVariableW(L"APPDATA", NULL));
    assert_false(user_folder("pitch", folder));
    test_set_home(CHOREO_SCRATCH_DIR "/home");
}
