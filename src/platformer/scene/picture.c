/* One frame, from back to front. */
#include "platformer/scene/picture.h"

#include "platformer/scene/art/masonry.h"
#include "platformer/scene/cast/actors.h"
#include "platformer/scene/cast/effects.h"
#include "platformer/scene/hud.h"
#include "platformer/scene/overlays/overlays.h"

/* Whose graph or mesh the overlays should show, or CH_NONE. */
static int wanted_body(const struct context *context) {
    const struct view *view = view_of(context);
    const ch_level *level = level_of(context);
    if (context->editing) {
        return view->editor.body;
    }
    const int actor = view->selection.actor;
    return actor == CH_NONE ? CH_NONE : (int)(ch_body_of(level, actor) - level->bodies);
}

struct picture picture_of(struct context *context, const struct canvas *canvas) {
    struct view *view = view_of(context);
    const ch_world *world = context->state;
    const double tile = camera_scale(&context->camera).x;
    return (struct picture){
        .context = context,
        .view = view,
        .canvas = canvas,
        .camera = &context->camera,
        .sprites = context->ui->sprites,
        .overlays = context->overlays,
        .level = level_of(context),
        .world = world,
        .body = wanted_body(context),
        .ways = surveyor_ways(&view->surveyor, survey_of(context), wanted_body(context)),
        .tile = tile,
        .pixel = tile / TILE_ART,
        .time = world->tick - 1 + context->blend,
    };
}

static void keep_surveying(struct context *context) {
    struct surveyor *surveyor = &view_of(context)->surveyor;
    if (context->headless) {
        survey_finish(survey_of(context));
    }
    surveyor_update(surveyor, survey_of(context), wanted_body(context));
    context->requests.redraw |= surveyor->working != NULL;
}

static void draw_temple(const struct picture *picture) {
    struct context *context = picture->context;
    struct view *view = picture->view;
    const ch_tiles *tiles = &picture->level->nav_map.tiles;
    sky_draw(&view->sky, picture->canvas, picture->sprites, picture->camera,
             picture->time / CH_TICKS_PER_SECOND);
    const struct scenery_request request = {picture->sprites, picture->camera, tiles,
                                            context->load_count,
                                            .is_last_frame = context->headless};
    context->requests.redraw |= !scenery_draw(&view->scenery, picture->canvas, &request);
    sky_draw_floor(&view->sky, picture->canvas, picture->camera, tiles->height);
    landmarks_draw(picture);
}

static void draw_graph(const struct picture *picture) {
    if (picture->overlays[OVERLAY_MESH]) {
        mesh_draw(picture);
    }
    if (picture->overlays[OVERLAY_GROUNDS]) {
        grounds_draw(picture);
    }
    if (picture->overlays[OVERLAY_LINKS]) {
        links_draw(picture);
    }
}

static void draw_game(const struct picture *picture) {
    if (picture->overlays[OVERLAY_SIGHT]) {
        sight_ranges_draw(picture);
    }
    if (picture->overlays[OVERLAY_PATH] && !picture->context->editing) {
        path_draw(picture, &picture->view->selection.path);
    }
    if (picture->overlays[OVERLAY_SQUADS]) {
        squads_draw(picture);
    }
    gauges_draw(picture);
    actors_draw(picture);
    effects_draw(picture);
    shots_draw(picture);
    name_tags_add(picture);
}

void picture_draw(struct context *context, const struct canvas *canvas) {
    struct labels *labels = &view_of(context)->labels;
    /* The stopped editor shows everyone where the file puts him instead. */
    const bool shows_game = !context->editing || !context->paused;
    keep_surveying(context);
    selection_move_camera(context);
    if (shows_game) {
        selection_list_in_view(context);
    }
    const struct picture picture = picture_of(context, canvas);
    labels_begin(labels, &context->camera);
    hud_reserve(&picture);

    draw_temple(&picture);
    draw_graph(&picture);
    if (context->editing) {
        editor_draw(&picture);
    }
    if (shows_game) {
        draw_game(&picture);
    }
    if (context->overlays[OVERLAY_GROUNDS]) {
        ground_tags_draw(&picture);
    }
    labels_draw_tags(labels, canvas);
    hud_draw(&picture);
}
