/* What the parts of a step say to each other. Nothing outside this folder needs it. */
#ifndef CHOREO_PLATFORMER_WORLD_PLAY_H
#define CHOREO_PLATFORMER_WORLD_PLAY_H

#include "core/vector.h"
#include "platformer/sim/flight/airway.h"
#include "platformer/sim/world/world.h"

#define CH_MIN_ROOM 1.0 /* tiles beside the target, for a side to be worth taking */

/* Scratch for one body. */
typedef struct ch_finder {
    ch_nav *nav;
    ch_airway *airway;
    ch_place sins[CH_MOST_SINS]; /* where each Sin is on this body's graph, this tick */
} ch_finder;

/* What one look at a squad's members finds. Each index is an angel, or CH_NONE. */
typedef struct ch_roll {
    int candidate; /* for leader */
    int shouter;
    int longest_waiter[CH_TURN_COUNT];
    int striker[CH_SIDE_COUNT]; /* on each side, the ready one who has waited longest */
    int on_side[CH_SIDE_COUNT];
    int walkers;
    int flyers;
    int quota[CH_SIDE_COUNT];
} ch_roll;

/* A flyer, or a walker who is not running, as it was at the start of the tick. */
typedef struct ch_neighbour {
    ch_vec2 feet;
    int actor;
    int next; /* in the same slot, or CH_NONE */
} ch_neighbour;

struct ch_world_scratch {
    ch_arena arena;
    ch_finder finders[CH_MAX_PREPARED]; /* one for each of the level's `owners` */
    ch_finder **body_finders;           /* bodies that move alike share one */
    ch_roll *rolls;                     /* one for each squad */
    int *first_members;                 /* of each squad, or CH_NONE */
    int *next_members;                  /* for each angel, the next of its squad */
    int *slots; /* a hash table of the first neighbour in each patch of the level */
    int slot_count;
    ch_neighbour *neighbours;
    int neighbour_count;
    int *shields; /* the angels who could give cover on this tick */
    int shield_count;
};

/* One step in the making. */
typedef struct ch_play {
    const ch_level *level;
    ch_world *world;
    ch_world_scratch *scratch;
    ch_tiles tiles; /* as they are when it begins */
    ch_squad *squads;
} ch_play;

/* world.c */
ch_play ch_play_of(const ch_level *level, ch_world *world, ch_world_scratch *scratch);
void ch_record_event(const ch_play *play, ch_event event);
void ch_record_plain_event(const ch_play *play, ch_event_kind kind, int actor);
void ch_end_round(const ch_play *play, ch_outcome outcome);
ch_fighter ch_fighter_start(const ch_play *play, int actor, ch_vec2 feet);

/* Room for one more shot of this actor's, or NULL. */
ch_shot *ch_new_shot(const ch_play *play, int owner);

/* sight.c */
bool ch_has_clear_shot(const ch_play *play, int actor, int other);
bool ch_can_see(const ch_play *play, int actor, int other);

/* sin.c, autopilot.c and dodge.c */
typedef struct ch_buttons {
    ch_controls controls;
    bool close;
    bool ranged;
} ch_buttons;

void ch_sin_start(const ch_play *play, int index, ch_vec2 feet, ch_pilot pilot);
void ch_sin_step(const ch_play *play, int index, const ch_sin_input *input);
ch_buttons ch_autopilot_step(const ch_play *play, int sin);
ch_controls ch_dodge(const ch_play *play, int sin, ch_controls meant);
bool ch_sin_touches(const ch_play *play, int sin, ch_cell position);

/* doors.c */
void ch_touch_switches(const ch_play *play, int index);
void ch_doors_step(const ch_play *play);

/* angel.c */
void ch_angel_start(const ch_play *play, int index);
void ch_angel_clear_mind(const ch_play *play, int index);
void ch_angel_step(const ch_play *play, int index);

/* deeds.c */
void ch_take_aim(const ch_play *play, int index);
void ch_act(const ch_play *play, int index);

/* leap.c. `distance` is how far ahead it would like to come down. */
void ch_leap_begin(const ch_play *play, int index, double height, double distance);
ch_controls ch_leap_controls(const ch_tiles *tiles, const ch_body *body, ch_leap leap);

/* summon.c. `kind` is an index into the summoner's `summons`. */
int ch_count_summoned(const ch_play *play, int summoner, int kind);
void ch_summon(const ch_play *play, int summoner);

/* senses.c. Looking returns whether it knows where its target is. */
bool ch_angel_look(const ch_play *play, int index);
ch_senses ch_angel_sense(const ch_play *play, int index, bool knows_target);
void ch_angel_count_wavers(const ch_play *play, int index, ch_movement before);

/* steer.c, march.c and fly.c */
ch_controls ch_angel_steer(const ch_play *play, int index);
ch_controls ch_travel(const ch_play *play, int actor, ch_journey *journey, ch_goal goal);
ch_controls ch_stay(const ch_play *play, int actor, ch_journey *journey);
ch_controls ch_march(const ch_play *play, int index, bool minds_ledges);
ch_controls ch_fly_to(const ch_play *play, int actor, ch_journey *journey);
ch_controls ch_fly_along(const ch_play *play, int actor, ch_journey *journey, ch_vec2 wish);
bool ch_find_refuge_in_air(const ch_play *play, int actor, ch_vec2 threat, ch_vec2 *refuge);

/* separation.c. A way is -1 or 1, or 0 for a walker who stays where he is. */
void ch_neighbours_clear(const ch_play *play);
void ch_neighbours_count(const ch_play *play, int index);
ch_vec2 ch_push_of_flyers(const ch_play *play, int actor, ch_journey *journey);
int ch_way_to_make_room(const ch_play *play, int index);

/* strike.c and shots.c. `atomic` is as in an event. */
void ch_strike(const ch_play *play, int victim, int attacker, int atomic, ch_vec2 from);
double ch_striking_distance(const ch_play *play, int attacker, int victim);
void ch_swing(const ch_play *play, int attacker, int atomic);
void ch_collide(const ch_play *play, int index);
void ch_heal(const ch_play *play, int index);
void ch_suffer_spikes(const ch_play *play, int actor);
const ch_atomic *ch_atomic_of(const ch_level *level, int actor, int atomic);
void ch_shoot(const ch_play *play, int owner, int atomic);
void ch_move_shots(const ch_play *play);
bool ch_shot_threatens(const ch_play *play, const ch_shot *shot, int actor, int within_ticks);

/* squad.c, turns.c, places.c, flank.c and cover.c */
void ch_squads_start(const ch_play *play);
void ch_squads_clear(const ch_play *play);
void ch_squads_count(const ch_play *play, int index);
void ch_squads_step(const ch_play *play);
void ch_squad_brief(const ch_play *play, int index);
const ch_squad_kind *ch_squad_kind_of(const ch_level *level, int squad);
void ch_call_out(const ch_play *play, int index, ch_call call);
void ch_squad_mourn(const ch_play *play, int fallen);

void ch_turns_count(const ch_play *play, int index);
void ch_turns_give(const ch_play *play, int number);
void ch_turns_sense(const ch_play *play, int index, ch_senses *senses);
void ch_turn_take(const ch_play *play, int index);
void ch_turn_return(const ch_play *play, int index);

void ch_places_deal(const ch_play *play);
void ch_place_sense(const ch_play *play, int index, ch_senses *senses);
ch_controls ch_place_steer(const ch_play *play, int index);

void ch_cover_count(const ch_play *play, int index);
void ch_cover_pair(const ch_play *play);
void ch_cover_sense(const ch_play *play, int index, ch_senses *senses);
ch_goal ch_cover_goal(const ch_play *play, int index);
ch_goal ch_protect_goal(const ch_play *play, int index);

static inline ch_vec2 ch_feet_of(const ch_play *play, int actor) {
    return ch_fighter_of(play->world, actor)->motion.feet;
}

static inline ch_vec2 ch_centre_of(const ch_play *play, int actor) {
    return ch_body_centre(ch_body_of(play->level, actor), ch_feet_of(play, actor));
}

static inline ch_fighter *ch_fighter_in(const ch_play *play, int actor) {
    return actor < CH_MOST_SINS ? &play->world->sins[actor].self
                                : &play->world->angels[actor - CH_MOST_SINS].self;
}

static inline int ch_body_index(const ch_level *level, int actor) {
    return (int)(ch_body_of(level, actor) - level->bodies);
}

static inline ch_finder *ch_finder_of(const ch_play *play, int actor) {
    return play->scratch->body_finders[ch_body_index(play->level, actor)];
}

/* NULL for a flyer. */
static inline const ch_graph *ch_graph_of(const ch_level *level, int actor) {
    return level->navs[ch_body_index(level, actor)].graph;
}

static inline bool ch_walks(const ch_play *play, int angel) {
    return !ch_body_of(play->level, ch_actor_of_angel(angel))->flies;
}

static inline int ch_ticks_since(const ch_play *play, int tick) {
    return play->world->tick - tick;
}

/* Whether it lives, and is not shaken or on its own after a leader's death. */
static inline bool ch_is_steady(const ch_play *play, const ch_angel *angel) {
    return ch_is_alive(&angel->self) && !angel->member.deserted &&
           play->world->tick >= angel->member.shaken_until;
}

/* Whether it is in the fight, and still listens to its squad. */
static inline bool ch_cooperates(const ch_play *play, const ch_angel *angel) {
    return angel->mind.mode != CH_IDLE && ch_is_steady(play, angel);
}

/* Whether it is an angel in the act of such an atomic order. */
static inline bool ch_is_doing(const ch_play *play, int actor, ch_deed deed) {
    if (actor < CH_MOST_SINS) {
        return false;
    }
    const ch_mind *mind = &play->world->angels[actor - CH_MOST_SINS].mind;
    return mind->action.phase == CH_ACTING &&
           play->level->orders->atomics[mind->atomic].does == deed;
}

static inline float ch_wounds_of(const ch_play *play, int angel) {
    return (float)(ch_kind_of(play->level, angel)->traits.health -
                   play->world->angels[angel].self.health);
}

/* The attack that he last began, as in an event. */
static inline int ch_sin_atomic(const ch_sin *sin) {
    return sin->shooting ? CH_ATOMIC_RANGED : CH_ATOMIC_CLOSE;
}

/* The actors of the other side are those from `first` up to `end`. */
typedef struct ch_foes {
    int first;
    int end;
} ch_foes;

static inline ch_foes ch_foes_of(const ch_play *play, int actor) {
    return actor < CH_MOST_SINS
               ? (ch_foes){CH_MOST_SINS, ch_actor_of_angel(play->world->angel_count)}
               : (ch_foes){0, CH_MOST_SINS};
}

static inline ch_nav *ch_nav_of(const ch_play *play, int actor) {
    return ch_finder_of(play, actor)->nav;
}

static inline bool ch_stands_on(const ch_motion *motion, const ch_nav *nav, int ground) {
    if (ground == CH_NONE || motion->footing != CH_ON_GROUND) {
        return false;
    }
    const ch_grounds *grounds = &nav->graph->grounds;
    const ch_ground *floor = &grounds->items[ground];
    if (floor->lift != 0) {
        return motion->lift == floor->lift;
    }
    return motion->feet.x >= floor->min_x && motion->feet.x <= floor->max_x &&
           motion->feet.y == ch_ground_y(grounds, floor, motion->feet.x, grounds->reach);
}

static inline void ch_face(ch_fighter *fighter, double x) {
    const int way = ch_sign(x - fighter->motion.feet.x);
    fighter->facing = way != 0 ? way : fighter->facing;
}

#endif
