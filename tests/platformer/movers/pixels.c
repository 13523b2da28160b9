/* A body that is always on a whole pixel. Its speeds are in 256ths of one, and it keeps the rest.
 */
#include "platformer/movers/movers.h"

#include <math.h>
#include <stdlib.h>

enum { TILE = 16, PARTS = 256, HALF_WIDTH = 5, HEIGHT = 22 };

enum {
    TOP_SPEED = 420,
    ACCELERATION = 22,
    AIR_ACCELERATION = 14,
    FRICTION = 30,
    GRAVITY = 48,
    JUMP_SPEED = 1180,
    CUT_SPEED = 400,
    FASTEST_FALL = 900,
    CLIMB_SPEED = 256,
};

struct runner {
    ch_cell feet;
    ch_cell speed;
    ch_cell rest;
    bool is_climbing;
    bool was_jumping;
};

static int tile_of(int pixel) {
    return pixel >= 0 ? pixel / TILE : -1;
}

static bool hits(const ch_tile_map *map, int x, int y) {
    for (int row = tile_of(y - HEIGHT); row <= tile_of(y - 1); row++) {
        for (int column = tile_of(x - HALF_WIDTH); column <= tile_of(x + HALF_WIDTH - 1);
             column++) {
            const ch_tile tile = map_tile(map, column, row);
            const double corner =
                (x + (tile == CH_TILE_RISE ? HALF_WIDTH : -HALF_WIDTH)) / (double)TILE;
            if (tile == CH_TILE_SOLID || tile == CH_TILE_SPIKES ||
                (tile >= CH_TILE_RISE &&
                 y > TILE * map_slope_y(map, (ch_cell){column, row},
                                        fmin(fmax(corner, column), column + 1)))) {
                return true;
            }
        }
    }
    return false;
}

static bool stands(const ch_tile_map *map, ch_cell feet) {
    return hits(map, feet.x, feet.y + 1) ||
           (feet.y % TILE == 0 &&
            (map_is_one_way(map, tile_of(feet.x - HALF_WIDTH), feet.y / TILE) ||
             map_is_one_way(map, tile_of(feet.x + HALF_WIDTH - 1), feet.y / TILE)));
}

static int toward(int value, int goal, int step) {
    return abs(goal - value) <= step ? goal : value + (goal > value ? step : -step);
}

/* The whole pixels of this tick. */
static int take_pixels(int *rest, int speed) {
    *rest += speed;
    const int pixels = *rest / PARTS;
    *rest -= pixels * PARTS;
    return pixels;
}

static void move_across(const ch_tile_map *map, struct runner *body) {
    const int way = body->speed.x > 0 ? 1 : -1;
    for (int pixels = abs(take_pixels(&body->rest.x, body->speed.x)); pixels > 0; pixels--) {
        ch_cell next = {body->feet.x + way, body->feet.y};
        const bool walks = stands(map, body->feet) && body->speed.y >= 0;
        next.y -= walks && hits(map, next.x, next.y);
        if (hits(map, next.x, next.y)) {
            body->speed.x = 0;
            body->rest.x = 0;
            return;
        }
        next.y += walks && !stands(map, next) && stands(map, (ch_cell){next.x, next.y + 1});
        body->feet = next;
    }
}

static void move_down(const ch_tile_map *map, struct runner *body) {
    const int way = body->speed.y > 0 ? 1 : -1;
    for (int pixels = abs(take_pixels(&body->rest.y, body->speed.y)); pixels > 0; pixels--) {
        if (hits(map, body->feet.x, body->feet.y + way) ||
            (way > 0 && !body->is_climbing && stands(map, body->feet))) {
            body->is_climbing = body->is_climbing && way < 0;
            body->speed.y = 0;
            body->rest.y = 0;
            return;
        }
        body->feet.y += way;
    }
}

static bool has_ladder(const ch_tile_map *map, ch_cell feet, int below) {
    return map_tile(map, tile_of(feet.x), tile_of(feet.y - 1 + below)) == CH_TILE_LADDER;
}

static void step(void *context, void *state, ch_controls controls, ch_moment moment) {
    const ch_tile_map *map = context;
    struct runner *body = state;
    const int run = (int)controls.run;
    const int climb = (int)controls.climb;
    const bool is_standing = stands(map, body->feet) && body->speed.y >= 0;
    const bool presses = controls.jump && !body->was_jumping;
    (void)moment;
    body->was_jumping = controls.jump;
    body->is_climbing |= climb != 0 && !controls.jump && has_ladder(map, body->feet, climb > 0);
    if (presses && (is_standing || body->is_climbing)) {
        body->is_climbing = false;
        body->speed.y = climb > 0 ? 0 : -JUMP_SPEED;
        body->feet.y += climb > 0 && !hits(map, body->feet.x, body->feet.y + 1);
    } else if (body->is_climbing) {
        body->speed = (ch_cell){run * CLIMB_SPEED, climb * CLIMB_SPEED};
    } else {
        body->speed.y = is_standing ? 0 : toward(body->speed.y, FASTEST_FALL, GRAVITY);
        body->speed.y = !controls.jump && body->speed.y < -CUT_SPEED ? -CUT_SPEED : body->speed.y;
    }
    if (!body->is_climbing) {
        const int on_foot = run == 0 ? FRICTION : ACCELERATION;
        body->speed.x =
            toward(body->speed.x, run * TOP_SPEED, is_standing ? on_foot : AIR_ACCELERATION);
    }
    move_across(map, body);
    move_down(map, body);
    if (body->is_climbing && !has_ladder(map, body->feet, 0)) {
        body->is_climbing = false;
        body->speed.y = 0;
    }
}

static void place(void *context, void *state, ch_vec2 feet) {
    struct runner body = {.feet = {(int)lround(feet.x * TILE), (int)lround(feet.y * TILE)}};
    body.feet.y -= hits(context, body.feet.x, body.feet.y);
    *(struct runner *)state = body;
}

static ch_motion look(void *context, const void *state) {
    const struct runner *body = state;
    const double unit = TILE * PARTS;
    ch_motion motion = {.feet = {body->feet.x / (double)TILE, body->feet.y / (double)TILE},
                        .velocity = {body->speed.x / unit, body->speed.y / unit}};
    if (body->is_climbing) {
        motion.footing = CH_ON_LADDER;
    } else if (stands(context, body->feet) && body->speed.y >= 0) {
        const bool is_spiked =
            map_tile(context, tile_of(body->feet.x), tile_of(body->feet.y)) == CH_TILE_SPIKES;
        motion.footing = is_spiked ? CH_ON_SPIKES : CH_ON_GROUND;
    }
    return motion;
}

static ch_mover open_game(const ch_tile_map *map) {
    return (ch_mover){2.0 * HALF_WIDTH / TILE,
                      (double)HEIGHT / TILE,
                      sizeof(struct runner),
                      (void *)map,
                      place,
                      step,
                      look};
}

const struct game_kind pixel_game = {"whole pixels", open_game, NULL};
