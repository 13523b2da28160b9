/* What is laid over the play: the score, the clock, the announcements and what to press. It goes in
   strips above and below the goals or, in a low window, in boxes over the stands. */
#include "pitch/scene/view.h"

#include "ui/peepholes.h"

enum {
    BADGE_WIDTH = 18, /* the parts of the board */
    SCORE_WIDTH = 60,
    MAX_NAME_WIDTH = 110,
    LOW_NAME_WIDTH = 70, /* leaves room for the corners of a small close view */
    BOARD_LINE_HEIGHT = 20,
    HINT_LINE_HEIGHT = 8,
    HINT_TICKS = 8 * CH_TICKS_PER_SECOND,
    CORNER_MAP_HEIGHT = 168,
    CORNER_WIDTH = 136,
    FIELD_MARGIN = 6,
};

/* The close view has no stands to spare, so it keeps the strips in any window. */
static bool uses_corners(const struct context *context) {
    return context_is_low(context) && !pitch_is_close(context);
}

static struct card field_card(const struct context *context, double across, double down,
                              double width) {
    return (struct card){rect_inset(pitch_field_area(context), FIELD_MARGIN),
                         {across, down},
                         width,
                         .is_snug = true};
}

static void draw_corner_text(const struct context *context, double across, const char *text) {
    struct card card = field_card(context, across, 0, CORNER_WIDTH);
    while (card_next(context->ui, &card)) {
        panel_paragraph(&card.panel, FONT_LABEL, COLOUR_TEXT, text);
    }
}

/* In place of the card that a low window has no room for. Zoomed in, it would hide the grass. */
static void draw_corner_positions(const struct context *context,
                                  const struct positions *positions) {
    const struct rect lines = camera_rect_to_screen(&context->camera, pitch_lines());
    const double stand = (pitch_field_area(context).width - lines.width) / 2;
    if (!context_is_low(context) || stand < CORNER_WIDTH + FIELD_MARGIN) {
        return;
    }
    struct card card = field_card(context, 0, 1, CORNER_WIDTH);
    while (card_next(context->ui, &card)) {
        panel_text(&card.panel, COLOUR_SECONDARY, "His 35 positions");
        pitch_positions_rows(&card.panel, positions, CORNER_MAP_HEIGHT);
    }
}

static void show_badge(const struct context *context, struct line *line, int team) {
    team_badge_draw(context->ui->canvas, rect_centre(line_take(line, BADGE_WIDTH)), context->data,
                    team);
}

static void show_name(const struct context *context, struct line *line, int team) {
    const struct canvas *canvas = context->ui->canvas;
    const char *name = pitch_match(context)->teams[team].name;
    const bool is_tight = context_is_low(context) && pitch_is_close(context);
    const double width = ch_min_real(ceil(text_width(canvas, FONT_BODY, name)),
                                     is_tight ? LOW_NAME_WIDTH : MAX_NAME_WIDTH);
    const struct rect area = line_take(line, width);
    text_draw(canvas, ch_vec(area.x, rect_centre(area).y),
              (struct text_style){FONT_BODY, COLOUR_TEXT, .max_width = area.width}, "%s", name);
}

static void draw_corner_score(const struct context *context) {
    const ch_team_state *teams = pitch_state(context)->teams;
    struct card card = field_card(context, 0, 0, CORNER_WIDTH);
    while (card_next(context->ui, &card)) {
        for (int team = 0; team < CH_TEAMS; team++) {
            struct line line = panel_line(&card.panel, BOARD_LINE_HEIGHT);
            line_note(&line, FONT_TITLE, COLOUR_TEXT,
                      ch_number_format(teams[team].stats.goals, 0).text);
            show_badge(context, &line, team);
            show_name(context, &line, team);
        }
        panel_centred(&card.panel, BOARD_LINE_HEIGHT, FONT_CLOCK, COLOUR_GOLD,
                      pitch_clock_text(context).text);
    }
}

static void draw_score(const struct context *context) {
    const ch_team_state *teams = pitch_state(context)->teams;
    struct card card = field_card(context, 0.5, 0, 0);
    while (card_next(context->ui, &card)) {
        const struct canvas *canvas = context->ui->canvas;
        struct line line = panel_line(&card.panel, BOARD_LINE_HEIGHT);
        show_badge(context, &line, CH_HOME);
        show_name(context, &line, CH_HOME);
        text_draw(canvas, rect_centre(line_take(&line, SCORE_WIDTH)),
                  (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_CENTRE},
                  "%d – %d", teams[CH_HOME].stats.goals, teams[CH_AWAY].stats.goals);
        show_name(context, &line, CH_AWAY);
        show_badge(context, &line, CH_AWAY);
        canvas_fill(canvas, line_take(&line, 1), COLOUR_RULE);
        line_text(&line, FONT_CLOCK, COLOUR_GOLD, "%s", pitch_clock_text(context).text);
    }
}

static void draw_caption(const struct context *context, const char *text) {
    if (context_is_low(context)) {
        draw_corner_text(context, 0, text);
        return;
    }
    struct card card = field_card(context, 0.5, 0, 0);
    while (card_next(context->ui, &card)) {
        panel_centred(&card.panel, LINE_HEIGHT, FONT_LABEL, COLOUR_TEXT, text);
    }
}

/* Along the bottom edge it hides the areas' letters, so there it soon goes, unless someone is
   playing. */
static void draw_hint(const struct context *context, const char *text) {
    if (uses_corners(context)) {
        draw_corner_text(context, 1, text);
    } else if (context->tick < HINT_TICKS || pitch_is_being_played(context)) {
        struct card card = {pitch_field_area(context), {0.5, 1}, .is_snug = true};
        if (!pitch_is_close(context)) {
            card.min_width = camera_rect_to_screen(&context->camera, pitch_lines()).width;
        }
        while (card_next(context->ui, &card)) {
            panel_centred(&card.panel, HINT_LINE_HEIGHT, FONT_LABEL, COLOUR_TEXT, text);
        }
    }
}

static void draw_cards(struct context *context) {
    const ch_match *match = context->data;
    struct positions positions;
    if (!pitch_is_being_played(context) && pitch_selected_positions(context, &positions)) {
        draw_corner_positions(context, &positions);
    }
    if (match->demonstration.on) {
        const char *caption = match->demonstration.caption;
        draw_caption(context, *caption ? caption : match->title);
        draw_hint(context, ch_short_print("Drag the ball, or move it with the arrows.%s",
                                          context->files->is_lesson_copy ? "" : " Tab goes on.")
                               .text);
        return;
    }
    if (uses_corners(context)) {
        draw_corner_score(context);
    } else {
        draw_score(context);
    }
    if (pitch_is_close(context)) {
        pitch_draw_played_men(context);
        pitch_draw_radar(context);
    }
    char hint[NOTICE_SIZE];
    pitch_match_hint(context, hint);
    draw_hint(context, hint);
    pitch_announce(context);
}

void pitch_draw_hud(struct context *context) {
    /* Nobody is in play at these times, and in a small window the result needs all the room. */
    if (pitch_state(context)->phase == CH_MATCH_FULL_TIME) {
        pitch_announce(context);
        return;
    }
    if (ch_match_is_resting(context->state)) {
        draw_cards(context);
        return;
    }
    struct figure figures[CH_FOOTBALLERS];
    const int count = pitch_pose_footballers(context, figures);
    struct peepholes holes = peepholes_begin(context->ui);
    draw_cards(context);
    for (int index = 0; index < count; index++) {
        peepholes_open(&holes, figure_extent(context, &figures[index]));
    }
    peepholes_open(&holes, ball_bounds(context, pitch_pose_ball(context)));
    peepholes_end(&holes);
}

void pitch_draw_editor_hud(const struct context *context) {
    const struct editor *editor = &pitch_view(context)->editor;
    const struct positions positions = pitch_editor_positions(editor);
    char caption[NOTICE_SIZE];
    pitch_editor_caption(context, caption);
    draw_caption(context, caption);
    draw_corner_positions(context, &positions);
    if (context_is_low(context)) {
        draw_corner_text(context, 1, pitch_editor_hint(editor));
    }
}
