/* Finds room for names, and writes them. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum { SIGN_HEIGHT = 13, MOST_NAME_BYTES = 40, MOST_TRIES = 400, MOST_TAG_GAP = 40 };
enum side { SIDE_BELOW, SIDE_RIGHT, SIDE_LEFT, SIDE_ABOVE, SIDE_COUNT };

#define COLOUR_REGION RGB(0x5E649A)
#define COLOUR_FORECAST RGB(0xA3264F)
#define COLOUR_QUIET_FORECAST RGB(0x96688C)

/* At most `end` bytes of it, and never much more than MOST_NAME_BYTES. */
static ch_place_name cut(const char *name, size_t end) {
    size_t length = 0;
    while (length < end && length < MOST_NAME_BYTES) {
        uint32_t character = 0;
        length += (size_t)ch_utf8_read(name + length, &character);
    }
    ch_place_name result;
    snprintf(result.text, sizeof result.text, "%.*s%s", (int)length, name, length < end ? "…" : "");
    return result;
}

static ch_place_name name_in_short(const char *name) {
    for (const char *of = strstr(name, " of "); of != NULL; of = strstr(name, " of ")) {
        name = of + strlen(" of ");
    }
    const char *epithet = strstr(name, " the ");
    return cut(name, epithet != NULL ? (size_t)(epithet - name) : strlen(name));
}

/* A stronghold's picture says "Keep of" for it; "The Gap of Emberlea" has to stay whole. */
ch_place_name waypoint_short_name(const ch_realm *realm, int waypoint) {
    const ch_place_name name = ch_realm_waypoint_name(realm, waypoint);
    return realm->waypoints[waypoint].stronghold == CH_NONE ? cut(name.text, strlen(name.text))
                                                            : name_in_short(name.text);
}

/* A lord with a name of his own goes by it, so as not to be taken for his keep. */
ch_place_name lord_short_name(const ch_realm *realm, int lord) {
    static const char *const titles[] = {"The ", "Lord ", "Lady "};
    const char *name = realm->lords[lord].name;
    for (int index = 0; index < CH_COUNT(titles); index++) {
        if (strncmp(name, titles[index], strlen(titles[index])) == 0) {
            return name_in_short(name);
        }
    }
    return cut(name, strcspn(name, " ,"));
}

ch_place_name thing_name(const ch_realm *realm, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return waypoint_short_name(realm, thing.index);
    }
    if (thing.kind == THING_LORD) {
        return lord_short_name(realm, thing.index);
    }
    ch_place_name name;
    snprintf(name.text, sizeof name.text, "Regiment %d", thing.index + 1);
    return name;
}

static void take(struct signs *signs, struct rect area) {
    if (signs->count < MOST_SIGNS) {
        signs->taken[signs->count++] = area;
    }
}

static bool is_in_view(const struct moment *moment, struct rect area) {
    return moment_shows(moment, ch_vec(area.x, area.y), 0) &&
           moment_shows(moment, ch_vec(area.x + area.width, area.y + area.height + LEGEND_HEIGHT),
                        0);
}

static bool is_free(const struct moment *moment, struct rect area) {
    const struct signs *signs = &moment->view->signs;
    if (signs->count == MOST_SIGNS || !is_in_view(moment, area)) {
        return false;
    }
    for (int index = 0; index < signs->count; index++) {
        if (rect_overlaps(signs->taken[index], area)) {
            return false;
        }
    }
    return true;
}

static struct rect beside(struct rect subject, enum side side, double width, double height) {
    static const ch_vec2 ways[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    const ch_vec2 centre = rect_centre(subject);
    return rect_around(ch_vec(centre.x + ways[side].x * ((subject.width + width) / 2 + 3),
                              centre.y + ways[side].y * ((subject.height + height) / 2 + 1)),
                       width, height);
}

/* Takes the first free side of `subject`, and gives its middle. */
static bool find_room(const struct moment *moment, struct rect subject, double width, double height,
                      ch_vec2 *centre) {
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        const struct rect area = beside(subject, side, width, height);
        if (is_free(moment, area)) {
            take(&moment->view->signs, area);
            *centre = rect_centre(area);
            return true;
        }
    }
    return false;
}

static void write_beside(const struct moment *moment, const struct canvas *canvas,
                         struct rect subject, rgba colour, const char *text) {
    const rgba halo = colour == COLOUR_QUIET_FORECAST ? 0 : COLOUR_HALO;
    const enum font font = moment->detail == DETAIL_NEAR ? FONT_LABEL : FONT_SMALL;
    ch_vec2 centre;
    if (find_room(moment, subject, text_width(canvas, font, text) + 2, SIGN_HEIGHT, &centre)) {
        text_draw(canvas, centre, (struct text_style){font, colour, ALIGN_CENTRE, .halo = halo},
                  "%s", text);
    }
}

/* 0 for a capital, 1 for a citadel, 2 for a keep, 3 for a bare waypoint. */
static int rank_of(const ch_realm *realm, int waypoint) {
    const int stronghold = realm->waypoints[waypoint].stronghold;
    if (stronghold == CH_NONE) {
        return 3;
    }
    if (stronghold == realm->story.capital || stronghold == realm->story.dark_capital) {
        return 0;
    }
    return realm->strongholds[stronghold].citadel ? 1 : 2;
}

/* A large one matters enough to stand a little way off, when it is crowded. */
static bool place_plate(const struct moment *moment, const struct canvas *canvas,
                        struct rect subject, struct plate *plate) {
    const bool is_large = plate->font != FONT_SMALL;
    const double width = text_width(canvas, plate->font, plate->name.text) + (is_large ? 12 : 6);
    const double height = is_large ? TAG_HEIGHT : SIGN_HEIGHT;
    ch_vec2 centre;
    for (int gap = 0; gap <= (is_large ? MOST_TAG_GAP : 0); gap += SIGN_HEIGHT / 2) {
        if (find_room(moment, rect_inset(subject, -gap), width, height, &centre)) {
            plate->area = rect_around(centre, width, height);
            return true;
        }
    }
    return false;
}

static void name_place(const struct moment *moment, const struct canvas *canvas, int waypoint) {
    const ch_realm *realm = moment->realm;
    const int stronghold = realm->waypoints[waypoint].stronghold;
    const bool is_dark =
        stronghold == CH_NONE || moment_owner(moment, stronghold) == CH_BANNER_DARK;
    const rgba colour = is_dark ? COLOUR_DARK_TAG : COLOUR_FREE_TAG;
    const ch_place_name name = waypoint_short_name(realm, waypoint);
    const struct rect subject = waypoint_bounds(moment, waypoint);
    const int rank = rank_of(realm, waypoint);
    struct signs *signs = &moment->view->signs;
    if (rank > 1 || signs->plate_count == MOST_PLATES) {
        write_beside(moment, canvas, subject, colour, name.text);
        return;
    }
    const bool is_large = rank == 0 || moment->detail == DETAIL_NEAR;
    struct plate plate = {.colour = colour, is_large ? FONT_LABEL : FONT_SMALL, name};
    if (place_plate(moment, canvas, subject, &plate)) {
        signs->plates[signs->plate_count++] = plate;
    }
}

/* A small plate is pale, so that only the capitals draw the eye from afar. */
static void draw_plate(const struct canvas *canvas, const struct plate *plate) {
    const bool is_pale = plate->font == FONT_SMALL;
    const struct text_style style = {plate->font, is_pale ? plate->colour : COLOUR_WHITE,
                                     .alignment = ALIGN_CENTRE};
    canvas_round_rect(canvas, plate->area, CORNER_RADIUS,
                      is_pale ? colour_fade(COLOUR_WHITE, 0.9) : plate->colour);
    text_draw(canvas, rect_centre(plate->area), style, "%s", plate->name.text);
}

static void name_places(const struct moment *moment, const struct canvas *canvas, int rank) {
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        if (rank_of(moment->realm, index) == rank && moment->realm->waypoints[index].name[0] &&
            moment_shows(moment, rect_centre(waypoint_bounds(moment, index)), 0)) {
            name_place(moment, canvas, index);
        }
    }
}

static void write_nights(const struct moment *moment, const struct canvas *canvas) {
    for (int index = 0; index < moment->realm->stronghold_count; index++) {
        const ch_realm_stronghold *stronghold = &moment->realm->strongholds[index];
        const struct rect subject = waypoint_bounds(moment, stronghold->waypoint);
        const bool has_room = moment->detail >= DETAIL_FAR || stronghold->citadel;
        const bool is_bold = moment->detail == DETAIL_NEAR || stronghold->citadel;
        if (has_room && moment_shows(moment, rect_centre(subject), 0) &&
            moment_owner(moment, index) != CH_BANNER_DARK) {
            const int night = outlook_night(&moment->view->outlook, index);
            if (night > 0) {
                write_beside(moment, canvas, subject,
                             is_bold ? COLOUR_FORECAST : COLOUR_QUIET_FORECAST,
                             ch_number_format(night, 0).text);
            }
        }
    }
}

static void write_region(const struct canvas *canvas, const struct plate *region) {
    text_draw(canvas, rect_centre(region->area),
              (struct text_style){region->font, region->colour, ALIGN_CENTRE, .halo = COLOUR_HALO},
              "%s", region->name.text);
}

static void name_regions(const struct moment *moment, const struct canvas *canvas) {
    struct signs *signs = &moment->view->signs;
    int tries = 0;
    for (int index = 0; index < moment->realm->label_count && tries < MOST_TRIES &&
                        signs->region_count < MOST_PLATES;
         index++) {
        const ch_realm_label *label = &moment->realm->labels[index];
        const ch_vec2 point = moment_cell_point(moment, label->cell);
        if (!moment_shows(moment, point, 0)) {
            continue;
        }
        tries++;
        struct plate region = {.colour = COLOUR_REGION,
                               moment->detail == DETAIL_NEAR ? FONT_LABEL : FONT_SMALL,
                               cut(label->text, strlen(label->text))};
        if (place_plate(moment, canvas, rect_at(point.x, point.y - SIGN_HEIGHT / 2.0, 0, 0),
                        &region)) {
            write_region(canvas, &region);
            signs->regions[signs->region_count++] = region;
        }
    }
}

static bool is_trodden(const struct muster *muster, struct rect area) {
    for (int index = 0; index < muster->count; index++) {
        if (rect_overlaps(muster->figures[index].bounds, area)) {
            return true;
        }
    }
    return false;
}

static void take_waypoints(const struct moment *moment) {
    for (int index = 0; index < moment->realm->waypoint_count; index++) {
        const struct rect bounds = waypoint_bounds(moment, index);
        if (!rect_overlaps(bounds, moment->stage->camera.view)) {
            continue;
        }
        take(&moment->view->signs, bounds);
        if (waypoint_loops(moment->realm, index) > 0 && !moment->view->plan_alone) {
            take(&moment->view->signs, waypoint_loop_bounds(moment, index));
        }
    }
}

/* Guards seldom leave their posts, so no name should lie there. */
static void take_posts(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    for (int index = 0; index < ch_min(realm->regiment_count, MOST_TRIES); index++) {
        const ch_realm_regiment *regiment = &realm->regiments[index];
        const ch_vec2 point = moment_cell_point(moment, regiment->cell);
        if (regiment->order == CH_GOTO && moment_shows(moment, point, 0)) {
            take(&moment->view->signs,
                 sprite_bounds(moment_sprite(moment, PICTURE_WARRIORS),
                               ch_vec(point.x, point.y + FOOT_DROP * moment->pixel),
                               moment_army_pixel(moment)));
        }
    }
}

void signs_draw_places(const struct moment *moment, const struct canvas *canvas) {
    static const int ranks_named[] = {
        [DETAIL_DOTS] = 1, [DETAIL_TINY] = 2, [DETAIL_FAR] = 2, [DETAIL_NEAR] = 4};
    struct signs *signs = &moment->view->signs;
    const bool *overlays = moment->stage->overlays;
    const int ranks = overlays[OVERLAY_NAMES] ? ranks_named[moment->detail] : 0;
    const bool is_plain = moment->detail == DETAIL_DOTS || moment->view->plan_alone;
    signs->count = 0;
    signs->plate_count = 0;
    signs->region_count = 0;
    if (moment->detail > DETAIL_DOTS) {
        take_waypoints(moment);
        take_posts(moment);
    }
    for (int rank = 0; rank < ranks; rank++) {
        name_places(moment, canvas, rank);
    }
    if (overlays[OVERLAY_NIGHTS] && !is_plain) {
        write_nights(moment, canvas);
    }
    if (overlays[OVERLAY_NAMES] && !is_plain && moment->detail >= DETAIL_FAR) {
        name_regions(moment, canvas);
    }
    signs->fixed_count = signs->count;
}

/* One who is not yours needs a name only when near, and not while he is at home behind walls. */
static bool deserves_name(const struct moment *moment, struct thing thing) {
    if (thing.kind != THING_LORD || thing_equal(thing, moment->view->selected)) {
        return false;
    }
    const ch_lord *lord = &moment->war.lords[thing.index];
    return (lord->recruited && moment->detail > DETAIL_DOTS) ||
           (moment->detail == DETAIL_NEAR &&
            ch_realm_stronghold_at(moment->realm, lord->cell) == CH_NONE);
}

void signs_draw_over(const struct moment *moment, const struct canvas *canvas) {
    struct view *view = moment->view;
    int tries = 0;
    view->signs.count = view->signs.fixed_count;
    for (int index = 0; index < view->signs.region_count; index++) {
        if (is_trodden(&view->muster, view->signs.regions[index].area)) {
            write_region(canvas, &view->signs.regions[index]);
        }
    }
    for (int index = 0; index < view->signs.plate_count; index++) {
        draw_plate(canvas, &view->signs.plates[index]);
    }
    for (int index = 0; index < view->muster.count && tries < MOST_TRIES; index++) {
        const struct figure *figure = &view->muster.figures[index];
        if (deserves_name(moment, figure->thing)) {
            tries++;
            struct plate plate = {
                .colour = COLOUR_FREE_TAG, FONT_SMALL, thing_name(moment->realm, figure->thing)};
            if (place_plate(moment, canvas, figure->bounds, &plate)) {
                draw_plate(canvas, &plate);
            }
        }
    }
}

void signs_draw_tag(const struct moment *moment, const struct canvas *canvas, struct rect subject,
                    rgba colour, const char *text) {
    const struct rect view = rect_inset(moment->stage->camera.view, 2);
    struct rect tag = tag_bounds(canvas, rect_centre(subject), text);
    tag = beside(subject, SIDE_ABOVE, tag.width, tag.height);
    if (tag.y < view.y) {
        tag = beside(subject, SIDE_BELOW, tag.width, tag.height);
    }
    tag.x = ch_clamp_real(tag.x, view.x, view.x + view.width - tag.width);
    tag_draw(canvas, rect_centre(tag), colour, text);
}
