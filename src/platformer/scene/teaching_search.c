/* The article's search, for the reader to step through: A* with a ground for a node. An angel's own
   search, in routes.c, also weighs the slower ways on to a ground, which may land better. */
#include "platformer/scene/view.h"

/* ---- The search ---- */

static double sum_of(const struct visit *visit) {
    return visit->ticks + visit->guess;
}

static void offer(struct search *search, const ch_graph *graph, ch_place place, double ticks,
                  int link) {
    const double guess = fabs(search->goal.x - place.x) / graph->body->tuning.run;
    struct visit *visit = &search->visits[place.ground];
    if (visit->state == VISIT_UNSEEN || (visit->state == VISIT_OPEN && ticks < visit->ticks)) {
        *visit = (struct visit){VISIT_OPEN, ticks, guess, place.x, link};
    }
}

static int most_promising(const struct search *search, const ch_graph *graph) {
    int best = CH_NONE;
    for (int index = 0; index < graph->grounds.count; index++) {
        const struct visit *visit = &search->visits[index];
        if (visit->state == VISIT_OPEN &&
            (best == CH_NONE || sum_of(visit) < sum_of(&search->visits[best]))) {
            best = index;
        }
    }
    return best;
}

static void take_step(struct search *search, const ch_graph *graph, uint64_t open_doors) {
    const int ground = search->next;
    struct visit *visit = &search->visits[ground];
    visit->state = VISIT_CLOSED;
    search->has_arrived = ground == search->goal.ground;
    for (int index = graph->link_starts[ground];
         !search->has_arrived && index < graph->link_starts[ground + 1]; index++) {
        const ch_link *link = &graph->links[index];
        const double walk = fabs(link->run_up.start - visit->x) / graph->body->tuning.run;
        if (ch_link_is_open(link, open_doors)) {
            offer(search, graph, ch_link_end_place(graph, link), visit->ticks + walk + link->ticks,
                  index);
        }
    }
    search->next = search->has_arrived ? CH_NONE : most_promising(search, graph);
}

static ch_place place_under(const ch_graph *graph, ch_vec2 feet) {
    return (ch_place){ch_ground_at(&graph->grounds, feet), feet.x};
}

void search_run(const struct frame *frame, struct search *search) {
    const ch_graph *graph = pictured_graph(frame);
    const ch_cast *cast = &frame->level->cast;
    *search = (struct search){.next = CH_NONE};
    if (graph == NULL || cast->spawn_count == 0) {
        return;
    }
    const ch_place start = place_under(graph, cast->spawns[0].feet);
    search->goal = place_under(graph, cast->players[0].feet);
    search->next = start.ground;
    if (start.ground != CH_NONE) {
        offer(search, graph, start, 0, CH_NONE);
    }
    for (int step = 0; step < frame->view->teaching.search_steps && search->next != CH_NONE;
         step++) {
        take_step(search, graph, frame->moment.open_doors);
    }
}

/* ---- The reader's click ---- */

static const double shown_step = 0.1; /* seconds */

/* As it is shown: each part is rounded first, so that the sum on screen adds up. */
static double shown_seconds(double ticks) {
    return round(ticks / CH_TICKS_PER_SECOND / shown_step) * shown_step;
}

static double shown_sum(const struct visit *visit) {
    return shown_seconds(visit->ticks) + shown_seconds(visit->guess);
}

void search_update(const struct frame *frame) {
    struct context *context = frame->context;
    if (!context->pointer.inside || !context->pointer.left.pressed) {
        return;
    }
    struct search search;
    search_run(frame, &search);
    const int clicked = ground_near(shown_grounds(frame), context->pointer.world);
    if (clicked == CH_NONE || search.next == CH_NONE) {
        return;
    }
    const struct visit *visit = &search.visits[clicked];
    const double least = shown_sum(&search.visits[search.next]);
    /* One that looks as good as the best is no mistake. */
    if (visit->state == VISIT_OPEN && shown_sum(visit) < least + shown_step / 2) {
        frame->view->teaching.search_steps++;
    } else {
        context_notice(context, "Not that one: the lowest sum on a white tag is %.1f", least);
    }
}

/* ---- The picture ---- */

static ch_vec2 feet_at(const struct frame *frame, ch_place place) {
    return ch_ground_feet(shown_grounds(frame), place.ground, place.x, frame->moment.tick);
}

static const struct arc *arc_of(const struct frame *frame, const ch_link *link) {
    return arc_of_link(&frame->view->arcs, &frame->navs, link, frame->tile * frame->canvas->scale);
}

static ch_vec2 over_floor(const struct frame *frame, ch_vec2 feet) {
    return on_screen(frame, ch_vec(feet.x, feet.y - ARROW_LIFT));
}

/* The walk along the ground before, and the link from there. Returns how many points it has. */
static int trace_arrival(const struct frame *frame, const struct search *search,
                         const ch_link *link, ch_vec2 points[MAX_ARC_POINTS + 1]) {
    const struct arc *arc = arc_of(frame, link);
    const ch_place before = {link->from, search->visits[link->from].x};
    points[0] = over_floor(frame, feet_at(frame, before));
    for (int index = 0; index < arc->count; index++) {
        points[index + 1] = over_floor(frame, arc->feet[index]);
    }
    return arc->count + 1;
}

static void draw_route(const struct frame *frame, const struct search *search) {
    const ch_link *links = frame->navs.graph->links;
    const struct visit *visit = &search->visits[search->goal.ground];
    ch_vec2 points[MAX_ARC_POINTS + 1] = {
        over_floor(frame, feet_at(frame, (ch_place){search->goal.ground, visit->x})),
        over_floor(frame, feet_at(frame, search->goal))};
    selection_path(frame->canvas, points, 2);
    while (visit->link != CH_NONE) {
        const ch_link *link = &links[visit->link];
        selection_path(frame->canvas, points, trace_arrival(frame, search, link, points));
        visit = &search->visits[link->from];
    }
}

/* In the floor itself, where it hides nobody, and where a click on it is a click on the ground. */
static void draw_visit(const struct frame *frame, int index, const struct visit *visit) {
    const ch_ground *ground = &shown_grounds(frame)->items[index];
    const ch_vec2 arrival = over_floor(frame, feet_at(frame, (ch_place){index, visit->x}));
    const ch_vec2 middle = feet_at(frame, (ch_place){index, (ground->left + ground->right) / 2.0});
    const ch_short_text sum = ch_short_print("%.1f + %.1f = %.1f", shown_seconds(visit->ticks),
                                             shown_seconds(visit->guess), shown_sum(visit));
    const rgba colour = visit->state == VISIT_OPEN ? COLOUR_WHITE : COLOUR_NAME_TAG;
    const ch_vec2 centre = on_screen(frame, ch_vec(middle.x, middle.y + 0.5));
    const ch_vec2 size = tag_size(frame->canvas, sum.text);
    struct rect area = rect_around(centre, size.x, size.y);
    if (rect_contains(frame->camera->view, centre)) {
        area = rect_moved_inside(area, rect_inset(frame->camera->view, 2));
    }
    canvas_disc(frame->canvas, arrival, 5.5, COLOUR_INK);
    canvas_disc(frame->canvas, arrival, 4, colour);
    canvas_round_rect(frame->canvas, rect_inset(area, -1.5), CORNER_RADIUS, COLOUR_INK);
    tag_draw(frame->canvas, rect_centre(area), colour, sum.text);
    labels_avoid(frame->labels, area);
}

static void draw_legend(const struct frame *frame) {
    struct card card = {rect_inset(frame->camera->view, CARD_INSET), .is_snug = true};
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, LINE_HEIGHT);
        line_text(&line, FONT_LABEL, COLOUR_GOLD, "Seconds so far + a guess at the rest.");
        line_text(&line, FONT_LABEL, COLOUR_TEXT, "White is open, and dark is done.");
    }
}

void search_draw(const struct frame *frame) {
    const ch_graph *graph = frame->navs.graph;
    struct search search;
    search_run(frame, &search);
    for (int index = 0; index < graph->grounds.count; index++) {
        const struct visit *visit = &search.visits[index];
        if (visit->state != VISIT_UNSEEN && visit->link != CH_NONE) {
            const ch_link *link = &graph->links[visit->link];
            ch_vec2 points[MAX_ARC_POINTS + 1];
            const int count = trace_arrival(frame, &search, link, points);
            canvas_line(frame->canvas, points[0], points[1], solid(1.5, COLOUR_INK));
            arrow_draw(frame->canvas, (struct arrow){link->kind, points + 1, .count = count - 1});
        }
    }
    if (search.has_arrived) {
        draw_route(frame, &search);
    }
    for (int index = 0; index < graph->grounds.count; index++) {
        if (search.visits[index].state != VISIT_UNSEEN) {
            draw_visit(frame, index, &search.visits[index]);
        }
    }
    draw_legend(frame);
}
