/* Which links of the graph are drawn. A small graph shows them all. In a large one, a ground shows
   only its shortest of each kind to each side, and faintly, unless it is the lit ground. */
#include "platformer/scene/view.h"

enum { FEW_LINKS = 32, MAX_LINKS = 300 };

/* How many tiles outside the view a ground may be, and still have its links looked at. */
enum { LINK_REACH = 8 };

/* NULL when there is none. */
static const ch_link *quickest_link(const ch_graph *graph, int from, int to, ch_link_kind kind) {
    const ch_link *best = NULL;
    for (int index = graph->link_starts[from]; index < graph->link_starts[from + 1]; index++) {
        const ch_link *link = &graph->links[index];
        if (link->to == to && link->kind == kind && (best == NULL || link->ticks < best->ticks)) {
            best = link;
        }
    }
    return best;
}

bool link_is_quickest(const ch_graph *graph, const ch_link *link) {
    return link == quickest_link(graph, link->from, link->to, link->kind);
}

/* ---- Which ---- */

/* The map's ground under the pointer, or else that of whatever is selected; or CH_NONE. */
static int lit_ground(const struct frame *frame) {
    const struct view *view = frame->view;
    const struct pointer *pointer = &frame->context->pointer;
    const ch_nav_map *nav_map = frame->navs.graph->nav_map;
    const int pointed = pointer->inside ? ground_near(nav_map, pointer->world) : CH_NONE;
    if (pointed != CH_NONE) {
        return pointed;
    }
    if (frame->context->editing) {
        return ground_under(nav_map, view->editor.ground_at);
    }
    const int actor = view->selection.actor;
    return actor == CH_NONE ? view->selection.ground : actor_ground(nav_map, frame, actor);
}

static bool is_in_view(const ch_graph *graph, const ch_link *link, struct rect seen) {
    struct rect bounds = rect_inset(rect_between(link->take_off, link->landing), -2);
    bounds.y -= graph->body->jump;
    bounds.height += graph->body->jump;
    return rect_overlaps(bounds, seen);
}

static bool is_shortest_to_its_side(const ch_graph *graph, const ch_link *link) {
    const ch_ground *ground = &graph->grounds.items[link->from];
    const double middle = (ground->left + ground->right) / 2.0;
    const double span = ch_vec_distance(link->take_off, link->landing);
    for (int index = graph->link_starts[link->from]; index < graph->link_starts[link->from + 1];
         index++) {
        const ch_link *other = &graph->links[index];
        if (other->kind == link->kind && other->to != link->to &&
            (other->landing.x < middle) == (link->landing.x < middle) &&
            ch_vec_distance(other->take_off, other->landing) < span &&
            link_is_quickest(graph, other)) {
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
    return link->kind == CH_LINK_LADDER || link->record != NULL || graph->link_count <= FEW_LINKS ||
           is_shortest_to_its_side(graph, link);
}

/* A jump down says nothing that the fall does not. */
static bool is_needless_jump(const ch_graph *graph, const ch_link *link) {
    return link->kind == CH_LINK_JUMP && link->record == NULL &&
           quickest_link(graph, link->to, link->from, CH_LINK_JUMP) == NULL &&
           quickest_link(graph, link->from, link->to, CH_LINK_FALL) != NULL;
}

static bool leaves_ground(const ch_graph *graph, const ch_link *link, int whole) {
    return graph->grounds.items[link->from].whole == whole;
}

/* One arrow with two heads stands for a link and its way back. */
static bool is_drawn(const struct frame *frame, const ch_link *link, struct rect seen, int lit) {
    const ch_graph *graph = frame->navs.graph;
    if (!is_in_view(graph, link, seen) || !link_is_quickest(graph, link) ||
        is_needless_jump(graph, link)) {
        return false;
    }
    if (leaves_ground(graph, link, lit)) {
        return true;
    }
    const ch_link *back = quickest_link(graph, link->to, link->from, link->kind);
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

/* Returns how many points the arrow has. */
static int trace_link(const struct frame *frame, const ch_link *link,
                      ch_vec2 points[MAX_ARC_POINTS]) {
    if (link->kind == CH_LINK_LADDER && fabs(link->take_off.x - link->landing.x) < 1.5) {
        return trace_climb(frame, link, points);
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
        .both_ways = quickest_link(graph, link->to, link->from, link->kind) != NULL,
        .is_faint = graph->link_count > FEW_LINKS && !leaves_ground(graph, link, lit),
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
