/* Reads the records of the order system. Names are gathered from all the files first, so a record
   may refer to one further down, and to the one that replaces it. */
#include "platformer/sim/orders/orders.h"

#include <stdlib.h>

const char *const ch_deed_names[] = {"melee", "shoot", "dash", "block", "heal", NULL};
const char *const ch_movement_names[] = {"hold",  "chase",      "retreat", "follow",
                                         "flank", "take_cover", "protect", "search",
                                         "guard", "patrol",     NULL};

enum { MAX_SPEED = 40, MAX_EXPOSED = 100, MAX_SPACING = 32 };

static const ch_field atomic_fields[] = {
    {"name", CH_ID, offsetof(ch_atomic, name), .word = 1, .required = true},
    {"does", CH_CHOICE, offsetof(ch_atomic, does), .choices = ch_deed_names, .required = true},
    {"charge", CH_NUMBER, offsetof(ch_atomic, charge), .fallback = "0.5", .max = CH_MAX_SECONDS},
    {"duration", CH_NUMBER, offsetof(ch_atomic, duration), .max = CH_MAX_SECONDS},
    {"recovery", CH_NUMBER, offsetof(ch_atomic, recovery), .fallback = "0.5",
     .max = CH_MAX_SECONDS},
    {"range", CH_NUMBER, offsetof(ch_atomic, range), .max = CH_MAX_TILES},
    {"damage", CH_NUMBER, offsetof(ch_atomic, damage), .fallback = "1", .max = CH_MAX_HEALTH},
    {"amount", CH_NUMBER, offsetof(ch_atomic, amount), .fallback = "1", .max = CH_MAX_HEALTH},
    {"speed", CH_NUMBER, offsetof(ch_atomic, speed), .fallback = "12", .min = 1, .max = MAX_SPEED},
    {"knockback", CH_NUMBER, offsetof(ch_atomic, knockback), .fallback = "6", .max = MAX_SPEED},
    {"exposed", CH_NUMBER, offsetof(ch_atomic, exposed), .fallback = "2", .max = MAX_EXPOSED},
    {0},
};

/* The defaults that depend on what an atomic order does. */
static const struct {
    double range;
    double duration;
} deed_defaults[] = {
    [CH_MELEE] = {1.5, 0}, [CH_SHOOT] = {7, 0}, [CH_DASH] = {CH_MAX_TILES, 0.6},
    [CH_BLOCK] = {2, 1},   [CH_HEAL] = {2, 0},
};

static const ch_field combat_fields[] = {
    {"name", CH_ID, offsetof(ch_combat, name), .word = 1, .required = true},
    {0},
};

struct written_actor {
    ch_actor_kind kind;
    const ch_word *idle;
    const ch_word *combat;
    const ch_word *team;
    const ch_word *squad;
};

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
    {"leads", CH_FLAG, ACTOR(kind.leads), .fallback = "no"},
    {"idle", CH_CUSTOM, ACTOR(idle), .required = false},
    {"combat", CH_CUSTOM, ACTOR(combat), .required = false},
    {"team", CH_CUSTOM, ACTOR(team), .required = false},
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

static void read_atomic(ch_reader *reader, const ch_record *record, ch_atomic *atomic) {
    *atomic = (ch_atomic){.record = record, .name = "", .range = -1, .duration = -1};
    ch_read_fields(reader, record, atomic_fields, atomic);
    if (atomic->range < 0) {
        atomic->range = deed_defaults[atomic->does].range;
    }
    if (atomic->duration < 0) {
        atomic->duration = deed_defaults[atomic->does].duration;
    }
    if (ch_find_movement(atomic->name) != CH_NONE) {
        ch_error(reader, record, record->words[0].span,
                 "\"%s\" is a movement, so an atomic order needs another name", atomic->name);
    }
}

static void read_combat(ch_reader *reader, const ch_record *record, ch_orders *orders, int index) {
    orders->combats[index] = (ch_combat){.record = record};
    ch_read_fields(reader, record, combat_fields, &orders->combats[index]);
    ch_read_rules(reader, orders, index);
}

static ch_actor_kind read_actor(ch_reader *reader, const ch_record *record,
                                const ch_orders *orders) {
    struct written_actor written = {.kind = {.record = record, .idle = CH_GUARD}};
    ch_actor_kind *kind = &written.kind;
    kind->traits.name = "";
    ch_read_fields(reader, record, actor_fields, &written);
    ch_read_idle(reader, record, &kind->idle);
    const ch_names *combats = &orders->combat_names;
    kind->combat = ch_resolve_name(reader, record, written.combat, combats, "combat order");
    kind->team = ch_resolve_name(reader, record, written.team, combats, "combat order");
    kind->squad = ch_resolve_name(reader, record, written.squad, &orders->squad_names, "squad");
    return *kind;
}

static ch_squad_kind read_squad(ch_reader *reader, const ch_record *record,
                                const ch_orders *orders) {
    struct written_squad written = {.kind = {.record = record, .calls = {""}}};
    ch_read_fields(reader, record, squad_fields, &written);
    written.kind.panic =
        ch_resolve_name(reader, record, written.panic, &orders->combat_names, "combat order");
    return written.kind;
}

/* Gives each name of one kind of record an index, and returns how many there are. */
static int gather_names(ch_reader *reader, const ch_includes *includes, const char *keyword,
                        ch_names *names) {
    const int max = ch_includes_count(includes, keyword);
    const ch_record **latest = ch_reader_allocate(reader, (size_t)max, sizeof(ch_record *));
    if (latest == NULL || !ch_names_create(names, &reader->arena, max)) {
        ch_reader_out_of_memory(reader);
        return 0;
    }
    int count = 0;
    for (int file = 0; file < includes->count; file++) {
        const ch_document *document = includes->documents[file];
        for (int place = 0; place < document->record_count; place++) {
            const ch_record *record = &document->records[place];
            if (!ch_record_is(record, keyword) || record->word_count == 0) {
                continue;
            }
            const ch_word *name = &record->words[0];
            int index = ch_names_find(names, name->text);
            if (index == CH_NONE) {
                index = count++;
                ch_names_set(names, name->text, index);
            } else if (latest[index]->document == document) {
                ch_error(reader, record, name->span, "there is already %s %s \"%s\", on line %d",
                         keyword[0] == 'a' ? "an" : "a", keyword, name->text, latest[index]->line);
            }
            latest[index] = record;
        }
    }
    return count;
}

static int count_rules(const ch_includes *includes) {
    int count = 0;
    for (int file = 0; file < includes->count; file++) {
        const ch_document *document = includes->documents[file];
        for (int place = 0; place < document->record_count; place++) {
            const ch_record *record = &document->records[place];
            count += ch_record_is(record, "combat") ? record->row_count : 0;
        }
    }
    return count;
}

/* Each table has a spare slot at its end, where a record without a name is read for its errors. */
static bool make_room(ch_reader *reader, const ch_includes *includes, ch_orders *orders) {
    orders->atomic_count = gather_names(reader, includes, "atomic", &orders->atomic_names);
    orders->combat_count = gather_names(reader, includes, "combat", &orders->combat_names);
    orders->actor_count = gather_names(reader, includes, "actor", &orders->actor_names);
    orders->squad_count = gather_names(reader, includes, "squad", &orders->squad_names);
    orders->atomics =
        ch_reader_allocate(reader, (size_t)orders->atomic_count + 1, sizeof(ch_atomic));
    orders->combats =
        ch_reader_allocate(reader, (size_t)orders->combat_count + 1, sizeof(ch_combat));
    orders->actors =
        ch_reader_allocate(reader, (size_t)orders->actor_count + 1, sizeof(ch_actor_kind));
    orders->squads =
        ch_reader_allocate(reader, (size_t)orders->squad_count + 1, sizeof(ch_squad_kind));
    orders->rules = ch_reader_allocate(reader, (size_t)count_rules(includes), sizeof(ch_rule));
    return !reader->out_of_memory;
}

static int slot_of(const ch_record *record, const ch_names *names, int spare) {
    return record->word_count > 0 ? ch_names_find(names, record->words[0].text) : spare;
}

static void read_record(ch_reader *reader, const ch_record *record, ch_orders *orders) {
    if (ch_record_is(record, "atomic")) {
        const int slot = slot_of(record, &orders->atomic_names, orders->atomic_count);
        read_atomic(reader, record, &orders->atomics[slot]);
    } else if (ch_record_is(record, "combat")) {
        const int slot = slot_of(record, &orders->combat_names, orders->combat_count);
        read_combat(reader, record, orders, slot);
    } else if (ch_record_is(record, "actor")) {
        const int slot = slot_of(record, &orders->actor_names, orders->actor_count);
        orders->actors[slot] = read_actor(reader, record, orders);
    } else if (ch_record_is(record, "squad")) {
        const int slot = slot_of(record, &orders->squad_names, orders->squad_count);
        orders->squads[slot] = read_squad(reader, record, orders);
    }
}

static void learn(ch_actor_kind *kind, const ch_orders *orders, int combat) {
    if (combat != CH_NONE) {
        kind->movements |= orders->combats[combat].movements;
        kind->deeds |= orders->combats[combat].deeds;
        kind->shortest_range =
            ch_min_real(kind->shortest_range, orders->combats[combat].shortest_range);
    }
}

/* An actor has no role but what its rules say: whoever can `flank` is given a place, and so on. */
static void sum_up_rules(ch_orders *orders) {
    for (int index = 0; index < orders->combat_count; index++) {
        ch_combat *combat = &orders->combats[index];
        combat->shortest_range = CH_MAX_MAP_SIDE;
        for (int place = 0; place < combat->rule_count; place++) {
            const ch_rule *rule = &orders->rules[combat->first_rule + place];
            combat->movements |= 1U << rule->movement;
            if (rule->atomic != CH_NONE) {
                const ch_atomic *atomic = &orders->atomics[rule->atomic];
                combat->deeds |= 1U << atomic->does;
                if (atomic->does == CH_MELEE || atomic->does == CH_SHOOT) {
                    combat->shortest_range = ch_min_real(combat->shortest_range, atomic->range);
                }
            }
        }
    }
    for (int index = 0; index < orders->actor_count; index++) {
        ch_actor_kind *kind = &orders->actors[index];
        kind->shortest_range = CH_MAX_MAP_SIDE;
        learn(kind, orders, kind->combat);
        learn(kind, orders, kind->team);
    }
}

ch_orders *ch_orders_read(ch_reader *reader, const ch_includes *includes) {
    if (includes->lacks_file) {
        return NULL;
    }
    ch_orders *orders = ch_reader_allocate(reader, 1, sizeof *orders);
    if (orders == NULL || !make_room(reader, includes, orders)) {
        return NULL;
    }
    for (int file = 0; file < includes->count; file++) {
        const ch_document *document = includes->documents[file];
        for (int place = 0; place < document->record_count; place++) {
            read_record(reader, &document->records[place], orders);
        }
    }
    sum_up_rules(orders);
    return orders;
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
