/* One frame, from back to front. */
#include "platformer/scene/picture.h"

#include "platformer/scene/art/masonry.h"
#include "platformer/scene/cast/actors.h"
#include "platformer/scene/cast/effects.h"
#include "platformer/scene/hud.h"
#include "platformer/scene/overlays/overlays.h"

/* Whose graph or mesh the overlays should show, or CH_NONE. */
static int wanted_body(const struct stage *stage) {
    const struct view *view = view_of(stage);
    const ch_level *level = level_of(stage);
    if (stage->editing) {
        return view->editor.body;
    }
    const int actor = view->watch.actor;
    return actor == CH_NONE ? CH_NONE : (int)(ch_body_of(level, actor) - level->bodies);
}

struct picture picture_of(struct stage *stage, const struct canvas *canvas) {
    struct view *view = view_of(stage);
    const ch_world *world = stage->state;
    const double tile = camera_scale(&stage->camera).x;
    return (struct picture){
        .stage = stage,
        .view = view,
        .canvas = canvas,
        .camera = &stage->camera,
        .sprites = stage->ui->sprites,
        .overlays = stage->overlays,
        .level = level_of(stage),
        .world = world,
        .body = wanted_body(stage),
        .ways = surveyor_ways(&view->surveyor, survey_of(stage), wanted_body(stage)),
        .tile = tile,
        .pixel = tile / TILE_ART,
        .time = world->tick - 1 + stage->blend,
    };
}

static void keep_surveying(struct stage *stage) {
    struct surveyor *surveyor = &view_of(stage)->surveyor;
    if (stage->headless) {
        survey_finish(survey_of(stage));
    }
    surveyor_update(surveyor, survey_of(stage), wanted_body(stage));
    stage->requests.redraw |= surveyor->working != NULL;
}

static void draw_temple(const struct picture *picture) {
    struct stage *stage = picture->stage;
    struct view *view = picture->view;
    const ch_tiles *tiles = &picture->level->terrain.tiles;
    sky_draw(&view->sky, picture->canvas, picture->sprites, picture->camera,
             picture->time / CH_TICKS_PER_SECOND);
    const struct scenery_request request = {picture->sprites, picture->camera, tiles,
                                            stage->load_count, .is_last_frame = stage->headless};
    stage->requests.redraw |= !scenery_draw(&view->scenery, picture->canvas, &request);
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
    if (picture->overlays[OVERLAY_PATH] && !picture->stage->editing) {
        path_draw(picture, &picture->view->watch.path);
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

void picture_draw(struct stage *stage, const struct canvas *canvas) {
    struct labels *labels = &view_of(stage)->labels;
    /* The stopped editor shows everyone where the file puts him instead. */
    const bool shows_game = !stage->editing || !stage->paused;
    keep_surveying(stage);
    watch_follow(stage);
    if (shows_game) {
        watch_look_round(stage);
    }
    const struct picture picture = picture_of(stage, canvas);
    labels_begin(labels, &stage->camera);
    hud_reserve(&picture);

    draw_temple(&picture);
    draw_graph(&picture);
    if (stage->editing) {
        editor_draw(&picture);
    }
    if (shows_game) {
        draw_game(&picture);
    }
    if (stage->overlays[OVERLAY_GROUNDS]) {
        ground_tags_draw(&picture);
    }
    labels_draw_tags(labels, canvas);
    hud_draw(&picture);
}
