/* The editor's running score, drawn: points a match, their interval, and the verdict. */
#include "pitch/scene/view.h"

#define COLOUR_BETTER RGB(0x6FDC8C)

/* An interval on the scale of 0 to 3 points, with a tick at the mean. */
static void draw_interval(const struct canvas *canvas, struct rect scale,
                          const ch_league_standing *standing, rgba colour) {
    const ch_points points = ch_league_standing_points(standing);
    const double unit = scale.width / CH_WIN_POINTS;
    if (standing->played > 0) {
        canvas_fill(canvas,
                    rect_at(scale.x + points.low * unit, scale.y, (points.high - points.low) * unit,
                            scale.height),
                    colour_fade(colour, 0.45));
        canvas_fill(canvas, rect_at(scale.x + points.mean * unit - 1, scale.y, 2, scale.height),
                    colour);
    }
}

static void draw_scale(struct panel *panel, const struct evaluation *evaluation) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, 32);
    canvas_fill(canvas, rect_at(row.x, row.y, row.width, 19), COLOUR_CODE);
    for (int points = 0; points <= CH_WIN_POINTS; points++) {
        const double x = row.x + (row.width - 1) * points / CH_WIN_POINTS;
        const enum alignment side = points == CH_WIN_POINTS ? ALIGN_RIGHT : ALIGN_CENTRE;
        canvas_fill(canvas, rect_at(x, row.y, 1, 19), COLOUR_RULE);
        text_draw(
            canvas, ch_vec(x, row.y + 27),
            (struct text_style){FONT_SMALL, COLOUR_QUIET, .alignment = points ? side : ALIGN_LEFT},
            "%d", points);
    }
    draw_interval(canvas, rect_at(row.x, row.y + 1, row.width, 11), &evaluation->analysis.standing,
                  COLOUR_GOLD);
    draw_interval(canvas, rect_at(row.x, row.y + 13, row.width, 5), &evaluation->before,
                  COLOUR_SECONDARY);
}

/* The original's tick or cross, given only when the difference is more than chance. */
static void show_verdict(struct panel *panel, const struct evaluation *evaluation) {
    static const char *const words[] = {[VERDICT_UNSURE] = "No clear change",
                                        [VERDICT_BETTER] = "Better",
                                        [VERDICT_WORSE] = "Worse"};
    static const rgba colours[] = {COLOUR_QUIET, COLOUR_SECONDARY, COLOUR_BETTER, COLOUR_ERROR};
    static const ch_vec2 signs[][4] = {[VERDICT_UNSURE] = {{0, -2}, {10, -2}, {0, 2}, {10, 2}},
                                       [VERDICT_BETTER] = {{0, 0}, {4, 4}, {4, 4}, {11, -5}},
                                       [VERDICT_WORSE] = {{1, -4}, {9, 4}, {1, 4}, {9, -4}}};
    const struct canvas *canvas = panel->ui->canvas;
    const enum verdict verdict = evaluation_verdict(evaluation);
    const struct text_style style = {FONT_BODY, .colour = colours[verdict]};
    const ch_vec2 at = {panel->x, rect_centre(panel_row(panel, LINE_HEIGHT)).y};
    if (verdict == VERDICT_NONE) {
        text_draw(canvas, at, style, "Each edit is compared with the table before.");
        return;
    }
    for (int end = 0; end < 4; end += 2) {
        canvas_line(canvas, ch_vec_add(at, signs[verdict][end]),
                    ch_vec_add(at, signs[verdict][end + 1]),
                    (struct stroke){2, .colour = style.colour});
    }
    text_draw(canvas, ch_vec(at.x + 18, at.y), style, "%s: it was %.2f", words[verdict],
              ch_league_standing_points(&evaluation->before).mean);
}

void pitch_evaluation_rows(struct panel *panel, const struct evaluation *evaluation) {
    const struct canvas *canvas = panel->ui->canvas;
    const ch_points points = ch_league_standing_points(&evaluation->analysis.standing);
    const ch_vec2 at = {panel->x, rect_centre(panel_row(panel, ROW_HEIGHT)).y};
    const struct text_style quiet = {FONT_LABEL, .colour = COLOUR_SECONDARY};
    if (evaluation->analysis.standing.played == 0) {
        text_draw(canvas, at, quiet, "Playing %d matches...", EVALUATION_MATCHES);
    } else {
        text_draw(canvas, at, (struct text_style){FONT_TITLE, .colour = COLOUR_GOLD}, "%.2f",
                  points.mean);
        text_draw(canvas, ch_vec(at.x + 48, at.y + 2), quiet, "points a match (95%%: %.2f to %.2f)",
                  points.low, points.high);
    }
    draw_scale(panel, evaluation);
    show_verdict(panel, evaluation);
}
