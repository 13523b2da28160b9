/* In words, why a rule held or did not at an angel's last reading. */
#include "core/text.h"
#include "platformer/scene/view.h"

/* What a plain yes or no means, when it is no and when it is yes. */
static const char *fact_of(ch_test test, bool value) {
    static const char *const facts[][2] = {
        [CH_TEST_CLEAR_SHOT] = {"the shot is blocked", "the shot is clear"},
        [CH_TEST_SAME_GROUND] = {"on another ground", "on the same ground"},
        [CH_TEST_INCOMING] = {"nothing is incoming", "a shot is incoming"},
        [CH_TEST_IN_SQUAD] = {"it fights alone", "it is in a squad"},
        [CH_TEST_IN_PLACE] = {"not yet in its place", "it is in its place"},
        [CH_TEST_IN_COVER] = {"not behind a shield", "it is behind a shield"},
        [CH_TEST_COVERING] = {"nobody hides behind it", "a comrade hides behind it"},
        [CH_TEST_SIGNAL] = {"the signal has not come", "the signal is given"},
        [CH_TEST_ONCE] = {"it has had its one time", "this is the first time"},
        [CH_TEST_HURT] = {"it has not just been hurt", "it has just been hurt"},
        [CH_TEST_TARGET_ABOVE] = {"the target is not above", "the target is above"},
        [CH_TEST_TARGET_BELOW] = {"the target is not below", "the target is below"},
        [CH_TEST_TARGET_FACING] = {"the target looks away", "the target faces it"},
    };
    const char *fact = (int)test < CH_COUNT(facts) ? facts[test][value] : NULL;
    return fact != NULL ? fact : ch_test_names[test];
}

static ch_short_text describe_condition(const ch_orders *orders, const ch_mind *mind,
                                        const ch_condition *condition) {
    const double value = ch_condition_value(orders, mind, condition);
    const ch_short_text number = ch_number_format(value, 1);
    if (value < 0) {
        return ch_short_print("it has no %s",
                              mind->in_routine && ch_is_about_target(orders, condition) ? "target"
                                                                                        : "buddy");
    }
    if (condition->test == CH_TEST_OWN) {
        return ch_short_print("a host game's word, never true here");
    }
    if (condition->test == CH_TEST_IN_RANGE) {
        return ch_short_print("%s tiles, reaches %s", number.text,
                              ch_number_format(orders->atomics[condition->atomic].range, 1).text);
    }
    if (condition->test == CH_TEST_DISTANCE || condition->test == CH_TEST_BUDDY_DISTANCE) {
        return ch_short_print("%s tiles away", number.text);
    }
    if (condition->test == CH_TEST_HEALTH || condition->test == CH_TEST_BUDDY_HEALTH) {
        return ch_short_print("health is %s%s", number.text, condition->percent ? "%" : "");
    }
    if (condition->test == CH_TEST_CHANCE) {
        return ch_short_print("rolled %d of 100", (int)value);
    }
    return ch_short_print("%s", fact_of(condition->test, value > 0));
}

/* Its `once` was spent by its firing, so it may be only with that given back that it holds. */
static ch_short_text describe_firing(const ch_orders *orders, const ch_mind *mind,
                                     const ch_rule *rule) {
    if (rule->condition_count == 0) {
        return ch_short_print("firing now");
    }
    ch_mind then = *mind;
    if (rule->once != 0 && ch_rule_holds_from(orders, mind, rule) == CH_NONE) {
        then.spent[ch_spent_index(orders, mind, rule->combat)] &= ~rule->once;
    }
    const int first = ch_max(0, ch_rule_holds_from(orders, &then, rule));
    return ch_short_print("yes: %s",
                          describe_condition(orders, &then, &rule->conditions[first]).text);
}

/* The first condition that failed, in each alternative. */
static ch_short_text describe_failure(const ch_orders *orders, const ch_mind *mind,
                                      const ch_rule *rule) {
    ch_short_text text = ch_short_print("no:");
    const char *joint = "";
    bool is_told = false;
    for (int index = 0; index < rule->condition_count; index++) {
        const ch_condition *condition = &rule->conditions[index];
        is_told &= !condition->follows_or;
        if (!is_told && !ch_condition_holds(orders, mind, condition)) {
            text = ch_short_print("%s%s %s", text.text, joint,
                                  describe_condition(orders, mind, condition).text);
            joint = ";";
            is_told = true;
        }
    }
    return text;
}

ch_short_text describe_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule) {
    if (rule - orders->rules == mind->rule) {
        return describe_firing(orders, mind, rule);
    }
    ch_step hindered;
    const ch_verdict verdict = ch_rule_verdict(orders, mind, rule, &hindered);
    switch (verdict) {
    case CH_RULE_DOES_NOT_HOLD:
        return describe_failure(orders, mind, rule);
    case CH_RULE_FOLLOWED:
        /* It was passed over, and a cooldown is the only hindrance that ends between readings. */
        return ch_short_print("held, but was still cooling down");
    case CH_RULE_COOLING:
        return ch_short_print("holds, but: %s is ready in %.1f s", step_name(orders, hindered),
                              seconds_of(ch_cooldown_left(orders, mind, hindered.atomic)));
    default:
        return ch_short_print("holds, but: %s", ch_verdict_text(verdict));
    }
}
