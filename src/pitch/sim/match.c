/* Reads a match file. Every record and key is optional but the two teams' tactics. */
#include "pitch/sim/match.h"

#include "core/text.h"
#include "pitch/sim/table.h"

#include <string.h>

static const ch_record_type record_types[] = {
    {.keyword = "team", .max = CH_TEAMS},
    {.keyword = "player", .numbered = true},
    {.keyword = "spare", .max = CH_MAX_TACTICS - CH_TEAMS},
    {.keyword = "table", .max = 1},
    {.keyword = "demonstration", .max = 1},
    {.keyword = "clock", .max = 1},
    {.keyword = "ball", .max = 1},
    {.keyword = "run", .max = 1},
    {.keyword = "chase", .max = 1},
    {.keyword = "trap", .max = 1},
    {.keyword = "dribble", .max = 1},
    {.keyword = "pass", .max = 1},
    {.keyword = "loft", .max = 1},
    {.keyword = "shoot", .max = 1},
    {.keyword = "aftertouch", .max = 1},
    {.keyword = "head", .max = 1},
    {.keyword = "tackle", .max = 1},
    {.keyword = "slide", .max = 1},
    {.keyword = "keeper", .max = 1},
    {.keyword = "restart", .max = 1},
    {0},
};

static const ch_grammar grammar = {
    .kind = "match",
    .tables = (const ch_record_type *const[]){record_types, NULL},
    .extensions = (const char *const[]){".match", NULL},
};

static const ch_field spare_fields[] = {
    {"tactic", CH_CUSTOM, .required = true},
    {0},
};

static const ch_field table_fields[] = {
    {"sampling", CH_CHOICE, offsetof(ch_match, sampling), "bilinear", .choices = ch_sampling_names},
    {0},
};

static const ch_field demonstration_fields[] = {
    {"teams", CH_INT, offsetof(ch_demonstration, teams), "2", .min = 1, .max = CH_TEAMS},
    {"player", CH_INT, offsetof(ch_demonstration, player), "0", .max = CH_OUTFIELD_PLAYERS},
    {"speed", CH_NUMBER, offsetof(ch_demonstration, speed), "200", .min = 10, .max = 1000},
    {"tour_speed", CH_NUMBER, offsetof(ch_demonstration, tour_speed), "75", .max = 500},
    {"caption", CH_TEXT, offsetof(ch_demonstration, caption), .fallback = ""},
    {0},
};

static int find_tactic(const ch_match *match, const ch_document *document) {
    for (int index = 0; index < match->tactic_count; index++) {
        if (strcmp(match->tactics[index]->document->name, document->name) == 0) {
            return index;
        }
    }
    return CH_NONE;
}

/* Returns its index, or CH_NONE when it does not load. A file is held only once. */
static int add_tactic(ch_reader *reader, ch_match *match, const ch_document *document) {
    if (document == NULL) {
        return CH_NONE;
    }
    const int known = find_tactic(match, document);
    if (known != CH_NONE) {
        return known;
    }
    const ch_tactic *tactic = ch_tactic_read(reader, document);
    if (tactic == NULL) {
        return CH_NONE;
    }
    match->tactics[match->tactic_count] = tactic;
    return match->tactic_count++;
}

static int add_named_tactic(ch_reader *reader, ch_match *match, const ch_record *record) {
    const ch_word *name = ch_record_value(record, "tactic");
    if (name == NULL) {
        return CH_NONE;
    }
    return add_tactic(
        reader, match,
        ch_read_named_document(reader, record, name->span, name->text, &ch_tactic_grammar));
}

/* The home team's first, then the away team's, then the spares. */
static void read_tactics(ch_reader *reader, ch_match *match) {
    const ch_document *document = match->document;
    for (int side = 0; side < CH_TEAMS; side++) {
        ch_team *team = &match->teams[side];
        if (team->record != NULL) {
            team->tactic = add_named_tactic(reader, match, team->record);
        } else if (side < match->demonstration.teams) {
            ch_error(reader, &document->header, document->header.keyword.span,
                     "the %s team is missing; add a line such as: team %s tactic=\"4-4-2\"",
                     ch_team_side_names[side], ch_team_side_names[side]);
        }
    }
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "spare")) {
            const ch_word *name = NULL;
            ch_read_fields(reader, record, spare_fields, (void *)&name);
            add_named_tactic(reader, match, record);
        }
    }
}

const ch_record *ch_match_record(const ch_match *match, const char *keyword) {
    return match->document != NULL ? ch_document_find(match->document, keyword) : NULL;
}

/* The numbers of `document`, or the defaults when that is NULL, and the usual teams. */
static ch_match *create_match(ch_reader *reader, const ch_document *document) {
    ch_match *match = ch_reader_allocate(reader, 1, sizeof *match);
    const ch_tactic **tactics = ch_reader_allocate(reader, CH_MAX_TACTICS, sizeof(ch_tactic *));
    if (match == NULL || tactics == NULL) {
        return NULL;
    }
    match->document = document;
    match->title = document != NULL ? document->title : "";
    match->tactics = tactics;
    for (int side = 0; side < CH_TEAMS; side++) {
        match->teams[side] = ch_team_usual(side);
    }
    for (int index = 0; index < CH_RULE_GROUPS; index++) {
        const ch_rule_group *group = &ch_rule_groups[index];
        ch_read_fields(reader, ch_match_record(match, group->keyword), group->fields,
                       &match->rules);
    }
    ch_read_fields(reader, ch_match_record(match, "table"), table_fields, match);
    const ch_record *demonstration = ch_match_record(match, "demonstration");
    ch_read_fields(reader, demonstration, demonstration_fields, &match->demonstration);
    match->demonstration.on = demonstration != NULL;
    return match;
}

static ch_match *finish(ch_reader *reader, ch_match *match) {
    if (!ch_reader_finish(reader) || match == NULL) {
        return NULL;
    }
    match->arena = reader->arena;
    return match;
}

bool ch_match_is_file(const char *name, const ch_source *source) {
    static const char *const extensions[] = {".tactic", ".match", NULL};
    static const char *const kinds[] = {"tactic", "match", NULL};
    const ch_request request = {name, NULL, extensions};
    return ch_file_is_of_kind(source, &request, "match", kinds) && !ch_text_ends_with(name, ".tac");
}

ch_match *ch_match_load(const char *name, const ch_source *source) {
    ch_reader reader = {.source = source};
    const ch_document *document = ch_read_document(&reader, name, &grammar);
    ch_match *match = document != NULL ? create_match(&reader, document) : NULL;
    if (match != NULL) {
        ch_teams_read(&reader, document, match->teams);
        read_tactics(&reader, match);
    }
    return finish(&reader, match);
}

ch_match *ch_match_of_defaults(const ch_source *source) {
    ch_reader reader = {.source = source};
    return finish(&reader, create_match(&reader, NULL));
}

ch_match ch_match_fixture(const ch_match *model, const ch_tactic *tactics[CH_TEAMS]) {
    ch_match fixture = *model;
    fixture.demonstration.on = false;
    fixture.demonstration.teams = CH_TEAMS;
    fixture.teams[CH_HOME].tactic = CH_HOME;
    fixture.teams[CH_AWAY].tactic = CH_AWAY;
    fixture.tactics = tactics;
    fixture.tactic_count = CH_TEAMS;
    fixture.borrows_tactics = true;
    fixture.arena = (ch_arena){0};
    return fixture;
}

ch_match *ch_match_create(const ch_tactic *home, const ch_tactic *away, const ch_match *model) {
    ch_memory unread = {0};
    const ch_source source = ch_memory_source(&unread);
    ch_reader reader = {.source = &source};
    ch_match *match = create_match(&reader, NULL);
    if (match != NULL) {
        match->tactics[CH_HOME] = home;
        match->tactics[CH_AWAY] = away;
        *match = ch_match_fixture(model != NULL ? model : match, match->tactics);
    }
    return finish(&reader, match);
}

ch_match *ch_match_of_tactics(const char *home, const char *away, const ch_source *source) {
    ch_reader reader = {.source = source};
    ch_match *match = create_match(&reader, NULL);
    if (match != NULL) {
        add_tactic(&reader, match, ch_read_document(&reader, home, &ch_tactic_grammar));
        if (strcmp(home, away) != 0) {
            match->teams[CH_AWAY].tactic =
                add_tactic(&reader, match, ch_read_document(&reader, away, &ch_tactic_grammar));
        }
        match->title = match->tactic_count > 0 ? match->tactics[0]->title : "";
    }
    return finish(&reader, match);
}

static void warn_of_file(const ch_source *source, const char *name, const char *message) {
    if (source->report != NULL) {
        source->report(source->context, &(ch_diagnostic){CH_WARNING, name, 0, 0, message, ""});
    }
}

void ch_match_offer_tactic(ch_match *match, const char *name, const ch_source *source) {
    if (match->tactic_count == CH_MAX_TACTICS) {
        warn_of_file(source, name, "left out of the formations: a match holds at most 256");
        return;
    }
    const ch_source quiet = {.read = source->read, .context = source->context};
    ch_tactic *tactic = ch_tactic_load(name, &quiet);
    if (tactic == NULL) {
        warn_of_file(
            source, name,
            "left out of the formations, since it does not load; `choreo check` on it says why");
    } else if (find_tactic(match, tactic->document) != CH_NONE) {
        ch_tactic_free(tactic);
    } else {
        match->tactics[match->tactic_count++] = tactic;
    }
}

void ch_match_free(ch_match *match) {
    if (match == NULL) {
        return;
    }
    for (int index = 0; !match->borrows_tactics && index < match->tactic_count; index++) {
        ch_arena_free(match->tactics[index]->arena);
    }
    ch_arena_free(match->arena);
}

int ch_match_tactic_count(const ch_match *match) {
    return match->tactic_count;
}

const ch_tactic *ch_match_tactic(const ch_match *match, int index) {
    return index >= 0 && index < match->tactic_count ? match->tactics[index] : NULL;
}
