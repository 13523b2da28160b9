/* The words on the grass: weights, names and overrides. */
#include "pitch/scene/view.h"

#define COLOUR_TAG RGB(0x23202E)

enum {
    SMALL_TAG_HEIGHT = 14,
    DIGIT_HEIGHT = 12,
    TAG_PADDING = 8,
    BODY_GAP = 2,      /* between a man and his tag */
    FADING_GAP = 6,    /* a tag that cannot dodge fades within this of an actor */
    MAX_NAME_GAP = 24, /* past a neighbour */
    NAME_CLEARANCE = 6,
    TARGET_WIDTH = 12,
    FADING_TICKS = 12, /* the name fades in at a new side */
    CORNERS = 4,
};

static const double min_named_weight = 0.005;

/* Below this, an area has room for a share but not for its name too. */
static const double min_roomy_zoom = 0.9;

/* Nothing moves, so a label may go anywhere without seeming to hop. */
static bool is_still(const struct context *context) {
    return context->paused || context->headless || context->editing;
}

void pitch_labels_begin(const struct context *context, const struct figure *figures, int count,
                        struct ball_figure ball) {
    struct labels *labels = &context->ui->labels;
    const struct rect grass =
        camera_rect_to_screen(&context->camera, rect_inset(pitch_lines(), -2 * CH_PITCH_SURROUND));
    labels->area = rect_shared(grass, pitch_field_area(context));
    /* Sprites and tags are each snapped to whole pixels, so they need one between them. */
    for (int index = 0; index < count; index++) {
        labels_avoid(labels, rect_inset(figure_extent(context, &figures[index]), -1));
    }
    labels_avoid(labels, rect_inset(ball_bounds(context, ball), -1));
}

static void draw_dark_tag(const struct canvas *canvas, struct rect spot, struct text_style style,
                          double opacity, const char *text) {
    style.alignment = ALIGN_CENTRE;
    style.colour = colour_fade(style.colour, opacity);
    canvas_round_rect(canvas, spot, CORNER_RADIUS, colour_fade(COLOUR_TAG, opacity));
    text_draw(canvas, rect_centre(spot), style, "%s", text);
}

/* In play it keeps its corner, and fades as someone comes near. */
void pitch_label_area(const struct context *context, ch_cell area, int corner, const char *text) {
    struct ui *ui = context->ui;
    const struct rect inner =
        rect_inset(camera_rect_to_screen(&context->camera, pitch_area_bounds(area)), 3);
    const double width = text_width(ui->canvas, FONT_CODE, text) + TAG_PADDING;
    for (int turn = 0; width <= inner.width && turn < (is_still(context) ? CORNERS : 1); turn++) {
        const int tried = corner ^ turn;
        const struct rect spot = {tried % 2 ? inner.x + inner.width - width : inner.x,
                                  tried / 2 ? inner.y + inner.height - TAG_HEIGHT : inner.y, width,
                                  TAG_HEIGHT};
        int gap = FADING_GAP;
        while (!is_still(context) && gap > 1 &&
               !labels_is_free(&ui->labels, rect_inset(spot, -gap))) {
            gap--;
        }
        if (labels_claim(&ui->labels, spot)) {
            draw_dark_tag(ui->canvas, spot, (struct text_style){FONT_CODE, .colour = COLOUR_WEIGHT},
                          (double)gap / FADING_GAP, text);
            return;
        }
    }
}

/* A name that hops is hard to read. So in play it keeps its side until someone runs into it. */
void pitch_label_selection(const struct context *context, ch_vec2 position, int number,
                           const char *name) {
    struct ui *ui = context->ui;
    struct name_tag *shown = &pitch_view(context)->name_tag;
    const ch_short_text numbered = ch_short_print("%d%s%s", number, *name ? " " : "", name);
    const char *text = number == CH_KEEPER ? name : numbered.text;
    struct label label = {.subject = rect_inset(figure_brackets(context, position), -BODY_GAP),
                          .size = tag_size(ui->canvas, text),
                          .side = is_still(context) ? SIDE_BELOW : shown->side,
                          .max_gap = MAX_NAME_GAP,
                          .clearance = is_still(context) ? 0 : NAME_CLEARANCE};
    const bool is_placed = labels_place(&ui->labels, &label);
    labels_avoid(&ui->labels, label.subject);
    if (is_placed != shown->is_shown || label.side != shown->side) {
        *shown = (struct name_tag){is_placed, label.side, context->tick};
    }
    if (is_placed) {
        const double age = fabs((double)(context->tick - shown->since)); /* time may be rewound */
        const double opacity = is_still(context) ? 1 : ch_min_real((age + 1) / FADING_TICKS, 1);
        tag_draw(ui->canvas, rect_centre(label.spot), colour_fade(COLOUR_GOLD, opacity), text);
    }
}

static struct label label_of_man(const struct context *context, const struct figure *figure,
                                 ch_vec2 size, enum side side) {
    return (struct label){rect_inset(figure_extent(context, figure), -1), size, .side = side};
}

void pitch_label_number(const struct context *context, const struct figure *figure, int number) {
    struct ui *ui = context->ui;
    const struct text_style style = {FONT_LABEL, COLOUR_WHITE, ALIGN_CENTRE, .halo = COLOUR_MAP};
    const ch_short_text digits = ch_number_format(number, 0);
    const ch_vec2 size = {text_width(ui->canvas, style.font, digits.text) + 2, DIGIT_HEIGHT};
    struct label label = label_of_man(context, figure, size, SIDE_BELOW);
    if (labels_place(&ui->labels, &label)) {
        text_draw(ui->canvas, rect_centre(label.spot), style, "%s", digits.text);
    }
}

static void name_weights(const struct context *context) {
    const ch_lookup lookup = ch_match_lookup(context->state, CH_HOME);
    const bool has_name = lookup.count == 1 || context->camera.zoom >= min_roomy_zoom;
    for (int corner = 0; corner < lookup.count; corner++) {
        const ch_cell area = ch_table_turn(lookup.areas[corner], lookup.end);
        const ch_short_text name = ch_tactic_area_name(area);
        const ch_short_text share =
            ch_short_print("%.2s%s%.0f%%", has_name ? name.text : "", has_name ? " " : "",
                           100 * lookup.weights[corner]);
        if (lookup.weights[corner] >= min_named_weight) {
            pitch_label_area(context, area, corner, lookup.count > 1 ? share.text : name.text);
        }
    }
}

/* Duties that everyone has at once, or always, are no news. */
static bool is_worth_a_tag(ch_duty duty) {
    return duty != CH_DUTY_TABLE && duty != CH_DUTY_LINE_UP && duty != CH_DUTY_REST &&
           duty != CH_DUTY_GUARD && duty != CH_DUTY_HUMAN && duty != CH_DUTY_STAND_OFF;
}

static const char *duty_label(const ch_match_state *state, ch_duty duty) {
    static const char *const restarts[] = {
        [CH_RESTART_KICK_OFF] = "Kick-off",    [CH_RESTART_THROW_IN] = "Throw-in",
        [CH_RESTART_CORNER] = "Corner",        [CH_RESTART_GOAL_KICK] = "Goal kick",
        [CH_RESTART_KEEPER] = "Keeper's ball", [CH_RESTART_FREE_KICK] = "Free kick",
        [CH_RESTART_PENALTY] = "Penalty"};
    return duty == CH_DUTY_TAKE ? restarts[state->restart.kind] : ch_duty_name(duty);
}

/* Behind him if it can, so that two who contest the ball do not clash. */
static void tag_man(const struct context *context, const struct figure *figure, const char *text) {
    struct ui *ui = context->ui;
    const bool attacks_up = ch_footballer_end(context->state, figure->index) == CH_END_BOTTOM;
    const ch_vec2 size = {text_width(ui->canvas, FONT_SMALL, text) + TAG_PADDING, SMALL_TAG_HEIGHT};
    struct label label = label_of_man(context, figure, size, attacks_up ? SIDE_BELOW : SIDE_ABOVE);
    if (labels_place(&ui->labels, &label)) {
        draw_dark_tag(ui->canvas, label.spot,
                      (struct text_style){FONT_SMALL, .colour = COLOUR_TEXT}, 1, text);
    }
}

void pitch_draw_labels(const struct context *context) {
    const ch_match_state *state = context->state;
    const int selected = pitch_view(context)->selected;
    struct figure figures[CH_FOOTBALLERS];
    const int count = pitch_pose_footballers(context, figures);
    struct labels *labels = &context->ui->labels;
    pitch_labels_begin(context, figures, count, pitch_pose_ball(context));
    for (int team = 0; team < CH_TEAMS; team++) {
        if (pitch_played_man(state, team) != CH_NONE) {
            labels_avoid(labels, pitch_marker_bounds(context, pitch_played_man(state, team)));
        }
    }
    /* Someone who is playing needs one marked man, and no figures to read. */
    if (!pitch_is_being_played(context)) {
        const ch_vec2 target =
            camera_to_screen(&context->camera, state->footballers[selected].target);
        labels_avoid(labels, rect_around(target, TARGET_WIDTH, TARGET_WIDTH));
        pitch_label_selection(context, pitch_footballer_position(context, selected),
                              ch_footballer_number(selected),
                              pitch_footballer_name(context, selected));
        if (pitch_shows_weights(context)) {
            name_weights(context);
        }
    }
    for (int index = 0; index < count; index++) {
        const ch_duty duty = state->footballers[figures[index].index].duty;
        const int number = ch_footballer_number(figures[index].index);
        if (context->overlays[OVERLAY_OVERRIDES] && is_worth_a_tag(duty)) {
            tag_man(context, &figures[index], duty_label(state, duty));
        } else if (context->overlays[OVERLAY_NUMBERS] && number != CH_KEEPER) {
            pitch_label_number(context, &figures[index], number);
        }
    }
}
