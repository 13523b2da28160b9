/* Reads a campaign's file: starts a war on its realm, and moves each thing to where the file has
   it. */
#include "midnight/sim/saved.h"

#include <string.h>

enum { MAX_NIGHT = 999999999, MAX_DICE = (1 << 24) - 1 };

static const ch_record_type record_types[] = {
    {.keyword = "war", .max = 1},
    {.keyword = "news", .max = CH_CHRONICLE_LENGTH},
    {.keyword = "lord"},
    {.keyword = "stronghold", .max = CH_MAX_WAYPOINTS, .numbered = true},
    {.keyword = "regiment", .numbered = true},
    {0},
};
const ch_grammar ch_campaign_grammar = {
    .kind = "campaign",
    .tables = (const ch_record_type *const[]){record_types, NULL},
    .header_keys = (const char *const[]){"realm", "fingerprint", NULL}};

/* The realm's things of one kind, by the ids that the file has for them. */
struct roll {
    const char *kind;
    ch_names names;
    const char **ids;
    bool *is_read;
    int count;
};

struct loader {
    ch_reader *reader;
    const ch_document *document;
    ch_game *game;
    ch_war war;
    struct roll waypoints;
    struct roll strongholds;
    struct roll lords;
    struct roll regiments;
};

/* ---- Fitting the file to the realm ---- */

/* With a realm that has changed, a record that no longer fits is to be expected. */
static void misfit(struct loader *loader, const ch_record *record, ch_span span,
                   ch_short_text cause) {
    if (loader->game->realm_has_changed) {
        ch_warning(loader->reader, record, span, "%s, so this line is left out", cause.text);
    } else {
        ch_error(loader->reader, record, span, "%s", cause.text);
    }
}

static struct roll open_roll(struct loader *loader, const char *kind, int count) {
    ch_reader *reader = loader->reader;
    struct roll roll = {.kind = kind,
                        .ids = ch_reader_allocate(reader, (size_t)count, sizeof(const char *)),
                        .is_read = ch_reader_allocate(reader, (size_t)count, sizeof(bool))};
    if (!ch_names_create(&roll.names, &reader->arena, count)) {
        ch_reader_out_of_memory(reader);
    }
    return roll;
}

static void enrol(struct loader *loader, struct roll *roll, const char *id) {
    const char *kept = ch_arena_copy(&loader->reader->arena, id, strlen(id));
    if (kept == NULL) {
        ch_reader_out_of_memory(loader->reader);
    }
    if (!loader->reader->out_of_memory) {
        roll->ids[roll->count] = kept;
        ch_names_set(&roll->names, kept, roll->count++);
    }
}

static void make_rolls(struct loader *loader) {
    const ch_realm *realm = loader->war.realm;
    loader->waypoints = open_roll(loader, "waypoint", realm->waypoint_count);
    loader->strongholds = open_roll(loader, "stronghold", realm->stronghold_count);
    loader->lords = open_roll(loader, "lord", realm->lord_count);
    loader->regiments = open_roll(loader, "regiment", realm->regiment_count);
    for (int index = 0; index < realm->waypoint_count; index++) {
        enrol(loader, &loader->waypoints, ch_number_format(realm->waypoints[index].id, 0).text);
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        const int id = ch_realm_stronghold_id(realm, index);
        enrol(loader, &loader->strongholds, ch_number_format(id, 0).text);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        enrol(loader, &loader->lords, realm->lords[index].id);
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        enrol(loader, &loader->regiments, ch_number_format(index + 1, 0).text);
    }
}

/* The thing that `word` names, or CH_NONE. */
static int find(struct loader *loader, const struct roll *roll, const ch_record *record,
                const ch_word *word) {
    const int index = ch_names_find(&roll->names, word->text);
    if (index == CH_NONE) {
        misfit(loader, record, word->span,
               ch_short_print("the realm has no %s \"%.60s\"", roll->kind, word->text));
    }
    return index;
}

/* Reads the fields of a thing's own record, and returns the thing, or CH_NONE. */
static int read_thing(struct loader *loader, const struct roll *roll, const ch_record *record,
                      const ch_field *fields, void *target) {
    const bool is_sound = ch_read_fields(loader->reader, record, fields, target);
    const int index = record->word_count > 0 ? find(loader, roll, record, record->words) : CH_NONE;
    if (index == CH_NONE) {
        return CH_NONE;
    }
    if (roll->is_read[index]) {
        ch_error(loader->reader, record, record->words[0].span, "duplicate %s \"%.80s\"",
                 roll->kind, roll->ids[index]);
    }
    roll->is_read[index] = true;
    return is_sound ? index : CH_NONE;
}

static void report_missing(struct loader *loader, const struct roll *roll) {
    const ch_record *header = &loader->document->header;
    for (int index = 0; index < roll->count; index++) {
        if (!roll->is_read[index]) {
            ch_error(loader->reader, header, header->keyword.span,
                     "there is no line for the realm's %s \"%.80s\"", roll->kind, roll->ids[index]);
            return;
        }
    }
}

static bool has_footing(struct loader *loader, const ch_record *record, const char *key,
                        ch_cell cell) {
    const bool is_firm = ch_realm_is_passable(loader->war.realm, cell);
    if (!is_firm) {
        misfit(loader, record, ch_record_span(record, key),
               ch_short_print("%d,%d is impassable, or outside the map", cell.x, cell.y));
    }
    return is_firm;
}

/* ---- The records ---- */

/* All that a record may say. Each kind reads its own part. */
struct written {
    const ch_word *id;
    const ch_word *target;
    ch_cell cell;
    int choice;
    int men;
    int night;
    ch_lord lord;
    bool is_dead;
    double seed;
    int dice;
    ch_war_state state;
};

#define AT(member) offsetof(struct written, member)

static const ch_field lord_fields[] = {
    {"id", CH_CUSTOM, AT(id), .word = 1, .required = true},
    {"position", CH_PAIR, AT(lord.cell), .max = CH_MAX_MAP_SIDE - 1, .required = true},
    {"facing", CH_CHOICE, AT(lord.facing), .choices = ch_compass_words, .required = true},
    {"half_hours", CH_INT, AT(lord.time), .max = CH_TIME_IN_A_DAY, .required = true},
    {"energy", CH_INT, AT(lord.energy), .max = CH_MAX_ENERGY, .required = true},
    {"riders", CH_INT, AT(lord.companies[CH_RIDERS].units), .max = CH_MAX_MEN, .required = true},
    {"riders_energy", CH_INT, AT(lord.companies[CH_RIDERS].energy), .max = CH_MAX_ENERGY,
     .required = true},
    {"warriors", CH_INT, AT(lord.companies[CH_WARRIORS].units), .max = CH_MAX_MEN,
     .required = true},
    {"warriors_energy", CH_INT, AT(lord.companies[CH_WARRIORS].energy), .max = CH_MAX_ENERGY,
     .required = true},
    {"horse", CH_FLAG, AT(lord.horse), .fallback = "no"},
    {"recruited", CH_FLAG, AT(lord.recruited), .fallback = "no"},
    {"hidden", CH_FLAG, AT(lord.hidden), .fallback = "no"},
    {"dead", CH_FLAG, AT(is_dead), .fallback = "no"},
    {"destination", CH_PAIR, AT(lord.destination), .max = CH_MAX_MAP_SIDE - 1},
    {0},
};

static void read_lord(struct loader *loader, const ch_record *record) {
    struct written written = {0};
    ch_lord *lord = &written.lord;
    const int index = read_thing(loader, &loader->lords, record, lord_fields, &written);
    if (index == CH_NONE || !has_footing(loader, record, "position", lord->cell)) {
        return;
    }
    lord->alive = !written.is_dead;
    lord->travelling = ch_record_value(record, "destination") != NULL;
    for (ch_troop troop = 0; troop < CH_TROOP_KINDS; troop++) {
        lord->companies[troop].units = ch_men_to_units(lord->companies[troop].units);
    }
    loader->war.lords[index] = *lord;
}

static const ch_field stronghold_fields[] = {
    {"id", CH_CUSTOM, AT(id), .word = 1, .required = true},
    {"owner", CH_CHOICE, AT(choice), .choices = ch_banner_words, .required = true},
    {"men", CH_INT, AT(men), .max = CH_MAX_MEN, .required = true},
    {"fell_night", CH_INT, AT(night), .max = MAX_NIGHT},
    {0},
};

static void read_stronghold(struct loader *loader, const ch_record *record) {
    struct written written = {0};
    const int index = read_thing(loader, &loader->strongholds, record, stronghold_fields, &written);
    if (index != CH_NONE) {
        ch_stronghold *stronghold = &loader->war.strongholds[index];
        stronghold->owner = (ch_banner)written.choice;
        stronghold->units = ch_men_to_units(written.men);
        stronghold->fell_night = written.night;
    }
}

static const ch_field regiment_fields[] = {
    {"number", CH_CUSTOM, AT(id), .word = 1, .required = true},
    {"position", CH_PAIR, AT(cell), .max = CH_MAX_MAP_SIDE - 1, .required = true},
    {"order", CH_CHOICE, AT(choice), .choices = ch_regiment_order_words, .required = true},
    {"target", CH_CUSTOM, .offset = AT(target)},
    {"men", CH_INT, AT(men), .max = CH_MAX_MEN, .required = true},
    {0},
};

static void read_regiment(struct loader *loader, const ch_record *record) {
    struct written written = {0};
    const int index = read_thing(loader, &loader->regiments, record, regiment_fields, &written);
    if (index == CH_NONE || !has_footing(loader, record, "position", written.cell)) {
        return;
    }
    const ch_regiment_order order = loader->war.realm->regiments[index].order;
    if (written.choice != (int)order) {
        misfit(loader, record, ch_record_span(record, "order"),
               ch_short_print("the realm gives this regiment the order %s",
                              ch_regiment_order_words[order]));
        return;
    }
    if ((order == CH_ORDER_ROUTE || order == CH_ORDER_FOLLOW) != (written.target != NULL)) {
        ch_error(loader->reader, record, ch_record_span(record, "target"),
                 "a route or follow regiment needs target=, and no other has one");
        return;
    }
    ch_regiment *regiment = &loader->war.regiments[index];
    if (written.target != NULL) {
        const struct roll *roll = order == CH_ORDER_ROUTE ? &loader->waypoints : &loader->lords;
        const int target = find(loader, roll, record, written.target);
        if (target == CH_NONE) {
            return;
        }
        regiment->target = target;
    }
    regiment->cell = written.cell;
    regiment->units = ch_men_to_units(written.men);
}

static const ch_field news_fields[] = {
    {"event", CH_CHOICE, AT(choice), .choices = ch_news_words, .word = 1, .required = true},
    {"subject", CH_CUSTOM, AT(id), .word = 2, .required = true},
    {"night", CH_INT, AT(night), .max = MAX_NIGHT, .required = true},
    {0},
};

static void read_news(struct loader *loader, const ch_record *record) {
    static const ch_field ending = {"ending", CH_CHOICE, .choices = ch_ending_words};
    struct written written = {0};
    if (!ch_read_fields(loader->reader, record, news_fields, &written) || written.id == NULL) {
        return;
    }
    const ch_news news = (ch_news)written.choice;
    int subject = CH_NONE;
    if (news == CH_NEWS_ENDED) {
        ch_read_value(loader->reader, record, written.id, &ending, &subject);
    } else {
        const bool is_of_place = news == CH_NEWS_FELL || news == CH_NEWS_FREED;
        subject =
            find(loader, is_of_place ? &loader->strongholds : &loader->lords, record, written.id);
    }
    if (subject != CH_NONE) {
        /* The chronicle dates its news by the war, whose own record is read last. */
        loader->war.state->night = written.night;
        ch_chronicle_add(&loader->war, news, subject);
    }
}

static const ch_field war_fields[] = {
    {"night", CH_INT, AT(state.night), .max = MAX_NIGHT, .required = true},
    {"seed", CH_NUMBER, AT(seed), .max = UINT32_MAX, .required = true},
    {"dice", CH_INT, AT(dice), .max = MAX_DICE, .required = true},
    {"crown_taken", CH_FLAG, AT(state.crown_taken), .fallback = "no"},
    {"ring_dropped", CH_FLAG, AT(state.ring_dropped), .fallback = "no"},
    {"ending", CH_CHOICE, AT(choice), .choices = ch_ending_words},
    {"ended_night", CH_INT, AT(night), .max = MAX_NIGHT},
    {0},
};

static void read_war(struct loader *loader, const ch_record *record) {
    const ch_war *war = &loader->war;
    struct written written = {0};
    ch_read_fields(loader->reader, record, war_fields, &written);
    loader->game->seed = (uint32_t)written.seed;
    if (loader->game->seed != written.seed) {
        ch_error(loader->reader, record, ch_record_span(record, "seed"),
                 "seed must be a whole number");
    }
    war->state->night = written.state.night;
    war->state->dice = ch_dice_seeded((uint32_t)written.dice);
    /* The realm may have lost the crown, the heir who carries it, or the leader and so his ring. */
    const ch_story *story = &war->realm->story;
    war->state->crown_taken =
        written.state.crown_taken && story->has_crown && story->heir != CH_NONE;
    war->state->ring_dropped = written.state.ring_dropped && story->leader != CH_NONE;
    war->campaign->ending = (ch_ending)written.choice;
    war->campaign->ended_night = written.night;
}

static void read_records(struct loader *loader) {
    const ch_document *document = loader->document;
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "lord")) {
            read_lord(loader, record);
        } else if (ch_record_is(record, "stronghold")) {
            read_stronghold(loader, record);
        } else if (ch_record_is(record, "regiment")) {
            read_regiment(loader, record);
        } else if (ch_record_is(record, "news")) {
            read_news(loader, record);
        }
    }
    const ch_record *war = ch_document_find(document, "war");
    if (war != NULL) {
        read_war(loader, war);
    } else {
        ch_error(loader->reader, &document->header, document->header.keyword.span,
                 "there is no \"war\" record, which comes last; the file may be cut short");
    }
    if (!loader->game->realm_has_changed && loader->reader->error_count == 0) {
        report_missing(loader, &loader->lords);
        report_missing(loader, &loader->strongholds);
        report_missing(loader, &loader->regiments);
    }
}

void ch_campaign_read(ch_reader *reader, const ch_document *document, ch_game *game) {
    ch_realm *realm = &game->realm;
    void *state = ch_arena_allocate(&realm->arena, 1, ch_campaign_state_size(realm));
    void *scratch = ch_reader_allocate(reader, 1, ch_war_scratch_size(realm));
    if (state == NULL || scratch == NULL) {
        ch_reader_out_of_memory(reader);
        return;
    }
    game->state = state;
    struct loader loader = {reader, document, game, .war = ch_campaign_open(realm, state, scratch)};
    ch_war_start(&loader.war, 0);
    make_rolls(&loader);
    if (reader->out_of_memory) {
        return;
    }
    read_records(&loader);
    ch_journal_dusk(&loader.war);
    loader.war.campaign->night_tick = CH_NIGHT_TICKS;
    ch_campaign_step(&loader.war, (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND});
}
