/* The state's one block, and the order of a tick: Sins, squads, angels, shots, doors. */
#include "platformer/sim/world/play.h"

#include <string.h>

/* Room beside what each angel is given. A shot or an event that finds none is not made. */
enum { SPARE_SHOTS = 256, FANS_IN_THE_AIR = 3, EVENTS_AN_ANGEL = 5, SPARE_EVENTS = 128 };

enum { ANGELS_AHEAD = 4 }; /* that are fetched from memory while this one is stepped */

static int max_angel_shots(const ch_level *level) {
    int count = SPARE_SHOTS;
    for (int index = 0; index < level->cast.spawn_count; index++) {
        count +=
            1 + FANS_IN_THE_AIR * ch_max(ch_kind_of(level, index)->repertoire.widest_fan - 1, 0);
    }
    return count;
}

static int max_events(int angels) {
    return EVENTS_AN_ANGEL * angels + SPARE_EVENTS;
}

size_t ch_world_size(const ch_level *level) {
    const int angels = level->cast.spawn_count;
    return sizeof(ch_world) + (size_t)angels * sizeof(ch_angel) +
           (size_t)max_angel_shots(level) * sizeof(ch_shot) +
           ((size_t)level->orders->squad_count + 1) * sizeof(ch_squad) +
           (size_t)max_events(angels) * sizeof(ch_event) +
           (size_t)(angels - level->cast.written_count) * sizeof(ch_short_text);
}

const ch_shot *ch_world_angel_shots(const ch_world *world) {
    return (const ch_shot *)(world->angels + world->angel_count);
}

const ch_squad *ch_world_squads(const ch_world *world) {
    return (const ch_squad *)(ch_world_angel_shots(world) + world->max_angel_shots);
}

const ch_event *ch_world_events(const ch_world *world) {
    return (const ch_event *)(ch_world_squads(world) + world->squad_count);
}

const ch_short_text *ch_summoned_id(const ch_level *level, const ch_world *world, int angel) {
    const ch_event *end = ch_world_events(world) + max_events(world->angel_count);
    return (const ch_short_text *)end + (angel - level->cast.written_count);
}

ch_play ch_play_of(const ch_level *level, ch_world *world, ch_world_scratch *scratch) {
    return (ch_play){level, world, scratch, ch_world_tiles(level, world),
                     (ch_squad *)ch_world_squads(world)};
}

void ch_record_event(const ch_play *play, ch_event event) {
    ch_world *world = play->world;
    if (event.other != CH_NONE && (event.actor < CH_MOST_SINS) != (event.other < CH_MOST_SINS)) {
        event.side = ch_side_taken(ch_feet_of(play, ch_max(event.actor, event.other)),
                                   ch_feet_of(play, ch_min(event.actor, event.other)));
    }
    if (world->event_count < max_events(world->angel_count)) {
        ((ch_event *)ch_world_events(world))[world->event_count++] = event;
    }
}

void ch_record_plain_event(const ch_play *play, ch_event_kind kind, int actor) {
    ch_record_event(play, (ch_event){kind, actor, .other = CH_NONE, .atomic = CH_NONE});
}

ch_shot *ch_new_shot(const ch_play *play, int owner) {
    ch_world *world = play->world;
    if (owner < CH_MOST_SINS) {
        return world->sin_shot_count < CH_MAX_SIN_SHOTS ? &world->sin_shots[world->sin_shot_count++]
                                                        : NULL;
    }
    if (world->angel_shot_count == world->max_angel_shots) {
        return NULL;
    }
    return (ch_shot *)ch_world_angel_shots(world) + world->angel_shot_count++;
}

ch_fighter ch_fighter_start(const ch_play *play, int actor, ch_vec2 feet) {
    return (ch_fighter){
        .motion = ch_motion_at(&play->tiles, ch_body_of(play->level, actor), feet),
        .health = ch_full_health(play->level, actor),
        .present = true,
        .facing = 1,
        .act_tick = CH_LONG_AGO,
        .hurt_tick = CH_LONG_AGO,
        .healed_tick = CH_LONG_AGO,
        .blocked_tick = CH_LONG_AGO,
        .death_tick = CH_LONG_AGO,
    };
}

static void start_round(ch_play *play) {
    ch_world *world = play->world;
    play->tiles = play->level->nav_map.tiles;
    world->moment = play->tiles.moment;
    world->doors_wanted = world->moment.open_doors;
    world->round++;
    world->round_tick = world->tick;
    world->outcome = CH_PLAYING;
    world->checkpoint = CH_NONE;
    world->sin_shot_count = 0;
    world->angel_shot_count = 0;
    world->angels_alive = 0;
    world->deaths = 0;
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        const ch_player *player = &play->level->cast.players[sin];
        ch_sin_start(play, sin, player->feet, sin == 0 ? CH_PILOT_AUTO : CH_PILOT_NOBODY);
        world->sins[sin].self.present = sin == 0 && player->fits;
    }
    for (int index = 0; index < world->angel_count; index++) {
        ch_angel_start(play, index);
        world->angels_alive += world->angels[index].self.present;
    }
    ch_squads_start(play);
}

void ch_end_round(const ch_play *play, ch_outcome outcome) {
    if (play->world->outcome == CH_PLAYING) {
        play->world->outcome = outcome;
        play->world->outcome_tick = play->world->tick;
    }
}

void ch_world_start(const ch_level *level, ch_world *world, uint64_t seed) {
    memset(world, 0, ch_world_size(level));
    world->random = ch_random_seeded(seed);
    world->stage = CH_STAGE_TEAMWORK;
    world->stage_tick = CH_LONG_AGO;
    world->outcome_tick = CH_LONG_AGO;
    world->angel_count = level->cast.spawn_count;
    world->max_angel_shots = max_angel_shots(level);
    world->squad_count = level->orders->squad_count + 1;
    ch_play play = ch_play_of(level, world, NULL);
    start_round(&play);
}

/* Everyone stays where he is, and thinks afresh. */
static void set_stage(const ch_play *play, ch_stage stage) {
    ch_world *world = play->world;
    if (stage < CH_STAGE_PROTOTYPE || stage > CH_STAGE_TEAMWORK) {
        stage = CH_STAGE_TEAMWORK;
    }
    if (stage == world->stage) {
        return;
    }
    world->stage = stage;
    world->stage_tick = world->tick;
    for (int index = 0; index < world->angel_count; index++) {
        ch_angel_clear_mind(play, index);
    }
    ch_squads_start(play);
}

static void set_moment(const ch_play *play) {
    for (int index = 0; index < play->level->owner_count; index++) {
        if (play->scratch->finders[index].nav != NULL) {
            ch_nav_set_moment(play->scratch->finders[index].nav, play->world->moment);
        }
    }
}

static void locate_sins(const ch_play *play) {
    for (int index = 0; index < play->level->owner_count; index++) {
        ch_finder *finder = &play->scratch->finders[index];
        for (int sin = 0; finder->nav != NULL && sin < CH_MOST_SINS; sin++) {
            const ch_fighter *self = &play->world->sins[sin].self;
            const ch_goal goal = {self->motion.feet, .lift = self->motion.lift};
            finder->sins[sin] =
                self->present ? ch_goal_place(finder->nav, goal) : (ch_place){CH_NONE, 0};
        }
    }
}

/* A large crowd is too large for the cache, so all that is counted is counted in one pass. */
static void call_roll(const ch_play *play) {
    const ch_world *world = play->world;
    const bool has_squads = world->stage == CH_STAGE_TEAMWORK;
    ch_neighbours_clear(play);
    if (has_squads) {
        ch_squads_clear(play);
    }
    for (int index = 0; index < world->angel_count; index++) {
        ch_prefetch(&world->angels[ch_min(index + ANGELS_AHEAD, world->angel_count - 1)].self,
                    offsetof(ch_angel, mind.own_squad) - offsetof(ch_angel, self));
        ch_neighbours_count(play, index);
        if (has_squads) {
            ch_squads_count(play, index);
        }
    }
}

void ch_world_step(const ch_level *level, ch_world *world, ch_world_scratch *scratch,
                   const ch_world_input *input) {
    ch_play play = ch_play_of(level, world, scratch);
    world->tick++;
    world->event_count = 0;
    /* Where another level follows, it is for the caller to go on to it. */
    const bool leads_on = world->outcome == CH_WON && level->cast.exit.text != NULL;
    if (world->outcome != CH_PLAYING && !leads_on &&
        world->tick - world->outcome_tick >= CH_CURTAIN_TICKS) {
        start_round(&play);
    }
    set_stage(&play, input->stage);
    set_moment(&play);

    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        ch_sin_step(&play, sin, &input->sins[sin]);
    }
    locate_sins(&play);
    call_roll(&play);
    if (world->stage == CH_STAGE_TEAMWORK) {
        ch_squads_step(&play);
    }
    for (int index = 0; index < world->angel_count; index++) {
        ch_prefetch(&world->angels[ch_min(index + ANGELS_AHEAD, world->angel_count - 1)],
                    offsetof(ch_angel, mind.spent));
        ch_angel_step(&play, index);
    }
    ch_move_shots(&play);
    world->moment.tick++;
    ch_doors_step(&play);
}
