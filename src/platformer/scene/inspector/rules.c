/* The rules of an angel's combat order, each with why it held or did not at his last reading. */
#include "core/text.h"
#include "platformer/scene/view.h"

enum { TALL_HEIGHT = 31, SHORT_HEIGHT = 19, RULE_GAP = 2 };

/* ---- In words ---- */

static const char *order_of(const ch_orders *orders, const ch_rule *rule) {
    return rule->steps[0].atomic != CH_NONE ? orders->atomics[rule->steps[0].atomic].name
                                            : ch_movement_names[rule->steps[0].movement];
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

static ch_short_text describe_condition(const ch_orders *orders, const ch_mind *mind,
                                        const ch_condition *condition) {
    const double value = ch_condition_value(orders, mind, condition);
    const ch_short_text number = ch_number_format(value, 1);
    if (value < 0) {
        return ch_short_print("it has no buddy");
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

/* The first condition that failed or, for the rule that fired, the first of all. */
static ch_short_text describe_verdict(const ch_orders *orders, const ch_mind *mind,
                                      const ch_rule *rule, bool fired) {
    const ch_verdict verdict =
        fired ? CH_RULE_FOLLOWED : ch_rule_verdict(orders, mind, rule, &(ch_step){0});
    if (verdict != CH_RULE_FOLLOWED && verdict != CH_RULE_DOES_NOT_HOLD) {
        return ch_short_print("holds, but: %s", ch_verdict_text(verdict));
    }
    for (int index = 0; index < rule->condition_count; index++) {
        const ch_condition *condition = &rule->conditions[index];
        if (fired || !ch_condition_holds(orders, mind, condition)) {
            return ch_short_print("%s: %s", fired ? "yes" : "no",
                                  describe_condition(orders, mind, condition).text);
        }
    }
    return ch_short_print("firing now");
}

/* As they are written in the file. */
static ch_piece conditions_of(const ch_rule *rule) {
    static const char otherwise[] = "otherwise";
    if (rule->condition_count == 0) {
        return (ch_piece){otherwise, sizeof otherwise - 1};
    }
    const ch_span first = rule->conditions[0].span;
    const ch_span last = rule->conditions[rule->condition_count - 1].span;
    return (ch_piece){rule->record->document->text + first.start,
                      (size_t)(last.start + last.length - first.start)};
}

/* ---- The list. The squad's rules come first, as they do for the angel ---- */

struct reading {
    const ch_orders *orders;
    const ch_mind *mind;
    ch_combat squads;
    ch_combat own;
    int count;
    int fired; /* a place in the list, or CH_NONE */
    int read;  /* how many he went through */
};

static const ch_rule *rule_at(const struct reading *reading, int place) {
    const int past_squads = place - reading->squads.rule_count;
    return &reading->orders->rules[past_squads < 0 ? reading->squads.first_rule + place
                                                   : reading->own.first_rule + past_squads];
}

static ch_combat combat_at(const ch_orders *orders, int combat) {
    return combat != CH_NONE ? orders->combats[combat] : (ch_combat){0};
}

int first_atomic_of(const ch_orders *orders, const ch_actor_kind *kind) {
    const ch_combat combat = combat_at(orders, kind->combat);
    for (int rule = combat.first_rule; rule < combat.first_rule + combat.rule_count; rule++) {
        if (orders->rules[rule].steps[0].atomic != CH_NONE) {
            return orders->rules[rule].steps[0].atomic;
        }
    }
    return CH_NONE;
}

/* Otherwise an angel who follows no rule has not read them since he saw his target. */
static bool none_would_fire(const struct reading *reading) {
    for (int place = 0; place < reading->count; place++) {
        const ch_rule *rule = rule_at(reading, place);
        if (ch_rule_verdict(reading->orders, reading->mind, rule, &(ch_step){0}) ==
            CH_RULE_FOLLOWED) {
            return false;
        }
    }
    return true;
}

static struct reading last_reading(const struct frame *frame, int index) {
    const ch_orders *orders = frame->level->orders;
    const ch_mind *mind = &frame->world->angels[index].mind;

    const bool fights = mind->mode == CH_FIGHTING;
    struct reading reading = {
        .orders = orders,
        .mind = mind,
        .squads = combat_at(orders, fights ? ch_mind_first_combat(orders, mind) : CH_NONE),
        .own = combat_at(orders, orders->actors[mind->actor].combat),
        .fired = CH_NONE,
    };
    reading.count = reading.squads.rule_count + reading.own.rule_count;
    for (int place = 0; fights && place < reading.count; place++) {
        const ch_rule *rule = rule_at(&reading, place);
        if (rule - orders->rules == mind->rule) {
            reading.fired = place;
            reading.read = place + 1;
            return reading;
        }
    }
    reading.read = fights && none_would_fire(&reading) ? reading.count : 0;
    return reading;
}

static ch_short_text describe_rule(const struct reading *reading, int place) {
    if (place < reading->read) {
        return describe_verdict(reading->orders, reading->mind, rule_at(reading, place),
                                place == reading->fired);
    }
    if (reading->mind->mode != CH_FIGHTING) {
        return ch_short_print("read when it sees a Sin");
    }
    return ch_short_print(reading->read > 0 ? "not reached" : "not read yet");
}

/* Its number: gold when it fired, and purple when it is the squad's. */
static void draw_badge(const struct canvas *canvas, struct rect card, const struct reading *reading,
                       int place) {
    enum { SIZE = 15 };
    const struct rect badge = rect_around(ch_vec(card.x + 16, rect_centre(card).y), SIZE, SIZE);
    rgba colour = place < reading->squads.rule_count ? COLOUR_SQUAD : COLOUR_RULE;
    struct text_style style = {FONT_SMALL, COLOUR_TEXT, .alignment = ALIGN_CENTRE};
    if (place == reading->fired) {
        colour = COLOUR_GOLD;
        style.colour = COLOUR_INK;
    }
    canvas_round_rect(canvas, badge, CORNER_RADIUS, colour);
    text_draw(canvas, rect_centre(badge), style, "%d", place + 1);
}

/* The two that he read last have a line for their verdicts, so the list keeps its height. */
static bool is_tall(const struct reading *reading, int place) {
    const int last = ch_max(1, reading->read - 1);
    return place == last || place == last - 1;
}

static void show_rule(struct panel *panel, const struct reading *reading, int place) {
    enum { TEXT_LEFT = 32, TEXT_RIGHT = 8, HALF_LINE = 9, WIDEST_ORDER = 100 };
    const struct canvas *canvas = panel->ui->canvas;
    const ch_rule *rule = rule_at(reading, place);
    const bool fired = place == reading->fired;
    const bool tall = is_tall(reading, place);
    const struct rect card = {panel->x, panel->y, panel->width, tall ? TALL_HEIGHT : SHORT_HEIGHT};
    panel->y += card.height + RULE_GAP;
    canvas_round_rect(canvas, card, CORNER_RADIUS, fired ? COLOUR_GOLD : COLOUR_CARD);
    if (fired) {
        canvas_round_rect(canvas, rect_inset(card, 1), CORNER_RADIUS - 1, COLOUR_CHOSEN);
    }
    draw_badge(canvas, card, reading, place);

    const double room = card.width - TEXT_LEFT - TEXT_RIGHT;
    const ch_vec2 last_line = ch_vec(card.x + TEXT_LEFT, card.y + card.height - HALF_LINE);
    const rgba accent = fired ? COLOUR_GOLD : COLOUR_QUIET;
    const struct text_style order = {FONT_LABEL, accent, ALIGN_RIGHT, .max_width = WIDEST_ORDER};
    const double order_width = text_draw(canvas, ch_vec(last_line.x + room, last_line.y), order,
                                         "→ %s", order_of(reading->orders, rule));
    const struct text_style small = {FONT_SMALL, accent, .max_width = room - order_width - GAP};
    const bool tells_verdict = tall || ui_hovered(panel->ui, card);
    if (tells_verdict) {
        text_draw(canvas, last_line, small, "%s", describe_rule(reading, place).text);
    }
    if (tall || !tells_verdict) {
        const ch_piece conditions = conditions_of(rule);
        const struct text_style style = {FONT_LABEL, fired ? COLOUR_TEXT : COLOUR_SECONDARY,
                                         .max_width = tall ? room : small.max_width};
        text_draw(canvas, ch_vec(last_line.x, card.y + HALF_LINE), style, "%.*s",
                  (int)conditions.length, conditions.text);
    }
}

void show_rules(const struct frame *frame, struct panel *panel, int index) {
    const struct reading reading = last_reading(frame, index);
    for (int place = 0; place < reading.count; place++) {
        show_rule(panel, &reading, place);
    }
    panel->y += GAP - RULE_GAP;
}
