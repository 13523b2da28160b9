/* The editor's side panel: its pages, its tools by name, the running score, and the file. */
#include "pitch/scene/view.h"

#include "core/text.h"

enum { LABEL_WIDTH = 84, IMPORT_WIDTH = 56 };

static const struct tool tools[TOOLS + 1] = {
    [TOOL_PLAYER] =
        {"Player",
         "Click an area to put the ball there. Then drag each player to the cell where he "
         "should stand."},
    [TOOL_TEAM] =
        {"Team",
         "Drag any player, and all ten move with him. Click an area to put the ball there."},
    [TOOL_COPY] = {"Copy",
                   "Click another area to give it these ten positions. The ball goes along."},
    [TOOL_ARROWS] =
        {"Arrows",
         "Point at another area to see how each player would run if the ball went there."},
    [TOOL_POSITIONS] = {"35 positions",
                        "One player's place for every ball area. Drag any dot; the arrow keys step "
                        "through the areas."},
    [TOOL_PAIR] = {"Pair",
                   "Click two players to pair them, or to part them. A pair swaps places when an "
                   "edit is flipped."},
};

static void show_tools(struct editor *editor, struct panel *panel) {
    const int tool = panel_toolbar(panel, tools, (int)editor->tool, "T: next");
    if (tool != CH_NONE) {
        pitch_editor_take_tool(editor, (enum editor_tool)tool);
    }
}

static void show_switches(struct editor *editor, struct panel *panel) {
    const struct rect row = panel_row(panel, ROW_HEIGHT);
    editor->flip ^= ui_switch(panel->ui, row_column(row, 0, 2), "Flip wings (V)", editor->flip);
    editor->shows_opponent ^=
        ui_switch(panel->ui, row_column(row, 1, 2), "Opponents (G)", editor->shows_opponent);
}

/* As the tabs of the top bar: words, with a gold line under the chosen one. */
static void show_tabs(struct editor *editor, struct panel *panel) {
    static const char *const names[PAGES] = {"Table", "Brushes", "Analysis", "Coach"};
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    const double foot = row.y + row.height;
    canvas_fill(canvas, rect_at(row.x, foot - 1, row.width, 1), COLOUR_RULE);
    for (int page = 0; page < PAGES; page++) {
        const struct rect tab = row_column(row, page, PAGES);
        const bool chosen = page == (int)editor->page;
        const rgba colour = chosen || ui_hovered(panel->ui, tab) ? COLOUR_TEXT : COLOUR_SECONDARY;
        text_draw(canvas, ch_vec(rect_centre(tab).x, rect_centre(tab).y - 2),
                  (struct text_style){FONT_TAB, colour, .alignment = ALIGN_CENTRE}, "%s",
                  names[page]);
        if (chosen) {
            canvas_fill(canvas, rect_at(tab.x, foot - 2, tab.width, 2), COLOUR_GOLD);
        } else if (page == PAGE_COACH && editor->coaching.stage == COACHING_RUNNING) {
            const double done = tab.width * coaching_progress(&editor->coaching);
            canvas_fill(canvas, rect_at(tab.x, foot - 2, done, 2), COLOUR_FILE);
        }
        if (ui_clicked(panel->ui, tab)) {
            pitch_editor_turn_to(editor, (enum editor_page)page);
        }
    }
}

struct rect pitch_labelled_row(struct panel *panel, const char *label) {
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    text_draw(panel->ui->canvas, ch_vec(row.x, rect_centre(row).y),
              (struct text_style){FONT_BODY, .colour = COLOUR_SECONDARY}, "%s", label);
    return rect_at(row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, row.height);
}

static const char *title_of(const struct context *context, const struct tactic_choice *choice) {
    return ch_match_tactic(context->data, choice->index)->title;
}

static void show_preset(struct context *context, struct editor *editor, struct panel *panel) {
    struct rect row = pitch_labelled_row(panel, "Start from");
    row.width -= IMPORT_WIDTH + GAP;
    pitch_editor_choose(context, &editor->preset,
                        pitch_chooser(panel->ui, row, title_of(context, &editor->preset)));
    if (ui_button(panel->ui, rect_at(row.x + row.width + GAP, row.y, IMPORT_WIDTH, row.height),
                  "Import", false)) {
        editor->table = table_of(ch_match_tactic(context->data, editor->preset.index));
        pitch_editor_commit(context);
        context_notice(context, "%s now has the table of %s. Ctrl+Z takes it back",
                       title_of(context, &editor->edited), title_of(context, &editor->preset));
    }
}

/* A tactic of the user's own, beside the one being edited, so that the presets stay as they are. */
static void open_copy(struct context *context, char path[PATH_SIZE]) {
    ch_tactic copy = *pitch_editor_tactic(context);
    char folder[PATH_SIZE];
    ch_short_text title;
    ch_short_text name;
    const char *cause = files_place_to_save(context->files, copy.document->name, path);
    if (cause) {
        context_notice(context, "Cannot make a copy: %s", cause);
        return;
    }
    path_folder(path, folder);
    int number = 1;
    do {
        title = ch_short_print("Mine %d", number);
        name = ch_short_print("mine-%d.tactic", number++);
        if (!path_join(path, folder, name.text)) {
            context_notice(context, "Cannot make %s: the path is too long", name.text);
            return;
        }
    } while (disk_stamp(path).exists);
    copy.title = title.text;
    ch_buffer text = {0};
    ch_tactic_write(&copy, &text);
    cause = text.failed ? CH_NO_MEMORY : disk_write(path, text.bytes, text.size);
    ch_buffer_free(&text);
    if (cause) {
        context_notice(context, "Cannot make %s: %s", path, cause);
        return;
    }
    context_notice(context, "Made %s", path);
    context->requests.open = path;
}

static void show_saving(struct context *context, struct editor *editor, struct panel *panel) {
    const char *name = pitch_editor_tactic(context)->document->name;
    const bool is_tac = ch_text_ends_with(name, ".tac");
    struct rect button = panel_row(panel, BUTTON_HEIGHT);
    button.width = (button.width - GAP) / 2;
    if (ui_button(panel->ui, button, is_tac ? "Save as .tactic" : "Save as .TAC", false)) {
        context->requests.save_as = is_tac ? ".tactic" : ".TAC";
        context->requests.save_from = name;
    }
    button.x += button.width + GAP;
    if (ui_button(panel->ui, button, "Edit a new copy", false)) {
        open_copy(context, editor->copy_path);
    }
}

static void show_file(struct context *context, struct editor *editor, struct panel *panel) {
    panel_section(panel, "Tactic", "Ctrl+S saves");
    const int step = pitch_chooser(panel->ui, pitch_labelled_row(panel, "Editing"),
                                   title_of(context, &editor->edited));
    if (step != 0) {
        pitch_editor_switch_tactic(context, step);
    }
    show_preset(context, editor, panel);
    show_saving(context, editor, panel);
    const ch_entry_place place =
        ch_tactic_entry_place(pitch_editor_tactic(context), editor->player + 1, editor->area);
    panel_quote(panel, place.row, place.span);
}

static void show_opponent(struct context *context, struct editor *editor, struct panel *panel) {
    const ch_league_standing *now = &editor->evaluation.analysis.standing;
    const ch_short_text played =
        ch_short_print("%d won, %d drawn, %d lost", now->won, now->drawn, now->lost);
    panel_section(panel, "Score", played.text);
    pitch_editor_choose(context, &editor->opponent,
                        pitch_chooser(panel->ui, pitch_labelled_row(panel, "Against"),
                                      title_of(context, &editor->opponent)));
}

void pitch_editor_panel(struct context *context, struct panel *panel) {
    struct editor *editor = &pitch_view(context)->editor;
    show_tabs(editor, panel);
    const enum editor_page page = editor->page;
    if (page == PAGE_ANALYSIS) {
        show_opponent(context, editor, panel);
        pitch_analysis_rows(context, panel);
        return;
    }
    if (page == PAGE_COACH) {
        pitch_coach_rows(context, panel);
    } else if (page == PAGE_BRUSHES) {
        pitch_brush_rows(context, panel);
        show_switches(editor, panel);
    } else {
        show_tools(editor, panel);
        show_switches(editor, panel);
    }
    show_opponent(context, editor, panel);
    pitch_evaluation_rows(panel, &editor->evaluation);
    if (page == PAGE_TABLE) {
        show_file(context, editor, panel);
    }
}
