/* Midnight's row in the table of scenes: what it loads, steps and remembers. */
#include "midnight/module.h"

#include "midnight/scene/view.h"
#include "midnight/sim/saved.h"

/* The data is a ch_game, which begins with its realm. */
static void *load(const struct load_request *request) {
    return ch_game_load(request->name, request->source);
}

static void unload(void *data) {
    ch_realm_free(data);
}

static size_t state_size(const void *data) {
    return ch_campaign_state_size(data);
}

static void *scratch_create(const void *data) {
    return calloc(1, ch_war_scratch_size(data));
}

static void start(const void *data, void *state, uint32_t seed) {
    const ch_war war = ch_campaign_open(data, state, NULL);
    ch_campaign_start(&war, seed);
}

static void step(const void *data, void *state, const void *input, void *scratch) {
    ch_war war = ch_campaign_open(data, state, scratch);
    ch_campaign_step(&war, *(const ch_campaign_input *)input);
}

static uint64_t hash(const void *data, const void *state) {
    const ch_war war = ch_campaign_open(data, state, NULL);
    return ch_campaign_hash(&war);
}

/* To the next dawn. */
static int step_length(const void *data, const void *state) {
    return CH_NIGHT_TICKS -
           ch_campaign_open(data, state, NULL).campaign->night_tick % CH_NIGHT_TICKS;
}

/* With room above and below for the cards. A wide map gets taller cells, to fill the window. */
static struct framing framing(const void *data) {
    const ch_realm *realm = data;
    const double height = ch_clamp_real(CELL_HEIGHT * 0.92 * realm->width / realm->height,
                                        CELL_HEIGHT * 0.92, CELL_WIDTH);
    const double band = realm->height * 0.053;
    return (struct framing){.world = rect_at(0, -band, realm->width, realm->height + 2 * band),
                            .unit = {CELL_WIDTH, height},
                            .show_all = true};
}

static void keep_selection(struct view *view, const ch_war *war, bool same_file) {
    const ch_realm *realm = war->realm;
    if (view->editor.added.kind != THING_NONE) {
        view->selected = view->editor.added;
    }
    if (!same_file || !thing_exists(realm, view->selected)) {
        view->selected = same_file ? (struct thing){0} : suggest_regiment(war);
        view->suggested = view->selected;
    }
    if (!same_file || !thing_exists(realm, (struct thing){THING_LORD, view->lord})) {
        view->lord = realm->lord_count > 0 ? ch_max(realm->story.leader, 0) : CH_NONE;
        view->panorama.bearing = view->lord == CH_NONE ? 0 : realm->lords[view->lord].facing;
    }
}

static void loaded(struct context *context, bool same_file) {
    struct view *view = context->view;
    const ch_realm *realm = context->data;
    free(view->eve);
    free(view->scratch);
    view->eve = calloc(1, ch_campaign_state_size(realm));
    view->scratch = calloc(1, ch_war_scratch_size(realm));
    if (view->eve != NULL) {
        const ch_war war = ch_campaign_open(realm, view->eve, view->scratch);
        ch_campaign_start(&war, context->seed);
    }
    const ch_war started = ch_campaign_open(realm, context->state, NULL);
    keep_selection(view, &started, same_file);
    view->actors.count = 0;
    view->preview.key = 0;
    view->lord_controls = (struct lord_controls){.wanted = same_file && view->lord_controls.wanted};
    view->hud = (struct hud){0};
    if (!same_file) {
        forecast_job_forget(&view->forecast);
        view->editor.brush.terrain = CH_MOUNTAIN;
    }
    forecast_job_start(&view->forecast, realm, !same_file || !view->editor.is_mid_stroke);
    view->editor.grip = same_file && view->editor.grip == GRIP_BRUSH ? GRIP_BRUSH : GRIP_NONE;
    view->editor.added.kind = THING_NONE;
    view->editor.is_mid_stroke = false;
}

static void unloading(struct context *context) {
    struct view *view = context->view;
    forecast_job_stop(&view->forecast);
    design_stop(&view->design);
}

static void close_view(void *memory) {
    struct view *view = memory;
    forecast_job_stop(&view->forecast);
    design_stop(&view->design);
    free(view->eve);
    free(view->scratch);
    image_free(&view->land);
    layer_free(&view->backdrop);
    layer_free(&view->panorama.sky);
}

static uint64_t progress(const struct context *context) {
    const struct view *view = context->view;
    const ch_war war = ch_campaign_open(context->data, context->state, NULL);
    return lords_have_begun(&view->lord_controls, war.campaign) ? ch_war_hash(&war) | 1 : 0;
}

static void write_campaign(const struct context *context, const char *realm_name, ch_buffer *text) {
    const ch_war war = ch_campaign_open(context->data, context->state, NULL);
    ch_campaign_write(&war, realm_name, context->seed, text);
}

static bool take_up(struct context *context, struct saved_game *saved) {
    struct view *view = context->view;
    const ch_game *game = context->data;
    if (game->state == NULL) {
        return false;
    }
    *saved = (struct saved_game){game->name, game->realm_name, game->realm.document->name,
                                 game->state, game->seed};
    view->lord_controls = (struct lord_controls){
        .wanted = true,
        .first_tick = ch_campaign_open(&game->realm, game->state, NULL).campaign->tick,
        .briefs = true,
        .realm_has_changed = game->realm_has_changed};
    view->selected = (struct thing){view->lord == CH_NONE ? THING_NONE : THING_LORD, view->lord};
    view->plan_alone = false;
    if (context->editing) {
        context->requests.press.key = 'e';
    }
    return true;
}

static const struct keeping keeping = {"campaign", progress, write_campaign, take_up};

static ch_short_text clock_text(const struct context *context) {
    const ch_war war = midnight_shown_war(context);
    return war_date(&war);
}

static void report(const struct context *context, struct json *json) {
    const struct view *view = context->view;
    const ch_war war = ch_campaign_open(context->data, context->state, NULL);
    json_int(json, "night", war.state->night);
    json_flag(json, "commanding", war.campaign->commanding);
    json_int(json, "waypoints", war.realm->waypoint_count);
    json_int(json, "regiments", war.realm->regiment_count);
    json_int(json, "capital_falls", view->forecast.finished.median);
    json_int(json, "capital_fell_before", view->forecast.before.median);
    design_report(&view->design, json);
    json_text(json, "selected",
              view->selected.kind == THING_NONE ? NULL
                                                : thing_name(war.realm, view->selected).text);
    if (view->lord != CH_NONE) {
        json_text(json, "lord", war.realm->lords[view->lord].id);
        json_int(json, "lord_x", war.lords[view->lord].cell.x);
        json_int(json, "lord_y", war.lords[view->lord].cell.y);
    }
}

static const struct overlay overlays[] = {
    [OVERLAY_GRAPH] = {"Waypoint graph", true},
    [OVERLAY_NIGHTS] = {"Nights of fall", true},
    [OVERLAY_NAMES] = {"Place names", true},
    [OVERLAY_TERRITORY] = {"Territory", true},
    [OVERLAY_FLAGS] = {"Flagged cells", false},
    [OVERLAY_TARGETS] = {"Target lines", false},
    [OVERLAY_SENSITIVITY] = {"Arrows that matter", false},
    {0},
};

static const struct key_help keys[] = {
    {"V", "The plan alone, as the article plots it"},
    {"T", "Take command, or hand it back"},
    {"Left, Right", "Turn the lord; Down turns him round"},
    {"Up, number pad", "Step, or attack"},
    {"Right click", "Send him there"},
    {"L, Shift+L", "Next and previous lord"},
    {"X, C", "Recruit a lord or men; hide"},
    {"Space", "End the day"},
    {"Ctrl+S, Ctrl+O", "Save the campaign; open the saved one"},
    {"Delete", "In the editor, remove the selection"},
    {0},
};

static const char *const example_extensions[] = {".realm", NULL};

const struct scene midnight_scene = {
    .title = "Midnight",
    .heading = "The invasion plan",
    .idea = "Each waypoint names two next stops. A regiment that arrives flips a coin between "
            "them, and those flips are the whole invasion.",
    .gist = "At each waypoint, a coin picks the way on.",
    .first_example = "invasion.realm",
    .example_extensions = example_extensions,
    .overlays = overlays,
    .keys = keys,
    .simulation = {.load = load,
                   .unload = unload,
                   .state_size = state_size,
                   .input_size = sizeof(ch_campaign_input),
                   .scratch_create = scratch_create,
                   .scratch_free = free,
                   .start = start,
                   .step = step,
                   .hash = hash,
                   .step_length = step_length},
    .keeping = &keeping,
    .view_size = sizeof(struct view),
    .framing = framing,
    .loaded = loaded,
    .unloading = unloading,
    .mode_changed = realm_editor_mode_changed,
    .close = close_view,
    .update = midnight_update,
    .steer = midnight_steer,
    .observe = midnight_observe,
    .back = midnight_back,
    .draw = midnight_draw,
    .panel = midnight_panel,
    .clock = clock_text,
    .report = report,
};
