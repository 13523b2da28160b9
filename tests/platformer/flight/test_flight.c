/* Shortest flights, against lengths worked out by hand and against brute force. */
#include "core/random.h"
#include "core/vector.h"
#include "platformer/flight/brute_force.h"
#include "platformer/sim/flight/search.h"
#include "support/testing.h"

#include <string.h>

static ch_flight_mesh *mesh;
static ch_flight_scratch *scratch;

static void clear_up(void) {
    ch_flight_scratch_free(scratch);
    ch_flight_mesh_free(mesh);
    scratch = NULL;
    mesh = NULL;
}

static void use_grid(const ch_flight_grid *grid, double size) {
    clear_up();
    mesh = ch_flight_mesh_build(grid, ch_vec(size, size));
    require(mesh);
    scratch = ch_flight_scratch_create(mesh);
    require(scratch);
}

static void use_map(const char *rows, int width, double size) {
    uint8_t cells[64] = {0};
    const int count = (int)strlen(rows);
    for (int cell = 0; cell < count; cell++) {
        cells[cell] = rows[cell] == '#';
    }
    use_grid(&(ch_flight_grid){width, count / width, cells}, size);
}

static ch_flight fly(double from_x, double from_y, double to_x, double to_y) {
    return ch_flight_find(scratch, ch_vec(from_x, from_y), ch_vec(to_x, to_y), CH_FLIGHT_EXACT);
}

static const char wall[] = "....."
                           "..#.."
                           "..#..";

FIXTURE(NULL, clear_up)

TEST(a_flight_turns_at_the_corners_of_a_wall) {
    use_map(wall, 5, 0);
    const ch_flight flight = fly(0, 2.5, 5, 2.5);
    assert_near(flight.length, 2.5 + 1 + 2.5, 1e-12);
    require(flight.point_count == 4);
    assert_near(ch_vec_distance(flight.points[1], ch_vec(2, 1)), 0, 0);
    assert_near(ch_vec_distance(flight.points[2], ch_vec(3, 1)), 0, 0);
}

TEST(corners_passed_in_a_straight_line_are_no_turns) {
    use_map("......."
            ".#.#.#.",
            7, 0);
    assert_int_equal(fly(0, 1, 7, 1).point_count, 2);
    assert_int_equal(fly(0.5, 2, 6.5, 2).point_count, 4);
    assert_int_equal(fly(1, 1, 1, 1).point_count, 2);
}

TEST(a_body_needs_room_to_spare) {
    use_map(wall, 5, 0.7);
    assert_near(fly(1.65, 2.65, 3.35, 2.65).length, 2 + 1.7 + 2, 1e-12);
    assert_int_equal(fly(1.66, 2.65, 3.35, 2.65).point_count, 0);
    use_map(wall, 5, 1);
    assert_int_equal(fly(1, 2, 4, 2).point_count, 0);
}

TEST(nothing_slips_between_cells_that_touch) {
    use_map(".#"
            "#.",
            2, 0);
    assert_int_equal(fly(0.5, 0.5, 1.5, 1.5).point_count, 0);
    assert_int_equal(fly(0.5, 0.5, 1, 1).point_count, 0);
    assert_int_equal(fly(1, 1, 1.5, 1.5).point_count, 2);
}

TEST(ends_in_a_wall_snap_only_when_asked) {
    use_map(wall, 5, 0.5);
    assert_int_equal(fly(2.2, 2, -9, 2).point_count, 0);
    const ch_flight flight = ch_flight_find(scratch, ch_vec(2.2, 2), ch_vec(-9, 2), CH_FLIGHT_SNAP);
    assert_near(flight.length, 1.5, 1e-12);
    assert_int_equal(
        ch_flight_find(scratch, ch_vec(NAN, 2), ch_vec(1, 1), CH_FLIGHT_SNAP).point_count, 0);
    assert_true(
        ch_flight_find(scratch, ch_vec(INFINITY, 2), ch_vec(1, 1), CH_FLIGHT_SNAP).point_count > 0);
}

TEST(a_body_that_fits_nowhere_has_an_empty_mesh) {
    use_map(wall, 5, 9);
    ch_vec2 point = {1, 1};
    assert_int_equal(ch_flight_polygon_count(mesh), 0);
    assert_false(ch_flight_snap(mesh, &point));
    assert_int_equal(ch_flight_find(scratch, point, point, CH_FLIGHT_SNAP).point_count, 0);
}

TEST(sizes_out_of_range_are_refused) {
    const uint8_t cell = 0;
    assert_null(ch_flight_mesh_build(&(ch_flight_grid){0, 1, &cell}, ch_vec(0, 0)));
    assert_null(ch_flight_mesh_build(&(ch_flight_grid){1, 2049, &cell}, ch_vec(0, 0)));
    assert_null(ch_flight_mesh_build(&(ch_flight_grid){1, 1, &cell}, ch_vec(-1, 0)));
    assert_null(ch_flight_mesh_build(&(ch_flight_grid){1, 1, &cell}, ch_vec(0, NAN)));
}

TEST(a_search_with_no_room_to_queue_beams_is_as_exact) {
    enum { SIDE = 40 };
    uint8_t cells[SIDE * SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        cells[cell] = cell % 11 == 5 || cell % 17 == 3;
    }
    use_grid(&(ch_flight_grid){SIDE, SIDE, cells}, 0);
    const double length = fly(0.5, 0.5, 39.5, 38.5).length;
    assert_true(length > ch_vec_length(ch_vec(39, 38)));
    scratch->slot_count = 1;
    assert_near(fly(0.5, 0.5, 39.5, 38.5).length, length, 1e-9);
}

static ch_vec2 random_point(ch_random *random, double side) {
    const double x = ch_random_between(random, 0, side);
    return ch_vec(x, ch_random_between(random, 0, side));
}

TEST(landmarks_change_no_length) {
    enum { SIDE = 64, MAPS = 8, QUERIES = 100 };
    ch_random random = ch_random_seeded(1);
    for (int map = 0; map < MAPS; map++) {
        uint8_t cells[SIDE * SIDE];
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            cells[cell] = ch_random_chance(&random, 0.05 * (map + 1));
        }
        use_grid(&(ch_flight_grid){SIDE, SIDE, cells}, map % 2 * 0.3);
        const ch_bearings *bearings = mesh->bearings;
        assert_non_null(bearings);
        for (int query = 0; query < QUERIES; query++) {
            const ch_vec2 from = random_point(&random, SIDE);
            const ch_vec2 to = random_point(&random, SIDE);
            mesh->bearings = NULL;
            const double plain = ch_flight_find(scratch, from, to, CH_FLIGHT_SNAP).length;
            mesh->bearings = bearings;
            assert_near(ch_flight_find(scratch, from, to, CH_FLIGHT_SNAP).length, plain, 1e-7);
        }
    }
}

/* Among pillars very many flights tie, and most beams are outrun. */
TEST(a_lattice_is_crossed_exactly_and_alike_whatever_was_asked_before) {
    enum { SIDE = 81, QUERIES = 40 };
    uint8_t cells[SIDE * SIDE];
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        cells[cell] = cell % SIDE % 2 == 1 && cell / SIDE % 2 == 1;
    }
    use_grid(&(ch_flight_grid){SIDE, SIDE, cells}, 0);
    mesh->bearings = NULL;
    /* Along the first pillar's side, down the diagonal between the pillars, and round the last. */
    assert_near(fly(1, 1, 79, 79).length, 1 + 76 * sqrt(2) + sqrt(5), 1e-7);
    ch_random random = ch_random_seeded(1);
    for (int query = 0; query < QUERIES; query++) {
        const ch_vec2 from = {ch_random_below(&random, SIDE), 0};
        const ch_vec2 to = {ch_random_below(&random, SIDE), SIDE};
        ch_flight_scratch *fresh = ch_flight_scratch_create(mesh);
        require(fresh);
        const ch_flight expected = ch_flight_find(fresh, from, to, CH_FLIGHT_EXACT);
        const ch_flight flight = ch_flight_find(scratch, from, to, CH_FLIGHT_EXACT);
        require(flight.point_count == expected.point_count);
        assert_memory_equal(flight.points, expected.points,
                            (size_t)flight.point_count * sizeof(ch_vec2));
        ch_flight_scratch_free(fresh);
    }
}

TEST(agrees_with_brute_force) {
    brute_compare_maps(1, 1000, 14, 20);
    brute_compare_maps(2000, 20, 30, 20);
}
