/* Reads the cast of a level: who they are, where they start, and how they are known. */
#include "platformer/sim/cast.h"

#include "platformer/sim/body.h"
#include "platformer/sim/level.h"

const ch_record_type ch_cast_record_types[] = {
    {.keyword = "player", .max = CH_MOST_SINS},
    {.keyword = "spawn"},
    {.keyword = "checkpoint", .max = CH_MAX_CHECKPOINTS},
    {.keyword = "sign", .max = CH_MAX_SIGNS},
    {.keyword = "exit", .max = 1},
    {0},
};

struct written_player {
    ch_cell position;
    double health;
    const ch_word *body;
    const ch_word *close;
    const ch_word *ranged;
};

#define PLAYER(member) offsetof(struct written_player, member)
static const ch_field player_fields[] = {
    {"position", CH_PAIR, PLAYER(position), .required = true, .max = CH_MAX_MAP_SIDE},
    {"health", CH_NUMBER, PLAYER(health), .fallback = "10", .min = 0.01, .max = CH_MAX_HEALTH},
    {"body", CH_CUSTOM, PLAYER(body), .required = false},
    {"close", CH_CUSTOM, PLAYER(close), .required = false},
    {"ranged", CH_CUSTOM, PLAYER(ranged), .required = false},
    {0},
};

/* For an angels.orders that has no attacks for the player. */
static const ch_atomic plain_claw = {"claw",      CH_MELEE,     .recovery = 0.3, .range = 1.8,
                                     .damage = 2, .exposed = 1, .deed = "melee", .actor = CH_NONE};
static const ch_atomic plain_fire = {
    "hellfire",   CH_SHOOT,        .recovery = 0.5, .range = 9,       .damage = 1,     .speed = 14,
    .exposed = 1, .deed = "shoot", .count = 1,      .is_aimed = true, .actor = CH_NONE};

struct written_spawn {
    ch_spawn spawn;
    int facing;
    const ch_word *actor;
    const ch_word *idle;
    const ch_word *buddy;
    const ch_word *squad;
};

static const char *const facings[] = {"left", "right", NULL};

#define SPAWN(member) offsetof(struct written_spawn, member)
static const ch_field spawn_fields[] = {
    {"actor", CH_CUSTOM, SPAWN(actor), .word = 1, .required = true},
    {"id", CH_ID, SPAWN(spawn.id), .required = false},
    {"position", CH_PAIR, SPAWN(spawn.position), .required = true, .max = CH_MAX_MAP_SIDE},
    {"to", CH_PAIR, SPAWN(spawn.to), .max = CH_MAX_MAP_SIDE},
    {"facing", CH_CHOICE, SPAWN(facing), .fallback = "left", .choices = facings},
    {"idle", CH_CUSTOM, SPAWN(idle), .required = false},
    {"buddy", CH_CUSTOM, SPAWN(buddy), .required = false},
    {"squad", CH_CUSTOM, SPAWN(squad), .required = false},
    {0},
};

static const ch_field checkpoint_fields[] = {
    {"position", CH_PAIR, offsetof(ch_landmark, position), .required = true,
     .max = CH_MAX_MAP_SIDE},
    {0},
};

static const ch_field exit_fields[] = {
    {"position", CH_PAIR, offsetof(ch_landmark, position), .required = true,
     .max = CH_MAX_MAP_SIDE},
    {"opens", CH_NUMBER, offsetof(ch_landmark, opens), .fallback = "0", .max = CH_MAX_SECONDS},
    {"next", CH_TEXT, offsetof(ch_landmark, text), .required = false},
    {0},
};

static const ch_field sign_fields[] = {
    {"text", CH_TEXT, offsetof(ch_landmark, text), .word = 1, .required = true},
    {"position", CH_PAIR, offsetof(ch_landmark, position), .required = true,
     .max = CH_MAX_MAP_SIDE},
    {0},
};

static void check_open(ch_reader *reader, const ch_level *level, const ch_record *record,
                       const char *key, ch_cell position) {
    if (ch_level_holds(reader, level, record, key, position) &&
        ch_tile_blocks(&level->nav_map.tiles, position.x, position.y)) {
        ch_error(reader, record, ch_record_span(record, key),
                 "%d,%d is a solid tile; name the tile that the feet stand in, above the floor",
                 position.x, position.y);
    }
}

static ch_atomic read_attack(ch_reader *reader, const ch_level *level, const ch_record *record,
                             const ch_word *word, const ch_atomic *plain) {
    const ch_orders *orders = level->orders;
    const int index =
        word == NULL ? ch_names_find(&orders->atomic_names, plain->name)
                     : ch_resolve_name(reader, record, word, &orders->atomic_names, "atomic order");
    if (index != CH_NONE && orders->atomics[index].does == plain->does) {
        return orders->atomics[index];
    }
    if (index != CH_NONE && word != NULL) {
        ch_error(reader, record, word->span, "this attack needs an atomic order with does=%s",
                 ch_deed_names[plain->does]);
    }
    return *plain;
}

static int default_player_body(const ch_level *level) {
    const int sin = ch_names_find(&level->body_names, "sin");
    return sin != CH_NONE ? sin : ch_max(0, ch_names_find(&level->body_names, "walker"));
}

/* `record` is NULL when the level has no player. */
static ch_player read_player(ch_reader *reader, const ch_level *level, const ch_record *record) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    struct written_player written = {0};
    const bool read = ch_read_fields(reader, record, player_fields, &written);
    ch_player player = {.record = record, .position = written.position, .health = written.health};
    player.close = read_attack(reader, level, record, written.close, &plain_claw);
    player.ranged = read_attack(reader, level, record, written.ranged, &plain_fire);
    player.body = ch_resolve_name(reader, record, written.body, &level->body_names, "body");
    if (player.body == CH_NONE) {
        player.body = default_player_body(level);
    }
    if (record == NULL) {
        player.position = ch_longest_floor(tiles, &level->bodies[player.body]);
    } else if (read) {
        check_open(reader, level, record, "position", player.position);
    }
    player.fits = ch_find_room(tiles, &level->bodies[player.body], player.position, &player.feet);
    return player;
}

static void read_idle(ch_reader *reader, const ch_level *level, struct written_spawn *written) {
    ch_spawn *spawn = &written->spawn;
    const ch_record *record = spawn->record;
    ch_read_idle(reader, record, &spawn->idle);
    if (ch_record_value(record, "to") != NULL) {
        check_open(reader, level, record, "to", spawn->to);
    } else if (spawn->idle == CH_PATROL && written->idle != NULL) {
        ch_error(reader, record, written->idle->span, "a patrol needs its other end: add to=X,Y");
    } else {
        spawn->to = ch_end_of_stroll(&level->nav_map.tiles, spawn->position);
    }
    const bool finds_buddy =
        spawn->actor != CH_NONE && level->orders->actors[spawn->actor].buddy != CH_BUDDY_NAMED;
    if (spawn->idle == CH_FOLLOW && written->buddy == NULL && !finds_buddy) {
        if (written->idle != NULL) {
            ch_error(reader, record, written->idle->span, "follow whom? Add buddy=ID");
        }
        spawn->idle = CH_GUARD;
    }
}

static ch_spawn read_spawn(ch_reader *reader, const ch_level *level, const ch_record *record) {
    const ch_orders *orders = level->orders;
    struct written_spawn written = {
        .spawn = {.record = record, .body = CH_NONE, .squad = CH_NONE, .buddy = CH_NONE}};
    ch_spawn *spawn = &written.spawn;
    if (ch_read_fields(reader, record, spawn_fields, &written)) {
        check_open(reader, level, record, "position", spawn->position);
    }
    spawn->facing = written.facing == 0 ? -1 : 1;
    spawn->actor = ch_resolve_name(reader, record, written.actor, &orders->actor_names, "actor");
    if (spawn->actor != CH_NONE) {
        const ch_actor_kind *kind = &orders->actors[spawn->actor];
        spawn->body = ch_names_find(&level->body_names, kind->traits.body);
        spawn->idle = kind->idle;
        spawn->squad = kind->squad;
    }
    if (written.squad != NULL) {
        spawn->squad =
            ch_resolve_optional(reader, record, written.squad, &orders->squad_names, "squad");
    }
    read_idle(reader, level, &written);
    spawn->fits =
        spawn->body != CH_NONE && ch_find_room(&level->nav_map.tiles, &level->bodies[spawn->body],
                                               spawn->position, &spawn->feet);
    return *spawn;
}

static void gather_ids(ch_reader *reader, const ch_cast *cast, ch_names *ids) {
    for (int index = 0; index < cast->spawn_count; index++) {
        const ch_spawn *spawn = &cast->spawns[index];
        const int earlier = spawn->id == NULL ? CH_NONE : ch_names_set(ids, spawn->id, index);
        if (earlier != CH_NONE) {
            ch_error(reader, spawn->record, ch_record_span(spawn->record, "id"),
                     "there is already a spawn \"%s\", on line %d", spawn->id,
                     cast->spawns[earlier].record->line);
        }
    }
}

static void resolve_buddies(ch_reader *reader, ch_cast *cast, const ch_names *ids) {
    for (int index = 0; index < cast->spawn_count; index++) {
        ch_spawn *spawn = &cast->spawns[index];
        const ch_word *word = ch_record_value(spawn->record, "buddy");
        spawn->buddy = ch_resolve_name(reader, spawn->record, word, ids, "spawn with the id");
        if (spawn->buddy == index) {
            ch_error(reader, spawn->record, word->span, "a spawn cannot be its own buddy");
        }
    }
}

/* A spawn without an id is its actor's name and the lowest number that is still free. */
static void make_up_ids(ch_reader *reader, ch_level *level, const ch_names *ids) {
    int *counts = ch_reader_allocate(reader, (size_t)level->orders->actor_count, sizeof *counts);
    ch_buffer id = {0};
    for (int index = 0; !reader->out_of_memory && index < level->cast.spawn_count; index++) {
        ch_spawn *spawn = &level->cast.spawns[index];
        if (spawn->id != NULL || spawn->actor == CH_NONE) {
            continue;
        }
        do {
            ch_buffer_clear(&id);
            ch_buffer_print(&id, "%s-%d", level->orders->actors[spawn->actor].traits.name,
                            ++counts[spawn->actor]);
        } while (!id.failed && ch_names_find(ids, id.bytes) != CH_NONE);
        spawn->id = id.failed ? NULL : ch_arena_copy(&reader->arena, id.bytes, id.size);
        if (spawn->id == NULL) {
            ch_reader_out_of_memory(reader);
        }
    }
    ch_buffer_free(&id);
}

static void name_spawns(ch_reader *reader, ch_level *level) {
    ch_names ids;
    if (!ch_names_create(&ids, &reader->arena, level->cast.spawn_count)) {
        ch_reader_out_of_memory(reader);
        return;
    }
    gather_ids(reader, &level->cast, &ids);
    resolve_buddies(reader, &level->cast, &ids);
    make_up_ids(reader, level, &ids);
}

static ch_landmark read_landmark(ch_reader *reader, const ch_level *level, const ch_record *record,
                                 const ch_field *fields) {
    ch_landmark landmark = {.record = record};
    if (ch_read_fields(reader, record, fields, &landmark)) {
        check_open(reader, level, record, "position", landmark.position);
    }
    return landmark;
}

static void check_bodies(ch_reader *reader, const ch_level *level) {
    for (int index = 0; index < level->orders->actor_count; index++) {
        const ch_actor_kind *kind = &level->orders->actors[index];
        const ch_word body = {kind->traits.body, ch_record_span(kind->record, "body")};
        ch_resolve_name(reader, kind->record, &body, &level->body_names, "body");
    }
}

static void read_records(ch_reader *reader, const ch_document *document, ch_level *level) {
    ch_cast *cast = &level->cast;
    int players = 0;
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (ch_record_is(record, "spawn")) {
            cast->spawns[cast->spawn_count++] = read_spawn(reader, level, record);
        } else if (ch_record_is(record, "checkpoint")) {
            cast->checkpoints[cast->checkpoint_count++] =
                read_landmark(reader, level, record, checkpoint_fields);
        } else if (ch_record_is(record, "sign")) {
            cast->signs[cast->sign_count++] = read_landmark(reader, level, record, sign_fields);
        } else if (ch_record_is(record, "exit")) {
            cast->exit = read_landmark(reader, level, record, exit_fields);
        } else if (ch_record_is(record, "player") && players < CH_MOST_SINS) {
            cast->players[players++] = read_player(reader, level, record);
        }
    }
    if (players == 0) {
        cast->players[0] = read_player(reader, level, NULL);
    }
    if (players < CH_MOST_SINS) {
        cast->players[1] = cast->players[0];
        cast->players[1].record = NULL;
    }
}

void ch_cast_read(ch_reader *reader, const ch_document *document, ch_level *level) {
    ch_cast *cast = &level->cast;
    check_bodies(reader, level);
    if (document == NULL) {
        return;
    }
    if (level->body_count == 0) {
        ch_error(reader, &document->header, document->header.keyword.span,
                 "there is no body for the player; angels.orders should define \"walker\"");
        return;
    }
    const size_t spawns = (size_t)ch_document_count(document, "spawn");
    const size_t checkpoints = (size_t)ch_document_count(document, "checkpoint");
    cast->spawns = ch_reader_allocate(reader, spawns, sizeof *cast->spawns);
    cast->checkpoints = ch_reader_allocate(reader, checkpoints, sizeof *cast->checkpoints);
    cast->signs = ch_reader_allocate(reader, (size_t)ch_document_count(document, "sign"),
                                     sizeof *cast->signs);
    cast->body_in_play = ch_reader_allocate(reader, (size_t)level->body_count, sizeof(bool));
    if (reader->out_of_memory) {
        return;
    }
    read_records(reader, document, level);
    name_spawns(reader, level);
    ch_cast_add_summoned(reader, level);
    for (int index = 0; index < CH_MOST_SINS; index++) {
        cast->body_in_play[cast->players[index].body] = true;
    }
    for (int index = 0; index < cast->spawn_count; index++) {
        if (cast->spawns[index].body != CH_NONE) {
            cast->body_in_play[cast->spawns[index].body] = true;
        }
    }
}

bool ch_cast_uses_body(const ch_level *level, int body) {
    return level->cast.body_in_play != NULL && level->cast.body_in_play[body];
}
