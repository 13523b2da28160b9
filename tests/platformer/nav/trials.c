#include "platformer/nav/trials.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 24, HEIGHT = 14, TRIPS = 400 };

struct trial trial_open(const char *map, const char *body, const char *rest) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "level \"Trial\"\nmap\n%send\nbody tester %s\n%s\n", map, body, rest);
    struct test_source holder;
    const ch_source *source =
        test_source(&holder, "platformer", "trial.level", ch_buffer_text(&text));
    struct trial trial = {.level = ch_level_load("trial.level", source)};
    ch_buffer_free(&text);
    assert_string_equal(holder.memory.messages, "");
    require(trial.level);
    const int tester = ch_names_find(&trial.level->body_names, "tester");
    require(!ch_level_prepare(trial.level, tester));
    trial.tiles = &trial.level->nav_map.tiles;
    trial.body = &trial.level->bodies[tester];
    trial.graph = trial.level->navs[tester].graph;
    if (trial.graph) {
        void *memory = calloc(1, ch_navigator_size(trial.graph));
        require(memory);
        trial.navigator = ch_navigator_in(memory, trial.graph);
    }
    return trial;
}

void trial_close(struct trial *trial) {
    free(trial->navigator);
    ch_level_free(trial->level);
}

static void scatter(char map[HEIGHT][WIDTH + 1], ch_random *dice, char letter, int max_count,
                    ch_cell max_size) {
    for (int count = 1 + ch_random_below(dice, max_count); count > 0; count--) {
        const int left = ch_random_below(dice, WIDTH);
        const int top = 1 + ch_random_below(dice, HEIGHT - 1);
        const int right = ch_min(WIDTH, left + 1 + ch_random_below(dice, max_size.x));
        const int bottom = ch_min(HEIGHT, top + 1 + ch_random_below(dice, max_size.y));
        for (int y = top; y < bottom; y++) {
            memset(&map[y][left], letter, (size_t)(right - left));
        }
    }
}

/* Half of the sizes are whole quarters of a tile, since exact fits are the hard case. */
static double random_length(ch_random *dice, double min, double max) {
    const double length = ch_random_between(dice, min, max);
    return ch_random_chance(dice, 0.5) ? ceil(length * 4) / 4 : length;
}

static void random_body(ch_random *dice, ch_buffer *body, ch_buffer *rest) {
    const bool wild = ch_random_chance(dice, 0.2);
    ch_buffer_print(body, "width=%.4f", random_length(dice, 0.1, wild ? 4 : 1.6));
    ch_buffer_print(body, " height=%.4f", random_length(dice, 0.1, wild ? 4 : 2.5));
    ch_buffer_print(body, " speed=%.4f", random_length(dice, wild ? 0.5 : 3, wild ? 50 : 12));
    ch_buffer_print(body, " jump=%.4f", random_length(dice, 0, wild ? 16 : 6));
    ch_buffer_print(body, " climbs=%s", ch_random_chance(dice, 0.8) ? "yes" : "no");
    if (wild) {
        ch_buffer_print(body, " variable_jump=%s", ch_random_chance(dice, 0.5) ? "yes" : "no");
        ch_buffer_print(rest, "physics gravity=%.4f", random_length(dice, 5, 500));
    }
}

struct trial trial_random(uint64_t seed, bool any_body) {
    ch_random dice = ch_random_seeded(seed);
    char map[HEIGHT + 1][WIDTH + 1] = {{0}};
    for (int y = 0; y < HEIGHT; y++) {
        memset(map[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
        map[y][WIDTH] = '\n';
    }
    scatter(map, &dice, '#', 12, (ch_cell){6, 1});
    scatter(map, &dice, '#', 4, (ch_cell){2, 6});
    scatter(map, &dice, '=', 5, (ch_cell){5, 1});
    scatter(map, &dice, '^', 4, (ch_cell){4, 1});
    scatter(map, &dice, 'H', 3, (ch_cell){1, 7});
    ch_buffer body = {0};
    ch_buffer rest = {0};
    if (any_body) {
        random_body(&dice, &body, &rest);
    }
    const struct trial trial =
        trial_open((const char *)map, ch_buffer_text(&body), ch_buffer_text(&rest));
    ch_buffer_free(&body);
    ch_buffer_free(&rest);
    return trial;
}

ch_motion trial_stand(const struct trial *trial, int x, int y) {
    ch_motion motion;
    require(ch_motion_place(trial->tiles, trial->body, (ch_cell){x, y}, &motion));
    return motion;
}

int trial_ground(const struct trial *trial, int x, int y) {
    const int ground = ch_ground_at(&trial->graph->grounds, trial_stand(trial, x, y).feet);
    require(ground != CH_NONE);
    return ground;
}

const ch_link *trial_link(const struct trial *trial, ch_link_kind kind, ch_cell from, ch_cell to) {
    for (int index = 0; index < trial->graph->link_count; index++) {
        const ch_link *link = &trial->graph->links[index];
        if (link->kind == kind && link->from == trial_ground(trial, from.x, from.y) &&
            link->to == trial_ground(trial, to.x, to.y)) {
            return link;
        }
    }
    return NULL;
}

int trial_walk(const struct trial *trial, ch_cell from, ch_cell to) {
    const ch_vec2 goal = trial_stand(trial, to.x, to.y).feet;
    ch_trip trip;
    if (!ch_trip_begin(&trip, trial->navigator, trial_stand(trial, from.x, from.y), goal)) {
        return CH_NONE;
    }
    for (double x = trip.motion.feet.x; ch_trip_step(&trip); x = trip.motion.feet.x) {
        assert_true(ch_body_fits(trial->tiles, trial->body, trip.motion.feet));
        assert_true(fabs(trip.motion.feet.x - x) <= trial->body->speed / CH_TICKS_PER_SECOND);
    }
    assert_true(trip.arrived);
    assert_int_equal(trip.motion.footing, CH_ON_GROUND);
    assert_near(ch_vec_distance(trip.motion.feet, goal), 0, 0);
    return (int)trip.ticks;
}

void trial_prove_random(uint64_t first_seed, int levels) {
    int trips = 0;
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)levels; seed++) {
        struct trial trial = trial_random(seed, true);
        ch_proof proof;
        require(ch_prove(trial.graph, seed, TRIPS, &proof));
        if (proof.links_failed + proof.trips_failed > 0) {
            fail_msg("%d links and %d trips fail in\n%s", proof.links_failed, proof.trips_failed,
                     trial.level->document->text);
        }
        trips += proof.trips;
        trial_close(&trial);
    }
    assert_true(trips > 20 * levels);
}
