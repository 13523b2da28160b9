#include "midnight/scene/view.h"

void design_update(const struct frame *frame) {
    tuning_update(frame);
    survey_update(frame);
}

void design_draw(const struct frame *frame, const struct canvas *canvas) {
    survey_draw(frame, canvas);
    if (frame->context->editing) {
        tuning_draw(frame, canvas);
        goals_draw(frame, canvas);
    }
}

void design_panel(const struct frame *frame, struct panel *panel) {
    struct forecast_job *forecast = &frame->view->forecast;
    const bool is_editing = frame->context->editing;
    forecast_panel(forecast, panel, is_editing ? 0 : frame->war.state->night);
    survey_panel(frame, panel);
    goals_panel(frame, panel);
    if (is_editing && frame->realm->goal_count > 0) {
        tuning_panel(frame, panel);
    }
    if (has_goal_tool(frame) || !is_editing) {
        if (ui_switch(panel->ui, panel_row(panel, LINE_HEIGHT), "Play on when the capital falls",
                      forecast->length.plays_on)) {
            forecast_job_toggle_play_on(forecast);
            design_stop(&frame->view->design);
        }
    }
}

void design_report(const struct design *design, struct json *json) {
    const ch_tuning *result = tuning_result(&design->tuning);
    json_int(json, "proposed_changes", result != NULL ? result->rewiring.count : 0);
}

void design_stop(struct design *design) {
    tuning_stop(&design->tuning);
    survey_stop(&design->survey);
}
