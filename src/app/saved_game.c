/* The game that a player is in the middle of: whether it is saved, saving it, and taking it up. */
#include "app/session.h"

#include <string.h>

static const struct keeping *keeping_of(const struct session *session) {
    return session->data ? session->module->scene->keeping : NULL;
}

uint64_t session_progress(const struct session *session) {
    const struct keeping *keeping = keeping_of(session);
    return keeping ? keeping->progress(&session->context) : 0;
}

bool session_game_is_unsaved(const struct session *session) {
    const uint64_t progress = session_progress(session);
    return progress != 0 && progress != session->game.saved_progress &&
           !session->files.is_lesson_copy;
}

static bool name_after_data(const struct session *session, const char *data, char path[PATH_SIZE]) {
    const ch_short_text extension = ch_short_print(".%s", keeping_of(session)->kind);
    return path_with_extension(path, data, extension.text);
}

bool session_find_game(const struct session *session, char path[PATH_SIZE]) {
    char name[PATH_SIZE];
    if (*session->game.path) {
        memcpy(path, session->game.path, PATH_SIZE);
        return true;
    }
    if (!keeping_of(session) || !name_after_data(session, session->loaded_path, name)) {
        return false;
    }
    memcpy(path, name, PATH_SIZE);
    return is_built_in(name) ? files_locate(&session->files, path_name(name), path)
                             : disk_stamp(path).exists;
}

static void note_saved(struct session *session, const char *path, const char *data_name) {
    struct game_file game = {.stamp = disk_stamp(path),
                             .saved_progress = session_progress(session)};
    snprintf(game.path, sizeof game.path, "%s", path);
    snprintf(game.data_name, sizeof game.data_name, "%s", data_name);
    session->game = game;
}

static const char *place_game(struct session *session, char path[PATH_SIZE]) {
    char beside[PATH_SIZE];
    if (*session->game.path) {
        memcpy(path, session->game.path, PATH_SIZE);
        return NULL;
    }
    const char *cause = files_place_to_save(&session->files, session->loaded_path, beside);
    return name_after_data(session, beside, path) ? cause : "the path is too long";
}

enum saving session_save_game(struct session *session, char conflict[PATH_SIZE]) {
    const struct game_file *game = &session->game;
    const struct keeping *keeping = keeping_of(session);
    const char *data_name = *game->path ? game->data_name : path_name(session->loaded_path);
    char path[PATH_SIZE];
    const char *cause = place_game(session, path);
    const struct disk_stamp stamp = disk_stamp(path);
    const bool is_ours = game->saved_progress != 0 && stamp.fingerprint == game->stamp.fingerprint;
    if (!cause && saving_must_ask(stamp.exists && !is_ours, path, conflict)) {
        return SAVE_CONFLICT;
    }
    ch_buffer text = {0};
    keeping->write(&session->context, data_name, &text);
    if (!cause && text.size > CH_MAX_FILE_BYTES) {
        cause = "it would be past the limit of 16 MiB, and could not be opened";
    }
    if (!cause) {
        cause = text.failed ? CH_NO_MEMORY : disk_write(path, text.bytes, text.size);
    }
    ch_buffer_free(&text);
    if (cause) {
        context_notice(&session->context, "Cannot save %s: %s", path, cause);
        return SAVE_FAILED;
    }
    note_saved(session, path, data_name);
    context_notice(&session->context, "Saved %s", path);
    return SAVED;
}

void session_take_up_game(struct session *session, bool same_file) {
    const struct keeping *keeping = keeping_of(session);
    struct saved_game saved;
    session->game.saved_progress = 0;
    if (!same_file) {
        session->game.path[0] = '\0';
    }
    if (!keeping || !keeping->take_up(&session->context, &saved)) {
        return;
    }
    session->context.seed = saved.seed;
    history_begin_at(session->history, saved.state);
    note_saved(session, saved.path, saved.data_name);
    context_notice(&session->context, "Opened %s", saved.path);

    /* From here on it is the data that is open: that is what is watched, edited and restarted. */
    snprintf(session->path, sizeof session->path, "%s", saved.data_path);
    files_reset(&session->files);
    const ch_source source = files_source(&session->files);
    source.read(source.context, &(ch_request){.name = session->path}, &(ch_file){0});
    session->preparation.contents = session->files.contents;
}
