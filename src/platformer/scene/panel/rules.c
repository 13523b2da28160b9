/* The rules of an angel's combat order, each with why it held or did not at his last reading. */
#include "platformer/scene/view.h"

#include "core/text.h"

#include <stdio.h>

/* A rule that was not read takes one line when they are many. The block keeps its height if it can,
   so that what is under it stands still. */
enum {
    RULE_HEIGHT = 31,
    SHORT_RULE_HEIGHT = 17,
    FEW_RULES = 4,
    USUAL_BLOCK = 146,
    RULE_GAP = 2,
    MOST_SHOWN_RULES = 24,
    TEXT_SIZE = 160
};

static const char *order_of(const ch_orders *orders, const ch_rule *rule) {
    return rule->atomic != CH_NONE ? orders->atomics[rule->atomic].name
                                   : ch_movement_names[rule->movement];
}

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
    };
    const char *fact = (int)test < CH_COUNT(facts) ? facts[test][value] : NULL;
    return fact != NULL ? fact : ch_test_names[test];
}

static void describe_condition(const ch_orders *orders, const ch_mind *mind,
                               const ch_condition *condition, char *text, size_t size) {
    const double value = ch_condition_value(orders, mind, condition);
    const ch_number_text number = ch_number_format(value, 1);
    if (value < 0) {
        snprintf(text, size, "it has no buddy");
    } else if (condition->test == CH_TEST_IN_RANGE) {
        snprintf(text, size, "%s tiles, reaches %s", number.text,
                 ch_number_format(orders->atomics[condition->atomic].range, 1).text);
    } else if (condition->test == CH_TEST_DISTANCE || condition->test == CH_TEST_BUDDY_DISTANCE) {
        snprintf(text, size, "%s tiles away", number.text);
    } else if (condition->test == CH_TEST_HEALTH || condition->test == CH_TEST_BUDDY_HEALTH) {
        snprintf(text, size, "health is %s%s", number.text, condition->percent ? "%" : "");
    } else if (condition->test == CH_TEST_CHANCE) {
        snprintf(text, size, "rolled %d of 100", (int)value);
    } else {
        snprintf(text, size, "%s", fact_of(condition->test, value > 0));
    }
}

/* The first condition that failed or, for the rule that fired, the first of all. */
static void describe_verdict(const ch_orders *orders, const ch_mind *mind, const ch_rule *rule,
                             bool fired, char text[TEXT_SIZE]) {
    const ch_verdict verdict = fired ? CH_RULE_FOLLOWED : ch_rule_verdict(orders, mind, rule);
    if (verdict != CH_RULE_FOLLOWED && verdict != CH_RULE_DOES_NOT_HOLD) {
        snprintf(text, TEXT_SIZE, "holds, but: %s", ch_verdict_text(verdict));
        return;
    }
    snprintf(text, TEXT_SIZE, "firing now");
    for (int index = 0; index < rule->condition_count; index++) {
        const ch_condition *condition = &rule->conditions[index];
        if (fired || !ch_condition_holds(orders, mind, condition)) {
            const int length = snprintf(text, TEXT_SIZE, fired ? "yes: " : "no: ");
            describe_condition(orders, mind, condition, text + length,
                               (size_t)(TEXT_SIZE - length));
            return;
        }
    }
}

static void write_conditions(const ch_rule *rule, char text[TEXT_SIZE]) {
    if (rule->condition_count == 0) {
        snprintf(text, TEXT_SIZE, "otherwise");
        return;
    }
    const ch_span first = rule->conditions[0].span;
    const ch_span last = rule->conditions[rule->condition_count - 1].span;
    snprintf(text, TEXT_SIZE, "%.*s", last.start + last.length - first.start,
             rule->record->document->text + first.start);
}

/* `why` is NULL for a rule on one line. */
static void draw_rule(struct panel *panel, const ch_orders *orders, const ch_rule *rule, int number,
                      bool fired, const char *why, double height) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect card = rect_at(panel->x, panel->y, panel->width, height);
    const struct rect badge =
        rect_around(ch_vec(card.x + 16, rect_centre(card).y), 17, ch_min_real(17, height - 4));
    panel->y += card.height + RULE_GAP;
    canvas_round_rect(canvas, card, CORNER_RADIUS, fired ? COLOUR_GOLD : COLOUR_CARD);
    if (fired) {
        canvas_round_rect(canvas, rect_inset(card, 1), CORNER_RADIUS - 1, COLOUR_CHOSEN);
    }
    canvas_round_rect(canvas, badge, CORNER_RADIUS, fired ? COLOUR_GOLD : COLOUR_RULE);
    text_draw(
        canvas, rect_centre(badge),
        (struct text_style){FONT_SMALL, fired ? COLOUR_INK : COLOUR_SECONDARY, ALIGN_CENTRE, 0, 0},
        "%d", number);
    char conditions[TEXT_SIZE];
    write_conditions(rule, conditions);
    const double left = card.x + 32;
    const double last_line = why != NULL ? card.y + card.height - 9 : floor(rect_centre(card).y);
    const rgba accent = fired ? COLOUR_GOLD : COLOUR_QUIET;
    const double order_width =
        text_draw(canvas, ch_vec(card.x + card.width - 8, last_line),
                  (struct text_style){FONT_LABEL, accent, ALIGN_RIGHT, 100, 0}, "→ %s",
                  order_of(orders, rule));
    if (why != NULL) {
        text_draw(canvas, ch_vec(left, card.y + 9),
                  (struct text_style){FONT_LABEL, fired ? COLOUR_TEXT : COLOUR_SECONDARY,
                                      .most_width = card.width - 38},
                  "%s", conditions);
    }
    text_draw(canvas, ch_vec(left, last_line),
              (struct text_style){FONT_SMALL, accent, .most_width = card.width - 46 - order_width},
              "%s", why != NULL ? why : conditions);
}

static ch_combat combat_at(const ch_orders *orders, int combat) {
    return combat != CH_NONE ? orders->combats[combat] : (ch_combat){0};
}

void rules_panel(const struct picture *picture, struct panel *panel, int index) {
    const ch_orders *orders = picture->level->orders;
    const ch_mind *mind = &picture->world->angels[index].mind;
    const int squad = picture->level->cast.spawns[index].squad;
    const bool fights = mind->mode == CH_FIGHTING;
    /* The team's or the panic's rules come first, as they do for the angel. */
    const ch_combat first =
        combat_at(orders, fights ? ch_mind_first_combat(orders, mind, squad) : CH_NONE);
    const ch_combat own = combat_at(orders, orders->actors[mind->actor].combat);
    const int count = first.rule_count + own.rule_count;
    const double end = panel->y + USUAL_BLOCK;
    const char *unread = fights ? NULL : "read when it sees a Sin";
    for (int step = 0; step < count; step++) {
        const int number = step < first.rule_count ? first.first_rule + step
                                                   : own.first_rule + step - first.rule_count;
        const ch_rule *rule = &orders->rules[number];
        const bool fired = unread == NULL && mind->rule == number;
        char verdict[TEXT_SIZE];
        const char *why = count > FEW_RULES ? NULL : unread;
        if (unread == NULL) {
            describe_verdict(orders, mind, rule, fired, verdict);
            why = verdict;
        }
        const double share = floor((end - panel->y) / (count - step)) - RULE_GAP;
        if (step < MOST_SHOWN_RULES || fired) {
            draw_rule(panel, orders, rule, step + 1, fired, why,
                      why != NULL ? RULE_HEIGHT
                                  : ch_clamp_real(share, SHORT_RULE_HEIGHT, RULE_HEIGHT));
        }
        unread = fired ? "not reached" : unread;
    }
    panel->y += GAP - RULE_GAP;
}
