/* The benchmark maps of Moving AI: a header of type, height and width, then `map` and the rows. */
#include "platformer/import/drawing.h"

#include "core/text.h"

#include <string.h>

struct lines {
    char *rest;
    struct node place; /* the file, and the number of the line */
};

/* Ends the next line in place, without the spaces round it. Blank lines are passed over. NULL when
   there is none. */
static char *next_line(struct lines *lines) {
    static const char padding[] = " \t\x1A"; /* DOS ends a file with the last */
    while (lines->rest && *lines->rest) {
        char *line = lines->rest;
        size_t length = strcspn(line, "\r\n");
        lines->rest += length + (line[length] != '\0');
        lines->rest += line[length] == '\r' && line[length + 1] == '\n';
        lines->place.line++;
        while (length > 0 && strchr(padding, line[length - 1])) {
            length--;
        }
        if (length > 0) {
            line[length] = '\0';
            return line + strspn(line, padding);
        }
    }
    return NULL;
}

/* As a tree, so that its numbers are checked like any other map's. */
static bool read_header(struct tree *header, struct lines *lines) {
    enum { MAX_LINES = 8 };
    struct importer *importer = header->importer;
    char *line = next_line(lines);
    for (int count = 0; line && count < MAX_LINES; count++, line = next_line(lines)) {
        ch_text_lower(line);
        if (strcmp(line, "map") == 0) {
            return true;
        }
        const size_t length = strcspn(line, " \t");
        header->holder.line = lines->place.line;
        tree_add(header, &header->holder, importer_print(importer, "%.*s", (int)length, line),
                 line + length + strspn(line + length, " \t"));
    }
    return importer_fail(importer, NULL,
                         "a Moving AI map begins with the lines type, height, width and map");
}

static bool convert_rows(struct importer *importer, struct lines *lines, ch_cell size,
                         ch_buffer *map) {
    for (int y = 0; y < size.y; y++) {
        const char *line = next_line(lines);
        if (!line) {
            return importer_fail(importer, &lines->place,
                                 "the map is truncated: it has %d of its %d rows", y, size.y);
        }
        if (strlen(line) != (size_t)size.x) {
            return importer_fail(importer, &lines->place,
                                 "this row has %zu cells, and the width is %d", strlen(line),
                                 size.x);
        }
        char row[CH_MAX_MAP_SIDE + 1];
        for (int x = 0; x < size.x; x++) {
            row[x] = line[x] == '.' || line[x] == 'G' || line[x] == 'S' ? '.' : '#';
        }
        row[size.x] = '\n';
        ch_buffer_append(map, row, (size_t)size.x + 1);
    }
    if (next_line(lines)) {
        return importer_fail(importer, &lines->place, "the map goes on past its height of %d rows",
                             size.y);
    }
    return true;
}

void moving_ai_convert(struct importer *importer, const ch_file *file, ch_buffer *map) {
    ch_buffer text = {0};
    const bool decoded = importer_decode(importer, file, &text);
    struct lines lines = {text.bytes, .place.file = file->name};
    struct tree header = {importer, .holder.file = file->name};
    if (decoded && read_header(&header, &lines)) {
        ch_cell size = {0};
        size.y = node_int(importer, &header.holder, "height", 1, CH_MAX_MAP_SIDE);
        size.x = node_int(importer, &header.holder, "width", 1, CH_MAX_MAP_SIDE);
        ch_buffer_print(map, "map\n");
        convert_rows(importer, &lines, size, map);
        ch_buffer_print(map, "end\n");
    }
    if (importer->level || importer->glossary.override_count > 0) {
        importer_say(importer, CH_NOTE, "the options are not used: a Moving AI map has no names");
    }
    tree_free(&header);
    ch_buffer_free(&text);
}
