/* The map is painted in pieces as they come into view, and the latest are kept. From far away it is
   a plan, of one colour a kind of tile. */
#include "platformer/scene/art/scenery.h"

#include "core/hash.h"
#include "platformer/scene/art/masonry.h"
#include "ui/theme.h"

enum { PIECE_ART = PIECE_TILES * TILE_ART, SMALLEST_PAINTED_TILE = 7, TOUCH_UPS_A_FRAME = 2 };

struct box cells_in_view(const struct camera *camera, const ch_tiles *tiles) {
    const struct rect seen = camera_visible(camera);
    return (struct box){
        (int)ch_clamp_real(seen.x, 0, tiles->width),
        (int)ch_clamp_real(seen.y, 0, tiles->height),
        (int)ch_clamp_real(seen.x + seen.width + 1, 0, tiles->width),
        (int)ch_clamp_real(seen.y + seen.height + 1, 0, tiles->height),
    };
}

/* The piece that holds this place, or else the one that has been out of view the longest. */
static struct piece *find_piece(struct scenery *scenery, ch_cell place) {
    struct piece *oldest = &scenery->pieces[0];
    for (int index = 0; index < MOST_PIECES; index++) {
        struct piece *piece = &scenery->pieces[index];
        if (piece->image.pixels != NULL && ch_cell_equal(piece->place, place)) {
            return piece;
        }
        oldest = piece->last_drawn < oldest->last_drawn ? piece : oldest;
    }
    return oldest;
}

static enum fill fill_of(const struct image *image, int tile_x, int tile_y) {
    uint32_t any = 0;
    uint32_t all = UINT32_MAX;
    for (int y = 0; y < TILE_ART; y++) {
        const uint32_t *row =
            &image->pixels[(tile_y * TILE_ART + y) * PIECE_ART + tile_x * TILE_ART];
        for (int x = 0; x < TILE_ART; x++) {
            any |= row[x];
            all &= row[x];
        }
    }
    return any == 0 ? FILL_NONE : all == RGB(all) ? FILL_WHOLE : FILL_PART;
}

static bool paint_piece(struct piece *piece, const struct sprites *sprites, const ch_tiles *tiles) {
    if (!image_resize(&piece->image, PIECE_ART, PIECE_ART)) {
        return false;
    }
    const ch_cell corner = {piece->place.x * PIECE_TILES, piece->place.y * PIECE_TILES};
    struct canvas paint = canvas_over(piece->image, 1, NULL);
    paint.origin = ch_vec(corner.x * TILE_ART, corner.y * TILE_ART);
    masonry_paint(&paint, sprites, tiles,
                  (struct box){corner.x, corner.y, corner.x + PIECE_TILES, corner.y + PIECE_TILES});
    for (int y = 0; y < PIECE_TILES; y++) {
        for (int x = 0; x < PIECE_TILES; x++) {
            piece->fills[y][x] = fill_of(&piece->image, x, y);
        }
    }
    return true;
}

/* Run by run of tiles that are filled alike. */
static void draw_piece(const struct piece *piece, const struct canvas *canvas, struct rect area) {
    static const struct image_style copy = {.opaque = true};
    const double tile = area.width / PIECE_TILES;
    for (int y = 0; y < PIECE_TILES; y++) {
        const enum fill *row = piece->fills[y];
        for (int x = 0, end = 0; x < PIECE_TILES; x = end) {
            while (end < PIECE_TILES && row[end] == row[x]) {
                end++;
            }
            if (row[x] != FILL_NONE) {
                const struct canvas run = canvas_clipped(
                    canvas, rect_at(area.x + x * tile, area.y + y * tile, (end - x) * tile, tile));
                canvas_image(&run, &piece->image, area, row[x] == FILL_WHOLE ? &copy : NULL);
            }
        }
    }
}

static void draw_plan(struct scenery *scenery, const struct canvas *canvas,
                      const struct camera *camera, const ch_tiles *tiles, uint64_t version) {
    static const rgba colours[] = {
        [CH_TILE_EMPTY] = 0,
        [CH_TILE_ONE_WAY] = RGB(0xF2B63E),
        [CH_TILE_LADDER] = RGB(0xB87A48),
        [CH_TILE_SOLID] = RGB(0x6A5F96),
        [CH_TILE_SPIKES] = RGB(0xE5484D),
    };
    struct canvas paint;
    if (layer_begin(&scenery->plan, canvas, camera->view, ART_PIXEL, camera_key(camera) + version,
                    &paint)) {
        const struct rect seen = camera_visible(camera);
        const struct image *image = &paint.image;
        const double step = seen.width / image->width;
        for (int y = 0; y < image->height; y++) {
            const int tile_y = ch_tile_of(seen.y + (y + 0.5) * step);
            for (int x = 0; x < image->width; x++) {
                const int tile_x = ch_tile_of(seen.x + (x + 0.5) * step);
                if (ch_tiles_contain(tiles, tile_x, tile_y)) {
                    image->pixels[y * image->width + x] =
                        colours[ch_tile_at(tiles, tile_x, tile_y)];
                }
            }
        }
    }
    layer_draw(&scenery->plan, canvas);
}

/* On whole points, so that no seam opens between two pieces at any zoom. */
static struct rect piece_area(const struct camera *camera, ch_cell place) {
    const struct rect exact = camera_rect_to_screen(
        camera, rect_at(place.x * PIECE_TILES, place.y * PIECE_TILES, PIECE_TILES, PIECE_TILES));
    const ch_vec2 corner = ch_vec(floor(exact.x), floor(exact.y));
    return rect_at(corner.x, corner.y, ceil(exact.width), ceil(exact.height));
}

static uint64_t hash_tiles(const ch_tiles *tiles, ch_cell place) {
    uint64_t hash = CH_HASH_START;
    const int left = place.x * PIECE_TILES;
    for (int y = place.y * PIECE_TILES; y < ch_min((place.y + 1) * PIECE_TILES, tiles->height);
         y++) {
        ch_hash_bytes(&hash, &tiles->cells[y * tiles->width + left],
                      (size_t)ch_min(PIECE_TILES, tiles->width - left));
    }
    return hash;
}

/* After a stroke, a piece whose own tiles are the same may still have gained a column or an edge.
   That can wait for a frame with `touch_ups` to spare. */
static struct piece *fetch_piece(struct scenery *scenery, const struct sprites *sprites,
                                 const ch_tiles *tiles, ch_cell place, uint64_t version,
                                 int *touch_ups) {
    struct piece *piece = find_piece(scenery, place);
    const bool is_here = piece->image.pixels != NULL && ch_cell_equal(piece->place, place);
    piece->last_drawn = scenery->frame;
    if (is_here && piece->version == version) {
        return piece;
    }
    const uint64_t hash = hash_tiles(tiles, place);
    if (is_here && piece->tiles_hash == hash && (*touch_ups)-- <= 0) {
        return piece;
    }
    piece->place = place;
    piece->version = version;
    piece->tiles_hash = hash;
    return paint_piece(piece, sprites, tiles) ? piece : NULL;
}

bool scenery_draw(struct scenery *scenery, const struct canvas *canvas,
                  const struct sprites *sprites, const struct camera *camera, const ch_tiles *tiles,
                  uint64_t version) {
    const struct box cells = cells_in_view(camera, tiles);
    const struct box places = {cells.left / PIECE_TILES, cells.top / PIECE_TILES,
                               (cells.right + PIECE_TILES - 1) / PIECE_TILES,
                               (cells.bottom + PIECE_TILES - 1) / PIECE_TILES};
    if (camera_scale(camera).x < SMALLEST_PAINTED_TILE ||
        (places.right - places.left) * (places.bottom - places.top) > MOST_PIECES) {
        draw_plan(scenery, canvas, camera, tiles, version);
        return true;
    }
    scenery->frame++;
    int touch_ups = TOUCH_UPS_A_FRAME;
    for (int y = places.top; y < places.bottom; y++) {
        for (int x = places.left; x < places.right; x++) {
            const struct piece *piece =
                fetch_piece(scenery, sprites, tiles, (ch_cell){x, y}, version, &touch_ups);
            if (piece != NULL) {
                draw_piece(piece, canvas, piece_area(camera, piece->place));
            }
        }
    }
    return touch_ups >= 0;
}

void scenery_free(struct scenery *scenery) {
    for (int index = 0; index < MOST_PIECES; index++) {
        image_free(&scenery->pieces[index].image);
    }
    layer_free(&scenery->plan);
}
