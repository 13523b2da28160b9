/* Saving and watching files that have attributes, or that another program has open. */
#include "support/player.h"

#include <windows.h>

static void set_up(void) {
    test_enter_folder("windows-files");
    test_write("", "a", "old");
}

FIXTURE(set_up, NULL)

static void assert_only_file_holds(const char *text) {
    assert_string_equal(test_read("a"), text);
    assert_string_equal(test_list("."), "a");
}

static HANDLE hold_open(const char *path, DWORD access, DWORD sharing) {
    HANDLE file = CreateFileA(path, access, sharing, NULL, OPEN_EXISTING, 0, NULL);
    require(file != INVALID_HANDLE_VALUE);
    return file;
}

TEST(a_read_only_file_is_not_replaced) {
    require(SetFileAttributesA("a", FILE_ATTRIBUTE_READONLY));
    assert_contains(disk_write("a", "new", 3), "read-only");
    assert_only_file_holds("old");
}

TEST(a_file_that_another_program_has_open_is_saved_only_once_it_lets_go) {
    static const DWORD sharings[] = {0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE};
    for (int index = 0; index < CH_COUNT(sharings); index++) {
        HANDLE file = hold_open("a", GENERIC_READ, sharings[index]);
        const char *cause = disk_write("a", "new", 3);
        CloseHandle(file);
        assert_contains(cause, "another program has it open");
        assert_only_file_holds("old");
    }
    assert_null(disk_write("a", "new", 3));
    assert_only_file_holds("new");
}

TEST(a_file_that_another_program_keeps_to_itself_is_said_to_be_so) {
    HANDLE file = hold_open("a", GENERIC_WRITE, 0);
    ch_buffer bytes = {0};
    const char *cause = disk_read("a", &bytes);
    CloseHandle(file);
    assert_contains(cause, "another program has it open");
}

TEST(a_hidden_file_stays_hidden) {
    require(SetFileAttributesA("a", FILE_ATTRIBUTE_HIDDEN));
    require(GetFileAttributesA("a") & FILE_ATTRIBUTE_HIDDEN);
    assert_null(disk_write("a", "new", 3));
    assert_true(GetFileAttributesA("a") & FILE_ATTRIBUTE_HIDDEN);
    assert_only_file_holds("new");
}

TEST(a_name_that_windows_forbids_is_refused) {
    static const char *const names[] = {"what?.level", "a|b.level", "<a>.level"};
    for (int index = 0; index < CH_COUNT(names); index++) {
        assert_contains(disk_write(names[index], "new", 3), "forbids");
        assert_only_file_holds("old");
    }
}

/* Writes over the file's first bytes. */
static void rewrite_in_place(const char *path, const char *text, bool keeps_date) {
    HANDLE file = hold_open(path, GENERIC_READ | GENERIC_WRITE, 0);
    FILETIME date;
    DWORD written = 0;
    require(GetFileTime(file, NULL, NULL, &date));
    require(WriteFile(file, text, (DWORD)lstrlenA(text), &written, NULL));
    require(!keeps_date || SetFileTime(file, NULL, NULL, &date));
    CloseHandle(file);
}

/* A copy or an unpacked archive brings its own date along. */
TEST(a_rewrite_of_the_same_size_is_reloaded_even_with_the_same_date) {
    enum { CLOCK_STEP_MILLISECONDS = 20 };
    static struct test_player player;
    struct session *session = test_player_enter(&player, "windows-reload", "midnight", NULL);
    test_write("", "a.realm", "realm \"A\"\nmap\n.\nend\n");
    require(session_open(session, "a.realm"));
    const uint64_t loads = session->context.load_count;
    Sleep(CLOCK_STEP_MILLISECONDS);
    rewrite_in_place("a.realm", "realm \"B\"", false);
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(session->context.load_count, loads + 1);
    Sleep(CLOCK_STEP_MILLISECONDS);
    rewrite_in_place("a.realm", "realm \"C\"", true);
    test_player_run(&player, HALF_A_SECOND);
    assert_int_equal(session->context.load_count, loads + 2);
    test_player_close(&player);
}
