/* Flags, lines, battles and the selection. */
#include "midnight/scene/marks.h"

#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

enum { BURST_POINTS = 20, BURST_TICKS = 6 };

/* In a frame, so that a great realm does not stall it. The length is in points. */
enum { MAX_MARKS = 300, MAX_LINE_LENGTH = 30000 };

#define COLOUR_FLAG RGB(0xF08A1C)

/* Each flagged cell, inside the square from which regiments see it. */
static void draw_flags(const struct moment *moment, const struct canvas *canvas) {
    const ch_journal *journal = &moment->war.journal;
    const double cells = 2 * moment->realm->rules.sight + 1;
    const bool is_filled = moment->realm->rules.sight <= 2;
    int drawn = 0;
    for (int index = 0; index < journal->counts->flags && drawn < MAX_MARKS; index++) {
        const struct rect cell = moment_cell_rect(moment, journal->flags[index]);
        const struct rect seen =
            rect_around(rect_centre(cell), cell.width * cells, cell.height * cells);
        if (rect_overlaps(seen, moment->context->camera.view)) {
            drawn++;
            if (is_filled) {
                canvas_fill(canvas, seen, colour_fade(COLOUR_FLAG, 0.14));
            }
            canvas_frame(canvas, seen, 1, colour_fade(COLOUR_FLAG, 0.55));
            canvas_fill(canvas, cell, colour_fade(COLOUR_FLAG, 0.3));
            canvas_frame(canvas, rect_inset(cell, -2), 2, COLOUR_FLAG);
        }
    }
}

/* One for each figure. A regiment that waits for its flag has a dotted line. */
static void draw_target_lines(const struct moment *moment, const struct canvas *canvas) {
    const struct muster *muster = &moment->view->muster;
    double length = 0;
    for (int index = 0; index < muster->count && length < MAX_LINE_LENGTH; index++) {
        const struct figure *figure = &muster->figures[index];
        ch_vec2 goal;
        if (figure->thing.kind == THING_REGIMENT &&
            moment_regiment_goal(moment, figure->thing.index, &goal)) {
            const bool waits =
                moment->war.journal.regiments[figure->thing.index].halted == CH_HALTS_UNCALLED;
            const ch_vec2 from = rect_centre(figure->bounds);
            const ch_vec2 to = moment_point(moment, goal);
            length += ch_min_real(ch_vec_distance(from, to), moment->context->camera.view.height);
            canvas_line(canvas, from, to,
                        (struct stroke){1, colour_fade(COLOUR_DARK_TAG, 0.45), 2, waits ? 4 : 0});
        }
    }
}

static void draw_field_of_view(const struct moment *moment, const struct canvas *canvas) {
    const struct view *view = moment->view;
    const double cells = 5;
    const ch_vec2 eye = moment_place(moment, (struct thing){THING_LORD, view->lord});
    ch_vec2 corners[6] = {moment_point(moment, eye)};
    for (int index = 1; index < CH_COUNT(corners); index++) {
        const double angle = (view->panorama.bearing + (index - 3) / 2.0) * CH_PI / 4;
        corners[index] =
            moment_point(moment, ch_vec(eye.x + cells * sin(angle), eye.y - cells * cos(angle)));
    }
    canvas_polygon(canvas, corners, CH_COUNT(corners), colour_fade(COLOUR_FREE, 0.16));
}

static void draw_regiment_line(const struct moment *moment, const struct canvas *canvas,
                               struct thing regiment) {
    ch_vec2 goal;
    if (!moment_regiment_goal(moment, regiment.index, &goal)) {
        return;
    }
    const double radius = (moment->detail == DETAIL_FAR ? 6 : 8) * moment->pixel;
    const ch_vec2 from = rect_centre(muster_bounds(moment, regiment));
    const ch_vec2 centre = moment_point(moment, goal);
    const double inside = radius / ch_max_real(radius, ch_vec_distance(from, centre));
    const ch_vec2 ends[] = {from, ch_vec_mix(centre, from, inside)};
    if (moment->war.journal.regiments[regiment.index].halted == CH_HALTS_UNCALLED) {
        canvas_line(canvas, ends[0], ends[1], (struct stroke){5, COLOUR_INK, 0, 8});
        canvas_line(canvas, ends[0], ends[1], (struct stroke){3, COLOUR_GOLD, 0, 8});
    } else {
        selection_path(canvas, ends, CH_COUNT(ends));
    }
    canvas_arc(canvas, centre, radius, 0, 1, (struct stroke){.width = 4.5, COLOUR_INK});
    canvas_arc(canvas, centre, radius, 0, 1, (struct stroke){.width = 2.5, COLOUR_GOLD});
    signs_avoid(moment, rect_around(centre, 2 * radius + 4, 2 * radius + 4));
}

static bool selection_is_shown(const struct moment *moment) {
    const struct thing selected = moment->view->selected;
    return selected.kind == THING_WAYPOINT ||
           (selected.kind != THING_NONE && !moment->view->plan_alone);
}

/* Signs keep off it, which leaves room for the editor's handle too. */
static void draw_way_on(const struct moment *moment, const struct canvas *canvas, struct bow bow) {
    const double clearance = 14;
    bow_draw_chosen(canvas, bow);
    for (int index = 1; index < BOW_POINTS; index++) {
        signs_avoid(moment, rect_around(bow.points[index], clearance, clearance));
    }
}

static void draw_selected_lines(const struct moment *moment, const struct canvas *canvas) {
    const struct thing selected = moment->view->selected;
    if (selected.kind == THING_REGIMENT && moment_regiment_units(moment, selected.index) > 0) {
        draw_regiment_line(moment, canvas, selected);
    }
    for (int way = 0; way < CH_WAYS_ON && selected.kind == THING_WAYPOINT; way++) {
        const int next = moment->realm->waypoints[selected.index].next[way];
        if (next != selected.index) {
            draw_way_on(moment, canvas, bow_of_leg(moment, selected.index, next));
        }
    }
}

void marks_draw_under(const struct moment *moment, const struct canvas *canvas) {
    const struct view *view = moment->view;
    if (moment->context->overlays[OVERLAY_FLAGS]) {
        draw_flags(moment, canvas);
    }
    if (moment->context->overlays[OVERLAY_TARGETS]) {
        draw_target_lines(moment, canvas);
    }
    if (view->lord != CH_NONE && moment_lord_lives(moment, view->lord) && !view->plan_alone &&
        !moment->context->editing) {
        draw_field_of_view(moment, canvas);
    }
    if (selection_is_shown(moment)) {
        draw_selected_lines(moment, canvas);
    }
}

static void draw_star(const struct canvas *canvas, ch_vec2 centre, double radius, rgba colour) {
    ch_vec2 points[BURST_POINTS];
    for (int index = 0; index < BURST_POINTS; index++) {
        const double angle = 2 * CH_PI * index / BURST_POINTS;
        const double reach = index % 2 == 0 ? radius : radius * 0.76;
        points[index] = ch_vec(centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    canvas_polygon(canvas, points, BURST_POINTS, colour);
}

/* What stands in the battle's cell: its stronghold, or else an army. */
static struct rect battlefield(const struct moment *moment, const ch_battle_report *battle) {
    if (battle->stronghold != CH_NONE) {
        return waypoint_bounds(moment, moment->realm->strongholds[battle->stronghold].waypoint);
    }
    return sprite_bounds(moment->view->art.near[PICTURE_LORD],
                         moment_feet(moment, cell_as_place(battle->cell)), moment->pixel);
}

/* It flares up white-hot, and takes the Free's blue if they have won. */
static void draw_battle(const struct moment *moment, const struct canvas *canvas,
                        const ch_battle_report *battle) {
    const double age = ch_min_real((moment->night_time - BATTLE_TICK) / BURST_TICKS, 2);
    const double swell = age < 1 ? 1.3 * age : ch_mix(1.3, 1, age - 1);
    const bool is_won = moment->news_is_out && battle->victor == CH_VICTOR_FREE;
    const rgba colour = is_won ? COLOUR_FREE : COLOUR_BATTLE;
    if (moment->detail == DETAIL_DOTS) {
        const ch_vec2 centre = moment_cell_point(moment, battle->cell);
        canvas_fill(canvas, rect_around(centre, 4 * swell, 4 * swell), colour);
        return;
    }
    const double radius = moment->detail == DETAIL_NEAR ? 15 : 5 + 2 * moment->pixel;
    struct rect spot;
    if (!signs_claim_badge(moment, battlefield(moment, battle), 2 * radius, &spot)) {
        return;
    }
    const ch_vec2 centre = rect_centre(spot);
    draw_star(canvas, centre, radius * swell + 1.5, COLOUR_INK);
    draw_star(canvas, centre, radius * swell, colour_mix(COLOUR_GOLD, colour, age / 2));
    if (age >= 1) {
        const double size = moment->detail == DETAIL_NEAR ? 14 : 7;
        canvas_image(canvas, moment->view->art.near[PICTURE_SWORDS],
                     rect_around(centre, size, size), NULL);
    }
}

void marks_draw_battles(const struct moment *moment, const struct canvas *canvas) {
    if (moment->view->plan_alone || moment->night_time <= BATTLE_TICK) {
        return;
    }
    const ch_journal *journal = &moment->war.journal;
    int drawn = 0;
    for (int index = 0; index < journal->counts->battles && drawn < MAX_MARKS; index++) {
        const ch_battle_report *battle = &journal->battles[index];
        if (moment_shows(moment, moment_cell_point(moment, battle->cell), FIGURE_MARGIN)) {
            drawn += moment->detail > DETAIL_DOTS;
            draw_battle(moment, canvas, battle);
        }
    }
}

static void draw_treasure(const struct moment *moment, const struct canvas *canvas,
                          enum picture picture, ch_vec2 place) {
    const struct image *sprite = moment->view->art.near[picture];
    const ch_vec2 point = moment_point(moment, place);
    const struct rect bounds =
        sprite_bounds(sprite, ch_vec(point.x, point.y - 6 * moment->pixel), moment->pixel);
    canvas_image(canvas, sprite, bounds, NULL);
    signs_avoid(moment, bounds);
}

static void draw_treasures(const struct moment *moment, const struct canvas *canvas) {
    const ch_story *story = &moment->realm->story;
    const ch_war_state *state = moment->war.state;
    if (state->crown_taken) {
        draw_treasure(moment, canvas, PICTURE_CROWN,
                      moment_place(moment, (struct thing){THING_LORD, story->heir}));
    } else if (story->has_crown) {
        draw_treasure(moment, canvas, PICTURE_CROWN, cell_as_place(story->crown));
    }
    if (state->ring_dropped && !moment_lord_lives(moment, story->leader)) {
        draw_treasure(moment, canvas, PICTURE_RING,
                      cell_as_place(moment->war.lords[story->leader].cell));
    }
}

static struct rect bracketed(const struct moment *moment) {
    return rect_inset(muster_bounds(moment, moment->view->selected), -BRACKET_GAP);
}

void marks_draw_over(const struct moment *moment, const struct canvas *canvas) {
    if (!moment->view->plan_alone) {
        draw_treasures(moment, canvas);
    }
    if (selection_is_shown(moment)) {
        selection_brackets(canvas, bracketed(moment));
        signs_avoid(moment, bracketed(moment));
    }
}

void marks_draw_tags(const struct moment *moment, const struct canvas *canvas) {
    struct view *view = moment->view;
    const ch_story *story = &moment->realm->story;
    if (selection_is_shown(moment)) {
        signs_draw_tag(moment, canvas, rect_inset(bracketed(moment), -1),
                       &view->signs.selection_side, COLOUR_GOLD,
                       thing_name(moment->realm, view->selected).text);
    }
    if (moment->war.state->crown_taken && story->has_lake && !view->plan_alone) {
        signs_draw_tag(moment, canvas, moment_cell_rect(moment, story->lake), NULL, COLOUR_FREE_TAG,
                       "Bring the crown here");
    }
}
