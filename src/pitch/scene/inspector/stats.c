/* The match in figures: each as a bar shared by the two teams, then who pressed when. */
#include "pitch/scene/view.h"

enum { STATISTIC_HEIGHT = 21, BAR_HEIGHT = 4, DASH = 4 };

/* The away team's part is dashed, so that the two differ in more than colour. */
static void draw_shares(const struct canvas *canvas, struct rect bar, const ch_match *match,
                        double home_share) {
    const double split = round(bar.width * home_share);
    canvas_fill(canvas, rect_at(bar.x, bar.y, split, bar.height),
                team_colour(&match->teams[CH_HOME]));
    for (int dash = 1; bar.width - dash * DASH >= split; dash++) {
        canvas_fill(canvas,
                    rect_at(bar.x + bar.width - dash * DASH + 1, bar.y, DASH - 1, bar.height),
                    team_colour(&match->teams[CH_AWAY]));
    }
}

static void draw_statistic(struct panel *panel, const ch_match *match, const char *name,
                           const char *unit, int home, int away) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, STATISTIC_HEIGHT);
    const double y = row.y + 7;
    const struct rect bar = {row.x, row.y + row.height - BAR_HEIGHT, row.width, BAR_HEIGHT};
    text_draw(canvas, ch_vec(row.x, y), (struct text_style){FONT_LABEL, .colour = COLOUR_TEXT},
              "%d%s", home, unit);
    text_draw(canvas, ch_vec(rect_centre(row).x, y),
              (struct text_style){FONT_LABEL, COLOUR_SECONDARY, .alignment = ALIGN_CENTRE}, "%s",
              name);
    text_draw(canvas, ch_vec(row.x + row.width, y),
              (struct text_style){FONT_LABEL, COLOUR_TEXT, .alignment = ALIGN_RIGHT}, "%d%s", away,
              unit);
    if (home + away > 0) {
        draw_shares(canvas, bar, match, (double)home / (home + away));
    } else {
        canvas_fill(canvas, bar, COLOUR_RULE);
    }
}

static void draw_pressure(const struct context *context, const struct canvas *canvas,
                          struct rect area) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const double length = ch_match_length(match);
    const double width = area.width / CH_PRESSURE_SLICES;
    const double middle = rect_centre(area).y;
    canvas_fill(canvas, rect_at(area.x, middle, area.width, 1), COLOUR_RULE);
    for (int slice = 0; slice < CH_PRESSURE_SLICES; slice++) {
        const double share =
            ch_clamp_real(state->pressure[slice] * CH_PRESSURE_SLICES / length, -1, 1);
        const double height = fabs(share) * area.height / 2;
        canvas_fill(canvas,
                    rect_at(area.x + slice * width, share > 0 ? middle - height : middle + 1,
                            width - 2, height),
                    team_colour(&match->teams[share > 0 ? CH_HOME : CH_AWAY]));
    }
    canvas_fill(canvas,
                rect_at(area.x + (area.width - 1) * state->clock / length, area.y, 1, area.height),
                COLOUR_GOLD);
}

void pitch_figure_rows(const struct context *context, struct panel *panel) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const ch_team_stats *home = &state->teams[CH_HOME].stats;
    const ch_team_stats *away = &state->teams[CH_AWAY].stats;
    const int ticks = home->possession + away->possession;
    const int share = ticks > 0 ? (int)round(100.0 * home->possession / ticks) : 50;
    draw_statistic(panel, match, "Possession", "%", share, 100 - share);
    draw_statistic(panel, match, "Shots", "", home->shots, away->shots);
    draw_statistic(panel, match, "On target", "", home->on_target, away->on_target);
    draw_statistic(panel, match, "Fouls", "", home->fouls, away->fouls);
}

void pitch_match_rows(const struct context *context, struct panel *panel, double height) {
    const ch_match *match = context->data;
    const struct canvas *canvas = panel->ui->canvas;
    const ch_team_stats *home = &pitch_state(context)->teams[CH_HOME].stats;
    const ch_team_stats *away = &pitch_state(context)->teams[CH_AWAY].stats;
    const double bottom = panel->y + height;
    team_badge_draw(canvas, ch_vec(panel->x + panel->width - 32, panel->y + 8), match, CH_HOME);
    team_badge_draw(canvas, ch_vec(panel->x + panel->width - 7, panel->y + 8), match, CH_AWAY);
    card_heading(panel, "MATCH");
    pitch_figure_rows(context, panel);
    draw_statistic(panel, match, "Passes made", "", home->completed, away->completed);
    draw_statistic(panel, match, "Tackles", "", home->tackles, away->tackles);
    text_draw(canvas, ch_vec(panel->x, rect_centre(panel_row(panel, 14)).y),
              (struct text_style){FONT_LABEL, .colour = COLOUR_SECONDARY}, "Pressure, by minute");
    draw_pressure(context, canvas, panel_row(panel, ch_clamp_real(bottom - panel->y, 20, 90)));
}
