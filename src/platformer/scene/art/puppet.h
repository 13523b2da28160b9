/* A figure in a pose, put together from the parts in assets/sprites/platformer.txt. */
#ifndef CHOREO_PLATFORMER_SCENE_PUPPET_H
#define CHOREO_PLATFORMER_SCENE_PUPPET_H

#include "ui/sprites.h"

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

/* It lasts until the next call. NULL when memory runs out. */
const struct puppet *puppet_find(struct wardrobe *wardrobe, const struct sprites *sprites,
                                 const struct costume *costume, const struct pose *pose);

/* `style` may be flipped, which turns it about its feet. */
void puppet_draw(const struct canvas *canvas, const struct puppet *puppet, ch_vec2 feet,
                 double pixel_size, const struct image_style *style);

void wardrobe_free(struct wardrobe *wardrobe);

#endif
