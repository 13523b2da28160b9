/* Reads the records of the order system. */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

const char *const ch_movement_names[] = {"hold",       "chase",   "retreat", "follow", "flank",
                                         "take_cover", "protect", "search",  "guard",  "patrol",
                                         "march",      "pace",    NULL};

enum { MAX_SPACING = 32 };

static const ch_field combat_fields[] = {
    {"name", CH_ID, offsetof(ch_combat, name), .word = 1, .required = true},
    {0},
};

struct written_actor {
    ch_actor_kind kind;
    const ch_word *idle;
    const ch_word *combat;
    const ch_word *team;
    const ch_word *routine;
    const ch_word *squad;
};

static const char *const buddy_choices[] = {"named", "most_wounded", NULL};

#define ACTOR(member) offsetof(struct written_actor, member)
static const ch_field actor_fields[] = {
    {"name", CH_ID, ACTOR(kind.traits.name), .word = 1, .required = true},
    {"body", CH_ID, ACTOR(kind.traits.body), .fallback = "walker"},
    {"sprite", CH_ID, ACTOR(kind.traits.sprite), .fallback = "charger"},
    {"colour", CH_COLOUR, ACTOR(kind.traits.colour), .fallback = "#f08a3c"},
    {"health", CH_NUMBER, ACTOR(kind.traits.health), .fallback = "6", .min = 0.01,
     .max = CH_MAX_HEALTH},
    {"sight", CH_NUMBER, ACTOR(kind.traits.sight), .fallback = "12", .max = CH_MAX_TILES},
    {"forget", CH_NUMBER, ACTOR(kind.forget), .fallback = "4", .max = CH_MAX_SECONDS},
    {"touch", CH_NUMBER, ACTOR(kind.traits.touch), .fallback = "0", .max = CH_MAX_HEALTH},
    {"stomp", CH_NUMBER, ACTOR(kind.traits.stomp), .fallback = "0", .max = CH_MAX_HEALTH},
    {"buddy", CH_CHOICE, ACTOR(kind.buddy), .fallback = "named", .choices = buddy_choices},
    {"leads", CH_FLAG, ACTOR(kind.leads), .fallback = "no"},
    {"idle", CH_CUSTOM, ACTOR(idle), .required = false},
    {"combat", CH_CUSTOM, ACTOR(combat), .required = false},
    {"team", CH_CUSTOM, ACTOR(team), .required = false},
    {"routine", CH_CUSTOM, ACTOR(routine), .required = false},
    {"squad", CH_CUSTOM, ACTOR(squad), .required = false},
    {0},
};

struct written_squad {
    ch_squad_kind kind;
    const ch_word *panic;
};

static const char *const target_choices[] = {"nearest", "weakest", NULL};

#define SQUAD(member) offsetof(struct written_squad, member)
static const ch_field squad_fields[] = {
    {"name", CH_ID, SQUAD(kind.name), .word = 1, .required = true},
    {"alert", CH_NUMBER, SQUAD(kind.alert), .fallback = "8", .max = CH_MAX_TILES},
    {"spacing", CH_NUMBER, SQUAD(kind.spacing), .fallback = "4", .min = 1, .max = MAX_SPACING},
    {"patience", CH_NUMBER, SQUAD(kind.patience), .fallback = "3", .max = CH_MAX_SECONDS},
    {"disarray", CH_NUMBER, SQUAD(kind.disarray), .fallback = "4", .max = CH_MAX_SECONDS},
    {"attackers", CH_INT, SQUAD(kind.attackers), .fallback = "3", .min = 1,
     .max = CH_MAX_ATTACKERS},
    {"shooters", CH_INT, SQUAD(kind.shooters), .fallback = "2", .min = 1, .max = CH_MAX_ATTACKERS},
    {"succession", CH_FLAG, SQUAD(kind.succession), .fallback = "yes"},
    {"target", CH_CHOICE, SQUAD(kind.target), .fallback = "nearest", .choices = target_choices},
    {"panic", CH_CUSTOM, SQUAD(panic), .required = false},
    {"say_spot", CH_TEXT, SQUAD(kind.calls[CH_CALL_SPOT]), .fallback = "There!"},
    {"say_left", CH_TEXT, SQUAD(kind.calls[CH_CALL_LEFT]), .fallback = "Going left!"},
    {"say_right", CH_TEXT, SQUAD(kind.calls[CH_CALL_RIGHT]), .fallback = "Going right!"},
    {"say_above", CH_TEXT, SQUAD(kind.calls[CH_CALL_ABOVE]), .fallback = "From above!"},
    {"say_signal", CH_TEXT, SQUAD(kind.calls[CH_CALL_SIGNAL]), .fallback = "Now!"},
    {"say_cover", CH_TEXT, SQUAD(kind.calls[CH_CALL_COVER]), .fallback = "Cover me!"},
    {"say_protect", CH_TEXT, SQUAD(kind.calls[CH_CALL_PROTECT]), .fallback = "Behind me!"},
    {"say_panic", CH_TEXT, SQUAD(kind.calls[CH_CALL_PANIC]), .fallback = "He has fallen!"},
    {"say_take_over", CH_TEXT, SQUAD(kind.calls[CH_CALL_TAKE_OVER]), .fallback = "On me!"},
    {0},
};

int ch_resolve_name(ch_reader *reader, const ch_record *record, const ch_word *word,
                    const ch_names *names, const char *kind) {
    if (word == NULL) {
        return CH_NONE;
    }
    const int index = ch_names_find(names, word->text);
    if (index == CH_NONE) {
        ch_error_suggesting(reader, record, word->span, ch_names_suggest(names, word->text),
                            "there is no %s \"%s\"", kind, word->text);
    }
    return index;
}

int ch_resolve_optional(ch_reader *reader, const ch_record *record, const ch_word *word,
                        const ch_names *names, const char *kind) {
    if (word != NULL && ch_text_equal(word->text, "none")) {
        return ch_names_find(names, word->text);
    }
    return ch_resolve_name(reader, record, word, names, kind);
}

void ch_read_idle(ch_reader *reader, const ch_record *record, ch_movement *idle) {
    static const char *const names[] = {"guard", "patrol", "follow", NULL};
    static const ch_movement movements[] = {CH_GUARD, CH_PATROL, CH_FOLLOW};
    static const ch_field field = {"idle", CH_CHOICE, .choices = names};
    const ch_word *word = ch_record_value(record, "idle");
    int choice = 0;
    if (word != NULL && ch_read_value(reader, record, word, &field, &choice)) {
        *idle = movements[choice];
    }
}

static void read_combat(ch_reader *reader, ch_orders *orders, const ch_entry *entry) {
    orders->combats[entry->index] = (ch_combat){.record = entry->written};
    ch_read_fields(reader, entry->written, combat_fields, &orders->combats[entry->index]);
    ch_read_rules(reader, orders, entry->index);
}

static void read_actor(ch_reader *reader, const ch_orders *orders, const ch_entry *entry) {
    const ch_record *record = entry->whole;
    struct written_actor written = {
        .kind = {entry->written, record, .traits.name = "", .idle = CH_GUARD}};
    ch_actor_kind *kind = &written.kind;
    ch_read_known_fields(reader, &orders->own, record, actor_fields, &written);
    ch_read_idle(reader, record, &kind->idle);
    const ch_names *combats = &orders->combat_names;
    kind->combat = ch_resolve_optional(reader, record, written.combat, combats, "combat order");
    kind->team = ch_resolve_optional(reader, record, written.team, combats, "combat order");
    kind->routine = ch_resolve_optional(reader, record, written.routine, combats, "combat order");
    kind->squad = ch_resolve_optional(reader, record, written.squad, &orders->squad_names, "squad");
    orders->actors[entry->index] = *kind;
}

static void read_squad(ch_reader *reader, const ch_orders *orders, const ch_entry *entry) {
    struct written_squad written = {.kind = {.record = entry->written, .calls = {""}}};
    ch_read_known_fields(reader, &orders->own, entry->whole, squad_fields, &written);
    written.kind.panic = ch_resolve_optional(reader, entry->whole, written.panic,
                                             &orders->combat_names, "combat order");
    orders->squads[entry->index] = written.kind;
}

static int count_rules(const ch_lineage *combats) {
    int count = 0;
    for (int index = 0; index < combats->count; index++) {
        count += combats->entries[index].written->row_count;
    }
    return count;
}

struct lineages {
    ch_lineage atomics;
    ch_lineage combats;
    ch_lineage actors;
    ch_lineage squads;
};

/* A table has a spare slot at its end, where a record without a name is read for its errors. */
static void *make_table(ch_reader *reader, const ch_lineage *lineage, size_t size, ch_names *names,
                        int *count) {
    *names = lineage->names;
    *count = lineage->name_count;
    return ch_reader_allocate(reader, (size_t)lineage->name_count + 1, size);
}

static bool make_room(ch_reader *reader, const ch_includes *includes, struct lineages *all,
                      ch_orders *orders) {
    if (!ch_gather_lineage(reader, includes, "atomic", &all->atomics) ||
        !ch_gather_lineage(reader, includes, "combat", &all->combats) ||
        !ch_gather_lineage(reader, includes, "actor", &all->actors) ||
        !ch_gather_lineage(reader, includes, "squad", &all->squads)) {
        return false;
    }
    orders->atomics = make_table(reader, &all->atomics, sizeof(ch_atomic), &orders->atomic_names,
                                 &orders->atomic_count);
    orders->combats = make_table(reader, &all->combats, sizeof(ch_combat), &orders->combat_names,
                                 &orders->combat_count);
    orders->actors = make_table(reader, &all->actors, sizeof(ch_actor_kind), &orders->actor_names,
                                &orders->actor_count);
    orders->squads = make_table(reader, &all->squads, sizeof(ch_squad_kind), &orders->squad_names,
                                &orders->squad_count);
    orders->rules = ch_reader_allocate(reader, (size_t)count_rules(&all->combats), sizeof(ch_rule));
    orders->files.documents =
        ch_reader_allocate(reader, (size_t)includes->count, sizeof(ch_document *));
    if (reader->out_of_memory) {
        return false;
    }
    orders->files.count = includes->count;
    memcpy(orders->files.documents, includes->documents,
           (size_t)includes->count * sizeof(ch_document *));
    return ch_read_vocabulary(reader, includes, &orders->own);
}

ch_orders *ch_orders_read(ch_reader *reader, const ch_includes *includes) {
    if (includes->lacks_file) {
        return NULL;
    }
    struct lineages all;
    ch_orders *orders = ch_reader_allocate(reader, 1, sizeof *orders);
    if (orders == NULL || !make_room(reader, includes, &all, orders)) {
        return NULL;
    }
    for (int index = 0; index < all.atomics.count; index++) {
        ch_read_atomic(reader, orders, &all.atomics.entries[index]);
    }
    for (int index = 0; index < all.combats.count; index++) {
        read_combat(reader, orders, &all.combats.entries[index]);
    }
    for (int index = 0; index < all.actors.count; index++) {
        read_actor(reader, orders, &all.actors.entries[index]);
    }
    for (int index = 0; index < all.squads.count; index++) {
        read_squad(reader, orders, &all.squads.entries[index]);
    }
    ch_sum_up_rules(reader, orders);
    return reader->out_of_memory ? NULL : orders;
}

int ch_orders_find_actor(const ch_orders *orders, const char *name) {
    return ch_names_find(&orders->actor_names, name);
}

const ch_actor_traits *ch_orders_traits(const ch_orders *orders, int actor) {
    return ch_is_index(actor, orders->actor_count) ? &orders->actors[actor].traits : NULL;
}

static ch_orders *load(const char *name, const ch_source *source, bool starts_from_base) {
    ch_reader reader = {.source = source};
    ch_includes includes = {0};
    const ch_document *document = ch_read_document(&reader, name, &ch_orders_grammar);
    if (document != NULL && starts_from_base) {
        ch_include_base(&reader, &includes, document);
    }
    ch_include(&reader, &includes, document);
    ch_orders *orders = ch_orders_read(&reader, &includes);
    free(includes.documents);
    if (!ch_reader_finish(&reader) || orders == NULL) {
        return NULL;
    }
    orders->arena = reader.arena;
    return orders;
}

/* The program reads every orders file on top of angels.orders. Here a file stands alone. */
static void tell_if_it_needs_base(const char *name, const ch_source *source) {
    const ch_source quiet = {source->read, NULL, source->context};
    ch_orders *orders = load(name, &quiet, true);
    if (orders != NULL) {
        ch_reader reader = {.source = source};
        ch_report_file(&reader, CH_ERROR, name, 0,
                       "it needs records of " CH_BASE_ORDERS "; add the line: use \"" CH_BASE_ORDERS
                       "\"");
        ch_reader_finish(&reader);
    }
    ch_orders_free(orders);
}

ch_orders *ch_orders_load(const char *name, const ch_source *source) {
    const ch_source with_base = ch_source_with_base_orders(source);
    ch_orders *orders = load(name, &with_base, false);
    if (orders == NULL) {
        tell_if_it_needs_base(name, &with_base);
    }
    return orders;
}

void ch_orders_free(ch_orders *orders) {
    if (orders != NULL) {
        ch_arena_free(orders->arena);
    }
}
