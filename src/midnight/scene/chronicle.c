/* The news: the chronicle of what fell and when, and under command the report of each night. */
#include "midnight/scene/view.h"

enum { NEWS_HEIGHT = 15, PAGE_MARGINS = 80 };
enum { CHRONICLE_WIDTH = 226, OPEN_WIDTH = 350, MAX_BATTLES_TOLD = 6, MAX_DEATHS_TOLD = 4 };

/* A night passes in a second, so weighty news is kept in view for this many. */
enum { FRESH_NIGHTS = 3 };

static rgba news_colour(ch_news news) {
    if (news == CH_NEWS_FELL) {
        return COLOUR_DOOMDARK;
    }
    if (news == CH_NEWS_DIED) {
        return COLOUR_FILE;
    }
    return news == CH_NEWS_FREED || news == CH_NEWS_RECRUITED ? COLOUR_FREE : COLOUR_GOLD;
}

/* The first line of an open card, with what a click on the card does. */
static void show_heading(struct card *card, const char *heading, const char *hint) {
    struct line line = panel_line(&card->panel, CHIP_LINE_HEIGHT);
    const bool is_hovered = ui_hovered(card->panel.ui, card->area);
    line_note(&line, FONT_SMALL, is_hovered ? COLOUR_TEXT : COLOUR_QUIET, hint);
    line_text(&line, FONT_SECTION, COLOUR_SECONDARY, "%s", heading);
}

static void write_line(struct panel *panel, rgba colour, const char *text) {
    struct line line = panel_line(panel, NEWS_HEIGHT - GAP);
    line_text(&line, FONT_LABEL, colour, "%s", text);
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

static void write_entry(const struct frame *frame, struct line line,
                        const ch_chronicle_entry *entry) {
    ch_buffer text = {0};
    if (entry->news == CH_NEWS_ENDED && ending_is_only_news(frame)) {
        ch_buffer_print(&text, "The Free have neither leader nor heir");
    } else if (line.panel->width < CHRONICLE_WIDTH) {
        describe_in_short(frame->realm, entry, &text);
    } else {
        ch_chronicle_describe(frame->realm, entry, &text);
    }
    const struct canvas *canvas = line.panel->ui->canvas;
    const struct rect night = line_take(&line, night_width(canvas, frame->war.state->night));
    night_draw(frame, canvas, rect_around(rect_centre(night), night.width, NEWS_HEIGHT - 2),
               entry->night);
    line_text(&line, FONT_LABEL, entry->news == CH_NEWS_DIED ? COLOUR_FILE : COLOUR_TEXT, "%s",
              ch_buffer_text(&text));
    ch_buffer_free(&text);
}

/* "leader" or "heir" for the death of one, and otherwise NULL. */
static const char *part_of_slain(const ch_realm *realm, const ch_chronicle_entry *entry) {
    if (entry->news != CH_NEWS_DIED) {
        return NULL;
    }
    if (entry->subject == realm->story.leader) {
        return "leader";
    }
    return entry->subject == realm->story.heir ? "heir" : NULL;
}

enum weight { WEIGHT_NONE, WEIGHT_FALL, WEIGHT_DEED, WEIGHT_STORY };

static enum weight weight_of(const struct frame *frame, const ch_chronicle_entry *entry) {
    if (entry->news == CH_NEWS_ENDED) {
        return WEIGHT_NONE; /* the headline has it */
    }
    if (entry->news == CH_NEWS_FELL) {
        return frame->realm->strongholds[entry->subject].citadel ? WEIGHT_DEED : WEIGHT_FALL;
    }
    return part_of_slain(frame->realm, entry) != NULL ? WEIGHT_STORY : WEIGHT_DEED;
}

/* The latest of the weightiest fresh news. There must be some. */
static const ch_chronicle_entry *top_news(const struct frame *frame) {
    const int count = frame_news_count(frame);
    const ch_chronicle_entry *latest = ch_chronicle_entry_at(&frame->war, count - 1);
    const ch_chronicle_entry *top = latest;
    for (int index = count - 2; index >= 0; index--) {
        const ch_chronicle_entry *entry = ch_chronicle_entry_at(&frame->war, index);
        if (entry->night + FRESH_NIGHTS <= latest->night) {
            break;
        }
        top = weight_of(frame, entry) > weight_of(frame, top) ? entry : top;
    }
    return top;
}

void chronicle_tag_deaths(const struct frame *frame) {
    const ch_war *war = &frame->war;
    for (int index = frame_news_count(frame) - 1; index >= 0 && !frame->view->plan_alone; index--) {
        const ch_chronicle_entry *entry = ch_chronicle_entry_at(war, index);
        const char *part = part_of_slain(frame->realm, entry);
        if (entry->night + FRESH_NIGHTS < war->state->night) {
            return;
        }
        if (part != NULL) {
            const ch_short_text text = ch_short_print(
                "%s, the %s, is slain", lord_short_name(frame->realm, entry->subject).text, part);
            map_labels_draw_tag(frame, frame_cell_rect(frame, war->lords[entry->subject].cell),
                                SIDE_BELOW, COLOUR_FILE, text.text);
        }
    }
}

/* The shut chronicle: one line, which a click opens. */
static void draw_latest(const struct frame *frame) {
    struct ui *ui = frame->context->ui;
    struct card card = top_card(frame, 1);
    card.width = CHRONICLE_WIDTH;
    while (card_next(ui, &card)) {
        struct line line = panel_line(&card.panel, CHIP_LINE_HEIGHT);
        line_note(&line, FONT_SMALL, ui_hovered(ui, card.area) ? COLOUR_TEXT : COLOUR_QUIET,
                  "more");
        write_entry(frame, line, top_news(frame));
    }
    if (ui_clicked(ui, card.area)) {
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
static void draw_chronicle(const struct frame *frame) {
    int *page = &frame->view->hud.chronicle_page;
    const double height = frame->context->camera.view.height;
    const int page_length = ch_max(1, (int)(height - PAGE_MARGINS) / NEWS_HEIGHT);
    const int left = frame_news_count(frame) - ch_max(0, *page - 1) * page_length;
    const int lines = ch_min(left, page_length);
    if (lines <= 0) {
        *page = 0;
        return;
    }
    if (*page == 0) {
        draw_latest(frame);
        return;
    }
    const bool is_last = lines == left;
    const ch_short_text heading = ch_short_print("Chronicle: %d fallen", count_fallen(frame));
    struct card card = top_card(frame, 1);
    card.width = OPEN_WIDTH;
    while (card_next(frame->context->ui, &card)) {
        show_heading(&card, heading.text, is_last ? "close" : "more");
        for (int index = 1; index <= lines; index++) {
            write_entry(frame, panel_line(&card.panel, NEWS_HEIGHT - GAP),
                        ch_chronicle_entry_at(&frame->war, left - index));
        }
        card.panel.y += GAP / 2.0;
    }
    if (ui_clicked(frame->context->ui, card.area)) {
        *page = is_last ? 0 : *page + 1;
    }
}

/* From dawn until the player does something. */
bool report_is_due(const struct frame *frame) {
    const ch_war *war = &frame->war;
    return ch_campaign_is_day(war->campaign) && war->campaign->last_input.deed == CH_DO_END_DAY &&
           frame->view->hud.report_read != war->state->night;
}

static void write_battle(const struct frame *frame, struct panel *panel,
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
    write_line(panel, colours[battle->victor], ch_buffer_text(&text));
    ch_buffer_clear(&text);
    if (battle->free_men > 0) {
        ch_buffer_print(&text, "The Free lost %s of %s; Doomdark", men_text(battle->free_lost).text,
                        men_text(battle->free_men).text);
    } else {
        ch_buffer_print(&text, "The Free had no army; Doomdark lost");
    }
    ch_buffer_print(&text, " %s of %s", men_text(battle->dark_lost).text,
                    men_text(battle->dark_men).text);
    write_line(panel, COLOUR_QUIET, ch_buffer_text(&text));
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

static void draw_report(const struct frame *frame) {
    const ch_war *war = &frame->war;
    const ch_chronicle_entry *deaths[MAX_DEATHS_TOLD];
    const int death_count = find_deaths(war, deaths);
    const int battles = war->journal.counts->battles;
    const bool is_low = context_is_low(frame->context);
    const int told = ch_min(battles, is_low ? MAX_BATTLES_TOLD / 2 : MAX_BATTLES_TOLD);
    const ch_short_text heading = ch_short_print("Report of night %d", war->state->night);
    const ch_short_text more = ch_short_print("And %d more, marked on the map.", battles - told);
    struct card card = top_card(frame, 1);
    card.width = OPEN_WIDTH;
    while (card_next(frame->context->ui, &card)) {
        show_heading(&card, heading.text, "close");
        for (int index = 0; index < death_count; index++) {
            write_entry(frame, panel_line(&card.panel, NEWS_HEIGHT - GAP), deaths[index]);
        }
        /* The lords' battles are fought first, so they are the ones told. */
        for (int index = 0; index < told; index++) {
            write_battle(frame, &card.panel, &war->journal.battles[index]);
        }
        if (battles == 0 || battles > told) {
            write_line(&card.panel, COLOUR_SECONDARY,
                       battles == 0 ? "No battle was fought." : more.text);
        }
        card.panel.y += GAP / 2.0;
        card_seek_clear_land(frame, &card);
    }
    if (ui_clicked(frame->context->ui, card.area)) {
        frame->view->hud.report_read = war->state->night;
    }
}

void chronicle_draw(const struct frame *frame) {
    if (report_is_due(frame)) {
        draw_report(frame);
    } else {
        draw_chronicle(frame);
    }
}

static void announce(const struct frame *frame, const ch_chronicle_entry *entry) {
    const ch_realm *realm = frame->realm;
    struct context *context = frame->context;
    const bool is_fall = entry->news == CH_NEWS_FELL;
    const bool is_loss = is_fall || entry->news == CH_NEWS_DIED;

    if (entry->news == CH_NEWS_ENDED && ending_is_only_news(frame)) {
        return;
    }
    /* A tick has one mark, and falls are the commonest news. */
    if (context->requests.mark == 0 || !is_fall) {
        context->requests.mark = news_colour(entry->news);
    }
    if (!is_fall || realm->strongholds[entry->subject].citadel || frame->war.campaign->commanding) {
        context_play_cue(context, is_loss ? CUE_BATTLE : CUE_CHIME);
    }
    if (!is_loss && entry->news != CH_NEWS_ENDED) {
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
