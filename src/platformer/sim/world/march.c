/* The oldest movement in platform games: straight on until something is in the way, and back. It
   needs no route. */
#include "platformer/sim/world/play.h"

static bool is_at_wall(const ch_play *play, const ch_body *body, const ch_fighter *self) {
    const ch_vec2 feet = self->motion.feet;
    return ch_slide_uphill(&play->tiles, body, feet, self->facing * CH_GRAIN).x == feet.x;
}

static ch_controls pace(const ch_nav *nav, ch_fighter *self) {
    const double far = self->motion.feet.x + self->facing * CH_MAX_MAP_SIDE;
    const ch_controls controls = ch_run_on_ground(nav, &self->motion, far, false);
    if (controls.run * self->facing <= 0 && self->motion.velocity.x * self->facing <= 0) {
        self->facing = -self->facing;
    }
    return controls;
}

ch_controls ch_march(const ch_play *play, int index, bool minds_ledges) {
    const int actor = ch_actor_of_angel(index);
    const ch_nav *nav = ch_nav_of(play, actor);
    ch_angel *angel = &play->world->angels[index];
    ch_fighter *self = &angel->self;
    if (nav != NULL && (minds_ledges || self->motion.footing == CH_ON_LADDER)) {
        return self->motion.footing == CH_ON_GROUND ? pace(nav, self)
                                                    : ch_stay(play, actor, &angel->journey);
    }
    if (is_at_wall(play, ch_body_of(play->level, actor), self)) {
        self->facing = -self->facing;
    }
    return (ch_controls){.run = self->facing};
}
