/* The editor's Brushes page: which way, who, and a stroke over the areas. */
#include "pitch/scene/view.h"

#include <string.h>

enum { BRUSH_COLUMNS = 3, STROKE_STEP = 8 };

static const char *const brush_names[CH_BRUSHES] = {[CH_BRUSH_DEEPER] = "Deeper",
                                                    [CH_BRUSH_HIGHER] = "Higher",
                                                    [CH_BRUSH_WIDER] = "Wider",
                                                    [CH_BRUSH_NARROWER] = "Narrower",
                                                    [CH_BRUSH_TO_BALL] = "To the ball"};

/* A line of the formation, or with CH_LINES the whole team. */
static void find_line(const struct context *context, int line, bool players[CH_OUTFIELD_PLAYERS]) {
    const ch_formation formation = ch_formation_of(pitch_editor_tactic(context));
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        players[player] = line == CH_LINES || (int)formation.lines[player] == line;
    }
}

void pitch_brush_choose_line(struct context *context, int line) {
    find_line(context, line, pitch_view(context)->editor.brushwork.players);
}

/* Always from the file's table, so that an area that is crossed twice is painted once. */
static void paint(const struct context *context, struct editor *editor) {
    editor->table = table_of(pitch_editor_tactic(context));
    table_brush(&editor->table, &editor->brushwork, editor->flip);
}

static void end_stroke(struct context *context, struct editor *editor) {
    pitch_editor_commit(context);
    editor->grip = GRIP_NONE;
    if (context->requests.edits.count == 0) {
        context_notice(context, "None of the chosen players can go that way there");
    }
}

/* Paints all areas from one row to another, as one stroke. */
static void paint_rows(struct context *context, struct editor *editor, int first, int last) {
    for (int area = 0; area < CH_AREAS; area++) {
        editor->brushwork.areas[area] = ch_is_between(ch_tactic_area(area).y, first, last);
    }
    editor->area.y = ch_clamp(editor->area.y, first, last);
    paint(context, editor);
    end_stroke(context, editor);
}

void pitch_brush_dab(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    memset(editor->brushwork.areas, 0, sizeof editor->brushwork.areas);
    editor->brushwork.areas[ch_tactic_area_index(editor->area)] = true;
    paint(context, editor);
    end_stroke(context, editor);
}

void pitch_brush_begin(struct editor *editor) {
    memset(editor->brushwork.areas, 0, sizeof editor->brushwork.areas);
    editor->grip = GRIP_BRUSH;
}

void pitch_brush_drag(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    const ch_vec2 point = ch_pitch_clamp(context->pointer.world, 0);
    /* A quick hand crosses several areas in one frame. */
    const int steps = 1 + (int)(ch_vec_distance(editor->grip_start, point) / STROKE_STEP);
    for (int step = 0; step <= steps; step++) {
        editor->area = ch_table_area(ch_vec_mix(editor->grip_start, point, (double)step / steps));
        editor->brushwork.areas[ch_tactic_area_index(editor->area)] = true;
    }
    editor->grip_start = point;
    paint(context, editor);
    if (!context->pointer.left.held) {
        end_stroke(context, editor);
    }
}

static void show_brushes(struct editor *editor, struct panel *panel) {
    struct rect row = {0};
    panel_section(panel, "Brush", "T: next");
    for (int brush = 0; brush < CH_BRUSHES; brush++) {
        row = brush % BRUSH_COLUMNS == 0 ? panel_row(panel, BUTTON_HEIGHT) : row;
        if (ui_button(panel->ui, row_column(row, brush % BRUSH_COLUMNS, BRUSH_COLUMNS),
                      brush_names[brush], brush == (int)editor->brushwork.brush)) {
            editor->brushwork.brush = (ch_brush)brush;
        }
    }
}

static void show_players(struct context *context, struct editor *editor, struct panel *panel) {
    static const char *const names[CH_LINES + 1] = {"Defence", "Midfield", "Attack", "All"};
    bool *chosen = editor->brushwork.players;
    panel_section(panel, "Players", "L: next line");
    struct rect row = panel_row(panel, BUTTON_HEIGHT);
    for (int line = 0; line <= CH_LINES; line++) {
        bool players[CH_OUTFIELD_PLAYERS];
        find_line(context, line, players);
        if (ui_button(panel->ui, row_column(row, line, CH_LINES + 1), names[line],
                      memcmp(players, chosen, sizeof players) == 0)) {
            editor->brush_line = line;
            memcpy(chosen, players, sizeof players);
        }
    }
    row = panel_row(panel, BUTTON_HEIGHT);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        chosen[player] ^= ui_button(panel->ui, row_column(row, player, CH_OUTFIELD_PLAYERS),
                                    ch_number_format(player + 1, 0).text, chosen[player]);
    }
}

static void show_areas(struct context *context, struct editor *editor, struct panel *panel) {
    static const struct {
        const char *name;
        int first_row;
        int last_row;
    } sweeps[] = {{"Our half", CH_HALF_WAY_ROW + 1, CH_AREA_ROWS - 1},
                  {"Their half", 0, CH_HALF_WAY_ROW - 1},
                  {"All areas", 0, CH_AREA_ROWS - 1}};
    panel_section(panel, "Paint", "or drag over the areas");
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    for (int index = 0; index < CH_COUNT(sweeps); index++) {
        if (ui_button(panel->ui, row_column(row, index, CH_COUNT(sweeps)), sweeps[index].name,
                      false)) {
            paint_rows(context, editor, sweeps[index].first_row, sweeps[index].last_row);
        }
    }
}

void pitch_brush_rows(struct context *context, struct panel *panel) {
    struct editor *editor = &pitch_view(context)->editor;
    show_brushes(editor, panel);
    show_players(context, editor, panel);
    show_areas(context, editor, panel);
}
