/* The date, the legend and the ending. */
#include "midnight/scene/arrows.h"
#include "midnight/scene/view.h"

#include <stdio.h>

enum { ENDING_WIDTH = 380, ENDING_HEIGHT = 132 };

/* The app names the cell under the pointer at the right end of the strip. */
enum { POINTER_NOTE_WIDTH = 110 };

static void draw_status(const struct moment *moment, const struct canvas *canvas) {
    const ch_realm *realm = moment->realm;
    int regiments = 0;
    int lords = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        regiments += moment_regiment_units(moment, index) > 0;
    }
    for (int index = 0; index < realm->lord_count; index++) {
        lords += moment_lord_lives(moment, index);
    }
    const struct rect view = moment->stage->camera.view;
    char date[32];
    char forces[64];
    war_date(&moment->war, date, sizeof date);
    snprintf(forces, sizeof forces, "%d regiment%s, %d lord%s", regiments, plural_ending(regiments),
             lords, plural_ending(lords));
    const double date_width = text_width(canvas, FONT_NAME, date) + GAP;
    const struct rect card = {view.x + CARD_MARGIN, view.y + CARD_MARGIN,
                              date_width + text_width(canvas, FONT_LABEL, forces) + 2 * GAP,
                              CHIP_HEIGHT};
    const ch_vec2 at = {card.x + GAP, rect_centre(card).y};
    ui_card(moment->stage->ui, card);
    text_draw(canvas, at, (struct text_style){.font = FONT_NAME, COLOUR_TEXT}, "%s", date);
    text_draw(canvas, ch_vec(at.x + date_width, at.y + 1),
              (struct text_style){.font = FONT_LABEL, COLOUR_SECONDARY}, "%s", forces);
}

/* Each of these draws one item of the legend at `at`, and moves it on. */
static void legend_words(const struct canvas *canvas, ch_vec2 *at, rgba colour, const char *words) {
    at->x +=
        text_draw(canvas, *at, (struct text_style){.font = FONT_LABEL, colour}, "%s", words) + 14;
}

static void legend_sprite(const struct canvas *canvas, ch_vec2 *at, const struct image *sprite,
                          const char *words) {
    const ch_vec2 centre = {at->x + 10, at->y};
    canvas_round_rect(canvas, rect_around(centre, 20, 20), CORNER_RADIUS, COLOUR_SNOW);
    sprite_draw(canvas, sprite, ch_vec(centre.x, centre.y + sprite->height / 2.0), 1, NULL);
    at->x += 26;
    legend_words(canvas, at, COLOUR_SECONDARY, words);
}

static void draw_key(const struct moment *moment, const struct canvas *canvas, ch_vec2 at,
                     double width) {
    const double wide = 500;
    bow_draw(canvas, bow_between(ch_vec(at.x, at.y + 1), 0, ch_vec(at.x + 24, at.y + 1), 0), 2.5,
             RGB(0xE86A8E));
    at.x += 30;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Traffic");
    loop_draw(canvas, rect_at(at.x, at.y - 7.5, 15, 15), 1);
    at.x += 22;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Loops back");
    text_draw(canvas, at, (struct text_style){.font = FONT_LABEL, COLOUR_PALE_NIGHT}, "12");
    at.x += 19;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Night of fall");
    if (width > wide) {
        legend_sprite(canvas, &at, moment->view->art.near[PICTURE_WARRIORS], "Doomdark");
        legend_sprite(canvas, &at, moment->view->art.near[PICTURE_LORD], "The Free");
    }
}

/* Takes its place from the left of `room`. */
static bool strip_button(const struct ui *ui, struct rect *room, const char *label, bool chosen) {
    const double width = text_width(ui->canvas, FONT_LABEL, label) + 2 * CARD_INSET;
    const struct rect area = {room->x + GAP, room->y + 3, width, room->height - 6};
    room->x += width + GAP;
    room->width -= width + GAP;
    return ui_button(ui, area, label, chosen);
}

static void draw_strip(const struct moment *moment, const struct canvas *canvas) {
    struct stage *stage = moment->stage;
    const struct rect view = stage->camera.view;
    struct rect room = {view.x, view.y + view.height - LEGEND_HEIGHT, view.width, LEGEND_HEIGHT};
    const bool commands = moment->war.campaign->commanding;
    canvas_fill(canvas, room, COLOUR_BAR);
    ui_card(stage->ui, room);
    room.width -= POINTER_NOTE_WIDTH;
    if (commands && strip_button(stage->ui, &room, "End the day (Space)", true)) {
        reign_end_day(moment);
    }
    if (!stage->editing &&
        strip_button(stage->ui, &room, commands ? "Hand back (T)" : "Take command (T)",
                     !commands)) {
        reign_toggle(moment);
    }
    if (!commands && strip_button(stage->ui, &room, "Plan alone (V)", moment->view->plan_alone)) {
        moment->view->plan_alone = !moment->view->plan_alone;
    }
    const ch_vec2 start = {room.x + CARD_INSET, room.y + room.height / 2};
    const struct text_style style = {FONT_LABEL, COLOUR_SECONDARY,
                                     .most_width = room.width - 2 * CARD_INSET};
    if (commands) {
        text_draw(canvas, start, style, "Right-click a place to go there.%s",
                  room.width > 500 ? " Left and right turn, up steps, X recruits, C hides." : "");
    } else {
        draw_key(moment, canvas, start, room.width);
    }
}

bool ending_is_due(const struct moment *moment) {
    const ch_campaign *campaign = moment->war.campaign;
    return moment_has_ended(moment) && campaign->ended_in_command && campaign->commanding &&
           !moment->view->cards.ending_read;
}

static void draw_ending(const struct moment *moment, const struct canvas *canvas) {
    const ch_campaign *campaign = moment->war.campaign;
    const bool is_won = ch_ending_victor(campaign->ending) == CH_VICTOR_FREE;
    const struct rect card =
        rect_around(rect_centre(moment->stage->camera.view), ENDING_WIDTH, ENDING_HEIGHT);
    const double middle = rect_centre(card).x;
    const rgba colour = is_won ? COLOUR_GOLD : COLOUR_ERROR;

    ui_card(moment->stage->ui, card);
    canvas_fill(canvas, rect_at(card.x + 2, card.y, card.width - 4, 3), colour);
    text_draw(canvas, ch_vec(middle, card.y + 32),
              (struct text_style){FONT_TITLE, colour, .alignment = ALIGN_CENTRE},
              "%s, after %d night%s", is_won ? "Victory" : "Defeat", campaign->ended_night,
              plural_ending(campaign->ended_night));
    text_draw(canvas, ch_vec(middle, card.y + 61),
              (struct text_style){FONT_BODY, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%s.",
              ch_ending_text(campaign->ending));
    struct rect button = {middle - 130 - GAP, card.y + 88, 130, BUTTON_HEIGHT + 4};
    if (ui_button(moment->stage->ui, button, "Play again (X)", true)) {
        reign_start_afresh(moment);
    }
    button.x = middle + GAP;
    if (ui_button(moment->stage->ui, button, "Play on (Esc)", false)) {
        moment->view->cards.ending_read = true;
    }
}

/* A watched war goes on past its end to the last siege, and says so. */
static void draw_postscript(const struct moment *moment, const struct canvas *canvas) {
    const ch_campaign *campaign = moment->war.campaign;
    const int capital = moment->realm->story.capital;
    const bool has_fallen = capital != CH_NONE && moment_owner(moment, capital) == CH_BANNER_DARK;
    const struct rect view = moment->stage->camera.view;
    const double wide = 900;
    const bool tells_both = has_fallen && view.width > wide;
    ch_buffer text = {0};
    if (!has_fallen || tells_both) {
        ch_buffer_print(&text, "%s won on night %d%s",
                        ch_ending_victor(campaign->ending) == CH_VICTOR_FREE ? "The Free"
                                                                             : "Doomdark",
                        campaign->ended_night, tells_both ? "; " : "");
    }
    if (has_fallen) {
        ch_buffer_print(&text, "%s fell on night %d",
                        stronghold_short_name(moment->realm, capital).text,
                        moment->war.strongholds[capital].fell_night);
    }
    const ch_vec2 centre = {rect_centre(view).x, view.y + CARD_MARGIN + CHIP_HEIGHT / 2.0};
    const double width = text_width(canvas, FONT_LABEL, ch_buffer_text(&text));
    ui_card(moment->stage->ui, rect_around(centre, width + 2 * GAP, CHIP_HEIGHT));
    text_draw(canvas, centre,
              (struct text_style){FONT_LABEL, COLOUR_GOLD, .alignment = ALIGN_CENTRE}, "%s",
              ch_buffer_text(&text));
    ch_buffer_free(&text);
}

static bool shows_news(const struct moment *moment) {
    return !moment->stage->editing && !moment->view->plan_alone;
}

struct rect war_cards_free_area(const struct moment *moment) {
    const double top = shows_news(moment) ? CARD_MARGIN + CHIP_HEIGHT : 0;
    const struct rect view = rect_inset(moment->stage->camera.view, 1);
    return rect_at(view.x, view.y + top, view.width, view.height - top - LEGEND_HEIGHT);
}

void war_cards_draw(const struct moment *moment, const struct canvas *canvas) {
    draw_strip(moment, canvas);
    if (!shows_news(moment)) {
        return;
    }
    if (ending_is_due(moment)) {
        canvas_fill(canvas, moment->stage->camera.view, colour_fade(COLOUR_INK, 0.35));
    }
    draw_status(moment, canvas);
    if (ending_is_due(moment)) {
        draw_ending(moment, canvas);
        return;
    }
    if (moment_has_ended(moment)) {
        draw_postscript(moment, canvas);
    } else {
        moment->view->cards.ending_read = false;
    }
    chronicle_draw(moment, canvas);
}

bool war_cards_dismiss(const struct moment *moment) {
    struct cards *cards = &moment->view->cards;
    if (ending_is_due(moment)) {
        cards->ending_read = true;
    } else if (report_is_due(moment)) {
        cards->report_read = moment->war.state->night;
    } else if (cards->chronicle_page > 0) {
        cards->chronicle_page = 0;
    } else {
        return false;
    }
    return true;
}
