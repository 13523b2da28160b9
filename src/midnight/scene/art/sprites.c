/* Which sprite stands for what. */
#include "midnight/scene/view.h"

#include "core/text.h"

static const struct {
    const char *near;
    const char *far; /* NULL when it has no smaller self */
} names[SPRITE_COUNT] = {
    [SPRITE_KEEP] = {"keep_free", "keep_free_far"},
    [SPRITE_DARK_KEEP] = {"keep_dark", "keep_dark_far"},
    [SPRITE_CITADEL] = {"citadel_free", "citadel_free_far"},
    [SPRITE_DARK_CITADEL] = {"citadel_dark", "citadel_dark_far"},
    [SPRITE_CAPITAL] = {"capital_free", NULL},
    [SPRITE_DARK_CAPITAL] = {"capital_dark", NULL},
    [SPRITE_WARRIORS] = {"regiment", NULL},
    [SPRITE_WARRIORS_STRIDE] = {"regiment_stride", NULL},
    [SPRITE_RIDERS] = {"riders", NULL},
    [SPRITE_RIDERS_STRIDE] = {"riders_stride", NULL},
    [SPRITE_LORD] = {"lord", NULL},
    [SPRITE_LORD_AFOOT] = {"lord_afoot", NULL},
    [SPRITE_LORD_WINGED] = {"lord_winged", NULL},
    [SPRITE_MOUNTAIN] = {"mountain", "mountain_far"},
    [SPRITE_BIG_MOUNTAIN] = {"mountain_big", "mountain"},
    [SPRITE_TWIN_MOUNTAIN] = {"mountain_twin", "mountain"},
    [SPRITE_PINE] = {"pine", "pine_far"},
    [SPRITE_DOWNS] = {"downs", "downs_far"},
    [SPRITE_ICE] = {"ice_shards", NULL},
    [SPRITE_VILLAGE] = {"village", NULL},
    [SPRITE_TOWER] = {"watchtower", NULL},
    [SPRITE_HENGE] = {"henge", NULL},
    [SPRITE_SNOWHALL] = {"snowhall", NULL},
    [SPRITE_RUIN] = {"ruined_keep", NULL},
    [SPRITE_LITH] = {"lith", NULL},
    [SPRITE_CAVERN] = {"cavern", NULL},
    [SPRITE_PEAK] = {"peak", NULL},
    [SPRITE_TWIN_PEAKS] = {"twin_peaks", NULL},
    [SPRITE_TALL_PINE] = {"tall_pine", NULL},
    [SPRITE_SIGNPOST] = {"signpost", NULL},
    [SPRITE_CROWN] = {"ice_crown", NULL},
    [SPRITE_RING] = {"moon_ring", NULL},
    [SPRITE_MOON] = {"crescent", NULL},
    [SPRITE_SWORDS] = {"crossed_swords", NULL},
    [SPRITE_FOLLOW] = {"emblem_follow", NULL},
    [SPRITE_WANDER] = {"emblem_wander", NULL},
    [SPRITE_GOTO] = {"emblem_goto", NULL},
    [SPRITE_ROUTE] = {"emblem_route", NULL},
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
    for (int id = 0; id < SPRITE_COUNT; id++) {
        const char *far = names[id].far;
        art->near[id] = find(sprites, names[id].near);
        art->far[id] = far != NULL ? find(sprites, far) : art->near[id];
    }
}

enum sprite_id sprite_of_stronghold(const ch_realm *realm, int stronghold, ch_banner owner) {
    const bool dark = owner == CH_BANNER_DARK;
    if (stronghold == realm->story.capital || stronghold == realm->story.dark_capital) {
        return dark ? SPRITE_DARK_CAPITAL : SPRITE_CAPITAL;
    }
    if (realm->strongholds[stronghold].citadel) {
        return dark ? SPRITE_DARK_CITADEL : SPRITE_CITADEL;
    }
    return dark ? SPRITE_DARK_KEEP : SPRITE_KEEP;
}

enum sprite_id sprite_of_regiment(ch_troop troop, bool striding) {
    if (troop == CH_RIDERS) {
        return striding ? SPRITE_RIDERS_STRIDE : SPRITE_RIDERS;
    }
    return striding ? SPRITE_WARRIORS_STRIDE : SPRITE_WARRIORS;
}

enum sprite_id sprite_of_lord(const ch_realm_lord *lord, bool mounted) {
    if (lord->flies) {
        return SPRITE_LORD_WINGED;
    }
    return mounted ? SPRITE_LORD : SPRITE_LORD_AFOOT;
}

enum sprite_id sprite_of_terrain(ch_terrain terrain) {
    switch (terrain) {
    case CH_MOUNTAIN:
        return SPRITE_MOUNTAIN;
    case CH_FOREST:
        return SPRITE_PINE;
    case CH_DOWNS:
        return SPRITE_DOWNS;
    case CH_FROZEN_WASTE:
        return SPRITE_ICE;
    default:
        return terrain >= CH_VILLAGE && terrain <= CH_CAVERN
                   ? (enum sprite_id)(SPRITE_VILLAGE + (terrain - CH_VILLAGE))
                   : SPRITE_NONE;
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

struct image_style order_style(ch_regiment_order order) {
    static const struct {
        rgba lit;
        rgba shaded;
    } coats[] = {
        [CH_ORDER_FOLLOW] = {RGB(0x3A2F58), RGB(0x261A3B)},
        [CH_ORDER_WANDER] = {RGB(0xC24BF0), RGB(0x8A2BB8)},
        [CH_ORDER_GOTO] = {RGB(0x8E98AE), RGB(0x5F6880)},
        [CH_ORDER_ROUTE] = {COLOUR_DOOMDARK, RGB(0xB3264F)},
    };
    return (struct image_style){.swaps = {{coats[CH_ORDER_ROUTE].lit, coats[order].lit},
                                          {coats[CH_ORDER_ROUTE].shaded, coats[order].shaded}}};
}
