#include "platformer/scene/yard.h"

struct test_player player;

void yard_open(const char *name, const char *text, int humans) {
    test_player_open(&player, name, "platformer", "tour.level");
    test_write(player.folder, "platformer/own.level", text);
    char path[PATH_SIZE];
    require(files_locate(&player.app->session->files, "own.level", path));
    player.app->session->waits_for_loads = true;
    require(session_open(player.app->session, path));
    view()->controls.humans = humans;
    test_player_run(&player, 1);
}

void yard_run(int frames) {
    player.draws = false;
    test_player_run(&player, frames - 1);
    player.draws = true;
    test_player_run(&player, 1);
}

void yard_hold(unsigned controls, int frames) {
    player.app->input.held[DEVICE_FIRST_PAD] = controls;
    player.app->input.pressed[DEVICE_FIRST_PAD] = controls;
    yard_run(frames);
    player.app->input.held[DEVICE_FIRST_PAD] = 0;
}

struct frame yard_frame(void) {
    return platformer_frame(context(), NULL);
}
