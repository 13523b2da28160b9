/* Where to put somebody when the level does not say, or names a tile that has no room. */
#include "platformer/sim/body.h"

#include "core/vector.h"

#include <stdlib.h>

enum { MAX_STEPS_TO_ROOM = 2, MAX_STEPS_OF_STROLL = 8 };

bool ch_motion_place(const ch_tiles *tiles, const ch_body *body, ch_cell position,
                     ch_motion *motion) {
    const ch_vec2 middle = ch_feet_in(position);
    const double reach = body->tuning.half_width;
    /* The step that puts a side of the box on the edge of a tile. */
    const double aside = ceil(reach - 0.5) + 0.5 - reach;
    const double shifts[] = {0, aside, -aside, aside - 1, 1 - aside};
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        ch_vec2 feet = ch_vec(middle.x + shifts[index], middle.y);
        feet.y = ch_min_real(feet.y, ch_slope_within(tiles, feet.x - reach, feet.x + reach,
                                                     position.y - reach, feet.y));
        if (fabs(shifts[index]) <= 0.5 && ch_body_fits(tiles, body, feet)) {
            *motion = ch_motion_at(tiles, body, feet);
            return true;
        }
    }
    *motion = ch_motion_at(tiles, body, middle);
    return false;
}

bool ch_find_room(const ch_tiles *tiles, const ch_body *body, ch_cell position, ch_vec2 *feet) {
    *feet = ch_feet_in(position);
    for (int steps = 0; steps <= MAX_STEPS_TO_ROOM; steps++) {
        for (int down = -steps; down <= steps; down++) {
            for (int way = -1; way <= 1; way += 2) {
                const ch_cell tried = {position.x + way * (steps - abs(down)), position.y + down};
                ch_motion motion;
                if (ch_motion_place(tiles, body, tried, &motion)) {
                    *feet = motion.feet;
                    return true;
                }
            }
        }
    }
    return false;
}

ch_cell ch_longest_floor(const ch_tiles *tiles, const ch_body *body) {
    ch_cell best = {0, 0};
    int longest = 0;
    for (int y = 0; y < tiles->height; y++) {
        /* The floor under the map, which a fall ends on, only counts when there is no other. */
        if (y == tiles->height - 1 && longest > 0) {
            break;
        }
        int length = 0;
        for (int x = 0; x < tiles->width; x++) {
            const bool has_room = ch_tile_is_floor(tiles, x, y + 1) &&
                                  ch_body_fits(tiles, body, ch_feet_in((ch_cell){x, y}));
            length = has_room ? length + 1 : 0;
            if (length > longest) {
                longest = length;
                best = (ch_cell){x + 1 - length, y};
            }
        }
    }
    return best;
}

static int steps_of_floor(const ch_tiles *tiles, ch_cell position, int way) {
    int steps = 0;
    while (steps < MAX_STEPS_OF_STROLL &&
           ch_tile_is_floor(tiles, position.x + way * (steps + 1), position.y + 1) &&
           !ch_spring_under(tiles,
                            ch_feet_in((ch_cell){position.x + way * (steps + 1), position.y}), 0)) {
        steps++;
    }
    return steps;
}

ch_cell ch_end_of_stroll(const ch_tiles *tiles, ch_cell position) {
    const int left = steps_of_floor(tiles, position, -1);
    const int right = steps_of_floor(tiles, position, 1);
    return (ch_cell){position.x + (left > right ? -left : right), position.y};
}
