/* Every data example in the manual is a whole file that loads. */
#include "support/testing.h"

#include "app/modules.h"
#include "core/text.h"

#include <string.h>

static bool is_data_kind(const char *kind) {
    for (int index = 0; index < module_count; index++) {
        if (ch_text_index(modules[index].tools->kinds, kind) != CH_NONE) {
            return true;
        }
    }
    return strcmp(kind, "lesson") == 0;
}

/* Writes out each fenced block whose language is a kind of file, and returns how many. */
static int write_examples(const char *page, const char *folder) {
    static const char fence[] = "\n```";
    ch_buffer text = {0};
    require(!disk_read(page, &text));
    int count = 0;
    for (const char *start = strstr(ch_buffer_text(&text), fence); start;) {
        const char *end = strstr(start + 1, fence);
        require(end);
        char kind[32];
        const char *language = start + strlen(fence);
        const char *body = strchr(language, '\n');
        snprintf(kind, sizeof kind, "%.*s", (int)(body - language), language);
        if (is_data_kind(kind)) {
            char path[2 * PATH_SIZE];
            snprintf(path, sizeof path, "%s/%s-%d.%s", folder, path_name(page), ++count, kind);
            require(!disk_write(path, body + 1, (size_t)(end - body)));
        }
        start = strstr(end + 1, fence);
    }
    ch_buffer_free(&text);
    return count;
}

/* Checks the first link of a line of a page, and returns whether it named a function there. */
static bool check_link(const char *line) {
    const char *link = strstr(line, "](../");
    if (!link) {
        return false;
    }
    link += strlen("](");
    char path[PATH_SIZE];
    ch_buffer file = {0};
    snprintf(path, sizeof path, CHOREO_SOURCE_DIR "/docs/%.*s", (int)strcspn(link, ")"), link);
    print_message("%s\n", path);
    assert_null(disk_read(path, &file));
    const char *name = strstr(line, "| `");
    if (name) {
        name += strlen("| `");
        assert_contains(file.bytes, ch_short_print("%.*s(", (int)strcspn(name, "`"), name).text);
    }
    ch_buffer_free(&file);
    return name != NULL;
}

TEST(the_tour_names_functions_that_are_where_it_says) {
    ch_buffer page = {0};
    require(!disk_read(CHOREO_SOURCE_DIR "/docs/tour.md", &page));
    int functions = 0;
    char *rest = NULL;
    for (const char *line = strtok_r(page.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        functions += check_link(line);
    }
    assert_true(functions >= 30);
    ch_buffer_free(&page);
}

TEST(every_example_loads) {
    char folder[PATH_SIZE];
    test_folder(folder, "app-manual");
    struct name_list pages = {0};
    require(!disk_list(CHOREO_SOURCE_DIR "/docs", &pages) && names_add(&pages, "../README.md"));
    int count = 0;
    for (int index = 0; index < pages.count; index++) {
        char page[PATH_SIZE];
        require(path_join(page, CHOREO_SOURCE_DIR "/docs", pages.names[index]));
        count += ch_text_ends_with(page, ".md") ? write_examples(page, folder) : 0;
    }
    names_free(&pages);
    assert_true(count >= 5);
    assert_int_equal(test_choreo(NULL, "check '%s'", folder), 0);
}
