/* The timeline: what has been played, its marks, and the handle that is dragged to go back. */
#include "app/chrome/chrome.h"

enum { GRIP_MARGIN = 12, DIVISIONS = 12, MIN_TICKS = 60 * CH_TICKS_PER_SECOND };

static const rgba undone_colour = RGB(0x6B5B3C);
static const rgba played_colour = RGB(0xC99E47);
static const rgba division_colour = RGB(0x4A5470);

/* How ticks lie along the track. */
struct timeline {
    struct rect track;
    int64_t first;
    double ticks;
};

static double place_of(const struct timeline *timeline, int64_t tick) {
    return timeline->track.x +
           timeline->track.width * (double)(tick - timeline->first) / timeline->ticks;
}

static void drag_timeline(struct app *app, const struct timeline *timeline) {
    struct session *session = app->session;
    if (ui_clicked(&app->ui, rect_inset(timeline->track, -GRIP_MARGIN))) {
        app->drag.timeline_held = true;
        session->context.paused = true;
    }
    if (app->drag.timeline_held) {
        const double part = (app->input.pointer.x - timeline->track.x) / timeline->track.width;
        session_seek(session,
                     timeline->first + (int64_t)(ch_clamp_real(part, 0, 1) * timeline->ticks));
    }
    app->drag.timeline_held &= app->input.left.held;
}

static void draw_marks(const struct canvas *canvas, const struct history *history,
                       const struct timeline *timeline) {
    const double reach = 3.5;
    for (int index = 0; index < history->mark_count; index++) {
        const struct mark *mark = &history->marks[index];
        const ch_vec2 at = {place_of(timeline, mark->tick), timeline->track.y - 6};
        if (mark->tick >= timeline->first) {
            canvas_diamond(canvas, at, reach, mark->colour);
        }
    }
}

void timeline_draw(struct app *app, struct rect track) {
    const struct canvas *canvas = &app->canvas;
    const struct history *history = app->session->history;
    struct timeline timeline = {track, history_first_tick(history), MIN_TICKS};
    timeline.ticks = ch_max_real(timeline.ticks, (double)(history->last_tick - timeline.first));
    drag_timeline(app, &timeline);
    const double now = place_of(&timeline, history->tick);
    const double last = place_of(&timeline, history->last_tick);
    canvas_fill(canvas, track, COLOUR_RULE);
    canvas_fill(canvas, rect_at(track.x, track.y, last - track.x, track.height), undone_colour);
    canvas_fill(canvas, rect_at(track.x, track.y, now - track.x, track.height), played_colour);
    for (int division = 0; division <= DIVISIONS; division++) {
        const double x = track.x + (track.width - 1) * division / DIVISIONS;
        canvas_fill(canvas, rect_at(x, track.y + 7, 1, division % 3 == 0 ? 4 : 2), division_colour);
    }
    draw_marks(canvas, history, &timeline);
    const struct rect handle = rect_around(ch_vec(now, rect_centre(track).y), 7, 16);
    canvas_round_rect(canvas, rect_inset(handle, -1), CORNER_RADIUS, COLOUR_BAR);
    canvas_round_rect(canvas, handle, CORNER_RADIUS, COLOUR_GOLD);
}
