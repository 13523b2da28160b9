/* Images, and drawing one on a canvas. */
#include "draw/quads.h"

#include <stdlib.h>
#include <string.h>

/* Steps through a source image are whole numbers with this many bits after the point. */
enum { STEP_BITS = 24 };

/* Some processors copy many times more slowly between rows that are just out of step, as malloc's
   and those of SDL's textures can be. Windows has no aligned_alloc, so the byte before the pixels
   tells how far they lie into their block. */
static uint32_t *allocate_aligned(size_t bytes) {
    const size_t cache_line = 64;
    uint8_t *block = malloc(bytes + cache_line);
    if (!block) {
        return NULL;
    }
    const size_t skipped = cache_line - (uintptr_t)block % cache_line;
    block[skipped - 1] = (uint8_t)skipped;
    return (uint32_t *)(block + skipped);
}

bool image_resize(struct image *image, int width, int height) {
    width = ch_clamp(width, 1, WIDEST_IMAGE);
    height = ch_clamp(height, 1, WIDEST_IMAGE);
    const size_t bytes = (size_t)width * (size_t)height * sizeof *image->pixels;
    if (!image->pixels || image->width != width || image->height != height) {
        image_free(image);
        image->pixels = allocate_aligned(bytes);
        if (!image->pixels) {
            return false;
        }
        image->width = width;
        image->height = height;
    }
    memset(image->pixels, 0, bytes);
    return true;
}

void image_free(struct image *image) {
    uint8_t *bytes = (uint8_t *)image->pixels;
    if (bytes) {
        free(bytes - bytes[-1]);
    }
    *image = (struct image){0};
}

static uint32_t restyle(uint32_t pixel, const struct image_style *style) {
    for (int index = 0; index < MAX_SWAPS; index++) {
        if (pixel == style->swaps[index].from) {
            pixel = pixel_from_colour(style->swaps[index].to);
            break;
        }
    }
    if (style->tint != 0) {
        /* The tint takes the pixel's own opacity, so it stays inside the shape. */
        const uint32_t tint = pixel_scale(RGB(style->tint), (pixel >> 24) + 1);
        pixel = colour_mix(pixel, tint, (style->tint >> 24) / 255.0);
    }
    return style->faded > 0 ? pixel_scale(pixel, part_of_whole(1 - style->faded)) : pixel;
}

/* A walk along one row of a source image. */
struct sampling {
    int64_t at;
    int64_t step;
};

/* Pixel art is mostly drawn at twice its size. */
static void double_row(uint32_t *line, const uint32_t *source, size_t pairs) {
    size_t pair = 0;
    for (; pair + PIXELS_AT_ONCE <= pairs; pair += PIXELS_AT_ONCE) {
        const quad four = quad_at(source + pair);
        const quad first = {four[0], four[0], four[1], four[1]};
        const quad second = {four[2], four[2], four[3], four[3]};
        memcpy(line + 2 * pair, &first, sizeof first);
        memcpy(line + 2 * pair + PIXELS_AT_ONCE, &second, sizeof second);
    }
    for (; pair < pairs; pair++) {
        line[2 * pair] = source[pair];
        line[2 * pair + 1] = source[pair];
    }
}

/* The `count` pixels that a row of the image gives: in `line`, unless they are its own. */
static const uint32_t *stretch_row(uint32_t *line, int count, const uint32_t *source,
                                   struct sampling from, const struct image_style *style) {
    const int64_t one = INT64_C(1) << STEP_BITS;
    if (!style && from.step == one) {
        return source + from.at / one;
    }
    if (!style && from.step == one / 2) {
        const int skipped = from.at % one >= one / 2;
        double_row(line, source + from.at / one, (size_t)(count + skipped + 1) / 2);
        return line + skipped;
    }
    uint32_t last = 0;
    uint32_t restyled = 0;
    for (int x = 0; x < count; x++, from.at += from.step) {
        const uint32_t sample = source[from.at >> STEP_BITS];
        if (style && sample != last) {
            last = sample;
            restyled = sample != 0 ? restyle(sample, style) : 0;
        }
        line[x] = style ? restyled : sample;
    }
    return line;
}

void canvas_image(const struct canvas *canvas, const struct image *image, struct rect rect,
                  const struct image_style *style) {
    /* The size is rounded by itself, so a moving sprite does not wobble by a pixel. */
    struct box whole = canvas_snap(canvas, rect);
    whole.right = whole.left + pixel_round(rect.width * canvas->scale);
    whole.bottom = whole.top + pixel_round(rect.height * canvas->scale);
    const struct box box = box_clip(whole, canvas->clip);
    const int count = box.right - box.left;
    if (count <= 0 || box.bottom <= box.top || !image->pixels) {
        return;
    }
    const int64_t width = (int64_t)image->width << STEP_BITS;
    struct sampling from = {.step = width / (whole.right - whole.left)};
    from.at = (box.left - whole.left) * from.step + from.step / 2;
    if (style && style->flipped) {
        from.at = width - 1 - from.at;
        from.step = -from.step;
    }
    const int64_t row_step = ((int64_t)image->height << STEP_BITS) / (whole.bottom - whole.top);
    const bool is_opaque = style && style->opaque;
    uint32_t line[WIDEST_IMAGE + 2];
    const uint32_t *pixels = NULL;
    int stretched_y = CH_NONE;
    for (int y = box.top; y < box.bottom; y++) {
        const int source_y = (int)(((y - whole.top) * row_step + row_step / 2) >> STEP_BITS);
        if (!pixels || source_y != stretched_y) {
            stretched_y = source_y;
            pixels = stretch_row(line, count, image_row(image, source_y), from,
                                 is_opaque ? NULL : style);
        }
        uint32_t *out = image_row(&canvas->image, y) + box.left;
        if (is_opaque) {
            memcpy(out, pixels, (size_t)count * sizeof *out);
        } else {
            row_lay(out, pixels, count);
        }
    }
}
