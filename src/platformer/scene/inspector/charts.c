/* The inspector's two pictures: the timing of an atomic order, and a path as a chain of grounds. */
#include "core/text.h"
#include "platformer/scene/view.h"

enum { TIMING_HEIGHT = 32, PATH_HEIGHT = 18 };

enum { BAR_HEIGHT = 14, MIN_ARROW = 26, LONGEST_ARROW = 50 };

/* ---- Timing ---- */

static const struct {
    const char *name;
    rgba colour;
    enum alignment alignment;
} phases[] = {
    [CH_CHARGING] = {"charge", COLOUR_CHARGE, ALIGN_LEFT},
    [CH_ACTING] = {"act", COLOUR_ACT, ALIGN_CENTRE},
    [CH_RECOVERING] = {"recovery", COLOUR_RECOVERY, ALIGN_RIGHT},
};

static ch_short_text seconds_in(int ticks) {
    return ch_number_format(ticks / (double)CH_TICKS_PER_SECOND, 2);
}

struct timing {
    int ticks[CH_COUNT(phases)];
    int total;
    int done;
};

static struct timing timing_of(const ch_atomic *atomic, ch_action action, bool untimed) {
    struct timing timing = {0};
    for (ch_phase phase = CH_CHARGING; phase <= CH_RECOVERING; phase++) {
        timing.ticks[phase] = ch_phase_length(atomic, phase, untimed);
        if (phase == action.phase) {
            timing.done = timing.total + action.ticks;
        }
        timing.total += timing.ticks[phase];
    }
    return timing;
}

void timing_chart(struct panel *panel, const ch_atomic *atomic, ch_action action, bool untimed) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct timing timing = timing_of(atomic, action, untimed);
    const bool is_under_way = action.phase != CH_FREE;
    ch_short_text note = ch_short_print("%s s", seconds_in(timing.total).text);
    if (is_under_way) {
        note = ch_short_print("%.1f of %s", timing.done / (double)CH_TICKS_PER_SECOND, note.text);
    }
    panel_section(panel, ch_short_print("Timing of %s", atomic->name).text, note.text);

    const struct rect row = panel_row(panel, TIMING_HEIGHT);
    const double tick_width = row.width / ch_max(1, timing.total);
    const double now = row.x + ch_min(timing.done, timing.total) * tick_width;
    double x = row.x;
    for (ch_phase phase = CH_CHARGING; phase <= CH_RECOVERING; phase++) {
        const rgba colour = phases[phase].colour;
        const double gap = phase == CH_RECOVERING ? 0 : 2;
        const double width = ch_max_real(0, timing.ticks[phase] * tick_width - gap);
        const double filled = ch_clamp_real(now - x, 0, width);
        canvas_fill(canvas, rect_at(x, row.y, width, BAR_HEIGHT), colour_fade(colour, 0.28));
        canvas_fill(canvas, rect_at(x, row.y, filled, BAR_HEIGHT), colour);
        x += timing.ticks[phase] * tick_width;
        const struct text_style style = {FONT_LABEL, colour, .alignment = phases[phase].alignment};
        const ch_vec2 at =
            ch_vec(row.x + row.width * (phase - CH_CHARGING) / 2, row.y + BAR_HEIGHT + 12);
        text_draw(canvas, at, style, "%s %s s", phases[phase].name,
                  seconds_in(timing.ticks[phase]).text);
    }
    if (is_under_way) {
        canvas_fill(canvas, rect_at(now - 1, row.y - 3, 2, BAR_HEIGHT + 6), COLOUR_WHITE);
    }
}

/* ---- A path ---- */

static const struct text_style quiet = {.font = FONT_LABEL, .colour = COLOUR_SECONDARY};

static void describe_flight(const struct canvas *canvas, ch_vec2 at, const ch_path *path) {
    double length = 0;
    for (int index = 1; index < path->point_count; index++) {
        length += ch_vec_distance(path->points[index - 1], path->points[index]);
    }
    const int turns = path->point_count - 2;
    text_draw(canvas, at, quiet, "%.1f tiles by air, with %d turn%s", length, turns,
              ch_plural(turns));
}

/* The GID of the ground that the path is on after `links` of its links. */
static int gid_after(const ch_path *path, int links) {
    const ch_link *link = &path->graph->links[path->links[ch_max(0, links - 1)]];
    return path->graph->grounds.items[links > 0 ? link->to : link->from].gid;
}

/* A long path shows its first links, how many more there are, and its last ground. */
static void draw_chain(const struct canvas *canvas, ch_vec2 at, double width, const ch_path *path) {
    double widest = 0;
    for (int links = 0; links <= path->link_count; links++) {
        widest = ch_max_real(widest, gid_tag_width(canvas, gid_after(path, links)));
    }
    const int shown = ch_min(path->link_count, (int)((width - widest) / (widest + MIN_ARROW)));
    const double arrow = ch_min_real(LONGEST_ARROW, (width - widest) / shown - widest);
    const struct text_style more = {FONT_SMALL, COLOUR_SECONDARY, .alignment = ALIGN_CENTRE};
    at.x += gid_tag_draw(canvas, at, gid_after(path, 0));
    for (int index = 0; index < shown; index++) {
        const bool skips = index == shown - 1 && shown < path->link_count;
        if (skips) {
            text_draw(canvas, ch_vec(at.x + arrow / 2, at.y), more, "+%d",
                      path->link_count - index);
        } else {
            arrow_draw_symbol(canvas, path->graph->links[path->links[index]].kind,
                              ch_vec(at.x + 3, at.y), arrow - 6);
        }
        at.x += arrow;
        at.x += gid_tag_draw(canvas, at, gid_after(path, skips ? path->link_count : index + 1));
    }
}

void path_chart(struct panel *panel, const ch_path *path, int gid, const char *doing) {
    const struct canvas *canvas = panel->ui->canvas;
    const bool flies = path->point_count > 0 && path->graph == NULL;
    const ch_short_text links =
        ch_short_print("%d link%s%s%s", path->link_count, ch_plural(path->link_count),
                       doing != NULL ? ", " : "", doing != NULL ? doing : "");
    const char *note = flies ? "through the mesh" : NULL;
    panel_section(panel, "Path", path->link_count > 0 ? links.text : note);
    const struct rect row = panel_row(panel, PATH_HEIGHT);
    ch_vec2 at = ch_vec(row.x, rect_centre(row).y);
    if (flies) {
        describe_flight(canvas, at, path);
    } else if (path->link_count > 0) {
        draw_chain(canvas, at, row.width, path);
    } else {
        if (gid != CH_NONE) {
            at.x += gid_tag_draw(canvas, at, gid) + 8;
        }
        text_draw(canvas, at, quiet, "%s",
                  path->point_count > 0 ? "Walking needs no link" : "No route to follow now");
    }
}
