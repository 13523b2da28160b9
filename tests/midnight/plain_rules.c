#include "midnight/plain_rules.h"

#include <string.h>

static const int across[] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int down[] = {-1, -1, 0, 1, 1, 1, 0, -1};

static int draw(struct plain_war *plain) {
    plain->dice = plain->dice * 214013U + 2531011U;
    plain->draws++;
    return (int)((plain->dice >> 16) & 255U);
}

static ch_cell beside(ch_cell cell, int direction) {
    return (ch_cell){cell.x + across[direction], cell.y + down[direction]};
}

static bool flagged(const struct plain_war *plain, ch_cell cell) {
    return ch_realm_contains(plain->war.realm, cell) && plain->flags[cell.y][cell.x];
}

static bool is(const struct plain_war *plain, ch_cell cell, ch_terrain terrain) {
    return ch_realm_terrain(plain->war.realm, cell) == terrain;
}

static bool barred(const struct plain_war *plain, ch_cell cell) {
    return !ch_realm_contains(plain->war.realm, cell) ||
           plain->land.barred[ch_realm_terrain(plain->war.realm, cell)];
}

static int cost(const struct plain_war *plain, ch_cell cell) {
    return plain->land.costs[ch_realm_terrain(plain->war.realm, cell)];
}

static bool lives(const struct plain_war *plain, int lord) {
    return lord >= 0 && plain->war.lords[lord].alive;
}

static int dark_armies(const struct plain_war *plain, ch_cell cell) {
    const ch_war *war = &plain->war;
    const int keep = ch_realm_stronghold_at(war->realm, cell);
    int count = keep >= 0 && war->strongholds[keep].owner == 0 && war->strongholds[keep].units > 0;
    for (int index = 0; index < war->realm->regiment_count; index++) {
        count += war->regiments[index].units > 0 && ch_cell_equal(war->regiments[index].cell, cell);
    }
    return count;
}

/* The functions that give a direction give -1 for "stop". */
static int any_direction(struct plain_war *plain, ch_cell cell) {
    int open = 0;
    for (int direction = 0; direction < 8; direction++) {
        open += !barred(plain, beside(cell, direction));
    }
    while (open > 0) {
        const int direction = draw(plain) & 7;
        if (!barred(plain, beside(cell, direction))) {
            return direction;
        }
    }
    return -1;
}

static int steer(struct plain_war *plain, ch_cell from, ch_cell to) {
    int ideal = 0;
    while (ideal < 7 &&
           (across[ideal] != ch_sign(to.x - from.x) || down[ideal] != ch_sign(to.y - from.y))) {
        ideal++;
    }
    int direction = ideal;
    for (int attempt = 0; attempt < 8; attempt++) {
        const int roll = draw(plain) & 3;
        direction = (ideal + 8 - (roll == 2) + (roll == 3)) % 8;
        const ch_cell cell = beside(from, direction);
        if (!barred(plain, cell) && cost(plain, cell) <= plain->land.costs[CH_PLAINS]) {
            break;
        }
    }
    return barred(plain, beside(from, direction)) ? -1 : direction;
}

static int obey(struct plain_war *plain, const ch_realm_regiment *written, ch_regiment *regiment) {
    const ch_realm *realm = plain->war.realm;
    ch_cell goal = written->goal;
    bool retargeted = false;
    if (written->order == CH_ORDER_WANDER) {
        return any_direction(plain, regiment->cell);
    }
    if (written->order == CH_ORDER_GOTO && !flagged(plain, goal)) {
        return -1;
    }
    if (written->order == CH_ORDER_FOLLOW) {
        retargeted = !lives(plain, regiment->target);
        if (retargeted && lives(plain, realm->story.leader)) {
            regiment->target = realm->story.leader;
        } else if (retargeted && lives(plain, realm->story.heir)) {
            regiment->target = realm->story.heir;
        } else if (retargeted) {
            return -1;
        }
        goal = plain->war.lords[regiment->target].cell;
    }
    if (written->order == CH_ORDER_ROUTE) {
        retargeted = ch_cell_equal(regiment->cell, realm->waypoints[regiment->target].cell);
        if (retargeted) {
            regiment->target = realm->waypoints[regiment->target].next[draw(plain) / 128];
        }
        goal = realm->waypoints[regiment->target].cell;
    }
    const bool drifts = retargeted && realm->rules.self_loop == CH_LOOP_DRIFTS;
    return ch_cell_equal(regiment->cell, goal) && !drifts ? -1 : steer(plain, regiment->cell, goal);
}

static int choose(struct plain_war *plain, int index) {
    const int sight = plain->war.realm->rules.sight;
    const ch_cell cell = plain->war.regiments[index].cell;
    for (int direction = 0; direction < 8 && sight > 0; direction++) {
        if (flagged(plain, beside(cell, direction))) {
            return direction;
        }
    }
    for (int reach = 2; reach <= sight; reach++) {
        for (int y = cell.y - reach; y <= cell.y + reach; y++) {
            for (int x = cell.x - reach; x <= cell.x + reach; x++) {
                if (flagged(plain, (ch_cell){x, y})) {
                    return steer(plain, cell, (ch_cell){x, y});
                }
            }
        }
    }
    return obey(plain, &plain->war.realm->regiments[index], &plain->war.regiments[index]);
}

static void move(struct plain_war *plain, int index) {
    const ch_realm *realm = plain->war.realm;
    ch_regiment *regiment = &plain->war.regiments[index];
    int spent = 0;
    while (spent < realm->rules.points && regiment->units > 0 && !flagged(plain, regiment->cell)) {
        const int direction = choose(plain, index);
        if (direction < 0 ||
            dark_armies(plain, beside(regiment->cell, direction)) >= realm->rules.stack) {
            return;
        }
        regiment->cell = beside(regiment->cell, direction);
        spent += (realm->regiments[index].troop == CH_RIDERS ? 1 : 2) * cost(plain, regiment->cell);
    }
}

struct list {
    int count;
    int *units[PLAIN_MAX_ARMIES];
    int scores[PLAIN_MAX_ARMIES];
};

struct fight {
    ch_cell cell;
    int keep;
    struct list dark;
    struct list free;
    int lord_count;
    int lords[PLAIN_MAX_ARMIES];
};

static void enlist(struct list *list, int *units, int score) {
    if (*units > 0) {
        list->units[list->count] = units;
        list->scores[list->count++] = score;
    }
}

static int distance(const struct plain_war *plain, int lord, ch_cell cell) {
    if (!lives(plain, lord)) {
        return 127;
    }
    return abs(plain->war.lords[lord].cell.x - cell.x) +
           abs(plain->war.lords[lord].cell.y - cell.y);
}

static int fear_at(const struct plain_war *plain, ch_cell cell) {
    const ch_story *story = &plain->war.realm->story;
    const int heir = story->has_crown ? story->heir : -1;
    if (lives(plain, heir) && ch_cell_equal(plain->war.lords[heir].cell, cell)) {
        return 511 - 4 * distance(plain, heir, story->crown);
    }
    return distance(plain, heir, story->crown) + distance(plain, story->leader, cell) + 48 +
           plain->hold;
}

static void list_lord(const struct plain_war *plain, struct fight *fight, int index, int wall) {
    const bool wood = plain->war.realm->lords[index].fey && is(plain, fight->cell, CH_FOREST);
    for (int troop = 0; troop < 2; troop++) {
        ch_company *company = &plain->war.lords[index].companies[troop];
        const int ride = troop == CH_WARRIORS ? 0 : is(plain, fight->cell, CH_MOUNTAIN) ? 32 : 64;
        enlist(&fight->free, &company->units, (company->energy + ride + wall + wood * 64) / 2 + 24);
        company->energy = ch_max(0, company->energy - 24 * (company->units > 0));
    }
    fight->lords[fight->lord_count++] = index;
}

static void make_lists(const struct plain_war *plain, struct fight *fight) {
    const ch_war *war = &plain->war;
    const int fear = fear_at(plain, fight->cell);
    const int wall = 32 * is(plain, fight->cell, CH_CITADEL) + 16 * is(plain, fight->cell, CH_KEEP);
    const bool dark = fight->keep >= 0 && war->strongholds[fight->keep].owner == CH_BANNER_DARK;
    if (fight->keep >= 0) {
        const bool riders = war->realm->strongholds[fight->keep].troop == CH_RIDERS;
        enlist(dark ? &fight->dark : &fight->free, &war->strongholds[fight->keep].units,
               dark ? fear / (5 - riders) + wall : 64 + 32 * riders);
    }
    for (int index = 0; index < war->realm->regiment_count; index++) {
        if (ch_cell_equal(war->regiments[index].cell, fight->cell)) {
            const bool riders = war->realm->regiments[index].troop == CH_RIDERS;
            enlist(&fight->dark, &war->regiments[index].units, fear / (5 - riders) + wall * dark);
        }
    }
    for (int index = 0; index < war->realm->lord_count; index++) {
        const ch_lord *lord = &war->lords[index];
        if (lord->alive && !lord->hidden && ch_cell_equal(lord->cell, fight->cell)) {
            list_lord(plain, fight, index, wall * !dark);
        }
    }
}

static void strike(struct plain_war *plain, int blows, int score, struct list *enemy) {
    for (; blows > 0 && enemy->count > 0; blows--) {
        if (draw(plain) >= score) {
            continue;
        }
        int victim = draw(plain) % enemy->count;
        if (draw(plain) > enemy->scores[victim] && --*enemy->units[victim] == 0) {
            for (enemy->count--; victim < enemy->count; victim++) {
                enemy->units[victim] = enemy->units[victim + 1];
                enemy->scores[victim] = enemy->scores[victim + 1];
            }
        }
    }
}

static void settle_lord(struct plain_war *plain, int index, bool beaten) {
    ch_lord *lord = &plain->war.lords[index];
    lord->energy = ch_max(0, lord->energy - 20);
    if (!beaten) {
        return;
    }
    lord->horse = lord->horse && (draw(plain) & 1);
    lord->alive = draw(plain) <= plain->war.realm->lords[index].life + lord->energy / 2 - 64;
    const int direction = lord->alive ? any_direction(plain, lord->cell) : -1;
    lord->cell = direction < 0 ? lord->cell : beside(lord->cell, direction);
}

static void battle(struct plain_war *plain, ch_cell cell) {
    const ch_war *war = &plain->war;
    struct fight fight = {.cell = cell, .keep = ch_realm_stronghold_at(war->realm, cell)};
    ch_stronghold nowhere = {0};
    ch_stronghold *keep = fight.keep >= 0 ? &war->strongholds[fight.keep] : &nowhere;
    const bool manned = keep->units > 0;
    make_lists(plain, &fight);
    for (int index = 0; index < fight.lord_count; index++) {
        strike(plain, war->realm->lords[fight.lords[index]].strength,
               war->lords[fight.lords[index]].energy + 128, &fight.dark);
    }
    for (int round = 0; round < war->realm->rules.rounds; round++) {
        for (int army = 0; army < fight.free.count; army++) {
            strike(plain, *fight.free.units[army], fight.free.scores[army], &fight.dark);
        }
        for (int army = 0; army < fight.dark.count; army++) {
            strike(plain, *fight.dark.units[army], fight.dark.scores[army], &fight.free);
        }
    }
    const bool dark_won = fight.dark.count > 0 && fight.free.count == 0;
    if (fight.dark.count == 0 && keep->owner == CH_BANNER_DARK) {
        *keep = (ch_stronghold){.owner = CH_BANNER_FREE, .units = 40};
    } else if (dark_won && keep->owner != CH_BANNER_DARK) {
        *keep = (ch_stronghold){.owner = CH_BANNER_DARK, .units = 50};
    } else if (manned && keep->units == 0) {
        keep->units = 4;
    }
    for (int index = 0; index < fight.lord_count; index++) {
        settle_lord(plain, fight.lords[index], dark_won);
    }
}

static void visit(struct plain_war *plain, ch_cell cell) {
    if (flagged(plain, cell)) {
        plain->flags[cell.y][cell.x] = false;
        if (dark_armies(plain, cell) > 0) {
            battle(plain, cell);
        }
    }
}

void plain_night(struct plain_war *plain) {
    const ch_war *war = &plain->war;
    const ch_realm *realm = war->realm;
    memset(plain->flags, 0, sizeof plain->flags);
    plain->hold = 0;
    for (int index = 0; index < realm->stronghold_count; index++) {
        const ch_realm_stronghold *keep = &realm->strongholds[index];
        const bool dark = war->strongholds[index].owner == CH_BANNER_DARK;
        plain->hold += dark * (keep->citadel ? 5 : 2);
        plain->flags[keep->cell.y][keep->cell.x] |= !dark;
    }
    for (int index = 0; index < realm->lord_count; index++) {
        ch_lord *lord = &war->lords[index];
        lord->energy = ch_min(127, lord->energy + 17);
        lord->companies[CH_RIDERS].energy = ch_min(127, lord->companies[CH_RIDERS].energy + 14);
        lord->companies[CH_WARRIORS].energy = ch_min(127, lord->companies[CH_WARRIORS].energy + 12);
        plain->flags[lord->cell.y][lord->cell.x] |= lord->alive && !lord->hidden;
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        move(plain, index);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        visit(plain, war->lords[index].cell);
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        visit(plain, realm->strongholds[index].cell);
    }
}
