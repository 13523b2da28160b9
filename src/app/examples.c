/* A scene's examples are the files in its folder, by name. Tab goes round them from the first
   example, and then on to the scene's lesser kinds of file: matches, and then bare tactics. */
#include "app/session.h"

#include "core/reader.h"
#include "core/text.h"

#include <string.h>

/* Files of one group come before those of the next. CH_NONE for a file that is no example. */
static int group_of(const struct scene *scene, const char *name) {
    const int kind = ch_text_index(scene->example_extensions, path_extension(name));
    if (kind == 0) {
        return strcmp(name, scene->first_example) < 0;
    }
    return kind == CH_NONE ? CH_NONE : kind + 1;
}

struct name_list session_examples(const struct session *session) {
    const struct scene *scene = session->module->scene;
    struct name_list all = {0};
    struct name_list examples = {0};
    files_list(&session->files, &all);
    for (int group = 0; group == 0 || scene->example_extensions[group - 1]; group++) {
        for (int index = 0; index < all.count; index++) {
            if (group_of(scene, all.names[index]) == group &&
                !names_add(&examples, all.names[index])) {
                break;
            }
        }
    }
    names_free(&all);
    return examples;
}

/* The real reader takes the first record alone, as a file of whatever kind it says. */
static void read_title(const char *line, size_t length, char title[NOTICE_SIZE]) {
    const ch_file file = {"", line, length};
    char kind[NOTICE_SIZE];
    ch_file_kind(&file, kind, sizeof kind);
    ch_memory memory = {.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    ch_reader reader = {.source = &source};
    const ch_grammar grammar = {kind, .tables = (const ch_record_type *[]){NULL}};
    const ch_document *document = ch_read_document(&reader, file.name, &grammar);
    if (document && *document->title) {
        snprintf(title, NOTICE_SIZE, "%s", document->title);
    }
    if (ch_reader_finish(&reader)) {
        ch_arena_free(reader.arena);
    }
}

static bool is_comment_margin(uint32_t character) {
    return character == '#' || ch_is_space(character);
}

/* The opening is all that comes before the second record. */
static void read_opening(const char *text, struct description *description) {
    ch_buffer caption = {0};
    bool has_ended = false;
    for (int records = 0; *text && records < 2;) {
        const size_t length = strcspn(text, "\r\n");
        const ch_piece line = ch_trim((ch_piece){text, length}, ch_is_space);
        const ch_piece words = ch_trim(line, is_comment_margin);
        const bool is_comment = words.length > 0 && *line.text == '#';
        const bool is_record = words.length > 0 && !is_comment;
        has_ended |= caption.size > 0 && !is_comment;
        if (is_comment && !has_ended) {
            ch_buffer_print(&caption, "%s%.*s", caption.size > 0 ? " " : "", (int)words.length,
                            words.text);
        }
        if (is_record && ++records == 1) {
            read_title(line.text, line.length, description->title);
        }
        text += length;
        text += (*text != '\0') + (text[0] == '\r' && text[1] == '\n');
    }
    snprintf(description->caption, sizeof description->caption, "%s", ch_buffer_text(&caption));
    ch_buffer_free(&caption);
}

struct description session_describe(const struct session *session, const char *name) {
    struct description description = {0};
    snprintf(description.title, sizeof description.title, "%s", name);
    struct files files = files_alike(&session->files, &session->drafts);
    const ch_source source = files_source(&files);
    char path[PATH_SIZE];
    ch_file file = {0};
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    if (files_locate(&files, name, path) && !disk_is_stream(path) &&
        !source.read(source.context, &(ch_request){.name = path}, &file) &&
        !ch_decode(&file, &text, &encoding)) {
        read_opening(ch_buffer_text(&text), &description);
    }
    ch_buffer_free(&text);
    files_close(&files);
    return description;
}

bool session_next_example(const struct session *session, int step, char path[PATH_SIZE]) {
    struct name_list examples = session_examples(session);
    /* From a file that is not among them, either way leads to the first. */
    int next = 0;
    for (int index = 0; index < examples.count; index++) {
        if (strcmp(examples.names[index], path_name(session->path)) == 0) {
            next = (index + step + examples.count) % examples.count;
        }
    }
    const bool found =
        examples.count > 0 && files_locate(&session->files, examples.names[next], path);
    names_free(&examples);
    return found;
}
