/* The order in which a frame is drawn. */
#include "pitch/scene/view.h"

void pitch_draw(struct context *context, const struct canvas *canvas) {
    const struct rect view = context->camera.view;
    const struct rect field = pitch_field_area(context);
    const struct canvas grass = canvas_clipped(canvas, field);
    for (int side = 0; side < 2; side++) {
        const struct rect column = {side == 0 ? view.x : field.x + field.width, view.y,
                                    field.x - view.x, view.height};
        canvas_fill(canvas, column, COLOUR_BAR);
        ui_cover(context->ui, column);
    }
    pitch_draw_stadium(context, &grass);
    if (context->editing) {
        pitch_editor_draw(context, &grass);
        pitch_draw_editor_hud(context, &grass);
    } else {
        pitch_draw_overlays(context, &grass);
        pitch_draw_underfoot(context, &grass);
        pitch_draw_actors(context, &grass);
        pitch_draw_tags(context, &grass);
        pitch_draw_hud(context, &grass);
    }
    if (pitch_has_cards(context) && context->editing) {
        pitch_editor_cards(context);
    } else if (pitch_has_cards(context)) {
        pitch_draw_cards(context);
    }
}

void pitch_panel(struct context *context, struct panel *panel) {
    if (context->editing) {
        pitch_editor_panel(context, panel);
    } else {
        pitch_inspect(context, panel);
    }
}
