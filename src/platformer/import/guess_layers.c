/* How full a layer is can belie its name. "Boss room" is no crowd of enemies, "Walls" may be the
   wallpaper, and "Foreground" is the ground in one game and the grass before it in another. */
#include "platformer/import/drawing.h"

/* The part of a map that is too much to be all spawns. */
#define CROWDED 0.03

enum { FEW_TILES = 10 };

static int count_tiles(const struct map_layer *layer) {
    int tiles = 0;
    for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        for (int cell = 0; cell < chunk->width * chunk->height; cell++) {
            tiles += chunk->ids[cell] != 0;
        }
    }
    return tiles;
}

/* The tiles of the fullest layer that is named as ground and leaves room to move. */
static int count_named_ground(const struct drawing *drawing, double cells) {
    int max = 0;
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        if (layer->meaning.role >= ROLE_TERRAIN && layer->meaning.role <= ROLE_SOLID) {
            const int tiles = count_tiles(layer);
            max = tiles < BACKDROP * cells ? ch_max(max, tiles) : max;
        }
    }
    return max;
}

static void doubt_layer(struct map_layer *layer, int tiles, int named_ground, double cells) {
    struct meaning *meaning = &layer->meaning;
    if (meaning->role >= ROLE_SPAWN && tiles > FEW_TILES + CROWDED * cells) {
        meaning->role = ROLE_VAGUE;
    } else if (meaning->role == ROLE_TERRAIN && named_ground > 0 && tiles >= BACKDROP * cells) {
        meaning->role = ROLE_NONE;
    } else if (meaning->role <= ROLE_VAGUE && meaning->in_front && named_ground > tiles) {
        meaning->role = ROLE_NONE;
        layer->is_overlay = true;
    }
}

/* Of the layers whose names say little, only the fullest is the ground, but for any backdrop. */
void drawing_guess_layers(struct drawing *drawing) {
    const double cells = (double)drawing->width * drawing->height;
    const int named_ground = count_named_ground(drawing, cells);
    struct map_layer *ground = NULL;
    double best = 0;
    for (struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        const int tiles = count_tiles(layer);
        doubt_layer(layer, tiles, named_ground, cells);
        if (layer->meaning.role == ROLE_VAGUE) {
            const double score = tiles < BACKDROP * cells ? tiles : 0.5;
            ground = score > best ? layer : ground;
            best = ch_max_real(best, score);
            layer->meaning.role = ROLE_NONE;
        }
    }
    if (ground) {
        ground->meaning.role = ROLE_VAGUE;
    }
}
