/* The benchmark maps of Moving AI: a header of type, height and width, then `map` and the rows. */
#include "platformer/import/drawing.h"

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

/* Into a tree, so that its numbers are checked like any other map's. */
static void read_header(struct importer *importer, struct lines *lines, struct node *header) {
    enum { MAX_LINES = 8 };
    char *line = next_line(lines);
    for (int count = 0; line && count < MAX_LINES; count++, line = next_line(lines)) {
        ch_text_lower(line);
        if (strcmp(line, "map") == 0) {
            return;
        }
        const size_t length = strcspn(line, " \t");
        const char *value = line + length + strspn(line + length, " \t");
        line[length] = '\0';
        header->line = lines->place.line;
        if (!tree_add(&importer->scratch, header, line, value)) {
            importer_fail(importer, NULL, CH_NO_MEMORY);
        }
    }
    importer_fail(importer, NULL,
                  "a Moving AI map begins with the lines type, height, width and map");
}

void moving_ai_convert(struct importer *importer) {
    struct node header = {.file = importer->file.name, .importer = importer};
    struct lines lines = {importer_decode(importer, &importer->file), header};
    importer->drawing->editor = "Moving AI";
    read_header(importer, &lines, &header);
    const int height = node_int(&header, "height", 1, CH_MAX_MAP_SIDE);
    const int width = node_int(&header, "width", 1, CH_MAX_MAP_SIDE);
    ch_buffer_print(&importer->records, "map\n");
    for (int y = 0; y < height; y++) {
        char *row = next_line(&lines);
        if (!row) {
            importer_fail(importer, &lines.place, "the map is truncated: it has %d of its %d rows",
                          y, height);
        }
        if (strlen(row) != (size_t)width) {
            importer_fail(importer, &lines.place, "this row has %zu cells, and the width is %d",
                          strlen(row), width);
        }
        for (int x = 0; x < width; x++) {
            row[x] = strchr(".GS", row[x]) ? '.' : '#';
        }
        ch_buffer_print(&importer->records, "%s\n", row);
    }
    ch_buffer_print(&importer->records, "end\n");
    if (next_line(&lines)) {
        importer_fail(importer, &lines.place, "the map goes on past its height of %d rows", height);
    }
    if (importer->options.level || importer->glossary.override_count > 0) {
        importer_say(importer, CH_NOTE, "the options are not used: a Moving AI map has no names");
    }
}
