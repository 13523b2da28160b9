/* A figure in a pose, put together from the parts in assets/sprites/platformer.txt.

   Parts are hung on joints, recoloured, and outlined as one. A new kind of enemy thus has every
   pose at once, whichever atomic orders its data gives it. One who is not built like an angel has
   whole figures instead. */
#include "platformer/scene/view.h"

#include "core/hash.h"
#include "ui/theme.h"

#include <stddef.h>
#include <string.h>

#define KEY_JOINT RGB(0xFF00FF)
#define KEY_COLOUR RGB(0xF08A3C)
#define KEY_SHADE RGB(0xBE5A28)
#define KEY_LIGHT RGB(0xFFB070)
#define KEY_EYELID RGB(0x1E1831)
#define KEY_STRING RGB(0xFFFFFE)
#define COLOUR_SKIN RGB(0xFAD2AC)
#define COLOUR_OUTLINE RGB(0x35305A)

enum { BENCH_WIDTH = 80, BENCH_HEIGHT = 72, FEET_X = 40, FEET_Y = 64 };

/* How far each joint is above the feet. */
enum { SOLE = 2, HIP = 5, SHOULDER = 10, NECK = 11, CHIN = 12, HALO_GAP = 3 };

/* Where a puppet is put together. */
struct workbench {
    const struct sprites *sprites;
    const struct costume *costume;
    const struct pose *pose;
    rgba pixels[BENCH_HEIGHT][BENCH_WIDTH];
};

static const struct image *find_owned(const struct workbench *bench, const char *owner,
                                      const char *part, const char *variant) {
    if (variant == NULL) {
        return sprite_find(bench->sprites, "%s_%s", owner, part);
    }
    const struct image *image = sprite_find(bench->sprites, "%s_%s_%s", owner, part, variant);
    /* Only a bow has a pose of its own for the end of the charge. */
    const bool falls_back = image == NULL && strcmp(variant, "ready") == 0;
    return falls_back ? sprite_find(bench->sprites, "%s_%s_charge", owner, part) : image;
}

static const struct image *find_part(const struct workbench *bench, const char *part,
                                     const char *variant) {
    const struct image *own = find_owned(bench, bench->costume->sprite, part, variant);
    return own != NULL ? own : find_owned(bench, bench->costume->family, part, variant);
}

static rgba recolour(const struct workbench *bench, rgba pixel) {
    const rgba colour = bench->costume->colour;
    switch (pixel) {
    case KEY_COLOUR:
        return colour;
    case KEY_SHADE:
        return colour_mix(colour, COLOUR_INK, 0.3);
    case KEY_LIGHT:
        return colour_mix(colour, COLOUR_WHITE, 0.35);
    case KEY_EYELID:
        return bench->pose->dazed ? COLOUR_SKIN : pixel;
    default:
        return pixel;
    }
}

static ch_cell find_joint(const struct image *part) {
    for (int index = 0; index < part->width * part->height; index++) {
        if (part->pixels[index] == KEY_JOINT) {
            return (ch_cell){index % part->width, index / part->width};
        }
    }
    return (ch_cell){part->width / 2, part->height - 1};
}

/* Hangs a part with its joint `ahead` of the feet and `up` from them. Returns how high it
   reaches. */
static int hang(struct workbench *bench, const struct image *part, int ahead, int up) {
    if (part == NULL) {
        return up;
    }
    const ch_cell joint = find_joint(part);
    for (int y = 0; y < part->height; y++) {
        for (int x = 0; x < part->width; x++) {
            const rgba *pixel = &part->pixels[y * part->width + x];
            const rgba shown = *pixel != KEY_JOINT ? *pixel : x + 1 < part->width ? pixel[1] : 0;
            const int to_x = FEET_X + ahead + x - joint.x;
            const int to_y = FEET_Y - up + y - joint.y;
            if (shown != 0 && to_x > 0 && to_x < BENCH_WIDTH - 1 && to_y > 0 &&
                to_y < BENCH_HEIGHT - 1) {
                bench->pixels[to_y][to_x] = recolour(bench, shown);
            }
        }
    }
    return up + joint.y;
}

static void outline(struct workbench *bench) {
    rgba before[BENCH_HEIGHT][BENCH_WIDTH];
    for (int y = 0; y < BENCH_HEIGHT; y++) {
        for (int x = 0; x < BENCH_WIDTH; x++) {
            before[y][x] = bench->pixels[y][x] == KEY_STRING ? 0 : bench->pixels[y][x];
        }
    }
    for (int y = 1; y < BENCH_HEIGHT - 1; y++) {
        for (int x = 1; x < BENCH_WIDTH - 1; x++) {
            const rgba beside =
                before[y - 1][x] | before[y + 1][x] | before[y][x - 1] | before[y][x + 1];
            if (bench->pixels[y][x] == 0 && beside != 0) {
                bench->pixels[y][x] = COLOUR_OUTLINE;
            }
        }
    }
}

static void assemble(struct workbench *bench) {
    const struct pose *pose = bench->pose;
    const int shoulders = pose->lean / 2;
    const int shoulder_height = SHOULDER - pose->crouch;
    const int head_height = CHIN - pose->crouch - pose->dazed;
    const struct image *wings = find_part(bench, "wings", pose->wings);
    if (!pose->from_behind) {
        hang(bench, wings, shoulders - 3, shoulder_height);
    }
    hang(bench, find_part(bench, "legs", pose->legs), 0, HIP - pose->crouch);
    hang(bench, find_part(bench, "coat", NULL), shoulders, NECK - pose->crouch);
    const struct image *head = find_part(bench, "head", pose->from_behind ? "back" : NULL);
    const int crown = hang(bench, head, pose->lean, head_height);
    const struct image *arm = find_part(bench, pose->arm, pose->phase);
    hang(bench, arm != NULL ? arm : find_part(bench, "rest", NULL),
         pose->from_behind ? 0 : shoulders + 1, shoulder_height);
    if (pose->from_behind) {
        hang(bench, wings, 0, shoulder_height - 2);
    }
    outline(bench);
    if (!pose->dazed) {
        hang(bench, find_part(bench, "halo", NULL), pose->lean, crown + HALO_GAP);
    }
}

const struct image *figure_find(const struct sprites *sprites, const struct costume *costume,
                                const char *state) {
    return state != NULL ? sprite_find(sprites, "%s_figure_%s", costume->sprite, state) : NULL;
}

/* The most particular picture that the sheet has for the pose. NULL when it has no whole figure. */
static const struct image *choose_figure(const struct workbench *bench) {
    const struct pose *pose = bench->pose;
    const char *phase = pose->phase != NULL ? pose->phase : "";
    const char *plainer = strcmp(phase, "ready") == 0 ? "charge" : phase;
    const ch_short_text exact = ch_short_print("%s_%s", pose->arm, phase);
    const ch_short_text near = ch_short_print("%s_%s", pose->arm, plainer);
    const char *const states[] = {exact.text,
                                  near.text,
                                  pose->hides ? "shelter" : NULL,
                                  pose->hides ? NULL : phase,
                                  pose->hides ? NULL : plainer,
                                  pose->gait,
                                  "rest"};
    const struct image *figure = NULL;
    for (int index = 0; index < CH_COUNT(states) && figure == NULL; index++) {
        figure = figure_find(bench->sprites, bench->costume, states[index]);
    }
    return figure;
}

/* Keeps only the part of the bench that is drawn on. */
static bool cut_out(const struct workbench *bench, struct puppet *puppet) {
    struct box used = {FEET_X, FEET_Y - 1, FEET_X + 1, FEET_Y};
    for (int y = 0; y < BENCH_HEIGHT; y++) {
        for (int x = 0; x < BENCH_WIDTH; x++) {
            if (bench->pixels[y][x] != 0) {
                used = (struct box){ch_min(used.left, x), ch_min(used.top, y),
                                    ch_max(used.right, x + 1), ch_max(used.bottom, y + 1)};
            }
        }
    }
    const int width = used.right - used.left;
    if (!image_resize(&puppet->image, width, used.bottom - used.top)) {
        return false;
    }
    for (int y = used.top; y < used.bottom; y++) {
        memcpy(puppet->image.pixels + (ptrdiff_t)(y - used.top) * width,
               &bench->pixels[y][used.left], (size_t)width * sizeof(rgba));
    }
    puppet->feet = (ch_cell){FEET_X - used.left, FEET_Y - used.top};
    return true;
}

static uint64_t puppet_key(const struct costume *costume, const struct pose *pose) {
    uint64_t key = CH_HASH_START;
    const char *names[] = {costume->sprite,
                           costume->family,
                           pose->legs,
                           pose->wings,
                           pose->arm,
                           pose->phase ? pose->phase : "",
                           pose->gait ? pose->gait : ""};
    for (int index = 0; index < CH_COUNT(names); index++) {
        ch_hash_text(&key, names[index]);
    }
    CH_HASH_INTS(&key, costume->colour, pose->lean, pose->crouch, pose->dazed, pose->from_behind,
                 pose->hides);
    return key;
}

const struct puppet *puppet_find(struct wardrobe *wardrobe, const struct sprites *sprites,
                                 const struct costume *costume, const struct pose *pose) {
    const uint64_t key = puppet_key(costume, pose);
    struct puppet *puppet = &wardrobe->puppets[(key >> 32) % PUPPETS_KEPT];
    if (puppet->key == key) {
        return puppet;
    }
    struct workbench bench = {.sprites = sprites, .costume = costume, .pose = pose};
    const struct image *figure = choose_figure(&bench);
    if (figure != NULL) {
        hang(&bench, figure, 0, SOLE);
        outline(&bench);
    } else {
        assemble(&bench);
    }
    const bool is_made = cut_out(&bench, puppet);
    puppet->key = is_made ? key : 0;
    return is_made ? puppet : NULL;
}

void puppet_draw(const struct canvas *canvas, const struct puppet *puppet, ch_vec2 feet,
                 double pixel_size, const struct image_style *style) {
    if (puppet == NULL) {
        return;
    }
    const struct image *image = &puppet->image;
    const double behind = puppet->feet.x + 0.5;
    const double left = style->flipped ? image->width - behind : behind;
    canvas_image(canvas, image,
                 rect_at(round(feet.x - left * pixel_size),
                         round(feet.y - puppet->feet.y * pixel_size), image->width * pixel_size,
                         image->height * pixel_size),
                 style);
}

void wardrobe_free(struct wardrobe *wardrobe) {
    for (int index = 0; index < PUPPETS_KEPT; index++) {
        image_free(&wardrobe->puppets[index].image);
    }
}
