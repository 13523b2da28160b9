/* Opens what a player names: a realm, or a campaign's file and the realm that it names. */
#include "midnight/sim/saved.h"

#include <string.h>

/* A source of one file that has already been fetched, since a pipe can be read only once. */
struct fetched {
    const ch_source *origin;
    ch_file file;
    const char *cause; /* why there is none */
};

static const char *read_fetched(void *context, const ch_request *request, ch_file *file) {
    (void)request;
    const struct fetched *fetched = context;
    *file = fetched->file;
    return fetched->cause;
}

static void report_to_origin(void *context, const ch_diagnostic *diagnostic) {
    const ch_source *origin = ((const struct fetched *)context)->origin;
    if (origin->report != NULL) {
        origin->report(origin->context, diagnostic);
    }
}

static ch_source fetch(struct fetched *fetched, const char *name, const char *named_by) {
    static const char *const extensions[] = {".realm", NULL};
    const ch_request request = {name, named_by, extensions};
    fetched->cause = fetched->origin->read(fetched->origin->context, &request, &fetched->file);
    return (ch_source){read_fetched, report_to_origin, fetched};
}

/* The game lives in its realm's memory. */
static ch_game *load_realm(ch_reader *reader, const char *name, const ch_source *source) {
    ch_realm *realm = ch_realm_load(name, source);
    if (realm == NULL) {
        return NULL;
    }
    ch_game *game = ch_arena_allocate(&realm->arena, 1, sizeof *game);
    if (game == NULL) {
        ch_reader_out_of_memory(reader);
        ch_realm_free(realm);
        return NULL;
    }
    *game = (ch_game){.realm = *realm};
    return game;
}

struct header_line {
    const ch_word *realm;
    const ch_word *fingerprint;
};

static const ch_field header_fields[] = {
    {"realm", CH_CUSTOM, offsetof(struct header_line, realm), .required = true},
    {"fingerprint", CH_CUSTOM, offsetof(struct header_line, fingerprint), .required = true},
    {0},
};

static ch_game *load_campaign(ch_reader *reader, const ch_document *document,
                              const ch_source *source) {
    const ch_record *header = &document->header;
    struct header_line line = {0};
    ch_read_fields(reader, header, header_fields, &line);
    if (line.realm == NULL || line.fingerprint == NULL) {
        return NULL;
    }
    const char *name = line.realm->text;
    struct fetched fetched = {.origin = source};
    const ch_source realm_source = fetch(&fetched, name, document->name);
    ch_game *game = fetched.cause == NULL ? load_realm(reader, name, &realm_source) : NULL;
    if (game == NULL) {
        ch_error(reader, header, line.realm->span, "cannot read \"%.160s\": %s", name,
                 fetched.cause != NULL ? fetched.cause : "it has errors");
        return NULL;
    }
    if (!ch_text_equal(line.fingerprint->text, ch_realm_fingerprint(&game->realm).text)) {
        game->realm_has_changed = true;
        ch_warning(reader, header, line.fingerprint->span,
                   "%.160s has changed since this campaign was saved", name);
    }
    game->name = ch_arena_copy(&game->realm.arena, document->name, strlen(document->name));
    game->realm_name = ch_arena_copy(&game->realm.arena, name, strlen(name));
    if (game->name == NULL || game->realm_name == NULL) {
        ch_reader_out_of_memory(reader);
    }
    ch_campaign_read(reader, document, game);
    return game;
}

ch_game *ch_game_load(const char *name, const ch_source *source) {
    static const char *const kinds[] = {"realm", "campaign", NULL};
    struct fetched fetched = {.origin = source};
    const ch_source first = fetch(&fetched, name, NULL);
    ch_reader reader = {.source = &first, .first_name = name};
    ch_game *game = NULL;
    if (fetched.cause != NULL ||
        !ch_file_is_of_kind(&first, &(ch_request){.name = name}, "campaign", kinds)) {
        game = load_realm(&reader, name, &first);
    } else {
        const ch_document *document = ch_read_document(&reader, name, &ch_campaign_grammar);
        game = document != NULL ? load_campaign(&reader, document, source) : NULL;
    }
    if (!ch_reader_finish(&reader) && game != NULL) {
        ch_realm_free(&game->realm);
        game = NULL;
    }
    ch_arena_free(reader.arena);
    return game;
}
