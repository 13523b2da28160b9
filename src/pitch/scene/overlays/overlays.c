/* The table made visible: the areas that count, and everyone's target. */
#include "pitch/scene/view.h"

enum { MIN_SHOWN_LEAD = 15 };

bool pitch_shows_weights(const struct context *context) {
    return context->overlays[OVERLAY_WEIGHTS] && !ch_match_is_resting(context->state);
}

void pitch_light_area(const struct context *context, const struct canvas *canvas, ch_cell area,
                      double strength) {
    const struct rect bounds = camera_rect_to_screen(&context->camera, pitch_area_bounds(area));
    canvas_fill(canvas, bounds, colour_fade(COLOUR_WEIGHT, 0.08 + 0.5 * sqrt(strength)));
    canvas_frame(canvas, rect_at(bounds.x, bounds.y, bounds.width + 1, bounds.height + 1), 1,
                 colour_fade(COLOUR_WEIGHT, 0.7));
}

static void draw_weights(const struct context *context, const struct canvas *canvas) {
    const ch_lookup lookup = ch_match_lookup(context->state, CH_HOME);
    for (int corner = 0; corner < lookup.count; corner++) {
        pitch_light_area(context, canvas, ch_table_turn(lookup.areas[corner], lookup.end),
                         lookup.weights[corner]);
    }
}

/* The table is not always asked about the ball itself: at a restart it is the spot, and for a high
   ball under the original sampling, where it will land. */
static void draw_reference(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    if (ch_vec_distance(state->reference, state->ball.position) < MIN_SHOWN_LEAD) {
        return;
    }
    const ch_vec2 at = camera_to_screen(&context->camera, state->reference);
    canvas_arc(canvas, at, 7, 0, 1, (struct stroke){4, .colour = colour_fade(COLOUR_INK, 0.6)});
    canvas_arc(canvas, at, 7, 0, 1, (struct stroke){2, .colour = COLOUR_WEIGHT});
}

static bool follows_table(const ch_footballer *footballer) {
    return footballer->duty == CH_DUTY_TABLE || footballer->duty == CH_DUTY_LINE_UP;
}

/* The article's white blob on a line. It is faint while an override has the man. */
static void draw_target(const struct context *context, const struct canvas *canvas, int index) {
    const ch_match_state *state = context->state;
    const ch_vec2 feet =
        camera_to_screen(&context->camera, pitch_footballer_position(context, index));
    const ch_footballer *footballer = &state->footballers[index];
    const ch_vec2 blob = camera_to_screen(
        &context->camera, follows_table(footballer) ? footballer->target : footballer->place);
    const double opacity = follows_table(footballer) ? 1 : 0.4;
    const int team = ch_footballer_team(index);
    canvas_line(canvas, feet, blob,
                (struct stroke){.width = 1.2, .colour = colour_fade(COLOUR_WHITE, 0.85 * opacity)});
    team_mark_draw(canvas, blob, 5.4, team, colour_fade(RGB(0x16281F), 0.45 * opacity));
    team_mark_draw(canvas, blob, 4.4, team, colour_fade(COLOUR_WHITE, opacity));
}

static void draw_selected_target(const struct context *context, const struct canvas *canvas,
                                 int index) {
    const ch_match_state *state = context->state;
    const ch_vec2 line[] = {
        camera_to_screen(&context->camera, pitch_footballer_position(context, index)),
        camera_to_screen(&context->camera, state->footballers[index].target)};
    selection_path(canvas, line, CH_COUNT(line));
    if (follows_table(&state->footballers[index])) {
        canvas_disc(canvas, line[1], 8.5, COLOUR_INK);
        canvas_disc(canvas, line[1], 7.5, COLOUR_GOLD);
        canvas_disc(canvas, line[1], 5.8, COLOUR_INK);
        team_mark_draw(canvas, line[1], 4.4, ch_footballer_team(index), COLOUR_WHITE);
    }
}

static void draw_targets(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        if (state->footballers[index].present && ch_footballer_number(index) != CH_KEEPER) {
            draw_target(context, canvas, index);
        }
    }
    if (!pitch_is_being_played(context)) {
        draw_selected_target(context, canvas, pitch_view(context)->selected);
    }
}

void pitch_draw_overlays(const struct context *context, const struct canvas *canvas) {
    struct positions positions;
    if (pitch_shows_weights(context)) {
        draw_weights(context, canvas);
        draw_reference(context, canvas);
    }
    if (context->overlays[OVERLAY_POSITIONS] && pitch_selected_positions(context, &positions)) {
        pitch_draw_positions_on_grass(context, canvas, &positions);
    }
    if (context->overlays[OVERLAY_TARGETS] && !ch_match_is_resting(context->state)) {
        draw_targets(context, canvas);
    }
}
