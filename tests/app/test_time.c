/* In every scene, the state depends on the ticks and their inputs, and on nothing else. */
#include "support/player.h"

#include "core/random.h"

#include <string.h>

enum { SECONDS = 4 };

static struct test_player player;

static struct session *open_scene(int module) {
    test_player_open(&player, "app-time", modules[module].tools->name, NULL);
    player.draws = false;
    return player.app->session;
}

TEST(the_frame_rate_does_not_matter) {
    static const int rates[] = {30, 60, 144};
    for (int module = 0; module < module_count; module++) {
        struct session *session = open_scene(module);
        uint64_t hashes[CH_COUNT(rates)];
        for (int index = 0; index < CH_COUNT(rates); index++) {
            session_restart(session, 1);
            for (int frame = 0; frame < SECONDS * rates[index]; frame++) {
                app_update(player.app, 1.0 / rates[index]);
                assert_near(session->context.blend, 0.5, 0.5);
            }
            assert_int_equal(session->context.tick, SECONDS * CH_TICKS_PER_SECOND);
            hashes[index] = history_hash(session->history);
            assert_int_equal(hashes[index], hashes[0]);
        }
        test_player_close(&player);
    }
}

/* Takes control, and wiggles the stick. */
static void play_at_random(ch_random *random, int frames) {
    test_player_key(&player, 't');
    for (int frame = 0; frame < frames; frame += 5) {
        const unsigned controls = ch_random_next(random) % (2 * CONTROL_RANGED);
        player.app->input.pressed[DEVICE_WASD] = controls & ~player.app->input.held[DEVICE_WASD];
        player.app->input.held[DEVICE_WASD] = controls;
        test_player_run(&player, 5);
    }
    player.app->input.held[DEVICE_WASD] = 0;
}

TEST(going_back_and_forward_gives_the_same_hash) {
    ch_random random = ch_random_seeded(1);
    for (int module = 0; module < module_count; module++) {
        struct session *session = open_scene(module);
        test_player_run(&player, 100);
        const uint64_t early = history_hash(session->history);
        play_at_random(&random, 600);
        const int64_t last = session->context.tick;
        const uint64_t late = history_hash(session->history);
        player.app->input.backspace_held = true;
        test_player_run(&player, 30);
        assert_int_equal(session->context.tick, last - 60);
        session_seek(session, 100);
        assert_int_equal(history_hash(session->history), early);
        session_seek(session, last);
        assert_int_equal(history_hash(session->history), late);
        test_player_close(&player);
    }
}

TEST(a_copied_state_fed_the_same_inputs_gives_the_same_hash) {
    ch_random random = ch_random_seeded(2);
    for (int module = 0; module < module_count; module++) {
        struct session *session = open_scene(module);
        play_at_random(&random, 200);
        test_player_key(&player, 't');
        /* Elsewhere in memory, and with scratch that has seen none of the past. */
        const struct simulation *simulation = &modules[module].scene->simulation;
        struct history *copy = history_create(simulation, session->data, 99);
        require(copy && history_make_scratch(copy));
        memcpy(copy->state, session->history->state, copy->state_size);
        const uint64_t before = history_hash(copy);
        for (int tick = 0; tick < 300; tick++) {
            history_step(copy, session->context.input);
            history_step(session->history, session->context.input);
        }
        assert_int_equal(history_hash(copy), history_hash(session->history));
        assert_int_not_equal(history_hash(copy), before);
        history_free(copy);
        test_player_close(&player);
    }
}

TEST(the_keys_pause_step_speed_and_restart) {
    struct session *session = open_scene(0);
    test_player_key(&player, '-');
    test_player_run(&player, 19);
    assert_int_equal(session->context.tick, 10);
    test_player_key(&player, 'p');
    test_player_run(&player, 20);
    assert_int_equal(session->context.tick, 10);
    test_player_key(&player, 'r');
    test_player_key(&player, 'n');
    assert_int_equal(session->context.tick, 60);
    test_player_key(&player, '2');
    test_player_key(&player, 'n');
    assert_int_equal(player.app->session->context.tick, 2);
    test_player_key(&player, '1');
    assert_int_equal(session->context.tick, 60);
    test_player_press(&player, (struct key_press){'r', .shift = true});
    assert_int_not_equal(session->context.seed, 1);
    test_player_close(&player);
}
