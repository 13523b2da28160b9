/* The sweep proposes links for a body whose figures it knows. For a caller's step those are
   measured: on the longest floor, and under the most open sky. They need only be near, since the
   step itself then decides. */
#include "platformer/sim/nav/runner.h"

#include "core/vector.h"

#define NEARLY_ALL 0.9
#define CAUTION 0.7 /* of the braking that was measured, and of its control in the air */
#define FINEST_PRECISION 0.08
#define STRIDE_PRECISION 0.75 /* of the least that it moves in a tick */
#define SMALLEST_JUMP 0.1
#define JUMP_ALLOWANCE 0.05 /* it may rise between two ticks */
#define DROP_MEASURED 4.0   /* tiles */

enum {
    LONGEST_TEST = 10 * CH_TICKS_PER_SECOND,
    LONGEST_DELAY = CH_TICKS_PER_SECOND / 2,
    HIGHEST_SKY = 40,
    TAKE_OFF_TICKS = 4,
};

typedef struct surveyor {
    ch_graph *graph;
    ch_body *body;
    ch_state_room room;
    ch_runner runner;
    bool is_broken;
} surveyor;

static const ch_motion *stand(surveyor *survey, ch_place place) {
    const ch_moment moment = {.open_doors = ~survey->graph->grounds.items[place.ground].needs_shut};
    survey->runner = ch_runner_on(survey->graph, moment, place, &survey->room);
    survey->is_broken |= survey->runner.is_broken;
    return &survey->runner.motion;
}

static void step(surveyor *survey, ch_controls controls) {
    ch_runner_step(&survey->runner, controls);
    survey->is_broken |= survey->runner.is_broken;
}

static ch_place middle_of(const ch_graph *graph, int ground) {
    const ch_ground *floor = &graph->grounds.items[ground];
    return (ch_place){ground, ch_ground_clamp(floor, (floor->left + floor->right) / 2.0)};
}

/* The row under the map is a floor for us, and for most games a pit. */
static bool keep_true_grounds(surveyor *survey) {
    ch_graph *graph = survey->graph;
    ch_ground_list kept = {0};
    for (int ground = 0; ground < graph->grounds.count; ground++) {
        const ch_motion *motion = stand(survey, middle_of(graph, ground));
        for (int tick = 0; tick < CH_TICKS_PER_SECOND && motion->footing == CH_IN_AIR; tick++) {
            step(survey, (ch_controls){0});
        }
        if (ch_runner_ground(&survey->runner) == ground) {
            ch_ground_list_add(&kept, graph->grounds.items[ground]);
        }
    }
    graph->grounds = (ch_grounds){.tiles = graph->grounds.tiles, .reach = graph->grounds.reach};
    return ch_grounds_index(&graph->grounds, &graph->arena, &kept);
}

static double room_to_run(const ch_ground *ground) {
    const double length = ground->max_x - ground->min_x;
    return ground->profile || ground->lift != 0 ? length / 2 : length;
}

/* The ticks for which a standing body takes no notice of a run or a jump; or LONGEST_DELAY. */
static int delay_of(surveyor *survey, ch_place place, ch_controls controls) {
    const ch_motion *motion = stand(survey, place);
    for (int ticks = 0; ticks < LONGEST_DELAY; ticks++) {
        step(survey, controls);
        if (controls.jump ? motion->velocity.y < 0 : motion->velocity.x > 0) {
            return ticks;
        }
    }
    return LONGEST_DELAY;
}

static void measure_delays(surveyor *survey, int longest, ch_place most_open) {
    const ch_place start = {longest, ch_safe_x(survey->graph, longest, 0)};
    const int run = delay_of(survey, start, (ch_controls){.run = 1});
    const int jump = delay_of(survey, most_open, (ch_controls){.jump = true});
    survey->graph->lag = run < LONGEST_DELAY ? ch_min(run, jump) : 0;
    survey->graph->wind_up = jump < LONGEST_DELAY ? jump - survey->graph->lag : 0;
}

static const char *measure_run(surveyor *survey, int ground) {
    ch_body_tuning *tuning = &survey->body->tuning;
    const ch_place start = {ground, ch_safe_x(survey->graph, ground, 0)};
    const ch_motion *motion = stand(survey, start);
    double speeds[LONGEST_TEST] = {0};
    double top = 0;
    double claimed = 0;
    double stride = INFINITY;
    int ticks = 0;
    while (ticks < LONGEST_TEST && ch_runner_keeps_to(&survey->runner, ground)) {
        const double x = motion->feet.x;
        step(survey, (ch_controls){.run = 1});
        speeds[ticks++] = motion->velocity.x;
        top = ch_max_real(top, motion->velocity.x);
        claimed += motion->feet.x > x ? motion->velocity.x : 0;
        stride = stride == INFINITY && motion->feet.x > x ? motion->feet.x - x : stride;
    }
    if (stride == INFINITY) {
        return "holding right does not move the body along the longest ground";
    }
    if (top < CH_MIN_SPEED / CH_TICKS_PER_SECOND || claimed > 2 * (motion->feet.x - start.x) + 1) {
        return "the velocity must be in tiles a tick, and it does not match how far the body went";
    }
    int gaining = 1;
    while (gaining < ticks && speeds[gaining - 1] < top * NEARLY_ALL) {
        gaining++;
    }
    tuning->run = ch_on_grain(top);
    tuning->acceleration = speeds[gaining - 1] / gaining;
    survey->graph->precision = ch_max_real(FINEST_PRECISION, stride * STRIDE_PRECISION);

    const double half_way = middle_of(survey->graph, ground).x;
    stand(survey, start);
    for (int tick = 0; tick < gaining && (tick == 0 || motion->feet.x < half_way); tick++) {
        step(survey, (ch_controls){.run = 1});
    }
    const double speed = motion->velocity.x;
    int braking = 0;
    for (; braking < LONGEST_TEST && motion->velocity.x > 0; braking++) {
        step(survey, (ch_controls){.run = -1});
    }
    tuning->braking = CAUTION * (braking > 0 ? speed / braking : tuning->acceleration);
    tuning->air_acceleration = CAUTION * tuning->braking;
    return NULL;
}

typedef struct flight {
    double height;
    int ticks;
} flight;

static flight measure_jump(surveyor *survey, ch_place place, int held) {
    const ch_motion *motion = stand(survey, place);
    const double floor_y = motion->feet.y;
    for (int tick = 0; tick < survey->graph->wind_up; tick++) {
        step(survey, (ch_controls){.jump = true});
    }
    step(survey, (ch_controls){.jump = true});
    flight rise = {0, 1};
    double speed = 0;
    double slowing = 0;
    for (; rise.ticks < LONGEST_TEST && motion->velocity.y < 0; rise.ticks++) {
        rise.height = floor_y - motion->feet.y;
        slowing = speed + motion->velocity.y;
        speed = -motion->velocity.y;
        step(survey, (ch_controls){.jump = rise.ticks < held});
    }
    /* If a ceiling cut the jump short, the rest of it is worked out. */
    slowing = slowing > 0 ? slowing : survey->body->tuning.fall_gravity;
    for (; speed > 2 * slowing && rise.ticks < LONGEST_TEST; rise.ticks++) {
        speed -= slowing;
        rise.height += speed;
    }
    rise.height = ch_max_real(rise.height, floor_y - motion->feet.y);
    return rise;
}

/* The tiles of air over the head of one who stands here. */
static int sky_over(const ch_graph *graph, ch_place place) {
    const ch_area box =
        ch_body_area(graph->body, ch_ground_feet(&graph->grounds, place.ground, place.x, 0));
    for (int sky = 0; sky < HIGHEST_SKY; sky++) {
        for (int x = ch_tile_of(box.left); x <= ch_tile_before(box.right); x++) {
            if (ch_tile_at(&graph->grounds.tiles, x, ch_tile_of(box.top) - sky - 1) !=
                CH_TILE_EMPTY) {
                return sky;
            }
        }
    }
    return HIGHEST_SKY;
}

static void measure_fall(surveyor *survey, ch_place place, int sky) {
    ch_body_tuning *tuning = &survey->body->tuning;
    ch_vec2 feet = ch_ground_feet(&survey->graph->grounds, place.ground, place.x, 0);
    feet.y -= sky;
    survey->runner = ch_runner_at(survey->graph, survey->runner.moment, feet, &survey->room);
    const ch_motion *motion = &survey->runner.motion;
    double speed = 0;
    for (int tick = 1; tick <= LONGEST_TEST; tick++) {
        step(survey, (ch_controls){0});
        if (motion->footing != CH_IN_AIR && tick > TAKE_OFF_TICKS) {
            return;
        }
        const double fallen = motion->feet.y - feet.y;
        if (speed > 0 && motion->velocity.y <= speed && fallen > 1) {
            tuning->fastest_fall = ch_on_grain(speed);
            return;
        }
        speed = motion->velocity.y;
        if (speed > 0 && fallen < DROP_MEASURED) {
            tuning->fall_gravity = ch_max_real(ch_on_grain(speed / tick), CH_GRAIN);
        }
    }
}

static void measure_air(surveyor *survey, ch_place place, int sky) {
    ch_body *body = survey->body;
    ch_body_tuning *tuning = &body->tuning;
    const flight full = measure_jump(survey, place, LONGEST_TEST);
    const flight tap = measure_jump(survey, place, 1);
    body->jump = full.height < SMALLEST_JUMP ? 0 : full.height + JUMP_ALLOWANCE;
    body->variable_jump = tap.height < full.height * NEARLY_ALL;
    if (body->jump > 0) {
        tuning->gravity =
            ch_max_real(ch_on_grain(2 * full.height / (full.ticks * (full.ticks - 1.0))), CH_GRAIN);
        tuning->fall_gravity = tuning->gravity;
    }
    tuning->leap = ch_leap_speed(body, body->jump);
    tuning->hop = body->variable_jump
                      ? ch_leap_speed(body, ch_max_real(tap.height - tuning->leap, 0))
                      : tuning->leap;
    measure_fall(survey, place, sky);
}

const char *ch_survey(ch_graph *graph, ch_body *body) {
    surveyor survey = {.graph = graph, .body = body};
    const bool has_floors = graph->grounds.count > 0;
    if (!keep_true_grounds(&survey)) {
        return CH_NO_MEMORY;
    }
    if (graph->grounds.count == 0) {
        const char *why = has_floors
                              ? "the body stands on none of the map's floors: when it is "
                                "placed on one, `look` should give those feet, and CH_ON_GROUND"
                              : NULL;
        return survey.is_broken ? CH_BROKEN_STEP : why;
    }
    int longest = 0;
    ch_place most_open = middle_of(graph, 0);
    int sky = CH_NONE;
    for (int index = 0; index < graph->grounds.count; index++) {
        const ch_ground *ground = &graph->grounds.items[index];
        longest =
            room_to_run(ground) > room_to_run(&graph->grounds.items[longest]) ? index : longest;
        for (int x = ground->left; x < ground->right && sky < HIGHEST_SKY && ground->lift == 0;
             x++) {
            const ch_place place = {index, ch_ground_clamp(ground, x + 0.5)};
            const int here = sky_over(graph, place);
            most_open = here > sky ? place : most_open;
            sky = ch_max(sky, here);
        }
    }
    measure_delays(&survey, longest, most_open);
    const char *why = measure_run(&survey, longest);
    measure_air(&survey, most_open, ch_max(sky, 0));
    return survey.is_broken ? CH_BROKEN_STEP : why;
}
