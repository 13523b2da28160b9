/* Strongholds, regiments and lords: where each stands on screen, and how it looks. */
#include "midnight/scene/view.h"

enum { STRIDE_TICKS = 6, MAX_SAMPLED = 8000 };

enum {
    ARMY_HALF_WIDTH = 6, /* in its own pixels */
    COUNT_ROOM = 18,     /* in points */
};

#define COLOUR_SHADOW RGB(0x3A3F7A)

/* From afar, a lord at home behind walls is shown only when he matters to the user. */
static bool lord_is_shown(const struct frame *frame, int index) {
    const ch_lord *lord = &frame->war.lords[index];
    const struct view *view = frame->view;
    const bool is_at_home =
        !lord->recruited && ch_realm_stronghold_at(frame->realm, lord->cell) != CH_NONE;
    return !is_at_home || frame->detail == DETAIL_NEAR || frame->context->editing ||
           index == view->lord || thing_equal(view->selected, (struct thing){THING_LORD, index}) ||
           (frame->war.campaign->commanding && ch_lord_sways(frame->realm, view->lord, index));
}

bool actors_shows(const struct frame *frame, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return true;
    }
    if (frame->view->plan_alone) {
        return false;
    }
    if (thing.kind == THING_LORD) {
        return frame_lord_lives(frame, thing.index) && lord_is_shown(frame, thing.index);
    }
    return frame->context->editing || frame_regiment_units(frame, thing.index) > 0;
}

static const struct image *sprite_of(const struct frame *frame, struct thing thing) {
    const ch_realm *realm = frame->realm;
    const struct art *art = &frame->view->art;
    if (thing.kind == THING_WAYPOINT) {
        const int stronghold = realm->waypoints[thing.index].stronghold;
        return frame_walls(frame, stronghold, frame_owner(frame, stronghold));
    }
    if (thing.kind == THING_LORD) {
        const bool is_mounted = frame->war.lords[thing.index].horse;
        return art->near[sprite_of_lord(&realm->lords[thing.index], is_mounted)];
    }
    const bool marches =
        frame->war.journal.regiments[thing.index].step_count > 0 && frame->night_time < MARCH_TICKS;
    const bool strides = marches && ((int)frame->night_time / STRIDE_TICKS + thing.index) % 2 == 0;
    return art->near[sprite_of_regiment(realm->regiments[thing.index].troop, strides)];
}

/* At a stronghold the Free stand to the left of the walls and Doomdark's to the right. They step
   aside as they come into its cell. */
static ch_vec2 feet_at(const struct frame *frame, enum thing_kind kind, ch_vec2 place) {
    const ch_cell cell = place_as_cell(place);
    const int stronghold = ch_realm_stronghold_at(frame->realm, cell);
    ch_vec2 feet = frame_feet(frame, place);
    if (kind != THING_WAYPOINT && stronghold != CH_NONE && frame->detail > DETAIL_DOTS) {
        const double nearness = 1 - 2 * ch_max_real(fabs(place.x - cell.x), fabs(place.y - cell.y));
        const int walls = frame_walls(frame, stronghold, CH_BANNER_FREE)->width;
        const double aside = (walls / 2.0 + ARMY_HALF_WIDTH) * frame->pixel;
        feet.x += (kind == THING_LORD ? -aside : aside) * nearness;
    }
    return feet;
}

struct rect actors_bounds(const struct frame *frame, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return waypoint_bounds(frame, thing.index);
    }
    const ch_vec2 feet = feet_at(frame, thing.kind, frame_place(frame, thing));
    return sprite_bounds(sprite_of(frame, thing), feet, frame->pixel);
}

/* So many that neighbours share a figure wherever they are. */
static bool is_crowd(const struct frame *frame, enum thing_kind kind) {
    if (kind == THING_WAYPOINT) {
        return frame->realm->stronghold_count > CROWD && frame->detail < DETAIL_FAR;
    }
    return thing_count(frame->realm, kind) > CROWD && frame->detail < DETAIL_NEAR;
}

static bool marches_in_bands(const struct frame *frame) {
    return frame->detail < DETAIL_NEAR && !frame->context->editing &&
           !is_crowd(frame, THING_REGIMENT);
}

/* Where a thing is drawn now, and where it will be when tonight's march is over. */
struct footing {
    ch_vec2 now;
    ch_vec2 halt;
};

static struct footing footing_of(const struct frame *frame, struct thing thing) {
    struct actors *actors = &frame->view->actors;
    const ch_vec2 feet = feet_at(frame, thing.kind, frame_place(frame, thing));
    if (thing.kind != THING_REGIMENT || is_crowd(frame, thing.kind)) {
        return (struct footing){feet, feet};
    }
    const ch_cell dusk_cell = frame->war.journal.regiments[thing.index].from;
    const ch_cell dawn_cell = frame->war.regiments[thing.index].cell;
    const ch_vec2 dawn = feet_at(frame, thing.kind, cell_as_place(dawn_cell));
    if (!marches_in_bands(frame)) {
        return (struct footing){feet, dawn};
    }
    const ch_vec2 dusk = feet_at(frame, thing.kind, cell_as_place(dusk_cell));
    const ch_vec2 from = stacks_snap(&actors->dusk_bands, dusk);
    const ch_vec2 to = stacks_snap(&actors->dawn_bands, dawn);
    const bool is_selected = thing_equal(thing, frame->view->selected);
    return (struct footing){is_selected ? feet : ch_vec_mix(from, to, frame_march(frame)), to};
}

/* The figures of its kind begin at `first`, in the order of their stacks. */
static void enrol(const struct frame *frame, struct thing thing, int first) {
    struct actors *actors = &frame->view->actors;
    const struct footing feet = footing_of(frame, thing);
    const int stack = stacks_join(&actors->figure_stacks, feet.now);
    if (stack == CH_NONE || first + stack >= MAX_FIGURES) {
        return;
    }
    if (first + stack == actors->count) {
        const bool is_still = frame->context->paused || frame->context->headless;
        actors->figures[actors->count++] = (struct figure){
            .thing = thing,
            .feet = feet.now,
            .bounds = sprite_bounds(sprite_of(frame, thing), feet.now, frame->pixel),
            .to_go = is_still ? ch_vec(0, 0) : ch_vec_subtract(feet.halt, feet.now),
        };
    }
    actors->figures[first + stack].count++;
    if (thing.kind == THING_REGIMENT) {
        actors->figures[first + stack].orders |= 1U << frame->realm->regiments[thing.index].order;
    }
}

static void clear_huddles(const struct frame *frame, enum thing_kind kind) {
    struct actors *actors = &frame->view->actors;
    const struct rect area = rect_inset(frame->context->camera.view, -FIGURE_MARGIN);
    const double figure_width = 2 * ARMY_HALF_WIDTH * frame->pixel;
    const double band_reach = figure_width + COUNT_ROOM;
    double stack_reach = is_crowd(frame, kind) ? band_reach : 0.9 * frame->cell_size.y;
    if (kind == THING_REGIMENT && marches_in_bands(frame)) {
        stacks_clear(&actors->dusk_bands, area, band_reach);
        stacks_clear(&actors->dawn_bands, area, band_reach);
        stack_reach = band_reach / 2;
    }
    stacks_clear(&actors->figure_stacks, area, stack_reach);
}

/* `near` is in cells. It spares working out where one who is far out of sight stands. */
static bool may_be_seen(const struct frame *frame, struct thing thing, struct rect near) {
    if (thing.kind == THING_WAYPOINT) {
        return !waypoint_is_blob(frame, thing.index);
    }
    const ch_cell cell = thing.kind == THING_LORD ? frame->war.lords[thing.index].cell
                                                  : frame->war.regiments[thing.index].cell;
    return rect_contains(near, cell_as_place(cell)) && actors_shows(frame, thing);
}

static void gather_kind(const struct frame *frame, enum thing_kind kind) {
    const struct thing selected = frame->view->selected;
    const int count = thing_count(frame->realm, kind);
    const int first = frame->view->actors.count;
    /* From far off, a sample of a great host looks the same as all of it. */
    const int stride = frame->detail == DETAIL_DOTS ? 1 + count / MAX_SAMPLED : 1;
    const struct rect near = rect_inset(camera_visible(&frame->context->camera),
                                        -(frame->realm->rules.points + CH_MAX_LORD_STEPS));
    clear_huddles(frame, kind);
    /* The selected one comes first, so that his stack stands just where he does. */
    if (selected.kind == kind && may_be_seen(frame, selected, near)) {
        enrol(frame, selected, first);
    }
    for (struct thing thing = {kind, 0}; thing.index < count; thing.index += stride) {
        if (!thing_equal(thing, selected) && may_be_seen(frame, thing, near)) {
            enrol(frame, thing, first);
        }
    }
}

static int compare_depth(const void *one, const void *other) {
    const struct figure *first = one;
    const struct figure *second = other;
    const int order = ch_sign(first->feet.y - second->feet.y);
    return order != 0 ? order : ch_sign(first->feet.x - second->feet.x);
}

void actors_gather(const struct frame *frame) {
    struct actors *actors = &frame->view->actors;
    actors->count = 0;
    gather_kind(frame, THING_WAYPOINT);
    gather_kind(frame, THING_LORD);
    gather_kind(frame, THING_REGIMENT);
    qsort(actors->figures, (size_t)actors->count, sizeof *actors->figures, compare_depth);
}

static struct image_style style_of(const struct frame *frame, struct thing thing) {
    const ch_war *war = &frame->war;
    if (thing.kind == THING_REGIMENT) {
        struct image_style style = order_style(frame->realm->regiments[thing.index].order);
        style.flipped =
            war->regiments[thing.index].cell.x < war->journal.regiments[thing.index].from.x;
        return style;
    }
    if (thing.kind == THING_LORD) {
        struct image_style style = banner_style(banner_of_lord(&frame->realm->lords[thing.index]));
        style.flipped = war->lords[thing.index].facing > CH_SOUTH;
        style.faded = war->lords[thing.index].hidden ? 0.55 : 0;
        return style;
    }
    const int stronghold = frame->realm->waypoints[thing.index].stronghold;
    const ch_banner owner = frame_owner(frame, stronghold);
    struct image_style style = banner_style(owner);
    if (owner != war->journal.owners_at_dusk[stronghold]) {
        const double glow = (CH_NIGHT_TICKS - frame->night_time) / (CH_NIGHT_TICKS - NEWS_TICK);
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

bool actors_have_room(const struct frame *frame) {
    return frame->view->actors.count < CROWD && frame->detail > DETAIL_DOTS;
}

void midnight_draw_actors(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    for (int index = 0; index < actors->count && actors_have_room(frame); index++) {
        draw_shadow(canvas, &actors->figures[index]);
    }
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        const struct image_style style = style_of(frame, figure->thing);
        canvas_image(canvas, sprite_of(frame, figure->thing), figure->bounds, &style);
    }
}
