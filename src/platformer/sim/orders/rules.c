/* Reads the rules of a combat order, word by word:

       when CONDITION and not CONDITION or CONDITION do ORDER
       otherwise do ORDER then ORDER */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

#include <string.h>

const char *const ch_test_names[] = {
    "distance", "buddy_distance", "health",       "buddy_health",  "in_range",
    "chance",   "clear_shot",     "same_ground",  "incoming",      "in_squad",
    "in_place", "in_cover",       "covering",     "signal",        "once",
    "hurt",     "target_above",   "target_below", "target_facing", NULL,
};

enum { NUMBER_SIZE = 40, WHOLE_PERCENT = 100 };

struct cursor {
    ch_reader *reader;
    const ch_orders *orders;
    const ch_record *row;
    int next;
    int once_rules; /* before this one, in its combat order */
};

static bool accept(struct cursor *cursor, const char *text) {
    const bool found = cursor->next < cursor->row->word_count &&
                       ch_text_equal(cursor->row->words[cursor->next].text, text);
    cursor->next += found;
    return found;
}

static ch_span last_taken(const struct cursor *cursor) {
    return cursor->next > 0 ? cursor->row->words[cursor->next - 1].span : cursor->row->keyword.span;
}

/* Reports that `wanted` should come next, and returns false. */
static bool expected(const struct cursor *cursor, const char *wanted) {
    const ch_record *row = cursor->row;
    if (cursor->next < row->word_count) {
        const ch_word *word = &row->words[cursor->next];
        ch_error(cursor->reader, row, word->span, "expected %s, not \"%s\"", wanted, word->text);
    } else {
        ch_error(cursor->reader, row, last_taken(cursor), "expected %s after this", wanted);
    }
    return false;
}

static const ch_word *take(struct cursor *cursor, const char *wanted) {
    if (cursor->next == cursor->row->word_count) {
        expected(cursor, wanted);
        return NULL;
    }
    return &cursor->row->words[cursor->next++];
}

/* A number, with a percent sign joined to it or apart. */
static bool read_number(struct cursor *cursor, ch_condition *condition, double max) {
    const ch_word *word = take(cursor, "a number");
    if (word == NULL) {
        return false;
    }
    ch_word digits = *word;
    char text[NUMBER_SIZE] = "";
    const size_t length = strlen(word->text);
    if (length > 1 && length < sizeof text && word->text[length - 1] == '%') {
        memcpy(text, word->text, length - 1);
        digits.text = text;
        condition->percent = true;
    } else {
        condition->percent = accept(cursor, "%");
    }
    const ch_field field = {ch_test_names[condition->test], CH_NUMBER,
                            .max = condition->percent ? WHOLE_PERCENT : max};
    return ch_read_value(cursor->reader, cursor->row, &digits, &field, &condition->number);
}

static bool read_comparison(struct cursor *cursor, ch_condition *condition) {
    const bool of_health =
        condition->test == CH_TEST_HEALTH || condition->test == CH_TEST_BUDDY_HEALTH;
    condition->greater = accept(cursor, ">");
    if (!condition->greater && !accept(cursor, "<")) {
        return expected(cursor, "< or >");
    }
    if (!read_number(cursor, condition, of_health ? CH_MAX_HEALTH : CH_MAX_TILES)) {
        return false;
    }
    if (condition->percent && !of_health) {
        ch_error(cursor->reader, cursor->row, last_taken(cursor), "a distance is in tiles, not %%");
        return false;
    }
    return true;
}

static bool read_chance(struct cursor *cursor, ch_condition *condition) {
    if (!read_number(cursor, condition, CH_MAX_HEALTH)) {
        return false;
    }
    if (!condition->percent) {
        ch_error(cursor->reader, cursor->row, last_taken(cursor),
                 "a chance needs its percent sign, as in \"chance 30%%\"");
    }
    return condition->percent;
}

static bool read_range(struct cursor *cursor, ch_condition *condition) {
    condition->atomic =
        ch_resolve_name(cursor->reader, cursor->row, take(cursor, "an atomic order"),
                        &cursor->orders->atomic_names, "atomic order");
    return condition->atomic != CH_NONE;
}

static bool read_test(struct cursor *cursor, ch_condition *condition) {
    const ch_word *word = take(cursor, "a condition");
    if (word == NULL) {
        return false;
    }
    condition->bit = ch_names_find(&cursor->orders->own.conditions, word->text);
    const int test =
        condition->bit != CH_NONE ? CH_TEST_OWN : ch_text_index(ch_test_names, word->text);
    if (test == CH_NONE) {
        ch_suggestion suggestion = {.word = word->text};
        const char *own = ch_names_suggest(&cursor->orders->own.conditions, word->text);
        for (int index = 0; ch_test_names[index] != NULL; index++) {
            ch_suggestion_offer(&suggestion, ch_test_names[index]);
        }
        ch_error_suggesting(cursor->reader, cursor->row, word->span,
                            own != NULL ? own : suggestion.best, "unknown condition \"%s\"",
                            word->text);
        return false;
    }
    condition->test = (ch_test)test;
    if (test <= CH_TEST_BUDDY_HEALTH) {
        return read_comparison(cursor, condition);
    }
    if (test == CH_TEST_IN_RANGE) {
        return read_range(cursor, condition);
    }
    return test != CH_TEST_CHANCE || read_chance(cursor, condition);
}

static bool read_condition(struct cursor *cursor, ch_condition *condition) {
    const int first = cursor->next;
    *condition = (ch_condition){.atomic = CH_NONE};
    while (accept(cursor, "not")) {
        condition->negated = !condition->negated;
    }
    if (!read_test(cursor, condition)) {
        return false;
    }
    const int start = cursor->row->words[first].span.start;
    const ch_span last = last_taken(cursor);
    condition->span = (ch_span){start, last.start + last.length - start};
    return true;
}

/* A copy that lasts, or NULL. */
static void *keep(const struct cursor *cursor, const void *items, int count, size_t size) {
    void *kept = ch_reader_allocate(cursor->reader, (size_t)count, size);
    return kept != NULL ? memcpy(kept, items, (size_t)count * size) : NULL;
}

static bool has_room(const struct cursor *cursor, int count, int max, const char *limit) {
    if (count == max) {
        ch_error(cursor->reader, cursor->row, last_taken(cursor), "at most %d %s", max, limit);
    }
    return count < max;
}

static bool read_conditions(struct cursor *cursor, ch_rule *rule) {
    ch_condition found[CH_MAX_CONDITIONS];
    int count = 0;
    bool follows_or = false;
    do {
        if (!has_room(cursor, count, CH_MAX_CONDITIONS, "conditions may be in one rule") ||
            !read_condition(cursor, &found[count])) {
            return false;
        }
        ch_condition *condition = &found[count];
        condition->follows_or = follows_or;
        condition->combat = rule->combat;
        condition->die = cursor->orders->rule_count * CH_MAX_CONDITIONS + count++;
        if (condition->test == CH_TEST_ONCE) {
            if (!has_room(cursor, cursor->once_rules, CH_MAX_ONCE_RULES,
                          "rules of a combat order may use \"once\"")) {
                return false;
            }
            condition->bit = cursor->once_rules;
            rule->once = UINT32_C(1) << condition->bit;
        }
        follows_or = accept(cursor, "or");
    } while (follows_or || accept(cursor, "and"));
    rule->conditions = keep(cursor, found, count, sizeof *found);
    rule->condition_count = count;
    return rule->conditions != NULL;
}

/* Searching is not for a rule to order. */
static bool can_be_ordered(int movement) {
    return movement != CH_NONE && movement != CH_SEARCH;
}

static bool read_step(struct cursor *cursor, ch_step *step) {
    const ch_word *word = take(cursor, "an atomic order or a movement");
    if (word == NULL) {
        return false;
    }
    const ch_names *atomics = &cursor->orders->atomic_names;
    const int movement = ch_text_index(ch_movement_names, word->text);
    *step = (ch_step){ch_names_find(atomics, word->text), CH_HOLD, word->span};
    if (step->atomic != CH_NONE) {
        return true;
    }
    if (can_be_ordered(movement)) {
        step->movement = (ch_movement)movement;
        return true;
    }
    ch_suggestion suggestion = {.word = word->text};
    for (int index = 0; ch_movement_names[index] != NULL; index++) {
        if (can_be_ordered(index)) {
            ch_suggestion_offer(&suggestion, ch_movement_names[index]);
        }
    }
    if (suggestion.best == NULL) {
        suggestion.best = ch_names_suggest(atomics, word->text);
    }
    if (suggestion.best == NULL && ch_text_index(ch_deed_names, word->text) != CH_NONE) {
        ch_error(cursor->reader, cursor->row, word->span,
                 "there is no atomic order \"%s\"; add the line: atomic %s does=%s", word->text,
                 word->text, word->text);
        return false;
    }
    ch_error_suggesting(cursor->reader, cursor->row, word->span, suggestion.best,
                        "there is no atomic order or movement \"%s\"", word->text);
    return false;
}

static bool read_steps(struct cursor *cursor, ch_rule *rule) {
    ch_step found[CH_MAX_STEPS];
    int count = 0;
    do {
        if (!has_room(cursor, count, CH_MAX_STEPS, "orders may be in one sequence") ||
            !read_step(cursor, &found[count++])) {
            return false;
        }
    } while (accept(cursor, "then"));
    rule->steps = keep(cursor, found, count, sizeof *found);
    rule->step_count = count;
    return rule->steps != NULL;
}

static bool read_rule(struct cursor *cursor, ch_rule *rule) {
    const ch_record *row = cursor->row;
    const bool conditional = ch_record_is(row, "when");
    if (!conditional && !ch_record_is(row, "otherwise")) {
        ch_error(cursor->reader, row, row->keyword.span,
                 "a rule begins with \"when\" or \"otherwise\", not \"%s\"", row->keyword.text);
        return false;
    }
    if (row->option_count > 0) {
        ch_error(cursor->reader, row, row->options[0].key.span,
                 "a rule has no \"=\"; compare with < or >");
        return false;
    }
    if (conditional && !read_conditions(cursor, rule)) {
        return false;
    }
    if (!accept(cursor, "do")) {
        return expected(cursor, conditional ? "\"and\", \"or\" or \"do\"" : "\"do\"");
    }
    if (!read_steps(cursor, rule)) {
        return false;
    }
    return cursor->next == row->word_count || expected(cursor, "\"then\" or the end of the rule");
}

void ch_read_rules(ch_reader *reader, ch_orders *orders, int combat) {
    ch_combat *order = &orders->combats[combat];
    const ch_record *record = order->record;
    order->first_rule = orders->rule_count;
    if (record->row_count > CH_MAX_RULES) {
        ch_error(reader, record, record->keyword.span, "a combat order may have at most %d rules",
                 CH_MAX_RULES);
        return;
    }
    int once_rules = 0;
    for (int index = 0; index < record->row_count; index++) {
        struct cursor cursor = {reader, orders, &record->rows[index], 0, once_rules};
        ch_rule rule = {.record = cursor.row, .combat = combat};
        if (read_rule(&cursor, &rule)) {
            orders->rules[orders->rule_count++] = rule;
            order->rule_count++;
            once_rules += rule.once != 0;
        }
    }
}
