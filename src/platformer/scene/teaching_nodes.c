/* The graph as it was before GIDs: a node on every tile, and a walk link to each neighbour. */
#include "platformer/scene/view.h"

static const double fold_seconds = 0.6;
static const double least_fold = 0.01; /* of one that has begun, however short the frame */

static bool is_folded(const struct frame *frame, int ground) {
    return frame->view->teaching.folds[ground] >= 1;
}

int walk_node_count(const struct frame *frame) {
    const ch_grounds *grounds = shown_grounds(frame);
    int count = 0;
    for (int index = 0; index < grounds->count; index++) {
        const ch_ground *ground = &grounds->items[index];
        count += is_folded(frame, index) ? 1 : ground->right - ground->left;
    }
    return count;
}

bool walk_nodes_hide_ground(const struct frame *frame, int ground) {
    return frame->view->teaching.picture == PICTURE_WALK_NODES && pictured_graph(frame) != NULL &&
           !is_folded(frame, ground);
}

void walk_nodes_update(const struct frame *frame) {
    struct context *context = frame->context;
    const ch_grounds *grounds = shown_grounds(frame);
    const bool is_clicked = context->pointer.inside && context->pointer.left.pressed;
    const int clicked = is_clicked ? ground_near(grounds, context->pointer.world) : CH_NONE;
    for (int index = 0; index < grounds->count; index++) {
        double *fold = &frame->view->teaching.folds[index];
        if (*fold < 1 && (*fold > 0 || index == clicked)) {
            *fold = ch_clamp_real(*fold + context->elapsed / fold_seconds, least_fold, 1);
            context->requests.redraw = true;
        }
    }
}

/* The node of the tile in column `x`, on its way to the ground's middle. */
static ch_vec2 node_place(const struct frame *frame, int index, int x) {
    const ch_grounds *grounds = shown_grounds(frame);
    const ch_ground *ground = &grounds->items[index];
    const double fold = frame->view->teaching.folds[index];
    const double drawn_x = ch_mix(x + 0.5, (ground->left + ground->right) / 2.0, fold * fold);
    return on_screen(frame, ch_vec(drawn_x, ch_ground_y(grounds, ground, drawn_x, 0) - ARROW_LIFT));
}

static void draw_nodes(const struct frame *frame, int index) {
    const ch_ground *ground = &shown_grounds(frame)->items[index];
    const bool is_one = is_folded(frame, index);
    const double radius = frame->tile * (is_one ? 0.22 : 0.13);
    const int right = is_one ? ground->left + 1 : ground->right;
    for (int x = ground->left; x + 1 < right; x++) {
        canvas_line(frame->canvas, node_place(frame, index, x), node_place(frame, index, x + 1),
                    solid(2, COLOUR_INK));
    }
    for (int x = ground->left; x < right; x++) {
        const ch_vec2 place = node_place(frame, index, x);
        canvas_disc(frame->canvas, place, radius + 1.5, COLOUR_INK);
        canvas_disc(frame->canvas, place, radius, is_one ? gid_colour(ground->gid) : COLOUR_WHITE);
    }
}

void walk_nodes_draw(const struct frame *frame) {
    const int ground_count = shown_grounds(frame)->count;
    const int nodes = walk_node_count(frame);
    const int walks = nodes - ground_count;
    for (int index = 0; index < ground_count; index++) {
        draw_nodes(frame, index);
    }
    struct card card = {rect_inset(frame->camera->view, CARD_INSET), .is_snug = true};
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, BUTTON_HEIGHT);
        line_text(&line, FONT_TITLE, COLOUR_GOLD, "%d node%s", nodes, ch_plural(nodes));
        line_text(&line, FONT_BODY, COLOUR_TEXT, "and %d walk link%s", walks, ch_plural(walks));
    }
}
