#include "platformer/scene/view.h"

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

/* `wanted` if it gets about in this way, or else the first in play that does, or CH_NONE. */
static int shown_body(const ch_level *level, int wanted, bool flies) {
    int found = CH_NONE;
    for (int body = 0; body < level->body_count; body++) {
        if (ch_cast_uses_body(level, body) && level->bodies[body].flies == flies &&
            (found == CH_NONE || body == wanted)) {
            found = body;
        }
    }
    return found;
}

/* After a stroke in the editor, they are those of the level before it until its own are built. */
static struct navs shown_navs(const struct context *context, int body) {
    const ch_level *level = context->prepared;
    const int walker = shown_body(level, body, false);
    const int flyer = shown_body(level, body, true);
    return (struct navs){
        .graph = walker != CH_NONE ? level->navs[walker].graph : NULL,
        .mesh = flyer != CH_NONE ? level->navs[flyer].mesh : NULL,
        .walker = walker != CH_NONE ? level->bodies[walker].name : NULL,
        .version = context->prepared_count,
    };
}

ch_vec2 lift_offset(const struct frame *frame, const ch_device *lift) {
    const ch_world *previous = frame->context->previous;
    const int64_t tick = frame->moment.tick;
    const int64_t before = previous->moment.tick == tick - 1 ? tick - 1 : tick;
    return ch_vec_mix(ch_lift_offset(lift, before), ch_lift_offset(lift, tick),
                      frame->context->blend);
}

ch_vec2 position_feet(const ch_level *level, ch_cell position) {
    const ch_tiles *tiles = &level->nav_map.tiles;
    const double x = position.x + 0.5;
    const int row = position.y + !ch_is_slope(ch_tile_at(tiles, position.x, position.y));
    return ch_vec(x, ch_tile_top(tiles, position.x, row, x, x));
}

struct frame platformer_frame(struct context *context, const struct canvas *canvas) {
    struct view *view = view_of(context);
    const ch_world *world = context->state;
    const int body = wanted_body(context);
    const double tile = camera_scale(&context->camera).x;
    return (struct frame){
        .context = context,
        .view = view,
        .canvas = canvas,
        .labels = &context->ui->labels,
        .camera = &context->camera,
        .sprites = context->ui->sprites,
        .overlays = context->overlays,
        .level = level_of(context),
        .world = world,
        .body = body,
        .navs = shown_navs(context, body),
        .moment = shows_game(context) ? world->moment
                                      : (ch_moment){.open_doors = editor_open_doors(context)},
        .tile = tile,
        .pixel = tile / TILE_ART,
        .time = world->tick - 1 + context->blend,
    };
}
