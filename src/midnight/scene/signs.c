/* Chooses the signs that suit the zoom, and writes those that find room. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/marks.h"
#include "midnight/scene/view.h"

enum { SIGN_HEIGHT = 14, NIGHT_GAP = 5, MAX_NAME_GAP = 12, MAX_TAG_GAP = 48 };

/* Of one kind in a frame, so that a great realm does not stall it. */
enum { MAX_TRIES = 200 };

#define COLOUR_REGION RGB(0x5E649A)
#define COLOUR_NIGHT RGB(0xB3264F)

/* From the weightiest. */
enum rank { RANK_CAPITAL, RANK_CITADEL, RANK_KEEP, RANK_BARE };

enum backing { BACKING_HALO, BACKING_PALE, BACKING_SOLID };

struct name_sign {
    ch_short_text name; /* may be empty */
    int night;          /* of its fall, written after the name; 0 for none */
    rgba colour;
    enum backing backing;
};

/* Puts each sign back on its usual side. */
static void reset_sides(const struct moment *moment) {
    struct signs *signs = &moment->view->signs;
    *signs = (struct signs){.selection_side = SIDE_ABOVE,
                            .detail = moment->detail,
                            .load_count = moment->context->load_count};
    for (int index = 0; index < CH_COUNT(signs->loop_sides); index++) {
        signs->loop_sides[index] = SIDE_LEFT;
    }
}

void signs_avoid(const struct moment *moment, struct rect area) {
    room_take(&moment->view->signs.room, area);
}

void signs_begin(const struct moment *moment) {
    struct signs *signs = &moment->view->signs;
    if (signs->detail != moment->detail || signs->load_count != moment->context->load_count) {
        reset_sides(moment);
    }
    room_clear(&signs->room, war_cards_free_area(moment));
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        if (waypoint_is_blob(moment, index) && moment->detail > DETAIL_DOTS) {
            signs_avoid(moment, waypoint_bounds(moment, index));
        }
    }
}

bool signs_claim_badge(const struct moment *moment, struct rect subject, double size,
                       struct rect *spot) {
    enum side side = SIDE_ABOVE;
    const struct claim claim = {subject, {size, size}, &side, MAX_NAME_GAP, .insists = true};
    return room_claim(&moment->view->signs.room, claim, spot);
}

void signs_draw_tag(const struct moment *moment, const struct canvas *canvas, struct rect subject,
                    enum side *side, rgba colour, const char *text) {
    enum side above = SIDE_ABOVE;
    struct rect spot = tag_bounds(canvas, rect_centre(subject), text);
    struct claim claim = {subject, {spot.width, spot.height}, &above, MAX_TAG_GAP, .insists = true};
    if (side != NULL) {
        claim.side = side;
    }
    if (room_claim(&moment->view->signs.room, claim, &spot)) {
        tag_draw(canvas, rect_centre(spot), colour, text);
    }
}

static ch_vec2 loop_size(const struct moment *moment) {
    const double size = moment->detail == DETAIL_NEAR ? 22 : 15;
    return ch_vec(size, size);
}

/* A selected waypoint's ring stands outside its brackets. */
static struct rect loop_subject(const struct moment *moment, int waypoint) {
    const bool is_selected =
        thing_equal(moment->view->selected, (struct thing){THING_WAYPOINT, waypoint});
    return rect_inset(waypoint_bounds(moment, waypoint), is_selected ? -BRACKET_GAP : 0);
}

struct rect signs_loop_bounds(const struct moment *moment, int waypoint) {
    return spot_beside(loop_subject(moment, waypoint), loop_size(moment),
                       moment->view->signs.loop_sides[waypoint]);
}

void signs_draw_loops(const struct moment *moment, const struct canvas *canvas) {
    struct signs *signs = &moment->view->signs;
    if (!plan_is_shown(moment) || moment->view->plan_alone || moment->detail == DETAIL_DOTS) {
        return;
    }
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        const int loops = waypoint_loops(moment->realm, index);
        if (loops == 0) {
            continue;
        }
        const struct claim claim = {loop_subject(moment, index), loop_size(moment),
                                    &signs->loop_sides[index], .insists = moment->context->editing};
        struct rect spot;
        if (room_claim(&signs->room, claim, &spot)) {
            loop_draw(canvas, spot, loops);
        }
    }
}

/* `claim` needs only its subject and its side. */
static void draw_name(const struct moment *moment, const struct canvas *canvas,
                      const struct name_sign *sign, struct claim claim) {
    const bool is_solid = sign->backing == BACKING_SOLID;
    const enum font font = is_solid || moment->detail == DETAIL_NEAR ? FONT_LABEL : FONT_SMALL;
    const double padding = is_solid ? 6 : 3;
    const ch_short_text night =
        sign->night > 0 ? ch_number_format(sign->night, 0) : (ch_short_text){""};
    const double gap = sign->night > 0 && sign->name.text[0] != '\0' ? NIGHT_GAP : 0;
    const double width =
        text_width(canvas, font, sign->name.text) + gap + text_width(canvas, font, night.text);
    claim.size = ch_vec(width + 2 * padding, is_solid ? TAG_HEIGHT : SIGN_HEIGHT);
    claim.max_gap = claim.insists ? MAX_TAG_GAP : MAX_NAME_GAP;
    struct rect spot;
    if (width == 0 || !room_claim(&moment->view->signs.room, claim, &spot)) {
        return;
    }
    struct text_style style = {.font = font, is_solid ? COLOUR_WHITE : sign->colour};
    if (sign->backing == BACKING_HALO) {
        style.halo = moment->detail == DETAIL_NEAR ? COLOUR_HALO : 0;
    } else {
        canvas_round_rect(canvas, spot, CORNER_RADIUS,
                          is_solid ? sign->colour : colour_fade(COLOUR_WHITE, 0.9));
    }
    ch_vec2 at = {spot.x + padding, rect_centre(spot).y};
    at.x += text_draw(canvas, at, style, "%s", sign->name.text) + gap;
    style.colour = is_solid ? COLOUR_PALE_NIGHT : COLOUR_NIGHT;
    text_draw(canvas, at, style, "%s", night.text);
}

static enum rank rank_of(const ch_realm *realm, int waypoint) {
    const int stronghold = realm->waypoints[waypoint].stronghold;
    if (stronghold == CH_NONE) {
        return RANK_BARE;
    }
    if (stronghold == realm->story.capital || stronghold == realm->story.dark_capital) {
        return RANK_CAPITAL;
    }
    return realm->strongholds[stronghold].citadel ? RANK_CITADEL : RANK_KEEP;
}

/* From afar only the capitals are solid, so that they draw the eye. */
static enum backing backing_of(const struct moment *moment, enum rank rank) {
    if (rank > RANK_CITADEL) {
        return BACKING_HALO;
    }
    return rank == RANK_CAPITAL || moment->detail == DETAIL_NEAR ? BACKING_SOLID : BACKING_PALE;
}

static struct name_sign sign_of_place(const struct moment *moment, int waypoint) {
    const ch_realm *realm = moment->realm;
    const struct view *view = moment->view;
    const bool *overlays = moment->context->overlays;
    const int stronghold = realm->waypoints[waypoint].stronghold;
    const bool is_free =
        stronghold != CH_NONE && moment_owner(moment, stronghold) != CH_BANNER_DARK;
    const bool is_tagged = thing_equal(view->selected, (struct thing){THING_WAYPOINT, waypoint});
    struct name_sign sign = {.colour = is_free ? COLOUR_FREE_TAG : COLOUR_DARK_TAG,
                             .backing = backing_of(moment, rank_of(realm, waypoint))};
    if (overlays[OVERLAY_NAMES] && realm->waypoints[waypoint].name[0] != '\0' && !is_tagged) {
        sign.name = waypoint_short_name(realm, waypoint);
    }
    if (overlays[OVERLAY_NIGHTS] && is_free && !view->plan_alone) {
        sign.night = outlook_night(&view->outlook, stronghold);
    }
    return sign;
}

static void name_places(const struct moment *moment, const struct canvas *canvas, enum rank rank) {
    int tries = 0;
    for (int index = 0; index < moment->realm->waypoint_count && tries < MAX_TRIES; index++) {
        const ch_vec2 point = moment_cell_point(moment, moment->realm->waypoints[index].cell);
        if (moment_shows(moment, point, 0) && rank_of(moment->realm, index) == rank) {
            const struct name_sign sign = sign_of_place(moment, index);
            draw_name(moment, canvas, &sign,
                      (struct claim){.subject = waypoint_bounds(moment, index),
                                     .side = &moment->view->signs.place_sides[index],
                                     .insists = rank == RANK_CAPITAL});
            tries++;
        }
    }
}

/* Those who are yours, or else the others. The selected one has his tag. */
static void name_lords(const struct moment *moment, const struct canvas *canvas, bool recruited) {
    struct view *view = moment->view;
    int tries = 0;
    for (int index = 0; index < view->muster.count && tries < MAX_TRIES; index++) {
        const struct figure *figure = &view->muster.figures[index];
        const struct thing lord = figure->thing;
        if (lord.kind == THING_LORD && !thing_equal(lord, view->selected) &&
            moment->war.lords[lord.index].recruited == recruited) {
            const struct name_sign sign = {lord_short_name(moment->realm, lord.index),
                                           .colour = COLOUR_FREE_TAG, BACKING_PALE};
            enum side *side =
                &view->signs.lord_sides[lord.index % CH_COUNT(view->signs.lord_sides)];
            draw_name(moment, canvas, &sign, (struct claim){figure->bounds, .side = side});
            tries++;
        }
    }
}

/* From afar a region's name has no halo, and can be read only on open land. */
static bool is_legible(const struct moment *moment, ch_cell cell) {
    const int half_width = 3; /* of a name, in cells */
    for (int x = cell.x - half_width; x <= cell.x + half_width; x++) {
        if (ch_terrain_is_rough(ch_realm_terrain(moment->realm, (ch_cell){x, cell.y}))) {
            return moment->detail == DETAIL_NEAR;
        }
    }
    return true;
}

static void name_regions(const struct moment *moment, const struct canvas *canvas) {
    struct signs *signs = &moment->view->signs;
    int tries = 0;
    for (int index = 0; index < moment->realm->region_count && tries < MAX_TRIES; index++) {
        const ch_cell cell = moment->realm->regions[index].cell;
        const ch_vec2 point = moment_cell_point(moment, cell);
        if (moment_shows(moment, point, 0) && is_legible(moment, cell)) {
            const struct name_sign sign = {region_short_name(moment->realm, index),
                                           .colour = COLOUR_REGION, BACKING_HALO};
            /* Below this is just on its cell. */
            const struct rect subject = {point.x, point.y - SIGN_HEIGHT / 2.0, 0, 0};
            enum side *side = &signs->region_sides[index % CH_COUNT(signs->region_sides)];
            draw_name(moment, canvas, &sign, (struct claim){subject, .side = side});
            tries++;
        }
    }
}

void signs_draw_names(const struct moment *moment, const struct canvas *canvas) {
    const bool shows_names = moment->context->overlays[OVERLAY_NAMES];
    name_places(moment, canvas, RANK_CAPITAL);
    if (moment->detail == DETAIL_DOTS) {
        return;
    }
    if (shows_names) {
        name_lords(moment, canvas, true);
    }
    name_places(moment, canvas, RANK_CITADEL);
    if (moment->detail == DETAIL_NEAR) {
        name_places(moment, canvas, RANK_KEEP);
        name_places(moment, canvas, RANK_BARE);
    }
    if (shows_names && moment->detail == DETAIL_NEAR) {
        name_lords(moment, canvas, false);
    }
    if (shows_names && moment->detail >= DETAIL_FAR && !moment->view->plan_alone) {
        name_regions(moment, canvas);
    }
}
