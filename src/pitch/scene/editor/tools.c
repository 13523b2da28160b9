/* What a press, a drag and the arrows do with each of the editor's tools. */
#include "pitch/scene/view.h"

#include <stdlib.h>

enum { DOT_GRIP = 11 };

static ch_cell cells_between(ch_vec2 from, ch_vec2 to) {
    const ch_vec2 offset = ch_vec_subtract(ch_pitch_clamp(to, CH_PITCH_LENGTH), from);
    return (ch_cell){(int)round(offset.x / CH_CELL_WIDTH), (int)round(-offset.y / CH_CELL_HEIGHT)};
}

static ch_cell clamp_cell(ch_cell cell) {
    return (ch_cell){ch_clamp(cell.x, 0, CH_CELL_COLUMNS - 1),
                     ch_clamp(cell.y, 0, CH_CELL_ROWS - 1)};
}

ch_cell pitch_nearest_cell(ch_vec2 point) {
    return clamp_cell(cells_between(ch_table_position(ch_vec(0, 0), CH_END_BOTTOM), point));
}

static int pointed_player(const struct context *context, const struct editor *editor) {
    struct figure figures[CH_OUTFIELD_PLAYERS];
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        figures[player].position = pitch_editor_place(editor, player, editor->area);
    }
    return figure_pointed_at(context, figures, CH_OUTFIELD_PLAYERS);
}

/* Several areas may share a dot. The one nearest the ball is taken. */
static bool find_dot(const struct context *context, const struct editor *editor, ch_cell *found) {
    int min = CH_AREA_ROWS + CH_AREA_COLUMNS;
    bool any = false;
    for (int index = 0; index < CH_AREAS; index++) {
        const ch_cell area = ch_tactic_area(index);
        const ch_vec2 dot = pitch_editor_place(editor, editor->player, area);
        const int away = abs(area.x - editor->area.x) + abs(area.y - editor->area.y);
        if (away < min && ch_vec_distance(camera_to_screen(&context->camera, dot),
                                          context->pointer.screen) < DOT_GRIP) {
            min = away;
            *found = area;
            any = true;
        }
    }
    return any;
}

static void copy_to(struct context *context, struct editor *editor, ch_cell area) {
    if (!ch_cell_equal(area, editor->area)) {
        table_copy_area(&editor->table, editor->area, area, editor->flip);
        pitch_editor_commit(context);
        context_notice(context, "Copied %s to %s", ch_tactic_area_name(editor->area).text,
                       ch_tactic_area_name(area).text);
        editor->area = area;
    }
}

static void press(struct context *context, struct editor *editor) {
    const ch_vec2 point = context->pointer.world;
    const int player = pointed_player(context, editor);
    const bool on_pitch = rect_contains(rect_inset(pitch_lines(), -CH_PITCH_SURROUND), point);
    const enum editor_tool tool = pitch_editor_tool(editor);
    ch_cell dot_area;
    editor->grip_start = point;
    if (editor->page == PAGE_ANALYSIS) {
        if (on_pitch) {
            pitch_analysis_edit(editor, ch_table_area(point));
        }
    } else if (editor->page == PAGE_BRUSHES) {
        if (on_pitch) {
            pitch_brush_begin(editor);
        }
    } else if (tool == TOOL_POSITIONS && find_dot(context, editor, &dot_area)) {
        editor->area = dot_area;
        editor->grip = GRIP_PLAYER;
    } else if (tool == TOOL_COPY && on_pitch) {
        copy_to(context, editor, ch_table_area(point));
    } else if (player != CH_NONE && tool != TOOL_ARROWS) {
        pitch_editor_pick_player(context, player);
        if (tool != TOOL_PAIR) {
            editor->grip = tool == TOOL_TEAM ? GRIP_TEAM : GRIP_PLAYER;
        }
    } else if (on_pitch) {
        editor->grip = GRIP_BALL;
    }
}

/* Moves the selected player, or the team, from where the file has them. */
static void shift_from_file(struct context *context, struct editor *editor, ch_cell shift,
                            bool team) {
    struct table table = table_of(pitch_editor_tactic(context));
    const ch_cell from = table.entries.cells[editor->player][editor->area.y][editor->area.x];
    editor->refused_cell = clamp_cell((ch_cell){from.x + shift.x, from.y + shift.y});
    if (team) {
        table_move_team(&table, editor->area, shift, editor->flip);
    }
    editor->refused = !team && !table_move_player(&table, editor->player, editor->area,
                                                  editor->refused_cell, editor->flip);
    if (!editor->refused) {
        editor->table = table;
    }
}

static void let_go(struct context *context, struct editor *editor) {
    if (editor->refused) {
        editor->table = table_of(pitch_editor_tactic(context));
        context_notice(context, "Player %d already stands on %d,%d",
                       table_occupant(&editor->table, editor->area, editor->refused_cell) + 1,
                       editor->refused_cell.x, editor->refused_cell.y);
    }
    pitch_editor_commit(context);
    editor->grip = GRIP_NONE;
    editor->refused = false;
}

static void drag(struct context *context, struct editor *editor) {
    const ch_vec2 point = context->pointer.world;
    if (editor->grip == GRIP_BALL) {
        editor->area = ch_table_area(point);
    } else {
        shift_from_file(context, editor, cells_between(editor->grip_start, point),
                        editor->grip == GRIP_TEAM);
    }
    if (!context->pointer.left.held) {
        let_go(context, editor);
    }
}

/* The arrows move the ball; with Shift or the button held, the player or the team. */
static void read_arrows(struct context *context, struct editor *editor) {
    const struct input *input = context->ui->input;
    unsigned pressed = 0;
    unsigned held = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        pressed |= input->pressed[device];
        held |= input->held[device];
    }
    const ch_cell step = {controls_across(pressed), controls_down(pressed)};
    if (step.x == 0 && step.y == 0) {
        return;
    }
    if (editor->page == PAGE_TABLE && (input->shift_held || (held & CONTROL_ACTION))) {
        shift_from_file(context, editor, (ch_cell){step.x, -step.y}, editor->tool == TOOL_TEAM);
        let_go(context, editor);
    } else {
        editor->area = (ch_cell){ch_clamp(editor->area.x + step.x, 0, CH_AREA_COLUMNS - 1),
                                 ch_clamp(editor->area.y + step.y, 0, CH_AREA_ROWS - 1)};
    }
}

/* On a map, and under a brush, the ball goes where the pointer does. A pointer at rest leaves it to
   the arrows. */
static void follow_pointer(const struct context *context, struct editor *editor) {
    const struct pointer *pointer = &context->pointer;
    const bool has_moved = ch_vec_distance(pointer->screen, editor->pointed) > 0;
    const bool follows = editor->page == PAGE_ANALYSIS || editor->page == PAGE_BRUSHES;
    editor->pointed = pointer->screen;
    if (follows && has_moved && pointer->inside && rect_contains(pitch_lines(), pointer->world)) {
        editor->area = ch_table_area(pointer->world);
    }
}

void pitch_editor_use_tools(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    if (editor->grip == GRIP_NONE && context->pointer.inside && context->pointer.left.pressed) {
        press(context, editor);
    } else if (editor->grip == GRIP_NONE) {
        read_arrows(context, editor);
    }
    if (editor->grip == GRIP_BRUSH) {
        pitch_brush_drag(context);
    } else if (editor->grip != GRIP_NONE) {
        drag(context, editor);
    }
    follow_pointer(context, editor);
}
