/* A picture that is painted again only when what it shows has changed.

       struct canvas paint;
       if (layer_begin(&view->scenery, canvas, area, 2, key, &paint)) {
           ...draw on &paint, at the same points as on the canvas...
       }
       layer_draw(&view->scenery, canvas);                                                    */
#ifndef CHOREO_DRAW_LAYER_H
#define CHOREO_DRAW_LAYER_H

#include "draw/canvas.h"

/* Start it as {0}. */
struct layer {
    struct image image;
    struct rect area; /* move it to scroll the picture without painting it again */
    double scale;
    uint64_t key;
    bool is_opaque; /* set it when every pixel gets painted: drawing is then a plain copy */
};

/* True, with `paint` ready and clear, when the key, size or scale is not that of the last time.
   `pixel_size` is in points: 2 for pixel art, or 0 to be as sharp as the canvas. */
bool layer_begin(struct layer *layer, const struct canvas *canvas, struct rect area,
                 double pixel_size, uint64_t key, struct canvas *paint);

void layer_draw(const struct layer *layer, const struct canvas *canvas);
void layer_free(struct layer *layer);

#endif
