#include "platformer/nav/trials.h"

enum { TRIPS = 400 };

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
    require(!ch_level_prepare(trial.level, tester, NULL));
    trial.tiles = &trial.level->nav_map.tiles;
    trial.body = &trial.level->bodies[tester];
    trial.graph = trial.level->navs[tester].graph;
    if (trial.graph) {
        trial.nav = ch_nav_over(trial.graph);
        require(trial.nav);
    }
    return trial;
}

void trial_close(struct trial *trial) {
    ch_nav_free(trial->nav);
    ch_level_free(trial->level);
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
    const ch_motion start = trial_stand(trial, from.x, from.y);
    const ch_moment moment = {.open_doors = trial->nav->moment.open_doors};
    if (!ch_trip_begin(&trip, trial->nav, ch_runner_of(trial->graph, moment, &start),
                       ch_place_of(trial->nav, goal))) {
        return CH_NONE;
    }
    for (double x = trip.runner.motion.feet.x; ch_trip_step(&trip); x = trip.runner.motion.feet.x) {
        const ch_tiles tiles = ch_runner_tiles(&trip.runner);
        assert_true(ch_body_fits(&tiles, trial->body, trip.runner.motion.feet));
        assert_true(tiles.device_count > 0 || fabs(trip.runner.motion.feet.x - x) <=
                                                  trial->body->speed / CH_TICKS_PER_SECOND);
    }
    assert_true(trip.arrived);
    assert_int_equal(trip.runner.motion.footing, CH_ON_GROUND);
    assert_near(ch_vec_distance(trip.runner.motion.feet, goal), 0, 0);
    return (int)trip.ticks;
}

void trial_prove_random(uint64_t first_seed, int levels, enum trial_kind kind) {
    int trips = 0;
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)levels; seed++) {
        struct trial trial = trial_random(seed, kind);
        ch_proof proof;
        require(ch_nav_prove(trial.nav, seed, TRIPS, &proof));
        if (proof.links_failed + proof.trips_failed + proof.links_missed > 0) {
            fail_msg("%d links and %d trips fail in\n%s", proof.links_failed, proof.trips_failed,
                     trial.level->document->text);
        }
        trips += proof.trips;
        trial_close(&trial);
    }
    assert_true(trips > 20 * levels);
}
