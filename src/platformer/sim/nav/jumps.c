/* Jumps and falls. reach.c finds everywhere that a body can land; this picks the few ways worth
   keeping: quick, well clear of the edges, and not next to one that is kept already. */
#include "platformer/sim/nav/builder.h"

#include "core/buffer.h"
#include "core/vector.h"

#include <stdlib.h>

#define NEAR_ENOUGH 4.5   /* tiles, take-off and landing together, within which one link will do */
#define FALL_INSTEAD 9.0  /* the same, within which a fall makes a jump needless */
#define EASY_PACE 0.8     /* the part of its speed at which a body likes to cross */
#define EASY_LENGTH 2.5   /* tiles between take-off and landing, where there is a choice */
#define PAST_THE_EDGE 1.5 /* tiles from a ledge to where one likes to land below it */
#define OVERHANG_TICKS 40 /* what a tile of hanging over an edge counts as */
#define BUMP_TICKS 20

#define DROP_TICKS 10         /* walking off an edge is the plainer fall */
#define MISSED_SPOT_TICKS 100 /* for each tile between a written position and the link's end */

enum {
    SHORT_FALLS = 2,          /* how many links may stand in for a deep one */
    SPACING = 8,              /* tiles between links where one ground runs along over another */
    DEEP = 12,                /* tiles */
    LOW_JUMP_DEPTH = 4,       /* tiles; what lies deeper is left to the fall and the highest jump */
    MIN_FOLLOWED = 64,        /* tiles */
    FOLLOWED_IN_ALL = 500000, /* tiles, shared among the grounds */
};

typedef struct candidate {
    const ch_touch *touch;
    ch_link_kind kind;
    int ground; /* that it leads to */
    double take_off;
    double landing;
    double cost;
    int order;
} candidate;

typedef struct chooser {
    ch_builder *builder;
    int ledge;
    int from;                       /* its ground */
    const ch_ground *source;        /* where the flight begins */
    const ch_trajectory *way_there; /* by a spring or a teleport; NULL when that is the ledge */
    candidate *candidates;
    int count;
    int capacity;
} chooser;

static const ch_ledge *ledge_of(const chooser *choice, const ch_touch *touch) {
    return &choice->builder->ledges.items[touch->ledge];
}

static const ch_ground *target_of(const chooser *choice, const ch_touch *touch) {
    return &ledge_of(choice, touch)->shape;
}

/* A wide body's stride over a narrow gap counts as a jump: a fall always goes down. */
static ch_link_kind kind_of(const chooser *choice, const ch_touch *touch) {
    const ch_ground *source = choice->source;
    const ch_ground *target = target_of(choice, touch);
    if (choice->way_there) {
        return choice->way_there->legs->keys == CH_KEYS_TELEPORT ? CH_LINK_TELEPORT
                                                                 : CH_LINK_SPRING;
    }
    if (source->lift != 0 || target->lift != 0) {
        return CH_LINK_LIFT;
    }
    const uint64_t doors =
        source->needs_open | source->needs_shut | target->needs_open | target->needs_shut;
    if (doors != 0 && touch->launch.keys == CH_KEYS_NONE &&
        (touch->ticks == 1 || source->whole == target->whole)) {
        return CH_LINK_DOOR;
    }
    const bool falls = touch->launch.keys != CH_KEYS_JUMP && touch->span.y > touch->launch.y;
    return falls ? CH_LINK_FALL : CH_LINK_JUMP;
}

static bool is_leap(ch_link_kind kind) {
    return kind != CH_LINK_FALL && kind != CH_LINK_DOOR;
}

static double landing_near(const chooser *choice, const ch_touch *touch, double x) {
    return ch_clamp_real(ch_ground_clamp(target_of(choice, touch), x), touch->span.left,
                         touch->span.right);
}

/* The way to land nearest `landing`, taking off nearest `take_off`. */
static candidate aim(const chooser *choice, const ch_touch *touch, double take_off,
                     double landing) {
    const ch_ground *target = target_of(choice, touch);
    candidate way = {touch, kind_of(choice, touch), ledge_of(choice, touch)->ground,
                     .landing = landing_near(choice, touch, landing)};
    const ch_bounds starts = ch_reach_trace(&choice->builder->reach, touch, way.landing);
    way.take_off = ch_clamp_real(ch_ground_clamp(choice->source, take_off), starts.min, starts.max);
    double overhang = fabs(way.landing - ch_ground_clamp(target, way.landing));
    if (touch->launch.keys != CH_KEYS_NONE) {
        overhang += fabs(way.take_off - ch_ground_clamp(choice->source, way.take_off));
    }
    way.cost = touch->ticks + overhang * OVERHANG_TICKS;

    way.cost += touch->span.bumped ? BUMP_TICKS : 0;
    way.cost += touch->launch.keys == CH_KEYS_DROP ? DROP_TICKS : 0;
    return way;
}

static void propose(chooser *choice, const ch_touch *touch, double landing, int heading) {
    candidate *candidates =
        ch_array_grow(choice->candidates, choice->count, &choice->capacity, sizeof *candidates);
    if (!ch_budget_got(&choice->builder->budget, candidates)) {
        return;
    }
    const double easy = choice->builder->graph->body->tuning.run * touch->ticks * EASY_PACE;
    const double length = ch_on_grain(ch_min_real(easy, EASY_LENGTH));
    landing = landing_near(choice, touch, landing);
    choice->candidates = candidates;
    candidates[choice->count] = aim(choice, touch, landing - heading * length, landing);
    candidates[choice->count].order = choice->count;
    choice->count++;
}

/* One way at each end of where the two grounds overlap or face each other, and some between. */
static void propose_all(chooser *choice, const ch_touch *touch) {
    const ch_ground *source = choice->source;
    const ch_ground *target = target_of(choice, touch);
    if (target->right > source->left) {
        const bool inward = target->left >= source->left;
        propose(choice, touch, inward ? target->left : source->left - PAST_THE_EDGE,
                inward ? 1 : -1);
    }
    if (target->left < source->right) {
        const bool inward = target->right <= source->right;
        propose(choice, touch, inward ? target->right : source->right + PAST_THE_EDGE,
                inward ? -1 : 1);
    }
    const int left = ch_max(source->left, target->left);
    const int length = ch_min(source->right, target->right) - left;
    const int parts = length / SPACING;
    if (parts < 2) {
        return;
    }
    const int spacing = length / parts;
    for (int part = ch_max(1, (ch_tile_of(touch->span.left) - left) / spacing);
         part < parts && left + part * spacing < touch->span.right; part++) {
        propose(choice, touch, left + part * spacing + 0.5, 0);
    }
}

static bool needs_keys(const candidate *way) {
    return way->kind == CH_LINK_LIFT ? way->touch->launch.keys != CH_KEYS_NONE : is_leap(way->kind);
}

/* By target; then falls before jumps, since nobody jumps where a step will do; then by cost. */
static int compare_candidates(const void *first_item, const void *second_item) {
    const candidate *first = first_item;
    const candidate *second = second_item;
    if (first->ground != second->ground) {
        return first->ground - second->ground;
    }
    if (needs_keys(first) != needs_keys(second)) {
        return needs_keys(first) - needs_keys(second);
    }
    return first->cost != second->cost ? ch_sign(first->cost - second->cost)
                                       : first->order - second->order;
}

static bool has_neighbour(const chooser *choice, const candidate *way) {
    ch_builder *builder = choice->builder;
    for (int index = builder->latest[choice->from]; index != CH_NONE;
         index = builder->found[index].earlier) {
        const ch_link *link = &builder->found[index].link;
        const double take_off = choice->way_there ? choice->way_there->start.x : way->take_off;
        const double apart =
            fabs(link->take_off.x - take_off) + fabs(link->landing.x - way->landing);
        const bool stands_in = link->kind == way->kind
                                   ? apart <= NEAR_ENOUGH
                                   : !is_leap(link->kind) && apart <= FALL_INSTEAD;
        builder->budget.work_left--;
        if (link->to == way->ground && stands_in &&
            ch_link_is_open(link, builder->tiles.moment.open_doors)) {
            return true;
        }
    }
    return false;
}

static bool prove(const chooser *choice, const candidate *way, const ch_link_rule *rule) {
    ch_builder *builder = choice->builder;
    ch_trajectory trajectory;
    if (choice->way_there) {
        trajectory = *choice->way_there;
    } else {
        ch_trajectory_begin(&trajectory, ch_vec(way->take_off, way->touch->launch.y));
    }
    ch_trajectory_fly(&trajectory, &builder->reach, way->touch, way->landing);
    /* One step puts only a toe on a lift, so the walk goes on a little. */
    const ch_ground *target = target_of(choice, way->touch);
    if (target->lift != 0 && way->touch->ticks == 1) {
        const ch_vec2 aboard = {ch_on_grain(ch_ground_clamp(target, way->landing)),
                                way->touch->span.y};
        const double ticks = ceil(fabs(aboard.x - way->landing) / builder->graph->body->tuning.run);
        ch_trajectory_append(&trajectory, &(ch_leg){aboard, .until = 1 + (int)ticks}, 1);
    }
    return ch_builder_prove(builder, &trajectory,
                            (ch_proposal){way->kind, choice->ledge, way->touch->ledge, rule});
}

/* The same candidate, moved as near as it can be to the rule's positions. */
static candidate toward_rule(const chooser *choice, candidate way, const ch_link_rule *rule) {
    const double take_off = rule->from.has_position ? rule->from.position.x + 0.5 : way.take_off;
    const double landing =
        rule->to.has_position ? rule->to.position.x + 0.5 : take_off + way.landing - way.take_off;
    way = aim(choice, way.touch, take_off, landing);
    way.cost += rule->from.has_position * fabs(way.take_off - take_off) * MISSED_SPOT_TICKS;
    way.cost += rule->to.has_position * fabs(way.landing - landing) * MISSED_SPOT_TICKS;
    return way;
}

/* Adds the best of the candidates from `first` to `end`, which share a target, that can be
   proved. */
static void obey(chooser *choice, const ch_link_rule *rule, int first, int end) {
    double tried = -1;
    while (ch_budget_holds(&choice->builder->budget)) {
        candidate best = {.cost = INFINITY};
        for (int index = first; index < end; index++) {
            if (choice->candidates[index].kind == rule->kind) {
                const candidate way = toward_rule(choice, choice->candidates[index], rule);
                best = way.cost > tried && way.cost < best.cost ? way : best;
            }
        }
        if (!best.touch || prove(choice, &best, rule)) {
            return;
        }
        tried = best.cost;
    }
}

/* A ground of many ledges needs a written link only once, from the ledge with its position. */
static bool is_obeyed(const chooser *choice, const ch_link_rule *rule) {
    const ch_builder *builder = choice->builder;
    const ch_ground *source = choice->source;
    if (source->profile && rule->from.has_position && !choice->way_there) {
        return rule->from.position.x < source->left || rule->from.position.x >= source->right;
    }
    for (int index = builder->latest[choice->from]; !builder->graph->is_exact && index != CH_NONE;
         index = builder->found[index].earlier) {
        const ch_link *link = &builder->found[index].link;
        if (link->record == rule->record &&
            ch_link_is_open(link, builder->tiles.moment.open_doors)) {
            return true;
        }
    }
    return false;
}

static ch_rule_range rules_for(const chooser *choice, const ch_touch *touch) {
    return ch_rules_between(choice->builder->graph->nav_map, choice->source->whole,
                            target_of(choice, touch)->whole);
}

/* With `links manual` a ground still joins its own parts, which no record could ask for. */
static bool links_freely(const chooser *choice, const ch_touch *touch) {
    const ch_graph *graph = choice->builder->graph;
    const bool is_own_part = choice->source->whole == target_of(choice, touch)->whole;
    return !graph->nav_map->manual ||
           (is_own_part && graph->grounds.tiles.device_count > 0 && !choice->way_there);
}

static void choose(chooser *choice, int first, int end) {
    const ch_nav_map *nav_map = choice->builder->graph->nav_map;
    const ch_rule_range rules = rules_for(choice, choice->candidates[first].touch);
    for (int index = rules.first; index < rules.end; index++) {
        const ch_link_rule *rule = &nav_map->rules[index];
        if (!rule->forbids && rule->kind != CH_LINK_LADDER && !is_obeyed(choice, rule)) {
            obey(choice, rule, first, end);
        }
    }
    const bool is_free = links_freely(choice, choice->candidates[first].touch);
    for (int index = first; index < end && is_free && ch_budget_holds(&choice->builder->budget);
         index++) {
        if (!has_neighbour(choice, &choice->candidates[index])) {
            prove(choice, &choice->candidates[index], NULL);
        }
    }
}

static bool can_drop_through(const ch_tiles *tiles, const ch_ground *ground) {
    for (int x = ground->left; x < ground->right; x++) {
        if (ground->lift != 0 || !ch_tile_is_stone(tiles, x, ground->y)) {
            return true;
        }
    }
    return false;
}

static void spread(ch_builder *builder, const ch_ledge *ledge, int depth) {
    const ch_ground *source = &ledge->shape;
    ch_launch launch = {
        .left = source->min_x,
        .right = source->max_x,
        .y = ledge->y,
        .catches_ladders = builder->has_ladders,
        .depth = depth,
    };
    ch_reach_clear(&builder->reach);
    ch_reach_spread(&builder->reach, launch);
    if (can_drop_through(&builder->tiles, source)) {
        launch.keys = CH_KEYS_DROP;
        launch.release = 1;
        ch_reach_spread(&builder->reach, launch);
    }
    for (int index = 0; index < builder->release_count; index++) {
        launch.keys = CH_KEYS_JUMP;
        launch.release = builder->releases[index];
        launch.depth = index + 1 < builder->release_count ? LOW_JUMP_DEPTH : depth;
        ch_reach_spread(&builder->reach, launch);
    }
    /* An exact graph has no late jumps: levels rely on its links being what they are. */
    launch.press = builder->graph->is_exact ? 0 : builder->graph->body->tuning.coyote;
    if (launch.press > 0 && builder->release_count > 0) {
        launch.release += launch.press;
        ch_reach_spread(&builder->reach, launch);
    }
}

static bool lands_below(const ch_reach *reach, double y) {
    for (int index = 0; index < reach->touch_count; index++) {
        if (reach->touches[index].ledge != CH_NONE && reach->touches[index].span.y > y) {
            return true;
        }
    }
    return false;
}

/* To follow every fall to the bottom costs the map's height for each ground. On a tall map of many
   grounds, that is done only where there is no nearer way down, or a designer may have asked. */
static void spread_far_enough(ch_builder *builder, const ch_ledge *source) {
    const ch_graph *graph = builder->graph;
    const int depth = ch_max(MIN_FOLLOWED, FOLLOWED_IN_ALL / graph->grounds.count);
    if (source->y + depth < graph->nav_map->tiles.height &&
        !ch_builder_has_rules(builder, source->ground)) {
        spread(builder, source, depth);
        if (lands_below(&builder->reach, source->y)) {
            return;
        }
    }
    spread(builder, source, 0);
}

static void choose_all(chooser *choice) {
    if (!choice->candidates || choice->builder->budget.failure) {
        return;
    }
    qsort(choice->candidates, (size_t)choice->count, sizeof(candidate), compare_candidates);
    int first = 0;
    for (int end = 1; end <= choice->count; end++) {
        if (end == choice->count ||
            choice->candidates[end].ground != choice->candidates[first].ground) {
            choose(choice, first, end);
            first = end;
        }
    }
    choice->count = 0;
}

/* Whether only open doorways part two grounds, so that nobody need leap from one to the other. */
static bool is_one_floor(const ch_builder *builder, int from, int to) {
    const ch_ground *grounds = builder->graph->grounds.items;
    for (int index = ch_min(from, to); index < ch_max(from, to); index++) {
        if (grounds[index].whole != grounds[index + 1].whole ||
            grounds[index + 1].min_x > grounds[index].max_x + CH_GRAIN) {
            return false;
        }
    }
    return builder->tiles.moment.open_doors != 0;
}

static bool may_be_linked(const chooser *choice, const ch_touch *touch) {
    const int ground = ledge_of(choice, touch)->ground;
    if (ground == CH_NONE || touch->ticks <= touch->launch.press ||
        !ch_builder_has_ledge(choice->builder, touch->ledge)) {
        return false;
    }
    if (kind_of(choice, touch) == CH_LINK_JUMP &&
        is_one_floor(choice->builder, choice->from, ground) && touch->launch.keys != CH_KEYS_NONE) {
        return false;
    }
    if (links_freely(choice, touch)) {
        return !ch_builder_flooded(choice->builder, ground) ||
               (ground == choice->from && kind_of(choice, touch) == CH_LINK_TELEPORT);
    }
    const ch_rule_range rules = rules_for(choice, touch);
    return rules.first < rules.end;
}

/* A deep fall, a late jump, or a leap on or off a lift that is under way. */
static bool is_last_resort(const chooser *choice, const ch_touch *touch) {
    return touch->span.y > touch->launch.y + DEEP || touch->launch.press > 0 ||
           ledge_of(choice, touch)->is_under_way ||
           choice->builder->ledges.items[choice->ledge].is_under_way;
}

/* Links either by the last resorts or by the others, leaving out the grounds last flooded. */
static void link_touches(chooser *choice, bool last_resorts) {
    ch_builder *builder = choice->builder;
    for (int index = 0;
         index < builder->reach.touch_count && ch_budget_holds(&choice->builder->budget); index++) {
        const ch_touch *touch = &builder->reach.touches[index];
        if (touch->ledge != CH_NONE && is_last_resort(choice, touch) == last_resorts &&
            may_be_linked(choice, touch)) {
            propose_all(choice, touch);
        }
    }
    choose_all(choice);
}

/* A high ledge can fall to half the map. A last resort is linked only where two links do not lead,
   or if a designer may have asked for one. */
static void link_all(chooser choice) {
    ch_builder *builder = choice.builder;
    const bool has_rules = ch_builder_has_rules(builder, choice.from);
    /* Nobody goes out of his way to a spring for what he can reach without it. */
    const bool is_detour = choice.way_there && choice.way_there->legs->until > 1 && !has_rules;
    ch_builder_flood(builder, choice.from, is_detour ? SHORT_FALLS : 0);
    link_touches(&choice, false);
    ch_builder_flood(builder, choice.from, has_rules ? 0 : SHORT_FALLS);
    link_touches(&choice, true);
    free(choice.candidates);
}

void ch_link_jumps(ch_builder *builder, int ledge) {
    const ch_ledge *source = &builder->ledges.items[ledge];
    spread_far_enough(builder, source);
    link_all((chooser){builder, ledge, source->ground, .source = &source->shape});
}

void ch_link_onward(ch_builder *builder, int ledge, const ch_trajectory *way_there,
                    ch_launch launch) {
    const ch_ledge *source = &builder->ledges.items[ledge];
    const int x = ch_tile_of(launch.left);
    const ch_ground spot = {.left = x,
                            .right = x + 1,
                            .min_x = launch.left,
                            .max_x = launch.right,
                            .whole = source->shape.whole};
    ch_reach_clear(&builder->reach);
    ch_reach_spread(&builder->reach, launch);
    link_all((chooser){builder, ledge, source->ground, &spot, .way_there = way_there});
}
