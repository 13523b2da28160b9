/* What a lesson can ask about a fight. "The angel" is the level's first. */
#include "platformer/module.h"

#include "platformer/scene/view.h"
#include "ui/teaching.h"

static const ch_world *world_of(const struct context *context) {
    return context->state;
}

static struct teaching_view *teaching_of(const struct context *context) {
    return &view_of(context)->teaching;
}

/* NULL when there is none alive. */
static const ch_angel *first_angel(const ch_world *world) {
    return world->angel_count > 0 && ch_is_alive(&world->angels[0].self) ? world->angels : NULL;
}

/* A lesson shows its whole level, whatever room its strip leaves. */
void teaching_loaded(struct context *context) {
    struct teaching_view *teaching = teaching_of(context);
    *teaching = (struct teaching_view){teaching->picture, .hides_cards = teaching->hides_cards};
    if (context->files->is_lesson_copy) {
        context->camera.framing.show_all = true;
        camera_place(&context->camera, context->camera.view);
    }
}

const ch_graph *pictured_graph(const struct frame *frame) {
    const ch_graph *graph = current_graph(frame);
    const bool is_wanted =
        frame->view->teaching.picture != PICTURE_NONE && !frame->context->editing;
    return is_wanted && graph != NULL && graph->grounds.count <= MAX_PICTURED_GROUNDS ? graph
                                                                                      : NULL;
}

/* ---- What is counted ---- */

/* With the Sin on its far side. */
static bool pushes_wall(const struct context *context, const ch_angel *angel) {
    const ch_world *before = context->previous;
    const ch_vec2 feet = angel->self.motion.feet;
    const ch_cell ahead = cell_at(ch_vec(feet.x + angel->self.facing, feet.y - 0.5));
    const ch_vec2 sin = world_of(context)->sins[0].self.motion.feet;
    return angel->mind.mode != CH_IDLE && (ch_tile_of(sin.x) - ahead.x) * angel->self.facing > 0 &&
           ch_vec_distance(feet, before->angels[0].self.motion.feet) == 0 &&
           ch_tile_at(&level_of(context)->nav_map.tiles, ahead.x, ahead.y) == CH_TILE_SOLID;
}

void teaching_observe(struct context *context) {
    const ch_world *world = context->state;
    const ch_world *before = context->previous;
    const ch_angel *angel = first_angel(world);
    struct feats *feats = &teaching_of(context)->feats;
    if (angel == NULL) {
        feats->stuck_ticks = 0;
        return;
    }
    const bool was_recovering = before->angels[0].mind.action.phase == CH_RECOVERING;
    const bool has_just_acted = !was_recovering && angel->mind.action.phase == CH_RECOVERING;
    const ch_fighter *sin = &world->sins[0].self;
    feats->stuck_ticks = pushes_wall(context, angel) ? feats->stuck_ticks + 1 : 0;
    feats->dodges += has_just_acted && ch_is_alive(sin) && sin->hurt_tick < angel->self.act_tick;
    feats->punishes += was_recovering && angel->self.hurt_tick == world->tick;
}

/* ---- The facts ---- */

static double read_stage(const struct context *context) {
    return world_of(context)->stage - CH_STAGE_PROTOTYPE;
}

static void set_stage(struct context *context, int value) {
    controls_set_stage(context, (ch_stage)(CH_STAGE_PROTOTYPE + value));
}

static double read_playing(const struct context *context) {
    return view_of(context)->controls.humans > 0;
}

static void set_playing(struct context *context, int value) {
    controls_set_humans(context, value);
}

static double read_picture(const struct context *context) {
    return teaching_of(context)->picture;
}

static void set_picture(struct context *context, int value) {
    teaching_of(context)->picture = (enum picture)value;
}

static double read_cards(const struct context *context) {
    return !teaching_of(context)->hides_cards;
}

static void set_cards(struct context *context, int value) {
    teaching_of(context)->hides_cards = value == 0;
}

static double read_nodes(const struct context *context) {
    struct context shown = *context;
    const struct frame frame = platformer_frame(&shown, NULL);
    return pictured_graph(&frame) != NULL ? walk_node_count(&frame) : FACT_UNKNOWN;
}

static double read_search_steps(const struct context *context) {
    return teaching_of(context)->search_steps;
}

static double read_route_found(const struct context *context) {
    struct context shown = *context;
    const struct frame frame = platformer_frame(&shown, NULL);
    struct search search;
    search_run(&frame, &search);
    return search.has_arrived;
}

static double read_player_x(const struct context *context) {
    return world_of(context)->sins[0].self.motion.feet.x;
}

static double read_distance(const struct context *context) {
    const ch_world *world = context->state;
    const ch_angel *angel = first_angel(world);
    return angel != NULL ? ch_vec_distance(angel->self.motion.feet, world->sins[0].self.motion.feet)
                         : FACT_UNKNOWN;
}

static double read_mind(const struct context *context) {
    const ch_angel *angel = first_angel(context->state);
    return angel != NULL ? angel->mind.mode != CH_IDLE : FACT_UNKNOWN;
}

static double read_phase(const struct context *context) {
    const ch_angel *angel = first_angel(context->state);
    return angel != NULL ? angel->mind.action.phase : FACT_UNKNOWN;
}

static double read_link(const struct context *context) {
    const ch_level *level = level_of(context);
    const ch_angel *angel = first_angel(context->state);
    if (angel == NULL || level != context->prepared || !angel->journey.under_way) {
        return FACT_UNKNOWN;
    }
    const ch_graph *graph = level->navs[level->cast.spawns[0].body].graph;
    const ch_follower *follower = &angel->journey.follower;
    const bool is_on_link =
        graph != NULL && ch_is_index(follower->link, graph->link_count) && follower->own.ticks > 0;
    return is_on_link ? graph->links[follower->link].kind : FACT_UNKNOWN;
}

static double read_stuck(const struct context *context) {
    return (double)teaching_of(context)->feats.stuck_ticks / CH_TICKS_PER_SECOND;
}

static double read_dodges(const struct context *context) {
    return teaching_of(context)->feats.dodges;
}

static double read_punishes(const struct context *context) {
    return teaching_of(context)->feats.punishes;
}

static double read_sides(const struct context *context) {
    const ch_world *world = context->state;
    bool is_taken[CH_SIDE_COUNT] = {0};
    for (int index = 0; index < world->angel_count; index++) {
        const ch_angel *angel = &world->angels[index];
        is_taken[angel->member.side] |= ch_is_alive(&angel->self) && angel->member.in_place;
    }
    return is_taken[CH_SIDE_LEFT] + is_taken[CH_SIDE_RIGHT] + is_taken[CH_SIDE_ABOVE];
}

static double read_angels(const struct context *context) {
    return world_of(context)->angels_alive;
}

static double read_rules(const struct context *context) {
    return level_of(context)->orders->rule_count;
}

static const struct fact facts[] = {
    {"stage", read_stage, ch_stage_names + CH_STAGE_PROTOTYPE, set_stage},
    {"playing", read_playing, FACT_NO_OR_YES, set_playing},
    {"picture", read_picture, (const char *const[]){"none", "walk_nodes", "search", NULL},
     set_picture},
    {"cards", read_cards, FACT_NO_OR_YES, set_cards},
    {"nodes", .read = read_nodes},
    {"search_steps", .read = read_search_steps},
    {"route_found", read_route_found, .words = FACT_NO_OR_YES},
    {"player_x", .read = read_player_x},
    {"distance", .read = read_distance},
    {"mind", read_mind, .words = (const char *const[]){"idle", "combat", NULL}},
    {"phase", read_phase,
     .words = (const char *const[]){"free", "charge", "act", "recovery", NULL}},
    {"link", read_link,
     .words = (const char *const[]){"jump", "fall", "ladder", "spring", "lift", "teleport", "door",
                                    NULL}},
    {"stuck", .read = read_stuck},
    {"dodges", .read = read_dodges},
    {"punishes", .read = read_punishes},
    {"sides", .read = read_sides},
    {"angels", .read = read_angels},
    {"rules", .read = read_rules},
    {0},
};

static const ch_document *document_of(const void *data) {
    return ((const ch_level *)data)->document;
}

const struct teaching platformer_teaching = {facts, document_of};
