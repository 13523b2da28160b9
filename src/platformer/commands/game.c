/* Loading a level and opening a world on it, for every command that plays. */
#include "platformer/commands/commands.h"

#include <stdlib.h>

bool game_open(struct game *game, const ch_level *level, uint64_t seed) {
    *game = (struct game){level, malloc(ch_world_size(level)), ch_world_scratch_create(level)};
    if (game->world == NULL || game->scratch == NULL) {
        game_close(game);
        return false;
    }
    ch_world_start(level, game->world, seed);
    return true;
}

void game_close(struct game *game) {
    ch_world_scratch_free(game->scratch);
    free(game->world);
    *game = (struct game){0};
}

ch_level *game_prepare(const struct invocation *call, ch_level *level) {
    if (level == NULL) {
        return NULL;
    }
    const ch_source files = files_source(call->files);
    struct converted_map converted;
    const ch_source source = import_report_source(level, &files, &converted);
    if (!ch_level_prepare_cast(level, &source)) {
        ch_level_free(level);
        return NULL;
    }
    return level;
}

ch_level *game_load_example(const struct bench *bench, const char *name) {
    char path[PATH_SIZE];
    const ch_source source = files_source(bench->call->files);
    return files_locate(bench->call->files, name, path) ? ch_level_load(path, &source) : NULL;
}
