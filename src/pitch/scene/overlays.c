/* The table made visible: the areas that count, everyone's target, and who is overridden.
   All of it lies on the grass, so no label ever hides an actor. */
#include "pitch/scene/picture.h"

#define COLOUR_TAG RGB(0x23202E)

enum { LEAST_SHOWN_LEAD = 15, MOST_NAME_WIDTH = 140 };

static const double least_labelled_weight = 0.005;

static void small_tag(const struct canvas *canvas, ch_vec2 centre, rgba colour, const char *text) {
    const struct rect tag = rect_around(centre, text_width(canvas, FONT_SMALL, text) + 8, 14);
    canvas_round_rect(canvas, tag, CORNER_RADIUS, colour_fade(COLOUR_TAG, 0.85));
    text_draw(canvas, centre, (struct text_style){FONT_SMALL, colour, .alignment = ALIGN_CENTRE},
              "%s", text);
}

void pitch_light_area(const struct stage *stage, const struct canvas *canvas, ch_cell area,
                      double strength, int corner, const char *text) {
    const struct rect bounds = camera_rect_to_screen(&stage->camera, pitch_area_bounds(area));
    canvas_fill(canvas, bounds, colour_fade(COLOUR_WEIGHT, 0.08 + 0.5 * sqrt(strength)));
    canvas_frame(canvas, rect_at(bounds.x, bounds.y, bounds.width + 1, bounds.height + 1), 1,
                 colour_fade(COLOUR_WEIGHT, 0.7));
    const double width = text_width(canvas, FONT_CODE, text) + 8;
    if (!*text || width + 4 > bounds.width) {
        return;
    }
    const struct rect inner = rect_inset(bounds, 3);
    const struct rect tag = {corner % 2 ? inner.x + inner.width - width : inner.x,
                             corner / 2 ? inner.y + inner.height - TAG_HEIGHT : inner.y, width,
                             TAG_HEIGHT};
    canvas_round_rect(canvas, tag, CORNER_RADIUS, COLOUR_TAG);
    text_draw(canvas, rect_centre(tag),
              (struct text_style){FONT_CODE, COLOUR_WEIGHT, .alignment = ALIGN_CENTRE}, "%s", text);
}

static void draw_weights(const struct stage *stage, const struct canvas *canvas) {
    const ch_lookup lookup = ch_match_lookup(stage->state, CH_HOME);
    for (int corner = 0; corner < lookup.count; corner++) {
        const ch_cell area = ch_table_turn(lookup.areas[corner], lookup.end);
        struct label label = pitch_area_name(area);
        if (lookup.count > 1) {
            snprintf(label.text, sizeof label.text, "%.2s %.0f%%", pitch_area_name(area).text,
                     100 * lookup.weights[corner]);
        }
        const bool counts = lookup.weights[corner] >= least_labelled_weight;
        pitch_light_area(stage, canvas, area, lookup.weights[corner], corner,
                         counts ? label.text : "");
    }
}

/* The table is not always asked about the ball itself: at a restart it is the spot, and for a high
   ball under the original sampling, where it will land. */
static void draw_reference(const struct stage *stage, const struct canvas *canvas) {
    const ch_match_state *state = stage->state;
    if (ch_vec_distance(state->reference, state->ball.position) < LEAST_SHOWN_LEAD) {
        return;
    }
    const ch_vec2 at = camera_to_screen(&stage->camera, state->reference);
    canvas_arc(canvas, at, 7, 0, 1, (struct stroke){4, .colour = colour_fade(COLOUR_INK, 0.6)});
    canvas_arc(canvas, at, 7, 0, 1, (struct stroke){2, .colour = COLOUR_WEIGHT});
}

static bool follows_table(const ch_footballer *footballer) {
    return footballer->duty == CH_DUTY_TABLE || footballer->duty == CH_DUTY_LINE_UP;
}

/* The article's white blob on a line. It is faint while an override has the man. */
static void draw_target(const struct stage *stage, const struct canvas *canvas, int index) {
    const ch_match_state *state = stage->state;
    const ch_vec2 feet = camera_to_screen(&stage->camera, pitch_footballer_position(stage, index));
    const ch_footballer *footballer = &state->footballers[index];
    const ch_vec2 blob = camera_to_screen(
        &stage->camera, follows_table(footballer) ? footballer->target : footballer->place);
    const double opacity = follows_table(footballer) ? 1 : 0.4;
    const int team = ch_footballer_team(index);
    canvas_line(canvas, feet, blob,
                (struct stroke){.width = 1.2, .colour = colour_fade(COLOUR_WHITE, 0.85 * opacity)});
    team_mark_draw(canvas, blob, 5.4, team, colour_fade(RGB(0x16281F), 0.45 * opacity));
    team_mark_draw(canvas, blob, 4.4, team, colour_fade(COLOUR_WHITE, opacity));
}

static void draw_selected_target(const struct stage *stage, const struct canvas *canvas,
                                 int index) {
    const ch_match_state *state = stage->state;
    const ch_vec2 line[] = {
        camera_to_screen(&stage->camera, pitch_footballer_position(stage, index)),
        camera_to_screen(&stage->camera, state->footballers[index].target)};
    selection_path(canvas, line, CH_COUNT(line));
    if (follows_table(&state->footballers[index])) {
        canvas_disc(canvas, line[1], 8.5, COLOUR_INK);
        canvas_disc(canvas, line[1], 7.5, COLOUR_GOLD);
        canvas_disc(canvas, line[1], 5.8, COLOUR_INK);
        team_mark_draw(canvas, line[1], 4.4, ch_footballer_team(index), COLOUR_WHITE);
    }
}

static bool is_clear(const struct stage *stage, struct rect area, struct company company) {
    for (int index = 0; index < company.count; index++) {
        if (rect_overlaps(area, figure_bounds(stage, company.figures[index].position))) {
            return false;
        }
    }
    return rect_contains(rect_inset(pitch_field_area(stage), area.height), rect_centre(area));
}

/* Under him, or else on the first side that is free. */
static ch_vec2 place_tag(const struct stage *stage, struct rect body, struct rect tag,
                         struct company company) {
    const ch_vec2 reach = {(body.width + tag.width) / 2 + 4, (body.height + tag.height) / 2 + 4};
    const ch_vec2 offsets[] = {{0, reach.y}, {0, -reach.y}, {reach.x, 0}, {-reach.x, 0}};
    for (int index = 0; index < CH_COUNT(offsets); index++) {
        const ch_vec2 centre = ch_vec_add(rect_centre(body), offsets[index]);
        if (is_clear(stage, rect_around(centre, tag.width, tag.height), company)) {
            return centre;
        }
    }
    return ch_vec_add(rect_centre(body), offsets[0]);
}

void pitch_draw_selection(const struct stage *stage, const struct canvas *canvas, ch_vec2 position,
                          int number, const char *name, struct company company) {
    const struct rect body = rect_inset(figure_bounds(stage, position), -5);
    struct label label;
    const int fits = text_fit(canvas, FONT_LABEL, name, MOST_NAME_WIDTH);
    snprintf(label.text, sizeof label.text, "%d %.*s", number, fits, name);
    selection_brackets(canvas, body);
    const char *text = number == CH_KEEPER ? label.text + 2 : label.text;
    tag_draw(canvas, place_tag(stage, body, tag_bounds(canvas, position, text), company),
             COLOUR_GOLD, text);
}

/* Duties that everyone has at once, or always, are no news. */
static bool is_worth_a_tag(ch_duty duty) {
    return duty != CH_DUTY_TABLE && duty != CH_DUTY_LINE_UP && duty != CH_DUTY_REST &&
           duty != CH_DUTY_GUARD && duty != CH_DUTY_HUMAN && duty != CH_DUTY_STAND_OFF;
}

static void draw_labels(const struct stage *stage, const struct canvas *canvas, int index) {
    const ch_footballer *footballer = &((const ch_match_state *)stage->state)->footballers[index];
    const struct rect body = figure_bounds(stage, pitch_footballer_position(stage, index));
    const double middle = rect_centre(body).x;
    if (stage->overlays[OVERLAY_OVERRIDES] && is_worth_a_tag(footballer->duty)) {
        /* On the side of his own goal, so that two who contest the ball do not clash. */
        const bool above = ch_footballer_end(stage->state, index) == CH_END_TOP;
        small_tag(canvas, ch_vec(middle, above ? body.y - 9 : body.y + body.height + 9),
                  COLOUR_TEXT, ch_duty_explain(stage->data, footballer->duty).name);
    } else if (stage->overlays[OVERLAY_NUMBERS] && ch_footballer_number(index) != CH_KEEPER) {
        struct label number;
        snprintf(number.text, sizeof number.text, "%d", ch_footballer_number(index));
        small_tag(canvas, ch_vec(middle, body.y - 9), COLOUR_TEXT, number.text);
    }
}

void pitch_draw_overlays(const struct stage *stage, const struct canvas *canvas) {
    const struct pitch_view *view = stage->view;
    const ch_match_state *state = stage->state;
    struct mesh mesh;
    if (stage->overlays[OVERLAY_WEIGHTS]) {
        draw_weights(stage, canvas);
        draw_reference(stage, canvas);
    }
    if (stage->overlays[OVERLAY_POSITIONS] && pitch_selected_mesh(stage, &mesh)) {
        pitch_draw_mesh_on_grass(stage, canvas, &mesh);
    }
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (stage->overlays[OVERLAY_TARGETS] && state->footballers[index].present &&
            ch_footballer_number(index) != CH_KEEPER) {
            draw_target(stage, canvas, index);
        }
    }
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (state->footballers[index].present && index != view->selected) {
            draw_labels(stage, canvas, index);
        }
    }
    if (stage->overlays[OVERLAY_TARGETS]) {
        draw_selected_target(stage, canvas, view->selected);
    }
    /* Someone who is playing needs one marked man, not two. */
    if (!state->teams[CH_HOME].human && !state->teams[CH_AWAY].human) {
        /* In play the tag stays put: dodging every passer-by would make it flicker. */
        struct figure figures[CH_FOOTBALLERS];
        const int count =
            stage->paused || stage->headless ? pitch_pose_footballers(stage, figures) : 0;
        pitch_draw_selection(stage, canvas, pitch_footballer_position(stage, view->selected),
                             ch_footballer_number(view->selected),
                             pitch_footballer_name(stage, view->selected),
                             (struct company){figures, count});
    }
}
