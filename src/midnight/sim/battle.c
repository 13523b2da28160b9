/* A battle in one cell. Each side is a list of armies, each with a score that serves both to land
   its blows and to ward off the enemy's. The lords strike first, then the Free, then Doomdark. */
#include "midnight/sim/night.h"

enum {
    CITADEL_WALL = 32,
    KEEP_WALL = 16,
    FEAR_PER_RIDERS_SCORE = 4,
    FEAR_PER_WARRIORS_SCORE = 5,
    GARRISON_RIDERS_SCORE = 96,
    GARRISON_WARRIORS_SCORE = 64,
    RIDING_BONUS = 64,
    WOODCRAFT_BONUS = 64,
    COMPANY_BASE_SCORE = 24,
    LORD_BASE_SCORE = 128,
    COMPANY_FATIGUE = 24,
    LORD_FATIGUE = 20,
    MORTAL_PERIL = 64,
    NEW_DARK_GARRISON = 250 / CH_MEN_PER_UNIT,
    NEW_FREE_GARRISON = 200 / CH_MEN_PER_UNIT,
    LAST_DEFENDERS = 20 / CH_MEN_PER_UNIT,
};

struct battle {
    const ch_war *war;
    ch_terrain terrain;
    int stronghold;
    bool garrisoned;
    ch_battle_side dark;
    ch_battle_side free;
    int *lords;
    int lord_count;
};

static void join(ch_battle_side *side, int *units, int score) {
    if (*units > 0) {
        ch_army *fighter = &side->armies[side->count++];
        fighter->units = *units;
        fighter->score = score;
        fighter->home = units;
    }
}

static int wall_for(const struct battle *battle, bool dark) {
    if (battle->stronghold == CH_NONE ||
        ch_war_dark_owns(battle->war, battle->stronghold) != dark) {
        return 0;
    }
    return battle->terrain == CH_CITADEL ? CITADEL_WALL : KEEP_WALL;
}

static int dark_score(const struct battle *battle, ch_troop troop, int fear) {
    const int score =
        troop == CH_RIDERS ? fear / FEAR_PER_RIDERS_SCORE : fear / FEAR_PER_WARRIORS_SCORE;
    return score + wall_for(battle, true);
}

static void join_garrison(struct battle *battle, int fear) {
    const ch_war *war = battle->war;
    const ch_troop troop = war->realm->strongholds[battle->stronghold].troop;
    int *units = &war->strongholds[battle->stronghold].units;
    battle->garrisoned = *units > 0;
    if (ch_war_dark_owns(war, battle->stronghold)) {
        join(&battle->dark, units, dark_score(battle, troop, fear));
    } else {
        join(&battle->free, units,
             troop == CH_RIDERS ? GARRISON_RIDERS_SCORE : GARRISON_WARRIORS_SCORE);
    }
}

/* A company's score is fixed here, so it can pay for the night's work at once. */
static void join_lord(struct battle *battle, int index) {
    const bool woodcraft = battle->war->realm->lords[index].fey && battle->terrain == CH_FOREST;
    const int ground = wall_for(battle, false) + (woodcraft ? WOODCRAFT_BONUS : 0);
    const int riding = battle->terrain == CH_MOUNTAIN ? RIDING_BONUS / 2 : RIDING_BONUS;
    for (ch_troop troop = 0; troop < CH_TROOP_KINDS; troop++) {
        ch_company *company = &battle->war->lords[index].companies[troop];
        if (company->units > 0) {
            const int vigour = company->energy + ground + (troop == CH_RIDERS ? riding : 0);
            join(&battle->free, &company->units, vigour / 2 + COMPANY_BASE_SCORE);
            company->energy = ch_max(0, company->energy - COMPANY_FATIGUE);
        }
    }
    battle->lords[battle->lord_count++] = index;
}

static void draw_up(struct battle *battle, const ch_flag *flag, int fear) {
    const ch_war *war = battle->war;
    if (battle->stronghold != CH_NONE) {
        join_garrison(battle, fear);
    }
    for (int index = flag->first_regiment; index != CH_NONE;
         index = war->grid.next_regiment[index]) {
        join(&battle->dark, &war->regiments[index].units,
             dark_score(battle, war->realm->regiments[index].troop, fear));
    }
    /* Lords who fled here tonight were listed as they came, and must act in file order. */
    ch_heap sorter = {.entries = war->grid.lord_sorter, .capacity = war->realm->lord_count};
    for (int index = flag->first_lord; index != CH_NONE; index = war->grid.next_lord[index]) {
        ch_heap_push(&sorter, 0, index);
    }
    while (sorter.count > 0) {
        join_lord(battle, ch_heap_pop(&sorter).item);
    }
}

static void charge(ch_dice *dice, const ch_battle_side *side, ch_battle_side *enemy) {
    for (int place = 0; place < side->count && enemy->count > 0; place++) {
        ch_battle_strike(dice, side->armies[place].units, side->armies[place].score, enemy);
    }
}

static void trade_blows(struct battle *battle) {
    const ch_war *war = battle->war;
    ch_dice *dice = &war->state->dice;
    for (int place = 0; place < battle->lord_count; place++) {
        ch_lord *lord = &war->lords[battle->lords[place]];
        ch_battle_strike(dice, war->realm->lords[battle->lords[place]].strength,
                         lord->energy + LORD_BASE_SCORE, &battle->dark);
        lord->energy = ch_max(0, lord->energy - LORD_FATIGUE);
        lord->travelling = false;
    }
    for (int round = 0; round < war->realm->rules.rounds; round++) {
        charge(dice, &battle->free, &battle->dark);
        charge(dice, &battle->dark, &battle->free);
    }
}

/* Writes each army's strength to the state, and returns that of them all, in men. */
static int64_t count_heads(const ch_battle_side *side) {
    int64_t men = 0;
    for (int place = 0; place < side->count; place++) {
        *side->armies[place].home = side->armies[place].units;
        men += (int64_t)side->armies[place].units * CH_MEN_PER_UNIT;
    }
    return men;
}

/* Returns whether it changed hands. */
static bool settle_stronghold(const struct battle *battle, ch_victor victor) {
    ch_stronghold *stronghold = &battle->war->strongholds[battle->stronghold];
    const bool was_dark = stronghold->owner == CH_BANNER_DARK;
    if (victor != (was_dark ? CH_VICTOR_FREE : CH_VICTOR_DARK)) {
        if (battle->garrisoned && stronghold->units == 0) {
            stronghold->units = LAST_DEFENDERS;
        }
        return false;
    }
    stronghold->owner = was_dark ? CH_BANNER_FREE : CH_BANNER_DARK;
    stronghold->units = was_dark ? NEW_FREE_GARRISON : NEW_DARK_GARRISON;
    if (!was_dark && stronghold->fell_night == 0) {
        stronghold->fell_night = battle->war->state->night;
    }
    return true;
}

/* A beaten lord may lose his horse, and then either dies or flees. */
static void rout(const ch_war *war, int index) {
    ch_lord *lord = &war->lords[index];
    if (lord->horse) {
        lord->horse = ch_dice_draw(&war->state->dice) % 2 != 0;
    }
    const int luck = war->realm->lords[index].life + lord->energy / 2 - MORTAL_PERIL;
    if (ch_dice_draw(&war->state->dice) > luck) {
        lord->alive = false;
        war->state->ring_dropped |= index == war->realm->story.leader;
    } else if (!ch_realm_is_icebound(war->realm, lord->cell)) {
        const int square = ch_realm_square(war->realm, lord->cell);
        const ch_compass direction = ch_war_any_way(war->realm, square, &war->state->dice);
        lord->cell = ch_compass_step(lord->cell, direction);
        ch_grid_add_lord(war, index);
    }
}

static ch_victor victor_of(const struct battle *battle) {
    if (battle->dark.count == 0) {
        return CH_VICTOR_FREE;
    }
    return battle->free.count == 0 ? CH_VICTOR_DARK : CH_VICTOR_NONE;
}

void ch_war_fight(const ch_war *war, const ch_flag *flag, int hold) {
    struct battle battle = {.war = war,
                            .terrain = ch_realm_terrain(war->realm, flag->cell),
                            .stronghold = ch_realm_stronghold_at(war->realm, flag->cell),
                            .dark = {.armies = war->grid.dark_battle_armies},
                            .free = {.armies = war->grid.free_battle_armies},
                            .lords = war->grid.lords_present};
    draw_up(&battle, flag, ch_war_fear(war, flag->cell, hold));
    ch_battle_report report = {.cell = flag->cell,
                               .stronghold = battle.stronghold,
                               .lord_count = battle.lord_count,
                               .dark_men = count_heads(&battle.dark),
                               .free_men = count_heads(&battle.free)};
    trade_blows(&battle);
    report.dark_lost = report.dark_men - count_heads(&battle.dark);
    report.free_lost = report.free_men - count_heads(&battle.free);
    report.victor = victor_of(&battle);
    report.captured = battle.stronghold != CH_NONE && settle_stronghold(&battle, report.victor);
    for (int place = 0; report.victor == CH_VICTOR_DARK && place < battle.lord_count; place++) {
        rout(war, battle.lords[place]);
    }
    if (war->campaign != NULL) {
        ch_journal_battle(war, report, battle.lords);
    }
}
