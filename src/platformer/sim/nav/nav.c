/* A ch_nav of the caller's own: it copies his map, builds its graph, and shows what it found. */
#include "platformer/sim/nav/follower.h"

#include "core/text.h"
#include "core/vector.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* One map, and the graph that is made of it. */
typedef struct site {
    ch_arena arena;
    ch_nav_map nav_map;
    ch_graph *graph;
} site;

typedef struct ch_workshop {
    ch_body body;
    ch_mover mover; /* its `step` is NULL for the library's body */
    bool is_sound;  /* the body's figures are in range */
    site *previous;
    site *current;
    site *next;
    ch_build *build; /* of the next */
    ch_buffer error;
    bool has_failed;
} ch_workshop;

static void site_free(site *place) {
    if (place) {
        ch_graph_free(place->graph);
        ch_arena_free(place->arena);
        free(place);
    }
}

static void *copy_of(ch_arena *arena, const void *items, size_t count, size_t size) {
    void *copy = ch_arena_allocate(arena, count, size);
    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

/* False, with the cause in `why`; or with nothing there when memory ran out. */
static bool copy_map(site *place, const ch_tile_map *map, ch_buffer *why) {
    if (!map->cells || !ch_is_index(map->width - 1, CH_MAX_MAP_SIDE) ||
        !ch_is_index(map->height - 1, CH_MAX_MAP_SIDE) ||
        !ch_is_index(map->device_count, map->devices ? CH_MAX_DEVICES + 1 : 1)) {
        ch_buffer_print(
            why, "a map needs its cells, from 1 to 2,048 a side, and may have 1,000 devices");
        return false;
    }
    ch_tiles *tiles = &place->nav_map.tiles;
    const ch_device *devices =
        copy_of(&place->arena, map->devices, (size_t)map->device_count, sizeof *devices);
    *tiles = (ch_tiles){
        map->width, map->height,
        .cells = copy_of(&place->arena, map->cells, (size_t)map->width * (size_t)map->height, 1)};
    ch_cell tile;
    if (!tiles->cells || !devices || !ch_tiles_check(tiles, &tile, why) ||
        !ch_tiles_install(tiles, &place->arena, devices, map->device_count)) {
        return false;
    }
    for (int index = 0; index < map->device_count; index++) {
        ch_buffer_print(why, "device %d: ", index);
        if (ch_device_check(tiles, index, why)) {
            return false;
        }
        ch_buffer_clear(why);
    }
    return ch_grounds_find(&place->nav_map.grounds, &place->arena, tiles) &&
           ch_grounds_number(&place->nav_map.grounds);
}

void ch_nav_cancel(ch_nav *nav) {
    ch_workshop *shop = nav->workshop;
    const char *why = NULL;
    ch_graph_free(ch_build_end(shop->build, &why));
    site_free(shop->next);
    shop->build = NULL;
    shop->next = NULL;
}

void ch_nav_rebuild(ch_nav *nav, const ch_tile_map *map) {
    ch_workshop *shop = nav->workshop;
    if (!shop->is_sound) {
        return;
    }
    ch_nav_cancel(nav);
    ch_buffer_clear(&shop->error);
    shop->next = calloc(1, sizeof(site));
    if (shop->next && copy_map(shop->next, map, &shop->error)) {
        shop->build = ch_build_begin(&shop->next->nav_map, &shop->body,
                                     shop->mover.step ? &shop->mover : NULL, NULL);
    }
    shop->has_failed = shop->build == NULL;
}

/* With a mover, only the box of the physique counts. */
static ch_nav *create(const ch_tile_map *map, const ch_physique *physique, const ch_mover *mover,
                      const char *fault) {
    ch_nav *nav = calloc(1, sizeof *nav);
    ch_workshop *shop = calloc(1, sizeof *shop);
    if (!nav || !shop) {
        free(nav);
        free(shop);
        return NULL;
    }
    nav->workshop = shop;
    fault = fault ? fault : ch_body_from(&shop->body, physique);
    shop->mover = *mover;
    shop->is_sound = fault == NULL;
    shop->has_failed = fault != NULL;
    ch_buffer_print(&shop->error, "%s", fault ? fault : "");
    ch_nav_rebuild(nav, map);
    return nav;
}

ch_nav *ch_nav_create(const ch_tile_map *map, const ch_mover *mover) {
    const ch_physique until_measured = {mover->width, mover->height, .speed = 6,
                                        .jump = 3,    .gravity = 50, .climbs = true};
    const bool is_whole = mover->place && mover->step && mover->look && mover->state_size > 0 &&
                          mover->state_size <= CH_MAX_STATE_SIZE;
    return create(map, &until_measured, mover,
                  is_whole ? NULL
                           : "a mover needs its three functions, and a state of 1 to 4,096 bytes");
}

ch_nav *ch_nav_create_for(const ch_tile_map *map, const ch_physique *physique) {
    return create(map, physique, &(ch_mover){0}, NULL);
}

void ch_nav_free(ch_nav *nav) {
    if (nav && nav->workshop) {
        ch_nav_cancel(nav);
        site_free(nav->workshop->previous);
        site_free(nav->workshop->current);
        ch_buffer_free(&nav->workshop->error);
        free(nav->workshop);
    }
    if (nav) {
        ch_arena_free(nav->arena);
        free(nav);
    }
}

/* Adds a link of the caller's to a graph, which must then be indexed. */
static bool append_own(ch_graph *graph, ch_moment moment, ch_vec2 from, ch_vec2 to, int ticks) {
    ch_nav view = {.graph = graph, .moment = moment};
    if (ticks < 1 || ch_nav_ground_under(&view, from) == CH_NONE ||
        ch_nav_ground_under(&view, to) == CH_NONE) {
        return false;
    }
    const ch_place start = ch_place_of(&view, from);
    const ch_place end = ch_place_of(&view, to);
    const ch_ground *grounds = graph->grounds.items;
    const double x = ch_safe_x(graph, start.ground, start.x);
    return ch_graph_append(
        graph, (ch_link){
                   .kind = CH_LINK_OWN,
                   .from = start.ground,
                   .to = end.ground,
                   .ticks = ticks,
                   .run_up = {.start = x, .end = x, .tick = moment.tick - ticks},
                   .take_off = ch_place_feet(&view, (ch_place){start.ground, x}),
                   .landing = ch_place_feet(&view, end),
                   .needs_open = grounds[start.ground].needs_open | grounds[end.ground].needs_open,
                   .needs_shut = grounds[start.ground].needs_shut | grounds[end.ground].needs_shut,
               });
}

int ch_nav_add_link(ch_nav *nav, ch_vec2 from, ch_vec2 to, int ticks) {
    ch_graph *graph = nav->graph ? nav->workshop->current->graph : NULL;
    if (!graph || !append_own(graph, nav->moment, from, to, ticks)) {
        return CH_NONE;
    }
    /* The searches are sized by the index, so on a failure both go back to what they were. */
    if (!ch_graph_index(graph) || !ch_nav_attach(nav, graph, graph->link_count - 1)) {
        graph->link_count--;
        nav->graph = ch_graph_index(graph) ? graph : NULL;
        return CH_NONE;
    }
    nav->revision++;
    return graph->link_count - 1;
}

/* Puts a finished graph in the place of the last. Returns NULL, or why it cannot. */
static const char *open_site(ch_nav *nav, ch_graph *graph) {
    ch_workshop *shop = nav->workshop;
    const int found = graph->link_count;
    shop->next->graph = graph;
    for (int index = 0; index < ch_nav_link_count(nav); index++) {
        const ch_link *link = &nav->graph->links[index];
        const ch_moment moment = {link->run_up.tick + link->ticks, link->needs_open};
        if (link->kind == CH_LINK_OWN) {
            append_own(graph, moment, link->take_off, link->landing, link->ticks);
        }
    }
    if ((graph->link_count > found && !ch_graph_index(graph)) || !ch_nav_attach(nav, graph, 0)) {
        return CH_NO_MEMORY;
    }
    site_free(shop->previous);
    shop->previous = shop->current;
    shop->current = shop->next;
    shop->next = NULL;
    nav->previous = shop->previous ? shop->previous->graph : NULL;
    nav->edition++;
    return NULL;
}

ch_nav_status ch_nav_build(ch_nav *nav, int steps) {
    if (!nav) {
        return CH_NAV_FAILED;
    }
    ch_workshop *shop = nav->workshop;
    if (shop->build && !ch_build_advance(shop->build, steps == INT_MAX ? INT64_MAX : steps)) {
        return CH_NAV_BUILDING;
    }
    if (shop->build) {
        const char *why = NULL;
        ch_graph *graph = ch_build_end(shop->build, &why);
        shop->build = NULL;
        why = graph ? open_site(nav, graph) : why;
        shop->has_failed = why != NULL;
        ch_buffer_print(&shop->error, "%s", why ? why : "");
    } else if (!nav->graph && !shop->has_failed) {
        shop->has_failed = true;
        ch_buffer_print(&shop->error, "the build was cancelled");
    }
    return shop->has_failed ? CH_NAV_FAILED : CH_NAV_READY;
}

const char *ch_nav_error(const ch_nav *nav) {
    if (nav && !nav->workshop->has_failed) {
        return "";
    }
    return nav && nav->workshop->error.size > 0 ? nav->workshop->error.bytes : CH_NO_MEMORY;
}
