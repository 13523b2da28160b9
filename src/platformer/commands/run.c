/* `choreo platformer run`: plays a level without a window, and prints what happens. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "host/json.h"

enum { DEFAULT_TICKS = 60 * CH_TICKS_PER_SECOND, MAX_TICKS = 100000000, DECIMALS = 3 };

const struct command_option run_options[] = {
    {"ticks", "N", "how long to play, at 60 a second (default 3600); the exit ends it sooner",
     false},
    {"seed", "N", "the dice (default 1)", false},
    {"player", "idle|auto", "he stands still (the default), or the autopilot plays", false},
    {"teamwork", "on|off", "squads and leaders (default on)", false},
    {"stage", "NAME", "prototype, pathfinding, orders, timing or teamwork, as the V key", false},
    {"all", NULL, "also the player's acts, blocks, heals, calls, switches and so on", false},
    {0},
};

/* An event in words. Any of the texts but the first two may be NULL. */
struct story {
    int tick;
    const char *actor;
    const char *event;
    const char *order;
    const char *side;
    const char *by;
    const char *call;
    const char *door;
    const ch_record *rule;
    ch_vec2 feet;
    double amount;
};

static struct story story_of(const struct game *game, const ch_event *event) {
    const ch_atomic *atomic = ch_event_atomic(game->level, event);
    const ch_actor_view actor = ch_world_actor(game->level, game->world, event->actor);
    const int angel = event->actor - CH_MOST_SINS;
    struct story story = {
        .tick = game->world->tick,
        .actor = actor.id,
        .event = ch_event_names[event->kind],
        .order = atomic != NULL ? atomic->name : NULL,
        .side = event->side != CH_SIDE_NONE ? ch_side_names[event->side] : NULL,
        .feet = actor.feet,
        .amount = event->amount,
    };
    if ((event->kind >= CH_EVENT_HIT && event->kind <= CH_EVENT_HEAL) ||
        event->kind == CH_EVENT_SUMMON) {
        story.by = event->other != CH_NONE
                       ? ch_world_actor(game->level, game->world, event->other).id
                       : "spikes";
    } else if (event->kind == CH_EVENT_CALL) {
        story.call = ch_words_of(game->level, angel, event->call);
    } else if (event->kind == CH_EVENT_SWITCH) {
        story.door = ch_door_name(&game->level->nav_map, ch_door_bit(event->door));
    } else if (event->kind == CH_EVENT_CHARGE) {
        story.rule = game->level->orders->rules[game->world->angels[angel].mind.rule].record;
    }
    return story;
}

static void write_event(FILE *out, const struct story *story) {
    struct json json = json_begin(out);
    json_int(&json, "tick", story->tick);
    json_text(&json, "actor", story->actor);
    json_text(&json, "event", story->event);
    json_text(&json, "order", story->order);
    json_text(&json, "side", story->side);
    json_number(&json, "x", story->feet.x, DECIMALS);
    json_number(&json, "y", story->feet.y, DECIMALS);
    if (story->by != NULL) {
        json_text(&json, "by", story->by);
        json_number(&json, "amount", story->amount, DECIMALS);
    }
    if (story->call != NULL) {
        json_text(&json, "call", story->call);
    }
    if (story->door != NULL) {
        json_text(&json, "door", story->door);
    }
    if (story->rule != NULL) {
        json_int(&json, "line", story->rule->line);
    }
    json_end(&json);
}

static void print_event(FILE *out, const struct story *story) {
    fprintf(out, "%6d  %-14s %s", story->tick, story->actor, story->event);
    if (story->by != NULL) {
        fprintf(out, " by %s", story->by);
    }
    if (story->order != NULL) {
        fprintf(out, story->by != NULL ? " with %s" : " %s", story->order);
    }
    if (story->amount > 0) {
        fprintf(out, " for %s", ch_number_format(story->amount, DECIMALS).text);
    }
    if (story->call != NULL) {
        fprintf(out, " \"%s\"", story->call);
    }
    if (story->door != NULL) {
        fprintf(out, " of the door %s", story->door);
    }
    if (story->side != NULL && story->by == NULL) {
        fprintf(out, ", %s", story->side);
    }
    if (story->rule != NULL) {
        fprintf(out, "  (%s:%d)", path_name(story->rule->document->name), story->rule->line);
    }
    fputc('\n', out);
}

/* Whether it is printed without --all. */
static bool is_main_event(const ch_event *event) {
    const bool players_act = event->kind == CH_EVENT_ACT && event->actor < CH_MOST_SINS;
    return (event->kind <= CH_EVENT_DIE && !players_act) || event->kind >= CH_EVENT_SUMMON;
}

static void report_events(const struct invocation *call, const struct game *game, bool all) {
    for (int index = 0; index < game->world->event_count; index++) {
        const ch_event *event = &ch_world_events(game->world)[index];
        if (!all && !is_main_event(event)) {
            continue;
        }
        const struct story story = story_of(game, event);
        if (call->json) {
            write_event(call->out, &story);
        } else {
            print_event(call->out, &story);
        }
    }
}

static void print_outcome(FILE *out, const struct game *game) {
    const ch_world *world = game->world;
    const char *outcome = "The time is up";
    if (world->outcome == CH_GAVE_UP) {
        outcome = "The autopilot finds no way to the exit";
    } else if (world->outcome == CH_WON) {
        outcome = "The level is finished";
    }
    fprintf(out, "%s on tick %d, with %d of %d angels left.\n", outcome, world->tick,
            world->angels_alive, game->level->cast.written_count + world->summoned_count);
    if (world->outcome == CH_WON && game->level->cast.exit.text != NULL) {
        fprintf(out, "The next is %s.\n", game->level->cast.exit.text);
    }
}

static ch_stage read_stage(struct invocation *call) {
    static const char *const switches[] = {"off", "on", NULL};
    const bool teamwork = option_choice(call, "teamwork", 1, switches) == 1;
    const int stage = 1 + option_choice(call, "stage", CH_STAGE_TEAMWORK - 1, ch_stage_names + 1);
    return (ch_stage)ch_min(stage, teamwork ? CH_STAGE_TEAMWORK : CH_STAGE_TIMING);
}

enum status game_run(struct invocation *call) {
    static const char *const players[] = {"idle", "auto", NULL};
    const int ticks = option_int(call, "ticks", DEFAULT_TICKS, 0, MAX_TICKS);
    const uint32_t seed = option_seed(call, 1);
    const bool idle = option_choice(call, "player", 0, players) == 0;
    ch_world_input input = {.stage = read_stage(call)};
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_level *level = game_prepare(call, platformer_load(call));
    if (level == NULL) {
        return STATUS_FAILED;
    }
    struct game game;
    if (!game_open(&game, level, seed)) {
        ch_level_free(level);
        return command_failed(call, CH_NO_MEMORY);
    }
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        const bool placed = level->cast.players[sin].record != NULL;
        const ch_pilot pilot = idle ? CH_PILOT_HUMAN : CH_PILOT_AUTO;
        input.sins[sin].pilot = placed || (sin == 0 && !idle) ? pilot : CH_PILOT_NOBODY;
    }
    const bool all = option_text(call, "all") != NULL;
    while (game.world->tick < ticks && game.world->outcome == CH_PLAYING && !ferror(call->out)) {
        ch_world_step(level, game.world, game.scratch, &input);
        report_events(call, &game, all);
    }
    if (!call->json) {
        print_outcome(call->out, &game);
    }
    game_close(&game);
    ch_level_free(level);
    return STATUS_OK;
}
