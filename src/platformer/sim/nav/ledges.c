#include "platformer/sim/nav/ledges.h"

#include "core/vector.h"

#include <stdlib.h>

#define BETWEEN_STOPS 2.0 /* tiles */

enum { MAX_STOPS = 32 };

/* Adds the part of a ledge that is within its ground. */
static void add(ch_ledges *ledges, ch_ledge ledge, double min_x, double max_x) {
    ledge.shape.min_x = ch_max_real(ledge.shape.min_x, min_x);
    ledge.shape.max_x = ch_min_real(ledge.shape.max_x, max_x);
    ledge.shape.y = ch_tile_of(ledge.y);
    ch_ledge *items = ch_array_grow(ledges->items, ledges->count, &ledges->capacity, sizeof ledge);
    ledges->failed |= items == NULL;
    if (items) {
        ledges->items = items;
        items[ledges->count] = ledge;
        ledges->count += ledge.shape.min_x <= ledge.shape.max_x;
    }
}

static void add_stops(ch_ledges *ledges, const ch_grounds *grounds, ch_ledge home) {
    const ch_device *lift = &grounds->tiles.devices[home.shape.lift - 1];
    const ch_timetable times = ch_lift_timetable(lift);
    const double length = ch_vec_length(ch_lift_offset(lift, times.wait + times.travel));
    const int gaps = ch_clamp((int)ceil(length / BETWEEN_STOPS), 1, MAX_STOPS - 1);
    for (int stop = 0; stop <= gaps; stop++) {
        ch_ledge ledge = home;
        ledge.tick = stop == 0 ? 0 : times.wait + (int64_t)times.travel * stop / gaps;
        const ch_vec2 offset = ch_lift_offset(lift, ledge.tick);
        ledge.y += offset.y;
        ledge.shape.left += ch_tile_of(offset.x + 0.5);
        ledge.shape.right += ch_tile_of(offset.x + 0.5);
        ledge.shape.min_x += offset.x;
        ledge.shape.max_x += offset.x;
        ledge.is_loose = true;
        ledge.is_under_way = stop > 0 && stop < gaps;
        add(ledges, ledge, -INFINITY, INFINITY);
    }
}

/* A step for each tile of slope, at half its height. Each level stretch is a ledge, and so is each
   peak, on which a box stands level for as long as it is over it. */
static void add_steps(ch_ledges *ledges, const ch_grounds *grounds, ch_ledge whole) {
    const ch_ground *ground = &whole.shape;
    const ch_tiles *tiles = &grounds->tiles;
    const double reach = grounds->reach;
    const int end = ground->profile->right;
    for (int x = ground->profile->left; x < end;) {
        const int y = ch_ground_row(ground, x);
        const ch_tile tile = ch_tile_at(tiles, x, y);
        ch_ledge ledge = whole;
        ledge.shape.left = x++;
        while (!ch_is_slope(tile) && x < end && ch_ground_row(ground, x) == y &&
               !ch_is_slope(ch_tile_at(tiles, x, y))) {
            x++;
        }
        const int left = ledge.shape.left;
        ledge.shape.right = x;
        ledge.y = ch_tile_top(tiles, left, y, left + 0.5, left + 0.5);
        ledge.is_loose = ch_is_slope(tile);
        if (!ledge.is_loose) {
            const bool rises_left = ch_ground_row(ground, left - 1) < y;
            const bool rises_right = ch_ground_row(ground, x) < y;
            add(ledges, ledge, left + (rises_left ? reach : CH_GRAIN - reach),
                x + (rises_right ? -reach : reach - CH_GRAIN));
            continue;
        }
        const double corner = tile == CH_TILE_RISE ? -reach : reach;
        add(ledges, ledge, left + corner, x + corner);
        const int peak = tile == CH_TILE_RISE ? x : left;
        const int beyond = tile == CH_TILE_RISE ? x : left - 1;
        if (ch_tile_top(tiles, left, y, left, x) == y &&
            ch_ground_y(grounds, ground, peak, reach) == y && !ch_tile_supports(tiles, beyond, y)) {
            ledge.y = y;
            add(ledges, ledge, peak - reach + CH_GRAIN, peak + reach - CH_GRAIN);
        }
    }
}

static void add_springs(ch_ledges *ledges, const ch_grounds *grounds) {
    for (int index = 0; index < grounds->tiles.device_count; index++) {
        const ch_device *spring = &grounds->tiles.devices[index];
        const ch_cell at = spring->position;
        const ch_ground shape = {.left = at.x,
                                 .right = at.x + 1,
                                 .min_x = at.x - grounds->reach + CH_GRAIN,
                                 .max_x = at.x + 1 + grounds->reach - CH_GRAIN};
        if (spring->kind == CH_SPRING) {
            add(ledges, (ch_ledge){shape, at.y + 1, CH_NONE, .spring = spring}, -INFINITY,
                INFINITY);
        }
    }
}

static int rank_of(const ch_ledges *ledges, const ch_ledge *ledge) {
    return ledge->is_loose * ledges->rows + ledge->shape.y;
}

static int compare_ledges(const void *first_item, const void *second_item) {
    const ch_ledge *first = first_item;
    const ch_ledge *second = second_item;
    const double differences[] = {
        first->is_loose - second->is_loose,
        first->shape.y - second->shape.y,
        first->shape.max_x - second->shape.max_x,
        first->ground - second->ground,
        first->y - second->y,
        (double)(first->tick - second->tick),
        first->spring && second->spring ? (double)(first->spring - second->spring) : 0,
    };
    for (int index = 0; index < CH_COUNT(differences); index++) {
        if (differences[index] != 0) {
            return ch_sign(differences[index]);
        }
    }
    return 0;
}

bool ch_ledges_find(ch_ledges *ledges, const ch_graph *graph) {
    const ch_grounds *grounds = &graph->grounds;
    *ledges = (ch_ledges){.rows = grounds->rows};
    for (int index = 0; index < grounds->count; index++) {
        const ch_ledge whole = {grounds->items[index], grounds->items[index].y, .ground = index};
        if (whole.shape.lift != 0) {
            add_stops(ledges, grounds, whole);
        } else if (whole.shape.profile) {
            add_steps(ledges, grounds, whole);
        } else {
            add(ledges, whole, -INFINITY, INFINITY);
        }
    }
    add_springs(ledges, grounds);
    ledges->row_starts = calloc(2 * (size_t)ledges->rows + 1, sizeof(int));
    if (ledges->failed || !ledges->row_starts) {
        return false;
    }
    if (ledges->count > 0) {
        qsort(ledges->items, (size_t)ledges->count, sizeof(ch_ledge), compare_ledges);
    }
    for (int rank = 0, index = 0; rank <= 2 * ledges->rows; rank++) {
        while (index < ledges->count && rank_of(ledges, &ledges->items[index]) < rank) {
            index++;
        }
        ledges->row_starts[rank] = index;
    }
    return true;
}

void ch_ledges_free(ch_ledges *ledges) {
    free(ledges->items);
    free(ledges->row_starts);
}

int ch_ledges_from(const ch_ledges *ledges, double x, int y) {
    int first = ledges->row_starts[y];
    int end = ledges->row_starts[y + 1];
    while (first < end) {
        const int middle = (first + end) / 2;
        if (ledges->items[middle].shape.max_x < x) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}
