/* Flags, lines, battles and the selection. */

#include "midnight/scene/view.h"

enum { BURST_POINTS = 20, BURST_TICKS = 6 };

/* In a frame, so that a great realm does not stall it. The length is in points. */
enum { MAX_MARKS = 300, MAX_LINE_LENGTH = 30000 };

#define COLOUR_FLAG RGB(0xF08A1C)

/* Each flagged cell, inside the square from which regiments see it. */
static void draw_flags(const struct frame *frame, const struct canvas *canvas) {
    const ch_journal *journal = &frame->war.journal;
    const double cells = 2 * frame->realm->rules.sight + 1;
    const bool is_filled = frame->realm->rules.sight <= 2;
    int drawn = 0;
    for (int index = 0; index < journal->counts->flags && drawn < MAX_MARKS; index++) {
        const struct rect cell = frame_cell_rect(frame, journal->flags[index]);
        const struct rect seen =
            rect_around(rect_centre(cell), cell.width * cells, cell.height * cells);
        if (rect_overlaps(seen, frame->context->camera.view)) {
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
static void draw_target_lines(const struct frame *frame, const struct canvas *canvas) {
    const struct actors *actors = &frame->view->actors;
    double length = 0;
    for (int index = 0; index < actors->count && length < MAX_LINE_LENGTH; index++) {
        const struct figure *figure = &actors->figures[index];
        ch_vec2 goal;
        if (figure->thing.kind == THING_REGIMENT &&
            frame_regiment_goal(frame, figure->thing.index, &goal)) {
            const bool waits =
                frame->war.journal.regiments[figure->thing.index].halted == CH_HALTS_UNCALLED;
            const ch_vec2 from = rect_centre(figure->bounds);
            const ch_vec2 to = frame_point(frame, goal);
            length += ch_min_real(ch_vec_distance(from, to), frame->context->camera.view.height);
            canvas_line(canvas, from, to,
                        (struct stroke){1, colour_fade(COLOUR_DARK_TAG, 0.45), 2, waits ? 4 : 0});
        }
    }
}

static void draw_field_of_view(const struct frame *frame, const struct canvas *canvas) {
    const struct view *view = frame->view;
    const double cells = 5;
    const ch_vec2 eye = frame_place(frame, (struct thing){THING_LORD, view->lord});
    ch_vec2 corners[6] = {frame_point(frame, eye)};
    for (int index = 1; index < CH_COUNT(corners); index++) {
        const double angle = (view->panorama.bearing + (index - 3) / 2.0) * CH_PI / 4;
        corners[index] =
            frame_point(frame, ch_vec(eye.x + cells * sin(angle), eye.y - cells * cos(angle)));
    }
    canvas_polygon(canvas, corners, CH_COUNT(corners), colour_fade(COLOUR_FREE, 0.16));
}

static void draw_regiment_line(const struct frame *frame, const struct canvas *canvas,
                               struct thing regiment) {
    ch_vec2 goal;
    if (!frame_regiment_goal(frame, regiment.index, &goal)) {
        return;
    }
    const double radius = (frame->detail == DETAIL_FAR ? 6 : 8) * frame->pixel;
    const ch_vec2 from = rect_centre(actors_bounds(frame, regiment));
    const ch_vec2 centre = frame_point(frame, goal);
    const double inside = radius / ch_max_real(radius, ch_vec_distance(from, centre));
    const ch_vec2 ends[] = {from, ch_vec_mix(centre, from, inside)};
    if (frame->war.journal.regiments[regiment.index].halted == CH_HALTS_UNCALLED) {
        canvas_line(canvas, ends[0], ends[1], (struct stroke){5, COLOUR_INK, 0, 8});
        canvas_line(canvas, ends[0], ends[1], (struct stroke){3, COLOUR_GOLD, 0, 8});
    } else {
        selection_path(canvas, ends, CH_COUNT(ends));
    }
    canvas_arc(canvas, centre, radius, 0, 1, (struct stroke){.width = 4.5, COLOUR_INK});
    canvas_arc(canvas, centre, radius, 0, 1, (struct stroke){.width = 2.5, COLOUR_GOLD});
    labels_avoid(frame->labels, rect_around(centre, 2 * radius + 4, 2 * radius + 4));
}

static bool selection_is_shown(const struct frame *frame) {
    const struct thing selected = frame->view->selected;
    return selected.kind == THING_WAYPOINT ||
           (selected.kind != THING_NONE && !frame->view->plan_alone);
}

/* Labels keep off it, which leaves room for the editor's handle too. */
static void draw_way_on(const struct frame *frame, const struct canvas *canvas, struct bow bow) {
    const double clearance = 14;
    bow_draw_chosen(canvas, bow);
    for (int index = 1; index < BOW_POINTS; index++) {
        labels_avoid(frame->labels, rect_around(bow.points[index], clearance, clearance));
    }
}

static void draw_ways_on(const struct frame *frame, const struct canvas *canvas, int waypoint) {
    for (int way = 0; way < CH_WAYS_ON; way++) {
        const int next = frame->realm->waypoints[waypoint].next[way];
        if (next != waypoint) {
            draw_way_on(frame, canvas, bow_of_leg(frame, waypoint, next));
        }
    }
}

static void draw_selected_lines(const struct frame *frame, const struct canvas *canvas) {
    const struct thing selected = frame->view->selected;
    if (selected.kind == THING_WAYPOINT) {
        draw_ways_on(frame, canvas, selected.index);
    } else if (selected.kind == THING_REGIMENT && frame_is_tossing(frame, selected.index)) {
        const ch_pick *picks = frame->war.journal.regiments[selected.index].picks;
        draw_ways_on(frame, canvas, picks[frame_latest_pick(frame, selected.index)].waypoint);
    } else if (selected.kind == THING_REGIMENT && frame_regiment_units(frame, selected.index) > 0) {
        draw_regiment_line(frame, canvas, selected);
    }
}

void marks_draw_under(const struct frame *frame, const struct canvas *canvas) {
    const struct view *view = frame->view;
    if (frame->context->overlays[OVERLAY_FLAGS]) {
        draw_flags(frame, canvas);
    }
    if (frame->context->overlays[OVERLAY_TARGETS]) {
        draw_target_lines(frame, canvas);
    }
    if (view->lord != CH_NONE && frame_lord_lives(frame, view->lord) && !view->plan_alone &&
        !frame->context->editing) {
        draw_field_of_view(frame, canvas);
    }
    if (selection_is_shown(frame)) {
        draw_selected_lines(frame, canvas);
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
static struct rect battlefield(const struct frame *frame, const ch_battle_report *battle) {
    if (battle->stronghold != CH_NONE) {
        return waypoint_bounds(frame, frame->realm->strongholds[battle->stronghold].waypoint);
    }
    return sprite_bounds(frame->view->art.near[SPRITE_LORD],
                         frame_feet(frame, cell_as_place(battle->cell)), frame->pixel);
}

/* It flares up white-hot, and takes the Free's blue if they have won. */
static void draw_battle(const struct frame *frame, const struct canvas *canvas,
                        const ch_battle_report *battle) {
    const double age = ch_min_real((frame->night_time - BATTLE_TICK) / BURST_TICKS, 2);
    const double swell = age < 1 ? 1.3 * age : ch_mix(1.3, 1, age - 1);
    const bool is_won = frame->news_is_out && battle->victor == CH_VICTOR_FREE;
    const rgba colour = is_won ? COLOUR_FREE : COLOUR_BATTLE;
    if (frame->detail == DETAIL_DOTS) {
        const ch_vec2 centre = frame_cell_point(frame, battle->cell);
        canvas_fill(canvas, rect_around(centre, 4 * swell, 4 * swell), colour);
        return;
    }
    const double radius = frame->detail == DETAIL_NEAR ? 15 : 5 + 2 * frame->pixel;
    struct rect spot;
    if (!map_labels_claim_badge(frame, battlefield(frame, battle), 2 * radius, &spot)) {
        return;
    }
    const ch_vec2 centre = rect_centre(spot);
    draw_star(canvas, centre, radius * swell + 1.5, COLOUR_INK);
    draw_star(canvas, centre, radius * swell, colour_mix(COLOUR_GOLD, colour, age / 2));
    if (age >= 1) {
        const double size = frame->detail == DETAIL_NEAR ? 14 : 7;
        canvas_image(canvas, frame->view->art.near[SPRITE_SWORDS], rect_around(centre, size, size),
                     NULL);
    }
}

void marks_draw_battles(const struct frame *frame, const struct canvas *canvas) {
    if (frame->view->plan_alone || frame->night_time <= BATTLE_TICK) {
        return;
    }
    const ch_journal *journal = &frame->war.journal;
    int drawn = 0;
    for (int index = 0; index < journal->counts->battles && drawn < MAX_MARKS; index++) {
        const ch_battle_report *battle = &journal->battles[index];
        if (frame_shows(frame, frame_cell_point(frame, battle->cell), FIGURE_MARGIN)) {
            drawn += frame->detail > DETAIL_DOTS;
            draw_battle(frame, canvas, battle);
        }
    }
}

static void draw_treasure(const struct frame *frame, const struct canvas *canvas, enum sprite_id id,
                          ch_vec2 centre) {
    const struct image *sprite = frame->view->art.near[id];
    const struct rect bounds =
        rect_around(centre, sprite->width * frame->pixel, sprite->height * frame->pixel);
    canvas_image(canvas, sprite, bounds, NULL);
    labels_avoid(frame->labels, bounds);
}

/* Each lies in the middle of its cell, so that a lord who is sent to it finds it. */
static void draw_treasures(const struct frame *frame, const struct canvas *canvas) {
    const ch_story *story = &frame->realm->story;
    const ch_war_state *state = frame->war.state;
    if (state->crown_taken) {
        const struct rect heir = actors_bounds(frame, (struct thing){THING_LORD, story->heir});
        draw_treasure(frame, canvas, SPRITE_CROWN, ch_vec(rect_centre(heir).x, heir.y));
    } else if (story->has_crown) {
        draw_treasure(frame, canvas, SPRITE_CROWN, frame_cell_point(frame, story->crown));
    }
    if (state->ring_dropped && !frame_lord_lives(frame, story->leader)) {
        draw_treasure(frame, canvas, SPRITE_RING,
                      frame_cell_point(frame, frame->war.lords[story->leader].cell));
    }
}

static struct rect bracketed(const struct frame *frame) {
    return rect_inset(actors_bounds(frame, frame->view->selected), -BRACKET_GAP);
}

void marks_draw_over(const struct frame *frame, const struct canvas *canvas) {
    if (!frame->view->plan_alone) {
        draw_treasures(frame, canvas);
    }
    if (selection_is_shown(frame)) {
        selection_brackets(canvas, bracketed(frame));
        labels_avoid(frame->labels, bracketed(frame));
    }
}

void marks_draw_tags(const struct frame *frame) {
    struct view *view = frame->view;
    const ch_story *story = &frame->realm->story;
    if (selection_is_shown(frame)) {
        enum side *side = &view->label_sides.selection_side;
        *side = map_labels_draw_tag(frame, rect_inset(bracketed(frame), -1), *side, COLOUR_GOLD,
                                    thing_name(frame->realm, view->selected).text);
    }
    if (frame->war.state->crown_taken && story->has_lake && !view->plan_alone) {
        map_labels_draw_tag(frame, frame_cell_rect(frame, story->lake), SIDE_ABOVE, COLOUR_FREE_TAG,
                            "Bring the crown here");
    }
}
