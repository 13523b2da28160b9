/* A change to the tiles or the devices can split a ground, join two, or take one away, and the file
   may name any of them. Each such line follows its ground. One that is left with nothing to say
   would not load, so it becomes a comment. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"
#include "core/vector.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct mending {
    struct edits *edits;
    const ch_level *level;
    struct edit_result *result;
    ch_arena arena;
    ch_grounds grounds; /* as they will be */
    int *pinned;        /* for each GID up to `max_gid`, its ground + 1 */
    int max_gid;
};

static void *allocate(struct mending *mending, int count, size_t size) {
    void *items = ch_arena_allocate(&mending->arena, (size_t)count + 1, size);
    mending->edits->failed |= items == NULL;
    return items;
}

static void set_aside(struct mending *mending, const ch_record *record) {
    struct edit_result *result = mending->result;
    edit_replace(mending->edits, record->document, (ch_span){record->span.start, 0}, "# ");
    if (result->set_aside++ == 0) {
        result->first_set_aside = record->line;
    }
}

/* ---- Where a ground has gone ---- */

/* The lift that `ground` was, as it is now; NULL for a floor. Once a device has been deleted the
   numbers differ, but then no lift has moved. */
static const ch_device *lift_now(const struct mending *mending, const ch_ground *ground) {
    const ch_tiles *before = &mending->level->nav_map.tiles;
    const ch_tiles *now = &mending->grounds.tiles;
    return ground->lift != 0 && now->device_count >= before->device_count
               ? &now->devices[ground->lift - 1]
               : NULL;
}

struct search {
    ch_cell near;
    int lift; /* that the ground must be, or 0 for any */
    int distance;
    ch_link_end found;
};

static void consider(const struct mending *mending, struct search *search, ch_cell position) {
    const int ground = ch_ground_of_position(&mending->grounds, position);
    const int distance = abs(position.x - search->near.x) + abs(position.y - search->near.y);
    if (ground != CH_NONE && distance < search->distance &&
        (search->lift == 0 || mending->grounds.items[ground].lift == search->lift)) {
        search->distance = distance;
        search->found = (ch_link_end){ground, true, position};
    }
}

/* The nearest position on what is left of one of the level's grounds. Its ground is CH_NONE when
   nothing is. */
static ch_link_end follow(const struct mending *mending, int index, ch_cell near) {
    const ch_ground *ground = &mending->level->nav_map.grounds.items[index];
    const ch_device *lift = lift_now(mending, ground);
    struct search search = {near, lift != NULL ? ground->lift : 0, INT_MAX, {.ground = CH_NONE}};
    if (lift != NULL) {
        for (int along = 0; along < lift->width; along++) {
            consider(mending, &search, (ch_cell){lift->position.x + along, lift->position.y});
            consider(mending, &search, (ch_cell){lift->to.x + along, lift->to.y});
        }
        return search.found;
    }
    consider(mending, &search, near);
    for (int x = ground->left; x < ground->right && search.distance > 0; x++) {
        consider(mending, &search, (ch_cell){x, ch_ground_row(ground, x) - 1});
    }
    return search.found;
}

/* ---- Pins ---- */

/* False when the GID is another ground's by now, or this ground has another. */
static bool claim(struct mending *mending, int ground, int gid) {
    if (ground == CH_NONE) {
        return false;
    }
    ch_ground *claimant = &mending->grounds.items[ground];
    if (mending->pinned[gid] == 0 && claimant->pin == NULL) {
        mending->pinned[gid] = ground + 1;
        claimant->pin = mending->level->map;
        claimant->gid = gid;
    }
    return mending->pinned[gid] == ground + 1;
}

static void mend_digits(struct mending *mending) {
    const ch_record *map = mending->level->map;
    for (int index = 0; index < mending->grounds.count; index++) {
        const ch_ground *ground = &mending->grounds.items[index];
        for (int x = ground->left; ground->lift == 0 && x < ground->right; x++) {
            const int y = ch_ground_row(ground, x);
            if (y == map->row_count || ch_tile_at(&mending->grounds.tiles, x, y) != CH_TILE_SOLID) {
                continue;
            }
            const char letter = map->rows[y].keyword.text[x];
            if (ch_is_digit(letter) && !claim(mending, index, letter - '0')) {
                edit_map_cell(mending->edits, map, (ch_cell){x, y}, '#');
            }
        }
    }
}

/* The whole number that a span of a record holds, past any quote or #. The record has loaded. */
static int number_in(const ch_record *record, ch_span span) {
    const char *text = record->document->text + span.start;
    double number = 0;
    ch_number_parse(text + strcspn(text, "0123456789"), &number);
    return (int)number;
}

static void mend_pin(struct mending *mending, const ch_record *record) {
    const ch_cell position = {number_in(record, ch_record_item_span(record, "position", 0)),
                              number_in(record, ch_record_item_span(record, "position", 1))};
    const int gid = number_in(record, record->words[0].span);
    const ch_link_end now =
        follow(mending, ground_under(&mending->level->nav_map, position), position);
    if (!claim(mending, now.ground, gid)) {
        set_aside(mending, record);
    } else if (!ch_cell_equal(now.position, position)) {
        edit_set(mending->edits, record, "position", "%d,%d", now.position.x, now.position.y);
        mending->result->moved++;
    }
}

/* ---- Links ---- */

/* What becomes of one record. */
struct fate {
    int rule_count; /* two for both=yes */
    bool is_set_aside;
};

/* An end that is a GID stays one, if its ground has any. */
static ch_link_end mend_end(const struct mending *mending, ch_link_end end) {
    if (end.has_position) {
        return follow(mending, end.ground, end.position);
    }
    const ch_ground *ground = &mending->level->nav_map.grounds.items[end.ground];
    if (mending->pinned[ground->gid] != 0) {
        return (ch_link_end){.ground = mending->pinned[ground->gid] - 1};
    }
    const int middle = (ground->left + ground->right - 1) / 2;
    const ch_link_end now =
        follow(mending, end.ground, (ch_cell){middle, ch_ground_row(ground, middle) - 1});
    const bool has_gid = now.ground != CH_NONE && mending->grounds.items[now.ground].pin != NULL;
    return has_gid ? (ch_link_end){.ground = now.ground} : now;
}

/* Of two lines that now say the same, one that goes both ways stays, or else the first. */
static void find_repeats(ch_link_rule *rules, int count, struct fate *fates) {
    ch_link_rules_sort(rules, count);
    for (int index = 1, kept = 0; index < count; index++) {
        if (!ch_link_rules_agree(&rules[kept], &rules[index])) {
            kept = index;
            continue;
        }
        const ch_record *records = rules[index].record->document->records;
        struct fate *earlier = &fates[rules[kept].record - records];
        struct fate *later = &fates[rules[index].record - records];
        const bool later_says_more = later->rule_count > earlier->rule_count;
        (later_says_more ? earlier : later)->is_set_aside = true;
        kept = later_says_more ? index : kept;
    }
}

static void judge_links(struct mending *mending, ch_link_rule *rules, struct fate *fates) {
    const ch_nav_map *nav_map = &mending->level->nav_map;
    int count = 0;
    for (int index = 0; index < nav_map->rule_count; index++) {
        ch_link_rule rule = nav_map->rules[index];
        rule.from = mend_end(mending, rule.from);
        rule.to = mend_end(mending, rule.to);
        struct fate *fate = &fates[rule.record - mending->level->document->records];
        const bool is_walk = rule.from.ground == rule.to.ground && rule.kind != CH_LINK_TELEPORT;
        fate->rule_count++;
        fate->is_set_aside = rule.from.ground == CH_NONE || rule.to.ground == CH_NONE || is_walk;
        if (!fate->is_set_aside) {
            rules[count++] = rule;
        }
    }
    find_repeats(rules, count, fates);
}

static ch_link_end written_end(const ch_level *level, const ch_record *record, const char *key) {
    const ch_word *word = ch_record_value(record, key);
    if (strchr(word->text, ',') == NULL) {
        const int gid = number_in(record, word->span);
        return (ch_link_end){.ground = ch_ground_with_gid(&level->nav_map.grounds, gid)};
    }
    const ch_cell position = {number_in(record, ch_record_item_span(record, key, 0)),
                              number_in(record, ch_record_item_span(record, key, 1))};
    return (ch_link_end){ground_under(&level->nav_map, position), true, position};
}

/* Returns whether it had to be changed. */
static bool rewrite_end(struct mending *mending, const ch_record *record, const char *key) {
    const ch_link_end before = written_end(mending->level, record, key);
    const ch_link_end now = mend_end(mending, before);
    const int gid = mending->grounds.items[now.ground].gid;
    if (now.has_position &&
        !(before.has_position && ch_cell_equal(now.position, before.position))) {
        edit_set(mending->edits, record, key, "%d,%d", now.position.x, now.position.y);
        return true;
    }
    if (!now.has_position && gid != mending->level->nav_map.grounds.items[before.ground].gid) {
        edit_set(mending->edits, record, key, "%d", gid);
        return true;
    }
    return false;
}

static void mend_links(struct mending *mending) {
    const ch_document *document = mending->level->document;
    struct fate *fates = allocate(mending, document->record_count, sizeof *fates);
    ch_link_rule *rules = allocate(mending, mending->level->nav_map.rule_count, sizeof *rules);
    if (fates == NULL || rules == NULL) {
        return;
    }
    judge_links(mending, rules, fates);
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (fates[index].is_set_aside) {
            set_aside(mending, record);
        } else if (fates[index].rule_count > 0) {
            const bool from_moved = rewrite_end(mending, record, "from");
            const bool to_moved = rewrite_end(mending, record, "to");
            mending->result->moved += from_moved || to_moved;
        }
    }
}

void level_mend(struct edits *edits, const ch_level *level, const ch_tiles *tiles,
                struct edit_result *result) {
    const ch_grounds *before = &level->nav_map.grounds;
    const ch_document *document = level->document;
    struct mending mending = {edits, level, result, .max_gid = MAX_DIGIT_GID};
    for (int index = 0; index < before->count; index++) {
        mending.max_gid = ch_max(mending.max_gid, before->items[index].gid);
    }
    mending.pinned = allocate(&mending, mending.max_gid, sizeof(int));
    if (mending.pinned != NULL && ch_grounds_find(&mending.grounds, &mending.arena, tiles)) {
        mend_digits(&mending);
        for (int index = 0; index < document->record_count; index++) {
            if (ch_record_is(&document->records[index], "ground")) {
                mend_pin(&mending, &document->records[index]);
            }
        }
        mend_links(&mending);
    } else {
        edits->failed = true;
    }
    ch_arena_free(mending.arena);
}
