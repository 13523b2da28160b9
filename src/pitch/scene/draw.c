/* The order in which a frame is drawn. */
#include "pitch/scene/view.h"

static void draw_field(struct context *context, const struct canvas *grass) {
    pitch_draw_stadium(context, grass);
    if (context->editing) {
        pitch_editor_draw(context, grass);
        pitch_draw_editor_hud(context);
    } else {
        pitch_draw_overlays(context, grass);
        pitch_draw_underfoot(context, grass);
        pitch_draw_actors(context, grass);
        pitch_draw_labels(context);
        pitch_draw_hud(context);
    }
}

void pitch_draw(struct context *context, const struct canvas *canvas) {
    const struct rect view = context->camera.view;
    const struct rect field = pitch_field_area(context);
    const double column = field.x - view.x;
    const struct canvas grass = canvas_clipped(canvas, field);
    canvas_fill(canvas, rect_at(view.x, view.y, column, view.height), COLOUR_BAR);
    canvas_fill(canvas, rect_at(field.x + field.width, view.y, column, view.height), COLOUR_BAR);
    draw_field(context, &grass);
    if (pitch_has_cards(context) && context->editing) {
        pitch_editor_cards(context);
    } else if (pitch_has_cards(context)) {
        pitch_draw_cards(context);
    }
}

void pitch_panel(struct context *context, struct panel *panel) {
    if (context->editing) {
        pitch_editor_panel(context, panel);
    } else if (pitch_is_close(context)) {
        pitch_playing_panel(context, panel);
    } else {
        pitch_inspect(context, panel);
    }
}
