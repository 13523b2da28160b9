/* The order in which a frame is drawn. */
#include "platformer/scene/view.h"

static void draw_temple(const struct frame *frame) {
    struct context *context = frame->context;
    struct view *view = frame->view;
    const ch_tiles *tiles = &frame->level->nav_map.grounds.tiles; /* doors are drawn apart */
    sky_draw(&view->sky, frame->canvas, frame->sprites, frame->camera,
             frame->time / CH_TICKS_PER_SECOND);
    const struct scenery_request request = {frame->sprites, frame->camera, tiles,
                                            context->load_count,
                                            .is_last_frame = context->headless};
    context->requests.redraw |= !scenery_draw(&view->scenery, frame->canvas, &request);
    sky_draw_floor(&view->sky, frame->canvas, frame->camera, tiles->height);
    devices_draw(frame);
    signposts_draw(frame);
    checkpoints_draw(frame);
}

static void draw_graph(const struct frame *frame) {
    if (frame->overlays[OVERLAY_MESH]) {
        mesh_draw(frame);
    }
    if (frame->overlays[OVERLAY_GROUNDS]) {
        grounds_draw(frame);
    }
    if (frame->overlays[OVERLAY_LINKS]) {
        links_draw(frame);
    }
}

static void draw_game(const struct frame *frame) {
    if (frame->overlays[OVERLAY_SIGHT]) {
        sight_ranges_draw(frame);
    }
    if (frame->overlays[OVERLAY_PATH] && !frame->context->editing) {
        path_draw(frame, &frame->view->selection.path);
    }
    if (frame->overlays[OVERLAY_SQUADS]) {
        squads_draw(frame);
    }
    gauges_draw(frame);
    platformer_draw_actors(frame);
    effects_draw(frame);
    shots_draw(frame);
    name_tags_draw(frame);
}

/* Of the overlays that are on, those that the stage of the AI has a use for. */
static void choose_overlays(const struct context *context, bool shown[MAX_OVERLAYS]) {
    static const ch_stage first_stages[MAX_OVERLAYS] = {
        [OVERLAY_GROUNDS] = CH_STAGE_PATHFINDING, [OVERLAY_LINKS] = CH_STAGE_PATHFINDING,
        [OVERLAY_PATH] = CH_STAGE_PATHFINDING,    [OVERLAY_MESH] = CH_STAGE_PATHFINDING,
        [OVERLAY_AIM] = CH_STAGE_TIMING,          [OVERLAY_SQUADS] = CH_STAGE_TEAMWORK};
    const ch_stage stage = ((const ch_world *)context->state)->stage;
    for (int index = 0; index < MAX_OVERLAYS; index++) {
        shown[index] =
            context->overlays[index] && (context->editing || stage >= first_stages[index]);
    }
}

static void draw_picture(const struct frame *frame) {
    if (frame->view->teaching.picture == PICTURE_SEARCH) {
        search_draw(frame);
    } else {
        walk_nodes_draw(frame);
    }
}

void platformer_draw(struct context *context, const struct canvas *canvas) {
    selection_move_camera(context);
    if (shows_game(context)) {
        selection_list_in_view(context);
    }
    bool overlays[MAX_OVERLAYS];
    choose_overlays(context, overlays);
    struct frame frame = platformer_frame(context, canvas);
    frame.overlays = overlays;
    const bool has_picture = pictured_graph(&frame) != NULL;

    draw_temple(&frame);
    draw_graph(&frame);
    if (has_picture) {
        draw_picture(&frame);
    }
    sign_text_draw(&frame);
    if (context->editing) {
        editor_draw(&frame);
    }
    if (shows_game(context)) {
        draw_game(&frame);
    }
    if (overlays[OVERLAY_GROUNDS]) {
        ground_tags_draw(&frame);
    }
    if (!frame.view->teaching.hides_cards) {
        platformer_draw_hud(&frame);
    }
}

void platformer_panel(struct context *context, struct panel *panel) {
    if (context->editing) {
        editor_panel(context, panel);
    } else {
        inspector_panel(context, panel);
    }
}
