/* Every trip that the graph offers, on the shipped levels and on fifty random ones. */
#include "platformer/movers/movers.h"

#include <limits.h>

TEST(a_rigid_body_arrives_on_every_trip) {
    assert_gets_about(&rigid_game, 50, INT_MAX);
}
