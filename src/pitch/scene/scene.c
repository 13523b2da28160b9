/* Pitch's row in the table of scenes: what it loads, steps and remembers. */
#include "pitch/module.h"

#include "pitch/scene/view.h"

#include <string.h>

/* A midfielder: he is the one who moves most, and the overrides often take him. */
enum { FIRST_SELECTED = 6 };

/* Whom a tactic plays when it is opened on its own. */
static const char *const usual_opponent = "4-4-2";

/* Every tactic of the data folder is a formation to switch to. */
static void offer_formations(ch_match *match, const struct load_request *request) {
    struct files *files = request->call->files;
    if (!files) {
        return;
    }
    files_watch_names(files, ch_tactic_is_file_name);
    struct name_list names = {0};
    const bool listed = files_list(files, &names);
    for (int index = 0; listed && index < names.count; index++) {
        const char *name = names.names[index];
        char path[PATH_SIZE];
        if (ch_tactic_is_file_name(name) && files_locate(files, name, path)) {
            ch_match_offer_tactic(match, path, request->source);
        }
    }
    names_free(&names);
}

static void *load(const struct load_request *request) {
    ch_match *match = ch_match_is_file(request->name, request->source)
                          ? ch_match_load(request->name, request->source)
                          : ch_match_of_tactics(request->name, usual_opponent, request->source);
    if (match) {
        offer_formations(match, request);
    }
    return match;
}

static void unload(void *data) {
    ch_match_free(data);
}

static size_t state_size(const void *data) {
    return ch_match_state_size(data);
}

static void start(const void *data, void *state, uint32_t seed) {
    ch_match_start(data, state, seed);
}

static void step(const void *data, void *state, const void *input, void *scratch) {
    (void)scratch;
    ch_match_step(data, state, input);
}

static uint64_t hash(const void *data, const void *state) {
    (void)data;
    return ch_match_hash(state);
}

static void loaded(struct context *context, bool same_file) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    struct view *view = context->view;
    if (!same_file || !state->footballers[view->selected].present) {
        const bool has_one = match->demonstration.on && match->demonstration.player != 0;
        view->selected = has_one ? match->demonstration.player : FIRST_SELECTED;
    }
    if (!same_file) {
        memset(view->formations, 0, sizeof view->formations);
        memset(view->humans, 0, sizeof view->humans);
        /* The watcher has his overlays back, but another file opens on its whole pitch. */
        pitch_set_viewpoint(context, VIEWPOINT_WATCHER);
        camera_reset(&context->camera);
    }
    view->dragging_ball = false;
    pitch_editor_loaded(context, same_file);
}

static void mode_changed(struct context *context) {
    struct view *view = context->view;
    /* The close view shows no selection, so the team to edit is the one that is being played. */
    if (context->editing && pitch_is_close(context) && pitch_human_count(context) == 1) {
        view->selected = ch_footballer_index(view->humans[CH_HOME] ? CH_HOME : CH_AWAY,
                                             ch_footballer_number(view->selected));
    }
    if (context->editing) {
        pitch_set_viewpoint(context, VIEWPOINT_WATCHER);
    }
    pitch_editor_mode_changed(context);
}

static void unloading(struct context *context) {
    evaluation_stop(&pitch_view(context)->editor.evaluation);
}

static void close_view(void *memory) {
    struct view *view = memory;
    evaluation_stop(&view->editor.evaluation);
    coaching_stop(&view->editor.coaching);
    layer_free(&view->stadium);
}

static void report(const struct context *context, struct json *json) {
    const ch_match_state *state = context->state;
    const struct view *view = context->view;
    json_number(json, "ball_x", state->ball.position.x, 1);
    json_number(json, "ball_y", state->ball.position.y, 1);
    json_text(json, "sampling", ch_sampling_names[state->sampling]);
    json_int(json, "selected", view->selected);
    json_text(json, "duty", ch_duty_name(state->footballers[view->selected].duty));
    json_text(json, "area", context->editing ? ch_tactic_area_name(view->editor.area).text : NULL);
    json_int(json, "trial_matches", view->editor.evaluation.analysis.standing.played);
    json_text(json, "difficulty", pitch_difficulty_name(view->playing.difficulty));
    json_flag(json, "close_view", pitch_is_close(context));
    for (int team = 0; team < CH_TEAMS; team++) {
        json_open_object(json, team == CH_HOME ? "home" : "away");
        json_text(json, "tactic", pitch_team_tactic(context, team)->title);
        json_int(json, "goals", state->teams[team].stats.goals);
        json_flag(json, "human", state->teams[team].human);
        json_close(json);
    }
}

const struct scene pitch_scene = {
    .title = "Pitch",
    .heading = "Tactics as a table",
    .idea = "Each player stores one position for each of 35 ball areas. V changes how the table is "
            "read.",
    .gist = "Each man has a place for each area of the ball.",
    .first_example = "derby.match",
    .example_extensions = (const char *const[]){".match", ".tactic", ".tac", NULL},
    .overlays = (const struct overlay[]){[OVERLAY_AREAS] = {"Ball areas", true},
                                         [OVERLAY_WEIGHTS] = {"Blend weights", true},
                                         [OVERLAY_TARGETS] = {"Targets", true},
                                         [OVERLAY_OVERRIDES] = {"Overrides", true},
                                         [OVERLAY_NUMBERS] = {"Numbers", false},
                                         [OVERLAY_POSITIONS] = {"35 positions", false},
                                         {0}},
    .keys = (const struct key_help[]){{"V", "Sampling: stepped, original, bilinear"},
                                      {"F, Shift+F", "Each team's formation"},
                                      {"T, Shift+T", "Take a team, or hand it back"},
                                      {"Arrows", "Run; in a demonstration, move the ball"},
                                      {"Space", "Tap to pass or slide, hold to shoot"},
                                      {"Arrows", "Just after a shot: bend it, or lob"},
                                      {"B", "Playing: blobs and tables, or the close view"},
                                      {"L", "Difficulty: easy, normal, hard"},
                                      {"I", "At full time: the analysis"},
                                      {"Shift+arrows", "Editing: move the player a cell"},
                                      {"L, T, V", "Editing: next player; next tool; flip"},
                                      {"B, I, C", "Editing: brushes; analysis; coach"},
                                      {0}},
    .simulation = {.load = load,
                   .unload = unload,
                   .state_size = state_size,
                   .input_size = sizeof(ch_match_input),
                   .start = start,
                   .step = step,
                   .hash = hash},
    .view_size = sizeof(struct view),
    .framing = pitch_framing,
    .loaded = loaded,
    .unloading = unloading,
    .mode_changed = mode_changed,
    .close = close_view,
    .update = pitch_update,
    .steer = pitch_steer,
    .observe = pitch_observe,
    .back = pitch_back,
    .draw = pitch_draw,
    .panel = pitch_panel,
    .clock = pitch_clock_text,
    .report = report,
};
