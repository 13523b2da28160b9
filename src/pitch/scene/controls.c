/* Keys, pointer and gamepads while a match or a demonstration runs, and what is heard of it. */

#include "pitch/scene/view.h"

#include <string.h>

enum {
    BALL_GRIP = 4,
    SETTLING_TICKS = 2 * CH_TICKS_PER_SECOND,
    SAMPLINGS = CH_SAMPLING_BILINEAR + 1
};

void pitch_change_sampling(struct context *context, ch_sampling sampling) {
    ch_match_input *input = context->input;
    input->change_sampling = true;
    input->sampling = sampling;
    context->requests.tick = true;
    context_notice(context, "Sampling: %s", ch_sampling_names[sampling]);
}

static const char *tactic_in_file(const ch_match *match, int team) {
    return path_name(match->tactics[match->teams[team].tactic]->document->name);
}

void pitch_set_formation(struct context *context, int team, int tactic) {
    const ch_match *match = context->data;
    struct formation_choice *choice = &pitch_view(context)->formations[team];
    ch_team_input *input = &pitch_input(context)->teams[team];
    snprintf(choice->picked, sizeof choice->picked, "%s", match->tactics[tactic]->document->name);
    snprintf(choice->in_file, sizeof choice->in_file, "%s", tactic_in_file(match, team));
    input->change_tactic = true;
    input->tactic = tactic;
    context->requests.tick = true;
}

void pitch_change_formation(struct context *context, int team, int step) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const ch_team_input *input = &pitch_input(context)->teams[team];
    if (team >= pitch_team_count(match)) {
        context_notice(context, "This demonstration has only one team");
        return;
    }
    const int current = input->change_tactic ? input->tactic : state->teams[team].tactic;
    const int tactic = pitch_cycle(current, step, match->tactic_count);
    pitch_set_formation(context, team, tactic);
    context_notice(context, "%s plays %s (%s)", match->teams[team].name,
                   match->tactics[tactic]->title,
                   path_name(match->tactics[tactic]->document->name));
}

void pitch_toggle_human(struct context *context, int team) {
    const ch_match *match = context->data;
    bool *humans = pitch_view(context)->humans;
    if (match->demonstration.on) {
        context_notice(context, "Here you move only the ball. Tab goes on to a match");
        return;
    }
    if (pitch_human_count(context) == 0) {
        pitch_view(context)->playing.wants_tables = false;
    }
    humans[team] = !humans[team];
    context->requests.tick = true;
    if (!humans[team]) {
        context_notice(context, "The computer has %s again", match->teams[team].name);
    }
}

/* The keys that give the same controls lie under a player's hand, and so do not count. */
static bool pad_pressed(const struct context *context, enum control control) {
    const unsigned *pressed = context->ui->input->pressed;
    return ((pressed[DEVICE_FIRST_PAD] | pressed[DEVICE_SECOND_PAD]) & control) != 0;
}

static void read_playing_keys(struct context *context) {
    struct playing *playing = &pitch_view(context)->playing;
    if (context_key(context, 'b') || pad_pressed(context, CONTROL_CLOSE)) {
        playing->wants_tables = !playing->wants_tables;
    }
    if (context_key(context, 'l') || pad_pressed(context, CONTROL_RANGED)) {
        pitch_next_difficulty(context);
    }
}

/* The button may still be going when the whistle blows, so it does nothing at first. */
static void read_full_time_keys(struct context *context) {
    const bool has_settled = ch_match_ticks_in_phase(context->state) > SETTLING_TICKS;
    if (context_key(context, 'i') || context_key(context, KEY_PAD_EXTRA)) {
        pitch_analyse(context);
    } else if (has_settled && pad_pressed(context, CONTROL_ACTION)) {
        pitch_new_match(context);
    }
}

static void read_keys(struct context *context) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const ch_match_input *input = context->input;
    const struct key_press *formation = context_key(context, 'f');
    const struct key_press *take = context_key(context, 't');
    const bool demonstrating = match->demonstration.on;
    const bool is_over = state->phase == CH_MATCH_FULL_TIME;
    if (!demonstrating) {
        read_playing_keys(context);
    }
    if (is_over) {
        read_full_time_keys(context);
    }
    if (context_key(context, 'v') || (demonstrating && context_pressed(context, CONTROL_ACTION))) {
        const ch_sampling current = input->change_sampling ? input->sampling : state->sampling;
        pitch_change_sampling(context, (ch_sampling)pitch_cycle((int)current, 1, SAMPLINGS));
    }
    if (formation || (!is_over && context_key(context, KEY_PAD_EXTRA))) {
        pitch_change_formation(context, formation && formation->shift ? CH_AWAY : CH_HOME, 1);
    }
    if (take) {
        pitch_toggle_human(context, take->shift ? CH_AWAY : CH_HOME);
    }
    const unsigned running = CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN;
    if (!demonstrating && !is_over && pitch_human_count(context) == 0 &&
        context_pressed(context, running | CONTROL_ACTION)) {
        context_notice(context, "T takes %s, and Shift+T %s", match->teams[CH_HOME].name,
                       match->teams[CH_AWAY].name);
    }
}

static bool points_at_ball(const struct context *context) {
    return rect_contains(rect_inset(ball_bounds(context, pitch_pose_ball(context)), -BALL_GRIP),
                         context->pointer.screen);
}

/* A click on a man inspects him. In a demonstration, any other press takes the ball. */
static void read_pointer(struct context *context) {
    const ch_match *match = context->data;
    struct view *view = context->view;
    const struct pointer *pointer = &context->pointer;
    if (pointer->inside && pointer->left.pressed && !pitch_is_close(context)) {
        struct figure figures[CH_FOOTBALLERS];
        const int hit =
            figure_pointed_at(context, figures, pitch_pose_footballers(context, figures));
        view->dragging_ball =
            match->demonstration.on && (hit == CH_NONE || points_at_ball(context));
        if (hit != CH_NONE && !view->dragging_ball) {
            view->selected = figures[hit].index;
        }
    }
    if (view->dragging_ball) {
        ch_match_input *input = context->input;
        input->place_ball = true;
        input->ball = pointer->world;
        context->requests.tick = true;
        view->dragging_ball = pointer->left.held;
    }
}

static void name_place_under_pointer(struct context *context) {
    const ch_vec2 point = context->pointer.world;
    if (context->pointer.inside && rect_contains(pitch_lines(), point) &&
        !pitch_is_close(context)) {
        const ch_cell cell = pitch_nearest_cell(point);
        snprintf(context->under_pointer, sizeof context->under_pointer, "area %.2s, cell %d,%d",
                 ch_tactic_area_name(ch_table_area(point)).text, cell.x, cell.y);
    }
}

void pitch_update(struct context *context) {
    /* The gaps between the cards at the sides are no part of the pitch. */
    context->pointer.inside &= rect_contains(pitch_field_area(context), context->pointer.screen);
    if (context->editing) {
        pitch_editor_update(context);
    } else {
        read_keys(context);
        read_pointer(context);
    }
    name_place_under_pointer(context);
    pitch_update_viewpoint(context);
}

bool pitch_back(struct context *context) {
    bool *humans = pitch_view(context)->humans;
    if (context->editing) {
        return pitch_editor_back(context);
    }
    const bool playing = humans[CH_HOME] || humans[CH_AWAY];
    if (playing) {
        pitch_toggle_human(context, humans[CH_AWAY] ? CH_AWAY : CH_HOME);
    }
    return playing;
}

static ch_stick stick_of(unsigned controls) {
    return (ch_stick){(int8_t)controls_across(controls), (int8_t)controls_down(controls),
                      (controls & CONTROL_ACTION) != 0};
}

/* Every edit restarts the match, and should not undo the user's choice of formation. */
static void restore_formation(struct context *context, int team) {
    const struct formation_choice *choice = &pitch_view(context)->formations[team];
    ch_team_input *input = &pitch_input(context)->teams[team];
    if (!input->change_tactic &&
        strcmp(choice->in_file, tactic_in_file(context->data, team)) == 0) {
        input->tactic = pitch_find_tactic(context->data, choice->picked);
        input->change_tactic = input->tactic != CH_NONE;
    }
}

void pitch_steer(struct context *context) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const struct view *view = context->view;
    ch_match_input *input = context->input;
    for (int team = 0; state->tick == 0 && team < CH_TEAMS; team++) {
        restore_formation(context, team);
    }
    if (context->editing) {
        return;
    }
    if (match->demonstration.on) {
        input->push_ball = stick_of(context_controls(context, 0, false));
        return;
    }
    input->difficulty = view->playing.difficulty;
    const bool two_players = pitch_human_count(context) == CH_TEAMS;
    for (int team = 0; team < CH_TEAMS; team++) {
        if (view->humans[team]) {
            input->teams[team].human = true;
            input->teams[team].stick =
                stick_of(context_controls(context, two_players ? team : 0, two_players));
        }
    }
}

void pitch_observe(struct context *context) {
    static const struct {
        ch_match_event_kind event;
        enum cue cue;
    } sounds[] = {
        {CH_MATCH_EVENT_KICK, CUE_KICK},       {CH_MATCH_EVENT_HEADER, CUE_KICK},
        {CH_MATCH_EVENT_SAVE, CUE_BLOCK},      {CH_MATCH_EVENT_POST, CUE_HIT},
        {CH_MATCH_EVENT_WHISTLE, CUE_WHISTLE}, {CH_MATCH_EVENT_GOAL, CUE_GOAL},
    };
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    for (int index = 0; !context->editing && index < CH_COUNT(sounds); index++) {
        if (state->events[sounds[index].event].tick == state->tick) {
            context_play_cue(context, sounds[index].cue);
        }
    }
    if (state->events[CH_MATCH_EVENT_GOAL].tick == state->tick) {
        context->requests.mark = team_colour(&match->teams[pitch_scoring_team(state)]);
    }
}
