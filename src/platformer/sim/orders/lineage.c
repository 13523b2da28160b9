/* The records of one keyword, through all the files of a load: which replaces which, and what each
   takes `from=` another. Names are gathered first, so a record may refer to one further down, and
   to the one that replaces it. */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

enum { MAX_GENERATIONS = 64 };

struct family {
    ch_reader *reader;
    ch_lineage *lineage;
    const ch_entry **latest; /* for each name */
};

static void add_entry(struct family *family, const ch_record *record) {
    ch_lineage *lineage = family->lineage;
    ch_entry *entry = &lineage->entries[lineage->count++];
    *entry = (ch_entry){record, .index = CH_NONE};
    if (record->word_count == 0) {
        return;
    }
    const ch_word *name = &record->words[0];
    entry->index = ch_names_find(&lineage->names, name->text);
    if (entry->index == CH_NONE) {
        entry->index = lineage->name_count++;
        ch_names_set(&lineage->names, name->text, entry->index);
    }
    entry->replaces = family->latest[entry->index];
    family->latest[entry->index] = entry;
    if (entry->replaces != NULL && entry->replaces->written->document == record->document) {
        const char *keyword = record->type->keyword;
        ch_error(family->reader, record, name->span, "there is already %s %s \"%s\", on line %d",
                 keyword[0] == 'a' ? "an" : "a", keyword, name->text,
                 entry->replaces->written->line);
    }
}

/* NULL, with an error, when there is none. */
static ch_entry *parent_of(const struct family *family, const ch_entry *entry,
                           const ch_word *from) {
    const ch_record *record = entry->written;
    const int index = ch_resolve_name(family->reader, record, from, &family->lineage->names,
                                      record->type->keyword);
    if (index == CH_NONE) {
        return NULL;
    }
    const ch_entry *parent = index == entry->index ? entry->replaces : family->latest[index];
    if (parent == NULL) {
        ch_error(family->reader, record, from->span,
                 "\"%s\" cannot start from itself, since no earlier file has one of that name",
                 from->text);
        return NULL;
    }
    return &family->lineage->entries[parent - family->lineage->entries];
}

/* A record whose parent is unknown counts as malformed, so that what it lacks is no second error.
 */
static const ch_record *merge(ch_reader *reader, const ch_record *child, const ch_record *parent) {
    const int inherited = parent != NULL ? parent->option_count : 0;
    const ch_span from = ch_record_span(child, "from");
    ch_record *whole = ch_reader_allocate(reader, 1, sizeof *whole);
    ch_option *options = ch_reader_allocate(reader, (size_t)child->option_count + (size_t)inherited,
                                            sizeof *options);
    if (whole == NULL || options == NULL) {
        return child;
    }
    *whole = *child;
    whole->options = options;
    whole->malformed |= parent == NULL || parent->malformed;
    for (int index = 0; index < child->option_count; index++) {
        options[index] = child->options[index];
    }
    for (int index = 0; index < inherited; index++) {
        const ch_option *option = &parent->options[index];
        if (ch_record_value(child, option->key.text) == NULL) {
            options[whole->option_count++] =
                (ch_option){{option->key.text, from}, {option->value.text, from}};
        }
    }
    return whole;
}

static void refuse_circle(ch_reader *reader, ch_entry *const *line, int count) {
    const ch_record *record = line[0]->written;
    ch_buffer names = {0};
    for (int index = 0; index < count; index++) {
        ch_buffer_print(&names, "%.40s from ", line[index]->written->words[0].text);
    }
    ch_error(reader, record, ch_record_span(record, "from"),
             "from= goes round in a circle: %s%.40s", ch_buffer_text(&names),
             record->words[0].text);
    ch_buffer_free(&names);
}

/* Whether the line can go on to this ancestor. */
static bool may_join(ch_reader *reader, ch_entry *const *line, int count,
                     const ch_entry *ancestor) {
    for (int index = 0; index < count; index++) {
        if (line[index] == ancestor) {
            refuse_circle(reader, line + index, count - index);
            return false;
        }
    }
    if (count == MAX_GENERATIONS) {
        ch_error(reader, line[0]->written, ch_record_span(line[0]->written, "from"),
                 "from= may go through at most %d records", MAX_GENERATIONS);
    }
    return count < MAX_GENERATIONS;
}

/* Goes up to the first ancestor that is whole already, and then down again. */
static void make_whole(const struct family *family, ch_entry *entry) {
    ch_entry *line[MAX_GENERATIONS];
    int count = 0;
    while (entry != NULL && entry->whole == NULL) {
        const ch_word *from = ch_record_value(entry->written, "from");
        if (from == NULL || ch_record_is(entry->written, "combat")) {
            entry->whole = entry->written;
            break;
        }
        if (may_join(family->reader, line, count, entry)) {
            line[count++] = entry;
            entry = parent_of(family, entry, from);
        } else {
            entry = NULL;
        }
    }
    for (const ch_record *whole = entry != NULL ? entry->whole : NULL; count-- > 0;) {
        whole = merge(family->reader, line[count]->written, whole);
        line[count]->whole = whole;
    }
}

bool ch_gather_lineage(ch_reader *reader, const ch_includes *includes, const char *keyword,
                       ch_lineage *lineage) {
    const int max = ch_includes_count(includes, keyword);
    *lineage = (ch_lineage){.entries = ch_reader_allocate(reader, (size_t)max, sizeof(ch_entry))};
    struct family family = {reader, lineage,
                            ch_reader_allocate(reader, (size_t)max, sizeof(ch_entry *))};
    if (reader->out_of_memory || !ch_names_create(&lineage->names, &reader->arena, max)) {
        ch_reader_out_of_memory(reader);
        return false;
    }
    for (int file = 0; file < includes->count; file++) {
        const ch_document *document = includes->documents[file];
        for (int index = 0; index < document->record_count; index++) {
            if (ch_record_is(&document->records[index], keyword)) {
                add_entry(&family, &document->records[index]);
            }
        }
    }
    for (ch_entry *entry = lineage->entries; entry < lineage->entries + lineage->count; entry++) {
        make_whole(&family, entry);
        entry->index = entry->index == CH_NONE ? lineage->name_count : entry->index;
    }
    return !reader->out_of_memory;
}
