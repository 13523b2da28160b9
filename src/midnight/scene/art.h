/* The scene's colours, and its sprites, looked up once. */
#ifndef CHOREO_MIDNIGHT_SCENE_ART_H
#define CHOREO_MIDNIGHT_SCENE_ART_H

#include "core/random.h"
#include "midnight/sim/realm.h"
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
#define COLOUR_PALE_NIGHT RGB(0xFFC2D2) /* a night of fall, on a dark ground */

enum picture {
    PICTURE_KEEP,
    PICTURE_DARK_KEEP,
    PICTURE_CITADEL,
    PICTURE_DARK_CITADEL,
    PICTURE_CAPITAL,
    PICTURE_DARK_CAPITAL,
    PICTURE_WARRIORS,
    PICTURE_WARRIORS_STRIDE,
    PICTURE_RIDERS,
    PICTURE_RIDERS_STRIDE,
    PICTURE_LORD,
    PICTURE_LORD_AFOOT,
    PICTURE_LORD_WINGED,
    PICTURE_MOUNTAIN,
    PICTURE_BIG_MOUNTAIN,
    PICTURE_TWIN_MOUNTAIN,
    PICTURE_PINE,
    PICTURE_DOWNS,
    PICTURE_ICE,
    PICTURE_VILLAGE, /* from here to the cavern, in the order of ch_terrain */
    PICTURE_TOWER,
    PICTURE_HENGE,
    PICTURE_SNOWHALL,
    PICTURE_RUIN,
    PICTURE_LITH,
    PICTURE_CAVERN,
    PICTURE_PEAK,
    PICTURE_TWIN_PEAKS,
    PICTURE_TALL_PINE,
    PICTURE_SIGNPOST,
    PICTURE_CROWN,
    PICTURE_RING,
    PICTURE_MOON,
    PICTURE_SWORDS,
    PICTURE_COUNT,
    PICTURE_NONE = PICTURE_COUNT,
};

struct art {
    const struct image *near[PICTURE_COUNT];
    const struct image *far[PICTURE_COUNT]; /* smaller, for a map seen whole */
};

/* Does nothing the second time. No picture is left NULL. */
void art_find(struct art *art, const struct sprites *sprites);

enum picture picture_of_stronghold(const ch_realm *realm, int stronghold, ch_banner owner);
enum picture picture_of_regiment(ch_troop troop, bool striding);
enum picture picture_of_lord(const ch_realm_lord *lord, bool mounted);

/* PICTURE_NONE for plains, lakes and strongholds. */
enum picture picture_of_terrain(ch_terrain terrain);

/* For scattering a cell's pictures, the same way each time. */
ch_random scatter_dice(ch_cell cell);

/* Puts a people's own colour in place of the Free's blue. */
struct image_style banner_style(ch_banner banner);
ch_banner banner_of_lord(const ch_realm_lord *lord);

#endif
