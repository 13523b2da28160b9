/* Writes the journal, and reads it back. */
#include "midnight/sim/campaign.h"

#include <string.h>

ch_journal ch_journal_lay_out(const ch_realm *realm, ch_layout *layout) {
    const int max_flags = realm->lord_count + realm->stronghold_count;
    ch_journal journal;
    CH_LAY_OUT(layout, journal.counts, 1);
    CH_LAY_OUT(layout, journal.regiments, realm->regiment_count);
    /* A step costs at least a point. */
    CH_LAY_OUT(layout, journal.steps, (size_t)realm->regiment_count * (size_t)realm->rules.points);
    CH_LAY_OUT(layout, journal.lords, realm->lord_count);
    CH_LAY_OUT(layout, journal.siege_at_dusk, 1);
    CH_LAY_OUT(layout, journal.owners_at_dusk, realm->stronghold_count);
    CH_LAY_OUT(layout, journal.flags, max_flags);
    CH_LAY_OUT(layout, journal.battles, max_flags);
    CH_LAY_OUT(layout, journal.chronicle, CH_CHRONICLE_LENGTH);
    return journal;
}

static uint8_t *steps_of(const ch_war *war, int regiment) {
    return &war->journal.steps[(size_t)regiment * (size_t)war->realm->rules.points];
}

void ch_journal_flags(const ch_war *war) {
    war->journal.counts->flags = war->grid.counts != NULL ? war->grid.counts->flags : 0;
    for (int index = 0; index < war->journal.counts->flags; index++) {
        war->journal.flags[index] = war->grid.flags[index + 1].cell;
    }
}

ch_siege ch_journal_siege(const ch_war *war) {
    const ch_journal *journal = &war->journal;
    const int capital = war->realm->story.capital;
    ch_siege siege = *journal->siege_at_dusk;
    siege.quiet_nights++;
    for (int index = 0; index < journal->counts->battles && capital != CH_NONE; index++) {
        if (journal->battles[index].stronghold == capital && !ch_war_dark_owns(war, capital)) {
            siege = (ch_siege){.assaults = siege.assaults + 1};
        }
    }
    return siege;
}

void ch_journal_dusk(const ch_war *war) {
    const ch_journal *journal = &war->journal;
    *journal->siege_at_dusk = ch_journal_siege(war);
    for (int index = 0; index < war->realm->regiment_count; index++) {
        ch_regiment_note *note = &journal->regiments[index];
        note->from = war->regiments[index].cell;
        note->units_at_dusk = war->regiments[index].units;
        note->step_count = 0;
        note->moved = CH_HALTS_RESTED;
        note->halted = CH_HALTS_RESTED;
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        journal->lords[index].dusk_cell = war->lords[index].cell;
        journal->lords[index].alive_at_dusk = war->lords[index].alive;
    }
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        journal->owners_at_dusk[index] = war->strongholds[index].owner;
    }
    journal->counts->battles = 0;
    ch_journal_flags(war);
}

void ch_journal_step(const ch_war *war, int regiment, ch_motive motive, ch_compass direction) {
    ch_regiment_note *note = &war->journal.regiments[regiment];
    if (!ch_motive_moves(motive)) {
        note->halted = motive;
        return;
    }
    note->moved = motive;
    steps_of(war, regiment)[note->step_count++] = (uint8_t)direction;
}

void ch_journal_pick(const ch_war *war, int regiment, int waypoint, int way) {
    ch_regiment_note *note = &war->journal.regiments[regiment];
    memmove(note->picks + 1, note->picks, (CH_PICKS_KEPT - 1) * sizeof *note->picks);
    note->picks[0] = (ch_pick){war->state->night, waypoint, way, note->step_count};
    note->pick_count = ch_min(note->pick_count + 1, CH_PICKS_KEPT);
}

/* Call it before he moves. Steps taken on one tick are one walk. */
void ch_journal_lord_step(const ch_war *war, int lord, ch_compass direction) {
    ch_lord_note *note = &war->journal.lords[lord];
    if (note->walk_tick != war->campaign->tick || note->step_count == CH_MAX_LORD_STEPS) {
        note->walk_from = war->lords[lord].cell;
        note->walk_tick = war->campaign->tick;
        note->step_count = 0;
    }
    note->steps[note->step_count++] = (uint8_t)direction;
}

void ch_journal_battle(const ch_war *war, ch_battle_report report, const int *lords) {
    report.first_lord = report.lord_count > 0 ? lords[0] : CH_NONE;
    war->journal.battles[war->journal.counts->battles++] = report;
    if (report.captured) {
        ch_chronicle_add(war, report.victor == CH_VICTOR_DARK ? CH_NEWS_FELL : CH_NEWS_FREED,
                         report.stronghold);
    }
    for (int place = 0; place < report.lord_count; place++) {
        if (!war->lords[lords[place]].alive) {
            ch_chronicle_add(war, CH_NEWS_DIED, lords[place]);
        }
    }
}

static ch_cell walk(ch_cell from, const uint8_t *steps, int count) {
    for (int index = 0; index < count; index++) {
        from = ch_compass_step(from, steps[index]);
    }
    return from;
}

static ch_vec2 glide(ch_cell from, const uint8_t *steps, int count, double part) {
    const double along = ch_clamp_real(part, 0, 1) * count;
    const int done = (int)along;
    const ch_cell behind = walk(from, steps, done);
    const ch_cell ahead = done < count ? ch_compass_step(behind, steps[done]) : behind;
    return ch_vec_mix(ch_vec(behind.x, behind.y), ch_vec(ahead.x, ahead.y), along - done);
}

ch_vec2 ch_journal_regiment_glide(const ch_war *war, int regiment, double part) {
    const ch_regiment_note *note = &war->journal.regiments[regiment];
    return glide(note->from, steps_of(war, regiment), note->step_count, part);
}

ch_vec2 ch_journal_lord_glide(const ch_war *war, int lord, double part) {
    const ch_lord_note *note = &war->journal.lords[lord];
    const ch_cell from = note->step_count > 0 ? note->walk_from : war->lords[lord].cell;
    return glide(from, note->steps, note->step_count, part);
}

const char *ch_motive_text(ch_motive motive) {
    static const char *const texts[] = {
        [CH_HALTS_RESTED] = "rests until the next night",
        [CH_HALTS_DESTROYED] = "is destroyed",
        [CH_HALTS_TO_FIGHT] = "stands to fight, since its own cell is flagged",
        [CH_HALTS_UNCALLED] = "waits, since its target is not flagged",
        [CH_HALTS_PARKED] = "stays, since it drew the waypoint that it stands on",
        [CH_HALTS_ARRIVED] = "waits where its lord hides",
        [CH_HALTS_NO_QUARRY] = "waits, with nobody left to follow",
        [CH_HALTS_FROZEN] = "is stopped by frozen waste",
        [CH_HALTS_CROWDED] = "is stopped by a full cell",
        [CH_MOVES_TO_ATTACK] = "turns aside for a flagged cell",
        [CH_MOVES_BY_ORDER] = "marches by its order",
    };
    return texts[motive];
}
