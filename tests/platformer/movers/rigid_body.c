/* A box in Chipmunk2D that cannot turn, pushed about by forces. There is one body in the space, and
   each step puts it where the state says. The solver remembers its last contacts, so the same step
   from the same state is not always quite the same. */
#include "platformer/movers/movers.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum { SUBSTEPS = 3, ONE_WAY = 1, DROP_TICKS = 10 };

static const double box_width = 0.7;
static const double box_height = 1.4;
static const double rounding = 0.08;
static const double gravity = 45;
static const double jump_speed = 18;
static const double fastest_fall = 22;
static const double top_speed = 7;
static const double ground_force = 45;
static const double air_force = 22;
static const double deepest_dent = 0.15; /* into a platform, by one who lands on it */

struct box_state {
    cpVect centre;
    cpVect velocity;
    int dropping;
    bool is_standing;
    bool was_jumping;
};

struct arena {
    const ch_tile_map *map;
    cpSpace *space;
    cpBody *body;
    struct box_state *now;
    cpShape **shapes;
    int shape_count;
};

static cpBool meets_platform(cpArbiter *arbiter, cpSpace *space, cpDataPointer context) {
    const struct arena *arena = context;
    cpShape *platform = NULL;
    cpShape *box = NULL;
    (void)space;
    cpArbiterGetShapes(arbiter, &platform, &box);
    const double feet = cpBodyGetPosition(arena->body).y + box_height / 2;
    return arena->now->dropping == 0 && cpBodyGetVelocity(arena->body).y > -1 &&
           feet <= cpShapeGetBB(platform).b + deepest_dent;
}

static void note_floor(cpBody *body, cpArbiter *arbiter, void *is_standing) {
    (void)body;
    *(bool *)is_standing |= cpArbiterGetNormal(arbiter).y > 0.6;
}

static void step_box(void *context, void *state, ch_controls controls, ch_moment moment) {
    struct arena *arena = context;
    struct box_state *box = state;
    const double tick = 1.0 / CH_TICKS_PER_SECOND;
    const double limit = box->is_standing ? ground_force : air_force;
    const bool presses = controls.jump && !box->was_jumping && box->is_standing;
    const bool jumps = presses && controls.climb <= 0;
    (void)moment;
    box->was_jumping = controls.jump;
    box->dropping = presses && !jumps ? DROP_TICKS : box->dropping - (box->dropping > 0);
    box->velocity.y = jumps ? -jump_speed : cpfmin(box->velocity.y, fastest_fall);
    const cpVect force = {
        cpfclamp((controls.run * top_speed - box->velocity.x) / tick, -limit, limit),
        box->is_standing && !jumps && box->dropping == 0 ? -gravity / 2 : 0};
    arena->now = box;
    cpBodySetPosition(arena->body, box->centre);
    cpBodySetVelocity(arena->body, box->velocity);
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        cpBodySetForce(arena->body, force);
        cpSpaceStep(arena->space, tick / SUBSTEPS);
    }
    /* This drops the push out of a wall that the solver had saved for the next step. */
    cpBodyUpdatePosition(arena->body, 0);
    box->centre = cpBodyGetPosition(arena->body);
    box->velocity = cpBodyGetVelocity(arena->body);
    box->is_standing = false;
    cpBodyEachArbiter(arena->body, note_floor, &box->is_standing);
}

static void place_box(void *context, void *state, ch_vec2 feet) {
    (void)context;
    *(struct box_state *)state = (struct box_state){.centre = {feet.x, feet.y - box_height / 2}};
}

static ch_motion look_at_box(void *context, const void *state) {
    const struct arena *arena = context;
    const struct box_state *box = state;
    const ch_vec2 feet = {box->centre.x, box->centre.y + box_height / 2};
    const bool is_spiked = map_tile(arena->map, (int)feet.x, (int)(feet.y + 0.5)) == CH_TILE_SPIKES;
    const ch_footing standing = is_spiked ? CH_ON_SPIKES : CH_ON_GROUND;
    return (ch_motion){
        .feet = feet,
        .velocity = {box->velocity.x / CH_TICKS_PER_SECOND, box->velocity.y / CH_TICKS_PER_SECOND},
        .footing = box->is_standing ? standing : CH_IN_AIR};
}

static cpShape *add_shape(struct arena *arena, cpShape *shape) {
    arena->shapes[arena->shape_count++] = cpSpaceAddShape(arena->space, shape);
    return shape;
}

static bool is_block(const ch_tile_map *map, int x, int y) {
    return map_tile(map, x, y) == CH_TILE_SOLID || map_tile(map, x, y) == CH_TILE_SPIKES;
}

/* One shape for each run of tiles alike, so that the box does not trip on their joints. */
static void add_row(struct arena *arena, int y) {
    const ch_tile_map *map = arena->map;
    cpBody *world = cpSpaceGetStaticBody(arena->space);
    for (int left = -1, right = 0; left <= map->width; left = right++) {
        const ch_tile tile = map_tile(map, left, y);
        const bool is_one_way = map_is_one_way(map, left, y);
        while (right <= map->width && is_block(map, right, y) == is_block(map, left, y) &&
               map_is_one_way(map, right, y) == is_one_way &&
               (map_tile(map, right, y) == tile ||
                (tile < CH_TILE_RISE && map_tile(map, right, y) < CH_TILE_RISE))) {
            right++;
        }
        const cpVect wedge[] = {
            {left, y + 1}, {right, y + 1}, {tile == CH_TILE_RISE ? right : left, y}};
        if (tile >= CH_TILE_RISE) {
            add_shape(arena, cpPolyShapeNew(world, 3, wedge, cpTransformIdentity, 0));
        } else if (is_one_way || is_block(map, left, y)) {
            cpShape *shape =
                add_shape(arena, cpBoxShapeNew2(world, cpBBNew(left, y, right, y + 1), 0));
            cpShapeSetCollisionType(shape, is_one_way ? ONE_WAY : 0);
        }
    }
}

static ch_mover open_arena(const ch_tile_map *map) {
    struct arena *arena = malloc(sizeof *arena);
    cpShape **shapes =
        calloc((size_t)(map->width + 2) * (size_t)(map->height + 2) + 1, sizeof(cpShape *));
    require(arena && shapes);
    *arena = (struct arena){map, cpSpaceNew(), cpBodyNew(1, INFINITY), .shapes = shapes};
    cpSpaceSetGravity(arena->space, cpv(0, gravity));
    cpSpaceSetCollisionSlop(arena->space, 0.01);
    cpSpaceSetCollisionBias(arena->space, 1e-40);
    cpSpaceAddBody(arena->space, arena->body);
    add_shape(arena, cpBoxShapeNew(arena->body, box_width - 2 * rounding, box_height - 2 * rounding,
                                   rounding));
    for (int y = -1; y <= map->height; y++) {
        add_row(arena, y);
    }
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(arena->space, ONE_WAY, 0);
    handler->preSolveFunc = meets_platform;
    handler->userData = arena;
    return (ch_mover){box_width, box_height, sizeof(struct box_state), arena, place_box,
                      step_box,  look_at_box};
}

static void close_arena(ch_mover mover) {
    struct arena *arena = mover.context;
    cpSpaceFree(arena->space);
    for (int index = 0; index < arena->shape_count; index++) {
        cpShapeFree(arena->shapes[index]);
    }
    cpBodyFree(arena->body);
    free(arena->shapes);
    free(arena);
}

const struct game_kind rigid_game = {"a rigid body", open_arena, close_arena};
