#include "platformer/flight/brute_force.h"

#include "core/random.h"
#include "core/vector.h"
#include "support/testing.h"

#include <stdlib.h>

static bool cell_free(const struct brute *brute, int x, int y) {
    return x >= 0 && y >= 0 && x < brute->width && y < brute->height && brute->free[y][x];
}

static int free_quarters(const struct brute *brute, ch_cell point) {
    return cell_free(brute, point.x - 1, point.y - 1) + cell_free(brute, point.x, point.y - 1) +
           cell_free(brute, point.x - 1, point.y) + cell_free(brute, point.x, point.y);
}

static bool is_pinch(const struct brute *brute, ch_cell point) {
    return free_quarters(brute, point) == 2 &&
           cell_free(brute, point.x, point.y) == cell_free(brute, point.x - 1, point.y - 1);
}

bool brute_is_free(const struct brute *brute, ch_cell point) {
    return free_quarters(brute, point) > 0;
}

/* A point on a pinch belongs to the free cell below it. */
static bool may_leave(const struct brute *brute, ch_cell from, ch_cell to) {
    const int side = cell_free(brute, from.x, from.y) ? 1 : -1;
    return !is_pinch(brute, from) || (to.y >= from.y && (to.x - from.x) * side >= 0);
}

/* Whether the point at `x` and `y` parts of a cell touches a free cell. */
static bool touches_air(const struct brute *brute, int x, int y, int parts) {
    const int left = x / parts - (x % parts == 0);
    const int top = y / parts - (y % parts == 0);
    return cell_free(brute, left, top) || cell_free(brute, x / parts, top) ||
           cell_free(brute, left, y / parts) || cell_free(brute, x / parts, y / parts);
}

/* Tries the line at, and just after, each place where it crosses the grid. */
bool brute_sees(const struct brute *brute, ch_cell from, ch_cell to) {
    const int across = ch_max(1, abs(to.x - from.x));
    const int down = ch_max(1, abs(to.y - from.y));
    const int parts = 2 * across * down;
    for (int part = 0; part < parts;
         part += ch_min(2 * across - part % (2 * across), 2 * down - part % (2 * down))) {
        const int x = from.x * parts + (to.x - from.x) * part;
        const int y = from.y * parts + (to.y - from.y) * part;
        if (part > 0 && x % parts == 0 && y % parts == 0 && !ch_cell_equal(from, to) &&
            is_pinch(brute, (ch_cell){x / parts, y / parts})) {
            return false;
        }
        if (!touches_air(brute, x + to.x - from.x, y + to.y - from.y, parts)) {
            return false;
        }
    }
    return may_leave(brute, from, to) && may_leave(brute, to, from);
}

static bool body_fits(const ch_flight_grid *grid, int fineness, ch_cell reach, ch_cell cell) {
    if (cell.x < reach.x || cell.y < reach.y) {
        return false;
    }
    for (int y = (cell.y - reach.y) / fineness; y <= (cell.y + reach.y) / fineness; y++) {
        for (int x = (cell.x - reach.x) / fineness; x <= (cell.x + reach.x) / fineness; x++) {
            if (x >= grid->width || y >= grid->height || grid->blocked[y * grid->width + x]) {
                return false;
            }
        }
    }
    return true;
}

void brute_start(struct brute *brute, const ch_flight_grid *grid, int fineness, ch_cell reach) {
    brute->width = grid->width * fineness;
    brute->height = grid->height * fineness;
    require(brute->width <= BRUTE_MAX_SIDE && brute->height <= BRUTE_MAX_SIDE);
    brute->corner_count = 0;
    for (int y = 0; y < brute->height; y++) {
        for (int x = 0; x < brute->width; x++) {
            brute->free[y][x] = body_fits(grid, fineness, reach, (ch_cell){x, y});
            if (free_quarters(brute, (ch_cell){x, y}) == 3) {
                require(brute->corner_count < BRUTE_MAX_CORNERS);
                brute->corners[brute->corner_count++] = (ch_cell){x, y};
            }
        }
    }
    for (int first = 0; first < brute->corner_count; first++) {
        for (int second = 0; second <= first; second++) {
            const bool sees = brute_sees(brute, brute->corners[first], brute->corners[second]);
            brute->sees[first][second] = sees;
            brute->sees[second][first] = sees;
        }
    }
}

static double distance(ch_cell from, ch_cell to) {
    return ch_vec_length(ch_vec(to.x - from.x, to.y - from.y));
}

static double straight(const struct brute *brute, ch_cell from, ch_cell to) {
    return brute_sees(brute, from, to) ? distance(from, to) : INFINITY;
}

double brute_length(const struct brute *brute, ch_cell from, ch_cell to) {
    double lengths[BRUTE_MAX_CORNERS] = {0};
    bool done[BRUTE_MAX_CORNERS] = {0};
    for (int corner = 0; corner < brute->corner_count; corner++) {
        lengths[corner] = straight(brute, from, brute->corners[corner]);
    }
    double shortest = straight(brute, from, to);
    for (int round = 0; round < brute->corner_count; round++) {
        int nearest = CH_NONE;
        for (int corner = 0; corner < brute->corner_count; corner++) {
            if (!done[corner] && lengths[corner] < (nearest < 0 ? shortest : lengths[nearest])) {
                nearest = corner;
            }
        }
        if (nearest == CH_NONE) {
            break;
        }
        done[nearest] = true;
        const ch_cell here = brute->corners[nearest];
        shortest = ch_min_real(shortest, lengths[nearest] + straight(brute, here, to));
        for (int corner = 0; corner < brute->corner_count; corner++) {
            if (brute->sees[nearest][corner]) {
                const double length = lengths[nearest] + distance(here, brute->corners[corner]);
                lengths[corner] = ch_min_real(lengths[corner], length);
            }
        }
    }
    return shortest;
}

double brute_distance_to_air(const struct brute *brute, ch_cell point) {
    double min = INFINITY;
    for (int y = 0; y < brute->height; y++) {
        for (int x = 0; x < brute->width; x++) {
            const ch_cell nearest = {ch_clamp(point.x, x, x + 1), ch_clamp(point.y, y, y + 1)};
            min = brute->free[y][x] ? ch_min_real(min, distance(point, nearest)) : min;
        }
    }
    return min;
}

struct trial {
    int seed;
    ch_random random;
    int fineness;
    struct brute *brute;
    ch_flight_mesh *mesh;
    ch_flight_scratch *scratch;
};

static ch_vec2 in_cells(const struct trial *trial, ch_cell point) {
    return ch_vec((double)point.x / trial->fineness, (double)point.y / trial->fineness);
}

static ch_cell in_fine_cells(const struct trial *trial, ch_vec2 point) {
    return (ch_cell){(int)lround(point.x * trial->fineness),
                     (int)lround(point.y * trial->fineness)};
}

/* Mostly free, and often on a corner of the coarse grid, where the hard cases are. */
static ch_cell pick_point(struct trial *trial) {
    const int step = ch_random_chance(&trial->random, 0.4) ? trial->fineness : 1;
    ch_cell point = {0};
    for (int attempt = 0; attempt < 4 && (attempt == 0 || !brute_is_free(trial->brute, point));
         attempt++) {
        point.x = ch_random_below(&trial->random, trial->brute->width / step + 1) * step;
        point.y = ch_random_below(&trial->random, trial->brute->height / step + 1) * step;
    }
    return point;
}

static void compare_flight(struct trial *trial, ch_cell from, ch_cell to) {
    const double expected = brute_length(trial->brute, from, to) / trial->fineness;
    const ch_flight flight =
        ch_flight_find(trial->scratch, in_cells(trial, from), in_cells(trial, to), CH_FLIGHT_EXACT);
    const double length = flight.point_count > 0 ? flight.length : INFINITY;
    if (length != expected && !(fabs(length - expected) < 1e-7)) {
        fail_msg("seed %d, from %d,%d to %d,%d in parts of %d: %f, not %f", trial->seed, from.x,
                 from.y, to.x, to.y, trial->fineness, length, expected);
    }
    ch_cell here = from;
    double flown = 0;
    for (int index = 0; index < flight.point_count; index++) {
        const ch_cell next = in_fine_cells(trial, flight.points[index]);
        assert_true(brute_sees(trial->brute, here, next));
        flown += distance(here, next) / trial->fineness;
        here = next;
    }
    assert_true(flight.point_count == 0 || ch_cell_equal(here, to));
    assert_near(flown, flight.length, 1e-7);
}

static void compare_snap(struct trial *trial) {
    ch_cell point = {0};
    point.x = ch_random_below(&trial->random, trial->brute->width + 8) - 4;
    point.y = ch_random_below(&trial->random, trial->brute->height + 8) - 4;
    const double expected = brute_distance_to_air(trial->brute, point) / trial->fineness;
    ch_vec2 snapped = in_cells(trial, point);
    assert_int_equal(ch_flight_snap(trial->mesh, &snapped), expected < INFINITY);
    if (expected < INFINITY) {
        assert_near(ch_vec_distance(snapped, in_cells(trial, point)), expected, 1e-7);
        assert_true(brute_is_free(trial->brute, in_fine_cells(trial, snapped)));
    }
}

/* The polygons must be convex, and cover just as much as the free cells do. */
static void compare_area(const struct trial *trial) {
    double area = 0;
    for (int polygon = 0; polygon < ch_flight_polygon_count(trial->mesh); polygon++) {
        const int sides = ch_flight_side_count(trial->mesh, polygon);
        for (int index = 0; index < sides; index++) {
            const ch_flight_side side = ch_flight_side_at(trial->mesh, polygon, index);
            const ch_flight_side next =
                ch_flight_side_at(trial->mesh, polygon, (index + 1) % sides);
            assert_true(ch_vec_cross(ch_vec_subtract(side.to, side.from),
                                     ch_vec_subtract(next.to, next.from)) > -1e-9);
            area += ch_vec_cross(side.from, side.to) / 2;
        }
    }
    int free_cells = 0;
    for (int y = 0; y < trial->brute->height; y++) {
        for (int x = 0; x < trial->brute->width; x++) {
            free_cells += trial->brute->free[y][x];
        }
    }
    assert_near(area * trial->fineness * trial->fineness, free_cells, 1e-6);
}

static void compare_map(struct trial *trial, int max_side, int queries) {
    static uint8_t cells[BRUTE_MAX_SIDE * BRUTE_MAX_SIDE];
    /* Thirds are there because no double holds them, tenths because no binary fraction does. */
    static const int finenesses[] = {2, 3, 4, 10};
    ch_flight_grid grid = {.blocked = cells};
    grid.width = 1 + ch_random_below(&trial->random, max_side);
    grid.height = 1 + ch_random_below(&trial->random, max_side);
    trial->fineness = finenesses[ch_random_below(&trial->random, CH_COUNT(finenesses))];
    ch_cell reach = {0};
    if (trial->fineness > 3) {
        reach.x = ch_random_below(&trial->random, trial->fineness);
        reach.y = ch_random_below(&trial->random, trial->fineness);
    }
    const double density = ch_random_between(&trial->random, 0, trial->fineness > 3 ? 0.2 : 0.45);
    for (int cell = 0; cell < grid.width * grid.height; cell++) {
        cells[cell] = ch_random_chance(&trial->random, density);
    }
    brute_start(trial->brute, &grid, trial->fineness, reach);
    trial->mesh = ch_flight_mesh_build(&grid, ch_vec_scale(in_cells(trial, reach), 2));
    require(trial->mesh);
    trial->scratch = ch_flight_scratch_create(trial->mesh);
    require(trial->scratch);
    compare_area(trial);
    compare_snap(trial);
    for (int query = 0; query < queries; query++) {
        const ch_cell from = pick_point(trial);
        compare_flight(trial, from, pick_point(trial));
    }
    ch_flight_scratch_free(trial->scratch);
    ch_flight_mesh_free(trial->mesh);
}

void brute_compare_maps(int first_seed, int maps, int max_side, int queries) {
    static struct brute brute;
    for (int seed = first_seed; seed < first_seed + maps; seed++) {
        struct trial trial = {seed, ch_random_seeded((uint64_t)seed), .brute = &brute};
        compare_map(&trial, max_side, queries);
    }
}
