/* What a figure carries: the count of its stack, and the emblems of its orders. */
#include "midnight/scene/view.h"

enum { EMBLEM_WIDTH = 14, EMBLEM_HEIGHT = 12, EMBLEM_OVERLAP = 2 }; /* in their own pixels */

enum { MAX_PATH_SAMPLES = 16 };

static bool is_counted(const struct frame *frame, const struct figure *figure) {
    return figure->count > 1 && figure->thing.kind != THING_WAYPOINT && actors_have_room(frame);
}

/* At the figure's foot, on the side away from any walls that it stands by. */
static struct rect count_bounds(const struct frame *frame, const struct canvas *canvas,
                                const struct figure *figure) {
    const double width = count_width(canvas, figure->count);
    const double aside = figure->bounds.width / 2 + width / 2 - 2 * frame->pixel;
    const double x = figure->feet.x + (figure->thing.kind == THING_LORD ? -aside : aside);
    return rect_around(ch_vec(x, figure->feet.y - 4), width, COUNT_HEIGHT);
}

/* Most regiments are on a route, so that emblem is shown only beside another. */
static bool shows_emblem(const struct frame *frame, const struct figure *figure, int order) {
    return (figure->orders >> order & 1U) != 0 && figure->orders != 1U << CH_ORDER_ROUTE &&
           frame->view->actors.count < CROWD;
}

/* They do not shrink with the figures, so that they can be read from afar. */
static double emblem_pixel(const struct frame *frame) {
    return ch_max_real(1, floor(frame->pixel / ART_PIXEL));
}

/* A row over its head. It has no width when there are none. */
static struct rect emblems_bounds(const struct frame *frame, const struct figure *figure) {
    const double pixel = emblem_pixel(frame);
    double width = 0;
    for (int order = 0; order <= CH_ORDER_ROUTE; order++) {
        width += shows_emblem(frame, figure, order) ? EMBLEM_WIDTH * pixel : 0;
    }
    return rect_at(figure->feet.x - width / 2,
                   figure->bounds.y - (EMBLEM_HEIGHT - EMBLEM_OVERLAP) * pixel, width,
                   EMBLEM_HEIGHT * pixel);
}

static void draw_emblems(const struct frame *frame, const struct canvas *canvas,
                         const struct figure *figure) {
    const struct rect row = emblems_bounds(frame, figure);
    const double pixel = emblem_pixel(frame);
    ch_vec2 feet = {row.x + EMBLEM_WIDTH * pixel / 2, row.y + row.height};
    for (int order = 0; order <= CH_ORDER_ROUTE; order++) {
        if (shows_emblem(frame, figure, order)) {
            sprite_draw(canvas, frame->view->art.near[SPRITE_FOLLOW + order], feet, pixel, NULL);
            feet.x += EMBLEM_WIDTH * pixel;
        }
    }
}

void actors_draw_trimmings(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        draw_emblems(frame, canvas, figure);
        if (is_counted(frame, figure)) {
            const bool is_lord = figure->thing.kind == THING_LORD;
            count_draw(canvas, count_bounds(frame, canvas, figure),
                       is_lord ? COLOUR_FREE_TAG : COLOUR_DOOMDARK_COUNT, figure->count);
        }
    }
}

/* From where the figure is to where it will halt. */
static void take_path(const struct frame *frame, const struct figure *figure, struct rect room) {
    const double lengths = ch_vec_length(figure->to_go) / figure->bounds.width;
    const int samples = (int)ceil(ch_min_real(lengths, MAX_PATH_SAMPLES));
    for (int sample = 0; sample <= samples && room.width > 0; sample++) {
        const ch_vec2 step = ch_vec_scale(figure->to_go, (double)sample / ch_max(samples, 1));
        labels_avoid(frame->labels,
                     rect_at(room.x + step.x, room.y + step.y, room.width, room.height));
    }
}

void actors_take_room(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        take_path(frame, figure, figure->bounds);
        take_path(frame, figure, emblems_bounds(frame, figure));
        if (is_counted(frame, figure)) {
            take_path(frame, figure, count_bounds(frame, canvas, figure));
        }
    }
}
