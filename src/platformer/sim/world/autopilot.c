/* The Sin who plays until somebody takes over. He makes for the exit on the same kind of graph as
   the angels, stops to fight those in his way, strikes in their recoveries, and has only the
   buttons that a player has. */
#include "platformer/sim/world/play.h"

enum {
    LOOK_TICKS = 10,
    FIGHT_TICKS = 5 * CH_TICKS_PER_SECOND, /* then he presses on, so no fight holds him for ever */
    PRESS_ON_TICKS = 2 * CH_TICKS_PER_SECOND,
    GIVE_UP_TICKS = 10 * CH_TICKS_PER_SECOND,
    ROAM_TICKS = 12 * CH_TICKS_PER_SECOND,
    TRIES_FOR_A_SWITCH = 4,
    ROAMS_TO_A_STROLL = 4, /* one in so many is not a hunt */
};

static const double fight_range = 6;
static const double home_range = 2;
static const double watch_range = 12;
static const double claw_part = 0.8; /* of its range, to which he closes */
static const double trigger_chance = 0.2;
static const double sidestep_chance = 0.25;
static const double turning_nudge = 0.01;

/* Until the exit opens by itself. */
static bool holds_out(const ch_play *play) {
    return ch_ticks_to_exit(play->level, play->world) > 0 && !ch_exit_needs_victory(play->level);
}

static double distance_to(const ch_play *play, int sin, int angel) {
    return ch_vec_distance(ch_feet_of(play, sin), play->world->angels[angel].self.motion.feet);
}

/* Lists the nearest living angels within `range`, in order, and returns how many. */
static int nearest_angels(const ch_play *play, int sin, double range, int *nearest, int max) {
    int count = 0;
    for (int index = 0; index < play->world->angel_count; index++) {
        const double distance = distance_to(play, sin, index);
        if (distance >= range || !ch_is_alive(&play->world->angels[index].self)) {
            continue;
        }
        count += count < max;
        int place = count - 1;
        for (; place > 0 && distance_to(play, sin, nearest[place - 1]) > distance; place--) {
            nearest[place] = nearest[place - 1];
        }
        nearest[place] = index;
        range = count == max ? distance_to(play, sin, nearest[max - 1]) : range;
    }
    return count;
}

static int choose_foe(const ch_play *play, int sin, const ch_autopilot *pilot) {
    for (int place = 0; place < pilot->near_count; place++) {
        const int angel = pilot->near[place];
        if (distance_to(play, sin, angel) < play->level->cast.players[sin].ranged.range &&
            !ch_is_hidden(play->level, &play->world->angels[angel]) &&
            ch_has_clear_shot(play, sin, ch_actor_of_angel(angel))) {
            return angel;
        }
    }
    return CH_NONE;
}

static void look_round(const ch_play *play, int sin, ch_autopilot *pilot) {
    ch_random *random = &play->world->random;
    pilot->near_count = nearest_angels(play, sin, watch_range, pilot->near, CH_MAX_WATCHED);
    pilot->foe = choose_foe(play, sin, pilot);
    pilot->sidestep = 0;
    if (ch_random_chance(random, sidestep_chance)) {
        /* While he holds out for the exit, he does not let himself be driven to the wall. */
        const double drift = ch_feet_of(play, sin).x - play->level->cast.players[sin].feet.x;
        const bool driven = holds_out(play) && fabs(drift) > home_range;
        pilot->sidestep = driven ? -ch_sign(drift) : 2 * ch_random_below(random, 2) - 1;
    }
}

/* Whether he can get to his foe, and claw him, before his recovery is over. */
static bool has_opening(const ch_play *play, int sin, int foe) {
    const ch_action action = play->world->angels[foe].mind.action;
    const ch_atomic *claw = &play->level->cast.players[sin].close;
    const double way = distance_to(play, sin, foe) - claw->range;
    const double rise = play->world->angels[foe].self.motion.feet.y - ch_feet_of(play, sin).y;
    return action.phase == CH_RECOVERING && fabs(rise) < 1 &&
           way / ch_body_of(play->level, sin)->tuning.run + ch_phase_ticks(claw, CH_CHARGING) <
               action.length - action.ticks;
}

/* Stands his ground: shuffles, faces the foe, and goes in when he is open. */
static ch_controls spar(const ch_play *play, int sin, ch_autopilot *pilot) {
    const ch_motion *motion = &play->world->sins[sin].self.motion;
    const ch_nav *nav = ch_nav_of(play, sin);
    const double ahead = play->world->angels[pilot->foe].self.motion.feet.x - motion->feet.x;
    const double reach = play->level->cast.players[sin].close.range * claw_part;
    ch_controls controls = ch_stay(play, sin, &pilot->journey);
    if (nav != NULL && motion->footing == CH_ON_GROUND) {
        if (!holds_out(play) && has_opening(play, sin, pilot->foe)) {
            const double step = ch_sign(ahead) * ch_max_real(fabs(ahead) - reach, 0);
            controls = ch_run_on_ground(nav, motion, motion->feet.x + step, false);
        } else if (pilot->sidestep != 0) {
            controls = ch_run_on_ground(nav, motion, motion->feet.x + pilot->sidestep, false);
        }
    }
    const int way = ch_sign(ahead);
    if (controls.run == 0 && way != play->world->sins[sin].self.facing) {
        controls.run = way * turning_nudge;
    }
    return controls;
}

static ch_vec2 random_spot(const ch_play *play) {
    const int x = ch_random_below(&play->world->random, play->tiles.width);
    const int y = ch_random_below(&play->world->random, play->tiles.height);
    return ch_feet_in((ch_cell){x, y});
}

/* Without an open exit to go to he hunts the angels, and where he cannot, he sees the sights. */
static ch_controls roam(const ch_play *play, int sin, ch_autopilot *pilot) {
    const int ticks = ch_ticks_since(play, pilot->roam_tick);
    const bool is_keen = play->level->cast.exit.record != NULL; /* to have it open */
    if (ticks >= ROAM_TICKS ||
        ((pilot->journey.arrived || is_keen) && ticks >= CH_TICKS_PER_SECOND)) {
        int prey = CH_NONE;
        nearest_angels(play, sin, HUGE_VAL, &prey, 1);
        const bool hunts = prey != CH_NONE && (is_keen || ch_random_below(&play->world->random,
                                                                          ROAMS_TO_A_STROLL) != 0);
        pilot->roam = hunts ? play->world->angels[prey].self.motion.feet : random_spot(play);
        pilot->roam_tick = play->world->tick;
    }
    return ch_travel(play, sin, &pilot->journey, (ch_goal){pilot->roam, .within = 1});
}

static bool leads_to(const ch_play *play, int sin, ch_vec2 from, ch_vec2 to) {
    ch_nav *nav = ch_nav_of(play, sin);
    return nav == NULL || ch_can_reach(nav, ch_place_of(nav, from), to);
}

/* Goes to touch something, and gives up if that has come to nothing for long. */
static ch_controls reach_for(const ch_play *play, int sin, ch_autopilot *pilot, ch_vec2 spot) {
    ch_controls controls = ch_travel(play, sin, &pilot->journey, (ch_goal){.feet = spot});
    const ch_motion *motion = &play->world->sins[sin].self.motion;
    /* One that hangs in the air takes a jump. */
    const bool reaches_up = fabs(spot.x - motion->feet.x) < 0.5 && spot.y < motion->feet.y &&
                            (pilot->journey.arrived || motion->leaping) &&
                            !ch_follower_busy(&pilot->journey.follower, motion);
    if (reaches_up) {
        controls.jump = motion->leaping || !motion->jump_held;
    }
    pilot->stranded_ticks += pilot->journey.arrived || reaches_up;
    if (pilot->stranded_ticks >= GIVE_UP_TICKS &&
        play->world->sins[1 - sin].pilot != CH_PILOT_HUMAN) {
        ch_end_round(play, CH_GAVE_UP);
    }
    return controls;
}

/* With no way to the exit he works a switch: of a door that is still as it began, or else of one
   that is shut. Returns 1 + the device, or 0. */
static int choose_switch(const ch_play *play, int sin) {
    const ch_tiles *tiles = &play->tiles;
    const ch_vec2 feet = ch_feet_of(play, sin);
    const uint64_t open_doors = play->world->doors_wanted;
    const uint64_t worth_trying[] = {~(open_doors ^ play->level->nav_map.tiles.moment.open_doors),
                                     ~open_doors};
    if (play->world->sins[sin].switches_touched > TRIES_FOR_A_SWITCH * tiles->device_count ||
        leads_to(play, sin, feet, ch_feet_in(play->level->cast.exit.position))) {
        return 0;
    }
    for (int choice = 0; choice < CH_COUNT(worth_trying); choice++) {
        for (int index = 0; index < tiles->device_count; index++) {
            const ch_device *lever = &tiles->devices[index];
            if (lever->kind == CH_SWITCH && (worth_trying[choice] & ch_door_bit(lever->door)) &&
                leads_to(play, sin, feet, ch_feet_in(lever->position))) {
                return index + 1;
            }
        }
    }
    return 0;
}

/* If he is touching it already he must step off it first. */
static ch_controls make_for_switch(const ch_play *play, int sin, ch_autopilot *pilot) {
    const ch_sin *self = &play->world->sins[sin];
    const ch_vec2 lever = ch_feet_in(play->tiles.devices[pilot->lever - 1].position);
    if (self->at_switch != pilot->lever ||
        ch_follower_busy(&pilot->journey.follower, &self->self.motion)) {
        return reach_for(play, sin, pilot, lever);
    }
    const int way = play->world->tick / CH_TICKS_PER_SECOND % 2 == 0 ? 1 : -1;
    return ch_travel(play, sin, &pilot->journey,
                     (ch_goal){.feet = ch_vec(lever.x + way * home_range, lever.y)});
}

/* The checkpoints are taken in file order, but for any that he cannot reach or come back from. */
static ch_controls make_for_checkpoint(const ch_play *play, int sin, ch_autopilot *pilot) {
    const ch_cast *cast = &play->level->cast;
    const ch_vec2 flag = ch_feet_in(cast->checkpoints[pilot->checkpoint].position);
    const ch_motion *motion = &play->world->sins[sin].self.motion;
    if (!leads_to(play, sin, flag, ch_feet_in(cast->exit.position)) ||
        (motion->footing == CH_ON_GROUND && !leads_to(play, sin, motion->feet, flag))) {
        pilot->checkpoint++;
        return ch_stay(play, sin, &pilot->journey);
    }
    const ch_controls controls = ch_travel(play, sin, &pilot->journey, (ch_goal){.feet = flag});
    pilot->checkpoint += pilot->journey.arrived;
    return controls;
}

static bool wants_to_fight(const ch_play *play, int sin, ch_autopilot *pilot, bool in_a_hurry) {
    const ch_motion *motion = &play->world->sins[sin].self.motion;
    if (pilot->foe == CH_NONE || ch_follower_busy(&pilot->journey.follower, motion)) {
        return false;
    }
    if (!in_a_hurry) {
        return true;
    }
    pilot->fight_ticks = (pilot->fight_ticks + 1) % (FIGHT_TICKS + PRESS_ON_TICKS);
    const ch_vec2 foe = play->world->angels[pilot->foe].self.motion.feet;
    return pilot->fight_ticks < FIGHT_TICKS && ch_vec_distance(motion->feet, foe) < fight_range;
}

static ch_controls steer(const ch_play *play, int sin, ch_autopilot *pilot) {
    const ch_cast *cast = &play->level->cast;
    const bool has_exit = cast->exit.record != NULL;
    const bool exit_open = has_exit && ch_ticks_to_exit(play->level, play->world) == 0;
    if (wants_to_fight(play, sin, pilot, exit_open)) {
        return spar(play, sin, pilot);
    }
    pilot->checkpoint = ch_max(pilot->checkpoint, play->world->checkpoint + 1);
    if (exit_open && play->tiles.doors &&
        play->world->sins[sin].self.motion.footing == CH_ON_GROUND) {
        pilot->lever = choose_switch(play, sin);
    }
    if (exit_open && pilot->lever != 0) {
        return make_for_switch(play, sin, pilot);
    }
    if (exit_open) {
        return pilot->checkpoint < cast->checkpoint_count
                   ? make_for_checkpoint(play, sin, pilot)
                   : reach_for(play, sin, pilot, ch_feet_in(cast->exit.position));
    }
    if (holds_out(play)) {
        return ch_travel(play, sin, &pilot->journey,
                         (ch_goal){cast->players[sin].feet, .within = home_range});
    }
    if (!has_exit && cast->spawn_count > 0 && play->world->angels_alive == 0 &&
        play->world->sins[1 - sin].pilot != CH_PILOT_HUMAN) {
        ch_end_round(play, CH_WON);
    }
    return roam(play, sin, pilot);
}

/* While he holds out he takes what comes, and so is the same yardstick for any squad. And where
   there is no safe way past, in the end he takes the blow. */
static bool takes_care(const ch_play *play, int sin, ch_autopilot *pilot) {
    const ch_vec2 feet = ch_feet_of(play, sin);
    const bool must_fight = pilot->foe != CH_NONE && ch_ticks_to_exit(play->level, play->world) > 0;
    if (must_fight || ch_vec_distance(feet, pilot->progress) > fight_range) {
        pilot->progress = feet;
        pilot->progress_tick = play->world->tick;
    }
    const bool is_held_up =
        pilot->journey.under_way && ch_ticks_since(play, pilot->progress_tick) >= GIVE_UP_TICKS;
    return !holds_out(play) && !is_held_up;
}

ch_buttons ch_autopilot_step(const ch_play *play, int sin) {
    ch_autopilot *pilot = &play->world->sins[sin].autopilot;
    const ch_fighter *self = &play->world->sins[sin].self;
    if (play->world->tick % LOOK_TICKS == 0 ||
        (pilot->foe != CH_NONE && !ch_is_alive(&play->world->angels[pilot->foe].self))) {
        look_round(play, sin, pilot);
    }
    const ch_controls meant = steer(play, sin, pilot);
    ch_buttons buttons = {.controls =
                              takes_care(play, sin, pilot) ? ch_dodge(play, sin, meant) : meant};
    if (pilot->foe == CH_NONE) {
        return buttons;
    }
    const ch_vec2 offset =
        ch_vec_subtract(play->world->angels[pilot->foe].self.motion.feet, self->motion.feet);
    if (offset.x * self->facing >= 0 && ch_random_chance(&play->world->random, trigger_chance)) {
        buttons.close = ch_vec_length(offset) < play->level->cast.players[sin].close.range;
        buttons.ranged = !buttons.close;
    }
    return buttons;
}
