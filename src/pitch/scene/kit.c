#include "pitch/scene/kit.h"

#include <stdlib.h>

enum {
    TICKS_A_STEP = 6,
    FIGURE_WIDTH = 12, /* in pixels of the art */
    FIGURE_HEIGHT = 16,
    SOLE = 2, /* how far his boots reach below the point that he stands on */
    BALL_RADIUS = 4,
    LONGEST_STREAK = 22,
    LEAST_STREAK_SPEED = 130,
    BALL_FRAMES = 4,
    ROLL_A_FRAME = 5,
    DARKEST_ON_CHROME = 70,
};

#define COLOUR_HALO RGB(0xFFF23D)
#define COLOUR_SHADOW 0x50102A18U

static const rgba hairs[] = {RGB(0xE9B94E), RGB(0x2A2026), RGB(0x7A4326), RGB(0xC8622D),
                             RGB(0x4A3226)};
static const rgba skins[] = {RGB(0xF6C9A0), RGB(0x9A6541), RGB(0xE0A47E),
                             RGB(0xF6C9A0), RGB(0x7A4E33), RGB(0xC98E62)};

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

struct dye {
    rgba key; /* as in assets/sprites/pitch.txt */
    rgba colour;
};

const struct image *figure_dress(const struct stage *stage, const struct figure *figure,
                                 struct costume *costume) {
    const struct image *sprite =
        sprite_find(stage->ui->sprites, "footballer_%s_%s", figure->side, figure->pose);
    if (!sprite || sprite->width * sprite->height > MOST_FIGURE_PIXELS) {
        return NULL;
    }
    const ch_match *match = stage->data;
    const ch_team *team = &match->teams[ch_footballer_team(figure->index)];
    const bool keeper = ch_footballer_number(figure->index) == CH_KEEPER;
    const ch_kit_pattern pattern = keeper ? CH_KIT_PLAIN : team->pattern;
    const rgba shirt = RGB(keeper ? team->keeper_shirt : team->shirt);
    const rgba trim = RGB(team->trim);
    const int looks = (int)(ch_scramble((uint64_t)figure->index + 1) & 0xFFFF);
    const int tone = looks % CH_COUNT(skins);
    const bool is_fair = skins[tone] == skins[0];
    const struct dye dyes[] = {
        {RGB(0xE9B94E), hairs[is_fair ? looks % CH_COUNT(hairs) : 1 + 3 * (looks / 8 % 2)]},
        {RGB(0xF6C9A0), skins[tone]},
        {RGB(0xF0BD90), keeper ? COLOUR_WHITE : skins[tone]},
        {RGB(0xEE3F48), shirt},
        {RGB(0xFFFFFF), pattern == CH_KIT_HOOPS ? trim : shirt},
        {RGB(0xD8323C), pattern == CH_KIT_STRIPES ? trim : shirt},
        {RGB(0xF4F4F4), pattern == CH_KIT_PLAIN ? shirt : trim},
        {RGB(0xE8ECF4), RGB(team->shorts)},
        {RGB(0xC92F3A), pattern == CH_KIT_STRIPES ? trim : shirt},
    };
    for (int pixel = 0; pixel < sprite->width * sprite->height; pixel++) {
        costume->pixels[pixel] = sprite->pixels[pixel];
        for (int dye = 0; dye < CH_COUNT(dyes); dye++) {
            if (sprite->pixels[pixel] == dyes[dye].key) {
                costume->pixels[pixel] = dyes[dye].colour;
            }
        }
    }
    costume->image = (struct image){sprite->width, sprite->height, costume->pixels};
    return &costume->image;
}

struct rect figure_bounds(const struct stage *stage, ch_vec2 position) {
    const double pixel = pitch_art_pixel(stage);
    const ch_vec2 feet = camera_to_screen(&stage->camera, position);
    return rect_at(feet.x - FIGURE_WIDTH * pixel / 2, feet.y - (FIGURE_HEIGHT - SOLE) * pixel,
                   FIGURE_WIDTH * pixel, FIGURE_HEIGHT * pixel);
}

int figure_pointed_at(const struct stage *stage, const struct figure *figures, int count) {
    int nearest = CH_NONE;
    double least = INFINITY;
    for (int index = 0; stage->pointer.inside && index < count; index++) {
        const struct rect bounds = figure_bounds(stage, figures[index].position);
        const double distance = ch_vec_distance(rect_centre(bounds), stage->pointer.screen);
        if (distance < least && rect_contains(rect_inset(bounds, -4), stage->pointer.screen)) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

static void draw_figure(const struct stage *stage, const struct canvas *canvas,
                        const struct figure *figure) {
    const double pixel = pitch_art_pixel(stage);
    struct costume costume;
    ch_vec2 feet = camera_to_screen(&stage->camera, figure->position);
    feet.y += (SOLE - figure->lift) * pixel;
    sprite_draw(canvas, figure_dress(stage, figure, &costume), feet, pixel,
                &(struct image_style){.flipped = figure->flipped, .faded = figure->faded});
}

/* A streak behind a fast ball, and a plumb line from a high one to its place on the grass. */
static void draw_flight(const struct stage *stage, const struct canvas *canvas,
                        struct ball_figure ball, ch_vec2 centre) {
    const double pixel = pitch_art_pixel(stage);
    const double speed = ch_vec_length(ball.velocity);
    if (ball.height > CH_GOAL_HEIGHT / 2.0 && !ball.held) {
        canvas_line(canvas, centre, camera_to_screen(&stage->camera, ball.position),
                    (struct stroke){pixel, colour_fade(COLOUR_WHITE, 0.7), .gap = 2 * pixel});
    }
    if (speed > LEAST_STREAK_SPEED) {
        const ch_vec2 along = ch_vec_unit(ball.velocity);
        const ch_vec2 across = {-along.y, along.x};
        const double length =
            ch_min_real((speed - LEAST_STREAK_SPEED) / 10, LONGEST_STREAK) * pixel;
        const ch_vec2 streak[] = {ch_pitch_ahead(centre, across, 2.5 * pixel),
                                  ch_pitch_ahead(centre, across, -2.5 * pixel),
                                  ch_pitch_ahead(centre, along, -length)};
        canvas_polygon(canvas, streak, CH_COUNT(streak), colour_fade(COLOUR_WHITE, 0.5));
    }
}

struct rect ball_bounds(const struct stage *stage, struct ball_figure ball) {
    const double pixel = pitch_art_pixel(stage);
    ch_vec2 centre = camera_to_screen(&stage->camera, ball.position);
    centre.y -= (BALL_RADIUS - SOLE + ball.height * 2 / 3) * pixel;
    return rect_around(centre, 2 * BALL_RADIUS * pixel, 2 * BALL_RADIUS * pixel);
}

/* A halo tells it from the white targets and shirts. The pattern goes by where the ball is, so it
   rolls as it moves, and rewinds too. */
static void draw_ball(const struct stage *stage, const struct canvas *canvas,
                      struct ball_figure ball) {
    const double pixel = pitch_art_pixel(stage);
    const int frame = abs((int)((ball.position.x + 1.7 * ball.position.y) / ROLL_A_FRAME));
    const ch_vec2 centre = rect_centre(ball_bounds(stage, ball));
    draw_flight(stage, canvas, ball, centre);
    canvas_disc(canvas, centre, (BALL_RADIUS + 1.1) * pixel, COLOUR_HALO);
    sprite_draw(canvas, sprite_find(stage->ui->sprites, "football_%d", 1 + frame % BALL_FRAMES),
                ch_vec(centre.x, centre.y + BALL_RADIUS * pixel), pixel, NULL);
}

/* The light is at the upper left. */
static void draw_shadow(const struct stage *stage, const struct canvas *canvas, ch_vec2 position,
                        double width, double height) {
    const double pixel = pitch_art_pixel(stage);
    const ch_vec2 ground = camera_to_screen(&stage->camera, position);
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

void figures_draw(const struct stage *stage, const struct canvas *canvas, struct figure *figures,
                  int count, struct ball_figure ball) {
    qsort(figures, (size_t)count, sizeof *figures, compare_depth);
    draw_shadow(stage, canvas, ball.position, 7, ball.height);
    for (int index = 0; index < count; index++) {
        draw_shadow(stage, canvas, figures[index].position, 11, 0);
    }
    for (int index = 0; index < count; index++) {
        draw_figure(stage, canvas, &figures[index]);
    }
    draw_ball(stage, canvas, ball);
}

void team_mark_draw(const struct canvas *canvas, ch_vec2 centre, double radius, int team,
                    rgba colour) {
    if (team == CH_HOME) {
        canvas_disc(canvas, centre, radius, colour);
        return;
    }
    const double reach = radius * 1.25;
    const ch_vec2 corners[] = {{centre.x, centre.y - reach},
                               {centre.x + reach, centre.y},
                               {centre.x, centre.y + reach},
                               {centre.x - reach, centre.y}};
    canvas_polygon(canvas, corners, CH_COUNT(corners), colour);
}

static bool is_dark(uint32_t colour) {
    const uint32_t brightness =
        (3 * (colour >> 16 & 0xFF) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF)) / 10;
    return brightness < DARKEST_ON_CHROME;
}

rgba team_colour(const ch_team *team) {
    return is_dark(team->shirt) ? colour_mix(RGB(team->shirt), COLOUR_TEXT, 0.75)
                                : RGB(team->shirt);
}

void team_badge_draw(const struct canvas *canvas, ch_vec2 centre, const ch_match *match, int team) {
    team_mark_draw(canvas, centre, 6, team, team_colour(&match->teams[team]));
    team_mark_draw(canvas, centre, 4.7, team, RGB(match->teams[team].shirt));
}
