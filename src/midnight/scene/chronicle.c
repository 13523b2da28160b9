/* The news: the chronicle of what fell and when, and under command the report of each night. */
#include "midnight/scene/view.h"

#include <stdio.h>

enum { HEADING_HEIGHT = 24, NEWS_HEIGHT = 15, FOOT_HEIGHT = 5 };
enum { CHRONICLE_WIDTH = 226, OPEN_WIDTH = 350, MAX_BATTLES_TOLD = 6, MAX_DEATHS_TOLD = 4 };

static rgba news_colour(ch_news news) {
    if (news == CH_NEWS_FELL) {
        return COLOUR_DOOMDARK;
    }
    if (news == CH_NEWS_DIED) {
        return COLOUR_FILE;
    }
    return news == CH_NEWS_FREED || news == CH_NEWS_RECRUITED ? COLOUR_FREE : COLOUR_GOLD;
}

/* Opens a card at the top right with room for `lines`, and returns the first of them. */
static struct rect open_card(const struct frame *frame, const struct canvas *canvas, double width,
                             int lines, const char *heading, const char *hint, bool *clicked) {
    const struct rect view = frame->context->camera.view;
    const struct rect card = {view.x + view.width - CARD_MARGIN - width, view.y + CARD_MARGIN,
                              width, HEADING_HEIGHT + lines * NEWS_HEIGHT + FOOT_HEIGHT};
    const struct rect line = {card.x + 10, card.y + HEADING_HEIGHT, width - 20, NEWS_HEIGHT};
    const rgba hint_colour = ui_hovered(frame->context->ui, card) ? COLOUR_TEXT : COLOUR_QUIET;
    ui_card(frame->context->ui, card);
    text_draw(canvas, ch_vec(line.x, card.y + 13),
              (struct text_style){.font = FONT_SECTION, COLOUR_SECONDARY}, "%s", heading);
    text_draw(canvas, ch_vec(line.x + line.width, card.y + 13),
              (struct text_style){FONT_SMALL, hint_colour, .alignment = ALIGN_RIGHT}, "%s", hint);
    *clicked = ui_clicked(frame->context->ui, card);
    return line;
}

static void write_line(const struct canvas *canvas, struct rect *line, double indent, rgba colour,
                       const char *text) {
    text_draw(canvas, ch_vec(line->x + indent, line->y + line->height / 2),
              (struct text_style){FONT_LABEL, colour, .max_width = line->width - indent}, "%s",
              text);
    line->y += line->height;
}

/* In the narrow card, names are cut short. */
static void describe_in_short(const ch_realm *realm, const ch_chronicle_entry *entry,
                              ch_buffer *text) {
    if (entry->news == CH_NEWS_FELL) {
        ch_buffer_print(text, "%s falls", stronghold_short_name(realm, entry->subject).text);
    } else if (entry->news == CH_NEWS_DIED) {
        ch_buffer_print(text, "Slain: %s", realm->lords[entry->subject].name);
    } else if (entry->news == CH_NEWS_RECRUITED) {
        ch_buffer_print(text, "%s joins you", lord_short_name(realm, entry->subject).text);
    } else if (entry->news == CH_NEWS_ENDED) {
        ch_buffer_print(text, "The game ends");
    } else {
        ch_chronicle_describe(realm, entry, text);
    }
}

static void write_entry(const struct frame *frame, const struct canvas *canvas, struct rect *line,
                        const ch_chronicle_entry *entry) {
    const double indent = 26;
    ch_buffer text = {0};
    if (line->width < CHRONICLE_WIDTH) {
        describe_in_short(frame->realm, entry, &text);
    } else {
        ch_chronicle_describe(frame->realm, entry, &text);
    }
    text_draw(canvas, ch_vec(line->x + indent - 8, line->y + line->height / 2),
              (struct text_style){FONT_CODE,
                                  colour_mix(news_colour(entry->news), COLOUR_WHITE, 0.3),
                                  .alignment = ALIGN_RIGHT},
              "%d", entry->night);
    write_line(canvas, line, indent,
               entry->night == frame->war.state->night ? COLOUR_TEXT : COLOUR_SECONDARY,
               ch_buffer_text(&text));
    ch_buffer_free(&text);
}

/* The shut chronicle: one line, which a click opens. */
static void draw_latest(const struct frame *frame, const struct canvas *canvas, int entry) {
    struct ui *ui = frame->context->ui;
    const struct rect view = frame->context->camera.view;
    const struct rect card = {view.x + view.width - CARD_MARGIN - CHRONICLE_WIDTH,
                              view.y + CARD_MARGIN, CHRONICLE_WIDTH, CHIP_HEIGHT};
    const rgba colour = ui_hovered(ui, card) ? COLOUR_TEXT : COLOUR_QUIET;
    ui_card(ui, card);
    const double hint_width =
        text_draw(canvas, ch_vec(card.x + card.width - GAP, rect_centre(card).y),
                  (struct text_style){FONT_SMALL, colour, .alignment = ALIGN_RIGHT}, "more");
    struct rect line = {card.x + 4, card.y, card.width - hint_width - 2 * GAP, card.height};
    write_entry(frame, canvas, &line, ch_chronicle_entry_at(&frame->war, entry));
    if (ui_clicked(ui, card)) {
        frame->view->hud.chronicle_page = 1;
    }
}

static int count_fallen(const struct frame *frame) {
    int fallen = 0;
    for (int index = 0; index < frame->realm->stronghold_count; index++) {
        fallen += frame->realm->strongholds[index].owner != CH_BANNER_DARK &&
                  frame_owner(frame, index) == CH_BANNER_DARK;
    }
    return fallen;
}

/* The latest first. Each click goes a page further back, and the last shuts it. */
static void draw_chronicle(const struct frame *frame, const struct canvas *canvas) {
    int *page = &frame->view->hud.chronicle_page;
    const double height = frame->context->camera.view.height;
    const int page_length =
        ch_max(1, (int)(height - 2 * (LEGEND_HEIGHT + CARD_MARGIN)) / NEWS_HEIGHT);
    const int left = frame_news_count(frame) - ch_max(0, *page - 1) * page_length;
    const int lines = ch_min(left, page_length);
    if (lines <= 0) {
        *page = 0;
        return;
    }
    if (*page == 0) {
        draw_latest(frame, canvas, left - 1);
        return;
    }
    const bool is_last = lines == left;
    bool clicked = false;
    char heading[48];
    snprintf(heading, sizeof heading, "CHRONICLE: %d FALLEN", count_fallen(frame));
    struct rect line =
        open_card(frame, canvas, OPEN_WIDTH, lines, heading, is_last ? "close" : "more", &clicked);
    for (int index = 1; index <= lines; index++) {
        write_entry(frame, canvas, &line, ch_chronicle_entry_at(&frame->war, left - index));
    }
    if (clicked) {
        *page = is_last ? 0 : *page + 1;
    }
}

/* From dawn until the player does something. */
bool report_is_due(const struct frame *frame) {
    const ch_war *war = &frame->war;
    return ch_campaign_is_day(war->campaign) && war->campaign->last_input.deed == CH_DO_END_DAY &&
           frame->view->hud.report_read != war->state->night;
}

static void write_battle(const struct frame *frame, const struct canvas *canvas, struct rect *line,
                         const ch_battle_report *battle) {
    static const char *const outcomes[][2] = {[CH_VICTOR_NONE] = {"undecided", "undecided"},
                                              [CH_VICTOR_DARK] = {"lost", "it falls"},
                                              [CH_VICTOR_FREE] = {"won", "it is yours"}};
    static const rgba colours[] = {COLOUR_TEXT, COLOUR_ERROR, COLOUR_FILE};
    const ch_realm *realm = frame->realm;
    ch_buffer text = {0};
    if (battle->stronghold != CH_NONE) {
        ch_buffer_print(&text, "%s", stronghold_short_name(realm, battle->stronghold).text);
    } else {
        ch_buffer_print(&text, "At %d,%d", battle->cell.x, battle->cell.y);
    }
    if (battle->first_lord != CH_NONE) {
        ch_buffer_print(&text, ", with %s%s", lord_short_name(realm, battle->first_lord).text,
                        battle->lord_count > 1 ? " and others" : "");
    }
    ch_buffer_print(&text, ": %s", outcomes[battle->victor][battle->captured]);
    write_line(canvas, line, 0, colours[battle->victor], ch_buffer_text(&text));
    ch_buffer_clear(&text);
    if (battle->free_men > 0) {
        ch_buffer_print(&text, "The Free lost %s of %s; Doomdark", men_text(battle->free_lost).text,
                        men_text(battle->free_men).text);
    } else {
        ch_buffer_print(&text, "The Free had no army; Doomdark lost");
    }
    ch_buffer_print(&text, " %s of %s", men_text(battle->dark_lost).text,
                    men_text(battle->dark_men).text);
    write_line(canvas, line, 0, COLOUR_QUIET, ch_buffer_text(&text));
    ch_buffer_free(&text);
}

/* Fills `deaths` with last night's, and returns how many. */
static int find_deaths(const ch_war *war, const ch_chronicle_entry *deaths[MAX_DEATHS_TOLD]) {
    int count = 0;
    for (int index = ch_chronicle_count(war) - 1; index >= 0 && count < MAX_DEATHS_TOLD; index--) {
        const ch_chronicle_entry *entry = ch_chronicle_entry_at(war, index);
        if (entry->night == war->state->night && entry->news == CH_NEWS_DIED) {
            deaths[count++] = entry;
        }
    }
    return count;
}

static void draw_report(const struct frame *frame, const struct canvas *canvas) {
    const ch_war *war = &frame->war;
    const ch_chronicle_entry *deaths[MAX_DEATHS_TOLD];
    const int death_count = find_deaths(war, deaths);
    const int battles = war->journal.counts->battles;
    const bool is_low = context_is_low(frame->context);
    const int told = ch_min(battles, is_low ? MAX_BATTLES_TOLD / 2 : MAX_BATTLES_TOLD);
    const bool has_footnote = battles == 0 || battles > told;
    char text[64];
    bool clicked = false;
    snprintf(text, sizeof text, "REPORT OF NIGHT %d", war->state->night);
    struct rect line = open_card(frame, canvas, OPEN_WIDTH, death_count + 2 * told + has_footnote,
                                 text, "close", &clicked);
    for (int index = 0; index < death_count; index++) {
        write_entry(frame, canvas, &line, deaths[index]);
    }
    /* The lords' battles are fought first, so they are the ones told. */
    for (int index = 0; index < told; index++) {
        write_battle(frame, canvas, &line, &war->journal.battles[index]);
    }
    if (has_footnote) {
        snprintf(text, sizeof text, "And %d more, marked on the map.", battles - told);
        write_line(canvas, &line, 0, COLOUR_SECONDARY,
                   battles == 0 ? "No battle was fought." : text);
    }
    if (clicked) {
        frame->view->hud.report_read = war->state->night;
    }
}

void chronicle_draw(const struct frame *frame, const struct canvas *canvas) {
    if (report_is_due(frame)) {
        draw_report(frame, canvas);
    } else {
        draw_chronicle(frame, canvas);
    }
}

static void announce(const struct frame *frame, const ch_chronicle_entry *entry) {
    const ch_realm *realm = frame->realm;
    struct context *context = frame->context;
    const bool is_fall = entry->news == CH_NEWS_FELL;
    const bool is_loss = is_fall || entry->news == CH_NEWS_DIED;

    /* A tick has one mark, and falls are the commonest news. */
    if (context->requests.mark == 0 || !is_fall) {
        context->requests.mark = news_colour(entry->news);
    }
    if (!is_fall || realm->strongholds[entry->subject].citadel || frame->war.campaign->commanding) {
        context_play_cue(context, is_loss ? CUE_BATTLE : CUE_CHIME);
    }
    if (entry->news == CH_NEWS_ENDED && !frame->war.campaign->commanding) {
        context_notice(context, "The game would have ended here. The invasion goes on.");
    } else if (!is_loss && entry->news != CH_NEWS_ENDED) {
        ch_buffer text = {0};
        ch_chronicle_describe(realm, entry, &text);
        context_notice(context, "%s", ch_buffer_text(&text));
        ch_buffer_free(&text);
    }
}

/* It counts those too that the chronicle no longer keeps. */
static int entries_ever_told(const struct frame *frame) {
    const int held_back = ch_chronicle_count(&frame->war) - frame_news_count(frame);
    return frame->war.journal.counts->entries - held_back;
}

void chronicle_observe(const struct frame *frame) {
    const ch_war *war = &frame->war;
    struct frame before = *frame;
    before.war = ch_campaign_open(frame->realm, frame->context->previous, NULL);
    before.news_is_out = before.war.campaign->night_tick >= NEWS_TICK;
    const int fresh = entries_ever_told(frame) - entries_ever_told(&before);
    const int count = frame_news_count(frame);
    for (int index = ch_max(0, count - fresh); index < count; index++) {
        announce(frame, ch_chronicle_entry_at(war, index));
    }
}
