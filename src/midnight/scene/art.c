/* Which sprite stands for what. */
#include "midnight/scene/art.h"

#include "core/text.h"

static const struct {
    const char *near;
    const char *far; /* NULL when it has no smaller self */
} names[PICTURE_COUNT] = {
    [PICTURE_KEEP] = {"keep_free", "keep_free_far"},
    [PICTURE_DARK_KEEP] = {"keep_dark", "keep_dark_far"},
    [PICTURE_CITADEL] = {"citadel_free", "citadel_free_far"},
    [PICTURE_DARK_CITADEL] = {"citadel_dark", "citadel_dark_far"},
    [PICTURE_CAPITAL] = {"capital_free", NULL},
    [PICTURE_DARK_CAPITAL] = {"capital_dark", NULL},
    [PICTURE_WARRIORS] = {"regiment", NULL},
    [PICTURE_WARRIORS_STRIDE] = {"regiment_stride", NULL},
    [PICTURE_RIDERS] = {"riders", NULL},
    [PICTURE_RIDERS_STRIDE] = {"riders_stride", NULL},
    [PICTURE_LORD] = {"lord", NULL},
    [PICTURE_LORD_AFOOT] = {"lord_afoot", NULL},
    [PICTURE_LORD_WINGED] = {"lord_winged", NULL},
    [PICTURE_MOUNTAIN] = {"mountain", "mountain_far"},
    [PICTURE_BIG_MOUNTAIN] = {"mountain_big", "mountain"},
    [PICTURE_TWIN_MOUNTAIN] = {"mountain_twin", "mountain"},
    [PICTURE_PINE] = {"pine", "pine_far"},
    [PICTURE_DOWNS] = {"downs", "downs_far"},
    [PICTURE_ICE] = {"ice_shards", NULL},
    [PICTURE_VILLAGE] = {"village", NULL},
    [PICTURE_TOWER] = {"watchtower", NULL},
    [PICTURE_HENGE] = {"henge", NULL},
    [PICTURE_SNOWHALL] = {"snowhall", NULL},
    [PICTURE_RUIN] = {"ruined_keep", NULL},
    [PICTURE_LITH] = {"lith", NULL},
    [PICTURE_CAVERN] = {"cavern", NULL},
    [PICTURE_PEAK] = {"peak", NULL},
    [PICTURE_TWIN_PEAKS] = {"twin_peaks", NULL},
    [PICTURE_TALL_PINE] = {"tall_pine", NULL},
    [PICTURE_SIGNPOST] = {"signpost", NULL},
    [PICTURE_CROWN] = {"ice_crown", NULL},
    [PICTURE_RING] = {"moon_ring", NULL},
    [PICTURE_MOON] = {"crescent", NULL},
    [PICTURE_SWORDS] = {"crossed_swords", NULL},
};

static const struct image *find(const struct sprites *sprites, const char *name) {
    static uint32_t clear_pixel;
    static const struct image nothing = {1, 1, &clear_pixel};
    const struct image *sprite = sprite_find(sprites, "%s", name);
    return sprite != NULL ? sprite : &nothing;
}

void art_find(struct art *art, const struct sprites *sprites) {
    if (art->near[0] != NULL) {
        return;
    }
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        const char *far = names[picture].far;
        art->near[picture] = find(sprites, names[picture].near);
        art->far[picture] = far != NULL ? find(sprites, far) : art->near[picture];
    }
}

enum picture picture_of_stronghold(const ch_realm *realm, int stronghold, ch_banner owner) {
    const bool dark = owner == CH_BANNER_DARK;
    if (stronghold == realm->story.capital || stronghold == realm->story.dark_capital) {
        return dark ? PICTURE_DARK_CAPITAL : PICTURE_CAPITAL;
    }
    if (realm->strongholds[stronghold].citadel) {
        return dark ? PICTURE_DARK_CITADEL : PICTURE_CITADEL;
    }
    return dark ? PICTURE_DARK_KEEP : PICTURE_KEEP;
}

enum picture picture_of_regiment(ch_troop troop, bool striding) {
    if (troop == CH_RIDERS) {
        return striding ? PICTURE_RIDERS_STRIDE : PICTURE_RIDERS;
    }
    return striding ? PICTURE_WARRIORS_STRIDE : PICTURE_WARRIORS;
}

enum picture picture_of_lord(const ch_realm_lord *lord, bool mounted) {
    if (lord->flies) {
        return PICTURE_LORD_WINGED;
    }
    return mounted ? PICTURE_LORD : PICTURE_LORD_AFOOT;
}

enum picture picture_of_terrain(ch_terrain terrain) {
    switch (terrain) {
    case CH_MOUNTAIN:
        return PICTURE_MOUNTAIN;
    case CH_FOREST:
        return PICTURE_PINE;
    case CH_DOWNS:
        return PICTURE_DOWNS;
    case CH_FROZEN_WASTE:
        return PICTURE_ICE;
    default:
        return terrain >= CH_VILLAGE && terrain <= CH_CAVERN
                   ? (enum picture)(PICTURE_VILLAGE + (terrain - CH_VILLAGE))
                   : PICTURE_NONE;
    }
}

ch_random scatter_dice(ch_cell cell) {
    return ch_random_seeded((uint64_t)cell.y * CH_MAX_MAP_SIDE + (uint64_t)cell.x);
}

struct image_style banner_style(ch_banner banner) {
    struct image_style style = {0};
    if (banner == CH_BANNER_FEY || banner == CH_BANNER_TARG) {
        style.swaps[0].from = COLOUR_FREE;
        style.swaps[0].to = banner == CH_BANNER_FEY ? RGB(0x1FAF7A) : RGB(0xE8A020);
    }
    return style;
}

ch_banner banner_of_lord(const ch_realm_lord *lord) {
    const int banner = ch_text_index(ch_banner_words, lord->race);
    return banner > CH_BANNER_DARK ? (ch_banner)banner : CH_BANNER_FREE;
}
