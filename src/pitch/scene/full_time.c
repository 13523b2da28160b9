/* The card at the end of a match: who won, who scored, a few figures, and what to do next. */
#include "pitch/scene/view.h"

enum {
    FULL_TIME_WIDTH = 380,
    HEADING_HEIGHT = 14,
    TITLE_HEIGHT = 24,
    SCORER_HEIGHT = 11,
    SCORE_WIDTH = 84,
    BADGE_WIDTH = 20,
    MAX_SCORER_ROWS = 5,
};

/* CH_NONE after a draw. */
static int winner_of(const ch_match_state *state) {
    const int margin = state->teams[CH_HOME].stats.goals - state->teams[CH_AWAY].stats.goals;
    if (margin == 0) {
        return CH_NONE;
    }
    return margin > 0 ? CH_HOME : CH_AWAY;
}

void pitch_analyse(struct context *context) {
    const bool *humans = pitch_view(context)->humans;
    pitch_editor_open_analysis(context, humans[CH_AWAY] && !humans[CH_HOME] ? CH_AWAY : CH_HOME);
}

void pitch_new_match(struct context *context) {
    context->requests.press = (struct key_press){'r', .shift = true};
}

/* A long name is cut short, but never the word after it. */
static void show_verdict(const struct context *context, struct panel *panel, rgba colour) {
    const struct canvas *canvas = panel->ui->canvas;
    const int winner = winner_of(context->state);
    if (winner == CH_NONE) {
        panel_centred(panel, TITLE_HEIGHT, FONT_TITLE, colour, "A draw");
        return;
    }
    const char *name = pitch_match(context)->teams[winner].name;
    const char *verb = " win";
    const ch_vec2 middle = rect_centre(panel_row(panel, TITLE_HEIGHT));
    const double verb_width = text_width(canvas, FONT_TITLE, verb);
    const struct text_style style = {FONT_TITLE, colour, .max_width = panel->width - verb_width};
    const double name_width = ch_min_real(text_width(canvas, FONT_TITLE, name), style.max_width);
    ch_vec2 at = {middle.x - (name_width + verb_width) / 2, middle.y};
    at.x += text_draw(canvas, at, style, "%s", name);
    text_draw(canvas, at, style, "%s", verb);
}

/* The home team's words begin at the left of a row, and the away team's end at its right. */
static void put(const struct canvas *canvas, struct rect row, int team, double indent,
                struct text_style style, const char *text) {
    const double x = team == CH_HOME ? row.x + indent : row.x + row.width - indent;
    style.alignment = team == CH_HOME ? ALIGN_LEFT : ALIGN_RIGHT;
    text_draw(canvas, ch_vec(x, rect_centre(row).y), style, "%s", text);
}

static void show_score(const struct context *context, struct panel *panel) {
    const struct canvas *canvas = panel->ui->canvas;
    const ch_team_state *teams = pitch_state(context)->teams;
    const struct rect row = panel_row(panel, TITLE_HEIGHT);
    const ch_vec2 middle = rect_centre(row);
    const struct text_style style = {FONT_NAME, COLOUR_TEXT,
                                     .max_width = (row.width - SCORE_WIDTH) / 2 - BADGE_WIDTH};
    for (int team = 0; team < CH_TEAMS; team++) {
        const double aside = (team == CH_HOME ? -1 : 1) * (row.width / 2 - GAP - 1);
        team_badge_draw(canvas, ch_vec(middle.x + aside, middle.y), context->data, team);
        put(canvas, row, team, BADGE_WIDTH, style, pitch_match(context)->teams[team].name);
    }
    text_draw(canvas, middle,
              (struct text_style){FONT_TITLE, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%d – %d",
              teams[CH_HOME].stats.goals, teams[CH_AWAY].stats.goals);
}

/* A row for each goal. When there are too many, the last row counts the rest. */
static void show_scorers(const struct context *context, struct panel *panel, int team) {
    const struct canvas *canvas = panel->ui->canvas;
    const ch_match_state *state = context->state;
    const int goals = state->teams[team].stats.goals;
    const int room = goals > MAX_SCORER_ROWS ? MAX_SCORER_ROWS - 1 : goals;
    const struct text_style style = {FONT_LABEL, COLOUR_SECONDARY,
                                     .max_width = panel->width / 2 - GAP};
    int shown = 0;
    for (int index = 0; index < state->listed_goals && shown < room; index++) {
        const ch_listed_goal *goal = &state->goals[index];
        if (goal->team == team) {
            char text[NOTICE_SIZE];
            snprintf(text, sizeof text, "%d' %s%s", pitch_goal_minute(context->data, goal),
                     ch_footballer_plays_for(goal->scorer, team) ? "" : "own goal, ",
                     pitch_footballer_name(context, goal->scorer));
            put(canvas, panel_row(panel, SCORER_HEIGHT), team, 0, style, text);
            shown++;
        }
    }
    if (shown < goals) {
        put(canvas, panel_row(panel, SCORER_HEIGHT), team, 0, style,
            ch_short_print("%d more", goals - shown).text);
    }
}

void pitch_draw_full_time(struct context *context) {
    const int winner = winner_of(context->state);
    const rgba colour =
        winner != CH_NONE ? team_colour(&pitch_match(context)->teams[winner]) : COLOUR_GOLD;
    const struct rect room = rect_inset(pitch_field_area(context), GAP);
    struct card card = {
        room, {0.5, 0.5}, ch_min_real(FULL_TIME_WIDTH, room.width), .accent = colour};
    while (card_next(context->ui, &card)) {
        struct panel *panel = &card.panel;
        panel_centred(panel, HEADING_HEIGHT, FONT_SECTION, COLOUR_SECONDARY, "Full time");
        show_verdict(context, panel, colour);
        show_score(context, panel);
        struct panel away = *panel;
        show_scorers(context, panel, CH_HOME);
        show_scorers(context, &away, CH_AWAY);
        panel->y = ch_max_real(panel->y, away.y) + GAP;
        pitch_figure_rows(context, panel);
        panel->y += GAP;
        const struct rect buttons = panel_row(panel, BUTTON_HEIGHT);
        if (ui_button(context->ui, row_column(buttons, 0, 2), "I: see the analysis", true)) {
            pitch_analyse(context);
        }
        if (ui_button(context->ui, row_column(buttons, 1, 2), "Shift+R: new match", false)) {
            pitch_new_match(context);
        }
    }
}
