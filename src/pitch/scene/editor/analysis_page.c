/* The editor's Analysis page, in figures: the choice of map, the worst area, and the players. */
#include "pitch/scene/view.h"

enum {
    MAP_COLUMNS = 4,
    BAR_ROW_HEIGHT = 17,
    LOW_BAR_ROW_HEIGHT = 14,
    NAME_WIDTH = 134,
    VALUE_WIDTH = 40
};

/* The players' figures are those that are counted, and then these. */
enum { FIGURE_DISTANCE = CH_PLAYER_FIGURES, FIGURE_FATIGUE, FIGURES, PERCENT = 100 };

/* The pitch is 640 pixels long, and a real one 105 metres. */
static const double metres_a_pixel = 105.0 / CH_PITCH_LENGTH;

static const struct {
    const char *name;
    const char *caption;
} maps[MAPS] = {
    [MAP_LOST] = {"Lost", "where it loses the ball"},
    [MAP_WON] = {"Won", "where it wins the ball"},
    [MAP_CONCEDED] = {"Conceded", "where the goals against it began"},
    [MAP_SCORED] = {"Scored", "where its goals began"},
    [MAP_TIME] = {"Time", "where the ball spends its time"},
    [MAP_SHOTS] = {"Shots", "shots at each end, with the goals in gold"},
    [MAP_PASSES] = {"Passes", "who passes to whom"},
};

static const char *const figure_names[FIGURES] = {
    [CH_PLAYER_TOUCHES] = "Touches",
    [CH_PLAYER_PASSES] = "Passes",
    [CH_PLAYER_COMPLETED] = "Passes completed",
    [CH_PLAYER_SHOTS] = "Shots",
    [CH_PLAYER_GOALS] = "Goals",
    [CH_PLAYER_TACKLES] = "Tackles won",
    [CH_PLAYER_FOULS] = "Fouls",
    [CH_PLAYER_LOST] = "Balls lost",
    [FIGURE_DISTANCE] = "Metres run",
    [FIGURE_FATIGUE] = "Fatigue at the end",
};

const char *pitch_map_caption(enum analysis_map map) {
    return maps[map].caption;
}

static double a_match(const ch_analysis *analysis, double sum) {
    return sum / ch_max(analysis->standing.played, 1);
}

static double figure_of(const ch_analysis *analysis, int number, int figure) {
    const ch_player_analysis *player = &analysis->players[number];
    if (figure == FIGURE_DISTANCE) {
        return a_match(analysis, player->distance * metres_a_pixel);
    }
    if (figure == FIGURE_FATIGUE) {
        return a_match(analysis, player->fatigue * PERCENT);
    }
    return a_match(analysis, (double)player->counts[figure]);
}

static ch_short_text figure_text(const ch_analysis *analysis, int number, int figure) {
    const double value = figure_of(analysis, number, figure);
    if (figure >= FIGURE_DISTANCE) {
        return ch_short_print("%.0f%s", value, figure == FIGURE_FATIGUE ? "%" : "");
    }
    return ch_short_print("%.2f", value);
}

void pitch_analysis_edit(struct editor *editor, ch_cell area) {
    editor->area = area;
    editor->page = PAGE_TABLE;
    editor->shows_opponent = true;
}

static void show_maps(struct editor *editor, struct panel *panel) {
    struct rect row = {0};
    for (int map = 0; map < MAPS; map++) {
        row = map % MAP_COLUMNS == 0 ? panel_row(panel, BUTTON_HEIGHT) : row;
        if (ui_button(panel->ui, row_column(row, map % MAP_COLUMNS, MAP_COLUMNS), maps[map].name,
                      map == (int)editor->map)) {
            editor->map = (enum analysis_map)map;
        }
    }
}

/* It keeps its height while the figures come in, so that what is under it stays put. */
static void show_verdict(const struct editor *editor, struct panel *panel) {
    enum { VERDICT_LINES = 3 };
    const ch_analysis *analysis = &editor->evaluation.analysis;
    const double below = panel->y + VERDICT_LINES * LINE_HEIGHT + GAP;
    if (analysis->standing.played == 0) {
        panel_text(panel, COLOUR_SECONDARY, "Playing %d matches...", EVALUATION_MATCHES);
    } else {
        panel_text(panel, COLOUR_TEXT, "%s", ch_analysis_verdict(analysis).text);
    }
    panel->y = ch_max_real(panel->y, below);
}

static void show_edit_button(struct editor *editor, struct panel *panel) {
    const int worst = ch_analysis_worst_area(&editor->evaluation.analysis);
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    if (worst != CH_NONE) {
        const ch_cell area = ch_tactic_area(worst);
        if (ui_button(panel->ui, row,
                      ch_short_print("Edit %s", ch_tactic_area_name(area).text).text, false)) {
            pitch_analysis_edit(editor, area);
        }
    }
}

static void show_bar(struct context *context, struct panel *panel, int number, double max) {
    struct editor *editor = &pitch_view(context)->editor;
    const ch_analysis *analysis = &editor->evaluation.analysis;
    const struct canvas *canvas = panel->ui->canvas;
    const double height = context_is_low(context) ? LOW_BAR_ROW_HEIGHT : BAR_ROW_HEIGHT;
    const struct rect row = {panel->x, panel->y, panel->width, height};
    const double y = rect_centre(row).y;
    const bool chosen = number == editor->player + 1;
    const rgba colour = chosen ? COLOUR_GOLD : COLOUR_SECONDARY;
    const char *name =
        number == CH_KEEPER ? "Keeper" : pitch_editor_tactic(context)->players[number - 1].name;
    const double share = max > 0 ? figure_of(analysis, number, editor->figure) / max : 0;
    panel->y += height;
    if (number != CH_KEEPER) {
        text_draw(canvas, ch_vec(row.x + 14, y),
                  (struct text_style){FONT_CODE, colour, .alignment = ALIGN_RIGHT}, "%d", number);
    }
    text_draw(canvas, ch_vec(row.x + 20, y),
              (struct text_style){FONT_LABEL, colour, .max_width = NAME_WIDTH - 24}, "%s", name);
    canvas_fill(
        canvas,
        rect_at(row.x + NAME_WIDTH, y - 4, share * (row.width - NAME_WIDTH - VALUE_WIDTH), 8),
        chosen ? COLOUR_GOLD : COLOUR_SWITCH);
    text_draw(canvas, ch_vec(row.x + row.width, y),
              (struct text_style){FONT_CODE, colour, .alignment = ALIGN_RIGHT}, "%s",
              figure_text(analysis, number, editor->figure).text);
    if (number != CH_KEEPER && ui_clicked(panel->ui, row)) {
        editor->player = number - 1;
    }
}

static void show_players(struct context *context, struct editor *editor, struct panel *panel) {
    const int step = pitch_chooser(panel->ui, pitch_labelled_row(panel, "A match"),
                                   figure_names[editor->figure]);
    editor->figure = pitch_cycle(editor->figure, step, FIGURES);
    double max = 0;
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        max = ch_max_real(max, figure_of(&editor->evaluation.analysis, number, editor->figure));
    }
    for (int number = 0; number < CH_TEAM_PLAYERS; number++) {
        show_bar(context, panel, number, max);
    }
}

void pitch_analysis_rows(struct context *context, struct panel *panel) {
    struct editor *editor = &pitch_view(context)->editor;
    show_maps(editor, panel);
    show_verdict(editor, panel);
    if (!context_is_low(context)) {
        show_edit_button(editor, panel);
    }
    show_players(context, editor, panel);
}

static void draw_area_card(struct context *context, const struct editor *editor) {
    static const char *const names[CH_AREA_FIGURES] = {
        [CH_AREA_LOST] = "Balls lost",
        [CH_AREA_WON] = "Balls won",
        [CH_AREA_GOALS_AGAINST] = "Goals against began",
        [CH_AREA_GOALS_FOR] = "Goals for began",
        [CH_AREA_TICKS] = "Seconds of play",
        [CH_AREA_SHOTS_AGAINST] = "Shots against",
        [CH_AREA_SHOTS_FOR] = "Shots for",
    };
    const ch_analysis *analysis = &editor->evaluation.analysis;
    const int64_t *figures = analysis->areas[ch_tactic_area_index(editor->area)];
    struct panel card = pitch_card(context, CARDS_RIGHT, 0.5);
    card_heading(&card, ch_short_print("%s, IN %d MATCHES", ch_tactic_area_name(editor->area).text,
                                       analysis->standing.played)
                            .text);
    for (int figure = 0; figure < CH_AREA_FIGURES; figure++) {
        const int unit = figure == CH_AREA_TICKS ? CH_TICKS_PER_SECOND : 1;
        panel_fact(&card, names[figure], "%lld", (long long)(figures[figure] / unit));
    }
    panel_text(&card, COLOUR_SECONDARY,
               "A click on an area edits it, with the opponents standing where their table has "
               "them.");
}

void pitch_analysis_cards(struct context *context) {
    const struct editor *editor = &pitch_view(context)->editor;
    const int number = editor->player + 1;
    draw_area_card(context, editor);
    struct panel card = pitch_card(context, CARDS_RIGHT, 0.5);
    card_heading(&card, ch_short_print("PLAYER %d, A MATCH", number).text);
    for (int figure = 0; figure < FIGURES; figure++) {
        panel_fact(&card, figure_names[figure], "%s",
                   figure_text(&editor->evaluation.analysis, number, figure).text);
    }
}
