#include "pitch/scene/tags.h"

#include "core/text.h"
#include "pitch/scene/picture.h"

enum { SMALL_TAG_HEIGHT = 14, TAG_PADDING = 8, FADING_GAP = 6, SIDES = 4 };

static const double least_named_weight = 0.005;

/* Below this, an area has room for a share but not for its name too. */
static const double least_roomy_zoom = 0.9;

static void take(struct tags *tags, struct rect area) {
    if (tags->count < MOST_TAKEN_PLACES) {
        tags->taken[tags->count++] = area;
    }
}

void tags_avoid(struct tags *tags, const struct figure *figures, int count) {
    for (int index = 0; index < count; index++) {
        take(tags, figure_bounds(tags->stage, figures[index].position));
    }
}

/* The distance to the nearest thing that is there already; below 0 when they overlap. */
static double gap_round(const struct tags *tags, struct rect area) {
    double least = INFINITY;
    for (int index = 0; index < tags->count; index++) {
        const struct rect other = tags->taken[index];
        const ch_vec2 apart = ch_vec_subtract(rect_centre(area), rect_centre(other));
        least = ch_min_real(least, ch_max_real(fabs(apart.x) - (area.width + other.width) / 2,
                                               fabs(apart.y) - (area.height + other.height) / 2));
    }
    return least;
}

static void put_tag(struct tags *tags, struct rect tag, struct text_style style, double opacity,
                    const char *text) {
    take(tags, tag);
    style.alignment = ALIGN_CENTRE;
    style.colour = colour_fade(style.colour, opacity);
    canvas_round_rect(tags->canvas, tag, CORNER_RADIUS, colour_fade(COLOUR_TAG, opacity));
    text_draw(tags->canvas, rect_centre(tag), style, "%s", text);
}

/* In play it keeps its corner, and fades as someone comes near. */
void tags_name_area(struct tags *tags, ch_cell area, int corner, const char *text) {
    const struct rect inner =
        rect_inset(camera_rect_to_screen(&tags->stage->camera, pitch_area_bounds(area)), 3);
    const double width = text_width(tags->canvas, FONT_CODE, text) + TAG_PADDING;
    for (int turn = 0; width <= inner.width && turn < (tags->still ? SIDES : 1); turn++) {
        const int tried = corner ^ turn;
        const struct rect tag = {tried % 2 ? inner.x + inner.width - width : inner.x,
                                 tried / 2 ? inner.y + inner.height - TAG_HEIGHT : inner.y, width,
                                 TAG_HEIGHT};
        const double gap = gap_round(tags, tag);
        if (gap > 0) {
            put_tag(tags, tag, (struct text_style){FONT_CODE, .colour = COLOUR_WEIGHT},
                    tags->still ? 1 : ch_min_real(gap / FADING_GAP, 1), text);
            return;
        }
    }
}

/* Moves `tag` to the first free side of `body`, from below it (`down` is 1) or above it (-1). When
   none is free it is left at the first. */
static bool place_beside(const struct tags *tags, struct rect body, double down, int sides,
                         struct rect *tag) {
    const struct rect grass =
        camera_rect_to_screen(&tags->stage->camera, rect_inset(pitch_lines(), -CH_PITCH_SURROUND));
    const ch_vec2 reach = {(body.width + tag->width) / 2 + 2,
                           down * ((body.height + tag->height) / 2 + 2)};
    const ch_vec2 offsets[SIDES] = {{0, reach.y}, {0, -reach.y}, {reach.x, 0}, {-reach.x, 0}};
    for (int side = 0; side <= sides; side++) {
        const ch_vec2 centre = ch_vec_add(rect_centre(body), offsets[side % sides]);
        *tag = rect_around(centre, tag->width, tag->height);
        if (gap_round(tags, *tag) > 0 && rect_contains(grass, centre)) {
            return true;
        }
    }
    return false;
}

/* In play the name stays put: dodging every passer-by would make it hard to read. */
void tags_mark_selection(struct tags *tags, ch_vec2 position, int number, const char *name) {
    const struct rect body = rect_inset(figure_bounds(tags->stage, position), -5);
    char numbered[STAGE_TEXT_SIZE];
    snprintf(numbered, sizeof numbered, "%d %s", number, name);
    const char *text = number == CH_KEEPER ? name : numbered;
    struct rect tag = tag_bounds(tags->canvas, position, text);
    const bool is_free = place_beside(tags, rect_inset(body, -2), 1, tags->still ? SIDES : 1, &tag);
    const double opacity =
        is_free || tags->still ? 1 : ch_max_real(1 + gap_round(tags, tag) / FADING_GAP, 0);
    selection_brackets(tags->canvas, body);
    take(tags, body);
    if (opacity > 0) {
        take(tags, tag);
        tag_draw(tags->canvas, rect_centre(tag), colour_fade(COLOUR_GOLD, ch_min_real(opacity, 1)),
                 text);
    }
}

static void name_weights(struct tags *tags) {
    const ch_lookup lookup = ch_match_lookup(tags->stage->state, CH_HOME);
    const bool has_name = lookup.count == 1 || tags->stage->camera.zoom >= least_roomy_zoom;
    for (int corner = 0; corner < lookup.count; corner++) {
        const ch_cell area = ch_table_turn(lookup.areas[corner], lookup.end);
        const struct label name = pitch_area_name(area);
        struct label share;
        snprintf(share.text, sizeof share.text, "%.2s%s%.0f%%", has_name ? name.text : "",
                 has_name ? " " : "", 100 * lookup.weights[corner]);
        if (lookup.weights[corner] >= least_named_weight) {
            tags_name_area(tags, area, corner, lookup.count > 1 ? share.text : name.text);
        }
    }
}

/* Duties that everyone has at once, or always, are no news. */
static bool is_worth_a_tag(ch_duty duty) {
    return duty != CH_DUTY_TABLE && duty != CH_DUTY_LINE_UP && duty != CH_DUTY_REST &&
           duty != CH_DUTY_GUARD && duty != CH_DUTY_HUMAN && duty != CH_DUTY_STAND_OFF;
}

static const char *duty_label(const struct stage *stage, ch_duty duty) {
    static const char *const restarts[] = {[CH_RESTART_KICK_OFF] = "Kick-off",
                                           [CH_RESTART_THROW_IN] = "Throw-in",
                                           [CH_RESTART_CORNER] = "Corner",
                                           [CH_RESTART_GOAL_KICK] = "Goal kick",
                                           [CH_RESTART_KEEPER] = "Keeper's ball"};
    const ch_match_state *state = stage->state;
    return duty == CH_DUTY_TAKE ? restarts[state->restart.kind] : ch_duty_name(duty);
}

/* Behind him if it can, so that two who contest the ball do not clash. */
static void tag_man(struct tags *tags, const struct figure *figure, const char *text) {
    const double back = -ch_end_forward(ch_footballer_end(tags->stage->state, figure->index));
    struct rect tag = {.width = text_width(tags->canvas, FONT_SMALL, text) + TAG_PADDING,
                       .height = SMALL_TAG_HEIGHT};
    if (place_beside(tags, figure_bounds(tags->stage, figure->position), back, SIDES, &tag)) {
        put_tag(tags, tag, (struct text_style){FONT_SMALL, .colour = COLOUR_TEXT}, 1, text);
    }
}

void pitch_draw_tags(const struct stage *stage, const struct canvas *canvas) {
    const ch_match_state *state = stage->state;
    const int selected = ((const struct pitch_view *)stage->view)->selected;
    struct figure figures[CH_FOOTBALLERS];
    const int count = pitch_pose_footballers(stage, figures);
    struct tags tags = {stage, canvas, .still = stage->paused || stage->headless};
    tags_avoid(&tags, figures, count);
    take(&tags, ball_bounds(stage, pitch_pose_ball(stage)));
    /* Someone who is playing needs one marked man, and no figures to read. */
    if (!pitch_is_being_played(state)) {
        tags_mark_selection(&tags, pitch_footballer_position(stage, selected),
                            ch_footballer_number(selected), pitch_footballer_name(stage, selected));
    }
    if (!pitch_is_being_played(state) && stage->overlays[OVERLAY_WEIGHTS]) {
        name_weights(&tags);
    }
    for (int index = 0; index < count; index++) {
        const ch_duty duty = state->footballers[figures[index].index].duty;
        const int number = ch_footballer_number(figures[index].index);
        if (stage->overlays[OVERLAY_OVERRIDES] && is_worth_a_tag(duty)) {
            tag_man(&tags, &figures[index], duty_label(stage, duty));
        } else if (stage->overlays[OVERLAY_NUMBERS] && number != CH_KEEPER) {
            tag_man(&tags, &figures[index], ch_number_format(number, 0).text);
        }
    }
}
