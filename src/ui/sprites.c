#include "ui/sprites.h"

#include "core/fields.h"
#include "core/names.h"
#include "core/text.h"
#include "draw/pixels.h"
#include "host/built_in.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SPRITES = 2048, NAME_SIZE = 96 };

struct sprites {
    ch_arena arena;
    ch_names names;
    int count;
    struct image images[MAX_SPRITES];
};

/* Entry 0 is the dot, which is clear. */
struct palette {
    char letters[128];
    rgba colours[128];
    rgba outline;
};

static const ch_record_type sheet_records[] = {{"sprite", .block = CH_BLOCK_MAP}, {0}};
static const ch_record_type *const sheet_tables[] = {sheet_records, NULL};
static const ch_grammar sheet_grammar = {"sprites", .tables = sheet_tables};

static struct palette read_palette(ch_reader *reader, const ch_record *record) {
    struct palette palette = {.letters = "."};
    int count = 1;
    for (int index = 0; index < record->option_count; index++) {
        const ch_option *option = &record->options[index];
        const ch_field field = {option->key.text, .type = CH_COLOUR};
        uint32_t colour = 0;
        ch_read_value(reader, record, &option->value, &field, &colour);
        if (ch_text_equal(field.key, "outline")) {
            palette.outline = RGB(colour);
        } else if (strlen(field.key) == 1) {
            palette.letters[count] = ch_lower(field.key[0]);
            palette.colours[count++] = RGB(colour);
        } else {
            ch_error(reader, record, option->key.span, "a colour's name is one letter");
        }
    }
    return palette;
}

static uint8_t cell_at(const ch_map *map, int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
    return inside ? map->cells[y * map->width + x] : 0;
}

static rgba colour_at(const ch_map *map, const struct palette *palette, int x, int y) {
    if (cell_at(map, x, y) != 0) {
        return palette->colours[cell_at(map, x, y)];
    }
    const bool touches = cell_at(map, x - 1, y) || cell_at(map, x + 1, y) ||
                         cell_at(map, x, y - 1) || cell_at(map, x, y + 1);
    return touches ? palette->outline : 0;
}

static void read_picture(ch_reader *reader, const ch_record *record, struct image *image) {
    const struct palette palette = read_palette(reader, record);
    const ch_record block = {.document = record->document,
                             .keyword = record->keyword,
                             .rows = record->rows,
                             .row_count = record->row_count};
    ch_map map;
    if (!ch_read_map(reader, &block, palette.letters, &map)) {
        return;
    }
    const int margin = palette.outline != 0;
    image->width = map.width + 2 * margin;
    image->height = map.height + 2 * margin;
    image->pixels = ch_reader_allocate(reader, (size_t)image->width * (size_t)image->height,
                                       sizeof *image->pixels);
    for (int y = 0; image->pixels && y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            image_row(image, y)[x] = colour_at(&map, &palette, x - margin, y - margin);
        }
    }
}

static void read_sheet(ch_reader *reader, const char *name, struct sprites *sprites) {
    const ch_document *sheet = ch_read_document(reader, name, &sheet_grammar);
    for (int index = 0; sheet && index < sheet->record_count; index++) {
        const ch_record *record = &sheet->records[index];
        if (record->word_count != 1) {
            ch_error(reader, record, record->span, "a sprite needs one name");
        } else if (sprites->count == MAX_SPRITES) {
            ch_error(reader, record, record->span, "too many sprites: the limit is %d",
                     MAX_SPRITES);
        } else if (ch_names_set(&sprites->names, record->words[0].text, sprites->count) !=
                   CH_NONE) {
            ch_error(reader, record, record->words[0].span, "another sprite has this name");
        } else {
            read_picture(reader, record, &sprites->images[sprites->count++]);
        }
    }
}

static const char *read_asset(void *context, const ch_request *request, ch_file *file) {
    (void)context;
    const ch_file *found = built_in_find(built_in_assets, request->name);
    if (found) {
        *file = *found;
    }
    return found ? NULL : "there is no such file";
}

struct sprites *sprites_load(void (*report)(void *context, const ch_diagnostic *), void *context) {
    const ch_source source = {read_asset, report, context};
    ch_reader reader = {.source = &source};
    struct sprites *sprites = ch_reader_allocate(&reader, 1, sizeof *sprites);
    if (!sprites || !ch_names_create(&sprites->names, &reader.arena, MAX_SPRITES)) {
        ch_reader_out_of_memory(&reader);
        ch_reader_finish(&reader);
        return NULL;
    }
    for (const ch_file *file = built_in_assets; file->name; file++) {
        if (ch_text_ends_with(file->name, ".txt")) {
            read_sheet(&reader, file->name, sprites);
        }
    }
    sprites->arena = reader.arena;
    return ch_reader_finish(&reader) ? sprites : NULL;
}

void sprites_free(struct sprites *sprites) {
    if (sprites) {
        ch_arena_free(sprites->arena);
    }
}

const struct image *sprite_find(const struct sprites *sprites, const char *format, ...) {
    char name[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    const int index = ch_names_find(&sprites->names, name);
    return index == CH_NONE ? NULL : &sprites->images[index];
}

struct rect sprite_bounds(const struct image *sprite, ch_vec2 feet, double pixel_size) {
    const double width = sprite ? sprite->width * pixel_size : 0;
    const double height = sprite ? sprite->height * pixel_size : 0;
    return rect_at(feet.x - width / 2, feet.y - height, width, height);
}

void sprite_draw(const struct canvas *canvas, const struct image *sprite, ch_vec2 feet,
                 double pixel_size, const struct image_style *style) {
    if (sprite) {
        canvas_image(canvas, sprite, sprite_bounds(sprite, feet, pixel_size), style);
    }
}
