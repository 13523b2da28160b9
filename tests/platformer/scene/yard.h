/* The scene on a flat level of a test's own, so that retuning the shipped ones changes nothing. */
#ifndef CHOREO_TESTS_PLATFORMER_SCENE_YARD_H
#define CHOREO_TESTS_PLATFORMER_SCENE_YARD_H

#include "platformer/scene/view.h"
#include "support/player.h"

#define YARD_AIR "............................................................\n"
#define FLAT_YARD                                                                                  \
    "level \"Yard\"\nmap\n" YARD_AIR YARD_AIR YARD_AIR YARD_AIR YARD_AIR YARD_AIR YARD_AIR         \
        YARD_AIR YARD_AIR YARD_AIR "############################################################"  \
    "\nend\nplayer position=4,9 health=99\n"

extern struct test_player player;

static inline struct context *context(void) {
    return &player.app->session->context;
}

static inline struct view *view(void) {
    return context()->view;
}

static inline const ch_world *world(void) {
    return context()->state;
}

/* Opens `text` as own.level, with so many humans. `name` is that of the test's scratch folder. */
void yard_open(const char *name, const char *text, int humans);

/* Only the last of the frames is drawn. */
void yard_run(int frames);
void yard_hold(unsigned controls, int frames);

/* A frame to ask questions of, but not to draw. */
struct frame yard_frame(void);

#endif
