/* The editor's pitch: one team on its cells, and what the tool in hand would do. */
#include "pitch/scene/view.h"

enum {
    ARROW_HEAD = 10,
    ARROW_CLEARANCE = 5,
    BOW_POINTS = 17,
    OPPONENT_OFFSET = 7,
    STRIDE_TICKS_A_SECOND = 2 * CH_TICKS_PER_SECOND, /* they glide faster than they run */
};

static ch_vec2 screen_place(const struct context *context, const struct editor *editor, int player,
                            ch_cell area) {
    return camera_to_screen(&context->camera, pitch_editor_place(editor, player, area));
}

static ch_vec2 cell_on_screen(const struct context *context, ch_cell cell) {
    return camera_to_screen(&context->camera, ch_table_cell_position(cell, CH_END_BOTTOM));
}

static void draw_cells(const struct context *context, const struct canvas *canvas) {
    for (int y = 0; y < CH_CELL_ROWS; y++) {
        for (int x = 0; x < CH_CELL_COLUMNS; x++) {
            canvas_fill(canvas, rect_around(cell_on_screen(context, (ch_cell){x, y}), 2, 2),
                        colour_fade(COLOUR_WHITE, 0.4));
        }
    }
}

static void draw_arrow(const struct canvas *canvas, ch_vec2 from, ch_vec2 to, rgba colour) {
    if (ch_vec_distance(from, to) < ARROW_HEAD) {
        return;
    }
    const ch_vec2 along = ch_vec_unit(ch_vec_subtract(to, from));
    const ch_vec2 neck = ch_vec_ahead(to, along, -ARROW_CLEARANCE);
    canvas_line(canvas, from, neck, (struct stroke){4, .colour = colour_fade(COLOUR_INK, 0.5)});
    canvas_line(canvas, from, neck, (struct stroke){2, .colour = colour});
    canvas_arrowhead(canvas, from, to, ARROW_HEAD, colour);
}

/* How each man would run if the ball went to the area under the pointer. */
static void draw_other_area(const struct context *context, const struct canvas *canvas,
                            const struct editor *editor) {
    const ch_cell area = ch_table_area(context->pointer.world);
    if (!context->pointer.inside || !rect_contains(pitch_lines(), context->pointer.world) ||
        ch_cell_equal(area, editor->area)) {
        return;
    }
    pitch_light_area(context, canvas, area, 0.05);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        draw_arrow(canvas, screen_place(context, editor, player, editor->area),
                   screen_place(context, editor, player, area),
                   player == editor->player ? COLOUR_GOLD : COLOUR_WHITE);
    }
}

static void draw_pairs(const struct context *context, const struct canvas *canvas,
                       const struct editor *editor) {
    const struct stroke tie = {2, COLOUR_FILE, .dash = 5, .gap = 4};
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const int partner = table_partner(&editor->table, player);
        if (partner <= player) {
            continue;
        }
        /* Bowed, since two pairs often stand in one line. */
        const ch_vec2 from = screen_place(context, editor, player, editor->area);
        const ch_vec2 to = screen_place(context, editor, partner, editor->area);
        ch_vec2 bow[BOW_POINTS];
        for (int index = 0; index < CH_COUNT(bow); index++) {
            const double part = index / (CH_COUNT(bow) - 1.0);
            bow[index] = ch_vec_mix(from, to, part);
            bow[index].y += part * (1 - part) * fabs(to.x - from.x) * 0.5;
        }
        canvas_path(canvas, bow, CH_COUNT(bow), tie);
    }
    if (editor->pairing && context->pointer.inside) {
        const ch_vec2 line[] = {screen_place(context, editor, editor->player, editor->area),
                                context->pointer.screen};
        selection_path(canvas, line, CH_COUNT(line));
    }
}

static void draw_moves(const struct context *context, const struct canvas *canvas,
                       const struct editor *editor, const ch_tactic_table *before) {
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_cell was = before->cells[player][editor->area.y][editor->area.x];
        draw_arrow(canvas, cell_on_screen(context, was),
                   screen_place(context, editor, player, editor->area), COLOUR_WHITE);
    }
}

/* Where the drag began, and a red ring on a cell that is refused. */
static void draw_drag(const struct context *context, const struct canvas *canvas,
                      const struct editor *editor) {
    const ch_tactic_table in_file = ch_tactic_cells(pitch_editor_tactic(context));
    for (int area = 0; editor->grip == GRIP_BRUSH && area < CH_AREAS; area++) {
        if (editor->brushwork.areas[area]) {
            pitch_light_area(context, canvas, ch_tactic_area(area), 0.1);
        }
    }
    draw_moves(context, canvas, editor, &in_file);
    if (editor->refused) {
        const ch_vec2 at = cell_on_screen(context, editor->refused_cell);
        canvas_disc(canvas, at, 15, colour_fade(COLOUR_ERROR, 0.6));
        canvas_arc(canvas, at, 15, 0, 1, (struct stroke){2, .colour = COLOUR_INK});
    }
}

/* Those whom the tool in hand leaves be. */
static bool is_in_background(const struct editor *editor, int player) {
    if (editor->page == PAGE_BRUSHES) {
        return !editor->brushwork.players[player];
    }
    return pitch_editor_tool(editor) == TOOL_POSITIONS && player != editor->player;
}

/* With 35 dots about, his name would hide some; and a brush moves several men alike. */
static bool marks_selection(const struct editor *editor) {
    return pitch_editor_tool(editor) != TOOL_POSITIONS && editor->page != PAGE_BRUSHES;
}

/* Where the other table has him for the same ball. */
static struct figure pose_opponent(const struct context *context, const struct editor *editor,
                                   int player, ch_vec2 ball) {
    const ch_vec2 at =
        ch_table_target(pitch_editor_opponent(context), player + 1, ball, CH_END_TOP);
    struct figure figure =
        figure_upright(ch_footballer_index(ch_team_other(editor->team), player + 1), at,
                       ch_vec_unit(ch_vec_subtract(ball, at)), 0);
    /* A little aside, or one who has the same cell as one of ours would be hidden. */
    figure.position = ch_vec_add(at, ch_vec(OPPONENT_OFFSET, -OPPONENT_OFFSET));
    figure.faded = 0.25;
    return figure;
}

/* Each runs to his cell, and then faces the ball. */
static struct figure pose(const struct editor *editor, int player, ch_vec2 ball) {
    const ch_vec2 at = editor->shown[player];
    const ch_vec2 way = ch_vec_subtract(pitch_editor_place(editor, player, editor->area), at);
    const bool running = ch_vec_length(way) > 0;
    const int stride = 1 + (int)(fmod(editor->seconds, 1) * STRIDE_TICKS_A_SECOND);
    struct figure figure = figure_upright(ch_footballer_index(editor->team, player + 1), at,
                                          ch_vec_unit(running ? way : ch_vec_subtract(ball, at)),
                                          running ? stride : 0);
    figure.faded = is_in_background(editor, player) ? 0.6 : 0;
    return figure;
}

/* Whether an edit now also changes the area on the other wing. */
static bool is_flipping(const struct editor *editor) {
    return editor->flip && !ch_cell_equal(ch_tactic_mirror_area(editor->area), editor->area);
}

static void draw_tags(const struct context *context, const struct editor *editor,
                      const struct figure *figures) {
    const ch_vec2 selected = editor->shown[editor->player];
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        if (player != editor->player || !marks_selection(editor)) {
            pitch_label_number(context, &figures[player], player + 1);
        }
    }
    if (marks_selection(editor)) {
        pitch_label_selection(context, selected, editor->player + 1,
                              pitch_editor_tactic(context)->players[editor->player].name);
    }
    pitch_label_area(context, editor->area, 0, ch_tactic_area_name(editor->area).text);
    if (is_flipping(editor)) {
        pitch_label_area(context, ch_tactic_mirror_area(editor->area), 0, "flip");
    }
}

static void draw_team(const struct context *context, const struct canvas *canvas,
                      const struct editor *editor) {
    const struct ball_figure ball = {.position = rect_centre(pitch_area_bounds(editor->area))};
    struct figure figures[CH_TEAMS * CH_OUTFIELD_PLAYERS];
    int count = CH_OUTFIELD_PLAYERS;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        figures[player] = pose(editor, player, ball.position);
        if (editor->shows_opponent) {
            figures[count++] = pose_opponent(context, editor, player, ball.position);
        }
    }

    pitch_labels_begin(context, figures, count, ball);
    draw_tags(context, editor, figures);
    figures_draw(context, canvas, figures, count, ball);
    if (marks_selection(editor)) {
        selection_brackets(canvas, figure_brackets(context, editor->shown[editor->player]));
    }
}

struct positions pitch_editor_positions(const struct editor *editor) {
    return (struct positions){
        editor->table.entries.cells[editor->player],
        {.end = CH_END_BOTTOM, .count = 1, .areas = {editor->area}, .weights = {1}}};
}

void pitch_editor_draw(struct context *context, const struct canvas *canvas) {
    const struct editor *editor = &pitch_view(context)->editor;
    const enum editor_tool tool = pitch_editor_tool(editor);
    const ch_tactic_table *uncoached = pitch_table_before_coaching(context);
    if (editor->page == PAGE_ANALYSIS) {
        pitch_draw_map(context, canvas);
        return;
    }
    draw_cells(context, canvas);
    if (is_flipping(editor)) {
        pitch_light_area(context, canvas, ch_tactic_mirror_area(editor->area), 0.02);
    }
    pitch_light_area(context, canvas, editor->area, 0.6);
    if (tool == TOOL_COPY || tool == TOOL_ARROWS) {
        draw_other_area(context, canvas, editor);
    } else if (tool == TOOL_PAIR) {
        draw_pairs(context, canvas, editor);
    }
    if (tool == TOOL_POSITIONS || context->overlays[OVERLAY_POSITIONS]) {
        const struct positions positions = pitch_editor_positions(editor);
        pitch_draw_positions_on_grass(context, canvas, &positions);
    }
    if (editor->grip != GRIP_NONE) {
        draw_drag(context, canvas, editor);
    } else if (editor->page == PAGE_COACH && uncoached) {
        draw_moves(context, canvas, editor, uncoached);
    }
    draw_team(context, canvas, editor);
}
