/* Reads the map, and what a designer says about its graph: GIDs, links and forbidden links. */
#include "platformer/sim/level.h"

#include "core/fields.h"

#include <string.h>

enum { MAX_GID = 1000000, LAST_DIGIT = 9, TILE_KINDS = sizeof CH_TILE_LETTERS - 1 };

typedef struct pin {
    int gid;
    ch_cell position;
} pin;

static const ch_field ground_fields[] = {
    {"gid", CH_INT, offsetof(pin, gid), .word = 1, .required = true, .max = MAX_GID},
    {"position", CH_PAIR, offsetof(pin, position), .required = true, .max = CH_MAX_MAP_SIDE},
    {0},
};

typedef struct written_link {
    int kind;
    const ch_word *from;
    const ch_word *to;
    bool both;
} written_link;

static const ch_field link_fields[] = {
    {"kind", CH_CHOICE, offsetof(written_link, kind), .choices = ch_written_link_kinds, .word = 1,
     .required = true},
    {"from", CH_CUSTOM, offsetof(written_link, from), .required = true},
    {"to", CH_CUSTOM, offsetof(written_link, to), .required = true},
    {"both", CH_FLAG, offsetof(written_link, both), .fallback = "no"},
    {0},
};

static const ch_field links_fields[] = {
    {"way", CH_CHOICE, 0, .choices = (const char *const[]){"auto", "manual", NULL}, .word = 1,
     .required = true},
    {0},
};

typedef struct terrain_reader {
    ch_reader *reader;
    ch_level *level;
    ch_grounds *grounds;
    int *pinned; /* for each GID below `gid_count`, its ground + 1 */
    int gid_count;
    ch_link_rule *rules;
} terrain_reader;

bool ch_level_holds(ch_reader *reader, const ch_level *level, const ch_record *record,
                    const char *key, ch_cell position) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    if (ch_tiles_contain(tiles, position.x, position.y)) {
        return true;
    }
    ch_error(reader, record, ch_record_span(record, key),
             "%d,%d is off the map, which runs from 0,0 to %d,%d", position.x, position.y,
             tiles->width - 1, tiles->height - 1);
    return false;
}

/* The ground under a written position, or CH_NONE and an error. */
static int ground_under(const terrain_reader *reading, const ch_record *record, const char *key,
                        ch_cell position) {
    if (!ch_level_holds(reading->reader, reading->level, record, key, position)) {
        return CH_NONE;
    }
    const int ground = ch_ground_of_position(reading->grounds, position);
    if (ground == CH_NONE) {
        ch_error(reading->reader, record, ch_record_span(record, key),
                 "there is no ground to stand on at %d,%d; name the tile that the feet stand in, "
                 "just above a floor",
                 position.x, position.y);
    }
    return ground;
}

static bool pin_ground(const terrain_reader *reading, int index, pin given, const ch_record *record,
                       ch_span span) {
    ch_ground *ground = &reading->grounds->items[index];
    const int holder = reading->pinned[given.gid] - 1;
    if (holder != CH_NONE && holder != index) {
        const ch_ground *other = &reading->grounds->items[holder];
        ch_error(reading->reader, record, span,
                 "GID %d is already the ground at %d,%d; platforms may share one only if walking "
                 "joins them",
                 given.gid, other->pin_x, ch_ground_row(other, other->pin_x) - 1);
        return false;
    }
    if (ground->pin && ground->gid != given.gid) {
        ch_error(reading->reader, record, span,
                 "GID %d is on a ground that is already GID %d, from line %d; platforms joined by "
                 "walking share one",
                 given.gid, ground->gid, ground->pin->line);
        return false;
    }
    if (ground->pin && ch_record_is(ground->pin, "ground") && ground->pin_x == given.position.x) {
        ch_error(reading->reader, record, span, "duplicate: line %d already pins GID %d here",
                 ground->pin->line, given.gid);
        return false;
    }
    if (!ground->pin) {
        reading->pinned[given.gid] = index + 1;
        ground->gid = given.gid;
        ground->pin = record;
        ground->pin_x = given.position.x;
    }
    return true;
}

/* A digit that is buried is just solid, so that a whole block may be drawn in one. */
static void pin_digits(const terrain_reader *reading, const ch_map *map) {
    for (int index = 0; index < reading->grounds->count; index++) {
        const ch_ground *ground = &reading->grounds->items[index];
        bool fine = ground->lift == 0;
        for (int x = ground->left; fine && x < ground->right; x++) {
            const int y = ch_ground_row(ground, x);
            if (y == map->height) {
                continue;
            }
            const int letter = map->cells[y * map->width + x];
            const ch_record *row = &reading->level->map->rows[y];
            const pin given = {letter - TILE_KINDS + 1, {x, y - 1}};
            fine = letter < TILE_KINDS || pin_ground(reading, index, given, row,
                                                     (ch_span){row->keyword.span.start + x, 1});
        }
    }
}

/* There is always room for the digits. */
static bool make_room_for(terrain_reader *reading, int gid) {
    if (gid >= reading->gid_count) {
        const int count = 2 * ch_max(gid, LAST_DIGIT);
        int *pinned = ch_reader_allocate(reading->reader, (size_t)count, sizeof(int));
        if (!pinned) {
            return false;
        }
        if (reading->pinned) {
            memcpy(pinned, reading->pinned, (size_t)reading->gid_count * sizeof(int));
        }
        reading->pinned = pinned;
        reading->gid_count = count;
    }
    return true;
}

static void read_ground(terrain_reader *reading, const ch_record *record) {
    pin given = {0};
    if (ch_read_fields(reading->reader, record, ground_fields, &given) &&
        make_room_for(reading, given.gid)) {
        const int ground = ground_under(reading, record, "position", given.position);
        if (ground != CH_NONE) {
            pin_ground(reading, ground, given, record, record->words[0].span);
        }
    }
}

static ch_link_end read_end(const terrain_reader *reading, const ch_record *record,
                            const char *key) {
    const ch_word *word = ch_record_value(record, key);
    ch_link_end end = {.ground = CH_NONE, .has_position = strchr(word->text, ',') != NULL};
    int gid = 0;
    if (end.has_position) {
        const ch_field field = {key, CH_PAIR, .max = CH_MAX_MAP_SIDE};
        if (ch_read_value(reading->reader, record, word, &field, &end.position)) {
            end.ground = ground_under(reading, record, key, end.position);
        }
    } else if (ch_read_value(reading->reader, record, word,
                             &(ch_field){key, CH_INT, .max = MAX_GID}, &gid)) {
        end.ground = gid < reading->gid_count ? reading->pinned[gid] - 1 : CH_NONE;
        if (end.ground == CH_NONE) {
            ch_error(reading->reader, record, word->span,
                     "no ground is pinned to GID %d; draw it with a digit, pin it with \"ground %d "
                     "position=X,Y\", or give a position here",
                     gid, gid);
        }
    }
    return end;
}

static void read_link(const terrain_reader *reading, const ch_record *record) {
    written_link written = {0};
    if (!ch_read_fields(reading->reader, record, link_fields, &written)) {
        return;
    }
    const ch_link_end from = read_end(reading, record, "from");
    const ch_link_end to = read_end(reading, record, "to");
    if (from.ground == CH_NONE || to.ground == CH_NONE) {
        return;
    }
    if (from.ground == to.ground && written.kind != CH_LINK_TELEPORT) {
        ch_error(reading->reader, record, written.to->span,
                 "both ends are on one ground, and walking needs no link");
        return;
    }
    const bool forbids = ch_record_is(record, "forbid");
    const ch_link_kind kind = (ch_link_kind)written.kind;
    int *count = &reading->level->nav_map.rule_count;
    reading->rules[(*count)++] = (ch_link_rule){record, kind, forbids, from, to};
    if (written.both) {
        reading->rules[(*count)++] = (ch_link_rule){record, kind, forbids, to, from};
    }
}

static void refuse_repeats(const terrain_reader *reading) {
    const int count = reading->level->nav_map.rule_count;
    for (int index = 1; index < count; index++) {
        const ch_link_rule *rule = &reading->rules[index];
        if (ch_link_rules_agree(rule - 1, rule)) {
            ch_error(reading->reader, rule->record, rule->record->span,
                     "duplicate: line %d already says this", rule[-1].record->line);
        }
    }
}

static void read_records(terrain_reader *reading) {
    const ch_document *document = reading->level->document;
    for (int index = 0; index < document->record_count; index++) {
        if (ch_record_is(&document->records[index], "ground")) {
            read_ground(reading, &document->records[index]);
        }
    }
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "link") || ch_record_is(record, "forbid")) {
            read_link(reading, record);
        } else if (ch_record_is(record, "links")) {
            int manual = 0;
            ch_read_fields(reading->reader, record, links_fields, &manual);
            reading->level->nav_map.manual = manual == 1;
        }
    }
    ch_link_rules_sort(reading->rules, reading->level->nav_map.rule_count);
    refuse_repeats(reading);
}

static bool read_tiles(ch_reader *reader, ch_level *level, ch_map *map) {
    const ch_record *header = &level->document->header;
    level->map = ch_document_find(level->whole, "map");
    if (!level->map) {
        ch_error(reader, header, header->keyword.span, "the level has no map");
        return false;
    }
    if (!ch_read_map(reader, level->map, CH_TILE_LETTERS "123456789", map)) {
        return false;
    }
    const size_t count = (size_t)map->width * (size_t)map->height;
    uint8_t *cells = ch_reader_allocate(reader, count, 1);
    for (size_t index = 0; cells && index < count; index++) {
        cells[index] = map->cells[index] < TILE_KINDS ? map->cells[index] : CH_TILE_SOLID;
    }
    level->nav_map.tiles = (ch_tiles){map->width, map->height, .cells = cells};
    ch_buffer why = {0};
    ch_cell tile = {0};
    if (cells && !ch_tiles_check(&level->nav_map.tiles, &tile, &why)) {
        const ch_record *row = &level->map->rows[tile.y];
        ch_error(reader, row, (ch_span){row->keyword.span.start + tile.x, CH_MAX_SLOPE_RUN + 1},
                 "%s", ch_buffer_text(&why));
    }
    ch_buffer_free(&why);
    return cells != NULL;
}

bool ch_level_read_map(ch_reader *reader, ch_level *level) {
    ch_nav_map *nav_map = &level->nav_map;
    ch_map map = {0};
    if (!read_tiles(reader, level, &map)) {
        return false;
    }
    const int written =
        ch_document_count(level->document, "link") + ch_document_count(level->document, "forbid");
    terrain_reader reading = {.reader = reader, .level = level, .grounds = &nav_map->grounds};
    reading.rules = ch_reader_allocate(reader, 2 * (size_t)written, sizeof(ch_link_rule));
    nav_map->rules = reading.rules;
    bool fine = reading.rules && make_room_for(&reading, 0) &&
                ch_level_read_devices(reader, level) &&
                ch_grounds_find(&nav_map->grounds, &reader->arena, &nav_map->tiles);
    if (fine) {
        pin_digits(&reading, &map);
        read_records(&reading);
        fine = ch_grounds_number(&nav_map->grounds);
    }
    if (!fine) {
        ch_reader_out_of_memory(reader);
    }
    return fine;
}
