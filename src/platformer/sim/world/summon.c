/* Brings an angel into one of the places that its summoner has for that kind. */
#include "platformer/sim/world/play.h"

struct places {
    int first;
    int end;
};

static struct places places_of(const ch_level *level, int summoner, int kind) {
    struct places places = {.end = level->cast.spawns[summoner].first_summoned};
    for (int index = 0; index <= kind; index++) {
        places.first = places.end;
        places.end += ch_places_for(level->orders, ch_kind_of(level, summoner), index);
    }
    return places;
}

/* One who has died on this tick keeps his place and his id, for the sake of its events. */
static bool is_taken(const ch_play *play, int place) {
    const ch_fighter *holder = &play->world->angels[place].self;
    return ch_is_alive(holder) || holder->death_tick == play->world->tick;
}

int ch_count_summoned(const ch_play *play, int summoner, int kind) {
    const struct places places = places_of(play->level, summoner, kind);
    int count = 0;
    for (int place = places.first; place < places.end; place++) {
        count += is_taken(play, place);
    }
    return count;
}

/* The one that has been empty longest, or CH_NONE. */
static int free_place(const ch_play *play, int summoner, int actor) {
    const int kind = ch_summoned_index(&ch_kind_of(play->level, summoner)->traits, actor);
    const struct places places = places_of(play->level, summoner, kind);
    const ch_angel *angels = play->world->angels;
    int best = CH_NONE;
    for (int place = places.first; kind != CH_NONE && place < places.end; place++) {
        if (!is_taken(play, place) &&
            (best == CH_NONE || angels[place].self.death_tick < angels[best].self.death_tick)) {
            best = place;
        }
    }
    return best;
}

void ch_summon(const ch_play *play, int summoner) {
    ch_world *world = play->world;
    const ch_angel *master = &world->angels[summoner];
    const int place =
        free_place(play, summoner, play->level->orders->atomics[master->mind.atomic].actor);
    if (place == CH_NONE) {
        return;
    }
    const int actor = ch_actor_of_angel(place);
    const ch_body *body = ch_body_of(play->level, actor);
    ch_vec2 feet = master->self.motion.feet;
    if (!ch_body_fits(&play->tiles, body, feet) &&
        !ch_find_room(&play->tiles, body, ch_position_of(feet), &feet)) {
        return;
    }
    ch_angel *angel = &world->angels[place];
    ch_angel_start(play, place);
    angel->self = ch_fighter_start(play, actor, feet);
    angel->self.facing = master->self.facing;
    angel->self.healed_tick = world->tick;
    angel->target = master->target;
    angel->tipped_off = master->mind.mode == CH_FIGHTING;
    world->angels_alive++;
    *(ch_short_text *)ch_summoned_id(play->level, world, place) =
        ch_short_print("%.100s#%d", play->level->cast.spawns[place].id, ++world->summoned_count);
    ch_record_event(play, (ch_event){CH_EVENT_SUMMON, actor, ch_actor_of_angel(summoner),
                                     .atomic = master->mind.atomic});
}
