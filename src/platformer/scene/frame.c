#include "platformer/scene/view.h"

/* Whose graph or mesh the overlays should show, or CH_NONE. */
int wanted_body(const struct context *context) {
    const struct view *view = view_of(context);
    const ch_level *level = level_of(context);
    if (context->editing) {
        return view->editor.body;
    }
    const int actor = view->selection.actor;
    return actor == CH_NONE ? CH_NONE : (int)(ch_body_of(level, actor) - level->bodies);
}

struct frame platformer_frame(struct context *context, const struct canvas *canvas) {
    struct view *view = view_of(context);
    const ch_world *world = context->state;
    const double tile = camera_scale(&context->camera).x;
    return (struct frame){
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
