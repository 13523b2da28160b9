#include "platformer/scene/watch.h"

#include "platformer/scene/cast/actors.h"

/* In tiles. */
static const double idle_handicap = 12;
static const double unseen_handicap = 12;
static const double loyalty = 6;
static const double look_up = 2.5;
static const double figure_margin = 3;

static const double long_enough_to_arrive = 1000;

static struct watch *watch_of(const struct stage *stage) {
    return &view_of(stage)->watch;
}

void watch_let_go(struct watch *watch) {
    watch->actor = CH_NONE;
    watch->ground = CH_NONE;
    watch->is_users_choice = false;
}

void watch_loaded(struct stage *stage, bool same_file) {
    struct watch *watch = watch_of(stage);
    const ch_level *level = level_of(stage);
    watch->camera_is_placed &= same_file;
    if (!same_file || watch->actor >= ch_world_actor_count(level) ||
        watch->ground >= level->terrain.grounds.count) {
        watch_let_go(watch);
    }
}

static void forget_path(struct watch *watch) {
    watch->path.point_count = 0;
    watch->path.link_count = 0;
}

void watch_unload(struct watch *watch) {
    ch_world_scratch_free(watch->scratch);
    watch->scratch = NULL;
    watch->in_view_count = 0;
    forget_path(watch);
}

/* ---- The user's choice ---- */

double click_reach(const struct camera *camera) {
    const double least_tiles = 1.1;
    const double least_points = 16;
    return ch_max_real(least_tiles, least_points / camera_scale(camera).x);
}

int ground_near(const ch_terrain *terrain, ch_vec2 point) {
    const ch_cell cell = cell_at(point);
    if (!ch_tiles_contain(&terrain->tiles, cell.x, cell.y)) {
        return CH_NONE;
    }
    for (int y = cell.y; y <= cell.y + 1; y++) {
        if (ch_tile_is_floor(&terrain->tiles, cell.x, y)) {
            return ch_ground_at(&terrain->grounds, ch_vec(cell.x + 0.5, y));
        }
    }
    return CH_NONE;
}

static int actor_near(const struct stage *stage, ch_vec2 point) {
    const ch_level *level = level_of(stage);
    int nearest = CH_NONE;
    double least = click_reach(&stage->camera);
    for (int actor = 0; actor < ch_world_actor_count(level); actor++) {
        const ch_fighter *fighter = ch_fighter_of(stage->state, actor);
        const double distance =
            ch_vec_distance(point, ch_body_centre(ch_body_of(level, actor), fighter->motion.feet));
        if (ch_is_alive(fighter) && distance < least) {
            least = distance;
            nearest = actor;
        }
    }
    return nearest;
}

void watch_update(struct stage *stage) {
    struct watch *watch = watch_of(stage);
    const struct pointer *pointer = &stage->pointer;
    if (!pointer->inside || !pointer->left.pressed) {
        return;
    }
    watch->actor = actor_near(stage, pointer->world);
    watch->ground =
        watch->actor == CH_NONE ? ground_near(&level_of(stage)->terrain, pointer->world) : CH_NONE;
    watch->is_users_choice = watch->actor != CH_NONE || watch->ground != CH_NONE;
}

/* ---- The camera ---- */

/* Between the Sins, but never so far from the first that he is out of view. */
static ch_vec2 between_sins(const struct stage *stage, struct rect seen) {
    const ch_sin *sins = ((const ch_world *)stage->state)->sins;
    const ch_vec2 first = actor_feet(stage, 0);
    if (!ch_is_alive(&sins[1].self)) {
        return first;
    }
    const ch_vec2 second = actor_feet(stage, 1);
    if (!ch_is_alive(&sins[0].self)) {
        return second;
    }
    const ch_vec2 middle = ch_vec_mix(first, second, 0.5);
    const ch_vec2 leash = ch_vec(seen.width * 0.35, seen.height * 0.2);
    return ch_vec(ch_clamp_real(middle.x, first.x - leash.x, first.x + leash.x),
                  ch_clamp_real(middle.y, first.y - leash.y, first.y + leash.y));
}

static ch_vec2 camera_target(const struct stage *stage) {
    const struct watch *watch = watch_of(stage);
    const struct rect seen = camera_visible(&stage->camera);
    const bool follows_choice = view_of(stage)->play.humans == 0 && watch->is_users_choice &&
                                actor_is_alive(stage->state, watch->actor);
    const ch_vec2 feet =
        follows_choice ? actor_feet(stage, watch->actor) : between_sins(stage, seen);
    return ch_vec(feet.x, feet.y - ch_min_real(look_up, seen.height / 7));
}

void watch_follow(struct stage *stage) {
    struct watch *watch = watch_of(stage);
    const bool is_held =
        stage->editing || (view_of(stage)->play.humans == 0 && watch->ground != CH_NONE);
    if (stage->headless || !watch->camera_is_placed) {
        camera_follow(&stage->camera, camera_target(stage), long_enough_to_arrive);
        watch->camera_is_placed = true;
    } else if (!is_held) {
        const uint64_t before = camera_key(&stage->camera);
        camera_follow(&stage->camera, camera_target(stage), stage->elapsed);
        stage->requests.redraw |= camera_key(&stage->camera) != before;
    }
}

/* ---- The scene's choice ---- */

/* One who has just fallen is still drawn, and the inspector stays with him. */
static bool is_on_stage(const ch_world *world, const ch_fighter *fighter) {
    return ch_is_alive(fighter) ||
           (fighter->present && world->tick - fighter->death_tick < DYING_TICKS);
}

static void list_actors_in_view(struct stage *stage) {
    struct watch *watch = watch_of(stage);
    const ch_world *world = stage->state;
    const struct rect seen = rect_inset(camera_visible(&stage->camera), -figure_margin);
    const int actors = ch_world_actor_count(level_of(stage));
    watch->in_view_count = 0;
    for (int actor = 0; actor < actors && watch->in_view_count < MOST_IN_VIEW; actor++) {
        const ch_fighter *fighter = ch_fighter_of(world, actor);
        if (rect_contains(seen, fighter->motion.feet) && is_on_stage(world, fighter)) {
            watch->in_view[watch->in_view_count++] = actor;
        }
    }
}

/* The angel who is most worth watching among `actors`, or among all for NULL; or CH_NONE. */
static int most_interesting(const struct stage *stage, const int *actors, int count) {
    const ch_world *world = stage->state;
    const ch_vec2 focus =
        stage->camera.panned ? stage->camera.centre : world->sins[0].self.motion.feet;
    const struct rect seen = camera_visible(&stage->camera);
    int best = CH_NONE;
    double least = HUGE_VAL;
    for (int index = 0; index < count; index++) {
        const int actor = actors != NULL ? actors[index] : index;
        const ch_angel *angel = angel_of(world, actor);
        const bool is_current = actor == watch_of(stage)->actor;
        if (angel == NULL ||
            !(is_current ? is_on_stage(world, &angel->self) : ch_is_alive(&angel->self))) {
            continue;
        }
        const ch_vec2 feet = angel->self.motion.feet;
        const double dullness =
            ch_vec_distance(feet, focus) + (rect_contains(seen, feet) ? 0 : unseen_handicap) +
            (angel->mind.mode == CH_IDLE ? idle_handicap : 0) - (is_current ? loyalty : 0);
        if (dullness < least) {
            least = dullness;
            best = actor;
        }
    }
    return best;
}

/* An angel in view, or else one anywhere, or else the first Sin. */
static int choose_actor(const struct stage *stage) {
    const struct watch *watch = watch_of(stage);
    int actor = most_interesting(stage, watch->in_view, watch->in_view_count);
    if (actor == CH_NONE) {
        actor = most_interesting(stage, NULL, ch_world_actor_count(level_of(stage)));
    }
    return actor != CH_NONE ? actor : 0;
}

/* The rest keep their order, so that their tags keep their places. */
static void bring_selected_angel_forward(struct watch *watch) {
    int *actors = watch->in_view;
    for (int index = watch->in_view_count - 1; index > 0; index--) {
        if (actors[index] == watch->actor && !actor_is_sin(actors[index - 1])) {
            actors[index] = actors[index - 1];
            actors[index - 1] = watch->actor;
        }
    }
}

static void trace_path(struct stage *stage) {
    struct watch *watch = watch_of(stage);
    const struct survey *survey = survey_of(stage);
    forget_path(watch);
    if (!survey->is_done || survey->failure != NULL ||
        !actor_is_alive(stage->state, watch->actor)) {
        return;
    }
    if (watch->scratch == NULL) {
        watch->scratch = ch_world_scratch_create(survey->level);
    }
    if (watch->scratch != NULL) {
        ch_world_path(survey->level, stage->state, watch->scratch, watch->actor, &watch->path);
    }
}

void watch_look_round(struct stage *stage) {
    struct watch *watch = watch_of(stage);
    list_actors_in_view(stage);
    if (!watch->is_users_choice) {
        watch->actor = choose_actor(stage);
    }
    bring_selected_angel_forward(watch);
    trace_path(stage);
}
