/* The links of the graph, and a path along them. Jumps are solid, falls dotted, ladders double. */
#include "platformer/scene/view.h"

enum {
    SMALLEST_LINKED_TILE = 7,
    SMALLEST_FALL_TILE = 16,
    MOST_LINKS = 300,
    MOST_ARC_TICKS = 1024,
    ARC_POINTS = 14,
    LINK_REACH = 8,
    FEW_LINKS = 32
};

/* Arcs and paths are drawn this far over the feet, in tiles, to be clear of the floor. */
static const double lift = 0.25;

int shown_body(const struct picture *picture, bool flies) {
    const ch_level *level = picture->surveyed;
    const int selected = picture->view->selected;
    if (level == NULL) {
        return CH_NONE;
    }
    const int chosen = picture->view->editor.body;
    int wanted = picture->stage->editing ? chosen : CH_NONE;
    if (!picture->stage->editing && selected != CH_NONE) {
        wanted = (int)(ch_body_of(picture->level, selected) - picture->level->bodies);
    }
    int found = CH_NONE;
    for (int body = 0; body < level->body_count; body++) {
        if (ch_cast_uses_body(level, body) && level->bodies[body].flies == flies &&
            (found == CH_NONE || body == wanted)) {
            found = body;
        }
    }
    return found;
}

const ch_graph *shown_graph(const struct picture *picture) {
    const int body = shown_body(picture, false);
    return body == CH_NONE ? NULL : picture->surveyed->ways[body].graph;
}

/* Squares cost a tenth of what a smooth dotted line does, and a large graph has hundreds. */
static void scatter_dots(const struct canvas *canvas, const ch_vec2 *points, int count,
                         rgba colour) {
    enum { SPACING = 7, MOST_DOTS = 400 };
    double along = 0;
    for (int index = 0, dots = 0; index + 1 < count; index++) {
        const double length = ch_vec_distance(points[index], points[index + 1]);
        while (along < length && dots++ < MOST_DOTS) {
            canvas_fill(
                canvas,
                rect_around(ch_vec_mix(points[index], points[index + 1], along / length), 2, 2),
                colour);
            along += SPACING;
        }
        along -= length;
    }
}

/* A colour that is not opaque makes a lighter line. */
static void stroke_link(const struct canvas *canvas, ch_link_kind kind, const ch_vec2 *points,
                        int count, bool both_ways, rgba colour) {
    const bool is_faint = colour != RGB(colour);
    if (kind == CH_LINK_LADDER) {
        for (int index = 0; index + 1 < count; index++) {
            const ch_vec2 way = ch_vec_unit(ch_vec_subtract(points[index + 1], points[index]));
            const ch_vec2 from =
                ch_vec_add(points[index], ch_vec_scale(way, index == 0 ? 4 * both_ways : 0));
            const ch_vec2 to =
                ch_vec_subtract(points[index + 1], ch_vec_scale(way, index + 2 == count ? 4 : 0));
            for (int side = -1; side <= 1; side += 2) {
                const ch_vec2 offset = ch_vec(-way.y * 2 * side, way.x * 2 * side);
                canvas_line(canvas, ch_vec_add(from, offset), ch_vec_add(to, offset),
                            (struct stroke){.width = 1.5, .colour = colour});
            }
        }
    } else if (kind == CH_LINK_FALL && is_faint) {
        scatter_dots(canvas, points, count, colour);
    } else if (kind == CH_LINK_FALL) {
        canvas_path(canvas, points, count, (struct stroke){3, colour, 0, 6.5});
    } else {
        canvas_path(canvas, points, count,
                    (struct stroke){.width = is_faint ? 1.2 : 1.8, .colour = colour});
    }
    const double head = kind == CH_LINK_LADDER ? 11 : is_faint ? 7 : 9;
    canvas_arrowhead(canvas, points[count - 2], points[count - 1], head, colour);
    if (both_ways) {
        canvas_arrowhead(canvas, points[1], points[0], head, colour);
    }
}

void link_draw(const struct picture *picture, ch_link_kind kind, const ch_vec2 *points, int count,
               bool both_ways, double opacity) {
    static const rgba colours[] = {RGB(0x1B4FB8), RGB(0xB3264F), RGB(0x075A48)};
    stroke_link(picture->canvas, kind, points, count, both_ways,
                colour_fade(colours[kind], opacity));
}

/* For the legend and the inspector, where the ground is dark. */
void link_symbol(const struct canvas *canvas, ch_link_kind kind, ch_vec2 from, double width) {
    enum { POINTS = 9 };
    static const rgba colours[] = {RGB(0x7FAEFF), RGB(0xFF8FB0), RGB(0x7FE6B0)};
    ch_vec2 points[POINTS];
    const int count = kind == CH_LINK_JUMP ? POINTS : 2;
    for (int index = 0; index < count; index++) {
        const double part = index / (count - 1.0);
        const double arch = kind == CH_LINK_JUMP ? 4 - 36 * part * (1 - part) : 0;
        points[index] = ch_vec(from.x + width * part, from.y + arch);
    }
    stroke_link(canvas, kind, points, count, false, colours[kind]);
}

const ch_link *quickest_link(const ch_graph *graph, int from, int to, ch_link_kind kind) {
    const ch_link *best = NULL;
    for (int index = graph->link_starts[from]; index < graph->link_starts[from + 1]; index++) {
        const ch_link *link = &graph->links[index];
        if (link->to == to && link->kind == kind && (best == NULL || link->ticks < best->ticks)) {
            best = link;
        }
    }
    return best;
}

/* The path that the feet really take. A plain climb is drawn beside its ladder. */
static int trace_link(const struct picture *picture, const ch_graph *graph, const ch_link *link,
                      ch_vec2 points[ARC_POINTS]) {
    const bool is_plain_climb =
        link->kind == CH_LINK_LADDER && fabs(link->take_off.x - link->landing.x) < 1.5;
    if (is_plain_climb || link->ticks >= MOST_ARC_TICKS) {
        const double x = floor((link->take_off.x + link->landing.x) / 2) + 1.25;
        const double inset = link->landing.y < link->take_off.y ? 0.5 : -0.5;
        points[0] = on_screen(picture, ch_vec(x, link->take_off.y + 0.35 - inset * 1.3));
        points[1] = on_screen(picture, ch_vec(x, link->landing.y + 0.35 + inset * 1.3));
        return 2;
    }
    ch_vec2 arc[MOST_ARC_TICKS];
    ch_link_replay(&graph->terrain->tiles, graph->body, link, arc);
    const int count = ch_clamp(link->ticks + 1, 2, ARC_POINTS);
    for (int index = 0; index < count; index++) {
        const ch_vec2 feet = arc[link->ticks * index / (count - 1)];
        points[index] = on_screen(picture, ch_vec(feet.x, feet.y - lift));
    }
    return count;
}

/* In a large graph a ground that is not lit shows only its shortest link of a kind to each side. */
static bool is_among_nearest(const ch_graph *graph, const ch_link *link) {
    if (link->kind == CH_LINK_LADDER || link->record != NULL || graph->link_count <= FEW_LINKS) {
        return true;
    }
    const ch_ground *ground = &graph->grounds.items[link->from];
    const double middle = (ground->left + ground->right) / 2.0;
    const double span = ch_vec_distance(link->take_off, link->landing);
    for (int index = graph->link_starts[link->from]; index < graph->link_starts[link->from + 1];
         index++) {
        const ch_link *other = &graph->links[index];
        if (other->kind == link->kind && other->to != link->to &&
            (other->landing.x < middle) == (link->landing.x < middle) &&
            other == quickest_link(graph, other->from, other->to, other->kind) &&
            ch_vec_distance(other->take_off, other->landing) < span) {
            return false;
        }
    }
    return true;
}

static bool is_in_view(const struct picture *picture, const ch_graph *graph, const ch_link *link) {
    struct rect bounds = rect_around(ch_vec_mix(link->take_off, link->landing, 0.5),
                                     fabs(link->landing.x - link->take_off.x) + 4,
                                     fabs(link->landing.y - link->take_off.y) + 1);
    bounds.y -= graph->body->jump;
    bounds.height += graph->body->jump;
    return rect_overlaps(bounds, camera_visible(picture->camera));
}

/* Two grounds may be joined at many places; one arrow for each kind stands for them all. */
static bool draw_link(const struct picture *picture, const ch_graph *graph, const ch_link *link,
                      int lit_ground) {
    if (!is_in_view(picture, graph, link) ||
        link != quickest_link(graph, link->from, link->to, link->kind)) {
        return false;
    }
    const bool is_lit = graph->grounds.items[link->from].whole == lit_ground;
    const ch_link *back = quickest_link(graph, link->to, link->from, link->kind);
    if (link->kind == CH_LINK_JUMP && back == NULL && link->record == NULL &&
        quickest_link(graph, link->from, link->to, CH_LINK_FALL) != NULL) {
        /* A jump down says nothing that the fall does not. */
        return false;
    }
    if (!is_lit) {
        const bool back_is_drawn =
            back != NULL && (graph->grounds.items[link->to].whole == lit_ground ||
                             (link->to > link->from && is_in_view(picture, graph, back) &&
                              is_among_nearest(graph, back)));
        if (back_is_drawn || !is_among_nearest(graph, link) ||
            (picture->tile < SMALLEST_FALL_TILE && link->kind == CH_LINK_FALL)) {
            return false;
        }
    }
    ch_vec2 points[ARC_POINTS];
    const int count = trace_link(picture, graph, link, points);
    link_draw(picture, link->kind, points, count, back != NULL,
              is_lit || graph->link_count <= FEW_LINKS ? 1 : 0.5);
    return true;
}

void links_draw(const struct picture *picture, int lit_ground) {
    const ch_graph *graph = shown_graph(picture);
    if (graph == NULL || picture->tile < SMALLEST_LINKED_TILE) {
        return;
    }
    const ch_tiles *tiles = &graph->terrain->tiles;
    const struct box seen = cells_in_view(picture->camera, tiles);
    const struct box cells = {ch_max(0, seen.left - LINK_REACH), ch_max(0, seen.top - LINK_REACH),
                              seen.right + LINK_REACH,
                              ch_min(seen.bottom + LINK_REACH, tiles->height)};
    int drawn = 0;
    for (int ground = next_ground(&graph->grounds, cells, CH_NONE);
         ground != CH_NONE && drawn < MOST_LINKS;
         ground = next_ground(&graph->grounds, cells, ground)) {
        const int first = graph->link_starts[ground];
        const int end = ch_min(graph->link_starts[ground + 1], first + MOST_LINKS);
        for (int index = first; index < end; index++) {
            drawn += draw_link(picture, graph, &graph->links[index], lit_ground);
        }
    }
}

/* ---- A path ---- */

static void draw_node(const struct picture *picture, ch_vec2 point) {
    canvas_disc(picture->canvas, point, 5.5, COLOUR_INK);
    canvas_disc(picture->canvas, point, 4, COLOUR_WHITE);
}

void path_draw(const struct picture *picture, const ch_path *path) {
    enum { LEAST_STEP = 6, HEAD = 15 };
    const ch_vec2 raised = ch_vec(0, path->graph != NULL ? -lift : 0);
    ch_vec2 points[CH_MOST_PATH_POINTS];
    int count = 0;
    for (int index = 0; index < path->point_count; index++) {
        const ch_vec2 point = on_screen(picture, ch_vec_add(path->points[index], raised));
        if (count == 0 || ch_vec_distance(point, points[count - 1]) >= LEAST_STEP) {
            points[count++] = point;
        }
    }
    if (count < 2) {
        return;
    }
    selection_path(picture->canvas, points, count);
    for (int index = 0; path->graph != NULL && index < path->link_count; index++) {
        const ch_link *link = &path->graph->links[path->links[index]];
        draw_node(picture, on_screen(picture, ch_vec_add(link->take_off, raised)));
        draw_node(picture, on_screen(picture, ch_vec_add(link->landing, raised)));
    }
    for (int index = 1; path->graph == NULL && index + 1 < count; index++) {
        draw_node(picture, points[index]);
    }
    const ch_vec2 way = ch_vec_unit(ch_vec_subtract(points[count - 1], points[count - 2]));
    const ch_vec2 tip = ch_vec_add(points[count - 1], ch_vec_scale(way, LEAST_STEP));
    canvas_arrowhead(picture->canvas, points[count - 2], ch_vec_add(tip, ch_vec_scale(way, 3)),
                     HEAD + 5, COLOUR_INK);
    canvas_arrowhead(picture->canvas, points[count - 2], tip, HEAD, COLOUR_GOLD);
}
