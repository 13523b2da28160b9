/* What a lesson can ask about a match or a demonstration. */
#include "pitch/module.h"

#include "pitch/scene/view.h"
#include "ui/teaching.h"

/* With fewer, an interval says too little. */
enum { MIN_TRIAL_MATCHES = 60 };

static double read_player(const struct context *context) {
    return pitch_view(context)->selected;
}

static void set_player(struct context *context, int index) {
    if (index < CH_FOOTBALLERS && pitch_state(context)->footballers[index].present) {
        pitch_view(context)->selected = index;
    }
}

static double read_sampling(const struct context *context) {
    return pitch_state(context)->sampling;
}

static void set_sampling(struct context *context, int sampling) {
    pitch_input(context)->change_sampling = true;
    pitch_input(context)->sampling = (ch_sampling)sampling;
    context->requests.tick = true;
}

/* Left alone, a demonstration's ball tours every area, and that is not the reader's doing. */
static bool ball_is_touring(const struct context *context) {
    return pitch_match(context)->demonstration.on && pitch_state(context)->tour_stop != CH_NONE;
}

static double read_ball_row(const struct context *context) {
    const ch_cell area = ch_table_area(pitch_state(context)->ball.position);
    return ball_is_touring(context) ? FACT_UNKNOWN : area.y + 1;
}

static double read_ball_column(const struct context *context) {
    const ch_cell area = ch_table_area(pitch_state(context)->ball.position);
    return ball_is_touring(context) ? FACT_UNKNOWN : area.x;
}

static double read_away_tactic(const struct context *context) {
    return pitch_state(context)->teams[CH_AWAY].tactic;
}

enum mover { MOVER_TABLE, MOVER_OVERRIDE, MOVER_PERSON };

static double read_moved_by(const struct context *context) {
    const ch_match_state *state = pitch_state(context);
    const ch_duty duty = state->footballers[pitch_view(context)->selected].duty;
    if (state->phase != CH_MATCH_PLAYING) {
        return FACT_UNKNOWN;
    }
    if (duty == CH_DUTY_HUMAN) {
        return MOVER_PERSON;
    }
    return duty == CH_DUTY_TABLE ? MOVER_TABLE : MOVER_OVERRIDE;
}

static double read_humans(const struct context *context) {
    return pitch_human_count(context);
}

/* Only of the match's own two tactics: to pick an easier opponent is not to beat this one. */
static double read_sure_points(const struct context *context) {
    const ch_match *match = pitch_match(context);
    const struct editor *editor = &pitch_view(context)->editor;
    const ch_league_standing *standing = &editor->evaluation.analysis.standing;
    const bool is_known = context->editing && standing->played >= MIN_TRIAL_MATCHES &&
                          editor->edited.index == match->teams[CH_HOME].tactic &&
                          editor->opponent.index == match->teams[CH_AWAY].tactic;
    return is_known ? ch_league_standing_points(standing).low : FACT_UNKNOWN;
}

static double read_page(const struct context *context) {
    return context->editing ? pitch_view(context)->editor.page : FACT_UNKNOWN;
}

static const struct fact facts[] = {
    {"player", read_player, .set = set_player},
    {"sampling", read_sampling, ch_sampling_names, set_sampling},
    {"ball_row", .read = read_ball_row},
    {"ball_column", read_ball_column,
     .words = (const char *const[]){"a", "b", "c", "d", "e", NULL}},
    {"away_tactic", .read = read_away_tactic},
    {"moved_by", read_moved_by,
     .words = (const char *const[]){"table", "override", "person", NULL}},
    {"humans", .read = read_humans},
    {"page", read_page,
     .words = (const char *const[]){"table", "brushes", "analysis", "coach", NULL}},
    {"sure_points", .read = read_sure_points},
    {0},
};

static const ch_document *document_of(const void *data) {
    return ((const ch_match *)data)->document;
}

const struct teaching pitch_teaching = {facts, document_of};
