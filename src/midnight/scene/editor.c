/* The editor's pointer. A drag is only drawn until it is let go, and is then one edit; the brush
   edits as it goes. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/pick.h"
#include "midnight/scene/view.h"

enum { HANDLE_RADIUS = 8, ARROW_REACH = 6, TARGET_HANDLE_DISTANCE = 34 };

static struct edits *edits_of(const struct moment *moment) {
    return &moment->context->requests.edits;
}

void realm_editor_tell(const struct moment *moment, const char *refusal) {
    if (refusal != NULL) {
        moment->view->editor.added.kind = THING_NONE;
        context_notice(moment->context, "%s", refusal);
    }
}

void realm_editor_watch(const struct moment *moment) {
    struct context *context = moment->context;
    struct realm_editor *editor = &moment->view->editor;
    if (context->editing == editor->is_open) {
        return;
    }
    editor->is_open = context->editing;
    editor->grip = GRIP_NONE;
    if (context->editing) {
        editor->was_running = !context->paused;
        context->requests.pause = true;
    } else {
        context->requests.resume = editor->was_running;
    }
}

/* Where one of the selected waypoint's arrows is taken hold of. Twins get a spot each. */
static ch_vec2 arrow_handle(const struct moment *moment, int way) {
    const int waypoint = moment->view->selected.index;
    const int *next = moment->realm->waypoints[waypoint].next;
    ch_vec2 centre = rect_centre(signs_loop_bounds(moment, waypoint));
    ch_vec2 aside = {0, 1};
    if (next[way] != waypoint) {
        const struct bow bow = bow_of_leg(moment, waypoint, next[way]);
        const ch_vec2 along =
            ch_vec_unit(ch_vec_subtract(bow.points[BOW_POINTS - 1], bow.points[0]));
        centre = bow.points[BOW_POINTS / 2];
        aside = ch_vec(-along.y, along.x);
    }
    const double apart = next[0] == next[1] ? (2 * way - 1) * HANDLE_RADIUS : 0;
    return ch_vec_add(centre, ch_vec_scale(aside, apart));
}

/* A little way along the selected regiment's line. False when it has no target. */
static bool target_handle(const struct moment *moment, ch_vec2 *handle) {
    const struct thing selected = moment->view->selected;
    ch_vec2 goal;
    if (selected.kind != THING_REGIMENT || !moment_regiment_goal(moment, selected.index, &goal)) {
        return false;
    }
    const ch_vec2 from = rect_centre(muster_bounds(moment, selected));
    const bool is_there = ch_vec_distance(goal, moment_place(moment, selected)) == 0;
    const ch_vec2 along =
        is_there ? ch_vec(1, 0) : ch_vec_subtract(moment_point(moment, goal), from);
    *handle = ch_vec_add(from, ch_vec_scale(ch_vec_unit(along), TARGET_HANDLE_DISTANCE));
    return true;
}

static bool grip_handle(const struct moment *moment) {
    struct realm_editor *editor = &moment->view->editor;
    const ch_vec2 point = moment->context->pointer.screen;
    ch_vec2 handle;
    if (target_handle(moment, &handle) && ch_vec_distance(handle, point) <= HANDLE_RADIUS) {
        editor->grip = GRIP_TARGET;
    }
    for (int way = 0; way < CH_WAYS_ON && moment->view->selected.kind == THING_WAYPOINT; way++) {
        if (ch_vec_distance(arrow_handle(moment, way), point) <= HANDLE_RADIUS) {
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
static void grip_nearest_arrow(const struct moment *moment) {
    const ch_vec2 point = moment->context->pointer.screen;
    double min = ARROW_REACH;
    for (int arrow = 0; arrow < moment->realm->waypoint_count * CH_WAYS_ON; arrow++) {
        const int from = arrow / CH_WAYS_ON;
        const int to = moment->realm->waypoints[from].next[arrow % CH_WAYS_ON];
        const double distance =
            to == from ? ch_vec_distance(rect_centre(signs_loop_bounds(moment, from)), point)
                       : distance_from_bow(bow_of_leg(moment, from, to), point);
        if (distance < min) {
            min = distance;
            moment->view->selected = (struct thing){THING_WAYPOINT, from};
            moment->view->editor.grip = GRIP_ARROW;
            moment->view->editor.way = arrow % CH_WAYS_ON;
        }
    }
}

static void grip_thing(const struct moment *moment) {
    struct view *view = moment->view;
    const struct pointer *pointer = &moment->context->pointer;
    view->editor.next = pick_thing(moment, pointer->screen);
    if (view->selected.kind == THING_NONE ||
        !rect_contains(muster_bounds(moment, view->selected), pointer->screen)) {
        view->selected = view->editor.next;
    }
    if (view->selected.kind == THING_NONE) {
        grip_nearest_arrow(moment);
        return;
    }
    view->editor.grip = GRIP_THING;
    view->editor.offset = ch_vec_subtract(moment_place(moment, view->selected), pointer->world);
}

/* The cell that the thing in hand would land on. */
static ch_cell landing(const struct moment *moment) {
    const ch_vec2 place = ch_vec_add(moment->context->pointer.world, moment->view->editor.offset);
    return place_as_cell(ch_vec(ch_clamp_real(place.x, -1, moment->realm->width),
                                ch_clamp_real(place.y, -1, moment->realm->height)));
}

/* The waypoint under the pointer or in a cell next to it, or CH_NONE. */
static int pointed_waypoint(const struct moment *moment) {
    const int under = pick_waypoint(moment, moment->context->pointer.screen);
    if (under != CH_NONE) {
        return under;
    }
    const ch_cell cell = moment_pointed_cell(moment);
    const int nearest = nearest_waypoint(moment->realm, cell);
    const bool is_near =
        nearest != CH_NONE && ch_vec_distance(cell_as_place(moment->realm->waypoints[nearest].cell),
                                              cell_as_place(cell)) < 2;
    return is_near ? nearest : CH_NONE;
}

/* The cell of the waypoint that is drawn under the pointer, or else the pointer's own. */
static ch_cell pointed_site(const struct moment *moment) {
    const int under = pick_waypoint(moment, moment->context->pointer.screen);
    return under == CH_NONE ? moment_pointed_cell(moment) : moment->realm->waypoints[under].cell;
}

static const char *drop_thing(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    const struct thing held = moment->view->selected;
    const ch_cell cell = landing(moment);
    if (ch_vec_distance(cell_as_place(cell), moment_place(moment, held)) == 0) {
        return NULL;
    }
    if (held.kind == THING_WAYPOINT) {
        return reshape_move_waypoint(edits_of(moment), realm, held.index, cell);
    }
    return reshape_move_army(edits_of(moment), realm,
                             held.kind == THING_LORD ? realm->lords[held.index].record
                                                     : realm->regiments[held.index].record,
                             cell);
}

static const char *drop(const struct moment *moment) {
    const struct realm_editor *editor = &moment->view->editor;
    const int held = moment->view->selected.index;
    if (editor->grip == GRIP_THING) {
        return drop_thing(moment);
    }
    if (editor->grip == GRIP_TARGET) {
        return reshape_order(edits_of(moment), moment->realm, held,
                             moment->realm->regiments[held].order, pointed_site(moment));
    }
    const int to = pointed_waypoint(moment);
    if (to == CH_NONE) {
        return "An arrow must end on a waypoint: another, or its own";
    }
    reshape_connect(edits_of(moment), moment->realm, held, editor->way, to);
    return NULL;
}

static void erase(const struct moment *moment, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        reshape_delete_waypoint(edits_of(moment), moment->realm, thing.index);
    } else if (thing.kind == THING_REGIMENT) {
        edit_delete(edits_of(moment), moment->realm->regiments[thing.index].record);
    } else if (thing.kind == THING_LORD) {
        reshape_delete_lord(edits_of(moment), moment->realm, thing.index);
    }
    moment->view->selected.kind = THING_NONE;
    moment->view->editor.grip = GRIP_NONE;
}

static void paint(const struct moment *moment) {
    struct realm_editor *editor = &moment->view->editor;
    const ch_cell cell = moment_pointed_cell(moment);
    reshape_paint(edits_of(moment), moment->realm, editor->brush, editor->painted, cell);
    editor->painted = cell;
    if (edits_of(moment)->count > 0) {
        moment->context->requests.continues_edit = editor->has_painted;
        editor->is_mid_stroke = editor->has_painted;
        editor->has_painted = true;
    }
}

/* False when the tool adds nothing where the pointer is. */
static bool add_thing(const struct moment *moment) {
    const ch_realm *realm = moment->realm;
    struct realm_editor *editor = &moment->view->editor;
    struct edits *edits = edits_of(moment);
    const ch_cell cell = pointed_site(moment);
    const int under = pick_waypoint(moment, moment->context->pointer.screen);
    const struct thing site = {THING_WAYPOINT, under == CH_NONE ? realm->waypoint_count : under};
    const bool has_walls = under != CH_NONE && realm->waypoints[under].stronghold != CH_NONE;
    const char *refusal = NULL;
    if (editor->tool == TOOL_REGIMENT) {
        editor->added = (struct thing){THING_REGIMENT, realm->regiment_count};
        refusal = reshape_add_regiment(edits, realm, cell);
    } else if (editor->tool == TOOL_LORD) {
        editor->added = (struct thing){THING_LORD, realm->lord_count};
        refusal = reshape_add_lord(edits, realm, cell);
    } else if (editor->tool == TOOL_STRONGHOLD && !has_walls) {
        editor->added = site;
        refusal = reshape_add_stronghold(edits, realm, cell);
    } else if (editor->tool == TOOL_WAYPOINT && under == CH_NONE) {
        editor->added = site;
        refusal = reshape_add_waypoint(edits, realm, cell);
    } else {
        return false;
    }
    realm_editor_tell(moment, refusal);
    return true;
}

static void press(const struct moment *moment) {
    struct realm_editor *editor = &moment->view->editor;
    editor->grip = GRIP_NONE;
    if (editor->tool == TOOL_TERRAIN) {
        editor->grip = GRIP_BRUSH;
        editor->painted = moment_pointed_cell(moment);
        editor->has_painted = false;
    } else if (editor->tool == TOOL_ERASE) {
        moment->view->selected.kind = THING_NONE;
        erase(moment, pick_thing(moment, moment->context->pointer.screen));
    } else if (!grip_handle(moment) && !add_thing(moment)) {
        grip_thing(moment);
    }
}

void realm_editor_update(const struct moment *moment) {
    const struct pointer *pointer = &moment->context->pointer;
    struct realm_editor *editor = &moment->view->editor;
    if (context_key(moment->context, KEY_DELETE)) {
        erase(moment, moment->view->selected);
        return;
    }
    if (pointer->inside && pointer->left.pressed) {
        press(moment);
    }
    if (editor->grip == GRIP_BRUSH) {
        paint(moment);
    }
    if (pointer->left.held || editor->grip == GRIP_NONE) {
        return;
    }
    if (pointer->dragged && editor->grip != GRIP_BRUSH) {
        realm_editor_tell(moment, drop(moment));
    } else if (editor->grip == GRIP_THING) {
        moment->view->selected = editor->next;
    }
    editor->grip = GRIP_NONE;
}

static void draw_handle(const struct moment *moment, const struct canvas *canvas, ch_vec2 centre,
                        const char *letter) {
    signs_avoid(moment, rect_around(centre, 2 * HANDLE_RADIUS, 2 * HANDLE_RADIUS));
    canvas_disc(canvas, centre, HANDLE_RADIUS, COLOUR_INK);
    canvas_disc(canvas, centre, HANDLE_RADIUS - 1.5, COLOUR_GOLD);
    text_draw(canvas, centre,
              (struct text_style){FONT_SMALL, COLOUR_INK, .alignment = ALIGN_CENTRE}, "%s", letter);
}

static void draw_drag(const struct moment *moment, const struct canvas *canvas) {
    const struct realm_editor *editor = &moment->view->editor;
    const struct thing held = moment->view->selected;
    const ch_vec2 from = rect_centre(muster_bounds(moment, held));
    struct rect end = rect_around(moment->context->pointer.screen, 0, 0);
    const int waypoint = editor->grip == GRIP_ARROW ? pointed_waypoint(moment) : CH_NONE;
    if (editor->grip == GRIP_THING) {
        end = moment_cell_rect(moment, landing(moment));
    } else if (waypoint != CH_NONE) {
        end = waypoint_bounds(moment, waypoint);
    }
    if (waypoint == held.index) {
        signs_draw_tag(moment, canvas, rect_inset(end, -6), NULL, COLOUR_GOLD,
                       "Loop back to itself");
    } else {
        bow_draw_chosen(canvas, bow_between(from, HANDLE_RADIUS, rect_centre(end), end.width / 2));
    }
    if (end.width > 0) {
        selection_brackets(canvas, rect_inset(end, -4));
    }
}

void realm_editor_draw(const struct moment *moment, const struct canvas *canvas) {
    const struct realm_editor *editor = &moment->view->editor;
    const struct pointer *pointer = &moment->context->pointer;
    if (editor->grip != GRIP_NONE && editor->grip != GRIP_BRUSH && pointer->dragged) {
        draw_drag(moment, canvas);
        return;
    }
    if (pointer->inside && editor->tool != TOOL_MOVE) {
        const struct rect cell = moment_cell_rect(moment, moment_pointed_cell(moment));
        const int side = editor->tool == TOOL_TERRAIN ? 2 * editor->brush.radius + 1 : 1;
        const struct rect area =
            rect_around(rect_centre(cell), side * cell.width, side * cell.height);
        canvas_frame(canvas, rect_inset(area, -2), 3, COLOUR_INK);
        canvas_frame(canvas, rect_inset(area, -1), 1, COLOUR_GOLD);
    }
    ch_vec2 handle;
    if (target_handle(moment, &handle)) {
        draw_handle(moment, canvas, handle, "T");
    }
    for (int way = 0; way < CH_WAYS_ON && moment->view->selected.kind == THING_WAYPOINT; way++) {
        draw_handle(moment, canvas, arrow_handle(moment, way), way == 0 ? "A" : "B");
    }
}
