#include "support/files.h"

#include "support/testing.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Unlike disk_list, it has the hidden names. */
static struct name_list names_in(const char *folder) {
    struct name_list names = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        return names;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            require(names_add(&names, entry->d_name));
        }
    }
    closedir(listing);
    names_sort(&names);
    return names;
}

static void remove_tree(const char *path) {
    /* This comes first, so that a link is removed and not followed. */
    if (remove(path) == 0 || !disk_stamp(path).exists) {
        return;
    }
    require(chmod(path, S_IRWXU) == 0); /* A test may have left it read-only. */
    struct name_list names = names_in(path);
    for (int index = 0; index < names.count; index++) {
        char inner[PATH_SIZE];
        require(path_join(inner, path, names.names[index]));
        remove_tree(inner);
    }
    names_free(&names);
    require((disk_is_folder(path) ? rmdir(path) : remove(path)) == 0);
}

void test_folder(char folder[PATH_SIZE], const char *name) {
    require(*name && path_join(folder, CHOREO_SCRATCH_DIR, name));
    /* The test before may have left us inside it. */
    require(!disk_make_folder(CHOREO_SCRATCH_DIR) && chdir(CHOREO_SCRATCH_DIR) == 0);
    remove_tree(folder);
    require(!disk_make_folder(folder));
}

void test_enter_folder(const char *name) {
    char folder[PATH_SIZE];
    test_folder(folder, name);
    require(chdir(folder) == 0);
}

void test_write(const char *folder, const char *name, const char *text) {
    char path[PATH_SIZE];
    require(path_join(path, folder, name));
    require(!disk_write(path, text, strlen(text)));
}

void test_append(const char *path, const char *text) {
    FILE *stream = fopen(path, "ab");
    require(stream);
    require(fputs(text, stream) >= 0 && fclose(stream) == 0);
}

void test_replace(const char *path, const char *old_text, const char *new_text) {
    const char *text = test_read(path);
    require(strstr(text, old_text));
    ch_buffer changed = {0};
    for (const char *found = strstr(text, old_text); found; found = strstr(text, old_text)) {
        ch_buffer_print(&changed, "%.*s%s", (int)(found - text), text, new_text);
        text = found + strlen(old_text);
    }
    ch_buffer_print(&changed, "%s", text);
    test_write("", path, ch_buffer_text(&changed));
    ch_buffer_free(&changed);
}

/* By streams, since the program itself may be past the limit of disk_read. */
void test_copy(const char *from, const char *to) {
    FILE *source = fopen(from, "rb");
    FILE *copy = fopen(to, "wb");
    require(source && copy);
    char chunk[BUFSIZ];
    while (!feof(source)) {
        const size_t count = fread(chunk, 1, sizeof chunk, source);
        require(!ferror(source) && fwrite(chunk, 1, count, copy) == count);
    }
    require(fclose(source) == 0 && fclose(copy) == 0);
}

const char *test_read(const char *path) {
    static ch_buffer text;
    ch_buffer_clear(&text);
    assert_null(disk_read(path, &text));
    return ch_buffer_text(&text);
}

bool test_has_text(const char *path, const char *text) {
    ch_buffer bytes = {0};
    const bool has_text = !disk_read(path, &bytes) && strstr(ch_buffer_text(&bytes), text);
    ch_buffer_free(&bytes);
    return has_text;
}

bool test_has_line(const char *path, const char *line) {
    ch_buffer lines = {0};
    ch_buffer sought = {0};
    ch_buffer_print(&lines, "\n");
    ch_buffer_print(&sought, "\n%s\n", line);
    const bool has_line =
        !disk_read(path, &lines) && strstr(ch_buffer_text(&lines), ch_buffer_text(&sought));
    ch_buffer_free(&lines);
    ch_buffer_free(&sought);
    return has_line;
}

bool test_folder_has_text(const char *folder, const char *text) {
    struct name_list names = {0};
    require(!disk_list(folder, &names));
    bool has_text = false;
    for (int index = 0; index < names.count; index++) {
        char path[PATH_SIZE];
        require(path_join(path, folder, names.names[index]));
        has_text |= test_has_text(path, text);
    }
    names_free(&names);
    return has_text;
}

const char *test_list(const char *folder) {
    static ch_buffer text;
    ch_buffer_clear(&text);
    struct name_list names = names_in(folder);
    for (int index = 0; index < names.count; index++) {
        ch_buffer_print(&text, "%s%s", index > 0 ? " " : "", names.names[index]);
    }
    names_free(&names);
    return ch_buffer_text(&text);
}

static bool are_same_files(const char *first, const char *second) {
    ch_buffer one = {0};
    ch_buffer other = {0};
    const bool are_same = !disk_read(first, &one) && !disk_read(second, &other) &&
                          one.size == other.size &&
                          memcmp(ch_buffer_text(&one), ch_buffer_text(&other), one.size) == 0;
    ch_buffer_free(&one);
    ch_buffer_free(&other);
    return are_same;
}

bool test_are_same(const char *first, const char *second) {
    if (!disk_is_folder(first) || !disk_is_folder(second)) {
        return are_same_files(first, second);
    }
    struct name_list names = names_in(first);
    struct name_list others = names_in(second);
    bool are_same = names.count == others.count;
    for (int index = 0; are_same && index < names.count; index++) {
        char one[PATH_SIZE];
        char other[PATH_SIZE];
        require(path_join(one, first, names.names[index]));
        require(path_join(other, second, names.names[index]));
        are_same = test_are_same(one, other);
    }
    names_free(&names);
    names_free(&others);
    return are_same;
}
