/* An angel in the inspector: his orders, his rules, the line that fired, and what follows. */
#include "platformer/scene/view.h"

enum { STACK_HEIGHT = 32 };

static ch_short_text describe_fight(const ch_world *world, const ch_angel *angel) {
    const ch_member *member = &angel->member;
    const double distance =
        ch_vec_distance(angel->self.motion.feet, world->sins[angel->target].self.motion.feet);
    if (member->standing == CH_SHAKEN) {
        return ch_short_print("Shaken by the leader's fall, for %.1f s",
                              seconds_of(member->shaken_until - world->tick));
    }
    if (member->side != CH_SIDE_NONE) {
        return ch_short_print("Target %.1f tiles away; place: %s", distance,
                              ch_side_names[member->side]);
    }
    return ch_short_print("In combat, target %.1f tiles away", distance);
}

static ch_short_text describe(const struct frame *frame, int actor) {
    const ch_angel *angel = angel_of(frame->world, actor);
    const ch_mind *mind = &angel->mind;
    if (!angel->self.present && actor_is_summoned(frame->level, actor)) {
        return ch_short_print("Not summoned yet");
    }
    if (!ch_is_alive(&angel->self)) {
        return ch_short_print(angel->self.present ? "Fallen" : "Its body has no room here");
    }
    if (ch_is_hidden(frame->level, angel)) {
        return ch_short_print("Hidden: harmless, and out of harm's way");
    }
    if (ch_kind_is_heedless(&frame->level->orders->actors[mind->actor])) {
        return ch_short_print("On its routine, and heeds nobody");
    }
    if (mind->mode == CH_IDLE) {
        return ch_short_print("Idle: no Sin in sight");
    }
    if (mind->mode == CH_SEARCHING) {
        const int patience = ch_seconds_to_ticks(frame->level->orders->actors[mind->actor].forget);
        return ch_short_print("Lost him, and gives up in %.1f s",
                              seconds_of(patience - mind->unseen_ticks));
    }
    return describe_fight(frame->world, angel);
}

/* ---- The three kinds of order, side by side. Those in charge are gold ---- */

struct order {
    const char *kind;
    const char *name;
    bool is_active;
};

static const ch_rule *fired_rule(const ch_orders *orders, const ch_mind *mind) {
    return mind->rule != CH_NONE ? &orders->rules[mind->rule] : NULL;
}

static struct order combat_order(const ch_orders *orders, const ch_mind *mind) {
    const ch_rule *rule = fired_rule(orders, mind);
    const int combat = rule != NULL ? rule->combat : ch_mind_own_combat(orders, mind);
    return (struct order){mind->in_routine ? "routine" : "combat",
                          combat != CH_NONE ? orders->combats[combat].name : "none",
                          mind->mode != CH_IDLE || mind->in_routine};
}

static struct order atomic_order(const ch_orders *orders, const ch_mind *mind) {
    if (mind->action.phase != CH_FREE) {
        return (struct order){"atomic", orders->atomics[mind->atomic].name, true};
    }
    if (mind->mode == CH_IDLE && mind->rule == CH_NONE) {
        return (struct order){"atomic", "none", false};
    }
    return (struct order){"movement", ch_movement_names[mind->movement], true};
}

/* A signpost whose point fits the notch of the next. */
static void draw_order(const struct canvas *canvas, struct rect area, struct order order,
                       bool is_first) {
    enum { POINT = 6, TEXT_LEFT = 11 };
    const double end = area.x + area.width - 2;
    const double middle = rect_centre(area).y;
    const double bottom = area.y + area.height;
    const ch_vec2 post[] = {{area.x, area.y},      {end, area.y},
                            {end + POINT, middle}, {end, bottom},
                            {area.x, bottom},      {area.x + (is_first ? 0 : POINT), middle}};
    const struct text_style kind = {FONT_SMALL, .colour = COLOUR_QUIET};
    const struct text_style name = {FONT_LABEL, order.is_active ? COLOUR_GOLD : COLOUR_SECONDARY,
                                    .max_width = area.width - TEXT_LEFT};
    canvas_polygon(canvas, post, CH_COUNT(post), order.is_active ? COLOUR_CHOSEN : COLOUR_CARD);
    text_draw(canvas, ch_vec(area.x + TEXT_LEFT, area.y + 9), kind, "%s", order.kind);
    text_draw(canvas, ch_vec(area.x + TEXT_LEFT, area.y + 22), name, "%s", order.name);
}

static void show_stack(struct panel *panel, const ch_orders *orders, const ch_mind *mind) {
    static const double shares[] = {0.24, 0.43, 0.315};
    const struct order stack[] = {
        {"idle", ch_movement_names[mind->idle], mind->mode == CH_IDLE && mind->rule == CH_NONE},
        combat_order(orders, mind),
        atomic_order(orders, mind)};
    struct rect area = panel_row(panel, STACK_HEIGHT);
    for (int index = 0; index < CH_COUNT(stack); index++) {
        area.width = panel->width * shares[index];
        draw_order(panel->ui->canvas, area, stack[index], index == 0);
        area.x += area.width;
    }
}

/* ---- What comes under the rules ---- */

/* The rule that fired, or else the line that gave him his idle order or his patience. */
static void show_reason(const struct frame *frame, struct panel *panel, int index) {
    const ch_orders *orders = frame->level->orders;
    const ch_mind *mind = &frame->world->angels[index].mind;
    const ch_rule *rule = fired_rule(orders, mind);
    if (rule != NULL) {
        panel_quote(panel, rule->record, rule->steps[mind->step].span);
    } else if (mind->mode == CH_IDLE && actor_is_summoned(frame->level, ch_actor_of_angel(index))) {
        /* The record of its place in the cast is its summoner's. */
        const ch_record *actor = orders->actors[mind->actor].record;
        panel_quote(panel, actor, ch_record_span(actor, "idle"));
    } else if (mind->mode == CH_IDLE) {
        const ch_record *spawn = frame->level->cast.spawns[index].record;
        const bool says_so = ch_record_value(spawn, "idle") != NULL;
        panel_quote(panel, spawn, says_so ? ch_record_span(spawn, "idle") : spawn->words[0].span);
    } else {
        const ch_record *actor = orders->actors[mind->actor].record;
        panel_quote(panel, actor,
                    ch_record_span(actor, mind->mode == CH_SEARCHING ? "forget" : "combat"));
    }
}

/* The atomic order under way, or the one that he is making for, or the first that he knows. */
static int telling_atomic(const ch_orders *orders, const ch_mind *mind) {
    if (mind->action.phase != CH_FREE) {
        return mind->atomic;
    }
    if (mind->rule != CH_NONE && ch_mind_order(orders, mind)->atomic != CH_NONE) {
        return ch_mind_order(orders, mind)->atomic;
    }
    return first_atomic_of(orders, &orders->actors[mind->actor]);
}

static void show_squad(const struct frame *frame, struct panel *panel, int index) {
    const ch_spawn *spawns = frame->level->cast.spawns;
    const ch_squad *squad = &ch_world_squads(frame->world)[spawns[index].squad];
    const int turns = frame->level->orders->squads[spawns[index].squad].attackers;
    if (frame->world->angels[index].member.deserted) {
        panel_fact(panel, "Squad", "broken: it fights alone");
    } else if (squad->bereaved) {
        panel_fact(panel, "Squad", "its leader has fallen");
    } else if (squad->leader != CH_NONE) {
        panel_fact(panel, "Squad", "%d of %d turns free, led by %s",
                   ch_max(0, turns - squad->turns_held[CH_TURN_CLOSE]), turns,
                   ch_world_actor(frame->level, frame->world, ch_actor_of_angel(squad->leader)).id);
    } else {
        panel_fact(panel, "Squad", "%d in the fight", squad->engaged);
    }
}

static void show_traits(const struct frame *frame, struct panel *panel, int index) {
    const ch_level *level = frame->level;
    const ch_mind *mind = &frame->world->angels[index].mind;
    const ch_repertoire *repertoire = &level->orders->actors[mind->actor].repertoire;
    const ch_actor_traits *traits = &ch_kind_of(level, index)->traits;
    for (int cooled = 0; cooled < repertoire->cooled_count; cooled++) {
        const int atomic = repertoire->cooled[cooled];
        const int left = ch_cooldown_left(level->orders, mind, atomic);
        const ch_short_text label =
            ch_short_print("Cooldown of %s", level->orders->atomics[atomic].name);
        panel_fact(panel, label.text, "%s",
                   left > 0 ? ch_short_print("%.1f s left", seconds_of(left)).text : "ready");
    }
    if (traits->touch > 0) {
        panel_fact(panel, "Its touch", "does %s damage", ch_number_format(traits->touch, 1).text);
    }
    if (traits->stomp > 0) {
        panel_fact(panel, "A stomp", "costs it %s health", ch_number_format(traits->stomp, 1).text);
    }
    if (actor_is_summoned(level, ch_actor_of_angel(index))) {
        const int summoner = ch_actor_of_angel(level->cast.spawns[index].buddy);
        panel_fact(panel, "Summoned by", "%s", ch_world_actor(level, frame->world, summoner).id);
    }
}

void show_angel(const struct frame *frame, struct panel *panel, int index) {
    const ch_orders *orders = frame->level->orders;
    const ch_spawn *spawn = &frame->level->cast.spawns[index];
    const ch_angel *angel = &frame->world->angels[index];
    show_actor(frame, panel, ch_actor_of_angel(index),
               describe(frame, ch_actor_of_angel(index)).text);
    if (!ch_is_alive(&angel->self)) {
        const bool is_summoned = actor_is_summoned(frame->level, ch_actor_of_angel(index));
        panel_quote(panel, is_summoned ? orders->actors[spawn->actor].record : spawn->record,
                    (ch_span){0});
        return;
    }
    show_stack(panel, orders, &angel->mind);
    show_rules(frame, panel, index);
    show_reason(frame, panel, index);
    const int atomic = telling_atomic(orders, &angel->mind);
    if (atomic != CH_NONE) {
        timing_chart(panel, &orders->atomics[atomic], angel->mind.action, angel->mind.untimed);
    }
    show_traits(frame, panel, index);
    if (!ch_body_is_rooted(&frame->level->bodies[spawn->body])) {
        show_path(frame, panel, ch_actor_of_angel(index));
    }
    if (spawn->squad != CH_NONE && frame->world->stage == CH_STAGE_TEAMWORK) {
        show_squad(frame, panel, index);
    }
}
