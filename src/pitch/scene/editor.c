/* The editor's life: what it is editing, how that survives each reload, and its keys. */
#include "pitch/scene/controls.h"

/* In pixels a second: quick, but slow enough to see who went where. */
enum { GLIDE_SPEED = 520 };

static struct editor *editor_of(const struct stage *stage) {
    return &pitch_view(stage)->editor;
}

const ch_tactic *pitch_editor_tactic(const struct stage *stage) {
    return ch_match_tactic(stage->data, editor_of(stage)->edited.index);
}

ch_vec2 pitch_editor_place(const struct editor *editor, int player, ch_cell area) {
    return ch_table_cell_position(editor->plan.cells[player][area.y][area.x], CH_END_BOTTOM);
}

static void choose(const ch_match *match, struct tactic_choice *choice, int index) {
    choice->index = index;
    snprintf(choice->path, sizeof choice->path, "%s", match->tactics[index]->document->name);
}

void pitch_editor_choose(const struct stage *stage, struct tactic_choice *choice, int step) {
    const ch_match *match = stage->data;
    choose(match, choice, pitch_cycle(choice->index, step, match->tactic_count));
}

static void drop_grip(struct stage *stage) {
    struct editor *editor = editor_of(stage);
    editor->plan = plan_of(pitch_editor_tactic(stage));
    editor->grip = GRIP_NONE;
    editor->refused = false;
    editor->pairing = false;
}

/* Against itself a tactic would meet every edit too, and the score would never move. */
static void avoid_playing_itself(struct stage *stage) {
    struct editor *editor = editor_of(stage);
    if (editor->opponent.index == editor->edited.index) {
        pitch_editor_choose(stage, &editor->opponent, 1);
    }
}

void pitch_editor_switch_tactic(struct stage *stage, int step) {
    struct editor *editor = editor_of(stage);
    pitch_editor_choose(stage, &editor->edited, step);
    pitch_set_formation(stage, editor->team, editor->edited.index);
    avoid_playing_itself(stage);
    drop_grip(stage);
}

void pitch_editor_take_tool(struct editor *editor, enum editor_tool tool) {
    if (editor->grip == GRIP_NONE) {
        editor->tool = tool;
        editor->pairing = false;
    }
}

void pitch_editor_commit(struct stage *stage) {
    /* A second batch in one frame would refer to text that the first has changed. */
    if (stage->requests.edits.count == 0) {
        plan_to_edits(&editor_of(stage)->plan, pitch_editor_tactic(stage), &stage->requests.edits);
    }
}

void pitch_editor_pick_player(struct stage *stage, int player) {
    struct editor *editor = editor_of(stage);
    if (editor->pairing) {
        plan_pair(&editor->plan, editor->player, player);
        pitch_editor_commit(stage);
    }
    editor->pairing = editor->tool == TOOL_PAIR && !editor->pairing;
    editor->player = player;
}

/* It opens on the tactic of the selected man's team. */
static void open_editor(struct stage *stage) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const struct pitch_view *view = stage->view;
    struct editor *editor = editor_of(stage);
    editor->team = ch_footballer_team(view->selected);
    editor->player = ch_max(ch_footballer_number(view->selected) - 1, 0);
    editor->area = (ch_cell){CH_AREA_COLUMNS / 2, CH_AREA_ROWS / 2};
    choose(match, &editor->edited, state->teams[editor->team].tactic);
    choose(match, &editor->opponent, state->teams[ch_team_other(editor->team)].tactic);
    avoid_playing_itself(stage);
    choose(match, &editor->preset, editor->opponent.index);
    drop_grip(stage);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        editor->shown[player] = pitch_editor_place(editor, player, editor->area);
    }
}

static void find_again(const ch_match *match, struct tactic_choice *choice) {
    choose(match, choice, ch_max(pitch_find_tactic(match, choice->path), 0));
}

void pitch_editor_loaded(struct stage *stage, bool same_file) {
    struct editor *editor = editor_of(stage);
    if (!same_file) {
        open_editor(stage);
        return;
    }
    find_again(stage->data, &editor->edited);
    find_again(stage->data, &editor->opponent);
    find_again(stage->data, &editor->preset);
    drop_grip(stage);
}

/* The match waits while it is out of sight. */
static void follow_mode(struct stage *stage) {
    struct pitch_view *view = stage->view;
    struct editor *editor = &view->editor;
    if (stage->editing == editor->open) {
        return;
    }
    editor->open = stage->editing;
    if (editor->open) {
        open_editor(stage);
        editor->paused_the_match = !stage->paused;
        stage->requests.pause = true;
        return;
    }
    trial_stop(&editor->trial);
    pitch_set_formation(stage, editor->team, editor->edited.index);
    stage->requests.resume = editor->paused_the_match;
    const int index = ch_footballer_index(editor->team, editor->player + 1);
    if (pitch_state(stage)->footballers[index].present) {
        view->selected = index;
    }
}

bool pitch_editor_back(struct stage *stage) {
    const struct editor *editor = editor_of(stage);
    const bool busy = editor->grip != GRIP_NONE || editor->pairing;
    drop_grip(stage);
    return busy;
}

static void read_keys(struct stage *stage) {
    struct editor *editor = editor_of(stage);
    const struct key_press *formation = stage_key(stage, 'f');
    const struct key_press *next = stage_key(stage, 'l');
    const struct key_press *tool = stage_key(stage, 't');
    if (editor->grip != GRIP_NONE) {
        return;
    }
    if (formation && formation->shift) {
        pitch_editor_choose(stage, &editor->opponent, 1);
    } else if (formation) {
        pitch_editor_switch_tactic(stage, 1);
    }
    if (next || stage_key(stage, KEY_PAD_EXTRA)) {
        editor->player =
            pitch_cycle(editor->player, next && next->shift ? -1 : 1, CH_OUTFIELD_PLAYERS);
    }
    if (tool) {
        pitch_editor_take_tool(
            editor, (enum editor_tool)pitch_cycle((int)editor->tool, tool->shift ? -1 : 1, TOOLS));
    }
    if (stage_key(stage, 'v')) {
        editor->flip = !editor->flip;
    }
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

void pitch_editor_update(struct stage *stage) {
    struct editor *editor = editor_of(stage);
    follow_mode(stage);
    if (!editor->open) {
        return;
    }
    /* The app may have refused the last edit: the file has the last word. */
    if (editor->grip == GRIP_NONE && stage->requests.edits.count == 0) {
        editor->plan = plan_of(pitch_editor_tactic(stage));
    }
    read_keys(stage);
    pitch_editor_use_tools(stage);
    trial_choose(&editor->trial, stage->data, pitch_editor_tactic(stage),
                 ch_match_tactic(stage->data, editor->opponent.index));
    if (stage->headless) {
        trial_finish(&editor->trial);
    }
    stage->requests.redraw |= trial_advance(&editor->trial, stage->elapsed);
    stage->requests.redraw |= glide(editor, stage->elapsed);
}
