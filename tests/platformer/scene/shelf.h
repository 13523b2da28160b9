/* A small level with a shelf that is out of reach, for the tests that click, steer and edit. */
#ifndef CHOREO_TESTS_PLATFORMER_SCENE_SHELF_H
#define CHOREO_TESTS_PLATFORMER_SCENE_SHELF_H

#include "platformer/scene/yard.h"

#define AIR "........................\n"
#define YARD                                                                                       \
    "level \"Yard\"\nmap\n" AIR AIR AIR AIR AIR "..................####..\n" AIR AIR AIR AIR       \
    "########################\nend\nplayer position=4,9\n"

/* A door in a wall, and behind it a shelf that only the lift reaches. */
#define WALL "........#...............\n"
#define MILL                                                                                       \
    "level \"Mill\"\nmap\n" WALL WALL WALL WALL                                                    \
    "........#...........####\n" WALL WALL WALL AIR AIR                                            \
    "########################\nend\nplayer position=2,9\ndoor gate position=8,9\n"                 \
    "switch position=5,9 door=gate\nlift hoist position=17,8 to=17,3\n"

static inline ch_vec2 place_of(double x, double y) {
    return camera_to_screen(&context()->camera, ch_vec(x, y));
}

static inline void hold(enum device device, unsigned controls, int frames) {
    player.app->input.held[device] = controls;
    player.app->input.pressed[device] = controls;
    test_player_run(&player, frames);
    player.app->input.held[device] = 0;
}

#endif
