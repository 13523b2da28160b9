/* The rules of a lord's day. Each deed has a judge, which changes nothing, and then an act. */
#include "midnight/sim/day.h"

#include "core/text.h"

enum {
    STRAIGHT_TIME = 2,
    DIAGONAL_TIME = 3,
    FLYING_TIME = 1,
    FEAR_PER_BOLDNESS = 7,
    BOLDNESS_PER_COURAGE = 8,
    LEVY = 100 / CH_MEN_PER_UNIT,
    MIN_GARRISON_TO_LEVY = 125 / CH_MEN_PER_UNIT,
    FULL_COMPANY = 1175 / CH_MEN_PER_UNIT,
    FULL_GARRISON = CH_MAX_MEN / CH_MEN_PER_UNIT,
};

const char *ch_refusal_text(ch_refusal refusal) {
    static const char *const texts[] = {
        [CH_ALLOWED] = "",
        [CH_REFUSED_NOT_IN_COMMAND] = "Take command first",
        [CH_REFUSED_NIGHT] = "It is night",
        [CH_REFUSED_NO_SUCH_LORD] = "Choose a lord first",
        [CH_REFUSED_DEAD] = "He is dead",
        [CH_REFUSED_NOT_RECRUITED] = "He has not been recruited",
        [CH_REFUSED_NO_RING] = "Only the heir can be commanded until he takes up the ring",
        [CH_REFUSED_HIDDEN] = "He must come out of hiding first",
        [CH_REFUSED_NO_TIME] = "His day is spent",
        [CH_REFUSED_NO_ENERGY] = "He is too weary to go on",
        [CH_REFUSED_IN_BATTLE] = "He can leave the enemy only at dawn",
        [CH_REFUSED_FROZEN] = "Nobody can enter the frozen waste",
        [CH_REFUSED_CROWDED] = "There is no room there for another army",
        [CH_REFUSED_ENGAGED] = "He cannot attack with the enemy already upon him",
        [CH_REFUSED_AFRAID] = "He is too afraid to attack",
        [CH_REFUSED_NO_WAY] = "There is no way there",
        [CH_REFUSED_TOO_FAR] = "That is too far to plan; choose somewhere nearer",
        [CH_REFUSED_NOBODY_HERE] = "There is nobody here to recruit",
        [CH_REFUSED_NOT_HEEDED] = "Nobody here answers to him",
        [CH_REFUSED_NOT_HIS_STRONGHOLD] = "He is not at a stronghold of his own people",
        [CH_REFUSED_GARRISON_TOO_SMALL] = "The garrison cannot spare 100 men",
        [CH_REFUSED_GARRISON_FULL] = "The garrison has no room for more",
        [CH_REFUSED_COMPANY_TOO_SMALL] = "He does not have 100 men of the garrison's kind",
        [CH_REFUSED_COMPANY_FULL] = "He can lead no more men of the garrison's kind",
        [CH_REFUSED_HAS_TROOPS] = "He cannot hide with an army",
        [CH_REFUSED_HEIR] = "The heir cannot hide",
    };
    return texts[refusal];
}

ch_refusal ch_lord_heeds(const ch_war *war, int lord) {
    if (lord < 0 || lord >= war->realm->lord_count) {
        return CH_REFUSED_NO_SUCH_LORD;
    }
    if (!war->lords[lord].alive) {
        return CH_REFUSED_DEAD;
    }
    if (!war->lords[lord].recruited) {
        return CH_REFUSED_NOT_RECRUITED;
    }
    const bool cut_off = war->state->ring_dropped && lord != war->realm->story.heir;
    return cut_off ? CH_REFUSED_NO_RING : CH_ALLOWED;
}

int ch_lord_courage(const ch_war *war, int lord) {
    const int fear = ch_war_fear(war, war->lords[lord].cell, ch_war_hold(war));
    const int nerve = ch_max(0, war->realm->lords[lord].boldness - fear / FEAR_PER_BOLDNESS);
    return ch_min(nerve / BOLDNESS_PER_COURAGE, CH_MAX_COURAGE);
}

int ch_lord_step_time(const ch_war *war, int lord, ch_compass direction, ch_terrain terrain) {
    const ch_realm_lord *written = &war->realm->lords[lord];
    if (written->flies) {
        return FLYING_TIME;
    }
    const int riding_time = direction % 2 == 0 ? STRAIGHT_TIME : DIAGONAL_TIME;
    const int time = war->lords[lord].horse ? riding_time : 2 * riding_time;
    return written->fey && terrain == CH_FOREST ? time : time + war->realm->going[terrain].delay;
}

/* Whether Doomdark has a regiment or a garrison there. */
static bool enemy_at(const ch_war *war, ch_cell cell) {
    for (int index = 0; index < war->realm->regiment_count; index++) {
        if (war->regiments[index].units > 0 && ch_cell_equal(war->regiments[index].cell, cell)) {
            return true;
        }
    }
    return ch_war_dark_mans(war, ch_realm_stronghold_at(war->realm, cell));
}

static int free_armies_at(const ch_war *war, ch_cell cell) {
    int armies = ch_war_free_mans(war, ch_realm_stronghold_at(war->realm, cell));
    for (int index = 0; index < war->realm->lord_count; index++) {
        if (ch_cell_equal(war->lords[index].cell, cell)) {
            armies += ch_lord_armies(&war->lords[index]);
        }
    }
    return armies;
}

static ch_refusal may_step(const ch_war *war, int index, ch_compass direction) {
    const ch_lord *lord = &war->lords[index];
    const ch_cell to = ch_compass_step(lord->cell, direction);
    const bool engaged = enemy_at(war, lord->cell);
    if (lord->time == 0) {
        return CH_REFUSED_NO_TIME;
    }
    if (lord->energy == 0) {
        return CH_REFUSED_NO_ENERGY;
    }
    if (engaged && lord->time < CH_TIME_IN_A_DAY) {
        return CH_REFUSED_IN_BATTLE;
    }
    if (!ch_realm_is_passable(war->realm, to)) {
        return CH_REFUSED_FROZEN;
    }
    if (free_armies_at(war, to) >= CH_MAX_FREE_ARMIES) {
        return CH_REFUSED_CROWDED;
    }
    if (!enemy_at(war, to)) {
        return CH_ALLOWED;
    }
    if (engaged) {
        return CH_REFUSED_ENGAGED;
    }
    return ch_lord_courage(war, index) > 0 ? CH_ALLOWED : CH_REFUSED_AFRAID;
}

static void spend(int *store, int amount) {
    *store = ch_max(0, *store - amount);
}

static void step(const ch_war *war, int index, ch_compass direction) {
    ch_lord *lord = &war->lords[index];
    if (war->campaign != NULL) {
        ch_journal_lord_step(war, index, direction);
    }
    lord->cell = ch_compass_step(lord->cell, direction);
    lord->facing = direction;
    lord->travelling = false;
    const int time =
        ch_lord_step_time(war, index, direction, ch_realm_terrain(war->realm, lord->cell));
    spend(&lord->time, time);
    spend(&lord->energy, time);
    spend(&lord->companies[CH_RIDERS].energy, time);
    spend(&lord->companies[CH_WARRIORS].energy, time);
    ch_war_heir_seeks(war);
}

static void announce(const ch_war *war, ch_news news, int lord) {
    if (war->campaign != NULL) {
        ch_chronicle_add(war, news, lord);
    }
}

void ch_war_heir_seeks(const ch_war *war) {
    const ch_story *story = &war->realm->story;
    ch_war_state *state = war->state;
    if (!ch_war_lord_lives(war, story->heir)) {
        return;
    }
    const ch_cell cell = war->lords[story->heir].cell;
    if (story->has_crown && !state->crown_taken && ch_cell_equal(cell, story->crown)) {
        state->crown_taken = true;
        announce(war, CH_NEWS_CROWN, story->heir);
    }
    if (state->ring_dropped && ch_cell_equal(cell, war->lords[story->leader].cell)) {
        state->ring_dropped = false;
        announce(war, CH_NEWS_RING, story->heir);
    }
}

static bool is_stranger_at(const ch_lord *lord, ch_cell cell) {
    return lord->alive && !lord->recruited && ch_cell_equal(lord->cell, cell);
}

bool ch_lord_sways(const ch_realm *realm, int lord, int other) {
    const ch_list words = realm->lords[other].answers_to;
    for (int index = 0; index < words.count; index++) {
        if (ch_names_find(&realm->lords[lord].recruits, words.items[index]) != CH_NONE) {
            return true;
        }
    }
    return false;
}

/* The first lord in his cell whom he can recruit, or CH_NONE. */
static int next_recruit(const ch_war *war, int lord) {
    for (int other = 0; other < war->realm->lord_count; other++) {
        if (is_stranger_at(&war->lords[other], war->lords[lord].cell) &&
            ch_lord_sways(war->realm, lord, other)) {
            return other;
        }
    }
    return CH_NONE;
}

static ch_refusal may_recruit(const ch_war *war, int lord) {
    if (next_recruit(war, lord) != CH_NONE) {
        return CH_ALLOWED;
    }
    for (int other = 0; other < war->realm->lord_count; other++) {
        if (is_stranger_at(&war->lords[other], war->lords[lord].cell)) {
            return CH_REFUSED_NOT_HEEDED;
        }
    }
    return CH_REFUSED_NOBODY_HERE;
}

static void recruit(const ch_war *war, int lord) {
    const int other = next_recruit(war, lord);
    war->lords[other].recruited = true;
    announce(war, CH_NEWS_RECRUITED, other);
}

static ch_refusal may_trade_men(const ch_war *war, int index, bool takes) {
    const ch_lord *lord = &war->lords[index];
    const int stronghold = ch_realm_stronghold_at(war->realm, lord->cell);
    if (stronghold == CH_NONE || ch_war_dark_owns(war, stronghold) ||
        !ch_text_equal(war->realm->lords[index].race,
                       ch_banner_words[war->strongholds[stronghold].owner])) {
        return CH_REFUSED_NOT_HIS_STRONGHOLD;
    }
    const int garrison = war->strongholds[stronghold].units;
    const int company = lord->companies[war->realm->strongholds[stronghold].troop].units;
    if (takes) {
        if (garrison < MIN_GARRISON_TO_LEVY) {
            return CH_REFUSED_GARRISON_TOO_SMALL;
        }
        return company < FULL_COMPANY ? CH_ALLOWED : CH_REFUSED_COMPANY_FULL;
    }
    if (company < LEVY) {
        return CH_REFUSED_COMPANY_TOO_SMALL;
    }
    return garrison + LEVY <= FULL_GARRISON ? CH_ALLOWED : CH_REFUSED_GARRISON_FULL;
}

/* He leaves them, when `units` is negative. */
static void take_men(const ch_war *war, ch_lord *lord, int units) {
    const int stronghold = ch_realm_stronghold_at(war->realm, lord->cell);
    war->strongholds[stronghold].units -= units;
    lord->companies[war->realm->strongholds[stronghold].troop].units += units;
}

static ch_refusal may_hide(const ch_war *war, int lord) {
    if (lord == war->realm->story.heir) {
        return CH_REFUSED_HEIR;
    }
    return ch_lord_armies(&war->lords[lord]) > 0 ? CH_REFUSED_HAS_TROOPS : CH_ALLOWED;
}

/* An input may hold any number. */
static ch_compass direction_of(ch_campaign_input input) {
    return (unsigned)input.direction % CH_COMPASS_POINTS;
}

ch_refusal ch_lord_may(const ch_war *war, ch_campaign_input input) {
    const ch_refusal refusal = ch_lord_heeds(war, input.lord);
    if (refusal != CH_ALLOWED || input.deed == CH_DO_TURN) {
        return refusal;
    }
    if (war->lords[input.lord].hidden) {
        return input.deed == CH_DO_HIDE ? CH_ALLOWED : CH_REFUSED_HIDDEN;
    }
    switch (input.deed) {
    case CH_DO_STEP:
        return may_step(war, input.lord, direction_of(input));
    case CH_DO_RECRUIT:
        return may_recruit(war, input.lord);
    case CH_DO_TAKE_MEN:
    case CH_DO_LEAVE_MEN:
        return may_trade_men(war, input.lord, input.deed == CH_DO_TAKE_MEN);
    case CH_DO_HIDE:
        return may_hide(war, input.lord);
    default:
        return CH_ALLOWED;
    }
}

void ch_lord_act(const ch_war *war, ch_campaign_input input) {
    ch_lord *lord = &war->lords[input.lord];
    const ch_compass direction = direction_of(input);
    switch (input.deed) {
    case CH_DO_TURN:
        lord->facing = direction;
        break;
    case CH_DO_STEP:
        step(war, input.lord, direction);
        break;
    case CH_DO_RECRUIT:
        recruit(war, input.lord);
        break;
    case CH_DO_TAKE_MEN:
        take_men(war, lord, LEVY);
        break;
    case CH_DO_LEAVE_MEN:
        take_men(war, lord, -LEVY);
        break;
    case CH_DO_HIDE:
        lord->hidden = !lord->hidden;
        lord->travelling = false;
        break;
    default:
        break;
    }
}
