/* Makes trips as a game would, through the public header alone. */
#include "platformer/movers/movers.h"

#include "core/random.h"
#include "core/text.h"
#include "host/built_in.h"
#include "platformer/nav/trials.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TRIP = 120 * CH_TICKS_PER_SECOND, MAX_GROUNDS = 256 };

static const double near_enough = 0.25;

double map_slope_y(const ch_tile_map *map, ch_cell tile, double x) {
    const ch_tile slope = map_tile(map, tile.x, tile.y);
    int left = tile.x;
    int right = tile.x;
    while (map_tile(map, left - 1, tile.y) == slope) {
        left--;
    }
    while (map_tile(map, right, tile.y) == slope) {
        right++;
    }
    return tile.y + (slope == CH_TILE_RISE ? right - x : x - left) / (right - left);
}

bool map_is_one_way(const ch_tile_map *map, int x, int y) {
    const ch_tile tile = map_tile(map, x, y);
    return tile == CH_TILE_ONE_WAY ||
           (tile == CH_TILE_LADDER && map_tile(map, x, y - 1) != CH_TILE_LADDER);
}

static void mark_reached(const ch_nav *nav, int ground, bool *reached) {
    reached[ground] = true;
    for (int index = 0; index < ch_nav_link_count(nav); index++) {
        const ch_nav_link link = ch_nav_link_at(nav, index);
        if (link.from == ground && !reached[link.to]) {
            mark_reached(nav, link.to, reached);
        }
    }
}

/* Somewhere that a link leaves the ground from or, if none does, lands on it. */
static ch_vec2 spot_on(const ch_nav *nav, int ground, ch_random *dice) {
    const int count = ch_nav_link_count(nav);
    const int first = ch_random_below(dice, count);
    for (int index = 0; index < 2 * count; index++) {
        const ch_nav_link link = ch_nav_link_at(nav, (first + index) % count);
        if (index < count ? link.from == ground : link.to == ground) {
            return index < count ? link.run_up : link.landing;
        }
    }
    return ch_vec(0, 0);
}

static void make_trip(ch_nav *nav, const ch_mover *mover, ch_vec2 from, ch_vec2 to,
                      struct tally *tally) {
    void *state = calloc(1, mover->state_size);
    require(state);
    mover->place(mover->context, state, from);
    ch_follower follower = {0};
    ch_motion motion = mover->look(mover->context, state);
    for (int tick = 0;
         tick < LONGEST_TRIP && follower.progress == CH_UNDER_WAY && motion.footing != CH_ON_SPIKES;
         tick++) {
        const ch_controls controls =
            ch_nav_steer(nav, &follower, state, (ch_goal){to, .within = near_enough});
        mover->step(mover->context, state, controls, (ch_moment){0});
        motion = mover->look(mover->context, state);
    }
    const bool has_arrived = follower.progress == CH_ARRIVED &&
                             ch_nav_ground_under(nav, motion.feet) == ch_nav_ground_under(nav, to);
    if (!has_arrived) {
        print_message("from %.3f,%.3f to %.3f,%.3f it ends at %.3f,%.3f\n", from.x, from.y, to.x,
                      to.y, motion.feet.x, motion.feet.y);
    }
    tally->trips++;
    tally->arrivals += has_arrived;
    tally->links_landed += follower.links_landed;
    tally->links_missed += follower.links_missed;
    free(state);
}

static void tour(const struct game_kind *game, const ch_level *level, int max_trips,
                 struct tally *tally) {
    ch_tile_map map = ch_level_tile_map(level);
    map.device_count = 0;
    const ch_mover mover = game->open(&map);
    ch_nav *nav = ch_nav_create(&map, &mover);
    require(nav);
    assert_int_equal(ch_nav_build(nav, INT_MAX), CH_NAV_READY);
    const int grounds = ch_nav_ground_count(nav);
    const int failures = tally->trips - tally->arrivals;
    require(grounds <= MAX_GROUNDS);
    ch_random dice = ch_random_seeded(1);
    for (int from = 0; from < grounds; from++) {
        bool reached[MAX_GROUNDS] = {false};
        mark_reached(nav, from, reached);
        for (int to = 0; to < grounds; to++) {
            if (to != from && reached[to] &&
                ch_random_below(&dice, grounds * grounds) < max_trips) {
                const ch_vec2 start = spot_on(nav, from, &dice);
                make_trip(nav, &mover, start, spot_on(nav, to, &dice), tally);
            }
        }
    }
    if (tally->trips - tally->arrivals > failures) {
        print_message("in %s", level->document->text);
    }
    ch_nav_free(nav);
    if (game->close) {
        game->close(mover);
    }
}

void assert_gets_about(const struct game_kind *game, int random_levels, int max_trips) {
    struct tally tally = {0};
    for (const ch_file *file = built_in_data; file->name; file++) {
        if (ch_text_ends_with(file->name, ".level")) {
            struct test_source holder;
            ch_level *level = ch_level_load(path_name(file->name),
                                            test_source(&holder, "platformer", NULL, NULL));
            require(level);
            tour(game, level, max_trips, &tally);
            ch_level_free(level);
        }
    }
    for (int seed = 1; seed <= random_levels; seed++) {
        struct trial trial = trial_random((uint64_t)seed, TRIAL_WALKER);
        tour(game, trial.level, max_trips, &tally);
        trial_close(&trial);
    }
    print_message("%s: %d of %d trips arrive; %d links land, and %d miss\n", game->name,
                  tally.arrivals, tally.trips, tally.links_landed, tally.links_missed);
    assert_true(tally.trips > 10 * random_levels);
    assert_int_equal(tally.arrivals, tally.trips);
    assert_true(tally.links_missed * 99 <= tally.links_landed);
}
