/* The sky behind the temple, and the clouds on which it stands.

   The gradient and the sun are painted once. Clouds are small images that slide over them, the
   farther the slower. */
#include "platformer/scene/view.h"

#include "core/hash.h"
#include "core/random.h"
#include "ui/theme.h"

#define COLOUR_SUN RGB(0xFFF6DC)
#define COLOUR_FAR_CLOUD RGB(0xDCE8FB)
#define COLOUR_FAR_SHADE RGB(0xB9CFF5)

enum {
    BANDS = 26,
    NEAREST_BANK = CLOUD_BANKS - 1,
    BANK_WIDTH = 256,
    BANK_HEIGHT = 40,
    PUFFS = 12,
    CLOUDS = 7,
    RAYS = 9,
    DRIFTS_A_SECOND = 10
};

/* From the farthest to the nearest. */
static const struct bank_style {
    rgba light;
    rgba body;
    double rise; /* of its top over the bottom of the view, as a part of the view's height */
    double parallax;
} bank_styles[CLOUD_BANKS] = {
    {RGB(0xFFEEE2), RGB(0xF8DFDC), 0.28, 0.08},
    {RGB(0xFBE9EE), RGB(0xE6CFE8), 0.15, 0.18},
    {RGB(0xFFFFFF), RGB(0xF1ECF8), 0, 1},
};

static rgba band_colour(int band) {
    static const rgba stops[] = {RGB(0x4F7FD6), RGB(0x6FA3E8), RGB(0x9DC3F3),
                                 RGB(0xCFD4F4), RGB(0xF6DADF), RGB(0xFFE9C6)};
    const double place = ch_clamp_real(band / (BANDS - 4.0), 0, 0.999) * (CH_COUNT(stops) - 1);
    return colour_mix(stops[(int)place], stops[(int)place + 1], place - floor(place));
}

/* Bands of one colour each, with a row of dither at every seam. */
static void paint_gradient(const struct image *image) {
    const int band_height = image->height / BANDS + 1;
    for (int y = 0; y < image->height; y++) {
        const rgba colour = band_colour(y / band_height);
        const rgba other = y % band_height == 0 ? band_colour(y / band_height - 1) : colour;
        for (int x = 0; x < image->width; x++) {
            image->pixels[y * image->width + x] = x % 2 ? other : colour;
        }
    }
}

static void paint_sun(const struct canvas *paint, struct rect view) {
    const ch_vec2 sun = ch_vec(view.x + view.width * 0.48, view.y + view.height * 0.68);
    const double reach = view.width + view.height;
    for (int ray = 0; ray < RAYS; ray++) {
        const double angle = CH_PI * (1.06 + 0.105 * ray);
        const double next = angle + CH_PI * 0.04;
        const ch_vec2 wedge[] = {sun,
                                 ch_vec(sun.x + reach * cos(angle), sun.y + reach * sin(angle)),
                                 ch_vec(sun.x + reach * cos(next), sun.y + reach * sin(next))};
        canvas_polygon(paint, wedge, CH_COUNT(wedge), colour_fade(COLOUR_WHITE, 0.05));
    }
    canvas_disc(paint, sun, 150, colour_fade(COLOUR_SUN, 0.14));
    canvas_disc(paint, sun, 100, colour_fade(COLOUR_SUN, 0.22));
    canvas_disc(paint, sun, 72, colour_fade(COLOUR_SUN, 0.35));
    canvas_disc(paint, sun, 52, COLOUR_SUN);
}

/* A flattened disc, lit along its top. It wraps round at the sides. */
static void paint_puff(const struct image *image, ch_cell centre, int radius, rgba light,
                       rgba body) {
    for (int across = -radius + 1; across < radius; across++) {
        const int x = (centre.x + across + image->width) % image->width;
        const int reach = (int)(0.75 * sqrt(radius * radius - across * across) + 0.5);
        const int lit = centre.y - reach + 1 + reach / 4;
        for (int y = ch_max(0, centre.y - reach); y < ch_min(centre.y + reach, image->height);
             y++) {
            image->pixels[y * image->width + x] = y < lit ? light : body;
        }
    }
}

static void paint_cloud(struct image *image, int shape) {
    ch_random random = ch_random_seeded((uint64_t)shape + 1);
    const int puffs = 4 + shape;
    enum { SPACING = 12, HEIGHT = 15 };
    if (!image_resize(image, (puffs + 1) * SPACING, HEIGHT)) {
        return;
    }
    for (int puff = 0; puff < puffs; puff++) {
        const bool is_end = puff == 0 || puff == puffs - 1;
        const int rise = is_end ? 1 : 3 + ch_random_below(&random, 5);
        paint_puff(image, (ch_cell){(puff + 1) * SPACING, HEIGHT - rise}, is_end ? 11 : 10,
                   COLOUR_FAR_CLOUD, COLOUR_FAR_CLOUD);
    }
    for (int index = image->width * (HEIGHT - 3); index < image->width * HEIGHT; index++) {
        image->pixels[index] = image->pixels[index] != 0 ? COLOUR_FAR_SHADE : 0;
    }
}

static void paint_bank(struct image *image, int bank) {
    ch_random random = ch_random_seeded((uint64_t)bank + 11);
    if (!image_resize(image, BANK_WIDTH, BANK_HEIGHT)) {
        return;
    }
    const struct bank_style *style = &bank_styles[bank];
    const int unevenness = bank == NEAREST_BANK ? 4 : 12;
    for (int index = BANK_WIDTH * (14 + unevenness); index < BANK_WIDTH * BANK_HEIGHT; index++) {
        image->pixels[index] = style->body;
    }
    for (int puff = 0; puff < PUFFS; puff++) {
        /* Every other one lies in front of both its neighbours. */
        const int place = puff * 2 % PUFFS + (puff >= PUFFS / 2);
        const int x = place * BANK_WIDTH / PUFFS + ch_random_below(&random, 8);
        const int radius = 15 + ch_random_below(&random, unevenness);
        const int y = 12 + unevenness + ch_random_below(&random, unevenness / 2 + 1);
        paint_puff(image, (ch_cell){x % BANK_WIDTH, y}, radius, style->light, style->body);
    }
}

/* From 0 up to `period`. */
static double wrap(double value, double period) {
    return value - period * floor(value / period);
}

/* A row of the bank's image, across the canvas. */
static void draw_bank(const struct sky *sky, const struct canvas *canvas, int bank, double shift,
                      double top) {
    const struct rect view = canvas_area(canvas);
    const double width = BANK_WIDTH * ART_PIXEL;
    const double height = BANK_HEIGHT * ART_PIXEL;
    const double left = view.x - round(wrap(shift, width));
    for (int copy = 0; left + copy * width < view.x + view.width; copy++) {
        canvas_image(canvas, &sky->banks[bank], rect_at(left + copy * width, top, width, height),
                     NULL);
    }
}

static void draw_clouds(const struct sky *sky, const struct canvas *canvas, struct rect view,
                        ch_vec2 scroll, double seconds) {
    const double period = view.width + 400;
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        const struct image *image = &sky->clouds[cloud % CLOUD_SHAPES];
        const double nearness = 0.06 + 0.03 * (cloud % 4);
        const double x =
            wrap(period * cloud * 0.382 - (scroll.x + seconds * 30) * nearness, period);
        const double y = view.height * (0.08 + 0.06 * cloud) - scroll.y * nearness / 2;
        sprite_draw(canvas, image, ch_vec(round(view.x + x - 200), round(view.y + y)), ART_PIXEL,
                    &(struct image_style){.faded = 0.45 - nearness * 2});
    }
}

static void draw_distance(const struct sky *sky, const struct canvas *canvas,
                          const struct sprites *sprites, const struct camera *camera,
                          double seconds) {
    const struct rect view = camera->view;
    const struct rect world = camera->framing.world;
    const double height = ch_clamp_real(camera->centre.y / world.height, 0, 1) - 0.5;
    const ch_vec2 scroll = ch_vec(camera->centre.x * camera->framing.unit.x, height * 400);
    draw_clouds(sky, canvas, view, scroll, seconds);
    const struct image *far_temple = sprite_find(sprites, "temple_far");
    for (int index = 0; index < 2; index++) {
        const double x =
            wrap(view.width * (0.5 + 0.47 * index) - scroll.x * 0.05, view.width + 200);
        const double y = view.height * (0.72 - 0.1 * index) - scroll.y * 0.05;
        sprite_draw(canvas, far_temple, ch_vec(round(view.x + x - 100), round(y + view.y)),
                    ART_PIXEL, &(struct image_style){.faded = 0.45 + 0.15 * index});
    }
    for (int bank = 0; bank < NEAREST_BANK; bank++) {
        const struct bank_style *style = &bank_styles[bank];
        const double top =
            round(view.y + view.height * (1 - style->rise) - scroll.y * style->parallax);
        draw_bank(sky, canvas, bank, (scroll.x + seconds * 15) * style->parallax, top);
        canvas_fill(canvas, rect_at(view.x, top + BANK_HEIGHT * ART_PIXEL, view.width, view.height),
                    style->body);
    }
}

void sky_draw(struct sky *sky, const struct canvas *canvas, const struct sprites *sprites,
              const struct camera *camera, double seconds) {
    const struct rect view = camera->view;
    struct canvas paint;
    sky->backdrop.is_opaque = true;
    if (layer_begin(&sky->backdrop, canvas, view, ART_PIXEL, 1, &paint)) {
        paint_gradient(&paint.image);
        paint_sun(&paint, view);
        for (int index = 0; index < CLOUD_SHAPES; index++) {
            paint_cloud(&sky->clouds[index], index);
        }
        for (int index = 0; index < CLOUD_BANKS; index++) {
            paint_bank(&sky->banks[index], index);
        }
    }
    uint64_t key = camera_key(camera);
    ch_hash_int(&key, (int64_t)(seconds * DRIFTS_A_SECOND));
    sky->clouded.is_opaque = true;
    if (layer_begin(&sky->clouded, canvas, view, ART_PIXEL, key, &paint)) {
        layer_draw(&sky->backdrop, &paint);
        draw_distance(sky, &paint, sprites, camera,
                      floor(seconds * DRIFTS_A_SECOND) / DRIFTS_A_SECOND);
    }
    layer_draw(&sky->clouded, canvas);
}

/* Row on row, each further along than the last, so that they make a sea. */
void sky_draw_floor(const struct sky *sky, const struct canvas *canvas, const struct camera *camera,
                    int map_height) {
    enum { OVERLAP = 18, ROW = BANK_HEIGHT * ART_PIXEL - 24, STAGGER = 190 };
    const struct rect view = camera->view;
    const ch_vec2 corner = camera_to_screen(camera, ch_vec(0, map_height));
    const double top = round(corner.y - OVERLAP);
    for (int row = 0; top + row * ROW < view.y + view.height; row++) {
        draw_bank(sky, canvas, NEAREST_BANK, view.x - corner.x + row * STAGGER, top + row * ROW);
    }
}

void sky_free(struct sky *sky) {
    layer_free(&sky->backdrop);
    layer_free(&sky->clouded);
    for (int index = 0; index < CLOUD_SHAPES; index++) {
        image_free(&sky->clouds[index]);
    }
    for (int index = 0; index < CLOUD_BANKS; index++) {
        image_free(&sky->banks[index]);
    }
}
