#include "pitch/scene/view.h"

#include <stdlib.h>

enum {
    TICKS_A_STEP = 6,
    FIGURE_WIDTH = 12, /* in pixels of the art */
    FIGURE_HEIGHT = 16,
    SOLE = 2, /* how far his boots reach below the point that he stands on */

    LONGEST_STREAK = 22,
    MIN_STREAK_SPEED = 130,
    BALL_FRAMES = 4,
    ROLL_A_FRAME = 5,
    BRACKET_MARGIN = 5, /* in points */
    CLICK_MARGIN = 4,
};

/* In pixels of the art. */
static const double ball_radius = 3.5;
static const double halo_width = 1.1;

#define COLOUR_HALO RGB(0xFFF23D)
#define COLOUR_SHADOW 0x50102A18U

struct figure figure_upright(int index, ch_vec2 position, ch_vec2 facing, int stride) {
    static const char *const steps[] = {"run_1", "stand", "run_2", "stand"};
    static const double sector_edge = 0.38; /* the sine of 22.5 degrees */
    const int step = (stride / TICKS_A_STEP + index) % CH_COUNT(steps);
    struct figure figure = {index, position, "side", "stand", .flipped = facing.x < -sector_edge};
    if (fabs(facing.x) <= sector_edge) {
        figure.side = facing.y < 0 ? "back" : "front";
    } else if (fabs(facing.y) > sector_edge) {
        figure.side = facing.y < 0 ? "back_side" : "front_side";
    }
    if (stride > 0) {
        figure.pose = steps[step];
        figure.lift = step % 2 == 0 ? 1 : 0;
    }
    return figure;
}

static const struct image *sprite_of(const struct context *context, const struct figure *figure) {
    return sprite_find(context->ui->sprites, "footballer_%s_%s", figure->side, figure->pose);
}

const struct image *figure_dress(const struct context *context, const struct figure *figure,
                                 struct costume *costume) {
    return kit_dress(context->data, figure->index, sprite_of(context, figure), costume);
}

/* The middle of his sprite's bottom edge, on screen. */
static ch_vec2 soles_of(const struct context *context, const struct figure *figure) {
    const ch_vec2 ground = camera_to_screen(&context->camera, figure->position);
    return ch_vec(ground.x, ground.y + (SOLE - figure->lift) * pitch_actor_pixel(context));
}

struct rect figure_extent(const struct context *context, const struct figure *figure) {
    return sprite_bounds(sprite_of(context, figure), soles_of(context, figure),
                         pitch_actor_pixel(context));
}

struct rect figure_bounds(const struct context *context, ch_vec2 position) {
    const double pixel = pitch_actor_pixel(context);
    const ch_vec2 feet = camera_to_screen(&context->camera, position);
    return rect_at(feet.x - FIGURE_WIDTH * pixel / 2, feet.y - (FIGURE_HEIGHT - SOLE) * pixel,
                   FIGURE_WIDTH * pixel, FIGURE_HEIGHT * pixel);
}

struct rect figure_brackets(const struct context *context, ch_vec2 position) {
    return rect_inset(figure_bounds(context, position), -BRACKET_MARGIN);
}

int figure_pointed_at(const struct context *context, const struct figure *figures, int count) {
    int nearest = CH_NONE;
    double min = INFINITY;
    for (int index = 0; context->pointer.inside && index < count; index++) {
        const struct rect bounds = figure_bounds(context, figures[index].position);
        const double distance = ch_vec_distance(rect_centre(bounds), context->pointer.screen);
        if (distance < min &&
            rect_contains(rect_inset(bounds, -CLICK_MARGIN), context->pointer.screen)) {
            min = distance;
            nearest = index;
        }
    }
    return nearest;
}

static void draw_figure(const struct context *context, const struct canvas *canvas,
                        const struct figure *figure) {
    struct costume costume;
    sprite_draw(canvas, figure_dress(context, figure, &costume), soles_of(context, figure),
                pitch_actor_pixel(context),
                &(struct image_style){.flipped = figure->flipped, .faded = figure->faded});
}

/* A streak behind a fast ball, and a plumb line from a high one to its place on the grass. */
static void draw_flight(const struct context *context, const struct canvas *canvas,
                        struct ball_figure ball, ch_vec2 centre) {
    const double pixel = pitch_actor_pixel(context);
    const double speed = ch_vec_length(ball.velocity);
    if (ball.height > CH_GOAL_HEIGHT / 2.0 && !ball.held) {
        canvas_line(canvas, centre, camera_to_screen(&context->camera, ball.position),
                    (struct stroke){pixel, colour_fade(COLOUR_WHITE, 0.7), .gap = 2 * pixel});
    }
    if (speed > MIN_STREAK_SPEED) {
        const ch_vec2 along = ch_vec_unit(ball.velocity);
        const ch_vec2 across = ch_vec_across(along);
        const double length = ch_min_real((speed - MIN_STREAK_SPEED) / 10, LONGEST_STREAK) * pixel;
        const ch_vec2 streak[] = {ch_vec_ahead(centre, across, 2.5 * pixel),
                                  ch_vec_ahead(centre, across, -2.5 * pixel),
                                  ch_vec_ahead(centre, along, -length)};
        canvas_polygon(canvas, streak, CH_COUNT(streak), colour_fade(COLOUR_WHITE, 0.5));
    }
}

struct rect ball_bounds(const struct context *context, struct ball_figure ball) {
    const double pixel = pitch_actor_pixel(context);
    ch_vec2 centre = camera_to_screen(&context->camera, ball.position);
    centre.y -= (ball_radius - SOLE + ball.height * 2 / 3) * pixel;
    const double width = 2 * (ball_radius + halo_width) * pixel;
    return rect_around(centre, width, width);
}

/* A halo tells it from the white targets and shirts. The pattern goes by where the ball is, so it
   rolls as it moves, and rewinds too. */
static void draw_ball(const struct context *context, const struct canvas *canvas,
                      struct ball_figure ball) {
    const double pixel = pitch_actor_pixel(context);
    const int frame = abs((int)((ball.position.x + 1.7 * ball.position.y) / ROLL_A_FRAME));
    const ch_vec2 centre = rect_centre(ball_bounds(context, ball));
    draw_flight(context, canvas, ball, centre);
    canvas_disc(canvas, centre, (ball_radius + halo_width) * pixel, COLOUR_HALO);
    sprite_draw(canvas, sprite_find(context->ui->sprites, "football_%d", 1 + frame % BALL_FRAMES),
                ch_vec(centre.x, centre.y + ball_radius * pixel), pixel, NULL);
}

/* The light is at the upper left. */
static void draw_shadow(const struct context *context, const struct canvas *canvas,
                        ch_vec2 position, double width, double height) {
    const double pixel = pitch_actor_pixel(context);
    const ch_vec2 ground = camera_to_screen(&context->camera, position);
    const ch_vec2 centre = {ground.x + (1 + height / 8) * pixel, ground.y + pixel};
    canvas_ellipse(canvas, rect_around(centre, width * pixel, (2 + width / 6) * pixel),
                   COLOUR_SHADOW);
}

static int compare_depth(const void *first, const void *second) {
    const struct figure *one = first;
    const struct figure *other = second;
    const int order = ch_sign(one->position.y - other->position.y);
    return order != 0 ? order : one->index - other->index;
}

void figures_draw(const struct context *context, const struct canvas *canvas,
                  struct figure *figures, int count, struct ball_figure ball) {
    qsort(figures, (size_t)count, sizeof *figures, compare_depth);
    draw_shadow(context, canvas, ball.position, 7, ball.height);
    for (int index = 0; index < count; index++) {
        draw_shadow(context, canvas, figures[index].position, 11, 0);
    }
    for (int index = 0; index < count; index++) {
        draw_figure(context, canvas, &figures[index]);
    }
    draw_ball(context, canvas, ball);
}
