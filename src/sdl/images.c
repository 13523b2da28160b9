/* Images, and drawing one on a canvas. */
#include "sdl/pixels.h"

#include <stdlib.h>
#include <string.h>

/* Steps through a source image are whole numbers with this many bits after the point. */
enum { STEP_BITS = 24 };

bool image_resize(struct image *image, int width, int height) {
    width = ch_clamp(width, 1, WIDEST_IMAGE);
    height = ch_clamp(height, 1, WIDEST_IMAGE);
    const size_t count = (size_t)width * (size_t)height;
    if (image->pixels && image->width == width && image->height == height) {
        memset(image->pixels, 0, count * sizeof *image->pixels);
        return true;
    }
    image_free(image);
    uint32_t *pixels = calloc(count, sizeof *pixels);
    if (pixels) {
        *image = (struct image){width, height, pixels};
    }
    return pixels != NULL;
}

void image_free(struct image *image) {
    free(image->pixels);
    *image = (struct image){0};
}

static uint32_t restyle(uint32_t pixel, const struct image_style *style) {
    for (int index = 0; index < MOST_SWAPS; index++) {
        if (pixel == style->swaps[index].from && pixel != 0) {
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
    const uint32_t *source;
    int64_t at;
    int64_t step;
};

static void copy_row(uint32_t *out, int count, struct sampling from) {
    if (from.step == INT64_C(1) << STEP_BITS) {
        memcpy(out, from.source + (from.at >> STEP_BITS), (size_t)count * sizeof *out);
        return;
    }
    for (int x = 0; x < count; x++, from.at += from.step) {
        out[x] = from.source[from.at >> STEP_BITS];
    }
}

static void blend_row(uint32_t *out, int count, struct sampling from,
                      const struct image_style *style) {
    uint32_t last = 0;
    uint32_t pixel = 0;
    for (int x = 0; x < count; x++, from.at += from.step) {
        const uint32_t sample = from.source[from.at >> STEP_BITS];
        if (sample == 0) {
            continue;
        }
        if (sample != last) {
            last = sample;
            pixel = style ? restyle(sample, style) : sample;
        }
        out[x] = pixel >> 24 == 0xFF ? pixel : pixel_over(pixel, out[x]);
    }
}

/* An overlay is nearly all clear, so look at several pixels at once. */
static void overlay_row(uint32_t *out, int count, const uint32_t *source) {
    enum { GROUP = 8 };
    int x = 0;
    for (; x + GROUP <= count; x += GROUP) {
        uint32_t any = 0;
        for (int index = 0; index < GROUP; index++) {
            any |= source[x + index];
        }
        for (int index = x; any != 0 && index < x + GROUP; index++) {
            out[index] = pixel_over(source[index], out[index]);
        }
    }
    for (; x < count; x++) {
        out[x] = pixel_over(source[x], out[x]);
    }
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
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *row_before = from.source;
        uint32_t *out = image_row(&canvas->image, y) + box.left;
        from.source =
            image_row(image, (int)(((y - whole.top) * row_step + row_step / 2) >> STEP_BITS));
        if (style && style->opaque && from.source == row_before) {
            memcpy(out, out - canvas->image.width, (size_t)count * sizeof *out);
        } else if (style && style->opaque) {
            copy_row(out, count, from);
        } else if (!style && from.step == INT64_C(1) << STEP_BITS) {
            overlay_row(out, count, from.source + (from.at >> STEP_BITS));
        } else {
            blend_row(out, count, from, style);
        }
    }
}
