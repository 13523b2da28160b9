/* The inspector's two pictures: the timing of an atomic order, and a path as a chain of grounds. */
#include "platformer/scene/view.h"

#include "core/text.h"

#include <stdio.h>

enum { BAR_HEIGHT = 14, TEXT_SIZE = 96, CHIP_WIDTH = 34, LEAST_LINK_WIDTH = 26 };

static ch_number_text seconds_in(int ticks) {
    return ch_number_format(ticks / (double)CH_TICKS_PER_SECOND, 2);
}

/* Before the article's stage of timing, the charge is only more of the pause afterwards. */
static int ticks_in(const ch_atomic *atomic, ch_phase phase, bool untimed) {
    const int moved = untimed ? ch_phase_ticks(atomic, CH_CHARGING) : 0;
    return ch_phase_ticks(atomic, phase) +
           moved * ((phase == CH_RECOVERING) - (phase == CH_CHARGING));
}

void timing_chart(struct panel *panel, const ch_atomic *atomic, ch_action action, bool untimed) {
    static const char *const names[] = {NULL, "charge", "act", "recovery"};
    static const rgba colours[] = {0, COLOUR_CHARGE, COLOUR_ACT, COLOUR_RECOVERY};
    static const enum alignment alignments[] = {ALIGN_LEFT, ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT};
    const struct canvas *canvas = panel->ui->canvas;
    int total = 0;
    int done = 0;
    for (ch_phase phase = CH_CHARGING; phase <= CH_RECOVERING; phase++) {
        done = phase == action.phase ? total + action.ticks : done;
        total += ticks_in(atomic, phase, untimed);
    }
    char heading[TEXT_SIZE];
    char note[TEXT_SIZE];
    snprintf(heading, sizeof heading, "Timing of %.16s", atomic->name);
    snprintf(note, sizeof note, "%s s", seconds_in(total).text);
    if (action.phase != CH_FREE) {
        snprintf(note, sizeof note, "%.1f of %s s", done / (double)CH_TICKS_PER_SECOND,
                 seconds_in(total).text);
    }
    panel_section(panel, heading, note);

    const struct rect row = panel_row(panel, BAR_HEIGHT + LINE_HEIGHT);
    const double tick_width = row.width / ch_max(1, total);
    const double now = row.x + ch_min(done, total) * tick_width;
    double x = row.x;
    for (ch_phase phase = CH_CHARGING; phase <= CH_RECOVERING; phase++) {
        const int ticks = ticks_in(atomic, phase, untimed);
        const double width = ch_max_real(0, ticks * tick_width - (phase < CH_RECOVERING ? 2 : 0));
        canvas_fill(canvas, rect_at(x, row.y, width, BAR_HEIGHT),
                    colour_fade(colours[phase], 0.28));
        canvas_fill(canvas, rect_at(x, row.y, ch_clamp_real(now - x, 0, width), BAR_HEIGHT),
                    colours[phase]);
        x += ticks * tick_width;
        const ch_vec2 at =
            ch_vec(row.x + row.width * (phase - CH_CHARGING) / 2, row.y + BAR_HEIGHT + 12);
        text_draw(canvas, at,
                  (struct text_style){FONT_LABEL, colours[phase], alignments[phase], 0, 0},
                  "%s %s s", names[phase], seconds_in(ticks).text);
    }
    if (action.phase != CH_FREE) {
        canvas_fill(canvas, rect_at(now - 1, row.y - 3, 2, BAR_HEIGHT + 6), COLOUR_WHITE);
    }
}

static void draw_chip(const struct canvas *canvas, ch_vec2 centre, int gid) {
    char text[16];
    snprintf(text, sizeof text, "G%d", gid);
    tag_draw(canvas, centre, gid_colour(gid), text);
}

static void flight_chart(struct panel *panel, const ch_path *path) {
    double length = 0;
    for (int index = 1; index < path->point_count; index++) {
        length += ch_vec_distance(path->points[index - 1], path->points[index]);
    }
    const int turns = path->point_count - 2;
    panel_section(panel, "Path", "through the mesh");
    panel_text(panel, COLOUR_SECONDARY, "%.1f tiles by air, with %d turn%s", length, turns,
               turns == 1 ? "" : "s");
}

/* A long path shows its first links and its last ground. `first_gid` may be CH_NONE. */
void path_chart(struct panel *panel, const ch_path *path, int first_gid) {
    if (path->point_count > 0 && path->graph == NULL) {
        flight_chart(panel, path);
        return;
    }
    const struct canvas *canvas = panel->ui->canvas;
    char note[TEXT_SIZE];
    snprintf(note, sizeof note, "%d link%s", path->link_count, path->link_count == 1 ? "" : "s");
    panel_section(panel, "Path", path->link_count > 0 ? note : NULL);
    const struct rect row = panel_row(panel, TAG_HEIGHT);
    ch_vec2 at = ch_vec(row.x + CHIP_WIDTH / 2.0, rect_centre(row).y);
    const struct text_style quiet = {.font = FONT_LABEL, .colour = COLOUR_SECONDARY};
    if (path->link_count == 0) {
        if (first_gid != CH_NONE) {
            draw_chip(canvas, at, first_gid);
        }
        text_draw(canvas, ch_vec(row.x + (first_gid != CH_NONE ? CHIP_WIDTH + 8 : 0), at.y), quiet,
                  "%s", path->point_count > 0 ? "Walking needs no link" : "No route to follow now");
        return;
    }
    const ch_graph *graph = path->graph;
    const int room = (int)((row.width - CHIP_WIDTH) / (CHIP_WIDTH + LEAST_LINK_WIDTH));
    const int shown = ch_min(path->link_count, room);
    const double step = ch_min_real(84, (row.width - CHIP_WIDTH) / shown);
    draw_chip(canvas, at, graph->grounds.items[graph->links[path->links[0]].from].gid);
    for (int index = 0; index < shown; index++) {
        const bool skips = index == shown - 1 && shown < path->link_count;
        const ch_link *link = &graph->links[path->links[skips ? path->link_count - 1 : index]];
        if (skips) {
            text_draw(canvas, ch_vec(at.x + step / 2, at.y),
                      (struct text_style){FONT_SMALL, COLOUR_SECONDARY, ALIGN_CENTRE, 0, 0}, "+%d",
                      path->link_count - index);
        } else {
            link_symbol(canvas, link->kind, ch_vec(at.x + CHIP_WIDTH / 2.0 + 3, at.y),
                        step - CHIP_WIDTH - 6);
        }
        at.x += step;
        draw_chip(canvas, at, graph->grounds.items[link->to].gid);
    }
}
