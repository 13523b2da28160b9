/* A quick sample of the trips in slow_rigid_body.c. */
#include "platformer/movers/movers.h"

TEST(a_rigid_body_gets_about) {
    assert_gets_about(&rigid_game, 3, 20);
}
