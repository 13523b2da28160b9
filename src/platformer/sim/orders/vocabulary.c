/* A host game's own conditions, deeds and keys. A file declares them, so that a mistyped word is
   still an error, and so that the file can be checked and played here without that game. */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

enum { MAX_WORDS = 1000 }; /* deeds, and keys */

struct declaration {
    ch_list conditions;
    ch_list deeds;
    ch_list keys;
};

static const ch_field own_fields[] = {
    {"conditions", CH_LIST, offsetof(struct declaration, conditions), .required = false},
    {"deeds", CH_LIST, offsetof(struct declaration, deeds), .required = false},
    {"keys", CH_LIST, offsetof(struct declaration, keys), .required = false},
    {0},
};

struct word_list {
    const char *key;
    ch_names *names;
    int max;
    int count;
};

static void declare(ch_reader *reader, const ch_record *record, ch_list words,
                    struct word_list *list) {
    for (int index = 0; index < words.count; index++) {
        if (ch_names_find(list->names, words.items[index]) != CH_NONE) {
            continue;
        }
        if (list->count == list->max) {
            ch_error(reader, record, ch_record_item_span(record, list->key, index),
                     "a game may have at most %d %s of its own", list->max, list->key);
            return;
        }
        ch_names_set(list->names, words.items[index], list->count++);
    }
}

bool ch_read_vocabulary(ch_reader *reader, const ch_includes *includes, ch_vocabulary *own) {
    struct word_list conditions = {"conditions", &own->conditions, .max = CH_MAX_OWN_CONDITIONS};
    struct word_list deeds = {"deeds", &own->deeds, .max = MAX_WORDS};
    struct word_list keys = {"keys", &own->keys, .max = MAX_WORDS};
    const bool has_any = ch_includes_count(includes, "own") > 0;
    if (!ch_names_create(&own->conditions, &reader->arena, has_any * conditions.max) ||
        !ch_names_create(&own->deeds, &reader->arena, has_any * deeds.max) ||
        !ch_names_create(&own->keys, &reader->arena, has_any * keys.max)) {
        ch_reader_out_of_memory(reader);
        return false;
    }
    for (int file = 0; file < includes->count; file++) {
        const ch_document *document = includes->documents[file];
        for (int index = 0; index < document->record_count; index++) {
            const ch_record *record = &document->records[index];
            struct declaration declared = {0};
            if (ch_record_is(record, "own") &&
                ch_read_fields(reader, record, own_fields, &declared)) {
                declare(reader, record, declared.conditions, &conditions);
                declare(reader, record, declared.deeds, &deeds);
                declare(reader, record, declared.keys, &keys);
            }
        }
    }
    return true;
}

bool ch_read_known_fields(ch_reader *reader, const ch_vocabulary *own, const ch_record *record,
                          const ch_field *fields, void *target) {
    ch_record *known = ch_reader_allocate(reader, 1, sizeof *known);
    ch_option *options = ch_reader_allocate(reader, (size_t)record->option_count, sizeof *options);
    if (known == NULL || options == NULL) {
        ch_read_fields(reader, NULL, fields, target);
        return false;
    }
    *known = *record;
    known->options = options;
    known->option_count = 0;
    for (int index = 0; index < record->option_count; index++) {
        const char *key = record->options[index].key.text;
        if (!ch_text_equal(key, "from") && ch_names_find(&own->keys, key) == CH_NONE) {
            options[known->option_count++] = record->options[index];
        }
    }
    return ch_read_fields(reader, known, fields, target);
}

uint64_t ch_orders_condition(const ch_orders *orders, const char *name) {
    const int bit = ch_names_find(&orders->own.conditions, name);
    return bit == CH_NONE ? 0 : UINT64_C(1) << bit;
}

static const char *value_of(const ch_record *record, const char *key) {
    const ch_word *value = record != NULL ? ch_record_value(record, key) : NULL;
    return value != NULL ? value->text : NULL;
}

const char *ch_atomic_value(const ch_atomic *atomic, const char *key) {
    return value_of(atomic != NULL ? atomic->whole_record : NULL, key);
}

const char *ch_actor_value(const ch_orders *orders, int actor, const char *key) {
    const bool is_known = ch_is_index(actor, orders->actor_count);
    return value_of(is_known ? orders->actors[actor].whole_record : NULL, key);
}
