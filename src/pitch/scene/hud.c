/* What a broadcast would lay over the play: the score, the clock and the announcements. */
#include "pitch/scene/picture.h"

enum { BOARD_HEIGHT = 28, MOST_NAME_WIDTH = 110, BANNER_WIDTH = 250, HINT_TICKS = 600 };

/* The middle of the strip above the top goal. */
static ch_vec2 top_strip(const struct stage *stage) {
    const struct rect field = pitch_field_area(stage);
    return ch_vec(rect_centre(field).x, field.y + (pitch_has_cards(stage) ? 20 : 15));
}

static double name_width(const struct canvas *canvas, const ch_team *team) {
    return ch_min_real(text_width(canvas, FONT_BODY, team->name), MOST_NAME_WIDTH);
}

static void draw_score(const struct stage *stage, const struct canvas *canvas) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const double home = name_width(canvas, &match->teams[CH_HOME]);
    const double away = name_width(canvas, &match->teams[CH_AWAY]);
    const struct rect board = rect_around(top_strip(stage), home + away + 214, BOARD_HEIGHT);
    const struct text_style name = {FONT_BODY, COLOUR_TEXT, .most_width = MOST_NAME_WIDTH + 1};
    const double y = rect_centre(board).y;
    const double score = board.x + 32 + home + 38;
    const double clock = board.x + board.width - 36;
    const int seconds = pitch_shown_seconds(match, state->clock);
    canvas_round_rect(canvas, board, CORNER_RADIUS, COLOUR_BAR);
    team_badge_draw(canvas, ch_vec(board.x + 18, y), match, CH_HOME);
    text_draw(canvas, ch_vec(board.x + 32, y), name, "%s", match->teams[CH_HOME].name);
    text_draw(canvas, ch_vec(score, y),
              (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%d – %d",
              state->teams[CH_HOME].figures.goals, state->teams[CH_AWAY].figures.goals);
    text_draw(canvas, ch_vec(score + 38, y), name, "%s", match->teams[CH_AWAY].name);
    team_badge_draw(canvas, ch_vec(score + 52 + away, y), match, CH_AWAY);
    canvas_fill(canvas, rect_at(clock - 36, y - 9, 1, 18), COLOUR_RULE);
    text_draw(canvas, ch_vec(clock, y),
              (struct text_style){FONT_CLOCK, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%02d:%02d",
              seconds / 60, seconds % 60);
}

static void draw_line(const struct stage *stage, const struct canvas *canvas, ch_vec2 centre,
                      double height, const char *text) {
    const struct text_style style = {FONT_LABEL, COLOUR_TEXT, ALIGN_CENTRE,
                                     .most_width = pitch_field_area(stage).width - 24};
    const double width = ch_min_real(text_width(canvas, style.font, text), style.most_width);
    canvas_round_rect(canvas, rect_around(centre, width + 18, height), CORNER_RADIUS, COLOUR_BAR);
    text_draw(canvas, centre, style, "%s", text);
}

void pitch_draw_caption(const struct stage *stage, const struct canvas *canvas, const char *text) {
    draw_line(stage, canvas, top_strip(stage), BUTTON_HEIGHT, text);
}

static void draw_banner(const struct stage *stage, const struct canvas *canvas, rgba colour,
                        const char *heading, const char *detail) {
    const struct rect banner = rect_around(rect_centre(pitch_field_area(stage)), BANNER_WIDTH, 62);
    const ch_vec2 centre = rect_centre(banner);
    canvas_round_rect(canvas, banner, CORNER_RADIUS, colour_fade(COLOUR_BAR, 0.92));
    canvas_fill(canvas, rect_at(banner.x + 2, banner.y + banner.height - 3, banner.width - 4, 3),
                colour);
    text_draw(canvas, ch_vec(centre.x, centre.y - 12),
              (struct text_style){FONT_TITLE, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%s",
              heading);
    text_draw(
        canvas, ch_vec(centre.x, centre.y + 12),
        (struct text_style){FONT_BODY, COLOUR_TEXT, ALIGN_CENTRE, .most_width = BANNER_WIDTH - 16},
        "%s", detail);
}

static void announce_goal(const struct stage *stage, const struct canvas *canvas) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const int team = pitch_scoring_team(state);
    const int scorer = state->events[CH_MATCH_EVENT_GOAL].footballer;
    char detail[STAGE_TEXT_SIZE];
    if (ch_footballer_plays_for(scorer, team)) {
        snprintf(detail, sizeof detail, "%s scores for %s", pitch_footballer_name(stage, scorer),
                 match->teams[team].name);
    } else {
        snprintf(detail, sizeof detail, "An own goal for %s", match->teams[team].name);
    }
    draw_banner(stage, canvas, team_colour(&match->teams[team]), "GOAL!", detail);
}

/* A line along the bottom edge. */
static void draw_hint(const struct stage *stage, const struct canvas *canvas, const char *text) {
    const struct rect field = pitch_field_area(stage);
    draw_line(stage, canvas, ch_vec(rect_centre(field).x, field.y + field.height - 10), TAG_HEIGHT,
              text);
}

static void announce(const struct stage *stage, const struct canvas *canvas) {
    static const char *const restarts[] = {[CH_RESTART_KICK_OFF] = "Kick-off",
                                           [CH_RESTART_THROW_IN] = "Throw-in",
                                           [CH_RESTART_CORNER] = "Corner",
                                           [CH_RESTART_GOAL_KICK] = "Goal kick",
                                           [CH_RESTART_KEEPER] = "Keeper's ball"};
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    if (state->phase == CH_MATCH_GOAL) {
        announce_goal(stage, canvas);
    } else if (state->phase == CH_MATCH_HALF_TIME) {
        draw_banner(stage, canvas, COLOUR_GOLD, "Half time", "The teams change ends");
    } else if (state->phase == CH_MATCH_FULL_TIME) {
        draw_banner(stage, canvas, COLOUR_GOLD, "Full time", "Shift+R plays a new match");
    } else if (state->phase != CH_MATCH_PLAYING) {
        struct label label;
        const char *name = match->teams[ch_footballer_team(state->restart.taker)].name;
        snprintf(label.text, sizeof label.text, "%s: %.*s", restarts[state->restart.kind],
                 text_fit(canvas, FONT_LABEL, name, MOST_NAME_WIDTH), name);
        draw_hint(stage, canvas, label.text);
    } else if (state->tick < HINT_TICKS && !state->teams[CH_HOME].human &&
               !state->teams[CH_AWAY].human) {
        draw_hint(stage, canvas, "Click a player to see why he moves. T takes a team");
    }
}

void pitch_draw_hud(const struct stage *stage, const struct canvas *canvas) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    if (!match->demonstration.on) {
        draw_score(stage, canvas);
        announce(stage, canvas);
        return;
    }
    pitch_draw_caption(stage, canvas,
                       *match->demonstration.caption ? match->demonstration.caption : match->title);
    if (state->tour_stop != CH_NONE) {
        draw_hint(stage, canvas, "Drag the ball, or move it with the arrows");
    }
}
