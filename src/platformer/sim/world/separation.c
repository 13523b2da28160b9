/* Keeping apart. Bodies never block each other, so it is done with the controls: a flyer leans away
   from its neighbours, and a walker who holds his ground steps back out of a comrade's way. */
#include "platformer/sim/world/play.h"

enum {
    PATCH_TILES = 2,
    MAX_IN_PATCH = 4, /* that are looked at, so that a swarm costs no more a head */
    MAX_NEIGHBOURS = 9 * MAX_IN_PATCH,
    LOOK_TICKS = 3, /* between two looks round, which are the costliest part of a crowd's tick */
};

static const double flying_room = 0.6; /* between bodies */
static const double standing_room = 0.4;
static const double shove = 2.5;
static const double slant = 0.15;

/* Flyers and walkers are kept in different slots, and neither minds the other. */
static int patch_slot(const ch_world_scratch *scratch, ch_cell patch, bool flies) {
    const uint64_t key = (uint64_t)(uint32_t)patch.x << 32 | (uint32_t)patch.y;
    return 2 * (int)(ch_scramble(key) & (uint64_t)(scratch->slot_count / 2 - 1)) + flies;
}

static ch_cell patch_at(double x, double y) {
    return (ch_cell){ch_tile_of(x / PATCH_TILES), ch_tile_of(y / PATCH_TILES)};
}

void ch_neighbours_clear(const ch_play *play) {
    ch_world_scratch *scratch = play->scratch;
    for (int slot = 0; slot < scratch->slot_count; slot++) {
        scratch->slots[slot] = CH_NONE;
    }
    scratch->neighbour_count = 0;
}

void ch_neighbours_count(const ch_play *play, int index) {
    ch_world_scratch *scratch = play->scratch;
    const ch_fighter *angel = &play->world->angels[index].self;
    const ch_body *body = ch_body_of(play->level, ch_actor_of_angel(index));
    const ch_vec2 feet = angel->motion.feet;
    const bool runs = fabs(angel->motion.velocity.x) > body->tuning.run / 2;
    if ((body->flies || !runs) && ch_is_alive(angel)) {
        int *first = &scratch->slots[patch_slot(scratch, patch_at(feet.x, feet.y), body->flies)];
        scratch->neighbours[scratch->neighbour_count] =
            (ch_neighbour){feet, ch_actor_of_angel(index), *first};
        *first = scratch->neighbour_count++;
    }
}

static bool is_time_to_look(const ch_play *play, int actor) {
    return (play->world->tick + actor) % LOOK_TICKS == 0;
}

/* Some of the others of its own sort that are nearer than `room`. */
static int find_neighbours(const ch_play *play, int actor, double room,
                           const ch_neighbour *found[MAX_NEIGHBOURS]) {
    const ch_world_scratch *scratch = play->scratch;
    const bool flies = ch_body_of(play->level, actor)->flies;
    const ch_vec2 feet = ch_feet_of(play, actor);
    const ch_cell first = patch_at(feet.x - room, feet.y - room);
    const ch_cell last = patch_at(feet.x + room, feet.y + room);
    int count = 0;
    for (ch_cell patch = first; patch.y <= last.y; patch.y++) {
        for (patch.x = first.x; patch.x <= last.x; patch.x++) {
            int next = scratch->slots[patch_slot(scratch, patch, flies)];
            for (int seen = 0; next != CH_NONE && seen < MAX_IN_PATCH && count < MAX_NEIGHBOURS;
                 seen++) {
                const ch_neighbour *other = &scratch->neighbours[next];
                const ch_vec2 offset = ch_vec_subtract(feet, other->feet);
                if (other->actor != actor && ch_vec_dot(offset, offset) < room * room) {
                    found[count++] = other;
                }
                next = other->next;
            }
        }
    }
    return count;
}

static ch_vec2 find_push(const ch_play *play, int actor) {
    const ch_body *body = ch_body_of(play->level, actor);
    const double room =
        ch_min_real(ch_max_real(body->width, body->height) + flying_room, PATCH_TILES);
    const ch_neighbour *neighbours[MAX_NEIGHBOURS];
    const int count = find_neighbours(play, actor, room, neighbours);
    ch_vec2 push = {0, 0};
    for (int index = 0; index < count; index++) {
        const int other = neighbours[index]->actor;
        const ch_vec2 away = ch_vec_subtract(ch_feet_of(play, actor), neighbours[index]->feet);
        /* A slant, opposite for the two, parts those on one spot and those who meet head on. */
        const double aside = actor < other ? slant : -slant;
        const ch_vec2 way =
            ch_vec_add(away, ch_vec(aside, (actor + other) % 2 == 0 ? aside : -aside));
        push = ch_vec_add(push,
                          ch_vec_scale(ch_vec_unit(way), shove * (1 - ch_vec_length(away) / room)));
    }
    return push;
}

ch_vec2 ch_push_of_flyers(const ch_play *play, int actor, ch_journey *journey) {
    if (actor >= CH_MOST_SINS && is_time_to_look(play, actor)) {
        journey->push = find_push(play, actor);
    }
    return journey->push;
}

/* A bow can be drawn while shuffling; a sword or a shield needs both feet. */
static bool can_give_way(const ch_play *play, int index) {
    const ch_mind *mind = &play->world->angels[index].mind;
    const ch_movement movement = mind->movement;
    return mind->mode != CH_IDLE &&
           (movement == CH_HOLD || movement == CH_CHASE || movement == CH_SEARCH) &&
           (mind->atomic == CH_NONE || play->level->orders->atomics[mind->atomic].does == CH_SHOOT);
}

static bool is_at_end(const ch_play *play, const ch_neighbour *walker, int way) {
    const ch_grounds *grounds = &ch_graph_of(play->level, walker->actor)->grounds;
    const int ground = ch_ground_at(grounds, walker->feet);
    const double x = walker->feet.x;
    return ground != CH_NONE && (ch_ground_clamp(&grounds->items[ground], x + way) - x) * way <= 0;
}

/* The one further from the target steps back; where he cannot, the other takes half a step forward.
   A shield bearer moves with his ward, so nobody gives way to him; a ward leaves room for his own
   shield instead. */
static int find_way_to_make_room(const ch_play *play, int index) {
    const int actor = ch_actor_of_angel(index);
    const ch_angel *angels = play->world->angels;
    const double x = ch_feet_of(play, actor).x;
    const int back = x < angels[index].last_seen.x ? -1 : 1;
    const double room =
        ch_min_real(ch_body_of(play->level, actor)->width + standing_room, PATCH_TILES);
    const int bodies = angels[index].member.cover == CH_NONE ? 1 : 2;
    const ch_neighbour *neighbours[MAX_NEIGHBOURS];
    const int count = find_neighbours(play, actor, bodies * room, neighbours);
    int way = 0;
    for (int place = 0; place < count; place++) {
        const ch_neighbour *other = neighbours[place];
        const double behind = (x - other->feet.x) * back;
        if (behind > 0 || (behind == 0 && actor > other->actor)) {
            way = angels[other->actor - CH_MOST_SINS].member.ward == CH_NONE ? back : way;
        } else if (-behind < room && is_at_end(play, other, back)) {
            return -behind < room / 2 ? -back : 0;
        }
    }
    return way;
}

int ch_way_to_make_room(const ch_play *play, int index) {
    ch_journey *journey = &play->world->angels[index].journey;
    if (!can_give_way(play, index)) {
        journey->push.x = 0;
    } else if (is_time_to_look(play, ch_actor_of_angel(index))) {
        journey->push.x = find_way_to_make_room(play, index);
    }
    return ch_sign(journey->push.x);
}
