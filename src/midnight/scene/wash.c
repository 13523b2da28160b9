/* Broad washes of colour. Each is worked out on a coarse lattice, blended between its points, and
   cut into bands with dithered seams. */
#include "midnight/scene/land.h"

#include "core/random.h"

enum { LATTICE_STEP = 4, DITHER_SIDE = 4 };

struct lattice {
    float *values;
    int columns;
    int rows;
};

/* Sheets begin on a multiple of LATTICE_STEP, so the lattice and the dither stay on the land. */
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

/* Gives each pixel the colour that `shade` makes of it and its band. */
static inline void lattice_paint(const struct lattice *lattice, const struct image *image,
                                 float seam, rgba (*shade)(rgba colour, int band)) {
    static const float dither[DITHER_SIDE][DITHER_SIDE] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const float grain = seam / (DITHER_SIDE * DITHER_SIDE);
    for (int y = 0; y < image->height; y++) {
        const float *above = lattice_at(lattice, 0, y / LATTICE_STEP);
        const float *below = above + lattice->columns;
        const float down = (float)(y % LATTICE_STEP) / LATTICE_STEP;
        uint32_t *pixel = &image->pixels[(size_t)y * (size_t)image->width];
        for (int column = 0; column < image->width / LATTICE_STEP; column++) {
            const float left = above[column] + (below[column] - above[column]) * down;
            const float right = above[column + 1] + (below[column + 1] - above[column + 1]) * down;
            for (int x = 0; x < LATTICE_STEP; x++, pixel++) {
                const float value = left + (right - left) * (float)x / LATTICE_STEP;
                *pixel = shade(*pixel, (int)(value + dither[y % DITHER_SIDE][x] * grain));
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

static rgba shade_snow(rgba colour, int band) {
    static const rgba snows[] = {RGB(0xDAE5F4), COLOUR_SNOW, RGB(0xF1F6FD), RGB(0xF1F6FD)};
    (void)colour;
    return snows[band];
}

void wash_snow(const struct sheet *sheet) {
    const struct lattice lattice = lattice_over(sheet);
    if (lattice.values == NULL) {
        return;
    }
    const ch_cell first = {sheet->first.x / LATTICE_STEP, sheet->first.y / LATTICE_STEP};
    add_hills(&lattice, first, (ch_cell){12, 4}, 2.2F);
    add_hills(&lattice, first, (ch_cell){4, 1}, 0.7F);
    lattice_paint(&lattice, &sheet->image, 0.15F, shade_snow);
    free(lattice.values);
}

void wash_pale(const struct sheet *sheet, double part) {
    const uint32_t red_blue = 0x00FF00FF;
    const uint32_t green = 0x0000FF00;
    const uint32_t added = (uint32_t)(part * 256);
    const uint32_t kept = 256 - added;
    const int count = sheet->image.width * sheet->image.height;
    for (uint32_t *pixel = sheet->image.pixels; pixel < sheet->image.pixels + count; pixel++) {
        const uint32_t outer = (*pixel & red_blue) * kept + (COLOUR_SNOW & red_blue) * added;
        const uint32_t middle = (*pixel & green) * kept + (COLOUR_SNOW & green) * added;
        *pixel = RGB((outer >> 8 & red_blue) | (middle >> 8 & green));
    }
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

/* Adds a stronghold's pull, which falls to nothing at `reach` cells, to two lattices. */
static void add_pull(const struct sheet *sheet, const struct lattice *all,
                     const struct lattice *dark, ch_vec2 from, double reach) {
    const double x = from.x * sheet->cell.x - sheet->first.x;
    const double y = from.y * sheet->cell.y - sheet->first.y;
    const int left = lattice_line(x - reach * sheet->cell.x, all->columns);
    const int right = lattice_line(x + reach * sheet->cell.x, all->columns);
    const int bottom = lattice_line(y + reach * sheet->cell.y, all->rows);
    const double across = LATTICE_STEP / sheet->cell.x / reach;
    for (int row = lattice_line(y - reach * sheet->cell.y, all->rows); row <= bottom; row++) {
        ch_vec2 away =
            ch_vec_scale(ch_vec_subtract(lattice_place(sheet, left, row), from), 1 / reach);
        for (int column = left; column <= right; column++, away.x += across) {
            const double squared = ch_vec_dot(away, away);
            const double root = ch_max_real(0, 1 - squared) / (squared + 0.02);
            *lattice_at(all, column, row) += (float)(root * root);
            if (dark != NULL) {
                *lattice_at(dark, column, row) += (float)(root * root);
            }
        }
    }
}

void wash_territory(const struct sheet *sheet, const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    const float seam = 0.22F;
    const float wilderness = 0.02F; /* the pull of nobody, which wins where no stronghold is near */
    const double spacing =
        sqrt((double)realm->width * realm->height / (realm->stronghold_count + 1));
    const struct lattice all = lattice_over(sheet);
    const struct lattice dark = lattice_over(sheet);
    if (all.values != NULL && dark.values != NULL) {
        for (int index = 0; index < realm->stronghold_count; index++) {
            const ch_cell cell = realm->strongholds[index].cell;
            const bool is_dark = moment_owner(moment, index) == CH_BANNER_DARK;
            add_pull(sheet, &all, is_dark ? &dark : NULL, ch_vec(cell.x + 0.5, cell.y + 0.5),
                     2 * spacing);
        }
        for (int index = 0; index < all.columns * all.rows; index++) {
            dark.values[index] =
                dark.values[index] / (all.values[index] + wilderness) + (1 - seam) / 2;
        }
        lattice_paint(&dark, &sheet->image, seam, shade_conquered);
    }
    free(all.values);
    free(dark.values);
}
