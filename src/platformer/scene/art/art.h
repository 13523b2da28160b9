/* How the level and its people look. */
#ifndef CHOREO_PLATFORMER_SCENE_ART_ART_H
#define CHOREO_PLATFORMER_SCENE_ART_ART_H

#include "draw/layer.h"
#include "platformer/scene/frame.h"
#include "platformer/sim/tiles.h"
#include "ui/camera.h"
#include "ui/panel.h"
#include "ui/sprites.h"

/* ---- masonry.c ---- */

/* The side of a tile, in art pixels. */
enum { TILE_ART = 16 };

/* Paints what shows within `cells`, on a canvas whose points are the map's art pixels. The picture
   depends on the tiles alone, so pieces that are painted apart fit together. */
void masonry_paint(const struct canvas *canvas, const struct sprites *sprites,
                   const ch_tiles *tiles, struct box cells);

/* ---- scenery.c ---- */

enum { MAX_PIECES = 64, PIECE_TILES = 16 };

enum fill { FILL_NONE, FILL_PART, FILL_WHOLE };

/* A square of the map, painted. */
struct piece {
    ch_cell place;
    uint64_t version;
    uint64_t tiles_hash;
    uint64_t last_drawn;
    struct image image;
    enum fill fills[PIECE_TILES][PIECE_TILES]; /* air is skipped, and a full tile is a plain copy */
};

/* Start it as {0}. */
struct scenery {
    struct piece pieces[MAX_PIECES];
    uint64_t frame_count;
    struct layer overview;
};

/* What one frame asks for. */
struct scenery_request {
    const struct sprites *sprites;
    const struct camera *camera;
    const ch_tiles *tiles;
    uint64_t version;   /* changes whenever the tiles may have */
    bool is_last_frame; /* so nothing can be left for the next */
};

/* False while there is more to paint. */
bool scenery_draw(struct scenery *scenery, const struct canvas *canvas,
                  const struct scenery_request *request);

/* It can be drawn again afterwards, from scratch. */
void scenery_free(struct scenery *scenery);

/* The cells of the map that `area` touches. */
struct box cells_within(struct rect area, const ch_tiles *tiles);

/* ---- sky.c ---- */

enum { CLOUD_SHAPES = 3, CLOUD_BANKS = 3 };

/* Start it as {0}. */
struct sky {
    struct layer backdrop;
    struct layer clouded; /* the backdrop with this frame's clouds, in art pixels */
    struct image clouds[CLOUD_SHAPES];
    struct image banks[CLOUD_BANKS];
};

/* Fills the camera's view. The clouds drift with `seconds`. */
void sky_draw(struct sky *sky, const struct canvas *canvas, const struct sprites *sprites,
              const struct camera *camera, double seconds);

/* The nearest clouds, which hide everything under the bottom of the map. */
void sky_draw_floor(const struct sky *sky, const struct canvas *canvas, const struct camera *camera,
                    int map_height);

void sky_free(struct sky *sky);

/* ---- puppet.c ---- */

/* The names of parts, and how the body is held. Offsets are in art pixels, facing right. */
struct pose {
    const char *legs;
    const char *wings;
    const char *arm;   /* "rest", "climb_1", or a kind of atomic order: "melee" */
    const char *phase; /* of that order, or NULL */
    int lean;          /* of the head; the shoulders go half as far */
    int crouch;
    bool dazed;
    bool from_behind;
    const char *gait; /* for a whole figure: "walk_1", "jump", "rest_2"; or NULL */
    bool hides;
};

struct costume {
    const char *sprite; /* any name: what the sheet lacks comes from the family */
    const char *family; /* "angel" or "sin" */
    rgba colour;
};

struct puppet {
    uint64_t key;
    struct image image;
    ch_cell feet; /* in the image */
};

enum { PUPPETS_KEPT = 512 };

/* The latest puppets. Start it as {0}. */
struct wardrobe {
    struct puppet puppets[PUPPETS_KEPT];
};

/* A whole figure's picture of this name, such as "rest". NULL for one who is made of parts. */
const struct image *figure_find(const struct sprites *sprites, const struct costume *costume,
                                const char *state);

/* It lasts until the next call. NULL when memory runs out. */
const struct puppet *puppet_find(struct wardrobe *wardrobe, const struct sprites *sprites,
                                 const struct costume *costume, const struct pose *pose);

/* `style` may be flipped, which turns it about its feet. */
void puppet_draw(const struct canvas *canvas, const struct puppet *puppet, ch_vec2 feet,
                 double pixel_size, const struct image_style *style);

void wardrobe_free(struct wardrobe *wardrobe);

/* ---- devices.c ---- */

void devices_draw(const struct frame *frame);

/* One that need not be the level's. `faded` is as in an image_style. */
void device_draw(const struct frame *frame, const ch_device *device, double faded);

/* What a device covers as it is shown, in tiles; or what its far end does, if it has one. */
struct rect device_area(const struct frame *frame, const ch_device *device, bool is_far_end);

/* From 0 at rest to 1, just after it has thrown somebody who is in view. */
double spring_stretch(const struct frame *frame, const ch_device *spring);

/* A portrait, in its colours. */
struct subject device_subject(const struct frame *frame, const ch_device *device);

/* ---- checkpoints.c ---- */

/* With the exit. */
void checkpoints_draw(const struct frame *frame);

/* ---- signs.c ---- */

void signposts_draw(const struct frame *frame);

/* The sign under the pointer, or else the nearest that a Sin stands by; or CH_NONE. */
int sign_being_read(const struct frame *frame);
void sign_text_draw(const struct frame *frame);

#endif
