/* The cards over the map: the date, the ending, and the strip of buttons with the legend. */
#include "midnight/scene/view.h"

#include "ui/peepholes.h"

enum { CARD_MARGIN = 4, ENDING_WIDTH = 380 };

/* The row of cards along the top and the strip along the bottom each fit in a band. */
enum { BAND_HEIGHT = 32, ANCHOR_STEPS = 8 };

/* The app names the cell under the pointer at the right end of the strip. With less room left than
   ROOMY_WIDTH, the strip says less. */
enum { STRIP_LINE_HEIGHT = 20, POINTER_NOTE_WIDTH = 110, ROOMY_WIDTH = 500 };

struct card top_card(const struct frame *frame, double across) {
    return (struct card){
        rect_inset(frame->context->camera.view, CARD_MARGIN), {across, 0}, .is_snug = true};
}

static bool must_be_seen(const struct frame *frame, struct thing thing) {
    return thing.kind == THING_REGIMENT ||
           thing_equal(thing, (struct thing){THING_LORD, frame->view->lord});
}

/* The area of the figures that a card would lie on. Those that must be seen count for more. */
static double measure_hidden(const struct frame *frame, struct rect card) {
    const double weight = 20;
    const struct actors *actors = &frame->view->actors;
    double hidden = 0;
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        const struct rect part = rect_shared(figure->bounds, rect_inset(card, -GAP));
        hidden += part.width * part.height * (must_be_seen(frame, figure->thing) ? weight : 1);
    }
    return hidden;
}

void card_seek_clear_land(const struct frame *frame, struct card *card) {
    if (card->pass != CARD_MEASURING) {
        return;
    }
    struct rect room = rect_inset(frame->context->camera.view, CARD_MARGIN);
    room.y += BAND_HEIGHT;
    room.height -= 2 * BAND_HEIGHT;
    const ch_vec2 size = {card->width, card->panel.y + GAP};
    double min = INFINITY;
    for (int down = 0; down <= ANCHOR_STEPS; down++) {
        for (int across = ANCHOR_STEPS; across >= 0; across--) {
            const ch_vec2 anchor = ch_vec_scale(ch_vec(across, down), 1.0 / ANCHOR_STEPS);
            const double hidden = measure_hidden(
                frame, rect_at(room.x + anchor.x * (room.width - size.x),
                               room.y + anchor.y * (room.height - size.y), size.x, size.y));
            if (hidden < min) {
                min = hidden;
                card->anchor = anchor;
            }
        }
    }
    card->room = room;
}

static void draw_status(const struct frame *frame) {
    const ch_realm *realm = frame->realm;
    int regiments = 0;
    int lords = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        regiments += frame_regiment_units(frame, index) > 0;
    }
    for (int index = 0; index < realm->lord_count; index++) {
        lords += frame_lord_lives(frame, index);
    }
    struct card card = top_card(frame, 0);
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, CHIP_LINE_HEIGHT);
        line_text(&line, FONT_NAME, COLOUR_TEXT, "%s", war_date(&frame->war).text);
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%d regiment%s, %d lord%s", regiments,
                  ch_plural(regiments), lords, ch_plural(lords));
    }
}

bool ending_is_due(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    return frame_has_ended(frame) && campaign->ended_in_command && campaign->commanding &&
           !frame->view->hud.ending_read;
}

static void draw_ending(const struct frame *frame) {
    struct ui *ui = frame->context->ui;
    const ch_campaign *campaign = frame->war.campaign;
    const bool is_won = ch_ending_victor(campaign->ending) == CH_VICTOR_FREE;
    const ch_short_text title =
        ch_short_print("%s, after %d night%s", is_won ? "Victory" : "Defeat", campaign->ended_night,
                       ch_plural(campaign->ended_night));
    const ch_short_text cause = ch_short_print("%s.", ch_ending_text(campaign->ending));
    struct card card = {frame->context->camera.view,
                        {0.5, 0.5},
                        .min_width = ENDING_WIDTH,
                        .accent = is_won ? COLOUR_GOLD : COLOUR_ERROR};
    while (card_next(ui, &card)) {
        card.panel.y += GAP;
        banner_rows(&card.panel, card.accent, title.text, cause.text);
        card.panel.y += GAP;
        const struct rect row = panel_row(&card.panel, BUTTON_HEIGHT + 4);
        if (ui_button(ui, row_column(row, 0, 2), "Play again (X)", true)) {
            lords_start_afresh(frame);
        }
        if (ui_button(ui, row_column(row, 1, 2), "Play on (Esc)", false)) {
            frame->view->hud.ending_read = true;
        }
    }
}

/* Returns where the legend is, if there is one. */
static struct rect fill_strip(const struct frame *frame, struct line *line) {
    const bool commands = frame->war.campaign->commanding;
    line->rest.width -= POINTER_NOTE_WIDTH;
    if (commands && line_button(line, "End the day (Space)", true)) {
        lords_end_day(frame);
    }
    if (!frame->context->editing &&
        line_button(line, commands ? "Hand back (T)" : "Take command (T)", !commands)) {
        lords_toggle_command(frame);
    }
    if (!commands && line_button(line, "Plan alone (V)", frame->view->plan_alone)) {
        frame->view->plan_alone = !frame->view->plan_alone;
    }
    line_take(line, 0);
    if (!commands) {
        const struct rect legend = line->rest;
        legend_draw(frame, line);
        return legend;
    }
    const char *keys = " Left and right turn, up steps, X recruits, C hides.";
    line_text(line, FONT_LABEL, COLOUR_SECONDARY, "Right-click a place to go there.%s",
              line->rest.width > ROOMY_WIDTH ? keys : "");
    return (struct rect){0};
}

static void draw_strip(const struct frame *frame) {
    /* Its round corners lie outside the view. */
    struct rect room = frame->context->camera.view;
    room.x -= CORNER_RADIUS;
    room.width += 2 * CORNER_RADIUS;
    struct card card = {room, {0, 1}, room.width, .is_snug = true};
    struct rect legend = {0};
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, STRIP_LINE_HEIGHT);
        legend = fill_strip(frame, &line);
    }
    if (ui_hovered(frame->context->ui, legend)) {
        legend_explain(frame);
    }
}

static void draw_news(const struct frame *frame) {
    const struct actors *actors = &frame->view->actors;
    struct peepholes holes = peepholes_begin(frame->context->ui);
    holes.spares_hovered = true;
    draw_status(frame);
    chronicle_draw(frame);
    if (briefing_is_due(frame)) {
        briefing_draw(frame);
    }
    if (frame->view->hud.chronicle_page == 0) {
        headline_draw(frame);
    }
    for (int index = 0; index < actors->count; index++) {
        const struct figure *figure = &actors->figures[index];
        if (must_be_seen(frame, figure->thing)) {
            peepholes_open(&holes, figure->bounds);
        }
    }
    peepholes_end(&holes);
}

void midnight_draw_hud(const struct frame *frame) {
    const struct context *context = frame->context;
    draw_strip(frame);
    if (context->editing || frame->view->plan_alone) {
        return;
    }
    if (ending_is_due(frame)) {
        canvas_fill(context->ui->canvas, context->camera.view, colour_fade(COLOUR_INK, 0.35));
        draw_status(frame);
        draw_ending(frame);
        return;
    }
    if (!frame_has_ended(frame)) {
        frame->view->hud.ending_read = false;
    }
    draw_news(frame);
}

bool hud_dismiss(const struct frame *frame) {
    struct hud *hud = &frame->view->hud;
    if (ending_is_due(frame)) {
        hud->ending_read = true;
    } else if (report_is_due(frame)) {
        hud->report_read = frame->war.state->night;
    } else if (hud->chronicle_page > 0) {
        hud->chronicle_page = 0;
    } else {
        return false;
    }
    return true;
}
