/* Where a body can stand among slopes and devices. What it finds at each x is sampled along the
   ground, most closely where a side of its box passes the edge of a tile, and each change is then
   found to the grain. */
#include "platformer/sim/nav/grounds.h"

#include "core/vector.h"

#define SAMPLE_GAP 0.125

typedef struct cutter {
    const ch_grounds *whole;
    const ch_ground *ground;
    const ch_body *body;
} cutter;

typedef struct stand {
    bool is_good;
    uint64_t doors; /* that must be open */
} stand;

/* A wide body that runs down a slope can be caught by a platform that it passes under going up. */
static bool is_held_up(const cutter *cut, ch_vec2 feet) {
    const ch_tiles *tiles = &cut->whole->tiles;
    const ch_body_tuning *tuning = &cut->body->tuning;
    const int row = ch_tile_before(feet.y);
    return feet.y - row <= tuning->run + CH_GRAIN &&
           ch_footing_at(tiles, cut->body, ch_vec(feet.x, row)) != CH_IN_AIR;
}

/* A wide body can stand on two grounds at once, and the spot is then the first one's. A door's top
   comes last. Between level floors that has been settled already. */
static bool is_anothers(const cutter *cut, ch_vec2 feet) {
    const ch_grounds *whole = cut->whole;
    const ch_ground *ground = cut->ground;
    const ch_area box = ch_body_area(cut->body, feet);
    for (int y = ch_tile_before(feet.y); y <= ch_tile_of(feet.y); y++) {
        for (int x = ch_tile_of(box.left); x <= ch_tile_before(box.right); x++) {
            const int other = ch_ground_of_tile(whole, x, y);
            if (other == CH_NONE ||
                ch_tile_top(&whole->tiles, x, y, box.left, box.right) != feet.y) {
                continue;
            }
            if (ground->profile ? other < ground->whole && whole->items[other].needs_shut == 0
                                : whole->items[other].profile != NULL) {
                return true;
            }
        }
    }
    return false;
}

static stand stand_on_lift(const cutter *cut, ch_vec2 feet) {
    const ch_tiles shut = ch_tiles_with_doors(&cut->whole->tiles, 0);
    const ch_device *lift = &shut.devices[cut->ground->lift - 1];
    const ch_vec2 way = {lift->to.x - lift->position.x, lift->to.y - lift->position.y};
    ch_cell tile;
    return (stand){.is_good = !ch_area_hits(&shut, ch_body_area(cut->body, feet), way, &tile)};
}

static stand stand_at(const cutter *cut, double x) {
    const ch_ground *ground = cut->ground;
    const ch_tiles tiles = ch_tiles_with_doors(&cut->whole->tiles, ~ground->needs_shut);
    const double reach = cut->body->tuning.half_width;
    const ch_vec2 feet = {x, ch_ground_y(cut->whole, ground, x, reach)};
    if (ground->lift != 0) {
        return stand_on_lift(cut, feet);
    }
    if (!ch_body_fits(&tiles, cut->body, feet) || ch_spring_under(&tiles, feet, reach) ||
        ch_footing_at(&tiles, cut->body, feet) != CH_ON_GROUND ||
        (ground->profile && is_held_up(cut, feet)) ||
        ((ground->profile || ground->needs_shut != 0) && is_anothers(cut, feet))) {
        return (stand){0};
    }
    return (stand){true, ch_doors_within(&tiles, ch_body_area(cut->body, feet))};
}

static bool are_alike(stand first, stand second) {
    return first.is_good == second.is_good && first.doors == second.doors;
}

/* The next x after this one at which a side of the box is on an edge, or a grain past it. */
static double next_sample(double x, double reach) {
    double next = x + SAMPLE_GAP;
    for (int side = -1; side <= 1; side += 2) {
        const double edge = ceil(x + side * reach) - side * reach;
        next =
            ch_min_real(next, edge == x || edge == x + CH_GRAIN ? x + CH_GRAIN : edge - CH_GRAIN);
    }
    return next;
}

/* The last x from `from` towards `to` at which it stands as it does at `from`. */
static double last_alike(const cutter *cut, stand known, double from, double to) {
    while (to - from > CH_GRAIN) {
        const double middle = ch_on_grain((from + to) / 2);
        if (are_alike(known, stand_at(cut, middle))) {
            from = middle;
        } else {
            to = middle;
        }
    }
    return from;
}

static void add_stretch(ch_ground_list *parts, const cutter *cut, stand found, double min,
                        double max) {
    ch_ground part = *cut->ground;
    const double reach = cut->body->tuning.half_width;
    /* A doorway's tiles are those under its doors, and another part's those under the body. */
    const double inset = found.doors != 0 ? reach : -reach;
    part.left = ch_clamp(ch_tile_of(min + inset), part.left, part.right - 1);
    part.right = ch_clamp(ch_tile_before(max - inset) + 1, part.left + 1, part.right);
    part.y = ch_ground_row(&part, part.left);
    part.min_x = min;
    part.max_x = max;
    part.needs_open = found.doors;
    if (found.is_good) {
        ch_ground_list_add(parts, part);
    }
}

void ch_ground_cut(ch_ground_list *parts, const ch_grounds *whole, ch_ground ground,
                   const ch_body *body) {
    const cutter cut = {whole, &ground, body};
    double start = ground.min_x;
    stand found = stand_at(&cut, start);
    for (double x = start; x < ground.max_x;) {
        const double next = ch_min_real(next_sample(x, body->tuning.half_width), ground.max_x);
        if (are_alike(found, stand_at(&cut, next))) {
            x = next;
            continue;
        }
        const double end = last_alike(&cut, found, x, next);
        add_stretch(parts, &cut, found, start, end);
        start = end + CH_GRAIN;
        x = start;
        found = stand_at(&cut, start);
    }
    add_stretch(parts, &cut, found, start, ground.max_x);
}
