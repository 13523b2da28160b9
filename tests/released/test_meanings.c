/* Released commands print what meanings.txt says, in a copy of format-1/ that they may write to. */
#include "support/testing.h"

#include "core/text.h"

#include <string.h>
#include <unistd.h>

#define FOLDER CHOREO_SOURCE_DIR "/tests/released"

static void copy_files(const char *from, const char *to) {
    struct name_list names = {0};
    require(!disk_list(from, &names));
    for (int index = 0; index < names.count; index++) {
        char path[PATH_SIZE];
        ch_buffer bytes = {0};
        require(path_join(path, from, names.names[index]) && !disk_read(path, &bytes));
        require(path_join(path, to, names.names[index]));
        require(!disk_write(path, bytes.bytes, bytes.size));
        ch_buffer_free(&bytes);
    }
    names_free(&names);
}

/* Cuts the next piece off the text. Empty pieces are passed over, until the text ends in one. */
static char *take(char **text, const char *separators) {
    char *piece = *text + strspn(*text, separators);
    char *end = piece + strcspn(piece, separators);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return piece;
}

static bool has_field(const char *json, const char *name, const char *value) {
    const ch_short_text start = ch_short_print("\"%s\":%s", name, value);
    for (const char *at = strstr(json, start.text); at; at = strstr(at + 1, start.text)) {
        const char next = at[strlen(start.text)];
        if (!*value || next == ',' || next == '}') {
            return true;
        }
    }
    return false;
}

static void assert_prints(const char *command, char *fields) {
    ch_buffer output = {0};
    print_message("%s\n", command);
    assert_int_equal(test_choreo(&output, "%s --json", command), 0);
    require(*fields);
    for (char *value = take(&fields, " "); *value; value = take(&fields, " ")) {
        const char *name = take(&value, "=");
        if (!has_field(ch_buffer_text(&output), name, value)) {
            fail_msg("there is no \"%s\":%s in\n%s", name, value, ch_buffer_text(&output));
        }
    }
    ch_buffer_free(&output);
}

TEST(released_commands_find_the_same_meaning_in_released_files) {
    char folder[PATH_SIZE];
    test_folder(folder, "released");
    copy_files(FOLDER "/format-1", folder);
    ch_buffer list = {0};
    require(!disk_read(FOLDER "/meanings.txt", &list) && chdir(folder) == 0);
    char *rest = list.bytes;
    int count = 0;
    take(&rest, "\n"); /* its heading */
    for (const char *command = take(&rest, "\n"); *command; command = take(&rest, "\n")) {
        assert_prints(command, take(&rest, "\n"));
        count++;
    }
    assert_true(count >= 31);
    ch_buffer_free(&list);
}
