/* The tuner, at work in the background, and its proposal. An edit stops it. */
#include "midnight/scene/view.h"

static struct tuning_job *tuning_of(const struct frame *frame) {
    return &frame->view->design.tuning;
}

void tuning_stop(struct tuning_job *tuning) {
    jobs_stop(tuning->jobs);
    free(tuning->tuner);
    tuning->jobs = NULL;
    tuning->tuner = NULL;
}

static void begin_batch(const struct frame *frame) {
    struct tuning_job *tuning = tuning_of(frame);
    if (tuning->tuner != NULL) {
        const struct job_batch batch =
            tuner_batch(tuning->tuner, frame->realm, jobs_waited_core_count());
        tuning->jobs = jobs_start(&batch);
    }
    if (tuning->jobs == NULL) {
        tuning_stop(tuning);
        context_notice(frame->context, "The tuner has stopped: " CH_NO_MEMORY);
    }
    frame->context->requests.redraw = true;
}

void tuning_start(const struct frame *frame, int runs) {
    struct tuning_job *tuning = tuning_of(frame);
    tuning_stop(tuning);
    tuning->tuner =
        ch_tuner_create(&(ch_tuner_brief){frame->realm, frame->view->forecast.length, runs,
                                          CH_TUNER_USUAL_CHANGES, CH_USUAL_REACH, ++tuning->runs});
    begin_batch(frame);
}

void tuning_update(const struct frame *frame) {
    struct tuning_job *tuning = tuning_of(frame);
    if (tuning->jobs == NULL) {
        return;
    }
    const int size = ch_tuner_batch_size(tuning->tuner);
    if (background_collect(tuning->jobs, size, frame->context) < size) {
        return;
    }
    jobs_stop(tuning->jobs);
    tuning->jobs = NULL;
    ch_tuner_next_batch(tuning->tuner);
    if (ch_tuner_batch_size(tuning->tuner) > 0) {
        begin_batch(frame);
    } else {
        context_notice(frame->context, "The tuner has finished");
    }
}

const ch_tuning *tuning_result(const struct tuning_job *tuning) {
    return tuning->tuner != NULL && tuning->jobs == NULL ? ch_tuner_result(tuning->tuner) : NULL;
}

void tuning_accept(const struct frame *frame) {
    rewiring_to_edits(&tuning_result(tuning_of(frame))->rewiring, frame->realm,
                      &frame->context->requests.edits);
}

static void show_progress(struct tuning_job *tuning, struct panel *panel) {
    const int played = ch_tuner_played(tuning->tuner);
    panel_section(panel, "Tuner", ch_short_print("%d wars", played).text);
    panel_progress(panel, (double)played / CH_TUNER_USUAL_RUNS);
    if (ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT), "Stop, as any edit does", false)) {
        tuning_stop(tuning);
    }
}

static void show_result(const struct frame *frame, struct panel *panel, const ch_tuning *result) {
    const ch_realm *realm = frame->realm;
    const int changes = result->rewiring.count;
    panel_section(panel, "Tuner",
                  ch_short_print("on %d new seeds", result->after.all_met.runs).text);
    if (changes == 0) {
        panel_text(panel, COLOUR_TEXT, "It found no change that meets the goals more often.");
    } else {
        panel_text(panel, COLOUR_TEXT, "It would change the arrows of %d waypoint%s, as shown.",
                   changes, ch_plural(changes));
    }
    for (int goal = 0; goal < realm->goal_count; goal++) {
        if (ch_tuning_is_out_of_reach(result, goal)) {
            panel_text(panel, COLOUR_ERROR, "Out of reach: %s %s.",
                       stronghold_short_name(realm, realm->goals[goal].stronghold).text,
                       ch_goal_wish(realm, goal, stronghold_short_name).text);
        }
    }
    struct line line = panel_line(panel, BUTTON_HEIGHT);
    if (changes > 0 && line_button(&line, "Accept", true)) {
        tuning_accept(frame);
    }
    if (line_button(&line, "Drop", false)) {
        tuning_stop(tuning_of(frame));
    }
}

void tuning_panel(const struct frame *frame, struct panel *panel) {
    struct tuning_job *tuning = tuning_of(frame);
    if (tuning->jobs != NULL) {
        show_progress(tuning, panel);
    } else if (tuning->tuner != NULL) {
        show_result(frame, panel, tuning_result(tuning));
    } else if (ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT), "Tune the plan for the goals",
                         false)) {
        tuning_start(frame, CH_TUNER_USUAL_RUNS);
    }
}

void tuning_draw(const struct frame *frame, const struct canvas *canvas) {
    const ch_tuning *result = tuning_result(tuning_of(frame));
    for (int index = 0; result != NULL && index < result->rewiring.count; index++) {
        const ch_change *change = &result->rewiring.changes[index];
        const int *old = frame->realm->waypoints[change->waypoint].next;
        for (int way = 0; way < CH_WAYS_ON; way++) {
            changed_arrow_draw(frame, canvas, change->waypoint,
                               ch_ways_to(change->next, old[way]) > 0 ? CH_NONE : old[way],
                               change->next[way]);
        }
    }
}
