/* The analysis on the grass: heat over the 35 areas, the shots, and the passes. */
#include "pitch/scene/view.h"

#define COLOUR_BAD RGB(0xFF4D4D)
#define COLOUR_GOOD RGB(0x3FA9FF)
#define COLOUR_NIGHT RGB(0x121A30)

/* In points, at the usual zoom. */
enum { LARGEST_SHOT = 11, WIDEST_PASS = 7, PLAYER_RADIUS = 10, PERCENT = 100 };

/* A pair with fewer passes than this share of the busiest pair's would only clutter the map. */
static const double least_shown_passes = 0.05;

static struct rect area_on_screen(const struct context *context, ch_cell area) {
    return camera_rect_to_screen(&context->camera, pitch_area_bounds(area));
}

static void draw_heat(const struct context *context, const struct canvas *canvas,
                      const ch_analysis *analysis, ch_area_figure figure, rgba colour) {
    const struct text_style style = {FONT_NUMBER, COLOUR_WHITE, ALIGN_CENTRE, .halo = COLOUR_NIGHT};
    double sum = 0;
    double max = 0;
    for (int area = 0; area < CH_AREAS; area++) {
        sum += (double)analysis->areas[area][figure];
        max = ch_max_real(max, (double)analysis->areas[area][figure]);
    }
    for (int area = 0; area < CH_AREAS; area++) {
        const double count = (double)analysis->areas[area][figure];
        const struct rect bounds = area_on_screen(context, ch_tactic_area(area));
        if (count == 0) {
            continue;
        }
        const double percent = PERCENT * count / sum;
        canvas_fill(canvas, rect_inset(bounds, 1), colour_fade(colour, 0.85 * count / max));
        text_draw(canvas, rect_centre(bounds), style, "%s%.0f%%", percent < 1 ? "<" : "",
                  ch_max_real(percent, 1));
    }
}

/* A disc's area is its number of shots, and the gold within it the goals. */
static void draw_shots(const struct context *context, const struct canvas *canvas,
                       const ch_analysis *analysis) {
    int max = 1;
    for (int square = 0; square < CH_SHOT_SQUARES; square++) {
        max = ch_max(max, analysis->shots[CH_OURS][square].shots);
        max = ch_max(max, analysis->shots[CH_THEIRS][square].shots);
    }
    const double unit = LARGEST_SHOT * context->camera.zoom / sqrt(max);
    for (int side = 0; side < CH_TEAMS; side++) {
        for (int square = 0; square < CH_SHOT_SQUARES; square++) {
            const ch_shot_square counts = analysis->shots[side][square];
            const ch_vec2 at = camera_to_screen(&context->camera, ch_shot_square_centre(square));
            if (counts.shots > 0) {
                canvas_disc(canvas, at, unit * sqrt(counts.shots),
                            side == CH_OURS ? COLOUR_GOOD : COLOUR_BAD);
            }
            if (counts.goals > 0) {
                canvas_disc(canvas, at, unit * sqrt(counts.goals), COLOUR_WEIGHT);
            }
        }
    }
}

static bool has_touched(const ch_analysis *analysis, int number) {
    return analysis->players[number].counts[CH_PLAYER_TOUCHES] > 0;
}

/* Where he gets the ball, on average. */
static ch_vec2 mean_place(const struct context *context, const ch_analysis *analysis, int number) {
    const ch_player_analysis *player = &analysis->players[number];
    const double touches = ch_max_real((double)player->counts[CH_PLAYER_TOUCHES], 1);
    return camera_to_screen(&context->camera, ch_vec_scale(player->touch_places, 1 / touches));
}

static double passes_between(const ch_analysis *analysis, int first, int second) {
    return (double)(analysis->players[first].passes_to[second] +
                    analysis->players[second].passes_to[first]);
}

static void draw_pass_lines(const struct context *context, const struct canvas *canvas,
                            const ch_analysis *analysis, int selected) {
    double max = 1;
    for (int first = 0; first < CH_TEAM_PLAYERS; first++) {
        for (int second = 0; second < first; second++) {
            max = ch_max_real(max, passes_between(analysis, first, second));
        }
    }
    for (int first = 0; first < CH_TEAM_PLAYERS; first++) {
        for (int second = 0; second < first; second++) {
            const double share = passes_between(analysis, first, second) / max;
            const bool is_his = first == selected || second == selected;
            const rgba colour = is_his ? COLOUR_GOLD : colour_fade(COLOUR_WHITE, 0.25 + share / 2);
            if (share >= least_shown_passes) {
                canvas_line(canvas, mean_place(context, analysis, first),
                            mean_place(context, analysis, second),
                            (struct stroke){ch_max_real(WIDEST_PASS * share, 1), .colour = colour});
            }
        }
    }
}

static void draw_passes(const struct context *context, const struct canvas *canvas,
                        const ch_analysis *analysis, int selected) {
    draw_pass_lines(context, canvas, analysis, selected);
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const ch_vec2 at = mean_place(context, analysis, number);
        if (has_touched(analysis, number)) {
            canvas_disc(canvas, at, PLAYER_RADIUS + 1, COLOUR_INK);
            canvas_disc(canvas, at, PLAYER_RADIUS, number == selected ? COLOUR_GOLD : COLOUR_TEXT);
            text_draw(canvas, at,
                      (struct text_style){FONT_LABEL, COLOUR_INK, .alignment = ALIGN_CENTRE}, "%s",
                      number == CH_KEEPER ? "K" : ch_number_format(number, 0).text);
        }
    }
}

static void mark_worst(const struct context *context, const struct canvas *canvas,
                       const ch_analysis *analysis) {
    const int worst = ch_analysis_worst_area(analysis);
    if (worst != CH_NONE) {
        const struct rect bounds = area_on_screen(context, ch_tactic_area(worst));
        selection_brackets(canvas, rect_inset(bounds, 2));
        tag_draw(canvas, ch_vec(rect_centre(bounds).x, bounds.y), COLOUR_GOLD, "Worst");
    }
}

void pitch_draw_map(const struct context *context, const struct canvas *canvas) {
    static const struct {
        ch_area_figure figure;
        rgba colour;
    } heats[] = {[MAP_LOST] = {CH_AREA_LOST, COLOUR_BAD},
                 [MAP_WON] = {CH_AREA_WON, COLOUR_GOOD},
                 [MAP_CONCEDED] = {CH_AREA_GOALS_AGAINST, COLOUR_BAD},
                 [MAP_SCORED] = {CH_AREA_GOALS_FOR, COLOUR_GOOD},
                 [MAP_TIME] = {CH_AREA_TICKS, COLOUR_WEIGHT}};
    const struct editor *editor = &pitch_view(context)->editor;
    const ch_analysis *analysis = &editor->evaluation.analysis;
    /* Red does not read on green, so the grass is dimmed. */
    canvas_fill(canvas, camera_rect_to_screen(&context->camera, pitch_lines()),
                colour_fade(COLOUR_NIGHT, 0.74));
    if (editor->map == MAP_SHOTS) {
        draw_shots(context, canvas, analysis);
    } else if (editor->map == MAP_PASSES) {
        draw_passes(context, canvas, analysis, editor->player + 1);
    } else {
        draw_heat(context, canvas, analysis, heats[editor->map].figure, heats[editor->map].colour);
    }
    canvas_frame(canvas, area_on_screen(context, editor->area), 1, colour_fade(COLOUR_WHITE, 0.8));
    if (editor->map < MAP_SHOTS) {
        mark_worst(context, canvas, analysis);
    }
}
