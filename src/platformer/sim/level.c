/* Gathers a level's files, reads the bodies, and hands the other records to their readers. */
#include "platformer/sim/level.h"

#include "core/fields.h"
#include "core/text.h"

#include <stdlib.h>

const char *const ch_foreign_extensions[] = {".tmx",   ".tmj", ".json", ".ldtk",
                                             ".ldtkl", ".map", NULL};

static const ch_record_type map_types[] = {
    {.keyword = "map", .max = 1, .block = CH_BLOCK_MAP},
    {.keyword = "import", .max = 1},
    {.keyword = "physics", .max = 1},
    {.keyword = "ground", .numbered = true},
    {.keyword = "link"},
    {.keyword = "forbid"},
    {.keyword = "links", .max = 1},
    {0},
};

static const ch_grammar level_grammar = {
    .kind = "level",
    .tables = (const ch_record_type *const[]){map_types, ch_device_record_types,
                                              ch_order_record_types, ch_cast_record_types, NULL},
    .extensions = (const char *const[]){".level", NULL},
};

static const ch_field physics_fields[] = {
    {"gravity", CH_NUMBER, offsetof(ch_level, gravity), .fallback = "50", .min = 1,
     .max = CH_MAX_GRAVITY},
    {0},
};

#define BODY(member) offsetof(ch_body, member)
static const ch_field body_fields[] = {
    {"name", CH_ID, BODY(name), .word = 1, .required = true},
    {"width", CH_NUMBER, BODY(width), .fallback = "0.75", .min = CH_MIN_BODY_SIZE,
     .max = CH_MAX_BODY_SIZE},
    {"height", CH_NUMBER, BODY(height), .fallback = "1.5", .min = CH_MIN_BODY_SIZE,
     .max = CH_MAX_BODY_SIZE},
    {"speed", CH_NUMBER, BODY(speed), .fallback = "6", .max = CH_MAX_SPEED},
    {"dash", CH_NUMBER, BODY(dash), .min = CH_MIN_SPEED, .max = CH_MAX_SPEED},
    {"climb_speed", CH_NUMBER, BODY(climb_speed), .min = CH_MIN_SPEED, .max = CH_MAX_SPEED},
    {"acceleration", CH_NUMBER, BODY(acceleration), .min = CH_MIN_ACCELERATION,
     .max = CH_MAX_ACCELERATION},
    {"friction", CH_NUMBER, BODY(friction), .max = CH_MAX_ACCELERATION},
    {"air_acceleration", CH_NUMBER, BODY(air_acceleration), .max = CH_MAX_ACCELERATION},
    {"jump", CH_NUMBER, BODY(jump), .fallback = "3.2", .max = CH_MAX_JUMP},
    {"climbs", CH_FLAG, BODY(climbs), .fallback = "yes"},
    {"flies", CH_FLAG, BODY(flies), .fallback = "no"},
    {"variable_jump", CH_FLAG, BODY(variable_jump), .fallback = "yes"},
    {"coyote", CH_NUMBER, BODY(coyote), .fallback = "0", .max = 1},
    {"buffer", CH_NUMBER, BODY(buffer), .fallback = "0", .max = 1},
    {"nudge", CH_NUMBER, BODY(nudge), .fallback = "0", .max = 0.5},
    {0},
};

static void read_body(ch_reader *reader, ch_level *level, const ch_entry *entry) {
    ch_body body = {.record = entry->written,
                    .name = "",
                    .acceleration = CH_NO_RATE,
                    .friction = CH_NO_RATE,
                    .air_acceleration = CH_NO_RATE};
    ch_read_known_fields(reader, &level->orders->own, entry->whole, body_fields, &body);
    if (body.speed > 0 && body.speed < CH_MIN_SPEED) {
        ch_error(reader, entry->whole, ch_record_span(entry->whole, "speed"),
                 "a speed is from 0.1 to 50, or 0 for a body that never moves");
    }
    ch_body_prepare(&body, level->gravity);
    level->bodies[entry->index] = body;
}

static bool read_bodies(ch_reader *reader, ch_level *level) {
    ch_lineage bodies;
    if (!ch_gather_lineage(reader, &level->orders->files, "body", &bodies)) {
        return false;
    }
    level->bodies = ch_reader_allocate(reader, (size_t)bodies.name_count + 1, sizeof(ch_body));
    level->navs = ch_reader_allocate(reader, (size_t)bodies.name_count, sizeof(ch_body_nav));
    if (!level->bodies || !level->navs) {
        return false;
    }
    level->body_names = bodies.names;
    level->body_count = bodies.name_count;
    for (int index = 0; index < bodies.count; index++) {
        read_body(reader, level, &bodies.entries[index]);
    }
    return true;
}

static void read_level(ch_reader *reader, ch_level *level, bool has_map,
                       const ch_importer *importer) {
    const ch_document *document = level->document;
    level->whole = has_map ? ch_level_import(reader, level, &level_grammar, importer) : NULL;

    ch_includes files = {0};
    ch_include_base(reader, &files, document);
    if (level->converted) {
        ch_include(reader, &files, level->converted);
    }
    ch_include(reader, &files, document);
    ch_read_fields(reader, ch_document_find(document, "physics"), physics_fields, level);
    const bool mapped = level->whole && ch_level_read_map(reader, level);
    level->orders = ch_orders_read(reader, &files);
    if (level->orders && read_bodies(reader, level)) {
        ch_cast_read(reader, mapped ? level->whole : NULL, level);
    }
    free(files.documents);
}

static ch_level *load(const ch_source *source, const char *name, const ch_grammar *grammar,
                      const ch_importer *importer) {
    ch_reader reader = {.source = source};
    const ch_document *document = ch_read_document(&reader, name, grammar);
    const bool goes_on = document && !ch_is_cancelled(importer ? importer->cancel : NULL);
    ch_level *level = goes_on ? ch_reader_allocate(&reader, 1, sizeof *level) : NULL;
    if (level) {
        level->document = document;
        read_level(&reader, level, grammar == &level_grammar, importer);
    }
    const ch_arena imported = level ? level->import.arena : (ch_arena){0};
    if (!ch_reader_finish(&reader) || !level) {
        ch_arena_free(reader.arena);
        ch_arena_free(imported);
        return NULL;
    }
    level->arena = reader.arena;
    return level;
}

ch_level *ch_level_read(const char *name, const ch_source *source, const ch_importer *importer) {
    return load(source, name, &level_grammar, importer);
}

bool ch_is_foreign_name(const char *name) {
    for (const char *const *extension = ch_foreign_extensions; *extension; extension++) {
        if (ch_text_ends_with(name, *extension)) {
            return true;
        }
    }
    return false;
}

ch_level *ch_level_load(const char *name, const ch_source *source) {
    const ch_source with_base = ch_source_with_base_orders(source);
    ch_level *level = ch_level_read(name, &with_base, NULL);
    if (!level && ch_is_foreign_name(name)) {
        ch_reader reader = {.source = source};
        ch_report_file(
            &reader, CH_ERROR, name, 0,
            "the library has no importer; make a .level of this map with choreo convert");
        ch_reader_finish(&reader);
    }
    return level;
}

ch_level *ch_level_load_orders(const char *name, const ch_source *source) {
    return load(source, name, &ch_orders_grammar, NULL);
}

void ch_level_free(ch_level *level) {
    if (!level) {
        return;
    }
    for (int index = 0; index < level->owner_count; index++) {
        ch_graph_free(level->navs[level->owners[index]].graph);
        ch_flight_mesh_free(level->navs[level->owners[index]].mesh);
    }
    ch_arena_free(level->import.arena);
    ch_arena_free(level->arena);
}
