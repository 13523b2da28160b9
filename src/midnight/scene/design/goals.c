/* Goals in the panel and on the map. Each change is an edit of a `goal` line. */
#include "midnight/scene/view.h"

enum { USUAL_LEEWAY = 3, ODDS_WIDTH = 76 };

static struct goal_choice *choice_of(const struct frame *frame) {
    return &frame->view->design.choice;
}

bool has_goal_tool(const struct frame *frame) {
    return frame->context->editing && frame->view->editor.tool == TOOL_GOAL;
}

/* NULL when there is none. */
static const ch_realm_goal *chosen_goal(const struct frame *frame) {
    const int index = choice_of(frame)->goal;
    return index < frame->realm->goal_count ? &frame->realm->goals[index] : NULL;
}

/* It begins as what happens now, for the designer to move. */
static void add_goal(const struct frame *frame, int stronghold) {
    const ch_realm *realm = frame->realm;
    struct edits *edits = &frame->context->requests.edits;
    const int night = forecast_job_night(&frame->view->forecast, stronghold);
    choice_of(frame)->goal = realm->goal_count;
    if (night == 0) {
        edit_add_record(edits, realm->document, "goal", "goal stands=%d",
                        ch_realm_stronghold_id(realm, stronghold));
    } else {
        edit_add_record(edits, realm->document, "goal", "goal falls=%d earliest=%d latest=%d",
                        ch_realm_stronghold_id(realm, stronghold), ch_max(night - USUAL_LEEWAY, 1),
                        night + USUAL_LEEWAY);
    }
}

/* The first, or else the number that a new one will have. */
static int goal_about(const ch_realm *realm, int stronghold) {
    int goal = 0;
    while (goal < realm->goal_count && realm->goals[goal].stronghold != stronghold) {
        goal++;
    }
    return goal;
}

void goals_click(const struct frame *frame, int waypoint) {
    const ch_realm *realm = frame->realm;
    struct goal_choice *choice = choice_of(frame);
    const int stronghold = waypoint != CH_NONE ? realm->waypoints[waypoint].stronghold : CH_NONE;
    const bool wants_before = choice->wants_before && choice->goal < realm->goal_count;
    choice->wants_before = false;
    if (stronghold == CH_NONE || realm->strongholds[stronghold].owner == CH_BANNER_DARK) {
        context_notice(frame->context, "A goal is about a stronghold of the Free");
        return;
    }
    if (wants_before) {
        const ch_realm_goal *chosen = &realm->goals[choice->goal];
        if (!chosen->stands && chosen->stronghold != stronghold) {
            edit_set(&frame->context->requests.edits, chosen->record, "before", "%d",
                     ch_realm_stronghold_id(realm, stronghold));
            return;
        }
    }
    choice->goal = goal_about(realm, stronghold);
    if (choice->goal == realm->goal_count) {
        add_goal(frame, stronghold);
    }
}

/* A stronghold that stands has no nights and no order. */
static void turn_goal(struct edits *edits, const ch_realm_goal *goal) {
    const ch_record *record = goal->record;
    const ch_word *subject = ch_record_value(record, goal->stands ? "stands" : "falls");
    for (int index = 0; index < record->option_count; index++) {
        const ch_option *option = &record->options[index];
        if (&option->value == subject) {
            edit_replace(edits, record->document, option->key.span,
                         goal->stands ? "falls" : "stands");
        } else {
            edit_unset(edits, record, option->key.text);
        }
    }
}

/* A step from "any" begins at the other limit, or at the night of the forecast. */
static void offer_night(const struct frame *frame, struct panel *panel, const ch_realm_goal *goal,
                        bool is_latest) {
    struct edits *edits = &frame->context->requests.edits;
    const char *key = is_latest ? "latest" : "earliest";
    const int night = is_latest ? goal->latest : goal->earliest;
    const int other = is_latest ? goal->earliest : goal->latest;
    const int step = panel_stepper(panel, is_latest ? "Latest night" : "Earliest night", "%s",
                                   night > 0 ? ch_number_format(night, 0).text : "any");
    if (step == 0) {
        return;
    }
    const int usual = ch_max(forecast_job_night(&frame->view->forecast, goal->stronghold), 1);
    const int first = other > 0 ? other : usual;
    const int wanted = night > 0 ? ch_min(night + step, CH_MAX_FORECAST_NIGHTS) : first;
    if (wanted == 0) {
        edit_unset(edits, goal->record, key);
        return;
    }
    edit_set(edits, goal->record, key, "%d", wanted);
    /* The one limit pushes the other along. */
    if (other > 0 && (is_latest ? wanted < other : wanted > other)) {
        edit_set(edits, goal->record, is_latest ? "earliest" : "latest", "%d", wanted);
    }
}

static void set_up_goal(const struct frame *frame, struct panel *panel, const ch_realm_goal *goal) {
    struct edits *edits = &frame->context->requests.edits;
    struct goal_choice *choice = choice_of(frame);
    struct line line = panel_line(panel, BUTTON_HEIGHT);
    const bool wants_fall = line_button(&line, "Falls", !goal->stands);
    const bool wants_stand = line_button(&line, "Stands", goal->stands);
    if (goal->stands ? wants_fall : wants_stand) {
        turn_goal(edits, goal);
    }
    if (!goal->stands &&
        line_button(&line, "Before…", choice->wants_before || goal->before != CH_NONE)) {
        edit_unset(edits, goal->record, "before");
        choice->wants_before = !choice->wants_before && goal->before == CH_NONE;
    }
    if (line_button(&line, "Remove", false)) {
        edit_delete(edits, goal->record);
    }
    if (choice->wants_before) {
        panel_text(panel, COLOUR_GOLD, "Click the stronghold that is to hold out longer.");
    } else if (!goal->stands) {
        offer_night(frame, panel, goal, false);
        offer_night(frame, panel, goal, true);
    }
}

/* "7%", or with a proposal "7% → 80%". */
static ch_short_text odds_text(int met, int runs, const ch_tuning *proposal, double proposed) {
    const ch_short_text now = ch_short_print("%.0f%%", 100.0 * met / ch_max(runs, 1));
    if (proposal == NULL || proposal->rewiring.count == 0) {
        return now;
    }
    return ch_short_print("%s → %.0f%%", now.text, 100 * proposed / proposal->after.all_met.runs);
}

static void list_goal(const struct frame *frame, struct panel *panel, int index) {
    const ch_realm *realm = frame->realm;
    const ch_forecast *results = frame->view->forecast.results;
    const ch_tuning *proposal = tuning_result(&frame->view->design.tuning);
    const bool is_chosen = has_goal_tool(frame) && index == choice_of(frame)->goal;
    const ch_short_text odds = odds_text(results->met[index], results->runs, proposal,
                                         proposal != NULL ? proposal->after.met[index] : 0);
    const double top = panel->y;
    text_draw(panel->ui->canvas, ch_vec(panel->x + panel->width, top + LINE_HEIGHT / 2.0),
              (struct text_style){FONT_LABEL, COLOUR_GOLD, .alignment = ALIGN_RIGHT}, "%s",
              odds.text);
    struct panel column = *panel;
    column.width -= ODDS_WIDTH;
    panel_text(&column, is_chosen ? COLOUR_GOLD : COLOUR_TEXT, "%s %s",
               stronghold_short_name(realm, realm->goals[index].stronghold).text,
               ch_goal_wish(realm, index, stronghold_short_name).text);
    panel->y = column.y;
    if (frame->context->editing &&
        ui_clicked(panel->ui, rect_at(panel->x, top, panel->width, panel->y - top))) {
        *choice_of(frame) = (struct goal_choice){.goal = index};
        frame->view->editor.tool = TOOL_GOAL;
    }
    if (is_chosen && proposal == NULL) {
        set_up_goal(frame, panel, &realm->goals[index]);
    }
}

void goals_panel(const struct frame *frame, struct panel *panel) {
    const int count = frame->realm->goal_count;
    const ch_forecast *results = frame->view->forecast.results;
    const ch_tuning *proposal = tuning_result(&frame->view->design.tuning);
    if (results != NULL && count > 0) {
        const ch_short_text odds = odds_text(results->all_met, results->runs, proposal,
                                             proposal != NULL ? proposal->after.all_met.sum : 0);
        panel_section(panel, "Goals", ch_short_print("all together %s", odds.text).text);
        for (int index = 0; index < count; index++) {
            list_goal(frame, panel, index);
        }
    }
    if (!frame->context->editing &&
        ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT),
                  count > 0 ? "Change the goals, or tune" : "Add a goal", false)) {
        frame->view->editor.tool = TOOL_GOAL;
        frame->context->requests.edit = true;
    }
}

void goals_draw(const struct frame *frame, const struct canvas *canvas) {
    const ch_realm *realm = frame->realm;
    for (int index = 0; has_goal_tool(frame) && index < realm->goal_count; index++) {
        const ch_realm_goal *goal = &realm->goals[index];
        const struct rect bounds =
            waypoint_bounds(frame, realm->strongholds[goal->stronghold].waypoint);
        if (goal == chosen_goal(frame)) {
            selection_brackets(canvas, rect_inset(bounds, -BRACKET_GAP));
        }
        if (frame_shows(frame, rect_centre(bounds), 0)) {
            map_labels_draw_tag(frame, bounds, SIDE_ABOVE, COLOUR_GOLD,
                                ch_goal_wish(realm, index, stronghold_short_name).text);
        }
    }
}
