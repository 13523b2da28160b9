/* A level whose map and cast come from another editor's file. The program converts that to level
   text, and its records are read along with the level's own. */
#include "platformer/sim/level.h"

#include "core/scanner.h"
#include "core/text.h"

/* No file has this name, so no edit can be made to the text. */
static const ch_document *parse_converted(ch_reader *reader, const ch_record *record,
                                          const ch_buffer *text, const ch_grammar *grammar) {
    ch_buffer name = {0};
    ch_buffer_print(&name, "%s, as imported", record->words[0].text);
    ch_document *document = ch_reader_allocate(reader, 1, sizeof *document);
    if (document) {
        *document = (ch_document){
            .name = name.failed ? NULL : ch_arena_copy(&reader->arena, name.bytes, name.size),
            .text = ch_arena_copy(&reader->arena, text->bytes, text->size),
            .size = (int)text->size,
            .named_by = record->document,
            .order = reader->document_count++};
    }
    ch_buffer_free(&name);
    if (!document || !document->name || !document->text) {
        ch_reader_out_of_memory(reader);
        return NULL;
    }
    return ch_parse_document(reader, document, grammar) ? document : NULL;
}

/* The level's own player and exit take the place of the map's. */
static const ch_document *join(ch_reader *reader, const ch_document *own, const ch_document *map) {
    ch_document *whole = ch_reader_allocate(reader, 1, sizeof *whole);
    ch_record *records = ch_reader_allocate(
        reader, (size_t)own->record_count + (size_t)map->record_count, sizeof *records);
    if (!whole || !records) {
        return NULL;
    }
    *whole = *own;
    whole->records = records;
    whole->record_count = 0;
    for (int index = 0; index < map->record_count; index++) {
        const ch_record *record = &map->records[index];
        const bool is_single = ch_record_is(record, "player") || ch_record_is(record, "exit");
        if (!is_single || !ch_document_find(own, record->type->keyword)) {
            records[whole->record_count++] = *record;
        }
    }
    for (int index = 0; index < own->record_count; index++) {
        const ch_record *record = &own->records[index];
        const int max = record->type->max;
        if (max > 0 && ch_document_count(whole, record->type->keyword) == max) {
            ch_error(reader, record, record->keyword.span,
                     "too many \"%s\" records: with the map's own, the limit is %d",
                     record->type->keyword, max);
            return NULL;
        }
        records[whole->record_count++] = *record;
    }
    return whole;
}

const ch_document *ch_level_import(ch_reader *reader, ch_level *level, const ch_grammar *grammar,
                                   const ch_importer *importer) {
    const ch_record *record = ch_document_find(level->document, "import");
    if (!record) {
        return level->document;
    }
    if (ch_document_find(level->document, "map")) {
        ch_error(reader, record, record->keyword.span,
                 "import takes the place of the map; a level has one or the other");
    } else if (!importer) {
        ch_error(reader, record, record->keyword.span,
                 "the library has no importer; make a .level of the map with choreo convert");
    } else if (importer->convert(reader, record, importer->cancel, &level->import)) {
        level->converted = parse_converted(reader, record, &level->import.text, grammar);
    }
    ch_buffer_free(&level->import.text);
    return level->converted ? join(reader, level->document, level->converted) : NULL;
}
