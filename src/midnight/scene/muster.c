/* Strongholds, regiments and lords: where each stands on screen, how it looks, and which is meant
   by a click. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

#include "core/random.h"

#include <stdio.h>
#include <string.h>

enum {
    STRIDE_TICKS = 6,
    CROWD = 1000,
    MOST_SAMPLED = 8000,
    CLICK_MARGIN = 2,
    BRACKET_ROOM = 7,
    ARMY_HALF_WIDTH = 7
};

/* On a map seen whole, a number on every pair would bury the soldiers. */
enum { LEAST_STACK_FROM_AFAR = 5 };

static bool is_present(const struct moment *moment, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return true;
    }
    if (moment->view->plan_alone) {
        return false;
    }
    if (thing.kind == THING_LORD) {
        return moment_lord_lives(moment, thing.index);
    }
    return moment->stage->editing || moment_regiment_units(moment, thing.index) > 0;
}

static const struct image *sprite_of(const struct moment *moment, struct thing thing) {
    const ch_realm *realm = moment->realm;
    if (thing.kind == THING_WAYPOINT) {
        const int stronghold = realm->waypoints[thing.index].stronghold;
        return moment_sprite(
            moment, picture_of_stronghold(realm, stronghold, moment_owner(moment, stronghold)));
    }
    if (thing.kind == THING_LORD) {
        return moment_sprite(moment, picture_of_lord(&realm->lords[thing.index],
                                                     moment->war.lords[thing.index].horse));
    }
    const bool marches = moment->war.journal.regiments[thing.index].step_count > 0 &&
                         moment->night_time < MARCH_TICKS;
    const bool strides = marches && ((int)moment->night_time / STRIDE_TICKS + thing.index) % 2 == 0;
    return moment_sprite(moment, picture_of_regiment(realm->regiments[thing.index].troop, strides));
}

/* At a stronghold the Free stand to the left of the walls and Doomdark's to the right. They step
   aside as they come into its cell. */
static ch_vec2 feet_of(const struct moment *moment, struct thing thing) {
    const ch_vec2 place = moment_place(moment, thing);
    const ch_cell cell = {(int)(place.x + 0.5), (int)(place.y + 0.5)};
    const int stronghold = ch_realm_stronghold_at(moment->realm, cell);
    ch_vec2 feet = moment_point(moment, place);
    feet.y += FOOT_DROP * moment->pixel;
    if (stronghold != CH_NONE && moment->detail > DETAIL_DOTS) {
        const double nearness = 1 - 2 * ch_max_real(fabs(place.x - cell.x), fabs(place.y - cell.y));
        const struct image *walls =
            moment_sprite(moment, picture_of_stronghold(moment->realm, stronghold, CH_BANNER_FREE));
        /* The same for riders as for warriors, so that they make one stack. */
        const double aside =
            walls->width * moment->pixel / 2 + ARMY_HALF_WIDTH * moment_army_pixel(moment);
        feet.x += (thing.kind == THING_LORD ? -aside : aside) * nearness;
    }
    return feet;
}

struct rect muster_bounds(const struct moment *moment, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return waypoint_bounds(moment, thing.index);
    }
    return sprite_bounds(sprite_of(moment, thing), feet_of(moment, thing),
                         moment_army_pixel(moment));
}

/* The slot for those of one kind whose feet are within a few points of each other. */
static struct stack_slot *slot_at(const struct moment *moment, enum thing_kind kind, ch_vec2 feet) {
    const int side = 4096; /* more squares than any screen is wide */
    const double grain = thing_count(moment->realm, kind) > CROWD ? 20 : 3;
    const int column = (int)((feet.x + FIGURE_MARGIN) / grain);
    const int row = (int)((feet.y + FIGURE_MARGIN) / grain);
    const int spot = (row * side + column) * (THING_LORD + 1) + (int)kind;
    struct stack_slot *slots = moment->view->muster.slots;
    size_t slot = ch_scramble((uint64_t)spot) % STACK_SLOTS;
    while (slots[slot].spot != 0 && slots[slot].spot != spot) {
        slot = (slot + 1) % STACK_SLOTS;
    }
    if (slots[slot].spot == 0 && moment->view->muster.count < MOST_FIGURES) {
        slots[slot] = (struct stack_slot){spot, CH_NONE};
    }
    return &slots[slot];
}

static void enrol(const struct moment *moment, struct thing thing, ch_vec2 feet) {
    struct muster *muster = &moment->view->muster;
    if (!moment_shows(moment, feet, FIGURE_MARGIN)) {
        return;
    }
    struct stack_slot *slot = slot_at(moment, thing.kind, feet);
    if (slot->spot == 0) {
        return;
    }
    if (slot->figure == CH_NONE) {
        slot->figure = muster->count++;
        muster->figures[slot->figure].count = 0;
    }
    struct figure *figure = &muster->figures[slot->figure];
    if (figure->count++ == 0 || thing_equal(thing, moment->view->selected)) {
        figure->thing = thing;
        figure->bounds =
            sprite_bounds(sprite_of(moment, thing), feet,
                          thing.kind == THING_WAYPOINT ? moment->pixel : moment_army_pixel(moment));
    }
}

static void enrol_armies(const struct moment *moment, enum thing_kind kind) {
    const int count = thing_count(moment->realm, kind);
    /* From far off, a sample of a great host looks the same as all of it. */
    const int stride = moment->detail == DETAIL_DOTS ? 1 + count / MOST_SAMPLED : 1;
    const struct rect near = rect_inset(camera_visible(&moment->stage->camera),
                                        -(moment->realm->rules.points + CH_MOST_LORD_STEPS));
    for (struct thing thing = {kind, 0}; thing.index < count; thing.index += stride) {
        const ch_cell cell = kind == THING_LORD ? moment->war.lords[thing.index].cell
                                                : moment->war.regiments[thing.index].cell;
        if (rect_contains(near, cell_as_place(cell)) && is_present(moment, thing)) {
            enrol(moment, thing, feet_of(moment, thing));
        }
    }
}

static int compare_depth(const void *one, const void *other) {
    const struct figure *first = one;
    const struct figure *second = other;
    const int order = ch_sign(first->bounds.y + first->bounds.height -
                              (second->bounds.y + second->bounds.height));
    return order != 0 ? order : ch_sign(first->bounds.x - second->bounds.x);
}

void muster_gather(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    struct muster *muster = &moment->view->muster;
    muster->count = 0;
    memset(muster->slots, 0, sizeof muster->slots);
    for (int index = 0; index < realm->stronghold_count && !moment->view->plan_alone; index++) {
        const ch_vec2 point = moment_cell_point(moment, realm->strongholds[index].cell);
        enrol(moment, (struct thing){THING_WAYPOINT, realm->strongholds[index].waypoint},
              ch_vec(point.x, point.y + FOOT_DROP * moment->pixel));
    }
    enrol_armies(moment, THING_LORD);
    enrol_armies(moment, THING_REGIMENT);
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

static void draw_shadow(const struct canvas *canvas, const struct figure *figure) {
    const struct rect bounds = figure->bounds;
    const double width = bounds.width * (figure->thing.kind == THING_WAYPOINT ? 1.35 : 0.9);
    const ch_vec2 feet = {bounds.x + bounds.width / 2, bounds.y + bounds.height - 1};
    /* An oval of three bands suits the pixel art, and is far cheaper than a smooth one. */
    const double band = round(width / 10);
    for (int row = -1; row <= 1; row++) {
        canvas_fill(
            canvas,
            rect_around(ch_vec(feet.x, feet.y + row * band), row == 0 ? width : 0.7 * width, band),
            colour_fade(RGB(0x3A3F7A), 0.16));
    }
}

static void draw_stack_size(const struct canvas *canvas, const struct figure *figure,
                            bool is_selected) {
    char text[16];
    snprintf(text, sizeof text, "%d", figure->count);
    const struct rect bounds = rect_inset(figure->bounds, is_selected ? -BRACKET_ROOM : 0);
    const struct rect pill = rect_at(bounds.x + bounds.width - 1, rect_centre(bounds).y - 6,
                                     text_width(canvas, FONT_SMALL, text) + 5, 12);
    canvas_round_rect(canvas, pill, 4,
                      figure->thing.kind == THING_LORD ? COLOUR_FREE_TAG : RGB(0x8E1838));
    text_draw(canvas, rect_centre(pill),
              (struct text_style){FONT_SMALL, COLOUR_WHITE, .alignment = ALIGN_CENTRE}, "%s", text);
}

void muster_draw(const struct moment *moment, const struct canvas *canvas) {
    const struct muster *muster = &moment->view->muster;
    const bool has_room = muster->count < CROWD && moment->detail > DETAIL_DOTS;
    for (int index = 0; index < muster->count && has_room; index++) {
        draw_shadow(canvas, &muster->figures[index]);
    }
    for (int index = 0; index < muster->count; index++) {
        const struct figure *figure = &muster->figures[index];
        const struct image_style style = style_of(moment, figure->thing);
        canvas_image(canvas, sprite_of(moment, figure->thing), figure->bounds, &style);
    }
    const int least_counted = moment->detail == DETAIL_NEAR ? 2 : LEAST_STACK_FROM_AFAR;
    for (int index = 0; index < muster->count && has_room; index++) {
        const struct figure *figure = &muster->figures[index];
        const bool is_selected = thing_equal(figure->thing, moment->view->selected);
        if (figure->count >= (is_selected ? 2 : least_counted)) {
            draw_stack_size(canvas, figure, is_selected);
        }
    }
}

/* How far `point` is from the thing's middle, or INFINITY when it is not on it. */
static double miss(const struct moment *moment, struct thing thing, ch_vec2 point) {
    if (!is_present(moment, thing)) {
        return INFINITY;
    }
    const struct rect bounds = rect_inset(muster_bounds(moment, thing), -CLICK_MARGIN);
    return rect_contains(bounds, point) ? ch_vec_distance(rect_centre(bounds), point) : INFINITY;
}

struct thing muster_find(const struct moment *moment, enum thing_kind kind, ch_vec2 point) {
    struct thing best = {THING_NONE, 0};
    double least = INFINITY;
    for (struct thing thing = {kind, 0}; thing.index < thing_count(moment->realm, kind);
         thing.index++) {
        const double distance = miss(moment, thing, point);
        if (distance < least) {
            least = distance;
            best = thing;
        }
    }
    return best;
}

/* The editor changes a line at a time, so there the regiments of one line are one thing. */
static bool is_another(const struct moment *moment, struct thing thing, struct thing selected) {
    const ch_realm_regiment *regiments = moment->realm->regiments;
    return !moment->stage->editing || thing.kind != THING_REGIMENT || selected.kind != thing.kind ||
           regiments[thing.index].record != regiments[selected.index].record;
}

/* The next after `from` that lies at `point`, going round all things. At worst, `from` itself. */
static struct thing next_at(const struct moment *moment, struct thing from, ch_vec2 point) {
    struct thing thing = from;
    do {
        thing.index++;
        while (thing.index >= thing_count(moment->realm, thing.kind)) {
            thing = (struct thing){thing.kind % THING_LORD + 1, 0};
        }
    } while (!thing_equal(thing, from) &&
             !(miss(moment, thing, point) < INFINITY && is_another(moment, thing, from)));
    return thing;
}

struct thing muster_pick(const struct moment *moment, ch_vec2 point) {
    const struct thing selected = moment->view->selected;
    if (selected.kind != THING_NONE && miss(moment, selected, point) < INFINITY) {
        return next_at(moment, selected, point);
    }
    struct thing best = {THING_NONE, 0};
    for (enum thing_kind kind = THING_WAYPOINT; kind <= THING_LORD; kind++) {
        const struct thing found = muster_find(moment, kind, point);
        if (found.kind != THING_NONE &&
            (best.kind == THING_NONE || miss(moment, found, point) < miss(moment, best, point))) {
            best = found;
        }
    }
    return best;
}
