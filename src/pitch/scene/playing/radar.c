/* The whole pitch in a corner of the close view, with everyone on it. */
#include "pitch/scene/view.h"

enum { MARGIN = 6, BORDER = 4 };

static const double height_share = 0.2; /* of the view */
static const double mark_radius = 2.2;

static void draw_man(const struct context *context, struct rect pitch, int index) {
    const struct canvas *canvas = context->ui->canvas;
    const int team = ch_footballer_team(index);
    const rgba shirt = RGB(pitch_match(context)->teams[team].shirt);
    const ch_vec2 at = pitch_map_place(pitch, pitch_footballer_position(context, index));
    if (index == pitch_played_man(context->state, team)) {
        team_mark_draw(canvas, at, 2 * mark_radius, team, pitch_human_colour(team));
    } else {
        team_mark_draw(canvas, at, mark_radius + 0.8, team,
                       team_colour(&pitch_match(context)->teams[team]));
    }
    team_mark_draw(canvas, at, mark_radius, team, shirt);
}

void pitch_draw_radar(const struct context *context) {
    const struct canvas *canvas = context->ui->canvas;
    const struct rect view = context->camera.view;
    const double length = round(height_share * view.height);
    const double width = round(length * CH_AREA_COLUMNS / CH_AREA_ROWS);
    struct card card = {rect_inset(view, MARGIN),
                        {1, 0},
                        width + 2 * BORDER,
                        length + 2 * BORDER,
                        .colour = COLOUR_BAR};
    card_next(context->ui, &card); /* With both sizes given, its first pass draws it. */
    const struct rect pitch = rect_inset(card.area, BORDER);
    pitch_map_draw(canvas, pitch);

    const struct rect seen = rect_shared(camera_visible(&context->camera), pitch_lines());
    const ch_vec2 from = pitch_map_place(pitch, ch_vec(seen.x, seen.y));
    const ch_vec2 to = pitch_map_place(pitch, ch_vec(seen.x + seen.width, seen.y + seen.height));
    canvas_fill(canvas, rect_at(from.x, from.y, to.x - from.x, to.y - from.y),
                colour_fade(COLOUR_GRASS, 0.4));
    for (int index = 0; index < CH_FOOTBALLERS; index++) {
        draw_man(context, pitch, index);
    }
    const ch_vec2 ball = pitch_map_place(pitch, pitch_ball_position(context));
    canvas_disc(canvas, ball, mark_radius + 0.8, COLOUR_INK);
    canvas_disc(canvas, ball, mark_radius, COLOUR_WHITE);
}
