/* What is laid over the play: the score, the clock, the announcements and what to press. It goes in
   strips above and below the goals or, in a low window, in boxes over the stands. */
#include "pitch/scene/view.h"

enum {
    BOARD_HEIGHT = 28,
    BADGE_WIDTH = 32, /* the parts of the board */
    SCORE_WIDTH = 76,
    CLOCK_WIDTH = 72,
    MAX_NAME_WIDTH = 110,
    BANNER_WIDTH = 250,
    BANNER_HEIGHT = 62,
    HINT_TICKS = 8 * CH_TICKS_PER_SECOND,
    CORNER_MAP_HEIGHT = 168,
    CORNER_WIDTH = 136,
    CORNER_MARGIN = 8,
};

enum corner { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT };

/* Draws a box, and returns its inside. */
static struct rect draw_corner(const struct context *context, const struct canvas *canvas,
                               enum corner corner, double inner_height) {
    const struct rect field = rect_inset(pitch_field_area(context), CORNER_MARGIN);
    const double height = inner_height + 2 * CORNER_MARGIN;
    const struct rect box = {corner == TOP_RIGHT ? field.x + field.width - CORNER_WIDTH : field.x,
                             corner == BOTTOM_LEFT ? field.y + field.height - height : field.y,
                             CORNER_WIDTH, height};
    canvas_round_rect(canvas, box, CORNER_RADIUS, COLOUR_RULE);
    canvas_round_rect(canvas, rect_inset(box, 1), CORNER_RADIUS - 1, COLOUR_BAR);
    return rect_inset(box, CORNER_MARGIN);
}

static void draw_corner_text(const struct context *context, const struct canvas *canvas,
                             enum corner corner, const char *text) {
    const double height = text_paragraph(canvas, rect_at(0, 0, CORNER_WIDTH - 2 * CORNER_MARGIN, 0),
                                         (struct text_style){.font = FONT_LABEL}, text);
    text_paragraph(canvas, draw_corner(context, canvas, corner, height),
                   (struct text_style){FONT_LABEL, .colour = COLOUR_TEXT}, text);
}

/* In place of the card that a low window has no room for. Zoomed in, it would hide the grass. */
static void draw_corner_positions(const struct context *context, const struct canvas *canvas,
                                  const struct positions *positions) {
    const struct rect lines = camera_rect_to_screen(&context->camera, pitch_lines());
    const double stand = (pitch_field_area(context).width - lines.width) / 2;
    if (!context_is_low(context) || stand < CORNER_WIDTH + CORNER_MARGIN) {
        return;
    }
    const struct rect box =
        draw_corner(context, canvas, BOTTOM_LEFT, ROW_HEIGHT + CORNER_MAP_HEIGHT);
    text_draw(canvas, ch_vec(box.x, box.y + GAP),
              (struct text_style){FONT_LABEL, .colour = COLOUR_SECONDARY}, "His 35 positions");
    pitch_draw_positions_map(
        canvas, rect_at(box.x, box.y + ROW_HEIGHT, box.width, CORNER_MAP_HEIGHT), positions);
}

static void draw_clock(const struct context *context, const struct canvas *canvas, ch_vec2 centre) {
    const int seconds = pitch_shown_seconds(context->data, pitch_state(context)->clock);
    text_draw(canvas, centre,
              (struct text_style){FONT_CLOCK, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%02d:%02d",
              seconds / 60, seconds % 60);
}

static void draw_corner_score(const struct context *context, const struct canvas *canvas) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const struct rect box = draw_corner(context, canvas, TOP_LEFT, 3 * BUTTON_HEIGHT);
    for (int team = 0; team < CH_TEAMS; team++) {
        const double y = box.y + (team + 0.5) * BUTTON_HEIGHT;
        team_badge_draw(canvas, ch_vec(box.x + 8, y), match, team);
        text_draw(canvas, ch_vec(box.x + 22, y),
                  (struct text_style){FONT_BODY, COLOUR_TEXT, .max_width = box.width - 48}, "%s",
                  match->teams[team].name);
        text_draw(canvas, ch_vec(box.x + box.width, y),
                  (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_RIGHT}, "%d",
                  state->teams[team].stats.goals);
    }
    draw_clock(context, canvas, ch_vec(rect_centre(box).x, box.y + 2.6 * BUTTON_HEIGHT));
}

/* The middle of the strip above the top goal. */
static ch_vec2 top_strip(const struct context *context) {
    const struct rect field = pitch_field_area(context);
    return ch_vec(rect_centre(field).x, field.y + 20);
}

static double name_width(const struct canvas *canvas, const ch_team *team) {
    return ch_min_real(text_width(canvas, FONT_BODY, team->name), MAX_NAME_WIDTH);
}

static void draw_score(const struct context *context, const struct canvas *canvas) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const double home = name_width(canvas, &match->teams[CH_HOME]);
    const double away = name_width(canvas, &match->teams[CH_AWAY]);
    const struct rect board =
        rect_around(top_strip(context), 2 * BADGE_WIDTH + home + SCORE_WIDTH + away + CLOCK_WIDTH,
                    BOARD_HEIGHT);
    const struct text_style name = {FONT_BODY, COLOUR_TEXT, .max_width = MAX_NAME_WIDTH + 1};
    const double y = rect_centre(board).y;
    const double score = board.x + BADGE_WIDTH + home + SCORE_WIDTH / 2.0;
    const double clock = board.x + board.width - CLOCK_WIDTH / 2.0;
    canvas_round_rect(canvas, board, CORNER_RADIUS, COLOUR_BAR);
    team_badge_draw(canvas, ch_vec(board.x + BADGE_WIDTH / 2.0, y), match, CH_HOME);
    text_draw(canvas, ch_vec(board.x + BADGE_WIDTH, y), name, "%s", match->teams[CH_HOME].name);
    text_draw(canvas, ch_vec(score, y),
              (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%d – %d",
              state->teams[CH_HOME].stats.goals, state->teams[CH_AWAY].stats.goals);
    text_draw(canvas, ch_vec(score + SCORE_WIDTH / 2.0, y), name, "%s", match->teams[CH_AWAY].name);
    team_badge_draw(canvas, ch_vec(clock - CLOCK_WIDTH / 2.0 - BADGE_WIDTH / 2.0, y), match,
                    CH_AWAY);
    canvas_fill(canvas, rect_at(clock - CLOCK_WIDTH / 2.0, y - 9, 1, 18), COLOUR_RULE);
    draw_clock(context, canvas, ch_vec(clock, y));
}

/* On a strip that is at least as large as `least`. */
static void draw_line(const struct context *context, const struct canvas *canvas, struct rect min,
                      const char *text) {
    const ch_vec2 centre = rect_centre(min);
    const struct text_style style = {FONT_LABEL, COLOUR_TEXT, ALIGN_CENTRE,
                                     .max_width = pitch_field_area(context).width - 24};
    const double width = ch_min_real(text_width(canvas, style.font, text), style.max_width);
    canvas_round_rect(canvas, rect_around(centre, ch_max_real(width + 18, min.width), min.height),
                      CORNER_RADIUS, COLOUR_BAR);
    text_draw(canvas, centre, style, "%s", text);
}

static void draw_caption(const struct context *context, const struct canvas *canvas,
                         const char *text) {
    if (context_is_low(context)) {
        draw_corner_text(context, canvas, TOP_LEFT, text);
    } else {
        draw_line(context, canvas, rect_around(top_strip(context), 0, BUTTON_HEIGHT), text);
    }
}

static void draw_banner(const struct context *context, const struct canvas *canvas, rgba colour,
                        const char *heading, const char *detail) {
    /* At the end where nothing is happening. */
    const ch_match_state *state = context->state;
    const struct rect field = pitch_field_area(context);
    const double down = state->ball.position.y < CH_PITCH_CENTRE_Y ? 0.76 : 0.26;
    const ch_vec2 centre = {rect_centre(field).x, round(field.y + down * field.height)};
    const struct rect banner = rect_around(centre, BANNER_WIDTH, BANNER_HEIGHT);
    canvas_round_rect(canvas, banner, CORNER_RADIUS, COLOUR_BAR);
    canvas_fill(canvas, rect_at(banner.x + 2, banner.y + banner.height - 3, banner.width - 4, 3),
                colour);
    text_draw(canvas, ch_vec(centre.x, centre.y - 12),
              (struct text_style){FONT_TITLE, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%s",
              heading);
    text_draw(
        canvas, ch_vec(centre.x, centre.y + 12),
        (struct text_style){FONT_BODY, COLOUR_TEXT, ALIGN_CENTRE, .max_width = BANNER_WIDTH - 16},
        "%s", detail);
}

static void announce_goal(const struct context *context, const struct canvas *canvas) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int team = pitch_scoring_team(state);
    const int scorer = state->events[CH_MATCH_EVENT_GOAL].footballer;
    char detail[NOTICE_SIZE];
    if (ch_footballer_plays_for(scorer, team)) {
        snprintf(detail, sizeof detail, "%s scores for %s", pitch_footballer_name(context, scorer),
                 match->teams[team].name);
    } else {
        snprintf(detail, sizeof detail, "An own goal for %s", match->teams[team].name);
    }
    draw_banner(context, canvas, team_colour(&match->teams[team]), "GOAL!", detail);
}

static void announce(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    if (state->phase == CH_MATCH_GOAL) {
        announce_goal(context, canvas);
    } else if (state->phase == CH_MATCH_HALF_TIME) {
        draw_banner(context, canvas, COLOUR_GOLD, "Half time", "The teams change ends");
    } else if (state->phase == CH_MATCH_FULL_TIME) {
        draw_banner(context, canvas, COLOUR_GOLD, "Full time", "Shift+R plays a new match");
    }
}

/* Along the bottom edge it hides the areas' letters, so there it soon goes, unless someone is
   playing. */
static void draw_hint(const struct context *context, const struct canvas *canvas,
                      const char *text) {
    const struct rect field = pitch_field_area(context);
    if (context_is_low(context)) {
        draw_corner_text(context, canvas, TOP_RIGHT, text);
    } else if (context->tick < HINT_TICKS || pitch_is_being_played(context->state)) {
        const ch_vec2 centre = {rect_centre(field).x, field.y + field.height - TAG_HEIGHT / 2.0};
        const double width = camera_rect_to_screen(&context->camera, pitch_lines()).width;
        draw_line(context, canvas, rect_around(centre, width, TAG_HEIGHT - 2), text);
    }
}

static void draw_match_hint(const struct context *context, const struct canvas *canvas) {
    const ch_match *match = context->data;
    const ch_team_state *teams = pitch_state(context)->teams;
    char text[NOTICE_SIZE];
    if (teams[CH_HOME].human && teams[CH_AWAY].human) {
        snprintf(text, sizeof text, "%s: WASD and Space. %s: the arrows and Enter.",
                 match->teams[CH_HOME].name, match->teams[CH_AWAY].name);
    } else if (teams[CH_HOME].human || teams[CH_AWAY].human) {
        const ch_end end = teams[teams[CH_HOME].human ? CH_HOME : CH_AWAY].end;
        snprintf(text, sizeof text,
                 "You attack %s. Arrows run. Tap Space to pass or slide; hold it to shoot.",
                 end == CH_END_BOTTOM ? "up" : "down");
    } else {
        snprintf(text, sizeof text, "Click a player to see why he moves. Press T to play.");
    }
    draw_hint(context, canvas, text);
}

void pitch_draw_hud(const struct context *context, const struct canvas *canvas) {
    const ch_match *match = context->data;
    struct positions positions;
    if (!pitch_is_being_played(context->state) && pitch_selected_positions(context, &positions)) {
        draw_corner_positions(context, canvas, &positions);
    }
    if (match->demonstration.on) {
        const char *caption = match->demonstration.caption;
        draw_caption(context, canvas, *caption ? caption : match->title);
        draw_hint(context, canvas, "Drag the ball, or move it with the arrows. Tab goes on.");
        return;
    }
    if (context_is_low(context)) {
        draw_corner_score(context, canvas);
    } else {
        draw_score(context, canvas);
    }
    announce(context, canvas);
    draw_match_hint(context, canvas);
}

void pitch_draw_editor_hud(const struct context *context, const struct canvas *canvas) {
    const struct editor *editor = &pitch_view(context)->editor;
    const struct positions positions = pitch_editor_positions(editor);
    char caption[NOTICE_SIZE];
    snprintf(caption, sizeof caption, "%s, attacking up: where they stand when the ball is in %.2s",
             pitch_editor_tactic(context)->title, pitch_area_name(editor->area).text);
    draw_caption(context, canvas, caption);
    draw_corner_positions(context, canvas, &positions);
    if (context_is_low(context)) {
        draw_corner_text(
            context, canvas, TOP_RIGHT,
            "Arrows move the ball, and with Shift the player. E goes back to watch it play.");
    }
}
