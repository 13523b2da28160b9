/* `choreo platformer walk`: one body's trip, tick by tick. */
#include "platformer/commands/commands.h"

#include "core/text.h"
#include "core/vector.h"
#include "host/json.h"
#include "platformer/sim/nav/proof.h"

#include <string.h>

enum { DECIMALS = 4 };

const struct command_option walk_options[] = {
    {"body", "NAME", "who walks (default: walker)", false},
    {"from", "X,Y", "the tile that the feet start in", true},
    {"to", "X,Y", "the tile that they should end in", true},
    {"open", "ID,ID", "doors to open first", false},
    {0},
};

static void write_step(const struct invocation *call, const ch_graph *graph, const ch_trip *trip,
                       int *last_ground) {
    const ch_vec2 feet = trip->runner.motion.feet;
    const int ground = ch_runner_ground(&trip->runner);
    if (call->json) {
        struct json json = json_begin(call->out);
        json_int(&json, "tick", trip->ticks);
        json_number(&json, "x", feet.x, DECIMALS);
        json_number(&json, "y", feet.y, DECIMALS);
        if (ground == CH_NONE) {
            json_null_value(&json, "gid");
        } else {
            json_int(&json, "gid", graph->grounds.items[ground].gid);
        }
        json_end(&json);
    } else if (ground != CH_NONE && ground != *last_ground) {
        fprintf(call->out, "tick %lld: on GID %d at x %s\n", (long long)trip->ticks,
                graph->grounds.items[ground].gid, ch_number_format(feet.x, 2).text);
        *last_ground = ground;
    }
}

static enum status write_arrival(const struct invocation *call, const ch_trip *trip) {
    if (call->json) {
        struct json json = json_begin(call->out);
        json_flag(&json, "arrived", trip->arrived);
        json_int(&json, "ticks", trip->ticks);
        json_end(&json);
    } else {
        fprintf(call->out, "%s after %lld ticks\n", trip->arrived ? "arrived" : "not arrived",
                (long long)trip->ticks);
    }
    return trip->arrived ? STATUS_OK : STATUS_FAILED;
}

static int door_named(const ch_nav_map *nav_map, const char *name, size_t length) {
    const ch_short_text wanted = ch_short_print("%.*s", (int)length, name);
    for (int index = 0; index < nav_map->tiles.device_count; index++) {
        const ch_device *door = &nav_map->tiles.devices[index];
        if (door->kind == CH_DOOR &&
            ch_text_equal(ch_short_print("%s", nav_map->labels[index].id).text, wanted.text)) {
            return door->door;
        }
    }
    return CH_NONE;
}

/* Opens the doors that --open names, or says which there are. */
static bool open_doors(struct invocation *call, ch_nav *nav) {
    const ch_nav_map *nav_map = nav->graph->nav_map;
    const char *names = option_text(call, "open");
    ch_moment moment = nav->moment;
    for (const char *name = names ? names : ""; *(name += strspn(name, ", ")) != '\0';
         name += strcspn(name, ", ")) {
        const int door = door_named(nav_map, name, strcspn(name, ", "));
        if (door != CH_NONE) {
            moment.open_doors |= ch_door_bit(door);
            continue;
        }
        ch_buffer known = {0};
        for (int other = 0; other < CH_MAX_DOORS && ch_door_name(nav_map, ch_door_bit(other));
             other++) {
            ch_buffer_print(&known, "%s%s", other > 0 ? ", " : "",
                            ch_door_name(nav_map, ch_door_bit(other)));
        }
        command_misused(call, "there is no door \"%.*s\"; the level has %s",
                        (int)strcspn(name, ", "), name, known.size > 0 ? known.bytes : "none");
        ch_buffer_free(&known);
        return false;
    }
    ch_nav_set_moment(nav, moment);
    return true;
}

/* One end of the trip. */
struct end {
    ch_motion motion;
    ch_place place;
};

/* A tile over either end of a lift's way means the lift, unless it has a floor. */
static ch_place place_on_lift(const ch_grounds *grounds, ch_cell tile) {
    const int ground = ch_ground_of_position(grounds, tile);
    if (ground == CH_NONE || grounds->items[ground].lift == 0) {
        return (ch_place){CH_NONE, 0};
    }
    const ch_device *lift = &grounds->tiles.devices[grounds->items[ground].lift - 1];
    const bool is_home =
        tile.y == lift->position.y && ch_is_index(tile.x - lift->position.x, lift->width);
    return (ch_place){
        ground, ch_ground_clamp(&grounds->items[ground],
                                tile.x + 0.5 + (is_home ? 0 : lift->position.x - lift->to.x))};
}

/* Puts the body in the tile that an option names, or says why it cannot be there. */
static bool place(struct invocation *call, const ch_nav *nav, const char *option, struct end *end) {
    const ch_graph *graph = nav->graph;
    const ch_tiles tiles = ch_tiles_with_doors(&graph->nav_map->tiles, nav->moment.open_doors);
    const ch_vec2 point = option_point(call, option, ch_vec(0, 0));
    const char *given = option_text(call, option);
    if (point.x < 0 || point.y < 0 || point.x >= tiles.width || point.y >= tiles.height) {
        command_failed(call, "--%s %s is off the map, which runs from 0,0 to %d,%d", option, given,
                       tiles.width - 1, tiles.height - 1);
        return false;
    }
    const ch_cell tile = {(int)point.x, (int)point.y};
    if (!ch_motion_place(&tiles, graph->body, tile, &end->motion)) {
        command_failed(
            call, "--%s %s has no room for the body \"%s\"; name the tile that the feet stand in",
            option, given, graph->body->name);
        return false;
    }
    const ch_vec2 feet = end->motion.feet;
    end->place = place_on_lift(&graph->grounds, tile);
    if (end->place.ground != CH_NONE) {
        return true;
    }
    end->place = ch_place_of(nav, feet);
    const bool has_ground = ch_nav_ground_below(nav, feet) != CH_NONE ||
                            ch_spring_under(&tiles, feet, graph->grounds.reach);
    if (!has_ground || end->place.ground == CH_NONE) {
        command_failed(call, "--%s %s has no ground under it", option, given);
    }
    return has_ground && end->place.ground != CH_NONE;
}

/* One who is to end on a lift rides it to that end of its way. */
static void ride_to(const struct invocation *call, ch_trip *trip, ch_vec2 feet, int *last_ground) {
    const ch_graph *graph = trip->nav->graph;
    const int lift = trip->runner.motion.lift;
    const double slack = graph->grounds.reach;
    const int period = lift == 0 || !trip->arrived
                           ? 0
                           : ch_lift_timetable(&graph->grounds.tiles.devices[lift - 1]).period;
    for (int tick = 0; tick < period && (trip->runner.motion.feet.y != feet.y ||
                                         fabs(trip->runner.motion.feet.x - feet.x) > slack);
         tick++) {
        ch_runner_step(&trip->runner, (ch_controls){0});
        trip->ticks++;
        write_step(call, graph, trip, last_ground);
    }
}

static enum status travel(struct invocation *call, ch_nav *nav) {
    struct end start;
    struct end end;
    ch_trip trip = {0};
    if (!place(call, nav, "from", &start) || !place(call, nav, "to", &end)) {
        return write_arrival(call, &trip);
    }
    if (ch_trip_begin(&trip, nav, ch_runner_of(nav->graph, nav->moment, &start.motion),
                      end.place)) {
        int last_ground = CH_NONE;
        while (ch_trip_step(&trip)) {
            write_step(call, nav->graph, &trip, &last_ground);
        }
        ride_to(call, &trip, end.motion.feet, &last_ground);
    } else {
        ch_buffer why = {0};
        ch_explain_route(nav, trip.start, end.place, &why);
        command_failed(call, "there is no route; %s", ch_buffer_text(&why));
        ch_buffer_free(&why);
    }
    return write_arrival(call, &trip);
}

static enum status walk(struct invocation *call, const ch_graph *graph) {
    ch_nav *nav = ch_nav_over(graph);
    if (!nav) {
        return command_failed(call, CH_NO_MEMORY);
    }
    const enum status status = open_doors(call, nav) ? travel(call, nav) : STATUS_USAGE;
    ch_nav_free(nav);
    return status;
}

enum status walk_run(struct invocation *call) {
    /* A usage error comes before any loading. */
    option_point(call, "from", ch_vec(0, 0));
    option_point(call, "to", ch_vec(0, 0));
    return call->misused ? STATUS_USAGE : with_graph(call, walk);
}
