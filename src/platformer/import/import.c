/* Tells a foreign map from a level, converts it, and hands the loader the text of either. */
#include "platformer/import/import.h"

#include "core/fields.h"
#include "platformer/import/grid.h"

#include <stdio.h>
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

static void read_drawing(struct importer *importer) {
    const struct node *root = tree_parse(importer, importer->file);
    const bool is_tiled = node_child(root, "tilewidth") != NULL;
    if (node_is(root, "map") || node_says(root, "type", "map") ||
        (is_tiled && node_child(root, "layers"))) {
        tiled_read(importer, root);
    } else if (node_child(root, "defs") || node_child(root, "layerInstances")) {
        ldtk_read(importer, root);
    } else {
        importer_fail(importer, NULL,
                      is_tiled ? "this is a Tiled tileset; open a map that uses it"
                               : "this is neither a Tiled map nor an LDtk project");
    }
}

static void write_map(const struct grid *grid, ch_buffer *text) {
    ch_buffer_print(text, "map\n");
    for (int y = 0; y < grid->tiles.height; y++) {
        char row[CH_MAX_MAP_SIDE + 1];
        for (int x = 0; x < grid->tiles.width; x++) {
            row[x] = ch_tile_letter(grid->cells[y * grid->tiles.width + x]);
        }
        row[grid->tiles.width] = '\n';
        ch_buffer_append(text, row, (size_t)grid->tiles.width + 1);
    }
    ch_buffer_print(text, "end\n");
}

/* Returns what was found. */
static struct finding *convert_drawing(struct importer *importer) {
    read_drawing(importer);
    const struct drawing *drawing = importer->drawing;
    const size_t cells = (size_t)drawing->width * (size_t)drawing->height;
    struct grid *grid = importer_allocate(importer, 1, sizeof *grid);
    grid->importer = importer;
    grid->drawing = drawing;
    grid->cells = importer_allocate(importer, cells, sizeof *grid->cells);
    grid->claims = importer_allocate(importer, cells, sizeof *grid->claims);
    grid->tiles = (ch_tiles){drawing->width, drawing->height, .cells = grid->cells};
    grid_paint(grid);
    options_check(importer);
    grid_settle(grid);
    grid_place_devices(grid);
    write_map(grid, &importer->records);
    grid_write_devices(grid);
    grid_report(grid);
    grid_tell_doubts(grid);
    grid_write_cast(grid);
    return grid->findings;
}

static void write_level(struct importer *importer) {
    struct imported *found = importer_keep(importer, sizeof *found);
    found->options = importer->options;
    importer->made->found = found;
    if (format_of(&importer->file) == FORMAT_MOVING_AI) {
        moving_ai_convert(importer);
    } else {
        found->findings = convert_drawing(importer);
    }
    const char *title = importer->drawing->title;
    ch_buffer *text = &importer->made->text;
    ch_buffer_print(text, "level ");
    ch_buffer_quote(text,
                    title && title[0] ? title : file_stem(importer, importer->file.name, "/"));
    ch_buffer_print(text, "\n# Converted from %s.\n%s%s", importer->drawing->editor,
                    ch_buffer_text(&importer->notes), ch_buffer_text(&importer->records));
    if (text->failed || importer->records.failed || importer->notes.failed) {
        importer_fail(importer, NULL, CH_NO_MEMORY);
    }
}

/* False after errors. `made` is the caller's to free. */
static bool convert(const ch_source *source, ch_file file, const struct import_options *options,
                    const ch_record *record, ch_import *made) {
    struct importer importer = {.reader.source = source,
                                .file = file,
                                .options = options ? *options : (struct import_options){0},
                                .record = record,
                                .drawing = &(struct drawing){0},
                                .made = made};
    const bool fine = importer_run(&importer, write_level);
    made->arena = importer.reader.arena;
    return fine;
}

static const char *read_file(void *context, const ch_request *request, ch_file *file) {
    const struct converted_map *converted = context;
    if (!request->named_by && converted->file.bytes) {
        *file = converted->file;
        return NULL;
    }
    return converted->source->read(converted->source->context, request, file);
}

/* The user never sees the converted text, so what is said of one of its lines names the tile. */
static void report(void *context, const ch_diagnostic *diagnostic) {
    static const char key[] = "position=";
    const struct converted_map *converted = context;
    ch_diagnostic told = *diagnostic;
    char message[2 * CH_MESSAGE_SIZE];
    if (diagnostic->line > 0 && strcmp(diagnostic->file, converted->file.name) == 0) {
        told = (ch_diagnostic){told.severity, told.file, .message = told.message, .line_text = ""};
        const char *position = strstr(diagnostic->line_text, key);
        if (position) {
            position += strlen(key);
            snprintf(message, sizeof message, "at tile %.*s: %s", (int)strcspn(position, " "),
                     position, diagnostic->message);
            told.message = message;
        }
    }
    if (converted->source->report) {
        converted->source->report(converted->source->context, &told);
    }
}

ch_source converted_source(struct converted_map *converted) {
    return (ch_source){read_file, report, converted};
}

#define KEY(key)                                                                                   \
    { #key, CH_TEXT, offsetof(struct import_options, key), .required = false }
static const ch_field import_fields[] = {
    {"file", CH_TEXT, offsetof(struct import_options, file), .word = 1, .required = true},
    KEY(level),
    KEY(solid),
    KEY(one_way),
    KEY(ladder),
    KEY(hazard),
    KEY(ignore),
    {0},
};

static bool import_record(ch_reader *reader, const ch_record *record, const ch_cancel *cancel,
                          ch_import *made) {
    const ch_source *source = reader->source;
    struct import_options options = {.cancel = cancel};
    ch_file file = {0};
    if (!ch_read_fields(reader, record, import_fields, &options)) {
        return false;
    }
    const ch_request request = {.name = options.file, .named_by = record->document->name};
    const char *why = source->read(source->context, &request, &file);
    why = !why && format_of(&file) == FORMAT_OURS ? "it is no Tiled, LDtk or Moving AI map" : why;
    why = !why && !convert(source, file, &options, record, made) ? "see the errors above" : why;
    if (why) {
        ch_error(reader, record, record->words[0].span, "cannot import %s: %s",
                 quoted(options.file).text, why);
    }
    return !why;
}

struct ch_level *import_load(const char *name, const ch_source *source,
                             const struct import_options *options) {
    const ch_importer importer = {import_record, options ? options->cancel : NULL};
    ch_file file = {0};
    /* Why a file cannot be read is for our own loader to say, which also tries its endings. */
    if (source->read(source->context, &(ch_request){.name = name}, &file) ||
        format_of(&file) == FORMAT_OURS) {
        return ch_level_read(name, source, &importer);
    }
    ch_import made = {0};
    const bool is_converted = convert(source, file, options, NULL, &made);
    struct converted_map converted = {source, {file.name, made.text.bytes, made.text.size}};
    const ch_source used = converted_source(&converted);
    ch_level *level = is_converted && !ch_is_cancelled(importer.cancel)
                          ? ch_level_read(name, &used, &importer)
                          : NULL;
    ch_buffer_free(&made.text);
    if (level) {
        level->import = made;
        level->converted = level->document;
    } else {
        ch_arena_free(made.arena);
    }
    return level;
}

ch_source import_report_source(const struct ch_level *level, const ch_source *source,
                               struct converted_map *converted) {
    *converted =
        (struct converted_map){source, {.name = level->converted ? level->converted->name : ""}};
    return level->converted ? converted_source(converted) : *source;
}
