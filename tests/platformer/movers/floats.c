/* A body that is pushed by its stick and slowed by drag, so that it never quite reaches its speed
   or quite stops. Its units are tiles and seconds. On a slope it stands on its middle. */
#include "platformer/movers/movers.h"

#include <math.h>

static const float half_width = 0.4F;
static const float height = 1.3F;
static const float knee = 0.55F; /* on a slope, it minds nothing lower */
static const float skin = 0.001F;
static const float tick = 1.0F / 60;
static const float push = 42;
static const float air_push = 16;
static const float drag = 6;
static const float air_drag = 2;
static const float rising_gravity = 34;
static const float falling_gravity = 52;
static const float fall_drag = 0.6F;
static const float jump_speed = 16.5F;

struct runner {
    float x;
    float y;
    float speed_x;
    float speed_y;
    bool is_standing;
    bool was_jumping;
};

static int tile_of(float coordinate) {
    return (int)floorf(coordinate);
}

static bool is_solid(const ch_tile_map *map, int x, int y) {
    return map_tile(map, x, y) == CH_TILE_SOLID || map_tile(map, x, y) == CH_TILE_SPIKES;
}

static bool row_has(const ch_tile_map *map, float x, int y,
                    bool (*holds)(const ch_tile_map *, int, int)) {
    return holds(map, tile_of(x - half_width), y) || holds(map, tile_of(x + half_width), y);
}

/* The surface of a slope within a knee of the feet, or NAN. */
static float slope_at(const ch_tile_map *map, float x, float y) {
    for (int row = tile_of(y - knee); row <= tile_of(y + knee); row++) {
        if (map_tile(map, tile_of(x), row) >= CH_TILE_RISE) {
            const float surface = (float)map_slope_y(map, (ch_cell){tile_of(x), row}, x);
            return fabsf(surface - y) <= knee ? surface : NAN;
        }
    }
    return NAN;
}

static void move_across(const ch_tile_map *map, struct runner *body, bool is_on_slope) {
    const float x = body->x + body->speed_x * tick;
    const int column = tile_of(x + copysignf(half_width, body->speed_x));
    for (int row = tile_of(body->y - height); row <= tile_of(body->y - (is_on_slope ? knee : skin));
         row++) {
        if (is_solid(map, column, row)) {
            body->x = body->speed_x > 0 ? (float)column - half_width - skin
                                        : (float)column + 1 + half_width + skin;
            body->speed_x = 0;
            return;
        }
    }
    body->x = x;
}

static void move_down(const ch_tile_map *map, struct runner *body, bool was_on_slope, bool drops) {
    const float y = body->y + body->speed_y * tick;
    const float slope = slope_at(map, body->x, y);
    const int row = tile_of(y + (was_on_slope && body->is_standing ? knee : 0));
    const bool reaches_row = was_on_slope || body->y <= (float)row;
    const bool was_standing = body->is_standing;
    body->is_standing = body->speed_y >= 0;
    if (body->speed_y < 0 && row_has(map, body->x, tile_of(y - height), is_solid)) {
        body->y = floorf(y - height) + 1 + height + skin;
    } else if (body->speed_y >= 0 && !isnan(slope) && (was_standing || y >= slope)) {
        body->y = slope;
    } else if (body->speed_y >= 0 && reaches_row && isnan(slope) &&
               (row_has(map, body->x, row, is_solid) ||
                (!drops && row_has(map, body->x, row, map_is_one_way)))) {
        body->y = (float)row;
    } else {
        body->y = y;
        body->is_standing = false;
        return;
    }
    body->speed_y = 0;
}

static void step(void *context, void *state, ch_controls controls, ch_moment moment) {
    struct runner *body = state;
    const bool presses = controls.jump && !body->was_jumping && body->is_standing;
    const bool drops = presses && controls.climb > 0;
    const bool is_on_slope = !isnan(slope_at(context, body->x, body->y));
    (void)moment;
    body->was_jumping = controls.jump;
    body->speed_x += ((float)controls.run * (body->is_standing ? push : air_push) -
                      body->speed_x * (body->is_standing ? drag : air_drag)) *
                     tick;
    body->speed_y +=
        (body->speed_y < 0 ? rising_gravity : falling_gravity - body->speed_y * fall_drag) * tick;
    body->speed_y = presses && !drops ? -jump_speed : body->speed_y;
    move_across(context, body, is_on_slope);
    move_down(context, body, is_on_slope, drops);
}

static void place(void *context, void *state, ch_vec2 feet) {
    (void)context;
    *(struct runner *)state = (struct runner){.x = (float)feet.x, .y = (float)feet.y};
}

static ch_motion look(void *context, const void *state) {
    const struct runner *body = state;
    const bool is_spiked = map_tile(context, tile_of(body->x), tile_of(body->y)) == CH_TILE_SPIKES;
    const ch_footing standing = is_spiked ? CH_ON_SPIKES : CH_ON_GROUND;
    return (ch_motion){.feet = {body->x, body->y},
                       .velocity = {body->speed_x * tick, body->speed_y * tick},
                       .footing = body->is_standing ? standing : CH_IN_AIR};
}

static ch_mover open_game(const ch_tile_map *map) {
    return (ch_mover){2 * half_width, height, sizeof(struct runner), (void *)map, place,
                      step,           look};
}

const struct game_kind float_game = {"floats with drag", open_game, NULL};
