/* What a designer says about the graph: pinned GIDs, and written or forbidden links. */
#include "platformer/scene/editor/edits.h"

#include "core/text.h"

int ground_pinned_to(const ch_level *level, int gid) {
    const ch_grounds *grounds = &level->nav_map.grounds;
    const int ground = ch_ground_with_gid(grounds, gid);
    return ground != CH_NONE && grounds->items[ground].pin != NULL ? ground : CH_NONE;
}

/* Returns whether the ground has any digits. */
static bool replace_digits(struct edits *edits, const ch_level *level, const ch_ground *ground,
                           char letter) {
    bool has_digits = false;
    for (int x = ground->left; ground->lift == 0 && x < ground->right; x++) {
        const int y = ch_ground_row(ground, x);
        if (y < level->map->row_count && ch_is_digit(level->map->rows[y].keyword.text[x])) {
            edit_map_cell(edits, level->map, (ch_cell){x, y}, letter);
            has_digits = true;
        }
    }
    return has_digits;
}

static bool is_number(const ch_word *word, int wanted) {
    const char *digits = word->text + (word->text[0] == '#');
    double number = 0;
    const char *rest = ch_number_parse(digits, &number);
    return rest != NULL && *rest == '\0' && number == wanted;
}

/* Gives the `ground` lines that pin this GID a new one, or deletes them for CH_NONE. Returns
   whether there are any. */
static bool replace_pins(struct edits *edits, const ch_document *document, int gid, int new_gid) {
    bool has_pins = false;
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        if (!ch_record_is(record, "ground") || !is_number(&record->words[0], gid)) {
            continue;
        }
        if (new_gid == CH_NONE) {
            edit_delete(edits, record);
        } else {
            edit_replace(edits, document, record->words[0].span, "%d", new_gid);
        }
        has_pins = true;
    }
    return has_pins;
}

static void replace_link_ends(struct edits *edits, const ch_document *document, int gid,
                              const char *text) {
    static const char *const keys[] = {"from", "to"};
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        const bool is_link = ch_record_is(record, "link") || ch_record_is(record, "forbid");
        for (int end = 0; is_link && end < CH_COUNT(keys); end++) {
            if (is_number(ch_record_value(record, keys[end]), gid)) {
                edit_set(edits, record, keys[end], "%s", text);
            }
        }
    }
}

/* A position that names the ground, near its middle; or "". Where a lift stops on a floor, a
   position names the floor. */
static ch_short_text position_on(const ch_nav_map *nav_map, int index) {
    const ch_ground *ground = &nav_map->grounds.items[index];
    const int width = ground->right - ground->left;
    for (int step = 0; step < width; step++) {
        const int along = ((width - 1) / 2 + step) % width;
        ch_cell cell = {ground->left + along, ch_ground_row(ground, ground->left + along) - 1};
        if (ground->lift != 0 && ground_under(nav_map, cell) != index) {
            cell = nav_map->tiles.devices[ground->lift - 1].to;
            cell.x += along;
        }
        if (ground_under(nav_map, cell) == index) {
            return ch_short_print("%d,%d", cell.x, cell.y);
        }
    }
    return (ch_short_text){0};
}

const char *level_pin(struct edits *edits, const ch_level *level, int index, int gid) {
    const ch_ground *ground = &level->nav_map.grounds.items[index];
    const int holder = ground_pinned_to(level, gid);
    if (gid < 0 || gid > MAX_PINNED_GID) {
        return "A GID is from 0 to 1,000,000.";
    }
    if (holder != CH_NONE) {
        return holder == index ? NULL : "Another ground is pinned to that GID.";
    }
    const ch_short_text position = position_on(&level->nav_map, index);
    if (position.text[0] == '\0') {
        return "Both ends of that lift lie on other grounds, so no position names it.";
    }
    const bool is_digit = gid >= 1 && gid <= MAX_DIGIT_GID;
    const bool has_digits =
        replace_digits(edits, level, ground, (char)(is_digit ? '0' + gid : '#'));
    const bool has_pins =
        ground->pin != NULL && replace_pins(edits, level->document, ground->gid, gid);
    if (!has_pins && !(has_digits && is_digit)) {
        edit_add_record(edits, level->document, "ground", "ground %d position=%s", gid,
                        position.text);
    }
    if (ground->pin != NULL) {
        replace_link_ends(edits, level->document, ground->gid, ch_number_format(gid, 0).text);
    }
    return NULL;
}

void level_unpin(struct edits *edits, const ch_level *level, int index) {
    const ch_ground *ground = &level->nav_map.grounds.items[index];
    if (ground->pin == NULL) {
        return;
    }
    const ch_short_text position = position_on(&level->nav_map, index);
    replace_digits(edits, level, ground, '#');
    replace_pins(edits, level->document, ground->gid, CH_NONE);
    replace_link_ends(edits, level->document, ground->gid, position.text);
}

/* A pinned ground goes by its GID. Any other's would change with the next stroke. */
static ch_short_text end_text(const ch_ground *ground, ch_cell position) {
    if (ground->pin != NULL) {
        return ch_short_print("%d", ground->gid);
    }
    return ch_short_print("%d,%d", position.x, position.y);
}

/* Takes one rule out of the file. Of a line with both=yes, the way back stays. */
static void withdraw(struct edits *edits, const ch_nav_map *nav_map, const ch_link_rule *rule) {
    const ch_link_rule *back = NULL;
    for (int index = 0; index < nav_map->rule_count; index++) {
        const ch_link_rule *other = &nav_map->rules[index];
        back = other != rule && other->record == rule->record ? other : back;
    }
    if (back == NULL) {
        edit_delete(edits, rule->record);
        return;
    }
    const ch_ground *grounds = nav_map->grounds.items;
    edit_set(edits, rule->record, "from", "%s",
             end_text(&grounds[back->from.ground], back->from.position).text);
    edit_set(edits, rule->record, "to", "%s",
             end_text(&grounds[back->to.ground], back->to.position).text);
    edit_unset(edits, rule->record, "both");
}

static bool joins(const ch_link_rule *rule, ch_link_kind kind, int from, int to) {
    return rule->kind == kind && rule->from.ground == from && rule->to.ground == to;
}

const char *level_write_link(struct edits *edits, const ch_level *level, struct link_wish wish) {
    const ch_nav_map *nav_map = &level->nav_map;
    const int from = ground_under(nav_map, wish.from);
    const int to = ground_under(nav_map, wish.to);
    if (from == CH_NONE || to == CH_NONE) {
        return "A link goes from one ground to another.";
    }
    if (from == to && wish.kind != CH_LINK_TELEPORT) {
        return "Both ends are on one ground, and walking needs no link.";
    }
    for (int index = 0; index < nav_map->rule_count; index++) {
        const ch_link_rule *rule = &nav_map->rules[index];
        if (joins(rule, wish.kind, from, to) && rule->forbids == wish.forbids) {
            return "The level already says so.";
        }
    }
    for (int index = 0; index < nav_map->rule_count; index++) {
        if (joins(&nav_map->rules[index], wish.kind, from, to)) {
            withdraw(edits, nav_map, &nav_map->rules[index]);
        }
    }
    const char *keyword = wish.forbids ? "forbid" : "link";
    const char *neighbour = ch_document_find(level->document, keyword) != NULL ? keyword : "link";
    edit_add_record(edits, level->document, neighbour, "%s %s from=%s to=%s", keyword,
                    ch_written_link_kinds[wish.kind],
                    end_text(&nav_map->grounds.items[from], wish.from).text,
                    end_text(&nav_map->grounds.items[to], wish.to).text);
    return NULL;
}

void level_set_links_manual(struct edits *edits, const ch_level *level, bool manual) {
    const ch_record *record = ch_document_find(level->document, "links");
    if (record != NULL) {
        edit_replace(edits, level->document, record->words[0].span, "%s",
                     manual ? "manual" : "auto");
    } else if (manual) {
        const ch_record *import = ch_document_find(level->document, "import");
        edit_insert_after(edits, import != NULL ? import : level->map, "links manual");
    }
}
