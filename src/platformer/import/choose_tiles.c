/* Decides what each role comes to in this map, and gives every cell its tile.

   A name such as "Ground" may be the ground itself, or only its picture beside a layer of
   collisions. Which it is shows in how the two lie on each other. */
#include "platformer/import/grid.h"

/* A guess that is weaker than another counts only where it finds this many times as much. */
enum { FAR_MORE = 10 };

static const unsigned terrain_bits = 1U << ROLE_TERRAIN | 1U << ROLE_PLATFORM_LAYER;

/* Of two roles in a cell, the first here gives the tile. */
static const enum role precedence[] = {
    ROLE_LADDER,  ROLE_HAZARD,         ROLE_SOLID,  ROLE_ONE_WAY, ROLE_PLATFORM,
    ROLE_TERRAIN, ROLE_PLATFORM_LAYER, ROLE_SHAPED, ROLE_VAGUE,   ROLE_HAZARD_ZONE,
};

static int count_cells(const struct grid *grid, unsigned any_of, unsigned all_of) {
    int count = 0;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        count += (grid->roles[cell] & any_of) != 0 && (grid->roles[cell] & all_of) == all_of;
    }
    return count;
}

static bool terrain_is_a_picture(const struct grid *grid) {
    const int nav_map = count_cells(grid, terrain_bits, 0);
    const int colliding = count_cells(grid, COLLIDES_BIT, 0);
    const int both = count_cells(grid, terrain_bits, COLLIDES_BIT);
    return colliding >= nav_map || (2 * both >= colliding && 2 * FAR_MORE * colliding >= nav_map);
}

/* Thin platforms on a layer of their own, beside much more ground, are there to jump through. */
static bool platforms_are_planks(const struct grid *grid) {
    const unsigned bit = 1U << ROLE_PLATFORM_LAYER;
    const int platforms = count_cells(grid, bit, 0);
    int stacked = 0;
    for (int cell = grid->width; cell < grid->width * grid->height; cell++) {
        stacked += (grid->roles[cell] & grid->roles[cell - grid->width] & bit) != 0;
    }
    return FAR_MORE * stacked < platforms &&
           2 * platforms < count_cells(grid, 1U << ROLE_TERRAIN, 0);
}

/* So are platforms that mostly lie clear of a larger layer of collisions. */
static bool platforms_lie_apart(const struct grid *grid) {
    const unsigned bit = 1U << ROLE_PLATFORM_LAYER;
    return 2 * count_cells(grid, bit, COLLIDES_BIT) < count_cells(grid, bit, 0) &&
           count_cells(grid, COLLIDES_BIT, 0) >= count_cells(grid, terrain_bits, 0);
}

static int lowest_row(const struct grid *grid, unsigned any_of) {
    int cell = grid->width * grid->height - 1;
    while (cell > 0 && (grid->roles[cell] & any_of) == 0) {
        cell--;
    }
    return cell / grid->width;
}

/* Where only some platforms or crates have names, the ground is what lies under them all. */
static bool is_unnamed_ground(const struct grid *grid, unsigned bits, unsigned found_bits) {
    const int count = count_cells(grid, bits, 0);
    const int found = count_cells(grid, found_bits, 0);
    return count > FAR_MORE * found || (count > found && 2 * count < grid->width * grid->height &&
                                        count_cells(grid, found_bits, COLLIDES_BIT) == 0 &&
                                        lowest_row(grid, bits) > lowest_row(grid, found_bits));
}

static void decide(const struct grid *grid, ch_tile tiles[ROLE_COUNT]) {
    const bool *overruled = grid->importer->glossary.overruled;
    tiles[ROLE_SOLID] = CH_TILE_SOLID;
    tiles[ROLE_ONE_WAY] = CH_TILE_ONE_WAY;
    tiles[ROLE_LADDER] = CH_TILE_LADDER;
    tiles[ROLE_HAZARD] = CH_TILE_SPIKES;
    tiles[ROLE_HAZARD_ZONE] = CH_TILE_SPIKES;
    unsigned solid_bits = 1U << ROLE_SOLID;
    if (!terrain_is_a_picture(grid)) {
        solid_bits |= terrain_bits;
        tiles[ROLE_TERRAIN] = CH_TILE_SOLID;
        tiles[ROLE_PLATFORM_LAYER] = !overruled[ROLE_ONE_WAY] && platforms_are_planks(grid)
                                         ? CH_TILE_ONE_WAY
                                         : CH_TILE_SOLID;
    } else if (!overruled[ROLE_ONE_WAY] && platforms_lie_apart(grid)) {
        tiles[ROLE_PLATFORM_LAYER] = CH_TILE_ONE_WAY;
    }
    for (enum role weaker = ROLE_SHAPED; weaker >= ROLE_VAGUE; weaker--) {
        const unsigned found_bits = solid_bits | 1U << ROLE_PLATFORM;
        if (!overruled[ROLE_SOLID] && is_unnamed_ground(grid, 1U << weaker, found_bits)) {
            solid_bits |= 1U << weaker;
            tiles[weaker] = CH_TILE_SOLID;
        }
    }
    tiles[ROLE_PLATFORM] = count_cells(grid, solid_bits, 0) > 0 ? CH_TILE_ONE_WAY : CH_TILE_SOLID;
}

static ch_tile tile_of(unsigned roles, const ch_tile tiles[ROLE_COUNT]) {
    for (int index = 0; roles != 0 && index < CH_COUNT(precedence); index++) {
        const enum role role = precedence[index];
        if ((roles & 1U << role) && tiles[role] != CH_TILE_EMPTY) {
            return tiles[role];
        }
    }
    return CH_TILE_EMPTY;
}

/* Returns how many cells can be stood on. */
static int fill_cells(struct grid *grid, const ch_tile tiles[ROLE_COUNT]) {
    int floors = 0;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        const ch_tile tile = tile_of(grid->roles[cell], tiles);
        grid->cells[cell] = (uint8_t)tile;
        floors += tile == CH_TILE_SOLID || tile == CH_TILE_ONE_WAY;
    }
    return floors;
}

static void tell_doubts(const struct grid *grid, const ch_tile tiles[ROLE_COUNT]) {
    struct importer *importer = grid->importer;
    if (grid->slopes > 0) {
        importer_say(importer, CH_NOTE, "approximated: slopes and curves became whole tiles (%d)",
                     grid->slopes);
    }
    if (grid->rooms > 0) {
        importer_say(importer, CH_NOTE, "hollow, as the player is inside: polygons (%d)",
                     grid->rooms);
    }
    if (grid->may_be_buried) {
        importer_say(importer, CH_WARNING,
                     "a polygon fills most of the map with solid; if it is drawn round the space "
                     "to play in, put an object named player inside it");
    }
    if (tiles[ROLE_VAGUE] == CH_TILE_SOLID) {
        importer_say(importer, CH_WARNING,
                     "nothing is named as solid, so that is a guess; --solid NAME overrules it");
        glossary_list_names(importer);
    }
}

bool grid_settle(struct grid *grid) {
    struct importer *importer = grid->importer;
    ch_tile tiles[ROLE_COUNT] = {CH_TILE_EMPTY};
    decide(grid, tiles);
    if (fill_cells(grid, tiles) == 0) {
        importer_fail(importer, importer->file, 0,
                      "nothing solid was found; say what is with --solid NAME");
        glossary_list_names(importer);
        return false;
    }
    tallies_tell(&grid->tallies, importer, tiles);
    tell_doubts(grid, tiles);
    return true;
}
