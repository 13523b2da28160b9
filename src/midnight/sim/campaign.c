/* The clock of a campaign: when a night is played, and when the player is heard. */
#include "midnight/sim/campaign.h"

#include "core/hash.h"

#include <limits.h>
#include <string.h>

/* A campaign's own parts follow those of its war. */
static size_t lay_out(ch_war *war, void *state) {
    ch_layout layout = {.block = state, .size = ch_war_state_size(war->realm)};
    CH_LAY_OUT(&layout, war->campaign, 1);
    war->journal = ch_journal_lay_out(war->realm, &layout);
    return layout.size;
}

size_t ch_campaign_state_size(const ch_realm *realm) {
    return lay_out(&(ch_war){.realm = realm}, NULL);
}

ch_war ch_campaign_open(const ch_realm *realm, const void *state, void *scratch) {
    ch_war war = ch_war_open(realm, (void *)state, scratch);
    lay_out(&war, (void *)state);
    return war;
}

/* Writes to the journal what only a filled grid knows. */
static void note_field(const ch_war *war, void (*note)(const ch_war *war)) {
    ch_grid_fill(war);
    note(war);
    ch_grid_clear(war);
}

/* Returns whether the war has ended just now. */
static bool note_ending(const ch_war *war) {
    ch_campaign *campaign = war->campaign;
    const ch_ending ending = ch_war_ending(war);
    if (campaign->ending != CH_NOT_ENDED || ending == CH_NOT_ENDED) {
        return false;
    }
    campaign->ending = ending;
    campaign->ended_night = war->state->night;
    campaign->ended_in_command = campaign->commanding;
    ch_chronicle_add(war, CH_NEWS_ENDED, (int)ending);
    return true;
}

void ch_campaign_start(const ch_war *war, uint32_t seed) {
    memset(war->state, 0, ch_campaign_state_size(war->realm));
    ch_war_start(war, seed);
    war->campaign->night_tick = CH_NIGHT_TICKS;
    if (war->grid.counts != NULL) {
        note_field(war, ch_journal_dusk);
    } else {
        ch_journal_dusk(war);
    }
    note_ending(war);
}

static void begin_night(ch_war *war) {
    ch_war_play_night(war);
    war->campaign->night_tick = 0;
    note_ending(war);
}

static void end_day(ch_war *war) {
    for (int index = 0; index < war->realm->lord_count; index++) {
        ch_lord *lord = &war->lords[index];
        if (lord->travelling && ch_lord_travel(war, index, lord->destination) != CH_ALLOWED) {
            lord->travelling = false;
        }
    }
    ch_war_heir_seeks(war);
    if (!note_ending(war)) {
        begin_night(war);
    }
}

ch_refusal ch_campaign_may(const ch_war *war, ch_campaign_input input) {
    if (input.deed == CH_DO_NOTHING || input.deed == CH_DO_TAKE_COMMAND ||
        input.deed == CH_DO_HAND_BACK) {
        return CH_ALLOWED;
    }
    if (!war->campaign->commanding) {
        return CH_REFUSED_NOT_IN_COMMAND;
    }
    if (!ch_campaign_is_day(war->campaign)) {
        return CH_REFUSED_NIGHT;
    }
    return input.deed == CH_DO_END_DAY ? CH_ALLOWED : ch_lord_may(war, input);
}

static ch_refusal obey(ch_war *war, ch_campaign_input input) {
    ch_refusal refusal = ch_campaign_may(war, input);
    if (refusal != CH_ALLOWED) {
        return refusal;
    }
    if (input.deed == CH_DO_TAKE_COMMAND || input.deed == CH_DO_HAND_BACK) {
        war->campaign->commanding = input.deed == CH_DO_TAKE_COMMAND;
    } else if (input.deed == CH_DO_END_DAY) {
        end_day(war);
    } else if (input.deed == CH_DO_TRAVEL) {
        refusal = ch_lord_travel(war, input.lord, input.cell);
    } else {
        ch_lord_act(war, input);
    }
    return refusal;
}

void ch_campaign_step(ch_war *war, ch_campaign_input input) {
    ch_campaign *campaign = war->campaign;
    bool changed = input.deed != CH_DO_NOTHING;
    campaign->tick += campaign->tick < INT_MAX;
    if (changed) {
        campaign->refusal = obey(war, input);
        campaign->last_input = input;
        campaign->input_tick = campaign->tick;
    }
    if (!campaign->commanding && campaign->night_tick == CH_NIGHT_TICKS && !note_ending(war)) {
        begin_night(war);
    }
    if (campaign->night_tick < CH_NIGHT_TICKS) {
        campaign->night_tick++;
        changed = true;
    }
    if (changed && ch_campaign_is_day(campaign)) {
        ch_war_heir_seeks(war);
        note_field(war, ch_journal_flags);
    }
}

uint64_t ch_campaign_hash(const ch_war *war) {
    const ch_campaign *campaign = war->campaign;
    uint64_t hash = ch_war_hash(war);
    CH_HASH_INTS(&hash, campaign->tick, campaign->night_tick, campaign->commanding,
                 campaign->ending, campaign->ended_night, campaign->refusal,
                 war->journal.counts->battles, war->journal.counts->entries);
    return hash;
}
