/* The overlay that rings the waypoints whose connections matter, and its rows in the panel. */
#include "midnight/scene/view.h"

#define COLOUR_MATTERS RGB(0xC2188F)

enum { LISTED = 5, SMALLEST_RING = 7, LARGEST_RING = 24 };

void survey_stop(struct survey_job *job) {
    jobs_stop(job->jobs);
    free(job->survey);
    *job = (struct survey_job){0};
}

static bool is_on(const struct frame *frame) {
    return frame->context->overlays[OVERLAY_SENSITIVITY];
}

static void begin_batch(const struct frame *frame, struct survey_job *job) {
    const int workers = jobs_spare_core_count();
    const struct job_batch batch = job->has_baseline ? survey_effects_batch(job->survey, workers)
                                                     : survey_baseline_batch(job->survey, workers);
    job->jobs = jobs_start(&batch);
    frame->context->requests.redraw = true;
}

void survey_update(const struct frame *frame) {
    struct survey_job *job = &frame->view->design.survey;
    if (job->survey == NULL && is_on(frame) && ch_sensitivity_has_measure(frame->realm)) {
        job->survey = calloc(1, sizeof *job->survey);
        if (job->survey != NULL) {
            job->survey->brief = (ch_sensitivity_brief){frame->realm, frame->view->forecast.length,
                                                        CH_SENSITIVITY_USUAL_RUNS, .seed = 1};
            begin_batch(frame, job);
        }
    }
    while (job->jobs != NULL) {
        const int count = job->has_baseline ? frame->realm->waypoint_count : CH_BASELINE_JOBS;
        if (background_collect(job->jobs, count, frame->context) < count) {
            break;
        }
        jobs_stop(job->jobs);
        job->jobs = NULL;
        if (!job->has_baseline) {
            job->has_baseline = true;
            begin_batch(frame, job);
        }
    }
    if (job->jobs != NULL && !is_on(frame)) {
        survey_stop(job);
    }
}

static int clear_count(const struct survey *survey) {
    int count = 0;
    while (survey != NULL && count < survey->count && survey->effects[count].is_clear) {
        count++;
    }
    return count;
}

static ch_short_text effect_text(const ch_realm *realm, const ch_effect *effect) {
    return realm->goal_count > 0 ? ch_short_print("%+.2f goals", effect->size)
                                 : ch_short_print("%+.1f nights", effect->size);
}

void survey_panel(const struct frame *frame, struct panel *panel) {
    const ch_realm *realm = frame->realm;
    const struct survey *survey = frame->view->design.survey.survey;
    if (!is_on(frame)) {
        return;
    }
    const int measured = survey != NULL ? survey->count : 0;
    const int clear = clear_count(survey);
    panel_section(panel, "Arrows that matter",
                  ch_short_print("%d of %d%s", clear, measured,
                                 measured < realm->waypoint_count ? " so far" : "")
                      .text);
    if (!ch_sensitivity_has_measure(realm)) {
        panel_text(panel, COLOUR_SECONDARY, "This realm has neither a goal nor a capital.");
    }
    for (int rank = 0; survey != NULL && rank < ch_min(clear, LISTED); rank++) {
        const ch_effect *effect = &survey->effects[rank];
        struct line line = panel_line(panel, LINE_HEIGHT - GAP);
        line_note(&line, FONT_LABEL, COLOUR_GOLD, effect_text(realm, effect).text);
        line_text(&line, FONT_LABEL, COLOUR_TEXT, "%d  %s → %s", rank + 1,
                  waypoint_short_name(realm, effect->waypoint).text,
                  waypoint_short_name(realm, effect->to).text);
    }
    panel_text(panel, COLOUR_SECONDARY,
               "What it adds to %s to send everyone that way. No ring means no more than noise.",
               realm->goal_count > 0 ? "the goals that a war meets" : "the capital's night");
}

void survey_draw(const struct frame *frame, const struct canvas *canvas) {
    const struct survey *survey = frame->view->design.survey.survey;
    for (int rank = 0; is_on(frame) && rank < clear_count(survey); rank++) {
        const ch_effect *effect = &survey->effects[rank];
        const struct rect bounds = waypoint_bounds(frame, effect->waypoint);
        const double radius =
            ch_mix(SMALLEST_RING, LARGEST_RING, sqrt(fabs(effect->size / survey->effects[0].size)));
        const ch_vec2 centre = rect_centre(bounds);
        canvas_disc(canvas, centre, radius, colour_fade(COLOUR_MATTERS, 0.2));
        canvas_arc(canvas, centre, radius, 0, 1, (struct stroke){2, .colour = COLOUR_MATTERS});
        if (rank < LISTED && frame_shows(frame, centre, 0)) {
            bow_draw(canvas, bow_of_leg(frame, effect->waypoint, effect->to), 2, COLOUR_MATTERS);
            map_labels_draw_tag(
                frame, rect_around(centre, 2 * radius, 2 * radius), SIDE_ABOVE, COLOUR_MATTERS,
                ch_short_print("%d: %s", rank + 1, effect_text(frame->realm, effect).text).text);
        }
    }
}
