/* Which links of the graph are drawn. A small graph shows them all. In a large one, a ground shows
   only its shortest of each kind to each side, and faintly, unless it is the lit ground. */
#include "platformer/scene/view.h"

enum { FEW_LINKS = 32, MAX_LINKS = 300 };

/* How many tiles outside the view a ground may be, and still have its links looked at. */
enum { LINK_REACH = 8 };

/* Of those that the doors leave open. NULL when there is none. */
static const ch_link *quickest_link(const ch_graph *graph, uint64_t open_doors, int from, int to,
                                    ch_link_kind kind) {
    const ch_link *best = NULL;
    for (int index = graph->link_starts[from]; index < graph->link_starts[from + 1]; index++) {
        const ch_link *link = &graph->links[index];
        if (link->to == to && link->kind == kind && ch_link_is_open(link, open_doors) &&
            (best == NULL || link->ticks < best->ticks)) {
            best = link;
        }
    }
    return best;
}

bool link_is_quickest(const ch_graph *graph, const ch_link *link, uint64_t open_doors) {
    const uint64_t suiting = (open_doors | link->needs_open) & ~link->needs_shut;
    return link == quickest_link(graph, suiting, link->from, link->to, link->kind);
}

/* NULL when there is none. */
static const ch_link *way_back(const struct frame *frame, const ch_link *link) {
    return quickest_link(frame->navs.graph, frame->moment.open_doors, link->to, link->from,
                         link->kind);
}

static bool is_step(const ch_link *link) {
    return (link->kind == CH_LINK_DOOR || link->kind == CH_LINK_LIFT) &&
           ch_vec_distance(link->take_off, link->landing) < 1;
}

/* ---- Which ---- */

/* The map's ground under the pointer, or else that of whatever is selected; or CH_NONE. */
static int lit_ground(const struct frame *frame) {
    const struct view *view = frame->view;
    const struct pointer *pointer = &frame->context->pointer;
    const ch_nav_map *nav_map = frame->navs.graph->nav_map;
    const int pointed = pointer->inside ? ground_near(&nav_map->grounds, pointer->world) : CH_NONE;
    if (pointed != CH_NONE) {
        return pointed;
    }
    if (frame->context->editing) {
        return ground_under(nav_map, view->editor.ground_at);
    }
    const int actor = view->selection.actor;
    return actor == CH_NONE ? view->selection.ground
                            : actor_ground(&nav_map->grounds, frame, actor);
}

static bool is_in_view(const ch_graph *graph, const ch_link *link, struct rect seen) {
    struct rect bounds = rect_inset(rect_between(link->take_off, link->landing), -2);
    bounds.y -= graph->body->jump;
    bounds.height += graph->body->jump;
    return rect_overlaps(bounds, seen);
}

/* Between grounds that a jump or a fall joins, a way by a spring is only a curiosity. */
static bool is_needless_spring(const struct frame *frame, const ch_link *link) {
    const ch_graph *graph = frame->navs.graph;
    const uint64_t doors = frame->moment.open_doors;
    return link->kind == CH_LINK_SPRING && link->record == NULL &&
           (quickest_link(graph, doors, link->from, link->to, CH_LINK_JUMP) != NULL ||
            quickest_link(graph, doors, link->from, link->to, CH_LINK_FALL) != NULL);
}

static bool is_shortest_to_its_side(const struct frame *frame, const ch_link *link) {
    const ch_graph *graph = frame->navs.graph;
    const ch_ground *ground = &graph->grounds.items[link->from];
    const double middle = (ground->left + ground->right) / 2.0;
    const double span = ch_vec_distance(link->take_off, link->landing);
    for (int index = graph->link_starts[link->from]; index < graph->link_starts[link->from + 1];
         index++) {
        const ch_link *other = &graph->links[index];
        if (other->kind == link->kind && other->to != link->to &&
            (other->landing.x < middle) == (link->landing.x < middle) &&
            ch_vec_distance(other->take_off, other->landing) < span &&
            !is_needless_spring(frame, other) && ch_link_is_open(other, frame->moment.open_doors) &&
            link_is_quickest(graph, other, frame->moment.open_doors)) {
            return false;
        }
    }
    return true;
}

static bool shows_unlit(const struct frame *frame, const ch_link *link) {
    const ch_graph *graph = frame->navs.graph;
    if (link->kind == CH_LINK_FALL && frame->tile < NEAR_TILE) {
        return false;
    }
    return link->kind == CH_LINK_LADDER || link->kind == CH_LINK_TELEPORT || is_step(link) ||
           link->record != NULL || graph->link_count <= FEW_LINKS ||
           is_shortest_to_its_side(frame, link);
}

/* A jump down says nothing that the fall does not. */
static bool is_needless_jump(const struct frame *frame, const ch_link *link) {
    return link->kind == CH_LINK_JUMP && link->record == NULL && way_back(frame, link) == NULL &&
           quickest_link(frame->navs.graph, frame->moment.open_doors, link->from, link->to,
                         CH_LINK_FALL) != NULL;
}

static bool leaves_ground(const ch_graph *graph, const ch_link *link, int whole) {
    return graph->grounds.items[link->from].whole == whole;
}

/* One arrow with two heads stands for a link and its way back. */
static bool is_drawn(const struct frame *frame, const ch_link *link, struct rect seen, int lit) {
    const ch_graph *graph = frame->navs.graph;
    if (!is_in_view(graph, link, seen) || !ch_link_is_open(link, frame->moment.open_doors) ||
        !link_is_quickest(graph, link, frame->moment.open_doors) || is_needless_jump(frame, link) ||
        is_needless_spring(frame, link)) {
        return false;
    }
    if (leaves_ground(graph, link, lit)) {
        return true;
    }
    const ch_link *back = way_back(frame, link);
    if (back != NULL && leaves_ground(graph, back, lit)) {
        return false;
    }
    const bool back_comes_first = back != NULL && back->from > link->from &&
                                  is_in_view(graph, back, seen) && shows_unlit(frame, back);
    return !back_comes_first && shows_unlit(frame, link);
}

/* ---- Where ---- */

/* A straight line beside the ladder, clear of both floors. */
static int trace_climb(const struct frame *frame, const ch_link *link, ch_vec2 *points) {
    const double x = floor((link->take_off.x + link->landing.x) / 2) + 1.25;
    const bool goes_up = link->landing.y < link->take_off.y;
    const double under_floor = 1;
    const double over_floor = -0.3;
    const double start = link->take_off.y + (goes_up ? over_floor : under_floor);
    const double end = link->landing.y + (goes_up ? under_floor : over_floor);
    points[0] = on_screen(frame, ch_vec(x, start));
    points[1] = on_screen(frame, ch_vec(x, end));
    return 2;
}

/* A step into a doorway or on to a lift is too short to see, so it gets a longer arrow. */
static int trace_step(const struct frame *frame, const ch_link *link, ch_vec2 *points) {
    const double half_length = ch_max_real(0.45, 12 / frame->tile);
    const ch_vec2 step = ch_vec_subtract(link->landing, link->take_off);
    const bool is_upright = fabs(step.y) > fabs(step.x) || step.x == 0;
    const ch_vec2 way =
        is_upright ? ch_vec(0, step.y > 0 ? 1 : -1) : ch_vec(step.x > 0 ? 1 : -1, 0);
    ch_vec2 middle = ch_vec_mix(link->take_off, link->landing, 0.5);
    middle.y -= ARROW_LIFT + (is_upright ? half_length : ARROW_LIFT);
    points[0] = on_screen(frame, ch_vec_ahead(middle, way, -half_length));
    points[1] = on_screen(frame, ch_vec_ahead(middle, way, half_length));
    return 2;
}

/* Returns how many points the arrow has. */
static int trace_link(const struct frame *frame, const ch_link *link,
                      ch_vec2 points[MAX_ARC_POINTS]) {
    if (link->kind == CH_LINK_LADDER && fabs(link->take_off.x - link->landing.x) < 1.5) {
        return trace_climb(frame, link, points);
    }
    if (link->kind == CH_LINK_TELEPORT) {
        points[0] = on_screen(frame, ch_vec(link->take_off.x, link->take_off.y - 1));
        points[1] = on_screen(frame, ch_vec(link->landing.x, link->landing.y - 1));
        return 2;
    }
    if (is_step(link)) {
        return trace_step(frame, link, points);
    }
    const struct arc *arc =
        arc_of_link(&frame->view->arcs, &frame->navs, link, frame->tile * frame->canvas->scale);
    for (int index = 0; index < arc->count; index++) {
        const ch_vec2 feet = arc->feet[index];
        points[index] = on_screen(frame, ch_vec(feet.x, feet.y - ARROW_LIFT));
    }
    return arc->count;
}

static void draw_link(const struct frame *frame, const ch_link *link, int lit) {
    const ch_graph *graph = frame->navs.graph;
    ch_vec2 points[MAX_ARC_POINTS];
    const struct arrow arrow = {
        .kind = link->kind,
        .points = points,
        .count = trace_link(frame, link, points),
        .both_ways = way_back(frame, link) != NULL,
        .is_faint =
            graph->link_count > FEW_LINKS && !is_step(link) && !leaves_ground(graph, link, lit),
    };
    arrow_draw(frame->canvas, arrow);
}

void links_draw(const struct frame *frame) {
    const ch_graph *graph = frame->navs.graph;
    if (graph == NULL || frame->tile < MIDDLE_TILE) {
        return;
    }
    const int lit = lit_ground(frame);
    const struct rect seen = camera_visible(frame->camera);
    const struct box cells = cells_within(rect_inset(seen, -LINK_REACH), &graph->nav_map->tiles);
    int drawn = 0;
    for (int ground = next_ground(&graph->grounds, cells, CH_NONE); ground != CH_NONE;
         ground = next_ground(&graph->grounds, cells, ground)) {
        const int end = graph->link_starts[ground + 1];
        const int max = graph->grounds.items[ground].whole == lit ? 2 * MAX_LINKS : MAX_LINKS;
        for (int index = graph->link_starts[ground]; index < end && drawn < max; index++) {
            if (is_drawn(frame, &graph->links[index], seen, lit)) {
                draw_link(frame, &graph->links[index], lit);
                drawn++;
            }
        }
    }
}
