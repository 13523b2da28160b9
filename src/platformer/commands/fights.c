/* `choreo platformer fights`: what teamwork changes, measured over many seeded fights. */
#include "platformer/commands/commands.h"

#include "host/jobs.h"
#include "host/json.h"

enum {
    DEFAULT_FIGHTS = 100,
    MAX_FIGHTS = 1000000,
    DEFAULT_FIGHT_TICKS = 20 * CH_TICKS_PER_SECOND, /* where no exit opens to end it */
    LEADER_FALLS_TICK = CH_TICKS_PER_SECOND,
    DECIMALS = 3,
};

static const char *const kind_names[] = {"alone", "teamwork", "leader_dead"};

const struct command_option fights_options[] = {
    {"fights", "N", "how many each way (default 100)", false},
    {"seed", "FIRST", "the first fight's seed (default 1)", false},
    {0},
};

struct fighting {
    const struct fight_request *request;
    enum fight_kind kind;
    struct fight_tally total;
};

static bool is_attacking(const ch_actor_view *view) {
    return view->atomic != NULL && ch_is_attack(view->atomic->does) && view->phase != CH_RECOVERING;
}

static void count_attackers(const struct game *game, struct fight_tally *tally) {
    const ch_world *world = game->world;
    bool sides[CH_SIDE_COUNT] = {false};
    for (int index = 0; index < world->angel_count; index++) {
        const ch_angel *angel = &world->angels[index];
        const ch_actor_view view = ch_world_actor(game->level, world, ch_actor_of_angel(index));
        if (is_attacking(&view)) {
            sides[ch_side_taken(view.feet, world->sins[0].self.motion.feet)] = true;
        }
        if (view.alive && angel->member.waiting) {
            tally->longest_wait_ticks =
                ch_max(tally->longest_wait_ticks, world->tick - angel->member.waiting_tick);
        }
    }
    tally->both_sides_ticks += sides[CH_SIDE_LEFT] && sides[CH_SIDE_RIGHT];
}

static void count_shots(const struct game *game, struct fight_tally *tally) {
    for (int index = 0; index < game->world->event_count; index++) {
        const ch_event *event = &ch_world_events(game->world)[index];
        if (event->atomic != CH_ATOMIC_RANGED) {
            continue;
        }
        tally->shots += event->kind == CH_EVENT_ACT;
        tally->shots_on_archers +=
            event->kind == CH_EVENT_HIT &&
            ch_kind_may(ch_kind_of(game->level, event->actor - CH_MOST_SINS), CH_TAKE_COVER);
    }
}

static void strike_down_leaders(const struct game *game) {
    for (int index = 0; index < game->world->angel_count; index++) {
        if (ch_kind_of(game->level, index)->leads &&
            ch_is_alive(&game->world->angels[index].self)) {
            ch_world_slay(game->level, game->world, game->scratch, ch_actor_of_angel(index));
        }
    }
}

static void play_fight(const void *context, const struct job *job) {
    const struct fighting *fighting = context;
    const ch_level *level = fighting->request->level;
    struct fight_tally *tally = job->result;
    struct game game;
    if (!game_open(&game, level, fighting->request->first_seed + (uint32_t)job->index)) {
        tally->out_of_memory = true;
        return;
    }
    const int opens = ch_seconds_to_ticks(level->cast.exit.opens);
    const int ticks = opens > 0 ? opens : DEFAULT_FIGHT_TICKS;
    const ch_world_input input = {.stage = fighting->kind == FIGHT_ALONE ? CH_STAGE_TIMING
                                                                         : CH_STAGE_TEAMWORK};
    while (game.world->tick < ticks && game.world->outcome == CH_PLAYING) {
        ch_world_step(level, game.world, game.scratch, &input);
        count_attackers(&game, tally);
        count_shots(&game, tally);
        if (fighting->kind == FIGHT_LEADERLESS && game.world->tick == LEADER_FALLS_TICK) {
            strike_down_leaders(&game);
        }
    }
    tally->ticks = game.world->tick;
    game_close(&game);
}

static void add_fight(void *context, int index, const void *result) {
    struct fight_tally *total = &((struct fighting *)context)->total;
    const struct fight_tally *tally = result;
    total->fights = index + 1;
    total->ticks += tally->ticks;
    total->both_sides_ticks += tally->both_sides_ticks;
    total->shots += tally->shots;
    total->shots_on_archers += tally->shots_on_archers;
    total->longest_wait_ticks = ch_max(total->longest_wait_ticks, tally->longest_wait_ticks);
    total->out_of_memory |= tally->out_of_memory;
}

struct fight_tally fights_play(const struct fight_request *request, enum fight_kind kind) {
    struct fighting fighting = {.request = request, .kind = kind};
    const struct job_batch course = {
        .count = request->count,
        .workers = request->workers,
        .result_size = sizeof(struct fight_tally),
        .context = &fighting,
        .run = play_fight,
        .merge = add_fight,
    };
    if (!jobs_run(&course, NULL, "fights")) {
        fighting.total.out_of_memory = true;
    }
    return fighting.total;
}

static double share(int64_t part, int64_t whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}

static void report(const struct invocation *call, enum fight_kind kind,
                   const struct fight_tally *tally) {
    const double both_sides = share(tally->both_sides_ticks, tally->ticks);
    const double wait = share(tally->longest_wait_ticks, CH_TICKS_PER_SECOND);
    if (!call->json) {
        fprintf(call->out, "%-12s %9.1f%% %7lld %11lld %11.1f s\n", kind_names[kind],
                100 * both_sides, (long long)tally->shots, (long long)tally->shots_on_archers,
                wait);
        return;
    }
    struct json json = json_begin(call->out);
    json_text(&json, "squad", kind_names[kind]);
    json_int(&json, "fights", tally->fights);
    json_number(&json, "both_sides", both_sides, DECIMALS);
    json_int(&json, "shots", tally->shots);
    json_int(&json, "shots_on_archers", tally->shots_on_archers);
    json_number(&json, "longest_wait", wait, DECIMALS);
    json_end(&json);
}

enum status fights_run(struct invocation *call) {
    struct fight_request request = {.workers = call->jobs};
    request.count = option_int(call, "fights", DEFAULT_FIGHTS, 1, MAX_FIGHTS);
    request.first_seed = option_seed(call, 1);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_level *level = game_prepare(call, platformer_load(call));
    if (level == NULL) {
        return STATUS_FAILED;
    }
    request.level = level;
    if (!call->json) {
        fprintf(call->out, "%s: %d fights each way\n", level->document->title, request.count);
        fputs("             both sides   shots  on archers  longest wait\n", call->out);
    }
    enum status status = STATUS_OK;
    for (enum fight_kind kind = 0; kind < FIGHT_KIND_COUNT && status == STATUS_OK; kind++) {
        const struct fight_tally tally = fights_play(&request, kind);
        if (tally.out_of_memory) {
            status = command_failed(call, CH_NO_MEMORY);
        } else {
            report(call, kind, &tally);
        }
    }
    ch_level_free(level);
    return status;
}

bool teamwork_benchmark(const struct bench *bench) {
    ch_level *level = game_prepare(bench->call, game_load_example(bench, "arena.level"));
    bool fine = level != NULL;
    const struct fight_request request = {level, 1, DEFAULT_FIGHTS, 1};
    for (enum fight_kind kind = 0; kind < FIGHT_KIND_COUNT && fine; kind++) {
        static const char *const names[] = {"platformer.teamwork.off", "platformer.teamwork.on",
                                            "platformer.teamwork.leader_dead"};
        const double start = clock_milliseconds();
        const struct fight_tally tally = fights_play(&request, kind);
        const struct bench_metric metrics[] = {
            {"both_sides", share(tally.both_sides_ticks, tally.ticks)},
            {"shots_on_archers", share(tally.shots_on_archers, tally.fights)},
            {0},
        };
        bench_report(bench, names[kind], (clock_milliseconds() - start) / DEFAULT_FIGHTS, metrics);
        fine = !tally.out_of_memory;
    }
    ch_level_free(level);
    return fine;
}
