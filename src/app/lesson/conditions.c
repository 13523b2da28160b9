/* Facts, as a lesson sets them and waits on them. */
#include "app/lesson/script.h"

enum { MAX_VALUE = 1000000000 };

static double read_editing(const struct context *context) {
    return context->editing;
}

static void set_editing(struct context *context, int value) {
    context->requests.edit = value != 0;
}

static double read_paused(const struct context *context) {
    return context->paused;
}

static void set_paused(struct context *context, int value) {
    context->paused = value != 0;
}

static double read_edits(const struct context *context) {
    return (double)context->load_count - 1;
}

static double read_seed(const struct context *context) {
    return context->seed;
}

const struct fact common_facts[] = {
    {"editing", read_editing, FACT_NO_OR_YES, set_editing},
    {"paused", read_paused, FACT_NO_OR_YES, set_paused},
    {"edits", .read = read_edits},
    {"seed", .read = read_seed},
    {0},
};

static const struct fact *find_fact(ch_reader *reader, const ch_record *record, const ch_word *name,
                                    const struct teaching *teaching) {
    const struct fact *const tables[] = {common_facts, teaching->facts};
    ch_suggestion suggestion = {.word = name->text};
    for (int table = 0; table < CH_COUNT(tables); table++) {
        for (const struct fact *fact = tables[table]; fact->name; fact++) {
            if (ch_text_equal(fact->name, name->text)) {
                return fact;
            }
            ch_suggestion_offer(&suggestion, fact->name);
        }
    }
    ch_error_suggesting(reader, record, name->span, suggestion.best,
                        "this scene has no fact \"%.80s\"", name->text);
    return NULL;
}

static int read_whole_value(ch_reader *reader, const ch_record *record, const ch_word *word,
                            const struct fact *fact) {
    const ch_field field = {fact->name, fact->words ? CH_CHOICE : CH_INT, .max = MAX_VALUE,
                            .choices = fact->words};
    int value = 0;
    ch_read_value(reader, record, word, &field, &value);
    return value;
}

struct phrase {
    const ch_word *fact;
    enum comparison comparison;
    const ch_word *value;
};

void setting_read(ch_reader *reader, const ch_record *record, const struct teaching *teaching,
                  struct setting *setting) {
    static const ch_field fields[] = {
        {"fact", CH_CUSTOM, offsetof(struct phrase, fact), .word = 1, .required = true},
        {"value", CH_CUSTOM, offsetof(struct phrase, value), .word = 2, .required = true},
        {0},
    };
    struct phrase phrase = {0};
    if (!ch_read_fields(reader, record, fields, &phrase)) {
        return;
    }
    setting->fact = find_fact(reader, record, phrase.fact, teaching);
    if (setting->fact && !setting->fact->set) {
        ch_error(reader, record, phrase.fact->span, "%s can be waited on, but not set",
                 setting->fact->name);
    } else if (setting->fact) {
        setting->value = read_whole_value(reader, record, phrase.value, setting->fact);
    }
}

static void read_compared_value(ch_reader *reader, const ch_record *record, const ch_word *word,
                                struct condition *condition) {
    const struct fact *fact = condition->fact;
    const ch_field number = {fact->name, CH_NUMBER, .min = -MAX_VALUE, .max = MAX_VALUE};
    if (!fact->words) {
        ch_read_value(reader, record, word, &number, &condition->value);
    } else if (condition->comparison == IS) {
        condition->value = read_whole_value(reader, record, word, fact);
    } else {
        ch_error(reader, record, word->span, "%s is no number; write \"is\" or \"changes\"",
                 fact->name);
    }
}

void condition_read(ch_reader *reader, const ch_record *record, const struct teaching *teaching,
                    struct condition *condition) {
    static const char *const comparisons[] = {"is", ">", "<", "rises", "drops", "changes", NULL};
    static const ch_field fields[] = {
        {"fact", CH_CUSTOM, offsetof(struct phrase, fact), .word = 1, .required = true},
        {"comparison", CH_CHOICE, offsetof(struct phrase, comparison), .choices = comparisons,
         .word = 2, .required = true},
        {"value", CH_CUSTOM, offsetof(struct phrase, value), .word = 3},
        {0},
    };
    struct phrase phrase = {0};
    if (!ch_read_fields(reader, record, fields, &phrase)) {
        return;
    }
    condition->fact = find_fact(reader, record, phrase.fact, teaching);
    condition->comparison = phrase.comparison;
    const bool takes_value = phrase.comparison != CHANGES;
    if (takes_value != (phrase.value != NULL)) {
        ch_error(reader, record, record->words[1].span, "\"%s\" takes %s value after it",
                 comparisons[phrase.comparison], takes_value ? "a" : "no");
    } else if (condition->fact && takes_value) {
        read_compared_value(reader, record, phrase.value, condition);
    }
}

bool condition_holds(const struct condition *condition, const struct context *context,
                     double *first) {
    const double value = condition->fact->read(context);
    if (isnan(value)) {
        return false;
    }
    if (isnan(*first)) {
        *first = value;
    }
    switch (condition->comparison) {
    case IS:
        return value == condition->value;
    case IS_ABOVE:
        return value > condition->value;
    case IS_BELOW:
        return value < condition->value;
    case RISES:
        return value >= *first + condition->value;
    case DROPS:
        return value <= *first - condition->value;
    default:
        return value != *first;
    }
}
