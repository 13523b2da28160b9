#include "posix/e2e/diff.h"

#include "support/testing.h"

#include <string.h>

enum { MAX_LINES = 400 };

/* Each keeps its line end. */
static struct name_list read_lines(const char *folder, const char *file) {
    char path[PATH_SIZE];
    require(path_join(path, folder, file));
    struct name_list lines = {0};
    ch_buffer line = {0};
    for (const char *letter = test_read(path); *letter; letter++) {
        ch_buffer_append(&line, letter, 1);
        if (*letter == '\n' || letter[1] == '\0') {
            require(lines.count < MAX_LINES && names_add(&lines, ch_buffer_text(&line)));
            ch_buffer_clear(&line);
        }
    }
    ch_buffer_free(&line);
    return lines;
}

static void add_change(ch_buffer *changes, char sign, const char *line) {
    ch_buffer_print(changes, "%c %.*s\n", sign, (int)strcspn(line, "\n"), line);
}

int test_diff(const char *file, ch_buffer *changes) {
    struct name_list before = read_lines(CHOREO_SOURCE_DIR "/data", file);
    struct name_list after = read_lines("data", file);
    /* How many lines can be kept, from each pair of lines to the end. */
    static int kept[MAX_LINES + 1][MAX_LINES + 1];
    memset(kept, 0, sizeof kept);
    for (int from = before.count - 1; from >= 0; from--) {
        for (int to = after.count - 1; to >= 0; to--) {
            kept[from][to] = strcmp(before.names[from], after.names[to]) == 0
                                 ? kept[from + 1][to + 1] + 1
                                 : ch_max(kept[from + 1][to], kept[from][to + 1]);
        }
    }
    ch_buffer_clear(changes);
    for (int from = 0, to = 0; from < before.count || to < after.count;) {
        if (from < before.count && kept[from + 1][to] == kept[from][to]) {
            add_change(changes, '<', before.names[from++]);
        } else if (kept[from][to + 1] == kept[from][to]) {
            add_change(changes, '>', after.names[to++]);
        } else {
            from++;
            to++;
        }
    }
    const int count = before.count + after.count - 2 * kept[0][0];
    names_free(&before);
    names_free(&after);
    return count;
}
