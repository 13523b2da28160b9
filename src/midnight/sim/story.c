/* The story's part in the rules: the ice fear, and how a war ends. */
#include "midnight/sim/war.h"

enum {
    CITADEL_HOLD = 5,
    KEEP_HOLD = 2,
    MAX_HOLD = 255,
    FAR_AWAY = 127, /* the greatest distance that the fear feels, and that of the dead */
    MIN_FEAR = 48,
    FEAR_AT_THE_CROWN = 511,
    FEAR_LOST_PER_CELL = 4,
};

int ch_war_hold(const ch_war *war) {
    int hold = 0;
    for (int index = 0; index < war->realm->stronghold_count; index++) {
        if (ch_war_dark_owns(war, index)) {
            hold += war->realm->strongholds[index].citadel ? CITADEL_HOLD : KEEP_HOLD;
        }
    }
    return ch_min(hold, MAX_HOLD);
}

static int distance_of_lord(const ch_war *war, int lord, ch_cell cell) {
    if (!ch_war_lord_lives(war, lord)) {
        return FAR_AWAY;
    }
    const ch_cell from = war->lords[lord].cell;
    return ch_min(abs(from.x - cell.x) + abs(from.y - cell.y), FAR_AWAY);
}

int ch_war_fear(const ch_war *war, ch_cell cell, int hold) {
    const ch_story *story = &war->realm->story;
    const int heir = story->has_crown ? story->heir : CH_NONE;
    const int heir_from_crown = distance_of_lord(war, heir, story->crown);
    if (distance_of_lord(war, heir, cell) == 0) {
        return FEAR_AT_THE_CROWN - FEAR_LOST_PER_CELL * heir_from_crown;
    }
    return heir_from_crown + distance_of_lord(war, story->leader, cell) + MIN_FEAR + hold;
}

static bool crown_is_destroyed(const ch_war *war) {
    const ch_realm *realm = war->realm;
    if (!war->state->crown_taken || !ch_war_lord_lives(war, realm->story.heir)) {
        return false;
    }
    const ch_cell cell = war->lords[realm->story.heir].cell;
    for (int index = 0; index < realm->lord_count; index++) {
        const ch_lord *lord = &war->lords[index];
        if (realm->lords[index].destroyer && lord->alive && ch_cell_equal(lord->cell, cell)) {
            return true;
        }
    }
    return realm->story.has_lake && ch_cell_equal(cell, realm->story.lake);
}

ch_ending ch_war_ending(const ch_war *war) {
    const ch_story *story = &war->realm->story;
    if (!ch_war_lord_lives(war, story->heir)) {
        const bool names_a_lord = story->leader != CH_NONE || story->heir != CH_NONE;
        if (names_a_lord && !ch_war_lord_lives(war, story->leader)) {
            return CH_ENDED_LORDS_DEAD;
        }
        if (ch_war_dark_owns(war, story->capital)) {
            return CH_ENDED_CAPITAL_TAKEN;
        }
    }
    if (story->dark_capital != CH_NONE && !ch_war_dark_owns(war, story->dark_capital)) {
        return CH_ENDED_DARK_CAPITAL_TAKEN;
    }
    return crown_is_destroyed(war) ? CH_ENDED_CROWN_DESTROYED : CH_NOT_ENDED;
}

ch_victor ch_ending_victor(ch_ending ending) {
    if (ending == CH_NOT_ENDED) {
        return CH_VICTOR_NONE;
    }
    const bool dark = ending == CH_ENDED_LORDS_DEAD || ending == CH_ENDED_CAPITAL_TAKEN;
    return dark ? CH_VICTOR_DARK : CH_VICTOR_FREE;
}

const char *ch_ending_text(ch_ending ending) {
    static const char *const texts[] = {
        [CH_NOT_ENDED] = "The war goes on",
        [CH_ENDED_LORDS_DEAD] = "Doomdark wins: the Free have neither leader nor heir",
        [CH_ENDED_CAPITAL_TAKEN] = "Doomdark wins: the capital is his, and no heir lives",
        [CH_ENDED_DARK_CAPITAL_TAKEN] = "The Free win: they hold Doomdark's capital",
        [CH_ENDED_CROWN_DESTROYED] = "The Free win: the crown is destroyed",
    };
    return texts[ending];
}
