/* The cards beside the pitch: the two team sheets, the selected man's table and the figures. */
#include "pitch/scene/controls.h"
#include "pitch/scene/picture.h"

enum { CARD_WIDTH = 200, CARD_MARGIN = 12, ARROW_WIDTH = 20, PLAY_WIDTH = 54 };

static const double mesh_share = 0.56;

struct card pitch_card(struct stage *stage, enum card_column column, double from, double to) {
    const struct rect view = rect_inset(stage->camera.view, CARD_MARGIN);
    const double x = column == CARDS_LEFT ? view.x : view.x + view.width - CARD_WIDTH;
    const double span = view.height + CARD_MARGIN;
    const struct rect area = {x, view.y + round(from * span), CARD_WIDTH,
                              round((to - from) * span) - CARD_MARGIN};
    canvas_round_rect(stage->ui->canvas, area, CORNER_RADIUS, COLOUR_PANEL);
    const struct rect inner = rect_inset(area, CARD_INSET);
    return (struct card){{stage->ui, inner.x, inner.width, .y = inner.y - 2}, inner.height + 4};
}

void pitch_card_heading(struct panel *panel, const char *heading) {
    const struct rect row = panel_row(panel, 16);
    text_draw(panel->ui->canvas, ch_vec(row.x, rect_centre(row).y),
              (struct text_style){FONT_SECTION, COLOUR_SECONDARY, .most_width = row.width}, "%s",
              heading);
}

bool pitch_list_row(struct panel *panel, double height, struct list_row row) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect area = {panel->x - GAP, panel->y, panel->width + 2 * GAP, height};
    const double y = rect_centre(area).y;
    panel->y += height;
    if (row.chosen || ui_hovered(panel->ui, area)) {
        canvas_round_rect(canvas, area, CORNER_RADIUS, row.chosen ? COLOUR_CHOSEN : COLOUR_HOVER);
    }
    const rgba quiet = row.chosen ? COLOUR_GOLD : COLOUR_QUIET;
    if (row.number != CH_KEEPER) {
        text_draw(canvas, ch_vec(panel->x + 16, y),
                  (struct text_style){FONT_FIGURE, quiet, .alignment = ALIGN_RIGHT}, "%d",
                  row.number);
    }
    const double note =
        text_draw(canvas, ch_vec(panel->x + panel->width, y),
                  (struct text_style){FONT_SMALL, row.note_colour, ALIGN_RIGHT, .most_width = 80},
                  "%s", row.note);
    text_draw(canvas, ch_vec(panel->x + 26, y),
              (struct text_style){FONT_BODY, row.chosen ? COLOUR_GOLD : COLOUR_TEXT,
                                  .most_width = panel->width - 30 - note},
              "%s", row.name);
    return ui_clicked(panel->ui, area);
}

int pitch_chooser(const struct ui *ui, struct rect area, const char *text) {
    const struct rect back = {area.x, area.y, ARROW_WIDTH, area.height};
    const struct rect on = {area.x + ARROW_WIDTH, area.y, area.width - ARROW_WIDTH, area.height};
    const ch_vec2 centre = rect_centre(area);
    canvas_round_rect(ui->canvas, area, CORNER_RADIUS,
                      ui_hovered(ui, area) ? COLOUR_HOVER : COLOUR_CODE);
    for (int side = -1; side <= 1; side += 2) {
        const ch_vec2 tip = {centre.x + side * (area.width / 2 - 6), centre.y};
        canvas_arrowhead(ui->canvas, centre, tip, 8,
                         ui_hovered(ui, side < 0 ? back : on) ? COLOUR_GOLD : COLOUR_QUIET);
    }
    text_draw(ui->canvas, centre,
              (struct text_style){FONT_LABEL, COLOUR_TEXT, ALIGN_CENTRE,
                                  .most_width = area.width - 2 * ARROW_WIDTH + 6},
              "%s", text);
    return (int)ui_clicked(ui, on) - (int)ui_clicked(ui, back);
}

void pitch_team_buttons(struct stage *stage, struct panel *panel, int team) {
    const ch_match *match = stage->data;
    const struct pitch_view *view = stage->view;
    struct rect row = panel_row(panel, BUTTON_HEIGHT - 2);
    if (!match->demonstration.on) {
        row.width -= PLAY_WIDTH + GAP;
        const struct rect play = {row.x + row.width + GAP, row.y, PLAY_WIDTH, row.height};
        if (ui_button(panel->ui, play, view->humans[team] ? "You" : "Play", view->humans[team])) {
            pitch_toggle_human(stage, team);
        }
    }
    const int step = pitch_chooser(panel->ui, row, pitch_team_tactic(stage, team)->title);
    if (step != 0) {
        pitch_change_formation(stage, team, step);
    }
}

/* The minutes of his goals, or else the override that has him now. */
static struct label note_on(const struct stage *stage, int index, rgba *colour) {
    const ch_match_state *state = stage->state;
    struct label note = {""};
    int length = 0;
    for (int goal = 0; goal < state->listed_goals && length < 32; goal++) {
        const ch_listed_goal *listed = &state->goals[goal];
        if (listed->scorer == index) {
            length += snprintf(note.text + length, sizeof note.text - (size_t)length, " %d'%s",
                               ch_min(pitch_shown_seconds(stage->data, listed->clock) / 60 + 1, 90),
                               ch_footballer_plays_for(index, listed->team) ? "" : " og");
        }
    }
    *colour = length > 0 ? COLOUR_GOLD : COLOUR_QUIET;
    const ch_duty duty = state->footballers[index].duty;
    if (length == 0) {
        snprintf(note.text, sizeof note.text, "%s", ch_duty_name(duty));
        *colour = duty == CH_DUTY_TABLE ? COLOUR_QUIET : COLOUR_FILE;
    }
    return note;
}

static void draw_team_sheet(struct stage *stage, int team) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    struct pitch_view *view = stage->view;
    const bool alone = match->demonstration.on && match->demonstration.teams == 1;
    const double from = state->teams[team].end == CH_END_TOP || alone ? 0 : 0.5;
    struct card card = pitch_card(stage, CARDS_LEFT, from, from + 0.5);
    struct panel *panel = &card.panel;
    const double bottom = panel->y + card.height;
    team_badge_draw(stage->ui->canvas, ch_vec(panel->x + panel->width - 6, panel->y + 12), match,
                    team);
    panel->width -= 16;
    pitch_portrait(stage, panel, ch_footballer_index(team, 2), match->teams[team].name,
                   team == CH_HOME ? "F: formation" : "Shift+F: formation");
    panel->width += 16;
    pitch_team_buttons(stage, panel, team);
    const double height = ch_min_real((bottom - panel->y) / CH_TEAM_PLAYERS, BUTTON_HEIGHT);
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        const int index = ch_footballer_index(team, number);
        struct list_row row = {number, pitch_footballer_name(stage, index),
                               .chosen = index == view->selected};
        const struct label note = note_on(stage, index, &row.note_colour);
        row.note = match->demonstration.on ? "" : note.text;
        if (state->footballers[index].present && pitch_list_row(panel, height, row)) {
            view->selected = index;
        }
    }
}

static void draw_mesh_card(struct stage *stage) {
    struct card card = pitch_card(stage, CARDS_RIGHT, 0, mesh_share);
    struct mesh mesh;
    const bool has_table = pitch_selected_mesh(stage, &mesh);
    pitch_card_heading(&card.panel, "HIS 35 POSITIONS");
    pitch_mesh_rows(&card.panel, has_table ? &mesh : NULL, card.height - 82);
    panel_text(&card.panel, COLOUR_SECONDARY, "%s",
               has_table
                   ? "One dot a ball area: where he stands when the ball is there. E edits them."
                   : "A keeper has no table. He follows the ball's bearing.");
}

/* In place of the figures: the numbers that move him, as the file has them. */
static void draw_table_card(struct stage *stage) {
    struct card card = pitch_card(stage, CARDS_RIGHT, mesh_share, 1);
    struct mesh mesh;
    pitch_card_heading(&card.panel, "HIS TABLE");
    if (pitch_selected_mesh(stage, &mesh)) {
        pitch_table_rows(&card.panel, &mesh);
    }
    panel_text(&card.panel, COLOUR_SECONDARY, "Drag the ball, and watch which entries count.");
}

void pitch_keys_card(struct stage *stage, const struct key_help *keys, int count) {
    struct card card = pitch_card(stage, CARDS_LEFT, 0.5, 1);
    pitch_card_heading(&card.panel, "KEYS");
    for (int index = 0; index < count; index++) {
        const ch_vec2 at = {card.panel.x, rect_centre(panel_row(&card.panel, ROW_HEIGHT)).y};
        const double width = ui_key_cap(stage->ui->canvas, at, keys[index].keys);
        text_draw(stage->ui->canvas, ch_vec(at.x + width + GAP, at.y),
                  (struct text_style){FONT_LABEL, .colour = COLOUR_SECONDARY}, "%s",
                  keys[index].action);
    }
}

void pitch_draw_cards(struct stage *stage) {
    const ch_match *match = stage->data;
    for (int team = 0; team < pitch_team_count(match); team++) {
        draw_team_sheet(stage, team);
    }
    if (pitch_team_count(match) == 1) {
        static const struct key_help keys[] = {{"Arrows", "move the ball"},
                                               {"V", "next sampling"},
                                               {"F", "next formation"},
                                               {"E", "edit the table"},
                                               {"Tab", "next example"}};
        pitch_keys_card(stage, keys, CH_COUNT(keys));
    }
    draw_mesh_card(stage);
    if (match->demonstration.on) {
        draw_table_card(stage);
        return;
    }
    struct card card = pitch_card(stage, CARDS_RIGHT, mesh_share, 1);
    pitch_match_rows(stage, &card.panel, card.height);
}
