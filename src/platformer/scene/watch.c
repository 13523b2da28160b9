/* What is selected, and where the camera goes. Until the user picks somebody the scene does, so
   that the inspector always shows an angel who is in view and has something on his mind. */
#include "platformer/scene/view.h"

/* In tiles. */
static const double click_reach = 1.1;
static const double idle_handicap = 12;
static const double loyalty = 6;
static const double look_up = 2.5;

/* How long the inspector stays with an angel who has fallen. */
enum { MOURNING_TICKS = 30 };

static const double long_enough_to_arrive = 1000;

void watch_reset(struct view *view) {
    view->selected = CH_NONE;
    view->selected_ground = CH_NONE;
    view->is_users_choice = false;
}

int ground_near(const ch_level *level, ch_vec2 point) {
    const ch_cell cell = cell_at(point);
    for (int below = 0; below <= 1; below++) {
        if (ch_tiles_contain(&level->terrain.tiles, cell.x, cell.y) &&
            ch_tile_is_floor(&level->terrain.tiles, cell.x, cell.y + below)) {
            return ch_ground_at(&level->terrain.grounds, ch_vec(cell.x + 0.5, cell.y + below));
        }
    }
    return CH_NONE;
}

static int actor_near(const struct stage *stage, ch_vec2 point) {
    const ch_level *level = level_of(stage);
    int nearest = CH_NONE;
    double least = ch_max_real(click_reach, GAP / camera_scale(&stage->camera).x);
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
    struct view *view = stage->view;
    if (!stage->pointer.inside || !stage->pointer.left.pressed) {
        return;
    }
    view->selected = actor_near(stage, stage->pointer.world);
    view->selected_ground =
        view->selected == CH_NONE ? ground_near(level_of(stage), stage->pointer.world) : CH_NONE;
    view->is_users_choice = view->selected != CH_NONE || view->selected_ground != CH_NONE;
}

static int most_interesting(const struct stage *stage, int current) {
    const ch_world *world = stage->state;
    const ch_vec2 focus =
        stage->camera.panned ? stage->camera.centre : world->sins[0].self.motion.feet;
    int best = 0;
    double least = HUGE_VAL;
    for (int index = 0; index < world->angel_count; index++) {
        const ch_angel *angel = &world->angels[index];
        const int actor = ch_actor_of_angel(index);
        const double dullness = ch_vec_distance(angel->self.motion.feet, focus) +
                                (angel->mind.mode == CH_IDLE ? idle_handicap : 0) -
                                (actor == current ? loyalty : 0);
        const bool is_mourned =
            actor == current && world->tick - angel->self.death_tick < MOURNING_TICKS;
        if ((ch_is_alive(&angel->self) || is_mourned) && dullness < least) {
            least = dullness;
            best = actor;
        }
    }
    return best;
}

static ch_vec2 camera_target(const struct stage *stage) {
    const struct view *view = stage->view;
    const ch_world *world = stage->state;
    ch_vec2 feet = actor_feet(stage, 0);
    if (world->sins[1].self.present) {
        feet = ch_vec_mix(feet, actor_feet(stage, 1), 0.5);
    }
    if (view->humans == 0 && view->is_users_choice && view->selected != CH_NONE &&
        ch_is_alive(ch_fighter_of(world, view->selected))) {
        feet = actor_feet(stage, view->selected);
    }
    return ch_vec(feet.x, feet.y - look_up);
}

void watch_follow(struct stage *stage) {
    struct view *view = stage->view;
    const bool is_held = stage->editing || (view->humans == 0 && view->selected_ground != CH_NONE);
    if (stage->headless || !view->camera_is_placed) {
        camera_follow(&stage->camera, camera_target(stage), long_enough_to_arrive);
        view->camera_is_placed = true;
    } else if (!is_held) {
        const uint64_t before = camera_key(&stage->camera);
        camera_follow(&stage->camera, camera_target(stage), stage->elapsed);
        stage->requests.redraw |= camera_key(&stage->camera) != before;
    }
    if (!view->is_users_choice) {
        view->selected = most_interesting(stage, view->selected);
    }
}
