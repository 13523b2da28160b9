/* Between points of the map and places on the graph, with the lifts and doors as they are now. */
#include "platformer/sim/nav/navigator.h"

#include "core/vector.h"
#include "platformer/sim/nav/runner.h"

#define ROOM_TO_RETREAT 0.75 /* tiles; with less, a body has its back to the end of its ground */
#define RETREAT_LENGTH 6.0

enum { FARTHEST = 4 * CH_MAX_MAP_SIDE };

int ch_nav_ground_below(const ch_nav *nav, ch_vec2 feet) {
    const ch_grounds *grounds = &nav->graph->grounds;
    ch_tiles tiles = grounds->tiles;
    tiles.moment = nav->moment;
    /* A caller's feet may have sunk a little into their floor. */
    const int near = nav->graph->mover ? ch_ground_near(grounds, feet, CH_FOOT_SLACK) : CH_NONE;
    if (near != CH_NONE && ch_ground_exists(&grounds->items[near], nav->moment.open_doors)) {
        return near;
    }
    feet.y -= nav->graph->mover ? CH_FOOT_SLACK : 0;
    return ch_ground_below(grounds, &tiles, feet);
}

static double x_on(const ch_nav *nav, int ground, double x) {
    const ch_grounds *grounds = &nav->graph->grounds;
    return x - ch_ground_offset(grounds, &grounds->items[ground], nav->moment.tick).x;
}

int ch_goal_ground(const ch_nav *nav, ch_goal goal) {
    const int lift = goal.lift == 0 ? CH_NONE
                                    : ch_ground_of_lift(&nav->graph->grounds, goal.lift,
                                                        goal.feet.x, nav->moment.tick);
    return lift != CH_NONE ? lift : ch_nav_ground_below(nav, goal.feet);
}

ch_place ch_goal_place(const ch_nav *nav, ch_goal goal) {
    const int below = ch_goal_ground(nav, goal);
    if (below == CH_NONE) {
        return ch_nearest_place(nav, goal.feet, (ch_place){CH_NONE, goal.feet.x});
    }
    const ch_ground *ground = &nav->graph->grounds.items[below];
    return (ch_place){below,
                      ch_clamp_real(x_on(nav, below, goal.feet.x), ground->min_x, ground->max_x)};
}

ch_place ch_place_of(const ch_nav *nav, ch_vec2 feet) {
    return ch_goal_place(nav, (ch_goal){.feet = feet});
}

ch_goal ch_goal_at(const ch_nav *nav, ch_place place) {
    return (ch_goal){ch_place_feet(nav, place),
                     .lift = nav->graph->grounds.items[place.ground].lift};
}

ch_vec2 ch_place_feet(const ch_nav *nav, ch_place place) {
    return ch_ground_feet(&nav->graph->grounds, place.ground, place.x, nav->moment.tick);
}

typedef struct nearest_search {
    const ch_nav *nav;
    ch_vec2 point;
    int within; /* a ground whose region it keeps to, or CH_NONE */
    ch_place best;
    double min;
} nearest_search;

/* Makes a ground the best if it is nearer, or as near and earlier. */
static void try_nearest(nearest_search *search, int index) {
    const ch_nav *nav = search->nav;
    const ch_ground *ground = &nav->graph->grounds.items[index];
    if (!ch_ground_exists(ground, nav->moment.open_doors) ||
        (search->within != CH_NONE && !ch_surely_leads(&nav->regions, search->within, index))) {
        return;
    }
    const ch_place place = {index, ch_ground_clamp(ground, x_on(nav, index, search->point.x))};
    const double distance = ch_vec_distance_squared(search->point, ch_place_feet(nav, place));
    if (distance < search->min || (distance == search->min && index < search->best.ground)) {
        search->min = distance;
        search->best = place;
    }
}

/* A lift does not stay near anything, so it counts only for one who can go nowhere else. */
ch_place ch_nearest_place(const ch_nav *nav, ch_vec2 point, ch_place within) {
    const ch_grounds *grounds = &nav->graph->grounds;
    nearest_search search = {nav, point, within.ground, within, INFINITY};
    for (int index = grounds->level_count; index < grounds->first_lift; index++) {
        try_nearest(&search, index);
    }
    const int y = ch_tile_of(point.y);
    for (int radius = 1; radius <= FARTHEST; radius *= 2) {
        for (int row = ch_max(y - radius, 0); row <= y + radius && row < grounds->rows; row++) {
            for (int index = ch_grounds_from(grounds, point.x - radius, row);
                 index < grounds->row_starts[row + 1] &&
                 grounds->items[index].min_x <= point.x + radius;
                 index++) {
                try_nearest(&search, index);
            }
        }
        if (search.min < (double)radius * radius) {
            break;
        }
    }
    return search.best;
}

bool ch_find_retreat(const ch_nav *nav, ch_vec2 feet, ch_vec2 threat, ch_vec2 *refuge) {
    const ch_graph *graph = nav->graph;
    const ch_place here = ch_place_of(nav, feet);
    if (here.ground == CH_NONE || ch_body_is_rooted(graph->body)) {
        return false;
    }
    const ch_ground *ground = &graph->grounds.items[here.ground];
    const bool more_room_left = here.x - ground->left > ground->right - here.x;
    const int away = feet.x < threat.x || (feet.x == threat.x && more_room_left) ? -1 : 1;
    const double end = ch_ground_clamp(ground, here.x + away * RETREAT_LENGTH);
    *refuge = ch_place_feet(nav, (ch_place){here.ground, end});
    if ((end - here.x) * away >= ROOM_TO_RETREAT) {
        return true;
    }
    /* A link must gain on the best that this ground offers, or two would lead back and forth. */
    const double to_beat =
        ch_max_real(ch_vec_distance(*refuge, threat), ch_vec_distance(feet, threat)) +
        ROOM_TO_RETREAT;
    double best = -INFINITY;
    for (int index = graph->link_starts[here.ground]; index < graph->link_starts[here.ground + 1];
         index++) {
        const ch_link *link = &graph->links[index];
        const double back = (here.x - link->run_up.start) * away;
        const double distance = ch_vec_distance(link->landing, threat);
        const double worth = distance - (link->ticks * graph->body->tuning.run + fabs(back)) / 2;
        const bool is_ready =
            link->kind != CH_LINK_LIFT && ch_link_is_open(link, nav->moment.open_doors);
        if (is_ready && distance > to_beat &&
            back < ch_min_real(fabs(feet.x - threat.x) / 2, RETREAT_LENGTH / 2) && worth > best) {
            best = worth;
            *refuge = link->landing;
        }
    }
    return best > -INFINITY;
}
