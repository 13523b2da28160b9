/* Tells a foreign map from a level, converts it, and hands the loader the text of either. */
#include "platformer/import/import.h"

#include "core/text.h"
#include "platformer/import/grid.h"
#include "platformer/import/importer.h"
#include "platformer/sim/level.h"

#include <stdlib.h>
#include <string.h>

enum format { FORMAT_OURS, FORMAT_MOVING_AI, FORMAT_TREE };

/* In any encoding: a byte order mark, and the zero half of a UTF-16 letter, are passed over. */
static bool opens_like_a_tree(const ch_file *file) {
    enum { LONGEST_MARK = 3 };
    const char *bytes = file->bytes;
    size_t at = 0;
    while (at < file->size && at < LONGEST_MARK && strchr("\xEF\xBB\xBF\xFE\xFF", bytes[at])) {
        at++;
    }
    return at < file->size && (bytes[at] == '<' || bytes[at] == '{');
}

/* By what a file holds, and only when that says nothing by its name. */
static enum format format_of(const ch_file *file) {
    char kind[16];
    ch_file_kind(file, kind, sizeof kind);
    if (strcmp(kind, "level") == 0) {
        return FORMAT_OURS;
    }
    if (opens_like_a_tree(file)) {
        return FORMAT_TREE;
    }
    if (strcmp(kind, "type") == 0 || ch_text_ends_with(file->name, ".map")) {
        return FORMAT_MOVING_AI;
    }
    return ch_is_foreign_name(file->name) ? FORMAT_TREE : FORMAT_OURS;
}

static bool read_root(struct importer *importer, const struct node *root, struct drawing *drawing) {
    if (node_is(root, "map") || (node_child(root, "tilewidth") && node_child(root, "layers")) ||
        strcmp(node_text(root, "type"), "map") == 0) {
        return tiled_read(importer, root, drawing);
    }
    if (node_child(root, "defs") || node_child(root, "layerInstances")) {
        return ldtk_read(importer, root, drawing);
    }
    return importer_fail(importer, importer->file, 0, "%s",
                         node_child(root, "tilewidth")
                             ? "this is a Tiled tileset; open a map that uses it"
                             : "this is neither a Tiled map nor an LDtk project");
}

static bool read_drawing(struct importer *importer, const ch_file *file, struct drawing *drawing) {
    struct tree tree = {.importer = importer};
    const struct node *root = tree_parse(&tree, file);
    const bool fine = root && read_root(importer, root, drawing);
    tree_free(&tree);
    return fine;
}

static void write_map(const struct grid *grid, ch_buffer *text) {
    static const char letters[] = {[CH_TILE_EMPTY] = '.',
                                   [CH_TILE_ONE_WAY] = '=',
                                   [CH_TILE_LADDER] = 'H',
                                   [CH_TILE_SOLID] = '#',
                                   [CH_TILE_SPIKES] = '^'};
    ch_buffer_print(text, "map\n");
    for (int y = 0; y < grid->height; y++) {
        char row[CH_MAX_MAP_SIDE + 1];
        for (int x = 0; x < grid->width; x++) {
            row[x] = letters[grid->cells[y * grid->width + x]];
        }
        row[grid->width] = '\n';
        ch_buffer_append(text, row, (size_t)grid->width + 1);
    }
    ch_buffer_print(text, "end\n");
}

static void convert_drawing(struct importer *importer, const ch_file *file, struct drawing *drawing,
                            ch_buffer *records) {
    struct grid grid = {.importer = importer};
    if (read_drawing(importer, file, drawing) && grid_paint(&grid, drawing) &&
        overrides_all_used(importer) && grid_settle(&grid)) {
        write_map(&grid, records);
        grid_write_cast(&grid, records);
    }
    free(grid.marks);
}

static void convert(struct importer *importer, const ch_file *file, enum format format,
                    ch_buffer *text) {
    struct drawing drawing = {.editor = "Moving AI"};
    ch_buffer records = {0};
    if (format == FORMAT_MOVING_AI) {
        moving_ai_convert(importer, file, &records);
    } else {
        convert_drawing(importer, file, &drawing, &records);
    }
    if (!importer_failed(importer)) {
        const bool titled = drawing.title && drawing.title[0];
        ch_buffer_print(text, "level ");
        ch_buffer_quote(text, titled ? drawing.title : file_stem(importer, file->name, "/"));
        ch_buffer_print(text, "\n# Converted from %s.\n%s", drawing.editor,
                        ch_buffer_text(&importer->notes));
        ch_buffer_append(text, records.bytes, records.size);
    }
    if (text->failed || records.failed || importer->notes.failed) {
        ch_reader_out_of_memory(&importer->reader);
    }
    ch_buffer_free(&records);
}

/* Leaves the name under which the file was found in `file`. */
static enum import_result convert_named(const char *name, const ch_source *source,
                                        const struct import_options *options, ch_file *file,
                                        ch_buffer *text) {
    const ch_request request = {.name = name};
    /* Why a file cannot be read is for our own loader to say, which also tries its endings. */
    const bool is_read = !source->read(source->context, &request, file);
    const enum format format = is_read ? format_of(file) : FORMAT_OURS;
    if (format == FORMAT_OURS) {
        return IMPORT_NOT_FOREIGN;
    }
    struct importer importer;
    importer_start(&importer, source, file->name, options);
    convert(&importer, file, format, text);
    return importer_finish(&importer) ? IMPORT_CONVERTED : IMPORT_FAILED;
}

enum import_result import_convert(const char *name, const ch_source *source,
                                  const struct import_options *options, ch_buffer *text) {
    ch_file file = {0};
    return convert_named(name, source, options, &file, text);
}

struct ch_level *import_load(const char *name, const ch_source *source,
                             const struct import_options *options) {
    struct converted_map converted = {.source = source};
    ch_buffer text = {0};
    const enum import_result result = convert_named(name, source, options, &converted.file, &text);
    converted.file.bytes = text.bytes;
    converted.file.size = text.size;
    const ch_source used = result == IMPORT_CONVERTED ? converted_source(&converted) : *source;
    ch_level *level = result == IMPORT_FAILED ? NULL : ch_level_read(name, &used);
    if (level) {
        level->is_converted = result == IMPORT_CONVERTED;
    }
    ch_buffer_free(&text);
    return level;
}

ch_source import_report_source(const struct ch_level *level, const ch_source *source,
                               struct converted_map *converted) {
    *converted = (struct converted_map){source, {.name = level->document->name}};
    return level->is_converted ? converted_source(converted) : *source;
}
