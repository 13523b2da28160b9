/* Loads who stands on the land: lords, regiments, and the parts that the story gives them. */
#include "midnight/sim/loader.h"

#include "core/text.h"

#include <string.h>

/* Where someone starts: on a cell, or at a waypoint. */
struct start {
    const ch_word *position;
    const ch_word *at;
};

struct lord_line {
    ch_realm_lord lord;
    struct start start;
    int men[CH_TROOP_KINDS];
    ch_list recruits;
};

#define LORD(member) offsetof(struct lord_line, member)
static const ch_field lord_fields[] = {
    {"id", CH_ID, LORD(lord.id), .word = 1, .required = true},
    {"name", CH_TEXT, LORD(lord.name), .fallback = NULL},
    {"position", CH_CUSTOM, LORD(start.position), .fallback = NULL},
    {"at", CH_CUSTOM, LORD(start.at), .fallback = NULL},
    {"facing", CH_CHOICE, LORD(lord.facing), "N", .choices = ch_compass_words},
    {"race", CH_ID, LORD(lord.race), .fallback = "free"},
    {"recruited", CH_FLAG, LORD(lord.recruited), .fallback = "no"},
    {"hidden", CH_FLAG, LORD(lord.hidden), .fallback = "no"},
    {"horse", CH_FLAG, LORD(lord.horse), .fallback = "yes"},
    {"flies", CH_FLAG, LORD(lord.flies), .fallback = "no"},
    {"riders", CH_INT, LORD(men[CH_RIDERS]), "0", .max = CH_MAX_MEN},
    {"warriors", CH_INT, LORD(men[CH_WARRIORS]), "0", .max = CH_MAX_MEN},
    {"riders_energy", CH_INT, LORD(lord.companies[CH_RIDERS].energy), "88", .max = CH_MAX_ENERGY},
    {"warriors_energy", CH_INT, LORD(lord.companies[CH_WARRIORS].energy), "88",
     .max = CH_MAX_ENERGY},
    {"life", CH_INT, LORD(lord.life), "150", .min = 1, .max = 255},
    {"energy", CH_INT, LORD(lord.energy), "64", .max = CH_MAX_ENERGY},
    {"strength", CH_INT, LORD(lord.strength), "10", .max = 255},
    {"boldness", CH_INT, LORD(lord.boldness), "64", .max = 255},
    {"recruits", CH_LIST, LORD(recruits), .fallback = NULL},
    {"answers_to", CH_LIST, LORD(lord.answers_to), .fallback = NULL},
    {0},
};

struct regiment_line {
    struct start start;
    ch_troop troop;
    int men;
    int order; /* CH_NONE until a good one is read */
    const ch_word *target;
    int count;
};

#define REGIMENT(member) offsetof(struct regiment_line, member)
static const ch_field regiment_fields[] = {
    {"position", CH_CUSTOM, REGIMENT(start.position), .fallback = NULL},
    {"at", CH_CUSTOM, REGIMENT(start.at), .fallback = NULL},
    {"troop", CH_CHOICE, REGIMENT(troop), "warriors", .choices = ch_troop_words},
    {"men", CH_INT, REGIMENT(men), "1000", .max = CH_MAX_MEN},
    {"order", CH_CHOICE, REGIMENT(order), .choices = ch_regiment_order_words, .required = true},
    {"target", CH_CUSTOM, REGIMENT(target), .fallback = NULL},
    {"count", CH_INT, REGIMENT(count), "1", .min = 1, .max = CH_MAX_THINGS},
    {0},
};

struct story_line {
    const ch_word *leader;
    const ch_word *heir;
    const ch_word *capital;
    const ch_word *dark_capital;
    const ch_word *crown;
    const ch_word *lake;
    ch_list destroyers;
};

#define STORY(member) offsetof(struct story_line, member)
static const ch_field story_fields[] = {
    {"leader", CH_CUSTOM, STORY(leader), .fallback = NULL},
    {"heir", CH_CUSTOM, STORY(heir), .fallback = NULL},
    {"capital", CH_CUSTOM, STORY(capital), .fallback = NULL},
    {"dark_capital", CH_CUSTOM, STORY(dark_capital), .fallback = NULL},
    {"crown", CH_CUSTOM, STORY(crown), .fallback = NULL},
    {"lake", CH_CUSTOM, STORY(lake), .fallback = NULL},
    {"destroyers", CH_LIST, STORY(destroyers), .fallback = NULL},
    {0},
};

static ch_cell read_start(ch_realm_loader *loader, const ch_record *record, struct start start) {
    ch_cell cell = {0};
    if (start.position == NULL && start.at == NULL) {
        ch_error(&loader->reader, record, record->keyword.span,
                 "a %s needs position=x,y or at=WAYPOINT", record->type->keyword);
    } else if (start.position != NULL && start.at != NULL) {
        ch_error(&loader->reader, record, start.at->span, "give position or at, not both");
    }
    ch_loader_footing(loader, record, start.position, &cell);
    const int waypoint = ch_loader_waypoint(loader, record, start.at);
    return waypoint == CH_NONE ? cell : loader->realm->waypoints[waypoint].cell;
}

static void report_no_lord(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    ch_error_suggesting(&loader->reader, record, word->span,
                        ch_names_suggest(&loader->lord_ids, word->text), "there is no lord \"%s\"",
                        word->text);
}

static int find_lord(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    if (word == NULL) {
        return CH_NONE;
    }
    const int lord = ch_names_find(&loader->lord_ids, word->text);
    if (lord == CH_NONE) {
        report_no_lord(loader, record, word);
    }
    return lord;
}

static ch_names table_of(ch_realm_loader *loader, ch_list words) {
    ch_names table = {0};
    if (words.count > 0 && !ch_names_create(&table, &loader->reader.arena, words.count)) {
        ch_reader_out_of_memory(&loader->reader);
        return table;
    }
    for (int index = 0; index < words.count; index++) {
        ch_names_set(&table, words.items[index], index);
    }
    return table;
}

static void read_lord(ch_realm_loader *loader, const ch_record *record) {
    ch_realm *realm = loader->realm;
    struct lord_line line = {.lord = {.record = record}};
    ch_realm_lord *lord = &line.lord;
    ch_read_fields(&loader->reader, record, lord_fields, &line);
    lord->cell = read_start(loader, record, line.start);
    if (lord->id == NULL || lord->race == NULL) {
        return;
    }
    const int earlier = ch_names_find(&loader->lord_ids, lord->id);
    if (earlier != CH_NONE) {
        ch_error(&loader->reader, record, record->words[0].span,
                 "there is already a lord \"%s\", on line %d", lord->id,
                 realm->lords[earlier].record->line);
        return;
    }
    if (lord->name == NULL) {
        lord->name = record->words[0].text;
    }
    lord->recruits = table_of(loader, line.recruits);
    lord->fey = ch_text_equal(lord->race, ch_banner_words[CH_BANNER_FEY]);
    for (ch_troop troop = 0; troop < CH_TROOP_KINDS; troop++) {
        lord->companies[troop].units = ch_men_to_units(line.men[troop]);
    }
    ch_names_set(&loader->lord_ids, lord->id, realm->lord_count);
    realm->lords[realm->lord_count++] = *lord;
}

static void read_target(ch_realm_loader *loader, const ch_word *word, ch_realm_regiment *regiment) {
    const ch_record *record = regiment->record;
    if (regiment->order == CH_ORDER_WANDER) {
        if (word != NULL) {
            ch_error(&loader->reader, record, word->span, "order=wander takes no target");
        }
    } else if (word == NULL) {
        ch_error(&loader->reader, record, ch_record_span(record, "order"),
                 "order=%s needs target=%s", ch_regiment_order_words[regiment->order],
                 regiment->order == CH_ORDER_FOLLOW ? "LORD" : "WAYPOINT");
    } else if (regiment->order == CH_ORDER_FOLLOW) {
        regiment->target = find_lord(loader, record, word);
    } else if (regiment->order == CH_ORDER_GOTO && strchr(word->text, ',') != NULL) {
        ch_loader_cell(loader, record, word, &regiment->goal);
    } else {
        regiment->target = ch_loader_waypoint(loader, record, word);
        if (regiment->target != CH_NONE) {
            regiment->goal = loader->realm->waypoints[regiment->target].cell;
        }
    }
}

/* Adds `count` copies to the loader's list. */
static void enlist(ch_realm_loader *loader, const ch_realm_regiment *regiment, int count) {
    const size_t held = loader->regiments.size / sizeof *regiment;
    if (held > CH_MAX_THINGS) {
        return; /* the limit has been reported */
    }
    if (held + (size_t)count > CH_MAX_THINGS) {
        ch_error(&loader->reader, regiment->record, ch_record_span(regiment->record, "count"),
                 "too many regiments: the limit is 100,000, and this makes %zu",
                 held + (size_t)count);
    }
    for (int copy = 0; copy < count; copy++) {
        ch_buffer_append(&loader->regiments, regiment, sizeof *regiment);
    }
}

static void read_regiment(ch_realm_loader *loader, const ch_record *record) {
    struct regiment_line line = {.order = CH_NONE};
    ch_read_fields(&loader->reader, record, regiment_fields, &line);
    ch_realm_regiment regiment = {.cell = read_start(loader, record, line.start),
                                  .troop = line.troop,
                                  .units = ch_men_to_units(line.men),
                                  .target = CH_NONE,
                                  .record = record};
    if (line.order != CH_NONE) {
        regiment.order = (ch_regiment_order)line.order;
        read_target(loader, line.target, &regiment);
        enlist(loader, &regiment, line.count);
    }
}

/* Their number is known only once every `count` is read. */
static void read_regiments(ch_realm_loader *loader) {
    ch_realm *realm = loader->realm;
    ch_buffer *list = &loader->regiments;
    ch_loader_each(loader, "regiment", read_regiment);
    realm->regiments = ch_reader_allocate(&loader->reader, list->size, 1);
    if (list->failed) {
        ch_reader_out_of_memory(&loader->reader);
    } else if (realm->regiments != NULL) {
        memcpy(realm->regiments, ch_buffer_text(list), list->size);
        realm->regiment_count = (int)(list->size / sizeof *realm->regiments);
    }
    ch_buffer_free(list);
}

static int find_capital(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    const int index = ch_loader_waypoint(loader, record, word);
    if (index == CH_NONE) {
        return CH_NONE;
    }
    const ch_realm_waypoint *waypoint = &loader->realm->waypoints[index];
    if (waypoint->stronghold == CH_NONE) {
        ch_error(&loader->reader, record, word->span,
                 "a capital must be a stronghold, and waypoint %d is not one", waypoint->id);
    }
    return waypoint->stronghold;
}

/* Finding where an item stands means reading the list, so only errors that are shown do it. */
static void name_destroyers(ch_realm_loader *loader, const ch_record *record, ch_list ids) {
    int unknown = 0;
    for (int item = 0; item < ids.count && unknown <= CH_MAX_ERRORS; item++) {
        const int lord = ch_names_find(&loader->lord_ids, ids.items[item]);
        if (lord != CH_NONE) {
            loader->realm->lords[lord].destroyer = true;
        } else {
            const ch_word word = {ids.items[item], ch_record_item_span(record, "destroyers", item)};
            report_no_lord(loader, record, &word);
            unknown++;
        }
    }
}

static void read_story(ch_realm_loader *loader, const ch_record *record) {
    struct story_line line = {0};
    ch_read_fields(&loader->reader, record, story_fields, &line);
    ch_story *story = &loader->realm->story;
    story->record = record;
    story->leader = find_lord(loader, record, line.leader);
    story->heir = find_lord(loader, record, line.heir);
    story->capital = find_capital(loader, record, line.capital);
    story->dark_capital = find_capital(loader, record, line.dark_capital);
    story->has_crown = ch_loader_footing(loader, record, line.crown, &story->crown);
    story->has_lake = ch_loader_footing(loader, record, line.lake, &story->lake);
    name_destroyers(loader, record, line.destroyers);
}

void ch_loader_read_cast(ch_realm_loader *loader) {
    ch_realm *realm = loader->realm;
    realm->story =
        (ch_story){.leader = CH_NONE, .heir = CH_NONE, .capital = CH_NONE, .dark_capital = CH_NONE};
    realm->lords = ch_loader_allocate(loader, "lord", sizeof *realm->lords);
    if (!ch_names_create(&loader->lord_ids, &loader->reader.arena,
                         ch_document_count(realm->document, "lord"))) {
        ch_reader_out_of_memory(&loader->reader);
    }
    ch_loader_each(loader, "lord", read_lord);
    read_regiments(loader);
    ch_loader_each(loader, "story", read_story);
}
