/* Every trip that each graph offers, on the shipped levels and on fifty random ones. */
#include "platformer/movers/movers.h"

#include <limits.h>

TEST(a_body_on_whole_pixels_arrives_on_every_trip) {
    assert_gets_about(&pixel_game, 50, INT_MAX);
}

TEST(a_body_with_drag_arrives_on_every_trip) {
    assert_gets_about(&float_game, 50, INT_MAX);
}

TEST(a_body_whose_controls_come_late_arrives_on_every_trip) {
    assert_gets_about(&sluggish_game, 50, INT_MAX);
}
