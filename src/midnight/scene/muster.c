/* Strongholds, regiments and lords: where each stands on screen, and how it looks. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

#include <string.h>

enum { STRIDE_TICKS = 6, CROWD = 1000, MOST_SAMPLED = 8000 };

enum {
    ARMY_HALF_WIDTH = 6, /* in its own pixels */
    COUNT_ROOM = 14,     /* in points */
};

#define COLOUR_DOOMDARK_COUNT RGB(0x8E1838)
#define COLOUR_SHADOW RGB(0x3A3F7A)

/* From afar, a lord at home behind walls is shown only when he matters to the user. */
static bool lord_is_shown(const struct moment *moment, int index) {
    const ch_lord *lord = &moment->war.lords[index];
    const struct view *view = moment->view;
    const bool is_at_home =
        !lord->recruited && ch_realm_stronghold_at(moment->realm, lord->cell) != CH_NONE;
    return !is_at_home || moment->detail == DETAIL_NEAR || moment->stage->editing ||
           index == view->lord || thing_equal(view->selected, (struct thing){THING_LORD, index}) ||
           (moment->war.campaign->commanding && ch_lord_sways(moment->realm, view->lord, index));
}

bool muster_shows(const struct moment *moment, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return true;
    }
    if (moment->view->plan_alone) {
        return false;
    }
    if (thing.kind == THING_LORD) {
        return moment_lord_lives(moment, thing.index) && lord_is_shown(moment, thing.index);
    }
    return moment->stage->editing || moment_regiment_units(moment, thing.index) > 0;
}

static const struct image *sprite_of(const struct moment *moment, struct thing thing) {
    const ch_realm *realm = moment->realm;
    const struct art *art = &moment->view->art;
    if (thing.kind == THING_WAYPOINT) {
        const int stronghold = realm->waypoints[thing.index].stronghold;
        return moment_walls(moment, stronghold, moment_owner(moment, stronghold));
    }
    if (thing.kind == THING_LORD) {
        const bool is_mounted = moment->war.lords[thing.index].horse;
        return art->near[picture_of_lord(&realm->lords[thing.index], is_mounted)];
    }
    const bool marches = moment->war.journal.regiments[thing.index].step_count > 0 &&
                         moment->night_time < MARCH_TICKS;
    const bool strides = marches && ((int)moment->night_time / STRIDE_TICKS + thing.index) % 2 == 0;
    return art->near[picture_of_regiment(realm->regiments[thing.index].troop, strides)];
}

/* At a stronghold the Free stand to the left of the walls and Doomdark's to the right. They step
   aside as they come into its cell. */
static ch_vec2 feet_of(const struct moment *moment, struct thing thing) {
    const ch_vec2 place = moment_place(moment, thing);
    const ch_cell cell = place_as_cell(place);
    const int stronghold = ch_realm_stronghold_at(moment->realm, cell);
    ch_vec2 feet = moment_feet(moment, place);
    if (thing.kind != THING_WAYPOINT && stronghold != CH_NONE && moment->detail > DETAIL_DOTS) {
        const double nearness = 1 - 2 * ch_max_real(fabs(place.x - cell.x), fabs(place.y - cell.y));
        const int walls = moment_walls(moment, stronghold, CH_BANNER_FREE)->width;
        const double aside = (walls / 2.0 + ARMY_HALF_WIDTH) * moment->pixel;
        feet.x += (thing.kind == THING_LORD ? -aside : aside) * nearness;
    }
    return feet;
}

struct rect muster_bounds(const struct moment *moment, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return waypoint_bounds(moment, thing.index);
    }
    return sprite_bounds(sprite_of(moment, thing), feet_of(moment, thing), moment->pixel);
}

/* Those of one kind who are nearer than this each way, in points, share a figure. It is the side of
   the grid's squares, so that a square holds one figure at most. */
static double stack_reach(const struct moment *moment, enum thing_kind kind) {
    const struct rect view = rect_inset(moment->stage->camera.view, -FIGURE_MARGIN);
    const double least = ch_max_real(view.width, view.height) / (MUSTER_GRID_SIDE - 3);
    const bool is_host = thing_count(moment->realm, kind) > CROWD ||
                         (kind == THING_REGIMENT && !moment->stage->editing);
    const double within_a_cell = 0.9 * ch_min_real(moment->cell_size.y, ART_PIXEL * CELL_HEIGHT);
    const double shoulder_to_shoulder = 2 * ARMY_HALF_WIDTH * moment->pixel + COUNT_ROOM;
    return ch_max_real(least, is_host && moment->detail < DETAIL_NEAR ? shoulder_to_shoulder
                                                                      : within_a_cell);
}

static struct figure *figure_within(struct muster *muster, ch_cell square, ch_vec2 feet,
                                    double reach) {
    for (int y = square.y - 1; y <= square.y + 1; y++) {
        for (int x = square.x - 1; x <= square.x + 1; x++) {
            if (muster->grid[y][x] == 0) {
                continue;
            }
            struct figure *figure = &muster->figures[muster->grid[y][x] - 1];
            if (fabs(figure->feet.x - feet.x) < reach && fabs(figure->feet.y - feet.y) < reach) {
                return figure;
            }
        }
    }
    return NULL;
}

static void enrol(const struct moment *moment, struct thing thing, double reach) {
    struct muster *muster = &moment->view->muster;
    const struct rect view = rect_inset(moment->stage->camera.view, -FIGURE_MARGIN);
    const ch_vec2 feet = feet_of(moment, thing);
    if (!rect_contains(view, feet)) {
        return;
    }
    const ch_cell square = {1 + (int)((feet.x - view.x) / reach),
                            1 + (int)((feet.y - view.y) / reach)};
    struct figure *stack = figure_within(muster, square, feet, reach);
    if (stack != NULL) {
        stack->count++;
    } else if (muster->count < MOST_FIGURES) {
        muster->figures[muster->count++] = (struct figure){
            thing, 1, feet, sprite_bounds(sprite_of(moment, thing), feet, moment->pixel)};
        muster->grid[square.y][square.x] = (int16_t)muster->count;
    }
}

/* `near` is in cells. It spares working out where one who is far out of sight stands. */
static bool may_be_seen(const struct moment *moment, struct thing thing, struct rect near) {
    if (thing.kind == THING_WAYPOINT) {
        return !waypoint_is_blob(moment, thing.index);
    }
    const ch_cell cell = thing.kind == THING_LORD ? moment->war.lords[thing.index].cell
                                                  : moment->war.regiments[thing.index].cell;
    return rect_contains(near, cell_as_place(cell)) && muster_shows(moment, thing);
}

static void gather_kind(const struct moment *moment, enum thing_kind kind) {
    const struct thing selected = moment->view->selected;
    const int count = thing_count(moment->realm, kind);
    const double reach = stack_reach(moment, kind);
    /* From far off, a sample of a great host looks the same as all of it. */
    const int stride = moment->detail == DETAIL_DOTS ? 1 + count / MOST_SAMPLED : 1;
    const struct rect near = rect_inset(camera_visible(&moment->stage->camera),
                                        -(moment->realm->rules.points + CH_MOST_LORD_STEPS));
    memset(moment->view->muster.grid, 0, sizeof moment->view->muster.grid);
    /* The selected one comes first, so that his stack stands just where he does. */
    if (selected.kind == kind && may_be_seen(moment, selected, near)) {
        enrol(moment, selected, reach);
    }
    for (struct thing thing = {kind, 0}; thing.index < count; thing.index += stride) {
        if (!thing_equal(thing, selected) && may_be_seen(moment, thing, near)) {
            enrol(moment, thing, reach);
        }
    }
}

static int compare_depth(const void *one, const void *other) {
    const struct figure *first = one;
    const struct figure *second = other;
    const int order = ch_sign(first->feet.y - second->feet.y);
    return order != 0 ? order : ch_sign(first->feet.x - second->feet.x);
}

void muster_gather(const struct moment *moment) {
    struct muster *muster = &moment->view->muster;
    muster->count = 0;
    gather_kind(moment, THING_WAYPOINT);
    gather_kind(moment, THING_LORD);
    gather_kind(moment, THING_REGIMENT);
    qsort(muster->figures, (size_t)muster->count, sizeof *muster->figures, compare_depth);
}

static struct image_style style_of(const struct moment *moment, struct thing thing) {
    const ch_war *war = &moment->war;
    if (thing.kind == THING_REGIMENT) {
        const int from = war->journal.regiments[thing.index].from.x;
        return (struct image_style){.flipped = war->regiments[thing.index].cell.x < from};
    }
    if (thing.kind == THING_LORD) {
        struct image_style style = banner_style(banner_of_lord(&moment->realm->lords[thing.index]));
        style.flipped = war->lords[thing.index].facing > CH_SOUTH;
        style.faded = war->lords[thing.index].hidden ? 0.55 : 0;
        return style;
    }
    const int stronghold = moment->realm->waypoints[thing.index].stronghold;
    const ch_banner owner = moment_owner(moment, stronghold);
    struct image_style style = banner_style(owner);
    if (owner != war->journal.owners_at_dusk[stronghold]) {
        const double glow = (CH_NIGHT_TICKS - moment->night_time) / (CH_NIGHT_TICKS - NEWS_TICK);
        style.tint = colour_fade(COLOUR_WHITE, ch_clamp_real(glow, 0, 1));
    }
    return style;
}

/* An oval of three bands suits the pixel art, and is far cheaper than a smooth one. */
static void draw_shadow(const struct canvas *canvas, const struct figure *figure) {
    const double width = figure->bounds.width * (figure->thing.kind == THING_WAYPOINT ? 1.35 : 0.9);
    const double band = round(width / 10);
    for (int row = -1; row <= 1; row++) {
        const ch_vec2 centre = {figure->feet.x, figure->feet.y - 1 + row * band};
        canvas_fill(canvas, rect_around(centre, row == 0 ? width : 0.7 * width, band),
                    colour_fade(COLOUR_SHADOW, 0.16));
    }
}

/* Shadows and counts would bury a crowd. */
static bool has_room_for_trimmings(const struct moment *moment) {
    return moment->view->muster.count < CROWD && moment->detail > DETAIL_DOTS;
}

void muster_draw(const struct moment *moment, const struct canvas *canvas) {
    const struct muster *muster = &moment->view->muster;
    for (int index = 0; index < muster->count && has_room_for_trimmings(moment); index++) {
        draw_shadow(canvas, &muster->figures[index]);
    }
    for (int index = 0; index < muster->count; index++) {
        const struct figure *figure = &muster->figures[index];
        const struct image_style style = style_of(moment, figure->thing);
        canvas_image(canvas, sprite_of(moment, figure->thing), figure->bounds, &style);
    }
}

/* At the figure's foot, on the side away from any walls that it stands by. */
static void draw_count(const struct moment *moment, const struct canvas *canvas,
                       const struct figure *figure) {
    const bool is_lord = figure->thing.kind == THING_LORD;
    const ch_number_text count = ch_number_format(figure->count, 0);
    const double width = text_width(canvas, FONT_SMALL, count.text) + 5;
    const double aside = figure->bounds.width / 2 + width / 2 - 2 * moment->pixel;
    const ch_vec2 centre = {figure->feet.x + (is_lord ? -aside : aside), figure->feet.y - 4};
    const struct rect pill = rect_around(centre, width, 12);
    canvas_round_rect(canvas, pill, 4, is_lord ? COLOUR_FREE_TAG : COLOUR_DOOMDARK_COUNT);
    text_draw(canvas, centre,
              (struct text_style){FONT_SMALL, COLOUR_WHITE, .alignment = ALIGN_CENTRE}, "%s",
              count.text);
    signs_avoid(moment, pill);
}

void muster_draw_counts(const struct moment *moment, const struct canvas *canvas) {
    const struct muster *muster = &moment->view->muster;
    for (int index = 0; index < muster->count && has_room_for_trimmings(moment); index++) {
        const struct figure *figure = &muster->figures[index];
        if (figure->count > 1 && figure->thing.kind != THING_WAYPOINT) {
            draw_count(moment, canvas, figure);
        }
    }
}
