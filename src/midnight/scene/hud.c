/* The date and the ending, and which cards are up. */
#include "midnight/scene/view.h"

#include <stdio.h>

enum { ENDING_WIDTH = 380, ENDING_HEIGHT = 132 };

static void draw_status(const struct frame *frame, const struct canvas *canvas) {
    const ch_realm *realm = frame->realm;
    int regiments = 0;
    int lords = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        regiments += frame_regiment_units(frame, index) > 0;
    }
    for (int index = 0; index < realm->lord_count; index++) {
        lords += frame_lord_lives(frame, index);
    }
    const struct rect view = frame->context->camera.view;
    char date[32];
    char forces[64];
    war_date(&frame->war, date, sizeof date);
    snprintf(forces, sizeof forces, "%d regiment%s, %d lord%s", regiments, ch_plural(regiments),
             lords, ch_plural(lords));
    const double date_width = text_width(canvas, FONT_NAME, date) + GAP;
    const struct rect card = {view.x + CARD_MARGIN, view.y + CARD_MARGIN,
                              date_width + text_width(canvas, FONT_LABEL, forces) + 2 * GAP,
                              CHIP_HEIGHT};
    const ch_vec2 at = {card.x + GAP, rect_centre(card).y};
    ui_card(frame->context->ui, card);
    text_draw(canvas, at, (struct text_style){.font = FONT_NAME, COLOUR_TEXT}, "%s", date);
    text_draw(canvas, ch_vec(at.x + date_width, at.y + 1),
              (struct text_style){.font = FONT_LABEL, COLOUR_SECONDARY}, "%s", forces);
}

bool ending_is_due(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    return frame_has_ended(frame) && campaign->ended_in_command && campaign->commanding &&
           !frame->view->hud.ending_read;
}

static void draw_ending(const struct frame *frame, const struct canvas *canvas) {
    const ch_campaign *campaign = frame->war.campaign;
    const bool is_won = ch_ending_victor(campaign->ending) == CH_VICTOR_FREE;
    const struct rect card =
        rect_around(rect_centre(frame->context->camera.view), ENDING_WIDTH, ENDING_HEIGHT);
    const double middle = rect_centre(card).x;
    const rgba colour = is_won ? COLOUR_GOLD : COLOUR_ERROR;

    ui_card(frame->context->ui, card);
    canvas_fill(canvas, rect_at(card.x + 2, card.y, card.width - 4, 3), colour);
    text_draw(canvas, ch_vec(middle, card.y + 32),
              (struct text_style){FONT_TITLE, colour, .alignment = ALIGN_CENTRE},
              "%s, after %d night%s", is_won ? "Victory" : "Defeat", campaign->ended_night,
              ch_plural(campaign->ended_night));
    text_draw(canvas, ch_vec(middle, card.y + 61),
              (struct text_style){FONT_BODY, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%s.",
              ch_ending_text(campaign->ending));
    struct rect button = {middle - 130 - GAP, card.y + 88, 130, BUTTON_HEIGHT + 4};
    if (ui_button(frame->context->ui, button, "Play again (X)", true)) {
        lords_start_afresh(frame);
    }
    button.x = middle + GAP;
    if (ui_button(frame->context->ui, button, "Play on (Esc)", false)) {
        frame->view->hud.ending_read = true;
    }
}

/* A watched war goes on past its end to the last siege, and says so. */
static void draw_postscript(const struct frame *frame, const struct canvas *canvas) {
    const ch_campaign *campaign = frame->war.campaign;
    const int capital = frame->realm->story.capital;
    const bool has_fallen = capital != CH_NONE && frame_owner(frame, capital) == CH_BANNER_DARK;
    const struct rect view = frame->context->camera.view;
    const double wide = 900;
    const bool free_won = ch_ending_victor(campaign->ending) == CH_VICTOR_FREE;
    ch_buffer text = {0};
    if (!has_fallen || view.width > wide) {
        ch_buffer_print(&text, "%s won on night %d%s", free_won ? "The Free" : "Doomdark",
                        campaign->ended_night, has_fallen ? "; " : "");
    }
    if (has_fallen) {
        ch_buffer_print(&text, "%s fell on night %d",
                        stronghold_short_name(frame->realm, capital).text,
                        frame->war.strongholds[capital].fell_night);
    }
    const ch_vec2 centre = {rect_centre(view).x, view.y + CARD_MARGIN + CHIP_HEIGHT / 2.0};
    const double width = text_width(canvas, FONT_LABEL, ch_buffer_text(&text));
    ui_card(frame->context->ui, rect_around(centre, width + 2 * GAP, CHIP_HEIGHT));
    text_draw(canvas, centre,
              (struct text_style){FONT_LABEL, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%s",
              ch_buffer_text(&text));
    ch_buffer_free(&text);
}

static bool shows_news(const struct frame *frame) {
    return !frame->context->editing && !frame->view->plan_alone;
}

struct rect war_cards_free_area(const struct frame *frame) {
    const double top = shows_news(frame) ? CARD_MARGIN + CHIP_HEIGHT : 0;
    const struct rect view = rect_inset(frame->context->camera.view, 1);
    return rect_at(view.x, view.y + top, view.width, view.height - top - LEGEND_HEIGHT);
}

void midnight_draw_hud(const struct frame *frame, const struct canvas *canvas) {
    legend_draw(frame, canvas);
    if (!shows_news(frame)) {
        return;
    }
    if (ending_is_due(frame)) {
        canvas_fill(canvas, frame->context->camera.view, colour_fade(COLOUR_INK, 0.35));
    }
    draw_status(frame, canvas);
    if (ending_is_due(frame)) {
        draw_ending(frame, canvas);
        return;
    }
    if (frame_has_ended(frame)) {
        draw_postscript(frame, canvas);
    } else {
        frame->view->hud.ending_read = false;
    }
    chronicle_draw(frame, canvas);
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
