/* The Midnight scene's row: it hands the campaign to the app, and each frame to the other files.

   moment      how far the night has been told       reign, council    playing
   land, wash  the scenery                           editor, toolbox   editing
   arrows      the plan                              reshape           the edits to the text
   muster      the actors                            outlook           the forecast
   signs       names                                 inspector, histogram, panorama   the panel
   marks       battles and the selection             cards, chronicle  what lies over the map   */
#include "midnight/scene/scene.h"

#include "core/hash.h"
#include "midnight/scene/arrows.h"
#include "midnight/scene/inspector.h"
#include "midnight/scene/land.h"
#include "midnight/scene/marks.h"
#include "midnight/scene/view.h"

#include <stdio.h>

enum { PANORAMA_HEIGHT = 106 };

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
    return CH_NIGHT_TICKS - ch_campaign_open(data, state, NULL).campaign->night_tick % CH_NIGHT_TICKS;
}

/* With room below for the legend. A wide map gets taller cells, to fill more of the window. */
static struct framing framing(const void *data) {
    const ch_realm *realm = data;
    const double height = ch_clamp_real(CELL_HEIGHT * 0.96 * realm->width / realm->height, CELL_HEIGHT, CELL_WIDTH);
    const double below = realm->height * 0.05;
    return (struct framing){.world = rect_at(0, 0, realm->width, realm->height + below),
                            .unit = {CELL_WIDTH, height},
                            .show_all = true};
}

/* A route regiment from the dark capital shows the article's own example. */
static struct thing first_selection(const ch_realm *realm) {
    struct thing best = {realm->regiment_count > 0 ? THING_REGIMENT : THING_NONE, 0};
    int most_merit = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        const ch_realm_regiment *regiment = &realm->regiments[index];
        const bool is_home = realm->story.dark_capital != CH_NONE &&
                             ch_realm_stronghold_at(realm, regiment->cell) == realm->story.dark_capital;
        const int merit = regiment->order == CH_ROUTE ? 1 + is_home : 0;
        if (merit > most_merit) {
            most_merit = merit;
            best.index = index;
        }
    }
    return best;
}

static void keep_selection(struct view *view, const ch_realm *realm, bool same_file) {
    if (view->editor.added.kind != THING_NONE) {
        view->selected = view->editor.added;
    }
    if (!same_file || !thing_exists(realm, view->selected)) {
        view->selected = same_file ? (struct thing){0} : first_selection(realm);
    }
    if (!same_file || !thing_exists(realm, (struct thing){THING_LORD, view->lord})) {
        view->lord = realm->lord_count > 0 ? ch_max(realm->story.leader, 0) : CH_NONE;
        view->panorama.bearing = view->lord == CH_NONE ? 0 : realm->lords[view->lord].facing;
    }
}

static void loaded(struct stage *stage, bool same_file) {
    struct view *view = stage->view;
    const ch_realm *realm = stage->data;
    free(view->eve);
    free(view->scratch);
    view->eve = calloc(1, state_size(realm));
    view->scratch = scratch_create(realm);
    if (view->eve != NULL) {
        const ch_war war = ch_campaign_open(realm, view->eve, view->scratch);
        ch_campaign_start(&war, stage->seed);
    }
    keep_selection(view, realm, same_file);
    view->muster.count = 0;
    view->reign = (struct reign){.wanted = same_file && view->reign.wanted};
    view->cards = (struct cards){0};
    if (!same_file) {
        view->outlook.finished.runs = 0;
        view->outlook.finished.fell = 0;
        view->editor.brush.terrain = CH_MOUNTAIN;
    }
    outlook_start(&view->outlook, realm, !same_file || !view->editor.is_mid_stroke);
    view->editor.grip = same_file && view->editor.grip == GRIP_BRUSH ? GRIP_BRUSH : GRIP_NONE;
    view->editor.added.kind = THING_NONE;
    view->editor.is_mid_stroke = false;
}

static void unloading(struct stage *stage) {
    struct view *view = stage->view;
    outlook_stop(&view->outlook);
}

static void close_view(void *memory) {
    struct view *view = memory;
    outlook_stop(&view->outlook);
    free(view->eve);
    free(view->scratch);
    image_free(&view->land);
    layer_free(&view->backdrop);
    layer_free(&view->panorama.sky);
}

static void name_pointed_cell(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    const ch_cell cell = moment_pointed_cell(moment);
    char *text = moment->stage->under_pointer;
    text[0] = '\0';
    if (moment->stage->pointer.inside && ch_realm_contains(realm, cell)) {
        const int stronghold = ch_realm_stronghold_at(realm, cell);
        snprintf(text, STAGE_TEXT_SIZE, "%d,%d %s", cell.x, cell.y,
                 stronghold == CH_NONE
                     ? ch_terrain_words[ch_realm_terrain(realm, cell)]
                     : waypoint_short_name(realm, realm->strongholds[stronghold].waypoint).text);
    }
}

static void select_by_click(const struct moment *moment) {
    struct view *view = moment->view;
    const struct thing picked = muster_pick(moment, moment->stage->pointer.screen);
    if (picked.kind == THING_NONE) {
        return;
    }
    view->selected = picked;
    if (picked.kind == THING_LORD && (!moment->war.campaign->commanding ||
                                      ch_lord_heeds(&moment->war, picked.index) == CH_ALLOWED)) {
        view->lord = picked.index;
    }
}

static void update(struct stage *stage) {
    const struct moment moment = moment_of(stage);
    struct view *view = stage->view;
    outlook_update(&view->outlook, stage);
    name_pointed_cell(&moment);
    realm_editor_watch(&moment);
    view->plan_alone ^= stage_key(stage, 'v') != NULL;
    if (stage->editing) {
        realm_editor_update(&moment);
        return;
    }
    const struct key_press *next = stage_key(stage, 'l');
    if (next != NULL || stage_key(stage, KEY_PAD_EXTRA)) {
        reign_next_lord(&moment, next != NULL && next->shift ? -1 : 1);
    }
    reign_update(&moment);
    if (stage->pointer.inside && stage->pointer.left.pressed) {
        select_by_click(&moment);
    }
    if (stage_key(stage, 't')) {
        reign_toggle(&moment);
    }
    panorama_update(&moment);
}

/* A war that starts again under command waits for the player on its first day. */
static void steer(struct stage *stage) {
    const struct view *view = stage->view;
    if (view->reign.wanted && ch_campaign_open(stage->data, stage->state, NULL).campaign->tick == 0) {
        *(ch_campaign_input *)stage->input = (ch_campaign_input){.deed = CH_DO_TAKE_COMMAND};
    }
}

static void observe(struct stage *stage) {
    const struct moment moment = moment_of(stage);
    const ch_campaign *campaign = moment.war.campaign;
    if (stage->editing) {
        return;
    }
    chronicle_observe(&moment);
    if (campaign->input_tick == campaign->tick && campaign->last_input.deed == CH_DO_TAKE_COMMAND &&
        moment.view->lord != CH_NONE) {
        moment.view->plan_alone = false;
        moment.view->cards = (struct cards){0};
        reign_choose_lord(&moment, moment.view->lord);
    }
}

static bool back(struct stage *stage) {
    const struct moment moment = moment_of(stage);
    struct view *view = stage->view;
    if (view->editor.grip != GRIP_NONE) {
        view->editor.grip = GRIP_NONE;
    } else if (view->plan_alone) {
        view->plan_alone = false;
    } else if (stage->editing) {
        return false;
    } else if (!war_cards_dismiss(&moment)) {
        if (!moment.war.campaign->commanding) {
            return false;
        }
        reign_toggle(&moment);
    }
    return true;
}

static uint64_t backdrop_key(const struct moment *moment) {
    const struct stage *stage = moment->stage;
    uint64_t key = camera_key(&stage->camera);
    ch_hash_whole(&key, (int64_t)stage->load_count);
    ch_hash_whole(&key, moment->view->outlook.shown_runs);
    ch_hash_whole(&key, moment->view->plan_alone + 2 * stage->editing);
    ch_hash_bytes(&key, stage->overlays, OVERLAY_FLAGS * sizeof *stage->overlays);
    for (int index = 0; index < moment->realm->stronghold_count; index++) {
        const bool is_dark = moment_owner(moment, index) == CH_BANNER_DARK;
        ch_hash_bytes(&key, &is_dark, sizeof is_dark);
    }
    return key;
}

static void paint_backdrop(const struct moment *moment, const struct canvas *canvas) {
    land_draw(moment, canvas);
    if (moment->view->plan_alone) {
        canvas_fill(canvas, moment->stage->camera.view, colour_fade(COLOUR_HALO, 0.8));
    }
    if (moment->stage->overlays[OVERLAY_GRAPH] || moment->view->plan_alone || moment->stage->editing) {
        arrows_draw(moment, canvas);
    }
    signs_draw_places(moment, canvas);
}

static void draw(struct stage *stage, const struct canvas *canvas) {
    const struct moment moment = moment_of(stage);
    struct view *view = stage->view;
    struct canvas paint;
    view->backdrop.is_opaque = true;
    if (layer_begin(&view->backdrop, canvas, stage->camera.view, 0, backdrop_key(&moment), &paint)) {
        paint_backdrop(&moment, &paint);
    }
    layer_draw(&view->backdrop, canvas);
    muster_gather(&moment);
    marks_draw_under(&moment, canvas);
    if (stage->overlays[OVERLAY_NAMES]) {
        signs_draw_lords(&moment, canvas);
    }
    muster_draw(&moment, canvas);
    marks_draw_over(&moment, canvas);
    if (stage->editing) {
        realm_editor_draw(&moment, canvas);
    } else {
        reign_draw(&moment, canvas);
    }
    war_cards_draw(&moment, canvas);
}

static void fill_panel(struct stage *stage, struct panel *panel) {
    const struct moment moment = moment_of(stage);
    if (stage->editing) {
        realm_editor_panel(&moment, panel);
    } else if (moment.war.campaign->commanding) {
        reign_panel(&moment, panel);
    } else {
        if (moment.view->lord != CH_NONE) {
            panorama_panel(&moment, panel, PANORAMA_HEIGHT);
        }
        inspect_selection(&moment, panel);
        outlook_panel(&moment.view->outlook, panel, moment.war.state->night);
    }
}

static void clock_text(const struct stage *stage, char *text, size_t size) {
    const ch_war war = ch_campaign_open(stage->data, stage->state, NULL);
    war_date(&war, text, size);
}

static void report(const struct stage *stage, struct json *json) {
    const struct view *view = stage->view;
    const ch_war war = ch_campaign_open(stage->data, stage->state, NULL);
    json_whole(json, "night", war.state->night);
    json_flag(json, "commanding", war.campaign->commanding);
    json_whole(json, "waypoints", war.realm->waypoint_count);
    json_whole(json, "regiments", war.realm->regiment_count);
    json_whole(json, "capital_falls", view->outlook.finished.median);
    json_whole(json, "capital_fell_before", view->outlook.before.median);
    json_text(json, "selected",
              view->selected.kind == THING_NONE ? NULL : thing_name(war.realm, view->selected).text);
    if (view->lord != CH_NONE) {
        json_text(json, "lord", war.realm->lords[view->lord].id);
        json_whole(json, "lord_x", war.lords[view->lord].cell.x);
        json_whole(json, "lord_y", war.lords[view->lord].cell.y);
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
    .loaded = loaded,
    .unloading = unloading,
    .close = close_view,
    .update = update,
    .steer = steer,
    .observe = observe,
    .back = back,
    .draw = draw,
    .panel = fill_panel,
    .clock = clock_text,
    .report = report,
};
