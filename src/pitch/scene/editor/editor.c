/* The editor's life: what it is editing, and how that survives each reload. */
#include "pitch/scene/view.h"

/* In pixels a second: quick, but slow enough to see who went where. */
enum { GLIDE_SPEED = 520 };

static struct editor *editor_of(const struct context *context) {
    return &pitch_view(context)->editor;
}

const ch_tactic *pitch_editor_tactic(const struct context *context) {
    return ch_match_tactic(context->data, editor_of(context)->edited.index);
}

const ch_tactic *pitch_editor_opponent(const struct context *context) {
    return ch_match_tactic(context->data, editor_of(context)->opponent.index);
}

ch_vec2 pitch_editor_place(const struct editor *editor, int player, ch_cell area) {
    return ch_table_cell_position(editor->table.entries.cells[player][area.y][area.x],
                                  CH_END_BOTTOM);
}

static void choose(const ch_match *match, struct tactic_choice *choice, int index) {
    choice->index = index;
    snprintf(choice->path, sizeof choice->path, "%s", match->tactics[index]->document->name);
}

void pitch_editor_choose(const struct context *context, struct tactic_choice *choice, int step) {
    const ch_match *match = context->data;
    choose(match, choice, pitch_cycle(choice->index, step, match->tactic_count));
}

static void drop_grip(struct context *context) {
    struct editor *editor = editor_of(context);
    editor->table = table_of(pitch_editor_tactic(context));
    editor->grip = GRIP_NONE;
    editor->refused = false;
    editor->pairing = false;
}

/* Against itself a tactic would meet every edit too, and the score would never move. */
static void avoid_playing_itself(struct context *context) {
    struct editor *editor = editor_of(context);
    if (editor->opponent.index == editor->edited.index) {
        pitch_editor_choose(context, &editor->opponent, 1);
    }
}

void pitch_editor_switch_tactic(struct context *context, int step) {
    struct editor *editor = editor_of(context);
    pitch_editor_choose(context, &editor->edited, step);
    pitch_set_formation(context, editor->team, editor->edited.index);
    avoid_playing_itself(context);
    drop_grip(context);
    pitch_brush_choose_line(context, editor->brush_line);
}

void pitch_editor_turn_to(struct editor *editor, enum editor_page page) {
    if (editor->grip == GRIP_NONE) {
        editor->page = page;
        editor->pairing = false;
    }
}

void pitch_editor_take_tool(struct editor *editor, enum editor_tool tool) {
    if (editor->grip == GRIP_NONE) {
        editor->tool = tool;
        editor->pairing = false;
    }
}

void pitch_editor_commit(struct context *context) {
    /* A second batch in one frame would refer to text that the first has changed. */
    if (context->requests.edits.count == 0) {
        table_to_edits(&editor_of(context)->table, pitch_editor_tactic(context),
                       &context->requests.edits);
    }
}

void pitch_editor_pick_player(struct context *context, int player) {
    struct editor *editor = editor_of(context);
    if (editor->pairing) {
        table_pair(&editor->table, editor->player, player);
        pitch_editor_commit(context);
    }
    editor->pairing = pitch_editor_tool(editor) == TOOL_PAIR && !editor->pairing;
    editor->player = player;
}

/* It opens on the tactic of the selected man's team. */
static void open_editor(struct context *context) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const struct view *view = context->view;
    struct editor *editor = editor_of(context);
    editor->team = ch_footballer_team(view->selected);
    editor->player = ch_max(ch_footballer_number(view->selected) - 1, 0);
    editor->area = (ch_cell){CH_AREA_COLUMNS / 2, CH_AREA_ROWS / 2};
    choose(match, &editor->edited, state->teams[editor->team].tactic);
    choose(match, &editor->opponent, state->teams[ch_team_other(editor->team)].tactic);
    /* The analysis is of the match that was played, even between two teams with one tactic. */
    if (!editor->opens_on_analysis) {
        avoid_playing_itself(context);
    }
    editor->page = editor->opens_on_analysis ? PAGE_ANALYSIS : PAGE_TABLE;
    editor->opens_on_analysis = false;
    choose(match, &editor->preset, editor->opponent.index);
    drop_grip(context);
    pitch_brush_choose_line(context, editor->brush_line);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        editor->shown[player] = pitch_editor_place(editor, player, editor->area);
    }
}

void pitch_editor_open_analysis(struct context *context, int team) {
    struct view *view = context->view;
    view->selected = ch_footballer_index(team, ch_footballer_number(view->selected));
    view->editor.opens_on_analysis = true;
    context->requests.edit = true;
}

static void find_again(const ch_match *match, struct tactic_choice *choice) {
    choose(match, choice, ch_max(pitch_find_tactic(match, choice->path), 0));
}

void pitch_editor_loaded(struct context *context, bool same_file) {
    struct editor *editor = editor_of(context);
    if (!same_file) {
        open_editor(context);
        return;
    }
    find_again(context->data, &editor->edited);
    find_again(context->data, &editor->opponent);
    find_again(context->data, &editor->preset);
    drop_grip(context);
}

void pitch_editor_mode_changed(struct context *context) {
    struct view *view = context->view;
    struct editor *editor = &view->editor;
    if (context->editing) {
        open_editor(context);
        return;
    }
    evaluation_stop(&editor->evaluation);
    pitch_set_formation(context, editor->team, editor->edited.index);

    const int index = ch_footballer_index(editor->team, editor->player + 1);
    if (pitch_state(context)->footballers[index].present) {
        view->selected = index;
    }
}

bool pitch_editor_back(struct context *context) {
    const struct editor *editor = editor_of(context);
    const bool busy = editor->grip != GRIP_NONE || editor->pairing;
    drop_grip(context);
    return busy;
}

/* True while anyone is on his way. */
static bool glide(struct editor *editor, double seconds) {
    bool moving = false;
    editor->seconds += seconds;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const ch_vec2 place = pitch_editor_place(editor, player, editor->area);
        const double distance = ch_vec_distance(editor->shown[player], place);
        const double stride = GLIDE_SPEED * seconds;
        moving |= distance > 0;
        editor->shown[player] =
            distance > stride ? ch_vec_mix(editor->shown[player], place, stride / distance) : place;
    }
    return moving;
}

void pitch_editor_update(struct context *context) {
    struct editor *editor = editor_of(context);

    /* The app may have refused the last edit: the file has the last word. */
    if (editor->grip == GRIP_NONE && context->requests.edits.count == 0) {
        editor->table = table_of(pitch_editor_tactic(context));
    }
    pitch_editor_read_keys(context);
    pitch_editor_use_tools(context);
    pitch_coach_update(context);
    evaluation_choose(&editor->evaluation, context->data, pitch_editor_tactic(context),
                      pitch_editor_opponent(context));
    if (context->headless) {
        evaluation_finish(&editor->evaluation);
    }
    context->requests.redraw |= evaluation_advance(&editor->evaluation, context->elapsed);
    context->requests.redraw |= glide(editor, context->elapsed);
}
