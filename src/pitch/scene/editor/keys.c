/* The editor's keys. Some mean the same kind of thing on each page: T takes the next tool, brush or
   map, and the button does what the page is for. */
#include "pitch/scene/view.h"

static int step_of(const struct key_press *press) {
    return press->shift ? -1 : 1;
}

static void read_page_keys(const struct context *context, struct editor *editor) {
    static const char keys[PAGES] = {
        [PAGE_BRUSHES] = 'b', [PAGE_ANALYSIS] = 'i', [PAGE_COACH] = 'c'};
    for (int page = PAGE_BRUSHES; page < PAGES; page++) {
        if (context_key(context, keys[page])) {
            pitch_editor_turn_to(editor,
                                 page == (int)editor->page ? PAGE_TABLE : (enum editor_page)page);
        }
    }
}

static void take_next_tool(struct editor *editor, int step) {
    if (editor->page == PAGE_BRUSHES) {
        editor->brushwork.brush =
            (ch_brush)pitch_cycle((int)editor->brushwork.brush, step, CH_BRUSHES);
    } else if (editor->page == PAGE_ANALYSIS) {
        editor->map = (enum analysis_map)pitch_cycle((int)editor->map, step, MAPS);
    } else if (editor->page == PAGE_TABLE) {
        pitch_editor_take_tool(editor,
                               (enum editor_tool)pitch_cycle((int)editor->tool, step, TOOLS));
    }
}

static void take_next_player(struct context *context, struct editor *editor, int step) {
    if (editor->page == PAGE_BRUSHES) {
        editor->brush_line = pitch_cycle(editor->brush_line, step, CH_LINES + 1);
        pitch_brush_choose_line(context, editor->brush_line);
    } else {
        editor->player = pitch_cycle(editor->player, step, CH_OUTFIELD_PLAYERS);
    }
}

static void press_button(struct context *context, struct editor *editor) {
    if (editor->page == PAGE_BRUSHES) {
        pitch_brush_dab(context);
    } else if (editor->page == PAGE_ANALYSIS) {
        pitch_analysis_edit(editor, editor->area);
    } else if (editor->page == PAGE_COACH) {
        pitch_coach_toggle(context);
    }
}

void pitch_editor_read_keys(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    const struct key_press *formation = context_key(context, 'f');
    const struct key_press *next = context_key(context, 'l');
    const struct key_press *tool = context_key(context, 't');
    if (editor->grip != GRIP_NONE) {
        return;
    }
    if (formation && formation->shift) {
        pitch_editor_choose(context, &editor->opponent, 1);
    } else if (formation) {
        pitch_editor_switch_tactic(context, 1);
    }
    if (next || context_key(context, KEY_PAD_EXTRA)) {
        take_next_player(context, editor, next ? step_of(next) : 1);
    }
    if (tool) {
        take_next_tool(editor, step_of(tool));
    }
    if (context_pressed(context, CONTROL_ACTION)) {
        press_button(context, editor);
    }
    editor->flip ^= context_key(context, 'v') != NULL;
    editor->shows_opponent ^= context_key(context, 'g') != NULL;
    read_page_keys(context, editor);
}
