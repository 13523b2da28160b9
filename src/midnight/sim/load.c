/* Loads a realm file: first the land, then the cast. Here is what both of them need. */
#include "midnight/sim/loader.h"

#include "core/text.h"

static const ch_record_type record_types[] = {
    {.keyword = "rules", .max = 1},
    {.keyword = "story", .max = 1},
    {.keyword = "terrain"},
    {.keyword = "map", .max = 1, .block = CH_BLOCK_MAP},
    {.keyword = "waypoint", .max = CH_MAX_WAYPOINTS, .numbered = true},
    {.keyword = "stronghold", .max = CH_MAX_WAYPOINTS, .numbered = true},
    {.keyword = "lord"},
    {.keyword = "regiment"},
    {.keyword = "label"},
    {.keyword = "goal", .max = CH_MAX_GOALS},
    {0},
};
static const ch_record_type *const record_tables[] = {record_types, NULL};
static const char *const extensions[] = {".realm", NULL};
static const ch_grammar grammar = {
    .kind = "realm", .tables = record_tables, .extensions = extensions};

void ch_loader_each(ch_realm_loader *loader, const char *keyword,
                    void (*read)(ch_realm_loader *loader, const ch_record *record)) {
    const ch_document *document = loader->realm->document;
    for (int index = 0; index < document->record_count && !loader->reader.out_of_memory; index++) {
        if (ch_record_is(&document->records[index], keyword)) {
            read(loader, &document->records[index]);
        }
    }
}

void *ch_loader_allocate(ch_realm_loader *loader, const char *keyword, size_t size) {
    const int count = ch_document_count(loader->realm->document, keyword);
    return ch_reader_allocate(&loader->reader, (size_t)count, size);
}

/* The key that `word` is the value of, for messages. */
static const char *key_of(const ch_record *record, const ch_word *word) {
    for (int index = 0; index < record->option_count; index++) {
        if (&record->options[index].value == word) {
            return record->options[index].key.text;
        }
    }
    return "id";
}

int ch_loader_find_waypoint(const ch_realm_loader *loader, int id) {
    return ch_names_find(&loader->waypoint_ids, ch_number_format(id, 0).text);
}

int ch_loader_waypoint(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    const ch_field field = {key_of(record, word), CH_INT, .max = CH_MAX_WAYPOINT_ID};
    int id = 0;
    if (word == NULL || !ch_read_value(&loader->reader, record, word, &field, &id)) {
        return CH_NONE;
    }
    const int waypoint = ch_loader_find_waypoint(loader, id);
    if (waypoint == CH_NONE) {
        ch_error(&loader->reader, record, word->span, "there is no waypoint %d", id);
    }
    return waypoint;
}

bool ch_loader_cell(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                    ch_cell *cell) {
    const ch_field field = {key_of(record, word), CH_PAIR, .max = CH_MAX_MAP_SIDE - 1};
    if (word == NULL || !ch_read_value(&loader->reader, record, word, &field, cell) ||
        loader->realm->terrain == NULL) {
        return false;
    }
    if (!ch_realm_contains(loader->realm, *cell)) {
        ch_error(&loader->reader, record, word->span,
                 "%d,%d is outside the map, which runs from 0,0 to %d,%d", cell->x, cell->y,
                 loader->realm->width - 1, loader->realm->height - 1);
        return false;
    }
    return true;
}

bool ch_loader_footing(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                       ch_cell *cell) {
    if (!ch_loader_cell(loader, record, word, cell)) {
        return false;
    }
    const ch_terrain terrain = ch_realm_terrain(loader->realm, *cell);
    const ch_going *going = &loader->realm->going[terrain];
    if (!going->passable) {
        const ch_short_text cause =
            going->record == NULL
                ? (ch_short_text){""}
                : ch_short_print(": line %d makes it impassable", going->record->line);
        ch_error(&loader->reader, record, word->span, "%d,%d is %s, where nothing can stand%s",
                 cell->x, cell->y, ch_terrain_words[terrain], cause.text);
    }
    return going->passable;
}

ch_realm *ch_realm_load(const char *name, const ch_source *source) {
    ch_realm_loader loader = {.reader = {.source = source}};
    const ch_document *document = ch_read_document(&loader.reader, name, &grammar);
    if (document != NULL) {
        loader.realm = ch_reader_allocate(&loader.reader, 1, sizeof *loader.realm);
    }
    if (loader.realm != NULL) {
        loader.realm->document = document;
        ch_loader_read_going(&loader);
        ch_loader_read_land(&loader);
        ch_loader_read_cast(&loader);
        ch_loader_read_goals(&loader);
    }
    if (!ch_reader_finish(&loader.reader) || loader.realm == NULL) {
        return NULL;
    }
    loader.realm->arena = loader.reader.arena;
    return loader.realm;
}
