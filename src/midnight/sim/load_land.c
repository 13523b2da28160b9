/* Loads a realm file, beginning with the land: rules, map, waypoints, strongholds and labels. */
#include "midnight/sim/loader.h"

#include "core/text.h"

#include <string.h>

static const ch_record_type record_types[] = {
    {.keyword = "rules", .most = 1},
    {.keyword = "story", .most = 1},
    {.keyword = "map", .most = 1, .block = CH_BLOCK_MAP},
    {.keyword = "waypoint", .most = CH_MOST_WAYPOINTS, .numbered = true},
    {.keyword = "stronghold", .most = CH_MOST_WAYPOINTS, .numbered = true},
    {.keyword = "lord"},
    {.keyword = "regiment"},
    {.keyword = "label"},
    {0},
};
static const ch_record_type *const record_tables[] = {record_types, NULL};
static const char *const extensions[] = {".realm", NULL};
static const ch_grammar grammar = {
    .kind = "realm", .tables = record_tables, .extensions = extensions};

static const char *const self_loop_words[] = {"stay", "drift", NULL};
static const ch_field rules_fields[] = {
    {"self_loop", CH_CHOICE, offsetof(ch_realm_rules, self_loop), "stay",
     .choices = self_loop_words},
    {"sight", CH_WHOLE, offsetof(ch_realm_rules, sight), "1", .most = 64},
    {"points", CH_WHOLE, offsetof(ch_realm_rules, points), "6", .least = 1, .most = 255},
    {"stack", CH_WHOLE, offsetof(ch_realm_rules, stack), "31", .least = 1, .most = 255},
    {"rounds", CH_WHOLE, offsetof(ch_realm_rules, rounds), "2", .most = 64},
    {0},
};

struct waypoint_line {
    ch_realm_waypoint waypoint;
    const ch_word *position;
    const ch_word *connections;
};

static const ch_field waypoint_fields[] = {
    {"id", CH_WHOLE, offsetof(struct waypoint_line, waypoint.id), .most = CH_MOST_WAYPOINT_ID,
     .word = 1, .required = true},
    {"name", CH_TEXT, offsetof(struct waypoint_line, waypoint.name), .fallback = ""},
    {"position", CH_CUSTOM, offsetof(struct waypoint_line, position), .required = true},
    {"connections", CH_CUSTOM, offsetof(struct waypoint_line, connections), .required = true},
    {"parks", CH_FLAG, offsetof(struct waypoint_line, waypoint.parks), .fallback = "no"},
    {0},
};

struct stronghold_line {
    ch_realm_stronghold stronghold;
    const ch_word *id;
    int kind;
    int men;
};

static const char *const kind_words[] = {"keep", "citadel", NULL};
static const ch_field stronghold_fields[] = {
    {"id", CH_CUSTOM, offsetof(struct stronghold_line, id), .word = 1, .required = true},
    {"kind", CH_CHOICE, offsetof(struct stronghold_line, kind), "keep", .choices = kind_words},
    {"owner", CH_CHOICE, offsetof(struct stronghold_line, stronghold.owner), "free",
     .choices = ch_banner_words},
    {"troop", CH_CHOICE, offsetof(struct stronghold_line, stronghold.troop), "warriors",
     .choices = ch_troop_words},
    {"men", CH_WHOLE, offsetof(struct stronghold_line, men), "200", .most = CH_MOST_MEN},
    {0},
};

struct label_line {
    const char *text;
    const ch_word *position;
};

static const ch_field label_fields[] = {
    {"text", CH_TEXT, offsetof(struct label_line, text), .word = 1, .required = true},
    {"position", CH_CUSTOM, offsetof(struct label_line, position), .required = true},
    {0},
};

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

static int find_waypoint(const ch_realm_loader *loader, int id) {
    return ch_names_find(&loader->waypoint_ids, ch_number_format(id, 0).text);
}

int ch_loader_waypoint(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    const ch_field field = {key_of(record, word), CH_WHOLE, .most = CH_MOST_WAYPOINT_ID};
    int id = 0;
    if (word == NULL || !ch_read_value(&loader->reader, record, word, &field, &id)) {
        return CH_NONE;
    }
    const int waypoint = find_waypoint(loader, id);
    if (waypoint == CH_NONE) {
        ch_error(&loader->reader, record, word->span, "there is no waypoint %d", id);
    }
    return waypoint;
}

bool ch_loader_cell(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                    ch_cell *cell) {
    const ch_field field = {key_of(record, word), CH_PAIR, .most = CH_MOST_MAP_SIDE - 1};
    if (word == NULL || !ch_read_value(&loader->reader, record, word, &field, cell) ||
        loader->map.cells == NULL) {
        return false;
    }
    if (!ch_realm_contains(loader->realm, *cell)) {
        ch_error(&loader->reader, record, word->span,
                 "%d,%d is outside the map, which runs from 0,0 to %d,%d", cell->x, cell->y,
                 loader->map.width - 1, loader->map.height - 1);
        return false;
    }
    return true;
}

bool ch_loader_footing(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                       ch_cell *cell) {
    if (!ch_loader_cell(loader, record, word, cell)) {
        return false;
    }
    if (loader->map.cells[cell->y * loader->map.width + cell->x] == CH_FROZEN_WASTE) {
        ch_error(&loader->reader, record, word->span,
                 "%d,%d is frozen waste, where nothing can stand", cell->x, cell->y);
        return false;
    }
    return true;
}

static void read_map(ch_realm_loader *loader) {
    ch_realm *realm = loader->realm;
    realm->map_record = ch_document_find(realm->document, "map");
    if (realm->map_record == NULL) {
        const ch_record *header = &realm->document->header;
        ch_error(&loader->reader, header, header->keyword.span,
                 "a realm needs a map: a line \"map\", its rows, and a line \"end\"");
        return;
    }
    ch_map map;
    if (!ch_read_map(&loader->reader, realm->map_record, CH_TERRAIN_LETTERS, &map)) {
        return;
    }
    loader->map = map;
    realm->width = map.width;
    realm->height = map.height;
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        const ch_cell corner = {0, 0};
        realm->strides[direction] = ch_realm_square(realm, ch_compass_step(corner, direction)) -
                                    ch_realm_square(realm, corner);
    }
    const size_t squares = ch_realm_square_count(realm);
    realm->terrain = ch_reader_allocate(&loader->reader, squares, sizeof *realm->terrain);
    realm->stronghold_at =
        ch_reader_allocate(&loader->reader, squares, sizeof *realm->stronghold_at);
    if (realm->terrain == NULL || realm->stronghold_at == NULL) {
        return;
    }
    for (size_t square = 0; square < squares; square++) {
        realm->terrain[square] = CH_FROZEN_WASTE;
        realm->stronghold_at[square] = CH_NONE;
    }
    for (int y = 0; y < map.height; y++) {
        memcpy(&realm->terrain[ch_realm_square(realm, (ch_cell){0, y})],
               &map.cells[(size_t)y * (size_t)map.width], (size_t)map.width);
    }
}

static void read_waypoint(ch_realm_loader *loader, const ch_record *record) {
    ch_realm *realm = loader->realm;
    struct waypoint_line line = {
        .waypoint = {.id = CH_NONE, .stronghold = CH_NONE, .record = record}};
    ch_read_fields(&loader->reader, record, waypoint_fields, &line);
    if (!ch_loader_footing(loader, record, line.position, &line.waypoint.cell)) {
        line.waypoint.cell = (ch_cell){CH_NONE, CH_NONE};
    }
    if (line.waypoint.id == CH_NONE) {
        return;
    }
    const int earlier = find_waypoint(loader, line.waypoint.id);
    if (earlier != CH_NONE) {
        ch_error(&loader->reader, record, record->words[0].span,
                 "there is already a waypoint %d, on line %d", line.waypoint.id,
                 realm->waypoints[earlier].record->line);
        return;
    }
    ch_number_text *id = ch_reader_allocate(&loader->reader, 1, sizeof *id);
    if (id != NULL) {
        *id = ch_number_format(line.waypoint.id, 0);
        ch_names_set(&loader->waypoint_ids, id->text, realm->waypoint_count);
        realm->waypoints[realm->waypoint_count++] = line.waypoint;
    }
}

static void connect_waypoint(ch_realm_loader *loader, ch_realm_waypoint *waypoint) {
    const ch_field field = {"connections", CH_PAIR, .most = CH_MOST_WAYPOINT_ID};
    const ch_record *record = waypoint->record;
    const ch_word *word = ch_record_value(record, field.key);
    ch_cell pair;
    if (word == NULL || !ch_read_value(&loader->reader, record, word, &field, &pair)) {
        return;
    }
    const int ids[CH_WAYS_ON] = {pair.x, pair.y};
    for (int way = 0; way < CH_WAYS_ON; way++) {
        waypoint->next[way] = find_waypoint(loader, ids[way]);
        if (waypoint->next[way] == CH_NONE) {
            ch_error(&loader->reader, record, ch_record_item_span(record, field.key, way),
                     "waypoint %d connects to %d, and there is no such waypoint", waypoint->id,
                     ids[way]);
        }
    }
}

/* Makes the stronghold's cell a keep or a citadel. */
static void build_stronghold(ch_realm_loader *loader, int index) {
    ch_realm *realm = loader->realm;
    const ch_realm_stronghold *stronghold = &realm->strongholds[index];
    if (!ch_realm_contains(realm, stronghold->cell)) {
        return; /* its waypoint has the error */
    }
    const int square = ch_realm_square(realm, stronghold->cell);
    const int other = realm->stronghold_at[square];
    if (other != CH_NONE) {
        ch_error(&loader->reader, stronghold->record, stronghold->record->words[0].span,
                 "two strongholds on one cell: the one on line %d already stands at %d,%d",
                 realm->strongholds[other].record->line, stronghold->cell.x, stronghold->cell.y);
        return;
    }
    realm->stronghold_at[square] = (int16_t)index;
    realm->terrain[square] = stronghold->citadel ? CH_CITADEL : CH_KEEP;
}

static void read_stronghold(ch_realm_loader *loader, const ch_record *record) {
    ch_realm *realm = loader->realm;
    struct stronghold_line line = {.stronghold = {.record = record}};
    ch_read_fields(&loader->reader, record, stronghold_fields, &line);
    line.stronghold.waypoint = ch_loader_waypoint(loader, record, line.id);
    if (line.stronghold.waypoint == CH_NONE) {
        return;
    }
    ch_realm_waypoint *waypoint = &realm->waypoints[line.stronghold.waypoint];
    if (waypoint->stronghold != CH_NONE) {
        ch_error(&loader->reader, record, line.id->span,
                 "there is already a stronghold %d, on line %d", waypoint->id,
                 realm->strongholds[waypoint->stronghold].record->line);
        return;
    }
    line.stronghold.cell = waypoint->cell;
    line.stronghold.citadel = line.kind != 0;
    line.stronghold.units = ch_men_to_units(line.men);
    waypoint->stronghold = realm->stronghold_count++;
    realm->strongholds[waypoint->stronghold] = line.stronghold;
    build_stronghold(loader, waypoint->stronghold);
}

static void read_label(ch_realm_loader *loader, const ch_record *record) {
    struct label_line line = {0};
    ch_read_fields(&loader->reader, record, label_fields, &line);
    ch_realm_label *label = &loader->realm->labels[loader->realm->label_count++];
    *label = (ch_realm_label){.text = line.text, .record = record};
    ch_loader_cell(loader, record, line.position, &label->cell);
}

static void read_land(ch_realm_loader *loader) {
    ch_realm *realm = loader->realm;
    realm->rules.record = ch_document_find(realm->document, "rules");
    ch_read_fields(&loader->reader, realm->rules.record, rules_fields, &realm->rules);
    read_map(loader);
    realm->waypoints = ch_loader_allocate(loader, "waypoint", sizeof *realm->waypoints);
    realm->strongholds = ch_loader_allocate(loader, "stronghold", sizeof *realm->strongholds);
    realm->labels = ch_loader_allocate(loader, "label", sizeof *realm->labels);
    if (!ch_names_create(&loader->waypoint_ids, &loader->reader.arena,
                         ch_document_count(realm->document, "waypoint"))) {
        ch_reader_out_of_memory(&loader->reader);
    }
    ch_loader_each(loader, "waypoint", read_waypoint);
    for (int index = 0; index < realm->waypoint_count; index++) {
        connect_waypoint(loader, &realm->waypoints[index]);
    }
    ch_loader_each(loader, "stronghold", read_stronghold);
    ch_loader_each(loader, "label", read_label);
}

ch_realm *ch_realm_load(const char *name, const ch_source *source) {
    ch_realm_loader loader = {.reader = {.source = source}};
    const ch_document *document = ch_read_document(&loader.reader, name, &grammar);
    if (document != NULL) {
        loader.realm = ch_reader_allocate(&loader.reader, 1, sizeof *loader.realm);
    }
    if (loader.realm != NULL) {
        loader.realm->document = document;
        read_land(&loader);
        ch_loader_read_cast(&loader);
    }
    if (!ch_reader_finish(&loader.reader) || loader.realm == NULL) {
        return NULL;
    }
    loader.realm->arena = loader.reader.arena;
    return loader.realm;
}
