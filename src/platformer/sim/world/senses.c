/* What an angel knows: the world of tiles and bodies, put in the terms of the order system.
   It looks on every tick, but gathers the rest only when its rules are about to be read. */
#include "platformer/sim/world/play.h"

enum {
    INCOMING_TICKS = CH_TICKS_PER_SECOND,
    MAX_WAVERS = 2, /* then it counts as cornered, and so stands and fights */
};

static const double level_within = 1; /* tiles; a target is then neither above nor below */

static bool is_prey(const ch_play *play, int sin) {
    return ch_is_alive(&play->world->sins[sin].self) && play->world->outcome == CH_PLAYING;
}

static double distance_to(const ch_play *play, const ch_angel *angel, int sin) {
    return ch_vec_distance(angel->self.motion.feet, ch_feet_of(play, sin));
}

static bool sees(const ch_play *play, int index, int sin) {
    return is_prey(play, sin) &&
           distance_to(play, &play->world->angels[index], sin) <=
               ch_kind_of(play->level, index)->traits.sight &&
           ch_can_see(play, ch_actor_of_angel(index), sin);
}

/* One who is going round the target, or to cover, need not see him while a comrade does. */
static bool is_guided(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    const ch_movement movement = angel->mind.movement;
    if (angel->member.standing != CH_IN_SQUAD ||
        (movement != CH_FLANK && movement != CH_TAKE_COVER && movement != CH_PROTECT)) {
        return false;
    }
    const int number = ch_squad_of(play->level, index);
    const ch_squad *squad = &play->squads[number];
    const double earshot =
        ch_kind_of(play->level, index)->traits.sight + ch_squad_kind_of(play->level, number)->alert;
    return ch_ticks_since(play, squad->seen_tick) <= CH_TICKS_PER_SECOND &&
           is_prey(play, squad->target) && distance_to(play, angel, squad->target) <= earshot;
}

/* The leader's choice, or else the nearer Sin. */
static int preferred_target(const ch_play *play, int index) {
    const ch_angel *angel = &play->world->angels[index];
    if (angel->member.standing == CH_IN_SQUAD) {
        return play->squads[ch_squad_of(play->level, index)].target;
    }
    if (angel->mind.action.phase != CH_FREE) {
        return angel->target;
    }
    return is_prey(play, 1) && distance_to(play, angel, 1) < distance_to(play, angel, 0);
}

bool ch_angel_look(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    if (ch_kind_is_heedless(&play->level->orders->actors[angel->mind.actor])) {
        return false;
    }
    const int preferred = preferred_target(play, index);
    const bool relentless = play->world->stage < CH_STAGE_ORDERS && angel->mind.mode != CH_IDLE;
    bool knows = (angel->tipped_off || relentless) && is_prey(play, angel->target);
    angel->tipped_off = false;
    angel->sees = sees(play, index, preferred);
    if (angel->sees || is_guided(play, index)) {
        angel->target = preferred;
        knows = true;
    } else if (sees(play, index, 1 - preferred)) {
        angel->target = 1 - preferred;
        angel->sees = true;
        knows = true;
    }
    if (knows) {
        angel->last_seen = ch_feet_of(play, angel->target);
    }
    angel->last_seen_lift = knows ? play->world->sins[angel->target].self.motion.lift : 0;
    ch_squad *squad = &play->squads[ch_squad_of(play->level, index)];
    if (angel->sees && angel->target == squad->target) {
        squad->seen_tick = play->world->tick;
    }
    return knows;
}

static bool has_incoming(const ch_play *play, int actor) {
    for (int index = 0; index < play->world->sin_shot_count; index++) {
        if (ch_shot_threatens(play, &play->world->sin_shots[index], actor, INCOMING_TICKS)) {
            return true;
        }
    }
    return false;
}

/* By the part of his health that is left; CH_NONE when nobody within its sight is wounded. */
static int most_wounded(const ch_play *play, int index) {
    const ch_angel *angels = play->world->angels;
    const double sight = ch_kind_of(play->level, index)->traits.sight;
    int worst = CH_NONE;
    double least = 1;
    for (int other = 0; other < play->world->angel_count; other++) {
        const ch_fighter *comrade = &angels[other].self;
        const double left = comrade->health / ch_kind_of(play->level, other)->traits.health;
        if (left < least && other != index && ch_is_alive(comrade) &&
            ch_vec_distance(comrade->motion.feet, angels[index].self.motion.feet) <= sight) {
            worst = other;
            least = left;
        }
    }
    return worst;
}

static void sense_buddy(const ch_play *play, int index, ch_senses *senses) {
    if (ch_kind_of(play->level, index)->buddy == CH_BUDDY_MOST_WOUNDED) {
        const int patient = most_wounded(play, index);
        play->world->angels[index].buddy =
            patient != CH_NONE ? patient : play->level->cast.spawns[index].buddy;
    }
    const int buddy = play->world->angels[index].buddy;
    if (buddy == CH_NONE || !ch_is_alive(&play->world->angels[buddy].self)) {
        return;
    }
    const ch_fighter *other = &play->world->angels[buddy].self;
    senses->has_buddy = true;
    senses->buddy_distance =
        (float)ch_vec_distance(play->world->angels[index].self.motion.feet, other->motion.feet);
    senses->buddy_health = (float)other->health;
    senses->buddy_full_health = (float)ch_kind_of(play->level, buddy)->traits.health;
}

static bool finds_refuge(const ch_play *play, int index) {
    ch_angel *angel = &play->world->angels[index];
    const int actor = ch_actor_of_angel(index);
    const ch_nav *nav = ch_nav_of(play, actor);
    return nav == NULL
               ? ch_find_refuge_in_air(play, actor, angel->last_seen, &angel->refuge)
               : ch_find_retreat(nav, angel->self.motion.feet, angel->last_seen, &angel->refuge);
}

static void sense_target(const ch_play *play, int index, ch_senses *senses) {
    const ch_angel *angel = &play->world->angels[index];
    const int actor = ch_actor_of_angel(index);
    const ch_nav *nav = ch_nav_of(play, actor);
    const ch_fighter *target = &play->world->sins[angel->target].self;
    const ch_vec2 offset = ch_vec_subtract(target->motion.feet, angel->self.motion.feet);
    senses->clear_shot = angel->sees && ch_has_clear_shot(play, actor, angel->target);
    senses->distance = (float)ch_striking_distance(play, actor, angel->target);
    senses->target_above = -offset.y > level_within;
    senses->target_below = offset.y > level_within;
    senses->target_facing = offset.x * target->facing <= 0;
    senses->same_ground = nav == NULL
                              ? senses->clear_shot
                              : ch_stands_on(&angel->self.motion, nav,
                                             ch_finder_of(play, actor)->sins[angel->target].ground);
    const ch_actor_kind *kind = &play->level->orders->actors[angel->mind.actor];
    if (senses->standing == CH_SHAKEN || ch_kind_may(kind, CH_RETREAT)) {
        senses->cornered =
            !finds_refuge(play, index) || (angel->wavers >= MAX_WAVERS && senses->clear_shot);
    }
    if (play->world->stage == CH_STAGE_TEAMWORK) {
        ch_turns_sense(play, index, senses);
        ch_place_sense(play, index, senses);
        ch_cover_sense(play, index, senses);
    }
}

ch_senses ch_angel_sense(const ch_play *play, int index, bool knows_target) {
    const ch_angel *angel = &play->world->angels[index];
    ch_senses senses = {
        .sees_target = angel->sees,
        .told = knows_target && !angel->sees,
        .incoming = has_incoming(play, ch_actor_of_angel(index)),
        .wounds = ch_wounds_of(play, index),
        .standing = angel->member.standing,
    };
    sense_buddy(play, index, &senses);
    for (int kind = 0; kind < ch_kind_of(play->level, index)->traits.summon_count; kind++) {
        senses.summoned[kind] = (uint8_t)ch_count_summoned(play, index, kind);
    }
    if (knows_target || angel->mind.mode != CH_IDLE) {
        sense_target(play, index, &senses);
    }
    return senses;
}

/* Round a corner, "too near" and "no clear shot" can take turns for ever. */
void ch_angel_count_wavers(const ch_play *play, int index, ch_movement before) {
    ch_angel *angel = &play->world->angels[index];
    const ch_mind *mind = &angel->mind;
    if (mind->atomic != CH_NONE || ch_kind_of(play->level, index)->repertoire.deeds == 0) {
        angel->wavers = 0;
    } else if (before == CH_RETREAT && mind->movement == CH_CHASE) {
        angel->wavers++;
    }
}
