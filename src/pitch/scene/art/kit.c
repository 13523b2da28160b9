#include "pitch/scene/view.h"

enum { DARKEST_ON_CHROME = 70 };

static const rgba hairs[] = {RGB(0xE9B94E), RGB(0x2A2026), RGB(0x7A4326), RGB(0xC8622D),
                             RGB(0x4A3226)};
static const rgba dark_hairs[] = {RGB(0x2A2026), RGB(0x4A3226)};
static const rgba skins[] = {RGB(0xF6C9A0), RGB(0x9A6541), RGB(0xE0A47E),
                             RGB(0xF6C9A0), RGB(0x7A4E33), RGB(0xC98E62)};

struct looks {
    rgba skin;
    rgba hair;
};

/* Drawn by lot, and the same in every match. */
static struct looks looks_of(int index) {
    const int lot = (int)(ch_scramble((uint64_t)index + 1) & 0xFFFF);
    const rgba skin = skins[lot % CH_COUNT(skins)];
    if (skin == skins[0]) {
        return (struct looks){skin, hairs[lot % CH_COUNT(hairs)]};
    }
    return (struct looks){skin, dark_hairs[lot / 8 % CH_COUNT(dark_hairs)]};
}

struct dye {
    rgba key; /* as in assets/sprites/pitch.txt */
    rgba colour;
};

const struct image *kit_dress(const ch_match *match, int index, const struct image *sprite,
                              struct costume *costume) {
    if (!sprite || sprite->width * sprite->height > MAX_FIGURE_PIXELS) {
        return NULL;
    }
    const ch_team *team = &match->teams[ch_footballer_team(index)];
    const bool keeper = ch_footballer_number(index) == CH_KEEPER;
    const ch_kit_pattern pattern = keeper ? CH_KIT_PLAIN : team->pattern;
    const rgba shirt = RGB(keeper ? team->keeper_shirt : team->shirt);
    const rgba trim = RGB(team->trim);
    const struct looks looks = looks_of(index);
    const struct dye dyes[] = {
        {RGB(0xE9B94E), looks.hair},                               /* hair */
        {RGB(0xF6C9A0), looks.skin},                               /* skin */
        {RGB(0xF0BD90), keeper ? COLOUR_WHITE : looks.skin},       /* hands */
        {RGB(0xEE3F48), shirt},                                    /* shirt */
        {RGB(0xFFFFFF), pattern == CH_KIT_HOOPS ? trim : shirt},   /* a hoop */
        {RGB(0xD8323C), pattern == CH_KIT_STRIPES ? trim : shirt}, /* a stripe */
        {RGB(0xF4F4F4), pattern == CH_KIT_PLAIN ? shirt : trim},   /* both */
        {RGB(0xE8ECF4), RGB(team->shorts)},                        /* shorts */
        {RGB(0xC92F3A), pattern == CH_KIT_STRIPES ? trim : shirt}, /* socks */
    };
    for (int pixel = 0; pixel < sprite->width * sprite->height; pixel++) {
        costume->pixels[pixel] = sprite->pixels[pixel];
        for (int dye = 0; dye < CH_COUNT(dyes); dye++) {
            if (sprite->pixels[pixel] == dyes[dye].key) {
                costume->pixels[pixel] = dyes[dye].colour;
            }
        }
    }
    costume->image = (struct image){sprite->width, sprite->height, costume->pixels};
    return &costume->image;
}

void team_mark_draw(const struct canvas *canvas, ch_vec2 centre, double radius, int team,
                    rgba colour) {
    if (team == CH_HOME) {
        canvas_disc(canvas, centre, radius, colour);
    } else {
        canvas_diamond(canvas, centre, radius * 1.25, colour);
    }
}

rgba team_colour(const ch_team *team) {
    return colour_brightness(team->shirt) < DARKEST_ON_CHROME
               ? colour_mix(RGB(team->shirt), COLOUR_TEXT, 0.75)
               : RGB(team->shirt);
}

void team_badge_draw(const struct canvas *canvas, ch_vec2 centre, const ch_match *match, int team) {
    team_mark_draw(canvas, centre, 6, team, team_colour(&match->teams[team]));
    team_mark_draw(canvas, centre, 4.7, team, RGB(match->teams[team].shirt));
}
