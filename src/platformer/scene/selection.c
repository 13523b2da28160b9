#include "platformer/scene/view.h"

/* In tiles. */
static const double idle_handicap = 12;
static const double unseen_handicap = 12;
static const double loyalty = 6;
static const double look_up = 2.5;
static const double figure_margin = 3;

static const double long_enough_to_arrive = 1000;

static struct selection *selection_of(const struct context *context) {
    return &view_of(context)->selection;
}

void selection_let_go(struct selection *selection) {
    selection->actor = CH_NONE;
    selection->ground = CH_NONE;
    selection->device = CH_NONE;
    selection->is_users_choice = false;
}

void selection_loaded(struct context *context, bool same_file) {
    struct selection *selection = selection_of(context);
    const ch_level *level = level_of(context);
    selection->camera_is_placed &= same_file;
    if (!same_file || selection->actor >= ch_world_actor_count(level) ||
        selection->ground >= level->nav_map.grounds.count ||
        selection->device >= level->nav_map.tiles.device_count) {
        selection_let_go(selection);
    }
}

static void forget_path(struct selection *selection) {
    selection->path.point_count = 0;
    selection->path.link_count = 0;
}

void selection_unload(struct selection *selection) {
    ch_world_scratch_free(selection->scratch);
    selection->scratch = NULL;
    selection->in_view_count = 0;
    forget_path(selection);
}

/* ---- The user's choice ---- */

double click_reach(const struct camera *camera) {
    const double min_tiles = 1.1;
    const double min_points = 16;
    return ch_max_real(min_tiles, min_points / camera_scale(camera).x);
}

double click_distance(const ch_body *body, ch_vec2 feet, ch_vec2 point) {
    const double usual_height = 1.5;
    const double bulk = ch_max_real(0, body->height - usual_height) / 2;
    return ch_max_real(0, ch_vec_distance(point, ch_body_centre(body, feet)) - bulk);
}

int ground_near(const ch_grounds *grounds, ch_vec2 point) {
    const ch_cell cell = cell_at(point);
    if (!ch_tiles_contain(&grounds->tiles, cell.x, cell.y)) {
        return CH_NONE;
    }
    const int ground = ch_ground_of_tile(grounds, cell.x, cell.y);
    return ground != CH_NONE ? ground : ch_ground_of_tile(grounds, cell.x, cell.y + 1);
}

int device_at(const struct frame *frame, ch_vec2 point) {
    const ch_tiles *tiles = &frame->level->nav_map.tiles;
    for (int index = 0; index < tiles->device_count; index++) {
        if (rect_contains(device_area(frame, &tiles->devices[index], false), point) ||
            rect_contains(device_area(frame, &tiles->devices[index], true), point)) {
            return index;
        }
    }
    return CH_NONE;
}

static int actor_near(const struct context *context, ch_vec2 point) {
    const ch_level *level = level_of(context);
    int nearest = CH_NONE;
    double min = click_reach(&context->camera);
    for (int actor = 0; actor < ch_world_actor_count(level); actor++) {
        const ch_fighter *fighter = ch_fighter_of(context->state, actor);
        const double distance =
            click_distance(ch_body_of(level, actor), fighter->motion.feet, point);
        if (ch_is_alive(fighter) && distance < min) {
            min = distance;
            nearest = actor;
        }
    }
    return nearest;
}

void selection_update(struct context *context) {
    struct selection *selection = selection_of(context);
    const struct pointer *pointer = &context->pointer;
    if (!pointer->inside || !pointer->left.pressed) {
        return;
    }
    const struct frame frame = platformer_frame(context, NULL);
    const ch_nav_map *nav_map = &frame.level->nav_map;
    selection_let_go(selection);
    selection->actor = actor_near(context, pointer->world);
    if (selection->actor == CH_NONE) {
        selection->device = device_at(&frame, pointer->world);
        selection->ground = selection->device == CH_NONE
                                ? ground_near(&nav_map->grounds, pointer->world)
                                : ground_of_lift(nav_map, selection->device);
    }
    selection->is_users_choice =
        selection->actor != CH_NONE || selection->ground != CH_NONE || selection->device != CH_NONE;
}

/* ---- The camera ---- */

/* Between the Sins, but never so far from the first that he is out of view. */
static ch_vec2 between_sins(const struct context *context, struct rect seen) {
    const ch_sin *sins = ((const ch_world *)context->state)->sins;
    const ch_vec2 first = actor_feet(context, 0);
    if (!ch_is_alive(&sins[1].self)) {
        return first;
    }
    const ch_vec2 second = actor_feet(context, 1);
    if (!ch_is_alive(&sins[0].self)) {
        return second;
    }
    const ch_vec2 middle = ch_vec_mix(first, second, 0.5);
    const ch_vec2 leash = ch_vec(seen.width * 0.35, seen.height * 0.2);
    return ch_vec(ch_clamp_real(middle.x, first.x - leash.x, first.x + leash.x),
                  ch_clamp_real(middle.y, first.y - leash.y, first.y + leash.y));
}

static ch_vec2 camera_target(const struct context *context) {
    const struct selection *selection = selection_of(context);
    const struct rect seen = camera_visible(&context->camera);
    const bool follows_choice = view_of(context)->controls.humans == 0 &&
                                selection->is_users_choice &&
                                actor_is_alive(context->state, selection->actor);
    const ch_vec2 feet =
        follows_choice ? actor_feet(context, selection->actor) : between_sins(context, seen);
    return ch_vec(feet.x, feet.y - ch_min_real(look_up, seen.height / 7));
}

void selection_move_camera(struct context *context) {
    struct selection *selection = selection_of(context);
    const bool inspects_place = selection->is_users_choice && selection->actor == CH_NONE;
    const bool is_held =
        context->editing || (view_of(context)->controls.humans == 0 && inspects_place);
    if (context->headless || !selection->camera_is_placed) {
        camera_follow(&context->camera, camera_target(context), long_enough_to_arrive);
        selection->camera_is_placed = true;
    } else if (!is_held) {
        const uint64_t before = camera_key(&context->camera);
        camera_follow(&context->camera, camera_target(context), context->elapsed);
        context->requests.redraw |= camera_key(&context->camera) != before;
    }
}

/* ---- The scene's choice ---- */

/* One who has just fallen is still drawn, and the inspector stays with him. */
static bool is_visible(const ch_world *world, const ch_fighter *fighter) {
    return ch_is_alive(fighter) ||
           (fighter->present && world->tick - fighter->death_tick < DYING_TICKS);
}

static void list_actors_in_view(struct context *context) {
    struct selection *selection = selection_of(context);
    const ch_world *world = context->state;
    const struct rect seen = rect_inset(camera_visible(&context->camera), -figure_margin);
    const int actors = ch_world_actor_count(level_of(context));
    selection->in_view_count = 0;
    for (int actor = 0; actor < actors && selection->in_view_count < MAX_IN_VIEW; actor++) {
        const ch_fighter *fighter = ch_fighter_of(world, actor);
        if (rect_contains(seen, fighter->motion.feet) && is_visible(world, fighter)) {
            selection->in_view[selection->in_view_count++] = actor;
        }
    }
}

/* The angel who is most worth watching among `actors`, or among all for NULL; or CH_NONE. */
static int most_interesting(const struct context *context, const int *actors, int count) {
    const ch_world *world = context->state;
    const ch_vec2 focus =
        context->camera.panned ? context->camera.centre : world->sins[0].self.motion.feet;
    const struct rect seen = camera_visible(&context->camera);
    int best = CH_NONE;
    double min = HUGE_VAL;
    for (int index = 0; index < count; index++) {
        const int actor = actors != NULL ? actors[index] : index;
        const ch_angel *angel = angel_of(world, actor);
        const bool is_current = actor == selection_of(context)->actor;
        if (angel == NULL ||
            !(is_current ? is_visible(world, &angel->self) : ch_is_alive(&angel->self))) {
            continue;
        }
        const ch_vec2 feet = angel->self.motion.feet;
        const double dullness =
            ch_vec_distance(feet, focus) + (rect_contains(seen, feet) ? 0 : unseen_handicap) +
            (angel->mind.mode == CH_IDLE ? idle_handicap : 0) - (is_current ? loyalty : 0);
        if (dullness < min) {
            min = dullness;
            best = actor;
        }
    }
    return best;
}

/* An angel in view, or else one anywhere, or else the first Sin. */
static int choose_actor(const struct context *context) {
    const struct selection *selection = selection_of(context);
    int actor = most_interesting(context, selection->in_view, selection->in_view_count);
    if (actor == CH_NONE) {
        actor = most_interesting(context, NULL, ch_world_actor_count(level_of(context)));
    }
    return actor != CH_NONE ? actor : 0;
}

/* The rest keep their order, so that their tags keep their places. */
static void bring_selected_angel_forward(struct selection *selection) {
    int *actors = selection->in_view;
    for (int index = selection->in_view_count - 1; index > 0; index--) {
        if (actors[index] == selection->actor && !actor_is_sin(actors[index - 1])) {
            actors[index] = actors[index - 1];
            actors[index - 1] = selection->actor;
        }
    }
}

static void trace_path(struct context *context) {
    struct selection *selection = selection_of(context);
    const ch_level *level = level_of(context);
    forget_path(selection);
    if (level != context->prepared || !actor_is_alive(context->state, selection->actor)) {
        return;
    }
    if (selection->scratch == NULL) {
        selection->scratch = ch_world_scratch_create(level);
    }
    if (selection->scratch != NULL) {
        ch_world_path(level, context->state, selection->scratch, selection->actor,
                      &selection->path);
    }
}

void selection_list_in_view(struct context *context) {
    struct selection *selection = selection_of(context);
    list_actors_in_view(context);
    if (!selection->is_users_choice) {
        selection->actor = choose_actor(context);
    }
    bring_selected_angel_forward(selection);
    trace_path(context);
}
