/* The Midnight scene's row, which hands the campaign to the app. Begin with draw.c and view.c.

   draw             the order of a frame              view             keys, clicks and loads
   moment           how far the night has been told   pick             what a click means
   art, words       sprites and short names           inspector        why something happens
   land, wash       the scenery                       panorama         what a lord sees
   arrows           the plan                          outlook          the forecast
   muster, huddles  the actors, and their stacks      histogram        its chart
   marks            battles and the selection         reign, journey   playing
   signs, room      names, and where they go          council          its panel
   cards, legend    what lies over the map            editor, toolbox  editing
   chronicle        the news                          reshape          the edits to the text */
#include "midnight/scene/scene.h"

#include "midnight/scene/view.h"

static void *load(const struct load_request *request) {
    return ch_realm_load(request->name, request->source);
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

/* With room below for the legend. A wide map gets taller cells, to fill more of the window. */
static struct framing framing(const void *data) {
    const ch_realm *realm = data;
    const double height =
        ch_clamp_real(CELL_HEIGHT * 0.96 * realm->width / realm->height, CELL_HEIGHT, CELL_WIDTH);
    const double below = realm->height * 0.05;
    return (struct framing){.world = rect_at(0, 0, realm->width, realm->height + below),
                            .unit = {CELL_WIDTH, height},
                            .show_all = true};
}

static void clock_text(const struct context *context, char *text, size_t size) {
    const ch_war war = war_view_shown(context);
    war_date(&war, text, size);
}

static void report(const struct context *context, struct json *json) {
    const struct view *view = context->view;
    const ch_war war = ch_campaign_open(context->data, context->state, NULL);
    json_int(json, "night", war.state->night);
    json_flag(json, "commanding", war.campaign->commanding);
    json_int(json, "waypoints", war.realm->waypoint_count);
    json_int(json, "regiments", war.realm->regiment_count);
    json_int(json, "capital_falls", view->outlook.finished.median);
    json_int(json, "capital_fell_before", view->outlook.before.median);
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
    .view_size = sizeof(struct view),
    .framing = framing,
    .loaded = war_view_loaded,
    .unloading = war_view_unloading,
    .close = war_view_close,
    .update = war_view_update,
    .steer = war_view_steer,
    .observe = war_view_observe,
    .back = war_view_back,
    .draw = war_view_draw,
    .panel = war_view_panel,
    .clock = clock_text,
    .report = report,
};
