/* The words on the grass: weights, names and overrides. Each looks for a place that is clear of
   the actors and of the tags before it, and is left out when there is none. */

#include "core/text.h"
#include "pitch/scene/view.h"

#define COLOUR_TAG RGB(0x23202E)

enum {
    SMALL_TAG_HEIGHT = 14,
    DIGIT_HEIGHT = 12,
    TAG_PADDING = 8,
    MIN_GAP = 1,    /* sprites and tags are each snapped to whole pixels */
    BODY_GAP = 2,   /* between a man and his tag */
    FADING_GAP = 6, /* a tag that cannot dodge fades within this of an actor */
    AMPLE_GAP = 10,
    TARGET_WIDTH = 12,
    FADING_TICKS = 12, /* the name fades in at a new place */
    CORNERS = 4,
    SIDES = 4,
    NEAR_PLACES = SIDES + CORNERS,
};

/* Where a tag may lie round a man, best first. At 1 it just clears him. */
static const ch_vec2 places[] = {
    {0, 1},     {0, -1},     {1, 0},      {-1, 0},    /* the sides */
    {0.7, 1},   {-0.7, 1},   {0.7, -1},   {-0.7, -1}, /* the corners */
    {0, 1.7},   {0, -1.7},   {1.4, 0},    {-1.4, 0},  /* past a neighbour */
    {1.2, 1},   {-1.2, 1},   {1.2, -1},   {-1.2, -1}, /* and round one */
    {0.7, 1.7}, {-0.7, 1.7}, {0.7, -1.7}, {-0.7, -1.7},
};

static const double min_named_weight = 0.005;

/* Below this, an area has room for a share but not for its name too. */
static const double min_roomy_zoom = 0.9;

void tags_avoid(struct tags *tags, struct rect area) {
    if (tags->count < MAX_TAKEN_PLACES) {
        tags->taken[tags->count++] = area;
    }
}

void tags_avoid_actors(struct tags *tags, const struct figure *figures, int count,
                       struct ball_figure ball) {
    for (int index = 0; index < count; index++) {
        tags_avoid(tags, figure_extent(tags->context, &figures[index]));
    }
    tags_avoid(tags, ball_bounds(tags->context, ball));
}

/* The distance to the nearest thing that is there already; below 0 when they overlap. */
static double gap_round(const struct tags *tags, struct rect area) {
    double min = INFINITY;
    for (int index = 0; index < tags->count; index++) {
        const struct rect other = tags->taken[index];
        const ch_vec2 apart = ch_vec_subtract(rect_centre(area), rect_centre(other));
        min = ch_min_real(min, ch_max_real(fabs(apart.x) - (area.width + other.width) / 2,
                                           fabs(apart.y) - (area.height + other.height) / 2));
    }
    return min;
}

static void put_tag(struct tags *tags, struct rect tag, struct text_style style, double opacity,
                    const char *text) {
    tags_avoid(tags, tag);
    style.alignment = ALIGN_CENTRE;
    style.colour = colour_fade(style.colour, opacity);
    canvas_round_rect(tags->canvas, tag, CORNER_RADIUS, colour_fade(COLOUR_TAG, opacity));
    text_draw(tags->canvas, rect_centre(tag), style, "%s", text);
}

/* In play it keeps its corner, and fades as someone comes near. */
void tags_name_area(struct tags *tags, ch_cell area, int corner, const char *text) {
    const struct rect inner =
        rect_inset(camera_rect_to_screen(&tags->context->camera, pitch_area_bounds(area)), 3);
    const double width = text_width(tags->canvas, FONT_CODE, text) + TAG_PADDING;
    for (int turn = 0; width <= inner.width && turn < (tags->still ? CORNERS : 1); turn++) {
        const int tried = corner ^ turn;
        const struct rect tag = {tried % 2 ? inner.x + inner.width - width : inner.x,
                                 tried / 2 ? inner.y + inner.height - TAG_HEIGHT : inner.y, width,
                                 TAG_HEIGHT};
        const double gap = gap_round(tags, tag);
        if (gap >= MIN_GAP) {
            put_tag(tags, tag, (struct text_style){FONT_CODE, .colour = COLOUR_WEIGHT},
                    tags->still ? 1 : ch_min_real(gap / FADING_GAP, 1), text);
            return;
        }
    }
}

/* A tag of this size at one of `places` round `body`. */
static struct rect beside(struct rect body, ch_vec2 size, ch_vec2 place) {
    const ch_vec2 offset = {place.x * ((body.width + size.x) / 2 + BODY_GAP),
                            place.y * ((body.height + size.y) / 2 + BODY_GAP)};
    return rect_around(ch_vec_add(rect_centre(body), offset), size.x, size.y);
}

/* The same gap, but none where the tag would leave the grass or the view. */
static double room_for(const struct tags *tags, struct rect tag) {
    const struct rect grass = camera_rect_to_screen(&tags->context->camera,
                                                    rect_inset(pitch_lines(), -CH_PITCH_SURROUND));
    const struct rect field = pitch_field_area(tags->context);
    const bool in_view = rect_contains(field, ch_vec(tag.x, tag.y)) &&
                         rect_contains(field, ch_vec(tag.x + tag.width, tag.y + tag.height));
    return in_view && rect_contains(grass, rect_centre(tag)) ? gap_round(tags, tag) : 0;
}

/* The first free side of a man, from below him (`down` is 1) or above him (-1). */
static bool find_side(const struct tags *tags, const struct figure *figure, ch_vec2 size,
                      double down, struct rect *tag) {
    const struct rect body = figure_extent(tags->context, figure);
    for (int side = 0; side < SIDES; side++) {
        *tag = beside(body, size, ch_vec(places[side].x, places[side].y * down));
        if (room_for(tags, *tag) >= MIN_GAP) {
            return true;
        }
    }
    return false;
}

/* The first of the name's places with `room` to spare, or CH_NONE. */
static int first_place_with(const struct tags *tags, struct rect body, ch_vec2 size, double room) {
    for (int place = 0; place < CH_COUNT(places); place++) {
        if (room_for(tags, beside(body, size, places[place])) >= room) {
            return place;
        }
    }
    return CH_NONE;
}

/* A name that hops is hard to read. So in play it moves only when someone runs into it, or to come
   back from afar, and only to a place that will not be taken at once. */
static int choose_name_place(const struct tags *tags, struct rect body, ch_vec2 size, int last) {
    if (tags->still) {
        return first_place_with(tags, body, size, MIN_GAP);
    }
    const int ample = first_place_with(tags, body, size, AMPLE_GAP);
    const bool comes_back = last >= NEAR_PLACES && ample != CH_NONE && ample < NEAR_PLACES;
    if (last != CH_NONE && !comes_back &&
        room_for(tags, beside(body, size, places[last])) >= MIN_GAP) {
        return last;
    }
    return ample != CH_NONE ? ample : first_place_with(tags, body, size, FADING_GAP);
}

void tags_name_selection(struct tags *tags, ch_vec2 position, int number, const char *name) {
    char numbered[NOTICE_SIZE];
    snprintf(numbered, sizeof numbered, "%d%s%s", number, *name ? " " : "", name);
    const char *text = number == CH_KEEPER ? name : numbered;
    const struct rect bounds = tag_bounds(tags->canvas, position, text);
    const ch_vec2 size = {bounds.width, bounds.height};
    const struct rect body = rect_inset(figure_brackets(tags->context, position), -BODY_GAP);
    struct name_tag *shown = &pitch_view(tags->context)->name_tag;
    const int place = choose_name_place(tags, body, size, shown->place);
    if (place != shown->place) {
        *shown = (struct name_tag){place, tags->context->tick};
    }
    tags_avoid(tags, body);
    if (place == CH_NONE) {
        return;
    }
    const struct rect tag = beside(body, size, places[place]);
    const double age = fabs((double)(tags->context->tick - shown->since)); /* time may be rewound */
    const double opacity = tags->still ? 1 : ch_min_real((age + 1) / FADING_TICKS, 1);
    tags_avoid(tags, tag);
    tag_draw(tags->canvas, rect_centre(tag), colour_fade(COLOUR_GOLD, opacity), text);
}

void tags_number_man(struct tags *tags, const struct figure *figure, int number) {
    const struct text_style style = {FONT_LABEL, COLOUR_WHITE, ALIGN_CENTRE, .halo = COLOUR_MAP};
    const ch_short_text digits = ch_number_format(number, 0);
    const ch_vec2 size = {text_width(tags->canvas, style.font, digits.text) + 2, DIGIT_HEIGHT};
    struct rect tag;
    if (find_side(tags, figure, size, 1, &tag)) {
        tags_avoid(tags, tag);
        text_draw(tags->canvas, rect_centre(tag), style, "%s", digits.text);
    }
}

static void name_weights(struct tags *tags) {
    const ch_lookup lookup = ch_match_lookup(tags->context->state, CH_HOME);
    const bool has_name = lookup.count == 1 || tags->context->camera.zoom >= min_roomy_zoom;
    for (int corner = 0; corner < lookup.count; corner++) {
        const ch_cell area = ch_table_turn(lookup.areas[corner], lookup.end);
        const ch_short_text name = pitch_area_name(area);
        const ch_short_text share =
            ch_short_print("%.2s%s%.0f%%", has_name ? name.text : "", has_name ? " " : "",
                           100 * lookup.weights[corner]);
        if (lookup.weights[corner] >= min_named_weight) {
            tags_name_area(tags, area, corner, lookup.count > 1 ? share.text : name.text);
        }
    }
}

/* Duties that everyone has at once, or always, are no news. */
static bool is_worth_a_tag(ch_duty duty) {
    return duty != CH_DUTY_TABLE && duty != CH_DUTY_LINE_UP && duty != CH_DUTY_REST &&
           duty != CH_DUTY_GUARD && duty != CH_DUTY_HUMAN && duty != CH_DUTY_STAND_OFF;
}

static const char *duty_label(const ch_match_state *state, ch_duty duty) {
    static const char *const restarts[] = {[CH_RESTART_KICK_OFF] = "Kick-off",
                                           [CH_RESTART_THROW_IN] = "Throw-in",
                                           [CH_RESTART_CORNER] = "Corner",
                                           [CH_RESTART_GOAL_KICK] = "Goal kick",
                                           [CH_RESTART_KEEPER] = "Keeper's ball"};
    return duty == CH_DUTY_TAKE ? restarts[state->restart.kind] : ch_duty_name(duty);
}

/* Behind him if it can, so that two who contest the ball do not clash. */
static void tag_man(struct tags *tags, const struct figure *figure, const char *text) {
    const double back = -ch_end_forward(ch_footballer_end(tags->context->state, figure->index));
    const ch_vec2 size = {text_width(tags->canvas, FONT_SMALL, text) + TAG_PADDING,
                          SMALL_TAG_HEIGHT};
    struct rect tag;
    if (find_side(tags, figure, size, back, &tag)) {
        put_tag(tags, tag, (struct text_style){FONT_SMALL, .colour = COLOUR_TEXT}, 1, text);
    }
}

void pitch_draw_tags(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    const int selected = pitch_view(context)->selected;
    struct figure figures[CH_FOOTBALLERS];
    const int count = pitch_pose_footballers(context, figures);
    struct tags tags = {context, canvas, .still = context->paused || context->headless};
    tags_avoid_actors(&tags, figures, count, pitch_pose_ball(context));
    for (int team = 0; team < CH_TEAMS; team++) {
        if (pitch_played_man(state, team) != CH_NONE) {
            tags_avoid(&tags, pitch_marker_bounds(context, pitch_played_man(state, team)));
        }
    }
    /* Someone who is playing needs one marked man, and no figures to read. */
    if (!pitch_is_being_played(state)) {
        const ch_vec2 target =
            camera_to_screen(&context->camera, state->footballers[selected].target);
        tags_avoid(&tags, rect_around(target, TARGET_WIDTH, TARGET_WIDTH));
        tags_name_selection(&tags, pitch_footballer_position(context, selected),
                            ch_footballer_number(selected),
                            pitch_footballer_name(context, selected));
        if (pitch_shows_weights(context)) {
            name_weights(&tags);
        }
    }
    for (int index = 0; index < count; index++) {
        const ch_duty duty = state->footballers[figures[index].index].duty;
        const int number = ch_footballer_number(figures[index].index);
        if (context->overlays[OVERLAY_OVERRIDES] && is_worth_a_tag(duty)) {
            tag_man(&tags, &figures[index], duty_label(state, duty));
        } else if (context->overlays[OVERLAY_NUMBERS] && number != CH_KEEPER) {
            tags_number_man(&tags, &figures[index], number);
        }
    }
}
