/* The map on screen, at any zoom, for a cost that depends on the view and not on the map.

   The map is painted in pieces as they come into view, and the latest are kept. From far away it is
   an overview, of one colour a kind of tile, and so is a piece that has to wait for the next frame.
 */

#include "core/hash.h"
#include "platformer/scene/view.h"
#include "ui/theme.h"

enum { PIECE_ART = PIECE_TILES * TILE_ART, SMALLEST_PAINTED_TILE = 7 };

/* More than a usual window shows at zoom 1. */
enum { PIECES_A_FRAME = 16 };

struct box cells_within(struct rect area, const ch_tiles *tiles) {
    return (struct box){
        (int)ch_clamp_real(area.x, 0, tiles->width),
        (int)ch_clamp_real(area.y, 0, tiles->height),
        (int)ch_clamp_real(area.x + area.width + 1, 0, tiles->width),
        (int)ch_clamp_real(area.y + area.height + 1, 0, tiles->height),
    };
}

static bool piece_holds(const struct piece *piece, ch_cell place) {
    return piece->image.pixels != NULL && ch_cell_equal(piece->place, place);
}

/* The piece that holds this place, or else the one that has been out of view the longest. */
static struct piece *find_piece(struct scenery *scenery, ch_cell place) {
    struct piece *oldest = &scenery->pieces[0];
    for (int index = 0; index < MAX_PIECES; index++) {
        struct piece *piece = &scenery->pieces[index];
        if (piece_holds(piece, place)) {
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
    if (any == 0) {
        return FILL_NONE;
    }
    return all == RGB(all) ? FILL_WHOLE : FILL_PART;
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

static void draw_overview(struct scenery *scenery, const struct canvas *canvas,
                          const struct scenery_request *request) {
    static const rgba colours[] = {
        [CH_TILE_EMPTY] = 0,
        [CH_TILE_ONE_WAY] = RGB(0xF2B63E),
        [CH_TILE_LADDER] = RGB(0xB87A48),
        [CH_TILE_SOLID] = RGB(0x6A5F96),
        [CH_TILE_SPIKES] = RGB(0xE5484D),
        [CH_TILE_RISE] = RGB(0x6A5F96),
        [CH_TILE_FALL] = RGB(0x6A5F96),
    };
    const struct camera *camera = request->camera;
    const ch_tiles *tiles = request->tiles;
    const uint64_t key = camera_key(camera) + request->version;
    struct canvas paint;
    if (layer_begin(&scenery->overview, canvas, camera->view, ART_PIXEL, key, &paint)) {
        const struct rect seen = camera_visible(camera);
        const struct image *image = &paint.image;
        const double step = seen.width / image->width;
        for (int y = 0; y < image->height; y++) {
            for (int x = 0; x < image->width; x++) {
                const ch_vec2 point = {seen.x + (x + 0.5) * step, seen.y + (y + 0.5) * step};
                const ch_cell cell = cell_at(point);
                if (!ch_tiles_contain(tiles, cell.x, cell.y)) {
                    continue;
                }
                const ch_tile tile = ch_tile_at(tiles, cell.x, cell.y);
                if (!ch_is_slope(tile) ||
                    point.y >= ch_tile_top(tiles, cell.x, cell.y, point.x, point.x)) {
                    image->pixels[y * image->width + x] = colours[tile];
                }
            }
        }
    }
    layer_draw(&scenery->overview, canvas);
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

/* Each piece that needs painting takes one from `budget`. When that is spent, a piece that is new
   is NULL, and one whose own tiles are the same stays, though it may have gained a column. */
static const struct piece *fetch_piece(struct scenery *scenery,
                                       const struct scenery_request *request, ch_cell place,
                                       int *budget) {
    struct piece *piece = find_piece(scenery, place);
    const bool is_here = piece_holds(piece, place);
    if (is_here) {
        piece->last_drawn = scenery->frame_count;
    }
    if (is_here && piece->version == request->version) {
        return piece;
    }
    const uint64_t hash = hash_tiles(request->tiles, place);
    const bool is_under_brush = is_here && piece->tiles_hash != hash;
    *budget -= 1;
    if (*budget < 0 && !is_under_brush) {
        return is_here ? piece : NULL;
    }
    piece->place = place;
    piece->version = request->version;
    piece->tiles_hash = hash;
    piece->last_drawn = scenery->frame_count;
    return paint_piece(piece, request->sprites, request->tiles) ? piece : NULL;
}

bool scenery_draw(struct scenery *scenery, const struct canvas *canvas,
                  const struct scenery_request *request) {
    const struct camera *camera = request->camera;
    const struct box cells = cells_within(camera_visible(camera), request->tiles);
    const struct box places = {cells.left / PIECE_TILES, cells.top / PIECE_TILES,
                               (cells.right + PIECE_TILES - 1) / PIECE_TILES,
                               (cells.bottom + PIECE_TILES - 1) / PIECE_TILES};
    if (camera_scale(camera).x < SMALLEST_PAINTED_TILE ||
        (places.right - places.left) * (places.bottom - places.top) > MAX_PIECES) {
        draw_overview(scenery, canvas, request);
        return true;
    }
    scenery->frame_count++;
    int budget = request->is_last_frame ? MAX_PIECES : PIECES_A_FRAME;
    for (int y = places.top; y < places.bottom; y++) {
        for (int x = places.left; x < places.right; x++) {
            const struct rect area = piece_area(camera, (ch_cell){x, y});
            const struct piece *piece = fetch_piece(scenery, request, (ch_cell){x, y}, &budget);
            if (piece != NULL) {
                draw_piece(piece, canvas, area);
            } else {
                const struct canvas gap = canvas_clipped(canvas, area);
                draw_overview(scenery, &gap, request);
            }
        }
    }
    return budget >= 0;
}

void scenery_free(struct scenery *scenery) {
    for (int index = 0; index < MAX_PIECES; index++) {
        image_free(&scenery->pieces[index].image);
    }
    layer_free(&scenery->overview);
}
