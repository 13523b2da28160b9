/* What a person who plays can choose, and what he needs to know of his man. */
#include "pitch/scene/view.h"

enum {
    MATCH_ROWS_HEIGHT = 260,
    CORNER_WIDTH = 132,
    CORNER_MARGIN = 6,
    NAME_HEIGHT = 13,
    GAUGE_HEIGHT = 3,
    KEY_HEIGHT = 15,
};

/* In the order of the buttons. */
static const ch_difficulty levels[] = {CH_DIFFICULTY_EASY, CH_DIFFICULTY_NORMAL,
                                       CH_DIFFICULTY_HARD};
static const char *const level_labels[] = {"Easy", "Normal", "Hard"};

const char *pitch_difficulty_name(ch_difficulty difficulty) {
    static const char *const names[] = {[CH_DIFFICULTY_EASY] = "easy",
                                        [CH_DIFFICULTY_NORMAL] = "normal",
                                        [CH_DIFFICULTY_HARD] = "hard"};
    return names[difficulty];
}

static int chosen_level(const struct context *context) {
    int level = 0;
    while (level < CH_COUNT(levels) - 1 &&
           levels[level] != pitch_view(context)->playing.difficulty) {
        level++;
    }
    return level;
}

void pitch_next_difficulty(struct context *context) {
    const ch_difficulty next = levels[pitch_cycle(chosen_level(context), 1, CH_COUNT(levels))];
    pitch_view(context)->playing.difficulty = next;
    context_notice(context, "Difficulty: %s%s", pitch_difficulty_name(next),
                   pitch_human_count(context) == 1 ? "" : ", for one person against the computer");
}

void pitch_playing_rows(struct context *context, struct panel *panel) {
    struct playing *playing = &pitch_view(context)->playing;
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    playing->wants_tables ^= ui_button(
        panel->ui, row, playing->wants_tables ? "B: back to the close view" : "B: blobs and tables",
        false);
    if (pitch_human_count(context) == CH_TEAMS) {
        return;
    }
    panel_section(panel, "Difficulty", "L changes it");
    const struct rect buttons = panel_row(panel, BUTTON_HEIGHT);
    for (int level = 0; level < CH_COUNT(levels); level++) {
        if (ui_button(panel->ui, row_column(buttons, level, CH_COUNT(levels)), level_labels[level],
                      levels[level] == playing->difficulty)) {
            playing->difficulty = levels[level];
        }
    }
}

void pitch_playing_panel(struct context *context, struct panel *panel) {
    pitch_playing_rows(context, panel);
    panel_section(panel, "Teams", "Esc hands yours back");
    pitch_team_rows(context, panel);
    pitch_match_rows(context, panel,
                     ch_min_real(panel->bottom - panel->y, MATCH_ROWS_HEIGHT) - GAP);
}

/* At a stoppage nobody is moved. The rows stay, so that the card keeps its size. */
static void show_played_man(const struct context *context, struct panel *panel, int team) {
    const ch_match_state *state = context->state;
    const int index = pitch_played_man(state, team);
    struct line line = panel_line(panel, NAME_HEIGHT);
    line_text(&line, FONT_LABEL, pitch_human_colour(team), "%s",
              index != CH_NONE ? pitch_footballer_name(context, index)
                               : pitch_match(context)->teams[team].name);
    panel->y -= GAP / 2.0;
    pitch_fatigue_draw(panel->ui->canvas, panel_row(panel, GAUGE_HEIGHT),
                       index != CH_NONE ? state->footballers[index].fatigue : 0);
}

static void show_key(struct panel *panel, const char *key, const char *label) {
    struct line line = panel_line(panel, KEY_HEIGHT);
    line_key(&line, key);
    line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s", label);
}

void pitch_draw_played_men(const struct context *context) {
    struct card card = {
        rect_inset(context->camera.view, CORNER_MARGIN), {0, 0}, CORNER_WIDTH, .is_snug = true};
    while (card_next(context->ui, &card)) {
        for (int team = 0; team < CH_TEAMS; team++) {
            if (pitch_view(context)->humans[team]) {
                show_played_man(context, &card.panel, team);
            }
        }
        show_key(&card.panel, "B", "Blobs and tables");
        if (pitch_human_count(context) == 1) {
            show_key(&card.panel, "L", level_labels[chosen_level(context)]);
        }
    }
}
