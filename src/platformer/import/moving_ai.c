/* The benchmark maps of Moving AI: a header of type, height and width, then `map` and the rows. */
#include "platformer/import/drawing.h"

#include "core/encoding.h"
#include "core/text.h"

#include <string.h>

struct lines {
    char *rest;
    int number;
};

/* Ends the next line in place, without the spaces round it. NULL when there is none. */
static char *take_line(struct lines *lines) {
    static const char padding[] = " \t\x1A"; /* DOS ends a file with the last */
    char *line = lines->rest;
    if (!line || !*line) {
        return NULL;
    }
    size_t length = strcspn(line, "\r\n");
    lines->rest += length + (line[length] != '\0');
    lines->rest += line[length] == '\r' && line[length + 1] == '\n';
    while (length > 0 && strchr(padding, line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    lines->number++;
    return line + strspn(line, padding);
}

/* The same, past blank lines. */
static char *next_line(struct lines *lines) {
    char *line = take_line(lines);
    while (line && !line[0]) {
        line = take_line(lines);
    }
    return line;
}

/* As a tree, so that its numbers are checked like any other map's. */
static bool read_header(struct importer *importer, struct lines *lines, struct node *header) {
    enum { MOST_LINES = 8 };
    char *line = next_line(lines);
    for (int count = 0; line && count < MOST_LINES; count++, line = next_line(lines)) {
        ch_text_lower(line);
        if (strcmp(line, "map") == 0) {
            return true;
        }
        const size_t length = strcspn(line, " \t");
        header->line = lines->number;
        node_add(importer, header, importer_print(importer, "%.*s", (int)length, line),
                 line + length + strspn(line + length, " \t"));
    }
    return importer_fail(importer, importer->file, 0,
                         "a Moving AI map begins with the lines type, height, width and map");
}

static bool convert_rows(struct importer *importer, struct lines *lines, ch_cell size,
                         ch_buffer *map) {
    for (int y = 0; y < size.y; y++) {
        const char *line = next_line(lines);
        if (!line) {
            return importer_fail(importer, importer->file, lines->number,
                                 "the map is truncated: it has %d of its %d rows", y, size.y);
        }
        if (strlen(line) != (size_t)size.x) {
            return importer_fail(importer, importer->file, lines->number,
                                 "this row has %zu cells, and the width is %d", strlen(line),
                                 size.x);
        }
        char row[CH_MOST_MAP_SIDE + 1];
        for (int x = 0; x < size.x; x++) {
            row[x] = line[x] == '.' || line[x] == 'G' || line[x] == 'S' ? '.' : '#';
        }
        row[size.x] = '\n';
        ch_buffer_append(map, row, (size_t)size.x + 1);
    }
    if (next_line(lines)) {
        return importer_fail(importer, importer->file, lines->number,
                             "the map goes on past its height of %d rows", size.y);
    }
    return true;
}

bool moving_ai_convert(struct importer *importer, const ch_file *file, ch_buffer *map) {
    ch_buffer text = {0};
    ch_encoding encoding = CH_UTF8;
    const char *why = ch_decode(file, &text, &encoding);
    struct lines lines = {text.bytes, 0};
    struct node header = {.file = file->name};
    if (why) {
        importer_fail(importer, file->name, 0, "%s", why);
    } else if (read_header(importer, &lines, &header)) {
        ch_cell size = {0};
        size.y = node_whole(importer, &header, "height", 1, CH_MOST_MAP_SIDE);
        size.x = node_whole(importer, &header, "width", 1, CH_MOST_MAP_SIDE);
        ch_buffer_print(map, "map\n");
        convert_rows(importer, &lines, size, map);
        ch_buffer_print(map, "end\n");
    }
    ch_buffer_free(&text);
    return !importer_failed(importer);
}
