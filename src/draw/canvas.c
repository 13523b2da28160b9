/* Colours, clipping, and rectangles snapped to whole pixels. */
#include "draw/pixels.h"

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

double colour_brightness(rgba colour) {
    return 0.30 * (colour >> 16 & 0xFF) + 0.59 * (colour >> 8 & 0xFF) + 0.11 * (colour & 0xFF);
}

struct box box_clip(struct box box, struct box clip) {
    return (struct box){ch_max(box.left, clip.left), ch_max(box.top, clip.top),
                        ch_min(box.right, clip.right), ch_min(box.bottom, clip.bottom)};
}

struct box canvas_snap(const struct canvas *canvas, struct rect rect) {
    const ch_vec2 first = canvas_to_pixels(canvas, ch_vec(rect.x, rect.y));
    const ch_vec2 last =
        canvas_to_pixels(canvas, ch_vec(rect.x + rect.width, rect.y + rect.height));
    return (struct box){pixel_round(first.x), pixel_round(first.y), pixel_round(last.x),
                        pixel_round(last.y)};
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

void canvas_fill(const struct canvas *canvas, struct rect rect, rgba colour) {
    const struct box box = box_clip(canvas_snap(canvas, rect), canvas->clip);
    const uint32_t pixel = pixel_from_colour(colour);
    for (int y = box.top; y < box.bottom; y++) {
        row_fill(image_row(&canvas->image, y), box.left, box.right, pixel);
    }
}

void canvas_frame(const struct canvas *canvas, struct rect rect, double width, rgba colour) {
    const struct rect inner = rect_inset(rect, width);
    canvas_fill(canvas, rect_at(rect.x, rect.y, rect.width, width), colour);
    canvas_fill(canvas, rect_at(rect.x, inner.y + inner.height, rect.width, width), colour);
    canvas_fill(canvas, rect_at(rect.x, inner.y, width, inner.height), colour);
    canvas_fill(canvas, rect_at(inner.x + inner.width, inner.y, width, inner.height), colour);
}
