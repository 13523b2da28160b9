/* Decides which of the things that may be terrain are, and gives every cell its tile.

   A name such as "Ground" may be the ground itself, or only its picture beside a layer of
   collisions. Which it is shows in how the two lie on each other. */
#include "platformer/import/grid.h"

#include <string.h>

/* A weaker claim counts beside a stronger one only where it finds this many times as much. */
enum { FAR_MORE = 10 };

/* A cell has a bit for each role up to a ladder's, and these. */
enum {
    BOXES = 1 << ROLE_BOXES,
    FALLBACK = 1 << ROLE_VAGUE,
    SHAPED = 1 << ROLE_SHAPED,
    PLATFORMS = 1 << ROLE_PLATFORM_LAYER,
    GROUND = 1 << ROLE_GROUND | PLATFORMS,
    COLLIDES = 1 << ROLE_SPAWN, /* it says so outright */
    NAMED = COLLIDES << 1,      /* its layer, or its value, is named as ground */
    MASK = COLLIDES << 2,       /* its layer is named as collisions */
    BEHIND = COLLIDES << 3,     /* it claims to be solid, on a layer of scenery */
    IN_FRONT = COLLIDES << 4,   /* the same, on a layer "Foreground" */
};

/* Of two roles in a cell, the first here gives the tile. */
static const enum role precedence[] = {
    ROLE_LADDER, ROLE_HAZARD,         ROLE_SOLID, ROLE_ONE_WAY, ROLE_PLATFORM,    ROLE_GROUND,
    ROLE_SHAPED, ROLE_PLATFORM_LAYER, ROLE_BOXES, ROLE_VAGUE,   ROLE_HAZARD_ZONE,
};

bool finding_is_aside(const struct finding *finding) {
    const struct judgement *layer = &finding->layer->verdict;
    const enum role role = finding->verdict.role;
    const bool is_in_front = layer->role <= ROLE_VAGUE && (layer->traits & TRAIT_IN_FRONT);
    return is_terrain(role) && role > ROLE_VAGUE && role != ROLE_LADDER && !finding->is_drawn &&
           !is_given(&finding->verdict) &&
           (layer->role == ROLE_SCENERY || (is_in_front && role <= ROLE_SOLID));
}

/* The bits that a finding gives its cells, before anything is decided. */
static unsigned claim_of(const struct grid *grid, const struct finding *finding) {
    const struct judgement *verdict = &finding->verdict;
    const struct map_layer *layer = finding->layer;
    const enum role role = verdict->role;
    if (role <= ROLE_VAGUE || (role == ROLE_SCENERY && verdict->source == FROM_LAYER)) {
        return role == ROLE_BOXES ? BOXES : layer == grid->fallback ? FALLBACK : 0;
    }
    /* Where most tiles of a layer have collision shapes, those without are scenery. */
    const bool is_bare =
        (1U << role & GROUND) && !verdict->is_shaped && 2 * layer->shaped_count > layer->tile_count;
    if (!is_terrain(role) || is_bare || (finding_is_aside(finding) && layer->verdict.is_sealed)) {
        return 0;
    }
    if (finding_is_aside(finding) && role <= ROLE_SOLID) {
        return layer->verdict.role == ROLE_SCENERY ? BEHIND : IN_FRONT;
    }
    const bool is_named =
        role <= ROLE_SOLID && (layer->has_values || (layer->verdict.role >= ROLE_GROUND &&
                                                     layer->verdict.role <= ROLE_SOLID));
    return 1U << role | (verdict->collides ? COLLIDES : 0) | (is_named ? NAMED : 0) |
           (is_named && (layer->has_values || layer->verdict.collides) ? MASK : 0);
}

static void lay(struct grid *grid, const struct finding *finding, unsigned bits) {
    for (const struct run *run = bits ? finding->runs : NULL; run; run = run->next) {
        for (int x = run->left; x < run->right; x++) {
            grid->claims[run->y * grid->tiles.width + x] |= bits;
        }
    }
}

struct extent {
    int cells;
    int stacked; /* under another of them */
    int lowest;  /* row */
};

static struct extent measure(const struct grid *grid, unsigned any_of, unsigned and_any_of) {
    const int width = grid->tiles.width;
    struct extent extent = {0};
    for (int cell = 0; cell < width * grid->tiles.height; cell++) {
        if ((grid->claims[cell] & any_of) && (grid->claims[cell] & and_any_of)) {
            extent.cells++;
            extent.stacked += cell >= width && (grid->claims[cell - width] & any_of);
            extent.lowest = cell / width;
        }
    }
    return extent;
}

static int count(const struct grid *grid, unsigned any_of) {
    return measure(grid, any_of, any_of).cells;
}

static bool is_picture_of(const struct grid *grid, unsigned picture, unsigned firm) {
    const int drawn = count(grid, picture);
    const int colliding = count(grid, firm);
    return colliding >= drawn || (2 * measure(grid, picture, firm).cells >= colliding &&
                                  2 * FAR_MORE * colliding >= drawn);
}

/* What says that it collides does so on any layer, but the tiles of a wall also serve to draw its
   wallpaper. So it yields to more ground that is named as such, and a thick mass to any other. */
static bool stands_aside(const struct grid *grid, unsigned aside) {
    const struct extent claim = measure(grid, aside, aside);
    const int others = count(grid, 1U << ROLE_SOLID | SHAPED | GROUND | IN_FRONT);
    return claim.cells < count(grid, NAMED) ||
           (aside == BEHIND && 2 * claim.stacked > claim.cells && FAR_MORE * others > claim.cells);
}

bool grid_is_underfoot(const struct grid *grid, const struct finding *finding) {
    if (!grid->player) {
        return false;
    }
    const ch_vec2 feet = bounds_foot(grid->player->bounds);
    bool is_under = false;
    for (const struct run *run = finding->runs; run; run = run->next) {
        const bool is_in_column = feet.x >= run->left && feet.x < run->right;
        if (is_in_column && run->y == floor(feet.y - SUNK)) {
            return false;
        }
        is_under |= is_in_column && run->y == floor(feet.y - SUNK) + 1 &&
                    ch_tile_at(&grid->tiles, (int)feet.x, run->y) == CH_TILE_EMPTY;
    }
    return is_under;
}

/* Where only some platforms or crates have names, the ground is what lies under them all, or what
   the player stands on. */
static bool needs_fallback(const struct grid *grid, unsigned found_bits) {
    const struct extent guess = measure(grid, FALLBACK, FALLBACK);
    const struct extent found = measure(grid, found_bits, found_bits);
    const enum role role = grid->fallback ? grid->fallback->verdict.role : ROLE_NONE;
    bool is_underfoot = false;
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        is_underfoot |= claim_of(grid, finding) == FALLBACK && grid_is_underfoot(grid, finding);
    }
    const bool may_be_ground = role != ROLE_SCENERY && 2 * guess.cells > found.cells &&
                               2 * guess.cells < grid->tiles.width * grid->tiles.height &&
                               measure(grid, found_bits, COLLIDES | SHAPED).cells == 0;
    const bool lies_under =
        role == ROLE_VAGUE && guess.cells > found.cells && guess.lowest > found.lowest;
    return guess.cells > 0 &&
           (found.cells == 0 || (role == ROLE_VAGUE && guess.cells > FAR_MORE * found.cells) ||
            (may_be_ground && (is_underfoot || lies_under)));
}

static void fill_cells(struct grid *grid, const ch_tile tiles[ROLE_COUNT]) {
    for (int cell = 0; cell < grid->tiles.width * grid->tiles.height; cell++) {
        for (int index = CH_COUNT(precedence) - 1; grid->claims[cell] && index >= 0; index--) {
            const enum role role = precedence[index];
            if ((grid->claims[cell] & 1U << role) && tiles[role] != CH_TILE_EMPTY) {
                grid->cells[cell] = (uint8_t)tiles[role];
            }
        }
    }
}

/* A layer "Platforms" is there to jump through when it is thin and there is much more ground, or
   when it lies clear of a larger layer of collisions. */
static void decide_ground(const struct grid *grid, ch_tile tiles[ROLE_COUNT]) {
    const struct extent platforms = measure(grid, PLATFORMS, PLATFORMS);
    bool are_planks = FAR_MORE * platforms.stacked < platforms.cells &&
                      2 * platforms.cells < count(grid, 1U << ROLE_GROUND | MASK);
    if (is_picture_of(grid, GROUND, COLLIDES)) {
        are_planks = 2 * measure(grid, PLATFORMS, COLLIDES).cells < platforms.cells &&
                     count(grid, COLLIDES) >= count(grid, GROUND);
    } else {
        tiles[ROLE_GROUND] = tiles[ROLE_PLATFORM_LAYER] = CH_TILE_SOLID;
    }
    if (are_planks && !grid->importer->glossary.overruled[ROLE_ONE_WAY]) {
        tiles[ROLE_PLATFORM_LAYER] = CH_TILE_ONE_WAY;
    }
}

static void decide(struct grid *grid, ch_tile tiles[ROLE_COUNT]) {
    decide_ground(grid, tiles);
    tiles[ROLE_SHAPED] = is_picture_of(grid, SHAPED, MASK) ? CH_TILE_EMPTY : CH_TILE_SOLID;
    unsigned solid =
        1U << ROLE_SOLID | (tiles[ROLE_GROUND] ? GROUND : 0) | (tiles[ROLE_SHAPED] ? SHAPED : 0);
    fill_cells(grid, tiles);
    if (!grid->importer->glossary.overruled[ROLE_SOLID]) {
        /* Plain boxes that trace the tiles are their collisions. */
        const unsigned found = solid | 1U << ROLE_PLATFORM;
        const int boxes = count(grid, BOXES);
        const int traced = measure(grid, BOXES, FALLBACK).cells;
        const bool takes_boxes =
            count(grid, found) == 0 && boxes > 0 &&
            (!grid->fallback || (2 * traced >= boxes && 2 * traced >= count(grid, FALLBACK)));
        grid->is_guessed = takes_boxes || needs_fallback(grid, found);
        tiles[takes_boxes ? ROLE_BOXES : ROLE_VAGUE] =
            grid->is_guessed ? CH_TILE_SOLID : CH_TILE_EMPTY;
    }
    tiles[ROLE_PLATFORM] =
        grid->is_guessed || count(grid, solid) > 0 ? CH_TILE_ONE_WAY : CH_TILE_SOLID;
    fill_cells(grid, tiles);
}

/* Solid cells in a row that slope alike become a slope. Where the map does not say which way, they
   climb from an open side, or make a peak or a dip. */
static void make_slope(struct grid *grid, int y, int left, int right, enum slant slant) {
    const bool is_open_left = !ch_tile_is_stone(&grid->tiles, left - 1, y);
    const bool is_open_right = !ch_tile_is_stone(&grid->tiles, right, y);
    const bool turns = slant == SLOPES && is_open_left == is_open_right;
    if (right - left > CH_MAX_SLOPE_RUN || (turns && right - left == 1)) {
        grid->steps += right - left;
        return;
    }
    for (int x = left; x < right; x++) {
        const bool rises =
            slant == SLOPES ? is_open_left != (turns && 2 * x >= left + right) : slant == RISES;
        const ch_tile tile = rises ? CH_TILE_RISE : CH_TILE_FALL;
        grid->cells[y * grid->tiles.width + x] = (uint8_t)tile;
        if (ch_tiles_alike(&grid->tiles, x, y, -1) == CH_MAX_SLOPE_RUN) {
            grid->cells[y * grid->tiles.width + x] = CH_TILE_SOLID;
        }
    }
}

/* The claims are done with, so they now hold each cell's slant. Only the top of a wall slopes. */
static void make_slopes(struct grid *grid) {
    const int width = grid->tiles.width;
    memset(grid->claims, 0, (size_t)width * (size_t)grid->tiles.height * sizeof *grid->claims);
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        for (const struct run *run = finding->runs; run && finding->tile == CH_TILE_SOLID;
             run = run->next) {
            for (int x = run->left; run->slant != LEVEL && x < run->right; x++) {
                const bool is_top = ch_tile_at(&grid->tiles, x, run->y) == CH_TILE_SOLID &&
                                    !ch_tile_is_stone(&grid->tiles, x, run->y - 1);
                grid->claims[run->y * width + x] |= is_top ? run->slant : LEVEL;
            }
        }
    }
    for (int y = 0; y < grid->tiles.height; y++) {
        const uint32_t *slants = &grid->claims[(size_t)y * (size_t)width];
        for (int left = 0, right = 1; left < width; right++) {
            if (right == width || slants[right] != slants[left]) {
                make_slope(grid, y, left, slants[left] == LEVEL ? left : right,
                           (enum slant)slants[left]);
                left = right;
            }
        }
    }
}

void grid_settle(struct grid *grid) {
    ch_tile tiles[ROLE_COUNT] = {
        [ROLE_SOLID] = CH_TILE_SOLID,     [ROLE_PLATFORM] = CH_TILE_ONE_WAY,
        [ROLE_ONE_WAY] = CH_TILE_ONE_WAY, [ROLE_LADDER] = CH_TILE_LADDER,
        [ROLE_HAZARD] = CH_TILE_SPIKES,   [ROLE_HAZARD_ZONE] = CH_TILE_SPIKES};
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        lay(grid, finding, claim_of(grid, finding));
    }
    const unsigned aside =
        (stands_aside(grid, BEHIND) ? BEHIND : 0) | (stands_aside(grid, IN_FRONT) ? IN_FRONT : 0);
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        if (claim_of(grid, finding) & (BEHIND | IN_FRONT) & ~aside) {
            lay(grid, finding,
                1U << finding->verdict.role | (finding->verdict.collides ? COLLIDES : 0));
        }
    }
    decide(grid, tiles);
    bool has_floor = false;
    for (struct finding *finding = grid->findings; finding; finding = finding->next) {
        const unsigned claim = claim_of(grid, finding);
        finding->tile = claim & ~aside
                            ? tiles[claim == FALLBACK ? ROLE_VAGUE : finding->verdict.role]
                            : CH_TILE_EMPTY;
        has_floor |=
            finding->runs && (finding->tile == CH_TILE_SOLID || finding->tile == CH_TILE_ONE_WAY);
    }
    if (!has_floor) {
        importer_say(grid->importer, CH_ERROR, "nothing solid was found; say what is with %s",
                     option_advice(grid->importer, ROLE_SOLID, NULL).text);
        names_list(grid->importer);
        importer_check(grid->importer);
    }
    make_slopes(grid);
}
