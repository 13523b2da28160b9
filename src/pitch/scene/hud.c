/* What a broadcast would lay over the play: the score, the clock and the announcements. */
#include "pitch/scene/picture.h"

enum {
    BOARD_HEIGHT = 28,
    MOST_NAME_WIDTH = 110,
    BANNER_WIDTH = 250,
    HINT_TICKS = 8 * CH_TICKS_PER_SECOND,
    LEAST_HEIGHT_FOR_STRIPS = 600,
    CORNER_WIDTH = 136,
    CORNER_MARGIN = 8,
};

/* A low window has no room above and below the goals, so the words go over the stands. */
static bool uses_corners(const struct stage *stage) {
    return stage->camera.view.height < LEAST_HEIGHT_FOR_STRIPS;
}

/* Draws a box in the top left or top right corner, and returns its inside. */
static struct rect draw_corner(const struct stage *stage, const struct canvas *canvas, bool right,
                               double height) {
    const struct rect field = rect_inset(pitch_field_area(stage), CORNER_MARGIN);
    const struct rect box = {right ? field.x + field.width - CORNER_WIDTH : field.x, field.y,
                             CORNER_WIDTH, height + 2 * CORNER_MARGIN};
    canvas_round_rect(canvas, box, CORNER_RADIUS, COLOUR_BAR);
    return rect_inset(box, CORNER_MARGIN);
}

static void draw_corner_text(const struct stage *stage, const struct canvas *canvas, bool right,
                             const char *text) {
    const double height = text_paragraph(canvas, rect_at(0, 0, CORNER_WIDTH - 2 * CORNER_MARGIN, 0),
                                         (struct text_style){.font = FONT_LABEL}, text);
    text_paragraph(canvas, draw_corner(stage, canvas, right, height),
                   (struct text_style){FONT_LABEL, .colour = COLOUR_TEXT}, text);
}

static void draw_clock(const struct stage *stage, const struct canvas *canvas, ch_vec2 centre) {
    const int seconds =
        pitch_shown_seconds(stage->data, ((const ch_match_state *)stage->state)->clock);
    text_draw(canvas, centre,
              (struct text_style){FONT_CLOCK, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%02d:%02d",
              seconds / 60, seconds % 60);
}

static void draw_corner_score(const struct stage *stage, const struct canvas *canvas) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const struct rect box = draw_corner(stage, canvas, false, 3 * BUTTON_HEIGHT);
    for (int team = 0; team < CH_TEAMS; team++) {
        const double y = box.y + (team + 0.5) * BUTTON_HEIGHT;
        team_badge_draw(canvas, ch_vec(box.x + 8, y), match, team);
        text_draw(canvas, ch_vec(box.x + 22, y),
                  (struct text_style){FONT_BODY, COLOUR_TEXT, .most_width = box.width - 48}, "%s",
                  match->teams[team].name);
        text_draw(canvas, ch_vec(box.x + box.width, y),
                  (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_RIGHT}, "%d",
                  state->teams[team].figures.goals);
    }
    draw_clock(stage, canvas, ch_vec(rect_centre(box).x, box.y + 2.6 * BUTTON_HEIGHT));
}

/* The middle of the strip above the top goal. */
static ch_vec2 top_strip(const struct stage *stage) {
    const struct rect field = pitch_field_area(stage);
    return ch_vec(rect_centre(field).x, field.y + 20);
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
    canvas_round_rect(canvas, board, CORNER_RADIUS, COLOUR_BAR);
    team_badge_draw(canvas, ch_vec(board.x + 18, y), match, CH_HOME);
    text_draw(canvas, ch_vec(board.x + 32, y), name, "%s", match->teams[CH_HOME].name);
    text_draw(canvas, ch_vec(score, y),
              (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%d – %d",
              state->teams[CH_HOME].figures.goals, state->teams[CH_AWAY].figures.goals);
    text_draw(canvas, ch_vec(score + 38, y), name, "%s", match->teams[CH_AWAY].name);
    team_badge_draw(canvas, ch_vec(score + 52 + away, y), match, CH_AWAY);
    canvas_fill(canvas, rect_at(clock - 36, y - 9, 1, 18), COLOUR_RULE);
    draw_clock(stage, canvas, ch_vec(clock, y));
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
    if (uses_corners(stage)) {
        draw_corner_text(stage, canvas, false, text);
    } else {
        draw_line(stage, canvas, top_strip(stage), BUTTON_HEIGHT, text);
    }
}

static void draw_banner(const struct stage *stage, const struct canvas *canvas, rgba colour,
                        const char *heading, const char *detail) {
    /* At the end where nothing is happening. */
    const ch_match_state *state = stage->state;
    const struct rect field = pitch_field_area(stage);
    const double down = state->ball.position.y < CH_PITCH_CENTRE_Y ? 0.76 : 0.26;
    const ch_vec2 centre = {rect_centre(field).x, round(field.y + down * field.height)};
    const struct rect banner = rect_around(centre, BANNER_WIDTH, 62);
    canvas_round_rect(canvas, banner, CORNER_RADIUS, COLOUR_BAR);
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

static void announce(const struct stage *stage, const struct canvas *canvas) {
    const ch_match_state *state = stage->state;
    if (state->phase == CH_MATCH_GOAL) {
        announce_goal(stage, canvas);
    } else if (state->phase == CH_MATCH_HALF_TIME) {
        draw_banner(stage, canvas, COLOUR_GOLD, "Half time", "The teams change ends");
    } else if (state->phase == CH_MATCH_FULL_TIME) {
        draw_banner(stage, canvas, COLOUR_GOLD, "Full time", "Shift+R plays a new match");
    }
}

/* Along the bottom edge it hides the areas' letters, so there it soon goes, unless someone is
   playing. */
static void draw_hint(const struct stage *stage, const struct canvas *canvas, const char *text) {
    const struct rect field = pitch_field_area(stage);
    if (uses_corners(stage)) {
        draw_corner_text(stage, canvas, true, text);
    } else if (stage->tick < HINT_TICKS || pitch_is_being_played(stage->state)) {
        draw_line(stage, canvas, ch_vec(rect_centre(field).x, field.y + field.height - 9),
                  TAG_HEIGHT - 2, text);
    }
}

void pitch_draw_hud(const struct stage *stage, const struct canvas *canvas) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    if (match->demonstration.on) {
        pitch_draw_caption(stage, canvas,
                           *match->demonstration.caption ? match->demonstration.caption
                                                         : match->title);
        draw_hint(stage, canvas, "Drag the ball, or move it with the arrows.");
        return;
    }
    if (uses_corners(stage)) {
        draw_corner_score(stage, canvas);
    } else {
        draw_score(stage, canvas);
    }
    announce(stage, canvas);
    if (!pitch_is_being_played(state)) {
        draw_hint(stage, canvas, "Click a player to see why he moves. Press T to play.");
    } else if (state->teams[CH_HOME].human && state->teams[CH_AWAY].human) {
        char keys[STAGE_TEXT_SIZE];
        snprintf(keys, sizeof keys, "%s: WASD and Space. %s: the arrows and Enter.",
                 match->teams[CH_HOME].name, match->teams[CH_AWAY].name);
        draw_hint(stage, canvas, keys);
    } else {
        draw_hint(stage, canvas, "Arrows run. Tap Space to pass or slide, and hold it to shoot.");
    }
}
