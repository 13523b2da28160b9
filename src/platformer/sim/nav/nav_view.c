/* What a ch_nav shows of its graph and its body. */
#include "platformer/sim/nav/follower.h"

#include "core/vector.h"

int ch_nav_ground_count(const ch_nav *nav) {
    return nav->graph ? nav->graph->grounds.count : 0;
}

ch_nav_ground ch_nav_ground_at(const ch_nav *nav, int ground) {
    if (!ch_is_index(ground, ch_nav_ground_count(nav))) {
        return (ch_nav_ground){0};
    }
    const ch_grounds *grounds = &nav->graph->grounds;
    const ch_ground *floor = &grounds->items[ground];
    return (ch_nav_ground){floor->gid,
                           {floor->left, ch_ground_y(grounds, floor, floor->left, 0)},
                           {floor->right, ch_ground_y(grounds, floor, floor->right, 0)},
                           floor->lift};
}

int ch_nav_ground_under(const ch_nav *nav, ch_vec2 feet) {
    return nav->graph && ch_is_near_the_map(feet) ? ch_nav_ground_below(nav, feet) : CH_NONE;
}

int ch_nav_link_count(const ch_nav *nav) {
    return nav->graph ? nav->graph->link_count : 0;
}

ch_nav_link ch_nav_link_at(const ch_nav *nav, int link) {
    if (!ch_is_index(link, ch_nav_link_count(nav))) {
        return (ch_nav_link){0};
    }
    const ch_link *found = &nav->graph->links[link];
    return (ch_nav_link){
        .kind = found->kind,
        .from = found->from,
        .to = found->to,
        .run_up = ch_ground_feet(&nav->graph->grounds, found->from, found->run_up.start,
                                 found->run_up.tick),
        .tolerance = found->run_up.tolerance,
        .take_off = found->take_off,
        .speed = found->speed,
        .landing = found->landing,
        .ticks = found->ticks,
        .needs_open = found->needs_open,
        .needs_shut = found->needs_shut,
        .is_on = !nav->is_off[link] && ch_link_is_open(found, nav->moment.open_doors),
    };
}

int ch_nav_trace(const ch_nav *nav, int link, ch_controls *controls, ch_vec2 *feet, int max) {
    if (!ch_is_index(link, ch_nav_link_count(nav)) || nav->graph->links[link].kind == CH_LINK_OWN) {
        return 0;
    }
    const ch_link *found = &nav->graph->links[link];
    const ch_trial trial = ch_link_try(nav->graph, found, found->needs_open, 0,
                                       &(ch_trace){controls, feet, .max = max});
    return ch_clamp(trial.ticks, 0, max);
}

void ch_nav_place(const ch_nav *nav, void *state, ch_vec2 feet) {
    const ch_mover *mover = nav->graph ? nav->graph->mover : NULL;
    if (mover) {
        mover->place(mover->context, state, feet);
    } else if (nav->graph) {
        *(ch_motion *)state = ch_runner_at(nav->graph, nav->moment,
                                           ch_is_near_the_map(feet) ? feet : ch_vec(0, 0), NULL)
                                  .motion;
    }
}

void ch_nav_move(const ch_nav *nav, void *state, ch_controls controls) {
    const ch_mover *mover = nav->graph ? nav->graph->mover : NULL;
    if (mover) {
        mover->step(mover->context, state, controls, nav->moment);
    } else if (nav->graph) {
        ch_runner runner = ch_runner_of(nav->graph, nav->moment, state);
        ch_runner_step(&runner, controls);
        *(ch_motion *)state = runner.motion;
    }
}
