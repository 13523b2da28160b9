/* Colours, images, and everything that is snapped to whole pixels. */
#include "sdl/pixels.h"

#include <stdlib.h>
#include <string.h>

/* Steps through a source image are whole numbers with this many bits after the point. */
enum { STEP_BITS = 24 };

static uint32_t part_of_whole(double part) {
    return (uint32_t)(ch_clamp_real(part, 0, 1) * WHOLE_PIXEL + 0.5);
}

rgba colour_fade(rgba colour, double opacity) {
    return ((colour >> 24) * part_of_whole(opacity) >> 8) << 24 | (colour & 0x00FFFFFFU);
}

rgba colour_mix(rgba from, rgba to, double part) {
    const uint32_t weight = part_of_whole(part);
    rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t sum =
            (from >> shift & 0xFF) * (WHOLE_PIXEL - weight) + (to >> shift & 0xFF) * weight;
        mixed |= sum >> 8 << shift;
    }
    return mixed;
}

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

struct box box_clip(struct box box, struct box clip) {
    return (struct box){ch_max(box.left, clip.left), ch_max(box.top, clip.top),
                        ch_min(box.right, clip.right), ch_min(box.bottom, clip.bottom)};
}

struct box canvas_snap(const struct canvas *canvas, struct rect rect) {
    const ch_vec2 first = canvas_to_pixels(canvas, ch_vec(rect.x, rect.y));
    const ch_vec2 last =
        canvas_to_pixels(canvas, ch_vec(rect.x + rect.width, rect.y + rect.height));
    return (struct box){pixel_floor(first.x + 0.5), pixel_floor(first.y + 0.5),
                        pixel_floor(last.x + 0.5), pixel_floor(last.y + 0.5)};
}

struct canvas canvas_over(struct image image, double scale, struct fonts *fonts) {
    return (struct canvas){image, scale, {0, 0}, {0, 0, image.width, image.height}, fonts};
}

struct canvas canvas_clipped(const struct canvas *canvas, struct rect area) {
    struct canvas clipped = *canvas;
    clipped.clip = box_clip(canvas_snap(canvas, area), canvas->clip);
    return clipped;
}

struct rect canvas_area(const struct canvas *canvas) {
    const struct box clip = canvas->clip;
    const double scale = canvas->scale;
    return rect_at(canvas->origin.x + clip.left / scale, canvas->origin.y + clip.top / scale,
                   (clip.right - clip.left) / scale, (clip.bottom - clip.top) / scale);
}

void pixels_fill(uint32_t *row, int left, int right, uint32_t pixel) {
    if (pixel >> 24 == 0xFF) {
        for (int x = left; x < right; x++) {
            row[x] = pixel;
        }
    } else if (pixel != 0) {
        for (int x = left; x < right; x++) {
            row[x] = pixel_over(pixel, row[x]);
        }
    }
}

void canvas_fill(const struct canvas *canvas, struct rect rect, rgba colour) {
    const struct box box = box_clip(canvas_snap(canvas, rect), canvas->clip);
    const uint32_t pixel = pixel_from_colour(colour);
    for (int y = box.top; y < box.bottom; y++) {
        pixels_fill(image_row(&canvas->image, y), box.left, box.right, pixel);
    }
}

void canvas_frame(const struct canvas *canvas, struct rect rect, double width, rgba colour) {
    const struct rect inner = rect_inset(rect, width);
    canvas_fill(canvas, rect_at(rect.x, rect.y, rect.width, width), colour);
    canvas_fill(canvas, rect_at(rect.x, inner.y + inner.height, rect.width, width), colour);
    canvas_fill(canvas, rect_at(rect.x, inner.y, width, inner.height), colour);
    canvas_fill(canvas, rect_at(inner.x + inner.width, inner.y, width, inner.height), colour);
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
    whole.right = whole.left + pixel_floor(rect.width * canvas->scale + 0.5);
    whole.bottom = whole.top + pixel_floor(rect.height * canvas->scale + 0.5);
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
