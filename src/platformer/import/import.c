/* Tells a foreign map from a level, converts it, and hands the loader the text of either. */
#include "platformer/import/import.h"

#include "core/encoding.h"
#include "core/text.h"
#include "platformer/import/canvas.h"
#include "platformer/sim/level.h"

#include <stdlib.h>
#include <string.h>

const char *const import_extensions[] = {".tmx", ".tmj", ".json", ".ldtk", ".ldtkl", ".map", NULL};

enum format { FORMAT_OURS, FORMAT_MOVING_AI, FORMAT_TREE };

/* By what a file holds, and only when that says nothing by its name. */
static enum format format_of(const ch_file *file) {
    char kind[16];
    ch_file_kind(file, kind, sizeof kind);
    if (strcmp(kind, "level") == 0) {
        return FORMAT_OURS;
    }
    if (strcmp(kind, "type") == 0 || ch_text_ends_with(file->name, ".map")) {
        return FORMAT_MOVING_AI;
    }
    const char *bytes = file->bytes;
    bool foreign = file->size > 0 && (bytes[0] == '<' || bytes[0] == '{');
    for (const char *const *extension = import_extensions; *extension; extension++) {
        foreign |= ch_text_ends_with(file->name, *extension);
    }
    return foreign ? FORMAT_TREE : FORMAT_OURS;
}

static bool read_drawing(struct importer *importer, const ch_file *file, struct drawing *drawing) {
    const struct node *root = tree_parse(importer, file);
    if (!root) {
        return false;
    }
    if (node_is(root, "map") || (node_child(root, "tilewidth") && node_child(root, "layers")) ||
        strcmp(node_text(root, "type"), "map") == 0) {
        return tiled_read(importer, root, drawing);
    }
    if (node_child(root, "defs") || node_child(root, "layerInstances")) {
        return ldtk_read(importer, root, drawing);
    }
    return importer_fail(importer, file->name, 0, "%s",
                         node_child(root, "tilewidth")
                             ? "this is a Tiled tileset; open a map that uses it"
                             : "this is neither a Tiled map nor an LDtk project");
}

static void write_map(const struct canvas *canvas, ch_buffer *text) {
    static const char letters[] = {[CH_TILE_EMPTY] = '.',
                                   [CH_TILE_ONE_WAY] = '=',
                                   [CH_TILE_LADDER] = 'H',
                                   [CH_TILE_SOLID] = '#',
                                   [CH_TILE_SPIKES] = '^'};
    ch_buffer_print(text, "map\n");
    for (int y = 0; y < canvas->height; y++) {
        char row[CH_MOST_MAP_SIDE + 1];
        for (int x = 0; x < canvas->width; x++) {
            row[x] = letters[canvas->cells[y * canvas->width + x]];
        }
        row[canvas->width] = '\n';
        ch_buffer_append(text, row, (size_t)canvas->width + 1);
    }
    ch_buffer_print(text, "end\n");
}

static void convert_drawing(struct importer *importer, const ch_file *file, struct drawing *drawing,
                            ch_buffer *records) {
    struct canvas canvas = {.importer = importer};
    if (read_drawing(importer, file, drawing) && canvas_paint(&canvas, drawing) &&
        overrides_all_used(importer) && canvas_settle(&canvas)) {
        write_map(&canvas, records);
        canvas_write_cast(&canvas, records);
    }
    free(canvas.marks);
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
        ch_buffer_quote(text, titled ? drawing.title : file_stem(importer, file->name));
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
    static const struct import_options no_options = {0};
    const ch_request request = {.name = name};
    const enum format format =
        source->read(source->context, &request, file) ? FORMAT_OURS : format_of(file);
    if (format == FORMAT_OURS) {
        return IMPORT_NOT_FOREIGN;
    }
    options = options ? options : &no_options;
    struct importer importer = {.reader = {.source = source, .first_name = file->name},
                                .file = file->name,
                                .level = options->level};
    overrides_read(&importer, options);
    convert(&importer, file, format, text);
    ch_buffer_free(&importer.notes);
    if (!ch_reader_finish(&importer.reader)) {
        return IMPORT_FAILED;
    }
    ch_arena_free(importer.reader.arena);
    return IMPORT_CONVERTED;
}

enum import_result import_convert(const char *name, const ch_source *source,
                                  const struct import_options *options, ch_buffer *text) {
    ch_file file = {0};
    return convert_named(name, source, options, &file, text);
}

/* A source in which the converted text stands in for the foreign file. */
struct stand_in {
    const ch_source *source;
    const char *name;
    ch_file file;
};

static const char *read_stand_in(void *context, const ch_request *request, ch_file *file) {
    const struct stand_in *stand_in = context;
    if (!request->named_by && strcmp(request->name, stand_in->name) == 0) {
        *file = stand_in->file;
        return NULL;
    }
    return stand_in->source->read(stand_in->source->context, request, file);
}

static void pass_report(void *context, const ch_diagnostic *diagnostic) {
    const struct stand_in *stand_in = context;
    if (stand_in->source->report) {
        stand_in->source->report(stand_in->source->context, diagnostic);
    }
}

struct ch_level *import_load(const char *name, const ch_source *source,
                             const struct import_options *options) {
    struct stand_in stand_in = {.source = source, .name = name};
    ch_buffer text = {0};
    const enum import_result result = convert_named(name, source, options, &stand_in.file, &text);
    stand_in.file.bytes = text.bytes;
    stand_in.file.size = text.size;
    const ch_source converted = {read_stand_in, pass_report, &stand_in};
    ch_level *level = result == IMPORT_FAILED
                          ? NULL
                          : ch_level_load(name, result == IMPORT_CONVERTED ? &converted : source);
    ch_buffer_free(&text);
    return level;
}
