/* The body with drag, whose stick is read late and whose buttons are read later still. */
#include "platformer/movers/movers.h"

#include <string.h>

enum { STICK_DELAY = 2, BUTTON_DELAY = 7, ROOM_FOR_THE_BODY = 64 };

struct sluggard {
    char body[ROOM_FOR_THE_BODY];
    ch_controls given[BUTTON_DELAY + 1]; /* the latest first */
};

static void step(void *context, void *state, ch_controls controls, ch_moment moment) {
    struct sluggard *late = state;
    memmove(late->given + 1, late->given, BUTTON_DELAY * sizeof controls);
    late->given[0] = controls;
    ch_controls felt = late->given[BUTTON_DELAY];
    felt.run = late->given[STICK_DELAY].run;
    float_game.open(context).step(context, late->body, felt, moment);
}

static void place(void *context, void *state, ch_vec2 feet) {
    memset(state, 0, sizeof(struct sluggard));
    float_game.open(context).place(context, state, feet);
}

static ch_mover open_game(const ch_tile_map *map) {
    ch_mover mover = float_game.open(map);
    require(mover.state_size <= ROOM_FOR_THE_BODY);
    mover.state_size = sizeof(struct sluggard);
    mover.place = place;
    mover.step = step;
    return mover;
}

const struct game_kind sluggish_game = {"late controls", open_game, NULL};
