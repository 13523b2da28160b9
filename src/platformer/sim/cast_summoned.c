/* A step allocates nothing, so all who may ever be summoned at one time have their places in the
   cast from the start. Each summoner has its own, which are used again as their owners die. */
#include "platformer/sim/level.h"

enum { MAX_SUMMONED = 10000, MAX_GENERATIONS = 8 };

struct census {
    ch_reader *reader;
    const ch_orders *orders;
    int line[MAX_GENERATIONS]; /* the actors that summon each other down to the one in hand */
    int count;
};

static bool refuse(const struct census *census, const ch_atomic *order, const char *why) {
    ch_error(census->reader, order->record, ch_record_span(order->record, "actor"), "%s", why);
    return false;
}

/* Counts those that an actor may bring, and theirs. False after an error. */
static bool count_summoned(struct census *census, int actor, int generation) {
    const ch_actor_kind *kind = &census->orders->actors[actor];
    census->line[generation] = actor;
    for (int index = 0; index < kind->repertoire.summon_count; index++) {
        const ch_atomic *order = &census->orders->atomics[kind->repertoire.summons[index]];
        for (int elder = 0; elder <= generation; elder++) {
            if (census->line[elder] == order->actor) {
                return refuse(census, order,
                              "this summons its own summoner's kind, so they would multiply "
                              "without limit; summon an actor that does not");
            }
        }
        if (generation + 1 == MAX_GENERATIONS) {
            return refuse(census, order, "summoners who summon summoners may go at most 8 deep");
        }
        for (int place = 0; place < order->limit; place++) {
            if (++census->count > MAX_SUMMONED) {
                return refuse(census, order,
                              "more than 10,000 could be summoned at one time, counting those that "
                              "the summoned summon; lower a limit=");
            }
            if (!count_summoned(census, order->actor, generation + 1)) {
                return false;
            }
        }
    }
    return true;
}

/* One who is summoned has its summoner's post and patrol, and him for a buddy. */
static void add_places(ch_level *level, int summoner) {
    ch_cast *cast = &level->cast;
    const ch_actor_kind *kind = &level->orders->actors[cast->spawns[summoner].actor];
    cast->spawns[summoner].first_summoned = cast->spawn_count;
    for (int index = 0; index < kind->traits.summon_count; index++) {
        const ch_actor_kind *summoned = &level->orders->actors[kind->traits.summons[index]];
        ch_spawn spawn = cast->spawns[summoner];
        spawn.id = summoned->traits.name;
        spawn.actor = kind->traits.summons[index];
        spawn.body = ch_names_find(&level->body_names, summoned->traits.body);
        spawn.squad = summoned->squad;
        spawn.buddy = summoner;
        spawn.idle = summoned->idle;
        spawn.fits = false;
        for (int place = 0; place < ch_places_for(level->orders, kind, index); place++) {
            cast->spawns[cast->spawn_count++] = spawn;
        }
    }
}

void ch_cast_add_summoned(ch_reader *reader, ch_level *level) {
    ch_cast *cast = &level->cast;
    struct census census = {reader, level->orders, .count = 0};
    cast->written_count = cast->spawn_count;
    for (int index = 0; index < cast->written_count; index++) {
        if (cast->spawns[index].actor == CH_NONE ||
            !count_summoned(&census, cast->spawns[index].actor, 0)) {
            return;
        }
    }
    ch_spawn *all =
        census.count == 0
            ? NULL
            : ch_reader_allocate(reader, (size_t)cast->written_count + (size_t)census.count,
                                 sizeof *all);
    if (all == NULL) {
        return;
    }
    for (int index = 0; index < cast->written_count; index++) {
        all[index] = cast->spawns[index];
    }
    cast->spawns = all;
    for (int index = 0; index < cast->spawn_count; index++) {
        add_places(level, index);
    }
}
