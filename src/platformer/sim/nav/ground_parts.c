/* Cuts the map's grounds down to the parts on which one body has room to stand. */
#include "platformer/sim/nav/grounds.h"

#include <stdlib.h>

static bool has_headroom(const ch_tiles *tiles, const ch_body *body, int x, int floor_y) {
    for (int y = ch_tile_of(floor_y - body->tuning.height); y < floor_y; y++) {
        if (ch_tile_blocks(tiles, x, y)) {
            return false;
        }
    }
    return true;
}

/* A body stands as long as a toe is on the ground, but must keep its middle off spikes. */
static ch_ground with_overhang(ch_ground ground, const ch_tiles *tiles, double reach) {
    ground.min_x = ground.left - reach + CH_GRAIN;
    ground.max_x = ground.right + reach - CH_GRAIN;
    for (int step = 0; !ground.profile && ground.lift == 0 && step <= reach + CH_SPIKE_REACH;
         step++) {
        if (ch_tile_at(tiles, ground.left - step - 1, ground.y) == CH_TILE_SPIKES) {
            ground.min_x = ch_max_real(ground.min_x, ground.left - step + CH_SPIKE_REACH);
        }
        if (ch_tile_at(tiles, ground.right + step, ground.y) == CH_TILE_SPIKES) {
            ground.max_x = ch_min_real(ground.max_x, ground.right + step - CH_SPIKE_REACH);
        }
    }
    return ground;
}

/* Where two parts of one row meet. A wide body can straddle a gap, and then belongs to the nearer
   ground; but a door's top has only what a lasting floor leaves it. */
static double border_between(const ch_ground *before, const ch_ground *after) {
    if ((before->needs_shut == 0) != (after->needs_shut == 0)) {
        return before->needs_shut == 0 ? before->max_x + CH_GRAIN : after->min_x;
    }
    return (before->right + after->left) / 2.0;
}

static void add_level_part(ch_ground_list *parts, ch_ground part) {
    ch_ground *before = parts->count > 0 ? &parts->items[parts->count - 1] : NULL;
    if (before && before->y == part.y && before->max_x >= part.min_x) {
        const double min = ch_max_real(part.min_x, before->min_x + CH_GRAIN);
        part.min_x = ch_clamp_real(border_between(before, &part), min, before->max_x + CH_GRAIN);
        if (part.min_x <= part.max_x) {
            before->max_x = part.min_x - CH_GRAIN;
        }
    }
    if (part.min_x <= part.max_x) {
        ch_ground_list_add(parts, part);
    }
}

static void add_parts(ch_ground_list *parts, const ch_ground *whole, const ch_tiles *tiles,
                      const ch_body *body) {
    const double reach = body->tuning.half_width;
    const ch_ground widest = with_overhang(*whole, tiles, reach);
    if (whole->profile || whole->lift != 0) {
        ch_ground_list_add(parts, widest);
        return;
    }
    const int last = ch_tile_before(widest.max_x + reach);
    for (int x = ch_tile_of(widest.min_x - reach); x <= last; x++) {
        const int left = x;
        while (x <= last && has_headroom(tiles, body, x, whole->y)) {
            x++;
        }
        ch_ground part = widest;
        part.left = ch_max(left, whole->left);
        part.right = ch_min(x, whole->right);
        part.min_x = ch_max_real(widest.min_x, left + reach);
        part.max_x = ch_min_real(widest.max_x, x - reach);
        if (part.min_x <= part.max_x) {
            add_level_part(parts, part);
        }
    }
}

/* Of the parts of one whole, the one with its pin keeps its GID, or else the first. */
static void choose_heirs(ch_ground_list *parts) {
    bool has_heir = false;
    for (int index = 0; index < parts->count; index++) {
        ch_ground *part = &parts->items[index];
        has_heir = has_heir && part[-1].whole == part->whole;
        const bool is_last = index + 1 == parts->count || part[1].whole != part->whole;
        const bool is_heir = !has_heir && (!part->pin || is_last || part->right > part->pin_x);
        has_heir |= is_heir;
        part->gid = is_heir ? part->gid : CH_NONE;
    }
}

bool ch_grounds_fit(ch_grounds *fitted, ch_arena *arena, const ch_grounds *whole,
                    const ch_body *body) {
    const ch_tiles *tiles = &whole->tiles;
    ch_ground_list parts = {0};
    for (int index = 0; index < whole->count; index++) {
        add_parts(&parts, &whole->items[index], tiles, body);
    }
    if (tiles->has_slopes || tiles->device_count > 0) {
        ch_ground_list cut = {.failed = parts.failed};
        for (int index = 0; index < parts.count; index++) {
            ch_ground_cut(&cut, whole, parts.items[index], body);
        }
        free(parts.items);
        parts = cut;
    }
    choose_heirs(&parts);
    *fitted = (ch_grounds){.tiles = *tiles, .reach = body->tuning.half_width};
    return ch_grounds_index(fitted, arena, &parts) && ch_grounds_number_avoiding(fitted, whole);
}
