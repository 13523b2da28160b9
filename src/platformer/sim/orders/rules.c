/* Reads the rules of a combat order, word by word:

       when CONDITION and not CONDITION do ORDER
       otherwise do ORDER                                                                     */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

#include <string.h>

const char *const ch_test_names[] = {
    "distance", "buddy_distance", "health",      "buddy_health", "in_range",
    "chance",   "clear_shot",     "same_ground", "incoming",     "in_squad",
    "in_place", "in_cover",       "covering",    "signal",       NULL,
};

enum { NUMBER_SIZE = 40, WHOLE_PERCENT = 100 };

/* Searching, guarding and patrolling come after these, and no rule orders them. */
enum { ORDERED_MOVEMENTS = CH_PROTECT + 1 };

struct cursor {
    ch_reader *reader;
    const ch_orders *orders;
    const ch_record *row;
    int next;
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
    const int test = ch_text_index(ch_test_names, word->text);
    if (test == CH_NONE) {
        ch_suggestion suggestion = {.word = word->text};
        for (int index = 0; ch_test_names[index] != NULL; index++) {
            ch_suggestion_offer(&suggestion, ch_test_names[index]);
        }
        ch_error_suggesting(cursor->reader, cursor->row, word->span, suggestion.best,
                            "unknown condition \"%s\"", word->text);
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

static bool read_conditions(struct cursor *cursor, ch_rule *rule) {
    ch_condition found[CH_MAX_CONDITIONS];
    int count = 0;
    do {
        if (count == CH_MAX_CONDITIONS) {
            ch_error(cursor->reader, cursor->row, last_taken(cursor),
                     "a rule may have at most %d conditions", CH_MAX_CONDITIONS);
            return false;
        }
        if (!read_condition(cursor, &found[count])) {
            return false;
        }
        found[count].die = cursor->orders->rule_count * CH_MAX_CONDITIONS + count;
        count++;
    } while (accept(cursor, "and"));
    ch_condition *kept = ch_reader_allocate(cursor->reader, (size_t)count, sizeof *kept);
    if (kept == NULL) {
        return false;
    }
    memcpy(kept, found, (size_t)count * sizeof *kept);
    rule->conditions = kept;
    rule->condition_count = count;
    return true;
}

int ch_find_movement(const char *name) {
    const int movement = ch_text_index(ch_movement_names, name);
    return movement < ORDERED_MOVEMENTS ? movement : CH_NONE;
}

static bool read_order(struct cursor *cursor, ch_rule *rule) {
    const ch_word *word = take(cursor, "an atomic order or a movement");
    if (word == NULL) {
        return false;
    }
    const int movement = ch_find_movement(word->text);
    if (movement != CH_NONE) {
        rule->movement = (ch_movement)movement;
        return true;
    }
    const ch_names *atomics = &cursor->orders->atomic_names;
    rule->atomic = ch_names_find(atomics, word->text);
    if (rule->atomic != CH_NONE) {
        return true;
    }
    ch_suggestion suggestion = {.word = word->text};
    for (int index = 0; index < ORDERED_MOVEMENTS; index++) {
        ch_suggestion_offer(&suggestion, ch_movement_names[index]);
    }
    if (suggestion.best == NULL) {
        suggestion.best = ch_names_suggest(atomics, word->text);
    }
    ch_error_suggesting(cursor->reader, cursor->row, word->span, suggestion.best,
                        "there is no atomic order or movement \"%s\"", word->text);
    return false;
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
        return expected(cursor, conditional ? "\"and\" or \"do\"" : "\"do\"");
    }
    if (!read_order(cursor, rule)) {
        return false;
    }
    return cursor->next == row->word_count || expected(cursor, "the end of the rule");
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
    for (int index = 0; index < record->row_count; index++) {
        struct cursor cursor = {reader, orders, &record->rows[index], 0};
        ch_rule rule = {.record = cursor.row, .combat = combat, .atomic = CH_NONE};
        if (read_rule(&cursor, &rule)) {
            orders->rules[orders->rule_count++] = rule;
            order->rule_count++;
        }
    }
}
