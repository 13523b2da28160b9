/* What a lord sees: billboards built from the map, as the original's "landscaping" was.

   Each cell ahead of the lord stands up as a few flat pictures, smaller and hazier with distance.
   They are drawn from the farthest to the nearest, over a banded sky. */
#include "midnight/scene/view.h"

#include "core/hash.h"

enum { SIGHT_IN_CELLS = 10, MAX_BILLBOARDS = 800, MAX_ACTORS_SEEN = 96, STAR_COUNT = 90 };
enum { SKY_BANDS = 7, POINTS_IN_VIEW = 2 };

struct billboard {
    enum sprite_id sprite_id; /* SPRITE_NONE is a lake */
    struct image_style style;
    double depth;  /* in cells */
    double across; /* to the right */
    double size;   /* points an art pixel, one cell away */
};

struct vista {
    const struct frame *frame;
    struct rect area;
    double horizon;
    double daylight; /* 0 at night, 1 at dawn */
    ch_vec2 eye;
    ch_vec2 ahead;
    struct billboard billboards[MAX_BILLBOARDS];
    int count;
};

/* The view passes from a dead lord to a living one, unless he is the one being inspected. */
static void find_living_eyes(const struct frame *frame) {
    struct view *view = frame->view;
    if (frame_lord_lives(frame, view->lord) ||
        thing_equal(view->selected, (struct thing){THING_LORD, view->lord})) {
        return;
    }
    for (int lord = 0; lord < frame->realm->lord_count; lord++) {
        if (frame_lord_lives(frame, lord)) {
            view->lord = lord;
            return;
        }
    }
}

void panorama_update(const struct frame *frame) {
    const double swings_per_second = 12;
    struct view *view = frame->view;
    if (view->lord == CH_NONE) {
        return;
    }
    find_living_eyes(frame);
    const double facing = frame->war.lords[view->lord].facing;
    const double turn = remainder(facing - view->panorama.bearing, CH_COMPASS_POINTS);
    const double part = ch_min_real(1, swings_per_second * frame->context->elapsed);
    if (fabs(turn) < 0.01 || frame->context->headless) {
        view->panorama.bearing = facing;
    } else {
        view->panorama.bearing = facing - turn * (1 - part);
        frame->context->requests.redraw = true;
    }
}

static rgba sky_colour(const struct vista *vista, int band) {
    static const rgba dusk[SKY_BANDS] = {0x23265E, 0x33307A, 0x4B3D8C, 0x6E4E9A,
                                         0xA0639E, 0xD9879A, 0xF6B79C};
    static const rgba day[SKY_BANDS] = {0x3F6FCE, 0x5384D8, 0x6E9BE2, 0x8DB2EA,
                                        0xAFC9F1, 0xD2DDF5, 0xF8E9DA};
    return colour_mix(RGB(dusk[band]), RGB(day[band]), vista->daylight);
}

/* Where something infinitely far away lies across the frame. */
static double sky_x(const struct vista *vista, double bearing) {
    const double turn =
        remainder(bearing - vista->frame->view->panorama.bearing, CH_COMPASS_POINTS);
    return round(vista->area.x + vista->area.width * (0.5 + turn / POINTS_IN_VIEW));
}

static void paint_heavens(const struct vista *vista, const struct canvas *canvas) {
    const struct rect area = vista->area;
    const rgba starlight = colour_fade(RGB(0xFFF3D6), ch_max_real(0, 1 - 2 * vista->daylight));
    ch_random dice = ch_random_seeded(1);
    for (int star = 0; star < STAR_COUNT; star++) {
        const double x = sky_x(vista, ch_random_between(&dice, 0, CH_COMPASS_POINTS));
        const double y = ch_mix(area.y, vista->horizon, ch_random_between(&dice, 0, 0.55));
        canvas_fill(canvas, rect_at(x, y, ART_PIXEL, ART_PIXEL), starlight);
    }
    sprite_draw(canvas, vista->frame->view->art.near[SPRITE_MOON],
                ch_vec(sky_x(vista, CH_EAST + 0.5), area.y + 24), ART_PIXEL,
                &(struct image_style){.faded = 0.7 * vista->daylight});
}

static void paint_sky(const struct vista *vista, const struct canvas *canvas) {
    const struct rect area = vista->area;
    const double band_height = (vista->horizon - area.y) / SKY_BANDS;
    for (int band = 0; band < SKY_BANDS; band++) {
        const double top = area.y + ART_PIXEL * floor(band * band_height / ART_PIXEL);
        canvas_fill(canvas, rect_at(area.x, top, area.width, area.height), sky_colour(vista, band));
        for (int x = 0; x < area.width; x += 2 * ART_PIXEL) {
            canvas_fill(canvas, rect_at(area.x + x, top - ART_PIXEL, ART_PIXEL, ART_PIXEL),
                        sky_colour(vista, band));
        }
    }
    paint_heavens(vista, canvas);
    static const rgba snows[] = {0xCDD3EE, 0xDCE3F5, 0xE7EFF9, 0xF3F7FD};
    for (int band = 0; band < CH_COUNT(snows); band++) {
        const double top = vista->horizon + band * (band + 1) * ART_PIXEL;
        canvas_fill(canvas, rect_at(area.x, top, area.width, area.height), RGB(snows[band]));
    }
}

static void stand(struct vista *vista, ch_vec2 place, struct billboard billboard) {
    const double nearest = 0.55;
    const ch_vec2 away = ch_vec_subtract(place, vista->eye);
    billboard.depth = ch_vec_dot(away, vista->ahead);
    billboard.across = ch_vec_cross(vista->ahead, away);
    if (billboard.depth > nearest && fabs(billboard.across) < billboard.depth + 0.7 &&
        ch_vec_length(away) <= SIGHT_IN_CELLS && vista->count < MAX_BILLBOARDS) {
        vista->billboards[vista->count++] = billboard;
    }
}

static void stand_cell(struct vista *vista, ch_cell cell) {
    static const struct {
        int count;
        double size;
    } growths[CH_TERRAIN_COUNT] = {[CH_MOUNTAIN] = {1, 4},
                                   [CH_FOREST] = {7, 2.6},
                                   [CH_DOWNS] = {2, 4.5},
                                   [CH_FROZEN_WASTE] = {3, 4}};
    const ch_realm *realm = vista->frame->realm;
    const ch_terrain terrain = ch_realm_terrain(realm, cell);
    const int stronghold = ch_realm_stronghold_at(realm, cell);
    struct billboard billboard = {sprite_of_terrain(terrain), .size = 5};
    if (stronghold != CH_NONE) {
        billboard.size = realm->strongholds[stronghold].citadel ? 4.4 : 5;
        const ch_banner owner = frame_owner(vista->frame, stronghold);
        billboard.style = banner_style(owner);
        billboard.sprite_id = sprite_of_stronghold(realm, stronghold, owner);
    }
    if (terrain != CH_PLAINS && growths[terrain].count == 0) {
        stand(vista, cell_as_place(cell), billboard);
    }
    ch_random dice = scatter_dice(cell);
    for (int index = 0; index < growths[terrain].count; index++) {
        const double spread = terrain == CH_MOUNTAIN ? 0.15 : 0.42;
        const double x = cell.x + ch_random_between(&dice, -spread, spread);
        const double y = cell.y + ch_random_between(&dice, -spread, spread);
        if (terrain == CH_MOUNTAIN) {
            billboard.sprite_id = ch_random_chance(&dice, 0.6) ? SPRITE_PEAK : SPRITE_TWIN_PEAKS;
        } else if (terrain == CH_FOREST) {
            billboard.sprite_id = SPRITE_TALL_PINE;
        }
        billboard.size = growths[terrain].size;
        stand(vista, ch_vec(x, y), billboard);
    }
}

/* In a rank before their cell, so that neither walls nor comrades hide them. */
static void stand_actor(struct vista *vista, struct thing thing, struct billboard billboard) {
    static const double files[] = {-0.38, 0.38, -0.54, 0.54, -0.7, 0.7};
    const ch_vec2 right = {-vista->ahead.y, vista->ahead.x};
    ch_vec2 place = frame_place(vista->frame, thing);
    const bool is_with_him = ch_vec_distance(place, vista->eye) < 0.5;
    place = ch_vec_add(place, ch_vec_scale(vista->ahead, is_with_him ? 0.85 : -0.15));
    place = ch_vec_add(place, ch_vec_scale(right, files[thing.index % CH_COUNT(files)]));
    billboard.size = 1.9;
    stand(vista, place, billboard);
}

static void stand_actors(struct vista *vista) {
    const struct frame *frame = vista->frame;
    const ch_realm *realm = frame->realm;
    for (int index = 0; index < realm->lord_count && vista->count < MAX_ACTORS_SEEN; index++) {
        const ch_lord *lord = &frame->war.lords[index];
        if (index != frame->view->lord && frame_lord_lives(frame, index) && !lord->hidden) {
            stand_actor(
                vista, (struct thing){THING_LORD, index},
                (struct billboard){.sprite_id = sprite_of_lord(&realm->lords[index], lord->horse),
                                   .style = banner_style(banner_of_lord(&realm->lords[index]))});
        }
    }
    for (int index = 0; index < realm->regiment_count && vista->count < MAX_ACTORS_SEEN; index++) {
        const ch_cell cell = frame->war.regiments[index].cell;
        const double reach = SIGHT_IN_CELLS + realm->rules.points;
        if (fabs(cell.x - vista->eye.x) < reach && fabs(cell.y - vista->eye.y) < reach &&
            frame_regiment_units(frame, index) > 0) {
            const enum sprite_id sprite_id =
                sprite_of_regiment(realm->regiments[index].troop, false);
            stand_actor(vista, (struct thing){THING_REGIMENT, index},
                        (struct billboard){.sprite_id = sprite_id,
                                           .style = order_style(realm->regiments[index].order)});
        }
    }
}

static int compare_distance(const void *one, const void *other) {
    const struct billboard *first = one;
    const struct billboard *second = other;
    const int order = ch_sign(second->depth - first->depth);
    return order != 0 ? order : ch_sign(first->across - second->across);
}

static void draw_billboard(const struct vista *vista, const struct canvas *canvas,
                           const struct billboard *billboard) {
    const struct rect area = vista->area;
    const double ground = area.y + area.height - vista->horizon;
    const ch_vec2 feet = {area.x + area.width / 2 * (1 + billboard->across / billboard->depth),
                          vista->horizon + 0.75 * ground / billboard->depth};
    if (billboard->sprite_id == SPRITE_NONE) {
        const double width = area.width * 0.55 / billboard->depth;
        const struct rect water = rect_around(feet, width, width / 9 / sqrt(billboard->depth));
        canvas_ellipse(canvas, rect_inset(water, -1), COLOUR_WHITE);
        canvas_ellipse(canvas, water, COLOUR_LAKE);
        return;
    }
    /* True perspective would leave the distance too small to read. */
    const double size = billboard->size * area.height / 110 / pow(billboard->depth, 0.68);
    struct image_style style = billboard->style;
    style.tint = colour_fade(colour_mix(sky_colour(vista, 3), sky_colour(vista, 5), 0.5),
                             ch_max_real(0, 0.8 * (billboard->depth - 1) / SIGHT_IN_CELLS));
    sprite_draw(canvas, vista->frame->view->art.near[billboard->sprite_id], feet,
                size < 1 ? size : round(size * canvas->scale) / canvas->scale, &style);
}

static void draw_vista(struct vista *vista, const struct canvas *canvas) {
    struct panorama *panorama = &vista->frame->view->panorama;
    uint64_t key = CH_HASH_START;
    ch_hash_vec(&key, ch_vec(panorama->bearing, vista->daylight));
    struct canvas paint;
    if (layer_begin(&panorama->sky, canvas, vista->area, ART_PIXEL, key, &paint)) {
        paint_sky(vista, &paint);
    }
    panorama->sky.area = vista->area;
    layer_draw(&panorama->sky, canvas);
    stand_actors(vista);
    const ch_cell here = place_as_cell(vista->eye);
    for (int y = -SIGHT_IN_CELLS; y <= SIGHT_IN_CELLS; y++) {
        for (int x = -SIGHT_IN_CELLS; x <= SIGHT_IN_CELLS; x++) {
            stand_cell(vista, (ch_cell){here.x + x, here.y + y});
        }
    }
    qsort(vista->billboards, (size_t)vista->count, sizeof *vista->billboards, compare_distance);
    for (int index = 0; index < vista->count; index++) {
        draw_billboard(vista, canvas, &vista->billboards[index]);
    }
}

struct rect panorama_panel(const struct frame *frame, struct panel *panel, double height) {
    static const char *const directions[] = {"north", "north-east", "east", "south-east",
                                             "south", "south-west", "west", "north-west"};
    const struct thing thing = {THING_LORD, frame->view->lord};
    const ch_lord *lord = &frame->war.lords[thing.index];
    const double angle = frame->view->panorama.bearing * 2 * CH_PI / CH_COMPASS_POINTS;
    const ch_short_text heading =
        ch_short_print("%s %s", thing_name(frame->realm, thing).text,
                       frame_lord_lives(frame, thing.index) ? "sees" : "last saw");
    panel_section(panel, heading.text, directions[lord->facing]);
    struct vista vista = {.frame = frame,
                          .area = panel_row(panel, height),
                          .eye = frame_place(frame, thing),
                          .ahead = {sin(angle), -cos(angle)}};
    vista.horizon = vista.area.y + ART_PIXEL * round(height * 0.7 / ART_PIXEL);
    if (ch_campaign_is_day(frame->war.campaign)) {
        vista.daylight = sqrt((double)lord->time / CH_TIME_IN_A_DAY);
    }
    const struct canvas canvas = canvas_clipped(panel->ui->canvas, vista.area);
    draw_vista(&vista, &canvas);
    return vista.area;
}
