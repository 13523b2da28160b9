#include "pitch/scene/controls.h"

#include "pitch/scene/picture.h"

#include <string.h>

enum { BALL_GRIP = 4, SAMPLINGS = CH_SAMPLING_BILINEAR + 1 };

void pitch_change_sampling(struct stage *stage, ch_sampling sampling) {
    ch_match_input *input = stage->input;
    input->change_sampling = true;
    input->sampling = sampling;
    stage->requests.tick = true;
    stage_notice(stage, "Sampling: %s", ch_sampling_names[sampling]);
}

static const char *tactic_in_file(const ch_match *match, int team) {
    return path_name(match->tactics[match->teams[team].tactic]->document->name);
}

void pitch_set_formation(struct stage *stage, int team, int tactic) {
    const ch_match *match = stage->data;
    struct formation_choice *choice = &pitch_view(stage)->formations[team];
    ch_team_input *input = &pitch_input(stage)->teams[team];
    snprintf(choice->picked, sizeof choice->picked, "%s", match->tactics[tactic]->document->name);
    snprintf(choice->in_file, sizeof choice->in_file, "%s", tactic_in_file(match, team));
    input->change_tactic = true;
    input->tactic = tactic;
    stage->requests.tick = true;
}

void pitch_change_formation(struct stage *stage, int team, int step) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const ch_team_input *input = &pitch_input(stage)->teams[team];
    if (team >= pitch_team_count(match)) {
        stage_notice(stage, "This demonstration has only one team");
        return;
    }
    const int current = input->change_tactic ? input->tactic : state->teams[team].tactic;
    const int tactic = pitch_cycle(current, step, match->tactic_count);
    pitch_set_formation(stage, team, tactic);
    stage_notice(stage, "%s plays %s (%s)", match->teams[team].name, match->tactics[tactic]->title,
                 path_name(match->tactics[tactic]->document->name));
}

void pitch_toggle_human(struct stage *stage, int team) {
    const ch_match *match = stage->data;
    bool *humans = pitch_view(stage)->humans;
    if (match->demonstration.on) {
        stage_notice(stage, "Here you move only the ball. Tab goes on to a match");
        return;
    }
    humans[team] = !humans[team];
    stage->camera.panned = false;
    stage->requests.tick = true;
    if (!humans[team]) {
        stage_notice(stage, "The computer has %s again", match->teams[team].name);
    }
}

static void read_keys(struct stage *stage) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const ch_match_input *input = stage->input;
    const struct pitch_view *view = stage->view;
    const struct key_press *formation = stage_key(stage, 'f');
    const struct key_press *take = stage_key(stage, 't');
    const bool demonstrating = match->demonstration.on;
    if (stage_key(stage, 'v') || (demonstrating && stage_pressed(stage, CONTROL_ACTION))) {
        const ch_sampling current = input->change_sampling ? input->sampling : state->sampling;
        pitch_change_sampling(stage, (ch_sampling)pitch_cycle((int)current, 1, SAMPLINGS));
    }
    if (formation || stage_key(stage, KEY_PAD_EXTRA)) {
        pitch_change_formation(stage, formation && formation->shift ? CH_AWAY : CH_HOME, 1);
    }
    if (take) {
        pitch_toggle_human(stage, take->shift ? CH_AWAY : CH_HOME);
    }
    const unsigned running = CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN;
    if (!demonstrating && !view->humans[CH_HOME] && !view->humans[CH_AWAY] &&
        stage_pressed(stage, running | CONTROL_ACTION)) {
        stage_notice(stage, "T takes %s, and Shift+T %s", match->teams[CH_HOME].name,
                     match->teams[CH_AWAY].name);
    }
}

static bool points_at_ball(const struct stage *stage) {
    return rect_contains(rect_inset(ball_bounds(stage, pitch_pose_ball(stage)), -BALL_GRIP),
                         stage->pointer.screen);
}

/* A click on a man inspects him. In a demonstration, any other press takes the ball. */
static void read_pointer(struct stage *stage) {
    const ch_match *match = stage->data;
    struct pitch_view *view = stage->view;
    const struct pointer *pointer = &stage->pointer;
    if (pointer->inside && pointer->left.pressed) {
        struct figure figures[CH_FOOTBALLERS];
        const int hit = figure_pointed_at(stage, figures, pitch_pose_footballers(stage, figures));
        view->dragging_ball = match->demonstration.on && (hit == CH_NONE || points_at_ball(stage));
        if (hit != CH_NONE && !view->dragging_ball) {
            view->selected = figures[hit].index;
        }
    }
    if (view->dragging_ball) {
        ch_match_input *input = stage->input;
        input->place_ball = true;
        input->ball = pointer->world;
        stage->requests.tick = true;
        view->dragging_ball = pointer->left.held;
    }
}

void pitch_read_controls(struct stage *stage) {
    read_keys(stage);
    read_pointer(stage);
}

static ch_stick stick_of(unsigned controls) {
    return (ch_stick){(int8_t)controls_across(controls), (int8_t)controls_down(controls),
                      (controls & CONTROL_ACTION) != 0};
}

/* Every edit restarts the match, and should not undo the user's choice of formation. */
static void restore_formation(struct stage *stage, int team) {
    const struct formation_choice *choice = &pitch_view(stage)->formations[team];
    ch_team_input *input = &pitch_input(stage)->teams[team];
    if (!input->change_tactic && strcmp(choice->in_file, tactic_in_file(stage->data, team)) == 0) {
        input->tactic = pitch_find_tactic(stage->data, choice->picked);
        input->change_tactic = input->tactic != CH_NONE;
    }
}

void pitch_steer(struct stage *stage) {
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    const struct pitch_view *view = stage->view;
    ch_match_input *input = stage->input;
    for (int team = 0; state->tick == 0 && team < CH_TEAMS; team++) {
        restore_formation(stage, team);
    }
    if (stage->editing) {
        return;
    }
    if (match->demonstration.on) {
        input->push_ball = stick_of(stage_controls(stage, 0, false));
        return;
    }
    const bool two_players = view->humans[CH_HOME] && view->humans[CH_AWAY];
    for (int team = 0; team < CH_TEAMS; team++) {
        if (view->humans[team]) {
            input->teams[team].human = true;
            input->teams[team].stick =
                stick_of(stage_controls(stage, two_players ? team : 0, two_players));
        }
    }
}

void pitch_observe(struct stage *stage) {
    static const struct {
        ch_match_event_kind event;
        enum cue cue;
    } sounds[] = {
        {CH_MATCH_EVENT_KICK, CUE_KICK},       {CH_MATCH_EVENT_HEADER, CUE_KICK},
        {CH_MATCH_EVENT_SAVE, CUE_BLOCK},      {CH_MATCH_EVENT_POST, CUE_HIT},
        {CH_MATCH_EVENT_WHISTLE, CUE_WHISTLE}, {CH_MATCH_EVENT_GOAL, CUE_GOAL},
    };
    const ch_match *match = stage->data;
    const ch_match_state *state = stage->state;
    for (int index = 0; !stage->editing && index < CH_COUNT(sounds); index++) {
        if (state->events[sounds[index].event].tick == state->tick) {
            stage_play(stage, sounds[index].cue);
        }
    }
    if (state->events[CH_MATCH_EVENT_GOAL].tick == state->tick) {
        stage->requests.mark = team_colour(&match->teams[pitch_scoring_team(state)]);
    }
}
