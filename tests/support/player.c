#include "support/player.h"

#include <unistd.h>

void test_player_open(struct test_player *player, const char *name, const char *scene,
                      const char *file) {
    *player = (struct test_player){.draws = true};
    test_folder(player->folder, name);
    require(test_choreo(NULL, "init '%s'", player->folder) == 0);
    player->call = (struct invocation){
        .options = {{"data", player->folder}}, .option_count = 1, .out = stdout, .err = stderr};
    player->app = app_create(&player->call, 1);
    require(player->app && module_named(scene));
    for (int index = 0; index < module_count; index++) {
        player->app->sessions[index].waits_for_loads = true;
    }
    struct session *session = &player->app->sessions[module_named(scene) - modules];
    char path[PATH_SIZE];
    require(!file || files_locate(&session->files, file, path));
    require(session_open(session, file ? path : NULL));
    app_show(player->app, session);
}

void test_player_close(struct test_player *player) {
    app_free(player->app);
}

void test_player_run(struct test_player *player, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        app_update(player->app, 1.0 / CH_TICKS_PER_SECOND);
        if (player->draws) {
            app_draw(player->app);
        }
        input_next_frame(&player->app->input);
    }
}

struct session *test_player_enter(struct test_player *player, const char *name, const char *scene,
                                  const char *file) {
    test_player_open(player, name, scene, file);
    player->draws = false;
    require(chdir(player->folder) == 0);
    return player->app->session;
}

void test_player_append(struct test_player *player, const char *path, const char *text) {
    test_append(path, text);
    test_player_run(player, HALF_A_SECOND);
}

void test_player_press(struct test_player *player, struct key_press press) {
    struct input *input = &player->app->input;
    input->presses[input->press_count++] = press;
    test_player_run(player, 1);
}

void test_player_key(struct test_player *player, int key) {
    test_player_press(player, (struct key_press){.key = key});
}

void test_player_type(struct test_player *player, const char *text) {
    struct input *input = &player->app->input;
    while (*text) {
        uint32_t character = 0;
        const int length = ch_utf8_read(text, &character);
        if (character != '\n' && input->wants_text) {
            snprintf(input->typed, sizeof input->typed, "%.*s", length, text);
        }
        const int key = length == 1 ? ch_lower(*text) : 0;
        test_player_key(player, character == '\n' ? KEY_ENTER : key);
        text += length;
    }
}

void test_player_drag(struct test_player *player, ch_vec2 from, ch_vec2 to) {
    struct input *input = &player->app->input;
    input->pointer = from;
    input->left = (struct button){.held = true, .pressed = true};
    test_player_run(player, 1);
    input->pointer = to;
    test_player_run(player, 1);
    input->left = (struct button){.released = true};
    test_player_run(player, 2);
}

void test_player_click(struct test_player *player, ch_vec2 place) {
    test_player_drag(player, place, place);
}

double test_player_number(const struct test_player *player, const char *key) {
    /* Beside the folder, which some tests expect to find as it was. */
    char path[PATH_SIZE];
    require(path_with_extension(path, player->folder, ".json"));
    FILE *stream = fopen(path, "wb");
    require(stream);
    app_report(player->app, stream);
    require(fclose(stream) == 0);
    return test_json_number(test_read(path), key);
}
