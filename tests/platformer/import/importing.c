#include "platformer/import/importing.h"

#include "platformer/sim/level.h"

#include <string.h>

enum { MAX_FILES = 8 };

static ch_file given[MAX_FILES];
static int given_count;
static struct test_source holder;
static ch_buffer text_buffer;
static ch_buffer rows;

void given_file(const char *name, const char *text) {
    require(given_count < MAX_FILES);
    given[given_count++] = test_file(name, text);
}

static void keep_rows(void) {
    const char *first = strstr(ch_buffer_text(&text_buffer), "\nmap\n");
    require(first);
    for (const char *letter = first + strlen("\nmap\n"); *letter != 'e'; letter++) {
        const char *shown = *letter == '/' ? "r" : *letter == '\\' ? "f" : letter;
        ch_buffer_append(&rows, *letter == '\n' ? "/" : shown, 1);
    }
}

const char *imported(const char *name, const char *text, const struct import_options *options) {
    ch_buffer contents[MAX_FILES] = {0};
    given_file(name, text);
    const ch_source *source = test_source(&holder, "platformer", NULL, NULL);
    /* They go before the built-in files, so that they can take their place. */
    require(holder.memory.file_count + given_count <= CH_COUNT(holder.files));
    memmove(&holder.files[given_count], holder.files,
            (size_t)holder.memory.file_count * sizeof *holder.files);
    holder.memory.file_count += given_count;
    for (int index = 0; index < given_count; index++) {
        for (const char *letter = given[index].bytes; *letter; letter++) {
            ch_buffer_append(&contents[index], *letter == '\'' ? "\"" : letter, 1);
        }
        holder.files[index] = test_file(given[index].name, ch_buffer_text(&contents[index]));
    }
    given_count = 0;
    ch_buffer_free(&text_buffer);
    ch_buffer_free(&rows);
    ch_level *level = import_load(name, source, options);
    const bool converted = level && level->converted == level->document;
    if (converted) {
        ch_buffer_print(&text_buffer, "%s", level->document->text);
        keep_rows();
    }
    ch_level_free(level);
    for (int index = 0; index < MAX_FILES; index++) {
        ch_buffer_free(&contents[index]);
    }
    return converted ? rows.bytes : NULL;
}

const char *imported_or_why(const char *name, const char *text,
                            const struct import_options *options) {
    const char *map = imported(name, text, options);
    return map ? map : import_messages();
}

const char *imported_text(void) {
    return ch_buffer_text(&text_buffer);
}

const char *import_messages(void) {
    return holder.memory.messages;
}
