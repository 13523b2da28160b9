#include "core/sample.h"

static const char *const troops[] = {"warriors", "riders", NULL};

static const ch_field thing_fields[] = {
    {"id", CH_INT, offsetof(struct sample_thing, id), .word = 1, .required = true, .max = 99},
    {"name", CH_TEXT, offsetof(struct sample_thing, name), .fallback = ""},
    {"position", CH_PAIR, offsetof(struct sample_thing, position), .min = -9, .max = 999},
    {"men", CH_INT, offsetof(struct sample_thing, men), .fallback = "1000", .max = 10000},
    {"speed", CH_NUMBER, offsetof(struct sample_thing, speed), .fallback = "1.5", .max = 2000},
    {"hidden", CH_FLAG, offsetof(struct sample_thing, hidden), .fallback = "no"},
    {"troop", CH_CHOICE, offsetof(struct sample_thing, troop), .choices = troops},
    {"friends", CH_LIST, offsetof(struct sample_thing, friends), .fallback = ""},
    {"colour", CH_COLOUR, offsetof(struct sample_thing, colour), .fallback = "#000"},
    {0},
};

static const ch_record_type records[] = {
    {"waypoint", .max = 50, .numbered = true},
    {"map", .max = 1, .block = CH_BLOCK_MAP},
    {"player", .block = CH_BLOCK_NUMBERS, .no_block_with = "mirror"},
    {"combat", .block = CH_BLOCK_RECORDS},
    {"use", .block = CH_BLOCK_NONE},
    {0},
};
static const ch_record_type *const tables[] = {records, NULL};
static const ch_grammar grammar = {"sample", .tables = tables};

static void read_records(ch_reader *reader, const ch_document *document, struct sample *sample) {
    for (int index = 0; document && index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "waypoint")) {
            ch_read_fields(reader, record, thing_fields, &sample->thing);
        } else if (ch_record_is(record, "map")) {
            ch_read_map(reader, record, ".#f", &sample->map);
        } else if (ch_record_is(record, "use")) {
            const ch_word *name = &record->words[0];
            read_records(reader,
                         ch_read_named_document(reader, record, name->span, name->text, &grammar),
                         sample);
        }
    }
}

bool sample_load_files(struct sample *sample, const ch_file *files, int count) {
    *sample = (struct sample){.memory = {.files = files, .file_count = count}};
    const ch_source source = ch_memory_source(&sample->memory);
    ch_reader reader = {.source = &source};
    sample->document = ch_read_document(&reader, files[0].name, &grammar);
    read_records(&reader, sample->document, sample);
    const bool loaded = ch_reader_finish(&reader);
    sample->arena = reader.arena;
    return loaded;
}

bool sample_load(struct sample *sample, const char *text) {
    const ch_file file = test_file("a.sample", text);
    return sample_load_files(sample, &file, 1);
}
