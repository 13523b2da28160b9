#include "draw/layer.h"

#include "draw/pixels.h"

static int pixels_across(double points, double scale) {
    const double rounding_noise = 1e-6;
    return ch_clamp(-pixel_floor(rounding_noise - points * scale), 1, WIDEST_IMAGE);
}

bool layer_begin(struct layer *layer, const struct canvas *canvas, struct rect area,
                 double pixel_size, uint64_t key, struct canvas *paint) {
    const double scale = pixel_size > 0 ? 1 / pixel_size : canvas->scale;
    const int width = pixels_across(area.width, scale);
    const int height = pixels_across(area.height, scale);
    const bool is_current = layer->image.pixels && layer->key == key && layer->scale == scale &&
                            layer->image.width == width && layer->image.height == height;
    layer->area = area;
    layer->scale = scale;
    layer->key = key;
    if (is_current || !image_resize(&layer->image, width, height)) {
        return false;
    }
    *paint = canvas_over(layer->image, scale, canvas->fonts);
    paint->origin = ch_vec(area.x, area.y);
    return true;
}

void layer_draw(const struct layer *layer, const struct canvas *canvas) {
    static const struct image_style copy = {.opaque = true};
    if (layer->image.pixels) {
        const struct rect place = {layer->area.x, layer->area.y, layer->image.width / layer->scale,
                                   layer->image.height / layer->scale};
        canvas_image(canvas, &layer->image, place, layer->is_opaque ? &copy : NULL);
    }
}

void layer_free(struct layer *layer) {
    image_free(&layer->image);
    *layer = (struct layer){0};
}
