/* Turns any map into a temple.

   A ledge is a row of stone with air under it. It gets columns if there is a floor to stand them
   on, a back wall with windows if it is long, and a pediment if the sky is over it. All that is
   pale and has no outline: only what a body can touch has one. */
#include "platformer/scene/view.h"

#include "core/random.h"

#define COLOUR_EDGE RGB(0x6A5F96)
#define COLOUR_PALE_EDGE RGB(0xA7A2D6)
#define COLOUR_MARBLE RGB(0xF7F2EA)
#define COLOUR_TYMPANUM RGB(0xC3BFE2)
#define COLOUR_ROCK RGB(0xB9B2DE)
#define COLOUR_ROCK_SHADE RGB(0xA49CD0)
#define COLOUR_DEPTH RGB(0x7F76B0)

/* In tiles. */
enum {
    SHORTEST_COLONNADE = 4,
    SHORTEST_HALL = 8,
    LONGEST_PEDIMENT = 18,
    TALLEST_COLUMN = 9,
    PEDIMENT_ROOM = 4,
    BAY = 4,
    WINDOW_WIDTH = 2,
    WINDOW_HEIGHT = 3,
};

enum part {
    PART_STONE,
    PART_STONE_CRACKED,
    PART_CORNICE,
    PART_WALL,
    PART_WINDOW,
    PART_SHAFT,
    PART_CAPITAL,
    PART_BASE,
    PART_EMBLEM,
    PART_FINIAL,
    PART_PLATFORM,
    PART_LADDER,
    PART_SPIKES,
    PART_URN,
    PART_VINE_1,
    PART_VINE_2,
    PART_GRASS,
    PART_COUNT,
};

/* In the sheet, after "temple_". */
static const char *const part_names[PART_COUNT] = {
    "stone",  "stone_cracked", "cornice", "wall",   "window", "shaft",  "capital", "base", "emblem",
    "finial", "platform",      "ladder",  "spikes", "urn",    "vine_1", "vine_2",  "grass"};

struct site {
    const struct canvas *canvas;
    const ch_tiles *tiles;
    struct box cells;
    const struct image *parts[PART_COUNT];
};

struct ledge {
    int left;
    int right; /* one past its last tile */
    int y;
};

static unsigned noise(int x, int y) {
    return (unsigned)(ch_scramble((uint64_t)x * 4099U + (uint64_t)y) >> 40);
}

/* With its top left corner at this art pixel. */
static void put_exactly(const struct site *site, enum part part, int x, int y) {
    const struct image *image = site->parts[part];
    if (image != NULL) {
        canvas_image(site->canvas, image, rect_at(x, y, image->width, image->height), NULL);
    }
}

/* On this tile. */
static void put(const struct site *site, enum part part, int x, int y) {
    put_exactly(site, part, x * TILE_ART, y * TILE_ART);
}

static bool is_stone(const ch_tiles *tiles, int x, int y) {
    return ch_tiles_contain(tiles, x, y) && ch_tile_is_stone(tiles, x, y);
}

/* ---- What stands behind ---- */

/* A ladder or a platform may be let into a ledge. */
static bool is_ledge(const ch_tiles *tiles, int x, int y) {
    if (!ch_tiles_contain(tiles, x, y) || ch_tile_at(tiles, x, y) == CH_TILE_EMPTY) {
        return false;
    }
    return !ch_tile_is_stone(tiles, x, y + 1);
}

/* The tiles of air between a ledge and the stone under it, or 0 when that is too far. */
static int headroom(const ch_tiles *tiles, int x, int y) {
    for (int air = 0; air <= TALLEST_COLUMN; air++) {
        const int below = y + air + 1;
        const bool is_floor = ch_tile_is_stone(tiles, x, below) ||
                              (ch_tile_at(tiles, x, below) != CH_TILE_EMPTY &&
                               (is_stone(tiles, x - 1, below) || is_stone(tiles, x + 1, below)));
        if (is_floor) {
            return below < tiles->height ? air : 0;
        }
    }
    return 0;
}

static void paint_column(const struct site *site, int x, int y) {
    const int height = headroom(site->tiles, x, y);
    if (height < 2 || ch_tile_at(site->tiles, x, y + 1) != CH_TILE_EMPTY ||
        ch_tile_at(site->tiles, x, y + height + 1) != CH_TILE_SOLID) {
        return;
    }
    for (int row = y + 1; row <= y + height; row++) {
        put(site, PART_SHAFT, x, row);
    }
    put(site, PART_CAPITAL, x, y + 1);
    put_exactly(site, PART_BASE, x * TILE_ART, (y + height + 1) * TILE_ART - 3);
}

/* The wall from `left` up to `right`, with a window in the middle if there is room. */
static void paint_bay(const struct site *site, int left, int right, int y) {
    const int window_x = (left + right + 1 - WINDOW_WIDTH) / 2;
    const int room = headroom(site->tiles, window_x, y);
    const int window_y = y + 1 + (room - WINDOW_HEIGHT) / 2;
    const bool has_window = right - left > WINDOW_WIDTH && room >= WINDOW_HEIGHT &&
                            room == headroom(site->tiles, window_x + 1, y);
    for (int x = left; x < right; x++) {
        const int height = headroom(site->tiles, x, y);
        const bool ends_on_slope = ch_is_slope(ch_tile_at(site->tiles, x, y + height + 1));
        for (int row = y + 1; row <= y + height + ends_on_slope; row++) {
            const bool is_window = has_window && x >= window_x && x < window_x + WINDOW_WIDTH &&
                                   row >= window_y && row < window_y + WINDOW_HEIGHT;
            if (!is_window) {
                put(site, PART_WALL, x, row);
            }
        }
    }
    if (has_window) {
        put(site, PART_WINDOW, window_x, window_y);
    }
}

static bool is_under_sky(const ch_tiles *tiles, struct ledge ledge) {
    for (int y = ch_max(0, ledge.y - TALLEST_COLUMN); y < ledge.y; y++) {
        for (int x = ledge.left; x < ledge.right; x++) {
            if (ch_tile_blocks(tiles, x, y) ||
                (y >= ledge.y - PEDIMENT_ROOM && ch_tile_at(tiles, x, y) != CH_TILE_EMPTY)) {
                return false;
            }
        }
    }
    return true;
}

static void paint_pediment(const struct site *site, struct ledge ledge) {
    const int half = (ledge.right - ledge.left) * TILE_ART / 2;
    const int middle = ledge.left * TILE_ART + half;
    const int base = ledge.y * TILE_ART;
    const int height = ch_min(half * 2 / 5, (PEDIMENT_ROOM - 1) * TILE_ART - 8);
    const struct {
        int inset;
        rgba colour;
    } layers[] = {
        {0, COLOUR_PALE_EDGE}, {1, COLOUR_MARBLE}, {5, COLOUR_PALE_EDGE}, {6, COLOUR_TYMPANUM}};
    for (int layer = 0; layer < CH_COUNT(layers); layer++) {
        for (int row = 0; row < height - layers[layer].inset; row++) {
            const int reach = half * (height - layers[layer].inset - row) / height;
            canvas_fill(site->canvas, rect_at(middle - reach, base - row - 1, 2 * reach, 1),
                        layers[layer].colour);
        }
    }
    put_exactly(site, PART_EMBLEM, middle - 15, base - height / 3 - 6);
    put_exactly(site, PART_FINIAL, middle - 2, base - height - 6);
}

/* The pale rock on which a ledge floats when it has nothing to stand on. */
static void paint_keel(const struct site *site, struct ledge ledge) {
    enum { STEP = 4, STEPS = 4 };
    const int width = (ledge.right - ledge.left) * TILE_ART;
    for (int step = 0; step < STEPS; step++) {
        const int inset = 3 + step * ch_min(width / 9, TILE_ART);
        const int x = ledge.left * TILE_ART + inset + (int)(noise(ledge.left, step) % 3);
        const int y = (ledge.y + 1) * TILE_ART + step * STEP;
        const int length = width - 2 * inset - 1;
        canvas_fill(site->canvas, rect_at(x, y, length, STEP), COLOUR_ROCK);
        canvas_fill(site->canvas, rect_at(x + length - 5, y, 5, STEP), COLOUR_ROCK_SHADE);
        canvas_fill(site->canvas, rect_at(x, y + STEP - 1, length, 1), COLOUR_ROCK_SHADE);
    }
}

static void paint_ledge(const struct site *site, struct ledge ledge) {
    const int length = ledge.right - ledge.left;
    int stones = 0;
    int over_floor = 0;
    for (int x = ledge.left; x < ledge.right; x++) {
        stones += ch_tile_blocks(site->tiles, x, ledge.y);
        const int air = headroom(site->tiles, x, ledge.y);
        over_floor += air > 0 && air <= length + 1;
    }
    if (stones * 2 <= length) {
        return;
    }
    if (length < SHORTEST_COLONNADE || over_floor * 3 < length * 2) {
        if (stones == length && length > 1) {
            paint_keel(site, ledge);
        }
        return;
    }
    const int span = length - 1;
    const int bays = ch_max(1, (span + 1) / BAY);
    for (int bay = 0; bay <= bays; bay++) {
        const int x = ledge.left + span * bay / bays;
        const int next = bay < bays ? ledge.left + span * (bay + 1) / bays : x + 1;
        if (next > site->cells.left && x < site->cells.right) {
            if (length >= SHORTEST_HALL) {
                paint_bay(site, x, next, ledge.y);
            }
            paint_column(site, x, ledge.y);
        }
    }
    if (length >= SHORTEST_HALL && length <= LONGEST_PEDIMENT && ledge.y > 0 &&
        is_under_sky(site->tiles, ledge)) {
        paint_pediment(site, ledge);
    }
}

static void paint_ledges(const struct site *site, int y) {
    for (int x = site->cells.left; x < site->cells.right; x++) {
        if (!is_ledge(site->tiles, x, y)) {
            continue;
        }
        struct ledge ledge = {x, x, y};
        while (is_ledge(site->tiles, ledge.left - 1, y)) {
            ledge.left--;
        }
        while (is_ledge(site->tiles, ledge.right, y)) {
            ledge.right++;
        }
        paint_ledge(site, ledge);
        x = ledge.right;
    }
}

/* ---- What a body can touch ---- */

/* Stone darkens away from the air, so that the eye stays on the edges. */
static int depth_in_stone(const ch_tiles *tiles, int x, int y) {
    enum { DEEPEST = 3 };
    for (int depth = 0; depth < DEEPEST; depth++) {
        const int reach = depth + 1;
        if (!ch_tile_blocks(tiles, x - reach, y) || !ch_tile_blocks(tiles, x + reach, y) ||
            !ch_tile_blocks(tiles, x, y - reach) || !ch_tile_blocks(tiles, x, y + reach)) {
            return depth;
        }
    }
    return DEEPEST;
}

static void paint_stone(const struct site *site, int x, int y) {
    const ch_tiles *tiles = site->tiles;
    const struct rect tile = rect_at(x * TILE_ART, y * TILE_ART, TILE_ART, TILE_ART);
    put(site, noise(x, y) % 7 == 0 ? PART_STONE_CRACKED : PART_STONE, x, y);
    const int depth = depth_in_stone(tiles, x, y);
    if (depth > 0) {
        canvas_fill(site->canvas, tile, colour_fade(COLOUR_DEPTH, 0.08 * depth));
    }
}

/* The art pixel at which a tile's stone begins, so many pixels from its left; or the tile's end. */
static int stone_top(const ch_tiles *tiles, int x, int y, double across) {
    const double at = x + across / TILE_ART;
    const double top = is_stone(tiles, x, y) ? ch_tile_top(tiles, x, y, at, at) : y + 1;
    return ch_tile_before(top * TILE_ART + 0.5);
}

/* A slope is cut from a part one column of pixels at a time, each down to the row `end`. */
static void put_on_slope(const struct site *site, enum part part, int x, int y, int end) {
    for (int across = 0; across < TILE_ART; across++) {
        const int top = stone_top(site->tiles, x, y, across + 0.5);
        const struct canvas column = canvas_clipped(
            site->canvas, rect_at(x * TILE_ART + across, top, 1, end * TILE_ART - top));
        struct site narrow = *site;
        narrow.canvas = &column;
        put_exactly(&narrow, part, x * TILE_ART, part == PART_CORNICE ? top : y * TILE_ART);
    }
}

/* The part of a side that its neighbour leaves bare. */
static void paint_side(const struct site *site, int x, int y, int way) {
    const int top = stone_top(site->tiles, x, y, way > 0 ? TILE_ART : 0);
    const int bottom = stone_top(site->tiles, x + way, y, way > 0 ? 0 : TILE_ART);
    if (bottom > top) {
        const int left = x * TILE_ART + (way > 0 ? TILE_ART - 1 : 0);
        canvas_fill(site->canvas, rect_at(left, top, 1, bottom - top), COLOUR_EDGE);
    }
}

/* The cornice and the outline. A slope's cornice hangs over the stone under it. */
static void paint_trim(const struct site *site, int x, int y) {
    const ch_tiles *tiles = site->tiles;
    const ch_tile tile = ch_tile_at(tiles, x, y);
    if (ch_is_slope(tile)) {
        const bool is_founded = ch_tile_at(tiles, x, y + 1) == CH_TILE_SOLID;
        put_on_slope(site, PART_CORNICE, x, y, y + 1 + is_founded);
    } else if (tile != CH_TILE_SOLID) {
        return;
    } else if (!is_stone(tiles, x, y - 1)) {
        put(site, PART_CORNICE, x, y);
    }
    paint_side(site, x, y, -1);
    paint_side(site, x, y, 1);
    if (y + 1 == tiles->height || !ch_tile_blocks(tiles, x, y + 1)) {
        canvas_fill(site->canvas, rect_at(x * TILE_ART, (y + 1) * TILE_ART - 1, TILE_ART, 1),
                    COLOUR_EDGE);
    }
}

static void paint_tile(const struct site *site, int x, int y) {
    switch (ch_tile_at(site->tiles, x, y)) {
    case CH_TILE_EMPTY:
        break;
    case CH_TILE_RISE:
    case CH_TILE_FALL:
        put_on_slope(site, PART_STONE, x, y, y + 1);
        break;
    case CH_TILE_ONE_WAY:
        put(site, PART_PLATFORM, x, y);
        break;
    case CH_TILE_LADDER:
        if (is_stone(site->tiles, x - 1, y) && is_stone(site->tiles, x + 1, y)) {
            put(site, PART_WALL, x, y);
        }
        put(site, PART_LADDER, x, y);
        break;
    case CH_TILE_SOLID:
        paint_stone(site, x, y);
        break;
    case CH_TILE_SPIKES:
        put(site, PART_SPIKES, x, y);
        break;
    }
}

static bool holds_device(const ch_tiles *tiles, ch_cell cell) {
    const ch_area tile = {cell.x, cell.y, cell.x + 1, cell.y + 1};
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *device = &tiles->devices[index];
        if (ch_cell_equal(device->position, cell) ||
            (device->kind == CH_TELEPORT && ch_cell_equal(device->to, cell)) ||
            (device->kind == CH_LIFT && ch_lift_passes(device, tile))) {
            return true;
        }
    }
    return false;
}

static void paint_plants(const struct site *site, int x, int y) {
    const ch_tiles *tiles = site->tiles;
    if (ch_tile_at(tiles, x, y) != CH_TILE_SOLID || ch_tile_at(tiles, x, y - 1) != CH_TILE_EMPTY) {
        return;
    }
    const unsigned dice = noise(y, x);
    const bool is_end = ch_tile_is_floor(tiles, x - 1, y) != ch_tile_is_floor(tiles, x + 1, y);
    if (dice % (is_end ? 5 : 29) == 0 && !holds_device(tiles, (ch_cell){x, y - 1})) {
        put_exactly(site, PART_URN, x * TILE_ART + 3, y * TILE_ART - 12);
    } else if (dice % 7 == 1) {
        put_exactly(site, dice % 2 ? PART_VINE_1 : PART_VINE_2, x * TILE_ART + 4, y * TILE_ART + 8);
    } else if (dice % 9 == 2) {
        put_exactly(site, PART_GRASS, x * TILE_ART + 4, y * TILE_ART - 3);
    }
}

void masonry_paint(const struct canvas *canvas, const struct sprites *sprites,
                   const ch_tiles *tiles, struct box cells) {
    cells.right = ch_min(cells.right, tiles->width);
    struct site site = {.canvas = canvas, .tiles = tiles, .cells = cells};
    for (int part = 0; part < PART_COUNT; part++) {
        site.parts[part] = sprite_find(sprites, "temple_%s", part_names[part]);
    }
    for (int y = cells.top - TALLEST_COLUMN; y < cells.bottom + PEDIMENT_ROOM; y++) {
        paint_ledges(&site, y);
    }
    for (int y = cells.top; y < ch_min(cells.bottom, tiles->height); y++) {
        for (int x = cells.left; x < cells.right; x++) {
            paint_tile(&site, x, y);
        }
    }
    for (int y = ch_max(0, cells.top - 1); y < ch_min(cells.bottom + 1, tiles->height); y++) {
        for (int x = cells.left; x < cells.right; x++) {
            paint_trim(&site, x, y);
            paint_plants(&site, x, y);
        }
    }
}
