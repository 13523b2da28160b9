/* Which ground is where. Level floors are kept row by row, and found by bisection. Those with
   slopes are listed under each row that they pass. */
#include "platformer/sim/nav/grounds.h"

#include "core/vector.h"

#include <stdlib.h>
#include <string.h>

void ch_ground_list_add(ch_ground_list *list, ch_ground ground) {
    ch_ground *items = ch_array_grow(list->items, list->count, &list->capacity, sizeof ground);
    list->failed |= items == NULL;
    if (items) {
        list->items = items;
        items[list->count++] = ground;
    }
}

static bool index_slopes(ch_grounds *grounds, ch_arena *arena) {
    int *starts = ch_arena_allocate(arena, (size_t)grounds->rows + 1, sizeof(int));
    if (!starts) {
        return false;
    }
    for (int index = grounds->level_count; index < grounds->first_lift; index++) {
        const ch_profile *profile = grounds->items[index].profile;
        for (int y = profile->top; y <= profile->bottom; y++) {
            starts[y]++;
        }
    }
    for (int y = 0; y < grounds->rows; y++) {
        starts[y + 1] += starts[y];
    }
    grounds->sloped_starts = starts;
    grounds->sloped = ch_arena_allocate(arena, (size_t)starts[grounds->rows], sizeof(int));
    for (int index = grounds->first_lift - 1; grounds->sloped && index >= grounds->level_count;
         index--) {
        const ch_profile *profile = grounds->items[index].profile;
        for (int y = profile->top; y <= profile->bottom; y++) {
            grounds->sloped[--starts[y]] = index;
        }
    }
    return grounds->sloped != NULL;
}

bool ch_grounds_index(ch_grounds *grounds, ch_arena *arena, ch_ground_list *list) {
    grounds->rows = grounds->tiles.height + 1;
    grounds->items = ch_arena_allocate(arena, (size_t)list->count, sizeof(ch_ground));
    grounds->row_starts = ch_arena_allocate(arena, (size_t)grounds->rows + 1, sizeof(int));
    const bool fine = !list->failed && grounds->items && grounds->row_starts;
    for (int index = 0; fine && index < list->count; index++) {
        const ch_ground *ground = &list->items[index];
        grounds->items[grounds->count++] = *ground;
        grounds->floor_tiles += ground->right - ground->left;
        grounds->level_count += !ground->profile && ground->lift == 0;
        grounds->first_lift += ground->lift == 0;
    }
    free(list->items);
    for (int y = 0, index = 0; fine && y <= grounds->rows; y++) {
        while (index < grounds->level_count && grounds->items[index].y < y) {
            index++;
        }
        grounds->row_starts[y] = index;
    }
    return fine && index_slopes(grounds, arena);
}

int ch_grounds_from(const ch_grounds *grounds, double x, int y) {
    if (y < 0 || y >= grounds->rows) {
        return y < 0 ? 0 : grounds->level_count;
    }
    int first = grounds->row_starts[y];
    int end = grounds->row_starts[y + 1];
    while (first < end) {
        const int middle = (first + end) / 2;
        if (grounds->items[middle].max_x < x) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

int ch_ground_row(const ch_ground *ground, int x) {
    const ch_profile *profile = ground->profile;
    return profile ? profile->rows[ch_clamp(x, profile->left, profile->right - 1) - profile->left]
                   : ground->y;
}

double ch_ground_y(const ch_grounds *grounds, const ch_ground *ground, double x, double reach) {
    const ch_profile *profile = ground->profile;
    if (!profile) {
        return ground->y;
    }
    const int first = ch_clamp(ch_tile_of(x - reach), profile->left, profile->right - 1);
    const int last = ch_clamp(ch_tile_before(x + reach), first, profile->right - 1);
    double y = INFINITY;
    for (int column = first; column <= last; column++) {
        const int row = ch_ground_row(ground, column);
        y = ch_min_real(y, ch_tile_top(&grounds->tiles, column, row, x - reach, x + reach));
    }
    return y;
}

ch_vec2 ch_ground_offset(const ch_grounds *grounds, const ch_ground *ground, int64_t tick) {
    return ground->lift == 0 ? ch_vec(0, 0)
                             : ch_lift_offset(&grounds->tiles.devices[ground->lift - 1], tick);
}

ch_vec2 ch_ground_feet(const ch_grounds *grounds, int ground, double x, int64_t tick) {
    const ch_ground *floor = &grounds->items[ground];
    return ch_vec_add(ch_vec(x, ch_ground_y(grounds, floor, x, grounds->reach)),
                      ch_ground_offset(grounds, floor, tick));
}

static int sloped_ground_near(const ch_grounds *grounds, ch_vec2 feet, double slack) {
    const int top = ch_max(ch_tile_before(feet.y - slack), 0);
    const int bottom = ch_min(ch_tile_of(feet.y + slack), grounds->rows - 1);
    for (int entry = top <= bottom ? grounds->sloped_starts[top] : 0;
         top <= bottom && entry < grounds->sloped_starts[bottom + 1]; entry++) {
        const ch_ground *ground = &grounds->items[grounds->sloped[entry]];
        if (feet.x < ground->min_x - slack || feet.x > ground->max_x + slack) {
            continue;
        }
        const double highest = ch_ground_y(grounds, ground, feet.x, grounds->reach);
        const double lowest = slack > 0 ? ch_ground_y(grounds, ground, feet.x, 0) : highest;
        if (feet.y >= highest - slack && feet.y <= lowest + slack) {
            return grounds->sloped[entry];
        }
    }
    return CH_NONE;
}

static int level_ground_near(const ch_grounds *grounds, double x, int y, double slack) {
    const int index = ch_grounds_from(grounds, x - slack, y);
    const bool on = index < grounds->level_count && grounds->items[index].y == y &&
                    grounds->items[index].min_x <= x + slack;
    return on ? index : CH_NONE;
}

int ch_ground_at(const ch_grounds *grounds, ch_vec2 feet) {
    const int y = ch_tile_of(feet.y);
    const int level = y == feet.y ? level_ground_near(grounds, feet.x, y, 0) : CH_NONE;
    return level != CH_NONE || !grounds->tiles.has_slopes ? level
                                                          : sloped_ground_near(grounds, feet, 0);
}

int ch_ground_near(const ch_grounds *grounds, ch_vec2 feet, double slack) {
    const int y = ch_tile_of(feet.y + 0.5);
    const bool is_level = fabs(feet.y - y) <= slack;
    int ground = ch_ground_at(grounds, is_level ? ch_vec(feet.x, y) : feet);
    ground = ground != CH_NONE ? ground : sloped_ground_near(grounds, feet, slack);
    return ground != CH_NONE || !is_level ? ground : level_ground_near(grounds, feet.x, y, slack);
}

int ch_ground_of_lift(const ch_grounds *grounds, int lift, double x, int64_t tick) {
    for (int index = grounds->first_lift; index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->lift != lift) {
            continue;
        }
        const double along = x - ch_ground_offset(grounds, ground, tick).x;
        if (along >= ground->min_x && along <= ground->max_x) {
            return index;
        }
    }
    return CH_NONE;
}

int ch_ground_of_tile(const ch_grounds *grounds, int x, int y) {
    const int next = ch_grounds_from(grounds, x + 0.5, y);
    for (int index = ch_max(next - 1, 0); index <= next && index < grounds->level_count; index++) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->y == y && ground->left <= x && x < ground->right) {
            return index;
        }
    }
    if (!ch_is_index(y, grounds->rows)) {
        return CH_NONE;
    }
    for (int entry = grounds->sloped_starts[y]; entry < grounds->sloped_starts[y + 1]; entry++) {
        const ch_ground *ground = &grounds->items[grounds->sloped[entry]];
        if (ground->left <= x && x < ground->right && ch_ground_row(ground, x) == y) {
            return grounds->sloped[entry];
        }
    }
    return CH_NONE;
}

/* The highest lift under the feet that is above `floor_y`. A rider who has been carried on this
   tick may be a little into it. */
static int lift_below(const ch_grounds *grounds, ch_vec2 feet, double floor_y, int64_t tick) {
    int highest = CH_NONE;
    for (int index = grounds->first_lift; index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        const double step = grounds->tiles.devices[ground->lift - 1].speed / CH_TICKS_PER_SECOND;
        const ch_vec2 along = ch_vec_subtract(feet, ch_ground_offset(grounds, ground, tick));
        const double y = feet.y + ground->y - along.y;
        if (along.x >= ground->min_x && along.x <= ground->max_x && y >= feet.y - step - CH_GRAIN &&
            y < floor_y) {
            highest = index;
            floor_y = y;
        }
    }
    return highest;
}

int ch_ground_below(const ch_grounds *grounds, const ch_tiles *tiles, ch_vec2 feet) {
    const int standing = ch_ground_at(grounds, feet);
    if (standing != CH_NONE &&
        ch_ground_exists(&grounds->items[standing], tiles->moment.open_doors)) {
        return standing;
    }
    const int row = ch_floor_below(tiles, feet);
    const int lift = lift_below(grounds, feet, row, tiles->moment.tick);
    const int floor = ch_ground_of_tile(grounds, ch_tile_of(feet.x), row);
    const bool exists =
        floor != CH_NONE && ch_ground_exists(&grounds->items[floor], tiles->moment.open_doors);
    return lift == CH_NONE && exists ? floor : lift;
}

int ch_ground_of_position(const ch_grounds *grounds, ch_cell position) {
    const bool is_in_slope = ch_is_slope(ch_tile_at(&grounds->tiles, position.x, position.y));
    int ground = ch_ground_of_tile(grounds, position.x, position.y + !is_in_slope);
    for (int index = grounds->first_lift; ground == CH_NONE && index < grounds->count; index++) {
        const ch_device *lift = &grounds->tiles.devices[grounds->items[index].lift - 1];
        const ch_cell ends[] = {lift->position, lift->to};
        for (int end = 0; end < CH_COUNT(ends); end++) {
            if (position.y == ends[end].y && ch_is_index(position.x - ends[end].x, lift->width)) {
                ground = index;
            }
        }
    }
    return ground;
}

int ch_first_part_from(const ch_grounds *grounds, int whole) {
    int first = 0;
    int end = grounds->count;
    while (first < end) {
        const int middle = (first + end) / 2;
        if (grounds->items[middle].whole < whole) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

int ch_ground_with_gid(const ch_grounds *grounds, int gid) {
    for (int index = 0; index < grounds->count; index++) {
        if (grounds->items[index].gid == gid) {
            return index;
        }
    }
    return CH_NONE;
}

double ch_ground_clamp(const ch_ground *ground, double x) {
    x = ch_clamp_real(x, ground->left + 0.5, ground->right - 0.5);
    return ch_clamp_real(x, ground->min_x, ground->max_x);
}
