/* The forecast in the panel: when the capital falls, in words and as a histogram. After an edit the
   old bars stay, as outlines, behind the new. */
#include "midnight/scene/view.h"

enum { MAX_BARS = 28, MIN_NIGHTS = 9, CHART_HEIGHT = 56, AXIS_HEIGHT = 16 };

#define COLOUR_BARS RGB(0x57648E)

struct chart {
    struct rect area; /* of the bars */
    int first_night;
    int nights_per_bar;
    int bar_count;
    double tallest;
};

/* The part of all runs that a bar holds. */
static double bar_share(const struct chart *chart, const struct fate *fate, int bar) {
    const int first = chart->first_night + bar * chart->nights_per_bar;
    const int end = ch_min(first + chart->nights_per_bar, CH_COUNT(fate->falls));
    int falls = 0;
    for (int night = first; night < end; night++) {
        falls += fate->falls[night];
    }
    return (double)falls / ch_max(fate->runs, 1);
}

static struct chart chart_for(struct rect area, const struct fate *now, const struct fate *before) {
    const struct fate *one = now->fell > 0 ? now : before;
    const struct fate *other = before->fell > 0 ? before : now;
    const int first = ch_max(1, ch_min(one->early, other->early) - 2);
    const int nights = ch_max(MIN_NIGHTS, ch_max(one->late, other->late) + 3 - first);
    struct chart chart = {area, first, .nights_per_bar = (nights + MAX_BARS - 1) / MAX_BARS};
    chart.bar_count = (nights + chart.nights_per_bar - 1) / chart.nights_per_bar;
    for (int bar = 0; bar < chart.bar_count; bar++) {
        const double share =
            ch_max_real(bar_share(&chart, now, bar), bar_share(&chart, before, bar));
        chart.tallest = ch_max_real(chart.tallest, share);
    }
    return chart;
}

static struct rect bar_rect(const struct chart *chart, const struct fate *fate, int bar) {
    const struct rect area = chart->area;
    const double width = area.width / chart->bar_count;
    const double height = ceil(area.height * bar_share(chart, fate, bar) / chart->tallest);
    return rect_at(area.x + bar * width + 1, area.y + area.height - height, width - 2, height);
}

static int bar_of(const struct chart *chart, int night) {
    return (night - chart->first_night) / chart->nights_per_bar;
}

static double night_x(const struct chart *chart, int night) {
    return chart->area.x + (bar_of(chart, night) + 0.5) * chart->area.width / chart->bar_count;
}

static void draw_axis(const struct canvas *canvas, const struct chart *chart,
                      const struct fate *fate, int tonight) {
    const double min_gap = 22;
    const double y = chart->area.y + chart->area.height;
    const int nights[] = {fate->median, fate->early, fate->late};
    canvas_fill(canvas, rect_at(chart->area.x, y + 1, chart->area.width, 1), COLOUR_RULE);
    for (int index = 0; index < CH_COUNT(nights) && fate->fell > 0; index++) {
        const double x = night_x(chart, nights[index]);
        if (index == 0 || fabs(x - night_x(chart, fate->median)) > min_gap) {
            text_draw(canvas, ch_vec(x, y + 11),
                      (struct text_style){FONT_CODE, index == 0 ? COLOUR_GOLD : COLOUR_QUIET,
                                          .alignment = ALIGN_CENTRE},
                      "%d", nights[index]);
        }
    }
    if (tonight >= chart->first_night && bar_of(chart, tonight) < chart->bar_count) {
        canvas_fill(canvas, rect_around(ch_vec(night_x(chart, tonight), y + 2), 9, 3),
                    COLOUR_DOOMDARK);
    }
}

static void draw_chart(struct panel *panel, const struct fate *now, const struct fate *before,
                       int tonight) {
    const struct canvas *canvas = panel->ui->canvas;
    struct rect area = panel_row(panel, CHART_HEIGHT);
    area.height -= AXIS_HEIGHT;
    if (now->fell == 0 && before->fell == 0) {
        return;
    }
    const struct chart chart = chart_for(area, now, before);
    for (int bar = 0; bar < chart.bar_count; bar++) {
        canvas_fill(canvas, bar_rect(&chart, now, bar),
                    bar == bar_of(&chart, now->median) ? COLOUR_GOLD : COLOUR_BARS);
        if (bar_share(&chart, before, bar) > 0) {
            canvas_frame(canvas, bar_rect(&chart, before, bar), 1, colour_fade(COLOUR_FILE, 0.8));
        }
    }
    draw_axis(canvas, &chart, now, tonight);
}

static void write_verdict(struct panel *panel, const char *name, const struct fate *now,
                          const struct fate *before) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, LINE_HEIGHT - 2);
    ch_vec2 at = {row.x, row.y + row.height / 2};
    struct text_style style = {FONT_BODY, COLOUR_TEXT, .max_width = row.width * 0.36};
    at.x += text_draw(canvas, at, style, "%s", name);
    style.max_width = 0;
    if (now->fell == 0) {
        at.x += text_draw(canvas, at, style, now->runs > 0 ? " never falls" : " …");
    } else {
        at.x += text_draw(canvas, at, style, " falls on ");
        style.colour = COLOUR_GOLD;
        at.x += text_draw(canvas, at, style, "night %d", now->median);
    }
    style.colour = before->runs > 0 ? COLOUR_FILE : COLOUR_SECONDARY;
    if (before->fell > 0) {
        text_draw(canvas, at, style, ", was %d", before->median);
    } else if (before->runs > 0) {
        text_draw(canvas, at, style, now->fell > 0 ? ", was never" : ", as before");
    } else if (now->fell > 0) {
        text_draw(canvas, at, style, " (%d to %d)", now->early, now->late);
    }
}

void forecast_panel(const struct forecast_job *forecast, struct panel *panel, int tonight) {
    if (forecast->results == NULL) {
        return;
    }
    const ch_realm *realm = forecast->realm;
    const struct fate now = forecast_job_fate(forecast, realm->story.capital);
    const int runs = forecast->results->runs;
    const ch_short_text note = now.fell > 0 && now.fell < now.runs
                                   ? ch_short_print("in %d of %d runs", now.fell, now.runs)
                                   : ch_short_print("%d run%s", runs, ch_plural(runs));
    panel_section(panel, "Forecast", note.text);
    const int capital = ch_plan_capital(realm);
    if (capital == CH_NONE) {
        panel_text(panel, COLOUR_SECONDARY, "This realm's story names no capital.");
    } else if (realm->strongholds[realm->story.capital].owner == CH_BANNER_DARK) {
        panel_text(panel, COLOUR_SECONDARY, "The capital is Doomdark's from the start.");
    } else {
        write_verdict(panel, waypoint_short_name(realm, capital).text, &now, &forecast->before);
        draw_chart(panel, &now, &forecast->before, tonight);
    }
}
