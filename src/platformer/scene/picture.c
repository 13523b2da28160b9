/* One frame, from back to front. */
#include "platformer/scene/view.h"

#include "platformer/scene/art/masonry.h"

struct picture picture_of(struct stage *stage, const struct canvas *canvas) {
    struct view *view = stage->view;
    const struct survey *latest = view->surveyor.latest;
    const ch_world *world = stage->state;
    const double tile = camera_scale(&stage->camera).x;
    return (struct picture){
        .stage = stage,
        .view = view,
        .canvas = canvas,
        .camera = &stage->camera,
        .level = level_of(stage),
        .world = world,
        .surveyed = latest != NULL && latest->failure == NULL ? latest->level : NULL,
        .tile = tile,
        .pixel = tile / TILE_ART,
        .time = world->tick - 1 + stage->blend,
    };
}

static void keep_surveying(struct stage *stage) {
    struct view *view = stage->view;
    if (stage->headless) {
        survey_finish(survey_of(stage));
    }
    surveyor_update(&view->surveyor, survey_of(stage));
    stage->requests.redraw |= view->surveyor.working != NULL;
}

static void trace_selected_path(const struct picture *picture) {
    struct view *view = picture->view;
    view->path.point_count = 0;
    view->path.link_count = 0;
    if (picture->surveyed != picture->level || view->selected == CH_NONE ||
        !ch_is_alive(ch_fighter_of(picture->world, view->selected))) {
        return;
    }
    if (view->scratch == NULL) {
        view->scratch = ch_world_scratch_create(picture->level);
    }
    if (view->scratch != NULL) {
        ch_world_path(picture->level, picture->world, view->scratch, view->selected, &view->path);
    }
}

/* The ground whose links stand out: under the pointer, or else that of whatever is selected. */
static int lit_ground(const struct picture *picture) {
    const struct view *view = picture->view;
    const struct pointer *pointer = &picture->stage->pointer;
    const ch_terrain *terrain = &picture->surveyed->terrain;
    const int pointed = pointer->inside ? ground_near(picture->surveyed, pointer->world) : CH_NONE;
    if (pointed != CH_NONE) {
        return pointed;
    }
    if (picture->stage->editing) {
        return ch_ground_at(&terrain->grounds, ch_feet_in(view->editor.ground_at));
    }
    if (view->selected == CH_NONE) {
        return view->selected_ground;
    }
    if (ch_body_of(picture->level, view->selected)->flies) {
        return CH_NONE;
    }
    return ch_ground_below(&terrain->grounds, &terrain->tiles,
                           ch_fighter_of(picture->world, view->selected)->motion.feet);
}

static void draw_structure(const struct picture *picture) {
    const bool *overlays = picture->stage->overlays;
    if (overlays[OVERLAY_MESH]) {
        mesh_draw(picture);
    }
    if (overlays[OVERLAY_GROUNDS]) {
        grounds_draw(picture);
    }
    if (overlays[OVERLAY_LINKS] && picture->surveyed != NULL) {
        links_draw(picture, lit_ground(picture));
    }
}

static void draw_game(const struct picture *picture) {
    const bool *overlays = picture->stage->overlays;
    if (overlays[OVERLAY_PATH] && !picture->stage->editing) {
        path_draw(picture, &picture->view->path);
    }
    if (overlays[OVERLAY_SQUADS]) {
        squads_draw(picture);
    }
    actors_draw(picture);
    effects_draw(picture);
    shots_draw(picture);
    signs_draw(picture);
}

void picture_draw(struct stage *stage, const struct canvas *canvas) {
    struct view *view = stage->view;
    const struct sprites *sprites = stage->ui->sprites;
    keep_surveying(stage);
    watch_follow(stage);
    const struct picture picture = picture_of(stage, canvas);
    trace_selected_path(&picture);
    view->labels.count = 0;
    hud_reserve(&picture);

    sky_draw(&view->sky, canvas, sprites, &stage->camera, picture.time / CH_TICKS_PER_SECOND);
    stage->requests.redraw |= !scenery_draw(&view->scenery, canvas, sprites, &stage->camera,
                                            &picture.level->terrain.tiles, stage->load_count);
    sky_draw_floor(&view->sky, canvas, &stage->camera);
    landmarks_draw(&picture);
    draw_structure(&picture);
    if (!stage->editing || !stage->paused) {
        draw_game(&picture);
    }
    if (stage->editing) {
        editor_draw(&picture);
    }
    if (stage->overlays[OVERLAY_GROUNDS]) {
        ground_tags_draw(&picture);
    }
    hud_draw(&picture);
}
