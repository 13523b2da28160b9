/* The platformer's row in the table of scenes: what it loads, steps and remembers. */
#include "platformer/module.h"

#include "platformer/scene/view.h"

/* ---- Time ---- */

static void *load(const struct load_request *request) {
    return platformer_read(request, NULL);
}

static bool prepare(void *data, const ch_source *source, const ch_cancel *cancel) {
    struct converted_map converted;
    const ch_source reports = import_report_source(data, source, &converted);
    return ch_level_prepare_bodies(data, &reports, cancel);
}

static void unload(void *data) {
    ch_level_free(data);
}

static size_t state_size(const void *data) {
    return ch_world_size(data);
}

static void *scratch_create(const void *data) {
    return ch_world_scratch_create(data);
}

static void scratch_free(void *scratch) {
    ch_world_scratch_free(scratch);
}

static void start(const void *data, void *state, uint32_t seed) {
    ch_world_start(data, state, seed);
}

static void step(const void *data, void *state, const void *input, void *scratch) {
    ch_world_step(data, state, scratch, input);
}

static uint64_t hash(const void *data, const void *state) {
    return ch_world_hash(data, state);
}

/* ---- The view ---- */

/* A player who starts on the map's last rows gets clouds under them, to be clear of the cards. */
static struct framing framing(const void *data) {
    enum { ROOM_UNDER_PLAYER = 3 };
    const ch_level *level = data;
    const ch_tiles *tiles = &level->nav_map.tiles;
    const ch_vec2 feet = level->cast.players[0].feet;
    const double height = ch_max_real(tiles->height, feet.y + ROOM_UNDER_PLAYER);
    return (struct framing){.world = rect_at(0, 0, tiles->width, height),
                            .unit = {TILE_SIZE, TILE_SIZE},
                            .focus = feet};
}

static void loaded(struct context *context, bool same_file) {
    struct view *view = view_of(context);

    if (!same_file) {
        scenery_free(&view->scenery);
    }
    view->game.keeps_win = false;
    view->incidents = (struct incidents){0};
    selection_loaded(context, same_file);
    editor_loaded(context, same_file);
    teaching_loaded(context);
}

static void unloading(struct context *context) {
    selection_unload(&view_of(context)->selection);
}

static void close_view(void *memory) {
    struct view *view = memory;
    selection_unload(&view->selection);
    editor_free(&view->editor);

    sky_free(&view->sky);
    scenery_free(&view->scenery);
    wardrobe_free(&view->wardrobe);
}

static ch_short_text clock_text(const struct context *context) {
    return time_text(((const ch_world *)context->state)->tick);
}

static void report(const struct context *context, struct json *json) {
    const struct view *view = view_of(context);
    const ch_world *world = context->state;
    const ch_level *level = level_of(context);
    const ch_fighter *player = &world->sins[0].self;
    json_text(json, "stage", ch_stage_names[world->stage]);
    json_int(json, "humans", view->controls.humans);
    json_number(json, "player_x", player->motion.feet.x, 3);
    json_number(json, "player_y", player->motion.feet.y, 3);
    json_number(json, "player_health", player->health, 2);
    json_int(json, "angels", world->angels_alive);
    json_int(json, "grounds", level->nav_map.grounds.count);
    json_text(json, "selected",
              view->selection.actor == CH_NONE
                  ? NULL
                  : ch_world_actor(level, world, view->selection.actor).id);
    json_text(json, "tool", editor_tools[view->editor.tool].name);
}

static const struct overlay overlays[] = {
    [OVERLAY_GROUNDS] = {"Ground ids", true},
    [OVERLAY_LINKS] = {"Links", true},
    [OVERLAY_PATH] = {"Selected path", true},
    [OVERLAY_MESH] = {"Flyer mesh", true},
    [OVERLAY_AIM] = {"Aim and charge", true},
    [OVERLAY_SQUADS] = {"Squads", true},
    [OVERLAY_NAMES] = {"Names", true},
    [OVERLAY_SIGHT] = {"Sight ranges", false},
    {0},
};

static const struct key_help keys[] = {
    {"G", "Play the game, from its first level"},
    {"Arrows", "Run and climb (or WASD). Any of these takes control"},
    {"Up", "Take the teleport that you stand on"},
    {"Space", "Jump; with Down, drop through a one-way platform"},
    {"X", "Claw, close up"},
    {"C", "Hellfire, from afar"},
    {"T", "Take control, or hand it back to the autopilot"},
    {"Shift+T", "A second Sin: arrows, Enter, right Shift and right Ctrl"},
    {"V", "The same fight at the next stage of the AI"},
    {"Click", "Inspect an angel, a Sin, a ground or a device"},
    {0},
};

const struct scene platformer_scene = {
    .title = "Platformer",
    .heading = "Grounds and orders",
    .idea = "Each ground is one node of a graph. In combat an angel follows the first rule that "
            "holds.",
    .gist = "Angels hunt you over a graph of grounds.",
    .first_example = "temple.level",
    .example_extensions = (const char *const[]){".level", NULL},
    .overlays = overlays,
    .keys = keys,
    .simulation = {.load = load,
                   .prepare = prepare,
                   .unload = unload,
                   .state_size = state_size,
                   .input_size = sizeof(ch_world_input),
                   .scratch_create = scratch_create,
                   .scratch_free = scratch_free,
                   .start = start,
                   .step = step,
                   .hash = hash},
    .view_size = sizeof(struct view),
    .framing = framing,
    .loaded = loaded,
    .unloading = unloading,
    .mode_changed = editor_mode_changed,
    .close = close_view,
    .update = platformer_update,
    .steer = platformer_steer,
    .observe = platformer_observe,
    .back = platformer_back,
    .draw = platformer_draw,
    .panel = platformer_panel,
    .clock = clock_text,
    .report = report,
};
