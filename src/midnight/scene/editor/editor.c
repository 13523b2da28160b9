/* The editor's pointer. A drag is only drawn until it is let go, and is then one edit; the brush
   edits as it goes. */
#include "midnight/scene/view.h"

enum { HANDLE_RADIUS = 8, ARROW_REACH = 6, TARGET_HANDLE_DISTANCE = 34 };

static struct edits *edits_of(const struct frame *frame) {
    return &frame->context->requests.edits;
}

void realm_editor_tell(const struct frame *frame, const char *refusal) {
    if (refusal != NULL) {
        frame->view->editor.added.kind = THING_NONE;
        context_notice(frame->context, "%s", refusal);
    }
}

void realm_editor_mode_changed(struct context *context) {
    struct view *view = context->view;
    view->editor.grip = GRIP_NONE;
}

/* Where one of the selected waypoint's arrows is taken hold of. Twins get a spot each. */
static ch_vec2 arrow_handle(const struct frame *frame, int way) {
    const int waypoint = frame->view->selected.index;
    const int *next = frame->realm->waypoints[waypoint].next;
    ch_vec2 centre = rect_centre(map_labels_loop_bounds(frame, waypoint));
    ch_vec2 aside = {0, 1};
    if (next[way] != waypoint) {
        const struct bow bow = bow_of_leg(frame, waypoint, next[way]);
        const ch_vec2 along =
            ch_vec_unit(ch_vec_subtract(bow.points[BOW_POINTS - 1], bow.points[0]));
        centre = bow.points[BOW_POINTS / 2];
        aside = ch_vec(-along.y, along.x);
    }
    const double apart = next[0] == next[1] ? (2 * way - 1) * HANDLE_RADIUS : 0;
    return ch_vec_add(centre, ch_vec_scale(aside, apart));
}

/* A little way along the selected regiment's line. False when it has no target. */
static bool target_handle(const struct frame *frame, ch_vec2 *handle) {
    const struct thing selected = frame->view->selected;
    ch_vec2 goal;
    if (selected.kind != THING_REGIMENT || !frame_regiment_goal(frame, selected.index, &goal)) {
        return false;
    }
    const ch_vec2 from = rect_centre(actors_bounds(frame, selected));
    const bool is_there = ch_vec_distance(goal, frame_place(frame, selected)) == 0;
    const ch_vec2 along = is_there ? ch_vec(1, 0) : ch_vec_subtract(frame_point(frame, goal), from);
    *handle = ch_vec_add(from, ch_vec_scale(ch_vec_unit(along), TARGET_HANDLE_DISTANCE));
    return true;
}

static bool grip_handle(const struct frame *frame) {
    struct realm_editor *editor = &frame->view->editor;
    const ch_vec2 point = frame->context->pointer.screen;
    ch_vec2 handle;
    if (target_handle(frame, &handle) && ch_vec_distance(handle, point) <= HANDLE_RADIUS) {
        editor->grip = GRIP_TARGET;
    }
    for (int way = 0; way < CH_WAYS_ON && frame->view->selected.kind == THING_WAYPOINT; way++) {
        if (ch_vec_distance(arrow_handle(frame, way), point) <= HANDLE_RADIUS) {
            editor->grip = GRIP_ARROW;
            editor->way = way;
        }
    }
    return editor->grip != GRIP_NONE;
}

static double distance_from_bow(struct bow bow, ch_vec2 point) {
    double min = INFINITY;
    for (int index = 1; index < BOW_POINTS; index++) {
        min = ch_min_real(min,
                          distance_from_segment(point, bow.points[index - 1], bow.points[index]));
    }
    return min;
}

/* Any arrow or loop can be taken where it is drawn, which also selects its waypoint. */
static void grip_nearest_arrow(const struct frame *frame) {
    const ch_vec2 point = frame->context->pointer.screen;
    double min = ARROW_REACH;
    for (int arrow = 0; arrow < frame->realm->waypoint_count * CH_WAYS_ON; arrow++) {
        const int from = arrow / CH_WAYS_ON;
        const int to = frame->realm->waypoints[from].next[arrow % CH_WAYS_ON];
        const double distance =
            to == from ? ch_vec_distance(rect_centre(map_labels_loop_bounds(frame, from)), point)
                       : distance_from_bow(bow_of_leg(frame, from, to), point);
        if (distance < min) {
            min = distance;
            frame->view->selected = (struct thing){THING_WAYPOINT, from};
            frame->view->editor.grip = GRIP_ARROW;
            frame->view->editor.way = arrow % CH_WAYS_ON;
        }
    }
}

static void grip_thing(const struct frame *frame) {
    struct view *view = frame->view;
    const struct pointer *pointer = &frame->context->pointer;
    view->editor.next = pick_thing(frame, pointer->screen);
    if (view->selected.kind == THING_NONE ||
        !rect_contains(actors_bounds(frame, view->selected), pointer->screen)) {
        view->selected = view->editor.next;
    }
    if (view->selected.kind == THING_NONE) {
        grip_nearest_arrow(frame);
        return;
    }
    view->editor.grip = GRIP_THING;
    view->editor.offset = ch_vec_subtract(frame_place(frame, view->selected), pointer->world);
}

/* The cell that the thing in hand would land on. */
static ch_cell landing(const struct frame *frame) {
    const ch_vec2 place = ch_vec_add(frame->context->pointer.world, frame->view->editor.offset);
    return place_as_cell(ch_vec(ch_clamp_real(place.x, -1, frame->realm->width),
                                ch_clamp_real(place.y, -1, frame->realm->height)));
}

/* The waypoint under the pointer or in a cell next to it, or CH_NONE. */
static int pointed_waypoint(const struct frame *frame) {
    const int under = pick_waypoint(frame, frame->context->pointer.screen);
    if (under != CH_NONE) {
        return under;
    }
    const ch_cell cell = frame_pointed_cell(frame);
    const int nearest = nearest_waypoint(frame->realm, cell);
    const bool is_near =
        nearest != CH_NONE && ch_vec_distance(cell_as_place(frame->realm->waypoints[nearest].cell),
                                              cell_as_place(cell)) < 2;
    return is_near ? nearest : CH_NONE;
}

/* The cell of the waypoint that is drawn under the pointer, or else the pointer's own. */
static ch_cell pointed_site(const struct frame *frame) {
    const int under = pick_waypoint(frame, frame->context->pointer.screen);
    return under == CH_NONE ? frame_pointed_cell(frame) : frame->realm->waypoints[under].cell;
}

static const char *drop_thing(const struct frame *frame) {
    const ch_realm *realm = frame->realm;
    const struct thing held = frame->view->selected;
    const ch_cell cell = landing(frame);
    if (ch_vec_distance(cell_as_place(cell), frame_place(frame, held)) == 0) {
        return NULL;
    }
    if (held.kind == THING_WAYPOINT) {
        return realm_move_waypoint(edits_of(frame), realm, held.index, cell);
    }
    return realm_move_army(edits_of(frame), realm,
                           held.kind == THING_LORD ? realm->lords[held.index].record
                                                   : realm->regiments[held.index].record,
                           cell);
}

static const char *drop(const struct frame *frame) {
    const struct realm_editor *editor = &frame->view->editor;
    const int held = frame->view->selected.index;
    if (editor->grip == GRIP_THING) {
        return drop_thing(frame);
    }
    if (editor->grip == GRIP_TARGET) {
        return realm_order(edits_of(frame), frame->realm, held, frame->realm->regiments[held].order,
                           pointed_site(frame));
    }
    const int to = pointed_waypoint(frame);
    if (to == CH_NONE) {
        return "An arrow must end on a waypoint: another, or its own";
    }
    realm_connect(edits_of(frame), frame->realm, held, editor->way, to);
    return NULL;
}

static void erase(const struct frame *frame, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        realm_delete_waypoint(edits_of(frame), frame->realm, thing.index);
    } else if (thing.kind == THING_REGIMENT) {
        edit_delete(edits_of(frame), frame->realm->regiments[thing.index].record);
    } else if (thing.kind == THING_LORD) {
        realm_delete_lord(edits_of(frame), frame->realm, thing.index);
    }
    frame->view->selected.kind = THING_NONE;
    frame->view->editor.grip = GRIP_NONE;
}

static void paint(const struct frame *frame) {
    struct realm_editor *editor = &frame->view->editor;
    const ch_cell cell = frame_pointed_cell(frame);
    realm_paint(edits_of(frame), frame->realm, editor->brush, editor->painted, cell);
    editor->painted = cell;
    if (edits_of(frame)->count > 0) {
        frame->context->requests.continues_edit = editor->has_painted;
        editor->is_mid_stroke = editor->has_painted;
        editor->has_painted = true;
    }
}

/* False when the tool adds nothing where the pointer is. */
static bool add_thing(const struct frame *frame) {
    const ch_realm *realm = frame->realm;
    struct realm_editor *editor = &frame->view->editor;
    struct edits *edits = edits_of(frame);
    const ch_cell cell = pointed_site(frame);
    const int under = pick_waypoint(frame, frame->context->pointer.screen);
    const struct thing site = {THING_WAYPOINT, under == CH_NONE ? realm->waypoint_count : under};
    const bool has_walls = under != CH_NONE && realm->waypoints[under].stronghold != CH_NONE;
    const char *refusal = NULL;
    if (editor->tool == TOOL_REGIMENT) {
        editor->added = (struct thing){THING_REGIMENT, realm->regiment_count};
        refusal = realm_add_regiment(edits, realm, cell);
    } else if (editor->tool == TOOL_LORD) {
        editor->added = (struct thing){THING_LORD, realm->lord_count};
        refusal = realm_add_lord(edits, realm, cell);
    } else if (editor->tool == TOOL_STRONGHOLD && !has_walls) {
        editor->added = site;
        refusal = realm_add_stronghold(edits, realm, cell);
    } else if (editor->tool == TOOL_WAYPOINT && under == CH_NONE) {
        editor->added = site;
        refusal = realm_add_waypoint(edits, realm, cell);
    } else {
        return false;
    }
    realm_editor_tell(frame, refusal);
    return true;
}

static void press(const struct frame *frame) {
    struct realm_editor *editor = &frame->view->editor;
    editor->grip = GRIP_NONE;
    if (editor->tool == TOOL_TERRAIN) {
        editor->grip = GRIP_BRUSH;
        editor->painted = frame_pointed_cell(frame);
        editor->has_painted = false;
    } else if (editor->tool == TOOL_ERASE) {
        frame->view->selected.kind = THING_NONE;
        erase(frame, pick_thing(frame, frame->context->pointer.screen));
    } else if (editor->tool == TOOL_GOAL) {
        frame->view->selected.kind = THING_NONE;
        goals_click(frame, pointed_waypoint(frame));
    } else if (!grip_handle(frame) && !add_thing(frame)) {
        grip_thing(frame);
    }
}

void realm_editor_update(const struct frame *frame) {
    const struct pointer *pointer = &frame->context->pointer;
    struct realm_editor *editor = &frame->view->editor;
    if (context_key(frame->context, KEY_DELETE)) {
        erase(frame, frame->view->selected);
        return;
    }
    if (pointer->inside && pointer->left.pressed) {
        press(frame);
    }
    if (editor->grip == GRIP_BRUSH) {
        paint(frame);
    }
    if (pointer->left.held || editor->grip == GRIP_NONE) {
        return;
    }
    if (pointer->dragged && editor->grip != GRIP_BRUSH) {
        realm_editor_tell(frame, drop(frame));
    } else if (editor->grip == GRIP_THING) {
        frame->view->selected = editor->next;
    }
    editor->grip = GRIP_NONE;
}

static void draw_handle(const struct frame *frame, const struct canvas *canvas, ch_vec2 centre,
                        const char *letter) {
    labels_avoid(frame->labels, rect_around(centre, 2 * HANDLE_RADIUS, 2 * HANDLE_RADIUS));
    canvas_disc(canvas, centre, HANDLE_RADIUS, COLOUR_INK);
    canvas_disc(canvas, centre, HANDLE_RADIUS - 1.5, COLOUR_GOLD);
    text_draw(canvas, centre,
              (struct text_style){FONT_SMALL, COLOUR_INK, .alignment = ALIGN_CENTRE}, "%s", letter);
}

static void draw_drag(const struct frame *frame, const struct canvas *canvas) {
    const struct realm_editor *editor = &frame->view->editor;
    const struct thing held = frame->view->selected;
    const ch_vec2 from = rect_centre(actors_bounds(frame, held));
    struct rect end = rect_around(frame->context->pointer.screen, 0, 0);
    const int waypoint = editor->grip == GRIP_ARROW ? pointed_waypoint(frame) : CH_NONE;
    if (editor->grip == GRIP_THING) {
        end = frame_cell_rect(frame, landing(frame));
    } else if (waypoint != CH_NONE) {
        end = waypoint_bounds(frame, waypoint);
    }
    if (waypoint == held.index) {
        map_labels_draw_tag(frame, rect_inset(end, -6), SIDE_ABOVE, COLOUR_GOLD,
                            "Loop back to itself");
    } else {
        bow_draw_chosen(canvas, bow_between(from, HANDLE_RADIUS, rect_centre(end), end.width / 2));
    }
    if (end.width > 0) {
        selection_brackets(canvas, rect_inset(end, -4));
    }
}

void realm_editor_draw(const struct frame *frame, const struct canvas *canvas) {
    const struct realm_editor *editor = &frame->view->editor;
    const struct pointer *pointer = &frame->context->pointer;
    if (editor->grip != GRIP_NONE && editor->grip != GRIP_BRUSH && pointer->dragged) {
        draw_drag(frame, canvas);
        return;
    }
    if (pointer->inside && editor->tool != TOOL_MOVE) {
        const struct rect cell = frame_cell_rect(frame, frame_pointed_cell(frame));
        const int side = editor->tool == TOOL_TERRAIN ? 2 * editor->brush.radius + 1 : 1;
        const struct rect area =
            rect_around(rect_centre(cell), side * cell.width, side * cell.height);
        canvas_frame(canvas, rect_inset(area, -2), 3, COLOUR_INK);
        canvas_frame(canvas, rect_inset(area, -1), 1, COLOUR_GOLD);
    }
    ch_vec2 handle;
    if (target_handle(frame, &handle)) {
        draw_handle(frame, canvas, handle, "T");
    }
    for (int way = 0; way < CH_WAYS_ON && frame->view->selected.kind == THING_WAYPOINT; way++) {
        draw_handle(frame, canvas, arrow_handle(frame, way), way == 0 ? "A" : "B");
    }
}
