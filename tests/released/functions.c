/* Every released function keeps its name and type, or this does not compile. A new function joins
   the list when it is released, and none ever leaves it. */
#include <choreo/flight.h>
#include <choreo/midnight.h>
#include <choreo/nav.h>
#include <choreo/orders.h>
#include <choreo/pitch.h>
#include <choreo/platformer.h>
#include <choreo/routes.h>
#include <choreo/tile_map.h>

#define RELEASED(name, result, ...)                                                                \
    _Static_assert(_Generic(name, result(*)(__VA_ARGS__) : 1, default : 0), #name " has changed")

RELEASED(ch_diagnostic_format, void, const ch_diagnostic *, char *, size_t);
RELEASED(ch_memory_source, ch_source, ch_memory *);
RELEASED(ch_realm_load, ch_realm *, const char *, const ch_source *);
RELEASED(ch_realm_free, void, ch_realm *);
RELEASED(ch_realm_check, bool, const ch_realm *, const ch_source *);
RELEASED(ch_realm_regiment_count, int, const ch_realm *);
RELEASED(ch_realm_stronghold_count, int, const ch_realm *);
RELEASED(ch_realm_lord_count, int, const ch_realm *);
RELEASED(ch_war_create, ch_war *, const ch_realm *, uint32_t);
RELEASED(ch_war_free, void, ch_war *);
RELEASED(ch_war_play_night, void, ch_war *);
RELEASED(ch_war_night, int, const ch_war *);
RELEASED(ch_war_victor, ch_victor, const ch_war *);
RELEASED(ch_war_regiment, ch_regiment_view, const ch_war *, int);
RELEASED(ch_war_stronghold, ch_stronghold_view, const ch_war *, int);
RELEASED(ch_war_lord, ch_lord_view, const ch_war *, int);
RELEASED(ch_war_next_step, ch_regiment_step, ch_war *, int);
RELEASED(ch_war_place_lord, bool, ch_war *, int, ch_cell);
RELEASED(ch_tactic_load, ch_tactic *, const char *, const ch_source *);
RELEASED(ch_tactic_free, void, ch_tactic *);
RELEASED(ch_tactic_title, const char *, const ch_tactic *);
RELEASED(ch_tactic_target, ch_vec2, const ch_tactic *, int, ch_vec2, ch_end, ch_sampling);
RELEASED(ch_match_load, ch_match *, const char *, const ch_source *);
RELEASED(ch_match_free, void, ch_match *);
RELEASED(ch_match_tactic_count, int, const ch_match *);
RELEASED(ch_match_tactic, const ch_tactic *, const ch_match *, int);
RELEASED(ch_match_state_size, size_t, const ch_match *);
RELEASED(ch_match_start, void, const ch_match *, ch_match_state *, uint32_t);
RELEASED(ch_match_step, void, const ch_match *, ch_match_state *, const ch_match_input *);
RELEASED(ch_match_look, ch_match_view, const ch_match_state *);
RELEASED(ch_match_hash, uint64_t, const ch_match_state *);
RELEASED(ch_routes_create, ch_routes *, int, const ch_route_link *, int, double);
RELEASED(ch_routes_free, void, ch_routes *);
RELEASED(ch_routes_search_size, size_t, const ch_routes *);
RELEASED(ch_routes_find, ch_route, const ch_routes *, void *, ch_place, ch_place, int *, int);
RELEASED(ch_routes_spread, void, const ch_routes *, void *, ch_place, int);
RELEASED(ch_routes_from, ch_route, const ch_routes *, const void *, ch_place);
RELEASED(ch_orders_load, ch_orders *, const char *, const ch_source *);
RELEASED(ch_orders_free, void, ch_orders *);
RELEASED(ch_orders_find_actor, int, const ch_orders *, const char *);
RELEASED(ch_orders_traits, const ch_actor_traits *, const ch_orders *, int);
RELEASED(ch_mind_start, ch_mind, const ch_orders *, int, uint64_t);
RELEASED(ch_mind_step, ch_intent, const ch_orders *, ch_mind *, const ch_senses *);
RELEASED(ch_flight_mesh_build, ch_flight_mesh *, const ch_flight_grid *, ch_vec2);
RELEASED(ch_flight_mesh_free, void, ch_flight_mesh *);
RELEASED(ch_flight_scratch_create, ch_flight_scratch *, const ch_flight_mesh *);
RELEASED(ch_flight_scratch_free, void, ch_flight_scratch *);
RELEASED(ch_flight_find, ch_flight, ch_flight_scratch *, ch_vec2, ch_vec2, ch_flight_ends);
RELEASED(ch_flight_snap, bool, const ch_flight_mesh *, ch_vec2 *);
RELEASED(ch_flight_polygon_count, int, const ch_flight_mesh *);
RELEASED(ch_flight_side_count, int, const ch_flight_mesh *, int);
RELEASED(ch_flight_side_at, ch_flight_side, const ch_flight_mesh *, int, int);
RELEASED(ch_level_load, ch_level *, const char *, const ch_source *);
RELEASED(ch_level_free, void, ch_level *);
RELEASED(ch_level_prepare_cast, bool, ch_level *, const ch_source *);
RELEASED(ch_world_size, size_t, const ch_level *);
RELEASED(ch_world_scratch_create, ch_world_scratch *, const ch_level *);
RELEASED(ch_world_scratch_free, void, ch_world_scratch *);
RELEASED(ch_world_start, void, const ch_level *, ch_world *, uint64_t);
RELEASED(ch_world_step, void, const ch_level *, ch_world *, ch_world_scratch *,
         const ch_world_input *);
RELEASED(ch_world_hash, uint64_t, const ch_level *, const ch_world *);
RELEASED(ch_world_actor_count, int, const ch_level *);
RELEASED(ch_world_actor, ch_actor_view, const ch_level *, const ch_world *, int);

/* Since version 0.2. */
RELEASED(ch_realm_waypoint_count, int, const ch_realm *);
RELEASED(ch_realm_width, int, const ch_realm *);
RELEASED(ch_realm_height, int, const ch_realm *);
RELEASED(ch_realm_view_cell, ch_cell_view, const ch_realm *, ch_cell);
RELEASED(ch_realm_view_waypoint, ch_waypoint_view, const ch_realm *, int);
RELEASED(ch_war_copy, ch_war *, const ch_war *);
RELEASED(ch_war_restore, bool, ch_war *, const ch_war *);
RELEASED(ch_war_hash, uint64_t, const ch_war *);
RELEASED(ch_war_is_flagged, bool, const ch_war *, ch_cell);
RELEASED(ch_war_set_regiment, bool, ch_war *, int, int);
RELEASED(ch_war_set_stronghold, bool, ch_war *, int, ch_banner, int);
RELEASED(ch_war_set_lord, bool, ch_war *, int, bool, int, int);
RELEASED(ch_war_set_flag, bool, ch_war *, ch_cell, ch_flagging);
RELEASED(ch_lift_corner, ch_vec2, const ch_device *, int64_t);
RELEASED(ch_nav_create, ch_nav *, const ch_tile_map *, const ch_mover *);
RELEASED(ch_nav_create_for, ch_nav *, const ch_tile_map *, const ch_physique *);
RELEASED(ch_nav_free, void, ch_nav *);
RELEASED(ch_nav_build, ch_nav_status, ch_nav *, int);
RELEASED(ch_nav_error, const char *, const ch_nav *);
RELEASED(ch_nav_rebuild, void, ch_nav *, const ch_tile_map *);
RELEASED(ch_nav_cancel, void, ch_nav *);
RELEASED(ch_nav_ground_count, int, const ch_nav *);
RELEASED(ch_nav_ground_at, ch_nav_ground, const ch_nav *, int);
RELEASED(ch_nav_ground_under, int, const ch_nav *, ch_vec2);
RELEASED(ch_nav_link_count, int, const ch_nav *);
RELEASED(ch_nav_link_at, ch_nav_link, const ch_nav *, int);
RELEASED(ch_nav_trace, int, const ch_nav *, int, ch_controls *, ch_vec2 *, int);
RELEASED(ch_nav_switch_link, void, ch_nav *, int, bool);
RELEASED(ch_nav_add_link, int, ch_nav *, ch_vec2, ch_vec2, int);
RELEASED(ch_nav_set_moment, void, ch_nav *, ch_moment);
RELEASED(ch_nav_steer, ch_controls, ch_nav *, ch_follower *, const void *, ch_goal);
RELEASED(ch_nav_halt, ch_controls, ch_nav *, ch_follower *, const void *);
RELEASED(ch_nav_place, void, const ch_nav *, void *, ch_vec2);
RELEASED(ch_nav_move, void, const ch_nav *, void *, ch_controls);
RELEASED(ch_nav_prove, bool, const ch_nav *, uint64_t, int, ch_proof *);
RELEASED(ch_orders_condition, uint64_t, const ch_orders *, const char *);
RELEASED(ch_atomic_value, const char *, const ch_atomic *, const char *);
RELEASED(ch_actor_value, const char *, const ch_orders *, int, const char *);
RELEASED(ch_mind_fits, bool, const ch_orders *, const ch_mind *);
RELEASED(ch_mind_end_act, void, ch_mind *);
RELEASED(ch_mind_interrupt, void, ch_mind *);
RELEASED(ch_tactic_cells, ch_tactic_table, const ch_tactic *);
RELEASED(ch_tactic_build, ch_tactic *, const char *, const ch_tactic_table *);
RELEASED(ch_match_create, ch_match *, const ch_tactic *, const ch_tactic *, const ch_match *);
RELEASED(ch_match_length, int, const ch_match *);
RELEASED(ch_level_tile_map, ch_tile_map, const ch_level *);
RELEASED(ch_world_moment, ch_moment, const ch_world *);
RELEASED(ch_world_exit, ch_exit_view, const ch_level *, const ch_world *);
RELEASED(ch_world_shot_count, int, const ch_world *);
RELEASED(ch_world_shot, ch_shot_view, const ch_level *, const ch_world *, int);
RELEASED(ch_world_event_count, int, const ch_world *);
RELEASED(ch_world_event, ch_event_view, const ch_level *, const ch_world *, int);
