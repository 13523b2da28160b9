/* The pointer over the scene: pan and zoom are the app's, and the rest goes to the scene. */
#include "app/app.h"

/* A hand moves a little during any click. */
static const double drag_threshold = 4;

static bool is_over_world(const struct app *app) {
    const ch_vec2 pointer = app->input.pointer;
    for (int index = 0; index < app->ui.card_count; index++) {
        if (rect_contains(app->ui.cards[index], pointer)) {
            return false;
        }
    }
    return rect_contains(app_view(app), pointer);
}

static void move_camera(struct app *app, bool inside, bool has_moved) {
    const struct input *input = &app->input;
    struct camera *camera = &app->session->context.camera;
    if (input->right.pressed) {
        app->drag.right_held = inside;
        app->drag.has_panned = false;
        app->drag.last = input->pointer;
    }
    if (app->drag.right_held && (has_moved || app->drag.has_panned)) {
        camera_pan(camera, ch_vec_subtract(input->pointer, app->drag.last));
        app->drag.has_panned = true;
        app->drag.last = input->pointer;
    }
    if (inside && input->wheel != 0) {
        camera_zoom(camera, input->pointer, input->wheel);
    }
}

void app_end_drag(struct app *app) {
    app->drag.left_held = false;
    app->drag.right_held = false;
    app->drag.timeline_held = false;
}

void app_read_pointer(struct app *app) {
    const struct input *input = &app->input;
    struct context *context = &app->session->context;
    if (context->pointer.left.held && !app->drag.left_held) {
        /* The drag was ended while the scene was away. It lets go where it last saw the pointer. */
        context->pointer.left = (struct button){.released = true};
        context->pointer.right_clicked = false;
        return;
    }
    const bool inside = is_over_world(app);
    if (input->left.pressed || input->right.pressed) {
        app->drag.press = input->pointer;
    }
    if (input->left.pressed) {
        app->drag.left_held = inside;
        app->session->edit_is_open = false;
    }
    const bool has_moved = ch_vec_distance(app->drag.press, input->pointer) > drag_threshold;
    move_camera(app, inside, has_moved);

    const bool is_ours = app->drag.left_held;
    const bool was_dragged = context->pointer.dragged && !input->left.pressed;
    context->pointer = (struct pointer){
        .inside = inside,
        .world = camera_to_world(&context->camera, input->pointer),
        .screen = input->pointer,
        .left = {.held = is_ours && input->left.held,
                 .pressed = is_ours && input->left.pressed,
                 .released = is_ours && !input->left.held},
        .dragged = is_ours && (was_dragged || has_moved),
        .right_clicked = app->drag.right_held && input->right.released && !app->drag.has_panned,
    };
    app->drag.left_held &= input->left.held;
    app->drag.right_held &= input->right.held;
}
