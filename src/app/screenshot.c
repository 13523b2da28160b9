#include "app/commands.h"

#include <png.h>
#include <stdlib.h>

enum { CHANNELS = 3 };

static void split_channels(const struct image *image, size_t count, uint8_t *channels) {
    for (size_t index = 0; index < count; index++) {
        const uint32_t pixel = image->pixels[index];
        *channels++ = (uint8_t)(pixel >> 16);
        *channels++ = (uint8_t)(pixel >> 8);
        *channels++ = (uint8_t)pixel;
    }
}

const char *screenshot_save(const struct image *image, const char *path) {
    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)image->width,
                        .height = (png_uint_32)image->height,
                        .format = PNG_FORMAT_RGB,
                        .flags = PNG_IMAGE_FLAG_FAST};
    const size_t count = (size_t)image->width * (size_t)image->height;
    /* Twice the raw picture is more than any PNG of it can take. */
    png_alloc_size_t size = 2 * count * CHANNELS + PATH_SIZE;
    uint8_t *channels = malloc(count * CHANNELS);
    void *file = malloc(size);
    const char *cause = CH_NO_MEMORY;
    if (channels && file) {
        split_channels(image, count, channels);
        if (png_image_write_to_memory(&header, file, &size, 0, channels, 0, NULL)) {
            cause = disk_write(path, file, size);
        }
    }
    free(channels);
    free(file);
    return cause;
}
