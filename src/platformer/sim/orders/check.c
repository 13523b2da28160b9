/* Warnings of records that load, but are not what their designer meant. */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

#define DEED(deed) (1U << (deed))
#define ATTACKS (DEED(CH_MELEE) | DEED(CH_SHOOT) | DEED(CH_DASH))

/* ---- Keys that do nothing ---- */

/* The keys that not every deed heeds. */
static const struct {
    const char *key;
    unsigned deeds;
} particular_keys[] = {
    {"damage", ATTACKS},        {"knockback", ATTACKS},     {"amount", DEED(CH_HEAL)},
    {"speed", DEED(CH_SHOOT)},  {"count", DEED(CH_SHOOT)},  {"spread", DEED(CH_SHOOT)},
    {"angle", DEED(CH_SHOOT)},  {"arc", DEED(CH_SHOOT)},    {"height", DEED(CH_JUMP)},
    {"actor", DEED(CH_SUMMON)}, {"limit", DEED(CH_SUMMON)}, {"exposed", ~DEED(CH_HIDE)},
};

static const char *advice_for(const ch_atomic *atomic, const char *key) {
    if (atomic->does == CH_HEAL && ch_text_equal(key, "damage")) {
        return "; a heal takes amount=";
    }
    if (ch_is_attack(atomic->does) && ch_text_equal(key, "amount")) {
        return "; an attack takes damage=";
    }
    if (atomic->does == CH_DASH && ch_text_equal(key, "speed")) {
        return "; give the body a dash=";
    }
    if (atomic->does == CH_SUMMON && ch_text_equal(key, "count")) {
        return "; it brings one each time, up to its limit=";
    }
    return atomic->does == CH_JUMP && ch_text_equal(key, "damage") ? "; give the actor a touch="
                                                                   : "";
}

static void check_keys(ch_reader *reader, const ch_orders *orders, const ch_atomic *atomic) {
    const ch_record *record = atomic->record;
    for (int index = 0; index < CH_COUNT(particular_keys) && atomic->does != CH_OWN_DEED; index++) {
        const char *key = particular_keys[index].key;
        if ((particular_keys[index].deeds & DEED(atomic->does)) == 0 &&
            ch_record_value(record, key) && ch_names_find(&orders->own.keys, key) == CH_NONE) {
            ch_warning(reader, record, ch_record_span(record, key), "does=%s ignores %s=%s",
                       atomic->deed, key, advice_for(atomic, key));
        }
    }
    if (atomic->does == CH_SHOOT && atomic->count == 1 && ch_record_value(record, "spread")) {
        ch_warning(reader, record, ch_record_span(record, "spread"),
                   "one shot ignores spread=; add count=3 for a fan");
    }
    if (atomic->does == CH_SHOOT && atomic->arc > 0 && ch_record_value(record, "angle")) {
        ch_warning(reader, record, ch_record_span(record, "angle"),
                   "a lobbed shot ignores angle=, since it comes down on its mark");
    }
}

/* ---- Records that miss what they were meant to replace ---- */

static int count_mentions(const ch_record *record) {
    int count = record->word_count + record->option_count;
    for (int row = 0;
         record->type && record->type->block == CH_BLOCK_RECORDS && row < record->row_count;
         row++) {
        count += count_mentions(&record->rows[row]);
    }
    return count;
}

/* The first word of a spawn or a rule refers to something. That of any other record names it. */
static void note_mentions(ch_names *mentioned, const ch_record *record) {
    const bool is_named = record->type && !ch_record_is(record, "spawn");
    for (int index = is_named; index < record->word_count; index++) {
        ch_names_set(mentioned, record->words[index].text, 0);
    }
    for (int index = 0; index < record->option_count; index++) {
        const ch_option *option = &record->options[index];
        if (!ch_text_equal(option->key.text, "sprite") && !ch_text_equal(option->key.text, "id")) {
            ch_names_set(mentioned, option->value.text, 0);
        }
    }
    for (int row = 0;
         record->type && record->type->block == CH_BLOCK_RECORDS && row < record->row_count;
         row++) {
        note_mentions(mentioned, &record->rows[row]);
    }
}

static bool gather_mentions(ch_reader *reader, const ch_includes *files, ch_names *mentioned) {
    int count = 0;
    for (int file = 0; file < files->count; file++) {
        for (int index = 0; index < files->documents[file]->record_count; index++) {
            count += count_mentions(&files->documents[file]->records[index]);
        }
    }
    if (!ch_names_create(mentioned, &reader->arena, count)) {
        ch_reader_out_of_memory(reader);
        return false;
    }
    for (int file = 0; file < files->count; file++) {
        for (int index = 0; index < files->documents[file]->record_count; index++) {
            note_mentions(mentioned, &files->documents[file]->records[index]);
        }
    }
    return true;
}

static void check_replacement(ch_reader *reader, const ch_entry *entry) {
    static const char *const keys[] = {"combat", "routine"};
    const ch_record *record = entry->written;
    const char *name = record->words[0].text;
    if (ch_record_value(entry->whole, keys[0]) || ch_record_value(entry->whole, keys[1])) {
        return;
    }
    for (int index = 0; index < CH_COUNT(keys); index++) {
        const ch_word *lost = ch_record_value(entry->replaces->whole, keys[index]);
        if (lost != NULL) {
            ch_warning(reader, record, record->words[0].span,
                       "this replaces the whole of the earlier \"%.40s\", so it loses its combat "
                       "order \"%.40s\"; to change only some keys, add from=%.40s",
                       name, lost->text, name);
            return;
        }
    }
}

static void check_names(ch_reader *reader, const ch_includes *files, const ch_names *mentioned,
                        const char *keyword) {
    ch_lineage lineage;
    ch_names earlier; /* in the files before the one in hand */
    if (!ch_gather_lineage(reader, files, keyword, &lineage) ||
        !ch_names_create(&earlier, &reader->arena, lineage.count)) {
        ch_reader_out_of_memory(reader);
        return;
    }
    const ch_entry *known = lineage.entries;
    for (const ch_entry *entry = known;
         entry < lineage.entries + lineage.count && reader->warning_count <= CH_MAX_WARNINGS;
         entry++) {
        const ch_record *record = entry->written;
        const ch_word *name = &record->words[0];
        for (; known->written->document != record->document; known++) {
            ch_names_set(&earlier, known->written->words[0].text, 0);
        }
        if (entry->replaces != NULL) {
            check_replacement(reader, entry);
        } else if (ch_names_find(mentioned, name->text) == CH_NONE) {
            const char *meant = ch_names_suggest(&earlier, name->text);
            if (meant != NULL) {
                ch_warning(
                    reader, record, name->span,
                    "the %s \"%.80s\" is unused, and replaces nothing; did you mean \"%.80s\"?",
                    keyword, name->text, meant);
            }
        }
    }
}

void ch_orders_check(ch_reader *reader, const ch_orders *orders, const bool *is_enlisted) {
    static const char *const keywords[] = {"body", "atomic", "combat", "actor", "squad"};
    ch_names mentioned;
    if (!gather_mentions(reader, &orders->files, &mentioned)) {
        return;
    }
    for (int index = 0; index < CH_COUNT(keywords); index++) {
        check_names(reader, &orders->files, &mentioned, keywords[index]);
    }
    for (int index = 0; index < orders->atomic_count; index++) {
        check_keys(reader, orders, &orders->atomics[index]);
    }
    ch_check_rules(reader, orders, is_enlisted);
}
