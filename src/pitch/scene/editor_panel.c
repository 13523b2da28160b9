/* The editor's side panel and cards: its tools by name, the running score, and the file. */
#include "pitch/scene/picture.h"

#include "core/text.h"
#include "host/built_in.h"

#define COLOUR_BETTER RGB(0x6FDC8C)

enum { LABEL_WIDTH = 84, HINT_HEIGHT = 2 * LINE_HEIGHT + GAP, MOST_POINTS = 3 };

static const char *const tool_names[] = {"Player",       "Team", "Copy", "Arrows",
                                         "35 positions", "Pair", NULL};

static const char *const tool_hints[TOOLS] = {
    [TOOL_PLAYER] =
        "Click an area to put the ball there. Then drag each player to the cell where he "
        "should stand.",
    [TOOL_TEAM] =
        "Drag any player, and all ten move with him. Click an area to put the ball there.",
    [TOOL_COPY] = "Click another area to give it these ten positions. The ball goes along.",
    [TOOL_ARROWS] =
        "Point at another area to see how each player would run if the ball went there.",
    [TOOL_POSITIONS] = "One player's place for every ball area. Drag any dot; the arrow keys step "
                       "through the areas.",
    [TOOL_PAIR] = "Click two players to pair them, or to part them. A pair swaps places when an "
                  "edit is flipped.",
};

static void show_tools(struct editor *editor, struct panel *panel) {
    panel_section(panel, "Tools", "T: next");
    const int tool = panel_choices(panel, tool_names, (int)editor->tool);
    if (tool != CH_NONE) {
        pitch_editor_take_tool(editor, (enum editor_tool)tool);
    }
    const double below = panel->y + HINT_HEIGHT;
    panel_text(panel, COLOUR_SECONDARY, "%s", tool_hints[editor->tool]);
    panel->y = ch_max_real(panel->y, below);
    if (ui_switch(panel->ui, panel_row(panel, ROW_HEIGHT), "Flip: edit the other wing too (V)",
                  editor->flip)) {
        editor->flip = !editor->flip;
    }
}

/* A label, and the rest of its row. */
static struct rect labelled_row(struct panel *panel, const char *label) {
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    text_draw(panel->ui->canvas, ch_vec(row.x, rect_centre(row).y),
              (struct text_style){FONT_BODY, .colour = COLOUR_SECONDARY}, "%s", label);
    return rect_at(row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, row.height);
}

static const char *title_of(const struct stage *stage, const struct tactic_choice *choice) {
    return ch_match_tactic(stage->data, choice->index)->title;
}

static void show_preset(struct stage *stage, struct editor *editor, struct panel *panel) {
    struct rect row = labelled_row(panel, "Start from");
    row.width -= 56 + GAP;
    pitch_editor_choose(stage, &editor->preset,
                        pitch_chooser(panel->ui, row, title_of(stage, &editor->preset)));
    if (ui_button(panel->ui, rect_at(row.x + row.width + GAP, row.y, 56, row.height), "Import",
                  false)) {
        editor->plan = plan_of(ch_match_tactic(stage->data, editor->preset.index));
        pitch_editor_commit(stage);
        stage_notice(stage, "%s now has the table of %s. Ctrl+Z takes it back",
                     title_of(stage, &editor->edited), title_of(stage, &editor->preset));
    }
}

/* A tactic of the user's own, beside the one being edited, so that the presets stay as they are. */
static void open_copy(struct stage *stage, char path[PATH_SIZE]) {
    ch_tactic copy = *pitch_editor_tactic(stage);
    char folder[PATH_SIZE];
    struct label title;
    struct label name;
    const char *cause = files_place_to_save(stage->files, copy.document->name, path);
    if (cause) {
        stage_notice(stage, "Cannot make a copy: %s", cause);
        return;
    }
    path_folder(path, folder);
    int number = 1;
    do {
        snprintf(title.text, sizeof title.text, "Mine %d", number);
        snprintf(name.text, sizeof name.text, "mine-%d.tactic", number++);
        if (!path_join(path, folder, name.text)) {
            stage_notice(stage, "Cannot make %s: the path is too long", name.text);
            return;
        }
    } while (disk_stamp(path).exists);
    copy.title = title.text;
    ch_buffer text = {0};
    ch_tactic_write(&copy, &text);
    cause = text.failed ? "there is not enough memory" : disk_write(path, text.bytes, text.size);
    ch_buffer_free(&text);
    if (cause) {
        stage_notice(stage, "Cannot make %s: %s", path, cause);
        return;
    }
    stage_notice(stage, "Made %s", path);
    stage->requests.open = path;
}

static void show_saving(struct stage *stage, struct editor *editor, struct panel *panel) {
    const char *name = pitch_editor_tactic(stage)->document->name;
    const bool is_tac = ch_text_ends_with(name, ".tac");
    struct rect button = panel_row(panel, BUTTON_HEIGHT);
    button.width = (button.width - GAP) / 2;
    if (ui_button(panel->ui, button, is_tac ? "Save as .tactic" : "Save as .TAC", false)) {
        stage->requests.save_as = is_tac ? ".tactic" : ".TAC";
        stage->requests.save_from = name;
    }
    button.x += button.width + GAP;
    if (ui_button(panel->ui, button, "Edit a new copy", false)) {
        open_copy(stage, editor->copy_path);
    }
}

static void show_file(struct stage *stage, struct editor *editor, struct panel *panel) {
    panel_section(panel, "Tactic", "Ctrl+S saves");
    const int step =
        pitch_chooser(panel->ui, labelled_row(panel, "Editing"), title_of(stage, &editor->edited));
    if (step != 0) {
        pitch_editor_switch_tactic(stage, step);
    }
    show_preset(stage, editor, panel);
    show_saving(stage, editor, panel);
    const ch_entry_place place =
        ch_tactic_entry_place(pitch_editor_tactic(stage), editor->player + 1, editor->area);
    panel_quote(panel, place.row, place.span);
}

/* An interval on the scale of 0 to 3 points, with a tick at the mean. */
static void draw_interval(const struct canvas *canvas, struct rect scale,
                          const ch_standing *standing, rgba colour) {
    const ch_points points = ch_standing_points(standing);
    const double unit = scale.width / MOST_POINTS;
    if (standing->played > 0) {
        canvas_fill(canvas,
                    rect_at(scale.x + points.low * unit, scale.y, (points.high - points.low) * unit,
                            scale.height),
                    colour_fade(colour, 0.45));
        canvas_fill(canvas, rect_at(scale.x + points.mean * unit - 1, scale.y, 2, scale.height),
                    colour);
    }
}

static void draw_scale(struct panel *panel, const struct trial *trial) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, 32);
    canvas_fill(canvas, rect_at(row.x, row.y, row.width, 19), COLOUR_CODE);
    for (int points = 0; points <= MOST_POINTS; points++) {
        const double x = row.x + (row.width - 1) * points / MOST_POINTS;
        const enum alignment side = points == MOST_POINTS ? ALIGN_RIGHT : ALIGN_CENTRE;
        canvas_fill(canvas, rect_at(x, row.y, 1, 19), COLOUR_RULE);
        text_draw(
            canvas, ch_vec(x, row.y + 27),
            (struct text_style){FONT_SMALL, COLOUR_QUIET, .alignment = points ? side : ALIGN_LEFT},
            "%d", points);
    }
    draw_interval(canvas, rect_at(row.x, row.y + 1, row.width, 11), &trial->now, COLOUR_GOLD);
    draw_interval(canvas, rect_at(row.x, row.y + 13, row.width, 5), &trial->before,
                  COLOUR_SECONDARY);
}

/* The original's tick or cross, given only when the difference is more than chance. */
static void show_verdict(struct panel *panel, const struct trial *trial) {
    static const char *const words[] = {[VERDICT_UNSURE] = "No clear change",
                                        [VERDICT_BETTER] = "Better",
                                        [VERDICT_WORSE] = "Worse"};
    static const rgba colours[] = {COLOUR_QUIET, COLOUR_SECONDARY, COLOUR_BETTER, COLOUR_ERROR};
    static const ch_vec2 signs[][4] = {[VERDICT_UNSURE] = {{0, -2}, {10, -2}, {0, 2}, {10, 2}},
                                       [VERDICT_BETTER] = {{0, 0}, {4, 4}, {4, 4}, {11, -5}},
                                       [VERDICT_WORSE] = {{1, -4}, {9, 4}, {1, 4}, {9, -4}}};
    const struct canvas *canvas = panel->ui->canvas;
    const enum verdict verdict = trial_verdict(trial);
    const struct text_style style = {FONT_BODY, .colour = colours[verdict]};
    const ch_vec2 at = {panel->x, rect_centre(panel_row(panel, LINE_HEIGHT)).y};
    if (verdict == VERDICT_NONE) {
        text_draw(canvas, at, style, "Each edit is compared with the table before.");
        return;
    }
    for (int end = 0; end < 4; end += 2) {
        canvas_line(canvas, ch_vec_add(at, signs[verdict][end]),
                    ch_vec_add(at, signs[verdict][end + 1]),
                    (struct stroke){2, .colour = style.colour});
    }
    text_draw(canvas, ch_vec(at.x + 18, at.y), style, "%s: it was %.2f", words[verdict],
              ch_standing_points(&trial->before).mean);
}

static void show_score(struct stage *stage, struct editor *editor, struct panel *panel) {
    const struct canvas *canvas = panel->ui->canvas;
    const ch_standing *now = &editor->trial.now;
    const ch_points points = ch_standing_points(now);
    struct label played;
    snprintf(played.text, sizeof played.text, "%d won, %d drawn, %d lost", now->won, now->drawn,
             now->lost);
    panel_section(panel, "Score", played.text);
    pitch_editor_choose(stage, &editor->opponent,
                        pitch_chooser(panel->ui, labelled_row(panel, "Against"),
                                      title_of(stage, &editor->opponent)));
    const ch_vec2 at = {panel->x, rect_centre(panel_row(panel, ROW_HEIGHT)).y};
    const struct text_style quiet = {FONT_LABEL, .colour = COLOUR_SECONDARY};
    if (now->played == 0) {
        text_draw(canvas, at, quiet, "Playing %d matches...", TRIAL_MATCHES);
    } else {
        text_draw(canvas, at, (struct text_style){FONT_TITLE, .colour = COLOUR_GOLD}, "%.2f",
                  points.mean);
        text_draw(canvas, ch_vec(at.x + 48, at.y + 2), quiet, "points a match (95%%: %.2f to %.2f)",
                  points.low, points.high);
    }
    draw_scale(panel, &editor->trial);
    show_verdict(panel, &editor->trial);
}

void pitch_editor_panel(struct stage *stage, struct panel *panel) {
    struct editor *editor = &((struct pitch_view *)stage->view)->editor;
    show_tools(editor, panel);
    show_score(stage, editor, panel);
    show_file(stage, editor, panel);
}

static void draw_player_list(struct stage *stage, struct editor *editor) {
    const ch_tactic *tactic = pitch_editor_tactic(stage);
    struct card card = pitch_card(stage, CARDS_LEFT, 0, 0.5);
    const double bottom = card.panel.y + card.height;
    pitch_portrait(stage, &card.panel, ch_footballer_index(editor->team, editor->player + 1),
                   tactic->title, path_name(tactic->document->name));
    const double height = ch_min_real((bottom - card.panel.y) / CH_OUTFIELD_PLAYERS, BUTTON_HEIGHT);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const int partner = plan_partner(&editor->plan, player);
        const char *name = tactic->players[player].name;
        struct label note = {""};
        if (partner != player) {
            snprintf(note.text, sizeof note.text, "↔ %d", partner + 1);
        }
        const struct list_row row = {player + 1, *name ? name : "Player", note.text, COLOUR_FILE,
                                     player == editor->player};
        if (pitch_list_row(&card.panel, height, row)) {
            pitch_editor_pick_player(stage, player);
        }
    }
}

static void draw_keys(struct stage *stage) {
    static const struct key_help keys[] = {
        {"Arrows", "move the ball"},  {"Shift+arrows", "move the man"},
        {"L", "next player"},         {"T", "next tool"},
        {"V", "flip on or off"},      {"F", "next tactic"},
        {"Shift+F", "next opponent"}, {"Ctrl+Z", "undo"},
        {"E", "watch it play"},
    };
    pitch_keys_card(stage, keys, CH_COUNT(keys));
}

/* Says what an edit will do to a player who has no block of his own. */
static const char *origin_of(const ch_tactic *tactic, int player) {
    const ch_record *record = tactic->players[player].record;
    if (record->document != tactic->document) {
        return "He comes from another file. An edit gives him a block in this one.";
    }
    if (ch_record_value(record, "mirror")) {
        return "He mirrors another player. Once they differ, he gets a block of his own.";
    }
    return "An entry for each ball area: cells from the left, and from his own goal.";
}

void pitch_editor_cards(struct stage *stage) {
    struct editor *editor = &((struct pitch_view *)stage->view)->editor;
    draw_player_list(stage, editor);
    draw_keys(stage);
    const struct mesh mesh = pitch_editor_mesh(editor);
    struct card card = pitch_card(stage, CARDS_RIGHT, 0, 0.5);
    pitch_card_heading(&card.panel, "HIS 35 POSITIONS");
    pitch_mesh_rows(&card.panel, &mesh, card.height - 24);
    card = pitch_card(stage, CARDS_RIGHT, 0.5, 1);
    pitch_card_heading(&card.panel, "HIS TABLE");
    pitch_table_rows(&card.panel, &mesh);
    panel_text(&card.panel, COLOUR_SECONDARY, "%s",
               origin_of(pitch_editor_tactic(stage), editor->player));
}
