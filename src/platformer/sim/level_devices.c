/* Reads and writes a level's springs, teleports, lifts, doors and switches. */
#include "platformer/sim/level.h"

#include "core/fields.h"
#include "core/text.h"

const ch_record_type ch_device_record_types[] = {
    {.keyword = "spring"}, {.keyword = "teleport"},
    {.keyword = "lift"},   {.keyword = "door", .max = CH_MAX_DOORS},
    {.keyword = "switch"}, {0},
};

typedef struct written_device {
    ch_device device;
    const char *id;
    int door_height;
    bool is_open;
    const ch_word *door;
} written_device;

#define WRITTEN(member) offsetof(written_device, member)
#define PLACE(key, member)                                                                         \
    { key, CH_PAIR, WRITTEN(device.member), .required = true, .max = CH_MAX_MAP_SIDE }

static const ch_field spring_fields[] = {
    PLACE("position", position),
    {"height", CH_NUMBER, WRITTEN(device.height), .required = true, .min = CH_MIN_SPRING,
     .max = CH_MAX_DEVICE_SIZE},
    {0},
};

static const ch_field teleport_fields[] = {
    PLACE("from", position),
    PLACE("to", to),
    {"both", CH_FLAG, WRITTEN(device.both), .fallback = "no"},
    {0},
};

static const ch_field lift_fields[] = {
    {"id", CH_ID, WRITTEN(id), .word = 1, .required = true},
    PLACE("position", position),
    PLACE("to", to),
    {"width", CH_INT, WRITTEN(device.width), .fallback = "3", .min = 1, .max = CH_MAX_DEVICE_SIZE},
    {"speed", CH_NUMBER, WRITTEN(device.speed), .fallback = "3", .min = CH_MIN_SPEED,
     .max = CH_MAX_SPEED},
    {"wait", CH_NUMBER, WRITTEN(device.wait), .fallback = "1", .max = CH_MAX_LIFT_WAIT},
    {0},
};

static const ch_field door_fields[] = {
    {"id", CH_ID, WRITTEN(id), .word = 1, .required = true},
    PLACE("position", position),
    {"height", CH_INT, WRITTEN(door_height), .fallback = "2", .min = 1, .max = CH_MAX_DEVICE_SIZE},
    {"open", CH_FLAG, WRITTEN(is_open), .fallback = "no"},
    {0},
};

static const ch_field switch_fields[] = {
    PLACE("position", position),
    {"door", CH_CUSTOM, WRITTEN(door), .required = true},
    {0},
};

static const ch_field *const fields_of[] = {
    [CH_SPRING] = spring_fields, [CH_TELEPORT] = teleport_fields, [CH_LIFT] = lift_fields,
    [CH_DOOR] = door_fields,     [CH_SWITCH] = switch_fields,
};

typedef struct device_reader {
    ch_reader *reader;
    ch_device *devices;
    ch_device_label *labels;
    int count;
    ch_names lifts; /* each gives the index of a device */
    ch_names doors;
    int door_count;
    uint64_t open_doors;
} device_reader;

static void read_device(device_reader *reading, const ch_record *record, ch_device_kind kind) {
    written_device written = {.device = {.kind = kind}};
    const bool is_sound = ch_read_fields(reading->reader, record, fields_of[kind], &written);
    ch_names *names = kind == CH_DOOR ? &reading->doors : &reading->lifts;
    const int earlier = written.id ? ch_names_set(names, written.id, reading->count) : CH_NONE;
    if (earlier != CH_NONE) {
        ch_error(reading->reader, record, record->words[0].span,
                 "there is already a %s \"%s\", on line %d", ch_device_names[kind], written.id,
                 reading->labels[earlier].record->line);
    }
    if (kind == CH_DOOR) {
        written.device.height = written.door_height;
        written.device.door = reading->door_count++ % CH_MAX_DOORS;
        reading->open_doors |= written.is_open ? ch_door_bit(written.device.door) : 0;
    }
    reading->devices[reading->count] = written.device;
    reading->labels[reading->count++] = (ch_device_label){record, written.id, is_sound};
}

static void check_device(const device_reader *reading, const ch_tiles *tiles, int index) {
    const ch_record *record = reading->labels[index].record;
    ch_buffer why = {0};
    const char *key = reading->labels[index].is_whole ? ch_device_check(tiles, index, &why) : NULL;
    if (key) {
        ch_error(reading->reader, record, ch_record_span(record, key), "%s", ch_buffer_text(&why));
    }
    ch_buffer_free(&why);
    if (reading->devices[index].kind == CH_SWITCH) {
        const int door = ch_resolve_name(reading->reader, record, ch_record_value(record, "door"),
                                         &reading->doors, "door");
        reading->devices[index].door = door == CH_NONE ? 0 : reading->devices[door].door;
    }
}

bool ch_level_read_devices(ch_reader *reader, ch_level *level) {
    const ch_document *document = level->whole;
    ch_tiles *tiles = &level->nav_map.tiles;
    int count = 0;
    for (const char *const *name = ch_device_names; *name; name++) {
        count += ch_document_count(document, *name);
    }
    device_reader reading = {.reader = reader};
    reading.devices = ch_reader_allocate(reader, (size_t)count, sizeof(ch_device));
    reading.labels = ch_reader_allocate(reader, (size_t)count, sizeof(ch_device_label));
    if (reader->out_of_memory || !ch_names_create(&reading.lifts, &reader->arena, count) ||
        !ch_names_create(&reading.doors, &reader->arena, count)) {
        return false;
    }
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        const int kind = ch_text_index(ch_device_names, record->type->keyword);
        if (kind != CH_NONE && reading.count == CH_MAX_DEVICES) {
            ch_error(reader, record, record->keyword.span,
                     "a level may have 1,000 springs, teleports, lifts, doors and switches in all");
            break;
        }
        if (kind != CH_NONE) {
            read_device(&reading, record, (ch_device_kind)kind);
        }
    }
    if (!ch_tiles_install(tiles, &reader->arena, reading.devices, reading.count)) {
        return false;
    }
    tiles->moment.open_doors = reading.open_doors;
    level->nav_map.labels = reading.labels;
    for (int index = 0; index < reading.count; index++) {
        check_device(&reading, tiles, index);
    }
    return true;
}

void ch_device_write(ch_buffer *text, const ch_device *device, const char *id) {
    const ch_device_kind kind = device->kind;
    ch_buffer_print(text, "%s ", ch_device_names[kind]);
    if (kind == CH_LIFT || kind == CH_DOOR) {
        ch_buffer_word(text, id);
        ch_buffer_print(text, " ");
    }
    ch_buffer_print(text, "%s=%d,%d", kind == CH_TELEPORT ? "from" : "position", device->position.x,
                    device->position.y);
    if (kind == CH_LIFT || kind == CH_TELEPORT) {
        ch_buffer_print(text, " to=%d,%d", device->to.x, device->to.y);
    } else if (kind == CH_SWITCH) {
        ch_buffer_print(text, " door=");
        ch_buffer_word(text, id);
    } else {
        ch_buffer_print(text, " height=%s", ch_number_format(device->height, 2).text);
    }
}
