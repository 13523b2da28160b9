/* Every shortest length that is known for the Moving AI maps, through the fly command. */
#include "core/text.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#define MAPS CHOREO_REFERENCE_DIR "/platformer/maps"

static void compare_lengths(const char *table_name) {
    char path[PATH_SIZE];
    ch_buffer table = {0};
    ch_buffer output = {0};
    require(path_join(path, MAPS, table_name) && !disk_read(path, &table));
    assert_int_equal(test_choreo(&output,
                                 "platformer fly '%s/%.*s.map' --queries '%s' --json --repeats 1",
                                 MAPS, (int)strcspn(table_name, "."), table_name, path),
                     0);
    const char *answer = ch_buffer_text(&output);
    for (const char *row = ch_buffer_text(&table); *row; row += strspn(row, "\r\n")) {
        double expected = 0;
        double length = 0;
        for (int column = 0; column < 5; column++) {
            row = ch_number_parse(row + strspn(row, "\t"), &expected);
            require(row);
        }
        answer = strstr(answer, "\"length\":");
        require(answer);
        answer = ch_number_parse(answer + strlen("\"length\":"), &length);
        require(answer);
        assert_near(length, expected, 1e-6);
    }
    ch_buffer_free(&table);
    ch_buffer_free(&output);
}

TEST(every_length_is_the_shortest) {
    struct name_list names = {0};
    int tables = 0;
    assert_null(disk_list(MAPS, &names));
    for (int index = 0; index < names.count; index++) {
        if (ch_text_ends_with(names.names[index], ".tsv")) {
            compare_lengths(names.names[index]);
            tables++;
        }
    }
    assert_true(tables >= 8);
    names_free(&names);
}
