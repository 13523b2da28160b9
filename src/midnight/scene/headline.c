/* The story in one line, at the top of the map: the march, the siege and the fall. */
#include "midnight/scene/view.h"

/* A fall or an ending is a banner for this many nights, and then takes one line again. */
enum { BANNER_NIGHTS = 5 };

/* After so many quiet nights it was only a raid, and the host is still on its way. */
enum { SIEGE_LIFTED_NIGHTS = 4 };

/* In a narrower view, only an ending keeps its detail. */
enum { WIDE_VIEW = 900 };

/* The capital, if there is an invasion of it to tell; or else CH_NONE. */
static int capital_at_stake(const ch_realm *realm) {
    const int capital = realm->story.capital;
    return capital != CH_NONE && realm->strongholds[capital].owner != CH_BANNER_DARK &&
                   realm->regiment_count > 0
               ? capital
               : CH_NONE;
}

bool ending_is_only_news(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    return campaign->ending == CH_ENDED_LORDS_DEAD && !campaign->ended_in_command &&
           capital_at_stake(frame->realm) != CH_NONE;
}

static struct headline tell_march(const struct frame *frame, const char *capital) {
    int held = 0;
    for (int index = 0; index < frame->realm->stronghold_count; index++) {
        held += frame_owner(frame, index) != CH_BANNER_DARK;
    }
    return (struct headline){STAGE_MARCH, ch_short_print("The march on %s", capital),
                             ch_short_print("The Free hold %d stronghold%s", held, ch_plural(held)),
                             .night = 0};
}

static struct headline tell_siege(const char *capital, int assaults) {
    return (struct headline){
        STAGE_SIEGE, ch_short_print("The siege of %s", capital),
        ch_short_print("It has withstood %d assault%s", assaults, ch_plural(assaults)), .night = 0};
}

static struct headline tell_fall(const struct frame *frame, const char *capital) {
    const ch_story *story = &frame->realm->story;
    const int night = frame->war.strongholds[story->capital].fell_night;
    struct headline headline = {STAGE_FALL, ch_short_print("%s fell on night %d", capital, night),
                                ch_short_print("%s", ch_ending_text(CH_ENDED_CAPITAL_TAKEN)),
                                night};
    if (story->heir != CH_NONE && frame_lord_lives(frame, story->heir)) {
        headline.detail = ch_short_print("Doomdark has not won while %s lives",
                                         lord_short_name(frame->realm, story->heir).text);
    }
    return headline;
}

static struct headline tell_ending(const ch_campaign *campaign) {
    return (struct headline){
        STAGE_ENDING, ch_short_print("The game ended on night %d", campaign->ended_night),
        ch_short_print("%s", ch_ending_text(campaign->ending)), campaign->ended_night};
}

struct headline headline_of(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    const int capital = capital_at_stake(frame->realm);
    const bool has_fallen = capital != CH_NONE && frame_owner(frame, capital) == CH_BANNER_DARK;
    const bool fall_tells_it = has_fallen && campaign->ending == CH_ENDED_CAPITAL_TAKEN;
    if (frame_has_ended(frame) && !ending_is_only_news(frame) && !fall_tells_it) {
        return tell_ending(campaign);
    }
    if (capital == CH_NONE) {
        return (struct headline){.stage = STAGE_UNTOLD};
    }
    const ch_short_text name = stronghold_short_name(frame->realm, capital);
    if (has_fallen) {
        return tell_fall(frame, name.text);
    }
    const ch_siege siege =
        frame->news_is_out ? ch_journal_siege(&frame->war) : *frame->war.journal.siege_at_dusk;
    return siege.assaults > 0 && siege.quiet_nights < SIEGE_LIFTED_NIGHTS
               ? tell_siege(name.text, siege.assaults)
               : tell_march(frame, name.text);
}

void headline_draw(const struct frame *frame) {
    struct ui *ui = frame->context->ui;
    const struct headline headline = headline_of(frame);
    const bool is_over = headline.stage >= STAGE_FALL;
    const bool commands = frame->war.campaign->commanding;
    /* A commander needs the room, and has had his own card for an ending. */
    if (headline.stage == STAGE_UNTOLD || (commands && !is_over)) {
        return;
    }
    struct card card = top_card(frame, 0.5);
    const bool has_room = card.room.width > WIDE_VIEW;
    if (is_over && !commands && has_room &&
        frame->war.state->night < headline.night + BANNER_NIGHTS) {
        banner_draw(ui, card.room, 0, COLOUR_GOLD, headline.title.text, headline.detail.text);
        return;
    }
    while (card_next(ui, &card)) {
        struct line line = panel_line(&card.panel, CHIP_LINE_HEIGHT);
        line_text(&line, FONT_LABEL, COLOUR_GOLD, "%s", headline.title.text);
        if (headline.stage == STAGE_ENDING || has_room) {
            line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s", headline.detail.text);
        }
    }
}
