/* `choreo check` for a level, an orders file or a vocabulary: it loads, and nothing in it looks
   like a mistake. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "host/built_in.h"
#include "platformer/import/vocabulary.h"
#include "platformer/module.h"

#include <string.h>

static bool is_of_kind(const struct load_request *request, const char *wanted) {
    return ch_file_is_of_kind(request->source, &(ch_request){.name = request->name}, wanted,
                              platformer_toolset.kinds);
}

/* Beside the cast's bodies, the level's own are checked; and the walker, if nobody is spawned. */
static void prepare_other_bodies(ch_reader *reader, ch_level *level, const ch_cancel *cancel) {
    for (int index = 0; index < level->body_count; index++) {
        const ch_body *body = &level->bodies[index];
        const bool wanted = body->record->document == level->document ||
                            (level->cast.spawn_count == 0 && strcmp(body->name, "walker") == 0);
        const char *why = wanted && !body->flies ? ch_level_prepare(level, index, cancel) : NULL;
        if (why) {
            ch_warning(reader, body->record, body->record->span, "this body gets no graph: %s",
                       why);
            return;
        }
    }
}

/* Lists the figures of the sprite sheet that an actor can have, with a comma before each. */
static void list_sprites(ch_buffer *list) {
    static const char *const marks[] = {"_head ", "_figure_rest "};
    const ch_file *sheet = built_in_find(built_in_assets, "sprites/platformer.txt");
    for (const char *line = strstr(sheet->bytes, "\nsprite "); line;
         line = strstr(line, "\nsprite ")) {
        line += strlen("\nsprite ");
        const size_t length = strcspn(line, "_");
        for (int mark = 0; mark < CH_COUNT(marks); mark++) {
            if (strncmp(line + length, marks[mark], strlen(marks[mark])) == 0) {
                ch_buffer_print(list, ", %.*s", (int)length, line);
            }
        }
    }
}

/* The order system takes any name, since another game has sprites of its own. */
static void check_sprites(ch_reader *reader, const ch_orders *orders) {
    ch_buffer list = {0};
    list_sprites(&list);
    const int listed = (int)list.size;
    ch_buffer_print(&list, ",");
    for (const ch_actor_kind *kind = orders->actors;
         kind < orders->actors + orders->actor_count && !list.failed; kind++) {
        if (!strstr(list.bytes, ch_short_print(" %s,", kind->traits.sprite).text)) {
            ch_warning(
                reader, kind->record, ch_record_span(kind->record, "sprite"),
                "there is no sprite \"%.40s\", so it is drawn as a plain angel; write one of%.*s",
                kind->traits.sprite, listed - 1, list.bytes + 1);
        }
    }
    ch_buffer_free(&list);
}

static void check_next(ch_reader *reader, const ch_level *level) {
    const ch_landmark *exit = &level->cast.exit;
    const ch_request request = {.name = exit->text, .named_by = level->document->name};
    ch_file file = {0};
    const char *cause =
        exit->text ? reader->source->read(reader->source->context, &request, &file) : NULL;
    if (cause) {
        ch_warning(reader, exit->record, ch_record_span(exit->record, "next"),
                   "the next level, \"%s\", cannot be read: %s", exit->text, cause);
    }
}

static void check_orders(ch_reader *reader, const ch_level *level) {
    bool *is_enlisted =
        ch_reader_allocate(reader, (size_t)level->orders->actor_count, sizeof(bool));
    if (is_enlisted == NULL) {
        return;
    }
    for (int index = 0; index < level->cast.spawn_count; index++) {
        is_enlisted[level->cast.spawns[index].actor] |= level->cast.spawns[index].squad != CH_NONE;
    }
    ch_orders_check(reader, level->orders, is_enlisted);
}

static bool analyse(ch_level *level, const ch_source *files, bool has_map,
                    const ch_cancel *cancel) {
    struct converted_map converted;
    const ch_source source = import_report_source(level, files, &converted);
    if (has_map && !ch_level_prepare_bodies(level, &source, cancel)) {
        return false;
    }
    ch_reader reader = {.source = &source};
    check_orders(&reader, level);
    if (has_map) {
        prepare_other_bodies(&reader, level, cancel);
        ch_level_check_graphs(&reader, level);
        ch_cast_check(&reader, level, cancel);
        check_sprites(&reader, level->orders);
        check_next(&reader, level);
    }
    const bool fine = ch_reader_finish(&reader);
    ch_arena_free(reader.arena);
    return fine;
}

static bool check_vocabulary(const struct load_request *request) {
    ch_reader reader = {.source = request->source};
    vocabulary_read(&(struct vocabulary){0}, &reader, request->name);
    const bool fine = ch_reader_finish(&reader);
    ch_arena_free(reader.arena);
    return fine;
}

bool platformer_check(const struct load_request *request) {
    if (is_of_kind(request, "vocabulary")) {
        return check_vocabulary(request);
    }
    const bool is_orders = is_of_kind(request, "orders");
    const ch_cancel *cancel = request->call->files ? request->call->files->cancel : NULL;
    ch_level *level = is_orders ? ch_level_load_orders(request->name, request->source)
                                : platformer_read(request, cancel);
    const bool fine = level && analyse(level, request->source, !is_orders, cancel);
    ch_level_free(level);
    return fine;
}
