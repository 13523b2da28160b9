/* Chooses the labels that suit the zoom, and writes those that find room. */
#include "midnight/scene/view.h"

enum { LABEL_HEIGHT = 14, MAX_NAME_GAP = 12, MAX_TAG_GAP = 48 };

/* Of one kind in a frame, so that a great realm does not stall it. */
enum { MAX_TRIES = 200 };

#define COLOUR_REGION RGB(0x5E649A)

/* From the weightiest. */
enum rank { RANK_CAPITAL, RANK_CITADEL, RANK_KEEP, RANK_BARE };

enum backing { BACKING_HALO, BACKING_PALE, BACKING_SOLID };

struct name_label {
    ch_short_text words; /* may be empty */
    int night;           /* of its fall, written after the name; 0 for none */
    rgba colour;
    enum backing backing;
    bool may_stand_off; /* far from its place, rather than be left out */
};

/* Puts each label back on its usual side. */
static void reset_sides(const struct frame *frame) {
    struct label_sides *label_sides = &frame->view->label_sides;
    *label_sides = (struct label_sides){.selection_side = SIDE_ABOVE,
                                        .coin_side = SIDE_LEFT,
                                        .detail = frame->detail,
                                        .load_count = frame->context->load_count};
    for (int index = 0; index < CH_COUNT(label_sides->loop_sides); index++) {
        label_sides->loop_sides[index] = SIDE_LEFT;
    }
}

void map_labels_begin(const struct frame *frame) {
    struct label_sides *label_sides = &frame->view->label_sides;
    if (label_sides->detail != frame->detail ||
        label_sides->load_count != frame->context->load_count) {
        reset_sides(frame);
    }

    for (int index = 0; index < frame->realm->waypoint_count; index++) {
        if (waypoint_is_blob(frame, index) && frame->detail > DETAIL_DOTS) {
            labels_avoid(frame->labels, waypoint_bounds(frame, index));
        }
    }
}

bool map_labels_claim_badge(const struct frame *frame, struct rect subject, double size,
                            struct rect *spot) {
    struct label label = {subject, {size, size}, SIDE_ABOVE, MAX_NAME_GAP, .insists = true};
    const bool is_placed = labels_place(frame->labels, &label);
    *spot = label.spot;
    return is_placed;
}

enum side map_labels_draw_tag(const struct frame *frame, struct rect subject, enum side side,
                              rgba colour, const char *text) {
    struct label label = {subject, .side = side, .max_gap = MAX_TAG_GAP, .insists = true};
    tag_place(frame->context->ui, &label, colour, text);
    return label.side;
}

static ch_vec2 loop_size(const struct frame *frame) {
    const double size = frame->detail == DETAIL_NEAR ? 22 : 15;
    return ch_vec(size, size);
}

/* A selected waypoint's ring stands outside its brackets. */
static struct rect loop_subject(const struct frame *frame, int waypoint) {
    const bool is_selected =
        thing_equal(frame->view->selected, (struct thing){THING_WAYPOINT, waypoint});
    return rect_inset(waypoint_bounds(frame, waypoint), is_selected ? -BRACKET_GAP : 0);
}

struct rect map_labels_loop_bounds(const struct frame *frame, int waypoint) {
    return spot_beside(loop_subject(frame, waypoint), loop_size(frame),
                       frame->view->label_sides.loop_sides[waypoint]);
}

void map_labels_draw_loops(const struct frame *frame, const struct canvas *canvas) {
    struct label_sides *label_sides = &frame->view->label_sides;
    if (!plan_is_shown(frame) || frame->view->plan_alone || frame->detail == DETAIL_DOTS) {
        return;
    }
    for (int index = 0; index < frame->realm->waypoint_count; index++) {
        const int loops = waypoint_loops(frame->realm, index);
        if (loops == 0) {
            continue;
        }
        struct label label = {loop_subject(frame, index), loop_size(frame),
                              label_sides->loop_sides[index], .insists = frame->context->editing};
        if (labels_place(frame->labels, &label)) {
            label_sides->loop_sides[index] = label.side;
            loop_draw(canvas, label.spot, loops);
        }
    }
}

static void draw_name(const struct frame *frame, const struct canvas *canvas,
                      const struct name_label *name, struct rect subject, enum side *side) {
    const bool is_solid = name->backing == BACKING_SOLID;
    const enum font font = is_solid || frame->detail == DETAIL_NEAR ? FONT_LABEL : FONT_SMALL;
    const double padding = is_solid ? 6 : 3;
    const double words = text_width(canvas, font, name->words.text);
    const double name_room = words > 0 ? words + 2 * padding : 0;
    const double night_room = name->night > 0 ? night_width(canvas, name->night) : 0;
    struct label label = {subject,
                          {name_room + night_room, is_solid ? TAG_HEIGHT : LABEL_HEIGHT},
                          *side,
                          .max_gap = name->may_stand_off ? MAX_TAG_GAP : MAX_NAME_GAP};
    if (label.size.x == 0 || !labels_place(frame->labels, &label)) {
        return;
    }
    const struct rect spot = label.spot;
    *side = label.side;
    struct text_style style = {.font = font, is_solid ? COLOUR_WHITE : name->colour};
    if (name->backing == BACKING_HALO) {
        style.halo = frame->detail == DETAIL_NEAR ? COLOUR_HALO : 0;
    } else {
        canvas_round_rect(canvas, spot, CORNER_RADIUS,
                          is_solid ? name->colour : colour_fade(COLOUR_WHITE, 0.9));
    }
    text_draw(canvas, ch_vec(spot.x + padding, rect_centre(spot).y), style, "%s", name->words.text);
    if (name->night > 0) {
        night_draw(frame, canvas, rect_at(spot.x + name_room, spot.y, night_room, spot.height),
                   name->night);
    }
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
static enum backing backing_of(const struct frame *frame, enum rank rank) {
    if (rank > RANK_CITADEL) {
        return BACKING_HALO;
    }
    return rank == RANK_CAPITAL || frame->detail == DETAIL_NEAR ? BACKING_SOLID : BACKING_PALE;
}

static struct name_label label_of_place(const struct frame *frame, int waypoint) {
    const ch_realm *realm = frame->realm;
    const struct view *view = frame->view;
    const bool *overlays = frame->context->overlays;
    const int stronghold = realm->waypoints[waypoint].stronghold;
    const bool is_free = stronghold != CH_NONE && frame_owner(frame, stronghold) != CH_BANNER_DARK;
    const bool is_tagged = thing_equal(view->selected, (struct thing){THING_WAYPOINT, waypoint});
    struct name_label label = {.colour = is_free ? COLOUR_FREE_TAG : COLOUR_DARK_TAG,
                               .backing = backing_of(frame, rank_of(realm, waypoint)),
                               .may_stand_off = rank_of(realm, waypoint) == RANK_CAPITAL};
    if (overlays[OVERLAY_NAMES] && realm->waypoints[waypoint].name[0] != '\0' && !is_tagged) {
        label.words = waypoint_short_name(realm, waypoint);
    }
    if (overlays[OVERLAY_NIGHTS] && is_free && !view->plan_alone) {
        label.night = forecast_job_night(&view->forecast, stronghold);
    }
    return label;
}

static void name_places(const struct frame *frame, const struct canvas *canvas, enum rank rank) {
    int tries = 0;
    for (int index = 0; index < frame->realm->waypoint_count && tries < MAX_TRIES; index++) {
        const ch_vec2 point = frame_cell_point(frame, frame->realm->waypoints[index].cell);
        if (frame_shows(frame, point, 0) && rank_of(frame->realm, index) == rank) {
            const struct name_label label = label_of_place(frame, index);
            draw_name(frame, canvas, &label, waypoint_bounds(frame, index),
                      &frame->view->label_sides.place_sides[index]);
            tries++;
        }
    }
}

/* Those who are yours, or else the others. The selected one has his tag. */
static void name_lords(const struct frame *frame, const struct canvas *canvas, bool recruited) {
    struct view *view = frame->view;
    int tries = 0;
    for (int index = 0; index < view->actors.count && tries < MAX_TRIES; index++) {
        const struct figure *figure = &view->actors.figures[index];
        const struct thing lord = figure->thing;
        if (lord.kind == THING_LORD && !thing_equal(lord, view->selected) &&
            frame->war.lords[lord.index].recruited == recruited) {
            const struct name_label label = {lord_short_name(frame->realm, lord.index),
                                             .colour = COLOUR_FREE_TAG, .backing = BACKING_PALE};
            enum side *side =
                &view->label_sides.lord_sides[lord.index % CH_COUNT(view->label_sides.lord_sides)];
            draw_name(frame, canvas, &label, figure->bounds, side);
            tries++;
        }
    }
}

/* From afar a region's name has no halo, and can be read only on open land. */
static bool is_legible(const struct frame *frame, ch_cell cell) {
    const int half_width = 3; /* of a name, in cells */
    for (int x = cell.x - half_width; x <= cell.x + half_width; x++) {
        if (ch_terrain_is_rough(ch_realm_terrain(frame->realm, (ch_cell){x, cell.y}))) {
            return frame->detail == DETAIL_NEAR;
        }
    }
    return true;
}

static void name_regions(const struct frame *frame, const struct canvas *canvas) {
    struct label_sides *label_sides = &frame->view->label_sides;
    int tries = 0;
    for (int index = 0; index < frame->realm->region_count && tries < MAX_TRIES; index++) {
        const ch_cell cell = frame->realm->regions[index].cell;
        const ch_vec2 point = frame_cell_point(frame, cell);
        if (frame_shows(frame, point, 0) && is_legible(frame, cell)) {
            const struct name_label label = {region_short_name(frame->realm, index),
                                             .colour = COLOUR_REGION, .backing = BACKING_HALO};
            /* Below this is just on its cell. */
            const struct rect subject = {point.x, point.y - LABEL_HEIGHT / 2.0, 0, 0};
            enum side *side =
                &label_sides->region_sides[index % CH_COUNT(label_sides->region_sides)];
            draw_name(frame, canvas, &label, subject, side);
            tries++;
        }
    }
}

void map_labels_draw_names(const struct frame *frame, const struct canvas *canvas) {
    const bool shows_names = frame->context->overlays[OVERLAY_NAMES];
    name_places(frame, canvas, RANK_CAPITAL);
    if (frame->detail == DETAIL_DOTS) {
        return;
    }
    if (shows_names) {
        name_lords(frame, canvas, true);
    }
    name_places(frame, canvas, RANK_CITADEL);
    if (frame->detail == DETAIL_NEAR) {
        name_places(frame, canvas, RANK_KEEP);
        name_places(frame, canvas, RANK_BARE);
    }
    if (shows_names && frame->detail == DETAIL_NEAR) {
        name_lords(frame, canvas, false);
    }
    if (shows_names && frame->detail >= DETAIL_FAR && !frame->view->plan_alone) {
        name_regions(frame, canvas);
    }
}
