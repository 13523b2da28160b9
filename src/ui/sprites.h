/* The pixel art, which is kept as text in assets/sprites/, in the syntax of the data files:

       sprites "Midnight"
       sprite pine a=#e9f6f4 b=#4f888f outline=#1e1830
       ..a..
       .abb.
       end

   A dot is clear. `outline` adds a border one pixel wide, and so two to each side's length. */
#ifndef CHOREO_UI_SPRITES_H
#define CHOREO_UI_SPRITES_H

#include "draw/canvas.h"

/* Loads every built-in sheet. NULL after an error, which goes to `report`. */
struct sprites *sprites_load(void (*report)(void *context, const ch_diagnostic *), void *context);
void sprites_free(struct sprites *sprites);

/* NULL when there is none of that name. */
const struct image *sprite_find(const struct sprites *sprites, const char *format, ...)
    CH_PRINTF(2);

/* Where a sprite lies when the middle of its bottom edge is at `feet`. */
struct rect sprite_bounds(const struct image *sprite, ch_vec2 feet, double pixel_size);

/* `sprite` and `style` may be NULL. */
void sprite_draw(const struct canvas *canvas, const struct image *sprite, ch_vec2 feet,
                 double pixel_size, const struct image_style *style);

#endif
