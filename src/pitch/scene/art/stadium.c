/* What stands still: mown grass, chalk, goals, boards and a crowd in the teams' colours.
   It is laid out in the pitch's own pixels, and painted again only when the watcher's camera
   moves or the crowd jumps. */
#include "pitch/scene/view.h"

#include "core/hash.h"

#define COLOUR_DARK_GRASS RGB(0x429C4F)
#define COLOUR_SURROUND 0x30103A28U
#define COLOUR_WORN RGB(0x8FAE55)
#define COLOUR_TERRACE RGB(0x2B3349)

enum {
    MOWN_STRIPES = 14,
    VERGE = 25, /* from a touchline to the boards */
    END_VERGE = 72,
    BOARD_WIDTH = 5,
    BOARD_LENGTH = 64,
    SEAT_WIDTH = 5, /* in pixels of the art */
    SEAT_LENGTH = 6,
    TERRACE_ROWS = 16,
    CIRCLE_RADIUS = 62,
    CORNER_ARC = 12,
    SMALL_BOX_HALF_WIDTH = 69,
    SMALL_BOX_DEPTH = 32,
    NET_DEPTH = 18,
    LETTER_DROP = 7, /* in points, from the net to the middle of the areas' letters */
    TUFTS = 700,
    WORN_TUFTS = 90,
    TICKS_A_JUMP = 9,
};

struct painter {
    const struct canvas *canvas;
    const struct camera *camera;
    double pixel; /* of the art */
};

static struct rect grass_bounds(void) {
    const struct rect lines = pitch_lines();
    return rect_at(lines.x - VERGE, lines.y - END_VERGE, lines.width + 2 * VERGE,
                   lines.height + 2 * END_VERGE);
}

static void fill(const struct painter *painter, struct rect world, rgba colour) {
    canvas_fill(painter->canvas, camera_rect_to_screen(painter->camera, world), colour);
}

/* A block of art pixels. */
static void dab(const struct painter *painter, ch_vec2 world, struct rect pixels, rgba colour) {
    const ch_vec2 at = camera_to_screen(painter->camera, world);
    const double size = painter->pixel;
    canvas_fill(painter->canvas,
                rect_at(round(at.x) + pixels.x * size, round(at.y) + pixels.y * size,
                        pixels.width * size, pixels.height * size),
                colour);
}

static ch_vec2 scatter(ch_random *random, struct rect within) {
    const double x = ch_random_between(random, within.x, within.x + within.width);
    const double y = ch_random_between(random, within.y, within.y + within.height);
    return ch_vec(x, y);
}

static void paint_grass(const struct painter *painter) {
    const struct rect grass = grass_bounds();
    const struct rect lines = pitch_lines();
    const double stripe = lines.height / MOWN_STRIPES;
    fill(painter, grass, COLOUR_GRASS);
    for (int index = -1; index <= MOWN_STRIPES; index += 2) {
        fill(painter, rect_at(grass.x, lines.y + index * stripe, grass.width, stripe),
             COLOUR_DARK_GRASS);
    }
    ch_random random = ch_random_seeded(1);
    for (int index = 0; index < TUFTS; index++) {
        dab(painter, scatter(&random, rect_inset(grass, 3)), rect_at(0, 0, 1, 1),
            index % 2 ? 0x18FFFFFFU : 0x18002000U);
    }
    for (int index = 0; index < 2 * WORN_TUFTS; index++) {
        const ch_end end = index % 2 ? CH_END_TOP : CH_END_BOTTOM;
        const ch_vec2 mouth = ch_vec_ahead(ch_end_goal(end), ch_vec(0, 16), ch_end_forward(end));
        const ch_vec2 roughly = scatter(&random, rect_around(mouth, 40, 13));
        dab(painter, scatter(&random, rect_around(roughly, 40, 13)), rect_at(-1, 0, 2, 1),
            colour_fade(COLOUR_WORN, 0.55));
    }
    fill(painter, rect_at(grass.x, grass.y, grass.width, END_VERGE), COLOUR_SURROUND);
    fill(painter, rect_at(grass.x, CH_PITCH_BOTTOM, grass.width, END_VERGE), COLOUR_SURROUND);
    fill(painter, rect_at(grass.x, lines.y, VERGE, lines.height), COLOUR_SURROUND);
    fill(painter, rect_at(CH_PITCH_RIGHT, lines.y, VERGE, lines.height), COLOUR_SURROUND);
}

static void chalk_box(const struct painter *painter, struct rect world) {
    const double width = painter->pixel;
    canvas_frame(painter->canvas,
                 rect_inset(camera_rect_to_screen(painter->camera, world), -width / 2), width,
                 COLOUR_CHALK);
}

/* The part of a circle that lies inside `within`. It is round on screen, whatever the unit. */
static void chalk_circle(const struct painter *painter, ch_vec2 centre, double radius,
                         struct rect within) {
    const struct canvas part =
        canvas_clipped(painter->canvas, camera_rect_to_screen(painter->camera, within));
    canvas_arc(&part, camera_to_screen(painter->camera, centre),
               radius * camera_scale(painter->camera).x, 0, 1,
               (struct stroke){.width = painter->pixel * 0.9, .colour = COLOUR_CHALK});
}

static void chalk_spot(const struct painter *painter, ch_vec2 spot) {
    canvas_disc(painter->canvas, camera_to_screen(painter->camera, spot), painter->pixel,
                COLOUR_CHALK);
}

/* A box on a goal line. A negative depth is behind the line. */
static struct rect end_box(ch_end end, double half_width, double depth) {
    const ch_vec2 middle =
        ch_vec_ahead(ch_end_goal(end), ch_vec(0, depth / 2), ch_end_forward(end));
    return rect_around(middle, 2 * half_width, fabs(depth));
}

static void paint_goal(const struct painter *painter, ch_end end) {
    const struct rect world = end_box(end, CH_GOAL_HALF_WIDTH + 2, -NET_DEPTH);
    const struct rect net = camera_rect_to_screen(painter->camera, world);
    const double positions = 2 * painter->pixel;
    const double thread = painter->pixel / 2;
    canvas_fill(painter->canvas, rect_at(net.x + positions, net.y + thread, net.width, net.height),
                0x30102A18U);
    canvas_fill(painter->canvas, net, 0x70102A18U);
    for (int index = 1; index * positions < net.width; index++) {
        canvas_fill(painter->canvas, rect_at(net.x + index * positions, net.y, thread, net.height),
                    0x90FFFFFFU);
    }
    for (int index = 1; index * positions < net.height; index++) {
        canvas_fill(painter->canvas, rect_at(net.x, net.y + index * positions, net.width, thread),
                    0x90FFFFFFU);
    }
    canvas_frame(painter->canvas, net, ch_max_real(thread, 1), COLOUR_WHITE);
    const ch_vec2 mouth = camera_to_screen(painter->camera, ch_end_goal(end));
    canvas_fill(painter->canvas, rect_around(mouth, net.width + positions / 2, positions),
                COLOUR_WHITE);
}

static void paint_chalk(const struct painter *painter) {
    const struct rect lines = pitch_lines();
    chalk_box(painter, lines);
    chalk_box(painter, rect_at(lines.x, lines.y, lines.width, lines.height / 2));
    chalk_circle(painter, ch_pitch_centre(), CIRCLE_RADIUS, lines);
    chalk_spot(painter, ch_pitch_centre());
    for (ch_end end = CH_END_BOTTOM; end <= CH_END_TOP; end++) {
        const ch_vec2 goal = ch_end_goal(end);
        const ch_vec2 forward = {0, ch_end_forward(end)};
        const ch_vec2 spot = ch_vec_ahead(goal, forward, CH_PENALTY_SPOT_DEPTH);
        chalk_box(painter, end_box(end, CH_BOX_HALF_WIDTH, CH_BOX_DEPTH));
        chalk_box(painter, end_box(end, SMALL_BOX_HALF_WIDTH, SMALL_BOX_DEPTH));
        chalk_spot(painter, spot);
        chalk_circle(painter, spot, CIRCLE_RADIUS,
                     rect_around(ch_pitch_centre(), lines.width, lines.height - 2 * CH_BOX_DEPTH));
        chalk_circle(painter, ch_vec(CH_PITCH_LEFT, goal.y), CORNER_ARC, lines);
        chalk_circle(painter, ch_vec(CH_PITCH_RIGHT, goal.y), CORNER_ARC, lines);
        paint_goal(painter, end);
    }
}

static void paint_area_grid(const struct painter *painter) {
    const struct rect lines = camera_rect_to_screen(painter->camera, pitch_lines());
    const struct stroke dashes = {1, colour_fade(COLOUR_WHITE, 0.27), .dash = 4, .gap = 4};
    const struct text_style style = {FONT_NUMBER, colour_fade(COLOUR_CHALK, 0.85),
                                     .alignment = ALIGN_CENTRE};
    const double bottom = lines.y + lines.height;
    const ch_vec2 scale = camera_scale(painter->camera);
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        const struct rect area =
            camera_rect_to_screen(painter->camera, pitch_area_bounds((ch_cell){0, row}));
        const double y = floor(area.y) + 0.5;
        text_draw(painter->canvas, ch_vec(lines.x - VERGE * scale.x / 2, rect_centre(area).y),
                  style, "%d", row + 1);
        if (row > 0) {
            canvas_line(painter->canvas, ch_vec(lines.x, y), ch_vec(lines.x + lines.width, y),
                        dashes);
        }
    }
    for (int column = 0; column < CH_AREA_COLUMNS; column++) {
        const struct rect area =
            camera_rect_to_screen(painter->camera, pitch_area_bounds((ch_cell){column, 0}));
        const double x = floor(area.x) + 0.5;
        text_draw(painter->canvas,
                  ch_vec(rect_centre(area).x, bottom + NET_DEPTH * scale.y + LETTER_DROP), style,
                  "%c", 'A' + column);
        if (column > 0) {
            canvas_line(painter->canvas, ch_vec(x, lines.y), ch_vec(x, bottom), dashes);
        }
    }
}

/* Who is on their feet, and on which beat. */
struct cheer {
    int team; /* or CH_NONE */
    int beat;
};

static void paint_fan(const struct painter *painter, const ch_match *match, ch_vec2 seat,
                      ch_random random, double gloom, struct cheer cheer) {
    static const rgba faces[] = {RGB(0xF6C9A0), RGB(0xE0A47E), RGB(0x9A6541)};
    if (ch_random_chance(&random, 0.2)) {
        return;
    }
    const double leaning = ch_random_between(&random, -90, 90);
    const int team = seat.y + leaning > CH_PITCH_CENTRE_Y ? CH_HOME : CH_AWAY;
    const ch_team *kit = &match->teams[team];
    const rgba coat = ch_random_chance(&random, 0.7) ? RGB(kit->shirt) : RGB(kit->trim);
    const rgba face = faces[ch_random_below(&random, CH_COUNT(faces))];
    const int beat = ch_random_below(&random, 2);
    const double shade = ch_random_between(&random, 0.15, 0.45);
    const bool cheers = cheer.team == team;
    const double top = cheers && beat == cheer.beat ? -4 : -2;
    const double dim = ch_min_real(gloom + (cheers ? 0 : shade), 1);
    dab(painter, seat, rect_at(-1, top, 2, 2), colour_mix(face, COLOUR_TERRACE, dim));
    dab(painter, seat, rect_at(-2, top + 2, 4, 3), colour_mix(coat, COLOUR_TERRACE, dim));
}

/* One stand: `side` is -1 for the left and 1 for the right. */
static void paint_stand(const struct painter *painter, const ch_match *match, int side,
                        struct cheer cheer) {
    static const rgba boards[] = {RGB(0xE9EDF5), RGB(0x2E6FD0), RGB(0xE9EDF5), RGB(0xE5484D)};
    const struct rect grass = grass_bounds();
    const struct rect seen = canvas_area(painter->canvas);
    const ch_vec2 centre = rect_centre(grass);
    const double edge = centre.x + side * grass.width / 2;
    const ch_vec2 scale = camera_scale(painter->camera);
    const ch_vec2 room = {SEAT_WIDTH * painter->pixel / scale.x,
                          SEAT_LENGTH * painter->pixel / scale.y};
    for (int row = 0; row < TERRACE_ROWS; row++) {
        const double x = edge + side * (BOARD_WIDTH + (row + 0.5) * room.x);
        const double gloom = (double)row / TERRACE_ROWS;
        const struct rect step = rect_around(ch_vec(x, centre.y), room.x, grass.height);
        if (!rect_overlaps(camera_rect_to_screen(painter->camera, step), seen)) {
            continue;
        }
        fill(painter, step, colour_mix(COLOUR_TERRACE, COLOUR_BAR, gloom * 0.8 + row % 2 * 0.2));
        for (int seat = 1; (seat + 1) * room.y < grass.height; seat++) {
            const double y = grass.y + (seat + row % 2 * 0.5) * room.y;
            const int number = (seat * TERRACE_ROWS + row) * 2 + (side > 0);
            paint_fan(painter, match, ch_vec(x, y), ch_random_seeded((uint64_t)number), gloom * 0.8,
                      cheer);
        }
    }
    for (int index = 0; index * BOARD_LENGTH < grass.height; index++) {
        const double length = ch_min_real(BOARD_LENGTH, grass.height - index * BOARD_LENGTH);
        fill(painter,
             rect_at(side < 0 ? edge - BOARD_WIDTH : edge, grass.y + index * BOARD_LENGTH,
                     BOARD_WIDTH, length),
             boards[index % CH_COUNT(boards)]);
    }
}

static struct cheer cheer_now(const struct context *context) {
    const ch_match_state *state = context->state;
    if (context->editing || state->phase != CH_MATCH_GOAL) {
        return (struct cheer){CH_NONE, 0};
    }
    return (struct cheer){pitch_scoring_team(state), state->tick / TICKS_A_JUMP % 2};
}

static void draw_flags(const struct context *context, const struct canvas *canvas) {
    const double pixel = pitch_art_pixel(context);
    for (int corner = 0; corner < 4; corner++) {
        const ch_vec2 foot =
            camera_to_screen(&context->camera, ch_vec(corner % 2 ? CH_PITCH_RIGHT : CH_PITCH_LEFT,
                                                      corner / 2 ? CH_PITCH_BOTTOM : CH_PITCH_TOP));
        const int frame = 1 + (int)((context->tick / 20 + corner) % 2);
        sprite_draw(canvas, sprite_find(context->ui->sprites, "corner_flag_%d", frame),
                    ch_vec(foot.x + 2 * pixel, foot.y), pixel, NULL);
    }
}

/* On screen, with a margin for rounding. A very wide view reaches past the world's sides. */
static struct rect reachable_area(const struct camera *camera) {
    const struct rect world = camera_rect_to_screen(camera, camera->framing.world);
    const struct rect area =
        rect_around(rect_centre(world), ch_max_real(world.width, camera->view.width),
                    ch_max_real(world.height, camera->view.height));
    return rect_inset(area, -2);
}

void pitch_draw_stadium(struct context *context, const struct canvas *canvas) {
    struct view *view = context->view;
    const ch_match *match = context->data;
    const struct cheer cheer = cheer_now(context);
    const bool has_grid = context->overlays[OVERLAY_AREAS];
    struct rect field = pitch_field_area(context);
    uint64_t key = camera_key(&context->camera);
    /* The close view is always moving, so it paints all that it can reach, and slides that. */
    if (pitch_is_close(context) && cheer.team == CH_NONE) {
        field = reachable_area(&context->camera);
        key = CH_HASH_START;
        ch_hash_vec(&key, camera_scale(&context->camera));
    }
    CH_HASH_INTS(&key, (int64_t)context->load_count, cheer.team, cheer.beat, has_grid);
    struct canvas paint;
    if (layer_begin(&view->stadium, canvas, field, 0, key, &paint)) {
        const struct painter painter = {&paint, &context->camera, pitch_art_pixel(context)};
        canvas_fill(&paint, rect_inset(field, -2), COLOUR_BAR);
        paint_stand(&painter, match, -1, cheer);
        paint_stand(&painter, match, 1, cheer);
        paint_grass(&painter);
        if (has_grid) {
            paint_area_grid(&painter);
        }
        paint_chalk(&painter);
        view->stadium.is_opaque = true;
    }
    layer_draw(&view->stadium, canvas);
    draw_flags(context, canvas);
}
