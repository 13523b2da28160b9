/* What a tick costs with a crowd of every kind of angel on the temple, teamwork on. All of them are
   told where the player is on every tick, and he shoots and is moved to a new ground each
   second. */
#include "platformer/commands/commands.h"

enum {
    SMALL_CROWD = 1000,
    LARGE_CROWD = 10000,
    TICKS = 20 * CH_TICKS_PER_SECOND,
    TRIES = 100,
    MEDIAN = 50,
    TAIL = 99,
};

static ch_vec2 random_footing(const ch_level *level, const ch_body *body, ch_random *random,
                              ch_vec2 fallback) {
    const ch_grounds *grounds = &level->nav_map.grounds;
    for (int tries = 0; tries < TRIES && grounds->count > 0; tries++) {
        const ch_ground *ground = &grounds->items[ch_random_below(random, grounds->count)];
        const int x = ground->left + ch_random_below(random, ground->right - ground->left);
        const ch_vec2 feet = {x + 0.5,
                              ch_ground_y(grounds, ground, x + 0.5, body->tuning.half_width)};
        if (ch_body_fits(&level->nav_map.tiles, body, feet)) {
            return feet;
        }
    }
    return fallback;
}

bool crowd_gather(ch_level *level, int count) {
    ch_cast *cast = &level->cast;
    ch_spawn *crowd = ch_arena_allocate(&level->arena, (size_t)count, sizeof *crowd);
    if (crowd == NULL || cast->spawn_count == 0) {
        return false;
    }
    ch_random random = ch_random_seeded(1);
    for (int index = 0; index < count; index++) {
        ch_spawn *spawn = &crowd[index];
        const int original = index % cast->spawn_count;
        *spawn = cast->spawns[original];
        spawn->feet = random_footing(level, &level->bodies[spawn->body], &random, spawn->feet);
        spawn->position = ch_position_of(spawn->feet);
        if (spawn->buddy != CH_NONE) {
            spawn->buddy = (index - original + spawn->buddy) % count;
        }
    }
    cast->spawns = crowd;
    cast->spawn_count = count;
    cast->written_count = count;
    cast->exit.record = NULL;
    return true;
}

static void stir(const struct game *game, ch_random *random) {
    ch_world *world = game->world;
    ch_fighter *player = &world->sins[0].self;
    player->health = CH_MAX_HEALTH;
    if (world->tick % CH_TICKS_PER_SECOND == 0) {
        const ch_body *body = ch_body_of(game->level, 0);
        const ch_vec2 feet = random_footing(game->level, body, random, player->motion.feet);
        player->motion = ch_motion_at(&game->level->nav_map.tiles, body, feet);
    }
    for (int index = 0; index < world->angel_count; index++) {
        world->angels[index].tipped_off = true;
    }
}

/* The mean cost of a tick, or 0 when the crowd cannot be made. */
static double measure(const struct bench *bench, const char *name, int count, double baseline) {
    ch_level *level = game_prepare(bench->call, game_load_example(bench, "temple.level"));
    struct game game;
    if (level == NULL || !crowd_gather(level, count) || !game_open(&game, level, 1)) {
        ch_level_free(level);
        return 0;
    }
    const ch_world_input input = {.sins = {{.pilot = CH_PILOT_HUMAN, .ranged = true}}};
    ch_random random = ch_random_seeded(2);
    double times[TICKS];
    double mean = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        stir(&game, &random);
        const double start = clock_milliseconds();
        ch_world_step(level, game.world, game.scratch, &input);
        times[tick] = clock_milliseconds() - start;
        mean += times[tick] / TICKS;
    }
    const struct bench_metric metrics[] = {
        {"mean", mean},
        {"p99", bench_percentile(times, TICKS, TAIL)},
        {"alive", game.world->angels_alive},
        {baseline > 0 ? "ratio" : NULL, baseline > 0 ? mean / baseline : 0},
        {0},
    };
    bench_report(bench, name, bench_percentile(times, TICKS, MEDIAN), metrics);
    game_close(&game);
    ch_level_free(level);
    return mean;
}

bool crowd_benchmark(const struct bench *bench) {
    const double small = measure(bench, "platformer.crowd.1000", SMALL_CROWD, 0);
    return small > 0 && measure(bench, "platformer.crowd.10000", LARGE_CROWD, small) > 0;
}
