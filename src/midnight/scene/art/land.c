/* Paints the cells in view onto a sheet of art pixels: first what lies flat, then, from north to
   south, what stands. Every jitter is seeded by its cell, so the land is the same each time. */
#include "midnight/scene/view.h"

enum { TALLEST_IN_CELLS = 4 };

struct painter {
    const struct frame *frame;
    struct sheet sheet;
    struct canvas canvas; /* one point is one art pixel */
    struct box cells;
};

/* Where a part of a cell, from 0 to 1 each way, is on the sheet. */
static ch_vec2 spot(const struct sheet *sheet, ch_cell cell, double across, double down) {
    return ch_vec(floor((cell.x + across) * sheet->cell.x) - sheet->first.x,
                  floor((cell.y + down) * sheet->cell.y) - sheet->first.y);
}

/* An ellipse with hard edges. There are thousands, and tiny, so it writes the pixels itself. */
static void paint_blob(const struct image *image, ch_vec2 centre, ch_vec2 radius, rgba colour) {
    const ch_cell middle = {(int)centre.x, (int)centre.y};
    const int rows = (int)(radius.y + 0.5);
    const int bottom = ch_min(middle.y + rows, image->height);
    for (int y = ch_max(middle.y - rows, 0); y < bottom; y++) {
        const double down = (y - middle.y + 0.5) / rows;
        const int half = (int)(radius.x * sqrt(1 - down * down) + 0.5);
        const int right = ch_min(middle.x + half, image->width);
        uint32_t *row = &image->pixels[(size_t)y * (size_t)image->width];
        for (int x = ch_max(middle.x - half, 0); x < right; x++) {
            row[x] = colour;
        }
    }
}

/* A coat of overlapping blobs, one for each cell of this terrain, which run together. */
struct coat {
    ch_terrain terrain;
    double growth; /* in art pixels */
    double drop;
    rgba colour;
};

/* A blob on the cell, and one halfway to each like neighbour, which fills the gap between them. */
static void paint_daub(const struct painter *painter, struct coat coat, ch_cell cell) {
    static const ch_cell neighbours[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const ch_vec2 size = painter->sheet.cell;
    ch_random dice = scatter_dice(cell);
    for (int index = 0; index < CH_COUNT(neighbours); index++) {
        const ch_cell step = neighbours[index];
        const double swell = ch_random_between(&dice, 0.6, 0.8);
        if (ch_realm_terrain(painter->frame->realm, (ch_cell){cell.x + step.x, cell.y + step.y}) ==
            coat.terrain) {
            const ch_vec2 centre =
                spot(&painter->sheet, cell, (1 + step.x) / 2.0, (1 + step.y) / 2.0);
            paint_blob(&painter->sheet.image, ch_vec(centre.x, centre.y + coat.drop),
                       ch_vec(size.x * swell + coat.growth, size.y * 0.6 + coat.growth),
                       coat.colour);
        }
    }
}

static bool is_surrounded(const ch_realm *realm, ch_cell cell, ch_terrain terrain) {
    for (ch_compass direction = 0; direction < CH_COMPASS_POINTS; direction++) {
        if (ch_realm_terrain(realm, ch_compass_step(cell, direction)) != terrain) {
            return false;
        }
    }
    return true;
}

static void paint_coat(const struct painter *painter, struct coat coat) {
    for (int y = painter->cells.top; y < painter->cells.bottom; y++) {
        for (int x = painter->cells.left; x < painter->cells.right; x++) {
            const ch_cell cell = {x, y};
            if (ch_realm_terrain(painter->frame->realm, cell) != coat.terrain) {
                continue;
            }
            if (!is_surrounded(painter->frame->realm, cell, coat.terrain)) {
                paint_daub(painter, coat, cell);
            } else if (coat.growth <= 0) {
                const ch_vec2 corner = spot(&painter->sheet, cell, 0, 0);
                const ch_vec2 size = painter->sheet.cell;
                canvas_fill(&painter->canvas,
                            rect_at(corner.x - 1, corner.y - 1, size.x + 3, size.y + 3),
                            coat.colour);
            }
        }
    }
}

static void paint_flats(const struct painter *painter) {
    static const struct coat coats[] = {
        {CH_FROZEN_WASTE, 1, 0, RGB(0xF8FBFF)}, {CH_FROZEN_WASTE, 0, 0, COLOUR_ICE},
        {CH_LAKE, 1, 0, COLOUR_WHITE},          {CH_LAKE, 0, 0, RGB(0x6FA9D4)},
        {CH_LAKE, -0.6, 1, COLOUR_LAKE},
    };
    for (int index = 0; index < CH_COUNT(coats); index++) {
        paint_coat(painter, coats[index]);
    }
}

/* A mountain with others to its north can be tall without hiding a pass. */
static enum sprite_id choose_mountain(const ch_realm *realm, ch_cell cell, ch_random *dice) {
    static const enum sprite_id kinds[] = {SPRITE_BIG_MOUNTAIN, SPRITE_TWIN_MOUNTAIN,
                                           SPRITE_MOUNTAIN};
    const bool is_backed = ch_realm_terrain(realm, ch_compass_step(cell, CH_NORTH)) == CH_MOUNTAIN;
    return is_backed ? kinds[ch_random_below(dice, CH_COUNT(kinds))] : SPRITE_MOUNTAIN;
}

/* From afar the land is a sketch: a few pictures stand for a whole range. The editor shows
   every cell. */
static bool is_sketched(const struct frame *frame) {
    return frame->detail < DETAIL_NEAR && !frame->context->editing;
}

/* The chance that a picture is put on this cell. */
static double thickness(const struct frame *frame, ch_cell cell, enum sprite_id id) {
    if (id == SPRITE_PINE) {
        return 1;
    }
    if (is_sketched(frame)) {
        const bool has_peak = id == SPRITE_MOUNTAIN && (cell.x + 2 * cell.y) % 3 == 0;
        return id == SPRITE_DOWNS ? 0.12 : has_peak;
    }
    if (id == SPRITE_DOWNS && !frame->context->editing) {
        return 0.4;
    }
    return id == SPRITE_ICE ? 0.12 : 1;
}

/* Scatters a terrain's sprite over a cell, as thickly as the cell's size allows. */
static void paint_standing(const struct painter *painter, ch_cell cell, enum sprite_id id) {
    const struct frame *frame = painter->frame;
    const struct art *art = &frame->view->art;
    const bool is_landmark = id >= SPRITE_VILLAGE;
    const bool is_large = is_landmark || frame->detail == DETAIL_NEAR ||
                          (frame->detail == DETAIL_FAR && is_sketched(frame));
    const double room = id == SPRITE_PINE ? 7.5 : 11; /* art pixels for each */
    const bool is_single = is_landmark || frame->detail < DETAIL_NEAR;
    const int columns = is_single ? 1 : ch_max(1, (int)(painter->sheet.cell.x / room + 0.4));
    const int rows = is_single ? 1 : ch_max(1, (int)(1.5 * painter->sheet.cell.y / room + 0.4));
    const double chance = thickness(frame, cell, id);

    ch_random dice = scatter_dice(cell);
    for (int index = 0; index < columns * rows; index++) {
        const int row = index / columns;
        const double across = (index % columns + ch_random_between(&dice, 0.2, 0.8)) / columns;
        const double down = (row + ch_random_between(&dice, 0.65, 1.1)) / rows;
        const enum sprite_id kind =
            id == SPRITE_MOUNTAIN ? choose_mountain(frame->realm, cell, &dice) : id;
        if (ch_random_chance(&dice, chance)) {
            const struct image *sprite = is_large ? art->near[kind] : art->far[kind];
            ch_vec2 feet = spot(&painter->sheet, cell, is_landmark ? 0.5 : across, down);
            feet.x += sprite->width % 2 * 0.5;
            sprite_draw(&painter->canvas, sprite, feet, 1, NULL);
        }
    }
}

static void paint_ripple(const struct painter *painter, ch_cell cell) {
    ch_random dice = scatter_dice(cell);
    const double across = ch_random_between(&dice, 0.1, 0.5);
    const ch_vec2 start = spot(&painter->sheet, cell, across, ch_random_between(&dice, 0.3, 0.9));
    if (ch_random_chance(&dice, 0.5)) {
        canvas_fill(&painter->canvas, rect_at(start.x, start.y, painter->sheet.cell.x * 0.45, 1),
                    RGB(0xCDE8F6));
    }
}

static void paint_cells(const struct painter *painter) {
    paint_flats(painter);
    for (int y = painter->cells.top; y < painter->cells.bottom; y++) {
        for (int x = painter->cells.left; x < painter->cells.right; x++) {
            const ch_cell cell = {x, y};
            const ch_terrain terrain = ch_realm_terrain(painter->frame->realm, cell);
            const enum sprite_id id = sprite_of_terrain(terrain);
            if (id != SPRITE_NONE) {
                paint_standing(painter, cell, id);
            } else if (terrain == CH_LAKE) {
                paint_ripple(painter, cell);
            }
        }
    }
}

/* From far off a cell is only a colour, and the cost goes by the pixel, however large the map. */
static void paint_colours(const struct painter *painter) {
    static const rgba colours[CH_TERRAIN_COUNT] = {[CH_MOUNTAIN] = RGB(0xA0AED7),
                                                   [CH_FOREST] = RGB(0x99C4C0),
                                                   [CH_DOWNS] = RGB(0xD0DAEF),
                                                   [CH_FROZEN_WASTE] = COLOUR_ICE,
                                                   [CH_LAKE] = COLOUR_LAKE};
    const struct sheet *sheet = &painter->sheet;
    const double across = 1 / sheet->cell.x;
    uint32_t *pixel = sheet->image.pixels;
    for (int y = 0; y < sheet->image.height; y++) {
        const int row = (int)floor((sheet->first.y + y) / sheet->cell.y);
        for (int x = sheet->first.x; x < sheet->first.x + sheet->image.width; x++, pixel++) {
            const ch_cell cell = {x < 0 ? -1 : (int)(x * across), row};
            const rgba colour = colours[ch_realm_terrain(painter->frame->realm, cell)];
            *pixel = colour != 0 ? colour : *pixel;
        }
    }
}

static struct box cells_in_view(const struct frame *frame) {
    const struct rect seen = camera_visible(&frame->context->camera);
    return (struct box){(int)seen.x - 2, (int)seen.y - 2, (int)(seen.x + seen.width) + 3,
                        (int)(seen.y + seen.height) + TALLEST_IN_CELLS};
}

static int align_down(double pixels) {
    return (int)floor(pixels / LATTICE_STEP) * LATTICE_STEP;
}

/* How far the land is faded toward the snow, which leaves the darkest colours to the actors. */
static double paleness(const struct frame *frame) {
    if (frame->view->plan_alone) {
        return 0.85;
    }
    return frame->detail == DETAIL_NEAR ? 0.15 : 0.48;
}

static void paint_sheet(const struct frame *frame, struct sheet sheet) {
    const struct painter painter = {frame, sheet, canvas_over(sheet.image, 1, NULL),
                                    cells_in_view(frame)};
    shade_snow(&sheet);
    if (frame->detail == DETAIL_DOTS) {
        paint_colours(&painter);
    } else {
        paint_cells(&painter);
    }
    canvas_fill(&painter.canvas, canvas_area(&painter.canvas),
                colour_fade(COLOUR_SNOW, paleness(frame)));
    if (frame->context->overlays[OVERLAY_TERRITORY] && !frame->view->plan_alone) {
        shade_territory(&sheet, frame);
    }
}

static double land_pixel(const struct frame *frame) {
    return ch_max_real(frame->pixel, ART_PIXEL);
}

static ch_cell first_pixel(const struct frame *frame) {
    const struct rect view = frame->context->camera.view;
    return (ch_cell){align_down((view.x - frame->corner.x) / land_pixel(frame)),
                     align_down((view.y - frame->corner.y) / land_pixel(frame))};
}

void land_draw_again(const struct frame *frame, const struct canvas *canvas) {
    const struct image *image = &frame->view->land;
    const double pixel = land_pixel(frame);
    const ch_cell first = first_pixel(frame);
    canvas_image(canvas, image,
                 rect_at(frame->corner.x + first.x * pixel, frame->corner.y + first.y * pixel,
                         image->width * pixel, image->height * pixel),
                 &(struct image_style){.opaque = true});
}

void land_draw(const struct frame *frame, const struct canvas *canvas) {
    const struct rect view = frame->context->camera.view;
    const double pixel = land_pixel(frame);
    const int width = align_down(view.width / pixel) + 2 * LATTICE_STEP;
    const int height = align_down(view.height / pixel) + 2 * LATTICE_STEP;
    struct image *image = &frame->view->land;
    if (!image_resize(image, width, height)) {
        canvas_fill(canvas, view, COLOUR_SNOW);
        return;
    }
    paint_sheet(frame, (struct sheet){*image, first_pixel(frame),
                                      ch_vec_scale(frame->cell_size, 1 / pixel)});
    land_draw_again(frame, canvas);
}
