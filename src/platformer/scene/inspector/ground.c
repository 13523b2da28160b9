/* A ground in the inspector, and lists of links. */
#include "platformer/scene/view.h"

enum { MAX_LISTED_LINKS = 100, SYMBOL = 30, TEXT_LEFT = 40 };

bool show_pin_line(struct panel *panel, const ch_ground *ground) {
    /* A row of the map has no type. */
    const bool has_line = ground->pin != NULL && ground->pin->type != NULL;
    if (has_line) {
        panel_quote(panel, ground->pin, ground->pin->words[0].span);
    }
    return has_line;
}

/* A line under a link's own. */
static void show_need(struct panel *panel, rgba colour, const char *words) {
    const struct text_style style = {FONT_LABEL, colour, .max_width = panel->width - TEXT_LEFT};
    text_draw(panel->ui->canvas, ch_vec(panel->x + TEXT_LEFT, panel->y + GAP), style, "%s", words);
    panel->y += LINE_HEIGHT - 2;
}

static void show_needs(const struct frame *frame, struct panel *panel, const ch_link *link) {
    const double run = fabs(link->run_up.end - link->run_up.start);
    if (run >= SHORTEST_RUN_UP) {
        show_need(panel, COLOUR_SECONDARY, ch_short_print("needs a run of %.1f tiles", run).text);
    }
    for (int door = 0; door < CH_MAX_DOORS; door++) {
        const uint64_t bit = ch_door_bit(door);
        if (((link->needs_open | link->needs_shut) & bit) != 0) {
            const bool is_met = ((link->needs_open ^ frame->moment.open_doors) & bit) == 0;
            const ch_short_text words = ch_short_print(
                "needs the door “%s” %s%s", ch_door_name(&frame->level->nav_map, bit),
                (link->needs_open & bit) != 0 ? "open" : "shut", is_met ? "" : "; it is not");
            show_need(panel, is_met ? COLOUR_SECONDARY : COLOUR_ERROR, words.text);
        }
    }
}

/* Its first ground is named unless that has the GID `known`. */
static void show_link(const struct frame *frame, struct panel *panel, const ch_link *link,
                      int known) {
    const ch_ground *grounds = frame->navs.graph->grounds.items;
    const struct canvas *canvas = panel->ui->canvas;
    const struct text_style where = {FONT_BODY, .colour = COLOUR_TEXT};
    const struct text_style how = {FONT_LABEL, COLOUR_SECONDARY, .alignment = ALIGN_RIGHT};
    const ch_vec2 at = ch_vec(panel->x, panel->y + ROW_HEIGHT / 2.0);
    const ch_short_text from = ch_short_print(" G%d", grounds[link->from].gid);
    panel->y += ROW_HEIGHT;
    arrow_draw_symbol(canvas, link->kind, at, SYMBOL);
    text_draw(canvas, ch_vec(at.x + TEXT_LEFT, at.y), where, "%s%s to G%d",
              ch_link_kind_names[link->kind], grounds[link->from].gid == known ? "" : from.text,
              grounds[link->to].gid);
    text_draw(canvas, ch_vec(at.x + panel->width, at.y), how, "%s, %.2f s",
              link->record != NULL ? "written" : "found",
              link->ticks / (double)CH_TICKS_PER_SECOND);
    show_needs(frame, panel, link);
}

/* The links from `first` up to, but not, `end`: those that are wanted, or all without a filter. */
struct listing {
    const char *heading;
    int first;
    int end;
    link_filter *is_wanted;
    int subject;
    int known_gid;
};

static void show_listing(const struct frame *frame, struct panel *panel, struct listing listing) {
    const ch_graph *graph = frame->navs.graph;
    panel_section(panel, listing.heading,
                  ch_short_print("for the body %s", frame->navs.walker).text);
    int listed = 0;
    for (int index = listing.first; index < listing.end; index++) {
        const ch_link *link = &graph->links[index];
        if ((listing.is_wanted == NULL || listing.is_wanted(graph, link, listing.subject)) &&
            link_is_quickest(graph, link, frame->moment.open_doors) &&
            listed++ < MAX_LISTED_LINKS) {
            show_link(frame, panel, link, listing.known_gid);
        }
    }
    if (listed == 0) {
        panel_text(panel, COLOUR_ERROR, "There are none.");
    } else if (listed > MAX_LISTED_LINKS) {
        panel_text(panel, COLOUR_QUIET, "And %d more.", listed - MAX_LISTED_LINKS);
    }
}

void show_ways(const struct frame *frame, struct panel *panel, const char *heading,
               link_filter *is_wanted, int subject) {
    const ch_graph *graph = current_graph(frame);
    if (graph != NULL) {
        show_listing(frame, panel,
                     (struct listing){heading, 0, graph->link_count, is_wanted, subject, CH_NONE});
    }
}

/* A body's graph may have one of the map's grounds in several parts, or in none. */
void show_ways_out(const struct frame *frame, struct panel *panel, const char *heading, int whole) {
    const ch_graph *graph = current_graph(frame);
    if (graph == NULL) {
        return;
    }
    const int first = ch_first_part_from(&graph->grounds, whole);
    const int end = ch_first_part_from(&graph->grounds, whole + 1);
    const int gid = end - first == 1 ? graph->grounds.items[first].gid : CH_NONE;
    if (end == first) {
        panel_text(panel, COLOUR_ERROR, "The body %s has no room on it.", frame->navs.walker);
        return;
    }
    if (end - first > 1) {
        panel_text(panel, COLOUR_SECONDARY,
                   "Doors, springs or low ceilings cut it into %d parts, each with a GID.",
                   end - first);
    }
    show_listing(frame, panel,
                 (struct listing){heading, graph->link_starts[first], graph->link_starts[end],
                                  .known_gid = gid});
}

static ch_short_text describe(const ch_nav_map *nav_map, const ch_ground *ground) {
    const ch_profile *profile = ground->profile;
    if (profile != NULL) {
        return ch_short_print("One node for the tiles %d to %d, with slopes, from row %d to row %d",
                              ground->left, ground->right - 1, profile->top, profile->bottom);
    }
    if (ground->needs_shut != 0) {
        return ch_short_print("The top of the door “%s”, while that is shut",
                              ch_door_name(nav_map, ground->needs_shut));
    }
    return ch_short_print("One node for the tiles %d to %d of row %d", ground->left,
                          ground->right - 1, ground->y);
}

void show_ground(const struct frame *frame, struct panel *panel, int index) {
    const ch_ground *ground = &frame->level->nav_map.grounds.items[index];
    const ch_short_text name = ch_short_print("Ground %d", ground->gid);
    const ch_short_text detail = describe(&frame->level->nav_map, ground);
    panel_subject(panel, &(struct subject){.sprite = sprite_find(frame->sprites, "temple_cornice"),
                                           .backdrop = gid_colour(ground->gid),
                                           .name = name.text,
                                           .detail = detail.text});
    if (!show_pin_line(panel, ground)) {
        panel_text(panel, COLOUR_SECONDARY, "%s",
                   ground->pin != NULL ? "Its GID is drawn in the map, as a digit."
                                       : "Its GID is the lowest that was free.");
    }
    show_ways_out(frame, panel, "Ways out", index);
}
