/* Every released type keeps its name, and every field its name, type and place in the order, or
   this does not compile. Fields that a header calls the library's own are left out. */
#include <choreo/core.h>
#include <choreo/flight.h>
#include <choreo/midnight.h>
#include <choreo/nav.h>
#include <choreo/orders.h>
#include <choreo/pitch.h>
#include <choreo/platformer.h>
#include <choreo/routes.h>
#include <choreo/tile_map.h>

/* A type cannot stand in brackets. NOLINTBEGIN(bugprone-macro-parentheses) */
#define TYPE(name) _Static_assert(_Generic((name *)0, default : 1), #name " has gone")

/* An array is given as a pointer to its first element. */
#define HAS(owner, name, ...) _Generic(((owner *)0)->name, __VA_ARGS__ : 1, default : 0)
#define FIRST(owner, name, ...)                                                                    \
    _Static_assert(HAS(owner, name, __VA_ARGS__) && offsetof(owner, name) == 0,                    \
                   #name " has changed")
#define NEXT(owner, earlier, name, ...)                                                            \
    _Static_assert(HAS(owner, name, __VA_ARGS__) &&                                                \
                       offsetof(owner, earlier) < offsetof(owner, name),                           \
                   #name " has changed")
/* NOLINTEND(bugprone-macro-parentheses) */

TYPE(ch_severity);
TYPE(ch_flight_mesh);
TYPE(ch_flight_scratch);
TYPE(ch_flight_ends);
TYPE(ch_realm);
TYPE(ch_war);
TYPE(ch_banner);
TYPE(ch_terrain);
TYPE(ch_victor);
TYPE(ch_motive);
TYPE(ch_flagging);
TYPE(ch_tile);
TYPE(ch_device_kind);
TYPE(ch_footing);
TYPE(ch_nav);
TYPE(ch_nav_status);
TYPE(ch_link_kind);
TYPE(ch_progress);
TYPE(ch_orders);
TYPE(ch_deed);
TYPE(ch_phase);
TYPE(ch_movement);
TYPE(ch_standing);
TYPE(ch_mode);
TYPE(ch_end);
TYPE(ch_sampling);
TYPE(ch_tactic);
TYPE(ch_match);
TYPE(ch_match_state);
TYPE(ch_difficulty);
TYPE(ch_match_event_kind);
TYPE(ch_level);
TYPE(ch_world);
TYPE(ch_pilot);
TYPE(ch_stage);
TYPE(ch_world_scratch);
TYPE(ch_event_kind);
TYPE(ch_routes);

FIRST(ch_vec2, x, double);
NEXT(ch_vec2, x, y, double);

FIRST(ch_cell, x, int);
NEXT(ch_cell, x, y, int);

FIRST(ch_diagnostic, severity, ch_severity);
NEXT(ch_diagnostic, severity, file, const char *);
NEXT(ch_diagnostic, file, line, int);
NEXT(ch_diagnostic, line, column, int);
NEXT(ch_diagnostic, column, message, const char *);
NEXT(ch_diagnostic, message, line_text, const char *);

FIRST(ch_file, name, const char *);
NEXT(ch_file, name, bytes, const void *);
NEXT(ch_file, bytes, size, size_t);

FIRST(ch_request, name, const char *);
NEXT(ch_request, name, named_by, const char *);
NEXT(ch_request, named_by, extensions, const char *const *);

FIRST(ch_source, read, const char *(*)(void *, const ch_request *, ch_file *));
NEXT(ch_source, read, report, void (*)(void *, const ch_diagnostic *));
NEXT(ch_source, report, context, void *);

FIRST(ch_memory, files, const ch_file *);
NEXT(ch_memory, files, file_count, int);
NEXT(ch_memory, file_count, errors, int);
NEXT(ch_memory, errors, warnings, int);
NEXT(ch_memory, warnings, messages, char *);

FIRST(ch_flight_grid, width, int);
NEXT(ch_flight_grid, width, height, int);
NEXT(ch_flight_grid, height, blocked, const uint8_t *);

FIRST(ch_flight, point_count, int);
NEXT(ch_flight, point_count, points, const ch_vec2 *);
NEXT(ch_flight, points, length, double);

FIRST(ch_flight_side, from, ch_vec2);
NEXT(ch_flight_side, from, to, ch_vec2);
NEXT(ch_flight_side, to, neighbour, int);

FIRST(ch_cell_view, terrain, ch_terrain);
NEXT(ch_cell_view, terrain, passable, bool);
NEXT(ch_cell_view, passable, cost, int);

FIRST(ch_waypoint_view, name, const char *);
NEXT(ch_waypoint_view, name, id, int);
NEXT(ch_waypoint_view, id, cell, ch_cell);
NEXT(ch_waypoint_view, cell, next, int *);
NEXT(ch_waypoint_view, next, stronghold, int);

FIRST(ch_regiment_view, cell, ch_cell);
NEXT(ch_regiment_view, cell, heading_for, ch_cell);
NEXT(ch_regiment_view, heading_for, men, int);
NEXT(ch_regiment_view, men, riders, bool);

FIRST(ch_stronghold_view, name, const char *);
NEXT(ch_stronghold_view, name, waypoint, int);
NEXT(ch_stronghold_view, waypoint, cell, ch_cell);
NEXT(ch_stronghold_view, cell, owner, ch_banner);
NEXT(ch_stronghold_view, owner, men, int);
NEXT(ch_stronghold_view, men, capital, bool);

FIRST(ch_lord_view, id, const char *);
NEXT(ch_lord_view, id, cell, ch_cell);
NEXT(ch_lord_view, cell, riders, int);
NEXT(ch_lord_view, riders, warriors, int);
NEXT(ch_lord_view, warriors, alive, bool);

FIRST(ch_regiment_step, to, ch_cell);
NEXT(ch_regiment_step, to, cost, int);
NEXT(ch_regiment_step, cost, motive, ch_motive);

FIRST(ch_device, kind, ch_device_kind);
NEXT(ch_device, kind, position, ch_cell);
NEXT(ch_device, position, to, ch_cell);
NEXT(ch_device, to, both, bool);
NEXT(ch_device, both, height, double);
NEXT(ch_device, height, width, int);
NEXT(ch_device, width, speed, double);
NEXT(ch_device, speed, wait, double);
NEXT(ch_device, wait, door, int);

FIRST(ch_tile_map, width, int);
NEXT(ch_tile_map, width, height, int);
NEXT(ch_tile_map, height, cells, const uint8_t *);
NEXT(ch_tile_map, cells, devices, const ch_device *);
NEXT(ch_tile_map, devices, device_count, int);

FIRST(ch_moment, tick, int64_t);
NEXT(ch_moment, tick, open_doors, uint64_t);

FIRST(ch_controls, run, double);
NEXT(ch_controls, run, climb, double);
NEXT(ch_controls, climb, jump, bool);
NEXT(ch_controls, jump, dash, bool);

FIRST(ch_motion, feet, ch_vec2);
NEXT(ch_motion, feet, velocity, ch_vec2);
NEXT(ch_motion, velocity, footing, ch_footing);
NEXT(ch_motion, footing, lift, int);
NEXT(ch_motion, lift, stunned, int);
NEXT(ch_motion, stunned, facing, int);
NEXT(ch_motion, facing, coyote, int);
NEXT(ch_motion, coyote, buffer, int);
NEXT(ch_motion, buffer, age, uint32_t);
NEXT(ch_motion, age, jump_held, bool);
NEXT(ch_motion, jump_held, up_held, bool);
NEXT(ch_motion, up_held, leaping, bool);

FIRST(ch_mover, width, double);
NEXT(ch_mover, width, height, double);
NEXT(ch_mover, height, state_size, size_t);
NEXT(ch_mover, state_size, context, void *);
NEXT(ch_mover, context, place, void (*)(void *, void *, ch_vec2));
NEXT(ch_mover, place, step, void (*)(void *, void *, ch_controls, ch_moment));
NEXT(ch_mover, step, look, ch_motion (*)(void *, const void *));

FIRST(ch_physique, width, double);
NEXT(ch_physique, width, height, double);
NEXT(ch_physique, height, speed, double);
NEXT(ch_physique, speed, jump, double);
NEXT(ch_physique, jump, gravity, double);
NEXT(ch_physique, gravity, climbs, bool);
NEXT(ch_physique, climbs, acceleration, double);
NEXT(ch_physique, acceleration, friction, double);
NEXT(ch_physique, friction, air_acceleration, double);

FIRST(ch_nav_ground, gid, int);
NEXT(ch_nav_ground, gid, left, ch_vec2);
NEXT(ch_nav_ground, left, right, ch_vec2);
NEXT(ch_nav_ground, right, lift, int);

FIRST(ch_nav_link, kind, ch_link_kind);
NEXT(ch_nav_link, kind, from, int);
NEXT(ch_nav_link, from, to, int);
NEXT(ch_nav_link, to, run_up, ch_vec2);
NEXT(ch_nav_link, run_up, tolerance, double);
NEXT(ch_nav_link, tolerance, take_off, ch_vec2);
NEXT(ch_nav_link, take_off, speed, double);
NEXT(ch_nav_link, speed, landing, ch_vec2);
NEXT(ch_nav_link, landing, ticks, int);
NEXT(ch_nav_link, ticks, needs_open, uint64_t);
NEXT(ch_nav_link, needs_open, needs_shut, uint64_t);
NEXT(ch_nav_link, needs_shut, is_on, bool);

FIRST(ch_goal, feet, ch_vec2);
NEXT(ch_goal, feet, within, double);
NEXT(ch_goal, within, side, int);
NEXT(ch_goal, side, is_prey, bool);
NEXT(ch_goal, is_prey, lift, int);

FIRST(ch_follower, progress, ch_progress);
NEXT(ch_follower, progress, link, int);
NEXT(ch_follower, link, links_landed, int);
NEXT(ch_follower, links_landed, links_missed, int);

FIRST(ch_proof, links_failed, int);
NEXT(ch_proof, links_failed, trips, int);
NEXT(ch_proof, trips, trips_failed, int);
NEXT(ch_proof, trips_failed, links_taken, int);
NEXT(ch_proof, links_taken, links_missed, int);

FIRST(ch_actor_traits, name, const char *);
NEXT(ch_actor_traits, name, body, const char *);
NEXT(ch_actor_traits, body, sprite, const char *);
NEXT(ch_actor_traits, sprite, colour, uint32_t);
NEXT(ch_actor_traits, colour, health, double);
NEXT(ch_actor_traits, health, sight, double);
NEXT(ch_actor_traits, sight, touch, double);
NEXT(ch_actor_traits, touch, stomp, double);
NEXT(ch_actor_traits, stomp, summon_count, int);
NEXT(ch_actor_traits, summon_count, summons, int *);

FIRST(ch_atomic, name, const char *);
NEXT(ch_atomic, name, does, ch_deed);
NEXT(ch_atomic, does, charge, double);
NEXT(ch_atomic, charge, duration, double);
NEXT(ch_atomic, duration, recovery, double);
NEXT(ch_atomic, recovery, range, double);
NEXT(ch_atomic, range, damage, double);
NEXT(ch_atomic, damage, amount, double);
NEXT(ch_atomic, amount, speed, double);
NEXT(ch_atomic, speed, knockback, double);
NEXT(ch_atomic, knockback, exposed, double);
NEXT(ch_atomic, exposed, deed, const char *);
NEXT(ch_atomic, deed, cooldown, double);
NEXT(ch_atomic, cooldown, interruptible, bool);
NEXT(ch_atomic, interruptible, count, int);
NEXT(ch_atomic, count, spread, double);
NEXT(ch_atomic, spread, is_aimed, bool);
NEXT(ch_atomic, is_aimed, angle, double);
NEXT(ch_atomic, angle, arc, double);
NEXT(ch_atomic, arc, height, double);
NEXT(ch_atomic, height, actor, int);
NEXT(ch_atomic, actor, limit, int);

FIRST(ch_senses, sees_target, bool);
NEXT(ch_senses, sees_target, told, bool);
NEXT(ch_senses, told, clear_shot, bool);
NEXT(ch_senses, clear_shot, same_ground, bool);
NEXT(ch_senses, same_ground, incoming, bool);
NEXT(ch_senses, incoming, cornered, bool);
NEXT(ch_senses, cornered, committed, bool);
NEXT(ch_senses, committed, has_buddy, bool);
NEXT(ch_senses, has_buddy, distance, float);
NEXT(ch_senses, distance, wounds, float);
NEXT(ch_senses, wounds, buddy_distance, float);
NEXT(ch_senses, buddy_distance, buddy_health, float);
NEXT(ch_senses, buddy_health, buddy_full_health, float);
NEXT(ch_senses, buddy_full_health, standing, ch_standing);
NEXT(ch_senses, standing, has_place, bool);
NEXT(ch_senses, has_place, in_place, bool);
NEXT(ch_senses, in_place, has_cover, bool);
NEXT(ch_senses, has_cover, in_cover, bool);
NEXT(ch_senses, in_cover, has_ward, bool);
NEXT(ch_senses, has_ward, signal, bool);
NEXT(ch_senses, signal, no_close_turn, bool);
NEXT(ch_senses, no_close_turn, no_shot_turn, bool);
NEXT(ch_senses, no_shot_turn, target_above, bool);
NEXT(ch_senses, target_above, target_below, bool);
NEXT(ch_senses, target_below, target_facing, bool);
NEXT(ch_senses, target_facing, summoned, uint8_t *);
NEXT(ch_senses, summoned, own_conditions, uint64_t);

FIRST(ch_action, phase, ch_phase);
NEXT(ch_action, phase, ticks, int);
NEXT(ch_action, ticks, length, int);

FIRST(ch_mind, actor, int);
NEXT(ch_mind, actor, idle, ch_movement);
NEXT(ch_mind, idle, mode, ch_mode);
NEXT(ch_mind, mode, movement, ch_movement);
NEXT(ch_mind, movement, rule, int);
NEXT(ch_mind, rule, atomic, int);
NEXT(ch_mind, atomic, action, ch_action);
NEXT(ch_mind, action, unseen_ticks, int);
NEXT(ch_mind, unseen_ticks, ticks_to_reading, int);
NEXT(ch_mind, ticks_to_reading, wanted, int);
NEXT(ch_mind, wanted, untimed, bool);
NEXT(ch_mind, untimed, dice, uint64_t);
NEXT(ch_mind, dice, judged, ch_senses);
NEXT(ch_mind, judged, in_routine, bool);

FIRST(ch_intent, movement, ch_movement);
NEXT(ch_intent, movement, atomic, const ch_atomic *);
NEXT(ch_intent, atomic, phase, ch_phase);
NEXT(ch_intent, phase, events, unsigned int);
NEXT(ch_intent, events, file, const char *);
NEXT(ch_intent, file, line, int);

FIRST(ch_tactic_table, cells, ch_cell (*)[7][5]);

FIRST(ch_stick, x, int8_t);
NEXT(ch_stick, x, y, int8_t);
NEXT(ch_stick, y, button, bool);

FIRST(ch_team_input, human, bool);
NEXT(ch_team_input, human, stick, ch_stick);
NEXT(ch_team_input, stick, change_tactic, bool);
NEXT(ch_team_input, change_tactic, tactic, int);

FIRST(ch_match_input, teams, ch_team_input *);
NEXT(ch_match_input, teams, change_sampling, bool);
NEXT(ch_match_input, change_sampling, sampling, ch_sampling);
NEXT(ch_match_input, sampling, push_ball, ch_stick);
NEXT(ch_match_input, push_ball, place_ball, bool);
NEXT(ch_match_input, place_ball, ball, ch_vec2);
NEXT(ch_match_input, ball, difficulty, ch_difficulty);

FIRST(ch_match_event, kind, ch_match_event_kind);
NEXT(ch_match_event, kind, team, int);
NEXT(ch_match_event, team, player, int);

FIRST(ch_match_view, players, ch_vec2 (*)[11]);
NEXT(ch_match_view, players, ball, ch_vec2);
NEXT(ch_match_view, ball, ball_height, double);
NEXT(ch_match_view, ball_height, goals, int *);
NEXT(ch_match_view, goals, finished, bool);
NEXT(ch_match_view, finished, clock, int);
NEXT(ch_match_view, clock, half, int);
NEXT(ch_match_view, half, ends, ch_end *);
NEXT(ch_match_view, ends, possessor, int);
NEXT(ch_match_view, possessor, carrier, int);
NEXT(ch_match_view, carrier, possession, int *);
NEXT(ch_match_view, possession, controlled, int *);
NEXT(ch_match_view, controlled, facing, ch_vec2 (*)[11]);
NEXT(ch_match_view, facing, events, ch_match_event *);
NEXT(ch_match_view, events, event_count, int);

FIRST(ch_sin_input, pilot, ch_pilot);
NEXT(ch_sin_input, pilot, run, int8_t);
NEXT(ch_sin_input, run, climb, int8_t);
NEXT(ch_sin_input, climb, jump, bool);
NEXT(ch_sin_input, jump, close, bool);
NEXT(ch_sin_input, close, ranged, bool);

FIRST(ch_world_input, sins, ch_sin_input *);
NEXT(ch_world_input, sins, stage, ch_stage);

FIRST(ch_actor_view, id, const char *);
NEXT(ch_actor_view, id, alive, bool);
NEXT(ch_actor_view, alive, feet, ch_vec2);
NEXT(ch_actor_view, feet, facing, int);
NEXT(ch_actor_view, facing, health, double);
NEXT(ch_actor_view, health, atomic, const ch_atomic *);
NEXT(ch_actor_view, atomic, phase, ch_phase);
NEXT(ch_actor_view, phase, size, ch_vec2);

FIRST(ch_exit_view, exists, bool);
NEXT(ch_exit_view, exists, is_open, bool);
NEXT(ch_exit_view, is_open, feet, ch_vec2);
NEXT(ch_exit_view, feet, next, const char *);

FIRST(ch_shot_view, position, ch_vec2);
NEXT(ch_shot_view, position, velocity, ch_vec2);
NEXT(ch_shot_view, velocity, owner, int);
NEXT(ch_shot_view, owner, atomic, const ch_atomic *);

FIRST(ch_event_view, kind, ch_event_kind);
NEXT(ch_event_view, kind, actor, int);
NEXT(ch_event_view, actor, other, int);
NEXT(ch_event_view, other, atomic, const ch_atomic *);
NEXT(ch_event_view, atomic, amount, double);
NEXT(ch_event_view, amount, text, const char *);

FIRST(ch_place, ground, int);
NEXT(ch_place, ground, x, double);

FIRST(ch_route_link, from, ch_place);
NEXT(ch_route_link, from, to, ch_place);
NEXT(ch_route_link, to, cost, double);

FIRST(ch_route, found, bool);
NEXT(ch_route, found, cost, double);
NEXT(ch_route, cost, first_link, int);
