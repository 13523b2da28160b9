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

static double noise_at(double x, double y) {
    const uint64_t bits = ch_scramble((uint64_t)(int64_t)x * 0x9E3779B1U + (uint64_t)(int64_t)y);
    return (double)(bits & UINT16_MAX) / UINT16_MAX;
}

/* From 0 to 1, with about one hill for each unit. */
static double smooth_noise(double x, double y) {
    const double left = floor(x);
    const double top = floor(y);
    return ch_mix(ch_mix(noise_at(left, top), noise_at(left + 1, top), x - left),
                  ch_mix(noise_at(left, top + 1), noise_at(left + 1, top + 1), x - left), y - top);
}

static rgba shade_snow(rgba colour, int band) {
    static const rgba snows[] = {RGB(0xDDE7F5), COLOUR_SNOW, RGB(0xEFF4FC), RGB(0xEFF4FC)};
    (void)colour;
    return snows[band];
}

void wash_snow(const struct sheet *sheet) {
    const ch_vec2 drift = {11, 3.5}; /* in lattice steps */
    const struct lattice lattice = lattice_over(sheet);
    if (lattice.values == NULL) {
        return;
    }
    for (int row = 0; row < lattice.rows; row++) {
        for (int column = 0; column < lattice.columns; column++) {
            const double x = ((double)sheet->first.x / LATTICE_STEP + column) / drift.x;
            const double y = ((double)sheet->first.y / LATTICE_STEP + row) / drift.y;
            const double height = 2.2 * smooth_noise(x, y) + 0.7 * smooth_noise(3 * x, 3 * y);
            *lattice_at(&lattice, column, row) = (float)height;
        }
    }
    lattice_paint(&lattice, &sheet->image, 0.15F, shade_snow);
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
        ch_vec2 away = ch_vec_scale(ch_vec_subtract(lattice_place(sheet, left, row), from), 1 / reach);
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
    const double spacing = sqrt((double)realm->width * realm->height / (realm->stronghold_count + 1));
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
