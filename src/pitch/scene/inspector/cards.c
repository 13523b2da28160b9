/* The cards beside the pitch: the two team sheets, the selected man's table and the figures. */
#include "pitch/scene/view.h"

enum {
    PLAY_WIDTH = 54,
    BADGE_ROOM = 16,
    POSITIONS_WORDS_HEIGHT = 60, /* the three lines under the small pitch */
    LONGEST_GOAL_LIST = 32,
    MODEL_PLAYER = 2, /* he shows his team's kit */
};

static const double positions_share = 0.56;

static void show_team_buttons(struct context *context, struct panel *panel, int team) {
    const ch_match *match = context->data;
    const struct view *view = context->view;
    struct rect row = panel_row(panel, BUTTON_HEIGHT - 2);
    if (!match->demonstration.on) {
        row.width -= PLAY_WIDTH + GAP;
        const struct rect play = {row.x + row.width + GAP, row.y, PLAY_WIDTH, row.height};
        if (ui_button(panel->ui, play, view->humans[team] ? "You" : "Play", view->humans[team])) {
            pitch_toggle_human(context, team);
        }
    }
    const int step = pitch_chooser(panel->ui, row, pitch_team_tactic(context, team)->title);
    if (step != 0) {
        pitch_change_formation(context, team, step);
    }
}

void pitch_team_rows(struct context *context, struct panel *panel) {
    for (int team = 0; team < pitch_team_count(context->data); team++) {
        team_badge_draw(panel->ui->canvas, ch_vec(panel->x + 7, panel->y + 11), context->data,
                        team);
        struct panel beside = {panel->ui, panel->x + 22, panel->width - 22, .y = panel->y};
        show_team_buttons(context, &beside, team);
        panel->y = beside.y;
    }
}

/* The minutes of his goals, or else the override that has him now. */
static ch_short_text note_on(const struct context *context, int index, rgba *colour) {
    const ch_match_state *state = context->state;
    ch_short_text note = {""};
    int length = 0;
    for (int goal = 0; goal < state->listed_goals && length < LONGEST_GOAL_LIST; goal++) {
        const ch_listed_goal *listed = &state->goals[goal];
        if (listed->scorer == index) {
            length += snprintf(note.text + length, sizeof note.text - (size_t)length, " %d'%s",
                               pitch_goal_minute(context->data, listed),
                               ch_footballer_plays_for(index, listed->team) ? "" : " og");
        }
    }
    *colour = length > 0 ? COLOUR_GOLD : COLOUR_QUIET;
    const ch_duty duty = state->footballers[index].duty;
    if (length == 0) {
        note = ch_short_print("%s", ch_duty_name(duty));
        *colour = duty == CH_DUTY_TABLE ? COLOUR_QUIET : COLOUR_FILE;
    }
    return note;
}

static void draw_team_sheet(struct context *context, int team) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    struct view *view = context->view;
    struct panel card = pitch_card(context, CARDS_LEFT, 0.5);
    struct panel *panel = &card;

    team_badge_draw(context->ui->canvas, ch_vec(panel->x + panel->width - 6, panel->y + 12), match,
                    team);
    panel->width -= BADGE_ROOM;
    pitch_portrait(context, panel, ch_footballer_index(team, MODEL_PLAYER), match->teams[team].name,
                   team == CH_HOME ? "F: formation" : "Shift+F: formation");
    panel->width += BADGE_ROOM;
    show_team_buttons(context, panel, team);
    const double height = ch_min_real((panel->bottom - panel->y) / CH_TEAM_PLAYERS, BUTTON_HEIGHT);
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        struct list_row row = {number, pitch_footballer_name(context, index),
                               .chosen = index == view->selected};
        const ch_short_text note = note_on(context, index, &row.note_colour);
        row.note = match->demonstration.on ? "" : note.text;
        if (state->footballers[index].present && pitch_list_row(panel, height, row)) {
            view->selected = index;
        }
        if (!match->demonstration.on) {
            const struct rect gauge = {panel->x + LIST_NAME_INDENT, panel->y - 1,
                                       panel->width - LIST_NAME_INDENT, 1};
            pitch_fatigue_draw(context->ui->canvas, gauge, state->footballers[index].fatigue);
        }
    }
}

static void draw_positions_card(struct context *context) {
    struct panel card = pitch_card(context, CARDS_RIGHT, positions_share);
    struct positions positions;
    const bool has_table = pitch_selected_positions(context, &positions);
    card_heading(&card, "HIS 35 POSITIONS");
    pitch_positions_rows(&card, has_table ? &positions : NULL,
                         card.bottom - card.y - POSITIONS_WORDS_HEIGHT);
    panel_text(&card, COLOUR_SECONDARY, "%s",
               has_table
                   ? "One dot per ball area: where he stands when the ball is there. E edits them."
                   : "A keeper has no table. He follows the ball's bearing.");
}

/* In place of the figures: the numbers that move him, as the file has them. */
static void draw_table_card(struct context *context) {
    struct panel card = pitch_card(context, CARDS_RIGHT, 1 - positions_share);
    struct positions positions;
    card_heading(&card, "HIS TABLE");
    if (pitch_selected_positions(context, &positions)) {
        pitch_table_rows(&card, &positions);
    }
    panel_text(&card, COLOUR_SECONDARY, "Drag the ball, and watch which entries count.");
}

void pitch_draw_cards(struct context *context) {
    const ch_match *match = context->data;
    const ch_team_state *teams = pitch_state(context)->teams;
    if (pitch_team_count(match) == CH_TEAMS) {
        const int top = teams[CH_HOME].end == CH_END_TOP ? CH_HOME : CH_AWAY;
        draw_team_sheet(context, top);
        draw_team_sheet(context, ch_team_other(top));
    } else {
        draw_team_sheet(context, CH_HOME);
        static const struct key_help keys[] = {{"Arrows", "move the ball"},
                                               {"V", "next sampling"},
                                               {"F", "next formation"},
                                               {"E", "edit the table"},
                                               {"Tab", "next example"}};
        pitch_keys_card(context, keys, CH_COUNT(keys));
    }
    draw_positions_card(context);
    if (match->demonstration.on) {
        draw_table_card(context);
        return;
    }
    struct panel card = pitch_card(context, CARDS_RIGHT, 1 - positions_share);
    pitch_match_rows(context, &card, card.bottom - card.y);
}
