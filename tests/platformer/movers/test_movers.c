/* A quick sample of the trips in slow_movers.c. */
#include "platformer/movers/movers.h"

TEST(a_body_on_whole_pixels_gets_about) {
    assert_gets_about(&pixel_game, 5, 30);
}

TEST(a_body_with_drag_gets_about) {
    assert_gets_about(&float_game, 5, 30);
}

TEST(a_body_whose_controls_come_late_gets_about) {
    assert_gets_about(&sluggish_game, 5, 30);
}
