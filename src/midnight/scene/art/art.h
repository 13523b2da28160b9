/* How the land and its people look. */
#ifndef CHOREO_MIDNIGHT_SCENE_ART_ART_H
#define CHOREO_MIDNIGHT_SCENE_ART_ART_H

#include "core/random.h"

#include "draw/layer.h"
#include "midnight/scene/frame.h"
#include "ui/sprites.h"

#define COLOUR_SNOW RGB(0xE7EFF9)
#define COLOUR_CONQUERED RGB(0xD5D4ED)
#define COLOUR_LAKE RGB(0x8CC4E4)
#define COLOUR_ICE RGB(0xBFD8F0)
#define COLOUR_TRAFFIC RGB(0xC7456B)
#define COLOUR_DOOMDARK RGB(0xEE3D55)
#define COLOUR_FREE RGB(0x2E8BFF)
#define COLOUR_DARK_TAG RGB(0x2B1B3F)
#define COLOUR_FREE_TAG RGB(0x1B55A8)
#define COLOUR_HALO RGB(0xF1F5FC)
#define COLOUR_BATTLE RGB(0xD9481F)
#define COLOUR_DOOMDARK_COUNT RGB(0x8E1838)

/* ---- sprites.c ---- */

enum sprite_id {
    SPRITE_KEEP,
    SPRITE_DARK_KEEP,
    SPRITE_CITADEL,
    SPRITE_DARK_CITADEL,
    SPRITE_CAPITAL,
    SPRITE_DARK_CAPITAL,
    SPRITE_WARRIORS,
    SPRITE_WARRIORS_STRIDE,
    SPRITE_RIDERS,
    SPRITE_RIDERS_STRIDE,
    SPRITE_LORD,
    SPRITE_LORD_AFOOT,
    SPRITE_LORD_WINGED,
    SPRITE_MOUNTAIN,
    SPRITE_BIG_MOUNTAIN,
    SPRITE_TWIN_MOUNTAIN,
    SPRITE_PINE,
    SPRITE_DOWNS,
    SPRITE_ICE,
    SPRITE_VILLAGE, /* from here to the cavern, in the order of ch_terrain */
    SPRITE_TOWER,
    SPRITE_HENGE,
    SPRITE_SNOWHALL,
    SPRITE_RUIN,
    SPRITE_LITH,
    SPRITE_CAVERN,
    SPRITE_PEAK,
    SPRITE_TWIN_PEAKS,
    SPRITE_TALL_PINE,
    SPRITE_SIGNPOST,
    SPRITE_CROWN,
    SPRITE_RING,
    SPRITE_MOON,
    SPRITE_SWORDS,
    SPRITE_FOLLOW, /* the emblems, in the order of ch_regiment_order */
    SPRITE_WANDER,
    SPRITE_GOTO,
    SPRITE_ROUTE,
    SPRITE_COUNT,
    SPRITE_NONE = SPRITE_COUNT,
};

struct art {
    const struct image *near[SPRITE_COUNT];
    const struct image *far[SPRITE_COUNT]; /* smaller, for a map seen whole */
};

/* Does nothing the second time. No picture is left NULL. */
void art_find(struct art *art, const struct sprites *sprites);

enum sprite_id sprite_of_stronghold(const ch_realm *realm, int stronghold, ch_banner owner);
enum sprite_id sprite_of_regiment(ch_troop troop, bool striding);
enum sprite_id sprite_of_lord(const ch_realm_lord *lord, bool mounted);

/* SPRITE_NONE for plains, lakes and strongholds. */
enum sprite_id sprite_of_terrain(ch_terrain terrain);

/* For scattering a cell's pictures, the same way each time. */
ch_random scatter_dice(ch_cell cell);

/* Puts a people's own colour in place of the Free's blue. */
struct image_style banner_style(ch_banner banner);
ch_banner banner_of_lord(const ch_realm_lord *lord);

/* Dresses a regiment in the colour of its order. */
struct image_style order_style(ch_regiment_order order);

/* ---- badges.c: a stack and a night, so that neither is taken for another number ---- */

enum { COUNT_HEIGHT = 12 };

/* "×6". */
double count_width(const struct canvas *canvas, int count);
void count_draw(const struct canvas *canvas, struct rect bounds, rgba colour, int count);

/* A moon and a number, on a piece of the night sky. */
double night_width(const struct canvas *canvas, int night);
void night_draw(const struct frame *frame, const struct canvas *canvas, struct rect bounds,
                int night);

/* ---- land.c ---- */

/* Shading is worked out once in this many art pixels. A sheet's corner and size are multiples of
   it, so that the lattice and the dither stay on the land. */
enum { LATTICE_STEP = 4 };

/* A piece of the map in art pixels. They are counted from the map's corner, so that the grain stays
   on the land as the camera moves. */
struct sheet {
    struct image image;
    ch_cell first; /* the art pixel at the image's top left */
    ch_vec2 cell;  /* art pixels a cell */
};

/* Covers the view. */
void land_draw(const struct frame *frame, const struct canvas *canvas);

/* As it was last painted. */
void land_draw_again(const struct frame *frame, const struct canvas *canvas);

/* ---- shading.c: the parts that vary smoothly ---- */

void shade_snow(const struct sheet *sheet);

/* Turns violet what lies nearer to Doomdark's strongholds than to the Free's. */
void shade_territory(const struct sheet *sheet, const struct frame *frame);

/* ---- panorama.c ---- */

struct panorama {
    double bearing; /* in compass points, from 0 to 8; it swings after the lord's facing */
    struct layer sky;
};

void panorama_update(const struct frame *frame);

/* A section of the panel, for `view->lord`. Returns where the picture is. */
struct rect panorama_panel(const struct frame *frame, struct panel *panel, double height);

#endif
