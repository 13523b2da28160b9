/* How this realm is won and lost, in the terms of its own story. See ch_war_ending. */
#include "midnight/scene/view.h"

enum { BRIEFING_WIDTH = 330, MAX_DESTROYERS_NAMED = 4 };

/* Appends ", and then to the lake at 1,17 or to Ninian". False when nothing can destroy it. */
static bool write_crowns_end(const ch_realm *realm, ch_buffer *text) {
    const ch_story *story = &realm->story;
    const char *joint = ", and then to";
    int named = 0;
    if (realm->lords[story->heir].destroyer) {
        return true;
    }
    if (story->has_lake) {
        ch_buffer_print(text, "%s the lake at %d,%d", joint, story->lake.x, story->lake.y);
        joint = " or to";
    }
    for (int lord = 0; lord < realm->lord_count && named < MAX_DESTROYERS_NAMED; lord++) {
        if (realm->lords[lord].destroyer) {
            ch_buffer_print(text, "%s %s", joint, lord_short_name(realm, lord).text);
            joint = " or";
            named++;
        }
    }
    return story->has_lake || named > 0;
}

void briefing_write_victory(const ch_realm *realm, ch_buffer *text) {
    const ch_story *story = &realm->story;
    const bool has_capital = story->dark_capital != CH_NONE;
    ch_buffer quest = {0};
    const bool has_quest =
        story->has_crown && story->heir != CH_NONE && write_crowns_end(realm, &quest);
    if (has_capital) {
        const ch_cell cell = realm->strongholds[story->dark_capital].cell;
        ch_buffer_print(text, "Take %s, at %d,%d.",
                        stronghold_short_name(realm, story->dark_capital).text, cell.x, cell.y);
    }
    if (has_quest) {
        ch_buffer_print(text, "%s %s to the Ice Crown at %d,%d%s.",
                        has_capital ? " Or bring" : "Bring",
                        lord_short_name(realm, story->heir).text, story->crown.x, story->crown.y,
                        ch_buffer_text(&quest));
    }
    if (!has_capital && !has_quest) {
        ch_buffer_print(text, "This realm has no victory. Hold out for as long as you can.");
    }
    ch_buffer_free(&quest);
}

void briefing_write_defeat(const ch_realm *realm, ch_buffer *text) {
    const ch_story *story = &realm->story;
    const bool has_leader = story->leader != CH_NONE && story->leader != story->heir;
    const bool has_capital = story->capital != CH_NONE;
    if (story->heir != CH_NONE) {
        ch_buffer_print(text, "%s dies", lord_short_name(realm, story->heir).text);
        if (!has_leader) {
            ch_buffer_print(text, ".");
            return;
        }
        ch_buffer_print(text, ", and %s", has_capital ? "either " : "");
    }
    if (has_leader) {
        ch_buffer_print(text, "%s dies%s%s", lord_short_name(realm, story->leader).text,
                        story->heir != CH_NONE ? " too" : "", has_capital ? " or " : "");
    }
    if (has_capital) {
        ch_buffer_print(text, "%s falls", stronghold_short_name(realm, story->capital).text);
    }
    ch_buffer_print(text, "%s.", has_leader || has_capital ? "" : "This realm has no defeat");
}

void briefing_rows(const ch_realm *realm, struct panel *panel, rgba colour) {
    ch_buffer text = {0};
    briefing_write_victory(realm, &text);
    panel_section(panel, "To win", NULL);
    panel_paragraph(panel, FONT_BODY, colour, ch_buffer_text(&text));
    ch_buffer_clear(&text);
    briefing_write_defeat(realm, &text);
    panel_section(panel, "You lose if", NULL);
    panel_paragraph(panel, FONT_BODY, colour, ch_buffer_text(&text));
    ch_buffer_free(&text);
}

bool briefing_is_due(const struct frame *frame) {
    return frame->view->lord_controls.briefs && ch_campaign_is_day(frame->war.campaign);
}

void briefing_draw(const struct frame *frame) {
    struct lord_controls *lord_controls = &frame->view->lord_controls;
    struct card card = top_card(frame, 1);
    card.width = BRIEFING_WIDTH;
    card.is_snug = false;
    card.accent = lord_controls->realm_has_changed ? COLOUR_ERROR : COLOUR_GOLD;
    while (card_next(frame->context->ui, &card)) {
        struct line title = panel_line(&card.panel, LINE_HEIGHT);
        line_note(&title, FONT_SMALL, COLOUR_QUIET, "close");
        line_text(&title, FONT_NAME, COLOUR_GOLD, "You command the Free");
        if (lord_controls->realm_has_changed) {
            panel_text(&card.panel, COLOUR_ERROR,
                       "The realm has changed since this campaign was saved. It goes on in the "
                       "realm as it is now.");
        }
        briefing_rows(frame->realm, &card.panel, COLOUR_TEXT);
        card_seek_clear_land(frame, &card);
    }
    lord_controls->briefs &= !ui_clicked(frame->context->ui, card.area);
}
