/* The editor's Coach page: the button, the progress, and what becomes of the result. */
#include "pitch/scene/view.h"

#include <string.h>

static bool same_cells(const ch_tactic_table *first, const ch_tactic_table *second) {
    return memcmp(first, second, sizeof *first) == 0;
}

static bool is_pupil_shown(const struct context *context) {
    const struct editor *editor = &pitch_view(context)->editor;
    return pitch_find_tactic(context->data, editor->coaching.path) == editor->edited.index;
}

const ch_tactic_table *pitch_table_before_coaching(const struct context *context) {
    const struct editor *editor = &pitch_view(context)->editor;
    const struct coaching *coaching = &editor->coaching;
    const bool is_applied = coaching->stage == COACHING_FINISHED && is_pupil_shown(context) &&
                            same_cells(&editor->table.entries, &coaching->table);
    return is_applied ? &coaching->coach.formation.table : NULL;
}

static void apply(struct context *context, struct editor *editor) {
    editor->table.entries = editor->coaching.table;
    pitch_editor_commit(context);
    context_notice(context, "The coach has changed %s. Ctrl+Z takes it back",
                   editor->coaching.pupil_title.text);
}

/* It never overwrites what the user did meanwhile: then the result waits for a click. */
static void conclude(struct context *context, struct editor *editor) {
    const struct coaching *coaching = &editor->coaching;
    const ch_tactic_table *given = &coaching->coach.formation.table;
    if (same_cells(&coaching->table, given)) {
        context_notice(context, "%s", ch_buffer_text(&coaching->change));
    } else if (is_pupil_shown(context) && editor->grip == GRIP_NONE &&
               same_cells(&editor->table.entries, given)) {
        apply(context, editor);
    } else {
        context_notice(context, "The coach has a table for %s. C shows it",
                       coaching->pupil_title.text);
    }
}

void pitch_coach_update(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    if (editor->coaching.stage != COACHING_RUNNING) {
        return;
    }
    context->requests.redraw = true;
    if (!coaching_advance(&editor->coaching)) {
        context_notice(context, "The coach has stopped: " CH_NO_MEMORY);
    } else if (editor->coaching.stage == COACHING_FINISHED) {
        conclude(context, editor);
    }
}

void pitch_coach_toggle(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    if (editor->coaching.stage == COACHING_RUNNING) {
        coaching_stop(&editor->coaching);
    } else {
        coaching_start(&editor->coaching, context->data, pitch_editor_tactic(context),
                       pitch_editor_opponent(context), CH_COACH_USUAL_MATCHES);
    }
}

static void show_progress(const struct coaching *coaching, struct panel *panel) {
    const ch_coach *coach = &coaching->coach;
    panel_progress(panel, coaching_progress(coaching));
    panel_fact(panel, coach->batch < coach->generations ? "Training" : "Testing on new seeds",
               "%d of %d matches", coach->played, ch_coach_length(coach));
    panel_text(panel, COLOUR_SECONDARY, "You can go on editing meanwhile.");
}

static void show_result(struct context *context, struct editor *editor, struct panel *panel) {
    const struct coaching *coaching = &editor->coaching;
    const bool improved = ch_coach_has_improved(&coaching->coach);
    panel_paragraph(panel, FONT_BODY, COLOUR_TEXT, ch_buffer_text(&coaching->change));
    panel_paragraph(panel, FONT_BODY, improved ? COLOUR_GOLD : COLOUR_SECONDARY,
                    ch_buffer_text(&coaching->gain));
    if (same_cells(&coaching->table, &coaching->coach.formation.table) ||
        pitch_table_before_coaching(context)) {
        return;
    }
    if (!is_pupil_shown(context)) {
        panel_text(panel, COLOUR_SECONDARY, "To apply it, go back to %s with F.",
                   coaching->pupil_title.text);
    } else if (ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT), "Apply the coach's table",
                         false)) {
        apply(context, editor);
    }
}

void pitch_coach_rows(struct context *context, struct panel *panel) {
    struct editor *editor = &pitch_view(context)->editor;
    const struct coaching *coaching = &editor->coaching;
    const bool is_running = coaching->stage == COACHING_RUNNING;
    panel_section(panel, "Coach", is_running ? "Space cancels" : "Space starts");
    if (ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT),
                  is_running ? "Cancel" : "Coach this tactic", !is_running)) {
        pitch_coach_toggle(context);
    }
    if (coaching->stage == COACHING_IDLE) {
        panel_text(panel, COLOUR_SECONDARY,
                   "The coach plays %d matches against the opponent below, and moves each line the "
                   "way that the goals went. It changes the table only if that wins more on new "
                   "seeds.",
                   CH_COACH_USUAL_MATCHES);
        return;
    }
    struct line line = panel_line(panel, LINE_HEIGHT);
    line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s against %s", coaching->pupil_title.text,
              coaching->opponent_title.text);
    if (coaching->stage == COACHING_RUNNING) {
        show_progress(coaching, panel);
    } else {
        show_result(context, editor, panel);
    }
}
