/* Loads the land of a realm: rules, map, waypoints, strongholds and labels. */
#include "midnight/sim/loader.h"

#include "core/text.h"

static const char *const self_loop_words[] = {"stay", "drift", NULL};
static const ch_field rules_fields[] = {
    {"self_loop", CH_CHOICE, offsetof(ch_realm_rules, self_loop), "stay",
     .choices = self_loop_words},
    {"sight", CH_INT, offsetof(ch_realm_rules, sight), "1", .max = 64},
    {"points", CH_INT, offsetof(ch_realm_rules, points), "6", .min = 1, .max = 255},
    {"stack", CH_INT, offsetof(ch_realm_rules, stack), "31", .min = 1, .max = 255},
    {"rounds", CH_INT, offsetof(ch_realm_rules, rounds), "2", .max = 64},
    {0},
};

struct waypoint_line {
    ch_realm_waypoint waypoint;
    const ch_word *position;
    ch_cell connections; /* two ids; CH_NONE until a good pair is read */
    ch_cell was;
};

static const ch_field waypoint_fields[] = {
    {"id", CH_INT, offsetof(struct waypoint_line, waypoint.id), .max = CH_MAX_WAYPOINT_ID,
     .word = 1, .required = true},
    {"name", CH_TEXT, offsetof(struct waypoint_line, waypoint.name), .fallback = ""},
    {"position", CH_CUSTOM, offsetof(struct waypoint_line, position), .required = true},
    {"connections", CH_PAIR, offsetof(struct waypoint_line, connections), .max = CH_MAX_WAYPOINT_ID,
     .required = true},
    {"was", CH_PAIR, offsetof(struct waypoint_line, was), .max = CH_MAX_WAYPOINT_ID},
    {"parks", CH_FLAG, offsetof(struct waypoint_line, waypoint.parks), .fallback = "no"},
    {0},
};

enum stronghold_kind { KEEP, CITADEL };

struct stronghold_line {
    ch_realm_stronghold stronghold;
    const ch_word *id;
    enum stronghold_kind kind;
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
    {"men", CH_INT, offsetof(struct stronghold_line, men), "200", .max = CH_MAX_MEN},
    {0},
};

struct label_line {
    const char *text;
    const ch_word *position;
};

static const ch_field region_fields[] = {
    {"text", CH_TEXT, offsetof(struct label_line, text), .word = 1, .required = true},
    {"position", CH_CUSTOM, offsetof(struct label_line, position), .required = true},
    {0},
};

static void set_terrain(ch_realm *realm, ch_cell cell, ch_terrain terrain) {
    const ch_going *going = &realm->going[terrain];
    const int square = ch_realm_square(realm, cell);
    realm->terrain[square] = (uint8_t)terrain;
    realm->costs[square] = (uint8_t)(going->passable ? going->cost : CH_IMPASSABLE);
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
    realm->width = map.width;
    realm->height = map.height;
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        const ch_cell corner = {0, 0};
        realm->strides[direction] = ch_realm_square(realm, ch_compass_step(corner, direction)) -
                                    ch_realm_square(realm, corner);
    }
    const size_t squares = ch_realm_square_count(realm);
    realm->terrain = ch_reader_allocate(&loader->reader, squares, sizeof *realm->terrain);
    realm->costs = ch_reader_allocate(&loader->reader, squares, sizeof *realm->costs);
    realm->stronghold_at =
        ch_reader_allocate(&loader->reader, squares, sizeof *realm->stronghold_at);
    if (realm->terrain == NULL || realm->costs == NULL || realm->stronghold_at == NULL) {
        return;
    }
    for (size_t square = 0; square < squares; square++) {
        realm->terrain[square] = CH_FROZEN_WASTE;
        realm->costs[square] = CH_IMPASSABLE;
        realm->stronghold_at[square] = CH_NONE;
    }
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            set_terrain(realm, (ch_cell){x, y}, map.cells[y * map.width + x]);
        }
    }
}

static void read_waypoint(ch_realm_loader *loader, const ch_record *record) {
    ch_realm *realm = loader->realm;
    struct waypoint_line line = {
        .waypoint = {.id = CH_NONE, .stronghold = CH_NONE, .record = record},
        .connections = {CH_NONE, CH_NONE},
        .was = {CH_NONE, CH_NONE}};
    ch_read_fields(&loader->reader, record, waypoint_fields, &line);
    line.waypoint.next[0] = line.connections.x;
    line.waypoint.next[1] = line.connections.y;
    line.waypoint.was[0] = line.was.x;
    line.waypoint.was[1] = line.was.y;
    if (!ch_loader_footing(loader, record, line.position, &line.waypoint.cell)) {
        line.waypoint.cell = (ch_cell){CH_NONE, CH_NONE};
    }
    if (line.waypoint.id == CH_NONE) {
        return;
    }
    const int earlier = ch_loader_find_waypoint(loader, line.waypoint.id);
    if (earlier != CH_NONE) {
        ch_error(&loader->reader, record, record->words[0].span,
                 "there is already a waypoint %d, on line %d", line.waypoint.id,
                 realm->waypoints[earlier].record->line);
        return;
    }
    ch_short_text *id = ch_reader_allocate(&loader->reader, 1, sizeof *id);
    if (id != NULL) {
        *id = ch_number_format(line.waypoint.id, 0);
        ch_names_set(&loader->waypoint_ids, id->text, realm->waypoint_count);
        realm->waypoints[realm->waypoint_count++] = line.waypoint;
    }
}

/* Turns the ids that `key` gave into indices, once every waypoint is known. */
static void connect_waypoint(ch_realm_loader *loader, const ch_realm_waypoint *waypoint,
                             const char *key, int ways[CH_WAYS_ON]) {
    const ch_record *record = waypoint->record;
    for (int way = 0; way < CH_WAYS_ON; way++) {
        const int id = ways[way];
        ways[way] = ch_loader_find_waypoint(loader, id);
        if (id != CH_NONE && ways[way] == CH_NONE) {
            ch_error(&loader->reader, record, ch_record_item_span(record, key, way),
                     "waypoint %d connects to %d, and there is no such waypoint", waypoint->id, id);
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
    set_terrain(realm, stronghold->cell, stronghold->citadel ? CH_CITADEL : CH_KEEP);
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
    line.stronghold.citadel = line.kind == CITADEL;
    line.stronghold.units = ch_men_to_units(line.men);
    waypoint->stronghold = realm->stronghold_count++;
    realm->strongholds[waypoint->stronghold] = line.stronghold;
    build_stronghold(loader, waypoint->stronghold);
}

static void read_region(ch_realm_loader *loader, const ch_record *record) {
    struct label_line line = {0};
    ch_read_fields(&loader->reader, record, region_fields, &line);
    ch_realm_region *label = &loader->realm->regions[loader->realm->region_count++];
    *label = (ch_realm_region){.text = line.text};
    ch_loader_cell(loader, record, line.position, &label->cell);
}

void ch_loader_read_land(ch_realm_loader *loader) {
    ch_realm *realm = loader->realm;
    const ch_record *rules = ch_document_find(realm->document, "rules");
    ch_read_fields(&loader->reader, rules, rules_fields, &realm->rules);
    read_map(loader);
    realm->waypoints = ch_loader_allocate(loader, "waypoint", sizeof *realm->waypoints);
    realm->strongholds = ch_loader_allocate(loader, "stronghold", sizeof *realm->strongholds);
    realm->regions = ch_loader_allocate(loader, "label", sizeof *realm->regions);
    if (!ch_names_create(&loader->waypoint_ids, &loader->reader.arena,
                         ch_document_count(realm->document, "waypoint"))) {
        ch_reader_out_of_memory(&loader->reader);
    }
    ch_loader_each(loader, "waypoint", read_waypoint);
    for (int index = 0; index < realm->waypoint_count; index++) {
        ch_realm_waypoint *waypoint = &realm->waypoints[index];
        connect_waypoint(loader, waypoint, "connections", waypoint->next);
        connect_waypoint(loader, waypoint, "was", waypoint->was);
    }
    ch_loader_each(loader, "stronghold", read_stronghold);
    ch_loader_each(loader, "label", read_region);
}
