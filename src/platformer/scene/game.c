/* From level to level: the way into the game, the goal, and what follows a win. */
#include "platformer/scene/view.h"

#include "host/drafts.h"

#include "host/files.h"

enum {
    MASHING_TICKS = CH_TICKS_PER_SECOND / 2, /* a press this soon after a win was meant as a jump */
    AUTOPILOT_PAUSE_TICKS = 3 * CH_TICKS_PER_SECOND,
};

static const char first_level[] = "game-1.level";

ch_short_text game_goal(const ch_level *level, const ch_world *world) {
    const int wait = ch_ticks_to_exit(level, world);
    if (wait == 0) {
        return ch_short_print("Reach the exit");
    }
    return ch_exit_needs_victory(level)
               ? ch_short_print("Defeat the angels: %d left", world->angels_alive)
               : ch_short_print("Hold out: %d s", whole_seconds(wait));
}

/* As for any file that another names: beside that one, and then among the scene's data. */
static bool locate_next(const struct context *context, char path[PATH_SIZE]) {
    const ch_level *level = level_of(context);
    const char *name = level->cast.exit.text;
    char folder[PATH_SIZE];
    path_folder(path_is_absolute(name) ? "" : level->document->name, folder);
    if (!is_built_in(folder) && path_join(path, folder, name) && disk_stamp(path).exists) {
        return true;
    }
    return files_locate(context->files, name, path);
}

void game_begin(struct context *context) {
    struct view *view = view_of(context);
    if (!files_locate(context->files, first_level, view->game.path)) {
        context_notice(context, "Cannot find %s", first_level);
        return;
    }
    view->controls = (struct controls){.humans = ch_max(1, view->controls.humans)};
    context->camera.panned = false;
    context->requests.open = view->game.path;
    context->requests.resume = true;
    context->requests.hide_overlays = true;
}

void game_go_on(struct context *context) {
    struct game *game = &view_of(context)->game;
    const char *next = level_of(context)->cast.exit.text;
    game->has_gone_on = true;
    game->keeps_win = false;
    context->requests.resume = true;
    if (next == NULL) {
        context->requests.restart = true;
    } else if (locate_next(context, game->path)) {
        context->requests.open = game->path;
    } else {
        context_notice(context, "Cannot find the next level, %s", next);
    }
}

bool game_shows_end(const struct context *context) {
    return ((const ch_world *)context->state)->outcome == CH_WON ||
           view_of(context)->game.keeps_win;
}

void game_observe(struct context *context) {
    struct view *view = view_of(context);
    const ch_world *world = context->state;
    if (world->outcome == CH_WON && world->outcome_tick == world->tick && !view->game.keeps_win) {
        view->game.keeps_win = view->controls.humans > 0 &&
                               level_of(context)->cast.exit.text == NULL && !context->editing;
        view->game.won_tick = world->tick;
        view->game.result = (struct result){world->outcome_tick - world->round_tick, world->deaths};
    }
}

void game_update(struct context *context) {
    struct game *game = &view_of(context)->game;
    const ch_world *world = context->state;
    const bool is_watched = view_of(context)->controls.humans == 0;
    game->keeps_win &= !is_watched && world->tick >= game->won_tick;
    game->has_gone_on &= world->outcome == CH_WON;
    const int since = world->tick - (game->keeps_win ? game->won_tick : world->outcome_tick);
    const bool is_asked = since >= MASHING_TICKS && context_pressed(context, CONTROL_ACTION);
    /* A level whose text is in hand, to be read or changed, is not taken away. */
    const bool is_in_hand = context->files->drafts != NULL && context->files->drafts->first != NULL;
    const bool is_due = is_watched && !is_in_hand && level_of(context)->cast.exit.text != NULL &&
                        since >= AUTOPILOT_PAUSE_TICKS && !game->has_gone_on && !context->paused &&
                        !context->headless;
    if (context_key(context, 'g') != NULL && !context->files->is_lesson_copy) {
        game_begin(context);
    } else if (game_shows_end(context) && (is_asked || is_due)) {
        game_go_on(context);
    }
}
