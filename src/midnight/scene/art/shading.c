/* Broad areas of shading. Each is worked out on a coarse lattice, blended between its points, and
   cut into bands with dithered seams. */
#include "midnight/scene/view.h"

#include "core/random.h"

enum { DITHER_SIDE = LATTICE_STEP };

struct lattice {
    float *values;
    int columns;
    int rows;
};

static struct lattice lattice_over(const struct sheet *sheet) {
    struct lattice lattice = {.columns = sheet->image.width / LATTICE_STEP + 2,
                              .rows = sheet->image.height / LATTICE_STEP + 2};
    lattice.values = calloc((size_t)lattice.columns * (size_t)lattice.rows, sizeof(float));
    return lattice;
}

static float *lattice_at(const struct lattice *lattice, int column, int row) {
    return &lattice->values[row * lattice->columns + column];
}

/* In cells. */
static ch_vec2 lattice_place(const struct sheet *sheet, int column, int row) {
    return ch_vec((sheet->first.x + column * LATTICE_STEP) / sheet->cell.x,
                  (sheet->first.y + row * LATTICE_STEP) / sheet->cell.y);
}

/* The colour that a pixel takes in a band. */
typedef rgba shader(rgba colour, int band);

/* One square of the lattice, between two values `above` and two `below`. */
static inline void paint_square(uint32_t *pixels, int pitch, const float *above, const float *below,
                                float seam, shader *shade) {
    static const float dither[DITHER_SIDE][DITHER_SIDE] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const float grain = seam / (DITHER_SIDE * DITHER_SIDE);
    for (int y = 0; y < LATTICE_STEP; y++, pixels += pitch) {
        const float down = (float)y / LATTICE_STEP;
        const float left = above[0] + (below[0] - above[0]) * down;
        const float right = above[1] + (below[1] - above[1]) * down;
        for (int x = 0; x < LATTICE_STEP; x++) {
            const float value = left + (right - left) * (float)x / LATTICE_STEP;
            pixels[x] = shade(pixels[x], (int)(value + dither[y][x] * grain));
        }
    }
}

static inline void fill_square(uint32_t *pixels, int pitch, int band, shader *shade) {
    for (int y = 0; y < LATTICE_STEP; y++, pixels += pitch) {
        for (int x = 0; x < LATTICE_STEP; x++) {
            pixels[x] = shade(pixels[x], band);
        }
    }
}

static bool is_in_band(const float *pair, int band, float seam) {
    return (int)pair[0] == band && (int)(pair[0] + seam) == band && (int)pair[1] == band &&
           (int)(pair[1] + seam) == band;
}

/* Most squares lie wholly in one band, and need no blending. */
static inline void lattice_paint(const struct lattice *lattice, const struct image *image,
                                 float seam, shader *shade) {
    for (int row = 0; row < image->height / LATTICE_STEP; row++) {
        uint32_t *pixels = &image->pixels[(size_t)row * LATTICE_STEP * (size_t)image->width];
        for (int column = 0; column < image->width / LATTICE_STEP;
             column++, pixels += LATTICE_STEP) {
            const float *above = lattice_at(lattice, column, row);
            const float *below = above + lattice->columns;
            const int band = (int)*above;
            if (is_in_band(above, band, seam) && is_in_band(below, band, seam)) {
                fill_square(pixels, image->width, band, shade);
            } else {
                paint_square(pixels, image->width, above, below, seam, shade);
            }
        }
    }
}

static float noise_at(int x, int y) {
    const uint64_t bits = ch_scramble((uint64_t)x * 0x9E3779B1U + (uint64_t)y);
    return (float)(bits & UINT16_MAX) / UINT16_MAX;
}

static float noise_between(int x, int y, float down) {
    return noise_at(x, y) * (1 - down) + noise_at(x, y + 1) * down;
}

/* Adds rolling hills up to `height`, one in each `span` of the lattice. */
static void add_hills(const struct lattice *lattice, ch_cell first, ch_cell span, float height) {
    const int shift = 1 << 20; /* keeps coordinates positive, so that division rounds down */
    for (int row = 0; row < lattice->rows; row++) {
        const int y = first.y + row + shift;
        const float down = (float)(y % span.y) / (float)span.y;
        float left = 0;
        float right = 0;
        for (int column = 0; column < lattice->columns; column++) {
            const int x = first.x + column + shift;
            if (column == 0 || x % span.x == 0) {
                left = noise_between(x / span.x, y / span.y, down);
                right = noise_between(x / span.x + 1, y / span.y, down);
            }
            *lattice_at(lattice, column, row) +=
                height * (left + (right - left) * (float)(x % span.x) / (float)span.x);
        }
    }
}

static rgba snow_colour(rgba colour, int band) {
    static const rgba snows[] = {RGB(0xDAE5F4), COLOUR_SNOW, RGB(0xF1F6FD), RGB(0xF1F6FD)};
    (void)colour;
    return snows[band];
}

void shade_snow(const struct sheet *sheet) {
    const struct lattice lattice = lattice_over(sheet);
    if (lattice.values == NULL) {
        return;
    }
    const ch_cell first = {sheet->first.x / LATTICE_STEP, sheet->first.y / LATTICE_STEP};
    add_hills(&lattice, first, (ch_cell){12, 4}, 2.2F);
    add_hills(&lattice, first, (ch_cell){4, 1}, 0.7F);
    lattice_paint(&lattice, &sheet->image, 0.15F, snow_colour);
    free(lattice.values);
}

/* Takes most from the green, and more from what is already dark. */
static rgba shade_conquered(rgba colour, int band) {
    if (band < 1) {
        return colour;
    }
    const int red = (int)(colour >> 16 & 0xFF) * 238 / 256;
    const int green = ch_max(0, (int)(colour >> 8 & 0xFF) - 25);
    const int blue = (int)(colour & 0xFF) * 244 / 256;
    return RGB((rgba)(red << 16 | green << 8 | blue));
}

static int lattice_line(double pixel, int count) {
    return (int)ch_clamp_real(pixel / LATTICE_STEP, 0, count - 1);
}

/* Adds a stronghold's pull, which falls to nothing at `reach` cells. */
static void add_pull(const struct sheet *sheet, const struct lattice *pulls, ch_vec2 from,
                     double reach) {
    const double x = from.x * sheet->cell.x - sheet->first.x;
    const double y = from.y * sheet->cell.y - sheet->first.y;
    const int left = lattice_line(x - reach * sheet->cell.x, pulls->columns);
    const int right = lattice_line(x + reach * sheet->cell.x, pulls->columns);
    const int bottom = lattice_line(y + reach * sheet->cell.y, pulls->rows);
    const float across = (float)(LATTICE_STEP / sheet->cell.x / reach);
    for (int row = lattice_line(y - reach * sheet->cell.y, pulls->rows); row <= bottom; row++) {
        const ch_vec2 away =
            ch_vec_scale(ch_vec_subtract(lattice_place(sheet, 0, row), from), 1 / reach);
        const float down_squared = (float)(away.y * away.y);
        float *values = lattice_at(pulls, 0, row);
        /* In floats and without a branch, so that the compiler does four at a time. */
        for (int column = left; column <= right; column++) {
            const float aside = (float)away.x + (float)column * across;
            const float squared = aside * aside + down_squared;
            const float root = (1 - squared + fabsf(1 - squared)) / (2 * squared + 0.04F);
            values[column] += root * root;
        }
    }
}

void shade_territory(const struct sheet *sheet, const struct frame *frame) {
    const ch_realm *realm = frame->realm;
    const float seam = 0.22F;
    const float wilderness = 0.02F; /* the pull of nobody, which wins where no stronghold is near */
    const double spacing =
        sqrt((double)realm->width * realm->height / (realm->stronghold_count + 1));
    const struct lattice light = lattice_over(sheet);
    const struct lattice dark = lattice_over(sheet);
    if (light.values != NULL && dark.values != NULL) {
        for (int index = 0; index < realm->stronghold_count; index++) {
            const ch_cell cell = realm->strongholds[index].cell;
            const bool is_dark = frame_owner(frame, index) == CH_BANNER_DARK;
            add_pull(sheet, is_dark ? &dark : &light, ch_vec(cell.x + 0.5, cell.y + 0.5),
                     2 * spacing);
        }
        for (int index = 0; index < light.columns * light.rows; index++) {
            dark.values[index] =
                dark.values[index] / (dark.values[index] + light.values[index] + wilderness) +
                (1 - seam) / 2;
        }
        lattice_paint(&dark, &sheet->image, seam, shade_conquered);
    }
    free(light.values);
    free(dark.values);
}
