/* The rules of an angel's combat order or routine, each with why it held or did not at his last
 * reading. */
#include "core/text.h"
#include "platformer/scene/view.h"

enum { TALL_HEIGHT = 31, SHORT_HEIGHT = 19, STEP_HEIGHT = 15, RULE_GAP = 2 };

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

static int first_atomic_in(const ch_orders *orders, ch_combat combat) {
    for (int index = combat.first_rule; index < combat.first_rule + combat.rule_count; index++) {
        const ch_rule *rule = &orders->rules[index];
        for (int step = 0; step < rule->step_count; step++) {
            if (rule->steps[step].atomic != CH_NONE) {
                return rule->steps[step].atomic;
            }
        }
    }
    return CH_NONE;
}

int first_atomic_of(const ch_orders *orders, const ch_actor_kind *kind) {
    const int atomic = first_atomic_in(orders, combat_at(orders, kind->combat));
    return atomic != CH_NONE ? atomic : first_atomic_in(orders, combat_at(orders, kind->routine));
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
    /* A sequence goes on after the target is lost. */
    const bool has_read = mind->mode == CH_FIGHTING || mind->in_routine || mind->rule != CH_NONE;
    struct reading reading = {
        .orders = orders,
        .mind = mind,
        .squads = combat_at(orders, has_read ? ch_mind_first_combat(orders, mind) : CH_NONE),
        .own = combat_at(orders, ch_mind_own_combat(orders, mind)),
        .fired = CH_NONE,
    };
    reading.count = reading.squads.rule_count + reading.own.rule_count;
    for (int place = 0; has_read && place < reading.count; place++) {
        const ch_rule *rule = rule_at(&reading, place);
        if (rule - orders->rules == mind->rule) {
            reading.fired = place;
            reading.read = place + 1;
            return reading;
        }
    }
    reading.read = has_read && none_would_fire(&reading) ? reading.count : 0;
    return reading;
}

static ch_short_text describe_rule(const struct reading *reading, int place) {
    if (place < reading->read) {
        return describe_verdict(reading->orders, reading->mind, rule_at(reading, place));
    }
    if (reading->read == 0 && reading->mind->mode != CH_FIGHTING && !reading->mind->in_routine) {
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

/* The two that he read last have a line for their verdicts, so the list mostly keeps its height. So
   has any that held and was passed over, since nobody could guess why. */
static bool is_tall(const struct reading *reading, int place) {
    const int last = ch_max(1, reading->read - 1);
    return place == last || place == last - 1 ||
           (place < reading->read &&
            ch_rule_holds_from(reading->orders, reading->mind, rule_at(reading, place)) != CH_NONE);
}

ch_short_text shown_verdict(const struct frame *frame, int index, int place) {
    const struct reading reading = last_reading(frame, index);
    return is_tall(&reading, place) ? describe_rule(&reading, place) : ch_short_print("%s", "");
}

/* The steps of a sequence flow in rows from the top of `area`, and the one under way is gold.
   Returns their height. */
static double draw_steps(const struct canvas *canvas, struct rect area,
                         const struct reading *reading, int place) {
    const ch_rule *rule = rule_at(reading, place);
    const bool fired = place == reading->fired;
    ch_vec2 at = {0, 0};
    for (int step = 0; step < rule->step_count; step++) {
        const char *name = step_name(reading->orders, rule->steps[step]);
        const double width =
            ch_min_real(ceil(text_width(canvas, FONT_SMALL, name)) + GAP, area.width);
        if (at.x + width > area.width) {
            at = ch_vec(0, at.y + STEP_HEIGHT + RULE_GAP);
        }
        const struct rect chip = rect_at(area.x + at.x, area.y + at.y, width, STEP_HEIGHT);
        const bool is_under_way = fired && step == reading->mind->step;
        const rgba waiting = fired && step > reading->mind->step ? COLOUR_TEXT : COLOUR_QUIET;
        const struct text_style style = {FONT_SMALL, is_under_way ? COLOUR_INK : waiting,
                                         ALIGN_CENTRE, .max_width = width};
        canvas_round_rect(canvas, chip, CORNER_RADIUS, is_under_way ? COLOUR_GOLD : COLOUR_CODE);
        text_draw(canvas, rect_centre(chip), style, "%s", name);
        at.x += width + RULE_GAP;
    }
    return at.y + STEP_HEIGHT + 2 * RULE_GAP;
}

/* Its conditions, its verdict, and its order if it has only one. */
static void draw_words(const struct ui *ui, struct rect area, const struct reading *reading,
                       int place) {
    enum { HALF_LINE = 9, WIDEST_ORDER = 100 };
    const ch_rule *rule = rule_at(reading, place);
    const bool fired = place == reading->fired;
    const bool tall = area.height == TALL_HEIGHT;
    const ch_vec2 first_line = ch_vec(area.x, area.y + HALF_LINE);
    const ch_vec2 last_line = ch_vec(area.x, area.y + area.height - HALF_LINE);
    const ch_piece conditions = conditions_of(rule);
    const ch_short_text verdict = describe_rule(reading, place);
    const bool is_hindered = !fired && place < reading->read &&
                             ch_rule_holds_from(reading->orders, reading->mind, rule) != CH_NONE;
    const rgba accent = fired ? COLOUR_GOLD : COLOUR_QUIET;
    struct text_style upper = {FONT_LABEL, fired ? COLOUR_TEXT : COLOUR_SECONDARY,
                               .max_width = area.width};
    struct text_style lower = {FONT_SMALL, is_hindered ? COLOUR_CHARGE : accent,
                               .max_width = area.width};
    if (rule->step_count == 1) {
        /* The order goes on the line that has more room for it. */
        const bool is_up =
            tall && text_width(ui->canvas, FONT_SMALL, verdict.text) > area.width - WIDEST_ORDER;
        const struct text_style order = {FONT_LABEL, accent, ALIGN_RIGHT,
                                         .max_width = WIDEST_ORDER};
        const double taken =
            GAP + text_draw(ui->canvas,
                            ch_vec(area.x + area.width, is_up ? first_line.y : last_line.y), order,
                            "→ %s", step_name(reading->orders, rule->steps[0]));
        upper.max_width -= is_up || !tall ? taken : 0;
        lower.max_width -= is_up ? 0 : taken;
    }
    const bool tells_verdict = tall || ui_hovered(ui, area);
    if (tells_verdict) {
        text_draw(ui->canvas, last_line, lower, "%s", verdict.text);
    }
    if (tall || !tells_verdict) {
        text_draw(ui->canvas, first_line, upper, "%.*s", (int)conditions.length, conditions.text);
    }
}

static void show_rule(struct panel *panel, const struct reading *reading, int place) {
    enum { TEXT_LEFT = 32, TEXT_RIGHT = 8 };
    const struct canvas *canvas = panel->ui->canvas;
    const struct canvas nowhere = canvas_clipped(canvas, (struct rect){0});
    const bool fired = place == reading->fired;
    const bool is_sequence = rule_at(reading, place)->step_count > 1;
    const struct rect words = {panel->x + TEXT_LEFT, panel->y,
                               panel->width - TEXT_LEFT - TEXT_RIGHT,
                               is_tall(reading, place) ? TALL_HEIGHT : SHORT_HEIGHT};
    const struct rect steps = {words.x, words.y + words.height, words.width, 0};
    const double steps_height = is_sequence ? draw_steps(&nowhere, steps, reading, place) : 0;
    const struct rect card = {panel->x, panel->y, panel->width, words.height + steps_height};
    panel->y += card.height + RULE_GAP;
    ui_link(panel->ui, card, rule_at(reading, place)->record);
    canvas_round_rect(canvas, card, CORNER_RADIUS, fired ? COLOUR_GOLD : COLOUR_CARD);
    if (fired) {
        canvas_round_rect(canvas, rect_inset(card, 1), CORNER_RADIUS - 1, COLOUR_CHOSEN);
    }
    draw_badge(canvas, card, reading, place);
    draw_words(panel->ui, words, reading, place);
    if (is_sequence) {
        draw_steps(canvas, steps, reading, place);
    }
}

void show_rules(const struct frame *frame, struct panel *panel, int index) {
    const struct reading reading = last_reading(frame, index);
    for (int place = 0; place < reading.count; place++) {
        show_rule(panel, &reading, place);
    }
    panel->y += GAP - RULE_GAP;
}
