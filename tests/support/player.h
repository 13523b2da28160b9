/* Drives the whole app without a window, by making up each frame's input. */
#ifndef CHOREO_TESTS_PLAYER_H
#define CHOREO_TESTS_PLAYER_H

#include "app/app.h"
#include "support/testing.h"

enum { HALF_A_SECOND = CH_TICKS_PER_SECOND / 2 };

struct test_player {
    char folder[PATH_SIZE]; /* a fresh copy of the data, which the app reads and saves to */
    struct invocation call;
    struct app *app;
    bool draws; /* on at first; the panel's buttons answer only while it draws */
};

/* Opens `file` of the scene's folder; NULL for its first example. */
void test_player_open(struct test_player *player, const char *name, const char *scene,
                      const char *file);
void test_player_close(struct test_player *player);

/* Opens it for a test about files: nothing is drawn, and the copy is the working folder. */
struct session *test_player_enter(struct test_player *player, const char *name, const char *scene,
                                  const char *file);

/* Appends to a file as another program would, and runs the half second in which a reload comes. */
void test_player_append(struct test_player *player, const char *path, const char *text);

/* Frames of a sixtieth of a second. The first takes what has been put in `app->input`. */
void test_player_run(struct test_player *player, int frames);

void test_player_press(struct test_player *player, struct key_press press);
void test_player_key(struct test_player *player, int key);

/* A character a frame, each with the press of its key. A line end is the Enter key. */
void test_player_type(struct test_player *player, const char *text);

/* In points. */
void test_player_click(struct test_player *player, ch_vec2 place);
void test_player_drag(struct test_player *player, ch_vec2 from, ch_vec2 to);

/* A number from the line that --json would print. */
double test_player_number(const struct test_player *player, const char *key);

#endif
